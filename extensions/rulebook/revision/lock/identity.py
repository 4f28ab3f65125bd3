"""Deciding which recorded entry each present one is.

The book is matched from its chapters down, since many clauses read alike and only their place tells
them apart. Place alone is never enough: an unrelated rule that takes a number is another rule.
Nor is a title enough to keep an entry's citations, if its words are wholly new.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache, cached_property

from rulebook.revision.lock.fingerprints import Fingerprint
from rulebook.revision.lock.minhash import Likeness, merged, minhash

# How alike two entries must be to count as one.
_ANYWHERE = 0.65
_AMONG_SIBLINGS = 0.35  # where some of them came, went or moved
_IN_PLACE = 0.3  # between the same neighbours, where no title speaks for or against it
_WITH_OTHER_SIGNS = 0.2  # the same, where their titles or their citations agree
_SAME_TEXT = 0.85  # this outweighs a new title
_OF_ANOTHER_KIND = 0.7  # a clause that became a rule, or the reverse
# The share of the shorter text that a cited entry must keep. A few synonyms renew a short one.
_KEPT, _KEPT_IF_SHORT, _SHORT = 0.4, 0.25, 12
_TITLE_SHARE = 0.4
# The advantage that an unchanged number gives over a rival, as long as no sibling has moved.
_KEPT_NUMBER = 0.1
_KEPT_NUMBER_IN_SAME_OUTLINE = 0.3
_FEWEST_WORDS = 3  # that tell an entry apart from any other in the book
_COMMON = 40  # a word in more entries than this is too common to find candidates by
_CANDIDATES = 6


class _Outline:
    """One side of the comparison. A rule's clauses and its subrules are separate rows."""

    def __init__(self, entries: Mapping[str, Fingerprint]) -> None:
        self.entries = entries
        self.rows: dict[tuple[str | None, bool], list[str]] = defaultdict(list)
        self.depth: dict[str | None, int] = {}
        for key, entry in entries.items():
            self.rows[entry.parent, entry.kind == "clause"].append(key)
            self.depth[key] = self.depth.get(entry.parent, 0) + 1
        self.sample = cache(self._sample)

    def row(self, parent: str | None, clauses: bool) -> list[str]:
        return self.rows.get((parent, clauses), [])

    def is_clause(self, key: str) -> bool:
        return self.entries[key].kind == "clause"

    def content(self, key: str) -> Hashable:
        """Equal for entries that say the same, clauses included, whatever they cite."""
        family = (self.entries[member] for member in (key, *self.row(key, clauses=True)))
        return self.is_clause(key), *((entry.wording, entry.figures) for entry in family)

    def is_distinctive(self, key: str) -> bool:
        family = (key, *self.row(key, clauses=True))
        return sum(len(self.entries[member].sample) for member in family) >= _FEWEST_WORDS

    def children(self, key: str) -> list[str]:
        return [*self.row(key, clauses=True), *self.row(key, clauses=False)]

    def _sample(self, key: str) -> frozenset[int]:
        below = self.children(key)
        titles = (minhash(self.entries[child].title) for child in below)
        return merged([self.entries[key].sample, *titles, *map(self.sample, below)])

    def ending(self, key: str) -> str:
        """What an entry's number adds to its parent's."""
        parent = (self.entries[key].parent or "").partition("@")[0]  # a removed one's has a turn
        return key.partition("@")[0].removeprefix(parent.removesuffix(".0"))


def match(
    old: Mapping[str, Fingerprint],
    new: Mapping[str, Fingerprint],
    same: Iterable[tuple[str, str]] = (),
    different: Set[tuple[str, str]] = frozenset(),
    cite_alike: Callable[[str, str], bool] = lambda old, new: False,
    cited: Set[str] = frozenset(),
) -> dict[str, str]:
    """The present id of each recorded entry that is still there.

    `same` and `different` hold the pairs of ids that have been decided already. `cite_alike` says
    whether an old and a new entry cite several rules, and just the same ones. The old entries
    that are `cited` must also have kept some of their text.
    """
    return _Matcher(_Outline(old), _Outline(new), different, cite_alike, cited).match(same)


@dataclass
class _Matcher:
    old: _Outline
    new: _Outline
    different: Set[tuple[str, str]]
    cite_alike: Callable[[str, str], bool]
    cited: Set[str]
    became: dict[str, str] = field(default_factory=dict)
    was: dict[str, str] = field(default_factory=dict)

    def match(self, same: Iterable[tuple[str, str]]) -> dict[str, str]:
        for old, new in same:
            self._pair(old, new, is_decided=True)
        self._pair_unique(clauses=False)
        depths = sorted({self.new.depth.get(parent, 0) for parent, _ in self.new.rows})
        for depth in depths:
            rows = [(p, c) for p, c in self.new.rows if not c and self.new.depth.get(p, 0) == depth]
            self._match_rows(rows)
        self._match_rows([(parent, clauses) for parent, clauses in self.new.rows if clauses])
        self._pair_across_kinds()
        return self.became

    def _pair(self, old: str, new: str, is_decided: bool = False) -> None:
        if old in self.became or new in self.was or (old, new) in self.different:
            return
        if is_decided or old not in self.cited or self._keeps_text(old, new):
            self.became[old], self.was[new] = new, old

    def _keeps_text(self, old: str, new: str) -> bool:
        """Whether it still has some of its words, or its entries, figures or citations."""
        before, after = self.old.entries[old], self.new.entries[new]
        samples = self.old.sample(old), self.new.sample(new)
        if len(samples[0]) < _FEWEST_WORDS or self.old.content(old) == self.new.content(new):
            return True
        sizes = [{figure.size for figure in each.figures} for each in (before, after)]
        has_figures = sizes[0] == sizes[1] and sizes[0] - {"1", "2"}
        if has_figures or self._family(old, new) or self.cite_alike(old, new):
            return True
        is_short = max(map(len, samples)) < _SHORT
        return self.words.contained(*samples) >= (_KEPT_IF_SHORT if is_short else _KEPT)

    def _family(self, old: str, new: str) -> float:
        """From 0 to 1: the share of the entries below the two that are paired with each other."""
        below, now_below = self.old.children(old), self.new.children(new)
        kept = {self.became.get(child) for child in below}.intersection(now_below)
        return 2 * len(kept) / (len(below) + len(now_below) or 1)

    def _left(self, olds: list[str], news: list[str]) -> tuple[list[str], list[str]]:
        return [k for k in olds if k not in self.became], [k for k in news if k not in self.was]

    def _alike(self, olds: list[str], news: list[str]) -> Iterator[tuple[list[str], list[str]]]:
        """The unpaired entries, in groups that say the same."""
        groups: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for side, keys in enumerate(self._left(olds, news)):
            for key in keys:
                groups[(self.old, self.new)[side].content(key)][side].append(key)
        return iter(groups.values())

    def _pair_unique(self, clauses: bool) -> None:
        olds, news = (
            [key for key in side.entries if side.is_clause(key) == clauses]
            for side in (self.old, self.new)
        )
        for before, after in self._alike(olds, news):
            if len(before) == len(after) == 1 and self.old.is_distinctive(before[0]):
                self._pair(before[0], after[0])

    def _match_rows(self, rows: Sequence[tuple[str | None, bool]]) -> None:
        siblings = []
        for parent, clauses in rows:
            is_known = parent is None or parent in self.was
            olds = self.old.row(parent and self.was.get(parent), clauses) if is_known else []
            siblings.append((olds, self.new.row(parent, clauses)))
            self._pair_same(*siblings[-1])
        siblings = [(olds, news) for olds, news in siblings if self._left(olds, news)[1]]
        if not siblings:
            return
        clauses = rows[0][1]
        if clauses:
            self._pair_unique(clauses)
        scored = [pair for row in siblings for pair in self._scored_siblings(*row)]
        scored += self._scored_anywhere([key for _, news in siblings for key in news], clauses)
        for _, old, new in sorted(scored, reverse=True):
            self._pair(old, new)
        for olds, news in siblings:
            self._pair_by_place(olds, news)

    def _pair_same(self, olds: list[str], news: list[str]) -> None:
        for before, after in self._alike(olds, news):
            if len(before) != len(after):
                for old, new in self._same_ending(before, after):
                    self._pair(old, new)
            for old, new in zip(*self._left(before, after), strict=False):
                self._pair(old, new)

    def _same_ending(self, olds: list[str], news: list[str]) -> list[tuple[str, str]]:
        endings = {self.new.ending(key): key for key in news}
        return [(old, new) for old in olds if (new := endings.get(self.old.ending(old)))]

    def _has_shifted(self, old: str) -> bool:
        return old in self.became and self.old.ending(old) != self.new.ending(self.became[old])

    @cached_property
    def words(self) -> Likeness:
        entries = (*self.old.entries.values(), *self.new.entries.values())
        return Likeness(entry.sample | minhash(entry.title) for entry in entries)

    def _likeness(self, old: str, new: str) -> float:
        """From 0 to 1, by the titles, the words and the entries below that are paired already."""
        before, after = self.old.entries[old], self.new.entries[new]
        samples = self.old.sample(old), self.new.sample(new)
        below, now_below = self.old.children(old), self.new.children(new)
        if self.old.depth[old] != self.new.depth[new] and not (before.sample and after.sample):
            # A heading has the words of the rules under it, and yet is none of them.
            samples = samples if below and now_below else (before.sample, after.sample)
        family, titles = self._family(old, new), (minhash(before.title), minhash(after.title))
        if not all(titles):
            return max(family, self.words.shared(*map(merged, zip(samples, titles, strict=True))))
        title = self.words.shared(*titles)
        if not any(samples):
            return title
        text = max(family, self.words.shared(*samples))
        score = (1 - _TITLE_SHARE) * text + _TITLE_SHARE * title
        return max(score, _ANYWHERE) if text >= _SAME_TEXT else score

    def _is_reworded(self, old: str, new: str) -> bool:
        """Whether two entries that stand in one place have enough in common to be one."""
        before, after = self.old.entries[old], self.new.entries[new]
        samples = self.old.sample(old), self.new.sample(new)
        title, new_title = minhash(before.title), minhash(after.title)
        if not (before.title or samples[0]) or (before.sample and before.wording == after.wording):
            return True
        if self.words.contained(*samples) >= _SAME_TEXT:
            return True  # it only grew, or was cut
        if not (title and new_title):
            least = _IN_PLACE
        elif title <= new_title | samples[1] or new_title <= title | samples[0]:
            least = _WITH_OTHER_SIGNS  # one speaks of what the other is named for
        else:
            least = _AMONG_SIBLINGS
        score = self._likeness(old, new)
        return score >= least or (score >= _WITH_OTHER_SIGNS and self.cite_alike(old, new))

    def _scored_siblings(
        self, olds: list[str], news: list[str]
    ) -> Iterator[tuple[float, str, str]]:
        is_still = not any(map(self._has_shifted, olds))
        same_outline = is_still and [*map(self.old.ending, olds)] == [*map(self.new.ending, news)]
        bonus = _KEPT_NUMBER_IN_SAME_OUTLINE if same_outline else _KEPT_NUMBER
        before, after = self._left(olds, news)
        for at, new in enumerate(after):
            for old in before[max(0, at - _COMMON) : at + _COMMON]:
                kept = self.old.ending(old) == self.new.ending(new)
                score = self._likeness(old, new)
                if kept and is_still and self._is_reworded(old, new):
                    yield score + bonus, old, new
                elif score >= (_ANYWHERE if same_outline else _AMONG_SIBLINGS):
                    yield score, old, new

    def _scored_anywhere(self, news: list[str], clauses: bool) -> Iterator[tuple[float, str, str]]:
        olds = [key for key in self.old.entries if self.old.is_clause(key) == clauses]
        for old, new in self._candidates(*self._left(olds, news)):
            is_level = self.old.depth[old] == self.new.depth[new] or clauses
            score = self._likeness(old, new)
            if score >= (_ANYWHERE if is_level else _OF_ANOTHER_KIND):
                yield score, old, new

    def _candidates(self, olds: list[str], news: list[str]) -> Iterator[tuple[str, str]]:
        """For each new entry, the few old ones that share the most words with it."""
        holders = defaultdict(list)
        for old in olds:
            for word in self.old.sample(old):
                holders[word].append(old)
        for new in news:
            words = sorted(self.new.sample(new))
            rare = (found for word in words if len(found := holders.get(word, [])) <= _COMMON)
            for old, shared in Counter(k for found in rare for k in found).most_common(_CANDIDATES):
                if shared >= _FEWEST_WORDS:
                    yield old, new

    def _pair_by_place(self, olds: list[str], news: list[str]) -> None:
        """What is left between two paired siblings may have been reworded in its place."""
        anchors = {self.became[old] for old in olds if old in self.became}.intersection(news)
        gaps: dict[str | None, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        disturbed: set[str | None] = set()
        anchor: str | None = None
        for old in olds:
            if self.became.get(old) in anchors:
                if self._has_shifted(old):
                    disturbed |= {anchor, self.became[old]}
                anchor = self.became[old]
            elif old not in self.became:
                gaps[anchor][0].append(old)
        anchor = None
        for new in news:
            if new in anchors:
                anchor = new
            elif new not in self.was:
                gaps[anchor][1].append(new)
        for anchor, (before, after) in gaps.items():
            if anchor not in disturbed:
                pairs = self._same_ending(before, after)
            else:
                pairs = list(zip(before, after, strict=True)) if len(before) == len(after) else []
            for old, new in pairs:
                if self._is_reworded(old, new):
                    self._pair(old, new)

    def _pair_across_kinds(self) -> None:
        olds, news = self._left(list(self.old.entries), list(self.new.entries))
        scored = [
            (self.words.shared(self.old.sample(old), self.new.sample(new)), old, new)
            for old, new in self._candidates(olds, news)
            if self.old.is_clause(old) != self.new.is_clause(new)
            if self.old.entries[old].sample and self.new.entries[new].sample
        ]
        for score, old, new in sorted(scored, reverse=True):
            if score >= _OF_ANOTHER_KIND:
                self._pair(old, new)
