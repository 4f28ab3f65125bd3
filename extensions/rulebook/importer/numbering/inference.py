"""Infer from a book's numbers the numberings that it could have.

Numbers whose first two levels look alike are of one form, as 9.B and 10.A.3 are. Each common form
gives a numbering, level by level. Which of them is the book's is for the sequence to show.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rulebook.book.numbering import MAX_LEVELS, PRESETS, Level, Numbering, roman_value

LABEL = re.compile(r"([.-]?)([0-9]+|[A-Z]+|[a-z]+)")
_MOST_FORMS = 4
_RARE = 0.02  # a level that fewer of the numbers reach may be a misprint
_OFTEN = 0.1  # clauses are a level of the numbering if so many numbers have one


class _Label(NamedTuple):
    separator: str
    text: str

    @property
    def kind(self) -> tuple[str, str]:
        """Its separator, and whether it is in figures, capitals or small letters."""
        return self.separator, "1" if self.text.isdecimal() else "A" if self.text.isupper() else "a"


Form = tuple[tuple[str, str], ...]
DOTTED: Form = (("", "1"), (".", "1"))


@lru_cache(maxsize=16_384)
def form_of(number: str) -> Form:
    return tuple(label.kind for label in _labels(number)[:2])


def numberings(numbers: Iterable[str]) -> Iterator[tuple[Form, Numbering]]:
    """Those of the commonest forms. Where two would do equally well, the plainer comes first."""
    forms: dict[Form, list[list[_Label]]] = defaultdict(list)
    for number in dict.fromkeys(numbers):
        forms[form_of(number)].append(_labels(number))
    commonest = sorted(forms, key=lambda form: -len(forms[form]))[:_MOST_FORMS]
    for form in sorted({*commonest, *({DOTTED} & forms.keys())}, key=lambda f: (f != DOTTED, f)):
        levels = _levels(forms[form])
        yield form, shortest(levels, _clause_level(forms[form], levels))
        for depth, level in enumerate(levels):
            if level.is_numeric and level.separator:
                yield from ((form, each) for each in _by_digit(forms[form], levels[: depth + 1]))


def name_of(numbering: Numbering) -> str:
    """A preset's name if one has these levels, and otherwise the levels."""
    return next((name for name in PRESETS if Numbering.of(name) == numbering), str(numbering))


def _labels(number: str) -> list[_Label]:
    return [_Label(*found) for found in LABEL.findall(number)]


def _levels(numbers: list[list[_Label]]) -> list[Level]:
    """At each depth, what most of the numbers have that agree so far. A clause is no level."""
    levels: list[Level] = []
    fewest = _RARE * len(numbers)
    for depth in range(MAX_LEVELS - 1):
        numbers = [each for each in numbers if len(each) > depth]
        inner = [each for each in numbers if depth < 2 or not _is_clause(each[depth:])]
        if not inner:
            break
        kind = Counter(each[depth].kind for each in inner).most_common(1)[0][0]
        numbers = [each for each in numbers if each[depth].kind == kind]
        level = _level([each[depth] for each in numbers], is_top=not depth)
        has_first = any((level.value(each[depth].text) or 0) <= 1 for each in numbers)
        if depth > 1 and level != levels[-1] and not (has_first and len(numbers) >= fewest):
            break
        levels.append(level)
    return levels


def _is_clause(last: list[_Label]) -> bool:
    text = last[0].text
    return len(last) == 1 and text.isalpha() and not (len(text) > 1 and roman_value(text.upper()))


def _level(labels: list[_Label], is_top: bool) -> Level:
    texts = list(dict.fromkeys(label.text for label in labels))
    separator, kind = labels[0].kind
    if kind == "1":
        counts = [label.text for label in labels if 0 < int(label.text) < 10]
        width = Counter(map(len, counts)).most_common(1)[0][0] if counts and not is_top else 1
        return Level(separator, "1".zfill(width))
    numerals = [text for text in texts if roman_value(text.upper())]
    if 2 * len(numerals) > len(texts) and any(len(text) > 1 for text in numerals):
        return Level(separator, "I" if kind == "A" else "i")
    if is_top and any(len(text) > 1 for text in texts):
        return Level(separator, "|".join(texts) if len(texts) > 1 or kind == "a" else "AA")
    return Level(separator, kind)


def _clause_level(numbers: list[list[_Label]], levels: list[Level]) -> Level | None:
    """The level of the letters that end numbers, if the book has many or sets them off."""
    letters = [
        each[-1]
        for each in numbers
        if len(each) > 2
        and _is_clause(each[-1:])
        and (len(each) > len(levels) or levels[len(each) - 1].is_numeric)
    ]
    if not letters:
        return None
    (separator, style), count = Counter(label.kind for label in letters).most_common(1)[0]
    is_level = count > _OFTEN * len(numbers) or (separator and count > 1)
    return Level(separator, style) if is_level else None


def shortest(levels: Sequence[Level], clauses: Level | None = None) -> Numbering:
    """The last level repeats by itself, and so do figures and letters that take turns."""
    alternating = Numbering.of("alternating")
    if len(levels) > 1 and tuple(levels) == alternating.levels[: len(levels)]:
        return alternating
    if clauses and (clauses.separator or tuple(levels[:2]) != Numbering.of("dotted").levels):
        return Numbering((*levels, clauses))
    while len(levels) > 2 and levels[-1] == levels[-2] and levels[-1].separator:
        levels = levels[:-1]
    return Numbering((*levels, clauses) if clauses else tuple(levels))


def _by_digit(numbers: list[list[_Label]], levels: list[Level]) -> Iterator[Numbering]:
    """The numbering in which each digit of the last level is one of its own, if any has two."""
    last = [each[-1].text for each in numbers if len(each) == len(levels)]
    if len(levels[-1].style) == 1 and any(len(text) > 1 and text.isdecimal() for text in last):
        yield Numbering((*levels, Level("", "1")))
