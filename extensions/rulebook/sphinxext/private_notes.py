"""Keeping an owner's private notes in step with the edition's numbers.

The lock is published, so it cannot record their citations. Instead, a file beside them says how
many entries had left each number when they were last in step. So they also follow a move that
someone else made.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from rulebook.book import ids
from rulebook.book.crossref import read_books
from rulebook.book.documents import Reference
from rulebook.notes.files import NotesFile, read_notes
from rulebook.revision.lock.history import turns_taken
from rulebook.revision.lock.lockfile import LOCK_FILE, Lock, merge_sides, parse_lock
from rulebook.revision.sourcefiles import Edit, SourceFile, edited
from rulebook.support.errors import InputError
from rulebook.support.journal import replace_files
from rulebook.support.project import Project, note_files

RECORD = "local/notes/.turns.json"
REMOVED = "~removed"  # after a number, so that it names no other rule
_Turns = dict[str, int]


def follow_moves(project: Project) -> None:
    """Rewrite the numbers of the rules that have moved since, and say so."""
    root, names = project.local.parent, sorted(note_files(project.local, "local/"))
    lock = _settled_lock(project) if names else None
    if lock is None:
        return
    before = {RECORD: (root / RECORD).read_bytes()} if (root / RECORD).is_file() else {}
    recorded, now = _recorded(before.get(RECORD, b"")), dict(turns_taken(lock))
    after, said = {}, []
    for name in names:
        if moves := _moves_since(lock, recorded.get(name, now)):
            source = SourceFile(name, (root / name).read_bytes())
            edits = set(_edits(read_notes(root, name, read_books(project.root)), source, moves))
            if edits:
                before[name], after[name] = source.data, source.encode(edited(source.text, edits))
                changes = {f"{source.text[e.start : e.end]} -> {e.text}" for e in edits}
                said.append(f"{name} has followed its rules: {', '.join(sorted(changes))}")
    # After a step back in git's history, the notes are still as far on as they were.
    record = {name: _latest(recorded.get(name, {}), now) for name in names}
    try:
        replace_files(root, before, after | {RECORD: json.dumps(record).encode()}, "renumber")
    except (InputError, OSError):
        if after:  # otherwise a folder that cannot be written does no harm
            raise
    for line in said:
        print(line, file=sys.stderr)


def _settled_lock(project: Project) -> Lock | None:
    """None while it has a fault or a merge's conflict, which the check reports."""
    file = Path(project.root, LOCK_FILE)
    if not file.is_file():
        return Lock()
    with suppress(InputError):
        if len(sides := merge_sides(file.read_bytes())) == 1:
            return parse_lock(sides[0])
    return None


def _recorded(data: bytes) -> dict[str, _Turns]:
    try:
        saved = json.loads(data).items()
        return {name: {key: int(n) for key, n in turns.items()} for name, turns in saved}
    except (ValueError, TypeError, AttributeError):
        return {}


def _latest(one: _Turns, other: _Turns) -> _Turns:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in sorted(one | other)}


def _moves_since(lock: Lock, turns: _Turns) -> dict[str, str]:
    """For each id in lower case, the present number of the entry that had it then."""
    return {
        former.lower(): ids.number_of(key if key in lock.records else former + REMOVED)
        for key, record in lock.everything.items()
        for former, turn in record.former_ids
        if turn == turns.get(former, 0) + 1 and key != former
    }


def _edits(file: NotesFile, source: SourceFile, moves: Mapping[str, str]) -> Iterator[Edit]:
    def edit(reference: Reference, number: str) -> Iterator[Edit]:
        span = reference.span
        # In "1.11A and B", the letter goes with the number before it.
        if span and number and not (span.is_listed and number.endswith(span.written)):
            yield Edit(source.offset(*span.start), source.offset(*span.end), number)

    for filed in file.notes:
        for rule in () if filed.turns else filed.rules:  # a saved note has its own record
            yield from edit(rule, moves.get(rule.target.lower(), ""))
        for cited in filed.citations:
            if not cited.guess.ambiguous:
                yield from edit(cited, moves.get(cited.target.lower(), ""))
