"""A book's folder of imported pages, which an import replaces in one step or not at all."""

import ctypes
import hashlib
import json
import os
import re
import shutil
from pathlib import Path

from rulebook.support.errors import InputError
from rulebook.support.textfiles import decode

RECORD = "import.json"
FORMAT = 1
Digests = dict[str, str]  # by file name


class BookFolder:
    """Use it under the project's import lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Names that begin with a point are no part of the project.
        self._staged = path.with_name(f".{path.name}.new")
        self._retired = path.with_name(f".{path.name}.old")
        if self._retired.is_dir() and not path.exists():
            self._retired.rename(path)  # the last import was killed between two renames

    def replaced_by(self, files: dict[str, str]) -> set[str]:
        """The files that give way: those of the same chapters, and of an import mostly redone."""
        present = {path.name for path in self.path.glob("*") if path.is_file()}
        chapters = {_chapter(name) for name in files} - {None}
        replaced = {name for name in present if name in files or _chapter(name) in chapters}
        for earlier in self._imports():
            had = {_chapter(name) for name in earlier} - {None}
            if 2 * len(had & chapters) >= len(had) and (had <= chapters or len(had & chapters) > 1):
                replaced |= present & earlier.keys()
        return replaced

    def refuse_if_edited(self, names: set[str], files: dict[str, str]) -> None:
        written = {name: digest for earlier in self._imports() for name, digest in earlier.items()}
        edited = [
            name
            for name in sorted(names)
            if _digest(decode((self.path / name).read_bytes()))
            not in (written.get(name), _digest(files.get(name, "")))
        ]
        if edited:
            raise InputError(
                f"Nothing was imported: {', '.join(edited)} in {self.path} "
                f"{'has' if len(edited) == 1 else 'have'} been edited. Add --force to overwrite."
            )

    def stage(self, files: dict[str, str], replaced: set[str]) -> None:
        self.discard()
        if self.path.is_dir():
            shutil.copytree(self.path, self._staged, symlinks=True)
        self._staged.mkdir(parents=True, exist_ok=True)
        gone = replaced | files.keys()
        kept = [{n: d for n, d in each.items() if n not in gone} for each in self._imports()]
        imports = [*filter(None, kept), {name: _digest(text) for name, text in files.items()}]
        record = json.dumps({"format": FORMAT, "imports": imports}, indent=1) + "\n"
        for name in (*replaced, RECORD):
            (self._staged / name).unlink(missing_ok=True)
        for name, text in (files | {RECORD: record}).items():
            (self._staged / name).write_bytes(text.encode())

    def commit(self) -> None:
        if not self.path.exists():
            self._staged.rename(self.path)
        elif not _exchange(self._staged, self.path):
            self.path.rename(self._retired)
            try:
                self._staged.rename(self.path)
            finally:
                if not self.path.exists():
                    self._retired.rename(self.path)

    def discard(self) -> None:
        for leftover in (self._staged, self._retired):
            shutil.rmtree(leftover, ignore_errors=True)

    def _imports(self) -> list[Digests]:
        """What each earlier import wrote. With no sound record, every file counts as edited."""
        try:
            record = json.loads(decode((self.path / RECORD).read_bytes()))
            return [dict(each) for each in record["imports"]] if record["format"] == FORMAT else []
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return []


def _chapter(name: str) -> str | None:
    match = re.match(r"0*(\d+|[A-Z])-.*\.md$", name)
    return match[1] if match else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step, where Linux or macOS can. Python has no call for it."""
    if os.name != "posix":
        return False
    libc, here, swap = ctypes.CDLL(None), -100, 2
    first, second = os.fsencode(one), os.fsencode(other)
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(here, first, here, second, swap) == 0)
    return hasattr(libc, "renamex_np") and libc.renamex_np(first, second, swap) == 0
