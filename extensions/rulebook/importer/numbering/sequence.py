"""Choose the lines that start rules: the best-supported sequence of numbers through the book.

This is the Viterbi search, with a line's number as the state.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rulebook.importer.numbering.evidence import CLEAR
from rulebook.importer.numbering.numbers import APPENDIX, MISPRINT, Key, NumberReading, Start

# What a step from one number to the next adds to a sequence's score.
_NEXT = 3.0
_SKIP = 1.5  # taken off for each number, or heading, passed over
_LONGEST_SKIP = 3
_REPEAT = -1.5
_JUMP_FORWARD = -2.5
_JUMP_BACK = -5.0
_LONGEST_LETTERED_LIST = 20


@dataclass(frozen=True, slots=True)
class Choice:
    start: Start
    reading: NumberReading
    stray: bool = False  # out of sequence, so it yields its number to one that is not
    scanned_as: str = ""  # the number in the source, if its digits were mended
    weight: float = CLEAR  # of the evidence on its line


@dataclass(frozen=True, slots=True)
class _Path:
    score: float
    last: Choice
    before: "_Path | None"


def choose(starts: list[Start], weights: dict[int, float]) -> tuple[float, list[Choice]]:
    """The best sequence's score, and its starts with the clear strays, in document order."""
    best: _Path | None = None
    ending_at: dict[Key, _Path] = {}
    ending_under: dict[Key, _Path] = {}
    for start in starts:
        paths = []
        for reading in start.readings:
            steps = list(_steps(reading.key, ending_at, ending_under, best))
            score, before = max(steps, key=lambda step: step[0])
            weight = weights[start.index] - reading.doubt
            paths.append(_Path(score + weight, Choice(start, reading, weight=weight), before))
        for path in paths:
            key = path.last.reading.key
            _keep(ending_at, key, path)
            for depth in range(1, len(key) + 1):
                _keep(ending_under, key[:depth], path)
            if path.score > (best.score if best else 0):
                best = path
    score, chosen = best.score if best else 0, []
    while best:
        chosen.append(best.last)
        best = best.before
    chosen = _without_lettered_lists(chosen[::-1])
    chosen += _strays(starts, weights, chosen)
    return score, sorted(chosen, key=lambda choice: choice.start.index)


def _keep(paths: dict[Key, _Path], key: Key, path: _Path) -> None:
    if key not in paths or path.score > paths[key].score:
        paths[key] = path


def _steps(
    key: Key, ending_at: dict[Key, _Path], ending_under: dict[Key, _Path], best: _Path | None
) -> Iterator[tuple[float, _Path | None]]:
    """The ways to reach a number. Each is a lookup, which keeps the whole search linear."""
    bonus = _NEXT
    for depth in range(len(key) - 1, -1, -1):
        parent, rank = key[:depth], key[depth]
        for skipped in range(_LONGEST_SKIP + 1):
            if path := ending_under.get((*parent, rank - 1 - skipped)):
                yield path.score + bonus - _SKIP * skipped, path
        bonus -= _SKIP * max(rank - 1, 0)
        if bonus < _JUMP_FORWARD:
            break
        if path := ending_at.get(parent):
            yield path.score + bonus, path
    if path := ending_under.get(key):
        yield path.score + _REPEAT, path
    if best:
        yield best.score + (_JUMP_FORWARD if key > best.last.reading.key else _JUMP_BACK), best
    yield (_NEXT if max(key) <= 1 else 0), None


def _without_lettered_lists(chosen: list[Choice]) -> list[Choice]:
    """Steps such as E.1 and E.2 in the midst of the numbered rules are a list, not an appendix."""
    runs = [list(run) for _, run in groupby(chosen, lambda c: c.reading.key[0] > APPENDIX)]
    kept = []
    for position, run in enumerate(runs):
        if run[0].reading.key[0] > APPENDIX and 0 < position < len(runs) - 1:
            step = runs[position + 1][0].reading.key[0] - runs[position - 1][-1].reading.key[0]
            if step in (0, 1) and len(run) <= _LONGEST_LETTERED_LIST:
                continue
        kept += run
    return kept


def _strays(starts: list[Start], weights: dict[int, float], chosen: list[Choice]) -> list[Choice]:
    """Rules that stand out of order, as when a scan takes columns in the wrong turn."""
    taken = {choice.start.index for choice in chosen}
    keys = {choice.reading.key for choice in chosen}
    branches = {key[:depth] for key in keys for depth in range(1, len(key) + 1)}
    strays = []
    for start in starts:
        if start.index in taken or start.sign.isalnum():
            continue
        for reading in sorted(start.readings, key=lambda r: (r.key in keys, r.doubt)):
            key, weight = reading.key, weights[start.index] - reading.doubt
            near = [(*key[:-1], key[-1] + step) for step in (-2, -1, 0, 1, 2)]
            fits = any(k in branches for k in near) or (key[:-1] in branches and key[-1] <= 2)
            if key in keys:
                accepted = weight >= CLEAR and len(key) > 1
            elif fits:
                accepted = weight >= CLEAR / 3
            else:
                accepted = weight >= CLEAR + (0 if key[:1] in branches else 1.5)
            if accepted and reading.doubt < MISPRINT:
                strays.append(Choice(start, reading, stray=True, weight=weight))
                keys.add(key)
                branches.add(key)
                break
    return strays
