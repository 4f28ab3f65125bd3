"""The changes from each listed edition to the next, read from git and kept between builds."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from rulebook.book import modelfile
from rulebook.book.model import Edition, Model, is_local
from rulebook.revision.diff.changes import compare
from rulebook.revision.diff.editions import commit_of, revision_files, temporary_project
from rulebook.revision.diff.page import ChangeList, list_changes
from rulebook.support.caches import cached
from rulebook.support.errors import InputError
from rulebook.support.project import PACKAGE


class EarlierEditions:
    """`root` is the project's folder, within its repository."""

    def __init__(self, model: Model, root: Path, cache: Path) -> None:
        self.model, self.root, self.cache = _published(model), root, cache

    def changes(self, old: Edition, new: Edition) -> ChangeList:
        """Raises InputError if git lacks either one. The last edition is the files as they are."""
        before = commit_of(old.revision, self.root)
        after = "" if new == self.model.editions[-1] else commit_of(new.revision, self.root)

        def make() -> ChangeList:
            first, second = self._model(old, before), self._model(new, after)
            return list_changes(compare(first, second, ({}, {}), {}), first, second, names)

        names = str(old), str(new)
        facts = modelfile.to_json([names, after or _compared(self.model)])
        return cached(self.cache / f"{before}-changes.pickle", facts.encode(), make)

    def _model(self, edition: Edition, commit: str) -> Model:
        if not commit:
            return self.model
        file = self.cache / f"{commit}.pickle"
        return cached(file, b"", lambda: _compile(edition, commit, self.root))


def _compile(edition: Edition, commit: str, root: Path) -> Model:
    """In a process of its own, since docutils cannot run one build within another."""
    with temporary_project(edition.revision, revision_files(commit, root)) as copy:
        done = subprocess.run(
            [sys.executable, "-m", "rulebook", "check"],
            cwd=copy.root,
            env=os.environ | {"PYTHONPATH": str(PACKAGE.parent)},
            capture_output=True,
        )
        if model := modelfile.load(copy.model_file(False), copy.stamp(False)):
            return model
    said = (done.stdout + done.stderr).decode(errors="replace").strip()
    raise InputError(f"The revision {edition.revision} cannot be built: {said}")


def _published(model: Model) -> Model:
    """Without an owner's own copy, which no earlier edition has."""
    entries = {
        key: replace(entry, notes=entry.boxes)
        for key, entry in model.entries.items()
        if not entry.local
    }
    return replace(
        model,
        entries=entries,
        tables={name: table for name, table in model.tables.items() if not is_local(table.page)},
        appearance={page: each for page, each in model.appearance.items() if not is_local(page)},
        filed_notes=[note for note in model.filed_notes if not is_local(note.file)],
    )


def _compared(model: Model) -> object:
    tables = [(table.name, table.owner, table.rules, table.text) for table in model.tables.values()]
    about = model.books, model.games, model.box_headings, model.notice, model.outside
    concordance = model.counterparts, model.conflicts
    return about, model.entries, tables, model.filed_notes, concordance, model.appearance
