"""Gather the printed lines of a table into its rows, once its columns are known."""

import re
from itertools import pairwise

from rulebook.importer.layout.fragments import Fragment, rows_of, running_text
from rulebook.importer.layout.stored import WrappedCell, step_between
from rulebook.importer.read.source import SourceTable
from rulebook.importer.read.text import Style

Cell = list[Fragment]
Cells = list[Cell]  # one for each column

_NUMERIC = re.compile(r"[^a-zA-Z]*(?:\d|^[-–—])[^a-zA-Z]*(?:[a-zA-Z]{1,2}[^a-zA-Z]*)?")
# Steps from one baseline to the next, in ems.
_HALF_LINE = 0.85  # cells that are centred in their row are offset by half a line
_LEADING = 1.45  # a longer step starts a row


def is_numeric(cell: Cell) -> bool:
    """Whether the cell holds a number, such as "+2", "1–3" or "5 VP", and little else."""
    return is_figure(" ".join(fragment.text for fragment in cell))


def is_figure(text: str) -> bool:
    """The same of a cell's text."""
    return 0 < len(text) <= 12 and bool(_NUMERIC.fullmatch(text))


def table_of(bands: list[list[Cells]], is_grid: bool = False) -> SourceTable:
    """A band is the lines between two ruled lines: a row, or a group of rows."""
    pieces = (f for lines in bands for line in lines for f in _pieces(line))
    is_by_cell = any(isinstance(piece, WrappedCell) for piece in pieces)
    rules_every_row = len(bands) > (2 if is_grid else 3)
    if is_by_cell:  # each line with two cells is a whole row already
        parted = (sum(sum(map(bool, line)) > 1 for line in lines) for lines in bands)
        rules_every_row = rules_every_row and max(parted) == 1
    rows: list[Cells] = []
    for index, lines in enumerate(bands):
        whole = [[f for cell in column for f in cell] for column in zip(*lines, strict=True)]
        is_header = index == 0 and len(bands) > 1 and len(lines) <= 3 and not is_by_cell
        is_one_row = (rules_every_row or is_header) and not _has_several_rows(lines)
        rows += [whole] if is_one_row else _unwrapped(lines, is_by_cell)
    texts = [[running_text(rows_of(cell)) for cell in row] for row in rows]
    return SourceTable(texts, header_rows=_header_rows(rows, is_ruled=len(bands) > 1))


def _pieces(line: Cells) -> list[Fragment]:
    return [fragment for cell in line for fragment in cell]


def _has_several_rows(lines: list[Cells]) -> bool:
    """Figures do not wrap, so two of them in one column are two rows, if each has a neighbour."""
    full = [line for line in lines if sum(map(bool, line)) >= 2]
    return any(sum(map(is_numeric, column)) >= 2 for column in zip(*full, strict=True))


def _unwrapped(lines: list[Cells], is_by_cell: bool) -> list[Cells]:
    rows = [[list(cell) for cell in lines[0]]]
    for above, line in pairwise(lines):
        step = step_between(_pieces(above), _pieces(line))
        are_two = is_by_cell and all(len({x[0] for x in row if x}) > 1 for row in (rows[-1], line))
        if not are_two and _wraps(rows[-1], line, step, in_first_row=len(rows) == 1):
            for cell, more in zip(rows[-1], line, strict=True):
                cell += more
        else:
            rows.append([list(cell) for cell in line])
    return rows


def _wraps(row: Cells, line: Cells, step: float, in_first_row: bool) -> bool:
    """Whether the line goes on with the row above it."""
    shared = [(old, new) for old, new in zip(row, line, strict=True) if old and new]
    if step > _LEADING or any(is_numeric(old) and is_numeric(new) for old, new in shared):
        return False
    if step < _HALF_LINE:
        return True
    if not line[0]:
        return not any(is_numeric(old) for old, _ in shared)
    if not any(row[1:]):  # the first cell's first line, where the others are set lower
        return line[0][0].text.lstrip("(")[:1].islower() and not row[0][-1].text.endswith(":")
    if not row[0]:  # a heading of two lines, beside one of one
        return in_first_row and not any(map(is_numeric, line))
    return (
        line[0][0].text[:1].islower()
        and not row[0][0].text[:1].islower()
        and (len(shared) == 1 or not any(is_numeric(new) for _, new in shared))
    )


def _header_rows(rows: list[Cells], is_ruled: bool) -> int:
    def is_emphasised(row: Cells) -> bool:
        words = [word for cell in row for fragment in cell for word in fragment.words]
        return all(word.style & (Style.BOLD | Style.ITALIC) for word in words)

    first, *rest = rows
    if not rest or sum(map(bool, first[1:])) == 0:
        return 0
    if is_emphasised(first):
        if all(map(is_emphasised, rest)):
            return 0
        # A heading over several columns leaves cells empty, and theirs are in the next row.
        return 2 if not all(first) and all(rest[0][1:]) and is_emphasised(rest[0]) else 1
    if any(map(is_numeric, first)):
        return int(not first[0])
    return int(is_ruled or any(map(is_numeric, rest[0])))
