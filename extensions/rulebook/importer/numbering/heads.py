"""Find chapter headings such as "64. POLAND", which look just like the items of a list."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import replace

from rulebook.book.numbering import roman_value
from rulebook.importer.numbering.numbers import (
    APPENDIX,
    NUMERAL,
    KeyReader,
    NumberReading,
    Start,
)
from rulebook.importer.numbering.sequence import Choice
from rulebook.importer.numbering.words import GROUP_WORD, RULE_WORD
from rulebook.importer.read.lines import in_capitals, reads_as_title
from rulebook.importer.read.source import Line

_HEAD = re.compile(
    rf"[#\s]{{0,7}}(?:(?P<word>(?:{GROUP_WORD}|{RULE_WORD})\s*)"
    r"|(?P<name>[A-Z]\w+ (?=[IVX\d]+[.:]))|)"
    r"\[?(?P<number>[0-9]{1,4}(?![0-9])|[A-Z]{1,7}(?![A-Za-z]))"
    r"(?P<stop>[.:)\]]?)(?P<dash>\s*[-–—:]\s)?\s*(?=[“\"'‘\[(]?[^\W\d_]|$|(?<=\s)\d+\w*\.?\s\S)"
)
_END = 2 * NUMERAL
_LONGEST_LIST = 30  # a higher number is hardly an item's


def read_head(index: int, text: str, large: bool, reader: KeyReader) -> Start | None:
    """The line as a chapter's heading, with a whole number, a letter, a numeral or a code."""
    match = _HEAD.match(text[:60])
    if not match or (match["name"] and not large):
        return None
    label, word = match["number"], match["word"] or match["name"] or ""
    if label.isalpha() and not (match["stop"] or match["dash"] or word or large):
        return None
    number = (label.lstrip("0") or "0") if len(label) < 3 else label
    readings = [NumberReading(number, (reader.rank(label),))]
    if value := roman_value(label):  # "II. Advanced rules" may head 2.1
        readings.append(NumberReading(str(value), (value,)))
    elif label.isalpha() and len(label) > 1 and not reader.has_chapter(label):
        return None
    return Start(index, tuple(readings), match.end(), word=word, stop=bool(match["stop"]))


def add_heads(lines: list[Line], heads: list[Start], chosen: list[Choice]) -> list[Choice]:
    """The chosen rules and their chapters' headings, in document order."""
    if not chosen:
        return []
    places = [head.index for head in heads]
    by_line = {head.index: head for head in heads}
    headed = {c.reading.key[0] for c in chosen if len(c.reading.key) == 1}
    found: list[Start] = []
    gaps: list[tuple[int, int, list[Start]]] = []  # two chapters, and the heads between them
    for before, after in zip([None, *chosen], [*chosen, None], strict=True):
        low = before.reading.key[0] if before else -1
        high = after.reading.key[0] if after else _END
        if low == high:
            continue
        first = bisect_right(places, before.start.index) if before else 0
        between = heads[first : bisect_left(places, after.start.index) if after else None]
        own = [
            replace(head, readings=(reading,))
            for head in between
            for reading in head.readings
            if reading.key == (high,) and high not in headed
        ]
        best = max(reversed(own), key=lambda head: _likeness(lines, head, by_line), default=None)
        if best and (_likeness(lines, best, by_line) > 0 or _is_rule(lines, best)):
            found.append(best)
            between = [head for head in between if head.index < best.index]
        gaps.append((low, high, between))
    models = found + [choice.start for choice in chosen if len(choice.reading.key) == 1]
    styles = Counter(_style(lines, model) for model in models)
    used = {choice.reading.key[0] for choice in chosen}
    has_numerals = any(head.key[0] < APPENDIX and _is_numeral(lines, head) for head in found)
    for low, high, between in gaps:
        listed: set[int] = set()
        for head in between:
            head = replace(head, readings=head.readings[-1:]) if has_numerals else head
            rank = head.key[0]
            is_due = low < rank < high < APPENDIX and rank not in used and _is_rule(lines, head)
            if not is_due and (rank - 1 in listed or _likeness(lines, head, by_line) < 2):
                listed.add(rank)
            elif is_due or (rank not in used and _fits(lines, head, low, high, styles)):
                found.append(head)
                used.add(rank)
                low = max(low, rank)
            else:
                listed.add(rank)
    chosen = _with(chosen, found)
    return _with(chosen, _unnumbered_heads(lines, chosen))


def _is_numeral(lines: list[Line], head: Start) -> bool:
    return not any(map(str.isdecimal, lines[head.index].text[: head.end]))


def _is_rule(lines: list[Line], head: Start) -> bool:
    """Whether it opens a paragraph with a number that no list would reach: "102. Each player…"."""
    line, above = lines[head.index], lines[head.index - 1].text
    opens = line.gap or line.whole or not re.search(r"(?:\b(?:[Ss]ee|rules?|of|to|in)|\()$", above)
    is_high = head.key[0] > _LONGEST_LIST or head.readings[0].number.startswith("0")
    return is_high and head.stop and opens and not line.text[head.end :][:1].islower()


def _with(chosen: list[Choice], heads: list[Start]) -> list[Choice]:
    added = [Choice(head, head.readings[0]) for head in heads]
    return sorted(chosen + added, key=lambda choice: choice.start.index)


def _unnumbered_heads(lines: list[Line], chosen: list[Choice]) -> list[Start]:
    """The headings that stand, with no number, over the first rules of chapters that lack one."""
    seen = {choice.reading.key[0] for choice in chosen if len(choice.reading.key) == 1}
    candidates: dict[NumberReading, list[int]] = {}
    above = -1
    for choice in chosen:
        own, rank = lines[choice.start.index], choice.reading.key[0]
        if rank not in seen and not choice.stray:
            seen.add(rank)
            between = range(above + 1, choice.start.index)
            headings = [n for n in between if 0 < lines[n].heading < (own.heading or _END)]
            headings = headings or _largest(lines, between, own)
            if headings := [n for n in headings if lines[n].file == own.file]:
                label = re.match(r"\d+|[A-Za-z]+", choice.reading.number)
                candidates[NumberReading(label[0] if label else "", (rank,))] = headings
        above = choice.start.index
    # The highest level that most chapters have: not the book's title, nor a subheading.
    levels = Counter(
        level for ns in candidates.values() for level in {lines[n].heading for n in ns}
    )
    usual = min(
        (level for level, n in levels.items() if n > max(1, len(candidates) / 2)), default=0
    )
    return [
        Start(max(found, key=lambda n: (lines[n].heading == usual, n)), (reading,), 0)
        for reading, found in candidates.items()
    ]


def _largest(lines: list[Line], between: range, rule: Line) -> list[int]:
    """The title in the largest type, the only one in capitals, or a bold one just above it."""
    titles = [n for n in between if lines[n].text[0].isupper() and reads_as_title(lines[n].text)]
    size = max((lines[n].size for n in titles), default=0)
    if size > max(rule.size, 1) + 0.1:
        largest = {n for n in titles if lines[n].size > size - 0.05}
        return [max(n for n in largest if n - 1 not in largest)]
    capitals = [n for n in titles if lines[n].text.isupper() and lines[n].text[-1].isalpha()]
    if len(capitals) == 1 and lines[capitals[0]].gap and lines[capitals[0] + 1].gap:
        return capitals if between.start else []  # the first may be the book's own title
    last = [n for n in titles[-1:] if n == between[-1]]
    return [n for n in last if lines[n].bold == len(lines[n].text) and lines[n].gap]


def _fits(lines: list[Line], head: Start, low: int, high: int, styles: Counter[object]) -> bool:
    """Whether a heading with no rules of its own belongs between two chapters."""
    rank = head.key[0]
    if 100 <= high < 1000 and rank == high // 100 > max(low, 0) // 100:
        return True  # a part of a book numbered by hundreds
    if not (low := max(low, 0)) < rank < high:
        return False
    if rank > APPENDIX and head.word:
        return True
    in_style = styles[_style(lines, head)] >= max(1, styles.total() / 4)
    if rank > APPENDIX > low and high == _END:
        return in_style and lines[head.index].large and head.stop and rank == APPENDIX + 1
    return in_style and (rank == low + 1 or high - rank <= 3)


def _style(lines: list[Line], start: Start) -> object:
    line = lines[start.index]
    return in_capitals(line.text[start.end :]), line.large, "." in start.readings[0].number


def _likeness(lines: list[Line], head: Start, by_line: dict[int, Start]) -> int:
    """How much the line looks like a heading."""
    line = lines[head.index]
    title = line.text[head.end :]
    if not title:
        below = lines[head.index + 1].text if head.index + 1 < len(lines) else ""
        return 2 * reads_as_title(below) if head.word or head.stop or line.large else 0
    short = len(title) < 60 and title[0].isupper() and title[-1] not in ".,;"
    neighbours = (by_line.get(head.index + step) for step in (-1, 1))
    in_list = any(other and abs(other.key[0] - head.key[0]) == 1 for other in neighbours)
    in_list = in_list and head.key[0] not in range(100, 1000)
    return (
        short
        + (reads_as_title(title) and title[-1] not in ",;")
        + in_capitals(title)
        + 2 * line.large
        + (line.bold >= len(line.text))
        + bool(head.word and short)
        - 2 * in_list
    )
