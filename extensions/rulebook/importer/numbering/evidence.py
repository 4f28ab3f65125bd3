"""Weigh each numbered line: does it start a rule, or only begin with a citation or a figure?"""

import re
from collections.abc import Callable

from rulebook.importer.numbering.numbers import Start
from rulebook.importer.read.lines import (
    ends_sentence,
    reads_as_figures,
    reads_as_title,
    usual_width,
)
from rulebook.importer.read.source import Line

CLEAR = 3.0  # the weight of a line with nothing against it

_LEADS_TO_CITATION = re.compile(
    r"(?:\b(?:[Ss]ee|[Rr]ules?|[Cc]ases?|[Ss]ections?|also|in|of|to|per|under|by|with|through|from"
    r"|cf\.|e\.g\.|i\.e\.)|\d[A-Za-z]?,?\s+(?:and|or)|[(\[&§,]|\d[-–])$"
)


def weigh(lines: list[Line], starts: list[Start], bracketed: bool) -> dict[int, float]:
    """Each start's weight, by line."""
    width = usual_width(lines)
    numbered = {start.index for start in starts}
    weights = {
        start.index: _after(lines, start, numbered) + _before(lines, start, numbered, width)
        for start in starts
    }
    clear = [start for start in starts if weights[start.index] >= CLEAR] or starts

    def share(has: Callable[[Start], object]) -> float:
        return sum(bool(has(start)) for start in clear) / max(len(clear), 1)

    stops, words = share(lambda start: start.stop), share(lambda start: start.word)
    brackets = share(lambda start: start.brackets)
    alone = share(lambda start: start.end == len(lines[start.index].text))
    bold = share(lambda start: lines[start.index].bold)
    for start in starts:
        weight = 0.0
        if bracketed:
            square = any(bracket in start.brackets for bracket in "[]{}")
            weight += 2 if square and len(start.brackets) == 2 else 0 if start.brackets else -1
        elif start.brackets:
            weight -= 6 if brackets < 0.1 else 1
        weight -= 2 * (start.stop and stops < 0.15) + 5 * (bool(start.word) and words < 0.3)
        weight -= 0.5 * bool(start.mark)
        if not start.brackets:  # a table's row, or the figure on a counter
            text = lines[start.index].text
            weight -= 4 * (reads_as_figures(text) or (start.end == len(text) and alone < 0.05))
        if bold > 0.6:
            weight += 2 if lines[start.index].bold else -2 if bold > 0.9 else 0
        weights[start.index] += weight
    return weights


def _after(lines: list[Line], start: Start, numbered: set[int]) -> float:
    rest = lines[start.index].text[start.end :][:80]
    fused = rest[:1].isalnum() and not start.brackets
    words, alone = rest.strip(), 0.0
    if not words:
        following = start.index + 1
        if following == len(lines) or following in numbered:
            return -4
        words, alone = lines[following].text[:80], 1 + 2 * (start.brackets == "()")
    if words[0] in ",;)]}%/" or re.match(r"\.(?!\.)|[-–]\s?\d|[A-Z][,.;)]", rest):
        return -9
    first = next((character for character in words if character.isalnum()), "")
    if first.isdigit():
        return (0.5 if re.match(r"\S+\s+[^\W\d]{3}", words) and not fused else -5) - alone
    if first.islower():
        return -7 if fused else -3 - alone
    return 2 - alone - 0.5 * fused if first else -3


def _before(lines: list[Line], start: Start, numbered: set[int], width: int) -> float:
    line = lines[start.index]
    if start.index == 0 or lines[start.index - 1].file != line.file:
        return 1
    above = lines[start.index - 1].text
    if _LEADS_TO_CITATION.search(above[-20:]):
        return -2 if line.gap or above.endswith(",") else -4
    if line.gap or ends_sentence(above) or len(above) < 0.7 * width or reads_as_title(above):
        return 1
    return 0 if start.index - 1 in numbered else -1
