"""Deciding where a citation leads, and what to suggest when it leads nowhere."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from functools import cached_property

from rulebook.book import ids
from rulebook.book.crossref import OUTSIDE_FILE
from rulebook.book.documents import CountsIf, Misprint, Reference, Slip
from rulebook.book.model import Citation, Model, Status

_NEIGHBOURS = 8  # how many entries on each side of a missing number may be suggested


class Resolver:
    """Resolves citations against a whole book, and words the errors for those that fail."""

    def __init__(
        self, model: Model, misprints: Iterable[Misprint], former: Set[str] = frozenset()
    ) -> None:
        """`former` has ids that entries had, so that their citations do not turn into prose."""
        self.model, self._former = model, former
        # Every citation that was checked, with its file. The lock and `renumber` rely on it.
        self.checked: list[tuple[str, Reference]] = []
        self._misprints: dict[str, list[Misprint]] = defaultdict(list)
        for misprint in misprints:
            self._misprints[misprint.owner].append(misprint)

    def disambiguate(self, reference: Reference) -> Reference | None:
        """Decide whether a doubtful number is a citation, and of which entry. None if it is not."""
        guess, target = reference.guess, reference.target
        if guess.printed and (found := self._as_printed(reference)):
            return found
        if guess.counts_if is CountsIf.ALWAYS or target in self._former:
            return reference
        counts = self._is_known(target)
        if guess.counts_if is CountsIf.CHAPTER_EXISTS:
            # Its book's name may have been forgotten.
            is_elsewhere = bool(self._in_any_book(target))
            counts = is_elsewhere or self._chapter(target) in self._known_chapters
        elif guess.counts_if is CountsIf.FORM_EXISTS and not guess.printed:
            counts = counts or _form(target) in self._forms
        return reference if counts else None

    def _as_printed(self, reference: Reference) -> Reference | None:
        """The citation of the entry that a number in imported text names, if it names one."""
        book, number = ids.book_of(reference.target), ids.number_of(reference.target)
        prefixes = [f"{book}:"]
        if reference.guess.bare and self._chapter(reference.target) not in self._by_chapter:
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

    def _in_any_book(self, target: str) -> list[str]:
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
        status = self._status(target)
        for misprint in self._misprints_over(reference.owner):
            if target == misprint.printed and misprint.read is None:
                return Citation(target, Status.MISPRINT)
            if target == misprint.read or (target == misprint.printed and status == Status.BROKEN):
                assert misprint.read
                return Citation(misprint.read, self._status(misprint.read), misprint.printed)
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

    def explain_broken(self, target: str) -> str:
        """The message for a citation that leads nowhere."""
        message = f"broken citation: there is no {self.model.label(target)}."
        message += self.suggestion(target)
        if self._chapter(target) not in self._by_chapter:
            message += f" If it is a rule that this edition lacks, list {target} in {OUTSIDE_FILE};"
            message += " if it is a quantity, put it in backticks."
        return message

    def explain_backward(self, reference: Reference) -> str | None:
        """The message for a range that does not rise, or None for any other citation."""
        if reference.range_from is None or reference.guess.printed:
            return None
        first, last = self.spelling(reference.range_from), self.spelling(reference.target)
        if first in self._positions and last in self._positions:
            rises = self._positions[first] < self._positions[last]
        elif self._status(first) == self._status(last) == Status.OUTSIDE:
            rises = self.model.order(first) < self.model.order(last) or len(first) < len(last)
        else:
            return None
        low, high = ids.number_of(last), ids.number_of(first)
        meant = self.model.label(last) + ("" if first == last else f"-{high}")
        fault = f"mistyped citation: the range {high}-{low} does not rise. Did you mean {meant}?"
        return None if rises else fault

    def explain_slip(self, slip: Slip) -> str | None:
        """The message for a slip, or None if in this book it is a valid number or plain prose."""
        if slip.unless and (self._is_known(slip.unless) or slip.unless in self._known_chapters):
            return None
        found = [self.spelling(key) for key in slip.meant if self._is_known(key)]
        near = [key for key in slip.meant if self._chapter(key) in self._known_chapters]
        needed = {CountsIf.CHAPTER_EXISTS: near, CountsIf.ENTRY_EXISTS: found}
        if not needed.get(slip.counts_if, slip.meant):
            return None
        message = f'mistyped citation: "{slip.written}".'
        label = self.model.label
        if not found:
            missing = (near or slip.meant)[0]
            return f"{message} There is no {label(missing)}.{self.suggestion(missing)}"
        if slip.range_from:
            return f"{message} Did you mean {label(slip.range_from)}-{ids.number_of(found[0])}?"
        return f"{message} Did you mean {' or '.join(map(label, found))}?"

    def suggestion(self, target: str) -> str:
        """A sentence that names the entries most like a missing one, or nothing."""
        model, number = self.model, ids.number_of(target)
        likely = self._in_any_book(target) or ids.nearest(number, self._candidates(target))
        return f" Did you mean {' or '.join(map(model.label, likely))}?" if likely else ""

    def _candidates(self, target: str) -> list[str]:
        """A few entries to weigh, so that the time for a fault does not grow with the book."""
        chapter = self._chapter(target)
        ending, in_chapter = target.removeprefix(chapter), self._by_chapter.get(chapter)
        if not in_chapter:
            return self._by_ending.get((ids.book_of(target), ending), [])
        at = bisect(in_chapter, target)
        beside = in_chapter[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS]
        mended = (chapter + other for other in _one_typo_away(ending))
        return sorted({*beside, *(key for key in mended if key in self.model.entries)})

    def _chapter(self, target: str) -> str:
        return self.model.chapter_of(target)

    def _is_known(self, target: str) -> bool:
        return self._status(self.spelling(target)) != Status.BROKEN

    def _status(self, target: str) -> Status:
        if target in self.model.entries:
            return Status.OK
        # In a chapter that the edition holds, a missing number is broken even if listed as outside.
        held = self._by_chapter.get(self._chapter(target))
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
        """The ids of each chapter, sorted as text."""
        index = defaultdict(list)
        for entry_id in sorted(self.model.entries):
            index[self._chapter(entry_id)].append(entry_id)
        return index

    @cached_property
    def _known_chapters(self) -> set[str]:
        return {*self._by_chapter, *map(self._chapter, self.model.outside)}

    @cached_property
    def _forms(self) -> set[str]:
        return set(map(_form, self.model.entries))

    @cached_property
    def _heading_forms(self) -> set[str]:
        return {_form(entry.id) for entry in self.model.entries.values() if entry.kind != "clause"}

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {entry_id: position for position, entry_id in enumerate(self.model.entries)}

    @cached_property
    def _by_ending(self) -> dict[tuple[str, str], list[str]]:
        index = defaultdict(list)
        for entry in self.model.entries.values():
            index[entry.book, entry.id.removeprefix(self._chapter(entry.id))].append(entry.id)
        return index


def _form(entry_id: str) -> str:
    """What numbers that look alike have in common: A.1 for A.12, G111 for G204, 1a1 for 9f12."""
    book, _, number = entry_id.partition(":")
    code, rest = re.split(r"(?![A-Za-z])", number, maxsplit=1)
    rest = "1" * len(rest) if code and rest.isdecimal() else re.sub(r"\d+", "1", rest)
    return f"{book}:{code}{re.sub('[A-Z]', 'A', re.sub('[a-z]', 'a', rest))}"


def _one_typo_away(typed: str) -> Iterator[str]:
    """Each number that differs by one extra digit, one wrong digit or one swapped pair."""
    for at in range(min(len(typed), 8)):
        before, after = typed[:at], typed[at + 1 :]
        yield before + after
        yield before + after[:1] + typed[at] + after[1:]
        yield from (before + digit + after for digit in "0123456789")
