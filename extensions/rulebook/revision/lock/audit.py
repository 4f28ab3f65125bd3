"""The book held against its lock: what has moved, what is gone, and what was left behind."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from rulebook.revision.lock.figures import FigureChange
from rulebook.revision.lock.fingerprints import Fingerprint
from rulebook.revision.lock.history import History
from rulebook.revision.lock.identity import match
from rulebook.revision.lock.lockfile import Lock, LockRecord
from rulebook.revision.lock.outdated_figures import (
    OutdatedFigure,
    figure_changes,
    outdated_figures,
    still_pending,
)
from rulebook.revision.lock.stale import Judge, JudgedCitations
from rulebook.revision.lock.survey import Survey
from rulebook.views.moves import GONE


@dataclass
class Pairings:
    """What has been decided already: pairs of a key in the lock and a present id."""

    same: dict[str, str] = field(default_factory=dict)
    different: set[tuple[str, str]] = field(default_factory=set)


class Audit:
    """One lock beside the book. `findings.py` words what it finds, and `recording.py` keeps it."""

    def __init__(
        self, survey: Survey, lock: Lock, pairings: Pairings | None = None, thorough: bool = False
    ) -> None:
        self.survey, self.model, self.lock, self._thorough = survey, survey.model, lock, thorough
        self._pairings = pairings or Pairings()
        self._recorded = {key: record.fingerprint for key, record in lock.records.items()}
        self.fingerprints = survey.fingerprints(self._recorded.values())
        # The present id of each recorded entry that is still there.
        self.became = {key: key for key in lock.records}
        if pairings or self._recorded != self.fingerprints:
            self.became = self._match(self._recorded, self._pairings.same)
        self.moves = {k: self.became[k] for k in lock.records if self.became.get(k, k) != k}
        known = set(self.became.values())
        self.added = [key for key in survey.entries if key not in known]
        self.history = History(lock, self._put_back() | self.became, survey.entries)

    def _match(self, old: dict[str, Fingerprint], decided: dict[str, str]) -> dict[str, str]:
        same = [(key, now) for key, now in decided.items() if key in old]
        cited = {key for key, record in self.lock.everything.items() if record.citers}
        different = self._pairings.different
        return match(old, self.fingerprints, same, different, self._cite_alike, cited)

    def _cite_alike(self, old: str, new: str) -> bool:
        before, now = self._cited
        return len(before[old]) > 1 and before[old] == now[new]

    @cached_property
    def _cited(self) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
        """The numbers that each entry cites, as recorded and as they stand."""
        before, now = defaultdict(set), defaultdict(set)
        for key, record in self.lock.everything.items():
            for citer in record.citers:
                before[citer.name].add(citer.written or key)
        for references in self.survey.sources.references.values():
            for each in references:
                if each.owner and (
                    each.target in self.lock.records or each.target in self.survey.entries
                ):
                    now[each.owner].add(each.target)
        return before, now

    def _put_back(self) -> dict[str, str]:
        """The present id of each removed entry that is in the book again."""
        removed, added = self.lock.removed, set(self.added)
        found = {old: new for old, new in self._pairings.same.items() if old in removed}
        if not (added or found):
            return {}
        # The entries below one that a person has paired may have been recorded as new since.
        below = {k for k in self.fingerprints if found and self._is_within(k, set(found.values()))}
        for key, record in reversed(removed.items()):
            number = record.former_ids[-1].id
            is_named = number in added and self.fingerprints[number].name == record.fingerprint.name
            if is_named and not (record.citers and record.fingerprint.kind):  # its text decides
                found.setdefault(key, number)
        found = {k: now for k, now in found.items() if (k, now) not in self._pairings.different}
        settled = {old: new for old, new in self.became.items() if new not in below}
        old = {key: self._recorded[key] for key in settled}
        old |= {
            key: removed[key].fingerprint
            for key in sorted(removed, key=len)  # parents first
            if removed[key].fingerprint.kind
        }
        if len(old) > len(settled):
            paired = self._match(old, settled | found)
            found = {key: now for key, now in paired.items() if key in removed} | found
        return found

    def _is_within(self, key: str, tops: set[str]) -> bool:
        return key in tops or any(entry.id in tops for entry in self.model.ancestors(key))

    def tell_model(self) -> None:
        """Fill in the model's `moved` and `moved_pages`."""
        entries = self.survey.entries
        self.model.moved = {
            key: [fate if fate in entries else GONE for fate in fates]
            for key, fates in self.history.holders().items()
        }
        pages = {entry.page for entry in self.model.children(None)}
        pages |= {page.name for page in self.model.pages}
        self.model.moved_pages = {
            page: self.history.fates[key]
            for key, record in self.lock.everything.items()
            for page in record.pages
            if page not in pages and self.history.fates[key] in entries
        }

    @cached_property
    def removed(self) -> dict[str, LockRecord]:
        """The entries that are gone, whether since the lock or before it."""
        return self.history.removed()

    @cached_property
    def verdicts(self) -> JudgedCitations:
        """The citations that have an old number, those that may have, and those that are new."""
        return Judge(self.survey, self.lock, self.history, self._thorough).judge()

    @cached_property
    def _records(self) -> list[tuple[str, LockRecord]]:
        """Each with its present id. A removed entry counts if it is back, and was kept whole."""
        fates = self.history.fates
        return [
            (fates[key], record)
            for key, record in self.lock.everything.items()
            if fates[key] in self.survey.entries and record.fingerprint.digest
        ]

    @cached_property
    def newly_changed(self) -> dict[str, list[FigureChange]]:
        """The figures that have changed since the lock, by the id of their entry."""
        before = {key: record.fingerprint for key, record in self._records}
        return figure_changes(self.model, before, self.fingerprints)

    @cached_property
    def changed_figures(self) -> dict[str, list[FigureChange]]:
        """Those, and the ones that the lock holds."""
        changes = dict(self.newly_changed)
        for key, record in self._records:
            if record.changes:
                new, now = changes.get(key, []), self.fingerprints[key]
                changes[key] = new + still_pending(record.changes, new, record.fingerprint, now)
        return changes

    @cached_property
    def accepted(self) -> dict[str, list[str]]:
        """The places that may keep an entry's old figure. A new change needs a new look."""
        accepted = {}
        for key, record in self._records:
            if record.accepted:
                anew = tuple(f"{change.old.value}@" for change in self.newly_changed.get(key, ()))
                accepted[key] = [place for place in record.accepted if not place.startswith(anew)]
        return accepted

    @cached_property
    def outdated(self) -> list[OutdatedFigure]:
        """The places that still give a figure which their rule has changed."""
        if not self.changed_figures:
            return []
        found = outdated_figures(
            self.survey, self.changed_figures, self.fingerprints, self.verdicts
        )
        return [each for each in found if each.name not in self.accepted.get(each.entry, ())]
