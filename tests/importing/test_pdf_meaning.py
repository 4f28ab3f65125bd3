"""What a PDF shows that would change a rule's meaning if it were read as plain text."""

import random
import re
from itertools import count, islice, product

import pytest
from pdf_sheets import FILLER, Sheet, figures, inserts, prose, read_with_character, reported, styled

from rulebook.importer.read.source import Figure, Line, SourceTable
from rulebook.importer.read.text import Footnote, Picture, Style

OPENING = "1.2 A ship that has lost its pilot on the way home may never"
ENDING = "enter the ice, even if it follows another ship into it."


def begun():
    sheet = Sheet()
    sheet.paragraph(50, 100, f"1.1 {FILLER}")
    return sheet


def test_bold_and_italics_are_kept():
    sheet, x = begun(), 50
    for text, style in (("1.2 Ships ", ""), ("must", "B"), (" stop in ", ""), ("any port", "I")):
        x = sheet.put(x, 160, text, style)
    source = sheet.read()
    assert (styled(source, Style.BOLD), styled(source, Style.ITALIC)) == (["must"], ["any port"])


@pytest.mark.parametrize(
    ("mark", "struck"),
    [("line", ["not"]), ("bar", ["not"]), ("annotation", ["not"]), ("underline", [])],
)
def test_a_word_is_struck_out_by_what_passes_through_it(mark, struck):
    sheet = begun()
    start = sheet.put(50, 160, "1.2 A ship may ")
    end = sheet.put(start, 160, "not")
    sheet.put(end, 160, " enter ice.")
    if mark == "annotation":
        top, bottom = 792 - 151, 792 - 163
        corners = [start, top, end, top, start, bottom, end, bottom]
        sheet.add_text_markup_annotation("StrikeOut", "", corners)
    elif mark == "bar":
        sheet.rect(start, 157, end - start, 0.6, "F")
    else:
        y = 157 if mark == "line" else 161.5
        sheet.line(start, y, end, y)
    assert styled(sheet.read(), Style.STRUCK) == struck


def test_a_raised_figure_with_no_note_is_no_digit_of_the_number():
    sheet = begun()
    x = sheet.put(50, 160, "1.2 A port covers 10")
    sheet.put(sheet.put(x, 156, "3", size=7), 160, " hexes.")
    assert styled(sheet.read(), Style.SUPERSCRIPT) == ["3"]


@pytest.mark.parametrize("note_page", [1, 2])
def test_a_footnote_hangs_on_its_mark_and_leaves_the_sentence_whole(note_page):
    sheet = begun()
    x = sheet.put(50, 160, "A crate costs 5")
    sheet.put(sheet.put(x, 156, "1", size=7), 160, " coins.")
    for page, y, text in ((1, 690, OPENING), (2, 100, ENDING)):
        sheet.put(50, y, text)
        if page == note_page:
            sheet.line(50, 705, 150, 705)
            sheet.put(sheet.put(50, 714, "1", size=6) + 1, 717, "It was four at first.", size=8)
        if page == 1:
            sheet.add_page()
    source = sheet.read()
    ((before, note),) = inserts(source)
    assert (before, note.text.plain) == ("A crate costs 5", "It was four at first.")
    assert prose(source).endswith(f"costs 5 coins. {OPENING} {ENDING}")
    assert figures(source, Footnote) == []


@pytest.mark.parametrize("kind", ["shaded", "framed", "smaller", "italic"])
def test_a_sidebar_at_the_top_of_a_page_waits_for_the_sentence(kind):
    sheet = begun()
    sheet.put(50, 160, OPENING)
    sheet.add_page()
    if kind == "shaded":
        sheet.shade(45, 188, 260, 56)
    elif kind == "framed":
        sheet.rect(45, 188, 260, 56)
    sheet.paragraph(
        50, 200, FILLER, size=10 - 2 * (kind == "smaller"), style="I" * (kind == "italic")
    )
    sheet.put(50, 265, ENDING)
    sheet.paragraph(50, 285, f"1.3 {FILLER}")
    source = sheet.read()
    assert f"{OPENING} {ENDING} {FILLER} 1.3" in prose(source)
    quoted = " ".join(x.text for x in source.body if isinstance(x, Line) and x.quoted)
    assert quoted == (FILLER if kind in ("shaded", "framed") else "")


def test_a_line_of_italics_within_a_sentence_stays_where_it_is():
    sheet = begun()
    lines = [OPENING, "The Frozen Sea, The Straits or The Northern Passage", "unless it is towed."]
    for index, line in enumerate(lines):
        sheet.put(50, 160 + 12 * index, line, "I" * (index == 1))
    assert prose(sheet.read()).endswith(" ".join(lines))


def test_a_heading_to_the_left_of_indented_text_is_no_column():
    sheet = Sheet()
    y = sheet.paragraph(217, sheet.paragraph(165, 100, "1.1 A ship may sail by night, and"), FILLER)
    sheet.put(108, y + 14, "2. Ports", "B", 14)
    sheet.paragraph(136, y + 36, f"2.1 {FILLER}")
    assert f"{FILLER} 2. Ports 2.1" in prose(sheet.read())


@pytest.mark.parametrize("angle", [0, 45])
def test_a_watermark_is_left_out_and_reported(angle):
    sheet = begun()
    with sheet.rotation(angle, 60, 135), sheet.local_context(text_color=(200, 200, 200)):
        sheet.put(60, 135, "DRAFT", "B", 50)
    source = sheet.read()
    assert prose(source) == f"1.1 {FILLER}"
    assert "the watermark “DRAFT”" in reported(source)


def test_a_comment_on_the_page_is_reported():
    sheet = begun()
    sheet.text_annotation(300, 100, "Two boats, by the errata")
    assert "page 1: the comment “Two boats, by the errata” is left out" in reported(sheet.read())


def test_a_character_above_the_basic_plane_is_one_character():
    assert prose(read_with_character("🎲")) == "1.1 Roll 🎲 for the wind."


@pytest.mark.slow
def test_each_line_knows_its_page_and_a_long_book_shows_progress():
    sheet, messages = begun(), []
    for page in range(2, 46):
        sheet.add_page()
        sheet.paragraph(50, 100, f"1.{page} {FILLER}")
    source = sheet.read(messages.append)
    assert [x.page for x in source.body if x.text.startswith("1.")] == list(range(1, 46))
    assert "Reading page 40 of 45" in messages


def test_a_space_narrowed_by_kerning_still_parts_its_words():
    sheet = begun()
    sheet.set_font("Times", size=10)
    sheet._out("BT 50 600 Td [(1.2 SETUP) -135 (AND PLAY)] TJ ET")
    assert prose(sheet.read()).endswith("1.2 SETUP AND PLAY")


def words_in(item):
    """All the words of a line, a figure or a part of one."""
    match item:
        case Line():
            return words_in(item.content)
        case Figure():
            return words_in(item.body) + words_in(item.caption)
        case SourceTable():
            return [word for row in item.rows for cell in row for word in words_in(cell)]
        case Footnote():
            return words_in(item.text)
        case Picture():
            return re.findall(r"w\d+x", item.labels)
    return re.findall(r"w\d+x", item.plain) + [w for _, x in item.inserts for w in words_in(x)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_no_word_is_lost_from_a_page_of_any_layout(seed):
    chance, sheet, names = random.Random(seed), Sheet(), (f"w{n}x" for n in count())
    words = []

    def text(length):
        words.extend(new := list(islice(names, length)))
        return chance.choice(["", "", "", "1.2 A ", "1 ", "- ", "Table 2: "]) + " ".join(new)

    for left, top in product((30, 220, 410), range(60, 700, 90)):
        setting = {"size": chance.choice([7, 8, 10, 10]), "style": chance.choice(["", "B", "I"])}
        match chance.randrange(6):
            case 0:
                sheet.photo(left, top - 8, chance.randint(8, 150), chance.randint(8, 70))
            case 1:
                sheet.shade(left - 3, top - 10, chance.randint(8, 180), chance.randint(2, 80))
            case 2:
                for row, column in product(range(4), range(chance.randint(1, 2))):
                    sheet.rect(left - 2 + 85 * column, top - 10 + 15 * row, 85, 15)
        if chance.random() < 0.5:
            sheet.paragraph(left, top, text(chance.randint(1, 25)), 32, **setting)
            continue
        for row, column in product(range(chance.randint(1, 4)), range(2)):
            sheet.put(left + 85 * column, top + 15 * row, text(1), **setting)
    source = sheet.read()
    items = source.body + source.furniture + [x for sidebar in source.sidebars for x in sidebar]
    found = {word for item in items for word in words_in(item)}
    assert found == set(words)


def test_words_that_cannot_be_seen_are_left_out_and_reported():
    sheet = Sheet()
    end = sheet.put(50, 100, "1.1 A ship may ")
    with sheet.local_context(text_color=(255, 255, 255)):
        end = sheet.put(end, 100, "not ")
    sheet.put(end, 100, "sail.")
    end = sheet.put(50, 112, "1.2 A ship pays ")
    sheet.put(end, 112, "three coins.")
    with sheet.local_context(fill_color=(255, 255, 255)):
        sheet.rect(end - 1, 104, 60, 11, "F")
    sheet.put(end, 112, "four coins.")
    source = sheet.read()
    assert " ".join(prose(source).split()) == "1.1 A ship may sail. 1.2 A ship pays four coins."
    assert "“not three coins.” is left out" in reported(source)


def test_white_words_on_a_band_and_words_under_a_veil_are_read():
    sheet = Sheet()
    sheet.rect(45, 88, 300, 16, "F")
    with sheet.local_context(text_color=(255, 255, 255)):
        sheet.put(50, 100, "1.1 A ship may leave the harbour when the tide is high.")
    sheet.paragraph(50, 130, FILLER)
    with sheet.local_context(fill_color=(255, 255, 255), fill_opacity=0.3):
        sheet.rect(45, 120, 300, 60, "F")
    assert prose(sheet.read()).endswith(f"the tide is high. {FILLER}")
