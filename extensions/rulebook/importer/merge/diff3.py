"""A three-way merge of one entry's text, as diff3 does it for lines.

It goes by blocks, and by sentences within a block that both sides changed. Two changes to one
sentence conflict, since together they might say what nobody wrote. The exception is a change
that only renumbers citations or restyles quotation marks, or that the source has made too.
"""

import re
from collections.abc import Callable, Container, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from rulebook.importer.write.pages import is_box, normalised

Renumberings = Container[tuple[str, str]]  # old and new numbers of the entries that moved
_ALIKE = 0.5  # the share of their words that an edited block and its original have in common
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_PUNCTUATION = "()[]*_`\\.,;:!?“”\"'"


class MergedText(NamedTuple):
    """Where the two sides conflict, `pieces` has the source's."""

    pieces: list[str]
    conflicts: bool = False


class _Hunk(NamedTuple):
    """One side's change: the base from `start` to `end` becomes `pieces`."""

    start: int
    end: int
    is_source: bool
    pieces: list[str]


def merge_blocks(
    base: list[str], ours: list[str], source: list[str], moves: Renumberings = ()
) -> MergedText:
    """The source's changes to the base, and ours too."""

    def by_words(base: list[str], ours: list[str], source: list[str]) -> MergedText:
        old, mine, theirs = (" ".join(side).split(" ") for side in (base, ours, source))
        merged = _diff3(old, mine, theirs, lambda *sides: MergedText(sides[2], True))
        is_ours_slight = _keeps_the_sense(old, mine, moves)
        is_one_change = is_ours_slight or _keeps_the_sense(old, theirs, moves)
        if not merged.conflicts and (is_one_change or merged.pieces == theirs):
            return MergedText([" ".join(merged.pieces)])
        return MergedText(source, conflicts=not is_ours_slight)

    def by_sentences(base: list[str], ours: list[str], source: list[str]) -> MergedText:
        added = _added(base, ours)
        unwrapped = {" ".join(block.split()): block for block in base}  # new line ends are no edit
        ours = [unwrapped.get(" ".join(each.split()), each) for each in ours if each not in added]
        merged = _diff3(_sentences(base), _sentences(ours), _sentences(source), by_words)
        text = re.sub(r" ?(\n+) ?", r"\1", " ".join(merged.pieces))
        blocks = [block for block in re.split(r"\n{2,}", text.strip("\n")) if block]
        # A box whose own lines one side removed would be left open.
        if not merged.conflicts and _fences(blocks) in map(_fences, (ours, source)):
            return MergedText(blocks + added)
        is_whole = _fences(blocks) == _fences(source)
        return MergedText((blocks if is_whole else source) + added, conflicts=True)

    return _diff3(base, ours, source, by_sentences)


def _diff3(
    base: list[str],
    ours: list[str],
    source: list[str],
    refine: Callable[[list[str], list[str], list[str]], MergedText],
) -> MergedText:
    """`refine` merges a stretch that the two sides changed differently."""
    changes = [*_hunks(base, ours, False), *_hunks(base, source, True)]
    # What we added to a rule follows what the source added at the same place.
    changes.sort(key=lambda hunk: (hunk.start, hunk.end, not hunk.is_source))
    pieces: list[str] = []
    conflicts, done = False, 0
    for group in _overlapping(changes):
        start, end = group[0].start, max(hunk.end for hunk in group)
        mine, theirs = (
            _applied(base, start, end, [hunk for hunk in group if hunk.is_source == side])
            for side in (False, True)
        )
        if mine == base[start:end] or _keys(mine) == _keys(theirs):
            merged = MergedText(theirs)
        elif theirs == base[start:end]:
            merged = MergedText(mine)
        elif start == end:
            merged = MergedText(theirs + [each for each in mine if each not in theirs])
        else:
            merged = refine(base[start:end], mine, theirs)
        pieces += [*base[done:start], *merged.pieces]
        conflicts, done = conflicts or merged.conflicts, end
    return MergedText(pieces + base[done:], conflicts)


def _hunks(base: list[str], side: list[str], is_source: bool) -> Iterator[_Hunk]:
    for kind, start, end, first, last in SequenceMatcher(None, base, side, False).get_opcodes():
        if kind != "equal":
            yield _Hunk(start, end, is_source, side[first:last])


def _overlapping(hunks: list[_Hunk]) -> Iterator[list[_Hunk]]:
    """Hunks that only touch are apart, unless both insert at one place."""
    group: list[_Hunk] = []
    for hunk in hunks:
        if group and hunk.start >= max(each.end for each in group) and hunk[:2] != group[-1][:2]:
            yield group
            group = []
        group.append(hunk)
    if group:
        yield group


def _applied(base: list[str], start: int, end: int, hunks: list[_Hunk]) -> list[str]:
    pieces = []
    for hunk in hunks:
        pieces += [*base[start : hunk.start], *hunk.pieces]
        start = hunk.end
    return pieces + base[start:end]


def _keys(pieces: list[str]) -> list[str]:
    return [normalised(piece) for piece in pieces]


def _added(base: list[str], ours: list[str]) -> list[str]:
    """Our blocks that stand beside the base's, and are no rewording of any of them."""
    unlike = [block for block in ours if not any(_is_from(old, block) for old in base)]
    if len(ours) - len(unlike) >= len(base):
        return unlike
    return [block for block in unlike if is_box(block)]


def _is_from(old: str, block: str) -> bool:
    if is_box(old) or is_box(block):
        return old.partition("\n")[0] == block.partition("\n")[0] and are_alike(old, block)
    return are_alike(old, block) or normalised(block) in normalised(old)


def are_alike(one: str, other: str) -> bool:
    """Whether two texts share enough words to be versions of one, by Dice's coefficient."""
    first, second = (set(re.findall(r"\w+", text.casefold())) for text in (one, other))
    return 2 * len(first & second) >= _ALIKE * (len(first) + len(second))


def _sentences(blocks: list[str]) -> list[str]:
    """Line breaks are pieces too, so that a table goes by its rows."""
    return [each for each in re.split(r"(?<=[.!?]) |(\n+)", "\n\n".join(blocks)) if each]


def _fences(blocks: list[str]) -> int:
    return sum(is_box(line) for block in blocks for line in block.split("\n"))


def _keeps_the_sense(old: list[str], new: list[str], moves: Renumberings) -> bool:
    return len(old) == len(new) and all(
        normalised(before).translate(_STRAIGHT) == normalised(after).translate(_STRAIGHT)
        or (before.strip(_PUNCTUATION), after.strip(_PUNCTUATION)) in moves
        for before, after in zip(old, new, strict=True)
    )
