"""The changes from each listed edition to the next, read from git and kept between builds."""

import hashlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar, cast

from rulebook.book import modelfile
from rulebook.book.model import Edition, Model, is_local
from rulebook.revision.diff.changes import compare
from rulebook.revision.diff.editions import commit_of, revision_files, temporary_project
from rulebook.revision.diff.page import ChangeList, list_changes
from rulebook.support.errors import InputError
from rulebook.support.project import PACKAGE, package_stamp
from rulebook.support.textfiles import write_if_changed

Result = TypeVar("Result")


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
            return list_changes(compare(first, second, ({}, {})), first, second, names)

        names = str(old), str(new)
        facts = modelfile.to_json([names, after or _compared(self.model)])
        return self._cached(f"{before}-changes", facts, make)

    def _model(self, edition: Edition, commit: str) -> Model:
        if not commit:
            return self.model
        return self._cached(commit, "", lambda: _compile(edition, commit, self.root))

    def _cached(self, name: str, facts: str, make: Callable[[], Result]) -> Result:
        file = self.cache / f"{name}.pickle"
        stamp = hashlib.sha256(f"{package_stamp('.py')} {facts}".encode()).digest()
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            if (saved := file.read_bytes()).startswith(stamp):
                return cast(Result, pickle.loads(saved[len(stamp) :]))
        made = make()
        write_if_changed(file, stamp + pickle.dumps(made))
        return made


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
        filed_notes=[note for note in model.filed_notes if not is_local(note.file)],
    )


def _compared(model: Model) -> object:
    tables = [(table.name, table.owner, table.rules, table.text) for table in model.tables.values()]
    return model.books, model.games, model.box_headings, model.entries, tables, model.filed_notes
