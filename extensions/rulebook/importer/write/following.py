"""Citations in an editor's own words follow an import's moves, where no lock watches over them.

In a project with a lock, `check` finds such citations and `renumber` mends them.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from rulebook.importer.write.pages import Entries, EntryText

Cited = tuple[int, int, str]  # where a citation starts and ends, and the number that it cites
CitationFinder = Callable[[str], Iterable[Cited]]


def followed(
    ours: Entries, base: Entries, moves: Mapping[str, str], find: CitationFinder
) -> Entries:
    """Our entries, with the new numbers in each block that no import wrote."""
    imported = {block for entry in base.values() for block in entry.blocks}

    def mended(block: str) -> str:
        return block if block in imported else _rewritten(block, _plainly_cited(block, moves, find))

    return {
        number: replace(
            entry,
            blocks=list(map(mended, entry.blocks)),
            among_clauses=[(clause, mended(block)) for clause, block in entry.among_clauses],
        )
        for number, entry in ours.items()
    }


def followed_notes(
    text: str, book: str, moves: Mapping[str, str], lost: Mapping[str, str], find: CitationFinder
) -> str:
    """A file of notes, with the new numbers. `lost` says what to write for a rule that is gone."""
    named = list(re.finditer(rf"(?<![\w-]){re.escape(book)}:([^\s,\]\"']*[^\s,\]\"'.);])", text))
    edits = _plainly_cited(text, moves, find) if named else {}
    for found in named:
        if new := moves.get(found[1]) or lost.get(found[1]):
            edits[found.span(1)] = new
    return _rewritten(text, edits)


def _plainly_cited(
    text: str, moves: Mapping[str, str], find: CitationFinder
) -> dict[tuple[int, int], str]:
    """The new number for each span that spells out an old one, unlike the B of "2.1A and B"."""
    cited = ((start, end, number) for start, end, number in find(text) if number in moves)
    return {
        (start, end): moves[number] for start, end, number in cited if text[start:end] == number
    }


def _rewritten(text: str, edits: Mapping[tuple[int, int], str]) -> str:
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
            for start, end, number in find(block):
                is_mended = number in now and block not in imported and block[start:end] == number
                if number in ours and now.get(number) != number and not is_mended:
                    yield entry, number
