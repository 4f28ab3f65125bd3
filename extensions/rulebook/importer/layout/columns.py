"""Put a page's text in reading order by where it stands, whatever order it is stored in."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from rulebook.importer.layout.fragments import NUMBERED, Column, Fragment, Rect, Row, rows_of
from rulebook.importer.numbering.numbers import comes_next

_NARROWEST_COLUMN = 9  # ems, from its left edge to the next column's
_WIDEST_HANG = 7  # ems, from a number to its text
_LOOK_BACK = 12  # numbers
_DEEPEST = 8  # columns within columns


def reading_order(
    fragments: list[Fragment], em: float, figures: Sequence[Rect] = ()
) -> list[Column]:
    """The page as columns, in order, by XY-cut.

    Where the layout allows several orders, the numbering decides.
    """
    fragments = _with_hanging_numbers(fragments, em)
    orders = [_cut(fragments, em, in_bands=True), _cut(fragments, em, in_bands=False)]
    width = Rect.around(f.box for f in fragments).width if fragments else 0
    if heights := sorted(box.top for box in figures if box.width > 0.6 * width):
        bands: list[list[Fragment]] = [[] for _ in range(len(heights) + 1)]
        for fragment in fragments:
            bands[bisect(heights, fragment.y)].append(fragment)
        orders.append([column for band in bands for column in _cut(band, em, in_bands=True)])
    return max(orders, key=_numbers_in_order)


def _with_hanging_numbers(fragments: list[Fragment], em: float) -> list[Fragment]:
    """Join each number to the text beside it, or the space between would pass for a gutter."""
    joined: list[Fragment] = []
    for row in rows_of(fragments):
        joined.append(row[0])
        for number, words in pairwise(row):
            text = f"{number.text} {words.text}"
            is_first = number is row[0]
            reach = (_WIDEST_HANG if is_first else 4) * em
            hangs = " " not in number.text and words.left - number.right < reach
            # Further along a row, a number may be the last word of another column's line.
            opens = NUMBERED.match(text) or (is_first and NUMBERED.match(f"{number.text} A"))
            if hangs and joined[-1] is number and opens and words.text[0] not in "0123456789+-":
                joined[-1] = number.joined(words)
            else:
                joined.append(words)
    return joined


def _numbers_in_order(columns: list[Column]) -> tuple[int, int]:
    """How many follow from one of the last few, and how many from the very last."""
    starts = (next((f.text for f in row if f.is_prose), "") for rows in columns for row in rows)
    numbers = [match[1] for text in starts if (match := NUMBERED.match(text))]
    numbers = [re.sub(r"^([A-Z])(?=\d)", r"\1.", number) for number in numbers]  # A4.2 as A.4.2
    # Figures or wrapped citations between two rules must not count against an order.
    loosely = sum(
        any(comes_next(earlier, number) for earlier in numbers[:place][:-_LOOK_BACK:-1])
        for place, number in enumerate(numbers)
    )
    return loosely, sum(comes_next(earlier, number) for earlier, number in pairwise(numbers))


def _cut(fragments: list[Fragment], em: float, in_bands: bool, depth: int = 0) -> list[Column]:
    """Split at the best gutter, and again within each part.

    With `in_bands`, text that spans the gutter ends the columns above it, as a heading does.
    Without, the columns run on past it, as they do past a figure.
    """
    rows = rows_of(fragments)
    gutter = _best_gutter(rows, em) if depth < _DEEPEST else None
    if gutter is None:
        return [rows] if rows else []
    parts: list[list[Fragment]] = []
    bands = _bands(rows, gutter, em)
    if in_bands:
        for is_split, group in groupby(bands, key=lambda band: band[0]):
            members = [fragment for _, band in group for fragment in band]
            parts += _sides(members, gutter) if is_split else [members]
    else:
        split = [index for index, (is_split, _) in enumerate(bands) if is_split]
        above, below = bands[: split[0]], bands[split[-1] + 1 :]
        middle = bands[split[0] : split[-1] + 1]
        parts = [
            [fragment for _, band in above for fragment in band],
            *_sides(
                [fragment for is_split, band in middle if is_split for fragment in band], gutter
            ),
            [fragment for is_split, band in middle if not is_split for fragment in band],
            [fragment for _, band in below for fragment in band],
        ]
    return [column for part in parts for column in _cut(part, em, in_bands, depth + 1)]


def _best_gutter(rows: Column, em: float) -> float | None:
    """A gutter lies just left of where many fragments start."""
    starts = Counter(round(f.left / 2) * 2 for row in rows for f in row)
    # One rule's number may hang further left than all the rest of its column.
    starts.update({round(f.left / 2) * 2: len(rows) for row in rows for f in row if f.is_numbered})
    leftmost = min(starts, default=0)
    edges = [edge for edge, _ in starts.most_common() if edge - leftmost >= _NARROWEST_COLUMN * em]
    best, best_score = None, 0.0
    for gutter in (edge - shift * em for edge in edges[:8] for shift in (0.4, 1.2, 3)):
        score = sum(
            _column_score(band, gutter, em) for split, band in _bands(rows, gutter, em) if split
        )
        if score > best_score:
            best, best_score = gutter, score
    return best


def _bands(rows: Column, gutter: float, em: float) -> list[tuple[bool, list[Fragment]]]:
    """Stretches of the page from top to bottom, each with whether the gutter divides it."""

    def crossed(row: Row) -> bool:
        # A figure's label astride the gutter divides nothing.
        return any(f.left < gutter < f.right and (f.is_prose or f.size > 0.95 * em) for f in row)

    bands = []
    for is_crossed, group in groupby(rows, key=crossed):
        band = [fragment for row in group for fragment in row]
        bands.append((not is_crossed and _column_score(band, gutter, em) > 0, band))
    return bands


def _sides(fragments: list[Fragment], gutter: float) -> list[list[Fragment]]:
    return [
        [f for f in fragments if f.left + f.right < 2 * gutter],
        [f for f in fragments if f.left + f.right >= 2 * gutter],
    ]


def _column_score(band: list[Fragment], gutter: float, em: float) -> float:
    """How much the two sides look like columns of prose; 0 for a table or hanging numbers."""
    left, right = _sides(band, gutter)
    if not left or not right:
        return 0
    if min(f.y for f in left) > max(f.y for f in right) + em:
        return 0  # a heading that stands out to the left, below deeply indented text
    if min(f.left for f in right) - min(f.left for f in left) < _NARROWEST_COLUMN * em:
        return 0
    fewer, more = sorted(sum(f.is_prose for f in side) for side in (left, right))
    if fewer >= 2 or (fewer and more >= 3):
        return 2 * fewer + more
    baselines = {round(f.y) for f in left}
    level = sum(round(f.y) in baselines for f in right)
    in_rows = level >= 0.8 * min(len(left), len(right))
    cells = sum(not re.search(r"[^\W\d]{3}", f.text) for f in right) >= len(right) / 2
    is_table = in_rows and (cells or more < 8 or len(right) < 2)
    # A centred heading stands between the lines, and a column beside them.
    is_beside = len(right) > 2 or any(abs(a.y - b.y) < 0.8 * em for a in left for b in right)
    return more / 2 if more >= 2 and is_beside and not is_table else 0
