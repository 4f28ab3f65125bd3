"""Books that put a rule's number after its title: "MOVEMENT (4.4)" or "Roads (r204c): …"."""

import re
from dataclasses import replace

from rulebook.importer.numbering.marks import NUMBER
from rulebook.importer.read.lines import reads_as_title
from rulebook.importer.read.source import Line

_TRAILING = re.compile(
    rf"(?P<title>[^\W\d_][^()\[\]:;]{{1,80}}?)\s+(?P<open>[(\[])?(?P<number>{NUMBER})"
    r"(?(open)[)\]](?=:|\.?$|\.?\s+[A-Z–—])|$)"
)
_CHAPTER = re.compile(r"(?P<title>[^\W\d_][^()\[\]]{1,80}?)\s+[(\[](?P<number>[0-9]{1,3})[)\]]")
_CITING = re.compile(r"(?i)\b(?:see|rules?|cases?|sections?|table|figure|version)$|\.\s?\.|\. ")
_FEWEST = 3
_LEAST_SHARE = 0.2  # beside the numbers that begin lines


def with_numbers_first(lines: list[Line], leading: set[str]) -> dict[int, Line]:
    """Such lines by their index, turned about. None, unless it is the book's habit.

    A number that begins a line, as those in `leading` do, is only cited after a title.
    """
    turned, numbers = {}, set()
    for index, line in enumerate(lines):
        match = None if line.pointer else _TRAILING.match(line.text[:120])
        if not match or not any(map(str.isdecimal, match["number"])) or match["number"] in leading:
            continue
        is_set_off = line.large or 0 < match.end("title") <= line.bold
        is_title = (is_set_off or reads_as_title(match["title"])) and line.text[0].isupper()
        if is_title and (match["open"] or line.large) and not _CITING.search(match["title"]):
            turned[index] = _turned(line, match)
            numbers.add(match["number"])
    if len(numbers) < max(_FEWEST, _LEAST_SHARE * len(leading)):
        return {}
    for index, line in enumerate(lines):
        match = _CHAPTER.fullmatch(line.text[:120])
        if match and f"{match['number']}.1" in numbers and reads_as_title(match["title"]):
            turned[index] = _turned(line, match)
    return turned


def _turned(line: Line, match: re.Match[str]) -> Line:
    content = line.content
    number = content[match.start("number") : match.end("number")] + " "
    number = replace(number, styles=content.styles[:1] * len(number.plain))
    return replace(line, content=number + content[: match.end("title")] + content[match.end() :])
