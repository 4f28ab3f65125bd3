"""Citations in an editor's own words follow an import's moves, where no lock watches over them.

In a project with a lock, `check` finds such citations and `renumber` mends them.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from rulebook.book.citations import Scanner
from rulebook.book.model import Book
from rulebook.importer.write.pages import Entries, EntryText

# Code cites nothing, and a `rule` role cites its target alone.
_CODE = re.compile(
    r"(?s)```(?:text|\{source-page\}).*?```|\{rule\}`(?:[^`<]*<)?(?P<target>[^`<>]+)>?`"
    r"|(?<![`\\])`[^`\n]+`"
)


class Cited(NamedTuple):
    """A citation of an entry of the book, in Markdown."""

    start: int
    end: int
    number: str
    is_plain: bool  # it spells the number out, unlike the B of "2.1A and B", and is no quantity


CitationFinder = Callable[[str], Iterator[Cited]]


def citation_finder(books: Mapping[str, Book], book: str) -> CitationFinder:
    """Finds what a text of this book cites within it, as imported text is read."""
    scanner = Scanner(books, printed=True)

    def find(text: str) -> Iterator[Cited]:
        for code in _CODE.finditer(text):
            if code["target"]:
                yield Cited(*code.span("target"), code["target"], is_plain=True)
        for found in scanner.scan(_CODE.sub(lambda code: "_" * len(code[0]), text), book):
            key, _, number = found.target.partition(":")
            is_sure = not (found.guess.ambiguous or found.guess.within)
            is_plain = is_sure and text[found.start : found.end] == number
            if key == book:
                yield Cited(found.start, found.end, number, is_plain)

    return find


def followed(
    ours: Entries, base: Entries, moves: Mapping[str, str], find: CitationFinder
) -> Entries:
    """Our entries, with the new numbers in each block that no import wrote."""
    imported = {block for entry in base.values() for block in entry.blocks}

    def mended(block: str) -> str:
        return block if block in imported else rewritten(block, new_numbers(block, moves, find))

    return {
        number: replace(
            entry,
            blocks=list(map(mended, entry.blocks)),
            among_clauses=[(clause, mended(block)) for clause, block in entry.among_clauses],
        )
        for number, entry in ours.items()
    }


def new_numbers(
    text: str, moves: Mapping[str, str], find: CitationFinder
) -> dict[tuple[int, int], str]:
    """The new number for each span that plainly cites an old one."""
    moved = (cited for cited in find(text) if cited.is_plain and cited.number in moves)
    return {(cited.start, cited.end): moves[cited.number] for cited in moved}


def rewritten(text: str, edits: Mapping[tuple[int, int], str]) -> str:
    """The text with each of these spans replaced."""
    for (start, end), new in sorted(edits.items(), reverse=True):
        text = text[:start] + new + text[end:]
    return text


def left_behind(
    ours: Entries, base: Entries, covered: set[str], now: Mapping[str, str], find: CitationFinder
) -> Iterator[tuple[EntryText, str]]:
    """Each entry of ours that stays, with a number that it cites and that could not follow.

    Another chapter's printed text is not rewritten, since it may be of the new edition already.
    """
    imported = {block for entry in base.values() for block in entry.blocks}
    for entry in (entry for number, entry in ours.items() if number in now):
        for block in [*entry.blocks, *(block for _, block in entry.among_clauses)]:
            if block in imported and entry.number in covered:
                continue
            for _, _, number, is_plain in find(block):
                is_mended = number in now and is_plain and block not in imported
                if number in ours and now.get(number) != number and not is_mended:
                    yield entry, number
