"""Paragraphs and tables as web pages and Word files give them, made into lines and figures."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from rulebook.importer.read import limits
from rulebook.importer.read.images import shown_height
from rulebook.importer.read.lines import is_caveat
from rulebook.importer.read.source import Figure, Line, OmissionKind, SourceDocument, SourceTable
from rulebook.importer.read.text import ODD_SPACES, Footnote, Style, StyledText, clean

Flow = list[Line | Figure]
BULLET = "•"
BREAK = "\u2028"  # between the lines of one paragraph

_RULE_NUMBER = r"(?:§ ?|Art\. )?\[?(?:[A-Z]?\d+|[A-Z])(?:\.\d+)+[a-z]?[.\]]?|(?:§ ?|Art\. )\d+\w?"
_ITEM_MARK = r"\(?(?:\d{1,3}|[A-Za-z]|[ivxIVX]{2,4}|[A-Z]?\d+(?:[a-z]\d*)*\+*)[.)]"
_OWN_MARK = re.compile(rf"(?:{_RULE_NUMBER}|{_ITEM_MARK})(?: |$)")
_MARK_ALONE = re.compile(rf"{_RULE_NUMBER}|{_ITEM_MARK}|[•·*–-]")
_LABEL = re.compile(
    r"\w+(?: \w+)?(?::|\s?—)|(?i:(?:\w+ ){0,4}(?:rule|option\w*|variant)\b(?: \w+){0,2}$)"
)
_ICON_HEIGHT = 48  # pixels: no taller than this, a picture is part of the line that it stands in
_ICON_HEIGHT_IN_SENTENCE = 160
_ROMAN_DIGITS = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50}
_ROMAN_DIGITS |= {"xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_SHORTEST_SENTENCE = 6  # words
_LONGEST_CELL = 1200  # characters: a cell with more holds a page's text, and is no table's


@dataclass
class SourceCell:
    flow: Flow
    columns: int = 1
    rows: int = 1
    is_header: bool = False


def numeral(value: int, kind: str) -> str:
    """A list's number. `kind` is how the first is written: "1", "01", "a", "A", "i" or "I"."""
    if kind in ("1", "01") or not 0 < value < 4000:
        return str(value).zfill(len(kind))
    written = ""
    if kind in "aA":
        written = chr(ord("a") + (value - 1) % 26) * ((value + 25) // 26)
    else:
        for digit, worth in _ROMAN_DIGITS.items():
            count, value = divmod(value, worth)
            written += digit * count
    return written.upper() if kind.isupper() else written


def paragraph(content: StyledText, model: Line, marker: str = "") -> Flow:
    """A paragraph's lines, each like `model`, and the pictures too large to stand within them."""
    flow: Flow = []
    breaks = [] if model.heading else [match.start() for match in re.finditer(BREAK, content.plain)]
    gap = True
    for start, end in pairwise([None, *breaks, None]):
        before, text, after = _without_large_pictures(tidy(content[start:end]))
        flow += before
        if text.plain:
            if marker and not (marker == BULLET and _OWN_MARK.match(text.plain)):
                text = StyledText.styled(f"{marker} ", _marker_style(text)) + text
            own = marker if text.plain.startswith(marker) else ""
            flow.append(replace(model, content=text, gap=gap, whole=True, marker=own))
            model, marker = replace(model, anchors=()) if model.anchors else model, ""
        gap = not text.plain
        flow += after
    return flow


def has_own_mark(text: str) -> bool:
    """Whether a number or a letter is typed at its start."""
    return bool(_OWN_MARK.match(ODD_SPACES.sub(" ", text[:40]).lstrip()))


def holds_rule(flow: Flow) -> bool:
    return any(re.match(rf"(?:{_RULE_NUMBER}) ", line.text) for line in lines_of(flow))


def set_apart(box: Flow, source: SourceDocument) -> Flow:
    """What stays in the text of a box that stands beside it. A sidebar goes to the source's own.

    A box is none if it holds a rule or a table, or has a label such as "Optional rule".
    """
    if holds_rule(box):
        return box
    lines = list(lines_of(box))
    has_table = any(isinstance(x, Figure) and isinstance(x.body, SourceTable) for x in box)
    if not lines or has_table or _LABEL.match(lines[0].text) or is_caveat(lines[0].text):
        return [replace(item, quoted=True) if isinstance(item, Line) else item for item in box]
    source.sidebars.append(box)
    return []


def keep_labels(labels: Iterable[str], file: str, position: int, source: SourceDocument) -> None:
    """The words of a drawing that cannot be shown go with the sidebars, where search finds them."""
    if words := "; ".join(filter(None, (" ".join(clean(label).split()) for label in labels))):
        source.sidebars.append([Line(StyledText(words), file, position, gap=True, whole=True)])


def _marker_style(text: StyledText) -> int:
    """Bold if the item opens so, and struck out if all of it is."""
    styles = [run[1] for run in text.runs() if isinstance(run, tuple) and run[0].strip()]
    return styles[0] & Style.BOLD | Style.STRUCK * all(s & Style.STRUCK for s in styles)


def tidy(text: StyledText) -> StyledText:
    """With single spaces between its words."""
    return text.sub(ODD_SPACES, " ").cleaned()


def _without_large_pictures(text: StyledText) -> tuple[list[Figure], StyledText, list[Figure]]:
    before: list[Figure] = []
    after: list[Figure] = []
    kept = []
    for offset, insert in text.inserts:
        tallest = _ICON_HEIGHT_IN_SENTENCE if 0 < offset < len(text.plain) else _ICON_HEIGHT
        if text.plain and (isinstance(insert, Footnote) or shown_height(insert) <= tallest):
            kept.append((offset, insert))
        else:
            # A picture that opens a numbered paragraph belongs to that rule, not the one before.
            leads = offset == 0 and not _OWN_MARK.match(text.plain)
            (before if leads else after).append(Figure(insert))
    return before, replace(text, inserts=tuple(kept)), after


def as_text(flow: Flow) -> StyledText:
    """A cell, a caption or a footnote, as one run of text."""
    parts: list[StyledText] = []
    for item in flow:
        if isinstance(item, Line):
            parts.append(item.content)
        elif isinstance(item.body, SourceTable):
            parts += [item.caption, *(cell for row in item.body.rows for cell in row)]
        else:
            parts += [StyledText.holding(item.body), item.caption]
    return tidy(StyledText.join(part + " " for part in parts))


def table(
    rows: list[list[SourceCell]], caption: Flow, omit: Callable[[OmissionKind, str], None]
) -> Flow:
    """A table of data as a figure. One that only lays out a page gives up its contents."""
    filled = [cells for row in rows if (cells := [cell for cell in row if cell.flow])]
    if _is_for_layout(filled):
        if len(filled) > 1 and any(len(row) > 2 and not _is_numbered_text(row) for row in filled):
            omit(
                "table",
                "a table holds whole passages or another table, so it is kept as paragraphs",
            )
        return caption + [item for row in filled for item in _laid_out(row)]
    if not (grid := _grid(rows)):
        omit("table", "a table is nearly all merged or missing cells, so it is kept as paragraphs")
        return caption + [item for row in filled for cell in row for item in cell.flow]
    title = as_text(caption)
    if len(filled[0]) == 1 and len(grid) > 2 and filled[0][0].columns >= len(grid[0]) > 1:
        title, grid, filled = tidy(title + " " + as_text(filled[0][0].flow)), grid[1:], filled[1:]
    headers = next((n for n, row in enumerate(filled) if not all(map(_is_header, row))), 0)
    return [Figure(SourceTable(grid, min(headers, len(grid) - 1)), title)]


def _is_header(cell: SourceCell) -> bool:
    lines = [line for line in cell.flow if isinstance(line, Line)]
    return cell.is_header or (bool(lines) and all(x.bold == len(x.text) for x in lines))


def _is_for_layout(rows: list[list[SourceCell]]) -> bool:
    if len(rows) < 2 or max(map(len, rows)) < 2:
        return not rows or len(rows[0]) < 3 or any(_holds_a_page(cell) for cell in rows[0])
    numbered = sum(map(_is_numbered_text, rows))
    return 2 * numbered >= len(rows) or any(_holds_a_page(cell) for row in rows for cell in row)


def _holds_a_page(cell: SourceCell) -> bool:
    lines = [item for item in cell.flow if isinstance(item, Line)]
    return (
        any(isinstance(item, Figure) and isinstance(item.body, SourceTable) for item in cell.flow)
        or (len(lines) > 1 and any(line.heading for line in lines))
        or sum(bool(re.match(rf"(?:{_RULE_NUMBER}) \D{{20}}", line.text)) for line in lines) > 1
        or sum(len(line.text) for line in lines) > _LONGEST_CELL
    )


def _is_numbered_text(row: list[SourceCell]) -> bool:
    """Whether the row is a rule or an item, with its number in a cell of its own."""
    if not 2 <= len(row) <= 3 or not _MARK_ALONE.fullmatch(mark := as_text(row[0].flow).plain):
        return False
    words = as_text(row[-1].flow).plain
    is_rule = len(row) == 2 and re.fullmatch(_RULE_NUMBER, mark) and words.endswith((".", ":"))
    return bool(is_rule) or len(words.split()) >= _SHORTEST_SENTENCE


def _laid_out(row: list[SourceCell]) -> Flow:
    flow = [item for cell in row for item in cell.flow]
    match flow:
        case [Line() as mark, Line() as words, *rest] if len(row[0].flow) == 1 and (
            _MARK_ALONE.fullmatch(mark.text) or mark.text.isdecimal()
        ):
            content, anchors = mark.content + " " + words.content, mark.anchors + words.anchors
            return [replace(words, content=content, anchors=anchors), *rest]
    return flow


def _grid(rows: list[list[SourceCell]]) -> list[list[StyledText]]:
    """Each cell at its row and column, less the rows and columns that hold nothing.

    It is empty if a few cells would make a vast grid.
    """
    grid: list[dict[int, StyledText]] = [{} for _ in rows]
    widest = max(limits.MOST_SPREAD, *map(len, rows))
    most = room = limits.MOST_SPREAD * sum(map(len, rows))
    for top, row in enumerate(rows):
        left = 0
        for cell in row:
            while left in grid[top]:
                left += 1
            text, width = as_text(cell.flow), min(max(cell.columns, 1), widest)
            for spanned in grid[top : top + max(cell.rows, 1)]:
                if (room := room - width) < 0:
                    return []
                spanned |= dict.fromkeys(range(left, left + width), StyledText()) | {left: text}
    used = sorted({column for row in grid for column, text in row.items() if text})
    if len(used) * len(rows) > most:
        return []
    return [[row.get(column, StyledText()) for column in used] for row in grid if any(row.values())]


def make_sizes_relative(source: SourceDocument) -> None:
    """Make each line's size a share of the size that most of the text has."""
    sizes: Counter[float] = Counter()
    for line in lines_of(source.body):
        sizes[line.size] += len(line.text)
    usual = max(sizes, key=sizes.__getitem__, default=0) or 1
    for flow in (source.body, *source.sidebars):
        for index, item in enumerate(flow):
            if isinstance(item, Line):
                flow[index] = replace(item, size=round(item.size / usual, 2))


def lines_of(flow: Flow) -> Iterator[Line]:
    return (item for item in flow if isinstance(item, Line))
