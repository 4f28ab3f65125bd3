"""A Word file whose emphasis, tables and pictures were typed, or pasted, as Markdown."""

import re
from collections import deque
from dataclasses import replace
from pathlib import Path

from rulebook.importer.read.flow import lines_of
from rulebook.importer.read.markdown import read_markdown
from rulebook.importer.read.source import Figure, Line, SourceDocument
from rulebook.importer.read.text import Picture

_SIGNS = (r"\*\*\w[^*]*\*\*", r"^\|[-:| ]{3,}\|$", r"!\[[^\]]*\]\([^)]+\)", r"^#{1,6} \w", r"^> \S")
_FEWEST_SIGNS = 2  # kinds of them; one may be the book's own notation


def with_markdown_read(source: SourceDocument, path: Path, root: Path) -> SourceDocument:
    """The source as it is, unless it has such markup and no emphasis or notes of Word's own."""
    lines = list(lines_of(source.body))
    signs = sum(any(re.search(sign, line.text) for line in lines) for sign in _SIGNS)
    is_formatted = any(
        x.content.inserts or (any(x.content.styles) and not x.heading) for x in lines
    )
    if signs < _FEWEST_SIGNS or is_formatted:
        return source
    typed: list[str] = []
    waiting: deque[tuple[int, Figure]] = deque()  # Word's own, each after so many lines
    for item in source.body:
        if isinstance(item, Figure):
            waiting.append((len(typed), item))
            continue
        is_next_row = item.text.startswith("|") and bool(typed) and typed[-1].startswith("|")
        if not is_next_row:
            typed.append("")
        typed.append(f"{'#' * min(item.heading, 6)} {item.text}".strip())
    read = read_markdown("\n".join(typed), path, root)
    shown = {_picture(item) for item in read.body} - {b""}
    waiting = deque(each for each in waiting if _picture(each[1]) not in shown)
    body: list[Line | Figure] = []
    for item in read.body:
        while waiting and isinstance(item, Line) and waiting[0][0] < item.position:
            body.append(waiting.popleft()[1])
        body.append(item)
    body += [figure for _, figure in waiting]
    omissions, sidebars = source.omissions + read.omissions, source.sidebars + read.sidebars
    return replace(source, body=body, omissions=omissions, sidebars=sidebars)


def _picture(item: Line | Figure) -> bytes:
    return item.body.data if isinstance(item, Figure) and isinstance(item.body, Picture) else b""
