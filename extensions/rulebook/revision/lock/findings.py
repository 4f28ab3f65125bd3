"""What an audit found, as problems for the check. Only mending or accepting settles a finding."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rulebook.book import ids
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.lockfile import LOCK_FILE, LockRecord
from rulebook.revision.lock.outdated_figures import OutdatedFigure
from rulebook.revision.renumber.locating import Occurrence
from rulebook.support.diagnostics import Code, Problem

About = Occurrence | OutdatedFigure | str  # a citation, a place with a figure, or a removed entry
_LISTED = 3


class Finding(NamedTuple):
    """Something that a person must mend or accept."""

    about: About
    fault: Problem  # its message says only what is wrong
    advice: str
    can_be_accepted: bool = True

    @property
    def is_of_citation(self) -> bool:
        """Whether it is about a citation, and not a figure or a loss."""
        return isinstance(self.about, Occurrence)

    @property
    def problem(self) -> Problem:
        """As the check reports it."""
        return self.fault._replace(message=f"{self.fault.message} {self.advice}")


def findings_of(audit: Audit) -> list[Finding]:
    """The stale and doubtful citations, the lost entries and the outdated figures."""
    found = [*_stale(audit), *_undecided(audit), *_losses(audit)]
    found += [_figure(audit, place) for place in audit.outdated]
    return sorted(found, key=lambda finding: finding.fault)


def citation_problems(audit: Audit) -> list[Problem]:
    """A problem for each citation that has, or may have, an old number."""
    return sorted({finding.problem for finding in (*_stale(audit), *_undecided(audit))})


def _accept(audit: Audit, file: str, line: int) -> str:
    """What to run. Accepting a line would also accept a stale citation on it."""
    place = f"{file}:{line}"
    command = f"`rulebook lock --accept {repr(place) if ' ' in place else place}`"
    is_stale = any((item.file, item.line) == (file, line) for item in audit.verdicts.stale)
    return f"`rulebook renumber` and then {command}" if is_stale else command


def _name(audit: Audit, key: str, title: str) -> str:
    return audit.model.label(key) + (f" ({title})" if title else "")


def _may_stay(audit: Audit, item: Occurrence) -> bool:
    """A citation that leads nowhere can only be mended."""
    return item.target in audit.survey.entries or item.target in audit.model.outside


def _stale(audit: Audit) -> Iterator[Finding]:
    label, entries = audit.model.label, audit.survey.entries
    for item, meaning in audit.verdicts.stale.items():
        now = meaning.ids[-1]
        if now != item.target:
            what = f"{_name(audit, item.target, entries[now].title)} is now {label(now)},"
            what += " but this still cites its old number"
        elif meaning.is_loose:
            continue  # its first number is reported
        else:
            what = f"the range that ends at {label(now)} no longer holds the same entries"
        fault = Problem(item.file, item.line, Code.MOVED_RULE, f"moved rule: {what}.", item.target)
        yield Finding(item, fault, "Run `rulebook renumber`.", _may_stay(audit, item))


def _undecided(audit: Audit) -> Iterator[Finding]:
    label, entries = audit.model.label, audit.survey.entries
    for item, other in audit.verdicts.undecided.items():
        code, written, leads_on = Code.MOVED_RULE, label(item.target), item.target in entries
        advice = (
            f"Correct this citation, or if it is right run {_accept(audit, item.file, item.line)}."
        )
        if gone := audit.removed.get(other):
            name = _name(audit, gone.former_ids[-1].id, gone.fingerprint.title)
            code, what = Code.LOST_RULE, f"lost rule: this cited {name}, which is gone."
            if leads_on and gone.former_ids[-1].id in entries:
                what += " Another rule has its number."
        elif leads_on:
            what = f"moved rule: {written} may mean the rule that has that number now, or the one"
            what += f" that is now {_name(audit, other, entries[other].title)}."
        else:
            what = f"moved rule: a rule that was {written} is now {label(other)}."
            advice = "Correct this citation by hand."
        fault = Problem(item.file, item.line, code, what, item.target)
        yield Finding(item, fault, advice, _may_stay(audit, item))


def lost_with(audit: Audit, key: str) -> str:
    """The highest lost entry that took this one along, or else the entry itself."""
    parent = audit.removed[key].fingerprint.parent
    is_lost = parent in audit.removed and audit.removed[parent].lost is not None
    return lost_with(audit, parent) if parent and is_lost else key


def _losses(audit: Audit) -> Iterator[Finding]:
    for key, record in audit.removed.items():
        if record.lost is None or lost_with(audit, key) != key:
            continue
        last = record.former_ids[-1].id
        what = f"lost rule: {_name(audit, last, record.fingerprint.title)} is gone."
        advice = f"Put it back, or if it is meant to go run `rulebook lock --accept {last}`."
        if record.lost == last and last in audit.survey.entries:
            what += " Another rule has its number."
            advice += f" If it was only reworded, run `rulebook lock --same {last} {last}`."
        yield Finding(key, Problem(*_place(audit, record), Code.LOST_RULE, what, last), advice)


def _place(audit: Audit, lost: LockRecord) -> tuple[str, int]:
    last, entries = lost.former_ids[-1].id, audit.survey.entries
    if near := entries.get(lost.lost or "") or entries.get(audit.model.chapter_of(last)):
        return f"{near.page}.md", near.line
    if not (audit.survey.sources.root / LOCK_FILE).is_file():
        return LOCK_FILE, 1
    source = audit.survey.sources.file(LOCK_FILE)
    at = max(source.text.find(f"\n{last}\t"), source.text.find(f"\nremoved\t{last}@"))
    return LOCK_FILE, source.line_at(at + 1)


def _figure(audit: Audit, place: OutdatedFigure) -> Finding:
    entry, (line, *others) = audit.survey.entries[place.entry], place.lines
    also = ", ".join(map(str, others))
    also = also and f" (also at {'lines' if others[1:] else 'line'} {also})"
    what = (
        f"changed figure: {audit.model.label(entry.id)} ({entry.page}.md:{entry.line})"
        f" {place.change.described}, but this cites it"
        f" and still has {place.change.old.value}{also}."
    )
    advice = f"Correct it, or if it is right run {_accept(audit, place.file, line)}."
    return Finding(place, Problem(place.file, line, Code.CHANGED_FIGURE, what, entry.id), advice)


def unlocked(audit: Audit) -> Iterator[Problem]:
    """What the lock has not recorded, and so cannot protect. Recording it is all that it needs."""
    verdicts, entries, label = audit.verdicts, audit.survey.entries, audit.model.label
    if audit.moves and verdicts.stale:
        return  # the check asks for `renumber`, which also records

    def problem(file: str, line: int, what: str, subject: str) -> Problem:
        return Problem(
            file, line, Code.UNLOCKED, f"unlocked: {what}. Run `rulebook lock`.", subject
        )

    was = {now: old for old, now in audit.moves.items()}
    added = set(audit.added)
    for key in (*audit.added, *was):
        entry = entries[key]
        if entry.parent not in (was if key in was else added):
            what = f"was {ids.number_of(was[key])} when it was locked" if key in was else "is new"
            what = f"{_name(audit, key, entry.title)} {what}"
            yield problem(f"{entry.page}.md", entry.line, what, key)
    by_citer = defaultdict(list)
    for item in verdicts.new:
        if item.target in entries and item not in verdicts.undecided and item.citer not in added:
            by_citer[item.citer].append(item)
    for first, *others in by_citer.values():
        lines = sorted({item.line for item in others} - {first.line})
        what = f"this citation of {label(first.target)} is new"
        if lines:
            more = " and more" if lines[_LISTED:] else ""
            what += f", as are others (line {', '.join(map(str, lines[:_LISTED]))}{more})"
        yield problem(first.file, first.line, what, first.target)
