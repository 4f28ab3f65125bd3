"""Work out the columns of a table from the way its cells line up."""

import re
from bisect import bisect
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from rulebook.importer.layout.cells import Cells, table_of
from rulebook.importer.layout.fragments import MARKER, Column, Fragment, Rect, Row, Word
from rulebook.importer.layout.page import Region
from rulebook.importer.layout.stored import WrappedCell

Span = tuple[float, float]  # the left and right edges of a column

_ALIGNED = 0.35  # ems by which the edges or centres of a column's cells may differ
_TAB = 0.4  # ems; a space between words is narrower
_COUNT = re.compile(r"\d{1,3}[x×]? ")
_MOST_SPANNING = 0.15  # the share of rows that may have a cell across two columns


def aligned_table(rows: Column, separators: list[float], em: float) -> Region | None:
    """The rows as a table; as a picture if cells stray across columns; None if they are text.

    `separators` are the heights of any lines that are ruled between the rows.
    """
    parted = [row for row in rows if len(row) > 1]
    counts = Counter(map(len, parted))
    usual = max(counts, key=lambda count: (counts[count], count), default=0)
    is_wrapped = any(isinstance(cell, WrappedCell) for row in parted for cell in row)
    is_headed = parted and all(cell.is_bold for cell in parted[0])
    has_evidence = usual > 2 or separators or is_wrapped or is_headed
    if len(parted) < (2 if has_evidence else 3):
        return None
    columns = _columns(sorted(parted, key=lambda row: (len(row) != usual, -len(row))))
    placed = [_placed(row, columns) for row in rows]
    lines = [cells for cells, _ in placed]
    # The words of justified prose may stand as far apart as cells, but they do not line up.
    others = [list(column) for column in zip(*lines, strict=True)][1:]
    if sum(_is_aligned(column, em) for column in others) <= len(others) / 2:
        return None
    box = Rect.around(fragment.box for row in rows for fragment in row).grown(em / 3)
    # A heading may stand over several columns.
    spanning = sum(placed[index][1] for index in range(1, len(rows)) if len(rows[index]) > 1)
    if spanning > _MOST_SPANNING * len(parted):
        return Region(box, labels=[f.text for row in rows for f in row], is_unread_table=True)
    bands = groupby(range(len(rows)), key=lambda index: bisect(separators, rows[index][0].y - 2))
    for index, row in enumerate(rows[:2]):
        if len(row) < len(columns) and not any(len(above) >= usual for above in rows[:index]):
            lines[index] = _as_headings(row, columns, em) or lines[index]
            placed[index] = lines[index], placed[index][1] and lines[index] is placed[index][0]
    table = table_of([[lines[index] for index in band] for _, band in bands])
    unsure = next((row for row, (_, spans) in zip(rows, placed, strict=True) if spans), None)
    if unsure and len(unsure) > 1:
        words = " ".join(cell.text for cell in unsure)[:40]
        table = replace(table, doubt=f"the cells of “{words}” do not keep to the table's columns")
    return Region(box, table)


def _as_headings(row: Row, columns: list[Span], em: float) -> Cells | None:
    """The row with each heading over several columns in all of them, if it has such a heading."""
    cells: Cells = [[] for _ in columns]
    for cell in row:
        after = bisect(columns, (cell.left,))
        under = _overlapped(columns, cell) or [after - 1, after]  # or it is over a gutter
        off_centre = abs(columns[1][0] + columns[-1][1] - cell.left - cell.right) / 2
        if len(row) == 1 and len(under) > 1 and off_centre < em:
            under = [*range(1, len(columns))]
        if under[0] < (len(row) == 1) or under[-1] == len(columns):
            return None  # over the first column too, a lone heading is the table's title
        for at in under:
            cells[at].append(cell)
    return cells if sum(map(len, cells)) > len(row) else None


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
        for part in _parted(cell, columns) if len(row) > 1 else [cell]:
            touched = _overlapped(columns, part)
            nearest = min(range(len(columns)), key=lambda i: abs(columns[i][0] - part.left))
            cells[touched[0] if touched else nearest].append(part)
            spans = spans or len(touched) > 1
    return cells, spans


def _parted(cell: Fragment, columns: list[Span]) -> list[Fragment]:
    """Cells that nearly touch part at the widest space, if the rest then keeps to its column."""
    touched = _overlapped(columns, cell)
    gaps = sorted((b.left - a.right, b.left) for a, b in pairwise(cell.words) if b.space)
    if len(touched) == 2 and gaps:
        (widest, start), (left, right) = gaps.pop(), columns[touched[1]]
        off = min(abs(cell.right - right), abs(start + cell.right - left - right) / 2)
        if widest > 1.2 * max(gaps, default=(0.25 * cell.size,))[0] and off < 0.2 * cell.size:
            return parted_at(cell, [start])
    return parted_at(cell, [left for left, _ in columns])


def parted_at(cell: Fragment, edges: list[float]) -> list[Fragment]:
    """Cut it where a word starts on an edge: a full cell leaves only a space before the next."""
    if isinstance(cell, WrappedCell):
        return [cell]
    starts = [
        index
        for index, word in enumerate(cell.words)
        if index and any(abs(word.left - edge) < 0.1 * cell.size for edge in edges)
    ]
    bounds = pairwise([0, *starts, len(cell.words)])
    return [Fragment(cell.words[start:end], cell.order) for start, end in bounds]


def at_tab_stops(rows: Column) -> Column:
    """Cut cells at a gap too narrow to part them alone, if the rows around have it too."""
    # A line by itself is evidence only if it begins with a count, as "2 Dice" does.
    stops = [_tab_stops(r) if len(r) > 1 or _COUNT.match(r[0].text) else [] for r in rows]
    cut = []
    for index, row in enumerate(rows):
        around = [x for others in stops[max(index - 3, 0) : index + 4] for x in others]
        shared = [stop for stop in _tab_stops(row) if sum(abs(x - stop) < 0.5 for x in around) > 2]
        cut.append([part for cell in row for part in parted_at(cell, shared)] if shared else row)
    return cut


def _tab_stops(row: Row) -> list[float]:
    """Where a word follows a wide space."""
    stops = [cell.left for cell in row[1:]]
    for cell in row:
        pairs = list(pairwise(cell.words))
        if len(row) == 1 or cell.is_prose:
            pairs = pairs[:1]  # its other spaces may be stretched
        for before, word in pairs:
            is_wide = word.left - before.right > _TAB * cell.size
            if is_wide and (not MARKER.fullmatch(before.text) or word.text.isdigit()):
                stops.append(word.left)
    return stops


def _is_aligned(column: list[list[Fragment]], em: float) -> bool:
    """Whether most of its cells keep to one left edge, right edge or centre."""
    spans = [(cell[0].left, cell[-1].right) for cell in column if cell]
    most = 0
    for share in (0, 0.5, 1):
        edges = sorted(left + share * (right - left) for left, right in spans)
        most = max([most, *(bisect(edges, x + _ALIGNED * em) - i for i, x in enumerate(edges))])
    return most >= max(2, 0.6 * len(spans))
