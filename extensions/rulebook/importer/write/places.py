"""Say where on the pages of a PDF a rule is printed."""

from collections.abc import Iterable, Iterator

from rulebook.importer.read.source import Figure, Line, PageArea

_MOST_PAGES = 6  # of one rule; an appendix may run on for dozens
# As shares of the page.
_MARGIN = 0.005
_FURTHEST_STEP = 0.06  # from one line to the next that is outlined with it


def places_of(lines: Iterable[Line]) -> dict[tuple[str, int], list[PageArea]]:
    """For each file and page, a box round each stretch of a column that the lines fill."""
    places: dict[tuple[str, int], list[PageArea]] = {}
    for file, page, area in _areas(lines):
        boxes = places.setdefault((file, page), [])
        if boxes and _goes_on(boxes[-1], area):
            last = boxes.pop()
            area = PageArea(*map(min, last[:2], area[:2]), *map(max, last[2:], area[2:]))
        boxes.append(area)
    return dict(list(places.items())[:_MOST_PAGES])


def written(area: PageArea) -> str:
    """Its left, top, right and bottom in hundredths, with a margin."""
    edges = (*(edge - _MARGIN for edge in area[:2]), *(edge + _MARGIN for edge in area[2:]))
    return ",".join(f"{100 * min(max(edge, 0), 1):.1f}" for edge in edges)


def _areas(lines: Iterable[Line]) -> Iterator[tuple[str, int, PageArea]]:
    for line in lines:
        items: tuple[Line | Figure, ...] = (line, *line.figures)
        yield from ((line.file, item.page, item.area) for item in items if item.area)


def _goes_on(box: PageArea, area: PageArea) -> bool:
    is_below = box.top <= area.bottom and area.top < box.bottom + _FURTHEST_STEP
    return is_below and area.left < box.right + _FURTHEST_STEP / 4 and box.left < area.right
