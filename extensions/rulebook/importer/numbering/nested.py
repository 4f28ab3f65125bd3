"""Outlines, whose levels each count from the start: Article II, Section 3, or I, A, 1."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from rulebook.book import ids
from rulebook.importer.numbering.contents_lists import find_contents
from rulebook.importer.numbering.numbers import (
    GROUP_WORD,
    RULE_WORD,
    Key,
    NumberReading,
    Start,
    key_of,
)
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.lines import ends_sentence, usual_width
from rulebook.importer.read.source import Line

_LABEL = r"(?:[0-9]{1,3}|[IVX]{2,7}|[ivx]{2,5}|[A-Za-z])"
_MARK = re.compile(
    rf"(?P<word>(?=[^a-z])(?:(?P<group>{GROUP_WORD})|{RULE_WORD})\s*)?\(?"
    rf"(?P<label>{_LABEL}(?:\.{_LABEL})*)(?P<stop>[.:)])?"
    r"(?:\s*[-–—:](?=\s|[A-Z])|(?=\s|$))"
)
_IN_FULL = re.compile(r"[IVX]+\..*|[0-9]+\.[A-Za-z](?:\..*)?")  # II.C.1 or 2.C.1, but not 2.1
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
    labels: tuple[str, ...] = ()  # the item's whole number; none in a list that is only text

    @property
    def kind(self) -> object:
        return self.word, self.first, self.bracket

    @property
    def is_named(self) -> bool:
        return bool(self.word) or self.place < 0


@dataclass
class NestedEntries:
    choices: list[Choice]
    contents: set[int]
    named: int  # rules that are headings, follow a word such as "Section", or are numbered in full
    sample: str  # how the first chapter would be numbered, such as "Article I"


def find_nested(lines: list[Line]) -> NestedEntries | None:
    """The outline, if most of the text is in it."""
    # Parts may only group the articles, which then count on from one part to the next.
    without, within_parts = _find(lines, with_groups=False), _find(lines, with_groups=True)
    found = within_parts if _distinct(within_parts) > 1.25 * _distinct(without) else without
    ends = [choice.start.index for choice in found.choices[1:]] + [len(lines)]
    within = sum(
        _length(lines[choice.start.index : end])
        for choice, end in zip(found.choices, ends, strict=False)
        if len(choice.reading.key) > 1
    )
    return found if (4 if found.named else 2) * within > _length(lines) else None


def _distinct(found: NestedEntries) -> int:
    return len({choice.reading.key for choice in found.choices if len(choice.reading.key) > 1})


def _length(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)


def _find(lines: list[Line], with_groups: bool) -> NestedEntries:
    width = usual_width(lines)
    marks = {
        index: mark
        for index, line in enumerate(lines)
        if (mark := _MARK.match(line.text[:60]))
        and (with_groups or not mark["group"])
        and _opens(lines, index, mark, width)
    }
    contents = find_contents(lines, [c.start for c in _Walk(lines, marks).result().choices])
    marks = {index: mark for index, mark in marks.items() if index not in contents}
    return replace(_Walk(lines, marks).result(), contents=contents)


def _opens(lines: list[Line], index: int, mark: re.Match[str], width: int) -> bool:
    """Unlike a sentence, or a wrapped line, that begins with a citation."""
    line, above = lines[index], lines[index - 1].text if index else ""
    if line.pointer or (mark["word"] and line.text[mark.end() :].lstrip()[:1].islower()):
        return False
    is_marked = mark["word"] or mark["stop"] or _IN_FULL.fullmatch(mark["label"])
    if not is_marked and not (line.large and mark["label"] not in ("A", "a")):
        return False
    is_ended = ends_sentence(above) or above.endswith(("; and", "; or", ")"))
    return line.gap or line.whole or line.large or is_ended or len(above) < 0.7 * width


class _Walk:
    """Goes through the marked lines, and keeps the lists that are open."""

    def __init__(self, lines: list[Line], marks: dict[int, re.Match[str]]) -> None:
        self._open: list[_Level] = []
        self._found: list[tuple[Choice, _Level, _Level]] = []  # with its level and its chapter's
        for index, line in enumerate(lines):
            place = line.heading - 100 if line.heading else line.indent
            place = -10 * line.size if line.large and not line.heading else place
            mark = marks.get(index)
            if mark and (level := self._take(mark, line, place)) and level.labels:
                number = ids.from_outline(level.labels)
                reading = NumberReading(number, key_of(number))
                start = Start(index, (reading,), mark.end(), word=level.word)
                self._found.append((Choice(start, reading), level, self._open[0]))
            elif line.heading and not mark and self._open and self._open[0].place < 0:
                above = marks.get(index - 1)
                if not (above and above.end() == len(lines[index - 1].text)):  # or it is its title
                    self._open = [level for level in self._open if level.place < place]

    def result(self) -> NestedEntries:
        """The entries under the commonest kind of chapter, since a preface may have its lists."""
        kinds = Counter(top.kind for _, _, top in self._found)
        usual = max(kinds, key=kinds.__getitem__, default=None)
        kept = [each for each in self._found if each[2].kind == usual or _is_appendix(each[2])]
        named = sum(level.is_named and len(level.labels) > 1 for _, level, _ in kept)
        sample = f"{kept[0][2].word.title()} {kept[0][2].first}".strip() if kept else ""
        return NestedEntries([choice for choice, _, _ in kept], set(), named, sample)

    def _take(self, mark: re.Match[str], line: Line, place: float) -> _Level | None:
        word, label = (mark["word"] or "").strip().casefold(), mark["label"]
        if "." in label:
            return self._in_full(label) if _IN_FULL.fullmatch(label) else None
        meant = [_Level(word, first, mark["stop"] == ")", place, n) for first, n in _values(label)]
        going_on = [
            (abs(old.place - place), new.value - old.value, -depth, n)
            for depth, old in enumerate(self._open)
            for n, new in enumerate(meant)
            if _goes_on(old, new, line.whole)
        ]
        if going_on and not (min(going_on)[1] > 1 and meant[0].value == 1):
            *_, height, n = min(going_on)
            old, self._open = self._open[-height], self._open[:-height]
            labels = (*old.labels[:-1], _label(meant[n])) if old.labels else ()
            self._open.append(replace(meant[n], labels=labels))
        elif meant[0].value == 1 or (line.whole and not word and meant[0].first == "1"):
            self._begin(meant[0], line.whole)
        else:
            return None
        return self._open[-1]

    def _begin(self, new: _Level, is_whole: bool) -> None:
        """Open a list, within those that it does not end."""
        for depth, old in enumerate(self._open):
            is_beside = old.place > new.place - _SAME_PLACE
            is_again = old.kind == new.kind and is_beside
            if (
                (is_again and (is_whole or new.is_named or new.first == "I" or not old.labels))
                or (is_whole and old.place > new.place + _SAME_PLACE)
                or (new.is_named and not old.is_named and old.first != "I")
                or (new.first == "I" and not old.is_named and old.first != "A")
                or _is_appendix(new)
            ):
                del self._open[depth:]
                break
        labels = (*self._open[-1].labels, _label(new)) if self._open else (_label(new),)
        self._open.append(replace(new, labels=labels if self._has_entries(new, labels) else ()))

    def _has_entries(self, new: _Level, labels: tuple[str, ...]) -> bool:
        """Whether a new list's items are entries, and not only part of an entry's text."""
        if not self._open:
            return new.first in "1IA"
        above, number = self._open[-1], ids.from_outline(labels)
        is_unindented = above.kind == new.kind and above.place > new.place - _SAME_PLACE
        is_section = above.word or (above.is_named and self._open[0].word)
        is_in_section = is_section and len(above.labels) > 1 and not new.is_named
        if not above.labels or new.first == "i" or is_unindented or is_in_section:
            return False
        if not re.fullmatch(ids.HEADING_NUMBER, number):
            return False
        # An entry has one list of entries. Its sections take that place from a list before them.
        while new.is_named and self._last_depth() >= len(labels):
            if self._found[-1][1].is_named:
                break
            self._found.pop()
        return self._last_depth() < len(labels) or key_of(number) > self._last_key()

    def _in_full(self, printed: str) -> _Level | None:
        top, *rest = printed.split(".")
        value = ids.roman_value(top) or int(top if top.isdecimal() else 0)
        labels = (str(value), *rest)
        number = ids.from_outline(labels)
        chapter = self._open[0].value if self._open else 0
        if not re.fullmatch(ids.HEADING_NUMBER, number) or value not in (chapter, chapter + 1):
            return None
        if value > chapter:
            first = _Level("", "1" if top.isdecimal() else "I", False, 0, 0)
            self._open = [replace(self._open[0] if self._open else first, value=value)]
        self._open = [replace(self._open[0], labels=labels[:1])]
        self._open.append(_Level("in full", "1", False, self._open[0].place, 0, labels))
        return self._open[-1]

    def _last_key(self) -> Key:
        return self._found[-1][0].reading.key if self._found else ()

    def _last_depth(self) -> int:
        return len(self._last_key())


def _values(label: str) -> list[tuple[str, int]]:
    """What a label may count, and how far. I is the first numeral or the ninth letter."""
    if label.isdecimal():
        return [("1", int(label))]
    roman = [("I" if label.isupper() else "i", ids.roman_value(label.upper()))]
    letter = [("A" if label.isupper() else "a", ord(label[0].lower()) - ord("a") + 1)]
    return roman if len(label) > 1 else roman * (label in "IVXivx") + letter


def _goes_on(old: _Level, new: _Level, is_whole: bool) -> bool:
    step = new.value - old.value
    if old.kind != new.kind or step < 1:
        return False
    if is_whole and not new.word:
        return abs(old.place - new.place) < 2 * _SAME_PLACE and (new.first == "1" or step == 1)
    return step <= (_LONGEST_SKIP if new.is_named else 1)


def _label(level: _Level) -> str:
    return chr(ord("A") + level.value - 1) if level.first in "Aa" else str(level.value)


def _is_appendix(level: _Level) -> bool:
    return level.word in ("appendix", "annex", "annexe", "anhang") and level.first == "A"
