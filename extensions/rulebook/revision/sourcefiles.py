"""Editing an author's files so that every byte that is not edited stays as it was."""

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple
from unicodedata import is_normalized, normalize

from rulebook.support.errors import InputError
from rulebook.support.textfiles import UTF8, encoding_of

LINE_END = re.compile(r"\r\n|\r|\n")
_MARKS = {  # the longer first, since one begins with another
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: UTF8,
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
        self._encoding = _MARKS.get(self._mark) or encoding_of(data)
        self.text = data[len(self._mark) :].decode(self._encoding, "replace")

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

    def offset(self, line: int, column: int = 0) -> int:
        """Where a line begins. Lines count from 1, and one past the last is the file's end.

        The column is the build's, which reads a letter and its accent as one character.
        """
        start = self._line_starts[min(line, self.last_line + 1) - 1]
        if column and not is_normalized("NFC", text := self.line(line)):
            ends = range(len(text), -1, -1)
            return start + next(n for n in ends if len(normalize("NFC", text[:n])) <= column)
        return start + column

    def line_at(self, offset: int) -> int:
        """The number of the line that holds this offset."""
        return min(bisect_right(self._line_starts, offset), self.last_line)

    def line(self, line: int) -> str:
        """A line without its end."""
        return self.text[self.offset(line) : self.offset(line + 1)].rstrip("\r\n")

    def encode(self, text: str) -> bytes:
        """Encode new text in the same way as this file."""
        if self._mark + self.text.encode(self._encoding, "replace") != self.data:
            raise InputError(f"{self.name} is not sound {self._encoding} text. Save it as UTF-8.")
        try:
            return self._mark + text.encode(self._encoding)
        except UnicodeEncodeError as error:
            raise InputError(
                f"{self.name} is saved as {self._encoding}, which cannot hold"
                f" {text[error.start]!a}. Save it as UTF-8, and try again."
            ) from None
