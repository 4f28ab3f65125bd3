"""Recording the book as it stands: `rulebook lock`, and the lock that goes with an import."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.branches import sides_of, with_past
from rulebook.revision.lock.corrections import corrected
from rulebook.revision.lock.findings import Finding, findings_of
from rulebook.revision.lock.lockfile import LOCK_FILE, Lock, format_lock
from rulebook.revision.lock.naming import named_findings
from rulebook.revision.lock.recording import record
from rulebook.revision.lock.sightings import forget_sightings
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Occurrence, Sources
from rulebook.revision.sourcefiles import SourceFile
from rulebook.revision.trial import Built, Compiler, trial_project
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError
from rulebook.support.journal import replace_files
from rulebook.support.project import Project

_LISTED = 10


@dataclass
class Locked:
    """A new lock, and what to tell of it."""

    data: bytes
    entries: int
    notes: list[str]  # what differs from the earlier lock
    accepted: list[Finding]
    pending: list[Finding]


def read_lock_file(project: Project) -> bytes | None:
    """The lock file's bytes, or None if the project has no lock."""
    path = project.root / LOCK_FILE
    return path.read_bytes() if path.is_file() else None


def lock_project(
    project: Project,
    compile_project: Compiler,
    accept: Sequence[str] = (),
    same: Sequence[tuple[str, str]] = (),
    different: Sequence[tuple[str, str]] = (),
) -> Locked:
    """Write the lock. It settles only the findings that are named in `accept`."""
    data, built = read_lock_file(project), compile_project(project)
    audits = _audits(project, compile_project, data, built, project.root)
    if same or different:
        merged = Audit(audits[0].survey, record(audits)) if audits[1:] else audits[0]
        audits = [with_past(corrected(merged, same, different), project, compile_project)]
    locked = _lock(audits, data, lambda audit, found: named_findings(audit, found, accept))
    replace_files(project.root, {LOCK_FILE: data}, {LOCK_FILE: locked.data}, "lock")
    forget_sightings(project)
    return locked


def lock_import(
    project: Project,
    compile_project: Compiler,
    changes: Mapping[str, bytes | None],
    written: Mapping[str, Container[int]],
    replaced: Container[str],
) -> Locked:
    """The lock for the project once an import has made these changes. Nothing is written.

    `written` has, for each file that the source covers, the lines whose words are the source's.
    A citation there is right if the source also gave the numbers of the chapter that it cites.
    `replaced` has the ids that the import may remove.
    """
    data = read_lock_file(project)
    if data and replaced:  # a citation typed since the last lock means what it does today
        with suppress(InputError):  # the import may be what mends the book's faults
            built = compile_project(project)
            audits = _audits(project, compile_project, data, built, project.root)
            data = _lock(audits, data, lambda *_: []).data
    with trial_project(project, changes) as trial:
        built = compile_project(trial)
        audits = _audits(project, compile_project, data, built, trial.folder)
        earlier = {key for audit in audits for key in audit.lock.removed}
        entries = audits[0].survey.entries

        def is_the_source_s(finding: Finding) -> bool:
            if isinstance(item := finding.about, Occurrence):
                cited = entries.get(item.target)
                is_covered = cited is None or f"{cited.page}.md" in written
                return is_covered and item.line in written.get(item.file, ())
            is_loss = finding.fault.code == Code.LOST_RULE
            return is_loss and finding.about not in earlier and finding.fault.subject in replaced

        def choose(_: Audit, findings: list[Finding]) -> list[Finding]:
            return [each for each in findings if each.can_be_accepted and is_the_source_s(each)]

        return _lock(audits, data, choose)


def _audits(
    project: Project, compile_project: Compiler, data: bytes | None, built: Built, folder: Path
) -> list[Audit]:
    refuse_faults(built.problems, {Code.DUPLICATE_ID, Code.MALFORMED_FILE}, "locked")
    locks = [Lock()] if data is None else sides_of(project.root, data)
    survey = Survey(Sources(built.resolver, folder), built.problems)
    audits = [Audit(survey, lock, thorough=True) for lock in locks]
    if any(len(audit.became) < len(audit.lock.records) for audit in audits):
        refuse_faults(built.problems, {Code.MARKUP}, "locked")  # an unclosed box hides rules
    return [with_past(audit, project, compile_project) for audit in audits]


def _lock(
    audits: list[Audit],
    earlier: bytes | None,
    choose: Callable[[Audit, list[Finding]], list[Finding]],
) -> Locked:
    """Record everything first, so that a finding is the same whether or not it was recorded."""
    notes = list(dict.fromkeys(note for audit in audits for note in _notes(audit)))
    recorded = Audit(audits[0].survey, record(audits))
    findings = findings_of(recorded)
    accepted = choose(recorded, findings)
    settled = {finding.about for finding in accepted}
    lock = record([recorded], settled)
    # A range may have had a second fault, behind the one that was accepted.
    pending = findings_of(Audit(recorded.survey, lock)) if settled else findings
    return Locked(encode_lock(lock, earlier), len(lock.records), notes, accepted, pending)


def _notes(audit: Audit) -> Iterator[str]:
    label = audit.model.label
    for old, now in audit.moves.items():
        yield f"{label(old)} is now {label(now)}."
    for key, changes in audit.newly_changed.items():
        yield from (f"{label(key)} {change.described}." for change in changes)
    if added := audit.lock.records and list(map(label, audit.added)):
        more = f" and {len(added) - _LISTED} more" if added[_LISTED:] else ""
        yield f"New: {', '.join(added[:_LISTED])}{more}."


def refuse_faults(problems: Iterable[Problem], codes: Collection[str], done: str) -> None:
    """Raise an error if the build has faults that may hide entries or citations."""
    if faults := [p for p in problems if p.code in codes and p.file != LOCK_FILE]:
        listed = "".join(f"\n{fault}" for fault in faults[:_LISTED])
        raise InputError(f"Nothing was {done}. First mend what `rulebook check` reports:{listed}")


def encode_lock(lock: Lock, earlier: bytes | None) -> bytes:
    """With the line ends that git gave the earlier file."""
    newline = SourceFile(LOCK_FILE, earlier or b"").newline
    return format_lock(lock).replace("\n", newline).encode(errors="replace")
