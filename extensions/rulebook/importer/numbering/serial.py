"""Books whose rules are numbered straight through: § 1, § 2, or Art. 1, Art. 2, or just 1, 2."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rulebook.book.numbering import roman_value
from rulebook.importer.numbering.contents_lists import find_contents
from rulebook.importer.numbering.evidence import weigh
from rulebook.importer.numbering.numbers import NumberReading, Start
from rulebook.importer.numbering.sequence import Choice, choose
from rulebook.importer.numbering.words import GROUP_WORD, RULE_WORD
from rulebook.importer.read.flow import numeral
from rulebook.importer.read.lines import in_capitals, length_of
from rulebook.importer.read.source import Line

_NUMBER = re.compile(
    rf"(?P<word>(?=[^a-z])(?:{RULE_WORD})\s*|第(?=[0-9]+[条條]))?"
    r"(?P<whole>[0-9]{1,4}|[IVX]{1,7}|(?(word)(?i:premier)|(?!)))"
    r"(?:\.?[º°]|er|\.? ?§|(?P<letter>[a-z]?))"  # 1º, 1er, 1 §, 1a
    r"(?:[条條]|(?P<stop>[.:)])?(?:\s*[-–—:](?=\s|[A-Z])|(?=\s|$)))"
)
_GROUP = re.compile(rf"(?:\w+\.? )?(?:{GROUP_WORD}|(?i:section))(?: \w+)?\W*(?:$|[:.–—-]| [A-Z])")
_ROMAN_HEADING = re.compile(rf"(?:(?:{GROUP_WORD})\s+)?(?P<number>[IVX]+)\b[\s.:–—-]*")
_MOST_GROUPS = 39  # XXXIX is the last numeral that a chapter may have
_LONGEST_HEADING = 100  # characters


def find_serial(lines: list[Line]) -> tuple[list[Choice], set[int]]:
    """The rules of the best series, and the lines that list them as contents."""
    series: dict[object, list[Start]] = defaultdict(list)
    for index, line in enumerate(lines):
        match = _NUMBER.match(line.text[:60])
        if match and _is_marked(match, line):
            word = "§" if "§" in match[0] else (match["word"] or "").strip()
            whole, letter = match["whole"], match["letter"] or ""
            value = int(whole) if whole.isdecimal() else roman_value(whole) or 1
            key = (value, *[ord(each) - 96 for each in letter])
            reading = NumberReading(f"{key[0]}{letter}", key)
            start = Start(index, (reading,), match.end(), word=word, stop=bool(match["stop"]))
            # The lists within a rule count 1, 2, 3 as well, but in another type or place.
            look = (
                line.large,
                line.heading,
                line.bold > 0,
                round(line.indent) if line.whole else 0,
            )
            series[word.casefold() or (look if whole.isdecimal() else "I")].append(start)
    found = [_rising(lines, starts) for starts in series.values()]
    return max(found, key=lambda each: _merit(lines, each[0]), default=([], set()))


def is_serial_number(text: str) -> bool:
    """Whether it is one such number, and no more."""
    match = _NUMBER.fullmatch(text)
    return bool(match and (match["word"] or match["whole"].isdecimal()) and not match["letter"])


def _is_marked(match: re.Match[str], line: Line) -> bool:
    if match["word"] or match["whole"].isdecimal():
        return bool(match["word"] or match["stop"] or line.large or "§" in match[0])
    return bool(match["stop"]) and (line.large or line.bold > 0 or in_capitals(line.text))


def _rising(lines: list[Line], starts: list[Start]) -> tuple[list[Choice], set[int]]:
    contents = find_contents(lines, starts)
    starts = [start for start in starts if start.index not in contents]
    rising: list[Choice] = []
    for choice in choose(starts, weigh(lines, starts, False, {}))[1]:
        last = rising[-1].reading.key if rising else (0,)
        is_next = choice.reading.key == (last[0] + 1,)
        line = lines[choice.start.index]
        is_named = choice.start.word or line.large or line.bold
        if is_next or (is_named and not choice.stray and choice.reading.key > last):
            rising.append(choice)
    spanned = lines[rising[0].start.index : rising[-1].start.index + 2] if rising else []
    is_book = length_of(spanned) >= length_of(lines) / 2  # and not one list in a page of prose
    return (rising, contents) if len(rising) > 1 and (is_book or starts[0].word) else ([], set())


def _merit(lines: list[Line], choices: list[Choice]) -> tuple[bool, bool, int]:
    if not choices:
        return False, False, 0
    start, line = choices[0].start, lines[choices[0].start.index]
    # Numerals with no word before them may only head the groups.
    return bool(start.word), line.large and line.text[0].isdecimal(), len(choices)


def in_groups(lines: list[Line], rules: list[Choice]) -> Iterator[Choice]:
    """The rules, under the headings between them as chapters I, II and so on.

    The numerals keep a chapter's number apart from a rule's.
    """
    heads = _group_headings(lines, rules)
    group = int(rules[0].start.index not in heads)
    for rule in rules:
        if (index := heads.get(rule.start.index)) is not None:
            group += 1
            number = numeral(group, "I")
            printed = _ROMAN_HEADING.match(lines[index].text)
            end = printed.end() if printed and printed["number"] == number else 0
            reading = NumberReading(number, (group,))
            yield Choice(Start(index, (reading,), end), reading)
        yield Choice(rule.start, NumberReading(rule.reading.number, (group, *rule.reading.key)))


def _group_headings(lines: list[Line], rules: list[Choice]) -> dict[int, int]:
    """The line of each group's heading, by the line of its first rule."""
    heads: dict[int, int] = {}
    above = -1
    for rule in rules:
        own = lines[rule.start.index]
        for index in range(rule.start.index - 1, max(above, rule.start.index - 4), -1):
            line = lines[index]
            outranks = (
                0 < line.heading < (own.heading or 99) or line.size > max(own.size, 1.1) + 0.1
            )
            is_named = _GROUP.match(line.text) and not line.text.endswith((".", ",", ";"))
            if (outranks or is_named) and len(line.text) <= _LONGEST_HEADING:
                heads[rule.start.index] = index
                if is_named or line.heading:
                    break
        above = rule.start.index
    return heads if len(heads) < _MOST_GROUPS else {}
