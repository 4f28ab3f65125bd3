"""After numbers were changed by hand: which citations still have the old ones.

A number that changed hands may mean its old entry or its new one. The lock tells them apart, for
it holds who cited each entry, and in what words.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from rulebook.revision.lock.lockfile import Lock
from rulebook.revision.renumber.locating import Located, Occurrence, Sources
from rulebook.revision.renumber.ranges import CitedIds, SiblingOrder
from rulebook.views.moves import GONE, went_to


@dataclass
class JudgedCitations:
    """The citations that certainly have an old number, and those that may have."""

    located: Located = field(default_factory=Located)
    stale: dict[Occurrence, CitedIds] = field(default_factory=dict)
    # Each with the other entry that it may mean, or `GONE`.
    undecided: dict[Occurrence, str] = field(default_factory=dict)

    @property
    def doubtful(self) -> dict[Occurrence, str]:
        """The stale and the undecided alike, each with the entry that it may mean instead."""
        moved = {i: each.ids[-1] for i, each in self.stale.items() if each.ids[-1] != i.target}
        return moved | self.undecided


def judge_citations(sources: Sources, lock: Lock, became: Mapping[str, str]) -> JudgedCitations:
    """Check every citation against the lock. `became` gives each recorded entry's present id."""
    return _Judge(sources, lock, became).judge()


class _Judge:
    def __init__(self, sources: Sources, lock: Lock, became: Mapping[str, str]) -> None:
        self.sources, self.model, self.lock, self.became = sources, sources.model, lock, became
        self.was = {now: before for before, now in became.items()}
        self.left = {key for key in lock.records if became.get(key) != key}
        self.verdicts = JudgedCitations()
        # The recorded id that each citation is known to mean.
        self.recorded_as: dict[Occurrence, str] = {}

    def judge(self) -> JudgedCitations:
        model = self.model
        vacant = {key for key in model.moved.keys() - model.entries.keys() if went_to(model, key)}
        vacant -= model.outside.keys()
        cited = {reference.target for _, reference in self.sources.resolver.checked}
        watched = self.left | (vacant & cited) | {each.written for each in self.lock.undecided}
        if not watched:
            return self.verdicts
        # A citation that was mended cites a new number, and accounts for a recorded one.
        arrived = {self.became[key] for key in self.left if key in self.became}
        located = self.sources.locate(self.sources.files_citing(watched | arrived))
        self.verdicts.located = located
        self._recognise(located.occurrences)
        for item in located.occurrences:
            self._judge(item, item.target in vacant)
        for item in located.unfound:
            if item.target in self.left and item.target in model.entries:
                self.verdicts.undecided[item] = self.became.get(item.target, GONE)
        self._judge_ranges()
        return self.verdicts

    def _recognise(self, occurrences: list[Occurrence]) -> None:
        """First by the words around a citation; if those changed, by all that its rule cites."""
        by_context = {
            (self.became.get(citer.name, citer.name), citer.context): key
            for key, record in self.lock.records.items()
            for citer in record.citers
            if citer.name in self.became or citer.name not in self.lock.records
        }
        others: dict[str, list[Occurrence]] = defaultdict(list)
        for item in occurrences:
            key = by_context.get((item.citer, item.context))
            if key and item.target in (key, self.became.get(key)):
                self.recorded_as[item] = by_context.pop((item.citer, item.context))
            elif item.target in self.left or self.was.get(item.target) in self.left:
                others[self._rule_of(item.citer)].append(item)
        unclaimed: dict[str, Counter[str]] = defaultdict(Counter)
        for (citer, _), key in by_context.items():
            if key in self.left:
                unclaimed[self._rule_of(citer)][key] += 1
        for citer, items in others.items():
            self._recognise_by_count(items, unclaimed[citer])

    def _rule_of(self, citer: str) -> str:
        return self.model.rule_of(citer) if citer in self.model.entries else citer

    def _recognise_by_count(self, items: list[Occurrence], recorded: Counter[str]) -> None:
        written = Counter(item.target for item in items)
        mended = Counter({self.became.get(key, GONE): count for key, count in recorded.items()})
        all_stale, all_mended = written <= recorded, written <= mended
        for item in items:
            key = item.target
            if all_stale != all_mended:
                self.recorded_as[item] = key if all_stale else self.was[key]
            elif written[key] <= recorded[key] and not mended[key]:
                self.recorded_as[item] = key
            elif written[key] <= mended[key] and not recorded[key]:
                self.recorded_as[item] = self.was[key]

    def _judge(self, item: Occurrence, is_vacant: bool) -> None:
        key, recorded = item.target, self.recorded_as.get(item)
        if key in self.left and key not in self.model.entries:
            if key in self.became:
                self.recorded_as[item] = key
                self._follow(item, self.became[key])
        elif is_vacant:
            first = went_to(self.model, key)[0]
            if len(set(self.model.moved[key])) > 1:
                self.verdicts.undecided[item] = first
            else:
                self._follow(item, first)
        elif recorded is None:
            if (other := self._other_meaning(item)) is not None:
                self.verdicts.undecided[item] = other
        elif recorded not in self.became:
            self.verdicts.undecided[item] = GONE
        elif self.became[recorded] != key:
            self._follow(item, self.became[recorded])

    def _follow(self, item: Occurrence, now: str) -> None:
        if now.partition(":")[0] == item.target.partition(":")[0]:
            self.verdicts.stale[item] = CitedIds([now])
        else:  # its list would need another book's name
            self.verdicts.undecided[item] = now

    def _other_meaning(self, item: Occurrence) -> str | None:
        """For a citation that the lock does not know."""
        for citer, written, other in self.lock.undecided:
            if (self.became.get(citer, citer), written) == (item.citer, item.target):
                return self.became.get(other, GONE)
        # A new rule that cites itself can only mean itself.
        rule = self._rule_of(item.citer)
        is_own = rule not in self.was and rule == self.model.rule_of(item.target)
        return (
            self.became.get(item.target, GONE) if item.target in self.left and not is_own else None
        )

    def _judge_ranges(self) -> None:
        """A range cites what lay between its ends, wherever that is now."""
        stale, undecided = self.verdicts.stale, self.verdicts.undecided
        before = SiblingOrder(
            (key, each.fingerprint.parent) for key, each in self.lock.records.items()
        )
        now = self.sources.order
        for cited in self.verdicts.located.lists:
            for first, last in pairwise(cited.items):
                ends = [first, last]
                if not last.ends_range:
                    continue
                if any(end in undecided for end in ends):
                    undecided |= {end: stale.pop(end).ids[-1] for end in ends if end in stale}
                    continue
                is_stale = any(end in stale for end in ends)
                if not (is_stale or all(self.recorded_as.get(end) == end.target for end in ends)):
                    continue
                held = before.meaning(*(self.recorded_as.get(end, end.target) for end in ends))
                inner = [self.became[key] for key in held.ids[:-1] if key in self.became]
                members = [*inner, stale[last].ids[-1] if last in stale else last.target]
                if is_stale or not set(members) <= set(now.meaning(first.target, last.target).ids):
                    is_older = any(end in stale and end not in self.recorded_as for end in ends)
                    stale[last] = CitedIds(members, held.is_loose or is_older)
