"""What stands among the rules and is no part of them, and the doubts where that is not sure."""

from dataclasses import replace

import pytest

from imports import entries, outline, parsed
from rulebook.importer.read.source import Line, PageArea, SourceDocument
from rulebook.importer.read.sources import read_text
from rulebook.importer.read.text import StyledText
from rulebook.importer.structure.outline import parse
from support import run

WORDS = "A ship may leave the harbour when the tide is high."
RULES = "".join(f"## 1.{n} Berths\n\n{WORDS}\n\n" for n in (1, 2, 3))


def markdown(tmp_path, text):
    (tmp_path / "book.md").write_text(text)
    return tmp_path / "book.md"


@pytest.mark.slow
@pytest.mark.parametrize(
    "example",
    [
        "*EXAMPLE: Ships are at sea.*\n\n* *The cog moves.*\n* *The hulk stays.*",
        "*Example. Ships are at sea.*\n\n*The hulk stays.*",
        "Example: Two ships act thus:\n\n1. The cog moves.\n2. The hulk stays.",
        "Examples:\n\n* The cog moves.\n* The hulk stays.",
    ],
)
def test_an_example_keeps_its_list_and_its_paragraphs(tmp_path, example):
    source = markdown(tmp_path, f"# 1 Ports\n\n{RULES}{example}\n\nNo ship may stay twice.\n")
    run(tmp_path / "new", "import", source, "--book", "sea")
    rule = entries(tmp_path / "new")["sea:1.3"]
    assert rule["text"].split("\n") == [WORDS, "No ship may stay twice."]
    assert [("hulk stays" in note["text"], note["kind"]) for note in rule["notes"]] == [
        (True, "example")
    ]


@pytest.mark.parametrize("heading", ["# II. Storms", "# Part II: Storms", "# Storms", "# 2 Storms"])
def test_the_next_chapter_keeps_its_introduction(tmp_path, heading):
    text = f"# 1 Ports\n\n{RULES}{heading}\n\nUse these later.\n\n{RULES.replace('1.', '2.')}"
    found = outline(markdown(tmp_path, text))
    assert (found["1.3"], found["2"]) == (f"Berths|{WORDS}", "Storms|Use these later.")


def test_a_heading_above_a_rule_is_no_part_of_the_one_before():
    found = outline(f"1.1 {WORDS}\n\nSTORMS\n\n1.2 {WORDS}\n\n1.3 {WORDS}\n")
    assert (found["1.1"], found["1.2"]) == (WORDS, f"STORMS|{WORDS}")


@pytest.mark.parametrize(
    "credits",
    ["Game Design: Ann Tern", "Developed by Ann Tern", "© 2020 Tern", "Credits\nAnn Tern"],
)
def test_the_credits_are_no_part_of_the_last_rule(credits):
    tree = parsed(f"1.1 {WORDS}\n1.2 {WORDS}\n{credits}\nThanks to all.\n")
    assert [block.text for block in tree.chapters[0].children[-1].blocks] == [WORDS]
    assert [passage.title for passage in tree.passages] == ["Credits"]


def doubts(text, **changed):
    """By number. The lines that hold "ODD" are changed."""
    filler = "".join(f"2.{n} {WORDS}\n" for n in range(1, 9))
    source = read_text(text + filler, "book")
    source.body = [replace(x, **changed) if "ODD" in x.text else x for x in source.body]
    return {s.number: " ".join(s.doubts) for s in parse(source).sections() if s.doubts}


@pytest.mark.parametrize(
    ("text", "changed", "reason"),
    [
        ("1.4 Ships row.\n", {}, "skips from 1.2 to 1.4"),
        ("and so 1.3 Ships row on.\n", {}, "1.3 stands within it"),
        ("Ships wait for\nthe wind (see 1.3) and the\n", {}, "mid-sentence"),
        ("Ships wait (see rule 1.3).\n", {}, "cites 1.3"),
        ("An ODD tale is told.\nIt is an ODD one.\n", {"size": 0.8}, "the type changes"),
        ("An ODD word.\n", {"doubt": "the scan is unclear"}, "the scan is unclear"),
        ("Pay \ufffd coins.\n", {}, "could not be read"),
    ],
)
def test_what_the_evidence_leaves_open_is_doubted(text, changed, reason):
    found = doubts(f"1.1 {WORDS}\n1.2 {WORDS}\n{text}", **changed)
    assert list(found) == ["1.2"]
    assert reason in found["1.2"]


def test_a_listed_rule_that_is_not_found_is_doubted():
    contents = "1.1 Berths ...... 1\n1.2 Harbour Fees ...... 1\n"
    assert "1.2 Harbour Fees" in doubts(f"{contents}1.1 {WORDS}\n")["1.1"]


def test_a_habit_of_the_book_is_no_cause_for_doubt():
    small = "An ODD tale is told.\nIt is an ODD one.\n"
    assert doubts("".join(f"1.{n} {WORDS}\n{small}" for n in range(1, 9)), size=0.8) == {}


def printed(*lines):
    """A book of one PDF, from each line's text, size and page."""
    area = PageArea(0, 0, 1, 1)
    body = [
        Line(StyledText.styled(text, text.istitle()), "a.pdf", page, page, size=size, area=area)
        for text, size, page in lines
    ]
    return parse(SourceDocument(body))


def test_an_example_that_floats_in_smaller_type_is_set_apart():
    example = [("Berthing Example", 1, 1), *[("Ann has a cog.", 0.8, 1)] * 3]
    tree = printed(("1.1 Berths", 1, 1), (WORDS, 1, 1), *example, (WORDS, 1, 1), ("1.2 Go.", 1, 1))
    assert "Ann" not in " ".join(block.text for block in tree.chapters[0].children[0].blocks)
    assert len(tree.chapters[0].children[0].lines) == 3
    assert [passage.title for passage in tree.passages] == ["Berthing Example"]


def test_a_page_in_another_type_ends_the_last_rule():
    rules = [(f"1.{n} {WORDS}", 1, 1) for n in (1, 2, 3)]
    tree = printed(*rules, (WORDS, 1, 1), (WORDS, 1, 2), ("Ann wrote this.", 0.9, 3))
    assert len(tree.chapters[0].children[-1].lines) == 3
    assert [passage.title for passage in tree.passages] == ["Text on page 3"]


@pytest.mark.parametrize(("title", "kind"), [("The Timber Trade", "commentary"), ("Note", "quote")])
def test_a_quotation_with_a_title_is_a_sidebar(tmp_path, title, kind):
    found = outline(markdown(tmp_path, f"{RULES}> **{title}**\n>\n> It was long ago.\n"))
    assert found["1.3"].startswith(f"Berths|{WORDS}|{kind} {title}")


def test_wrapped_japanese_is_joined_with_no_space():
    assert outline("1.1 船はコインを\n一枚払います。\n")["1.1"] == "船はコインを一枚払います。"


def test_a_title_in_large_type_heads_the_next_chapter_and_its_introduction():
    first, second = ([(f"{n}.{m} {WORDS}", 1, 1) for m in (1, 2)] for n in (1, 2))
    tree = printed(*first, ("Storms", 1.5, 1), ("Use these later.", 1, 1), *second)
    assert (tree.chapters[1].title, tree.chapters[1].blocks[0].text) == (
        "Storms",
        "Use these later.",
    )
