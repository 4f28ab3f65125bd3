"""Numbers that are put into the usual form before they are read: 1-2-3, and those of parts."""

import re
from dataclasses import replace

from rulebook.importer.numbering.numbers import GROUP_WORD
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.lines import in_capitals
from rulebook.importer.read.source import Line
from rulebook.importer.read.text import StyledText

_HYPHENATED = re.compile(r"\d{1,3}(?:-\d{1,3})+(?=\.?\s+[^\W\da-z])")
_DOTTED = re.compile(r"\W?[A-Z]?\d+\.\d")
_PART = re.compile(
    rf"(?P<word>(?:{GROUP_WORD})\s+)?(?P<letter>[A-Z])\b[\s.:–—-]+(?P<title>.{{3,80}})"
)
_FEWEST_HYPHENATED = 5


def with_points_for_hyphens(lines: list[Line]) -> list[Line]:
    """In a book that numbers its rules 1-1 and 1-2-3. In a table, 1-2 and 3-4 are ranges."""
    found = [_HYPHENATED.match(line.text) for line in lines]
    numbers = [match[0] for match in found if match]
    dotted = sum(bool(_DOTTED.match(line.text)) for line in lines)
    if len(set(numbers)) < max(_FEWEST_HYPHENATED, 2 * dotted) or "1-1" not in numbers:
        return lines
    return [
        replace(
            line, content=replace(line.content, plain=line.text.replace("-", ".", m[0].count("-")))
        )
        if m
        else line
        for line, m in zip(lines, found, strict=True)
    ]


def with_part_letters(lines: list[Line], choices: list[Choice]) -> list[Line] | None:
    """If the numbers start again under A, B and so on, the lines with 1.1 of part B as B1.1."""
    lettered = list(lines)
    part, above, last = "", -1, 0
    for choice in choices:
        index, number = choice.start.index, choice.reading.number
        if not number[0].isdecimal():
            continue
        if not part or (choice.reading.key[0] < last and choice.reading.key[0] == 1):
            part = chr(ord(part) + 1) if part else "A"
            between = range(index - 1, above, -1)
            heading = next((n for n in between if _heads(lines[n], part)), None)
            if heading is None:
                return None
        if lines[index].text.startswith(number):
            content = lines[index].content
            letter = StyledText.styled(part, content.styles[0] if content.styles else 0)
            lettered[index] = replace(lines[index], content=letter + content)
        above, last = index, choice.reading.key[0]
    return lettered if part > "A" else None


def _heads(line: Line, letter: str) -> bool:
    match = _PART.fullmatch(line.text)
    if not match or match["letter"] != letter:
        return False
    return bool(match["word"]) or line.large or in_capitals(match["title"])
