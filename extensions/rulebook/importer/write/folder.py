"""A book's folder of imported pages, which an import replaces in one step or not at all."""

import ctypes
import hashlib
import json
import os
import re
import shutil
from pathlib import Path

from rulebook.importer.write.merging import MergePlan, chapter_in
from rulebook.importer.write.myst import PICTURES
from rulebook.support.errors import InputError
from rulebook.support.textfiles import decode

RECORD = "import.json"
FORMAT = 1
Digests = dict[str, str]  # by file name
_PICTURE = re.compile(rf"{PICTURES}/[0-9a-f]{{16}}\.[a-z]+")


class BookFolder:
    """Use it under the project's import lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Names that begin with a point are no part of the project.
        self._staged = path.with_name(f".{path.name}.new")
        self._retired = path.with_name(f".{path.name}.old")
        if self._retired.is_dir() and not path.exists():
            self._retired.rename(path)  # the last import was killed between two renames

    def imports(self) -> list[Digests]:
        """What each earlier import wrote. With no sound record, every file counts as edited."""
        try:
            record = json.loads(decode((self.path / RECORD).read_bytes()))
            if record["format"] > FORMAT:
                raise InputError(
                    f"Nothing was imported: {self.path / RECORD} is in format {record['format']},"
                    f" and this version reads format {FORMAT}. Upgrade rulebook."
                )
            return [dict(each) for each in record["imports"]]
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return []

    def texts(self) -> dict[str, str]:
        """The pages and lists that the folder holds, by name."""
        paths = (path for path in self.path.glob("*") if path.suffix in (".md", ".yaml"))
        return {path.name: decode(path.read_bytes()) for path in paths if path.is_file()}

    def refuse_if_edited(self, plan: MergePlan) -> None:
        """Raise InputError if the plan would overwrite what someone has changed by hand."""
        written = {name: digest for earlier in self.imports() for name, digest in earlier.items()}
        present, files = self.texts(), plan.written | plan.amended
        edited = [
            name
            for name in sorted(plan.dropped | plan.amended.keys())
            if _digest(present[name]) != written.get(name) and present[name] != files.get(name)
        ]
        if edited:
            raise InputError(
                f"Nothing was imported: {', '.join(edited)} in {self.path} "
                f"{'has' if len(edited) == 1 else 'have'} been edited. Add --force to overwrite."
            )

    def stage(self, plan: MergePlan, pictures: dict[str, bytes]) -> None:
        """Make the folder as it will be, beside the folder as it is."""
        self.discard()
        self._staged.mkdir(parents=True)
        files = plan.written | plan.amended
        staying = {name: text for name, text in self.texts().items() if name not in plan.dropped}
        shown = {name for text in (staying | files).values() for name in _PICTURE.findall(text)}
        record = json.dumps({"format": FORMAT, "imports": self._record(plan)}, indent=1) + "\n"
        made = {name: text.encode() for name, text in (files | {RECORD: record}).items()}
        made |= {name: data for name, data in pictures.items() if name in shown}
        for path in sorted(self.path.rglob("*")):
            name = path.relative_to(self.path).as_posix()
            is_unused = _PICTURE.fullmatch(name) and name not in shown
            if path.is_dir() and not path.is_symlink():
                (self._staged / name).mkdir()
            elif not (is_unused or name in plan.dropped or name in made):
                shutil.copy2(path, self._staged / name, follow_symlinks=False)
        for name, data in made.items():
            (self._staged / name).parent.mkdir(exist_ok=True)
            (self._staged / name).write_bytes(data)

    def _record(self, plan: MergePlan) -> list[Digests]:
        gone = plan.dropped | plan.written.keys()
        imports = [{n: d for n, d in each.items() if n not in gone} for each in self.imports()]
        own = {name: _digest(text) for name, text in plan.written.items()}
        for name, text in plan.amended.items():
            holder = next((each for each in imports if name in each), own)
            holder[name] = _digest(text)
            if holder is not own and not any(map(chapter_in, own)):
                holder |= own  # errata go with the edition that they amend
                own = {}
        return list(filter(None, [*imports, own]))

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
