"""Find the tables whose columns are parted by white space alone."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import groupby, pairwise

from rulebook.importer.read.fragments import MARKER, Box, Column, Fragment, Row, rows_of
from rulebook.importer.read.pdf.alignment import aligned_table, parted_at
from rulebook.importer.read.pdf.cells import is_figure
from rulebook.importer.read.pdf.page import Page, Region

_LEADERS = re.compile(r"(?:\. ?){5}|…{2}")  # a list of contents is read by the numbering stage
# Lengths are in ems.
_CELL_GAP = 0.8  # a narrower gap is a space between words
_LONGEST_STEP = 2.7  # from one row's baseline to the next
_WRAPPED_STEP = 1.45  # from one line of a cell to the next
_TALLEST_ROW = 10  # lines
_WRAPPED_PROSE = 0.3  # the share of a column's lines that begin in mid-sentence, if it is prose


def take_wide_tables(page: Page, em: float) -> None:
    """Take the tables that could pass for columns of text, before the page is cut into those."""
    for box, separators in _ruled_stacks(page, em):
        inside = [fragment for fragment in page.fragments if box.holds(fragment.box)]
        bands = groupby(rows_of(inside), key=lambda row: bisect(separators, row[0].y - 2))
        for is_tabular, group in groupby((list(rows) for _, rows in bands), key=_is_tabular_band):
            head, *body = group
            # The first line may be the one under the page's running head.
            while (
                head and len(head[0]) == 1 and not (head[1:] and _heads(head[0], head[1], head[-1]))
            ):
                head.pop(0)
            printed = [row for band in (head, *body) for row in band]
            is_headed = 0 < len(head) <= 3 and not all(f.is_prose for row in head for f in row)
            if is_tabular and body and is_headed:
                _take(page, printed, aligned_table(list(map(_cells, printed)), separators, em))
    printed = rows_of(page.fragments)
    for start, rows, region in _tables(printed, em):
        if _row_returns(rows) >= max(2, sum(len(row) > 1 for row in rows) / _TALLEST_ROW):
            _take(page, printed[start : start + len(rows)], region)


def split_at_tables(column: Column, em: float) -> Iterator[Column | Region]:
    """The column's stretches of text, and the tables between them."""
    done = 0
    for start, rows, region in _tables(column, em):
        if done < start:
            yield column[done:start]
        yield region
        done = start + len(rows)
    if done < len(column):
        yield column[done:]


def _take(page: Page, rows: Column, region: Region | None) -> None:
    if region:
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


def _tables(printed: Column, em: float) -> Iterator[tuple[int, Column, Region]]:
    """Each table among the rows, after the index of its first row and its rows as cells."""
    rows = [_cells(row) for row in printed]
    done = start = 0
    while start < len(rows):
        run, first = _run_from(rows, start, em), start
        while run and first > done and _heads(rows[first - 1], rows[first], run[0]):
            first -= 1
        run = rows[first:start] + run
        if not run:
            start += 1
        elif _is_prose_with_text_beside(run):
            start = first + len(run)
        elif region := aligned_table(run, [], em):
            yield first, run, region
            done = start = first + len(run)
        else:
            start += 1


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
    return any(cell.is_numbered for cell in row) or any(_LEADERS.search(c.text) for c in row)


def _run_from(rows: Column, start: int, em: float) -> Column:
    """The rows that may be a table, from `start` on."""
    first = parted = rows[start]
    is_list = len(first) == 2 and first[0].text.isdigit() and not is_figure(first[1:])
    if len(first) < 2 or is_list or _is_running_text(first):
        return []
    run, length = [first], 1
    for index in range(start + 1, len(rows)):
        row, following = rows[index], rows[index + 1 : index + 2]
        step = (row[0].y - run[-1][0].y) / em
        if step > _LONGEST_STEP or _is_running_text(row) or row[0].size > 1.15 * first[0].size:
            break
        if len(row) == 1 and row[0].left < parted[0].right and row[0].right > parted[1].left:
            # It may be cells that touch, if the table goes on straight after it.
            edges = [cell.left for cell in parted[1:]]
            goes_on = any(abs(f.left - edge) < 1 for x in following for f in x for edge in edges)
            if step > 1.3 * _WRAPPED_STEP or not goes_on:
                break
            row = parted_at(row[0], edges)
        run.append(row)
        is_next = step < _WRAPPED_STEP and length == len(run) - 1
        if len(row) > 1:
            length, parted = len(run), row
        elif is_next and (row[0].left > parted[0].right or _is_last_row(row, parted, following)):
            length = len(run)
        elif len(run) - length > 3:
            break
    return run[:length]


def _is_last_row(row: Row, above: Row, following: Column) -> bool:
    """Whether it is one more cell of the first column, and no start of the text after the table."""
    is_alike = abs(row[0].left - above[0].left) < 1 and row[0].is_bold == above[0].is_bold
    is_last = all(x[0].y - row[0].y > _WRAPPED_STEP * row[0].size for x in following)
    return is_alike and is_last and row[0].right < above[1].left


def _heads(row: Row, below: Row, parted: Row) -> bool:
    """Whether the row is the first line of a column's heading."""
    is_close = below[0].y - row[0].y < _WRAPPED_STEP * row[0].size
    return len(row) == 1 and is_close and row[0].left > parted[0].right and not row[0].is_numbered


def _is_prose_with_text_beside(rows: Column) -> bool:
    """Whether the first column is a paragraph, with notes or another column beside it."""
    firsts = [row[0] for row in rows if len(row) > 1]
    wrapped = sum(first.is_prose and first.text[0].islower() for first in firsts)
    is_by_cell = 2 <= _row_returns(rows) <= len(firsts) - wrapped
    is_scored = all(is_figure(row[-1:]) and "." not in row[-1].text for row in rows if len(row) > 1)
    return wrapped >= _WRAPPED_PROSE * len(firsts) and not is_by_cell and not is_scored


def _row_returns(rows: Column) -> int:
    """How often the stored text returns across every gap. Between columns of prose it never does."""
    stored = sorted((cell for row in rows for cell in row), key=lambda cell: cell.order)
    returns = []
    for before, after in pairwise(max(rows, key=len)):
        sides = [cell.left + cell.right > before.right + after.left for cell in stored]
        lefts = [cell.y for cell, is_right in zip(stored, sides, strict=True) if not is_right]
        is_downward = all(b > a - _TALLEST_ROW * before.size for a, b in pairwise(lefts))
        returns.append(is_downward * sum(a and not b for a, b in pairwise(sides)))
    return min(returns)
