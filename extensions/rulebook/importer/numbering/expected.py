"""The rules that a book itself says it has: in its contents, its bookmarks and its citations."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebook.importer.numbering.marks import NUMBER
from rulebook.importer.numbering.numbers import Key, NumberReading, Start
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.read.lines import letters
from rulebook.importer.read.source import Line

_AFTER_TITLE = re.compile(r"[.·…_] ?[.·…_]|…|\s+\d+$")
_CITED = re.compile(rf"(?<=[\s(\[])(?:{NUMBER})(?!\w)")
_PLAINLY_CITED = re.compile(
    rf"(?=[SsRrCc(\[])(?:(?i:\b(?:see|rule|section|case):? )|[(\[])({NUMBER})(?=[.,;)\]]|$)"
)
_SHORTEST_TITLE = 4  # letters


@dataclass(frozen=True, slots=True)
class Listed:
    """An entry of the contents, or a bookmark."""

    reading: NumberReading
    title: str


def listed_in(items: Iterable[tuple[Start, str]]) -> dict[Key, Listed]:
    """From each item's number and its whole text."""
    return {
        start.key: Listed(start.readings[0], _AFTER_TITLE.split(text[start.end :][:200])[0].strip())
        for start, text in items
    }


def cited_in(lines: list[Line]) -> set[str]:
    """All that could be a number, within a line."""
    return {number for line in lines for number in _CITED.findall(line.text)}


def plainly_cited_in(lines: list[Line]) -> set[str]:
    """The numbers that can hardly be quantities."""
    return {number for line in lines for number in _PLAINLY_CITED.findall(line.text)}


def by_their_titles(
    lines: list[Line], listed: dict[Key, Listed], choices: list[Choice], contents: set[int]
) -> Iterator[Choice]:
    """The listed entries whose headings have no number, each found by its title at its place."""
    found = {choice.reading.key for choice in choices}
    missing = sorted(key for key in listed if key not in found)
    taken = contents | {choice.start.index for choice in choices}
    headings = defaultdict(list)
    for index, line in enumerate(lines if missing else []):
        is_set_off = line.large or line.bold == len(line.text) or line.gap
        is_title = len(line.text) < 100 and line.text[-1] not in ".,0123456789"
        if is_set_off and is_title and index not in taken:
            headings[letters(line.text)].append(index)
    placed = sorted((c.reading.key, c.start.index) for c in choices if not c.stray)
    latest = max((index for index in contents if not placed or index < placed[0][1]), default=-1)
    for key in missing:
        at, title = bisect_left(placed, (key, 0)), letters(listed[key].title)
        low = max(placed[at - 1][1] if at else -1, latest)
        high = placed[at][1] if at < len(placed) else len(lines)
        places = [n for n in headings.get(title, []) if low < n < high]
        if places and len(title) >= _SHORTEST_TITLE:
            latest = max(places, key=lambda n: (lines[n].large, lines[n].bold > 0))
            yield Choice(Start(latest, (listed[key].reading,), 0), listed[key].reading)
