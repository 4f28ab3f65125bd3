"""Outlines, whose levels each count from the start: Article II, Section 3, or I, A, 1."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from rulebook.book.numbering import USUAL, Level, Number, Numbering, Part, roman_value
from rulebook.importer.numbering.contents_lists import find_contents
from rulebook.importer.numbering.expected import cited_in
from rulebook.importer.numbering.numbers import APPENDIX, Key, NumberReading, Start
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.numbering.spelling import plainly, spelled
from rulebook.importer.numbering.words import GROUP_WORD, RULE_WORD
from rulebook.importer.read.lines import ends_sentence, length_of, usual_width
from rulebook.importer.read.source import Line

_LABEL = r"(?:[0-9]{1,3}|[IVX]{2,7}|[ivx]{2,5}|[A-Za-z])"
_MARK = re.compile(
    rf"(?P<word>(?=[^a-z])(?:(?P<group>{GROUP_WORD})|{RULE_WORD})\s*)?\(?"
    rf"(?P<label>{_LABEL})(?P<stop>[.:)])?"
    r"(?:\s*[-–—:](?=\s|[A-Z])|(?=\s|$))"
)
_LONGEST_SKIP = 3
_SAME_PLACE = 0.5  # ems


@dataclass(frozen=True, slots=True)
class _Level:
    """An open list, at its latest item."""

    word: str  # "article", or none
    first: str  # how its first item is written: 1, I, A, a or i
    bracket: bool
    place: float  # the indent. Headings and large type come before any indent, and are negative
    value: int
    parts: tuple[Part, ...] = ()  # the item's whole number; none in a list that is only text

    @property
    def kind(self) -> object:
        return self.word, self.first, self.bracket

    @property
    def part(self) -> Part:
        level = Level("", self.first)
        return Part(level, level.label(self.value) or str(self.value), self.value)

    @property
    def is_named(self) -> bool:
        return bool(self.word) or self.place < 0


@dataclass
class NestedEntries:
    choices: list[Choice]
    numbers: list[Number]  # of each, in the labels that are printed
    named: int  # rules that are headings, or follow a word such as "Section"
    sample: str  # how the first chapter would be numbered, such as "Article I"
    contents: set[int] = field(default_factory=set)
    numbering: str = "nested"


def find_nested(lines: list[Line], declared: str) -> NestedEntries | None:
    """The outline, if most of the text is in it. `declared` is the numbering of its ids, if any."""
    # Parts may only group the articles, which then count on from one part to the next.
    marks = item_marks(lines)
    ungrouped = {index: mark for index, mark in marks.items() if not mark["group"]}
    within_parts = _find(lines, marks)
    without = _find(lines, ungrouped) if len(ungrouped) < len(marks) else within_parts
    found = within_parts if _distinct(within_parts) > 1.25 * _distinct(without) else without
    ends = [choice.start.index for choice in found.choices[1:]] + [len(lines)]
    within = sum(
        length_of(lines[choice.start.index : end])
        for choice, end in zip(found.choices, ends, strict=False)
        if len(choice.reading.key) > 1
    )
    if (4 if found.named else 2) * within <= length_of(lines):
        return None
    numbering, numbers = spelled(found.numbers, declared, cited_in(lines))
    choices = [
        replace(choice, reading=replace(choice.reading, number=number))
        for choice, number in zip(found.choices, numbers, strict=True)
    ]
    sample = found.sample if Numbering.of(numbering).levels[0].is_numeric else ""
    return replace(found, choices=choices, numbering=numbering, sample=sample)


def _distinct(found: NestedEntries) -> int:
    return len({choice.reading.key for choice in found.choices if len(choice.reading.key) > 1})


def item_marks(lines: list[Line]) -> dict[int, re.Match[str]]:
    """The mark of each line that opens with one, such as "B." or "Section 3"."""
    width = usual_width(lines)
    return {
        index: mark
        for index, line in enumerate(lines)
        if (mark := _MARK.match(line.text[:60])) and _opens(lines, index, mark, width)
    }


def _find(lines: list[Line], marks: dict[int, re.Match[str]]) -> NestedEntries:
    found = _Walk(lines, marks).result()
    if not (contents := find_contents(lines, [choice.start for choice in found.choices])):
        return found
    marks = {index: mark for index, mark in marks.items() if index not in contents}
    return replace(_Walk(lines, marks).result(), contents=contents)


def _opens(lines: list[Line], index: int, mark: re.Match[str], width: int) -> bool:
    """Unlike a sentence, or a wrapped line, that begins with a citation."""
    line, above = lines[index], lines[index - 1].text if index else ""
    if line.pointer or (mark["word"] and line.text[mark.end() :].lstrip()[:1].islower()):
        return False
    is_marked = mark["word"] or mark["stop"] or line.marker
    if not is_marked and not (line.large and mark["label"] not in ("A", "a")):
        return False
    is_ended = ends_sentence(above) or above.endswith(("; and", "; or", ")"))
    is_set_off = line.gap or line.whole or line.large or 0 < line.bold <= mark.end()
    return is_set_off or is_ended or len(above) < 0.7 * width


class _Walk:
    """Goes through the marked lines, and keeps the lists that are open."""

    def __init__(self, lines: list[Line], marks: dict[int, re.Match[str]]) -> None:
        self._open: list[_Level] = []
        self._found: list[tuple[Choice, _Level, _Level]] = []  # with its level and its chapter's
        self._heading: float | None = None  # the place of one with no number, since the last item
        for index, line in enumerate(lines):
            mark = marks.get(index)
            if mark and (level := self._take(mark, line)) and level.parts:
                reading = NumberReading("", _key(level.parts))
                start = Start(index, (reading,), mark.end(), word=level.word)
                self._found.append((Choice(start, reading), level, self._open[0]))
            elif line.heading and not mark and self._open and self._open[0].place < 0:
                above = marks.get(index - 1)
                if not (above and above.end() == len(lines[index - 1].text)):  # or it is its title
                    self._heading = min(_place(line), self._heading or 0)

    def result(self) -> NestedEntries:
        """The entries under the commonest kind of chapter, since a preface may have its lists."""
        kinds = Counter(top.kind for _, _, top in self._found)
        usual = max(kinds, key=kinds.__getitem__, default=None)
        kept = [each for each in self._found if each[2].kind == usual or _is_appendix(each[2])]
        named = sum(level.is_named and len(level.parts) > 1 for _, level, _ in kept)
        sample = f"{kept[0][2].word.title()} {kept[0][2].first}".strip() if kept else ""
        numbers = [Number(level.parts) for _, level, _ in kept]
        return NestedEntries([choice for choice, _, _ in kept], numbers, named, sample)

    def _take(self, mark: re.Match[str], line: Line) -> _Level | None:
        word, place = (mark["word"] or "").strip().casefold(), _place(line)
        meant = [_Level(word, x, mark["stop"] == ")", place, n) for x, n in _values(mark["label"])]
        going_on = [
            (abs(old.place - place), new.value - old.value, -depth, n)
            for depth, old in enumerate(self._open)
            for n, new in enumerate(meant)
            if _goes_on(old, new, line)
        ]
        if going_on and not (min(going_on)[1] > 1 and meant[0].value == 1):
            *_, height, n = min(going_on)
            old, self._open = self._open[-height], self._open[:-height]
            parts = (*old.parts[:-1], meant[n].part) if old.parts else ()
            # One item that is set out of line does not move its list.
            place = old.place if line.whole and not word else place
            self._open.append(replace(meant[n], parts=parts, place=place))
        elif (
            meant[0].value == 1
            or mark["label"] == "0"
            or (line.whole and not word and meant[0].first == "1")
        ):
            self._begin(meant[0], line.whole)
        else:
            return None
        self._heading = None
        return self._open[-1]

    def _begin(self, new: _Level, is_whole: bool) -> None:
        """Open a list, within those that neither it nor a heading above it ends."""
        for depth, old in enumerate(self._open):
            is_beside = old.place > new.place - _SAME_PLACE
            is_again = old.kind == new.kind and is_beside
            if (
                (is_again and (is_whole or new.is_named or new.first == "I" or not old.parts))
                or (is_whole and old.place > new.place + _SAME_PLACE)
                or (new.is_named and not old.is_named and old.first != "I")
                or (new.first == "I" and not old.is_named and old.first != "A")
                or (self._heading is not None and old.place >= self._heading)
                or _is_appendix(new)
            ):
                del self._open[depth:]
                break
        parts = (*self._open[-1].parts, new.part) if self._open else (new.part,)
        self._open.append(replace(new, parts=parts if self._has_entries(new, parts) else ()))

    def _has_entries(self, new: _Level, parts: tuple[Part, ...]) -> bool:
        """Whether a new list's items are entries, and not only part of an entry's text."""
        if not self._open:
            return new.first in "1IA"
        above = self._open[-1]
        is_unindented = above.kind == new.kind and above.place > new.place - _SAME_PLACE
        is_section = above.word or (above.is_named and self._open[0].word)
        is_in_section = is_section and len(above.parts) > 1 and not new.is_named
        if not above.parts or new.first == "i" or is_unindented or is_in_section:
            return False
        if not re.fullmatch(USUAL, plainly(Number(parts))):
            return False
        # An entry has one list of entries. Its sections take that place from a list before them.
        while new.is_named and len(self._last_key()) >= len(parts):
            if self._found[-1][1].is_named:
                break
            self._found.pop()
        return len(self._last_key()) < len(parts) or _key(parts) > self._last_key()

    def _last_key(self) -> Key:
        return self._found[-1][0].reading.key if self._found else ()


def _key(parts: tuple[Part, ...]) -> Key:
    top, *rest = parts
    return (top.value + (APPENDIX if top.level.style == "A" else 0), *(x.value for x in rest))


def _place(line: Line) -> float:
    if line.heading:
        return line.heading - 100
    if line.large:
        return -3 * line.size
    return line.indent if line.depth is None else 2 * line.depth


def _values(label: str) -> list[tuple[str, int]]:
    """What a label may count, and how far. I is the first numeral or the ninth letter."""
    if label.isdecimal():
        return [("1", int(label))]
    roman = ("I" if label.isupper() else "i", roman_value(label.upper()))
    letter = ("A" if label.isupper() else "a", ord(label[0].lower()) - ord("a") + 1)
    return [roman] if len(label) > 1 else [roman, letter] if label in "IVXivx" else [letter]


def _goes_on(old: _Level, new: _Level, line: Line) -> bool:
    step = new.value - old.value
    if old.kind != new.kind or old.is_named != new.is_named or step < 1:
        return False
    is_in_line = abs(old.place - new.place) < 2 * _SAME_PLACE
    if line.whole and not new.word:
        return step == 1 or (is_in_line and new.first == "1")
    may_skip = new.word or (is_in_line and (new.is_named or (line.gap and line.bold)))
    return step <= (_LONGEST_SKIP if may_skip else 1)


def _is_appendix(level: _Level) -> bool:
    return level.word in ("appendix", "annex", "annexe", "anhang") and level.first == "A"
