"""Reading the YAML under `crossref/`: books, absent rules, concordance and vocabulary."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from rulebook.citations import Scanner
from rulebook.documents import Reference
from rulebook.model import BOX_KINDS, Book, Conflict, Counterpart, Game, Model, Reading
from rulebook.project import BOOKS_FILE
from rulebook.yamlfiles import Value, read_fields

OUTSIDE_FILE = "crossref/outside.yaml"
IMPORTS_OUTSIDE = "rules/[!.]*/outside-*.yaml"
CONCORDANCE_FILE = "crossref/concordance.yaml"
VOCABULARY_FILE = "crossref/vocabulary.yaml"
BOOK_KEY = re.compile(r"[a-z][a-z0-9_-]*")


@dataclass
class Crossref:
    """A model with no entries yet, and the citations that its concordance makes."""

    model: Model
    references: list[Reference] = field(default_factory=list)

    @property
    def default_book(self) -> str:
        """What a bare number means outside any chapter."""
        return next(iter(self.model.books))


def read_crossref(root: Path, private: bool) -> Crossref:
    crossref = Crossref(read_books(root))
    # An import keeps its own list beside its chapters.
    patterns = [IMPORTS_OUTSIDE, f"local/{IMPORTS_OUTSIDE}"] if private else [IMPORTS_OUTSIDE]
    lists = [path.relative_to(root).as_posix() for p in patterns for path in sorted(root.glob(p))]
    for file in [*lists, OUTSIDE_FILE]:
        crossref.model.outside |= read_outside(root, crossref.model, file)
    crossref.model.vocabulary = _read_vocabulary(root)
    _ConcordanceReader(crossref).read(root)
    return crossref


def read_outside(root: Path, model: Model, file: str = OUTSIDE_FILE) -> dict[str, str]:
    rules = read_fields(root, file, optional=["rules"]).get("rules")
    listed = rules.mapping() if rules else {}
    return {_checked_id(key, topic, model): topic.text() for key, topic in listed.items()}


def _read_vocabulary(root: Path) -> dict[str, list[list[str]]]:
    def names(group: Value) -> list[str]:
        return [name.text() for name in group.items()]

    top = read_fields(root, VOCABULARY_FILE, optional=["subjects", "same", "related"])
    return {
        kind: [names(group) for group in groups.items()]
        if kind == "related"
        else [[name, *names(others)] for name, others in groups.mapping().items()]
        for kind, groups in top.items()
        if kind != "format"
    }


def read_books(root: Path) -> Model:
    top = read_fields(root, BOOKS_FILE, ["books"], ["title", "notice", "games", "boxes"])
    books = {key: _book(key, value) for key, value in top["books"].mapping().items()}
    if not books:
        top["books"].refuse("no book is listed")
    model = Model(
        _text(top, "title") or next(iter(books.values())).title, _text(top, "notice"), books
    )
    if "games" in top:
        model.games = [_game(key, value, books) for key, value in top["games"].mapping().items()]
    if "boxes" in top:
        headings = top["boxes"].fields([], BOX_KINDS)
        model.box_headings = {kind: heading.text() for kind, heading in headings.items()}
    return model


def _game(key: str, value: Value, books: Collection[str]) -> Game:
    found = value.fields(["title", "books"], ["boxes", "mentions"])

    def listed(name: str, allowed: Collection[str] | None = None) -> list[str]:
        items = found[name].items() if name in found else []
        for item in items:
            if allowed is not None and item.text() not in allowed:
                item.refuse(f"{item.text()} is not one of the {name}: {', '.join(allowed)}")
        return [item.text() for item in items if item.text()]

    played, boxes = listed("books", books), listed("boxes", BOX_KINDS)
    return Game(key, _text(found, "title") or key, played, boxes, listed("mentions"))


def _book(key: str, value: Value) -> Book:
    if not BOOK_KEY.fullmatch(key):
        value.refuse(f"{key} cannot be a book's key: use lower-case letters and digits")
    found = value.fields(["title"], ["short", "aliases", "imported", "clauses"])
    aliases = [alias.text() for alias in found["aliases"].items()] if "aliases" in found else []
    return Book(
        key,
        title=_text(found, "title") or key.upper(),
        short=_text(found, "short") or key.upper(),
        aliases=[alias for alias in aliases if alias],
        imported=_choice(found, "imported", "false", "true") == "true",
        roman_clauses=_choice(found, "clauses", "letters", "roman") == "roman",
    )


def _text(found: dict[str, Value], name: str) -> str:
    return found[name].text() if name in found else ""


def _choice(found: dict[str, Value], name: str, default: str, other: str) -> str:
    chosen = _text(found, name).lower() or default
    if chosen not in (default, other):
        found[name].refuse(f"{name} takes {default} or {other}")
    return chosen


def _checked_id(text: str, where: Value, model: Model) -> str:
    book, _, number = text.partition(":")
    if book not in model.books or not number:
        where.refuse(
            f"{text} is not an id: write BOOK:NUMBER, with one of {', '.join(model.books)}"
        )
    return text


class _ConcordanceReader:
    def __init__(self, crossref: Crossref) -> None:
        self.crossref = crossref
        self.scanner = Scanner(crossref.model.books)

    def read(self, root: Path) -> None:
        top = read_fields(root, CONCORDANCE_FILE, optional=["counterparts", "conflicts"])
        model = self.crossref.model
        if "counterparts" in top:
            model.counterparts = [self.counterpart(item) for item in top["counterparts"].items()]
        if "conflicts" in top:
            model.conflicts = [self.conflict(item) for item in top["conflicts"].items()]

    def counterpart(self, item: Value) -> Counterpart:
        found = item.fields(["rules"], ["note"])
        if len(found["rules"].items()) < 2:
            item.refuse("counterparts are two rules or more")
        return Counterpart(self.rules(found["rules"]), self.prose(found.get("note")))

    def conflict(self, item: Value) -> Conflict:
        found = item.fields(["title", "readings"], ["note"])
        sides = [side.fields(["rules", "says"]) for side in found["readings"].items()]
        if len(sides) < 2:
            item.refuse("a conflict has two readings or more")
        readings = [Reading(self.rules(side["rules"]), self.prose(side["says"])) for side in sides]
        return Conflict(found["title"].text(), readings, self.prose(found.get("note")))

    def rules(self, value: Value) -> list[str]:
        cited = [
            Reference(_checked_id(item.text(), item, self.crossref.model), item.line)
            for item in value.items()
        ]
        self.crossref.references += cited
        return [reference.target for reference in cited]

    def prose(self, value: Value | None) -> str:
        if value is None:
            return ""
        mentions = self.scanner.scan(value.text(), self.crossref.default_book)
        self.crossref.references += [Reference(m.target, value.line) for m in mentions]
        return value.text()
