"""Deciding where a citation leads."""

import re
from collections import defaultdict
from collections.abc import Iterable, Set
from dataclasses import replace
from functools import cached_property

from rulebook.book import ids
from rulebook.book.citations.unlisted import is_own_heading
from rulebook.book.documents import CountsIf, Misprint, Reference, Slip
from rulebook.book.model import Citation, Model, Status


class Resolver:
    """Resolves citations against a whole book."""

    def __init__(
        self, model: Model, misprints: Iterable[Misprint], former: Set[str] = frozenset()
    ) -> None:
        """`former` has ids that entries had, so that their citations do not turn into prose."""
        self.model, self._former = model, former
        # Every citation and every likely slip, with its file: for the checks, and for `renumber`.
        self.checked: list[tuple[str, Reference]] = []
        self.slips: list[tuple[str, int, Slip]] = []
        self._misprints: dict[str, list[Misprint]] = defaultdict(list)
        for misprint in misprints:
            self._misprints[misprint.owner].append(misprint)

    def disambiguate(self, reference: Reference) -> Reference | None:
        """Decide whether a doubtful number is a citation, and of which entry. None if it is not."""
        guess, target = reference.guess, reference.target
        if guess.printed and (found := self._as_printed(reference)):
            is_here = not guess.within or is_own_heading(guess.within, found.target, self.model)
            return found if is_here else None
        if guess.within:
            return None
        if guess.counts_if is CountsIf.ALWAYS or target in self._former:
            return reference
        counts = self.is_known(target)
        if guess.counts_if is CountsIf.CHAPTER_EXISTS:
            # Its book's name may have been forgotten.
            is_elsewhere = bool(self.namesakes(target))
            counts = is_elsewhere or self.model.chapter_of(target) in self.known_chapters
        elif guess.counts_if is CountsIf.FORM_EXISTS and not guess.printed:
            counts = counts or _form(target) in self._forms
        return reference if counts else None

    def _as_printed(self, reference: Reference) -> Reference | None:
        """The citation of the entry that a number in imported text names, if it names one."""
        book, number = ids.book_of(reference.target), ids.number_of(reference.target)
        prefixes = [f"{book}:"]
        if reference.guess.bare and self.model.chapter_of(reference.target) not in self.by_chapter:
            if self.model.books[book].imported:
                prefixes += [f"{key}:" for key, each in self.model.books.items() if each.imported]
            # In a book of lettered parts, 1.2 is short for B1.2 within part B.
            part = re.match(r"[A-Z](?=\d)", ids.number_of(reference.owner or ""))
            if part and "." in number:
                prefixes.insert(0, f"{book}:{part[0]}")
        is_exact = reference.guess.counts_if is CountsIf.FORM_EXISTS
        for prefix in prefixes:
            if target := self._variant(prefix + number, is_exact):
                low = reference.range_from and prefix + ids.number_of(reference.range_from)
                return replace(reference, target=target, range_from=low and self._variant(low))
        return None

    def namesakes(self, target: str) -> list[str]:
        """The entries of any book that have its number."""
        keys = (f"{book}:{ids.number_of(target)}" for book in self.model.books)
        return [key for key in keys if key in self.model.entries]

    def _variant(self, target: str, is_exact: bool = False) -> str | None:
        """The entry meant by a variant: 8 for 8.0, 5.1a for 5.1A, or an item of a plain list."""
        entries = self.model.entries
        if target in entries or is_exact:
            return target if target in entries else None
        spellings = (f"{target}.0", target.removesuffix(".0"), self.spelling(target))
        if found := next((key for key in spellings if key in entries), None):
            return found
        rule = self.model.rule_of(target)
        is_item = rule in entries and self.model.with_clauses(rule) == [rule]
        # Where letters number the rules themselves, a missing 2q is no item of 2.
        return rule if is_item and _form(target) not in self._heading_forms else None

    def spelling(self, target: str) -> str:
        """The id as the book has it, where an author typed its clause in the other case."""
        if target in self.model.entries or target in self.model.outside:
            return target
        rule = self.model.rule_of(target)
        other = rule + target[len(rule) :].swapcase()
        return other if other in self.model.entries or other in self.model.outside else target

    def resolve(self, reference: Reference) -> Citation:
        """Where a citation leads, once errata are taken into account."""
        target = self.spelling(reference.target)
        status = self.status(target)
        for misprint in self._misprints_over(reference.owner):
            if target == misprint.printed and misprint.read is None:
                return Citation(target, Status.MISPRINT)
            if target == misprint.read or (target == misprint.printed and status == Status.BROKEN):
                assert misprint.read
                return Citation(misprint.read, self.status(misprint.read), misprint.printed)
        return Citation(target, status)

    def between(self, reference: Reference) -> list[Citation]:
        """The citations of the entries between a range's two ends."""
        first = self.model.entries.get(self.spelling(reference.range_from or ""))
        last = self.model.entries.get(self.spelling(reference.target))
        if not (first and last and first.parent == last.parent):
            return []
        siblings = [entry.id for entry in self.model.children(first.parent)]
        inner = siblings[siblings.index(first.id) + 1 : siblings.index(last.id)]
        return [Citation(entry_id, Status.OK) for entry_id in inner]

    def is_known(self, target: str) -> bool:
        """Whether it is held, or listed as outside the edition."""
        return self.status(self.spelling(target)) != Status.BROKEN

    def status(self, target: str) -> Status:
        """Where an id leads, errata aside."""
        if target in self.model.entries:
            return Status.OK
        # In a chapter that the edition holds, a missing number is broken even if listed as outside.
        held = self.by_chapter.get(self.model.chapter_of(target))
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
    def by_chapter(self) -> dict[str, list[str]]:
        """The ids of each chapter, sorted as text."""
        index = defaultdict(list)
        for entry_id in sorted(self.model.entries):
            index[self.model.chapter_of(entry_id)].append(entry_id)
        return index

    @cached_property
    def known_chapters(self) -> set[str]:
        """Those that are held, and those of the outside rules."""
        return {*self.by_chapter, *map(self.model.chapter_of, self.model.outside)}

    @cached_property
    def _forms(self) -> set[str]:
        return set(map(_form, self.model.entries))

    @cached_property
    def _heading_forms(self) -> set[str]:
        return {_form(entry.id) for entry in self.model.entries.values() if entry.kind != "clause"}


def _form(entry_id: str) -> str:
    """What numbers that look alike have in common: A.1 for A.12, G111 for G204, 1a1 for 9f12."""
    book, _, number = entry_id.partition(":")
    code, rest = re.split(r"(?![A-Za-z])", number, maxsplit=1)
    rest = "1" * len(rest) if code and rest.isdecimal() else re.sub(r"\d+", "1", rest)
    return f"{book}:{code}{re.sub('[A-Z]', 'A', re.sub('[a-z]', 'a', rest))}"
