"""Tables in plain text: which lines are their rows, and where their cells part."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise

from rulebook.importer.numbering.contents_lists import LEADERS
from rulebook.importer.read.lines import ends_sentence, reads_as_figures
from rulebook.importer.read.source import Figure, Line, SourceTable
from rulebook.importer.read.text import StyledText
from rulebook.importer.structure.lists import BULLET, ITEM
from rulebook.importer.structure.tree import TextBlock

_WIDE_GAP = re.compile(r" {6}|\t")
_CELL_GAP = re.compile(r"\S(?: {3,}| *\t\s*)(?=\S)")
_CELL_EDGE = re.compile(r"\s*\|\s*| *\t\s*| {2,}")
_RULED = re.compile(r"[-=_+|: ]{5,}")


def row_finder(book: list[Line], width: int) -> Callable[[list[Line]], list[bool]]:
    """A function that says of each of some lines whether it is a row."""
    gapped = sum(bool(_CELL_GAP.search(line.text)) for line in book)
    gaps_mark_cells = gapped < 0.5 * max(len(book), 20)

    def find(lines: list[Line]) -> list[bool]:
        if len(lines) < 2:
            return [False] * len(lines)
        rows = [not line.whole and _is_row(line.text, gaps_mark_cells) for line in lines]
        for index in range(1, len(lines) - 1):  # a short line between two rows is a row
            text = lines[index].text
            if rows[index - 1] and rows[index + 1] and len(text) < 0.6 * width:
                rows[index] = rows[index] or not ends_sentence(text)
        marks: list[bool] = []
        for is_row, run in groupby(rows):
            length = len(list(run))
            marks += [is_row and length >= 2] * length
        return marks

    return find


def _is_row(text: str, gaps_mark_cells: bool) -> bool:
    if len(text) > 250 or BULLET.match(text):
        return False
    if LEADERS.search(text) or text.count("|") >= 2:
        return True
    if gaps_mark_cells and not ITEM.match(text):
        gaps = [gap for gap in _CELL_GAP.findall(text) if gap[0] not in ".:"]
        words = text.split()
        # Justified type, too, has wide spaces.
        is_prose = sum(word[0].islower() for word in words) >= len(words) / 2
        is_parted = len(gaps) >= 2 or (gaps and len(words) <= 7)
        if is_parted and (not is_prose or _WIDE_GAP.search(text)):
            return True
    return reads_as_figures(text)


def table_block(lines: list[Line]) -> TextBlock:
    """A real table if every row has the same number of cells. Otherwise the lines as they are."""
    rows = [_cells(line.content) for line in lines if not _RULED.fullmatch(line.text)]
    widths = {len(row) for row in rows}
    if len(rows) < 2 or len(widths) > 1 or widths == {1} or any(line.verbatim for line in lines):
        return preformatted(lines)
    has_figures = [any(cell.plain.lstrip("+-–")[:1].isdigit() for cell in row) for row in rows]
    return TextBlock(
        "figure", figure=Figure(SourceTable(rows, int(has_figures[1] and not has_figures[0])))
    )


def _cells(row: StyledText) -> list[StyledText]:
    edges = [None, *(end for gap in _CELL_EDGE.finditer(row.plain) for end in gap.span()), None]
    cells = [row[start:end] for start, end in list(pairwise(edges))[::2]]
    return cells[row.plain.startswith("|") : len(cells) - row.plain.endswith("|")]


def preformatted(lines: list[Line]) -> TextBlock:
    """The lines as they stand, each as far in as it was."""
    margin = min(line.indent for line in lines)
    texts = [" " * min(round(2 * (x.indent - margin)), 80) + x.text.expandtabs() for x in lines]
    return TextBlock("preformatted", StyledText("\n".join(texts)))
