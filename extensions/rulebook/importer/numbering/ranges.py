"""Give each number of a range such as "2.2-2.4 [Reserved]" a line of its own."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulebook.importer.numbering.words import RULE_WORD
from rulebook.importer.read.source import Line
from rulebook.importer.read.text import StyledText

_UNUSED = (
    r"(?i:reserved|deleted|omitted|removed|repealed|withdrawn|unused|not used|vacant|intentionally"
    r"|(?:left )?blank|weggefallen|aufgehoben|entf[aä]ll|gestrichen|réservé|abrogé|supprimé)"
)
_RANGE = re.compile(
    rf"(?P<word>§?(?:{RULE_WORD})\s*)?(?P<stem>(?:[A-Z]?\d*\.)*)(?P<first>\d{{1,4}})\.?"
    r"\s*(?:[-–—]|to|through|bis)\s*(?P=stem)(?P<last>\d{1,4})[.:]?\s+"
    rf"(?=[\[(]?{_UNUSED}.{{0,40}}$|\[[^\[\]]{{1,40}}\]$)"
)
_LONGEST_RANGE = 100


def with_ranges_spelled_out(lines: list[Line]) -> Iterator[Line]:
    for line in lines:
        match = _RANGE.match(line.text[:120]) if len(line.text) <= 120 else None
        numbers = range(int(match["first"]), int(match["last"]) + 1) if match else range(0)
        if not (match and (match["stem"] or match["word"]) and 1 < len(numbers) <= _LONGEST_RANGE):
            yield line
            continue
        lead = (match["word"] or "").replace("§§", "§") + match["stem"]
        for number in numbers:
            opening = f"{lead}{number:0{len(match['first'])}} "
            content = StyledText.styled(
                opening, line.content.styles[0] if line.content.styles else 0
            )
            figures = line.figures if number == numbers[-1] else ()
            yield replace(
                line, content=content + line.content[match.end() :], gap=True, figures=figures
            )
