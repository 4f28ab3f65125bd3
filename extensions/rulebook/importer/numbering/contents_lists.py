"""Tell a contents list from the headings that it repeats."""

import re
from collections.abc import Iterator

from rulebook.importer.numbering.numbers import Key, Start
from rulebook.importer.read.lines import letters, reads_as_title
from rulebook.importer.read.source import Line

LEADERS = re.compile(r"(?=[.·…_\t])(?:(?:[.·…_] ?){4}\s*\d{1,4}(?:\s|$)|[…\t]\s*\d{1,4}$)")
_LONGEST_ITEM = 130  # characters
_SHORTEST_SENTENCE = 7  # words

Name = tuple[Key, str]


def find_contents(lines: list[Line], starts: list[Start]) -> set[int]:
    """The indexes of the numbered lines that belong to contents lists."""
    found = {s.index for s in starts if LEADERS.search(lines[s.index].text[:400])}
    found |= {start.index for start in starts if lines[start.index].pointer}
    for start in starts:  # a long title has few dots, or has them on its second line
        if found & {start.index - 1, start.index - 2} and not lines[start.index].heading:
            text, *below = (line.text[:400] for line in lines[start.index : start.index + 2])
            wraps = below and LEADERS.search(below[0]) and not below[0][0].isdigit()
            if wraps or re.search(r"[\s.]\d{1,3}$", text[start.end :]):
                found.add(start.index)
    starts = [start for start in starts if start.index not in found]
    names = {s.index: (s.key, letters(lines[s.index].text[s.end :][:30])[:5]) for s in starts}
    last = {name: index for index, name in names.items()}
    runs = list(_runs(lines, starts))
    with_text: set[Name] = {names[start.index] for _, tail in runs for start in tail}
    first_rule = next((t[-1].index for _, t in runs if t and len(t[-1].key) > 1), len(lines))

    def is_repeated(start: Start) -> bool:
        return last[names[start.index]] > start.index

    for bare, tail in runs:
        twins = [is_repeated(start) or names[start.index] in with_text for start in bare]
        if not any(twins):
            continue
        first = twins.index(True)
        items = bare[first:]
        again = last[names[items[0].index]]
        is_near = 0 < again - items[0].index < 6 and reads_as_title(lines[again].text)
        is_echo = len(items) == 1 and is_near and names[again] in with_text
        # Among the rules, steps and clauses recur by chance, and so may one heading.
        sections = sum(twin and len(s.key) > 1 for s, twin in zip(bare, twins, strict=True))
        is_front = items[0].index <= first_rule
        is_list = len(items) >= 2 and (is_front or sections >= 2) and sum(twins) >= 0.4 * len(items)
        if is_list or (is_echo and (is_front or sections)):
            found.update(start.index for start in items)
        if is_list:
            found.update(start.index for start in tail if is_repeated(start))
    return found


def _runs(lines: list[Line], starts: list[Start]) -> Iterator[tuple[list[Start], list[Start]]]:
    """Rising runs of numbered lines: those with no text, then those that lead down to text."""
    run: list[Start] = []
    for position, start in enumerate(starts):
        following = starts[position + 1] if position + 1 < len(starts) else None
        run.append(start)
        if _has_text(lines, start, following.index if following else len(lines)):
            split = len(run) - 1
            while split and _leads_to(run[split - 1].key, run[split].key):
                split -= 1
            yield run[:split], run[split:]
            run = []
        elif following is None or not _rises(start.key, following.key):
            yield run, []
            run = []


def _has_text(lines: list[Line], start: Start, end: int) -> bool:
    if end - start.index > 4:
        return True
    texts = [line.text for line in lines[start.index : end]]
    words = texts[0][start.end :]
    if len(words.split()) >= _SHORTEST_SENTENCE and not reads_as_title(words):
        return True
    return sum(map(len, texts)) > _LONGEST_ITEM or texts[-1].endswith(".")


def _leads_to(outer: Key, inner: Key) -> bool:
    return (len(inner) > len(outer) and inner[: len(outer)] == outer) or inner == (outer[0] * 100,)


def _rises(before: Key, after: Key) -> bool:
    # In a book numbered by hundreds, part 2 stands between 123 and 200.
    return after >= before or (len(after) == 1 and after[0] == before[0] // 100 + 1 > 1)
