"""Arrange a book's lines as chapters, rules and clauses. Every line ends up somewhere."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from rulebook.importer.numbering.detection import Numbered, find_entries
from rulebook.importer.numbering.numbers import APPENDIX, Key
from rulebook.importer.numbering.runons import split_run_ons
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.lines import ends_sentence, letters, reads_as_title
from rulebook.importer.read.source import Line, Source
from rulebook.importer.read.text import Text
from rulebook.importer.structure.clauses import ROMAN, Labels, clause_labels, split_clauses
from rulebook.importer.structure.document import Clause, Document, Passage, Section
from rulebook.importer.structure.glossary import passage_blocks
from rulebook.importer.structure.prose import Prose, preformatted
from rulebook.importer.structure.titles import after, split_title

_BACK_MATTER = re.compile(
    r"(?:game|design)?credits|glossary|index|bibliography|(?:design|develop|player|card)\w{0,4}notes"
)


def parse(
    source: Source,
    title: str = "",
    numbering: str | None = None,
    roman: bool | None = None,
) -> Document:
    """The numbering, and whether clauses are Roman, are detected unless given."""
    lines = split_run_ons([line for line in source.body if isinstance(line, Line)])
    furniture = source.furniture
    found = find_entries(lines, numbering)
    prose = Prose(lines, found.contents, title)
    series = clause_labels(lines, roman)
    bodies, loose = _divide(lines, found.choices)
    tree = _Tree(found)
    for position, (choice, body) in enumerate(zip(found.choices, bodies, strict=True)):
        reading, line = choice.reading, lines[choice.start.index]
        body = after(body, choice.start.end)
        if reading.letter:
            section = tree.holding(reading.number, reading.key[:-2], line)
            section.clauses.append(_clause(reading.letter, _marked(body, choice, line), prose))
            continue
        section = tree.add(Section(reading.number, reading.key, line), choice.stray)
        section.scanned_as = choice.scanned_as
        below = found.choices[position + 1 : position + 2]
        is_head = len(reading.key) == 1 or any(c.reading.key[:-1] == reading.key for c in below)
        heading, body = split_title(body, prose, is_head)
        section.title = heading.rstrip(":.")
        has_subrules = any(choice.reading.letter for choice in below)
        _fill(section, _marked(body, choice, line), prose, [] if has_subrules else series)
    passages = [Passage(name, part, passage_blocks(name, part, prose)) for name, part in loose]
    if furniture:
        passages.append(
            Passage("Running heads and page numbers", furniture, [preformatted(furniture)])
        )
    return Document(found.numbering, series == [ROMAN], tree.finish(), passages)


def _marked(body: list[Line], choice: Choice, line: Line) -> list[Line]:
    """Keep a mark that stood before the number, such as a change bar."""
    mark = choice.start.mark
    if not mark:
        return body
    if not body:
        return [replace(line, content=Text(mark))]
    return [replace(body[0], content=Text(f"{mark} ") + body[0].content), *body[1:]]


def _fill(section: Section, body: list[Line], prose: Prose, series: list[Labels]) -> None:
    # "G" and a clause "A" would make no number that anyone could cite.
    own, clauses = split_clauses(body, series if "." in section.number else [])
    section.blocks = prose.blocks(own)
    section.clauses = [_clause(label, part, prose) for label, part in clauses]


def _clause(label: str, lines: list[Line], prose: Prose) -> Clause:
    title, rest = split_title(lines, prose, is_head=False)
    if not rest:
        title, rest = "", lines
    return Clause(label, title, prose.blocks(rest))


def _divide(
    lines: list[Line], choices: list[Choice]
) -> tuple[list[list[Line]], list[tuple[str, list[Line]]]]:
    """Each entry's lines, and the titled passages before and after each file's entries."""
    edges = [choice.start.index for choice in choices] + [len(lines)]
    loose = [("Front matter", lines[: edges[0]])] if edges[0] else []
    head_sizes = [lines[c.start.index].size for c in choices if len(c.reading.key) == 1]
    head_size = max(sorted(head_sizes)[len(head_sizes) // 2] if head_sizes else 0, 1.2)
    listed = {letters(line.text) for line in lines[: edges[0]] if line.text[0].isalpha()}
    bodies = []
    for start, end in pairwise(edges):
        body, *others = [list(part) for _, part in groupby(lines[start:end], lambda x: x.file)]
        if others and others[0][0].text[0].islower():
            body += others.pop(0)  # the sentence runs on into the next file
        ends_file = end == len(lines) or lines[end].file != lines[start].file
        heads = [
            index
            for index in range(1 if ends_sentence(body[0].text) else 2, len(body) - 1)
            if _opens_passage(body[index - 1], body[index], head_size, listed, ends_file)
        ]
        bodies.append(body[: heads[0]] if heads else body)
        for first, last in zip(heads, [*heads[1:], None], strict=False):
            loose.append((body[first].text, body[first + 1 : last] or [body[first]]))
        loose += [("Front matter", part) for part in others]
    return bodies, loose


def _opens_passage(above: Line, line: Line, size: float, listed: set[str], last: bool) -> bool:
    """Whether the line heads unnumbered matter, such as the glossary after the last rule."""
    if not last or len(line.text) > 60 or len(name := letters(line.text)) < 5:
        return False
    if line.size >= 0.95 * size:
        return above.size < 0.95 * size
    named = bool(_BACK_MATTER.fullmatch(name)) or (name in listed and " " in line.text)
    apart = line.gap or ends_sentence(above.text)
    return named and apart and reads_as_title(line.text) and not line.text.endswith(".")


class _Tree:
    """Hangs each entry under the nearest one whose number it extends."""

    def __init__(self, found: Numbered) -> None:
        self._titles = found.listed_titles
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
            if key[:1] not in holders:
                number = section.number.split(".")[0] + self._head_suffix * (key[0] < APPENDIX)
                title = self._titles.get(key[:1], "")
                holders[key[:1]] = Section(number, key[:1], section.line, title, supplied=True)
                self._parent(key[:1], holders, chapters).append(holders[key[:1]])
            self._parent(key, holders, chapters).append(section)
        _number_repeats(ranked)
        return _in_order(chapters)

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
