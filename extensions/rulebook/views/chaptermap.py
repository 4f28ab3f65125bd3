"""How the chapters cite each other, laid out as a list with arcs between its rows."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import sqrt

from rulebook.book.model import Entry, Model

CLOSEST = 3
WIDEST_STROKE = 6


@dataclass
class Arc:
    path: str  # in a box one unit wide, and one unit high for each row
    stroke: float


@dataclass
class Row:
    chapter: Entry
    arcs: list[Arc]
    closest: list[tuple[str, int]]  # chapter and citations, either way


def chapter_map(model: Model, between_pages: Counter[tuple[str, str]]) -> list[Row]:
    chapters = model.children(None)
    row_of = {chapter.page: row for row, chapter in enumerate(chapters)}
    ties: dict[int, Counter[int]] = defaultdict(Counter)
    for pages, count in between_pages.items():
        match [row_of.get(page) for page in pages]:
            case [int(one), int(other)]:
                ties[one][other] += count
                ties[other][one] += count
    most = max((count for counts in ties.values() for count in counts.values()), default=1)

    def arc(one: int, other: int, count: int) -> Arc:
        span = abs(one - other)
        reach = sqrt(span / len(chapters))
        path = f"M1 {min(one, other) + 0.5}a{reach:.3f} {span / 2} 0 0 0 0 {span}"
        return Arc(path, round(max(0.6, WIDEST_STROKE * count / most), 1))

    return [
        Row(
            chapter,
            [arc(row, other, count) for other, count in ties[row].items()],
            [(chapters[other].id, count) for other, count in ties[row].most_common(CLOSEST)],
        )
        for row, chapter in enumerate(chapters)
    ]
