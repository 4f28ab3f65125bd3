"""What `rulebook check` reports."""

from enum import StrEnum
from typing import NamedTuple


class Code(StrEnum):
    """The kinds of problem."""

    BROKEN_CITATION = "broken-citation"
    DUPLICATE_ID = "duplicate-id"
    MISPLACED_NUMBER = "misplaced-number"
    MALFORMED_FILE = "malformed-file"
    MARKUP = "markup"
    UNREADABLE_CHARACTER = "unreadable-character"
    ENCODING = "encoding"
    MISTYPED_CITATION = "mistyped-citation"
    BAD_TABLE = "bad-table"
    WRONG_EXAMPLE = "wrong-example"
    UNMARKED = "unmarked"  # a warning
    # Only a project with a lock has these.
    UNLOCKED = "unlocked"
    MOVED_RULE = "moved-rule"
    LOST_RULE = "lost-rule"
    CHANGED_FIGURE = "changed-figure"
    # Only an import reports these.
    NUMBERING_GAP = "numbering-gap"
    REPEATED_NUMBER = "repeated-number"
    MISREAD_NUMBER = "misread-number"
    MISSING_HEADING = "missing-heading"
    OUTSIDE_CITATION = "outside-citation"
    UNPLACED_TEXT = "unplaced-text"
    UNPLACED_PAGE = "unplaced-page"
    UNPLACED_PICTURE = "unplaced-picture"
    UNPLACED_TABLE = "unplaced-table"
    LEFT_OUT_TEXT = "left-out-text"
    STRUCK_TEXT = "struck-text"
    REMOVED_RULE = "removed-rule"


class Problem(NamedTuple):
    """A fault in the content, with the file and line where it is."""

    file: str
    line: int
    code: str
    message: str
    subject: str = ""  # the id that it is about: the one cited, say

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"

    def as_warning(self) -> str:
        """The line to print when the problem does not fail the command."""
        return str(self._replace(message=f"warning: {self.message}"))

    def as_github(self, level: str) -> str:
        """As a workflow command, which GitHub shows on the line at fault."""
        file = _escape(self.file).replace(":", "%3A").replace(",", "%2C")
        return f"::{level} file={file},line={self.line},title={self.code}::{_escape(self.message)}"


def _escape(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
