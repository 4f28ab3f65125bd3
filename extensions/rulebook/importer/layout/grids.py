"""Read the tables whose cells are parted by ruled lines, both across and down."""

import math
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from rulebook.importer.layout.cells import Cells, table_of
from rulebook.importer.layout.fragments import MARKER, Fragment, Rect, Row, Word, rows_of
from rulebook.importer.layout.page import Graphic, PageContent, Region, clusters
from rulebook.importer.read.source import SourceTable

_TOUCHING = 2.5  # points between lines that are meant to meet
# Lengths are in ems.
_SMALLEST_CELL = 0.6  # lines that are closer are one double line
_SMALLEST_TABLE = 4  # a smaller grid is part of a symbol
_HEADING_REACH = 1.3  # from the grid to a heading outside it
_WIDEST_HEADING = 10  # of a row; wider text beside a grid is the next column's
_MOST_LINES = 15  # of prose in a cell; more, and the grid is the frame of the page's columns
_FEWEST_FILLED = 0.25  # of the cells; a grid that is emptier is a board or a form
_RULED = 0.6  # the share of a cell's side that a line must cover to close it


def take_grids(page: PageContent, em: float, before: list[float]) -> list[float]:
    """Make each grid a table, or a picture if its cells cannot be told apart or hold drawings.

    Returns the widths of the last table's columns. `before` are those from the page before.
    """
    last: list[float] = []
    lines = [line for graphic in page.graphics for line in _lines_of(graphic)]
    for box, members in clusters(lines, _TOUCHING):
        if box.width < _SMALLEST_TABLE * em or box.height < (1 if before else 2) * em:
            continue
        grid = _Grid(box, [member.box for member in members], em)
        if len(grid.xs) < 3:
            continue
        grid.take_in_headings(page.fragments, em)
        inside = [fragment for fragment in page.fragments if grid.box.holds(fragment.box)]
        widths = [right - left for left, right in pairwise(grid.xs)]
        # The rest of a table may be one row, with most of its cells empty.
        is_rest = len(widths) == len(before) and math.dist(widths, before) < _TOUCHING
        is_rest = is_rest and all(f.y > grid.box.top for f in page.fragments)
        if (len(grid.ys) < 3 and not is_rest) or not inside or grid.frames_prose(inside):
            continue
        table = grid.table(inside, is_rest)
        drawn = [g for g in page.graphics if g.kind in ("image", "shape") and grid.encloses(g.box)]
        turned = [text for text in page.turned if grid.box.holds(text.box)]
        filled = sum(bool(cell) for row in table.rows for cell in row) if table else 0
        fewest = 0 if is_rest else max(3, _FEWEST_FILLED * len(widths) * (len(grid.ys) - 1))
        if table and filled < fewest:
            continue  # what is drawn there will be kept as a diagram
        region, last = Region(grid.box.grown(1), table), widths
        if drawn or turned or not table:
            labels = [f.text for row in rows_of(inside) for f in row] + [t.text for t in turned]
            region = Region(region.box, labels=labels, is_unread_table=True)
        page.regions.append(region)
        page.remove(inside)
        page.turned = [text for text in page.turned if text not in turned]
        page.graphics = [g for g in page.graphics if not _lies_in(g.box, grid.box.grown(em / 2))]
    return last


def _lines_of(graphic: Graphic) -> Iterator[Graphic]:
    left, top, right, bottom = graphic.box
    if graphic.kind == "line":
        yield graphic
    elif graphic.kind == "frame":
        yield from (Graphic("line", Rect(left, y, right, y)) for y in (top, bottom))
        yield from (Graphic("line", Rect(x, top, x, bottom)) for x in (left, right))


def _lies_in(inner: Rect, outer: Rect) -> bool:
    return inner.within(outer) == inner


class _Grid:
    def __init__(self, box: Rect, lines: list[Rect], em: float) -> None:
        self.box, self._near = box, _SMALLEST_CELL * em
        across = [(x.top, x.left, x.right) for x in lines if x.width > max(x.height, self._near)]
        down = [(x.left, x.top, x.bottom) for x in lines if x.height > max(x.width, self._near)]
        self.xs, self._down = self._ruled(down, box.left, box.right)
        self.ys, self._across = self._ruled(across, box.top, box.bottom)

    def _ruled(
        self, lines: list[tuple[float, float, float]], low: float, high: float
    ) -> tuple[list[float], list[list[tuple[float, float]]]]:
        """The positions of the lines and outer edges, and at each the stretches that are ruled."""
        positions: list[float] = []
        stretches: list[list[tuple[float, float]]] = []
        for position, start, end in sorted([(low, 0, 0), *lines, (high, 0, 0)]):
            if not positions or position - positions[-1] > self._near:
                positions.append(position)
                stretches.append([])
            stretches[-1].append((start, end))
        return positions, stretches

    def take_in_headings(self, fragments: list[Fragment], em: float) -> None:
        """The headings of its columns and rows may stand just outside its lines."""
        left, top, right, bottom = self.box
        reach = _HEADING_REACH * em
        over = Rect(left, top - reach, right, top)
        heads = [f for f in fragments if over.distance(f.box) < 0 and f.y < top + 1]
        lowest = rows_of(heads)[-1] if heads else []
        columns = [{bisect(self.xs, f.left + 1), bisect(self.xs, f.right - 1)} for f in lowest]
        is_each_over_one = all(len(column) == 1 for column in columns)
        if is_each_over_one and len(set().union(*columns)) >= max(2, len(self.xs) - 2):
            top = min(f.box.top for f in lowest) - 1
            for stretches in self._down:
                stretches.append((top, self.box.top))
            self._across[0].append((left, right))
            self.ys, self._across = [top, *self.ys], [[], *self._across]
        beside = Rect(left - reach, self.box.top, left, bottom)
        stubs = [f for f in fragments if beside.distance(f.box) < 0 and f.right < left + 1]
        rows = {bisect(self.ys, f.y) for f in stubs}
        is_text = any(f.is_numbered or f.box.width > _WIDEST_HEADING * em for f in stubs)
        if not is_text and len(rows) >= max(2, 0.6 * (len(self.ys) - 1)):
            left = min(f.left for f in stubs) - 1
            for stretches in self._across:
                stretches.append((left, self.box.left))
            self._down[0].append((top, bottom))
            self.xs, self._down = [left, *self.xs], [[], *self._down]
        self.box = Rect(left, top, right, bottom)

    def encloses(self, box: Rect) -> bool:
        """Whether the box is within the grid, and is not its background or its rounded frame."""
        return self.box.holds(box) and box.width < 0.9 * self.box.width

    def frames_prose(self, inside: list[Fragment]) -> bool:
        """Whether the grid only lays out running text, or rules beside their numbers."""
        places = sorted(self._cell_at(f.left, f.y) for f in inside if f.is_prose)
        if any(len(list(group)) > _MOST_LINES for _, group in groupby(places)):
            return True
        starts = [row for row in rows_of(inside) if row[0].left < self.xs[1]]
        numbers = sum(map(_opens_rule, starts))
        return len(places) >= numbers >= max(2 if len(starts) > 1 else 1, len(starts) / 2)

    def table(self, inside: list[Fragment], keeps_empty: bool) -> SourceTable | None:
        """None if merged cells make a shape that is no rectangle."""
        owners = self._owners()
        if owners is None:
            return None
        width = len(self.xs) - 1
        held: dict[tuple[int, int], list[Fragment]] = {}
        for fragment in inside:

            def owner(word: Word, y: float = fragment.y) -> tuple[int, int]:
                return owners[self._cell_at((word.left + word.right) / 2, y)]

            for cell, words in groupby(fragment.words, key=owner):
                held.setdefault(cell, []).append(Fragment(list(words), fragment.order))
        bands = []
        for row in range(len(self.ys) - 1):
            cells = [
                held.get(owners[row, x], []) if owners[row, x][1] == x else [] for x in range(width)
            ]
            if any((row, x) in held for x in range(width)):
                bands.append(_printed_lines(cells))
        table = table_of(bands, is_grid=True)
        used = [x for x in range(width) if keeps_empty or any(row[x] for row in table.rows)]
        rows = [[row[x] for x in used] for row in table.rows]
        is_merged_down = any(row == 1 and top == 0 for (row, _), (top, _) in owners.items())
        header_rows = 2 if table.header_rows and is_merged_down else table.header_rows
        return replace(table, rows=rows, header_rows=min(header_rows, len(rows) - 1))

    def _cell_at(self, x: float, y: float) -> tuple[int, int]:
        row, column = (
            bisect(self.ys, y - 2, 1, len(self.ys) - 1),
            bisect(self.xs, x, 1, len(self.xs) - 1),
        )
        return row - 1, column - 1

    def _owners(self) -> dict[tuple[int, int], tuple[int, int]] | None:
        """For each cell, the top left cell of those with which it is merged."""
        owners: dict[tuple[int, int], tuple[int, int]] = {}
        for row, rise in enumerate(pairwise(self.ys)):
            for column, run in enumerate(pairwise(self.xs)):
                is_closed = _is_ruled(self._down[column], *rise)
                joined = {owners[row, column - 1]} if column and not is_closed else set()
                if row and not _is_ruled(self._across[row], *run):
                    joined.add(owners[row - 1, column])
                if len(joined) > 1:
                    return None
                owners[row, column] = joined.pop() if joined else (row, column)
        return owners


def _opens_rule(row: Row) -> bool:
    first = row[0]
    is_item = len(row) == 1 and first.is_prose and MARKER.fullmatch(first.words[0].text)
    return first.is_numbered or bool(
        is_item or ("." in first.text[:-1] and MARKER.fullmatch(first.text))
    )


def _is_ruled(stretches: list[tuple[float, float]], start: float, end: float) -> bool:
    covered = sum(max(min(end, high) - max(start, low), 0) for low, high in stretches)
    return covered > _RULED * (end - start)


def _printed_lines(cells: Cells) -> list[Cells]:
    rows = rows_of(fragment for cell in cells for fragment in cell)
    return [[[f for f in row if f in cell] for cell in cells] for row in rows]
