"""Which of a book's entries a later import speaks of, and which of its own entries each one is."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from rulebook.importer.write.pages import Entries, EntryText, is_box

# Each entry is its number, its kind, its parent's number, its title and its text.
Described = Iterable[tuple[str, str, str | None, str, str]]
Pairer = Callable[[Described, Described], dict[str, str]]  # gives each old entry's new number


class Mode(Enum):
    """What the user has said that the source is."""

    ADD = "add"  # more of the book
    REPLACE = "replace"  # a new edition of its chapters
    AMEND = "amend"  # a new wording of its entries


@dataclass
class Coverage:
    """The source, held against what earlier imports wrote."""

    mode: Mode
    base: Entries
    source: Entries
    heads: set[str]  # the source's entries that are there only to head others
    numbers: set[str]  # the base's entries that the source replaces or removes
    became: dict[str, str]  # the source's number for each of those that it still holds

    def is_changed(self, number: str) -> bool:
        """Whether the source rewords, moves or removes one of the entries that it covers."""
        is_in_place = self.became.get(number) == number
        return not is_in_place or self.base[number].wording != self.source[number].wording

    def is_filled_in(self, number: str) -> bool:
        """Whether an earlier part had only a bare heading here, to which the source now adds."""
        before, after = self.base[number], self.source[self.became[number]]
        is_bare = not before.blocks and before.title in ("", after.title)
        return is_bare and any(entry.parent == number for entry in self.base.values())

    def skipped(self) -> list[str]:
        """The entries that the source passes over, as a new edition that drops them would."""
        order = list(self.base)
        shared = [at for at, n in enumerate(order) if n in self.source and n not in self.heads]
        if not shared:
            return []
        chapters = {chapter_of(order[at], self.base) for at in shared}
        # What follows the source's end may be the next part of the book.
        end = shared[-1] if self.source.keys() - self.base.keys() else len(order)
        return [
            number
            for number in order[shared[0] : end]
            if number not in self.source and chapter_of(number, self.base) in chapters
        ]


def coverage(
    mode: Mode, base: Entries, source: Entries, supplied: Collection[str], pair: Pairer
) -> Coverage:
    """`supplied` are the source's headings that the importer had to make up."""
    parents = {entry.parent for entry in source.values()}
    heads = {
        number
        for number, entry in source.items()
        if number in parents and not entry.blocks and (mode != Mode.REPLACE or number in supplied)
    }
    source = {
        number: _as_it_was(entry, base[number], number in supplied)
        if number in heads and number in base
        else entry
        for number, entry in source.items()
    }
    numbers = base.keys() & source.keys()
    if mode == Mode.ADD:
        return Coverage(mode, base, source, heads, numbers, {n: n for n in numbers})
    if mode == Mode.REPLACE:
        chapters = {n for n in numbers if base[n].parent is None}
        chapters |= set(_moved_chapters(base, source, pair))
        numbers |= {number for number in base if chapter_of(number, base) in chapters}
    old = {number: entry for number, entry in base.items() if number in numbers}
    became = paired(old, source, pair, by_number=mode == Mode.AMEND)
    return Coverage(mode, base, source, heads, numbers, became)


def _as_it_was(head: EntryText, before: EntryText, is_supplied: bool) -> EntryText:
    """A bare heading says nothing of the text that stands under it."""
    title = before.title or head.title if is_supplied else head.title or before.title
    return replace(head, title=title, blocks=before.blocks, source_page=before.source_page)


def _moved_chapters(base: Entries, source: Entries, pair: Pairer) -> Iterator[str]:
    """Those that the source holds under another number: the same title, and most of the rules."""
    titled = {e.title.casefold(): n for n, e in source.items() if e.parent is None and e.title}
    for number, entry in base.items():
        new = titled.get(entry.title.casefold())
        if new and entry.parent is None and number not in source:
            old, theirs = _chapter(number, base), _chapter(new, source)
            if 2 * (len(paired(old, theirs, pair)) - 1) > len(old) - 1:
                yield number


def _chapter(chapter: str, entries: Entries) -> Entries:
    return {n: entry for n, entry in entries.items() if chapter_of(n, entries) == chapter}


def chapter_of(number: str, entries: Entries) -> str:
    """The number of the topmost entry above this one."""
    while parent := entries[number].parent:
        number = parent
    return number


def paired(old: Entries, new: Entries, pair: Pairer, by_number: bool = False) -> dict[str, str]:
    """The new number of each old entry. `by_number` also pairs what is left over at one number."""
    before, after = list(_described(old)), list(_described(new))
    became = {number: number for number in old} if before == after else pair(before, after)
    if by_number:
        left = (old.keys() - became.keys()) & (new.keys() - set(became.values()))
        became |= {number: number for number in left}
    return {number: became[number] for number in old if number in became}


def _described(entries: Entries) -> Iterator[tuple[str, str, str | None, str, str]]:
    """Without boxes, so that a long ruling does not make a rule unlike itself."""
    for number, entry in entries.items():
        kind = "clause" if entry.mark else "rule" if entry.parent else "chapter"
        words = [block for block in entry.blocks if not is_box(block)] or entry.blocks
        parent = entry.parent if entry.parent in entries else None
        yield number, kind, parent, entry.title, "\n".join(words)
