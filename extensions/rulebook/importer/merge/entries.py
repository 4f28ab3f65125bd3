"""A three-way merge of a book, entry by entry and through moves.

The *base* is what earlier imports wrote, *ours* is the book as its editor has left it, and the
*source* is the new import. Each side numbers its entries in its own way.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace

from rulebook.book.numbering import Numbering
from rulebook.importer.merge.coverage import Coverage, Mode
from rulebook.importer.merge.diff3 import merge_blocks
from rulebook.importer.merge.following import CitationFinder
from rulebook.importer.write.pages import Entries, EntryText, PageSyntax, children_of, normalised


@dataclass
class MergedBook:
    """The book as it will be. Where there is a conflict, the source has won."""

    entries: Entries = field(default_factory=dict)
    numbers: dict[str, str] = field(default_factory=dict)  # of our entries that are still there
    from_source: Entries = field(default_factory=dict)  # what the source gave, by its new number
    conflicts: list[tuple[EntryText, str]] = field(default_factory=list)  # ours, with the reason


class Merger:
    """Brings the source into one version of the book."""

    def __init__(
        self,
        covered: Coverage,
        ours: Entries,
        kept: Mapping[str, str],
        syntax: PageSyntax,
        find: CitationFinder,
    ) -> None:
        """`kept` gives our number for each of the base's."""
        self.covered, self.ours, self.kept = covered, ours, kept
        self.base, self.source = covered.base, covered.source
        self.syntax, self.find = syntax, find
        self.was = {new: old for old, new in covered.became.items()}
        self.origin = {mine: old for old, mine in kept.items()}
        self.moves = {*covered.became.items(), *kept.items()}
        self.merged = MergedBook()
        self.in_order: list[str] = []  # the entries whose order is known
        self.homeless: list[str] = []  # those whose parent is to be found by their number

    def merge(self) -> MergedBook:
        renumbered = self._our_renumbering()
        numbers = self._numbers(renumbered)
        for number in self._wanted(renumbered):
            self._take(self.source[number], numbers, number in renumbered)
        for entry in self.ours.values():
            if entry.number not in self.merged.numbers:
                self._keep(entry)
        self._place_ours(renumbered.values())
        self.merged.entries = _arranged(
            self.merged.entries, self.in_order, self.homeless, self.syntax.numbering
        )
        return self.merged

    def _our_renumbering(self) -> dict[str, str]:
        """The numbers that we gave in place of the source's. They stand together, or not at all."""
        became = self.covered.became
        renumbered = {
            new: self.kept[old]
            for old, new in became.items()
            if self.kept.get(old, old) not in (old, new)
        }
        if not renumbered:
            return {}
        parents = {self.origin.get(self.ours[mine].parent or "") for mine in renumbered.values()}
        touched = {*(self.was[new] for new in renumbered), *filter(None, parents)}
        numbers = self._numbers(renumbered)
        if any(became.get(old) != old for old in touched & self.covered.numbers):
            cause = "the source has moved entries here too"
        elif len(set(numbers.values())) < len(numbers):
            cause = "the source now needs a number that you gave"
        elif cited := renumbered.keys() & set(self._newly_cited()):
            cause = f"the source's new text cites {min(cited)}"
        else:
            return renumbered
        for new, mine in renumbered.items():
            if self.source[new].parent not in renumbered:
                self._conflict(mine, f"you renumbered it from {self.was[new]}, and {cause}")
        return {}

    def _newly_cited(self) -> Iterator[str]:
        for number, entry in self.source.items():
            before = self.base[self.was[number]].blocks if number in self.was else []
            for block in entry.blocks:
                if block not in before:
                    yield from (cited.number for cited in self.find(block))

    def _numbers(self, renumbered: Mapping[str, str]) -> dict[str, str]:
        """The number that each of the source's entries will have."""
        numbers: dict[str, str] = {}
        for number, entry in self.source.items():
            numbers[number] = renumbered.get(number) or self._under(entry, numbers)
        return numbers

    def _under(self, entry: EntryText, numbers: Mapping[str, str]) -> str:
        """An entry's number, once its parent has the one in `numbers`."""
        if entry.parent is None or numbers[entry.parent] == entry.parent:
            return entry.number
        if entry.mark:
            return self.syntax.clause_number(numbers[entry.parent], entry.mark)
        old, new = (
            self.syntax.numbering.parse(n).stem for n in (entry.parent, numbers[entry.parent])
        )
        return (
            new + entry.number.removeprefix(old) if entry.number.startswith(old) else entry.number
        )

    def _wanted(self, renumbered: Collection[str]) -> list[str]:
        """The source's entries, less those that we deleted and it has left as they were."""
        wanted: set[str | None] = set()
        for number, entry in reversed(self.source.items()):
            old = self.was.get(number)
            if old is not None and old not in self.kept:
                if entry.wording == self.base[old].wording and number not in wanted:
                    continue
                reason = "you deleted it, and the source has changed it or what is under it"
                self.merged.conflicts.append((replace(self.base[old], blocks=[]), reason))
            wanted |= {number} if number in renumbered else {number, entry.parent}
        return [number for number in self.source if number in wanted]

    def _take(self, theirs: EntryText, numbers: Mapping[str, str], is_renumbered: bool) -> None:
        number, old = numbers[theirs.number], self.was.get(theirs.number)
        entry = replace(theirs, number=number, parent=numbers.get(theirs.parent or ""))
        self.merged.from_source[number] = entry
        ours = self.ours[self.kept[old]] if old and old in self.kept else None
        if ours and old:
            entry = self._merged(self.base[old], ours, entry)
            entry.mark = ours.mark if is_renumbered else entry.mark
            self.merged.numbers[ours.number] = number
        self.merged.entries[number] = entry
        if is_renumbered:
            return
        if self.covered.mode == Mode.REPLACE:
            self.in_order.append(number)
        elif not (entry.mark or (ours and ours.number == number)):
            self.homeless.append(number)

    def _merged(self, base: EntryText, ours: EntryText, theirs: EntryText) -> EntryText:
        blocks = merge_blocks(base.blocks, ours.blocks, theirs.blocks, self.moves)
        if blocks.conflicts:
            self._conflict(ours.number, "you and the source have both changed the same words")
        if len({normalised(each.title) for each in (base, ours, theirs)}) == 3:
            self._conflict(ours.number, "you and the source have both changed its title")
        is_same_chapter = (base.number, base.title) == (theirs.number, theirs.title)
        is_left_alone = self.covered.mode != Mode.REPLACE and base.wording == theirs.wording
        return replace(
            theirs,
            title=ours.title if theirs.title == base.title else theirs.title,
            blocks=blocks.pieces,
            above=ours.above,
            among_clauses=ours.among_clauses,
            source_page=ours.source_page if is_left_alone else theirs.source_page,
            page=ours.page if is_same_chapter or ours.number != base.number else theirs.page,
        )

    def _keep(self, entry: EntryText) -> None:
        """An entry that the source does not hold stays, and follows its parent, if it can."""
        merged, old = self.merged, self.origin.get(entry.number)
        if old in self.covered.numbers:
            return self._drop(entry, "the source has removed it")
        if entry.parent and entry.parent not in merged.numbers:
            return self._drop(entry, f"the source has removed {entry.parent}, above it")
        number = self._under(entry, merged.numbers)
        theirs = merged.entries.get(number)
        is_new = theirs is not None and number not in merged.numbers.values()
        if theirs and is_new and (theirs.wording == entry.wording or number in self.covered.heads):
            merged.entries[number] = replace(entry, number=number, parent=theirs.parent)
        elif theirs:
            return self._drop(entry, f"the source has another entry as {number}")
        else:
            merged.entries[number] = replace(entry, number=number)
        merged.numbers[entry.number] = number

    def _drop(self, entry: EntryText, cause: str) -> None:
        old = self.base.get(self.origin.get(entry.number, ""))
        if old is None:
            self._conflict(entry.number, f"you added it, and {cause}")
        elif old.wording != entry.wording:
            self._conflict(entry.number, f"you edited it, and {cause}")
        elif old.number != entry.number and old.number not in self.covered.numbers:
            self._conflict(entry.number, f"you renumbered it from {old.number}, and {cause}")

    def _place_ours(self, renumbered: Collection[str]) -> None:
        """What the source has not moved stays under its parent, and in a part also in its order."""
        merged, ordered = self.merged, set(self.in_order)
        amid_source = ordered.copy()
        for mine, ours in self.ours.items():
            if (number := merged.numbers.get(mine)) is None:
                continue
            entry, parent = merged.entries[number], merged.numbers.get(ours.parent or "")
            entry.among_clauses = [(merged.numbers.get(n, ""), b) for n, b in entry.among_clauses]
            is_moved = number in merged.from_source and mine != number and mine not in renumbered
            if number in ordered or is_moved or (ours.parent and not parent):
                continue
            entry.parent, entry.level = parent, ours.level
            if mine in renumbered:
                entry.page = ours.page
            if parent not in amid_source:
                self.in_order.append(number)

    def _conflict(self, number: str, reason: str) -> None:
        self.merged.conflicts.append((self.ours[number], reason))


def _arranged(
    entries: Entries, in_order: list[str], homeless: list[str], numbering: Numbering
) -> Entries:
    """In reading order. Any entry that is not `in_order` is put in by its number."""
    numbers = {n: numbering.parse(n) for n in entries}
    holders = {numbers[n].stem: n for n, entry in reversed(entries.items()) if not entry.mark}
    for number in homeless:
        above = numbers[number].parent
        while above and above.stem not in holders:
            above = above.parent
        if above:
            entries[number].parent = holders[above.stem]
    children = children_of({number: entries[number] for number in in_order})
    ordered = set(in_order)
    for entry in (entry for number, entry in entries.items() if number not in ordered):
        row, place = children[entry.parent], numbers[entry.number]
        if not entry.mark:  # a part that began in mid-section may have come before its heading
            for inner in [each for each in row if numbers[each.number].is_under(place)]:
                row.remove(inner)
                inner.parent = entry.number
                children[entry.number].append(inner)
        earlier = (at for at, each in enumerate(row, 1) if numbers[each.number] < place)
        row.insert(max(earlier, default=0), entry)

    def walk(parent: str | None) -> Iterator[EntryText]:
        for entry in sorted(children[parent], key=lambda each: not each.mark):
            yield entry
            yield from walk(entry.number)

    arranged = {entry.number: entry for entry in walk(None)}
    assert arranged.keys() == entries.keys(), "an entry has lost its parent"
    return arranged
