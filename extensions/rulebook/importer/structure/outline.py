"""Arrange a book's lines as chapters, rules and clauses. Every line ends up somewhere."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

from rulebook.importer.numbering.detection import DetectedNumbering, find_entries
from rulebook.importer.numbering.numbers import APPENDIX, Key
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.source import Line, SourceDocument
from rulebook.importer.read.text import StyledText
from rulebook.importer.structure.clauses import ROMAN, clause_labels, split_clauses
from rulebook.importer.structure.lists import BULLET
from rulebook.importer.structure.passages import divide
from rulebook.importer.structure.prose import Prose
from rulebook.importer.structure.text_tables import preformatted
from rulebook.importer.structure.tidying import standing_lines
from rulebook.importer.structure.titles import after, is_title_alone, split_title
from rulebook.importer.structure.tree import BookTree, Clause, LooseText, Section

FURNITURE = "Running heads and page numbers"


def parse(
    source: SourceDocument, title: str = "", numbering: str | None = None, roman: bool | None = None
) -> BookTree:
    """The numbering, and whether clauses are Roman, are detected unless given."""
    lines, struck = standing_lines(source)
    found = find_entries(lines, numbering)
    lines = found.lines
    prose = Prose(lines, found.contents, title)
    series = clause_labels(lines, roman)
    bodies, passages = divide(lines, found.choices, prose)
    tree = _Tree(found)
    for position, (choice, whole) in enumerate(zip(found.choices, bodies, strict=True)):
        reading, line = choice.reading, lines[choice.start.index]
        body = after(whole, choice.start.end)
        if reading.letter:
            section = tree.holding(reading.number, reading.key[:-2], line)
            section.clauses.append(
                _clause(reading.letter, _marked(body, choice, line), whole, prose)
            )
            continue
        section = tree.add(Section(reading.number, reading.key, line), choice.stray)
        section.scanned_as = choice.scanned_as
        section.page = Path(line.file).name if source.web_pages else str(line.page or "")
        below = found.choices[position + 1 : position + 2]
        # Subrules in lower case finish their rule's sentence, which is then no title.
        subrules = [
            lines[c.start.index].text[c.start.end :].lstrip()
            for c in below
            if c.reading.key[:-1] == reading.key
        ]
        is_head = len(reading.key) == 1 or any(not words[:1].islower() for words in subrules)
        if len(reading.key) == 1 and is_title_alone(body):
            heading, body = body[0].text, []
        else:
            heading, body = split_title(body, prose, is_head)
        section.title = heading.rstrip(":.")
        # "G" and a clause "A" would make no number that anyone could cite.
        has_clauses = "." in section.number and not any(c.reading.letter for c in below)
        own, clauses = split_clauses(_marked(body, choice, line), series if has_clauses else [])
        taken = len(whole) - sum(len(part) for _, _, part in clauses)
        section.blocks = prose.blocks(own, taken_from=whole[:taken])
        section.clauses = [
            _clause(label, after(part, length), part, prose) for label, length, part in clauses
        ]
    if source.furniture:
        distinct = {re.sub(r"\d+", "", line.text): line for line in reversed(source.furniture)}
        shown = [replace(line, indent=0) for line in reversed(distinct.values())]
        passages.append(LooseText(FURNITURE, source.furniture, [preformatted(shown)]))
    chapters = tree.finish()
    return BookTree(found.numbering, series == [ROMAN], chapters, passages, struck, found.outline)


def _marked(body: list[Line], choice: Choice, line: Line) -> list[Line]:
    """Keep a mark that stood before the number, such as a change bar."""
    mark = choice.start.mark
    if not mark or BULLET.match(f"{mark} A"):
        return body
    if not body:
        return [replace(line, content=StyledText(mark), figures=())]
    return [replace(body[0], content=StyledText(f"{mark} ") + body[0].content), *body[1:]]


def _clause(label: str, lines: list[Line], whole: list[Line], prose: Prose) -> Clause:
    """`whole` is the same lines with the label still on them."""
    title, rest = split_title(lines, prose, is_head=False)
    if not rest:
        title, rest = "", lines
    return Clause(label, title, prose.blocks(rest, taken_from=whole))


class _Tree:
    """Hangs each entry under the nearest one whose number it extends."""

    def __init__(self, found: DetectedNumbering) -> None:
        self._titles, self._is_serial = found.listed_titles, found.numbering == "serial"
        self._is_dotted = found.numbering != "alternating"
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
                title = self._titles.get(top, "")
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
        if self._is_dotted and re.fullmatch(r"[A-Z]\d+", first) and key[:1] not in holders:
            return first, key[:2]  # with no heading for part A, its sections are chapters
        number = first[0] if key[0] > APPENDIX else re.split(r"\D", first)[0] + self._head_suffix
        return number, key[:1]

    def _parent(self, key: Key, holders: dict[Key, Section], top: list[Section]) -> list[Section]:
        above = [key[:depth] for depth in range(len(key) - 1, 0, -1)]
        if 100 <= key[0] < 1000 and (key[0] // 100 * 100,) in holders and (99,) not in holders:
            above.append((key[0] // 100,))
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
