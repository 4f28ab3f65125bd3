"""The one way to replace a user's files: all of them or none, even if the process is killed.

This is a write-ahead journal. The new and the old version of each file are first written to a
hidden folder, and then a plan that lists them. Only then are the new ones moved into place. A
command that finds the folder left behind finishes the work, or else undoes it.

Every command looks for that folder, so the libraries that only writing needs are imported late.
"""

import errno
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from rulebook.support.errors import InputError
from rulebook.support.textfiles import write_if_changed

JOURNAL = ".rulebook-journal"
FORMAT = 1
Files = Mapping[str, bytes | None]  # by name below the root; None stands for no file


def replace_files(root: Path, before: Files, after: Files, command: str) -> None:
    """Make the files as in `after`, provided that they are still as in `before`.

    A name that `before` lacks must be free. A link's target is written, and not the link.
    `command` names the work, should the next command have to tell of it.
    """
    after = {name: data for name, data in after.items() if data != before.get(name)}
    if not after:
        return
    with _locked(root):
        journal = _Journal(root)
        journal.recover()
        for name in after:
            _refuse_unless_writable(root / name, name, before.get(name))
        try:
            journal.prepare(before, after, command)
            journal.finish()
        except BaseException as error:
            journal.abandon(error)
            if isinstance(error, OSError):
                file = journal.current or root
                cause = error.strerror or error
                raise InputError(
                    f"{file} cannot be written: {cause}. Nothing was changed."
                ) from None
            raise
        journal.close()


def recover(root: Path) -> None:
    """Finish or undo the work of a command that was killed in this folder, and say so."""
    if os.path.isdir(root / JOURNAL):
        with _locked(root):  # its owner may be alive, and then it is gone when we get the lock
            _Journal(root).recover()


def read_files(root: Path, *names: str) -> dict[str, bytes | None]:
    """What these files hold now, as `replace_files` takes it for `before`."""
    return {name: _read(root / name) for name in names}


class _Step(NamedTuple):
    """One file, with the digests of its two versions. An absent file has none."""

    name: str
    old: str | None
    new: str | None


class _Journal:
    """A version leaves `new/` or `old/` as it is moved into place, which records the progress."""

    def __init__(self, root: Path) -> None:
        self.root, self.folder = root, root / JOURNAL
        self.command, self.plan = self.folder / "command", self.folder / "plan.json"
        self.steps: list[_Step] = []
        self.current = ""  # the file in hand, for an error's message

    def prepare(self, before: Files, after: Files, command: str) -> None:
        """Take all the disk space first, so that a full disk can block neither way out."""
        _write(self.folder / ".gitignore", b"*\n")
        _write(self.command, command.encode())
        # Removals come last, so that a chapter which is renamed is never missing.
        names = sorted(after, key=lambda name: after[name] is None)
        copies = {}
        for name in names:
            self.current = name
            for version, data in (("old", before.get(name)), ("new", after[name])):
                copies[self.folder / version / name] = name
                _write(self.folder / version / name, data or b"")
        _sync(self.command, *copies)
        for copy, name in copies.items():
            self.current, path = name, self.root / name
            if after[name] is None and path.is_symlink() and copy == self.folder / "old" / name:
                copy.unlink()
                copy.symlink_to(path.readlink())
            elif path.exists():
                copy.chmod(path.stat().st_mode)
        steps = [_Step(name, _digest(before.get(name)), _digest(after[name])) for name in names]
        draft = self.plan.with_suffix(".draft")
        _write(draft, json.dumps({"format": FORMAT, "steps": steps}).encode())
        _sync(draft)
        self.steps = steps
        draft.replace(self.plan)

    def finish(self) -> None:
        for step in self.steps:
            if not self._is_done(step):
                self._put("new", step.name, step.new)

    def undo(self) -> None:
        for step in reversed(self.steps):
            if self._is_done(step):
                self._put("old", step.name, step.old)
            self._prune(step.name)

    def abandon(self, error: BaseException) -> None:
        try:
            self.undo()
        except OSError:
            raise InputError(
                f"Writing failed half-way: {error}. The next command will finish or undo it."
            ) from error
        self.close()

    def close(self) -> None:
        import shutil

        with suppress(OSError):  # the work stands, and the next command will clear up
            self.command.unlink(missing_ok=True)
            for version in ("old", "new"):  # while git still ignores them
                shutil.rmtree(self.folder / version, ignore_errors=True)
            shutil.rmtree(self.folder)

    def recover(self) -> None:
        if self.command.is_file():
            command = f"`rulebook {self.command.read_text('utf-8')}`"
            outcome = self._resume(command) if self.plan.is_file() else "had changed nothing"
            print(f"An interrupted {command} {outcome}.", file=sys.stderr)
        self.close()

    def _resume(self, command: str) -> str:
        """Go whichever way overwrites nothing that a person has changed since."""
        self.steps = self._read_plan()
        done = [step for step in self.steps if self._is_done(step)]
        bars_undoing = [
            step.name
            for step in done
            if self._held(step) != step.new or not self._has("old", step.name)
        ]
        bars_finishing = [
            step.name
            for step in sorted({*self.steps} - {*done}, key=self.steps.index)
            if self._held(step) != step.old or not self._has("new", step.name)
        ]
        if not bars_finishing:
            self.finish()
            return "has now been finished"
        if not bars_undoing:
            self.undo()
            return "has now been undone. Run it again"
        waiting = [step.name for step in self.steps if step not in done]
        raise InputError(
            f"An interrupted {command} can be neither finished nor undone without losing an edit."
            f"\nIt had written {', '.join(step.name for step in done)}, but not yet"
            f" {', '.join(waiting)}.\nSince then, someone has changed"
            f" {', '.join(bars_undoing + bars_finishing)}.\nThe other versions are in old/ and new/"
            f" under {self.folder}. Bring the files into line by hand, and delete that folder."
        )

    def _read_plan(self) -> list[_Step]:
        with suppress(ValueError, KeyError, TypeError):
            plan = json.loads(self.plan.read_bytes())
            if plan["format"] == FORMAT:
                return [_Step(*step) for step in plan["steps"]]
        raise InputError(
            f"A command was interrupted, and this release cannot read {self.plan}. Compare your"
            " files with those in old/ and new/ beside it, and then delete that folder."
        )

    def _is_done(self, step: _Step) -> bool:
        """Whether the file is the new version, or an edit of the new version."""
        held = self._held(step)
        if held in (step.old, step.new):
            return held == step.new
        return not self._has("new", step.name) and self._has("old", step.name)

    def _held(self, step: _Step) -> str | None:
        return _digest(_read(self.root / step.name))

    def _has(self, version: str, name: str) -> bool:
        return os.path.lexists(self.folder / version / name)

    def _put(self, version: str, name: str, digest: str | None) -> None:
        self.current, copy, path = name, self.folder / version / name, self.root / name
        if digest is None:
            path.unlink()
            copy.unlink()
            self._prune(name)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            copy.replace(path.resolve())
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            write_if_changed(path.resolve(), copy.read_bytes())  # a link leads to another disk
            copy.unlink()

    def _prune(self, name: str) -> None:
        """Remove the folders above a file, as far as they are empty."""
        with suppress(OSError):
            for folder in Path(name).parents[:-1]:
                (self.root / folder).rmdir()


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    from filelock import FileLock

    (root / "_build").mkdir(parents=True, exist_ok=True)
    with FileLock(root / "_build" / "write.lock"):
        yield


def _refuse_unless_writable(path: Path, name: str, expected: bytes | None) -> None:
    if _read(path) != expected or path.is_dir():
        raise InputError(f"{name} changed meanwhile. Nothing was written; try again.")
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise InputError(f"{name} is read-only. Nothing was written.")


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _sync(*paths: Path) -> None:
    """A disk takes many files at once in little more time than one."""
    from concurrent.futures import ThreadPoolExecutor

    def sync(path: Path) -> None:
        with path.open("rb+") as file:
            os.fsync(file.fileno())

    with ThreadPoolExecutor(16) as threads:
        list(threads.map(sync, paths))


def _digest(data: bytes | None) -> str | None:
    from hashlib import sha256

    return None if data is None else sha256(data).hexdigest()
