"""Judge a doubtful number by the entries on either side of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, product

from rulebook.book.numbering import Numbering, follows
from rulebook.importer.numbering.numbers import KeyReader, NumberReading
from rulebook.importer.numbering.sequence import Choice

# Each digit, with those that a scanner may have mistaken for it.
_MISREAD_FOR = {
    alike[0]: alike[1:] for alike in ("09", "21", "3589", "41", "5369", "658", "71", "8356", "90")
}
_LONGEST_MENDED = 6  # characters
_FEWEST_IN_CHAPTER = 3
_SHORTEST_ECHO = 3


def with_digits_mended(chosen: list[Choice]) -> list[Choice]:
    """A scan's 4.21, between 1.2 and 1.22 in a book with another 4.21, is 1.21."""
    numbers = Counter(choice.reading.number for choice in chosen)
    chapters = Counter(choice.reading.key[0] for choice in chosen)
    mended = chosen[:1]
    for choice in chosen[1:]:
        before, reading = mended[-1].reading.key, choice.reading
        is_doubtful = numbers[reading.number] > 1 or chapters[reading.key[0]] < _FEWEST_IN_CHAPTER
        # A number printed twice running is a repeat, and no fault of the scan.
        is_repeat = reading.number == mended[-1].reading.number
        if is_doubtful and not (reading.letter or is_repeat or follows(before, reading.key)):
            fits = (r for r in _look_alikes(reading.number) if follows(before, r.key))
            meant = next((r for r in fits if r.number not in numbers), None)
            if meant:
                numbers[meant.number] += 1
                choice = Choice(choice.start, meant, scanned_as=reading.number)
        mended.append(choice)
    return mended


def _look_alikes(number: str) -> Iterator[NumberReading]:
    reader = KeyReader(Numbering.of("bracketed"))
    if len(number) <= _LONGEST_MENDED:
        for digits in product(*(digit + _MISREAD_FOR.get(digit, "") for digit in number)):
            if 0 < sum(a != b for a, b in zip(digits, number, strict=True)) <= 2:
                yield from reader.readings("".join(digits))


def without_echoes(chosen: list[Choice]) -> list[Choice]:
    """Without an index, a list of changes or notes on the rules, which go by the rules' numbers.

    Their numbers have all been used, and they skip, as those of a second part would not.
    """
    first = {choice.reading.key: n for n, choice in reversed(list(enumerate(chosen)))}
    kept: list[Choice] = []
    for is_said, group in groupby(enumerate(chosen), lambda x: first[x[1].reading.key] < x[0]):
        run = [choice for _, choice in group]
        steps = [follows(a.reading.key, b.reading.key) for a, b in pairwise(run)]
        skips = len(run) >= _SHORTEST_ECHO and sum(steps) < 0.7 * len(steps)
        if not (is_said and skips and len(run) < len(chosen) / 2):
            kept += run
    return _with_repeats_as_strays(kept)


def _with_repeats_as_strays(chosen: list[Choice]) -> list[Choice]:
    """Where a number stands twice, a summary or a chart leaves it to the rule itself."""
    places: dict[str, list[int]] = defaultdict(list)
    for place, choice in enumerate(chosen):
        places[choice.reading.number + choice.reading.letter].append(place)
    links = [False, *(follows(a.reading.key, b.reading.key) for a, b in pairwise(chosen)), False]
    echoes = set(_summaries(chosen, places))
    for twins in places.values():
        alone = {place for place in twins if not (links[place] or links[place + 1])}
        if alone and len(alone) < len(twins):
            echoes |= alone
    return [replace(c, stray=True) if n in echoes else c for n, c in enumerate(chosen)]


def _summaries(chosen: list[Choice], places: dict[str, list[int]]) -> Iterator[int]:
    """Runs of one-line entries that the book then gives in full."""
    spans = [b.start.index - a.start.index for a, b in pairwise(chosen)] + [1]
    last = [places[choice.reading.number + choice.reading.letter][-1] for choice in chosen]
    for is_brief, group in groupby(range(len(chosen)), lambda n: spans[n] <= 2 and last[n] > n):
        run = list(group)
        in_full = sum(spans[last[n]] for n in run)
        if is_brief and len(run) >= 3 and in_full >= 2 * sum(spans[n] for n in run):
            yield from run
