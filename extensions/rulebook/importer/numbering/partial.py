"""Lower levels of which only the last part is printed: "2." under 5.1, which is cited as 5.1.2."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rulebook.book.numbering import Level, Numbering
from rulebook.importer.numbering.expected import cited_in, plainly_cited_in
from rulebook.importer.numbering.marks import read_mark
from rulebook.importer.numbering.nested import item_marks
from rulebook.importer.numbering.printed import FoundEntries
from rulebook.importer.read.lines import in_capitals
from rulebook.importer.read.source import Line
from rulebook.importer.read.text import StyledText

_FEWEST_CITED = 3  # items, before all such lists are taken for entries, unless one is plainly cited
_POINT = re.compile(r"\.[0-9]{1,3}\.?\s+[A-Z]")
_CHAPTER = re.compile(r"([0-9]{1,3})\.?\s+(\D+)")


def with_stems(lines: list[Line]) -> list[Line]:
    """In a book that prints ".2" under 5.1, the lines with 5.1.2."""
    if sum(line.text.startswith(".1") and bool(_POINT.match(line.text)) for line in lines) < 2:
        return lines
    stem, written = "", []
    for line in lines:
        mark, chapter = read_mark(line.text), _CHAPTER.fullmatch(line.text)
        if mark and line.text[mark.end :].lstrip()[:1].isupper():
            stem = mark.number.removesuffix(".0")
        elif chapter and (line.large or in_capitals(chapter[2])):
            stem = chapter[1]
        elif stem and _POINT.match(line.text):
            line = replace(line, content=_in_style_of(line, stem) + line.content)
        written.append(line)
    return written


def _in_style_of(line: Line, number: str) -> StyledText:
    return StyledText.styled(number, min(line.content.styles[:1], default=0))


def with_numbers_in_full(found: FoundEntries) -> list[Line] | None:
    """The lines with such numbers written out, or None if the book does not cite its lists so."""
    numbering = Numbering.of(found.numbering)
    rules = {numbering.parse(choice.reading.number).stem for choice in found.rules}
    cited, levels = _cited_below(rules, cited_in(found.lines), numbering)
    if not any(level.is_numeric for level in levels):
        return None  # letters alone are clauses
    fewest = 1 if cited & plainly_cited_in(found.lines) else _FEWEST_CITED
    if len(cited) < fewest:
        return None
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
            content = _in_style_of(lines[index], number) + words
            lines[index] = replace(lines[index], content=content, gap=True)
    return lines if len(cited & written) >= max(fewest, len(cited) / 2) else None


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
