"""A book's numbering, which is data, and the numbers in it.

A numbering is a sequence of levels, each written as its separator and its first value. So
`1 .A .1 .a` gives 9.B.4.d, and `1 .1 1` gives 63.51. Ids stay strings, since 9.910 is not 9.91.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, total_ordering
from string import ascii_uppercase
from typing import NamedTuple

PRESETS = {
    "dotted": "1 .1",
    "decimal": "1 .1 1",
    "lettered": "1 .1 a",
    "bracketed": "1 .1 1",
    "alternating": "1 a 1 a 1 a 1 a",
    "serial": "I",  # the chapters; its rules are whole numbers, which any book may have
    "nested": "1 a 1 a 1 a 1 a",
    "hyphenated": "1 -1",
}
MAX_LEVELS = 12

# What any book may use without declaring it: 9f12, r203, 63.51, 9.5.2, A4.2, G.1.9 and II.3.
USUAL_IN_PROSE = r"[A-Z]?\d+(?:[a-z]\d{1,3})+|[a-z]\d{3}|(?:[A-Z]?\d+|[IVX]{2,7}|[A-Z])(?:\.\d+)*"
USUAL = rf"[A-Z]?\d+(?:[a-z]\d*)+\+*|[A-Z]\d+\++|{USUAL_IN_PROSE}"  # a heading may be 2b or 1c3+
REPEAT_MARK = r"(?:~\d+)?"  # 63.51~2 is the second rule that is printed as 63.51

_LEVEL = re.compile(r"\s*([.-]?)([0-9]{1,9}|[A-Z]+(?:\|[A-Z]+)*|[a-z]+(?:\|[a-z]+)*)")
_LABEL = re.compile(r"([^0-9A-Za-z]*)([0-9]{1,9}|[A-Z]+|[a-z]+)")
_SUFFIX = re.compile(r"(?:\.0+)?\+*(?:~\d+)?$")
_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_TENS = ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX")
_NUMERALS = [tens + ones for tens in _TENS for ones in _ONES]
_LETTERS = [first + last for first in ("", *"ABC") for last in ascii_uppercase]
_NUMERAL_VALUES = {numeral: value for value, numeral in enumerate(_NUMERALS)}


def roman_value(numeral: str) -> int:
    """What a Roman numeral in capitals stands for, up to LXXXIX. It is 0 for any other text."""
    return _NUMERAL_VALUES.get(numeral, 0)


def follows(before: Sequence[int], after: Sequence[int]) -> bool:
    """Whether one place in an outline is another's first child, or the next at some level."""
    shared = next((i for i, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), None)
    if shared is None:
        return len(after) > len(before) and max(after[len(before) :]) <= 1
    return after[shared] == before[shared] + 1 and max(after[shared + 1 :], default=0) <= 1


@dataclass(frozen=True)
class Level:
    """One level of a numbering.

    `style` is its counter: `1`, `01` and so on for figures, `A` or `a` for letters, `I` or `i`
    for Roman numerals, `AA` for any code of capitals, or its codes in order, as in `A|T|EV`.
    """

    separator: str
    style: str

    def __str__(self) -> str:
        return self.separator + self.style

    @classmethod
    def like(cls, separator: str, label: str) -> "Level":
        """The level that a label suggests. A lone V is a numeral only after a point: 4.3.V."""
        if label.isdecimal():
            return cls(separator, "1".zfill(len(label)) if label[0] == "0" else "1")
        may_be_numeral = len(label) > 1 or (separator == "." and label.isupper())
        is_numeral = may_be_numeral and roman_value(label.upper())
        style = "I" if is_numeral else "A"
        return cls(separator, style if label.isupper() else style.lower())

    @property
    def is_numeric(self) -> bool:
        """Whether it counts in figures."""
        return self.style.isdecimal()

    @property
    def pattern(self) -> str:
        """A regular expression for its labels, without the separator."""
        if self.is_numeric:
            return "[0-9]{1,4}"
        patterns = {"A": "[A-Z]", "a": "[a-z]", "I": "[IVXL]{1,8}", "i": "[ivxl]{1,8}"}
        patterns["AA"] = "[A-Z]{1,4}"
        codes = sorted(self.style.split("|"), key=len, reverse=True)
        return patterns.get(self.style) or f"(?:{'|'.join(codes)})"

    def value(self, label: str) -> int | None:
        """Where a label stands in the count, from 1. None if it is not in this style."""
        if self.is_numeric:
            return int(label) if label.isdecimal() else None
        if not label.isalpha() or label.isupper() != self.style.isupper():
            return None
        if self.style in ("I", "i"):
            return roman_value(label.upper()) or None
        if self.style in ("A", "a", "AA"):  # z is followed by aa, then ab
            return sum((ord(c) - 96) * 26**n for n, c in enumerate(reversed(label.lower())))
        codes = self.style.split("|")
        return codes.index(label) + 1 if label in codes else None

    def label(self, value: int) -> str | None:
        """How a value is printed. None if the counter does not reach it."""
        if self.is_numeric:
            return str(value).zfill(len(self.style))
        if self.style in ("I", "i"):
            labels = _NUMERALS[1:]
        elif self.style in ("A", "a", "AA"):
            labels = _LETTERS if self.style == "a" else _LETTERS[:26]  # as clauses are marked
        else:
            labels = self.style.split("|")
        if not 0 < value <= len(labels):
            return None
        return labels[value - 1].upper() if self.style.isupper() else labels[value - 1].lower()


class Part(NamedTuple):
    """What a number has at one level."""

    level: Level
    label: str
    value: int


@total_ordering
@dataclass(frozen=True)
class Number:
    """A number as it is printed. Numbers sort in the order in which a book would have them."""

    parts: tuple[Part, ...]
    suffix: str = ""  # what is no level: the .0 of 7.0, the + of 1c3+, the ~2 of a repeat

    def __str__(self) -> str:
        return self.stem + self.suffix

    def __lt__(self, other: "Number") -> bool:
        return self.key < other.key

    @property
    def stem(self) -> str:
        """What the numbers under it begin with: 7 for 7.0."""
        return "".join(part.level.separator + part.label for part in self.parts)

    @property
    def values(self) -> tuple[int, ...]:
        """Its count at each level: 63, 5 and 1 for 63.51."""
        return tuple(part.value for part in self.parts)

    @cached_property
    def key(self) -> tuple[tuple[tuple[int, int], ...], str]:
        """For sorting. Appendices follow the chapters, and a rule's clauses precede its rules."""
        first, *rest = self.parts
        rank = 0 if first.level.is_numeric else 2 if first.level.style == "I" else 1
        below = ((int(part.level.is_numeric), part.value) for part in rest)
        return ((rank, first.value), *below), self.suffix

    @property
    def parent(self) -> "Number | None":
        """The number one level up."""
        return Number(self.parts[:-1]) if len(self.parts) > 1 else None

    @property
    def rule(self) -> "Number":
        """The number without a last level in letters, which may be a clause: 63.51 for 63.51A."""
        return self.parent if self.parent and not self.parts[-1].level.is_numeric else self

    def child(self, level: Level, value: int) -> "Number | None":
        """A number one level below, or None if that level's counter does not reach the value."""
        label = level.label(value)
        return None if label is None else Number((*self.parts, Part(level, label, value)))

    def successor(self, steps: int = 1) -> "Number | None":
        """The next number at its level, or None if the counter ends here."""
        level, _, value = self.parts[-1]
        following = Number(self.parts[:-1]).child(level, value + steps)
        return following and Number(following.parts, self.suffix if "." in self.suffix else "")

    def is_under(self, other: "Number") -> bool:
        """Whether it continues the other number by one level or more."""
        depth = len(other.parts)
        return len(self.parts) > depth and Number(self.parts[:depth]).stem == other.stem

    def is_grouped_by(self, heading: "Number") -> bool:
        """Whether a whole number may stand under another: 103 under 1 or 100, or 22 under IV."""
        if len(self.parts) > 1 or len(heading.parts) > 1 or not self.parts[0].level.is_numeric:
            return False
        hundred = self.values[0] // 100
        is_numeral = heading.parts[0].level.style == "I"
        return is_numeral or (hundred > 0 and heading.values[0] in (hundred, 100 * hundred))

    def follows(self, before: "Number") -> bool:
        """Whether it comes straight after another."""
        return follows(before.values, self.values)


@dataclass(frozen=True)
class Numbering:
    """How a book numbers its entries."""

    levels: tuple[Level, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.levels))

    @staticmethod
    @cache
    def of(written: str) -> "Numbering":
        """From a preset's name, or its levels. A number such as `9.B.4.d` will do for those."""
        text = PRESETS.get(written, written).strip()
        found = list(_LEVEL.finditer(text))
        is_word = re.search(r"[a-z]{4}", text)
        if is_word or not found or found[0][1] or "".join(m[0] for m in found) != text:
            raise ValueError(
                f"{written[:60]!r} is not a numbering. Give one of {', '.join(PRESETS)},"
                " or each level's separator and first value, such as `1 .A .1 .a`"
            )
        if len(found) > MAX_LEVELS:
            raise ValueError(f"a numbering has at most {MAX_LEVELS} levels")
        return Numbering(tuple(_declared(*match.groups()) for match in found))

    def level(self, depth: int) -> Level | None:
        """The level at a depth, from 0. The last one repeats, if its labels can be told apart."""
        if depth < len(self.levels):
            return self.levels[depth]
        last = self.levels[-1]
        is_decimal = len(self.levels) > 2 and last.style == "1" and self.levels[-2].is_numeric
        return last if last.separator or is_decimal else None

    @cached_property
    def pattern(self) -> str:
        """A regular expression for its own numbers. A chapter's figures may be a letter instead."""
        first, *rest = self.levels
        last = self.levels[-1]
        tail = f"(?:{re.escape(last.separator)}{last.pattern})*" if last.separator else ""
        for above, level in reversed(list(zip(self.levels, rest, strict=False))):
            shares_figures = level.is_numeric and above.is_numeric and not level.separator
            if not shares_figures:
                tail = f"(?:{re.escape(level.separator)}{level.pattern}{tail})?"
        has_appendices = first.is_numeric and rest and rest[0].separator
        appendix = "|[IVX]{2,7}|[A-Z][0-9]{0,2}" if has_appendices else ""
        return f"(?:{first.pattern}{appendix}){tail}"

    @cached_property
    def heading(self) -> re.Pattern[str]:
        """Matches the start of a heading that has a number, which is the group `number`."""
        number = rf"(?:{self.pattern}|{USUAL}){REPEAT_MARK}"
        return re.compile(rf"(?P<number>{number})[.:]?(?:\s+|$)")

    def fits(self, text: str) -> bool:
        """Whether a number has this numbering's own form."""
        return bool(re.fullmatch(self.pattern, text))

    @lru_cache(maxsize=16_384)  # noqa: B019 (a program has few numberings)
    def parse(self, text: str, under: Number | None = None) -> Number:
        """Any number. A level that the numbering does not foresee is read by its looks.

        With `under`, what follows that number is one level: 9.911 may be the eleventh rule of 9.9.
        """
        suffix = _SUFFIX.search(text)
        assert suffix  # every part of the pattern is optional
        rest, parts = text[: suffix.start()], list[Part]()
        if under and rest.startswith(under.stem):
            last = _LABEL.fullmatch(rest, len(under.stem))
            is_glued = last and not last[1] and last[2].isdecimal() == under.stem[-1].isdecimal()
            if last and (not is_glued or len(under.parts) > 1):
                return Number(
                    (*under.parts, self._part(len(under.parts), *last.groups())), suffix[0]
                )
        for separator, run in _LABEL.findall(rest):
            while run:
                label = self._first_label(len(parts), separator, run)
                parts.append(self._part(len(parts), separator, label))
                separator, run = "", run[len(label) :]
        number = Number(tuple(parts), suffix[0])
        if not parts or str(number) != text:  # not a number at all, but still an id
            return Number((Part(Level("", text), text, 0),))
        return number

    def number(self, *values: int) -> Number | None:
        """The number that has these counts, or None if the numbering has no such number."""
        parts = []
        for depth, value in enumerate(values):
            level = self.level(depth)
            if level is None or (label := level.label(value)) is None:
                return None
            parts.append(Part(level, label, value))
        return Number(tuple(parts))

    def level_of_figures(
        self, above: Number, separator: str, label: str, siblings: Sequence[Number]
    ) -> Level | None:
        """The level of figures that are added to a number, or None if they are not just one."""
        alike = [each.parts[-1] for each in siblings if each.parts[-1].level.is_numeric]
        # Figures may run together as several levels: 1.51 is no child of 1, unless 1.50 is.
        is_next = any(len(p.label) == len(label) or p.value == int(label) - 1 for p in alike)
        read = self.parse(above.stem + separator + label)
        if not is_next and len(read.parts) != len(self.parse(above.stem).parts) + 1:
            return None
        level = alike[-1].level if alike else self.level(len(above.parts))
        runs_on = not separator and above.stem[-1].isdecimal()
        if level and level.is_numeric and level.separator == separator:
            return level if int(label) and not (runs_on and len(above.parts) == 1) else None
        return None if runs_on else Level.like(separator, label)

    def joined(self, labels: Sequence[str]) -> str | None:
        """The number with these labels, in this numbering's separators and case."""
        number = ""
        for depth, label in enumerate(labels):
            level = self.level(depth)
            if level is None or level.is_numeric != label.isdecimal():
                return None
            if depth and level.is_numeric and not level.separator:
                return None  # "1,2,3" is no slip for 1.23
            number += level.separator + (label.upper() if level.style.isupper() else label.lower())
        return number

    def clause(self, rule: str, mark: str) -> str:
        """The number of a rule's clause, as the book cites it: 63.51A, but 9.B.4.d."""
        return rule + self.clause_separator(rule) + mark

    def clause_separator(self, rule: str) -> str:
        """What stands between a rule's number and a clause's letter."""
        below = self.level(len(self.parse(rule).parts))
        lettered = [each for each in (below, *self.levels[:0:-1]) if each and not each.is_numeric]
        return lettered[0].separator if lettered else ""

    def chapter(self, number: Number) -> str:
        """A number's chapter. Among chapters in figures, a letter is a part: A4 for A4.2."""
        first, *rest = number.parts
        is_part = rest and not rest[0].level.separator and not first.level.is_numeric
        return first.label + (rest[0].label if is_part and self.levels[0].is_numeric else "")

    def _part(self, depth: int, separator: str, label: str) -> Part:
        level = self.level(depth)
        if level is None or level.value(label) is None:
            level = Level.like(separator, label)
        elif level.separator != separator or (level.style == "1" and label[0] == "0"):
            level = Level.like(separator, label) if level.is_numeric else level
            level = replace(level, separator=separator)
        return Part(level, label, level.value(label) or 0)

    def _first_label(self, depth: int, separator: str, run: str) -> str:
        """Figures that run together may be several levels: the 51 of 63.51, the 101 of G101."""
        level, below = self.level(depth), self.level(depth + 1)
        if not (level and below and depth and run.isdecimal() and level.separator == separator):
            return run
        if below.separator or not (level.is_numeric and below.is_numeric):
            return run
        if len(level.style) > 1:
            return run[: len(level.style)]
        if len(below.style) > 1:
            return run[: -len(below.style)] or run
        return run[:2] if run.startswith("10") else run[0]


def names_file(number: str, page: str) -> re.Match[str] | None:
    """Where a chapter's number stands at the start of its page's name, if it does."""
    stem = re.escape(_SUFFIX.sub("", number).lstrip("0"))
    return re.match(rf"0*{stem}(?!\d|(?<=[A-Za-z])[A-Za-z])", page.rpartition("/")[2])


def _declared(separator: str, first: str) -> Level:
    if "|" in first or first in ("I", "i"):
        return Level(separator, first)
    level = Level.like(separator, first)
    if level.style in ("A", "a") and len(first) > 1:
        return Level(separator, "AA" if first.isupper() else first)
    return level


# A book that declares no numbering, and shows no sign of another.
DEFAULT = Numbering.of("decimal")


def usual_numbering(parents: Mapping[str, str]) -> Numbering:
    """The preset that an undeclared book's numbers follow. `parents` gives each one's parent."""
    if parents.get("II") == "":
        return Numbering.of("serial")
    endings = [
        (parent, number.removeprefix(parent)) for number, parent in parents.items() if parent
    ]
    if any("." in parent and ending.isdecimal() for parent, ending in endings):
        return DEFAULT
    if any(parent.isdecimal() and re.fullmatch("[a-z]", ending) for parent, ending in endings):
        return Numbering.of("alternating")
    is_dotted = any(re.search(r"\.\d+\.\d|\.\d\d$", number) for number in parents)
    return Numbering.of("dotted") if is_dotted else DEFAULT
