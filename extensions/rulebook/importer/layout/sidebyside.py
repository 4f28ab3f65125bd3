"""Text whose columns stand side by side, as `pdftotext -layout` and some scanners leave them."""

import re
from dataclasses import replace

from rulebook.importer.layout.columns import reading_order
from rulebook.importer.layout.fragments import Fragment, Word
from rulebook.importer.layout.rows import furniture_rows, line_of, spaced_rows
from rulebook.importer.read.source import SourceDocument
from rulebook.importer.read.text import clean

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


def read_side_by_side(text: str, file: str) -> SourceDocument:
    """As if it were a PDF. A line's position is the first line of its page."""
    texts = text.split("\f")
    pages = [_fragments(page) for page in texts]
    source, top = SourceDocument(pages=len(pages)), 1
    for index, margins in enumerate(furniture_rows(pages, _EM)):
        taken = {fragment for row in margins for fragment in row}
        columns = reading_order([f for f in pages[index] if f not in taken], _EM)
        body = [
            line_of(row, file, index + 1, _EM, gap)
            for column in columns
            for row, gap in spaced_rows(column, _EM)
        ]
        heads = [line_of(row, file, index + 1, _EM) for row in margins]
        source.body += [replace(line, position=top) for line in body]
        source.furniture += [replace(line, position=top) for line in heads]
        top += texts[index].count("\n")
    return source


def _fragments(page: str) -> list[Fragment]:
    fragments: list[Fragment] = []
    for row, line in enumerate(page.expandtabs().split("\n")):
        for piece in _PIECE.finditer(line):
            left, right = (place * _EM / 2 for place in piece.span())
            if words := clean(piece[0]):
                word = Word(words, left, right, row * _LEADING, _EM)
                fragments.append(Fragment([word], len(fragments)))
    return fragments
