"""Part the text that belongs to no rule from the rules around it."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.lines import ends_sentence, in_capitals, letters, reads_as_title
from rulebook.importer.read.source import Line
from rulebook.importer.structure.glossary import with_terms
from rulebook.importer.structure.prose import Prose
from rulebook.importer.structure.tree import LooseText

FRONT_MATTER = "Front matter"
_BACK_MATTER = re.compile(
    r"(?:game|design)?credits|glossary|index|bibliography|(?:design|develop|player|card)\w{0,4}notes"
)
_LONGEST_TITLE = 60  # characters
_SMALLEST_CHAPTER_TYPE = 1.2


def divide(
    lines: list[Line], choices: list[Choice], prose: Prose
) -> tuple[list[list[Line]], list[LooseText]]:
    """Each entry's lines, and the passages before, between and after the entries."""
    edges = [choice.start.index for choice in choices] + [len(lines)]
    headings = _Headings(lines, choices)
    loose = [list(part) for _, part in groupby(lines[: edges[0]], lambda line: line.file)]
    bodies = []
    for (start, end), following in zip(pairwise(edges), [*choices[1:], None], strict=False):
        body, *others = [list(part) for _, part in groupby(lines[start:end], lambda x: x.file)]
        if others and others[0][0].text[0].islower():
            body += others.pop(0)  # the sentence runs on into the next file
        ends_file = end == len(lines) or lines[end].file != lines[start].file
        ends_chapter = following is None or len(following.reading.key) == 1
        cuts = list(headings.find(body, ends_file, ends_chapter))
        bodies.append(body[: cuts[0]] if cuts else body)
        loose += [body[first:last] for first, last in pairwise([*cuts, None])] + others
    titled = {id(part[0]) for part in loose} & headings.found
    return bodies, [_passage(part, id(part[0]) in titled, prose) for part in loose]


def _passage(lines: list[Line], is_titled: bool, prose: Prose) -> LooseText:
    is_titled = (is_titled or lines[0].heading > 0) and len(lines[0].text) <= 2 * _LONGEST_TITLE
    title = lines[0].text if is_titled else FRONT_MATTER
    blocks = prose.blocks(lines[is_titled:], taken_from=lines)
    return LooseText(title, lines, with_terms(title, blocks))


class _Headings:
    """Finds the headings of unnumbered matter, such as the glossary after the last rule."""

    def __init__(self, lines: list[Line], choices: list[Choice]) -> None:
        chapters = [lines[c.start.index] for c in choices if len(c.reading.key) == 1]
        sizes, levels = sorted(x.size for x in chapters), sorted(x.heading for x in chapters)
        self._size = max(sizes[len(sizes) // 2] if sizes else 0, _SMALLEST_CHAPTER_TYPE)
        self._level = levels[len(levels) // 2] if levels else 0
        starts = [choice.start.index for choice in choices] or [0]
        self._listed = {letters(x.text) for x in lines[: starts[0]] if x.text[0].isalpha()}
        # In a book whose rules have no such subheadings, one after the last rule ends the rules.
        unnumbered = set(range(starts[0], starts[-1])).difference(starts)
        subheadings = sum(_is_set_off(lines[n], lines[n + 1]) for n in unnumbered)
        self._has_subheadings = subheadings > len(starts) / 50
        self.found: set[int] = set()

    def find(self, body: list[Line], ends_file: bool, ends_chapter: bool) -> Iterator[int]:
        """Where in an entry's lines each passage begins."""
        first = 1 if ends_sentence(body[0].text) or body[0].whole else 2
        in_rule = True
        for index in range(first, len(body)):
            above, line, *below = body[index - 1 : index + 2]
            if line.heading and self._level:
                opens = line.heading <= self._level and (ends_chapter or ends_file)
            else:
                opens = (ends_file or ends_chapter) and self._is_as_large(above, line)
            if ends_file and below and not opens:
                is_first = in_rule and not self._has_subheadings and _is_set_off(line, below[0])
                opens = is_first or self._is_named(above, line)
            if opens:
                in_rule = False
                self.found.add(id(line))
                yield index

    def _is_as_large(self, above: Line, line: Line) -> bool:
        is_title = len(line.text) <= _LONGEST_TITLE and len(letters(line.text)) >= 5
        return is_title and above.size < 0.95 * self._size <= line.size

    def _is_named(self, above: Line, line: Line) -> bool:
        if len(line.text) > _LONGEST_TITLE or len(name := letters(line.text)) < 5:
            return False
        named = bool(_BACK_MATTER.fullmatch(name)) or (name in self._listed and " " in line.text)
        apart = line.gap or ends_sentence(above.text)
        return named and apart and reads_as_title(line.text) and not line.text.endswith(".")


def _is_set_off(line: Line, below: Line) -> bool:
    text = line.text
    is_title = len(text) <= _LONGEST_TITLE and text[0].isalpha() and text[-1].isalpha()
    return is_title and line.gap and (line.heading > 0 or (below.gap and in_capitals(text)))
