"""`rulebook renumber OLD NEW` rewrites every citation and no other byte, or else nothing."""

import codecs
import re

import pytest

from revising_support import (
    CITING_BOOK,
    CONCORDANCE,
    DOCKS,
    GUIDE,
    LOCK,
    TOLLS,
    citations,
    locked_book,
    problems,
    sources,
)
from support import edit, run, write_files

pytestmark = pytest.mark.slow


@pytest.fixture
def book(tmp_path):
    return locked_book(tmp_path / "book")


def renumber(book, *arguments):
    outcome = run(book, "renumber", *arguments, "--json")
    assert outcome.status == 0, outcome.err
    return outcome.json


def test_a_taken_number_makes_room_up_to_the_first_gap(book):
    renumber(book, "hm:1.13", "1.15")
    assert renumber(book, "2.12", "1.11")["moved"] == [
        ["core:1.11", "core:1.12"],
        *([f"core:1.11{letter}", f"core:1.12{letter}"] for letter in "ABCD"),
        ["core:1.12", "core:1.13"],
        ["core:1.121", "core:1.131"],
        ["core:2.12", "core:1.11"],
    ]
    assert re.findall(r"### (\S+) (\w+)", (book / DOCKS).read_text())[:5] == [
        ("1.11", "Smuggling"),
        ("1.12", "Mooring"),
        ("1.13", "Leaving"),
        ("1.131", "Leaving"),
        ("1.15", "Pilots"),
    ]


def test_what_only_looks_like_the_number_stays(book):
    before = sources(book)
    changed = renumber(book, "hm:1.13", "1.14")["files"]
    after = sources(book)
    assert changed == sorted(name for name in after if after[name] != before[name])
    for name in set(changed) - {LOCK}:
        assert after[name].replace(b"1.14", b"1.13") == before[name]
    assert b":printed: 1.13" in after[DOCKS] and b"`1.13` fathoms" in after[DOCKS]
    assert not {CONCORDANCE, "rules/sea/01-winds.md"} & set(changed)  # a comment, another book


@pytest.mark.parametrize(
    ("move", "file", "words"),
    [
        ("1.11B 2.11C", DOCKS, "(1.11A and 2.11C and 1.11C)"),
        ("1.11B 2.11C", DOCKS, "(1.11A and 2.11C; SEA 3.11)"),
        ("1.11D 1.11B", CONCORDANCE, "HM 1.11A and C-D."),
        ("1.11D 1.11B", GUIDE, "HM 1.11C,\nD and 1.12."),
        ("2.11B 2.11A", TOLLS, "{rule}`the waiver <2.11A>`"),
        ("hm:1.12 1.3", TOLLS, "(HM 1.31, 1.3)"),
        ("1.21 1.3", DOCKS, ":read: 1.3\n"),
        ("hm:2 4", GUIDE, "HM rules 1 and 4"),
    ],
)
def test_lists_and_ranges_keep_their_meaning(book, move, file, words):
    before = citations(book)
    renumber(book, *move.split())
    assert words in (book / file).read_text()
    assert (citations(book), problems(book)) == (before, [])


def test_only_firm_wording_lets_a_number_with_one_decimal_be_rewritten(book):
    edit(book / DOCKS, "Cranes lift", "Unlike 1.2, read 1.2 off the gauge. Cranes lift")
    renumber(book, "1.2", "1.3")
    assert "Unlike 1.3, read 1.2 off" in (book / DOCKS).read_text()


def test_a_number_that_would_read_as_a_quantity_is_called_a_rule(book):
    edit(book / DOCKS, "Cranes lift", "Unless 1.22 applies, cranes lift")
    renumber(book, "1.22", "1.3")
    assert "Unless rule 1.3 applies" in (book / DOCKS).read_text()


def test_citations_are_rewritten_wherever_a_reader_sees_them(book):
    page = """\
# Fish (HM 1.22)

[Read HM 1.22](https://example.org/1.22) and *HM 1.22*, which costs $1.22.

:::{admonition} About HM 1.22
> Quoted: HM
> 1.22.
:::

A note.[^n] See HM 1.11b, too.

[^n]: Under HM 1.22.
"""
    (book / "guides/fish.md").write_text(page)
    renumber(book, "1.22", "1.23")
    renumber(book, "1.11B", "1.11E")
    expected = re.sub(r"(?<![/$])1\.22", "1.23", page).replace("1.11b", "1.11e")
    assert (book / "guides/fish.md").read_text() == expected


def test_a_clause_takes_its_table_and_its_mark_along(book):
    games = "games:\n  short: {title: Short game, books: [core]}\n"
    games += "  long: {title: Long game, books: [core]}\n"
    edit(book / "crossref/books.yaml", "\nbooks:", f"\n{games}books:")
    edit(book / TOLLS, "- B. ", "  :::{games} long\n  :::\n\n- B. ")
    renumber(book, "2.11A", "1.11B")
    shown = run(book, "show", "1.11B", "--json").json
    assert (shown["title"], shown["tables"], shown["games"]) == ("Amount", ["toll"], ["long"])
    assert problems(book) == []


def test_a_chapter_takes_its_file_and_the_links_to_it_along(book):
    edit(book / GUIDE, "# Arriving\n", "# Arriving\n\n[Tolls](../rules/core/02-tolls.md)\n")
    renumber(book, "hm:2", "12")
    assert (book / "rules/core/12-tolls.md").is_file() and not (book / TOLLS).exists()
    assert "12-tolls.md" in (book / GUIDE).read_text() and problems(book) == []


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("ship ", "shíp ").encode("cp1252"),
        lambda text: text.rstrip().encode(),
    ],
    ids=["BOM and CRLF", "UTF-16", "Windows-1252", "no last line end"],
)
def test_files_stay_as_their_editor_saved_them(book, tmp_path, saved):
    texts = {name: text for name, text in CITING_BOOK.items() if name != "conf.py"}
    other = write_files(tmp_path / "other", {name: saved(text) for name, text in texts.items()})
    run(other, "lock")
    for root in (book, other):
        renumber(root, "1.22", "2.12")
        renumber(root, "1.11D", "1.11A")
    for name in texts:
        assert (other / name).read_bytes() == saved((book / name).read_text()), name


def test_a_dry_run_says_the_same_and_writes_nothing(book):
    before = sources(book)
    planned = renumber(book, "1.22", "1.11", "--dry-run")
    assert sources(book) == before and run(book, "show", "1.11").out.count("Mooring") == 1
    assert renumber(book, "1.22", "1.11") == planned


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("1.22", "or neither"),
        ("1.99 1.23", "no 1.99"),
        ("1.22 soon", "not a rule number"),
        ("1.22 1.22", "already"),
        ("1.22 1.51", "to stand under"),
        ("1.22 sea:1.14", "within its book"),
        ("1.22 1.11E", "cannot become a clause"),
        ("1.11A 1.23", "needs a letter"),
        ("hm:1.12 1.122", "into itself"),
        ("hm:2 7", "outside.yaml"),
    ],
)
def test_a_move_that_cannot_be_made_changes_nothing(book, arguments, said):
    before = sources(book)
    outcome = run(book, "renumber", *arguments.split())
    assert outcome.status and said in outcome.err and sources(book) == before


def test_a_project_with_no_lock_can_move_a_rule_but_not_take_one_up(book):
    (book / LOCK).unlink()
    before = citations(book)
    assert "rulebook lock" in run(book, "renumber").err
    renumber(book, "1.22", "1.11")
    assert citations(book) == before and not (book / LOCK).exists()
