"""An edition as the things that a comparison sets side by side: entries, tables and notes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from textwrap import shorten

from rulebook.book import ids
from rulebook.book.citations import Mention, Scanner
from rulebook.book.model import Entry, Model, Note
from rulebook.revision.diff.notes import notes_by_id
from rulebook.revision.diff.wording import CitedSpan, Wording
from rulebook.revision.lock.fingerprints import Fingerprint, fingerprint
from rulebook.revision.renumber.ranges import SiblingOrder
from rulebook.views.notes import attribution, heading_of, note_heading

TITLE, TEXT = "Title", ""  # the headings of an item's first two parts
_DOTTED = re.compile(r"(?<![\w.])\d+(?:\.\d+)+[A-Za-z]?\b")
_JOINT = re.compile(r"[\s,/–—-]*(?:(?:and|or|to|through|thru|&)\s+)?")
_RULE_WORD = re.compile(r"\brules? $")  # renumbering adds it where a bare number would not do


@dataclass
class ComparedItem:
    """An entry, a table, a note or an item of the concordance, ready to be compared."""

    id: str  # as its own edition has it; all other ids use the new edition's book keys
    label: str
    title: str
    cites: list[str]
    parts: dict[str, Wording] = field(default_factory=dict)  # by heading
    rule: str | None = None  # of a clause


class ComparedEdition:
    """One side of a comparison."""

    def __init__(self, model: Model, renamed: Mapping[str, str]) -> None:
        """`renamed` gives a book's key in the new edition, where that differs."""
        self.model, self._renamed, self._order = model, renamed, SiblingOrder.of(model)
        scanners = Scanner(model.books), Scanner(model.books, printed=True)
        self._scanners = {key: scanners[book.imported] for key, book in model.books.items()}
        self.items = {self.key(each.id): self._entry(each) for each in model.entries.values()}
        self.items |= {item.id: item for item in self._tables()}
        self.items |= {key: self._note(key, note) for key, note in notes_by_id(model).items()}
        self.notes = {note_id(item.id, item.cites): item for item in self._concordance()}

    def key(self, entry_id: str) -> str:
        """The id, with its book's key as the new edition has it."""
        book, _, number = entry_id.partition(":")
        return f"{self._renamed.get(book, book)}:{number}"

    def fingerprints(self) -> dict[str, Fingerprint]:
        """Each entry's fingerprint, by its `key`."""
        return {
            self.key(entry.id): replace(
                fingerprint(entry, "", self._scanners[entry.book]),
                parent=entry.parent and self.key(entry.parent),
            )
            for entry in self.model.entries.values()
        }

    def _entry(self, entry: Entry) -> ComparedItem:
        texts = {TITLE: entry.title, TEXT: entry.text}
        texts["Games"] = ", ".join(g.title for g in self.model.games if g.key in entry.games)
        for note in (note for note in entry.notes if not note.file):
            heading = note_heading(self.model, note.kind)
            source = attribution(note.source, note.date)
            texts[heading] = "\n".join(filter(None, [texts.get(heading), note.text, source]))
        cited = _by_number([cite.to for cite in entry.cites])
        return ComparedItem(
            entry.id,
            self.model.label(entry.id),
            entry.title,
            [self.key(cite.to) for cite in entry.cites],
            {name: self._wording(text, entry.book, cited) for name, text in texts.items() if text},
            self.key(self.model.rule_of(entry.id)) if entry.kind == "clause" else None,
        )

    def _note(self, key: str, note: Note) -> ComparedItem:
        """A note from a file is compared by itself, since it is no part of its rule."""
        rules = ", ".join(map(self.model.label, note.rules))
        label = heading_of(self.model, note) + (rules and f" on {rules}")
        book = ids.book_of(note.rules[0]) if note.rules else next(iter(self.model.books))
        text = f"{note.words}\n{attribution(note.source, note.date)}"
        parts = {TEXT: self._wording(text, book, _by_number(note.cites))}
        cites = [self.key(each) for each in dict.fromkeys(note.rules + note.cites)]
        return ComparedItem(key, label, shorten(note.words, 70, placeholder="…"), cites, parts)

    def _tables(self) -> Iterator[ComparedItem]:
        entries = _by_number(list(self.model.entries))
        for table in self.model.tables.values():
            text = table.text.removeprefix(f"{table.title}\n")
            book = ids.book_of(table.owner or table.rules[0])
            parts = {TITLE: Wording.of(table.title), TEXT: self._wording(text, book, entries)}
            cites = list(map(self.key, table.rules))
            yield ComparedItem(f"table:{table.name}", "Table", table.title, cites, parts)

    def _concordance(self) -> Iterator[ComparedItem]:
        notes = [("counterpart", pair.note, pair.rules) for pair in self.model.counterparts]
        notes += [("conflict", each.title, each.rules) for each in self.model.conflicts]
        for kind, title, rules in notes:
            yield ComparedItem(
                note_id(kind, rules), kind.capitalize(), title, list(map(self.key, rules))
            )

    def _wording(self, text: str, book: str, cited: Mapping[str, list[str]]) -> Wording:
        """Plain text has lost its markup, so a number is a citation only if it is among `cited`."""
        mentions = list(self._scanners[book].scan(text, book)) if cited else []
        starts = {mention.start for mention in mentions}
        dotted = (number for number in _DOTTED.finditer(text) if number.start() not in starts)
        mentions += [Mention(*number.span(), f"{book}:{number[0]}") for number in dotted]
        lists: list[CitedSpan] = []
        previous = ""
        for mention in sorted(mentions, key=lambda each: each.start):
            fitting = cited.get(_normalised(mention.target))
            if not fitting:
                continue
            key = min(fitting, key=lambda each: ids.book_of(each) != ids.book_of(mention.target))
            held = self._order.expand(previous, key).ids if mention.range_from else [key]
            meant, previous = tuple(map(self.key, held)), key
            name = f"{self.model.label(key).rpartition(' ')[0]} "
            if lists and _JOINT.fullmatch(text[lists[-1].end : mention.start].removesuffix(name)):
                lists[-1] = CitedSpan(lists[-1].start, mention.end, lists[-1].ids + meant)
            else:
                word = _RULE_WORD.search(text, max(0, mention.start - 7), mention.start)
                lists.append(CitedSpan(word.start() if word else mention.start, mention.end, meant))
        return Wording.of(text, lists)


def note_id(kind: str, rules: list[str]) -> str:
    """The id of a counterpart or a conflict. Another such id will do for `kind`."""
    return f"{kind.partition(':')[0]}:{'+'.join(rules)}"


def _by_number(entry_ids: list[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key in entry_ids:
        found.setdefault(_normalised(key), []).append(key)
    return found


def _normalised(entry_id: str) -> str:
    """Its number, so that 8 matches 8.0, and 5.1a matches 5.1A."""
    return ids.fold(ids.number_of(entry_id)).removesuffix(".0")
