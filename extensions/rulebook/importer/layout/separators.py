"""The level lines and edges of shading that may part the rows of a table."""

from bisect import bisect
from itertools import groupby

from rulebook.importer.layout.fragments import Column, Rect, Row
from rulebook.importer.layout.page import Graphic

_TOUCHING = 3.0  # points between the lines of two cells, which make one line
_ACROSS = 0.8  # the share of a table's width that a separator covers


class Separators:
    def __init__(self, graphics: list[Graphic]) -> None:
        edges = [
            Rect(graphic.box.left, y, graphic.box.right, y)
            for graphic in graphics
            if graphic.kind in ("line", "panel") and graphic.box.width > _TOUCHING
            for y in {round(graphic.box.top), round(graphic.box.bottom)}
        ]
        self._lines: list[Rect] = []
        for _, level in groupby(sorted(edges, key=lambda box: (box.top, box.left)), _height):
            line, *others = level
            for other in others:
                if other.left - line.right < _TOUCHING:
                    line = Rect.around((line, other))
                else:
                    self._lines.append(line)
                    line = other
            self._lines.append(line)

    def within(self, rows: Column) -> list[float]:
        """The heights of those that cross the rows, from the top down."""
        box = Rect.around(cell.box for row in rows for cell in row)
        return self._crossing(box._replace(top=rows[0][0].y, bottom=rows[-1][0].y))

    def part(self, above: Row, below: Row, across: Row) -> bool:
        """Whether one that is as wide as the row `across` runs between the two rows."""
        return bool(self._crossing(Rect(across[0].left, above[0].y, across[-1].right, below[0].y)))

    def _crossing(self, box: Rect) -> list[float]:
        start, end = (bisect(self._lines, y, key=_height) for y in (box.top, box.bottom))
        lines = self._lines[start:end]
        return [line.top for line in lines if line.within(box).width > _ACROSS * box.width]


def _height(line: Rect) -> float:
    return line.top
