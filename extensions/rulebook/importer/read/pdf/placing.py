"""Put a page's tables and pictures at their places among its lines."""

from dataclasses import dataclass

from rulebook.importer.read.fragments import Box
from rulebook.importer.read.pdf.page import Region
from rulebook.importer.read.source import Line


@dataclass(slots=True)
class Placed:
    item: Line | Region
    box: Box
    column: Box


def place(region: Region, flow: list[Placed], em: float) -> None:
    """Insert it after the line that wraps round it, or else between those above and below it."""
    box = region.box
    # A picture belongs to the column that it is in, though it may overhang the next.
    overlaps = [box.within(placed.column).width for placed in flow]
    near = [
        index
        for index, placed in enumerate(flow)
        if overlaps[index] > min(box.width, placed.column.width) / 3
    ]
    beside = [
        index
        for index in near or range(len(flow))
        if box.top < flow[index].box.bottom - em / 2 < box.bottom
        and isinstance(flow[index].item, Line)
    ]
    above = [index for index in near if flow[index].box.top < box.top]
    below = [index for index in near if flow[index].box.top >= box.top]
    if beside:
        # The line that is level with its top may be the last of the rule before.
        position = min(beside, key=lambda i: abs(flow[i].box.top - box.top - em)) + 1
    elif not above:
        position = min(below) if below else _by_column(box, flow)
    else:
        last = max(above, key=lambda index: flow[index].box.bottom)
        following = min(below, key=lambda index: flow[index].box.top, default=None)
        is_under_several = (
            len(
                {
                    flow[i].column
                    for i in above
                    if flow[i].column.bottom > flow[last].box.top - 6 * em
                }
            )
            > 1
        )
        if (
            following is not None
            and flow[last].column.width > 1.5 * flow[following].column.width > 1.2 * box.width
        ):
            position = following  # it heads a column, below something that spans several
        else:
            position = (max(above) if is_under_several else last) + 1
    flow.insert(position, Placed(region, box, box))


def _by_column(box: Box, flow: list[Placed]) -> int:
    """It is alone in its column, so it follows whatever is to its left."""
    return max((i + 1 for i, placed in enumerate(flow) if placed.column.left < box.left), default=0)
