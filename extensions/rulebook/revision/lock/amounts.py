"""The figures that are no plain numbers: fractions, multiples and dice."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from rulebook.revision.lock.figures import FigureChange, RuleFigure

_COUNTS = "one two three four five six seven eight nine".split()  # noqa: SIM905
_PARTS = "third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_TIMES = {"doubl": 2, "tripl": 3, "trebl": 3, "quadrupl": 4}
_AMOUNT = re.compile(
    r"(?=[¼-¾⅐-⅞]|(?<!\w)\w)"  # only for speed: most places fail at once
    r"(?:(?<![\w.])(?P<dice>[0-9]{0,3})d(?P<sides>[23468]|10|12|20|66|100)(?!\w|\.\d)"
    r"|(?<![\w./])(?P<over>[1-9])[/⁄](?P<under>[1-9][0-9]?)(?![\w/]|\.\d)"
    r"|(?P<glyph>[¼-¾⅐-⅞])"
    r"|\b(?P<half>half|halv(?:e[ds]?|ing))\b"
    rf"|\b(?P<count>an?|{'|'.join(_COUNTS)})[\s-](?P<part>quarter|{'|'.join(_PARTS)})s?\b"
    rf"|\b(?P<times>{'|'.join(_TIMES)})(?:e[ds]?|ing)\b)",
    re.IGNORECASE,
)
# "A third ship" counts ships, and "a third of the toll" is a fraction.
_NOUN = re.compile(
    r"\s+(?!(?:of|off|as|the|its|their|his|her|your|more|less|round\w*|and|or|if|when|unless"
    r"|instead|for|to|in|on|at|per|each)\b)[a-z]"
)


def find_amounts(text: str) -> Iterator[tuple[int, RuleFigure]]:
    """Each with its offset, as `1/2`, `×3` or `2d6`. Citations must have been blanked out."""
    for found in _AMOUNT.finditer(text):
        if value := _value(found):
            yield found.start(), RuleFigure(value, "")


def _value(found: re.Match[str]) -> str | None:
    if found["sides"]:
        return f"{int(found['dice'] or 1)}d{int(found['sides'])}"
    if found["times"]:
        return f"×{_TIMES.get(found['times'].lower(), 2)}"
    if found["half"]:
        share = Fraction(1, 2)
    elif found["glyph"]:
        share = Fraction(unicodedata.numeric(found["glyph"])).limit_denominator(10)
    elif found["over"]:
        share = Fraction(int(found["over"]), int(found["under"]))
    else:
        count, part = found["count"].lower(), found["part"].lower()
        if count not in _COUNTS and part in _PARTS and _NOUN.match(found.string, found.end()):
            return None
        over = _COUNTS.index(count) + 1 if count in _COUNTS else 1
        share = Fraction(over, _PARTS.index(part) + 3 if part in _PARTS else 4)
    return str(share) if share < 1 else None


def as_amount(figure: RuleFigure) -> str | None:
    """An amount's value. A percentage is a fraction too."""
    if figure.is_amount:
        return figure.value
    return str(Fraction(figure.size) / 100) if figure.unit == "%" else None


def changed_amounts(old: Sequence[RuleFigure], new: Sequence[RuleFigure]) -> list[FigureChange]:
    """The amounts that gave way to another of their kind. Rewording may simply drop one."""
    before, after = (Counter(filter(None, map(as_amount, side))) for side in (old, new))
    gained = [each for each in new if as_amount(each) in after - before]
    changes = []
    for figure in dict.fromkeys(each for each in old if each.is_amount):
        alike = [each for each in gained if ("d" in each.value) == ("d" in figure.value)]
        if alike and figure.value in before - after:
            gained.remove(alike[0])
            changes.append(FigureChange(figure, RuleFigure(as_amount(alike[0]) or "", "")))
    return changes
