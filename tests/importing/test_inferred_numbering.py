"""The numbering is inferred from the book, and each number is kept as it is printed."""

import random
from dataclasses import replace

import pytest

from imports import entries, import_text, outline, parsed, sentence
from rulebook.book.numbering import Numbering
from rulebook.importer.numbering.detection import numbering_named
from rulebook.importer.read.source import Bookmark
from rulebook.importer.read.sources import read_text
from rulebook.importer.structure.outline import parse
from support import edit, run

# Each numbering, a number in it, and how deep its books go.
NUMBERINGS = [
    ("1 -1", "1-3-2-2", 4),
    ("1 .A .1 .a", "2.B.3.b", 4),
    ("1 .1 .a .1", "3.1.a.1", 4),
    ("1 .01 .1 1", "1.02.21", 4),
    ("A .1 .1 .a", "A.2.3.b", 4),
    ("GR|EV|T .1", "EV.1.2", 3),
    ("GR|EV|T 1 .1", "EV1.2", 3),
    ("I .1", "II.3", 2),
    ("I .A .1", "II.C.1", 3),
    ("decimal", "2.31", 3),
    ("alternating", "2b1", 3),
]
WORDS = "A ship may leave the harbour when the tide is high."


def numbers_of(levels, depth, above=()):
    for value in (1, 2, 3):
        yield str(Numbering.of(levels).number(*above, value))
        if len(above) + 1 < depth:
            yield from numbers_of(levels, depth, (*above, value))


def book_in(levels, depth):
    chance = random.Random(levels)
    numbers = list(numbers_of(levels, depth))
    chapters = set(numbers_of(levels, 1))
    return numbers, "".join(
        f"{n}. HARBOURS\n\n" if n in chapters else f"{n} {sentence(chance, 9)}\n\n" for n in numbers
    )


@pytest.mark.parametrize(("levels", "sample", "depth"), NUMBERINGS)
def test_numbers_are_kept_and_nested_as_printed(levels, sample, depth):
    numbers, text = book_in(levels, depth)
    tree = parsed(text)
    assert list(tree.numbers()) == numbers
    assert [len(chapter.children) for chapter in tree.chapters] == [3, 3, 3]
    assert Numbering.of(tree.numbering).parse(sample).values == (
        Numbering.of(levels).parse(sample).values
    )
    assert not any(section.doubts for section in tree.sections())


@pytest.mark.slow
@pytest.mark.parametrize(("levels", "sample", "depth"), NUMBERINGS[:8])
def test_such_a_book_is_cited_shown_and_checked(tmp_path, levels, sample, depth):
    numbers, text = book_in(levels, depth)
    project = tmp_path / "new"
    import_text(project, f"{text.strip()} See rule {sample}.\n")
    found = entries(project)
    assert [key[4:] for key in found] == numbers
    assert found[f"sea:{numbers[-1]}"]["cites"] == [{"to": f"sea:{sample}", "status": "ok"}]
    assert run(project, "check").status == 0


@pytest.mark.parametrize("prefix", ["r2", "G1", "SG"])
def test_a_prefix_and_a_count(prefix):
    numbers = [f"{prefix}{n:0{len(prefix) - prefix.isalpha()}}" for n in range(1, 6)]
    found = outline("".join(f"{number} Berths\n{WORDS}\n\n" for number in numbers))
    assert [found[number] for number in numbers] == [f"Berths|{WORDS}"] * 5


@pytest.mark.slow
def test_coded_rules_stand_within_numbered_sections(tmp_path):
    text = "".join(
        f"{c} PLAY\n\n"
        + "".join(
            f"{c}.{s} Safety\n\n" + "".join(f"{code}{s}0{n} {WORDS} See G201.\n\n" for n in (1, 2))
            for s in range(1, 6)
        )
        for c, code in ((1, "G"), (2, "R"))
    )
    import_text(tmp_path / "new", text)
    rule = entries(tmp_path / "new")["sea:R302"]
    assert (rule["parent"], rule["cites"][0]["to"]) == ("sea:2.3", "sea:G201")


def test_a_list_of_cards_or_hexes_is_no_numbering():
    cards = "".join(f"P{n} Harbour master\n" for n in range(1, 7))
    rules = "".join(f"1.{n} {WORDS}\n" for n in range(2, 9))
    assert len(outline(f"1.1 The cards are these.\n{cards}{rules}")) == 9


def test_figures_letters_and_numerals_may_share_a_book():
    tops = ["1", "2", "A", "B", "I", "II"]
    text = "".join(f"{top}.{n} {WORDS}\n" for top in tops for n in (1, 2))
    assert [chapter.number for chapter in parsed(text).chapters] == tops


def test_signs_that_only_look_like_a_number_s_are_read_as_them():
    found = outline(f"1.1 {WORDS}\n1\u20242 {WORDS}\n\u0412.1 {WORDS}\nB.2 {WORDS}\n")
    assert list(found) == ["1", "1.1", "1.2", "B", "B.1", "B.2"]


def test_a_number_may_follow_its_title():
    sequence = "Play goes thus:\nMovement (2.1)\nCombat (2.2)\n"
    text = "".join(
        f"\n{title} ({number})\n\n{WORDS}\n{sequence if number == '1.1' else ''}"
        for number, title in [("1.0", "TURNS"), ("1.1", "STEPS"), ("1.2", "END"), ("2.0", "SEA")]
    )
    text += "".join(
        f"\n{t} (2.{n})\n\n{WORDS}\nSo.\nSo.\nSo.\nSo.\n"
        for n, t in enumerate(["MOVEMENT", "COMBAT"], 1)
    )
    found = outline(text)
    assert list(found) == ["1.0", "1.1", "1.2", "2.0", "2.1", "2.2"]
    assert found["2.1"].startswith(f"MOVEMENT|{WORDS}")
    assert "Movement (2.1)" in found["1.1"]


@pytest.mark.parametrize("sign", ["►", "*", "|", "0", "n"])
def test_a_sign_may_stand_before_a_number(sign):
    found = outline(f"1.1 Berths\n{WORDS}\n\n{sign} 1.2 Fees\n{WORDS}\n\n1.3 Wind\n{WORDS}\n")
    assert found["1.2"].startswith("Fees|")


@pytest.mark.parametrize("form", ["1.{}", "(1.{})", "1-{}", "A.{}"])
def test_rules_run_on_in_any_numbering(form):
    numbers = [form.format(n) for n in range(1, 8)]
    text = "\n".join(f"{number} {WORDS}" for number in numbers[:5])
    found = outline(f"{text} {numbers[5]} Ships row. {numbers[6]} Ships stop.\n")
    assert list(found.values())[-3:] == [WORDS, "Ships row.", "Ships stop."]


def test_a_whole_number_may_be_a_rule_with_no_title():
    found = outline(f"101. Ports\n101.1. {WORDS}\n102. {WORDS}\n103. {WORDS}\n104.1. {WORDS}\n")
    assert (found["101.1"], found["102"], found["103"]) == (WORDS,) * 3


def test_a_sentence_about_a_rule_and_a_list_of_changes_start_none():
    rules = "".join(f"1.{n} {WORDS}\n\n" for n in range(1, 9))
    text = rules.replace("1.4 ", "1.3 is void in a storm.\n\n1.4 ")
    changes = "CHANGES\n\n" + "".join(f"1.{n} This was reworded.\n\n" for n in (2, 5, 8))
    found = outline(text + changes)
    assert list(found) == ["1", *(f"1.{n}" for n in range(1, 9))]
    assert found["1.3"].endswith("is void in a storm.")


@pytest.mark.parametrize("by", ["contents", "bookmarks"])
def test_a_heading_with_no_number_gets_the_one_that_the_book_lists(by):
    listed = ["1.1 Berths", "1.2 Harbour Fees", "1.3 Wind"]
    text = f"\n1.1 Berths\n{WORDS}\n\nHarbour Fees\n{WORDS}\n\n1.3 Wind\n{WORDS}\n"
    contents = "".join(f"{item} ........ 2\n" for item in listed)
    source = read_text(contents + text if by == "contents" else text, "book")
    source.bookmarks = [Bookmark(item, "book", 1, 1) for item in listed if by == "bookmarks"]
    rules = parse(source).chapters[0].children
    assert [f"{rule.number} {rule.title}" for rule in rules] == listed
    assert [bool(rule.doubts) for rule in rules] == [False, True, False]


def test_clauses_are_spelled_as_the_book_cites_them():
    rules = "".join(f"1.{n} A ship may:\na. sail;\nb. row.\n" for n in range(1, 5))
    assert "1.2.b" in outline(f"{rules}1.5 See 1.1.a and 1.2.b.\n")


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("Dotted", "dotted"),
        ("9.5.2", "dotted"),
        ("63.51", "decimal"),
        ("100.1a", "lettered"),
        ("[8.37]", "bracketed"),
        ("spi", "bracketed"),
        ("9f12)", "alternating"),
        ("§ 5", "serial"),
        ("1-3-6-2", "hyphenated"),
        ("1 .1", "dotted"),
        ("9.B.4.d", "1 .A .1 .a"),
        ("1 .A .1 .a", "1 .A .1 .a"),
    ],
)
def test_a_numbering_is_named_by_a_preset_a_sample_or_its_levels(name, meant):
    assert numbering_named(name) == meant


@pytest.mark.slow
def test_the_numbering_in_the_books_file_is_obeyed(tmp_path):
    project, text = tmp_path / "new", "1.1 Ships sail.\n1.11 Ships turn.\n1.2 Ships row.\n"
    assert import_text(project, text, "--json").json["numbering"] == "decimal"
    edit(project / "crossref/books.yaml", "decimal", "dotted")
    assert import_text(project, text, "--force", "--json").json["numbering"] == "dotted"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("printed", "early", "cited"), [("1 -1", "dotted", "2.1.3"), ("I .A .1", "alternating", "2a3")]
)
def test_a_book_from_an_earlier_release_keeps_its_ids(tmp_path, printed, early, cited):
    """Such a book has no numbering in its listing, and its numbers were respelled."""
    project, (numbers, text) = tmp_path / "new", book_in(early, 3)
    import_text(project, text)
    edit(project / "crossref/books.yaml", f'    numbering: "{early}"\n', "")
    text = f"{book_in(printed, 3)[1].strip()} See rule {Numbering.of(printed).number(2, 1, 3)}.\n"
    for _ in range(2):
        assert import_text(project, text, "--force").status == 0
        found = entries(project)
        assert [key[4:] for key in found] == numbers
    assert found[f"sea:{numbers[-1]}"]["cites"][0]["to"] == f"sea:{cited}"


@pytest.mark.parametrize(
    ("items", "cited", "last"),
    [
        ("1. {w}\n2. {w}\n", "1.1.2, 1.2.1 and 1.3.2", "1.4.2"),
        ("1. {w}\n2. {w}\na. {w}\nb. {w}\n", "1.1.2a, 1.2.1 and 1.3.2b", "1.4.2b"),
        ("a. {w}\n1. {w}\n2. {w}\n", "1.1.a.2, 1.2.a.1 and 1.3.a.2", "1.4.a.2"),
        ("1. {w}\n2. {w}\n", "1.1, 1.2 and 1.3", "1.4"),
        ("1. {w}\n2. {w}\n", "1.3.2", "1.4.2"),
        (".1 {w}\n.2 {w}\n", "1.1", "1.4.2"),
    ],
)
def test_lists_are_entries_in_a_book_that_cites_their_items(items, cited, last):
    rules = "".join(f"1.{n} Berths\n{items.format(w=WORDS)}\n" for n in range(1, 5))
    assert list(outline(f"{rules}See {cited}.\n"))[-1] == last


def test_levels_with_one_counter_are_told_apart_by_their_type():
    rules = f"1. {WORDS}\n\n2. {WORDS}\n\na. {WORDS}\n\nb. {WORDS}\n\n"
    text = "".join(f"{n}. PART\n\n1. TOPIC\n\n{rules}2. TOPIC\n\n{rules}" for n in (1, 2, 3))
    source = read_text(text, "book")
    sizes = {"PART": 1.6, "TOPIC": 1.3}
    source.body = [replace(line, size=sizes.get(line.text[3:], 1)) for line in source.body]
    assert " ".join(parse(source).numbers()).endswith(
        "3 3.1 3.1.1 3.1.2 3.1.2a 3.1.2b 3.2 3.2.1 3.2.2 3.2.2a 3.2.2b"
    )


@pytest.mark.slow
def test_cited_clauses_leave_the_rules_above_them_citable(tmp_path):
    text = "".join(f"EV.1.{m}.{n} {WORDS}\na. Sail.\nb. Row.\n" for m in (1, 2) for n in (1, 2))
    import_text(tmp_path / "new", f"{text}EV.1.3 See EV.1.2.2 and EV.1.1.2.b.\n")
    cites = entries(tmp_path / "new")["sea:EV.1.3"]["cites"]
    assert [cite["to"] for cite in cites] == ["sea:EV.1.2.2", "sea:EV.1.1.2.b"]


def test_a_sign_before_every_number_is_no_text():
    assert outline("".join(f"#1.{n} {WORDS}\n" for n in (1, 2, 3)))["1.2"] == WORDS


def test_digits_may_be_levels_only_in_the_rules_that_run_on():
    found = outline(f"1.1 {WORDS} 1.11 {WORDS} 1.12 {WORDS}\n1.2 {WORDS} 1.21 {WORDS}\n")
    assert list(found) == ["1", "1.1", "1.11", "1.12", "1.2", "1.21"]


def test_a_level_may_count_from_nought():
    text = "".join(f"Article {n}\n\n0. {WORDS}\n\n1. {WORDS}\n\n2. {WORDS}\n\n" for n in (1, 2))
    assert " ".join(outline(text, numbering="nested")) == "1 1.0 1.1 1.2 2 2.0 2.1 2.2"


def test_a_number_with_the_wrong_separator_fills_its_gap_and_is_doubted():
    text = "".join(f"1-{n}. {WORDS}\n" for n in range(1, 8)).replace("1-4", "1.4")
    assert [rule.number for rule in parsed(text).chapters[0].children if rule.doubts] == ["1-4"]


def test_numbers_with_zeros_and_numbered_steps_after_them():
    rules = ["000. Golden Rules", "001. Golden Rule", f"002. {WORDS}", "100. Play", "101. 1. Sail."]
    rules += [f"101.{n}. {n + 1}. If so, sail." for n in (1, 2, 3)]
    assert list(outline("\n".join(rules))) == [rule.split(". ")[0] for rule in rules]


def test_a_rule_runs_on_where_bold_type_begins(tmp_path):
    text = "".join(f"**1.{n} Berths:** {WORDS}\n\n" for n in (1, 2, 3))
    (tmp_path / "a.md").write_text(f"{text.strip()[:-1]} **1.5 Fees:** Ships pay.\n")
    assert outline(tmp_path / "a.md")["1.5"] == "Fees|Ships pay."


@pytest.mark.parametrize(
    "line",
    [
        "1.9), And so it goes.",
        "1.9times the speed is the most.",
        "Rule 1.9 gives the rest.",
        "(1.9) Ships go on.",
        "\n1.9 does not apply at night.",
    ],
)
def test_a_citation_or_a_figure_that_opens_a_line_starts_no_rule(line):
    rules = "".join(f"1.{n} {WORDS}\n" for n in range(1, 9))
    assert "1.9" not in outline(f"{rules}{line}\n2.1 {WORDS}\n")
