"""The entries most like a missing one."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from rulebook.book import ids
from rulebook.book.resolver import Resolver

_NEIGHBOURS = 8  # how many entries on each side of a missing number may be suggested


class Suggester:
    """Weighs only a few entries, so that the time for a fault does not grow with the book."""

    def __init__(self, resolver: Resolver) -> None:
        self.resolver, self.model = resolver, resolver.model

    def suggest(self, target: str) -> str:
        """A sentence that names the likeliest entries, or nothing."""
        likely = self.resolver.namesakes(target)
        likely = likely or ids.nearest(ids.number_of(target), self._candidates(target))
        return f" Did you mean {' or '.join(map(self.model.label, likely))}?" if likely else ""

    def _candidates(self, target: str) -> list[str]:
        chapter = self.model.chapter_of(target)
        ending, in_chapter = target.removeprefix(chapter), self.resolver.by_chapter.get(chapter)
        if not in_chapter:
            return self._by_ending.get((ids.book_of(target), ending), [])
        at = bisect(in_chapter, target)
        beside = in_chapter[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS]
        mended = (chapter + other for other in _one_typo_away(ending))
        return sorted({*beside, *(key for key in mended if key in self.model.entries)})

    @cached_property
    def _by_ending(self) -> dict[tuple[str, str], list[str]]:
        index = defaultdict(list)
        for key, entry in self.model.entries.items():
            index[entry.book, key.removeprefix(self.model.chapter_of(key))].append(key)
        return index


def _one_typo_away(typed: str) -> Iterator[str]:
    """Each number that differs by one extra digit, one wrong digit or one swapped pair."""
    for at in range(min(len(typed), 8)):
        before, after = typed[:at], typed[at + 1 :]
        yield before + after
        yield before + after[:1] + typed[at] + after[1:]
        yield from (before + digit + after for digit in "0123456789")
