"""Turn positioned text into lines, with the page furniture set apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from rulebook.importer.layout.fragments import (
    CLOSING_NUMBER,
    MARKER,
    Column,
    Fragment,
    Row,
    rows_of,
)
from rulebook.importer.layout.furniture import pattern, recurring
from rulebook.importer.read.source import Line

_LABEL = re.compile(r"\W{0,2}[\w.]{0,12}[\d.)\]]|\W|\w")  # a hanging number, letter or bullet
_NUMBER = re.compile(r"\W?\w+(?:\.\d+)+\W?")
_MARK = re.compile(r"\W?(?:\w|\d\d|[IVX]{2,4}(?<!XX))?\W?")  # of an item, or a note
_DEEPEST_INDENT = 8  # ems; a left edge that is further away is another column's


def furniture_rows(pages: list[list[Fragment]], em: float) -> list[Column]:
    """Each page's outermost rows that stand at a height where text recurs from page to page."""
    edges = [_edge_rows(rows_of(fragments), em) for fragments in pages]
    repeated = recurring([[f.text for row in rows for f in row] for rows in edges])
    # A head that names its chapter recurs on a few pages, at a height that is its own on many.
    places = Counter((pattern(row[0].text), round(row[0].y)) for rows in edges for row in rows)
    used: Counter[int] = Counter()
    recurs: Counter[int] = Counter()
    in_runs: Counter[int] = Counter()
    for row in (row for rows in edges for row in rows):
        y = round(row[0].y)
        for height in range(y - 2, y + 3):
            used[height] += 1
            recurs[height] += any(pattern(fragment.text) in repeated for fragment in row)
            in_runs[height] += places[pattern(row[0].text), y] > 1
    heights = {y for y in used if recurs[y] >= max(2, 0.6 * used[y])}
    heights |= {y for y in used if in_runs[y] >= max(4, 0.6 * len(pages))}
    texts = Counter(pattern(f.text) for rows in edges for row in rows for f in row)

    def furniture(row: Row) -> Row:
        """A sentence of the rules may stand level with a tab in the margin."""
        return [f for f in row if texts[pattern(f.text)] > 1 or not _reads_as_sentence(f.text)]

    at_height = ([row for row in rows if round(row[0].y) in heights] for rows in edges)
    return [list(filter(None, map(furniture, rows))) for rows in at_height]


def _reads_as_sentence(text: str) -> bool:
    words = text.split()
    return sum(word[0].islower() for word in words) > max(5, 0.6 * len(words))


def _edge_rows(rows: Column, em: float) -> Column:
    """Up to three rows at the top and at the bottom, if space parts them from the rest."""
    edges: Column = []
    for inward in (rows[:4], rows[:-5:-1]):
        for count, (row, inner) in enumerate(pairwise(inward), 1):
            if abs(inner[0].y - row[0].y) > 1.5 * em:
                edges += [row for row in inward[:count] if not any(row is e for e in edges)]
    return edges


def spaced_rows(column: Column, em: float) -> Iterator[tuple[Row, bool]]:
    """Each row, with whether space is above it. A figure's labels wait for the paragraph's end."""
    prose = [f for row in column for f in row if f.is_prose]
    size = median(f.size for f in prose) if prose else em
    rows: list[tuple[Row, Row]] = []
    for row in column:
        labels = [f for f in row if _is_figure_label(f, row, size, prose)]
        rows.append(([f for f in row if not any(f is label for label in labels)], labels))
    steps = [b[0].y - a[0].y for a, b in pairwise(text for text, _ in rows if text)]
    leading = min(sorted(steps)[len(steps) // 3], 1.7 * size) if steps else 0
    waiting: Column = []
    above: Fragment | None = None
    for text, labels in rows:
        if text:
            usual = max(leading, 1.1 * size) * max(1, text[0].size / size)
            gap = above is not None and text[0].y - above.y > 1.15 * usual
            if gap or text[0].is_numbered:
                yield from ((row, True) for row in waiting)
                waiting = []
            yield text, gap
            above = text[0]
        if labels:
            waiting.append(labels)
    yield from ((row, True) for row in waiting)


def _is_figure_label(fragment: Fragment, row: Row, size: float, prose: list[Fragment]) -> bool:
    """Whether this is a scrap beside the running text, and no part of it."""
    if fragment.is_prose:
        return False
    beside = [f for f in row if f.is_prose]
    if not beside:
        return any(abs(f.y - fragment.y) < 0.8 * min(size, f.size) for f in prose)
    resized = abs(fragment.size - beside[0].size) / size
    if resized > 0.03 and abs(fragment.y - beside[0].y) > 0.03 * size:
        at_edge = fragment is row[0] or fragment is row[-1]
        is_number = _NUMBER.fullmatch(fragment.text) and fragment.size > 0.95 * size
        if at_edge and not (is_number or _MARK.fullmatch(fragment.text)):
            return True
    stored_with = any(abs(f.order - fragment.order) == 1 for f in row)
    return not stored_with and resized > 0.15


class Margins:
    """The left edges of a book's columns. A column may hold nothing but indented text."""

    def __init__(self, pages: list[list[Column]], em: float) -> None:
        self._em = em
        self._edges: dict[int, Counter[int]] = defaultdict(Counter)  # for odd and even pages
        for number, columns in enumerate(pages, 1):
            self._edges[number % 2].update({round(_left_edge(column)) for column in columns})

    def left_of(self, column: Column, page: int) -> float:
        """The edge from which the column's lines are indented."""
        own, edges = _left_edge(column), self._edges[page % 2]
        near = [edge for edge in edges if 0 <= round(own) - edge <= _DEEPEST_INDENT * self._em]
        most = max((edges[edge] for edge in near), default=0)
        return min([own, *(edge for edge in near if edges[edge] >= max(2, most / 2))])


def _left_edge(column: Column) -> float:
    starts = [row[0].left for row in column if any(f.is_prose for f in row)]
    return min(starts or [row[0].left for row in column])


def line_of(
    row: Row, file: str, page: int, em: float, gap: bool = False, margin: float | None = None
) -> Line:
    """The row as one line. `em` is the size of the book's body type."""
    content = row[0].content
    for before, fragment in pairwise(row):
        text = content.plain
        is_marker = _LABEL.fullmatch(text) or MARKER.fullmatch(text)
        is_marker = is_marker or CLOSING_NUMBER.match(fragment.text)
        is_cell = fragment.left - before.right > 1.5 * em and not is_marker
        # Cells keep their places, so that what was not read as a table stays legible.
        place = min(round((fragment.left - row[0].left) / (0.45 * em)), 200)
        content = content + " " * (max(3, place - len(text)) if is_cell else 1) + fragment.content
    size = max(row, key=lambda fragment: len(fragment.text)).size / em
    indent = 0.0 if margin is None else max(row[0].left - margin, 0) / em
    doubt = next((word.doubt for fragment in row for word in fragment.words if word.doubt), "")
    size, indent = round(size, 2), round(indent, 1)
    return Line(content.strip(), file, page, page, gap, size, indent, doubt=doubt)
