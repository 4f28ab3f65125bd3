"""Tables in made-up PDFs, in each way that they are ruled, aligned and stored."""

import textwrap

import pytest
from pdf_sheets import FILLER, LEADING, Sheet, figures, pictures, prose, reported, tables

from rulebook.importer.read.source import SourceTable
from rulebook.importer.read.text import Footnote
from rulebook.importer.structure.outline import parse

WRAPPED = [
    ["Ship", "Cost", "Limit"],
    ["Sloop of the Northern Fleet", "2", "None"],
    ["Brig", "4", "Only in ports that Venice holds"],
    ["Galley with Greek fire", "7", "Never beyond Crete in a storm"],
    ["Barge", "1", "Rivers"],
    ["Fireship, under 12.3", "3", "Any port that is not neutral"],
]
SHORT = [["Ship", "Cost", "Speed"], ["Sloop", "2", "5"], ["Brig", "4", "3"], ["Barge", "1", "1"]]
EDGES = (0, 80, 125, 230)


def draw_table(sheet, x, y, rows, ruling="none", centred=False, stored="by cell", has_head=True):
    """Returns the height of its lower edge."""
    pieces, top = [], y
    for index, row in enumerate(rows):
        cells = [textwrap.wrap(cell, 15) for cell in row]
        tallest = max(map(len, cells))
        height = tallest * LEADING + 5
        if ruling == "stripes" and index % 2 == 0:
            sheet.shade(x, y, EDGES[-1], height)
        if ruling in ("grid", "rows") or (ruling == "heading" and index < 2):
            sheet.line(x, y, x + EDGES[-1], y)
        for edge, lines in zip(EDGES, cells, strict=False):
            first = y + LEADING * (1 + centred * (tallest - len(lines)) / 2)
            pieces += [
                (x + edge + 4, first + LEADING * n, line, "B" * (has_head and not index))
                for n, line in enumerate(lines)
            ]
        y += height
    if ruling in ("grid", "rows", "heading"):
        sheet.line(x, y, x + EDGES[-1], y)
    for edge in EDGES * (ruling == "grid"):
        sheet.line(x + edge, top, x + edge, y)
    orders = {"by cell": lambda p: 0, "by line": lambda p: p[1], "by column": lambda p: p[0]}
    for piece in sorted(pieces, key=orders[stored]):
        sheet.put(*piece)
    return y


def page_with(rows, columns=1, **options):
    """The table between two rules, and perhaps a column of prose beside them."""
    sheet = Sheet()
    y = sheet.paragraph(50, 100, f"1.1 {FILLER}")
    y = draw_table(sheet, 50, y, rows, **options)
    sheet.paragraph(50, y + 20, f"1.2 {FILLER}")
    beside = " ".join([FILLER] * 5) * (columns - 1)
    sheet.paragraph(320, 100, beside)
    return sheet.read(), f"1.1 {FILLER} 1.2 {FILLER} {beside}".strip()


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("centred", [False, True])
@pytest.mark.parametrize("ruling", ["grid", "rows", "heading", "stripes", "none"])
def test_wrapped_cells_stay_whole_and_the_prose_stays_out(ruling, centred, columns):
    source, text = page_with(WRAPPED, columns, ruling=ruling, centred=centred)
    assert tables(source) == [WRAPPED]
    assert figures(source, SourceTable)[0].header_rows == 1
    assert prose(source) == text


@pytest.mark.parametrize("stored", ["by cell", "by line", "by column"])
@pytest.mark.parametrize("ruling", ["grid", "rows", "heading", "none"])
def test_a_table_is_read_however_it_is_stored(ruling, stored):
    source, text = page_with(SHORT, ruling=ruling, stored=stored)
    assert (tables(source), prose(source)) == ([SHORT], text)


def test_columns_of_prose_are_no_table():
    sheet = Sheet()
    for column in range(3):
        y = 100 + 5 * column
        for rule in (1, 2, 3):
            y = sheet.paragraph(40 + 180 * column, y, f"{column + 1}.{rule} {FILLER}", 36) + 7
    source = sheet.read()
    assert tables(source) == []
    assert prose(source).count(FILLER) == 9


def test_a_title_parts_two_tables():
    sheet = Sheet()
    y = draw_table(sheet, 50, 100, SHORT, "rows")
    sheet.put(50, y + 14, "Limits", "B")
    draw_table(sheet, 50, y + 18, WRAPPED, "rows")
    source = sheet.read()
    assert (tables(source), prose(source)) == ([SHORT, WRAPPED], "Limits")


def test_a_table_goes_on_over_the_page_without_its_repeated_heading():
    sheet = Sheet()
    draw_table(sheet, 50, sheet.paragraph(50, 600, f"1.1 {FILLER}"), SHORT, "grid")
    sheet.add_page()
    more = [["Junk", "3", "4"], ["Raft", "0", "1"]]
    draw_table(sheet, 50, 200, [SHORT[0], *more], "grid")
    assert tables(sheet.read()) == [SHORT + more]


def test_a_table_with_a_drawing_in_it_is_a_picture_and_is_reported():
    sheet = Sheet()
    draw_table(sheet, 50, sheet.paragraph(50, 100, f"1.1 {FILLER}"), SHORT, "grid")
    sheet.photo(230, 168, 12, 12)
    source = sheet.read()
    (picture,) = pictures(source)
    assert all(cell in picture.labels for row in SHORT for cell in row)
    assert (tables(source), prose(source)) == ([], f"1.1 {FILLER}")
    assert "page 1: a table's cells could not be read" in reported(source)


def test_small_rows_at_the_foot_of_a_page_are_no_footnotes():
    sheet = Sheet()
    y = sheet.paragraph(50, 600, f"1.1 {FILLER} {FILLER}")
    rows = [["Roll", "Wind"], ["1", "Calm sea"], ["2", "Fair breeze"], ["3", "Full gale"]]
    for index, (roll, wind) in enumerate(rows):
        sheet.line(50, y + 14 * index, 200, y + 14 * index)
        sheet.put(52, y + 14 * index + 10, roll, size=8)
        sheet.put(80, y + 14 * index + 10, wind, size=8)
    source = sheet.read()
    assert (tables(source), figures(source, Footnote)) == ([rows], [])


def test_rules_far_from_their_numbers_are_no_table():
    sheet = Sheet()
    rules = {f"B4.{n}.": f"A ship of class {n} sails with the wind." for n in range(1, 6)}
    for index, (number, text) in enumerate(rules.items()):
        sheet.put(50, 100 + LEADING * index, number)
        sheet.put(170, 100 + LEADING * index, text)
    assert prose(sheet.read()) == " ".join(f"{number} {text}" for number, text in rules.items())


@pytest.mark.parametrize(("numbers", "is_table"), [("1121", True), ("1234", False)])
def test_counts_at_a_narrow_tab_are_a_column_but_numbers_that_rise_are_not(numbers, is_table):
    sheet = Sheet()
    y = sheet.paragraph(50, 100, f"1.1 {FILLER}") + 6
    names = ["1/2 inch ruler", "Chart of the sea", "6-sided dice", "Bag of coins"]
    rows = [list(row) for row in zip(numbers, names, strict=True)]
    for index, (number, name) in enumerate(rows):
        sheet.put(50, y + LEADING * index, number)
        sheet.put(61, y + LEADING * index, name)
    assert tables(sheet.read()) == [rows] * is_table


def over_a_page(rest, ruling):
    sheet = Sheet()
    draw_table(sheet, 50, sheet.paragraph(50, 500, f"1.1 {FILLER}"), WRAPPED[:4], ruling)
    sheet.add_page()
    draw_table(sheet, 50, 200, rest, ruling, has_head=rest[0] == WRAPPED[0])
    table = parsed_tables(sheet)[0]
    return [[cell.plain for cell in row] for row in table.rows], table.doubt


def parsed_tables(sheet):
    blocks = (block for section in parse(sheet.read()).sections() for block in section.blocks)
    return [block.figure.body for block in blocks if block.figure]


@pytest.mark.parametrize("head", [[], WRAPPED[:1]])
@pytest.mark.parametrize("more", [[], WRAPPED[4:]])
@pytest.mark.parametrize("ruling", ["grid", "rows", "none"])
@pytest.mark.parametrize("rest", [["and a ram", "", "or in fog"], ["", "", "Or in fog"]])
def test_a_row_that_breaks_over_a_page_is_whole_or_doubted(rest, ruling, more, head):
    whole = [f"{a} {b}".strip() for a, b in zip(WRAPPED[3], rest, strict=True)]
    rows, doubt = over_a_page([*head, rest, *more], ruling)
    assert (rows == [*WRAPPED[:3], whole, *more]) != bool(doubt)
    assert not (doubt and (ruling == "grid" or (more and rest[0])))


def test_a_row_that_may_be_broken_or_merged_is_doubted():
    rest = [["Dhow", "", "Coasts"], *WRAPPED[4:]]
    rows, doubt = over_a_page(rest, "grid")
    assert rows == WRAPPED[:4] + rest
    assert "broken over a page" in doubt


def aligned(rows, share, over=""):
    """Columns with no lines, whose cells are set left, centred or right by `share`."""
    sheet = Sheet()
    y = sheet.paragraph(50, 100, f"1.1 {FILLER}") + 20
    sheet.put(180, y - 12, over)
    for index, row in enumerate(rows):
        for x, cell in zip((50, 160, 220, 280), row, strict=False):
            sheet.set_font("Times", "", 10)
            sheet.put(x - share * sheet.get_string_width(cell) * (x > 50), y + 14 * index, cell)
    return sheet


STORES = [["Ship", "Gold", "Wood", "Crew"], *([f"Type {n}", "10", "20", "30"] for n in "ABCDEFG")]


@pytest.mark.parametrize(
    ("share", "tight"),
    [
        (0.5, ["Ark", "11 or 12 sacks", "21 or 22 logs", "3"]),
        (1, ["Ark", "1", "21 or 22 logs", "3"]),
    ],
)
def test_cells_that_nearly_touch_are_parted(share, tight):
    assert tables(aligned([*STORES, tight, STORES[1]], share).read()) == [
        [*STORES, tight, STORES[1]]
    ]


def test_a_cell_across_two_columns_is_doubted():
    sheet = aligned([*STORES, ["Ark", "As much as it can carry", "", "3"], STORES[1]], 0)
    assert "As much as" in parsed_tables(sheet)[0].doubt


def test_a_heading_over_several_columns_heads_each():
    sheet = aligned(STORES, 0.5, over="Cost")
    assert tables(sheet.read())[0][0] == ["Ship", "Cost Gold", "Cost Wood", "Crew"]
