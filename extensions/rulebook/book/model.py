"""The compiled rulebook: what Sphinx read, as plain data. Every output is made from it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, TypeVar

from rulebook.book import ids
from rulebook.book.numbering import DEFAULT, Number, Numbering, usual_numbering
from rulebook.support.diagnostics import Problem

Json = dict[str, Any]
BOX_KINDS = ("example", "commentary", "erratum", "ruling")
# Earlier releases had this kind built in, so their projects use it without declaring it.
UNDECLARED_BOX_KIND = "classic"
HOUSE_RULE = "house"  # a kind of note that a file may hold, as it may any kind of box


class Status(StrEnum):
    """Where a citation leads: to an entry, to an outside rule, to a misprint or nowhere."""

    OK = "ok"
    OUTSIDE = "outside"
    MISPRINT = "misprint"
    BROKEN = "broken"


@dataclass
class Book:
    """A book that is held or cited, with the names that citations use for it."""

    key: str
    title: str
    short: str
    aliases: list[str] = field(default_factory=list)
    imported: bool = False
    roman_clauses: bool = False
    outline: str = ""  # if it is printed as an outline, its first chapter's mark: "Article I"
    numbering: str = ""  # as declared: a preset's name, or its levels
    language: str = ""  # if it is not the project's
    page_pictures: bool = False  # a published import unfolds its printed pages


@dataclass
class Edition:
    """One issue of the rules. `revision` is git's, and the present edition needs none."""

    name: str
    date: str = ""
    revision: str = ""

    def __str__(self) -> str:
        return f"{self.name}, {self.date}" if self.date else self.name


@dataclass
class Game:
    """A way to play, and what the site highlights for a reader who chooses it."""

    key: str
    title: str
    books: list[str]
    boxes: list[str]
    mentions: list[str]


@dataclass
class Citation:
    """One resolved citation. `printed` is what the print cites instead of `to`, if that differs."""

    to: str
    status: str
    printed: str | None = None


@dataclass
class Note:
    """A box beside an entry, its printed wording, or a note from a file under `notes/`."""

    kind: str
    text: str
    source: str = ""  # who gave it, or where
    date: str = ""  # and when, as the author wrote it
    minor: bool = False  # of an erratum: it does not change play
    # Only a note from a file has these.
    question: str = ""
    file: str = ""
    line: int = 0
    rules: list[str] = field(default_factory=list)
    cites: list[str] = field(default_factory=list)  # in its words

    @property
    def words(self) -> str:
        """Its question, if it has one, and its text."""
        return f"{self.question}\n{self.text}".lstrip()


@dataclass
class Passage:
    """A part of an entry, its words or its tables, that belongs to some games only."""

    text: str
    tables: list[str]
    games: list[str]
    otherwise: list[str]


@dataclass
class Entry:
    """A chapter, section, rule or clause."""

    id: str
    kind: str
    parent: str | None
    title: str
    page: str
    line: int
    text: str = ""
    notes: list[Note] = field(default_factory=list)
    cites: list[Citation] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    source_page: str = ""  # where it was imported from: a page's number, or a web page's name
    # As the author marked this very entry. Ask `book.games` what applies in a game.
    games: list[str] = field(default_factory=list)
    otherwise: list[str] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)

    @property
    def boxes(self) -> list[Note]:
        """Those of its notes that were written as a part of it."""
        return [note for note in self.notes if not note.file and note.kind != "printed"]

    @property
    def book(self) -> str:
        """The key of its book, such as `awaw`."""
        return ids.book_of(self.id)

    @property
    def number(self) -> str:
        """Its number without the book, such as `63.51A`."""
        return ids.number_of(self.id)

    @property
    def url(self) -> str:
        """Its address, relative to the site's root."""
        return f"{self.page}.html#{self.number}"

    @property
    def local(self) -> bool:
        """Whether it comes from an owner's own import, which is never published unasked."""
        return is_local(self.page)


@dataclass
class Counterpart:
    """Rules that govern one matter."""

    rules: list[str]
    note: str


@dataclass
class Reading:
    """One side of a conflict."""

    rules: list[str]
    says: str


@dataclass
class Conflict:
    """Rules that give incompatible answers for one situation."""

    title: str
    readings: list[Reading]
    note: str

    @property
    def rules(self) -> list[str]:
        """The ids of the rules on every side."""
        return [rule for reading in self.readings for rule in reading.rules]


_Relation = TypeVar("_Relation", Counterpart, Conflict)


@dataclass
class Term:
    """A glossary term; an abbreviation's expansion is its second name."""

    names: list[str]
    text: str
    url: str


@dataclass
class Page:
    """A page that is not a chapter: a guide, an index, the glossary."""

    name: str
    title: str
    sections: list["Unnumbered"] = field(default_factory=list)  # what our own pages say
    subject: str = ""  # if it gathers the rules about one subject, what kind of thing that is


@dataclass
class Topic:
    """A subject whose rules the edition lacks, with what players ask about it."""

    name: str
    where: str  # the key of its book, or the id of its chapter or rule
    questions: list[str]


@dataclass
class Unnumbered:
    """Imported text that belongs to no rule, under one heading: the credits, a glossary's term."""

    title: str
    text: str
    url: str
    marks: list[tuple[str, list[str]]] = field(default_factory=list)  # a part, and its games


@dataclass
class TableEntry:
    """An executable table. `owner` is the entry that it stands in, if any."""

    name: str
    title: str
    about: str
    page: str
    owner: str | None
    rules: list[str]
    text: str
    chart: str
    compiled: str  # a `tables.schema.Table`, through `modelfile.pack`
    examples: int = 0
    cites: list[tuple[str, str]] = field(default_factory=list)  # as written, each with its rule

    @property
    def anchor(self) -> str:
        """Its HTML id on its page."""
        return f"table-{self.name}"

    @property
    def url(self) -> str:
        """Its address, relative to the site's root."""
        return f"{self.page}.html#{self.anchor}"


@dataclass
class Model:
    """The whole edition, linked."""

    title: str
    notice: str
    books: dict[str, Book]
    entries: dict[str, Entry] = field(default_factory=dict)  # in reading order
    outside: dict[str, str] = field(default_factory=dict)  # id: topic
    counterparts: list[Counterpart] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)
    unnumbered: list[Unnumbered] = field(default_factory=list)
    tables: dict[str, TableEntry] = field(default_factory=dict)
    worksheet: TableEntry | None = None  # `compiled` is a `tables.worksheet.sheets.Worksheet`
    table_faults: dict[str, Problem] = field(default_factory=dict)  # by the faulty table's name
    vocabulary: dict[str, list[list[str]]] = field(default_factory=dict)  # groups of names, by list
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)  # they do not fail the check
    games: list[Game] = field(default_factory=list)
    box_headings: dict[str, str] = field(default_factory=dict)  # kind: the edition's own heading
    # From the lock; `views.moves` reads them. A number may be in use again by another entry.
    moved: dict[str, list[str]] = field(default_factory=dict)  # id: where its holders went, in turn
    moved_pages: dict[str, str] = field(default_factory=dict)  # a chapter's former page: its id
    topics: list[Topic] = field(default_factory=list)  # `book.topics` says which are still missing
    logo: str = ""  # a file within the project, as is the icon
    icon: str = ""
    colour: str = ""
    url: str = ""  # where the site is published; it ends in a slash
    language: str = ""  # as in HTML's `lang`, if the project says
    editions: list[Edition] = field(default_factory=list)  # oldest first; the last is this one
    appearance: dict[str, str] = field(default_factory=dict)  # by page; see `book.appearance`
    filed_notes: list[Note] = field(default_factory=list)  # each is also among its rules' notes

    def __getstate__(self) -> Json:
        """What is worked out on first use is not pickled."""
        return {name: value for name, value in vars(self).items() if name[0] != "_"}

    @property
    def box_kinds(self) -> list[str]:
        """Every kind of box that the project's pages may use: the standard ones, then its own."""
        return list(dict.fromkeys([*BOX_KINDS, *self.box_headings, UNDECLARED_BOX_KIND]))

    @property
    def note_kinds(self) -> list[str]:
        """Every kind that a note from a file may have."""
        return list(dict.fromkeys([HOUSE_RULE, *self.box_kinds]))

    @property
    def loose_notes(self) -> list[Note]:
        """The notes from files that name no rule that the book holds."""
        return [note for note in self.filed_notes if self.entries.keys().isdisjoint(note.rules)]

    def label(self, entry_id: str) -> str:
        """An id as a reader knows it: `AWAW 63.51`."""
        book = self.books.get(ids.book_of(entry_id))
        return f"{book.short} {ids.number_of(entry_id)}" if book else entry_id

    def numbering(self, book: str) -> Numbering:
        """How a book is numbered: as it declares, or else as its entries show."""
        return self._numberings.get(book, DEFAULT)

    def number(self, entry_id: str) -> Number:
        """The number of any id. The entry need not exist."""
        if (number := self._numbers.get(entry_id)) is None:
            entry, numbering = self.entries.get(entry_id), self.numbering(ids.book_of(entry_id))
            under = self.number(entry.parent) if entry and entry.parent else None
            number = self._numbers[entry_id] = numbering.parse(ids.number_of(entry_id), under)
        return number

    def order(self, entry_id: str) -> tuple[str, object]:
        """A key that sorts ids by their book's key, and then as the book has them."""
        return ids.book_of(entry_id), self.number(entry_id).key

    def chapter_of(self, entry_id: str) -> str:
        """The id of its first level, which need not be an entry: `awaw:7` for `awaw:7.31`."""
        book = ids.book_of(entry_id)
        return f"{book}:{self.numbering(book).chapter(self.number(entry_id))}"

    def rule_of(self, entry_id: str) -> str:
        """The id of a clause's rule. Any other id is returned as it is."""
        entry = self.entries.get(entry_id)
        if entry is None:
            return f"{ids.book_of(entry_id)}:{self.number(entry_id).rule}"
        return entry.parent if entry.kind == "clause" and entry.parent else entry_id

    def absent_topics(self) -> dict[str, str]:
        """The topic of each outside rule. A rule listed only by a clause takes the clause's."""
        return {self.rule_of(key): topic for key, topic in self.outside.items()} | self.outside

    def ancestors(self, entry_id: str) -> list[Entry]:
        """The entries above this one, from its chapter down to its parent."""
        parent = self.entries[entry_id].parent
        return [*self.ancestors(parent), self.entries[parent]] if parent else []

    def children(self, entry_id: str | None) -> list[Entry]:
        """The entries directly under this one, in order. Given None, the chapters."""
        return self._children.get(entry_id, [])

    def with_clauses(self, entry_id: str) -> list[str]:
        """The entry's id, then its clauses' ids."""
        return [entry_id, *(e.id for e in self.children(entry_id) if e.kind == "clause")]

    def cited_by(self, entry_id: str) -> list[str]:
        """The entries that cite this one, and those of other rules that cite its clauses."""
        family = self.with_clauses(entry_id)
        direct = [citer for citer in self._citers.get(entry_id, []) if citer != entry_id]
        via_clauses = [
            c for own in family[1:] for c in self._citers.get(own, []) if c not in family
        ]
        return list(dict.fromkeys(direct + via_clauses))

    def entry_citations(self) -> Iterator[tuple[str, str]]:
        """Each citation that leads to another rule, as the entry that cites and the one cited."""
        for target, citers in self._citers.items():
            for citer in citers:
                if self.rule_of(citer) != self.rule_of(target):
                    yield citer, target

    def rule_citations(self) -> Iterator[tuple[str, str]]:
        """As `entry_citations`, with each clause counted for its rule."""
        return ((self.rule_of(one), self.rule_of(other)) for one, other in self.entry_citations())

    def rule_relations(self) -> Iterator[tuple[str, str, str]]:
        """Each pair of rules in the concordance, both ways round, with its kind."""
        groups = [("counterpart", [[rule] for rule in pair.rules]) for pair in self.counterparts]
        groups += [("conflict", [r.rules for r in c.readings]) for c in self.conflicts]
        for kind, sides in groups:
            for side in sides:
                others = [rule for other in sides if other is not side for rule in other]
                for rule in map(self.rule_of, side):
                    for other in map(self.rule_of, others):
                        if rule != other:
                            yield rule, other, kind

    def counterparts_of(self, entry_id: str) -> list[Counterpart]:
        """The counterparts that name the entry or one of its clauses."""
        return _naming(self.with_clauses(entry_id), self.counterparts, self._counterpart_positions)

    def conflicts_of(self, entry_id: str) -> list[Conflict]:
        """The conflicts that name the entry or one of its clauses."""
        return _naming(self.with_clauses(entry_id), self.conflicts, self._conflict_positions)

    @cached_property
    def _numbers(self) -> dict[str, Number]:
        return {}

    @cached_property
    def _numberings(self) -> dict[str, Numbering]:
        parents: dict[str, dict[str, str]] = {key: {} for key in self.books}
        for entry in self.entries.values():
            parents[entry.book][entry.number] = ids.number_of(entry.parent or "")
        return {
            key: Numbering.of(book.numbering) if book.numbering else usual_numbering(parents[key])
            for key, book in self.books.items()
        }

    @cached_property
    def _counterpart_positions(self) -> dict[str, list[int]]:
        return _positions(self.counterparts)

    @cached_property
    def _conflict_positions(self) -> dict[str, list[int]]:
        return _positions(self.conflicts)

    @cached_property
    def _children(self) -> dict[str | None, list[Entry]]:
        children = defaultdict(list)
        for entry in self.entries.values():
            children[entry.parent].append(entry)
        return dict(children)

    @cached_property
    def _citers(self) -> dict[str, list[str]]:
        citers = defaultdict(list)
        for entry in self.entries.values():
            for cite in entry.cites:
                if cite.status in (Status.OK, Status.OUTSIDE):
                    citers[cite.to].append(entry.id)
        return dict(citers)


def _positions(relations: list[_Relation]) -> dict[str, list[int]]:
    """Where in the list each entry is named."""
    positions = defaultdict(list)
    for position, relation in enumerate(relations):
        for rule in relation.rules:
            positions[rule].append(position)
    return dict(positions)


def _naming(
    family: list[str], relations: list[_Relation], positions: dict[str, list[int]]
) -> list[_Relation]:
    return [relations[at] for at in sorted({at for key in family for at in positions.get(key, [])})]


def book_names(books: Mapping[str, Book]) -> dict[str, str]:
    """Each name of a book, in lower case, with the book's key."""
    return {
        " ".join(name.lower().split()): book.key
        for book in books.values()
        for name in (book.title, *book.aliases, book.short, book.key)
    }


def is_local(page_or_file: str) -> bool:
    """Whether a page or file belongs to the owner's own copy, under `local/`."""
    return page_or_file.startswith("local/")
