"""Join a table that runs over a page, and the row in which it breaks."""

from dataclasses import replace

from rulebook.importer.layout.cells import is_figure
from rulebook.importer.read.source import Figure, Line, PageArea, SourceTable
from rulebook.importer.read.text import StyledText

Rows = list[list[StyledText]]
_INSET = 0.05  # of the page's width
_MAY_BREAK = "a row of its table may be broken over a page"


def add_page(body: list[Line | Figure], items: list[Line | Figure]) -> None:
    """Add the items of the next page."""
    before, after = (body[-1], items[0]) if body and items else (None, None)
    if isinstance(before, Figure) and isinstance(table := before.body, SourceTable):
        if isinstance(after, Figure) and (joined := _as_one_table(table, after)):
            body[-1], items = replace(before, body=joined), items[1:]
        elif after and _may_go_on(table, before.area, after):
            body[-1] = replace(before, body=replace(table, doubt=_MAY_BREAK))
    body += items


def _may_go_on(table: SourceTable, area: PageArea | None, after: Line | Figure) -> bool:
    """Whether it repeats the first heading, begins in mid-sentence, or is under a later column."""
    corner = table.rows[0][0].plain
    if isinstance(after, Figure):
        rows = after.body.rows if isinstance(after.body, SourceTable) else []
        return bool(corner and len(rows) == 1 and rows[0][0].plain.startswith(corner))
    own = after.area
    is_under = own and area and area.left + _INSET < own.left < own.right < area.right + _INSET
    is_cell = after.text[:1].islower() or (is_under and not (after.large or after.bold))
    return bool(is_cell or (corner and after.text.startswith(f"{corner}  ")))


def _as_one_table(first: SourceTable, after: Figure) -> SourceTable | None:
    if after.caption or not isinstance(second := after.body, SourceTable):
        return None
    heads = [[cell.plain for cell in table.rows[0]] for table in (first, second)]
    is_repeated = heads[0] == heads[1]
    has_own_head = second.header_rows and any(cell.styles for cell in second.rows[0])
    if len(heads[0]) != len(heads[1]) or (has_own_head and not is_repeated):
        return None
    above, doubt = first.rows, first.doubt or second.doubt
    below = second.rows[max(first.header_rows, 1) :] if is_repeated else second.rows
    goes_on = bool(below) and _goes_on(above[first.header_rows :] or above, below)
    if goes_on:
        whole = [(a + "\n" + b).strip() for a, b in zip(above[-1], below[0], strict=True)]
        above, below = [*above[:-1], whole], below[1:]
    return SourceTable(above + below, first.header_rows, _MAY_BREAK if goes_on is None else doubt)


def _goes_on(above: Rows, below: Rows) -> bool | None:
    """Whether the first row below is the rest of the last above, or None if it cannot be told."""
    lacking = []  # the columns in which it alone has no text
    is_mid_sentence = False
    for at, (last, rest) in enumerate(zip(above[-1], below[0], strict=True)):
        others = [row[at].plain for row in (*above, *below[1:])]
        if is_figure(last.plain) and is_figure(rest.plain):
            return False
        if all(others) and not rest:
            lacking.append(at)
        if last and rest.plain[:1].islower():
            is_mid_sentence |= not any(text[:1].islower() for text in others)
    # Where only the first cell is empty, it may be merged with the one above.
    if is_mid_sentence or (0 in lacking and (lacking[1:] or len(below[0]) == 2)):
        return True
    return None if lacking else False
