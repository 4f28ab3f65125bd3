"""An edition as the things that a comparison sets side by side: all that a reader sees."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from textwrap import shorten

from rulebook.book import appearance, ids
from rulebook.book.appearance import COMMENT, TEXT, ShownPart
from rulebook.book.citations import Mention, Scanner
from rulebook.book.model import Entry, Model, Note
from rulebook.revision.diff.notes import notes_by_id
from rulebook.revision.diff.wording import CitedSpan, Wording
from rulebook.revision.lock.fingerprints import Fingerprint, digest_of, fingerprint
from rulebook.revision.renumber.ranges import SiblingOrder
from rulebook.views.notes import attribution, heading_of, note_heading

TITLE, PASSAGES = "Title", "In some games only"
_WITH_A_FIGURE = re.compile(r"(?<![\w.])(?=[\w.-]*\d)\w(?:[\w.-]*\w)?")
_JOINT = re.compile(r"[\s,/–—-]*(?:(?:and|or|to|through|thru|&)\s+)?")
_RULE_WORD = re.compile(r"\brules? $")  # renumbering adds it where a bare number would not do


@dataclass
class ComparedItem:
    """An entry, a table, a note, a term, an unnumbered text or an item of the concordance."""

    id: str  # as its own edition has it; all other ids use the new edition's book keys
    label: str
    title: str
    cites: list[str]
    texts: dict[str, str] = field(default_factory=dict)  # by heading
    book: str = ""  # whose rule a bare number is
    entry: Entry | None = None
    rule: str | None = None  # of a clause


class ComparedEdition:
    """One side of a comparison."""

    def __init__(self, model: Model, renamed: Mapping[str, str]) -> None:
        """`renamed` gives a book's key in the new edition, where that differs."""
        self.model, self._renamed, self._order = model, renamed, SiblingOrder.of(model)
        scanners = Scanner(model.books), Scanner(model.books, printed=True)
        self._scanners = {key: scanners[book.imported] for key, book in model.books.items()}
        self._first_book = next(iter(model.books), "")
        self._every_number = _by_number([*model.entries, *model.outside])

        self.items = {self.key(each.id): self._entry(each) for each in model.entries.values()}
        self.items |= {item.id: item for item in self._tables()}
        self.items |= {key: self._note(key, note) for key, note in notes_by_id(model).items()}
        self.concordance = {note_id(item.id, item.cites): item for item in self._concordance()}
        self.unnumbered: dict[str, ComparedItem] = {}
        for page, packed in model.appearance.items():
            self._add_page(page, appearance.unpack(packed))
        self.items |= self.concordance | self.unnumbered

    def key(self, entry_id: str) -> str:
        """The id, with its book's key as the new edition has it."""
        book, _, number = entry_id.partition(":")
        return f"{self._renamed.get(book, book)}:{number}"

    def fingerprints(self, known: Mapping[str, Fingerprint]) -> dict[str, Fingerprint]:
        """Each entry's fingerprint, by its `key`. `known` has some already, by their digests."""
        return {
            self.key(entry.id): replace(
                known.get(digest_of(entry, ""))
                or fingerprint(entry, "", self._scanners[entry.book]),
                kind=entry.kind,
                parent=entry.parent and self.key(entry.parent),
            )
            for entry in self.model.entries.values()
        }

    def _entry(self, entry: Entry) -> ComparedItem:
        texts = {TITLE: entry.title, TEXT: entry.text}
        for note in (note for note in entry.notes if not note.file):
            heading = note_heading(self.model, note.kind) + (" (minor)" if note.minor else "")
            source = attribution(note.source, note.date)
            texts[heading] = "\n".join(filter(None, [texts.get(heading), note.text, source]))
        texts[PASSAGES] = "\n".join(" ".join([each.text, *each.tables]) for each in entry.passages)
        label, cites = self.model.label(entry.id), [self.key(cite.to) for cite in entry.cites]
        rule = self.key(self.model.rule_of(entry.id)) if entry.kind == "clause" else None
        return ComparedItem(entry.id, label, entry.title, cites, texts, entry.book, entry, rule)

    def _note(self, key: str, note: Note) -> ComparedItem:
        """A note from a file is compared by itself, since it is no part of its rule."""
        rules = ", ".join(map(self.model.label, note.rules))
        label = heading_of(self.model, note) + (rules and f" on {rules}")
        book = ids.book_of(note.rules[0]) if note.rules else self._first_book
        texts = {TEXT: f"{note.words}\n{attribution(note.source, note.date)}"}
        cites = [self.key(each) for each in dict.fromkeys(note.rules + note.cites)]
        title = shorten(note.words, 70, placeholder="…")
        return ComparedItem(key, label, title, cites, texts, book)

    def _tables(self) -> Iterator[ComparedItem]:
        for table in self.model.tables.values():
            texts = {TITLE: table.title, TEXT: table.text.removeprefix(f"{table.title}\n")}
            texts["Rules"] = "\n".join(map(self.model.label, table.rules))
            book, cites = ids.book_of(table.owner or table.rules[0]), map(self.key, table.rules)
            yield ComparedItem(f"table:{table.name}", "Table", table.title, [*cites], texts, book)

    def _concordance(self) -> Iterator[ComparedItem]:
        def item(kind: str, title: str, rules: list[str], texts: dict[str, str]) -> ComparedItem:
            label = f"{kind.capitalize()} ({', '.join(map(self.model.label, rules))})"
            cites = list(map(self.key, rules))
            return ComparedItem(note_id(kind, rules), label, title, cites, texts, self._first_book)

        for pair in self.model.counterparts:
            yield item("counterpart", pair.note, pair.rules, {TEXT: pair.note})
        for each in self.model.conflicts:
            text = "\n".join([*(reading.says for reading in each.readings), each.note])
            yield item("conflict", each.title, each.rules, {TITLE: each.title, TEXT: text})

    def _add_page(self, page: str, shown: list[ShownPart]) -> None:
        in_book = page.removeprefix("local/").removeprefix("rules/").partition("/")[0]
        book = in_book if in_book in self.model.books else self._first_book
        heading = next((each for each in shown if each.kind == "text" and each.title), None)
        for each in shown:
            kind, key, title, parts = each
            if kind in ("entry", "table"):
                if item := self.items.get(self.key(key) if kind == "entry" else f"table:{key}"):
                    item.texts |= parts
                continue
            if each is heading and book == in_book and self.model.books[book].imported:
                title = ""  # the import made it up, from the book's name
            label = "Page" if not heading or each is heading else f"{heading.title}:"
            key, label = f"{kind}:{key}", "Glossary:" if kind == "term" else label
            while key in self.unnumbered:
                key += "~"
            self.unnumbered[key] = ComparedItem(key, label, title, [], {TITLE: title} | parts, book)

    def wording(self, item: ComparedItem, heading: str) -> Wording:
        """One part of an item, as words and citations."""
        text, cited = COMMENT.sub("", item.texts.get(heading, "")), self._every_number
        if item.entry and heading not in (appearance.LINKS, appearance.MARKS):
            cited = _by_number([cite.to for cite in item.entry.cites])
        return Wording.of(text, self._citations(text, item.book, cited) if text and cited else ())

    def _citations(self, text: str, book: str, cited: Mapping[str, list[str]]) -> list[CitedSpan]:
        """Plain text has lost its markup, so a number is a citation only if it is among `cited`."""
        mentions = list(self._scanners[book].scan(text, book))
        scanned = {at for mention in mentions for at in range(mention.start, mention.end)}
        mentions += [
            Mention(*word.span(), f"{book}:{word[0]}")
            for word in _WITH_A_FIGURE.finditer(text)
            if word.start() not in scanned and not word[0].isdecimal()
        ]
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
            between = text[lists[-1].end : mention.start].removesuffix(name) if lists else ""
            if lists and _JOINT.fullmatch(between) and between != "\n":
                lists[-1] = CitedSpan(lists[-1].start, mention.end, lists[-1].ids + meant)
            else:
                word = _RULE_WORD.search(text, max(0, mention.start - 7), mention.start)
                start = word.start() if word else mention.start
                # The book's name belongs to the citation, and two imports may name it otherwise.
                start -= len(name) if text.endswith(name, 0, start) else 0
                lists.append(CitedSpan(start, mention.end, meant))
        return lists


def note_id(kind: str, rules: list[str]) -> str:
    """The id of a counterpart or a conflict. Another such id will do for `kind`."""
    return f"{kind.partition(':')[0]}:{'+'.join(rules)}"


def _by_number(entry_ids: list[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for key in entry_ids:
        found[_normalised(key)].append(key)
    return found


def _normalised(entry_id: str) -> str:
    """Its number, so that 8 matches 8.0, and 5.1a matches 5.1A."""
    return ids.fold(ids.number_of(entry_id)).removesuffix(".0")
