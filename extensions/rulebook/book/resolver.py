"""Deciding where a citation leads, and what to suggest when it leads nowhere."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from rulebook.book import ids
from rulebook.book.crossref import OUTSIDE_FILE
from rulebook.book.documents import Misprint, Reference
from rulebook.book.model import Citation, Model, Status


class Resolver:
    def __init__(self, model: Model, misprints: Iterable[Misprint]) -> None:
        self.model = model
        # Every citation that was checked, with its file. The lock and `renumber` rely on it.
        self.checked: list[tuple[str, Reference]] = []
        self._misprints: dict[str, list[Misprint]] = defaultdict(list)
        for misprint in misprints:
            self._misprints[misprint.owner].append(misprint)

    def settle(self, reference: Reference) -> Reference | None:
        """What a number in imported text cites, or None if it proves to be no citation."""
        if reference.guess is None:
            return reference
        book, number = ids.book_of(reference.target), ids.number_of(reference.target)
        books = [book]
        is_foreign = ids.chapter_of(reference.target) not in self._by_chapter
        if reference.guess.bare and is_foreign and self.model.books[book].imported:
            books += [key for key, other in self.model.books.items() if other.imported]
        for key in books:
            if target := self._spelled(f"{key}:{number}"):
                low = reference.range_from and f"{key}:{ids.number_of(reference.range_from)}"
                return replace(reference, target=target, range_from=low and self._spelled(low))
        return reference if reference.guess.sure or reference.target in self.model.outside else None

    def _spelled(self, target: str) -> str | None:
        """The entry meant, where print says 8 for 8.0, 5.1a for 5.1A, or cites a plain list."""
        rule, entries = ids.without_clause(target), self.model.entries
        clause = target[len(rule) :]
        spellings = (target, f"{target}.0", target.removesuffix(".0"), rule + clause.swapcase())
        if found := next((key for key in spellings if key in entries), None):
            return found
        return rule if rule in entries and self.model.with_clauses(rule) == [rule] else None

    def resolve(self, reference: Reference) -> Citation:
        target, status = reference.target, self._status(reference.target)
        for misprint in self._misprints_over(reference.owner):
            if target == misprint.printed and misprint.read is None:
                return Citation(target, Status.MISPRINT)
            if target == misprint.read or (target == misprint.printed and status == Status.BROKEN):
                assert misprint.read
                return Citation(misprint.read, self._status(misprint.read), misprint.printed)
        return Citation(target, status)

    def between(self, reference: Reference) -> list[Citation]:
        """What a range cites between its ends."""
        first = self.model.entries.get(reference.range_from or "")
        last = self.model.entries.get(reference.target)
        if not (first and last and first.parent == last.parent):
            return []
        siblings = [entry.id for entry in self.model.children(first.parent)]
        inner = siblings[siblings.index(first.id) + 1 : siblings.index(last.id)]
        return [Citation(entry_id, Status.OK) for entry_id in inner]

    def explain_broken(self, target: str) -> str:
        """The message for a citation that leads nowhere."""
        message = f"broken citation: there is no {self.model.label(target)}."
        message += self.suggestion(target)
        if ids.chapter_of(target) not in self._by_chapter:
            message += f" If it is a rule that this edition lacks, list {target} in {OUTSIDE_FILE};"
            message += " if it is a quantity, put it in backticks."
        return message

    def suggestion(self, target: str) -> str:
        """A sentence that names the entries most like a missing one, or nothing."""
        model, number = self.model, ids.number_of(target)
        elsewhere = [
            f"{book}:{number}" for book in model.books if f"{book}:{number}" in model.entries
        ]
        in_chapter = self._by_chapter.get(ids.chapter_of(target), [])
        same_ending = self._by_ending.get((ids.book_of(target), number.partition(".")[2]), [])
        likely = elsewhere or ids.nearest(number, in_chapter or same_ending)
        return f" Did you mean {' or '.join(map(model.label, likely))}?" if likely else ""

    def _status(self, target: str) -> Status:
        if target in self.model.entries:
            return Status.OK
        # A listing cannot excuse a number that is missing from a chapter of our own.
        held = self._by_chapter.get(ids.chapter_of(target))
        if target in self.model.outside and (not held or self.model.entries[held[0]].local):
            return Status.OUTSIDE
        return Status.BROKEN

    def _misprints_over(self, owner: str | None) -> list[Misprint]:
        """An erratum covers its own entry and, if that is a rule, the rule's clauses."""
        if owner is None:
            return []
        scope = dict.fromkeys([owner, self.model.rule_of(owner)])
        return [misprint for key in scope for misprint in self._misprints.get(key, [])]

    @cached_property
    def _by_chapter(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for entry_id in self.model.entries:
            index[ids.chapter_of(entry_id)].append(entry_id)
        return index

    @cached_property
    def _by_ending(self) -> dict[tuple[str, str], list[str]]:
        index = defaultdict(list)
        for entry in self.model.entries.values():
            index[entry.book, entry.number.partition(".")[2]].append(entry.id)
        return index
