"""Arrange a book's lines as chapters, rules and clauses. Every line ends up somewhere."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from rulebook.book.model import Book
from rulebook.book.numbering import Level, Numbering
from rulebook.importer.numbering.detection import find_entries
from rulebook.importer.numbering.numbers import Key
from rulebook.importer.numbering.printed import FoundEntries
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.source import Line, SourceDocument
from rulebook.importer.read.text import StyledText
from rulebook.importer.structure.clauses import ROMAN, Labels, clause_labels, split_clauses
from rulebook.importer.structure.doubts import add_doubts
from rulebook.importer.structure.lists import BULLET
from rulebook.importer.structure.passages import Body, divide, sidebars
from rulebook.importer.structure.prose import Prose
from rulebook.importer.structure.text_tables import preformatted
from rulebook.importer.structure.tidying import standing_lines
from rulebook.importer.structure.titles import after, is_title_alone, split_title
from rulebook.importer.structure.tree import BookTree, Clause, LooseText, Section, TextBlock

FURNITURE = "Running heads and page numbers"


def parse(
    source: SourceDocument,
    numbering: str | None = None,
    listed: Book | None = None,
    boxes: Mapping[str, str] | None = None,
) -> BookTree:
    """The numbering is inferred unless it is named.

    `listed` is the book, if the project already has it. `boxes` gives the kind of box that each
    heading opens, for the kinds that the project declares.
    """
    (lines, struck), *asides = map(standing_lines, [source.body, *source.sidebars])
    struck += [line for _, its_struck in asides for line in its_struck]
    bookmarks = [bookmark.title for bookmark in source.bookmarks]
    found = find_entries(lines, bookmarks, numbering, listed)
    prose = Prose(found.lines, found.contents, boxes or {})
    roman = listed.roman_clauses if listed and not listed.imported else None
    series, clause_level = clause_labels(found.lines, roman, bool(found.outline))
    bodies, passages = divide(found.lines, found.choices, prose, bookmarks)
    tree = _Tree(found)
    holders = []
    for choice, body, below in zip(found.choices, bodies, [*found.choices[1:], None], strict=False):
        reading, line = choice.reading, found.lines[choice.start.index]
        if reading.letter:
            section = tree.holding(reading.number, reading.key[:-2], line)
            own = _marked(after(body.lines, choice.start.end), choice, line)
            section.clauses.append(_clause(reading.letter, own, body.lines, prose))
        else:
            section = tree.add(Section(reading.number, reading.key, line), choice.stray)
            section.scanned_as = choice.scanned_as
            section.page = Path(line.file).name if source.web_pages else str(line.page or "")
            is_head = _is_head(choice, below, found.lines)
            # "G" and a clause "A" would make no number that anyone could cite.
            is_citable = not section.number.isalnum() and section.number[-1].isdecimal()
            has_clauses = is_citable and not (below and below.reading.letter)
            _fill(section, choice, body, prose, is_head, series if has_clauses else [])
        section.lines += body.lines
        holders.append(section)
    passages += [*sidebars([each for each, _ in asides], prose), *_furniture(source.furniture)]
    name = found.numbering if numbering or listed else _with_clauses(found, clause_level)
    book = BookTree(name, series == [ROMAN], tree.finish(), passages, struck, found.outline)
    book.is_declared, book.language = found.is_declared, source.language
    book.page_pictures = source.page_pictures
    add_doubts(book, found, list(zip(holders, bodies, strict=True)), source)
    return book


def _is_head(choice: Choice, below: Choice | None, lines: list[Line]) -> bool:
    """Subrules in lower case finish their rule's sentence, which is then no title."""
    if below and below.reading.key[:-1] == choice.reading.key and len(choice.reading.key) > 1:
        return not lines[below.start.index].text[below.start.end :].lstrip()[:1].islower()
    return len(choice.reading.key) == 1


def _fill(
    section: Section, choice: Choice, body: Body, prose: Prose, is_head: bool, series: list[Labels]
) -> None:
    """Give it its title, its text and its clauses."""
    lines = after(body.lines, choice.start.end)
    if len(section.key) == 1 and is_title_alone(lines):
        title, lines = lines[0].text, []
    else:
        title, lines = split_title(lines, prose, is_head)
    own, clauses = split_clauses(_marked(lines, choice, section.line), series)
    taken = len(body.lines) - sum(len(part) for _, _, part in clauses)
    section.blocks = prose.blocks(own, taken_from=body.lines[:taken])
    section.clauses = [
        _clause(label, after(part, length), part, prose) for label, length, part in clauses
    ]
    if body.crosshead and title:
        section.blocks.insert(0, TextBlock("heading", body.crosshead.content))
    section.title = (title or (body.crosshead.text if body.crosshead else "")).rstrip(":.")


def _furniture(lines: list[Line]) -> list[LooseText]:
    distinct = {re.sub(r"\d+", "", line.text): line for line in reversed(lines)}
    shown = [replace(line, indent=0) for line in reversed(distinct.values())]
    return [LooseText(FURNITURE, lines, [preformatted(shown)])] if lines else []


def _with_clauses(found: FoundEntries, level: Level | None) -> str:
    """The numbering, with the level of its clauses if the book cites them as 5.1.a."""
    levels = Numbering.of(found.numbering).levels
    if not (level and levels[-1].is_numeric and levels[-1].separator):
        return found.numbering
    deepest = max((len(choice.reading.key) for choice in found.choices), default=0)
    return str(Numbering((*levels, *levels[-1:] * (deepest - len(levels)), level)))


def _marked(body: list[Line], choice: Choice, line: Line) -> list[Line]:
    """Keep a mark that stood before the number, such as a change bar."""
    mark = choice.start.sign
    if not mark or mark.isalnum() or BULLET.match(f"{mark} A"):
        return body
    if not body:
        return [replace(line, content=StyledText(mark), figures=())]
    return [replace(body[0], content=StyledText(f"{mark} ") + body[0].content), *body[1:]]


def _clause(label: str, lines: list[Line], whole: list[Line], prose: Prose) -> Clause:
    """`whole` is the same lines with the label still on them."""
    title, rest = split_title(lines, prose, is_head=False)
    if not rest:
        title, rest = "", lines
    return Clause(label, title, prose.blocks(rest, taken_from=whole), whole)


class _Tree:
    """Hangs each entry under the nearest one whose number it extends."""

    def __init__(self, found: FoundEntries) -> None:
        self._listed, self._is_serial = found.listed, found.numbering == "serial"
        self._numbering = Numbering.of(found.numbering)
        heads = [c.reading.number for c in found.choices if len(c.reading.key) == 1]
        self._head_suffix = ".0" if 2 * sum("." in head for head in heads) > len(heads) else ""
        self._sections: list[Section] = []
        self._latest: dict[Key, Section] = {}
        self._strays: list[Section] = []

    def add(self, section: Section, stray: bool = False) -> Section:
        self._sections.append(section)
        self._latest[section.key] = section
        if stray:
            self._strays.append(section)
        return section

    def holding(self, number: str, key: Key, line: Line) -> Section:
        """The rule that a lettered subrule belongs to."""
        return self._latest.get(key) or self.add(Section(number, key, line, supplied=True))

    def finish(self) -> list[Section]:
        strays = {id(section) for section in self._strays}
        ranked = sorted(self._sections, key=lambda section: id(section) in strays)
        # An entry may come before its heading, when a scan has taken columns out of turn.
        holders = {section.key: section for section in reversed(ranked)}
        chapters: list[Section] = []
        for section in self._sections:
            key = section.key
            if id(section) not in strays:
                holders[key] = section
            number, top = self._chapter_of(section, holders)
            if top not in holders:
                title = self._listed[top].title if top in self._listed else ""
                holders[top] = Section(number, top, section.line, title, supplied=True)
                self._parent(top, holders, chapters).append(holders[top])
            self._parent(key, holders, chapters).append(section)
        _number_repeats(ranked)
        return _in_order(chapters)

    def _chapter_of(self, section: Section, holders: dict[Key, Section]) -> tuple[str, Key]:
        """The number and key of the chapter that an entry needs."""
        key, first = section.key, section.number.split(".")[0]
        if self._is_serial:
            return "I", key[:1]
        if self._has_sections(first) and key[:1] not in holders:
            return first, key[:2]  # with no heading for part A, its sections are chapters
        label = self._numbering.parse(section.number).parts[0].label
        return label + self._head_suffix if label.isdecimal() else label, key[:1]

    def _has_sections(self, first: str) -> bool:
        """Whether it is like the A4 of A4.2."""
        return "." in str(self._numbering) and bool(re.fullmatch(r"[A-Z]\d+", first))

    def _parent(self, key: Key, holders: dict[Key, Section], top: list[Section]) -> list[Section]:
        above = [key[:depth] for depth in range(len(key) - 1, 0, -1)]
        part = holders.get((key[0] // 100,)) if 100 <= key[0] < 1000 else None
        is_by_hundreds = (key[0] // 100 * 100,) in holders and (99,) not in holders
        if part and is_by_hundreds and not part.number.startswith("00"):
            above.append(part.key)
        return next((holders[k].children for k in above if k in holders), top)


def _number_repeats(sections: list[Section]) -> None:
    seen: Counter[str] = Counter()

    def distinct(name: str, within: str = "") -> str:
        seen[within + name] += 1
        return name if seen[within + name] == 1 else f"{name}~{seen[within + name]}"

    for section in sections:
        section.number = distinct(section.number)
        for clause in section.clauses:
            clause.letter = distinct(clause.letter, within=f"{section.number} ")


def _in_order(sections: list[Section]) -> list[Section]:
    """Sorted by number, but a repeat stays behind the entry that it followed."""
    places: list[Key] = []
    for section in sections:
        section.children = _in_order(section.children)
        places.append(
            max(places[-1], section.key) if "~" in section.number and places else section.key
        )
    return [sections[index] for index in sorted(range(len(sections)), key=places.__getitem__)]
