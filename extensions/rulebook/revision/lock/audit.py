"""The book held against its lock: what has moved, what is gone, and what was left behind."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from rulebook.book import ids
from rulebook.book.model import Entry
from rulebook.revision.lock.figures import FigureChange
from rulebook.revision.lock.fingerprints import Fingerprint, charts_of, digest_of, fingerprint
from rulebook.revision.lock.history import History, history_after
from rulebook.revision.lock.identity import match
from rulebook.revision.lock.lockfile import LOCK_FILE, Lock, LostEntry
from rulebook.revision.lock.outdated_figures import figure_changes, outdated_figures
from rulebook.revision.lock.stale import JudgedCitations, judge_citations
from rulebook.revision.renumber.locating import Occurrence, Sources
from rulebook.support.diagnostics import Code, Problem
from rulebook.views.moves import GONE


class Audit:
    """Making one also fills in the model's `moved` and `moved_pages`."""

    def __init__(self, sources: Sources, lock: Lock) -> None:
        self.sources, self.model, self.lock = sources, sources.model, lock
        self.entries = {key: entry for key, entry in self.model.entries.items() if not entry.local}
        recorded = {key: record.fingerprint for key, record in lock.records.items()}
        known = {each.digest: each for each in recorded.values()}
        charts = charts_of(self.model)
        self.fingerprints = {
            key: self._fingerprint(entry, charts.get(key, ""), known)
            for key, entry in self.entries.items()
        }
        is_same = recorded == self.fingerprints
        self.became = {k: k for k in recorded} if is_same else match(recorded, self.fingerprints)
        self.moves = {old: self.became[old] for old in recorded if self.became.get(old, old) != old}
        self.history = self.history_with({})
        self._tell_model()

    def _fingerprint(
        self, entry: Entry, charts: str, known: Mapping[str, Fingerprint]
    ) -> Fingerprint:
        """Only an entry that was edited is read through, which keeps a check quick."""
        same = known.get(digest_of(entry, charts))
        if same is None:
            return fingerprint(entry, charts, self.sources.scanner(entry.book))
        if (same.kind, same.parent) == (entry.kind, entry.parent):
            return same
        return replace(same, kind=entry.kind, parent=entry.parent)

    def history_with(self, moves: Mapping[str, str]) -> History:
        """The lock's history with what has happened since, and then these moves."""
        became = {old: moves.get(key, key) for old, key in self.became.items()}
        known = set(self.became.values())
        added = {
            moves.get(k, k): each.name for k, each in self.fingerprints.items() if k not in known
        }
        return history_after(self.lock, became, added)

    def _tell_model(self) -> None:
        self.model.moved = self.history.holders()
        pages = {entry.page for entry in self.model.children(None)}
        pages |= {page.name for page in self.model.pages}
        self.model.moved_pages = {
            page: now
            for now, held in self.history.pages.items()
            for page in held
            if page not in pages
        }

    @cached_property
    def lost(self) -> list[LostEntry]:
        """The recorded entries that are gone, but for those that went with their parent."""
        gone = {k: r.fingerprint for k, r in self.lock.records.items() if k not in self.became}
        added = self.entries.keys() - self.became.values()
        return [
            *(each for each in self.lock.lost if each.id not in added),
            *(LostEntry(key, each.title) for key, each in gone.items() if each.parent not in gone),
        ]

    @cached_property
    def verdicts(self) -> JudgedCitations:
        """The citations that have an old number, and those that may have."""
        return judge_citations(self.sources, self.lock, self.became)

    @cached_property
    def changed_figures(self) -> dict[str, list[FigureChange]]:
        """The figures that have changed since the lock, by the id of their entry."""
        before = {now: self.lock.records[old].fingerprint for old, now in self.became.items()}
        return figure_changes(self.model, before, self.fingerprints)

    def problems(self) -> list[Problem]:
        """All that the check reports: stale citations, lost rules and outdated figures."""
        found = [*self.citation_problems(), *map(self._lost_problem, self.lost)]
        if changes := self.changed_figures:
            found += outdated_figures(self.sources, changes, self.fingerprints, self.verdicts)
        return sorted(set(found))

    def citation_problems(self) -> Iterator[Problem]:
        """A problem for each citation that has, or may have, an old number."""
        label = self.model.label
        for item, meaning in self.verdicts.stale.items():
            if meaning.ids[-1] != item.target:
                what = f"{self._named(item.target)} is now {label(meaning.ids[-1])}"
                what += ", but this still cites its old number"
            elif meaning.is_loose:
                continue  # its first number is reported
            else:
                what = (
                    f"the range that ends at {label(item.target)} no longer holds the same entries"
                )
            message = f"moved rule: {what}. Run `rulebook renumber`."
            yield Problem(item.file, item.line, Code.MOVED_RULE, message)
        for item, other in self.verdicts.undecided.items():
            yield self.undecided_problem(item, other)

    def undecided_problem(self, item: Occurrence, other: str) -> Problem:
        """The problem for a citation that may mean the entry `other` instead."""
        written = self.model.label(item.target)
        mend = "Correct this citation if it means the old one, then run `rulebook lock`."
        if other == GONE:
            message = f"lost rule: the rule that was {written} is gone, and another has its number."
            return Problem(item.file, item.line, Code.LOST_RULE, f"{message} {mend}")
        now = self.model.label(other)
        if item.target in self.model.entries:
            message = (
                f"{written} may mean the rule that has that number now, or the one that had it"
            )
            message += f" and is now {now}. {mend}"
        else:
            message = f"a rule that was {written} is now {now}. Correct this citation by hand."
        return Problem(item.file, item.line, Code.MOVED_RULE, f"moved rule: {message}")

    def _named(self, old: str) -> str:
        title = self.lock.records[old].fingerprint.title if old in self.lock.records else ""
        return self.model.label(old) + f" ({title})" * bool(title)

    def _lost_problem(self, lost: LostEntry) -> Problem:
        name = self.model.label(lost.id) + f" ({lost.title})" * bool(lost.title)
        message = (
            f"lost rule: {name} is gone. Put it back, or run `rulebook lock` if it is meant to go."
        )
        near = self._nearest(lost.id)
        file, line = (
            (f"{near.page}.md", near.line) if near else (LOCK_FILE, self._lock_line(lost.id))
        )
        return Problem(file, line, Code.LOST_RULE, message)

    def _nearest(self, lost: str) -> Entry | None:
        """The entry that stood just before a lost one, in its chapter."""
        if lost not in self.lock.records or lost in self.became:
            return self.entries.get(lost) or self.entries.get(ids.chapter_of(lost))
        in_chapter = [
            key for key in self.lock.records if ids.chapter_of(key) == ids.chapter_of(lost)
        ]
        kept = [key for key in in_chapter[: in_chapter.index(lost)] if key in self.became]
        return self.entries[self.became[kept[-1]]] if kept else None

    def _lock_line(self, key: str) -> int:
        source = self.sources.file(LOCK_FILE)
        return source.line_at(max(0, source.text.find(f"{key}\t")))
