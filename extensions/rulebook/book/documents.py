"""What reading one page yields, before anything is linked."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from rulebook.book.model import Entry, Term, Unnumbered
from rulebook.support.diagnostics import Problem


class CountsIf(Enum):
    """What the book must hold for some text to be a citation or a slip, and not plain prose."""

    ALWAYS = auto()
    CHAPTER_EXISTS = auto()
    FORM_EXISTS = auto()  # some entry's number looks like it
    ENTRY_EXISTS = auto()


class Guess(NamedTuple):
    """What the wording says of a number. `Resolver.disambiguate` decides the rest."""

    counts_if: CountsIf = CountsIf.ALWAYS
    printed: bool = False  # it stands in imported text, which spells its citations freely
    bare: bool = False  # there, it names no book
    ambiguous: bool = False  # it reads as well as an amount, so only a person may change it
    within: str = ""  # there, the name of an unlisted book or of a heading, as in "Basic Rules 4.2"


CERTAIN = Guess()


class Position(NamedTuple):
    """A place in a file. Lines count from 1, and columns from 0."""

    line: int
    column: int


class Span(NamedTuple):
    """The characters of a citation in its file, and the number that a reader sees there."""

    start: Position
    end: Position
    written: str
    prose: str = ""  # the text that it was read in. A number that is given as a value has none.
    at: int = 0  # where it begins in that text
    is_listed: bool = False  # it goes on from the number before


@dataclass(frozen=True)
class Reference:
    """A citation where it stands. `owner` is the entry that makes it, if any."""

    target: str
    line: int
    owner: str | None = None
    range_from: str | None = None
    guess: Guess = CERTAIN
    span: Span | None = None  # unless it is made up, or comes from an included file


@dataclass(frozen=True)
class Misprint:
    """An erratum's word that the print cites `printed`, meaning `read` if that is known."""

    owner: str
    line: int
    printed: str
    read: str | None


@dataclass(frozen=True)
class Slip:
    """Text that looks like a citation and is not a sound one."""

    start: int
    end: int
    written: str
    meant: tuple[str, ...]  # the ids that it may stand for
    counts_if: CountsIf
    unless: str = ""  # it is sound after all if there is this entry
    range_from: str = ""  # where the range begins, if it was meant as one


@dataclass
class Document:
    """What was read from one page, before the book is linked."""

    page: str
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    slips: list[tuple[int, Slip]] = field(default_factory=list)  # each with its line
    misprints: list[Misprint] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    unnumbered: list[Unnumbered] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    sections: list[Unnumbered] = field(default_factory=list)  # of a guide, or the like
    subject: str = ""  # as `Page.subject`
    appearance: str = ""  # see `book.appearance`
    suffix: str = ".md"  # a page of someone's own manual may have another

    @property
    def file(self) -> str:
        """The page's source file, relative to the project."""
        return self.page + self.suffix
