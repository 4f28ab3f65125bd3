"""Use the order in which text is stored. Most programs store a table cell by cell, row by row."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from rulebook.importer.layout.fragments import Column, Fragment, Rect, Row, rows_of, running_text
from rulebook.importer.read.text import StyledText

_TALLEST_ROW = 20  # ems; text that starts so much higher up is the next column of the page


class WrappedCell(Fragment):
    """Several lines of one cell, which stand in a row as one piece of text."""

    def __init__(self, lines: list[Fragment]) -> None:
        super().__init__([word for line in lines for word in line.words], lines[0].order)
        self.lines = lines
        self.box = Rect.around(line.box for line in lines)
        self.left, self.right, self.y = self.box.left, self.box.right, lines[0].y

    @property
    def content(self) -> StyledText:
        return running_text(rows_of(self.lines))


def streams(fragments: list[Fragment]) -> Iterator[list[Fragment]]:
    """The stretches of stored text that run down the page."""
    stream: list[Fragment] = []
    for fragment in sorted(fragments, key=lambda f: f.order):
        if stream and _turns_back(stream[-1], fragment):
            yield stream
            stream = []
        stream.append(fragment)
    if stream:
        yield stream


def _turns_back(last: Fragment, fragment: Fragment) -> bool:
    rise = (last.y - fragment.y) / min(last.size, fragment.size)
    return rise > (_TALLEST_ROW if fragment.left > last.left else 1)


def interleaved(rows: Column) -> list[Column]:
    """The printed rows in groups, each of which is stored wholly before the next."""
    latest = accumulate((max(f.order for f in row) for row in rows), max)
    earliest = list(accumulate((min(f.order for f in row) for row in reversed(rows)), min))[::-1]
    ends = [n for n, last in enumerate(latest, 1) if n == len(rows) or last < earliest[n]]
    return [rows[start:end] for start, end in pairwise([0, *ends])]


def as_one_row(rows: Column) -> Row | None:
    """Interleaved lines as wrapped cells, if they are stored from the left cell to the right."""
    cells: list[list[Fragment]] = []
    for fragment in sorted((f for row in rows for f in row), key=lambda f: f.left):
        if cells and fragment.left < max(f.right for f in cells[-1]):
            cells[-1].append(fragment)
        else:
            cells.append([fragment])
    for cell in cells:
        cell.sort(key=lambda f: f.order)
    if len(cells) < 2 or any(a[-1].order > b[0].order for a, b in pairwise(cells)):
        return None
    return [WrappedCell(cell) if len(cell) > 1 else cell[0] for cell in cells]


def step_between(above: Row, below: Row) -> float:
    """From the last baseline of one row to the first of the next, in ems."""
    lines = [x for f in above for x in (f.lines if isinstance(f, WrappedCell) else [f])]
    return (min(f.y for f in below) - max(line.y for line in lines)) / below[0].size
