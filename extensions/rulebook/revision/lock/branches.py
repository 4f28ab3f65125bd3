"""What git and the builds can tell of the past, and the lock alone cannot."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulebook.revision.git import GitError, git
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.lockfile import (
    LOCK_FILE,
    Lock,
    merge_sides,
    parse_lock,
)
from rulebook.revision.lock.sightings import sightings
from rulebook.revision.renumber.locating import Occurrence
from rulebook.revision.trial import Compiler
from rulebook.support.errors import ContentError
from rulebook.support.project import Project

_BLAMED = re.compile(rb"(?m)^(?!0+ )([0-9a-f]{40,}) \d+ (\d+)")  # zeros: not committed yet


def sides_of(root: Path, data: bytes) -> list[Lock]:
    """The lock, or both locks if a merge has left it in conflict."""
    sides = merge_sides(data)
    if sides[1:]:
        # Between its markers each side is whole, but elsewhere the two are mixed.
        with suppress(GitError):
            sides = [git(root, "show", f":{stage}:./{LOCK_FILE}") for stage in (2, 3)]
    return list(map(parse_lock, sides))


def with_past(audit: Audit, project: Project, compile_project: Compiler) -> Audit:
    """Hold each citation whose words a thorough audit's lock lacks against its commit's lock.

    It may come from a branch on which its number meant another rule, or gave another figure.
    A new citation is also held against each sighting of it.
    """
    survey, lock, root = audit.survey, audit.lock, project.root
    recognition = audit.verdicts.recognition
    new = [
        item
        for item in (*recognition.unknown, *recognition.known)
        if item.target in survey.entries and item not in recognition.by_context
    ]
    for commit, items in _by_commit(root, new if lock.records else []).items():
        with suppress(GitError, ContentError):  # it had no lock
            then = parse_lock(git(root, "show", f"{commit}:./{LOCK_FILE}"))
            if then != lock:
                _heed(Audit(survey, then), audit, items)
    if lock.records and audit.verdicts.new:
        for then in sightings(project, compile_project, audit):
            _heed_sighting(Audit(survey, then), audit)
    return audit


def _heed_sighting(earlier: Audit, audit: Audit) -> None:
    """It only asks, since the citation may have been written for a number that was yet to come."""
    if not earlier.moves and len(earlier.became) == len(earlier.lock.records):
        return
    then = earlier.verdicts
    items = [item for item in audit.verdicts.new if item in then.recognition.known]
    items = [item for item in items if item in then.doubts]
    for item in items:
        if item.target in audit.survey.entries and item in then.stale:
            meant = then.doubts[item].meant | {item.target}
            then.doubts[item] = then.doubts[item]._replace(meant=meant)
            then.undecided[item] = then.stale.pop(item).ids[-1]
    _heed(earlier, audit, items)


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


def _heed(earlier: Audit, audit: Audit, items: list[Occurrence]) -> None:
    """Add to the audit what the earlier one finds about these citations, and what they cite."""
    verdicts, then, cited = audit.verdicts, earlier.verdicts, {item.target for item in items}
    for item in filter(then.doubts.__contains__, items):
        doubt = then.doubts[item]
        if item in verdicts.doubts:
            doubt = doubt._replace(meant=doubt.meant | verdicts.doubts[item].meant)
            if item in verdicts.stale and len(doubt.meant) > 1:
                verdicts.undecided[item] = verdicts.stale.pop(item).ids[-1]
        elif item in then.stale:
            verdicts.stale[item] = then.stale[item]
        elif item in then.undecided:
            verdicts.undecided[item] = then.undecided[item]
        verdicts.doubts[item] = doubt
        cited |= doubt.meant
        for key in earlier.removed.keys() & {*doubt.meant, *(doubt.inner or ())}:
            audit.removed.setdefault(key, replace(earlier.removed[key], lost=None))
    rules = set(map(audit.survey.scope, cited))
    for key, changes in earlier.changed_figures.items():
        if audit.survey.scope(key) in rules:
            both = sorted(audit.changed_figures.get(key, []) + changes, key=lambda c: c.is_followed)
            audit.changed_figures[key] = list({c.old.value: c for c in reversed(both)}.values())
