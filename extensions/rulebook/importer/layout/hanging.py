"""Give hanging numbers back to their text, where `pdftotext` has made a column of them."""

import re
from dataclasses import replace
from itertools import pairwise

from rulebook.importer.numbering.numbers import comes_next
from rulebook.importer.read.lines import ends_sentence
from rulebook.importer.read.source import Line

_NUMBER = r"[A-Z]?\d{1,3}(?:\.\d{1,3})+[a-z]?\.?|\d{1,3}\."
_ALONE = re.compile(_NUMBER)
_OPENING = re.compile(rf"(?:{_NUMBER})(?:\s+[A-Z]|$)")
_PARTED = "its text may be another rule's, since the numbers stand apart; import the PDF itself"


def with_numbers_rejoined(lines: list[Line]) -> list[Line]:
    """Numbers in a row go with as many paragraphs after them. Any other count is doubted."""
    joined: list[Line] = []
    start = 0
    while start < len(lines):
        middle = end = _end_of_numbers(lines, start)
        numbers = lines[start:middle]
        if len(numbers) < 2:  # a lone number takes the lines after it as it stands
            joined.append(lines[start])
            start += 1
            continue
        while end < len(lines) and not _OPENING.match(lines[end].text):
            end += 1
        texts = lines[middle:end]
        if firsts := _first_lines(texts, len(numbers)):
            for number, at in zip(numbers, firsts, strict=True):
                texts[at] = replace(number, content=number.content + " " + texts[at].content)
        else:
            joined += [replace(x, doubt=_PARTED) for x in numbers]
        joined += texts
        start = end
    return joined


def _end_of_numbers(lines: list[Line], start: int) -> int:
    """Of the lines from here on that hold only a number, each the next after the last."""
    end = start
    while end < len(lines) and _ALONE.fullmatch(text := lines[end].text):
        if end > start and not comes_next(lines[end - 1].text.rstrip("."), text.rstrip(".")):
            break
        end += 1
    return end


def _first_lines(texts: list[Line], count: int) -> list[int]:
    """Where each of so many texts begins, by gaps, by sentences, or as one line each."""
    if not texts or not texts[0].text.lstrip('“"‘(')[:1].isupper():
        return []
    pairs = list(enumerate(pairwise(texts), 1))
    ways = (
        [at for at, (_, line) in pairs if line.gap],
        [at for at, (above, x) in pairs if ends_sentence(above.text) and not x.text[0].islower()],
        [at for at, (_, line) in pairs if line.text[0].isupper()] if len(texts) == count else [],
    )
    return next(([0, *later] for later in ways if len(later) == count - 1), [])
