"""Books whose numbers start again under parts A, B and so on."""

import re
from dataclasses import replace

from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.numbering.words import GROUP_WORD
from rulebook.importer.read.lines import in_capitals
from rulebook.importer.read.source import Line
from rulebook.importer.read.text import StyledText

_PART = re.compile(
    rf"(?P<word>(?:{GROUP_WORD})\s+)?(?P<letter>[A-Z])\b[\s.:–—-]+(?P<title>.{{3,80}})"
)


def with_part_letters(lines: list[Line], choices: list[Choice]) -> list[Line] | None:
    """The lines with 1.1 of part B as B1.1, or None if the book has no such parts."""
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
