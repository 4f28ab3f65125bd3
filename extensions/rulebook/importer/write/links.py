"""Make the source's own links into citations, where its words alone would not cite."""

import re
from collections.abc import Iterator

from rulebook.importer.read.source import Line, anchor_name
from rulebook.importer.read.text import Link, StyledText
from rulebook.importer.structure.tree import BookTree

_DOTTED = re.compile(r"\d\.\d")


class LinkTargets:
    """The entry to which each of the source's anchors belongs."""

    def __init__(self, book: BookTree) -> None:
        self._numbers: dict[str, str] = {}
        for section in book.sections():
            if not section.supplied:
                self._numbers.setdefault(anchor_name(section.line.file, ""), section.number)
            self._add(section.lines, section.number)
            for clause in section.clauses:
                self._add(clause.lines, book.clause_number(section, clause))

    def _add(self, lines: list[Line], number: str) -> None:
        # A PDF's link only points at a height, so it counts if an entry begins there.
        for line in lines[:1] if lines and lines[0].area else lines:
            self._numbers |= dict.fromkeys(line.anchors, number)

    def citations(self, text: StyledText, citing: str) -> Iterator[Link]:
        """The text's links, each with an entry's number as its target."""
        for start, end, anchor in text.links:
            number, words = self._numbers.get(anchor), text.plain[start:end]
            # A printed number such as 5.1 cites by itself, even if its link has gone stale.
            if number in (None, citing) or _DOTTED.search(words) or set(words) & set("`<>\\"):
                continue
            own = re.search(rf"(?<![\w.]){re.escape(number)}(?!\w)", words)
            if found := own or re.search(r"\w(?:.*[\w)])?", words):
                yield Link(start + found.start(), start + found.end(), number)
