"""Marking what belongs to some games only: the directive, its checks, `show` and the export."""

import re
import subprocess
import sys

import pytest

from game_support import DOCKS, GAMES_PROJECT
from rulebook import Rulebook
from rulebook.book import games
from rulebook.support.errors import InputError
from support import edit, run, write_files

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("games"), GAMES_PROJECT)
    assert run(root, "check").status == 0
    return root


@pytest.fixture(scope="module")
def model(marked):
    return Rulebook.open(marked).snapshot().model


@pytest.mark.parametrize(
    ("entry", "keys", "instead_in_basic"),
    [
        ("core:1.11", ["basic", "voyage", "pirates"], []),
        ("core:1.11A", ["pirates"], ["core:1.11"]),  # its own mark, which names the rule's box
        ("core:1.21", ["voyage", "pirates"], ["core:2.11"]),  # its section's mark
        ("core:1.21A", ["voyage", "pirates"], ["core:2.11"]),
        ("sea:3.11", ["voyage", "pirates"], ["core:2.11B"]),  # its book, and its counterpart
        ("sea:3.1", ["voyage", "pirates"], []),
    ],
)
def test_an_entry_has_the_games_of_its_book_and_of_every_mark_above_it(
    model, entry, keys, instead_in_basic
):
    assert games.games_of(model, entry) == keys
    assert games.instead_of(model, entry, "basic") == instead_in_basic
    assert games.instead_of(model, entry, "pirates") == []


def test_an_unknown_game_is_refused_with_the_choices(model):
    with pytest.raises(InputError, match="basic, voyage, pirates"):
        games.find_game(model, "pirate")


def test_the_export_keeps_marks_apart_from_the_text(marked):
    entries = {entry["id"]: entry for entry in run(marked, "export").json["entries"]}
    assert entries["core:1.11A"]["only"] == (
        "Only with pirates; otherwise see the First edition box of HM 1.11."
    )
    assert entries["sea:3.11"]["only"] == "Not in Basic; there, see HM 2.11B."
    assert entries["core:1.11"]["only"] is None
    assert [(p["text"], p["games"], p["tables"]) for p in entries["core:1.12"]["passages"]] == [
        ("A ship may leave by night.", ["basic"], []),
        ("A captive pays a ransom.", ["pirates"], ["ransom"]),
    ]
    assert entries["core:1.12"]["text"].endswith("A captive pays a ransom.")
    assert entries["core:1.2"]["cites"] == []
    assert [e["id"] for e in entries.values() if "Only " in e["text"]] == []


def test_show_prints_each_mark_before_what_it_marks(marked):
    lines = [line.strip() for line in run(marked, "show", "1.12").out.splitlines()]
    assert lines[lines.index("- A ship may leave by night.") - 1] == "Only in Basic."
    assert lines[lines.index("Ransom") + 1] == "Only with pirates; otherwise see HM 2.11."
    assert "Not in Basic; there, see HM 2.11." in run(marked, "show", "1.21A").out
    assert run(marked, "show", "1.21").out.count("Not in Basic") == 1


def test_a_builder_without_scripts_shows_plain_lines(marked, tmp_path):
    build = [sys.executable, "-m", "sphinx", "-qW", "-b", "text", marked, tmp_path]
    subprocess.run(build, check=True, capture_output=True)
    text = (tmp_path / "rules/core/01-docks.txt").read_text(encoding="utf-8")
    assert "\n   Only with pirates; otherwise see 2.11.\n\n   A captive pays" in text  # indented
    docks = " ".join(text.split())
    assert "Only with pirates; otherwise see the First edition box." in docks
    assert (tmp_path / "rules/sea/03-storms.txt").read_text("utf-8").count("Not in Basic.") == 1


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (DOCKS, "{games} basic", "{games} basik", "no game 'basik'. The games are basic,"),
        (DOCKS, "{games} basic", "{games} basic voyage pirates", "not all or none"),
        (DOCKS, "{games} basic", "{games} ,", "not all or none"),
        (DOCKS, ":otherwise: classic", ":otherwise: example", "no example box"),
        (DOCKS, ":otherwise: classic", ":otherwise: 2.19", "2.19"),
        (DOCKS, ":otherwise: classic", ":otherwise: the tolls", "not one rule's number"),
        (DOCKS, "pirates\n:otherwise: 2.11", "pirates\n:otherwise: 1.11A", "none of them"),
        (DOCKS, "A captive pays", "- A. A captive pays", "cannot stand in this block"),
        (
            DOCKS,
            "A captive pays",
            "### 1.13 Ransoms\n\nA captive pays",
            "cannot stand in this block",
        ),
        (DOCKS, "Convoys\n", "Convoys\n\n:::{games} pirates\n:::\n", "already marked"),
        (DOCKS, "Escorts\n", "Escorts\n\n:::{games} basic\n:::\n", "leaves the game basic out"),
        ("rules/sea/03-storms.md", "port\n", "port\n\n:::{games} basic\n:::\n", "does not use"),
    ],
)
def test_a_faulty_mark_is_reported_and_loses_no_text(tmp_path, file, old, new, message):
    root = write_files(tmp_path, GAMES_PROJECT)
    edit(root / file, old, new)
    outcome = run(root, "check")
    assert outcome.status == 1 and outcome.out.startswith(file) and message in outcome.out
    assert "leave by night" in run(root, "show", "1.12").out


UNMARKED = """\
# Winds

A gale sinks rafts (SEA 3.11).

| Wind | Effect |
|---|---|
| Gale | Sinks (SEA 3.11) |
| Calm (HM 2.11) | None (SEA 3.11) |

With pirates, a gale hides raiders (SEA 3.11).

:::{games} voyage pirates
A gale is rare (SEA 3.11).

Raiders like it (HM 1.11A).
:::

:::{games} all
Wind is air (SEA 3.11).
:::

```{rule-table} drift
title: Drift
rule: HM 2.11
inputs:
  sails: {label: Sails, type: count, when: game != "basic"}
steps:
  - {let: drift, label: Drift, formula: 'sails + count(game == "pirates")'}
  - {let: crew, label: Crew, formula: 3}
outputs: [drift, crew]
```

```{table-result} drift
given: {sails: 2}
```

```{adjudication} drift
expect: {crew: 3}
```
"""


def test_the_check_warns_of_what_another_game_s_player_would_take_as_theirs(tmp_path):
    root = write_files(tmp_path, GAMES_PROJECT | {"guides/winds.md": UNMARKED})
    outcome = run(root, "check", "--json")
    assert (outcome.status, outcome.json["problems"]) == (0, [])
    found = [w for w in outcome.json["warnings"] if w["file"] == "guides/winds.md"]
    assert {warning["code"] for warning in found} == {"unmarked"}
    assert [(w["line"], re.findall("“(.*?)”", w["message"])) for w in found] == [
        (3, ["Basic"]),
        (7, ["Basic"]),
        (15, ["Long voyage"]),
        (33, ["Basic", "With pirates"]),
    ]
    assert run(root, "build").status == 0
    page = (root / "_build/html/guides/winds.html").read_text(encoding="utf-8")
    assert "Wind is air" in page and page.count("games-line") == 1


def test_a_warm_build_follows_a_change_to_the_games_or_the_concordance(tmp_path):
    root = write_files(tmp_path, GAMES_PROJECT)
    storms = root / "_build/html/rules/sea/03-storms.html"
    assert run(root, "build").status == 0
    edit(root / "crossref/concordance.yaml", "core:2.11B", "core:1.12")
    assert run(root, "build").status == 0
    assert "2.11B" not in storms.read_text(encoding="utf-8")
    edit(root / "crossref/books.yaml", "title: Basic", "title: Starter")
    assert run(root, "build").status == 0
    assert "Not in Basic" not in storms.read_text(encoding="utf-8")
    assert "Not in Starter" in storms.read_text(encoding="utf-8")
