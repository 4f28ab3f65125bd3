"""An owner's printed pages, numbered as the edition that restates them now is.

Only a build's copy of the pages is changed. The owner's files stay as they were printed.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rulebook.importer.merge.following import CitationFinder, rewritten
from rulebook.importer.write.pages import Entries, EntryText, PageSyntax, write_pages


class PresentPlace(NamedTuple):
    """Where a restated entry stands now."""

    number: str
    rule: str = ""  # if it is a clause, the number of the rule that it is in


def as_renumbered(
    pages: Mapping[str, str],
    moves: Mapping[str, PresentPlace],
    reused: set[str],
    syntax: PageSyntax,
    find: CitationFinder,
) -> dict[str, str]:
    """The pages that differ. `moves` has each printed number whose rule has another one now.

    `reused` has those whose rule is gone, and that the edition has given to another.
    """
    printed = syntax.read(pages)
    entries: Entries = {}
    now = {old: new.number for old, new in moves.items()}
    taken = reused | set(now.values())
    for old, entry in printed.items():
        entry = replace(entry, parent=entry.parent and now[entry.parent])
        entry = _moved(entry, moves[old]) if old in moves else _beside(entry, taken, syntax)
        now[old], entries[entry.number] = entry.number, entry
    for entry in list(entries.values()):
        _attach(entry, entries)
        entry.blocks = [_with_citations(block, now, find) for block in entry.blocks]
    before = write_pages(printed)
    return {name: text for name, text in write_pages(entries).items() if text != before.get(name)}


def _moved(entry: EntryText, new: PresentPlace) -> EntryText:
    if not new.rule:
        return replace(entry, number=new.number, mark="")
    mark = new.number.removeprefix(new.rule).lstrip(".-")
    blocks = [f"**{entry.title}**", *entry.blocks] if entry.title else entry.blocks
    return replace(entry, number=new.number, parent=new.rule, mark=mark, blocks=blocks)


def _beside(entry: EntryText, taken: set[str], syntax: PageSyntax) -> EntryText:
    """An entry that has not moved. If another has moved to its number, it counts as a repeat."""
    if entry.mark and entry.parent:
        entry = replace(entry, number=syntax.clause_number(entry.parent, entry.mark))
    while entry.number in taken:
        printed, _, turn = entry.number.partition("~")
        repeat = f"~{int(turn or 1) + 1}"
        mark = entry.mark and entry.mark.partition("~")[0] + repeat
        entry = replace(entry, number=printed + repeat, mark=mark)
    return entry


def _attach(entry: EntryText, entries: Entries) -> None:
    """A clause may have gone to a rule that the print lacks, and a rule have become a clause."""
    if entry.parent and entry.parent not in entries:
        chapter = next(each for each in entries.values() if each.parent is None)
        entries[entry.parent] = EntryText(entry.parent, chapter.number, chapter.page, 0)
    while entry.parent in entries and entries[entry.parent or ""].mark:
        entry.parent = entries[entry.parent or ""].parent


def _with_citations(block: str, now: Mapping[str, str], find: CitationFinder) -> str:
    """What may be a quantity keeps its figures."""
    edits = {
        (start, end): now[number]
        for start, end, number, is_plain in find(block)
        if now.get(number, number) != number and (is_plain or block[start:end] != number)
    }
    return rewritten(block, edits)
