"""Official rulings, minor errata, and the kinds of box that a project declares."""

import shutil

import pytest

from support import ROOT, edit, run

DOCKS, BOOKS = "rules/core/01-docks.md", "crossref/books.yaml"


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(ROOT / "tests/data/format-2/boxes", tmp_path / "boxes")


def test_stored_boxes_are_exported_shown_and_found(stored):
    assert run(stored, "build", "--json").json["problems"] == []
    shown = run(stored, "show", "1.11", "--json").json
    assert shown["notes"] == [
        {
            "kind": "ruling",
            "text": "A catamaran fills two berths (1.12).",
            "source": "Answers <b>3.14</b>",
            "date": "2024-03-31",
        },
        {"kind": "erratum", "text": "The print has birth for berth."},
        {"kind": "variant", "text": "Rafts may stack."},
        {"kind": "tip", "text": "Moor early."},
    ]
    assert [cite["to"] for cite in shown["cites"]] == ["core:1.12"]
    for word in ("catamaran", "rafts"):
        assert run(stored, "search", word, "--json").json["results"][0]["id"] == "core:1.11"
    page = (stored / "_build/html/rules/core/01-docks.html").read_text(encoding="utf-8")
    assert "Official ruling by the publisher" in page and "Optional rule" in page
    assert "Source: Answers &lt;b&gt;3.14&lt;/b&gt;, 2024-03-31" in page
    folded = page.partition("<summary>Minor erratum")[2].partition("</details>")[0]
    assert "birth for berth" in folded and "Rafts" not in folded


def test_a_mark_may_send_other_games_to_any_declared_box(stored):
    edit(stored / BOOKS, "games:", "games:\n  plain: {title: Plain, books: [core]}")
    edit(
        stored / DOCKS,
        ":::{variant}",
        ":::{games} plain\n:otherwise: variant\nNo rafts.\n:::\n\n:::{variant}",
    )
    assert run(stored, "build", "--json").json["problems"] == []
    page = (stored / "_build/html/rules/core/01-docks.html").read_text(encoding="utf-8")
    assert "the Optional rule box</a>" in page
    assert "box variant of-game" in page and "box tip of-game" not in page


def test_the_listing_gives_each_ruling_with_its_rule_and_source(stored):
    edit(stored / "index.md", "\n", "\n```{listing} rulings\n```\n")
    assert run(stored, "build", "--json").json["problems"] == []
    page = (stored / "_build/html/index.html").read_text(encoding="utf-8")
    assert "01-docks.html#1.11" in page and "A catamaran fills" in page and "2024-03-31" in page
    assert "Rafts" not in page


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "says"),
    [
        (DOCKS, ":source: Answers <b>3.14</b>\n", "", 9, "needs :source:"),
        (DOCKS, ":date: 2024-03-31\n", "", 9, "needs a :date:"),
        (DOCKS, "2024-03-31", "2024-02-31", 9, "needs a :date:"),
        (DOCKS, "A catamaran fills two berths (1.12).\n", "", 9, "has no text"),
        ("index.md", "\n", "\n:::{ruling}\n:source: S\n:date: 2020\nX\n:::\n", 2, "in no rule"),
        ("index.md", "\n", "\n:::{questions}\nWhy?\n:::\n", 2, "in no rule"),
        (BOOKS, "variant:", "exemple:", 5, "Did you mean `example`?"),
        (BOOKS, "variant:", "printed:", 5, "cannot be a kind of box"),
        (BOOKS, "tip:", "glossary:", 6, "is a directive already"),
        (BOOKS, "tip:", "figure:", 6, "is a directive already"),
    ],
)
def test_a_fault_is_reported_at_its_line(stored, file, old, new, line, says):
    edit(stored / file, old, new)
    [problem] = run(stored, "check", "--json").json["problems"]
    assert (problem["file"], problem["line"]) == (file, line)
    assert says in problem["message"]
