"""Find the entries of a book that prints its numbers in full, and the numbering that they have."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from rulebook.book.numbering import Numbering, follows
from rulebook.importer.numbering.contents_lists import LEADERS, find_contents
from rulebook.importer.numbering.evidence import weigh
from rulebook.importer.numbering.expected import Listed, by_their_titles, listed_in
from rulebook.importer.numbering.heads import add_heads, read_head
from rulebook.importer.numbering.inference import Form, form_of, name_of, numberings
from rulebook.importer.numbering.marks import Mark, read_mark, uses_brackets
from rulebook.importer.numbering.neighbours import with_digits_mended, without_echoes
from rulebook.importer.numbering.numbers import APPENDIX, Key, KeyReader, Start
from rulebook.importer.numbering.runons import split_run_ons
from rulebook.importer.numbering.sequence import Choice, choose
from rulebook.importer.numbering.trailing import with_numbers_first
from rulebook.importer.read.lines import reads_as_figures
from rulebook.importer.read.source import Line

# An unusual form of number must show that it is no list of hexes, cards or die rolls.
_LEAST_IN_SEQUENCE = 0.5  # of its steps
_LEAST_SPAN = 0.25  # of the book's lines
_FEWEST_BESIDE = 8  # entries, for sections and coded rules to share a book


@dataclass
class FoundEntries:
    numbering: str  # a preset's name or the levels, as books.yaml has it
    lines: list[Line]  # as the choices count them
    choices: list[Choice]
    contents: set[int]
    listed: dict[Key, Listed] = field(default_factory=dict)
    passed_over: list[Choice] = field(default_factory=list)  # numbered lines that start nothing
    outline: str = ""  # as `Book.outline`
    is_declared: bool = True  # as `BookTree.is_declared`

    @property
    def rules(self) -> list[Choice]:
        return [choice for choice in self.choices if len(choice.reading.key) > 1]


def find_printed(
    lines: list[Line], bookmarks: list[str], numbering: Numbering | None, bracketed: bool = False
) -> FoundEntries:
    """The numbering is inferred unless it is given."""
    book = _MarkedLines(lines, bookmarks, bracketed or uses_brackets(x.text for x in lines))
    turned = with_numbers_first(lines, set(book.clear_numbers))
    if turned:
        book = book.with_lines([turned.get(n, line) for n, line in enumerate(lines)])
    series = [numbering] if numbering else book.inferred()
    found = book.entries(series[0])
    # 1.11 may run on from 1.1, in a book whose other numbers do not show that it is decimal.
    is_open = not numbering and name_of(series[0]) == "dotted"
    is_open = is_open and all(max(rule.reading.key[1:]) < 10 for rule in found.rules)
    reader = book.reader(Numbering.of("decimal") if is_open else series[0])
    split = split_run_ons(book.lines, found.choices, reader, book.bracketed)
    if len(split) > len(book.lines):
        book = book.with_lines(split)
        series = [numbering] if numbering else book.inferred()
        found = book.entries(series[0])
    if series[1:]:
        found = _with_codes(found, book.entries(series[1]))
    found = _without_usual_sign(found)
    return _turned_back(found, {id(line): lines[index] for index, line in turned.items()})


@dataclass
class _MarkedLines:
    lines: list[Line]
    bookmarks: list[str]
    bracketed: bool
    _readers: dict[Numbering, KeyReader] = field(default_factory=dict)

    def with_lines(self, lines: list[Line]) -> "_MarkedLines":
        return _MarkedLines(lines, self.bookmarks, self.bracketed)

    @cached_property
    def marks(self) -> dict[int, Mark]:
        marks = (read_mark(line.text, self.bracketed) for line in self.lines)
        return {index: mark for index, mark in enumerate(marks) if mark}

    @cached_property
    def clear_numbers(self) -> list[str]:
        """Those that stand as a rule's would, with nothing odd about them."""

        def is_clear(mark: Mark, line: Line) -> bool:
            words = line.text[mark.end :].lstrip(" “\"'‘[(–—-")
            is_item = line.whole or line.large or line.text[mark.end - 1] == "."
            is_worded = not words or not (words[0].islower() or words[0] in ",.;)") or is_item
            is_plain = not mark.sign.isalnum() and (self.bracketed or mark.brackets != "()")
            return is_worded and is_plain and not (line.pointer or LEADERS.search(line.text[:400]))

        clear = [mark for n, mark in self.marks.items() if is_clear(mark, self.lines[n])]
        return [mark.number for mark in clear]

    def reader(self, numbering: Numbering) -> KeyReader:
        if numbering not in self._readers:
            lettered = (number for number in self.clear_numbers if number.lower() != number.upper())
            shown = filter(KeyReader(numbering).readings, lettered)
            self._readers[numbering] = KeyReader(numbering, shown)
        return self._readers[numbering]

    def inferred(self) -> list[Numbering]:
        """The numbering whose sequence is best. Then that of any coded rules within it."""
        tried = sorted(self._trials(), key=lambda trial: -trial[0])
        coded = next((trial for trial in tried if _is_coded(trial[1])), None)
        plain = next((trial for trial in tried if not _is_coded(trial[1])), None)
        if coded and plain and 1 < plain[2] <= 2 * coded[2]:
            by_hundreds = any(re.fullmatch(r"[A-Za-z]+\d01", n) for n in self.clear_numbers)
            if by_hundreds or min(coded[2], plain[2]) >= _FEWEST_BESIDE:
                return [plain[1], coded[1]]
        return [tried[0][1] if tried else Numbering.of("dotted")]

    def _trials(self) -> Iterator[tuple[float, Numbering, int]]:
        """Each likely numbering, with the score and the length of its own numbers' sequence."""
        for form, numbering in numberings(self.clear_numbers):
            reader = self.reader(numbering)
            starts = [s for s in self._starts(reader) if _has_form(s, form)]
            contents = find_contents(self.lines, starts)
            starts = [start for start in starts if start.index not in contents]
            score, choices = choose(starts, weigh(self.lines, starts, self.bracketed, {}))
            if choices and (form[1] == (".", "1") or self._is_series(choices)):
                yield score, numbering, len(choices)

    def _is_series(self, choices: list[Choice]) -> bool:
        steps = [follows(a.reading.key, b.reading.key) for a, b in pairwise(choices)]
        span = choices[-1].start.index - choices[0].start.index + 1
        in_sequence = sum(steps) >= max(2, _LEAST_IN_SEQUENCE * len(steps))
        return in_sequence and span >= _LEAST_SPAN * len(self.lines)

    def _starts(self, reader: KeyReader) -> list[Start]:
        starts = (reader.start(index, mark) for index, mark in self.marks.items())
        return [start for start in starts if start]

    def entries(self, numbering: Numbering) -> FoundEntries:
        lines, reader = self.lines, self.reader(numbering)
        starts = self._starts(reader)
        if _is_coded(numbering):
            starts = [start for start in starts if len(start.readings[0].key) in (2, 4)]
            starts = [start for start in starts if start.key[0] > APPENDIX]
        elif "." in str(numbering):
            starts = _without_lone_names(starts)
        numbered = {start.index for start in starts}
        unmarked = ((n, line) for n, line in enumerate(lines) if n not in numbered)
        heads = [head for n, x in unmarked if (head := read_head(n, x.text, x.large, reader))]
        titled = [head for head in heads if _is_titled(lines[head.index].text[head.end :])]
        items = [s for s in starts + titled if not reads_as_figures(lines[s.index].text)]
        contents = find_contents(lines, sorted(items, key=lambda start: start.index))
        listed = listed_in(self._bookmarked(reader)) | listed_in(
            (start, lines[start.index].text) for start in items if start.index in contents
        )
        starts = [start for start in starts if start.index not in contents]
        titles = {key: each.title for key, each in listed.items()}
        weights = weigh(lines, starts, self.bracketed, titles)
        choices = choose(starts, weights)[1]
        choices = without_echoes(with_digits_mended(choices) if self.bracketed else choices)
        choices = add_heads(lines, [h for h in heads if h.index not in contents], choices)
        choices += by_their_titles(lines, listed, choices, contents)
        choices.sort(key=lambda choice: choice.start.index)
        taken = {choice.start.index for choice in choices}
        others = [
            Choice(start, start.readings[0], weight=weights[start.index])
            for start in starts
            if start.index not in taken
        ]
        return FoundEntries(str(numbering), lines, choices, contents, listed, others)

    def _bookmarked(self, reader: KeyReader) -> Iterator[tuple[Start, str]]:
        for title in self.bookmarks:
            mark = read_mark(title, self.bracketed)
            if start := reader.start(0, mark) if mark else read_head(0, title, False, reader):
                yield start, title


def _has_form(start: Start, form: Form) -> bool:
    reading = start.readings[0]
    return form_of(reading.number) == form


def _is_coded(numbering: Numbering) -> bool:
    """Whether its numbers are a prefix and a count, such as G101 or r203."""
    top, *rest = numbering.levels
    is_count = bool(rest) and rest[0].is_numeric and not rest[0].separator
    return is_count and not top.is_numeric and not any(level.is_numeric for level in rest[1:])


def _with_codes(sections: FoundEntries, coded: FoundEntries) -> FoundEntries:
    """Each coded rule within the section that it stands in. Any book may have such sections."""
    rules = {choice.start.index: choice for choice in coded.rules}
    above: Key = ()
    choices = []
    for choice in sorted([*sections.choices, *rules.values()], key=lambda c: c.start.index):
        if rules.get(choice.start.index) is choice:
            reading = replace(choice.reading, key=(*above, *choice.reading.key))
            choices.append(replace(choice, reading=reading))
        elif choice.start.index not in rules:
            above = choice.reading.key[:-2] if choice.reading.letter else choice.reading.key
            choices.append(choice)
    contents = sections.contents | coded.contents
    return replace(sections, numbering=coded.numbering, choices=choices, contents=contents)


def _without_usual_sign(found: FoundEntries) -> FoundEntries:
    """A sign before most rules is how the book sets its numbers. A rarer one says something."""
    signs = Counter(rule.start.sign for rule in found.rules)
    usual = {sign for sign, count in signs.items() if sign and count > max(2, signs.total() / 2)}
    choices = [
        replace(each, start=replace(each.start, sign="")) if each.start.sign in usual else each
        for each in found.choices
    ]
    return replace(found, choices=choices)


def _turned_back(found: FoundEntries, originals: dict[int, Line]) -> FoundEntries:
    """A title with a number after it, out of sequence or said again, only cites that rule."""
    choices, seen = [], set()
    for choice in found.choices:
        is_doubtful = choice.stray or choice.reading.key in seen
        if not (is_doubtful and id(found.lines[choice.start.index]) in originals):
            choices.append(choice)
            seen.add(choice.reading.key)
    taken = {choice.start.index for choice in choices}
    lines = [x if n in taken else originals.get(id(x), x) for n, x in enumerate(found.lines)]
    return replace(found, lines=lines, choices=choices)


def _without_lone_names(starts: list[Start]) -> list[Start]:
    """B4 is a section in a book with numbers such as B4.1. In any other, it is a hex or a card."""

    def is_name(start: Start) -> bool:
        number = start.readings[0].number
        return number[0].isalpha() and number.isalnum()

    numbers = (start.readings[0].number for start in starts if not is_name(start))
    in_use = any(number[0].isalpha() and form_of(number)[1] == ("", "1") for number in numbers)
    return starts if in_use else [start for start in starts if not is_name(start)]


def _is_titled(words: str) -> bool:
    """Unlike a wrapped line that happens to begin with a figure."""
    return words[:1].isupper() and not words.endswith((".", ","))
