"""Put a page's tables and pictures at their places among its lines."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.importer.layout.fragments import Column, Fragment, Rect, Word
from rulebook.importer.layout.page import Region
from rulebook.importer.read.source import Line


@dataclass(slots=True)
class PositionedLine:
    item: Line | Region
    box: Rect
    column: Rect


def stand_ins(tables: list[Region], em: float) -> dict[Fragment, Region]:
    """Lines of text that fill each table's box, so that it is put in order with the columns."""
    lines = {}
    for table in tables:
        left, top, right, bottom = table.box
        for y in range(round(top + em), round(max(bottom, top + 2 * em)), round(2 * em + 1)):
            lines[Fragment([Word("… " * 12, left + em / 2, right - em / 2, y, em)])] = table
    return lines


def with_tables(columns: list[Column], tables: dict[Fragment, Region]) -> Iterator[Column | Region]:
    """The columns, with each table in the place of the first line that stood in for it."""
    placed: set[Region] = set()
    for column in columns:
        rows: Column = []
        for row in column:
            if text := [fragment for fragment in row if fragment not in tables]:
                rows.append(text)
            for table in (tables[f] for f in row if f in tables and tables[f] not in placed):
                if rows:
                    yield rows
                yield table
                placed.add(table)
                rows = []
        if rows:
            yield rows


def insert_regions(regions: list[Region], flow: list[PositionedLine], em: float) -> None:
    """Add the regions to the page's lines, which are in reading order."""
    for region in sorted(regions, key=lambda r: (round(r.box.top / (3 * em)), r.box.left)):
        box, index = region.box, _index_for(region.box, flow, em)
        while index < len(flow) and _is_earlier_region(flow[index], box):
            index += 1
        flow.insert(index, PositionedLine(region, box, box))


def _is_earlier_region(placed: PositionedLine, box: Rect) -> bool:
    return isinstance(placed.item, Region) and placed.box.top < box.bottom


def _is_left_of(column: Rect, box: Rect) -> bool:
    return column.right < box.left and column.within(box).height > 0


def _index_for(box: Rect, flow: list[PositionedLine], em: float) -> int:
    # A picture belongs to the column that it is in, though it may overhang the next.
    near = [
        index
        for index, placed in enumerate(flow)
        if box.within(placed.column).width > min(box.width, placed.column.width) / 3
    ]
    beside = [
        index
        for index in near or range(len(flow))
        if isinstance(flow[index].item, Line)
        and box.top < flow[index].box.bottom - em / 2 < box.bottom
        and (near or flow[index].column.distance(box) < 3 * em)
    ]
    if beside:
        # Text wraps round it. The line that is level with its top may end the rule before.
        return min(beside, key=lambda index: abs(flow[index].box.top - box.top - em)) + 1
    above = max((index for index in near if flow[index].box.top < box.top), default=None)
    below = min((index for index in near if flow[index].box.top >= box.top), default=None)
    if above is None:
        to_its_left = (i + 1 for i, placed in enumerate(flow) if placed.column.left < box.left)
        return max(to_its_left, default=0) if below is None else below
    if below is None:
        return max([above, *(i for i, x in enumerate(flow) if _is_left_of(x.column, box))]) + 1
    # At the foot of a column, what is below it may span the page and be read much later.
    widths = flow[above].column.width, box.width
    return above + 1 if flow[below].column.width > 1.5 * max(widths) else below
