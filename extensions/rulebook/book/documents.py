"""What reading one page yields, before anything is linked."""

from dataclasses import dataclass, field

from rulebook.book.model import Entry, Term, Unnumbered
from rulebook.support.diagnostics import Problem


@dataclass(frozen=True)
class Guess:
    """What the wording of imported text says about a number in it."""

    bare: bool  # it names no book
    sure: bool  # it is a citation even if it names no entry


@dataclass(frozen=True)
class Reference:
    """A citation where it stands. `owner` is the entry that makes it, if any."""

    target: str
    line: int
    owner: str | None = None
    range_from: str | None = None
    guess: Guess | None = None


@dataclass(frozen=True)
class Misprint:
    """An erratum's word that the print cites `printed`, meaning `read` if that is known."""

    owner: str
    line: int
    printed: str
    read: str | None


@dataclass
class Document:
    page: str
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    misprints: list[Misprint] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    unnumbered: list[Unnumbered] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def file(self) -> str:
        return f"{self.page}.md"
