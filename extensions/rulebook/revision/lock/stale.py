"""Which citations lead to another entry than they did, or may.

A number that changed hands may mean its old entry or its new one. The lock tells them apart, for
it holds who cited each entry, and in what words.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from rulebook.book import ids
from rulebook.revision.lock.history import History
from rulebook.revision.lock.lockfile import Lock
from rulebook.revision.lock.minhash import EVERYDAY, minhash
from rulebook.revision.lock.recognising import Recognition, RecordedCitation, recorded_citations
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Located, Occurrence
from rulebook.revision.renumber.ranges import CitedIds, SiblingOrder

_NEARBY = 60  # characters


class Doubt(NamedTuple):
    """What a citation means, or may, where that is not simply what it says. Entries are fates."""

    meant: frozenset[str]
    inner: tuple[str, ...] | None = None  # what lay inside the range that it ends, if that is known


@dataclass
class JudgedCitations:
    """All that the next lock must keep is in `doubts`. Those that are findings are also below."""

    located: Located
    recognition: Recognition
    doubts: dict[Occurrence, Doubt] = field(default_factory=dict)
    new: list[Occurrence] = field(default_factory=list)  # the lock has nothing like them
    stale: dict[Occurrence, CitedIds] = field(default_factory=dict)  # `renumber` can mend these
    undecided: dict[Occurrence, str] = field(default_factory=dict)  # with what else it may mean


class Judge:
    """Checks every citation against the lock. Unless `thorough`, few right ones are read."""

    def __init__(self, survey: Survey, lock: Lock, history: History, thorough: bool) -> None:
        self.survey, self.entries, self.lock = survey, survey.entries, lock
        self.history, self.fates, self.holders = history, history.fates, history.holders()
        self.was = {self.fates[key]: key for key in lock.records}
        self.left = {key for key in lock.records if self.fates[key] != key}

        recorded = recorded_citations(lock, self.fates)
        scopes, files = self._worth_reading(recorded)
        located = survey.locate(None if thorough else files)
        items = [*located.occurrences, *located.unfound]
        if not thorough:
            items = [item for item in items if survey.scope(item.citer) in scopes]
            recorded = [each for each in recorded if survey.scope(each.citer) in scopes]
        self.recognition = Recognition(items, recorded, history, survey.scope)
        self.verdicts = JudgedCitations(located, self.recognition)

    def _worth_reading(self, recorded: list[RecordedCitation]) -> tuple[set[str], set[str]]:
        """The scopes in which something may be amiss, and their files. Reading all is slow."""
        scope, watched = self.survey.scope, self.left | (self.holders.keys() - self.entries.keys())
        cited: Counter[tuple[str, str]] = Counter()
        files, scopes = defaultdict(set), set()
        for file, references in self.survey.sources.references.items():
            for each in references:
                name = scope(each.owner or file)
                files[name].add(file)
                if each.target in self.entries:
                    cited[name, each.target] += 1
                if each.target in watched or (each.range_from and self.left):
                    scopes |= {name, file}
        # Two citations that have each other's former numbers leave the counts as they were.
        for name, target in cited:
            if any((name, other) in cited for other in self.holders.get(target, ())):
                scopes.add(name)
        for known in recorded:
            cited[scope(known.citer), known.written] -= 1
            if known.is_pending or known.is_wrong:
                scopes.add(scope(known.citer))
        scopes |= {name for (name, _), surplus in cited.items() if surplus}
        return scopes, {file for name in scopes for file in files.get(name, ())}

    def judge(self) -> JudgedCitations:
        """The verdicts."""
        self._judge_known()
        self._judge_unknown()
        for item, doubt in self.verdicts.doubts.items():
            self._classify(item, doubt.meant)
        self._judge_ranges()
        return self.verdicts

    def _doubt(self, item: Occurrence, others: set[str]) -> None:
        """It may mean one of the others, or what it says."""
        meant = frozenset(others | ({item.target} & self.entries.keys()))
        if meant - {item.target}:
            self.verdicts.doubts[item] = Doubt(meant)

    def _unseen_by_place(self) -> dict[tuple[str, str], set[str]]:
        """What each scope's missing citations meant, by each number that it has had."""
        found: dict[tuple[str, str], set[str]] = defaultdict(set)
        for each in self.recognition.unseen:
            for key in each.meant:
                for former in self.history.former_ids.get(key, ()):
                    found[self.survey.scope(each.citer), former.id].add(key)
        return found

    def _judge_known(self) -> None:
        unseen = self._unseen_by_place()
        for item, known in self.recognition.known.items():
            is_reworded = item not in self.recognition.by_context
            # It may be one of those, which has taken its neighbour's place.
            missing = unseen.get((self.survey.scope(item.citer), item.target), set())
            if item.target == known.written:
                if not known.is_wrong:
                    self._doubt(item, missing if is_reworded else set())
                elif is_reworded and self._names_holder(item, known):
                    self._doubt(item, known.meant)
                else:
                    meant = known.meant | missing if is_reworded else known.meant
                    self.verdicts.doubts[item] = Doubt(frozenset(meant))
            elif not known.is_right_as(item.target):
                self._doubt(item, known.meant)
            elif is_reworded and item.target in self.left:
                self._doubt(item, {self.fates[item.target]})  # it may be a new one, and not mended
            else:
                self._doubt(item, missing)

    def _names_holder(self, item: Occurrence, known: RecordedCitation) -> bool:
        """Whether its new words speak of the entry that has its number now, by that one's title."""
        text = self.survey.sources.file(item.file).text
        before = text[max(0, item.start - _NEARBY) : item.start].rpartition("\n\n")[2]
        after = text[item.end : item.end + _NEARBY].partition("\n\n")[0]
        words = minhash(f"{before} {after}")
        holder, meant = (
            {
                word
                for key in keys & self.entries.keys()
                for word in minhash(self.entries[key].title)
            }
            for keys in ({item.target}, known.meant)
        )
        named = words & (holder ^ meant) - EVERYDAY
        return bool(named) and len(named & holder) >= len(named & meant)

    def _judge_unknown(self) -> None:
        astray: dict[str, set[str]] = defaultdict(set)
        for each in self.recognition.astray:
            astray[each.written] |= each.meant
        for item in self.recognition.unknown:
            # An earlier release did not record a citation whose characters it could not find.
            if item.target not in astray and (item.end or not self._is_unedited(item.citer)):
                self.verdicts.new.append(item)
            self._doubt(item, {*astray.get(item.target, ()), *self._earlier_holders(item)})

    def _earlier_holders(self, item: Occurrence) -> Iterator[str]:
        """The entries that may have had its number when a citation that is new was written."""
        key, model = item.target, self.survey.model
        if key in self.left:
            rule = self.survey.scope(item.citer)
            # A new rule that cites itself can only mean itself.
            if rule in self.was or rule != model.rule_of(key):
                yield self.fates[key]
        elif key not in self.entries:
            yield from () if key in model.outside else self.holders.get(key, ())
        elif key in self.lock.records:
            return
        elif key in self.was:
            # The entry that has moved here may have pushed a new one along.
            siblings = [entry.id for entry in model.children(self.entries[key].parent)]
            yield from set(siblings[siblings.index(key) + 1 :][:1]) - self.was.keys()
        elif self._is_unedited(item.citer):
            yield from self.holders.get(key, ())  # it is older than the entry that it leads to

    def _is_unedited(self, citer: str) -> bool:
        recorded = self.lock.records.get(self.was.get(citer, ""))
        return bool(
            recorded and recorded.fingerprint.digest == self.survey.fingerprint(citer).digest
        )

    def _classify(self, item: Occurrence, meant: frozenset[str]) -> None:
        others = sorted(meant - {item.target}, key=lambda key: (key not in self.entries, key))
        other = others[0]
        if other not in self.entries:
            # If it leads nowhere, the build has said so. It is watched until its number is reused.
            if item.target in self.entries:
                self.verdicts.undecided[item] = other
        elif len(meant) == 1 and _can_rewrite(item, other):
            self.verdicts.stale[item] = CitedIds([other])
        else:
            self.verdicts.undecided[item] = other

    def _judge_ranges(self) -> None:
        """A range cites what lay between its ends, wherever that is now."""
        ranged = [
            each for each in self.verdicts.located.lists if any(i.ends_range for i in each.items)
        ]
        records = self.lock.records.items() if ranged else ()
        before = SiblingOrder((key, each.fingerprint.parent) for key, each in records)
        for cited in ranged:
            meanings = Located([cited]).meanings(self.survey.sources.order)
            listed = {key for _, meaning in meanings for key in meaning.ids}
            for first, last in pairwise(cited.items):
                if last.ends_range:
                    self._judge_range(first, last, self._inner(first, last, before), listed)

    def _inner(
        self, first: Occurrence, last: Occurrence, before: SiblingOrder
    ) -> tuple[str, ...] | None:
        """What lay between the ends when the range was recorded."""
        known = [self.recognition.known.get(end) for end in (first, last)]
        if (end := known[1]) and end.is_pending:
            return tuple(key for key in end.held if key not in end.meant) if end.held else None
        if known[0] and known[0].is_pending:
            return None
        ends = [
            each.written if each else i.target for each, i in zip(known, (first, last), strict=True)
        ]
        held = before.after(*ends)
        return None if held is None else tuple(self.fates[key] for key in held[:-1])

    def _judge_range(
        self, first: Occurrence, last: Occurrence, inner: tuple[str, ...] | None, listed: set[str]
    ) -> None:
        doubts, stale = self.verdicts.doubts, self.verdicts.stale
        undecided = self.verdicts.undecided
        ends, known = (first, last), self.recognition.known
        if not any(end in doubts for end in ends):
            is_as_recorded = all(end in known and known[end].written == end.target for end in ends)
            if not is_as_recorded or listed.issuperset(inner or ()):
                return
        if last in doubts or last.target in self.entries:
            meant = doubts[last].meant if last in doubts else frozenset([last.target])
            doubts[last] = Doubt(meant, inner)
        members = [key for key in inner or () if key in self.entries]
        if any(end in undecided for end in ends):
            for end in filter(stale.__contains__, ends):
                undecided[end] = stale.pop(end).ids[-1]
        elif any(end.target not in self.entries and end not in stale for end in ends):
            return  # it is broken, and the build has said so
        elif any(end in stale for end in ends) or not listed.issuperset(members):
            members.append(stale[last].ids[-1] if last in stale else last.target)
            stale[last] = CitedIds(members, is_loose=inner is None)
        else:
            strangers = listed - {*members, first.target, last.target}
            for key in inner or ():
                if key not in members and self.history.former_ids[key][-1].id in strangers:
                    undecided[last] = key  # another entry has taken its place in the range


def _can_rewrite(item: Occurrence, meant: str) -> bool:
    """Whether `renumber` may mend a citation with no person to look at it."""
    return (
        bool(item.end) and not item.is_ambiguous and ids.book_of(meant) == ids.book_of(item.target)
    )
