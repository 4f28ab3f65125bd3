"""Read a line's number in one numbering, in every way that it could be meant."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from rulebook.book.numbering import USUAL, Number, Numbering, roman_value
from rulebook.importer.numbering.marks import Mark

Key = tuple[int, ...]  # a place in the outline: 63.51 is (63, 5, 1), and 7.0 is (7,)
# Added to a chapter's rank, so that those with letters, then those with numerals, come last.
APPENDIX, NUMERAL = 10_000, 20_000
MISPRINT = 2.0  # the doubt of a number that is not printed as it is read
_TWO_DIGITS = 0.5  # the doubt that two digits are one level, where each digit usually is


@dataclass(frozen=True, slots=True)
class NumberReading:
    number: str
    key: Key  # a clause's is its rule's, then 0, then its rank
    doubt: float = 0
    letter: str = ""  # of a clause that is printed in full, such as 100.1a


@dataclass(frozen=True, slots=True)
class Start:
    """A line that may start an entry. `sign` and the rest are as in its `Mark`."""

    index: int
    readings: tuple[NumberReading, ...]
    end: int
    sign: str = ""
    word: str = ""
    brackets: str = ""
    stop: bool = False

    @property
    def key(self) -> Key:
        return self.readings[0].key


class KeyReader:
    """Reads the numbers of one book. `numbers` are those of them that have letters, in order."""

    def __init__(self, numbering: Numbering, numbers: Iterable[str] = ()) -> None:
        self.numbering = numbering
        self._separators = _separators(str(numbering))
        numbers = list(numbers)
        tops = (top[0] for number in numbers if (top := re.match("[A-Za-z]+", number)))
        # The rules whose letters have entries beneath them.
        self._branched = {x[1] for n in numbers if (x := re.match(r"(.+\d)\.[A-Za-z]\.\w", n))}
        labels, style = list(dict.fromkeys(tops)), numbering.levels[0].style
        if "|" in style or style == "AA":  # codes such as EV have the order in which they come
            self._ranks = {label: APPENDIX + rank for rank, label in enumerate(labels, 1)}
        else:
            self._ranks = _ranks(labels)
        self._read = cache(self._readings)

    def start(self, index: int, mark: Mark) -> Start | None:
        readings = [
            NumberReading(each.number, each.key, each.doubt + doubt, each.letter) if doubt else each
            for number, doubt in mark.numbers
            for each in self._read(number)
        ]
        if not readings:
            return None
        return Start(
            index, tuple(readings), mark.end, mark.sign, mark.word, mark.brackets, mark.stop
        )

    def readings(self, number: str) -> tuple[NumberReading, ...]:
        """None if the book could have no such number."""
        return self._read(number)

    def rank(self, label: str) -> int:
        """A chapter's place, by its figures, its letter, its numeral or its code."""
        if label.isdecimal():
            return int(label)
        return self._ranks.get(label) or _ranks([label])[label]

    def has_chapter(self, label: str) -> bool:
        return label in self._ranks

    def _readings(self, text: str) -> tuple[NumberReading, ...]:
        number = self.numbering.parse(text)
        letter = ""
        clause: Key = ()
        if self._is_clause(number):
            _, letter, rank = number.parts[-1]
            number, clause = Number(number.parts[:-1]), (0, rank)
        text = text if not letter else str(number)
        is_usual = re.fullmatch(USUAL, text) and _separators(text) <= self._separators
        is_usual = is_usual and bool(_separators(text)) == bool(self._separators)
        if not (self.numbering.fits(text) or is_usual or self._is_name(number)):
            return self._misprinted(text + letter)
        note = (0, number.suffix.count("+")) if "+" in number.suffix else ()  # 1c3+ follows 1c3
        top = self.rank(number.parts[0].label)
        return tuple(
            NumberReading(text, (top, *values, *note, *clause), doubt, letter)
            for values, doubt in _values(number)
        )

    def _misprinted(self, text: str) -> tuple[NumberReading, ...]:
        """As 8.4 may be, in a book of 8-3 and 8-5. The reverse would be a range."""
        if self._separators != {"-"} or "." not in text:
            return ()
        return tuple(replace(x, doubt=MISPRINT) for x in self._read(text.replace(".", "-")))

    def _is_clause(self, number: Number) -> bool:
        """Whether it ends in a letter, at a level that has no entries beneath it."""
        depth, levels = len(number.parts) - 1, self.numbering.levels
        has_more = depth < len(levels) - 1 and not (levels[depth].is_numeric and self._separators)
        is_letter = number.parts[-1].level.style in ("A", "a") and not number.suffix
        is_branched = str(number.parent) in self._branched and self.numbering.fits(str(number))
        return depth > 1 and is_letter and not (has_more or is_branched)

    def _is_name(self, number: Number) -> bool:
        """Whether it is like B4, which may head B4.1."""
        return "." in self._separators and bool(re.fullmatch(r"[A-Z]\d{1,2}", str(number)))


def _separators(text: str) -> set[str]:
    return set(text) & {".", "-"}


def _ranks(labels: list[str]) -> dict[str, int]:
    """By the alphabet. I is a numeral where II is."""
    ranks = {}
    for label in labels:
        neighbour = {"I": "II", "V": "IV", "X": "IX"}.get(label, label)
        if len(neighbour) > 1 and roman_value(label) and neighbour in labels:
            ranks[label] = NUMERAL + roman_value(label)
        else:
            letters = reversed(label[:2].lower())
            ranks[label] = APPENDIX + sum((ord(c) - 96) * 26**n for n, c in enumerate(letters))
    return ranks


def _values(number: Number) -> Iterator[tuple[Key, float]]:
    """The counts below the chapter's. The tenth rule of 9.9 is 9.910, so digits may pair up."""
    parts = number.parts[1:]
    yield tuple(part.value for part in parts), 0
    for at in range(len(parts) - 1):
        first, second = parts[at : at + 2]
        are_digits = (first.label + second.label).isdecimal() and not second.level.separator
        if are_digits and len(first.label + second.label) == 2 and first.value:
            values = [part.value for part in parts]
            values[at : at + 2] = [10 * first.value + second.value]
            yield tuple(values), _TWO_DIGITS


def comes_next(before: str, after: str) -> bool:
    """Whether one printed number follows another, be they like 5.2.1 or like 5.21."""
    numberings = map(Numbering.of, ("dotted", "decimal"))
    return any(each.parse(after).follows(each.parse(before)) for each in numberings)
