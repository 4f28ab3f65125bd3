"""Sidebars, boxes and the words on pictures stay out of the rules."""

import pytest
from pdf_sheets import FILLER, Sheet, pictures, prose, tables

from rulebook.importer.structure.outline import parse

STORY = (
    "Traders of the old league took wool south in every summer, and few of their boats came home."
)


def sidebars(source):
    return [" ".join(line.text for line in lines) for lines in source.sidebars]


def rules(sheet, x, first, y=100, width=44):
    for number in (first, first + 1):
        y = sheet.paragraph(x, y, f"1.{number} {FILLER}", width) + 8
    return y


def wanted(count):
    return " ".join(f"1.{number} {FILLER}" for number in range(1, count + 1))


@pytest.mark.parametrize(("text_at", "side_at"), [(50, 330), (230, 50)])
def test_a_titled_column_in_smaller_type_is_a_sidebar(text_at, side_at):
    sheet = Sheet()
    rules(sheet, text_at, 1, width=55)
    sheet.put(side_at, 100, "The League", "B", 9)
    sheet.paragraph(side_at, 114, f"{STORY} {STORY}", 38, size=8)
    source = sheet.read()
    assert (prose(source), sidebars(source)) == (wanted(2), [f"The League {STORY} {STORY}"])


def test_a_column_in_which_no_page_has_a_rule_is_a_sidebar_in_any_type():
    sheet = Sheet()
    for page in range(4):
        rules(sheet, 50, 2 * page + 1, width=60)
        sheet.paragraph(380, 130 + 50 * page, f"{STORY} {STORY}", 34)
        sheet.add_page()
    source = sheet.read()
    assert (prose(source), len(source.sidebars)) == (wanted(8), 4)


def test_a_column_that_only_goes_on_with_a_rule_is_none():
    sheet = Sheet()
    rules(sheet, 50, 1)
    sheet.paragraph(320, 100, f"{STORY} {STORY}", 44, size=8)
    assert prose(sheet.read()) == f"{wanted(2)} {STORY} {STORY}"


@pytest.mark.parametrize(("title", "is_apart"), [("The League", True), ("Exception:", False)])
def test_a_box_with_a_title_is_a_sidebar_and_one_with_a_label_is_not(title, is_apart):
    sheet = Sheet()
    y = rules(sheet, 50, 1)
    sheet.shade(45, y - 4, 230, 60)
    sheet.put(50, y + 8, title, "B")
    sheet.paragraph(50, y + 22, STORY, 44)
    rules(sheet, 50, 3, y + 80)
    source = sheet.read()
    assert sidebars(source) == ([f"{title} {STORY}"] if is_apart else [])
    assert (STORY in prose(source)) != is_apart


@pytest.mark.parametrize("title", ["TRADE (1.3)", "r203 Trade", "§ 5 Trade", "IV. Trade"])
def test_a_box_whose_title_may_be_a_rules_is_no_sidebar(title):
    sheet = Sheet()
    sheet.shade(45, 86, 230, 60)
    sheet.put(50, 100, title, "B")
    sheet.paragraph(50, 114, STORY, 44)
    assert prose(sheet.read()) == f"{title} {STORY}"


def test_rules_that_are_all_set_in_boxes_with_their_numbers_on_tabs_are_rules():
    sheet = Sheet()
    for n in range(1, 9):
        top = 85 * n - 30
        sheet.shade(50, top, 28, 24)
        sheet.put(58, top + 18, f"{n}.", "B", 13)
        sheet.shade(80, top, 300, 72)
        sheet.put(86, top + 13, "DOCKS", "B", 12)
        sheet.paragraph(86, top + 28, FILLER)
    assert prose(sheet.read()) == " ".join(f"{n}. DOCKS {FILLER}" for n in range(1, 9))


def test_a_line_that_is_level_with_a_tab_in_the_margin_is_no_running_head():
    sheet = Sheet()
    for page, word in enumerate(["wool", "salt", "rope", "fish", "wine"], 1):
        sheet.put(560, 60, f"r20{page}", size=7)
        sheet.put(50, 60, f"Every ship that comes in may load one bale of {word} there.")
        rules(sheet, 50, 2 * page - 1)
        sheet.add_page()
    assert prose(sheet.read()).count("Every ship that comes in") == 5


@pytest.mark.parametrize(("style", "kind"), [("I", "box"), ("", "quote")])
def test_a_framed_paragraph_in_other_type_is_a_box_beside_its_rule(style, kind):
    sheet = Sheet()
    y = rules(sheet, 50, 1)
    sheet.rect(45, y - 4, 230, 46)
    sheet.paragraph(50, y + 10, STORY, 44, style=style)
    last = list(parse(sheet.read()).sections())[-1].blocks[-1]
    assert (last.kind, last.text) == (kind, STORY)


@pytest.mark.parametrize("across", ["box", "picture"])
def test_what_spans_the_columns_parts_them_into_bands(across):
    sheet = Sheet()
    for x, y, first in ((50, 100, 1), (50, 400, 5), (320, 100, 3), (320, 400, 7)):
        rules(sheet, x, first, y)
    if across == "box":
        sheet.shade(45, 270, 480, 70)
    else:
        sheet.photo(45, 240, 480, 140, "silver")
    sheet.paragraph(50, 300, STORY, 60)
    source = sheet.read()
    assert prose(source) == wanted(8)
    assert sidebars(source) + [picture.labels for picture in pictures(source)] == [STORY]


def test_tables_that_fill_two_columns_are_read_down_and_then_across():
    sheet = Sheet()
    for x, top, first in ((50, 140, 1), (320, 100, 11)):
        for row in range(10):
            for left, width, text in ((x, 40, f"{first + row}"), (x + 40, 180, "Gain one coin")):
                sheet.rect(left, top + 16 * row, width, 16)
                sheet.put(left + 3, top + 16 * row + 12, text)
    assert [row[0] for table in tables(sheet.read()) for row in table] == [
        str(n) for n in range(1, 21)
    ]
