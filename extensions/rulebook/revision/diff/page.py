"""A comparison as one HTML page that needs no other file."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rulebook.revision.diff.changes import Comparison
from rulebook.revision.diff.items import TITLE
from rulebook.revision.diff.wording import Span, lines_of
from rulebook.support.templating import TEMPLATES

_BULLET = re.compile(r"( *)- ")


class DiffLine(NamedTuple):
    """A paragraph or a bullet of a changed entry."""

    depth: int  # 0 for a paragraph, 1 for a bullet, 2 for one within that
    spans: list[Span]


def _blocks(spans: list[Span]) -> Iterator[tuple[bool, list[DiffLine]]]:
    """The lines in runs, each with whether it is a list."""
    lines = []
    for first, *rest in lines_of(spans):
        bullet = _BULLET.match(first.text)
        text = first.text[bullet.end() :] if bullet else first.text
        lines.append(
            DiffLine(len(bullet[1]) // 2 + 1 if bullet else 0, [Span(first.kind, text), *rest])
        )
    return ((is_list, list(run)) for is_list, run in groupby(lines, lambda line: line.depth > 0))


def render(comparison: Comparison, old: str, new: str) -> str:
    """The comparison as HTML. `old` and `new` are the names of the two editions."""
    template = TEMPLATES.get_template("diff.html")
    return template.render(comparison=comparison, old=old, new=new, blocks=_blocks, TITLE=TITLE)
