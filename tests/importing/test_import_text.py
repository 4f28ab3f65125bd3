"""The parser, on small made-up books with the faults of real ones."""

import random
import re
import textwrap
from collections import Counter
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imports import LETTERED, outline, parsed, sentence
from rulebook.importer.write.myst import Writer
from rulebook.importer.write.report import numbering_problems
from rulebook.support.errors import InputError

DECIMAL = """\
4. HARBOURS AND THEIR
APPROACHES
4.1 BERTHS
4.2 TOLLS

4.1 BERTHS AND THE SHIPS THAT
USE THEM:
4.11 MOORING: A ship moors once its toll is paid, as is set out in
4.21. It may then unload its cargo at any time before the evening tide.
A. BARGES: Two barges share a berth, but for those named in 4.21A and
B. These moor alone.
e B. CLIPPERS: A clipper needs:
e a pilot; and
e Deep water.
C: RAFTS: Rafts moor free.
EXAMPLE: Three rafts arrive at noon.
4.12LEAVING: A ship leaves at dawn. Its move-
ment is free, and so is all later movement.
4.12 WAITING: A ship may wait.
4.2 TOLLS:
4.21 Each ship pays by its size.
Raft 1 1 -
Barge 2 3 4
4.23 Wrecks pay nothing.
5.1 STORMS:
5.11 A storm closes the harbour.
"""

SCANNED = """\
CONTENTS
1.0 INTRODUCTION
2.0 MOVEMENT
2.1 How to Sail
2.2 Reefs
3.0 BOARDING

[1.0] INTRODUCTION
Corsair is a game of raids.

{2.O] MOVEMENT
GENERAL RULE:
Ships sail one at a time.
CASES:
[2.1] HOW TO SAIL
(2.11) A ship sails as far as the wind allows, but for the limits of Case
2.21. It may always stop.
12.12] A ship may turn twice.
[2.l3) A ship may not sail backward. [2.14] A ship may anchor.
. [2,15] Oars ignore the wind.
[2.161 Oars tire the crew.
[2. 2J REEFS
2.21] A reef stops a ship at once, whatever its size and speed may be
(2.12). Rafts pass.
[222] Reefs are marked in red.
|3.0| BOARDING
[3.11] Boarding needs a grapple.
"""

APPENDICES = """\
1. First Things
1.1 SETUP
1.1.1 Seats. Sit in a ring.
1.1.2 Turns. A turn has these steps.
I. Dawn. Draw a card.
a. Keep it hidden.
II. Noon. Play a card (G.1.1).
III. Dusk. Discard.
2. Winning
The first to ten coins wins.
3. Ties
3.1 SHARING
3.1.1 Even. Share the win (1.1.2.II).
A. Variants
A.1 TEAMS
A.1.1 Pairs. Play in pairs.
G. Glossary
G.1 TERMS
G.1.1 Card. A slip of paper.
G.1.2 Coin. A disc.
"""


def test_a_decimal_book_with_every_fault():
    book = outline(DECIMAL)
    assert " ".join(book) == "4 4.1 4.11 4.11A 4.11B 4.11C 4.12 4.12~2 4.2 4.21 4.23 5 5.1 5.11"
    assert book["4"].startswith("HARBOURS AND THEIR APPROACHES|")
    assert book["4.1"] == "BERTHS AND THE SHIPS THAT USE THEM"
    assert "set out in 4.21. It may" in book["4.11"]
    assert book["4.11A"].endswith("4.21A and B. These moor alone.")
    assert book["4.11B"] == "CLIPPERS:|A clipper needs:|item a pilot; and|item Deep water."
    assert book["4.11C"].endswith("|example EXAMPLE: Three rafts arrive at noon.")
    assert book["4.12"].startswith("LEAVING|A ship leaves at dawn. Its movement is free")
    assert book["4.21"].endswith("preformatted Raft 1 1 -\nBarge 2 3 4")


def test_gaps_repeats_and_missing_headings_are_reported_where_they_are():
    found = [(p.code, p.line) for p in numbering_problems(parsed(DECIMAL))]
    assert found == [("numbering-gap", 24), ("repeated-number", 19), ("missing-heading", 25)]


def test_a_raw_scan_with_bracketed_numbers():
    book = outline(SCANNED)
    assert " ".join(book) == "1.0 2.0 2.1 2.11 2.12 2.13 2.14 2.15 2.16 2.2 2.21 2.22 3.0 3.11"
    assert book["2.0"].startswith("MOVEMENT|label GENERAL RULE:|Ships sail")
    assert book["2.11"].endswith("Case 2.21. It may always stop.")
    assert book["2.21"].endswith("(2.12). Rafts pass.")


def test_lettered_appendices_and_roman_clauses():
    book = outline(APPENDICES)
    assert " ".join(book) == (
        "1 1.1 1.1.1 1.1.2 1.1.2.I 1.1.2.II 1.1.2.III 2 3 3.1 3.1.1 A A.1 A.1.1 G G.1 G.1.1 G.1.2"
    )
    assert book["1.1.2.I"] == "Dawn.|Draw a card.|a. Keep it hidden."
    assert (book["G"], book["G.1.2"]) == ("Glossary", "Coin|A disc.")


def test_lettered_subrules_in_parts_with_a_glossary():
    book = outline(LETTERED)
    assert " ".join(book) == "1 100 100.1 100.1a 100.1b 100.2 101 101.1 2 200 201 201.1"
    assert book["201.1"] == "A name is printed at the top."
    assert [passage.title for passage in parsed(LETTERED).passages] == ["Front matter", "Glossary"]


@pytest.mark.parametrize(
    ("text", "numbering"),
    [(DECIMAL, "decimal"), (SCANNED, "bracketed"), (APPENDICES, "dotted"), (LETTERED, "lettered")],
)
def test_the_numbering_is_detected(text, numbering):
    assert parsed(text).numbering == numbering


def test_the_numbering_may_be_given():
    text = "1.1 Ships sail.\n1.11 Ships turn.\n"
    assert len(parsed(text, numbering="decimal").chapters[0].children) == 1
    assert len(parsed(text, numbering="dotted").chapters[0].children) == 2


def test_the_tenth_rule_follows_the_ninth():
    rules = [f"2.1{n}" for n in range(1, 12)]
    text = "2.1 WIND\n" + "".join(f"{number} The wind blows.\n" for number in rules)
    assert [rule.number for rule in parsed(text).chapters[0].children[0].children] == rules


def test_numbered_steps_within_a_rule_are_no_chapters_or_appendices():
    steps = "1. Draw Cards\n2. Play Cards\n3. Score\nE.1. Count the coins.\nE.2. Pay the crew.\n"
    text = f"1.0 Play\n1.1 A turn has steps.\n{steps}1.2 Turns repeat.\n3.0 End\n3.1 It ends.\n"
    assert list(outline(text)) == ["1.0", "1.1", "1.2", "3.0", "3.1"]


def test_rules_out_of_order_are_put_back():
    numbers = [f"1.1.{n}" for n in (1, 2, 6, 7, 3, 4, 5, 9, 8)]
    book = outline("".join(f"{number} This is rule {number} here.\n" for number in numbers))
    assert list(book)[1:] == sorted(numbers)
    assert all(book[number] == f"This is rule {number} here." for number in numbers)


def test_a_missing_heading_takes_its_title_from_the_contents():
    text = "1.0 Sails ........ 2\n2.0 Oars ........ 3\n1.0 Sails\n1.1 Hoist them.\n2.1 Pull them.\n"
    assert outline(text)["2.0"] == "Oars"


@pytest.mark.parametrize(
    ("wrapped", "whole"),
    [
        ("a well-\nknown port, well-known to all", "a well-known port"),
        ("the har-\nbour", "the harbour"),
        ("the har\xad\nbour", "the harbour"),
        ("a non-\nDutch ship", "a non-Dutch ship"),
        ("roll 1-\n3", "roll 1-3"),
        ("the ﬂag", "the flag"),
    ],
)
def test_hyphenation(wrapped, whole):
    assert whole in outline(f"1.1 There is {wrapped}.\n")["1.1"]


@pytest.mark.parametrize("page_break", ["\f", ""])
def test_running_heads_and_page_numbers_are_set_apart(page_break):
    chance = random.Random(1)
    rules = {f"1.{n}": sentence(chance, 40) for n in range(1, 21)}
    lines = [line for item in rules.items() for line in textwrap.wrap(" ".join(item), 50)]
    pages = [lines[start : start + 13] for start in range(0, len(lines), 13)]
    text = page_break.join(
        "\n".join(["Corsair Living Rules", *page, f"{n}\n"]) for n, page in enumerate(pages, 1)
    )
    assert outline(text) == {"1": "", **rules}
    assert len(parsed(text).passages[-1].lines) == 2 * len(pages)


@pytest.mark.parametrize("seed", range(5))
def test_most_rules_survive_a_bad_scan(seed):
    chance = random.Random(seed)
    numbers = [f"{c}.{s}{r}" for c in range(1, 13) for s in (1, 2, 3) for r in ("", 1, 2, 3)]

    def scan(clean, faults):
        return chance.choice(faults) if chance.random() < 0.2 else clean

    lines = []
    for number in numbers:
        digits = "".join(scan(c, {"0": "O", "1": "lI", ".": ","}.get(c, c)) for c in number)
        start = scan("[", ["{", "(", "1", ""]) + digits + scan("]", ["}", ")", "1", "J", ""])
        cited = f"See Case {chance.choice(numbers)}."
        lines += textwrap.wrap(f"{start} {sentence(chance, 15)} {cited} {sentence(chance, 9)}", 44)
    found = [number for number in outline("\n".join(lines)) if "." in number]
    assert len(set(found) ^ set(numbers)) <= 0.03 * len(numbers)


PIECES = st.sampled_from(
    [
        *[
            "1.1",
            "1.2",
            "1.11",
            "2.0",
            "[1.12]",
            "{2,1)",
            "100.1a",
            "G.1",
            "3.",
            "A.",
            "II.",
            "0.0",
        ],
        *["\n", "\n", "\n", "\n\n", "\f", " ", "   ", "\t", "•", "-", ":", ".", "....4", "(", ")"],
        *["Ships", "sail", "TIDAL", "EXAMPLE:", "Glossary", "see", "```", ":::", "<b>", "#", "é"],
    ]
)


@pytest.mark.slow
@settings(max_examples=400)
@given(st.lists(PIECES | st.text(max_size=3), max_size=60))
def test_any_text_parses_to_distinct_ids_and_loses_no_word(pieces):
    text = " ".join(pieces)
    try:
        document = parsed(text)
    except InputError:
        assert not re.search(r"\w", text)
        return
    numbers = [section.number for section in document.sections()]
    assert len(numbers) == len(set(numbers))
    written = "".join(Writer().chapter_pages(document).values())
    written += Writer().unnumbered_page(document.passages, "")
    words = "Ships|sail|TIDAL|EXAMPLE|Glossary|see"
    assert not Counter(re.findall(words, text)) - Counter(re.findall(words, written))


def test_a_summary_does_not_take_the_numbers_of_the_rules_that_it_sums_up():
    summary = "".join(f"2.{n} Step {n}: do it now.\n" for n in (1, 2, 3))
    rules = "".join(f"2.{n} In full, the\nstep is\ndone so.\n" for n in (1, 2, 3, 4))
    book = outline(f"1.1 A turn has steps.\n{summary}1.2 Turns repeat.\n{rules}")
    assert [book[f"2.{n}"] for n in (1, 2, 3)] == ["In full, the step is done so."] * 3


def test_roman_clauses_need_no_full_stop():
    text = "1.1 Turns: Steps.\nI Dawn. Draw.\nII Noon. Play.\nIII Dusk. Rest (1.1.II).\n"
    assert list(outline(text))[2:] == ["1.1.I", "1.1.II", "1.1.III"]


def test_brackets_on_some_levels_only():
    text = "".join(f"1.{n} Heading\nShips sail.\n" for n in range(1, 9))
    assert "1.8.2" in outline(text + "(1.8.1) Ships row.\n(1.8.2) Ships stop.\n")


def test_a_rule_that_opens_with_its_heading_is_no_contents_list():
    text = "[1.1] ISLANDS\n[1.11 Islands are each of them worth just\n10 Coins.\n[1.12] Go.\n"
    assert list(outline(text)) == ["1", "1.1", "1.11", "1.12"]


@pytest.mark.parametrize(
    "text",
    [
        "1.1 Ships sail.\n1.2 Ships row.1.3 Ships stop. 1.4 Ships sink.\n",
        "[1.1] Ships sail. (1.2) Ships row. {1.3)Ships stop, [1.4] Ships sink.\n",
    ],
)
def test_rules_run_on_in_one_line_are_parted(text):
    book = outline(text)
    assert [book[f"1.{n}"][:9] for n in (1, 2, 3, 4)] == [
        "Ships sai",
        "Ships row",
        "Ships sto",
        "Ships sin",
    ]


def test_a_citation_that_opens_a_sentence_is_not_run_on():
    book = outline("1.1 Ships sail. 1.2 Oars says more.\n1.2 Ships row.\n")
    assert book == {"1": "", "1.1": "Ships sail. 1.2 Oars says more.", "1.2": "Ships row."}


def scanned_book(numbers):
    return "".join(f"[{number}] This is case {n} of all.\n" for n, number in enumerate(numbers))


def test_a_misread_digit_is_mended_by_its_neighbours_and_reported():
    text = scanned_book(["1.1", "4.11", "1.12", "7.13", "4.1", "4.11", "4.12"])
    assert list(outline(text)) == ["1", "1.1", "1.11", "1.12", "1.13", "4", "4.1", "4.11", "4.12"]
    mended = [p.line for p in numbering_problems(parsed(text)) if p.code == "misread-number"]
    assert mended == [2, 4]


def test_a_scanned_number_printed_twice_running_stays_a_repeat():
    numbers = ["1.1", "1.11", "1.12", "1.13", "1.14", "1.15", "1.15", "1.17"]
    assert list(outline(scanned_book(numbers)))[-3:] == ["1.15", "1.15~2", "1.17"]


def test_a_chart_ahead_of_its_rule_leaves_it_the_number():
    numbers = ["1.13", "2.12", "1.1", "1.11", "1.12", "1.13", "2.1", "2.11", "2.12", "2.13"]
    book = outline(scanned_book(numbers))
    assert (book["1.13"], book["2.12"]) == ("This is case 5 of all.", "This is case 8 of all.")
    assert book["2.12~2"] == "This is case 1 of all."


def test_a_row_of_figures_starts_no_rule():
    figures = "1.1 Open Sea 3 +1\n2.5 Reef 4 +2"
    rules = "".join(f"1.{n} Ships sail on.\n" for n in range(1, 25))
    book = outline(f"{rules}1.25 Costs vary.\n{figures}\nPay them at once.\n1.26 Ships stop.\n")
    assert len(book) == 27
    assert book["1.25"].endswith("Pay them at once.")


def test_justified_lines_are_no_table():
    filler = "".join(f"1.{n} Ships sail.\n" for n in range(2, 20))
    text = "1.1 A ship\nmay   sail   on (see\nrule   1.2)   at   dawn.\n"
    assert outline(text + filler)["1.1"] == "A ship may sail on (see rule 1.2) at dawn."


def test_columns_side_by_side_in_text():
    chance = random.Random(3)
    rules = {f"1.{n}": sentence(chance, 20) for n in range(1, 25)}
    lines = [line for item in rules.items() for line in textwrap.wrap(" ".join(item), 40)]
    columns = [lines[start : start + 25] for start in range(0, len(lines), 25)]
    text = "\f".join(
        "".join(f"{a:44}{b}\n" for a, b in zip_longest(left, right, fillvalue=""))
        for left, right in zip_longest(columns[::2], columns[1::2], fillvalue=[])
    )
    assert outline(text) == {"1": "", **rules}


def test_a_roman_clause_after_a_line_with_no_full_stop():
    text = "1.1 Turns: Steps.\nI Dawn. Pay one\nII Noon. Pay two\nIII “Dusk” ends it (1.1.II).\n"
    assert list(outline(text))[2:] == ["1.1.I", "1.1.II", "1.1.III"]


def test_a_heading_that_a_later_summary_repeats_is_no_contents_list():
    body = "2.1 Tolls\n2.1.1 Rates. A ship pays\nA. Ships pay gold\nat once.\n2.1.2 It leaves.\n"
    summary = "2.1.3 It sails.\nA. Ships pay no more.\n2.1 Tolls\n"
    book = outline(f"1.1 Ships sail.\n1.2 Ships row.\n{body}{summary}")
    assert (book["2.1"], book["2.1.1"]) == ("Tolls", "Rates|A ship pays")


@pytest.mark.parametrize(("aside", "count"), [("1.5x", 0), ("1.1a", 0), ("1.1a, 1.2b, 1.3a", 20)])
def test_small_letters_are_clauses_only_in_a_book_that_often_cites_them(aside, count):
    rules = "".join(f"1.{n} A ship may:\na. sail;\nb. row.\n" for n in range(1, 11))
    book = outline(f"{rules}1.11 So it goes ({aside}).\n")
    assert sum(number[-1].isalpha() for number in book) == count


def test_a_bare_letter_opens_an_item_only_after_a_sentence():
    book = outline("1.1 A ship that needs\na Pilot has two choices:\na Wait.\nb Row.\n")
    assert book["1.1"] == "A ship that needs a Pilot has two choices:|a Wait.|b Row."


def test_short_lines_in_a_row_are_not_run_together():
    wide = "1.1 The box holds all that two players need for a whole season at sea.\n"
    parts = ["1 Map", "2 Player Aids", "40 Ships", "2 Dice"]
    book = outline(wide + "\n".join(parts) + "\n" + wide.replace("1.1", "1.2") * 3)
    assert book["1.1"].split("|")[1:] == parts


def test_a_clause_that_opens_with_a_figure_is_no_misread_number():
    book = outline("8.9 Values:\nA. 5 coins.\nB. 10 Coins.\n9.1 Ships sail.\n")
    assert list(book) == ["8", "8.9", "8.9A", "8.9B", "9", "9.1"]


def test_contents_with_tabs_before_their_pages_take_no_numbers():
    contents = "1 Sails\t2\n1.1 Hoisting\t2\nPart B - All that has to do with rowing a boat.\n"
    assert list(outline(f"{contents}1 Sails\n1.1 Hoisting\nHaul away.\n")) == ["1", "1.1"]


HUNG = ["A ship docks at a quay and\npays the toll.", "A boat docks free.", "A raft may not dock."]


@pytest.mark.parametrize("between_numbers", ["\n", "\n\n"])
@pytest.mark.parametrize("between_texts", ["\n", "\n\n"])
def test_a_column_of_hanging_numbers_goes_back_to_its_texts(between_numbers, between_texts):
    numbers = ["1.1", "1.2", "1.3"]
    book = f"1. PORTS\n\n{between_numbers.join(numbers)}\n\n{between_texts.join(HUNG)}\n"
    found = outline(f"{book}\n1.4 A wreck stays.\n")
    assert [found[number] for number in numbers] == [text.replace("\n", " ") for text in HUNG]


def test_hanging_numbers_that_match_no_texts_are_doubted():
    book = parsed("1. PORTS\n\n1.1 Ports are safe.\n\n1.2\n1.3\n\n" + "\n\n".join(HUNG))
    (holder,) = (x for x in book.sections() if "raft" in " ".join(b.text for b in x.blocks))
    assert "import the PDF itself" in " ".join(holder.doubts)
