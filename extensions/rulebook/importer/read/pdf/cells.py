"""Gather the printed lines of a table into its rows, once its columns are known."""

import re
from itertools import pairwise

from rulebook.importer.read.fragments import Fragment, rows_of, running_text
from rulebook.importer.read.source import Table
from rulebook.importer.read.text import Style

Cell = list[Fragment]
Cells = list[Cell]  # one for each column

_FIGURE = re.compile(r"[^a-zA-Z]*(?:\d|^[-–—])[^a-zA-Z]*(?:[a-zA-Z]{1,2}[^a-zA-Z]*)?")
# Steps from one baseline to the next, in ems.
_HALF_LINE = 0.85  # cells that are centred in their row are offset by half a line
_LEADING = 1.45  # a longer step starts a row


def is_figure(cell: Cell) -> bool:
    """Whether the cell holds a number, such as "+2", "1–3" or "5 VP", and little else."""
    text = " ".join(fragment.text for fragment in cell)
    return 0 < len(text) <= 12 and bool(_FIGURE.fullmatch(text))


def table_of(bands: list[list[Cells]]) -> Table:
    """A band is the printed lines between two ruled lines: a row, or a group of rows."""
    rules_every_row = len(bands) > 3 or (len(bands) > 1 and max(map(len, bands)) <= 2)
    rows: list[Cells] = []
    for index, lines in enumerate(bands):
        is_header = index == 0 and len(bands) > 1 and len(lines) <= 3
        if (rules_every_row or is_header) and not _has_several_rows(lines):
            rows.append(
                [[f for cell in column for f in cell] for column in zip(*lines, strict=True)]
            )
        else:
            rows += _unwrapped(lines)
    texts = [[running_text(rows_of(cell)) for cell in row] for row in rows]
    return Table(texts, header_rows=int(_has_header(rows, is_ruled=len(bands) > 1)))


def _has_several_rows(lines: list[Cells]) -> bool:
    """Figures do not wrap, so two of them in one column are two rows, if each has a neighbour."""
    full = [line for line in lines if sum(map(bool, line)) >= 2]
    return any(sum(map(is_figure, column)) >= 2 for column in zip(*full, strict=True))


def _unwrapped(lines: list[Cells]) -> list[Cells]:
    rows = [[list(cell) for cell in lines[0]]]
    for above, line in pairwise(lines):
        if _wraps(rows[-1], above, line, in_first_row=len(rows) == 1):
            for cell, more in zip(rows[-1], line, strict=True):
                cell += more
        else:
            rows.append([list(cell) for cell in line])
    return rows


def _wraps(row: Cells, above: Cells, line: Cells, in_first_row: bool) -> bool:
    """Whether the line goes on with the row above it."""
    first, last = (next(cell[0] for cell in cells if cell) for cells in (line, above))
    step = (first.y - last.y) / first.size
    shared = [(old, new) for old, new in zip(row, line, strict=True) if old and new]
    if step > _LEADING or any(is_figure(old) and is_figure(new) for old, new in shared):
        return False
    if step < _HALF_LINE:
        return True
    if not line[0]:
        return not any(is_figure(old) for old, _ in shared)
    if not row[0]:  # a heading of two lines, beside one of one
        return in_first_row and not any(map(is_figure, line))
    return (
        line[0][0].text[:1].islower()
        and not row[0][0].text[:1].islower()
        and (len(shared) == 1 or not any(is_figure(new) for _, new in shared))
    )


def _has_header(rows: list[Cells], is_ruled: bool) -> bool:
    def is_emphasised(row: Cells) -> bool:
        words = [word for cell in row for fragment in cell for word in fragment.words]
        return all(word.style & (Style.BOLD | Style.ITALIC) for word in words)

    first, *rest = rows
    if not rest or sum(map(bool, first[1:])) == 0:
        return False
    if is_emphasised(first):
        return not all(map(is_emphasised, rest))
    if any(map(is_figure, first)):
        return not first[0]
    return is_ruled or any(map(is_figure, rest[0]))
