"""Break the lines in which a scan or an extraction has run one rule on from another."""

import re
from dataclasses import replace

from rulebook.importer.numbering.numbers import comes_next, read_start, uses_brackets
from rulebook.importer.read.source import Line

# A number after the end of a sentence or of a heading in capitals, and before a capital.
_RUN_ON = re.compile(
    r"(?:(?<=[a-z)\d][.,:]) +|(?<=[a-z)]\.)|(?<=[A-Z][A-Z:]) +)"
    r"(?=(?P<open>[\[{(]?) ?(?P<number>\d{1,3}(?:\.\d{1,3})+) ?"
    r"(?P<close>[\]})JI|]?) *[A-Z][A-Za-z ])"
)


def split_run_ons(lines: list[Line]) -> list[Line]:
    """Only a number that begins no line is looked for within one."""
    bracketed = uses_brackets(line.text for line in lines)
    numbers = [_opening_number(line, bracketed) for line in lines]
    placed = set(numbers)
    split: list[Line] = []
    latest = ""
    for line, number in zip(lines, numbers, strict=True):
        latest = number or latest
        cuts: list[int | None] = [None]
        for match in () if line.pointer else _RUN_ON.finditer(line.text):
            brackets = match["open"] + match["close"]
            is_marked = bracketed and len(brackets) == 2 and brackets != "()"
            is_due = bool(latest and bracketed == bool(brackets)) and comes_next(
                latest, match["number"]
            )
            if match["number"] not in placed and (is_marked or is_due):
                cuts.append(match.end())
                latest = match["number"]
        first, *rest = (
            line.content[a:b].strip() for a, b in zip(cuts, [*cuts[1:], None], strict=True)
        )
        split.append(replace(line, content=first, figures=()) if rest else line)
        split += [replace(line, content=text, gap=True, figures=()) for text in rest[:-1]]
        split += [replace(line, content=text, gap=True) for text in rest[-1:]]
    return split


def _opening_number(line: Line, bracketed: bool) -> str:
    """Not that of a wrapped citation, nor in a bracketed book that of the contents."""
    start = read_start(0, line.text, by_digit=False, bracketed=bracketed)
    if not start or (bracketed and not start.brackets):
        return ""
    words = line.text[start.end :].lstrip()
    return start.readings[0].number if not words or words[0].isupper() else ""
