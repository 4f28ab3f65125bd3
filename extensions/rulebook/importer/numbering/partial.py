"""Lower levels of which only the last part is printed: "2." under 5.1, which is cited as 5.1.2."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rulebook.book.numbering import Level, Numbering
from rulebook.importer.numbering.expected import cited_in
from rulebook.importer.numbering.nested import item_marks
from rulebook.importer.numbering.printed import FoundEntries
from rulebook.importer.read.source import Line
from rulebook.importer.read.text import StyledText

_FEWEST_CITED = 3  # items, before all such lists are taken for entries


def with_numbers_in_full(found: FoundEntries) -> list[Line] | None:
    """The lines with such numbers written out, or None if the book does not cite its lists so."""
    numbering = Numbering.of(found.numbering)
    rules = {numbering.parse(choice.reading.number).stem for choice in found.rules}
    cited, levels = _cited_below(rules, cited_in(found.lines), numbering)
    if len(cited) < _FEWEST_CITED or not any(level.is_numeric for level in levels):
        return None  # letters alone are clauses
    marks = item_marks(found.lines)
    lines, written = list(found.lines), set()
    ends = [choice.start.index for choice in found.choices[1:]] + [len(lines)]
    for choice, below, end in zip(found.choices, [*found.choices[1:], None], ends, strict=True):
        key = choice.reading.key
        if len(key) == 1 or (below and below.reading.key[: len(key)] == key):
            continue
        own = {n: marks[n] for n in range(choice.start.index + 1, end) if n in marks}
        for index, rest in _items(own, levels):
            written.add(number := numbering.parse(choice.reading.number).stem + rest)
            words = lines[index].content[own[index].end() :]
            opening = StyledText.styled(number, min(lines[index].content.styles[:1], default=0))
            lines[index] = replace(lines[index], content=opening + words, gap=True)
    return lines if len(cited & written) >= max(_FEWEST_CITED, len(cited) / 2) else None


def _cited_below(
    rules: set[str], cited: set[str], numbering: Numbering
) -> tuple[set[str], list[Level]]:
    """The cited numbers that go on from a rule's, and the levels by which most of them do."""
    below = set()
    votes: dict[int, Counter[Level]] = defaultdict(Counter)
    for text in sorted(cited - rules):
        number = numbering.parse(text)
        rule = number.parent
        while rule and rule.stem not in rules:
            rule = rule.parent
        parts = number.parts[len(rule.parts) :] if rule else ()
        is_glued = parts and parts[0].level.is_numeric and not parts[0].level.separator
        if parts and not is_glued and any(part.level.is_numeric for part in parts):
            below.add(text)
            for depth, part in enumerate(parts):
                votes[depth][Level.like(part.level.separator, part.label)] += 1
    return below, [votes[depth].most_common(1)[0][0] for depth in range(len(votes))]


def _items(marks: dict[int, re.Match[str]], levels: list[Level]) -> Iterator[tuple[int, str]]:
    """Each line that is the next at one of the levels, and what it adds to its rule's number."""
    values: list[int] = []
    for index, mark in marks.items():
        counts = [*values, 0][: len(levels)]
        due = [n for n, count in enumerate(counts) if levels[n].value(mark["label"]) == count + 1]
        if due and not mark["word"]:
            values = [*counts[: due[-1]], counts[due[-1]] + 1]
            labels = zip(levels, values, strict=False)
            yield index, "".join(f"{level.separator}{level.label(n)}" for level, n in labels)
