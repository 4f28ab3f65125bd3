"""Read a list item's mark, and find how deep in the lists each item stands."""

import re
from dataclasses import dataclass

from rulebook.importer.read.source import Line

BULLET = re.compile(
    r"([•◦▪▫■□●○‣⁃·∙∗▶►➢✓\ue000-\uf8ff])\s*(?=\S)|([-–*«¢°®+»])\s+(?=[^\W\d_])|([eo])\s+(?=\S)"
)
ITEM = re.compile(r"(\(?(?:\d{1,3}|[A-Za-z]|[ivx]{2,4}|(?:[A-Z]|\d)\.\d)[.)])\s+")
DEEPEST_LIST = 8  # Markdown's parser loses what is nested much deeper

_INNER_BULLETS = "o◦○▫-–"
_STEP = 0.6  # ems: the least difference between the indents of two levels


@dataclass(frozen=True)
class _OpenList:
    indent: float
    kind: str  # the bullet, or how the list's first mark is written
    mark: str


class OpenLists:
    """The lists that the text is within, from the outermost."""

    def __init__(self) -> None:
        self._levels: list[_OpenList] = []

    def __bool__(self) -> bool:
        return bool(self._levels)

    def item(self, mark: str, line: Line, is_introduced: bool) -> int:
        """An item's depth. `is_introduced` says that the text above ends with a colon."""
        levels, indent = self._levels, _indent(line)
        while levels and levels[-1].indent > indent + _STEP:
            levels.pop()
        kind = self._kind(mark)
        # Numbers are often set flush right, and a source may not indent at all.
        beside = [n for n, level in enumerate(levels) if level.indent > indent - _STEP]
        same = [n for n in beside if levels[n].kind == kind]
        if same and not (kind == "o" and is_introduced):
            del levels[same[-1] :]
        elif beside and not (is_introduced or _is_inner(kind, levels[-1].kind)):
            levels.pop()
        levels.append(_OpenList(indent, kind, mark))
        del levels[DEEPEST_LIST - 1 : -1]
        return len(levels)

    def close(self) -> int:
        """End them all, as a heading does, and give the depth that remains."""
        self._levels.clear()
        return 0

    def paragraph(self, line: Line) -> int:
        """The depth of a paragraph with no mark, which continues the items that it is inside."""
        indent = _indent(line) + (1 if line.depth else 0)
        while self._levels and self._levels[-1].indent > indent - _STEP:
            self._levels.pop()
        return len(self._levels)

    def is_left_by(self, indent: float) -> bool:
        """Whether a line so far in is outside the innermost item's text."""
        return bool(self._levels) and indent < self._levels[-1].indent + _STEP

    def _kind(self, mark: str) -> str:
        if len(mark) == 1:
            return mark
        name = mark.strip("(.)")
        if name[-1].isdecimal():
            return re.sub(r"\w+", "1", mark)
        before = mark.replace(name, chr(ord(name[0]) - 1))
        is_roman = set(name.lower()) <= set("ivx") and all(x.mark != before for x in self._levels)
        first = "i" if is_roman else "a"
        return mark.replace(name, first.upper() if name.isupper() else first)


def _indent(line: Line) -> float:
    """By the source's own nesting, where it has that."""
    return line.indent if line.depth is None else 2 * line.depth


def _is_inner(kind: str, outer: str) -> bool:
    # A scan may give "e" or "o" for the same bullet.
    return len(outer) > 1 or (kind in _INNER_BULLETS and (outer, kind) != ("e", "o"))
