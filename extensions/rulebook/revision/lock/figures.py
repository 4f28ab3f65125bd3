"""The figures in a text, however they are spelled, and which of them an edit changed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_SPELLED = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{word: value for value, word in enumerate(_ORDINALS.split(), 1)},
    "once": 1,
    "twice": 2,
    "thrice": 3,
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
}
_ONE_TO_NINE = "|".join(_SMALL.split()[1:10])
_OPENINGS = "|".join(sorted({word[:3] for word in _SPELLED}))
FIGURE = re.compile(
    rf"(?<!\w)(?=[-−–0-9]|{_OPENINGS})"  # only for speed: most places fail at once
    r"(?:(?:(?<![\w)])(?P<minus>[-−–]))?(?<![\w.])"
    r"(?P<digits>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+(?:\.[0-9]+)?)(?:st|nd|rd|th)?(?![\w]|\.\d)"
    rf"|\b(?P<words>(?:{_TENS.replace(' ', '|')})[ -](?:{_ONE_TO_NINE})"
    rf"|(?:{_ONE_TO_NINE}) (?:hundred|thousand)|{'|'.join(_SPELLED)})\b)",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[ -]?(%)|[\s-]([^\W\d_]+)")
_NO_UNIT = {"of", "or", "and", "to", "in", "for", "if", "is", "the", "a", "at", "on", "that", "per"}
_LIST_NUMBER = re.compile(r"(?m)^ *\d+[.)](?= )")
# Up to this, rewording alone may drop a figure: "a", "both", "none".
_SAID_OTHERWISE = 2
# Words that may stand for a larger one. They are too loose to count as figures themselves.
_PARAPHRASES = {
    "3": r"tripl|trebl|\btrio\b",
    "4": "quadrupl",
    "25": "quarter",
    "50": "hal[fv]",
    "75": "three.quarters",
    "100": r"\b(?:all|full|whole)\b",
}
_ORDINAL = re.compile(rf"(?:\d(?:st|nd|rd|th)|{_ORDINALS.replace(' ', '|')})$", re.IGNORECASE)


class RuleFigure(NamedTuple):
    """A quantity in a rule's text, such as the 3 of "3 BRPs"."""

    value: str  # in digits, with its minus sign
    unit: str  # the word that follows, if it may be one; with a # after an ordinal

    @property
    def size(self) -> str:
        """The value without its sign, since "-1" may be reworded as "subtract 1"."""
        return self.value.lstrip("-")

    @property
    def is_amount(self) -> bool:
        """Whether it is a fraction, a multiple or a roll of dice. `amounts.py` finds those."""
        return any(mark in self.value for mark in "/×d")

    def shares_unit(self, other: "RuleFigure") -> bool:
        """Whether both count the same thing, in the singular or the plural."""
        return bool(self.unit) and self.unit.removesuffix("s") == other.unit.removesuffix("s")


class FigureChange(NamedTuple):
    """A figure that an edit replaced with `new`, or else removed."""

    old: RuleFigure
    new: RuleFigure | None
    in_chart: bool = False
    is_followed: bool = False  # every place was mended or accepted once

    @property
    def described(self) -> str:
        """The end of a sentence about its rule."""
        old = self.old.value
        return f"has {self.new.value} where it had {old}" if self.new else f"no longer has {old}"


def find_figures(text: str) -> Iterator[tuple[int, RuleFigure]]:
    """Each figure with its offset. Citations must have been blanked out."""
    text = _LIST_NUMBER.sub(lambda number: " " * len(number[0]), text)
    for found in FIGURE.finditer(text):
        if found["digits"]:
            value = found["digits"].replace(",", "")
            value = value.rstrip("0").rstrip(".") if "." in value else value
        else:
            first, *second = (_SPELLED.get(w, 0) for w in re.split("[ -]", found["words"].lower()))
            value = str(first * second[0] if second and second[0] > 9 else first + sum(second))
        after = _UNIT.match(text, found.end())
        unit = (after[1] or after[2]).lower() if after else ""
        unit = "" if unit in _NO_UNIT else unit
        if unit and _ORDINAL.search(found[0]):
            unit = f"#{unit}"  # "the fourth unit" is no count of units
        yield found.start(), RuleFigure(f"-{value}" if found["minus"] else value, unit)


def changed_in_place(old: Sequence[RuleFigure], new: Sequence[RuleFigure]) -> list[FigureChange]:
    """The figures that changed in a text whose other words are the same."""
    pairs = zip(old, new, strict=True)
    return [FigureChange(before, after) for before, after in pairs if before.value != after.value]


def changed_in_chart(old: Sequence[RuleFigure], new: Sequence[RuleFigure]) -> list[FigureChange]:
    """The cells that were given other values. If rows came or went, the values that are gone."""
    if len(old) != len(new):
        left = {each.size for each in new}
        gone = (e for e in old if e.size not in left and float(e.size) > _SAID_OTHERWISE)
        return [FigureChange(each, None, in_chart=True) for each in gone]
    fewer = Counter(each.value for each in old) - Counter(each.value for each in new)
    return [c._replace(in_chart=True) for c in changed_in_place(old, new) if c.old.value in fewer]


def is_paraphrased(figure: RuleFigure, text: str) -> bool:
    """Whether the text has a word that may stand for the figure."""
    pattern = _PARAPHRASES.get(figure.size)
    return bool(pattern and re.search(pattern, text, re.IGNORECASE))


def changed_in_rewording(
    old: Sequence[RuleFigure],
    new: Sequence[RuleFigure],
    old_rule: Counter[str],
    new_rule: Counter[str],
) -> list[FigureChange]:
    """`old_rule` and `new_rule` count sizes in the whole rule, where a figure may move."""
    fewer, more = old_rule - new_rule, new_rule - old_rule
    gained = [figure for figure in Counter(new) - Counter(old) if figure.size in more]
    changes = []
    for figure in Counter(old) - Counter(new):
        if figure.size not in fewer:
            continue
        alike = [other for other in gained if other.shares_unit(figure)]
        large = [other for other in gained if float(other.size) > _SAID_OTHERWISE]
        is_gone = all(other.size != figure.size for other in new)
        is_dropped = is_gone and (large or figure.size not in new_rule)
        if alike:
            changes.append(FigureChange(figure, alike[0]))
        elif is_dropped and float(figure.size) > _SAID_OTHERWISE:
            changes.append(FigureChange(figure, large[0] if len(large) == 1 else None))
    # One new figure cannot be said to have replaced several.
    successors = Counter(change.new for change in changes)
    return [each if successors[each.new] == 1 else FigureChange(each.old, None) for each in changes]
