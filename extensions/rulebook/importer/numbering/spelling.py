"""Spell the numbers of an outline, of which only the last parts are printed, as it cites them."""

import re
from collections import Counter, defaultdict

from rulebook.book.citations.outlines import from_outline
from rulebook.book.numbering import Level, Number, Numbering, roman_value
from rulebook.importer.numbering.inference import LABEL, name_of

_FEWEST_CITED = 2  # numbers, before their form is taken for the book's


def plainly(number: Number) -> str:
    """In figures and small letters: 2c1 for II, C and 1."""
    return from_outline(
        [part.label if part.level.style in "Aa" else str(part.value) for part in number.parts]
    )


def spelled(numbers: list[Number], declared: str, cited: set[str]) -> tuple[str, list[str]]:
    """The numbering, and each number in it. Plain spelling is for a book that shows no other."""
    plain = list(map(plainly, numbers))
    numbering = _as_cited(numbers, cited) if not declared else Numbering.of(declared)
    if numbering and declared != "nested":
        own = [_in(numbering, number) for number in numbers]
        own = [each or other for each, other in zip(own, plain, strict=True)]
        if own != plain and len(set(own)) == len(set(plain)):
            return declared or name_of(numbering), own
    is_dotted = all(re.fullmatch(r"\w[\d.]*", number) for number in plain)
    return "dotted" if is_dotted else "nested", plain


def _in(numbering: Numbering, number: Number) -> str:
    is_appendix = number.parts[0].level.style == "A" and numbering.levels[0].style != "A"
    own = None if is_appendix else numbering.number(*number.values)
    return str(own or "")


def _as_cited(numbers: list[Number], cited: set[str]) -> Numbering | None:
    """Each level as most citations have it. One that none reaches is as it is printed."""
    places = {(n.values, tuple(x.level.is_numeric for x in n.parts[1:])) for n in numbers}
    votes: dict[int, Counter[Level]] = defaultdict(Counter)
    for text in sorted(cited):
        labels = LABEL.findall(text)
        levels = [Level.like(*label) for label in labels]
        if roman_value(labels[0][1]) and numbers[0].parts[0].level.style == "I":
            levels[0] = Level("", "I")
        values = [level.value(label) for level, (_, label) in zip(levels, labels, strict=True)]
        if (tuple(values), tuple(level.is_numeric for level in levels[1:])) in places:
            for depth, level in enumerate(levels):
                votes[depth][level] += 1
    if votes[1].total() < _FEWEST_CITED:
        return None
    levels = []
    for depth in range(max(len(number.parts) for number in numbers)):
        styles = Counter(n.parts[depth].level.style for n in numbers if len(n.parts) > depth)
        printed = Level(levels[-1].separator if levels else "", styles.most_common(1)[0][0])
        if depth and not printed.separator and printed.is_numeric == levels[-1].is_numeric:
            printed = Level(".", printed.style)
        levels.append(votes[depth].most_common(1)[0][0] if votes[depth] else printed)
    return Numbering(tuple(levels))
