"""Editing an author's files so that every byte that is not edited stays as it was."""

import codecs
import os
import re
import shutil
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulebook.support.errors import InputError

LINE_END = re.compile(r"\r\n|\r|\n")
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Edit(NamedTuple):
    """Replace the characters from `start` to `end` with `text`."""

    start: int
    end: int
    text: str


def edited(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """`text[start:end]` with the edits made. They lie within it, and do not overlap."""
    pieces = []
    for edit in sorted(edits):
        pieces += [text[start : edit.start], edit.text]
        start = edit.end
    return "".join([*pieces, text[start:end]])


class SourceFile:
    """A file's text with its own line ends, and the way back to its bytes."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name, self.data = name, data
        self._mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        self._encoding = _MARKS.get(self._mark) or _guess_encoding(data)
        self._errors = "surrogatepass" if "16" in self._encoding else "surrogateescape"
        try:
            self.text = data[len(self._mark) :].decode(self._encoding, self._errors)
        except UnicodeDecodeError:
            raise InputError(f"{name} is not whole UTF-16 text. Save it as UTF-8.") from None

    @cached_property
    def newline(self) -> str:
        """The line ending that the file uses."""
        first = LINE_END.search(self.text)
        return first[0] if first else "\n"

    @cached_property
    def _line_starts(self) -> list[int]:
        starts = [0, *(end.end() for end in LINE_END.finditer(self.text))]
        return starts if starts[-1] == len(self.text) else [*starts, len(self.text)]

    @property
    def last_line(self) -> int:
        """The number of the file's last line."""
        return len(self._line_starts) - 1

    def offset(self, line: int) -> int:
        """Where a line begins. Lines count from 1, and one past the last is the file's end."""
        return self._line_starts[min(line, self.last_line + 1) - 1]

    def line_at(self, offset: int) -> int:
        """The number of the line that holds this offset."""
        return min(bisect_right(self._line_starts, offset), self.last_line)

    def line(self, line: int) -> str:
        """A line without its end."""
        return self.text[self.offset(line) : self.offset(line + 1)].rstrip("\r\n")

    def encode(self, text: str) -> bytes:
        """Encode new text in the same way as this file."""
        try:
            return self._mark + text.encode(self._encoding, self._errors)
        except UnicodeEncodeError as error:
            raise InputError(
                f"{self.name} is saved as {self._encoding}, which cannot hold"
                f" {text[error.start]!a}. Save it as UTF-8, and try again."
            ) from None


def _guess_encoding(data: bytes) -> str:
    sample = data[:4096]
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if sample[start::2].count(0) > len(sample) / 4:
            return encoding
    # One stray byte does not make a UTF-8 file a Windows one.
    return "cp1252" if not data.isascii() and data.decode(errors="ignore").isascii() else "utf-8"


def save_all(root: Path, before: Mapping[str, bytes], after: Mapping[str, bytes | None]) -> None:
    """Write every file of `after`, or leave all as they were. None removes a file.

    `before` is what the files held when they were read. A link's target is written, not the link.
    """
    paths = {name: (root / name).resolve() if after[name] else root / name for name in after}
    for name, path in paths.items():
        if (path.read_bytes() if path.exists() else None) != before.get(name):
            raise InputError(f"{name} changed meanwhile. Nothing was written; try again.")
        if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
            raise InputError(f"{name} is read-only. Nothing was written.")
    drafts = {name: _beside(path, "new") for name, path in paths.items()}
    backups = {name: _beside(path, "old") for name, path in paths.items() if name in before}
    begun: list[str] = []
    try:
        # Everything that takes disk space is done first, so a full disk cannot block the undo.
        for name, data in after.items():
            if name in backups:
                shutil.copy2(paths[name], backups[name], follow_symlinks=False)
            if data is not None:
                drafts[name].write_bytes(data)
                if name in backups:
                    shutil.copymode(paths[name], drafts[name])
        for name, data in after.items():
            begun.append(name)
            if data is None:
                paths[name].unlink()
            else:
                drafts[name].replace(paths[name])
    except BaseException as error:
        untouched = [each for each in begun if after[each] is not None and drafts[each].exists()]
        stuck = _put_back([each for each in begun if each not in untouched], paths, backups)
        if stuck:
            kept = ", ".join(str(backups.pop(each, each)) for each in stuck)
            raise InputError(f"Writing failed half-way. The old text is kept in {kept}.") from error
        if isinstance(error, OSError):
            reason = error.strerror or error
            raise InputError(f"{name} cannot be written: {reason}. Nothing was changed.") from None
        raise
    finally:
        for leftover in (*drafts.values(), *backups.values()):
            with suppress(OSError):
                leftover.unlink()


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{ending}")


def _put_back(names: list[str], paths: dict[str, Path], backups: dict[str, Path]) -> list[str]:
    """Returns the names that could not be put back."""
    stuck = []
    for name in names:
        try:
            if name in backups:
                shutil.move(backups[name], paths[name])
            else:
                paths[name].unlink(missing_ok=True)
        except OSError:
            stuck.append(name)
    return stuck
