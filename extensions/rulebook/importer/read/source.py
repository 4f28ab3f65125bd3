"""What every reader makes of a file: its lines, tables and pictures, in reading order."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulebook.importer.read.text import Footnote, Picture, Style, StyledText

Progress = Callable[[str], None]
OmissionKind = Literal["page", "picture", "table", "text", "character", "encoding"]


class PageArea(NamedTuple):
    """A part of a printed page, in shares of its picture's width and height from the top left."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class SourceTable:
    """A merged cell's text stands in its first column, and again in each of its rows."""

    rows: list[list[StyledText]]
    header_rows: int = 0
    doubt: str = ""  # as `Line.doubt`


@dataclass(frozen=True, slots=True)
class Figure:
    """What stands between paragraphs, or waits for the end of the paragraph that it interrupts.

    A footnote is a figure only if its mark could not be found.
    """

    body: SourceTable | Picture | Footnote
    caption: StyledText = field(default_factory=StyledText)
    page: int = 0
    area: PageArea | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """A printed line, or a whole paragraph. A list item begins with its number or bullet."""

    content: StyledText
    file: str
    position: int  # for the report: the page of a PDF, and the line or paragraph of other files
    page: int = 0  # 0 if the source has no pages
    gap: bool = False  # space above it
    size: float = 1.0  # relative to the body type
    indent: float = 0.0  # in ems from its column's left edge, by which lists are nested
    heading: int = 0  # its level, from 1, if the source says that it is a heading
    whole: bool = False  # the source says that it is a paragraph, so it joins no other line
    verbatim: bool = False  # its spaces and line breaks matter
    quoted: bool = False  # set apart in a box or a quotation
    pointer: bool = False  # it only leads elsewhere, as a line of the contents does
    depth: int | None = None  # how many lists it is within, if the source says; else see `indent`
    marker: str = ""  # the number or bullet with which it begins, if the source says it is an item
    anchors: tuple[str, ...] = ()  # the names by which the source's own links lead to it
    area: PageArea | None = None  # where it is printed on its page
    doubt: str = ""  # why it may be misread, such as "the scan is unclear at “tbe”"
    # The later stages set these.
    taken: int = 0  # characters taken off its start: a number, a title
    figures: tuple[Figure, ...] = ()  # those that follow it

    @property
    def text(self) -> str:
        return self.content.plain

    @property
    def bold(self) -> int:
        """How many of its first characters are bold."""
        count = 0
        for index, style in enumerate(self.content.styles):
            if style & Style.BOLD.value:
                count = index + 1
            elif not self.text[index].isspace():
                break
        return count

    @property
    def width(self) -> int:
        return self.taken + len(self.text)

    @property
    def large(self) -> bool:
        return self.size >= 1.12 or self.heading > 0


def anchor_name(file: str, name: str) -> str:
    """For `Line.anchors`. No name means the file's start. Markdown links to `a.md` as `a.html`."""
    return f"{os.path.splitext(os.path.abspath(file))[0]}#{name}"


@dataclass(frozen=True, slots=True)
class Omission:
    """Something that a reader left out or could not read, which the report names."""

    kind: OmissionKind
    file: str
    position: int
    message: str  # such as "page 3 has no text, only a picture"


@dataclass(frozen=True, slots=True)
class Bookmark:
    """An entry of a PDF's own outline."""

    title: str
    file: str
    page: int  # 0 if it leads to none
    level: int  # from 1


@dataclass
class SourceDocument:
    body: list[Line | Figure] = field(default_factory=list)
    furniture: list[Line] = field(default_factory=list)  # running heads, page numbers, watermarks
    omissions: list[Omission] = field(default_factory=list)
    pages: int = 0
    web_pages: bool = False  # each file is a page of a site, by whose name a rule is found
    sidebars: list[list[Line | Figure]] = field(default_factory=list)  # each is part of no rule
    bookmarks: list[Bookmark] = field(default_factory=list)
    language: str = ""  # as in HTML's `lang`, if the source says
    page_pictures: dict[tuple[str, int], Picture] = field(default_factory=dict)  # by file and page

    def extend(self, other: "SourceDocument") -> None:
        """Add the next file of the same book."""
        # A figure hangs on the line before it, which must not be another file's.
        first = next((n for n, item in enumerate(other.body) if isinstance(item, Line)), 0)
        self.body += other.body[first : first + 1] + other.body[:first] + other.body[first + 1 :]
        self.furniture += other.furniture
        self.omissions += other.omissions
        self.pages += other.pages
        self.web_pages |= other.web_pages
        self.sidebars += other.sidebars
        self.bookmarks += other.bookmarks
        self.language = self.language or other.language
        self.page_pictures |= other.page_pictures
