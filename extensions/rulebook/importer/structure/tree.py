"""What the importer makes of a book, before it is written as MyST."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from rulebook.book.model import Book
from rulebook.book.numbering import Numbering
from rulebook.importer.numbering.numbers import APPENDIX, Key
from rulebook.importer.read.source import Figure, Line, SourceTable
from rulebook.importer.read.text import Footnote, Picture, StyledText

BlockKind = Literal[
    "paragraph",
    "item",
    "label",
    "heading",
    "preformatted",
    "quote",
    "box",
    "figure",
]


@dataclass
class TextBlock:
    kind: BlockKind
    content: StyledText = field(default_factory=StyledText)
    depth: int = 0  # how many lists it is within; an item is within its own
    marker: str = ""  # an item's number or letter, as printed; a bullet has none
    figure: Figure | None = None
    box: str = ""  # its kind, such as "example"
    inner: list["TextBlock"] = field(default_factory=list)  # a box's, after its first paragraph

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
        for block in self.inner:
            yield from block.texts()


@dataclass
class Clause:
    letter: str  # "A", "a", "II" or "A~2"
    title: str
    blocks: list[TextBlock]
    lines: list[Line]  # of the source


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
    lines: list[Line] = field(default_factory=list)  # of the source, with its clauses'
    doubts: list[str] = field(default_factory=list)  # why a person should look at it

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
    numbering: str  # a preset's name, or the levels
    roman: bool
    chapters: list[Section]
    passages: list[LooseText]
    struck: list[Line] = field(default_factory=list)  # what was left out for being struck out
    outline: str = ""  # as `Book.outline`
    is_declared: bool = True  # its numbering is to stand in books.yaml
    language: str = ""
    page_pictures: dict[tuple[str, int], Picture] = field(default_factory=dict)  # by file and page

    def sections(self) -> Iterator[Section]:
        for chapter in self.chapters:
            yield from chapter.walk()

    def clause_number(self, section: Section, clause: Clause) -> str:
        """As it is cited: 5.1A, or 4.3.II."""
        if self.roman and clause.letter[0] in "IVX":
            return f"{section.number}.{clause.letter}"
        return Numbering.of(self.numbering).clause(section.number, clause.letter)

    def listing(self, book: Book) -> Book:
        """The book, as books.yaml must list it."""
        numbering = self.numbering if self.is_declared else ""
        book = replace(book, language=book.language or self.language)
        return replace(book, numbering=numbering, roman_clauses=self.roman, outline=self.outline)

    def gaps(self) -> Iterator[tuple[Section, Section]]:
        """The entries between which the numbering skips."""
        families = [(None, self.chapters), *((each, each.children) for each in self.sections())]
        for parent, children in families:
            for before, section in zip([parent, *children], children, strict=False):
                *stem, rank = section.key
                if before and list(before.key[:-1]) == stem:
                    is_new_series = rank % 100 <= 1 and rank > 99
                    if rank - before.key[-1] > 1 and rank < APPENDIX and not is_new_series:
                        yield before, section
                elif before and list(before.key) == stem and 1 < rank < 100:
                    yield before, section

    def numbers(self) -> Iterator[str]:
        """Of every entry, clauses included."""
        for section in self.sections():
            yield section.number
            yield from (self.clause_number(section, clause) for clause in section.clauses)
