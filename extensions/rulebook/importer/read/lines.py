"""What the wording of a line says about it."""

import re
from collections.abc import Iterable

from rulebook.importer.read.source import Line

SMALL_WORD = re.compile(
    "an?|and|as|at|after|against|before|between|by|during|for|from|in|into|of|on|or|over|per|than"
    "|the|through|to|under|versus|via|vs|with|within|without"
)
_SENTENCE_END = re.compile(r"[.!?:;][\"'”’)\]]*$")
_FIGURE = re.compile(r"[-+–—±(\[]*(?:\d{1,4}(?:[-–:/+\[]\d{1,3})*)?[%+*)\]]*")
_CAVEAT = re.compile(r"(?i)(?:important|exception|note|warning|caution|reminder|remember)s?\W*")
_WORD = re.compile(r"[^\W\d_][\w'’-]*")


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:]))


def in_capitals(text: str) -> bool:
    """Whether the text is in capitals, but for the odd plural such as "BRPs"."""
    capitals = sum(map(str.isupper, text))
    return capitals >= 2 and capitals >= 3 * sum(map(str.islower, text))


def is_caveat(title: str) -> bool:
    """Whether a box with this title qualifies the rule beside it, and so is a part of that."""
    return bool(_CAVEAT.fullmatch(title))


def reads_as_title(text: str) -> bool:
    """Whether the text is short, and in capitals or title case."""
    if len(text) > 200:
        return False
    words = _WORD.findall(text)
    if in_capitals(text):
        return len(words) <= 28
    if len(words) > 12:
        return False
    main = [word for word in words if not SMALL_WORD.fullmatch(word)]
    return bool(main) and all(word[0].isupper() for word in words[:1] + main)


def reads_as_figures(text: str) -> bool:
    """Whether the text is a table's row, by how much of it is figures."""
    cells = text[:250].split()
    fewest = max(2, (len(cells) - 1) / 2)
    if len(cells) < 3 or len(cells) - sum(map(str.isalpha, cells)) < fewest:
        return False  # which is quick to see of prose
    return sum(bool(_FIGURE.fullmatch(cell)) for cell in cells) >= fewest


def letters(text: str) -> str:
    """The text's letters alone, in lower case: the form in which titles are compared."""
    return "".join(filter(str.isalpha, text)).casefold()


def length_of(lines: Iterable[Line]) -> int:
    return sum(len(line.text) for line in lines)


def usual_width(lines: list[Line]) -> int:
    """How many characters a full line holds."""
    widths = sorted(len(line.text) for line in lines)
    return max(widths[len(widths) * 4 // 5], 30) if widths else 30


def begins_with_title(text: str, title: str) -> bool:
    """Whether the text is the title, its first line, or has it run in before a stop."""
    if not title:
        return False
    opening, title = letters(re.split(r"[.:]\s", text[:200])[0]), letters(title)
    return len(opening) >= 4 and title.startswith(opening)
