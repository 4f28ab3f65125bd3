"""What the importer makes of a book, before it is written as MyST."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from rulebook.importer.numbering.numbers import Key
from rulebook.importer.read.source import Line

BlockKind = Literal[
    "paragraph",
    "bullet",
    "subbullet",
    "label",
    "preformatted",
    "example",
    "commentary",
    "classic",
    "term",
]


@dataclass
class Block:
    kind: BlockKind
    text: str


@dataclass
class Clause:
    letter: str  # "A", "a", "II" or "A~2"
    title: str
    blocks: list[Block]


@dataclass
class Section:
    """A chapter, section or rule."""

    number: str
    key: Key
    line: Line
    title: str = ""
    blocks: list[Block] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)
    supplied: bool = False  # the source has no heading for it
    scanned_as: str = ""  # its number in the source, if that was misread

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Passage:
    """Text that belongs to no rule: a title page, a glossary, the page furniture."""

    title: str
    lines: list[Line]
    blocks: list[Block]


@dataclass
class Document:
    numbering: str
    roman: bool
    chapters: list[Section]
    passages: list[Passage]

    def sections(self) -> Iterator[Section]:
        for chapter in self.chapters:
            yield from chapter.walk()
