"""Part an entry's title from its text."""

import re
from dataclasses import replace

from rulebook.importer.read.lines import SMALL_WORD, ends_sentence, in_capitals, reads_as_title
from rulebook.importer.read.source import Line
from rulebook.importer.read.text import StyledText
from rulebook.importer.structure.lists import BULLET
from rulebook.importer.structure.prose import Prose

_LONGEST = 3  # lines
_LONGEST_CHAPTER_TITLE = 80  # characters
# What follows a heading in capitals, and is no part of it.
_OPENS_TEXT = re.compile(
    r"(?i:general\s+rules?|procedure|cases|commentary|examples?|notes?)\b\W*(?::|$)|\w{1,3}\.\s"
)
_VERB = re.compile(r"\b(?:is|are|was|were|may|must|shall|will|can(?:not)?|ha(?:s|ve)|if)\b")
_ASIDE = re.compile(r"[(\[][^()\[\]]*\d\.\d[^()\[\]]*[)\]]$")
_RUN_IN = re.compile(
    r"(.{2,200}?)(:+|(?<![A-Z]\.[A-Z])(?<!\bvs)(?<!\bSt)\.|\s?—|\s[–-](?=\s))(?:\s+|$|(?<=—))"
)


def split_title(lines: list[Line], prose: Prose, is_head: bool) -> tuple[str, list[Line]]:
    """The title, with any colon or full stop that ends it, and the lines that remain.

    `is_head` says that the entry is a chapter or has entries under it, so a title is likely.
    """
    if not lines:
        return "", lines
    if _is_heading(lines[0]) and not _ASIDE.search(lines[0].text):
        return lines[0].text, lines[1:]
    count = 1
    while count < min(len(lines), _LONGEST) and _wraps(lines[count - 1], lines[count], prose):
        count += 1
    for index, line in enumerate(lines[:count]):
        match = _RUN_IN.match(line.text)
        if not match:
            continue
        before = [above.content for above in lines[:index]]
        title = prose.joiner.join([*before, StyledText(match[1])]).plain
        rest = after(lines[index:], match.end())
        bold = line.bold >= match.end(1) and (line.bold <= match.end() or line.large)
        if match[2][0] == ":":
            is_title = (bold and not _is_half_sentence(title)) or reads_as_title(title)
        else:
            short = len(title.split()) <= 6 and len(title) > 2 and reads_as_title(title)
            more = bool(rest) and not rest[0].text[0].islower()
            is_title = (bold or short) and (more or is_head) and line.bold <= match.end()
        if is_title and not re.search(r"\d\.\d", title):
            return title + match[2][0].strip("-–—"), rest
        break
    title, rest = prose.joiner.join(line.content for line in lines[:count]).plain, lines[count:]
    # A citation in a heading would be no link, so it goes with the text.
    if (aside := _ASIDE.search(lines[0].text[:200])) and reads_as_title(
        aside.string[: aside.start()]
    ):
        return aside.string[: aside.start()].strip(), after(lines, aside.start())
    if _stands_alone(title, lines[0], rest, prose, is_head):
        return title, rest
    first = lines[0]
    label, words = first.text[: first.bold].strip(), first.text[first.bold :].strip()
    if words[:1].isupper() and reads_as_title(label):
        return label, after(lines, first.bold)
    return "", lines


def is_title_alone(lines: list[Line]) -> bool:
    """Whether a chapter's own lines are its title and no more."""
    if len(lines) != 1 or len(text := lines[0].text) > _LONGEST_CHAPTER_TITLE:
        return False
    return not (ends_sentence(text) or _ASIDE.search(text))


def _is_heading(line: Line) -> bool:
    """Some writers give a whole paragraph a heading's style, for the sake of its number."""
    is_sentence = line.text.endswith((".", ":", ";", ",")) and len(line.text.split()) > 6
    return line.heading > 0 and len(line.text) <= 150 and not is_sentence


def _is_half_sentence(text: str) -> bool:
    words = text.split()
    return bool(text[0].islower() or SMALL_WORD.fullmatch(words[-1]) or _VERB.search(text))


def after(lines: list[Line], offset: int) -> list[Line]:
    """The lines, less the first one's opening characters."""
    first = lines[0]
    text = first.content[offset:].strip()
    taken = len(first.text) - len(text.plain)
    rest = replace(first, content=text, taken=first.taken + taken)
    return [rest, *lines[1:]] if text.plain else lines[1:]


def _wraps(above: Line, line: Line, prose: Prose) -> bool:
    """Whether a title that reaches the end of one line goes on in the next."""
    text = line.text
    if line.whole or above.whole:
        return False
    if prose.is_contents(line) or _OPENS_TEXT.match(text) or BULLET.match(text):
        return False
    if above.large or line.large:
        # The sizes in a scan's text layer are only estimates.
        return abs(above.size - line.size) < (0.2 if in_capitals(text) else 0.05)
    if above.bold >= len(above.text) and not line.bold:
        return False
    opening = re.split(r"[:.](?:\s|$)", text[:200])[0]
    if in_capitals(above.text):
        runs_in = opening != text.rstrip(":.")
        return in_capitals(opening) and not (runs_in and above.width < 0.55 * prose.width)
    unfinished = SMALL_WORD.fullmatch(above.text.split()[-1]) or above.text[-1] in ",-&/"
    bold = above.bold >= len(above.text) and line.bold >= len(opening) and not line.gap
    return bool(unfinished or bold) and reads_as_title(f"{above.text} {opening}")


def _stands_alone(title: str, first: Line, rest: list[Line], prose: Prose, is_head: bool) -> bool:
    """Whether whole lines are a heading, and not the start of a sentence."""
    if len(title) > 200 or not any(map(str.isalpha, title)):
        return False
    runs_on = bool(rest) and rest[0].text[0].islower() and not BULLET.match(rest[0].text)
    if first.large and len(title) < 100 and not runs_on:
        return True
    if title[-1] in ".,;:-\xad¬" or SMALL_WORD.fullmatch(title.split()[-1]):
        return False
    if in_capitals(title):
        return True
    if runs_on:
        return False
    is_bold = first.bold >= len(first.text) and len(title) < 80
    if reads_as_title(title) and (is_bold or is_head or rest or not first.whole):
        return True
    if is_bold and rest and not rest[0].bold and len(title.split()) <= 6:
        return True  # in small capitals, a title may begin with what reads as a small letter
    if _is_half_sentence(title):
        return False
    if is_bold:
        return True
    short = first.width < min(0.75 * prose.width, 70) and len(title.split()) <= 7
    is_title = short and title[0].isupper() and ". " not in title
    return is_title and (not _is_narrow_column(first, rest[0]) if rest else is_head)


def _is_narrow_column(line: Line, below: Line) -> bool:
    """Beside a picture, a line is short because the next is too, and not because it has ended."""
    is_wrapped = not (
        below.whole or below.gap or ends_sentence(below.text) or BULLET.match(below.text)
    )
    return is_wrapped and 0.75 < below.width / line.width < 1.33 and not reads_as_title(below.text)
