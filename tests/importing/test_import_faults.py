"""Inputs that once changed a rule's meaning, or lost something, without a word."""

import errno
import json
import os

import pytest

from imports import contents_of, entries, import_text, outline, parsed
from rulebook.importer.read.sources import read_sources
from rulebook.importer.structure.outline import parse
from rulebook.importer.write import report
from support import ROOT, run

pytestmark = pytest.mark.slow

FAULTS = ROOT / "tests/data/import-faults"
PARTS = FAULTS / "second-import"


@pytest.fixture
def new(tmp_path):
    return tmp_path / "new"


def imported(project, file, *options):
    return run(project, "import", FAULTS / file, "--book", "sea", "--json", *options).json


def messages(outcome, code):
    return [problem["message"] for problem in outcome["problems"] if problem["code"] == code]


def texts(project):
    return {key[4:]: entry["text"] for key, entry in entries(project).items() if entry["text"]}


@pytest.mark.parametrize(
    ("file", "number", "words"),
    [
        ("footnote-mid-sentence.pdf", "2.2", "may never enter ice"),
        ("line-end-hyphen.pdf", "2.1", "enemy-controlled port"),
        ("line-end-hyphen.pdf", "2.1", "short- and long-range"),
        ("line-end-hyphen.pdf", "2.1", "movement"),
        ("superscript.pdf", "3.1", "is 5 in every port"),
        ("lowercase-subrules.txt", "2.2.3", "it meets a storm."),
        ("asl-numbers.txt", "A3.3", "The richest player wins."),
    ],
)
def test_a_sentence_stays_as_printed(file, number, words):
    assert words in outline(FAULTS / file)[number]


@pytest.mark.parametrize("file", ["watermark.pdf", "card-list.txt"])
def test_what_is_no_rule_stays_out_of_the_rules(file):
    assert outline(FAULTS / file) == outline(FAULTS / "card-list.txt")
    assert len(outline(FAULTS / file)) == 3 + 9
    assert outline(FAULTS / file)["3.3"] == "The richest player wins."


def test_a_reserved_range_leaves_no_gap_and_no_broken_citation(new):
    assert imported(new, "reserved-range.txt")["problems"] == []
    assert texts(new)["2.1"] == "A ship sails four hexes each turn."


def test_a_struck_word_is_left_out_and_reported(new):
    (message,) = messages(imported(new, "strikethrough.pdf"), "struck-text")
    assert "“not”" in message
    assert texts(new)["2.2"] == "A ship may enter ice."


def test_a_footnote_is_a_note_of_its_rule_which_knows_its_page(new):
    imported(new, "superscript.pdf")
    rule = entries(new)["sea:3.1"]
    assert rule["notes"] == [{"kind": "footnote", "text": "Changed in the second printing."}]
    assert rule["source_page"] == "1"


def test_pages_and_bytes_that_cannot_be_read_are_named(monkeypatch):
    monkeypatch.setenv("PATH", "")  # so there is no Tesseract

    def said(file):
        source = read_sources([FAULTS / file], str)
        return [(p.code, p.line, p.message) for p in report.left_out(source, parse(source).struck)]

    ((code, _, message),) = said("part-scanned.pdf")
    assert (code, "pages 2, 3, 4" in message) == ("unplaced-page", True)
    assert [found[:2] for found in said("stray-byte.txt")] == [("encoding", 20)]


def test_three_formats_give_one_book(tmp_path):
    books = []
    for suffix in ("html", "md", "docx"):
        outcome = imported(tmp_path / suffix, f"harbour/harbour.{suffix}")
        assert outcome["placed"] == {"in_rules": 1, "unnumbered": 0, "pictures": 1, "tables": 1}
        books.append(contents_of(tmp_path / suffix / "rules"))
        del books[-1]["sea/proof.json"]  # it names the source
    assert books[0] == books[1] == books[2]
    rule = entries(tmp_path / "md")["sea:1.11"]
    assert [cite["to"] for cite in rule["cites"]] == ["sea:2.11", "sea:2.12"]
    assert rule["text"].endswith("\n3 | 3 | 2.12")


@pytest.mark.parametrize("order", ["12", "21", "122"])
def test_parts_split_in_mid_chapter_join(new, order):
    assert [imported(new, PARTS / f"part{n}.txt")["removed"] for n in order] == [[]] * len(order)
    assert list(texts(new)) == ["1.1", "1.2", "2.1", "2.2", "2.3", "2.4", "3.1", "3.2"]
    assert [entry["title"] for entry in entries(new).values() if not entry["parent"]] == [
        "INTRO",
        "DUES",
        "STORMS",
    ]


def test_an_amendment_takes_its_place_at_its_own_level(new):
    rules = ["1.1", "1.11", "1.12", "1.2", "1.21", "1.3", "1.31"]
    import_text(new, "".join(f"{number} Ships sail.\n" for number in rules))
    import_text(new, "1.13 Ships row.\n")
    found = entries(new)
    assert list(found)[3:6] == ["sea:1.12", "sea:1.13", "sea:1.2"]
    assert found["sea:1.13"]["parent"] == "sea:1.1"


def test_an_amended_subrule_leaves_its_rule_and_its_fellows(new):
    import_text(new, "1.1. Sail.\n1.2. Row.\n1.2a By day.\n1.2b By night.\n1.3. Stop.\n")
    import_text(new, "1.2b By moonlight.\n", "--amend")
    assert list(texts(new).values()) == ["Sail.", "Row.", "By day.", "By moonlight.", "Stop."]


def test_a_new_edition_names_the_rules_that_it_drops_and_leaves_no_old_picture(new, tmp_path):
    imported(new, "harbour/harbour.md")
    text = (FAULTS / "harbour/harbour.md").read_text().replace("![The harbour](fig.png)", "")
    (tmp_path / "second.md").write_text(text.partition("### 2.12")[0])
    printed = run(new, "import", tmp_path / "second.md", "--book", "sea", "--replace").out
    assert "Removed from the book (1)\n  sea:2.12" in printed
    assert not list(new.glob("rules/sea/pictures/*"))


@pytest.mark.parametrize(
    "text", ["Only prose.\n", "# Rules\n\n## 1 Ships\n\nThey sail.\n", "1.0 SHIPS\n"]
)
def test_with_no_rule_nothing_is_written(new, text):
    assert (import_text(new, text).status, new.exists()) == (2, False)


def test_a_record_of_a_later_format_is_refused_even_by_force(new):
    imported(new, PARTS / "book.txt")
    (new / "rules/sea/import.json").write_text(json.dumps({"format": 2, "books": {}}))
    before = contents_of(new)
    refused = run(new, "import", PARTS / "errata.txt", "--book", "sea", "--force")
    assert (refused.status, "format 2" in refused.err, contents_of(new)) == (2, True, before)


def test_a_full_disk_is_said_plainly_and_changes_nothing(new, monkeypatch):
    imported(new, PARTS / "book.txt")
    before = contents_of(new)

    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        refused = run(new, "import", PARTS / "errata.txt", "--book", "sea", "--amend")
    assert (refused.status, contents_of(new)) == (2, before)
    assert "No space left on device" in refused.err
    assert "[" not in refused.err


def test_the_share_placed_falls_when_words_are_left_out(new, tmp_path):
    (tmp_path / "book.md").write_text("Four\n\n1.1 Sail ~~away~~ home.\n")
    placed = imported(new, tmp_path / "book.md")["placed"]
    assert (placed["in_rules"], placed["unnumbered"]) == (0.5, 0.25)
    assert parsed(tmp_path / "book.md").struck[0].text == "away"
