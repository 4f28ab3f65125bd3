"""Where in its file each citation stands.

Neither markdown-it nor PyYAML keeps offsets within a text. So a number is found by counting: the
second 1.13 that a reader sees is the second in the source, once what no reader sees is blanked.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator
from functools import cached_property

from rulebook.book import ids
from rulebook.book.citations import Mention
from rulebook.book.citations.candidates import around
from rulebook.book.documents import Position, Reference, Slip, Span
from rulebook.support.yamlnodes import Text

_UNSEEN = re.compile(
    r"^[ \t>]*(?:[-*+][ \t]+)?(?:`{3,}|:{3,}|~{3,})(?:\{[^}\n]*\})?(?![^`\n]*`)"  # a fence
    r"|\{[\w:]+\}`(?P<title>[^`<]+)<[^`]*>`"  # a role that has words of its own
    r"|(?P<ticks>`+)(?:(?!\n\s*\n).)+?(?P=ticks)"
    r"|<!--.*?-->|^[ \t]*%[^\n]*|</?[A-Za-z][\w-]*(?:\s[^<>]*)?/?>"
    r"|\]\([^()]*\)|\]\[[^\[\]]*\]|\[\^[^\[\]]*\]",
    re.MULTILINE | re.DOTALL,
)
_MARKS = re.compile(r"[\\*_]")  # escapes and emphasis, which may fall inside a number
_WORD = re.compile(r"\w+(?:[.~-]\w+)*\+*")
_SPACED = re.compile(r"\S+")
_MARKERS = re.compile(r"[ \t>]*(?:(?:[-+]|\d{1,9}[.)])?[ \t]+)*(?:(?:[A-Za-z]{1,2}|[IVXL]+)\.\s)?")


class Aligner:
    """Finds the numbers of a text, as a reader sees it, in its source."""

    def __init__(self, source: str, line: int = 1, column: int = 0, margin: int = 0) -> None:
        """The source begins at this line and column. Its later lines begin at `margin`."""
        self.source = unicodedata.normalize("NFC", source)
        self.line, self.column, self.margin = line, column, margin
        self._taken: set[int] = set()

    @classmethod
    def of(cls, text: Text) -> "Aligner":
        """For a YAML scalar."""
        return cls(*text.written) if text.written else cls("", text.place.line)

    def references(
        self,
        prose: str,
        mentions: Iterable[Mention],
        owner: str | None,
        line: int = 0,
        seen: str = "",
    ) -> list[Reference]:
        """The citations of a text that begins on `line`, after the text `seen`."""
        mentions, references, shift = list(mentions), [], len(seen)
        spans = self._align(
            seen + prose, [(m.start + shift, m.end + shift) for m in mentions], line
        )
        for mention, ends in zip(mentions, spans, strict=True):
            written = prose[mention.start : mention.end]
            span = ends and Span(*ends, written, prose, mention.start, mention.is_listed)
            at = span.start.line if span else self._rough_line(prose, mention.start, line)
            references.append(
                Reference(mention.target, at, owner, mention.range_from, mention.guess, span)
            )
        return references

    def slips(self, prose: str, slips: Iterable[Slip], line: int = 0) -> Iterator[tuple[int, Slip]]:
        """Each slip with its line."""
        for slip in slips:
            ends = next(self._align(prose, [(slip.start, slip.end)], line))
            yield ends[0].line if ends else self._rough_line(prose, slip.start, line), slip

    def value(self, target: str) -> Reference:
        """The citation that a whole scalar is, such as `awaw:63.51`."""
        return self._value(target, None, self.source.rfind(ids.number_of(target)), self.line)

    def argument(self, target: str, owner: str | None, line: int, cue: str) -> Reference:
        """A citation in a role or an option. `cue` is a pattern with a group where it stands."""
        number = ids.number_of(target)
        first = self._line_starts[min(line, len(self._line_starts)) - 1]
        for argument in re.compile(cue).finditer(self.source, first):
            for word in _WORD.finditer(self.source, *argument.span(1)):
                at = word.end() - len(number)
                is_whole = word[0] == number or not self.source[at - 1].isdigit()
                if word[0].endswith(number) and is_whole and at not in self._taken:
                    self._taken.add(at)
                    return self._value(target, owner, at, line)
        return Reference(target, line, owner)

    def occurrences(self, numbers: Container[str]) -> Iterator[tuple[Position, str, str, str]]:
        """Each of these numbers that a reader sees, with the text before and after it."""
        for word in _WORD.finditer(self._plain):
            if word[0] in numbers:
                position = self._position(self._offset(word.start()))
                yield position, word[0], *around(self._plain, *word.span())

    def _value(self, target: str, owner: str | None, at: int, line: int) -> Reference:
        if at < 0:
            return Reference(target, line, owner)
        number = ids.number_of(target)
        span = Span(self._position(at), self._position(at + len(number)), number)
        return Reference(target, span.start.line, owner, span=span)

    def _align(
        self, prose: str, spans: list[tuple[int, int]], line: int
    ) -> Iterator[tuple[Position, Position] | None]:
        """Word by word, each from the one before, so that the time is linear."""
        if not spans:
            return
        plain, done = self._plain, 0
        lines = self._plain_line_starts
        at = lines[min(line, len(lines)) - 1] if line else 0
        if line and (markers := _MARKERS.match(plain, at)):
            is_shown = markers[0].split()[-1:] == prose.split()[:1]
            at = at if is_shown else markers.end()
        for start, end in spans:
            starts = []
            for word in _SPACED.finditer(prose, start, end):
                for _ in range(prose.count(word[0], done, word.start()) + 1):
                    found = plain.find(word[0], at)
                    at = found + len(word[0]) if found >= 0 else len(plain)
                starts.append(found)
                done = word.end()
            if min(starts, default=-1) < 0:
                yield None
            else:
                first, last = self._offset(starts[0]), self._offset(at - 1) + 1
                yield self._position(first), self._position(last)

    def _rough_line(self, prose: str, at: int, line: int) -> int:
        return (line or self.line) + prose.count("\n", 0, at)

    def _position(self, offset: int) -> Position:
        below = bisect_right(self._line_starts, offset) - 1
        column = offset - self._line_starts[below] + (self.margin if below else self.column)
        return Position(self.line + below, column)

    def _offset(self, in_plain: int) -> int:
        return in_plain + bisect_right(self._dropped, in_plain)

    @cached_property
    def _blanked(self) -> str:
        def blank(unseen: re.Match[str]) -> str:
            blanks = re.sub(r"[^\n]", " ", unseen[0])
            if not unseen["title"]:
                return blanks
            start, end = (at - unseen.start() for at in unseen.span("title"))
            return blanks[:start] + unseen["title"] + blanks[end:]

        return _UNSEEN.sub(blank, self.source)

    @cached_property
    def _plain(self) -> str:
        return _MARKS.sub("", self._blanked)

    @cached_property
    def _dropped(self) -> list[int]:
        """For each mark that `_plain` lacks, where it would stand there."""
        return [mark.start() - n for n, mark in enumerate(_MARKS.finditer(self._blanked))]

    @cached_property
    def _line_starts(self) -> list[int]:
        return _line_starts(self.source)

    @cached_property
    def _plain_line_starts(self) -> list[int]:
        return _line_starts(self._plain)


def _line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in re.finditer("\n", text))]
