"""What git can tell of a merge, and the lock alone cannot."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rulebook.revision.git import GitError, git
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.history import turns_taken
from rulebook.revision.lock.lockfile import (
    LOCK_FILE,
    Citer,
    FormerId,
    Lock,
    merge_sides,
    parse_lock,
)
from rulebook.revision.lock.outdated_figures import figure_changes
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Occurrence
from rulebook.support.errors import ContentError

_BLAMED = re.compile(rb"(?m)^(?!0+ )([0-9a-f]{40,}) \d+ (\d+)")  # zeros: not committed yet


def sides_of(root: Path, data: bytes) -> list[Lock]:
    """The lock, or both locks if a merge has left it in conflict."""
    sides = merge_sides(data)
    if sides[1:]:
        # Between its markers each side is whole, but elsewhere the two are mixed.
        with suppress(GitError):
            sides = [git(root, "show", f":{stage}:./{LOCK_FILE}") for stage in (2, 3)]
    return list(map(parse_lock, sides))


def audit_with_past(survey: Survey, lock: Lock) -> Audit:
    """An audit in which a citation that the lock lacks is held against the lock of its commit.

    It may come from a branch on which its number meant another rule, or gave another figure.
    """
    audit, root, is_amended = Audit(survey, lock), survey.sources.root, False
    new = [item for item in audit.verdicts.new if item.target in survey.entries]
    for commit, items in _by_commit(root, new if lock.records else []).items():
        with suppress(GitError, ContentError):  # it had no lock
            then = parse_lock(git(root, "show", f"{commit}:./{LOCK_FILE}"))
            is_amended |= _add_changes_since(then, audit, items)
    return Audit(survey, lock) if is_amended else audit


def _by_commit(root: Path, items: Iterable[Occurrence]) -> dict[str, list[Occurrence]]:
    by_file, found = defaultdict(list), defaultdict(list)
    for item in items:
        by_file[item.file].append(item)
    for file, cited in by_file.items():
        with suppress(GitError):  # it is in no repository, or new to it
            blame = git(root, "blame", "--porcelain", "--no-textconv", "-w", "--", file)
            commits = {int(line): commit.decode() for commit, line in _BLAMED.findall(blame)}
            for item in cited:
                if item.line in commits:
                    found[commits[item.line]].append(item)
    return found


def _add_changes_since(then: Lock, audit: Audit, items: list[Occurrence]) -> bool:
    """Add to the audit's lock what it would hold, had it known the citations all along."""
    records, turns, fates = audit.lock.everything, turns_taken(then), audit.history.fates
    holders = {former: key for key, each in records.items() for former in each.former_ids}
    became = {key: holders.get(FormerId(key, turns[key] + 1), key) for key in then.records}
    moved = [item for item in items if became.get(item.target, item.target) != item.target]
    for item in moved:
        for key in records.keys() & {became[item.target], item.target}:
            records[key].citers.append(Citer(item.citer, item.context, item.target))

    cited = {then.records[i.target].fingerprint.parent for i in items if i.target in then.records}
    cited |= {item.target for item in items}
    before = {
        fates[became[key]]: each.fingerprint
        for key, each in then.records.items()
        if cited & {key, each.fingerprint.parent} and became[key] in audit.became
    }
    changes = figure_changes(audit.model, before, audit.fingerprints)
    for key, record in audit.lock.records.items():
        record.changes += changes.get(fates[key], [])
    return bool(moved or changes)
