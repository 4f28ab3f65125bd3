"""Reading the YAML under `crossref/`: books, absent rules, concordance and vocabulary."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from rulebook.book.citations import Scanner
from rulebook.book.documents import Reference, Slip
from rulebook.book.model import BOX_KINDS, Book, Conflict, Counterpart, Game, Model, Reading
from rulebook.book.numbering import Numbering
from rulebook.book.publishing import read_editions, read_language, read_url
from rulebook.book.questions import FiledQuestions, read_questions
from rulebook.book.slips import SlipFinder
from rulebook.book.spans import Aligner
from rulebook.book.topics import TOPICS_FILE, read_topics
from rulebook.support.project import BOOKS_FILE, CONTENT_FOLDERS
from rulebook.support.yamlfiles import read_file
from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Node,
    Place,
    Text,
    as_fields,
    as_items,
    as_text,
)

OUTSIDE_FILE = "crossref/outside.yaml"
IMPORTS_OUTSIDE = "rules/[!.]*/outside-*.yaml"
CONCORDANCE_FILE = "crossref/concordance.yaml"
VOCABULARY_FILE = "crossref/vocabulary.yaml"
YAML_FILES = (BOOKS_FILE, OUTSIDE_FILE, CONCORDANCE_FILE, VOCABULARY_FILE, TOPICS_FILE)
BOOK_KEY = re.compile(r"[a-z][a-z0-9_-]*")
# Kinds of note that are no box, and classes that the site styles.
_RESERVED_KINDS = ("printed", "conflict", "minor", "clause")


@dataclass
class Crossref:
    """A model with no entries yet, the citations that its concordance makes, and its questions."""

    model: Model
    references: list[Reference] = field(default_factory=list)
    slips: list[tuple[int, Slip]] = field(default_factory=list)  # each with its line
    questions: list[FiledQuestions] = field(default_factory=list)
    declared_boxes: dict[str, Place] = field(default_factory=dict)  # the project's own kinds

    @property
    def default_book(self) -> str:
        """What a bare number means outside any chapter."""
        return next(iter(self.model.books))


def read_crossref(root: Path, private: bool) -> Crossref:
    """Read all of `crossref/`. With `private`, the own copy's outside rules are included."""
    crossref = _read_books_file(root)
    crossref.questions = read_questions(root, private)
    # An import keeps its own list beside its chapters.
    patterns = [IMPORTS_OUTSIDE, f"local/{IMPORTS_OUTSIDE}"] if private else [IMPORTS_OUTSIDE]
    lists = [path.relative_to(root).as_posix() for p in patterns for path in sorted(root.glob(p))]
    for file in [*lists, OUTSIDE_FILE]:
        crossref.model.outside |= read_outside(root, crossref.model, file)
    crossref.model.vocabulary = _read_vocabulary(root)
    crossref.model.topics = read_topics(root, crossref.model)
    _ConcordanceReader(crossref).read(root)
    return crossref


def read_outside(root: Path, model: Model, file: str = OUTSIDE_FILE) -> dict[str, str]:
    """The topic of each outside rule that a file lists, by id."""
    listed = read_file(root, file, "rules").mapping("rules")
    return {_checked_id(key, model): _plain(topic) for key, topic in listed.items()}


def _read_vocabulary(root: Path) -> dict[str, list[list[str]]]:
    def names(group: Node) -> list[str]:
        return [_plain(name) for name in as_items(group)]

    top = read_file(root, VOCABULARY_FILE, "subjects", "same", "related")
    return {
        _plain(kind): [names(group) for group in as_items(groups)]
        if kind == "related"
        else [[_plain(name), *names(others)] for name, others in top.mapping(kind).items()]
        for kind, groups in top.items()
        if kind != "format"
    }


def read_books(root: Path) -> Model:
    """A model that holds only what `books.yaml` says."""
    return _read_books_file(root).model


def _read_books_file(root: Path) -> Crossref:
    keys = ("books", "title", "notice", "games", "boxes", "logo", "icon", "colour")
    top = read_file(root, BOOKS_FILE, *keys, "url", "language", "editions")
    listed = as_fields(top.need("books"))
    if not listed:
        raise DefinitionError(listed.place, "no book is listed")
    books = {str(key): _book(key, node) for key, node in listed.items()}
    headings = top.mapping("boxes")
    declared = {_box_kind(kind): kind.place for kind in headings if kind not in BOX_KINDS}
    model = Model(
        title=_plain(top.find("title")) or next(iter(books.values())).title,
        notice=_plain(top.find("notice")),
        books=books,
        box_headings={_plain(kind): _plain(heading) for kind, heading in headings.items()},
        logo=_picture(root, top.optional("logo")),
        icon=_picture(root, top.optional("icon")),
        colour=_colour(top.find("colour")),
        url=read_url(top.optional("url")),
        language=read_language(top.optional("language")) or _common_language(books),
        editions=read_editions(top.find("editions")),
    )
    games = top.mapping("games")
    model.games = [_game(key, node, books, model.box_kinds) for key, node in games.items()]
    return Crossref(model, declared_boxes=declared)


def _common_language(books: dict[str, Book]) -> str:
    languages = {book.language for book in books.values()}
    return languages.pop() if len(languages) == 1 else ""


def _picture(root: Path, name: Text | None) -> str:
    if name is None:
        return ""
    path = PurePosixPath(name)
    if len(path.parts) < 2 or path.parts[0] not in CONTENT_FOLDERS or ".." in path.parts:
        message = f"{name} must be in one of the project's folders {', '.join(CONTENT_FOLDERS)}"
        raise DefinitionError(name.place, message)
    if not (root / path).is_file():
        raise DefinitionError(name.place, f"there is no file {name}")
    return str(path)


def _colour(node: Node | None) -> str:
    # Without quotes, YAML takes #1f5fa8 for a comment and leaves nothing.
    if node is not None and not re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", _plain(node)):
        message = 'write the colour in quotes, as "#rgb" or "#rrggbb", such as "#1f5fa8"'
        raise DefinitionError(node.place, message)
    return _plain(node)


def _box_kind(kind: Text) -> str:
    if not BOOK_KEY.fullmatch(kind) or kind in _RESERVED_KINDS:
        message = f"{kind} cannot be a kind of box: use lower-case letters, and none of"
        raise DefinitionError(kind.place, f"{message} {', '.join(_RESERVED_KINDS)}")
    if close := get_close_matches(kind, BOX_KINDS, 1, cutoff=0.85):
        message = f"`{kind}` is too like a standard box to be a new one. Did you mean `{close[0]}`?"
        raise DefinitionError(kind.place, message)
    return str(kind)


def _game(key: Text, node: Node, books: Collection[str], box_kinds: Collection[str]) -> Game:
    fields = as_fields(node).allow("title", "books", "boxes", "mentions")
    fields.need("books")
    return Game(
        _plain(key),
        title=_plain(fields.need("title")),
        books=_listed(fields, "books", books),
        boxes=_listed(fields, "boxes", box_kinds),
        mentions=_listed(fields, "mentions"),
    )


def _book(key: Text, node: Node) -> Book:
    if not BOOK_KEY.fullmatch(key):
        message = f"{key} cannot be a book's key: use lower-case letters and digits"
        raise DefinitionError(key.place, message)
    keys = ("title", "short", "aliases", "imported", "clauses", "outline", "language", "numbering")
    fields = as_fields(node).allow(*keys, "page_pictures")
    return Book(
        str(key),
        title=_plain(fields.need("title")) or key.upper(),
        short=_plain(fields.find("short")) or key.upper(),
        aliases=_listed(fields, "aliases"),
        imported=_choice(fields, "imported", "false", "true") == "true",
        roman_clauses=_choice(fields, "clauses", "letters", "roman") == "roman",
        outline=_plain(fields.find("outline")),
        language=read_language(fields.optional("language")),
        numbering=_numbering(fields.find("numbering")),
        page_pictures=_choice(fields, "page_pictures", "false", "true") == "true",
    )


def _numbering(node: Node | None) -> str:
    """A preset's name, or the levels, which may also be given as a list."""
    written = " ".join(map(_plain, node)) if isinstance(node, list) else _plain(node)
    if node and written:
        try:
            Numbering.of(written)
        except ValueError as error:
            raise DefinitionError(node.place, str(error)) from None
    return written


def _plain(node: Node | None) -> str:
    """Text without its place, which the model does not keep."""
    return "" if node is None else as_text(node).strip()


def _listed(fields: Fields, key: str, allowed: Collection[str] | None = None) -> list[str]:
    items = as_items(fields.find(key))
    for item in items:
        if allowed is not None and _plain(item) not in allowed:
            message = f"{item} is not one of the {key}: {', '.join(allowed)}"
            raise DefinitionError(item.place, message)
    return list(filter(None, map(_plain, items)))


def _choice(fields: Fields, key: str, default: str, other: str) -> str:
    chosen = _plain(fields.find(key)).lower() or default
    if chosen not in (default, other):
        raise DefinitionError(fields.need(key).place, f"{key} takes {default} or {other}")
    return chosen


def _checked_id(node: Node, model: Model) -> str:
    book, _, number = _plain(node).partition(":")
    if book not in model.books or not number:
        message = f"{node} is not an id: write BOOK:NUMBER, with one of {', '.join(model.books)}"
        raise DefinitionError(node.place, message)
    return _plain(node)


class _ConcordanceReader:
    def __init__(self, crossref: Crossref) -> None:
        self.crossref = crossref
        self.slip_finder = SlipFinder(Scanner(crossref.model.books))

    def read(self, root: Path) -> None:
        top = read_file(root, CONCORDANCE_FILE, "counterparts", "conflicts")
        model = self.crossref.model
        model.counterparts = list(map(self.counterpart, as_items(top.find("counterparts"))))
        model.conflicts = list(map(self.conflict, as_items(top.find("conflicts"))))

    def counterpart(self, node: Node) -> Counterpart:
        fields = as_fields(node).allow("rules", "note")
        if len(rules := self.rules(fields)) < 2:
            raise DefinitionError(fields.place, "counterparts are two rules or more")
        return Counterpart(rules, self.prose(fields.find("note")))

    def conflict(self, node: Node) -> Conflict:
        fields = as_fields(node).allow("title", "readings", "note")
        sides = [as_fields(s).allow("rules", "says") for s in as_items(fields.need("readings"))]
        if len(sides) < 2:
            raise DefinitionError(fields.place, "a conflict has two readings or more")
        readings = [Reading(self.rules(side), self.prose(side.need("says"))) for side in sides]
        return Conflict(self.prose(fields.need("title")), readings, self.prose(fields.find("note")))

    def rules(self, fields: Fields) -> list[str]:
        cited = [
            Aligner.of(as_text(item)).value(_checked_id(item, self.crossref.model))
            for item in as_items(fields.need("rules"))
        ]
        self.crossref.references += cited
        return [reference.target for reference in cited]

    def prose(self, node: Node | None) -> str:
        text, book = _plain(node), self.crossref.default_book
        if node is None:
            return text
        aligner, mentions = Aligner.of(as_text(node)), self.slip_finder.scanner.scan(text, book)
        self.crossref.references += aligner.references(text, mentions, None)
        self.crossref.slips += aligner.slips(text, self.slip_finder.find(text, book))
        return text
