"""Recording the book as it stands: `rulebook lock`."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from rulebook.book.resolver import Resolver
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.fingerprints import charts_of, fingerprint
from rulebook.revision.lock.lockfile import (
    LOCK_FILE,
    Citer,
    Lock,
    LockRecord,
    UndecidedCitation,
    format_lock,
    merge_sides,
    parse_lock,
)
from rulebook.revision.renumber.locating import Occurrence, Sources
from rulebook.revision.sourcefiles import SourceFile
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError
from rulebook.support.journal import replace_files
from rulebook.support.project import Project

_LISTED = 10


class Built(Protocol):
    """A build, as the Sphinx layer gives it."""

    problems: list[Problem]
    resolver: Resolver


Compiler = Callable[[Project], Built]


@dataclass
class Locked:
    """What `rulebook lock` reports."""

    entries: int
    notes: list[str]  # what differs from the earlier lock
    accepted: list[Problem]
    undecided: list[Problem]


def read_lock_file(project: Project) -> bytes | None:
    """The lock file's bytes, or None if the project has no lock."""
    path = project.root / LOCK_FILE
    return path.read_bytes() if path.is_file() else None


def lock_project(project: Project, compile_project: Compiler, reviewed: str = "") -> Locked:
    """Citations that may have the wrong number are accepted only in files that begin as `reviewed`.

    Nobody has reviewed those that a merge brings together. The others stay for the check to list.
    """
    data, built = read_lock_file(project), compile_project(project)
    refuse_faults(built.problems, {Code.DUPLICATE_ID, Code.MALFORMED_FILE}, "locked")
    sources = Sources(built.resolver, project.root)
    earlier = [Lock()] if data is None else list(map(parse_lock, merge_sides(data)))
    audits = [Audit(sources, lock) for lock in earlier]
    if any(audit.lost for audit in audits):  # a rule may only seem gone, inside an unclosed box
        refuse_faults(built.problems, {Code.MARKUP}, "locked")
    unsure = {
        item: other
        for audit in audits
        for item, other in audit.verdicts.doubtful.items()
        if len(audits) > 1 or not item.file.startswith(reviewed)
    }
    lock = record_book(sources, unsure)
    for audit in audits:
        audit.history.add_to(lock)
    notes = [] if data is None else list(dict.fromkeys(n for each in audits for n in _notes(each)))
    found = {problem for audit in audits for problem in audit.problems()}
    left = sorted(Audit(sources, lock).citation_problems())
    places = {(problem.file, problem.line) for problem in left}
    accepted = sorted(problem for problem in found if (problem.file, problem.line) not in places)
    if (written := encode_lock(lock, data)) != data:
        replace_files(project.root, {LOCK_FILE: data}, {LOCK_FILE: written}, "lock")
    return Locked(len(lock.records), notes, accepted, left)


def _notes(audit: Audit) -> Iterator[str]:
    label, known = audit.model.label, set(audit.became.values())
    for old, now in audit.moves.items():
        yield f"{label(old)} is now {label(now)}."
    for key, changes in audit.changed_figures.items():
        yield from (f"{label(key)} {change.described}." for change in changes)
    if added := [label(key) for key in audit.entries if key not in known]:
        more = f" and {len(added) - _LISTED} more" if added[_LISTED:] else ""
        yield f"New: {', '.join(added[:_LISTED])}{more}."


def refuse_faults(problems: Iterable[Problem], codes: Collection[str], done: str) -> None:
    """Raise an error if the build has faults that may hide entries or citations."""
    if faults := [p for p in problems if p.code in codes and p.file != LOCK_FILE]:
        listed = "".join(f"\n{fault}" for fault in faults[:_LISTED])
        raise InputError(f"Nothing was {done}. First mend what `rulebook check` reports:{listed}")


def record_book(sources: Sources, unsure: Mapping[Occurrence, str]) -> Lock:
    """A lock of the book with no history. Each `unsure` citation may mean that other entry."""
    lock = Lock(
        undecided=sorted({UndecidedCitation(i.citer, i.target, k) for i, k in unsure.items()})
    )
    unsure_places = {(item.citer, item.context) for item in unsure}
    charts = charts_of(sources.model)
    for entry in sources.model.entries.values():
        if not entry.local:
            known_by = fingerprint(entry, charts.get(entry.id, ""), sources.scanner(entry.book))
            lock.records[entry.id] = LockRecord(
                known_by, pages=[entry.page] * (entry.parent is None)
            )
    for item in sources.locate().occurrences:
        if item.target in lock.records and (item.citer, item.context) not in unsure_places:
            lock.records[item.target].citers.append(Citer(item.citer, item.context))
    return lock


def encode_lock(lock: Lock, earlier: bytes | None) -> bytes:
    """With the line ends that git gave the earlier file."""
    newline = SourceFile(LOCK_FILE, earlier or b"").newline
    return format_lock(lock).replace("\n", newline).encode(errors="replace")
