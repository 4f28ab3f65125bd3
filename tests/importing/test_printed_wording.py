"""An owner's printed wording stays with its rule, however the edition is renumbered."""

import shutil

import pytest

from imports import contents_of, entries, import_text
from support import edit, run

pytestmark = pytest.mark.slow

PRINT = """\
1. DOCKS
1.1 BERTHS:
1.11 MOORING: Alpha words.
A. BARGES: Beta words.
B. CLIPPERS: Gamma words.
D. PUNTS: Delta words.
1.12 LEAVING: Epsilon words.
1.13 TOWING: Zeta words.
7. LIGHTHOUSES
7.1 UPKEEP:
7.11 KEEPERS: They watch the berths (1.11, 1.11D).
"""
WORDS = {"1.11": "Alpha", "1.11A": "Beta", "1.11B": "Gamma", "1.12": "Epsilon"}


def printed(project):
    """The first word of each restated entry's printed wording, and all the entries."""
    found = entries(project, "--private")
    notes = ((key, note) for key, each in found.items() for note in each["notes"])
    return {key[5:]: note["text"].split()[-2] for key, note in notes}, found


def renumber(project, old, new):
    outcome = run(project, "renumber", old, new, "--json")
    assert outcome.status == 0, outcome.err
    return {old[5:]: new[5:] for old, new in outcome.json["moved"]}


@pytest.mark.parametrize(
    "steps",
    [[("1.11", "1.13")], [("1.12", "1.11"), ("1.12", "2.12")], [("1.11B", "2.11C")], [("1", "4")]],
)
def test_it_follows_each_move_and_the_owners_files_stay(project, steps):
    import_text(project, PRINT, "--numbering", "decimal", book="core")
    own, expected = contents_of(project / "local"), WORDS
    for old, new in steps:
        moves = renumber(project, f"core:{old}", new)
        expected = {moves.get(number, number): word for number, word in expected.items()}
    words, found = printed(project)
    assert (words, contents_of(project / "local")) == (expected, own)
    assert "Zeta words." in [each["text"] for each in found.values()]
    keepers = found["core:7.11"]
    rule, clause = (cite["to"] for cite in keepers["cites"])
    assert (words[rule[5:]], found[clause]["text"]) == ("Alpha", "Delta words.")
    assert run(project, "build", "--private").status == 0
    page = (project / f"_build/private/{found[rule]['url'].partition('#')[0]}").read_text()
    assert "Alpha words" in page.partition(f'id="{rule[5:]}"')[2].partition("</section>")[0]


def test_it_follows_a_move_that_someone_else_made(project, tmp_path):
    run(project, "lock")
    import_text(project, PRINT, "--numbering", "decimal", book="core")
    shutil.move(project / "local", tmp_path / "aside")
    renumber(project, "core:1.12", "1.11")
    shutil.move(tmp_path / "aside", project / "local")
    assert printed(project)[0]["1.11"] == "Epsilon"


def test_a_print_that_comes_after_a_move_is_taken_as_it_is_numbered(project):
    run(project, "lock")
    renumber(project, "core:1.12", "1.11")
    import_text(
        project, "1.1 BERTHS:\n1.11 LEAVING: New words.\n1.12 MOORING: Old words.\n", book="core"
    )
    assert printed(project)[0] == {"1.11": "New", "1.12": "Old"}
    renumber(project, "core:1.11", "1.15")
    assert printed(project)[0]["1.15"] == "New"


def test_an_unrelated_rule_at_its_number_does_not_get_it(project):
    run(project, "lock")
    import_text(project, PRINT, "--numbering", "decimal", book="core")
    piracy = "Piracy\n\nRaiders seize whatever cargo they find."
    edit(project / "rules/core/01-docks.md", "Leaving\n\nA ship may leave at dawn.", piracy)
    run(project, "lock", "--accept", "all")
    words, found = printed(project)
    assert "1.12" not in words and found["core:1.12~2"]["text"] == "Epsilon words."
