"""Turn a PDF's positioned text into lines, with the page furniture set apart."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from rulebook.importer.read.columns import Column, Fragment, Row, reading_order, rows_of
from rulebook.importer.read.furniture import pattern, recurring
from rulebook.importer.read.lines import Line, clean

_LABEL = re.compile(r"\W{0,2}[\w.]{0,12}[\d.)\]]|\W|\w")  # a hanging number, letter or bullet
_NUMBER = re.compile(r"\W?\w+(?:\.\d+)+\W?")
_MARK = re.compile(r"\W?(?:\w|\d\d|[IVX]{2,4}(?<!XX))?\W?")  # of an item, or a note


@dataclass
class Page:
    fragments: list[Fragment]
    sideways: list[str]


def lay_out(pages: list[Page], file: str) -> tuple[list[Line], list[Line]]:
    sizes: Counter[float] = Counter()
    for page in pages:
        for fragment in page.fragments:
            sizes[round(fragment.size, 1)] += len(fragment.text)
    em = max(sizes, key=sizes.__getitem__, default=10.0)
    margins = _furniture_rows([rows_of(page.fragments) for page in pages], em)
    side_tabs = recurring([page.sideways for page in pages])
    body: list[Line] = []
    furniture: list[Line] = []
    for number, (page, rows) in enumerate(zip(pages, margins, strict=True), 1):
        furniture += [_line(row, file, number, em) for row in rows]
        taken = {fragment.order for row in rows for fragment in row}
        for column in reading_order([f for f in page.fragments if f.order not in taken], em):
            body += [_line(row, file, number, em, gap) for row, gap in _spaced(column, em)]
        for text in page.sideways:
            line = Line(clean(text), file, number, gap=True)
            (furniture if pattern(text) in side_tabs else body).append(line)
    return [line for line in body if line.text], [line for line in furniture if line.text]


def _furniture_rows(pages: list[Column], em: float) -> list[Column]:
    """Each page's outermost rows that stand at a height where text recurs from page to page."""
    edges = [_edge_rows(rows, em) for rows in pages]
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
    return [[row for row in rows if round(row[0].y) in heights] for rows in edges]


def _edge_rows(rows: Column, em: float) -> Column:
    """Up to three rows at the top and at the bottom, if space parts them from the rest."""
    edges: Column = []
    for inward in (rows[:4], rows[:-5:-1]):
        for count, (row, inner) in enumerate(pairwise(inward), 1):
            if abs(inner[0].y - row[0].y) > 1.5 * em:
                edges += [row for row in inward[:count] if not any(row is e for e in edges)]
    return edges


def _spaced(column: Column, em: float) -> Iterator[tuple[Row, bool]]:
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


def _line(row: Row, file: str, page: int, em: float, gap: bool = False) -> Line:
    text, bold = clean(row[0].text), row[0].bold
    for before, fragment in pairwise(row):
        all_bold = bold >= len(text)
        is_cell = fragment.left - before.right > 1.5 * em and not _LABEL.fullmatch(text)
        # Cells keep their places, so that a table stays legible as preformatted text.
        place = min(round((fragment.left - row[0].left) / (0.45 * em)), 200)
        text = (text + "   ").ljust(place) if is_cell else text + " "
        if all_bold and fragment.bold:
            bold = len(text) + fragment.bold
        text += clean(fragment.text)
    size = max(row, key=lambda fragment: len(fragment.text)).size / em
    return Line(text.strip(), file, page, gap, min(bold, len(text)), round(size, 2))
