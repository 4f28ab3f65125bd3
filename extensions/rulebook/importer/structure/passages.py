"""Part the text that belongs to no rule from the rules around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median_high

from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.lines import ends_sentence, in_capitals, letters, reads_as_title
from rulebook.importer.read.source import Line
from rulebook.importer.structure.glossary import with_terms
from rulebook.importer.structure.prose import Prose
from rulebook.importer.structure.tree import LooseText

FRONT_MATTER = "Front matter"
_BACK_MATTER = re.compile(
    r"(?:game|design|production)?credits|glossary|(?:rules?)?index|bibliography|acknowledge?ments"
    r"|(?:design|develop|player|card|historical)\w{0,4}notes|impressum"
)
# The first line of credits that have no heading.
_CREDIT = re.compile(
    r"(?i:(?:game |original |graphic )?(?:design|develop|art|graphic|illustrat|playtest|credit)"
    r"[a-z]{0,5}(?: (?:and|&) \w+)?)(?::| by:?) +[A-Z]\w+\.? [A-Z]|(?:©|Copyright) ?\S{0,3} ?\d{4}"
)
_EXAMPLE = re.compile(r"(?i)\bexample\b(?!:)")
_LONGEST_TITLE = 60  # characters
_SMALLEST_CHAPTER_TYPE = 1.2


@dataclass
class Body:
    """The lines of one entry."""

    lines: list[Line]
    crosshead: Line | None = None  # a heading with no number, straight above it
    cut_at: Line | None = None  # where text that followed it was set apart


def divide(
    lines: list[Line], choices: list[Choice], prose: Prose, bookmarks: list[str]
) -> tuple[list[Body], list[LooseText]]:
    """Each entry's lines, and the passages before, between and after the entries."""
    edges = [choice.start.index for choice in choices] + [len(lines)]
    headings = _Headings(lines, choices, bookmarks)
    loose = [list(part) for _, part in groupby(lines[: edges[0]], lambda line: line.file)]
    bodies, crosshead = [], None
    for (start, end), choice, following in zip(
        pairwise(edges), choices, [*choices[1:], None], strict=False
    ):
        own, *others = [list(part) for _, part in groupby(lines[start:end], lambda x: x.file)]
        if others and others[0][0].text[0].islower():
            own += others.pop(0)  # the sentence runs on into the next file
        ends_file = end == len(lines) or lines[end].file != lines[start].file
        ends_chapter = following is None or len(following.reading.key) == 1
        bodies.append(body := Body(own, crosshead))
        may_head = following and not (ends_file or ends_chapter or following.reading.letter)
        crosshead = own.pop() if may_head and _ends_in_heading(own) else None
        cuts = list(headings.find(own, choice, ends_file, ends_chapter))
        if cuts:
            body.lines, body.cut_at = own[: cuts[0]], None if ends_file else own[cuts[0]]
        body.lines, insets = _insets(body.lines)
        headings.titles |= {id(inset[0]): inset[0].text for inset in insets}
        loose += insets + [own[first:last] for first, last in pairwise([*cuts, None])] + others
    return bodies, [_passage(part, headings.titles.get(id(part[0])), prose) for part in loose]


def sidebars(found: list[list[Line]], prose: Prose) -> Iterator[LooseText]:
    for lines in filter(None, found):
        first = lines[0]
        is_set_off = first.large or first.bold == len(first.text) or in_capitals(first.text)
        is_titled = is_set_off and len(lines) > 1 and len(first.text) <= _LONGEST_TITLE
        untitled = f"Sidebar on page {first.page}" if first.page else "Sidebar"
        yield _passage(lines, first.text if is_titled else untitled, prose)


def _passage(lines: list[Line], title: str | None, prose: Prose) -> LooseText:
    first = lines[0].text
    title = title or (first if lines[0].heading else FRONT_MATTER)
    title = title if len(title) <= 2 * _LONGEST_TITLE else FRONT_MATTER
    blocks = prose.blocks(lines[1:] if title == first else lines, taken_from=lines)
    return LooseText(title, lines, with_terms(title, blocks))


def _ends_in_heading(lines: list[Line]) -> bool:
    """A heading with nothing beneath it heads what comes next."""
    if len(lines) < 2 or (last := lines[-1]).figures or last.content.inserts or last.quoted:
        return False
    is_title = len(last.text) <= _LONGEST_TITLE and last.text[0].isupper()
    is_set_off = last.large or (
        last.gap and (last.bold == len(last.text) or in_capitals(last.text))
    )
    is_apart = lines[-2].text.endswith((".", ".)", ".”")) and not lines[-2].large
    is_worded = last.text[-1].isalpha() and (last.heading > 0 or reads_as_title(last.text))
    return is_title and is_set_off and is_apart and is_worded


class _Headings:
    """Finds the headings of unnumbered matter, such as the glossary after the last rule."""

    def __init__(self, lines: list[Line], choices: list[Choice], bookmarks: list[str]) -> None:
        chapters = [lines[c.start.index] for c in choices if len(c.reading.key) == 1]
        self._size = max(median_high([x.size for x in chapters] or [0]), _SMALLEST_CHAPTER_TYPE)
        self._level = median_high([x.heading for x in chapters] or [0])
        starts = [choice.start.index for choice in choices] or [0]
        front = [line.text for line in lines[: starts[0]] if line.text[0].isalpha()]
        self._listed = set(map(letters, [*front, *bookmarks]))
        # In a book whose rules have no such subheadings, one after the last rule ends the rules.
        unnumbered = set(range(starts[0], starts[-1])).difference(starts)
        subheadings = sum(_is_set_off(lines[n], lines[n + 1]) for n in unnumbered)
        self._has_subheadings = subheadings > len(starts) / 50
        self.titles: dict[int, str] = {}  # of the passages, by the identity of the first line

    def find(
        self, body: list[Line], choice: Choice, ends_file: bool, ends_chapter: bool
    ) -> Iterator[int]:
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
            is_last_rule = ends_file and in_rule and len(choice.reading.key) > 1
            if title := line.text if opens else is_last_rule and _back_matter(above, line, body):
                in_rule = False
                self.titles[id(line)] = title
                yield index

    def _is_as_large(self, above: Line, line: Line) -> bool:
        is_title = len(line.text) <= _LONGEST_TITLE and len(letters(line.text)) >= 5
        return is_title and above.size < 0.95 * self._size <= line.size

    def _is_named(self, above: Line, line: Line) -> bool:
        if len(line.text) > _LONGEST_TITLE or len(name := letters(line.text)) < 5:
            return False
        named = bool(_BACK_MATTER.fullmatch(name)) or (name in self._listed and " " in line.text)
        apart = line.gap or line.large or ends_sentence(above.text)
        return named and apart and reads_as_title(line.text) and not line.text.endswith(".")


def _back_matter(above: Line, line: Line, rule: list[Line]) -> str:
    """A title for what begins here with no heading: the credits, or a page in another type."""
    if not ends_sentence(above.text):
        return ""
    if _CREDIT.match(line.text):
        return "Credits"
    is_new_type = line.area and min(abs(line.size - each.size) for each in rule[1:3]) > 0.05
    return f"Text on page {line.page}" if is_new_type and line.page > above.page else ""


def _insets(lines: list[Line]) -> tuple[list[Line], list[list[Line]]]:
    """A rule's own lines, and the examples in smaller type that float among them, with titles."""
    own: list[Line] = []
    insets: list[list[Line]] = []
    size = max((line.size for line in lines[1:3] if not line.large), default=0)
    for is_small, group in groupby(lines, lambda x: bool(x.area) and x.size < 0.92 * size):
        run = list(group)
        above = own[max(1, len(own) - 2) :]
        title = [x for x in above if x.bold == len(x.text) and reads_as_title(x.text)]
        is_titled = title and title[-1] is own[-1] and any(_EXAMPLE.search(x.text) for x in title)
        if is_small and is_titled and len(run) > 2:
            del own[-len(title) :]
            insets.append(title + run)
        else:
            own += run
    return own, insets


def _is_set_off(line: Line, below: Line) -> bool:
    text = line.text
    is_title = len(text) <= _LONGEST_TITLE and text[0].isalpha() and text[-1].isalpha()
    return is_title and line.gap and (line.heading > 0 or (below.gap and in_capitals(text)))
