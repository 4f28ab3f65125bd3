"""The book as it was at moments when nobody locked it, as far as a build or git has kept them.

A *sighting* is a lock that was never written. It shows what a new citation led to at the time.
"""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from rulebook.book import ids
from rulebook.revision.git import GitError, git
from rulebook.revision.gittree import GitTree
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.fingerprints import crc
from rulebook.revision.lock.lockfile import LOCK_FILE, Lock, format_lock, parse_lock
from rulebook.revision.lock.recording import record_sighting
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Sources
from rulebook.revision.trial import Compiler, Trial, trial_project
from rulebook.support.errors import RulebookError
from rulebook.support.project import CONTENT_FILES, CONTENT_FOLDERS, NOTES_FOLDER, Project
from rulebook.support.textfiles import write_if_changed

_MOST = 50  # that a cache keeps


def keep_sighting(project: Project, audit: Audit) -> None:
    """Keep the book as it is, if its new citations or the entries that they cite have changed."""
    now = audit.fingerprints
    new = [(i.file, i.target, now[i.target].digest) for i in audit.verdicts.new if i.target in now]
    path = _folder(project) / crc(repr(new))
    if new and not (isinstance(project, Trial) or path.exists()):
        write_if_changed(path, format_lock(record_sighting(audit)).encode(errors="replace"))
        # A later one may have been taken after a move, so the first ones stay.
        for surplus in _kept(project)[_MOST // 2 : -_MOST // 2]:
            surplus.unlink(missing_ok=True)


def forget_sightings(project: Project) -> None:
    """The lock has taken up what they showed."""
    shutil.rmtree(_folder(project), ignore_errors=True)


def sightings(project: Project, compile_project: Compiler, audit: Audit) -> Iterator[Lock]:
    """Those of the builds, and then those of git. A version that cannot be read shows nothing."""
    for path in _kept(project):
        with suppress(RulebookError, OSError):
            yield parse_lock(path.read_bytes())
    with suppress(GitError):
        for tree in _trees(project.root, audit):
            files = GitTree(project.root, tree).read(
                [*CONTENT_FILES, *CONTENT_FOLDERS, NOTES_FOLDER]
            )
            changes = dict.fromkeys(project.sources(private=False)) | files
            with suppress(RulebookError), trial_project(project, changes) as trial:
                survey = Survey(Sources(compile_project(trial).resolver, trial.folder))
                yield record_sighting(Audit(survey, parse_lock(files.get(LOCK_FILE, b""))))


def _folder(project: Project) -> Path:
    return project.cache(private=False).with_name("unlocked")


def _kept(project: Project) -> list[Path]:
    return sorted(_folder(project).glob("[!.]*"), key=os.path.getmtime)


def _trees(root: Path, audit: Audit) -> Iterator[str]:
    """The versions that may have had a new citation, and other text in the cited chapter."""

    def ask(*arguments: str) -> str:
        return git(root, *arguments).decode(errors="replace").strip()

    model, new = audit.model, audit.verdicts.new
    numbers = "|".join({re.escape(ids.number_of(model.rule_of(item.target))) for item in new})
    chapters = [model.entries.get(model.chapter_of(item.target)) for item in new]
    pages = {f"{chapter.page}.md" if chapter else "rules" for chapter in chapters}
    if not (locked := ask("rev-list", "-1", "HEAD", "--", LOCK_FILE)):
        return
    for tree in dict.fromkeys(_since(locked, ask)):
        added = ask("diff", "--no-ext-diff", "--no-color", "-U0", locked, tree, "--", ".")
        has_citation = re.search(rf"(?m)^\+.*(?<![\d.])(?:{numbers})(?!\d)", added)
        if has_citation and ask("diff", "--name-only", tree, "--", *pages):
            yield tree


def _since(commit: str, ask: Callable[..., str]) -> Iterator[str]:
    """The trees of the later commits, also as they were before a rebase, and of the index."""
    stamp = "--format=%T %at %ae"  # a rebase keeps the author's time
    later = {row.partition(" ")[2] for row in ask("log", stamp, f"{commit}..").splitlines()}
    for row in ask("log", stamp, "--reflog", "HEAD", f"^{commit}").splitlines():
        if row.partition(" ")[2] in later:
            yield row.partition(" ")[0]
    with suppress(GitError):  # it is in conflict
        yield ask("write-tree")
