"""Read an imported page back as its entries, so that a later import can change some of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.book.ids import HEADING_NUMBER

_HEADING = re.compile(rf"(#{{1,6}}) ({HEADING_NUMBER})[.:]?(?:\s|$)")
_CLAUSE = re.compile(r"- ((?:[IVXL]+|[A-Z]|[a-z]{1,2})(?:~\d+)?)\.(?:\s|$)")
_FENCE = re.compile(r"`{3,}")
_SOURCE_PAGE = re.compile(r"```\{source-page\}.*\n```")
CLAUSE_LEVEL = 99


@dataclass
class EntryLines:
    """An entry's own lines. What precedes a page's first entry has no number."""

    number: str
    level: int
    text: str

    @property
    def is_clause(self) -> bool:
        return self.level == CLAUSE_LEVEL

    @property
    def has_title(self) -> bool:
        return len(self.text.partition("\n")[0].split()) > 2

    @property
    def has_body(self) -> bool:
        """Whether there is more to it than a heading."""
        return bool(_SOURCE_PAGE.sub("", self.text.partition("\n")[2]).strip())


def split_page(text: str, roman: bool) -> list[EntryLines]:
    """`roman` says that the book's clauses are cited as 4.3.II."""
    parts, lines = [EntryLines("", 0, "")], [list[str]()]
    rule = ""
    for line, is_fenced in _lines(text):
        heading = None if is_fenced else _HEADING.match(line)
        clause = None if is_fenced or not rule else _CLAUSE.match(line)
        if heading:
            rule = heading[2]
            parts.append(EntryLines(rule, len(heading[1]), ""))
        elif clause:
            point = "." * (roman and clause[1][0] in "IVXL")
            parts.append(EntryLines(rule + point + clause[1], CLAUSE_LEVEL, ""))
        if heading or clause:
            lines.append([])
        lines[-1].append(line)
    for part, own in zip(parts, lines, strict=True):
        part.text = "\n".join(own).strip("\n")
    return [part for part in parts if part.text]


def join_page(parts: list[EntryLines]) -> str:
    return "\n\n".join(part.text for part in parts) + "\n"


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    fence = ""
    for line in text.split("\n"):
        yield line, bool(fence)
        if found := _FENCE.match(line):
            fence = found[0] if not fence else "" if line.strip() == fence else fence
