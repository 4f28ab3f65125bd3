"""Weigh each numbered line: does it start a rule, or only begin with a citation or a figure?

A weight is added to the score of a sequence of numbers, in which a step to the next number is
worth 3. So -3 cancels a perfect place in the sequence, and -7 is hardly ever outweighed.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping

from rulebook.importer.numbering.numbers import Key, Start
from rulebook.importer.read.lines import (
    begins_with_title,
    ends_sentence,
    reads_as_figures,
    reads_as_title,
    usual_width,
)
from rulebook.importer.read.source import Line

# What follows the number.
_CAPITAL = 2.0  # a rule begins a sentence or a title
_ITEM_IN_LOWER_CASE = 0.5  # a subrule may finish its parent's sentence, but so may "5.1 applies"
_FIGURE_THEN_WORD = 0.5  # "5.1 1941 rules"
_LOWER_CASE = -3.0  # a wrapped citation, whose sentence goes on
_NO_WORDS = -4.0  # nothing but another number or a sign follows
_FIGURES = -5.0  # a table's row
_PART_OF_WORD = -7.0  # "1.5x"
_SUBJECT_OF_VERB = -7.0  # "5.1 does not apply", after a full stop
_PUNCTUATION = -9.0  # "5.1), and" or "5.1-5.3": the tail of a citation

# What stands before it.
_PARAGRAPH = 2.0  # the source says that a paragraph begins here
_BREAK = 1.0  # a blank line, a full stop or a short line
_MID_SENTENCE = -1.0
_CITING_WORD = -4.0  # "see", "rule", an opening bracket

# How it is written, beside the book's other rules.
_IN_STYLE = 2.0  # bold, large, a heading or in square brackets, as the others are
_LISTED = 4.0  # with the title that the contents give it
_ORNAMENTED = -2.5  # after a figure or a letter, which a font may draw as an ornament
_PLAIN_TWIN = -7.0  # a list item, say, where a line in the usual style has the same number
_SUBJECT = -7.0  # "5.1 is void if", where a line with a capital has the same number
_ECHO_OF_HEADING = -12.0  # a heading has its number, in a book whose rules are headings
_RARE_WORD = -5.0  # "Rule 5.1 says", in a book that writes "5.1"
_RARE_BRACKETS = -6.0  # "(5.1)" is a citation, in a book that writes "5.1"

CLEAR = _CAPITAL + _BREAK  # the weight of a line with nothing against it

# Shares of the clear starts.
_RARE = 0.15
_HALF = 0.5
_MOST = 0.6
_LARGER = 1.05  # than the body type
_LONGEST_BOLD_HEADING = 40  # characters
_FEWEST_FOR_HABIT = 6  # clear starts at one level, before their type is held against another

_LEADS_TO_CITATION = re.compile(
    r"(?:\b(?:[Ss]ee|SEE|[Rr]ules?|[Cc]ases?|[Ss]ections?|also|in|of|to|per|under|by|with|through|from"
    r"|cf\.|e\.g\.|i\.e\.)|\d[A-Za-z]?,?\s+(?:and|or)|[(\[&§,]|\d[-–])$"
)
_VERB = re.compile(r"(?:is|are|was|does|has|applies|overrides|supersedes|also|still|and \S*\d)\b")
_LEADS_TO_ITEM = re.compile(r"(?:[:;]|(?:;|\D,) ?(?:and|or|and/or|but|then|und|oder))$")


def weigh(
    lines: list[Line], starts: list[Start], bracketed: bool, titles: Mapping[Key, str]
) -> dict[int, float]:
    """Each start's weight, by line. `titles` are those that the contents or bookmarks give."""
    width = usual_width(lines)
    numbered = {start.index for start in starts}
    weights = {
        start.index: _after(lines, start, numbered) + _before(lines, start, numbered, width)
        for start in starts
    }
    clear = [start for start in starts if weights[start.index] >= CLEAR] or starts
    habits = _Habits(lines, clear, bracketed)
    for start in starts:
        weights[start.index] += habits.weigh(start)
        if begins_with_title(lines[start.index].text[start.end :], titles.get(start.key, "")):
            weights[start.index] += _LISTED
    return weights


class _Habits:
    """How the book writes the numbers that clearly start rules."""

    def __init__(self, lines: list[Line], clear: list[Start], bracketed: bool) -> None:
        self._lines, self._bracketed = lines, bracketed
        self._words = _share(clear, lambda start: start.word)
        self._brackets = _share(clear, lambda start: start.brackets)
        self._alone = _share(clear, self._is_alone)
        levels = defaultdict(list)
        for start in clear:
            levels[len(start.key)].append(start)
        self._styled_keys = {start.key for start in clear if self._is_styled(start)}
        self._capital_keys = {start.key for start in clear if self._opening(start).isupper()}
        headed = {start.key for start in clear if lines[start.index].heading}
        self._headed_keys = headed if len(headed) > _MOST * len({s.key for s in clear}) else set()
        self._styled = {
            depth: _share(starts, self._is_styled)
            for depth, starts in levels.items()
            if len(starts) >= _FEWEST_FOR_HABIT
        }

    def weigh(self, start: Start) -> float:
        line = self._lines[start.index]
        styled = self._styled.get(len(start.key), 0)
        is_cell = reads_as_figures(line.text) or (self._is_alone(start) and self._alone < _RARE / 3)
        is_twin = start.key in self._styled_keys and not self._is_styled(start)
        echoes_heading = start.key in self._headed_keys and not line.heading
        signs = (
            (_IN_STYLE, self._is_styled(start) and (styled > _MOST or line.heading)),
            (_PLAIN_TWIN, is_twin and styled > _HALF),
            (_ECHO_OF_HEADING, echoes_heading),
            (_SUBJECT, start.key in self._capital_keys and self._opening(start).islower()),
            (_ORNAMENTED, start.sign.isalnum()),
            (_RARE_WORD, start.word and self._words < 2 * _RARE),
            (_NO_WORDS, is_cell and not start.brackets),
            (_IN_STYLE, self._bracketed and len(start.brackets) == 2 and start.brackets != "()"),
            (_RARE_BRACKETS, start.brackets and not self._bracketed and self._brackets < _RARE),
        )
        return sum(weight for weight, holds in signs if holds)

    def _opening(self, start: Start) -> str:
        return self._lines[start.index].text[start.end :].lstrip()[:1]

    def _is_alone(self, start: Start) -> bool:
        return start.end == len(self._lines[start.index].text)

    def _is_styled(self, start: Start) -> bool:
        line = self._lines[start.index]
        return line.large or line.bold > 0 or line.size > _LARGER


def _share(starts: list[Start], has: Callable[[Start], object]) -> float:
    return sum(bool(has(start)) for start in starts) / max(len(starts), 1)


def _after(lines: list[Line], start: Start, numbered: set[int]) -> float:
    rest = lines[start.index].text[start.end :][:80]
    fused = rest[:1].isalnum() and not start.brackets
    words = rest.strip()
    if not words:
        following = start.index + 1
        if following == len(lines) or following in numbered:
            return _CAPITAL if lines[start.index].heading else _NO_WORDS
        words = lines[following].text[:80]
    line = lines[start.index]
    is_heading = line.large or (line.gap and line.bold == len(line.text) < _LONGEST_BOLD_HEADING)
    if is_heading and rest[:1].isspace() and any(map(str.isalpha, words)):
        return _CAPITAL  # a heading may begin with any word or sign
    if words[0] in ",;)]}%" or re.match(r"/| ?/ ?\d|\.(?!\.)|[-–]\s?\d|[A-Z][,.;)]", rest):
        return _PUNCTUATION
    first = next((character for character in words if character.isalnum()), "")
    if not first:
        return _NO_WORDS
    if first.isdigit() and not (start.stop and re.match(r"\d\d?[.)] [A-Z]", words)):
        is_worded = re.match(r"\S+\s+[^\W\d]{3}", words) or _is_item(lines, start)
        return _FIGURE_THEN_WORD if is_worded and not fused else _FIGURES
    if first.islower():
        if _VERB.match(words) and not start.stop and lines[start.index - 1].text.endswith("."):
            return _SUBJECT_OF_VERB
        if fused and not start.stop:
            return _PART_OF_WORD
        return _ITEM_IN_LOWER_CASE if _is_item(lines, start) else _LOWER_CASE
    return _CAPITAL


def _is_item(lines: list[Line], start: Start) -> bool:
    """Whether the line is placed as an item of a list is, whatever its first word."""
    line = lines[start.index]
    above = lines[start.index - 1].text[-20:] if start.index else ""
    if (line.whole and line.gap) or _LEADS_TO_ITEM.search(above):
        return True
    # After a citation's full stop, a sentence would begin with a capital.
    return start.stop and line.text[start.end :].lstrip()[:1].islower()


def _before(lines: list[Line], start: Start, numbered: set[int], width: int) -> float:
    line = lines[start.index]
    if line.whole and line.gap:
        return _PARAGRAPH
    if start.index == 0 or lines[start.index - 1].file != line.file:
        return _BREAK
    if line.large and not lines[start.index - 1].large:
        return _BREAK
    above = lines[start.index - 1].text
    is_under_heading = start.index - 1 in numbered and reads_as_title(above) and above[-1].isalpha()
    if _LEADS_TO_CITATION.search(above[-20:]) and not is_under_heading:
        return _CITING_WORD
    is_ended = ends_sentence(above) or _LEADS_TO_ITEM.search(above[-20:])
    if line.gap or line.whole or is_ended or len(above) < 0.7 * width or reads_as_title(above):
        return _BREAK
    return 0 if start.index - 1 in numbered else _MID_SENTENCE
