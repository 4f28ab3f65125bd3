"""PDFs made here, in the layouts that rulebooks use."""

import random
import textwrap
from itertools import product

import pytest
from fpdf import FPDF

from imports import outline, sentence
from support import run

ROWS, LEADING = 48, 13


def made_up_rules():
    chance = random.Random(7)
    numbers = [f"{c}.{s}.{r}" for c in (1, 2, 3) for s in (1, 2, 3) for r in range(1, 7)]
    return {number: sentence(chance, chance.randint(8, 45)) for number in numbers}


def typeset(rules, columns, hanging):
    """Each page's pieces of text, as (x, y, font style, size, text)."""
    width = 520 / columns
    rows = []
    for number, text in rules.items():
        if number.endswith(".1.1"):
            rows += [[], [(0, "B", 14, f"{number[0]}.0 Part of Play")]]
        first, *rest = textwrap.wrap(text, int((width - 40) / 4.7))
        rows.append([(0, "B", 10, number), (36 if hanging else 23, "", 10, first)])
        rows += [[(36 * hanging, "", 10, line)] for line in rest]
    pages = []
    for index, row in enumerate(rows):
        column, line = divmod(index, ROWS)
        if index % (ROWS * columns) == 0:
            number = str(len(pages) + 1)
            pages.append([(260, 40, "I", 10, "Corsair Living Rules"), (300, 770, "", 9, number)])
        left = 45 + column % columns * width
        pages[-1] += [(left + x, 110 + line * LEADING, *rest) for x, *rest in row]
    return pages


def write_pdf(path, pages, password=None):
    pdf = FPDF(unit="pt", format="letter")
    if password:
        pdf.set_encryption(owner_password=password, user_password=password)
    for page in pages:
        pdf.add_page()
        pdf.rect(5, 5, 10, 10)
        for x, y, style, size, text in page:
            pdf.set_font("Times", style, size)
            pdf.text(x, y, text)
    pdf.output(path)
    return path


ORDERS = {
    "in order": list,
    "backward": lambda page: page[::-1],
    "across the columns": lambda page: sorted(page, key=lambda piece: (piece[1], piece[0])),
    "shuffled": lambda page: random.Random(1).sample(page, len(page)),
}


@pytest.mark.slow
@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("hanging", [False, True])
@pytest.mark.parametrize("columns", [1, 2, 3])
def test_columns_are_read_in_order_however_they_are_stored(tmp_path, columns, hanging, order):
    rules = made_up_rules()
    pages = [ORDERS[order](page) for page in typeset(rules, columns, hanging)]
    heads = {f"{chapter}.0": "Part of Play" for chapter in (1, 2, 3)}
    assert outline(write_pdf(tmp_path / "book.pdf", pages)) == rules | heads


def test_a_heading_across_the_columns_ends_those_above_it(tmp_path):
    page = [(200, 200, "B", 16, "2.0 BOARDING AND GRAPPLING")]
    for chapter, top in ((1, 100), (2, 240)):
        for rule, left in ((1, 50), (2, 320)):
            lines = [f"{chapter}.{rule} A ship that is near the shore may"]
            lines += ["send a boat to fetch water for the crew,", f"or wait {chapter}{rule} days."]
            page += [(left, top + 13 * n, "", 10, line) for n, line in enumerate(lines)]
    book = outline(write_pdf(tmp_path / "book.pdf", [page[::-1]]))
    assert list(book) == ["1.0", "1.1", "1.2", "2.0", "2.1", "2.2"]
    assert book["1.2"].endswith("crew, or wait 12 days.")


def test_a_counter_beside_a_rule_does_not_break_into_it(tmp_path):
    lines = [
        "1.1 A frigate sails four hexes in a fair wind",
        "and two hexes in a foul one, or",
        "rows.",
    ]
    page = [(90, 100 + 13 * n, "", 10, line) for n, line in enumerate(lines)]
    page += [(50, 140 + 13 * n, "", 10, f"1.{n + 2} A sloop sails five hexes.") for n in range(3)]
    page += [(55, 100, "", 6, "FRG"), (55, 117, "", 6, "4-2")]
    rule = outline(write_pdf(tmp_path / "book.pdf", [page]))["1.1"]
    assert rule.startswith("A frigate sails four hexes in a fair wind and two hexes in a foul one")
    assert "FRG" in rule


@pytest.mark.parametrize("cause", ["encrypted", "only images", "damaged"])
def test_a_pdf_that_cannot_be_read_is_refused_with_the_cause(tmp_path, cause):
    page = [] if cause == "only images" else [(50, 100, "", 10, "1.1 Ships sail with the wind.")]
    source = write_pdf(tmp_path / "book.pdf", [page], "secret" if cause == "encrypted" else None)
    if cause == "damaged":
        source.write_bytes(source.read_bytes()[:200])
    outcome = run(tmp_path / "new", "import", source, "--book", "sea")
    assert outcome.status == 2
    assert cause in outcome.err
    assert not (tmp_path / "new").exists()


def test_shadows_and_text_beyond_the_page_are_not_read(tmp_path):
    page = [(50 + shift, 80 + shift, "B", 16, "1.0 SAILING") for shift in (0, 1.5)]
    page += [(50, 100, "", 10, "1.1 Ships sail."), (700, 100, "", 10, "1.2 On the next page.")]
    book = outline(write_pdf(tmp_path / "book.pdf", [page]))
    assert book == {"1.0": "SAILING", "1.1": "Ships sail."}


def test_one_hanging_number_keeps_its_column_and_a_centred_heading_its_place(tmp_path):
    prose = "and the crew rows on toward the port"
    page = [(170, 80, "B", 16, "A Oars"), (50, 100, "B", 10, "A.1 Rowing")]
    page += [(left, 113 + 13 * n, "", 10, prose) for left in (50, 370) for n in range(9) if n != 4]
    page += [(50, 165, "", 10, prose), (332, 165, "", 10, "A.2 Rests are taken at noon and dusk")]
    book = outline(write_pdf(tmp_path / "book.pdf", [page[::-1]]))
    assert book["A"] == "Oars"
    assert (book["A.1"].count(prose), book["A.2"].count(prose)) == (13, 4)


def test_a_counter_label_level_with_a_rule_does_not_hide_its_number(tmp_path):
    page = [(50, 100, "", 10, "1.1 A sloop sails five hexes in any wind.")]
    page += [(50, 119, "B", 9, "Frigate"), (86, 120, "", 10, "1.2 A frigate sails four hexes in")]
    page += [(86, 133, "", 10, "a fair wind and two in a foul one.")]
    rule = outline(write_pdf(tmp_path / "book.pdf", [page]))["1.2"]
    assert rule.startswith("A frigate sails four hexes in a fair wind")


def test_a_running_head_that_names_its_chapter_starts_no_rule(tmp_path):
    pages = []
    for chapter, half in product(range(1, 9), (0, 1)):
        page = [(50, 40, "", 10, f"{chapter}.0 Part of Play")]
        page += [(50, 85, "B", 14, f"{chapter}.0 Part of Play")] * (not half)
        rules = [f"{chapter}.{3 * half + n} A ship sails with the wind." for n in (1, 2, 3)]
        pages.append(page + [(50, 100 + 13 * n, "", 10, rule) for n, rule in enumerate(rules)])
    book = outline(write_pdf(tmp_path / "book.pdf", pages))
    assert len(book) == 8 * 7
    assert book["4.3"] == "A ship sails with the wind."


def test_spaced_letters_make_words_and_unmarked_spaces_part_them(tmp_path):
    pdf = FPDF(unit="pt")
    pdf.add_page()
    pdf.set_font("Times", size=10)
    words = ["Row", "on", "a", "5", "or", "6", "or", "a", "7."]
    for y, pieces in ((100, ["1.1 ", *"ROWING"]), (115, words)):
        x = 50
        for piece in pieces:
            pdf.text(x, y, piece)
            x += pdf.get_string_width(piece) + 2.3
    pdf.output(tmp_path / "book.pdf")
    assert outline(tmp_path / "book.pdf")["1.1"] == "ROWING|Row on a 5 or 6 or a 7."


def test_numbers_far_to_the_left_of_their_text_are_no_column(tmp_path):
    rules = {f"1.{n}": f"A ship of class {n} sails with the wind." for n in range(1, 9)}
    page = []
    for row, (number, text) in enumerate(rules.items()):
        page += [(50, 100 + 13 * row, "", 10, number), (130, 100 + 13 * row, "", 10, text)]
    page += [(20, 230, "", 10, "Sail on past the last reef.")]
    book = outline(write_pdf(tmp_path / "book.pdf", [page]))
    assert all(book[number].startswith(text) for number, text in rules.items())


def test_a_table_between_rules_does_not_make_the_stored_order_win(tmp_path):
    texts = ["1.1 A ship pays to enter each hex.", "2.5 Reef", "1.2 A ship may stop.", "It rests."]
    page = [(50, 100 + 13 * row, "", 10, text) for row, text in enumerate(texts)]
    book = outline(write_pdf(tmp_path / "book.pdf", [[page[3], page[1], page[0], page[2]]]))
    assert book["1.2"] == "A ship may stop.|It rests."
