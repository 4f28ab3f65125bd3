"""What the importer makes of a book, before it is written as MyST."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from rulebook.importer.numbering.numbers import Key
from rulebook.importer.read.source import Figure, Line, SourceTable
from rulebook.importer.read.text import Footnote, StyledText

BlockKind = Literal[
    "paragraph",
    "item",
    "label",
    "heading",
    "preformatted",
    "quote",
    "example",
    "commentary",
    "classic",
    "figure",
]


@dataclass
class TextBlock:
    kind: BlockKind
    content: StyledText = field(default_factory=StyledText)
    depth: int = 0  # how many lists it is within; an item is within its own
    marker: str = ""  # an item's number or letter, as printed; a bullet has none
    figure: Figure | None = None

    @property
    def text(self) -> str:
        return self.content.plain

    def texts(self) -> Iterator[StyledText]:
        """Its words, with those of its caption, its cells and its footnotes."""
        texts = [self.content]
        if self.figure and isinstance(body := self.figure.body, SourceTable):
            texts = [self.figure.caption, *(cell for row in body.rows for cell in row)]
        elif self.figure and not isinstance(body := self.figure.body, SourceTable):
            texts = [self.figure.caption + StyledText.holding(body)]
        for text in texts:
            yield text
            yield from (note.text for _, note in text.inserts if isinstance(note, Footnote))


@dataclass
class Clause:
    letter: str  # "A", "a", "II" or "A~2"
    title: str
    blocks: list[TextBlock]


@dataclass
class Section:
    """A chapter, section or rule."""

    number: str
    key: Key
    line: Line
    title: str = ""
    blocks: list[TextBlock] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)
    supplied: bool = False  # the source has no heading for it
    scanned_as: str = ""  # its number in the source, if that was misread
    page: str = ""  # of the source: a number, or a web page's name

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class LooseText:
    """Text that belongs to no rule: a title page, a glossary, the page furniture."""

    title: str
    lines: list[Line]
    blocks: list[TextBlock]


@dataclass
class BookTree:
    numbering: str
    roman: bool
    chapters: list[Section]
    passages: list[LooseText]
    struck: list[Line] = field(default_factory=list)  # what was left out for being struck out
    outline: str = ""  # as `Book.outline`

    def sections(self) -> Iterator[Section]:
        for chapter in self.chapters:
            yield from chapter.walk()

    def clause_number(self, section: Section, clause: Clause) -> str:
        """As it is cited: 5.1A, or 4.3.II."""
        return section.number + "." * (self.roman and clause.letter[0] in "IVX") + clause.letter

    def numbers(self) -> Iterator[str]:
        """Of every entry, clauses included."""
        for section in self.sections():
            yield section.number
            yield from (self.clause_number(section, clause) for clause in section.clauses)
