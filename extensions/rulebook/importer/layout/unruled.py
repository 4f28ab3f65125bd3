"""Find the tables whose columns are parted by white space alone."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rulebook.importer.layout.alignment import aligned_table, at_tab_stops, parted_at
from rulebook.importer.layout.cells import is_numeric
from rulebook.importer.layout.fragments import MARKER, Column, Fragment, Rect, Row, rows_of
from rulebook.importer.layout.page import PageContent, Region
from rulebook.importer.layout.separators import Separators
from rulebook.importer.layout.stored import (
    WrappedCell,
    as_one_row,
    interleaved,
    step_between,
    streams,
)

_LEADERS = re.compile(r"(?:\. ?){5}|…{2}")  # a list of contents is read by the numbering stage
# Lengths are in ems.
_CELL_GAP = 0.8  # a narrower gap is a space between words
_WIDEST_HANG = 14  # from a number to its text
_LONGEST_STEP = 2.7  # from one row's baseline to the next; twice as far across a ruled line
_WRAPPED_STEP = 1.45  # from one line of a cell to the next
_MOST_UNPARTED = 3  # lines in turn that have one cell; three times as many in a ruled table
_WRAPPED_PROSE = 0.3  # the share of a column's lines that begin in mid-sentence, if it is prose


def take_stored_tables(page: PageContent, separators: Separators, em: float) -> None:
    """Take the tables that are stored row by row, before they can pass for columns of text."""
    for stream in streams(page.fragments):
        printed = [_cells(row, is_stored_in_order=True) for row in rows_of(stream)]
        groups = interleaved(at_tab_stops(printed))
        rows = [row for group in groups for row in _table_rows(group)]
        for _, run, region in _tables(rows, separators, em):
            words = {word for row in run for cell in row for word in cell.words}
            box = Rect.around(cell.box for row in run for cell in row)
            inside = [fragment for fragment in page.fragments if box.holds(fragment.box)]
            is_alone = all(fragment.words[0] in words for fragment in inside)
            if is_alone and sum(len(group) == 1 < len(group[0]) for group in interleaved(run)) > 1:
                page.remove(inside)
                page.regions.append(region)


def split_at_tables(column: Column, separators: Separators, em: float) -> Iterator[Column | Region]:
    """The column's stretches of text, and between them the tables that are stored out of order."""
    done = 0
    for start, rows, region in _tables([_cells(row) for row in column], separators, em):
        if done < start:
            yield column[done:start]
        yield region
        done = start + len(rows)
    if done < len(column):
        yield column[done:]


def _table_rows(group: Column) -> Column:
    row = as_one_row(group) if len(group) > 1 else None
    return [row] if row else group


def _tables(
    rows: Column, separators: Separators, em: float
) -> Iterator[tuple[int, Column, Region]]:
    """Each table, after the index of its first row and the rows themselves."""
    done = start = 0
    while start < len(rows):
        run, first = _run_from(rows, start, separators), start
        while run and first > done and _heads(rows[first - 1], rows[first], run[0]):
            first -= 1
        run = rows[first:start] + run
        end = first + len(run)
        if not run:
            start += 1
        elif _is_prose_with_text_beside(run) or any(map(_has_leaders, rows[first - 1 : end + 1])):
            start = end
        elif region := aligned_table(run, separators.within(run), em):
            yield first, run, region
            done = start = end
        else:
            start += 1


def _cells(row: Row, is_stored_in_order: bool = False) -> Row:
    """The row's cells. A bullet or an item's number belongs with the text beside it."""
    cells, is_marked = row[:1], True
    for before, fragment in pairwise(row):
        is_marked = is_marked and bool(MARKER.fullmatch(before.text)) and not is_numeric([fragment])
        if is_stored_in_order and fragment.order > before.order + 1:
            is_marked = False  # the number ends a wrapped cell
        gap = (fragment.left - before.right) / before.size
        if gap < (_WIDEST_HANG if is_marked else _CELL_GAP):
            cells[-1] = Fragment(cells[-1].words + fragment.words, fragment.order)
        else:
            cells.append(fragment)
    return cells


def _has_leaders(row: Row) -> bool:
    return any(_LEADERS.search(cell.text) for cell in row)


def _is_running_text(row: Row) -> bool:
    return any(cell.is_numbered for cell in row) or _has_leaders(row)


def _run_from(rows: Column, start: int, separators: Separators) -> Column:
    """The rows that may be a table, from `start` on."""
    first = parted = rows[start]
    if len(first) < 2 or _is_running_text(first):
        return []
    run, length = [first], 1
    for index in range(start + 1, len(rows)):
        row, following = rows[index], rows[index + 1 : index + 2]
        step, is_ruled = step_between(run[-1], row), separators.part(run[-1], row, across=first)
        is_larger = row[0].size > 1.15 * first[0].size
        if step > _LONGEST_STEP * (1 + is_ruled) or _is_running_text(row) or is_larger:
            break
        if len(row) > 1 and length < len(run) and _opens_another_table(row, run[:length]):
            break
        is_heading = is_ruled and any(separators.part(row, x, across=first) for x in following)
        spans = len(row) == 1 and row[0].left < parted[0].right and row[0].right > parted[1].left
        if spans and not is_heading:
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
        elif is_next and row[0].left > parted[0].right:
            length = len(run)
        elif len(run) - length > _MOST_UNPARTED * (3 if separators.within(run[:length]) else 1):
            break
    return [] if _is_numbered_list(run[:length]) else run[:length]


def _is_numbered_list(rows: Column) -> bool:
    """Whether each row is text after a number, and the numbers count up, as rules' numbers do."""
    parted = [row for row in rows if len(row) > 1]
    if not all(len(row) == 2 and row[0].text.isdecimal() for row in parted):
        return False
    is_text = not is_numeric(parted[0][1:])
    return is_text and all(int(a[0].text) < int(b[0].text) for a, b in pairwise(parted))


def _opens_another_table(row: Row, rows: Column) -> bool:
    """Whether the row, which follows a title, is a new heading or keeps to other columns."""
    parted = [above for above in rows if len(above) > 1]
    is_bold, was_bold = (all(cell.is_bold for cell in cells) for cells in (row, parted[-1]))
    others = [cell for above in parted for cell in above[1:]]
    is_below = any(a.left < b.right and b.left < a.right for a in row[1:] for b in others)
    return (is_bold and not was_bold) or not is_below


def _heads(row: Row, below: Row, parted: Row) -> bool:
    """Whether the row is the first line of a column's heading."""
    if len(row) > 1 or row[0].is_numbered or step_between(row, below) > _WRAPPED_STEP:
        return False
    is_first_cell = row[0].right < parted[1].left and row[0].is_bold and below[0].is_bold
    return row[0].left > parted[0].right or (is_first_cell and below[0].text[:1].islower())


def _is_prose_with_text_beside(rows: Column) -> bool:
    """Whether the first column is a paragraph, with notes or another column beside it."""
    parted = [row for row in rows if len(row) > 1]
    if any(isinstance(cell, WrappedCell) for row in parted for cell in row):
        return False
    wrapped = sum(row[0].is_prose and row[0].text[0].islower() for row in parted)
    is_scored = all(is_numeric(row[-1:]) and "." not in row[-1].text for row in parted)
    return wrapped >= _WRAPPED_PROSE * len(parted) and not is_scored
