"""A Word file whose emphasis, tables and pictures were typed, or pasted, as Markdown."""

import re
from dataclasses import replace
from pathlib import Path

from rulebook.importer.read.flow import lines_of
from rulebook.importer.read.markdown import read_markdown
from rulebook.importer.read.source import Figure, Line, Source

_SIGNS = (r"\*\*\w[^*]*\*\*", r"^\|[-:| ]{3,}\|$", r"!\[[^\]]*\]\([^)]+\)", r"^#{1,6} \w", r"^> \S")
_FEWEST_SIGNS = 2  # kinds of them; one may be the book's own notation


def with_markdown_read(source: Source, path: Path, root: Path) -> Source:
    """The source as it is, unless it has such markup and no emphasis or notes of Word's own."""
    lines = list(lines_of(source.body))
    signs = sum(any(re.search(sign, line.text) for line in lines) for sign in _SIGNS)
    is_formatted = any(
        x.content.inserts or (any(x.content.styles) and not x.heading) for x in lines
    )
    if signs < _FEWEST_SIGNS or is_formatted:
        return source
    typed: list[str] = []
    followers: dict[int, list[Figure]] = {}  # Word's own figures, by the line that they follow
    for item in source.body:
        if isinstance(item, Figure):
            followers.setdefault(len(typed), []).append(item)
            continue
        is_next_row = item.text.startswith("|") and bool(typed) and typed[-1].startswith("|")
        typed += [""] * (not is_next_row) + [f"{'#' * min(item.heading, 6)} {item.text}".strip()]
    read = read_markdown("\n".join(typed), path, root)
    shown = {getattr(x.body, "data", b"") for x in read.body if isinstance(x, Figure)} - {b""}
    body: list[Line | Figure] = []
    for item in [*read.body, None]:
        while followers and not isinstance(item, Figure):
            if item and (min(followers) >= item.position):
                break
            figures = followers.pop(min(followers))
            body += [x for x in figures if getattr(x.body, "data", b"") not in shown]
        body += [item] if item else []
    return replace(source, body=body, omissions=source.omissions + read.omissions)
