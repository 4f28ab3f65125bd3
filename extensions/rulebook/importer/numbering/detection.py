"""Detect how a book is numbered, and find the line that starts each entry."""

from bisect import bisect_right
from dataclasses import dataclass

from rulebook.importer.numbering.contents_lists import find_contents, titles_in
from rulebook.importer.numbering.evidence import weigh
from rulebook.importer.numbering.heads import add_heads
from rulebook.importer.numbering.neighbours import with_digits_mended, with_repeats_as_strays
from rulebook.importer.numbering.nested import NestedEntries, find_nested
from rulebook.importer.numbering.numbers import (
    Key,
    Start,
    read_alternating,
    read_head,
    read_start,
    uses_brackets,
)
from rulebook.importer.numbering.ranges import with_ranges_spelled_out
from rulebook.importer.numbering.respelling import with_part_letters, with_points_for_hyphens
from rulebook.importer.numbering.runons import split_run_ons
from rulebook.importer.numbering.sequence import Choice, choose
from rulebook.importer.numbering.serial import find_serial, in_groups
from rulebook.importer.read.lines import reads_as_figures
from rulebook.importer.read.source import Line
from rulebook.support.errors import InputError

# Each numbering, and a sample that may be given in place of its name.
NUMBERINGS = {
    "dotted": "9.5.2",
    "decimal": "63.51",
    "lettered": "100.1a",
    "bracketed": "[8.37]",
    "alternating": "9f12)",
    "serial": "§ 5",
    "nested": "I, A, 1",
}
BY_DIGIT = ("decimal", "bracketed")  # in these, each decimal is a level
_FEWEST_RULES = 3  # with fewer, what looks like 5.1 may be chance, and plain lists are tried


@dataclass
class DetectedNumbering:
    numbering: str
    score: float
    lines: list[Line]  # as the choices count them
    choices: list[Choice]
    contents: set[int]
    listed_titles: dict[Key, str]
    outline: str = ""  # as `Book.outline`

    @property
    def rules(self) -> list[Choice]:
        return [choice for choice in self.choices if len(choice.reading.key) > 1]


def numbering_named(name: str) -> str:
    """The numbering that a name or a sample number stands for."""
    if name.lower() in NUMBERINGS:
        return name.lower()
    if name.lower() == "spi":
        return "bracketed"
    if sample := read_start(0, name, by_digit=True, bracketed=False):
        number, letter = sample.readings[0].number, sample.readings[0].letter
        if sample.brackets:
            return "bracketed"
        return "lettered" if letter.islower() else "decimal" if number.count(".") == 1 else "dotted"
    if read_alternating(0, name):
        return "alternating"
    if read_head(0, name, large=False):
        return "serial"
    known = ", ".join(f"{known} ({sample})" for known, sample in NUMBERINGS.items())
    raise InputError(f"There is no numbering called {name!r}. Choose from {known}.")


def find_entries(lines: list[Line], numbering: str | None) -> DetectedNumbering:
    lines = split_run_ons(list(with_ranges_spelled_out(with_points_for_hyphens(lines))))
    if numbering == "serial":
        return _as_serial(lines)
    if numbering == "nested":
        nested = find_nested(lines)
        return _as_nested(lines, nested) if nested else _read_as(lines, numbering)
    if numbering:
        return _read_as(lines, numbering, bracketed=numbering == "bracketed")
    bracketed = uses_brackets(line.text for line in lines)
    tried = (_read_as(lines, name, bracketed) for name in ("dotted", "decimal", "alternating"))
    best = max(tried, key=lambda numbered: numbered.score)
    serial = _as_serial(lines)
    if (nested := find_nested(lines)) and _is_outline(nested, best, serial):
        return _as_nested(lines, nested)
    if serial.rules and serial.rules[0].start.word and not _subdivides(best, serial):
        return serial
    if len(best.rules) >= _FEWEST_RULES:
        lettered = with_part_letters(lines, best.choices)
        return _read_as(lettered, best.numbering) if lettered else best
    return serial if serial.rules and not _subdivides(best, serial) else best


def _is_outline(nested: NestedEntries, best: DetectedNumbering, serial: DetectedNumbering) -> bool:
    """Whether the levels of an outline are the book's rules, and not the lists within them."""
    sections = {choice.start.index for choice in nested.choices if len(choice.reading.key) == 2}
    if len(sections & {rule.start.index for rule in serial.rules}) > 0.9 * len(sections):
        return False  # they count straight through
    # In a long book, a few lines begin with a decimal by chance.
    by_chance = max(_FEWEST_RULES, min(len(nested.choices) / 10, 3 * _FEWEST_RULES))
    dotted = {rule.start.index for rule in best.rules} - {c.start.index for c in nested.choices}
    if len(dotted) >= by_chance and nested.named <= 2 * len(dotted):
        return False
    has_articles = serial.rules and serial.rules[0].start.word and not serial.outline
    return not has_articles or 2 * nested.named > len(serial.rules)


def _as_nested(lines: list[Line], nested: NestedEntries) -> DetectedNumbering:
    return DetectedNumbering("nested", 0, lines, nested.choices, nested.contents, {}, nested.sample)


def _subdivides(found: DetectedNumbering, serial: DetectedNumbering) -> bool:
    """Whether the whole numbers are only the chapters of a book, as "Article 3" is over 3.1."""
    rules = serial.rules
    places = [rule.start.index for rule in rules]
    within = sum(
        rules[bisect_right(places, rule.start.index) - 1].reading.key[1] == rule.reading.key[0]
        for rule in found.rules
    )
    return 2 * within > len(found.rules) or len(found.rules) > len(rules)


def _as_serial(lines: list[Line]) -> DetectedNumbering:
    rules, contents = find_serial(lines)
    choices = list(in_groups(lines, rules)) if rules else []
    last = rules[-1].start if rules else None
    is_roman = last and not any(map(str.isdecimal, lines[last.index].text[: last.end]))
    outline = f"{last.word.title()} I" if last and is_roman else ""
    return DetectedNumbering("serial", 0, lines, choices, contents, {}, outline)


def _read_as(lines: list[Line], numbering: str, bracketed: bool = False) -> DetectedNumbering:
    by_digit = numbering in BY_DIGIT
    starts, heads = [], []
    for index, line in enumerate(lines):
        if numbering == "alternating":
            start = read_alternating(index, line.text)
        else:
            start = read_start(index, line.text, by_digit, bracketed)
        if start:
            starts.append(start)
        elif head := read_head(index, line.text, line.large):
            heads.append(head)
    starts = _without_lone_names(starts)
    titled = [head for head in heads if _is_titled(lines[head.index].text[head.end :])]
    numbered = sorted(
        (start for start in starts + titled if not reads_as_figures(lines[start.index].text)),
        key=lambda start: start.index,
    )
    contents = find_contents(lines, numbered)
    starts = [start for start in starts if start.index not in contents]
    score, choices = choose(starts, weigh(lines, starts, bracketed))
    choices = with_repeats_as_strays(with_digits_mended(choices) if bracketed else choices)
    choices = add_heads(lines, [head for head in heads if head.index not in contents], choices)
    if bracketed:
        numbering = "bracketed"
    elif 10 * sum(choice.reading.letter.islower() for choice in choices) > len(choices):
        numbering = "lettered"
    return DetectedNumbering(
        numbering, score, lines, choices, contents, titles_in(lines, numbered, contents)
    )


def _without_lone_names(starts: list[Start]) -> list[Start]:
    """B4 is a section in a book with numbers such as B4.1. In any other, it is a hex or a card."""

    def is_name(start: Start) -> bool:
        number = start.readings[0].number
        return number[0].isalpha() and number[1:].isdecimal()

    numbers = (start.readings[0].number for start in starts if not is_name(start))
    in_use = any(number[0].isalpha() and number[1:2].isdecimal() for number in numbers)
    return starts if in_use else [start for start in starts if not is_name(start)]


def _is_titled(words: str) -> bool:
    """Unlike a wrapped line that happens to begin with a figure."""
    return words[:1].isupper() and not words.endswith((".", ","))
