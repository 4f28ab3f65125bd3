"""From a number as someone types it to the entry that they mean."""

import re
from collections import defaultdict

from rulebook.book import ids
from rulebook.book.model import Entry, Model, book_names
from rulebook.support.errors import InputError, NotFound
from rulebook.views.moves import move_notice, went_to


def opening_words(model: Model, entry: Entry, limit: int = 70) -> str:
    """A substitute for a missing title: the start of the entry's text, or its first child's."""
    text = " ".join(entry.text.split())
    if not text:
        first = next(iter(model.children(entry.id)), None)
        return (first.title or opening_words(model, first, limit)) if first else ""
    if len(text) <= limit:
        return text
    return (text[:limit].rpartition(" ")[0] or text[: limit - 1]).rstrip(",;:.") + "…"


class Finder:
    """Looks up entries by number, and explains why a number is not found."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._book_names = book_names(model.books)
        self._by_number: dict[str, list[Entry]] = defaultdict(list)
        for entry in model.entries.values():
            self._by_number[ids.fold(entry.number)].append(entry)
            if entry.kind == "chapter" and entry.number.endswith(".0"):  # 7 leads to 7.0
                self._by_number[ids.fold(model.number(entry.id).stem)].append(entry)

    def parse(self, typed: str) -> tuple[str | None, str] | None:
        """The book, if one is named, and the folded number. None if it is no number."""
        return ids.parse_typed(typed, self._book_names)

    def matches(self, book: str | None, number: str) -> list[Entry]:
        """The entries with this number. The edition's own win over an owner's imported ones."""
        found = [entry for entry in self._by_number.get(number, []) if book in (None, entry.book)]
        return [entry for entry in found if not entry.local] or found

    def former(self, book: str | None, number: str) -> list[str]:
        """The ids with this number whose entries have since been renumbered or removed."""
        return [
            key
            for key in self.model.moved
            if book in (None, ids.book_of(key))
            if ids.fold(ids.number_of(key)) in (number, f"{number}.0")
        ]

    def find(self, typed: str, follow_moves: bool = True) -> tuple[Entry, list[str]]:
        """The one entry meant, and notices about the number's past and its use in other books."""
        if not isinstance(typed, str):  # as a float, 9.910 would be 9.91
            raise InputError(f'Give the number as text, such as "63.51", not as {typed!r:.60}.')
        if typed in self.model.entries:
            return self.model.entries[typed], self._move_notices([typed])
        parsed = self.parse(typed[:200])
        if parsed is None:
            raise InputError(f"{typed[:60]!r} is not a rule number. To look for words, use search.")
        book, number = parsed
        found, former = self.matches(book, number), self.former(book, number)
        moves = self._move_notices(former)
        if former and not found:
            latest = [holders[0] for key in former if (holders := went_to(self.model, key))]
            if len(latest) != 1 or not follow_moves:
                raise NotFound(" ".join(moves))
            return self.model.entries[latest[0]], moves
        if not found:
            raise NotFound(self.explain_missing(book, number))
        if len(found) > 1:
            choices = " or ".join(f"{entry.id} ({entry.title})" for entry in found)
            raise NotFound(f"{found[0].number} is in more than one book. Ask for {choices}.")
        return found[0], moves + ([] if book else self.namesakes(found[0]))

    def _move_notices(self, entry_ids: list[str]) -> list[str]:
        return [notice for key in entry_ids if (notice := move_notice(self.model, key))]

    def namesakes(self, entry: Entry) -> list[str]:
        """A notice for each other book in which the entry's number is held or cited."""
        notices = []
        for book in self.model.books:
            other = f"{book}:{entry.number}"
            if book != entry.book and other in self.model.entries:
                notices.append(f"There is also {self.model.label(other)}.")
            elif book != entry.book and self.citers(other):
                notices.append(self._absent(other))
        return notices

    def citers(self, absent_id: str) -> list[str]:
        """The rules that cite an absent rule or its clauses, or anything in an absent chapter."""
        model = self.model
        wanted = ids.fold(model.rule_of(absent_id))
        targets = [
            target
            for target in model.outside
            if target.lower().startswith(wanted)  # which spares parsing most of them
            if wanted in (ids.fold(model.rule_of(target)), ids.fold(model.chapter_of(target)))
        ]
        citers = [citer for target in targets for citer in self.model.cited_by(target)]
        return list(dict.fromkeys(map(self.model.rule_of, citers)))

    def explain_missing(self, book: str | None, number: str) -> str:
        """The message for a number that no entry has."""
        model = self.model
        numbering = model.numbering(book or next(iter(model.books)))
        shown = numbering.joined(re.findall(r"\d+|[a-z]+", number)) or ""
        shown = shown if ids.fold(shown) == number else number.upper()
        wanted = [f"{key}:{shown}" for key in ([book] if book else model.books)]
        if cited := [entry_id for entry_id in wanted if self.citers(entry_id)]:
            return " ".join(map(self._absent, cited))
        chapters = {model.chapter_of(entry_id) for entry_id in wanted}
        shown = model.label(wanted[0]) if book else shown
        if in_chapter := [key for key in model.entries if model.chapter_of(key) in chapters]:
            return f"There is no {shown}. Nearest: {self._listed(number, in_chapter)}."
        chapter = ids.number_of(min(chapters))
        message = f"{shown} is not in this edition, which does not hold chapter {chapter}."
        rules = [
            e.id for e in model.entries.values() if e.kind != "clause" and book in (None, e.book)
        ]
        return message + (f" Nearest: {self._listed(number, rules)}." if rules else "")

    def _absent(self, entry_id: str) -> str:
        label = self.model.label
        topic = self.model.outside.get(entry_id)
        about = f"{label(entry_id)} ({topic})" if topic else label(entry_id)
        citers = ", ".join(map(label, self.citers(entry_id)))
        return f"{about} is not in this edition. It is cited by {citers}."

    def _listed(self, number: str, candidates: list[str]) -> str:
        return ", ".join(map(self.model.label, ids.nearest(number, candidates, 5)))
