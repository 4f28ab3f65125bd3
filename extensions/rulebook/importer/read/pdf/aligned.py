"""Read the tables whose columns are parted by white space alone."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from rulebook.importer.read.fragments import MARKER, Box, Column, Fragment, Row, Word, rows_of
from rulebook.importer.read.pdf.cells import Cells, is_figure, table_of
from rulebook.importer.read.pdf.page import Page, Region

Span = tuple[float, float]  # the left and right edges of a column

_LEADERS = re.compile(r"(?:\. ?){5}|…{2}")  # a list of contents is read by the numbering stage
# Lengths are in ems.
_CELL_GAP = 0.8  # a narrower gap is a space between words
_ALIGNED = 0.35  # by which the edges or centres of a column's cells may differ
_LONGEST_STEP = 2.7  # from one row's baseline to the next
_WRAPPED_STEP = 1.45  # from one line of a cell to the next
_TALLEST_ROW = 10  # lines
_MOST_SPANNING = 0.15  # the share of rows that may have a cell across two columns


def take_wide_tables(page: Page, em: float) -> None:
    """Take the tables that could pass for columns of text, before the page is cut into those."""
    for box, separators in _ruled_stacks(page, em):
        inside = [fragment for fragment in page.fragments if box.holds(fragment.box)]
        bands = groupby(rows_of(inside), key=lambda row: bisect(separators, row[0].y - 2))
        for is_tabular, group in groupby((list(rows) for _, rows in bands), key=_is_tabular_band):
            run = list(group)
            rows = [row for band in run for row in band]
            is_headed = len(run) >= 2 and len(run[0]) <= 3
            if is_tabular and is_headed and (region := _region(rows, separators, em)):
                _take(page, rows, region)
    for is_figures, figures in groupby(rows_of(page.fragments), key=_is_row_of_figures):
        rows = list(figures)
        steps = [below[0].y - above[0].y for above, below in pairwise(rows)]
        is_table = is_figures and len(rows) >= 3 and max(steps) < _LONGEST_STEP * em
        if is_table and (region := _region(rows, [], em)):
            _take(page, rows, region)


def split_at_tables(column: Column, em: float) -> Iterator[Column | Region]:
    """The column's stretches of text, and the tables between them."""
    rows = [_cells(row) for row in column]
    done = start = 0
    while start < len(rows):
        end = _end_of_run(rows, start, em)
        first = start
        while end > start and first > done and _heads(rows[first - 1], rows[first], rows[start]):
            first -= 1
        if end > start and (region := _region(column[first:end], [], em)):
            yield from filter(None, [column[done:first]])
            yield region
            done = start = end
        else:
            start += 1
    yield from filter(None, [column[done:]])


def _take(page: Page, rows: Column, region: Region) -> None:
    page.remove([fragment for row in rows for fragment in row])
    page.regions.append(region)


def _ruled_stacks(page: Page, em: float) -> Iterator[tuple[Box, list[float]]]:
    """Three or more level lines of one length, one above another, with their heights."""
    level = [g.box for g in page.graphics if g.kind == "line" and g.box.width > g.box.height]
    lines: list[Box] = []
    for box in sorted(level, key=lambda box: (round(box.top), box.left)):
        if lines and lines[-1].distance(box) < 1:  # each cell may have a line of its own
            box = Box.around((box, lines.pop()))
        lines.append(box)
    stacks: dict[tuple[int, int], list[Box]] = {}
    for box in lines:
        stacks.setdefault((round(box.left / em), round(box.right / em)), []).append(box)
    for stack in stacks.values():
        if len(stack) >= 3:
            yield Box.around(stack), sorted(box.top for box in stack)


def _is_tabular_band(band: Column) -> bool:
    rows = [_cells(row) for row in band]
    if any(cell.is_numbered or _LEADERS.search(cell.text) for row in rows for cell in row[:2]):
        return False
    if len(rows) == 1:
        return True  # it may be a heading within the table
    parted = [row for row in rows if len(row) > 1]
    is_two_columns = sum(all(f.is_prose for f in row) for row in parted) > _TALLEST_ROW
    return len(parted) >= len(rows) / _TALLEST_ROW and not is_two_columns


def _is_row_of_figures(row: Row) -> bool:
    return (
        len(row) >= 4
        and not any(fragment.is_prose for fragment in row[1:])
        and not any(fragment.is_numbered for fragment in row)
        and row[1].left - row[0].left < 3 * (row[2].left - row[1].left) * (2 - row[0].is_prose)
    )


def _cells(row: Row) -> Row:
    """The row's cells. A bullet or an item's number belongs with the text beside it."""
    cells, is_marked = row[:1], True
    for before, fragment in pairwise(row):
        is_marked = is_marked and bool(MARKER.fullmatch(before.text)) and not is_figure([fragment])
        if is_marked or fragment.left - before.right < _CELL_GAP * before.size:
            cells[-1] = Fragment(cells[-1].words + fragment.words, fragment.order)
        else:
            cells.append(fragment)
    return cells


def _is_running_text(row: Row) -> bool:
    return any(cell.is_numbered for cell in row[:2]) or any(_LEADERS.search(c.text) for c in row)


def _end_of_run(rows: Column, start: int, em: float) -> int:
    """Where the rows end that may be a table from `start` on."""
    first = rows[start]
    is_list = len(first) == 2 and first[0].text.isdigit() and not is_figure(first[1:])
    if len(first) < 2 or is_list or _is_running_text(first):
        return start
    end, parted = start + 1, first
    for index in range(start + 1, len(rows)):
        row = rows[index]
        step = row[0].y - rows[index - 1][0].y
        if step > _LONGEST_STEP * em or _is_running_text(row) or row[0].size > 1.15 * first[0].size:
            break
        if len(row) > 1:
            end, parted = index + 1, row
        elif row[0].left < parted[0].right and row[0].right > parted[1].left:
            break
        elif row[0].left > parted[0].right and step < _WRAPPED_STEP * em and end == index:
            end = index + 1
        elif index - end >= 3:
            break
    return end


def _heads(row: Row, below: Row, first: Row) -> bool:
    """Whether the row is the first line of a column's heading."""
    is_close = below[0].y - row[0].y < _WRAPPED_STEP * row[0].size
    return len(row) == 1 and is_close and row[0].left > first[0].right and not row[0].is_numbered


def _region(printed: Column, separators: list[float], em: float) -> Region | None:
    """The rows as a table; as a picture if cells stray across columns; None if they are text."""
    rows = [_cells(row) for row in printed]
    parted = [row for row in rows if len(row) > 1]
    if not parted:
        return None
    usual = max(Counter(map(len, parted)).items(), key=lambda count: (count[1], count[0]))[0]
    has_evidence = usual > 2 or bool(separators) or all(cell.is_bold for cell in parted[0])
    if len(parted) < (2 if has_evidence else 3):
        return None
    columns = _columns(sorted(parted, key=lambda row: (len(row) != usual, -len(row))))
    placed = [_placed(row, columns) for row in rows]
    lines = _without_spare_columns([cells for cells, _ in placed])
    if len(lines[0]) < 2 or not _is_aligned(lines, em):
        return None
    box = Box.around(fragment.box for row in rows for fragment in row).grown(em / 3)
    # A heading may stand over several columns.
    spanning = sum(
        spans and len(row) > 1 for row, (_, spans) in zip(rows[1:], placed[1:], strict=True)
    )
    if spanning > _MOST_SPANNING * len(parted):
        return Region(box, labels=[f.text for row in rows for f in row], is_unread_table=True)
    heights = (bisect(separators, row[0].y - 2) for row in rows)
    bands = groupby(zip(heights, lines, strict=True), key=lambda pair: pair[0])
    return Region(box, table_of([[line for _, line in band] for _, band in bands]))


def _overlapped(columns: list[Span], piece: Fragment | Word) -> list[int]:
    return [
        i for i, (left, right) in enumerate(columns) if piece.left < right and left < piece.right
    ]


def _columns(rows: Column) -> list[Span]:
    """The stretches that the cells cover. The earlier rows decide, and no cell joins two."""
    columns: list[Span] = []
    for cell in (cell for row in rows for cell in row):
        touched = _overlapped(columns, cell)
        if not touched:
            columns = sorted([*columns, (cell.left, cell.right)])
        elif len(touched) == 1:
            left, right = columns[touched[0]]
            columns[touched[0]] = min(left, cell.left), max(right, cell.right)
    return columns


def _placed(row: Row, columns: list[Span]) -> tuple[Cells, bool]:
    """The row's text by column, and whether any of it runs across two."""
    cells: Cells = [[] for _ in columns]
    spans = False
    for cell in row:
        for part in _parted_at_columns(cell, columns) if len(row) > 1 else [cell]:
            touched = _overlapped(columns, part)
            nearest = min(range(len(columns)), key=lambda i: abs(columns[i][0] - part.left))
            cells[touched[0] if touched else nearest].append(part)
            spans = spans or len(touched) > 1
    return cells, spans


def _parted_at_columns(cell: Fragment, columns: list[Span]) -> list[Fragment]:
    """A cell that fills its column leaves only a space before the next."""
    edges = [columns[index][0] for index in _overlapped(columns, cell)[1:]]
    starts = [
        index
        for index, word in enumerate(cell.words)
        if index and any(abs(word.left - edge) < 0.1 * cell.size for edge in edges)
    ]
    return [Fragment(cell.words[a:b]) for a, b in pairwise([0, *starts, len(cell.words)])]


def _without_spare_columns(lines: list[Cells]) -> list[Cells]:
    """Two neighbours that no row fills together are one, as when a heading is out of line."""
    kept: list[list[list[Fragment]]] = []
    for column in map(list, zip(*lines, strict=True)):
        if kept and not any(a and b for a, b in zip(kept[-1], column, strict=True)):
            kept[-1] = [a + b for a, b in zip(kept[-1], column, strict=True)]
        else:
            kept.append(column)
    return [list(line) for line in zip(*kept, strict=True)]


def _is_aligned(lines: list[Cells], em: float) -> bool:
    """Whether most columns keep to an edge or a centre, as the words of justified prose do not."""
    aligned = 0
    for column in list(zip(*lines, strict=True))[1:]:
        cells = [(cell[0].left, cell[-1].right) for cell in column if cell]
        most = 0
        for edges in zip(
            *((left, right, (left + right) / 2) for left, right in cells), strict=True
        ):
            ordered = sorted(edges)
            most = max(
                most, *(bisect(ordered, x + _ALIGNED * em) - i for i, x in enumerate(ordered))
            )
        aligned += most >= max(2, 0.6 * len(cells))
    return aligned > (len(lines[0]) - 1) / 2
