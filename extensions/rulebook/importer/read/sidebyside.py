"""Text whose columns stand side by side, as `pdftotext -layout` and some scanners leave them."""

import re
from dataclasses import replace

from rulebook.importer.read.columns import Fragment
from rulebook.importer.read.layout import Page, lay_out
from rulebook.importer.read.lines import Line, clean

_START = re.compile(r"(?:^|(?<=  ))[\[{(]?\d{1,3}(?:\.\d{1,3})+[\]})]? +[A-Z][A-Za-z ]")
_PIECE = re.compile(r"\S+(?: \S+)*")
_FEWEST_STARTS = 4
_SECOND_COLUMN = 30  # characters from the left, at least
_LARGEST_PAGE = 300  # lines, and characters in a line
_EM, _LEADING = 10.0, 12.0  # any type size would do; a character is half an em wide


def is_side_by_side(text: str) -> bool:
    """Whether the text is in pages, and a good share of its rules start after a gutter."""
    pages = [page.split("\n") for page in text.split("\f")]
    lines = [line for page in pages for line in page]
    if max(map(len, [*pages, *lines])) > _LARGEST_PAGE:
        return False
    starts = [match.start() >= _SECOND_COLUMN for line in lines for match in _START.finditer(line)]
    return sum(starts) >= max(_FEWEST_STARTS, 0.25 * len(starts))


def read_side_by_side(text: str, file: str) -> tuple[list[Line], list[Line]]:
    """As if it were a PDF. A line's place is the first line of its page."""
    pages, tops = [], [1]
    for page in text.split("\f"):
        fragments: list[Fragment] = []
        for row, line in enumerate(page.expandtabs().split("\n")):
            for piece in _PIECE.finditer(line):
                left, right = (place * _EM / 2 for place in piece.span())
                words = clean(piece[0])
                fragments.append(
                    Fragment(words, left, right, row * _LEADING, _EM, 0, len(fragments))
                )
        pages.append(Page(fragments, []))
        tops.append(tops[-1] + page.count("\n"))
    body, furniture = (
        [replace(line, place=tops[line.place - 1]) for line in lines]
        for lines in lay_out(pages, file)
    )
    return body, furniture
