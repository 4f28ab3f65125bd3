"""Text with its emphasis, and with the footnotes and small pictures that stand within it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntFlag
from typing import NamedTuple

SOFT_HYPHEN = "\xad"
_SPACES = dict.fromkeys([0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
_DIRECTION_MARKS = [0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_UNSEEN = dict.fromkeys([*range(9), *range(10, 32), *range(0x7F, 0xA0), *_DIRECTION_MARKS], "")
_UNSEEN |= dict.fromkeys([0x200B, *range(0x2060, 0x2065), 0xFEFF, 0xFFFC, 0xFFFE, 0xFFFF], "")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_CLEAN = _SPACES | _UNSEEN | _LIGATURES | {0x2010: "-", 0x2011: "-"}
ODD_SPACES = re.compile(r"\s(?:\s+|(?<! ))")  # several, or one that is not plain
_SMALL = "0123456789+-−=()"
RAISED = str.maketrans(_SMALL, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")
LOWERED = str.maketrans(_SMALL, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
_UNCLEAN = re.compile(f"[{''.join(map(chr, _CLEAN))}]")
_INNER_SOFT_HYPHEN = re.compile(f"{SOFT_HYPHEN}(?!$)")
_SAME_BYTES = re.compile(rb"(.)\1*", re.DOTALL)


class Style(IntFlag):
    PLAIN = 0
    BOLD = 1
    ITALIC = 2
    STRUCK = 4  # the import leaves such text out, and reports it
    SUPERSCRIPT = 8
    SUBSCRIPT = 16


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    suffix: str  # ".png", ".jpg", ".gif", ".webp" or ".svg"
    labels: str = ""  # the words within it, or its description: searchable, but no rule's text
    width: int = 0  # as shown, in pixels of which an em has 16; 0 for its own size


@dataclass(frozen=True, slots=True, eq=False)
class Footnote:
    """Marks that share one note share one object."""

    text: "StyledText"


Insert = Footnote | Picture


class Link(NamedTuple):
    """Characters that lead to the line which has `target` among its anchors."""

    start: int
    end: int
    target: str


@dataclass(frozen=True, slots=True)
class StyledText:
    """It is sliced and added like a string. An insert goes with the character before it."""

    plain: str = ""
    styles: bytes = b""  # a Style for each character, or empty if all are plain
    inserts: tuple[tuple[int, Insert], ...] = ()  # each after so many characters
    links: tuple[Link, ...] = ()

    @classmethod
    def styled(cls, plain: str, style: int, target: str = "") -> "StyledText":
        """Text that is all in one style, and is a link if it has a target."""
        links = (Link(0, len(plain), target),) if target and plain else ()
        return cls(plain, bytes([style]) * len(plain) if style else b"", links=links)

    @classmethod
    def holding(cls, insert: Insert) -> "StyledText":
        """A footnote's mark or a small picture, with no characters."""
        return cls(inserts=((0, insert),))

    @classmethod
    def join(cls, parts: Iterable["StyledText"]) -> "StyledText":
        """The parts as one, with nothing between them."""
        texts, length = list(parts), 0
        if len(texts) == 1 and not texts[0].links:
            return texts[0]
        inserts: list[tuple[int, Insert]] = []
        links: list[Link] = []
        for text in texts:
            for start, end, target in text.links:
                # A link goes on over a change of style, or the space at a line's end.
                goes_on = (
                    links and links[-1].target == target and links[-1].end >= length + start - 1
                )
                links.append(
                    Link(links.pop().start if goes_on else length + start, length + end, target)
                )
            inserts += [(length + offset, insert) for offset, insert in text.inserts]
            length += len(text.plain)
        is_styled = any(text.styles for text in texts)
        styles = b"".join(t.styles or bytes(len(t.plain)) for t in texts) if is_styled else b""
        return cls("".join(text.plain for text in texts), styles, tuple(inserts), tuple(links))

    def __bool__(self) -> bool:
        return bool(self.plain or self.inserts)

    def __add__(self, other: "StyledText | str") -> "StyledText":
        return StyledText.join([self, StyledText(other) if isinstance(other, str) else other])

    def __getitem__(self, span: slice) -> "StyledText":
        start, end, _ = span.indices(len(self.plain))
        if not (self.inserts or self.links):
            return StyledText(self.plain[start:end], self.styles[start:end])
        inserts = tuple(
            (offset - start, insert)
            for offset, insert in self.inserts
            if start < offset <= end or (offset == 0 and span.start is None)
        )
        links = tuple(
            Link(max(link.start, start) - start, min(link.end, end) - start, link.target)
            for link in self.links
            if max(link.start, start) < min(link.end, end)
        )
        return StyledText(self.plain[start:end], self.styles[start:end], inserts, links)

    def runs(self) -> Iterator[tuple[str, Style] | Insert]:
        """Each stretch of one style, and each insert, in order."""
        start = 0
        for end, insert in (*self.inserts, (len(self.plain), None)):
            if self.styles:
                for run in _SAME_BYTES.finditer(self.styles, start, end):
                    yield self.plain[run.start() : run.end()], Style(run[0][0])
            elif start < end:
                yield self.plain[start:end], Style.PLAIN
            if insert:
                yield insert
            start = end

    def sub(self, pattern: re.Pattern[str], new: str) -> "StyledText":
        """As `pattern.sub`, keeping every insert. `new` takes the style of what it replaces."""
        if not (self.styles or self.inserts or self.links):
            return StyledText(pattern.sub(new, self.plain))
        parts, done = [self[:0]], 0
        for match in pattern.finditer(self.plain):
            old = self[match.start() : match.end()]
            parts += [
                self[done : match.start()],
                StyledText.styled(new, min(old.styles, default=0), old._target()),
            ]
            parts += [StyledText.holding(insert) for _, insert in old.inserts]
            done = match.end()
        return StyledText.join([*parts, self[done:]]) if len(parts) > 1 else self

    def strip(self) -> "StyledText":
        """Without the white space at its ends."""
        plain = self.plain.strip()
        if len(plain) == len(self.plain):
            return self
        start = len(self.plain) - len(self.plain.lstrip())
        inserts = tuple((min(max(at - start, 0), len(plain)), x) for at, x in self.inserts)
        kept = self[start : start + len(plain)]
        return StyledText(plain, kept.styles, inserts, kept.links)

    def cleaned(self) -> "StyledText":
        """With plain spaces, no ligatures and nothing invisible but a soft hyphen at its end."""
        if not (self.styles or self.inserts or self.links):
            return StyledText(clean(self.plain))
        text = self
        for character in set(_UNCLEAN.findall(self.plain)):
            text = text.sub(re.compile(re.escape(character)), _CLEAN[ord(character)])
        return text.strip().sub(_INNER_SOFT_HYPHEN, "")

    def _target(self) -> str:
        """Where it leads, if all of it is one link."""
        return next((x.target for x in self.links if x.end - x.start == len(self.plain)), "")


def clean(text: str) -> str:
    """As `StyledText.cleaned`, for a string."""
    text = (text.translate(_CLEAN) if _UNCLEAN.search(text) else text).strip()
    return text[:-1].replace(SOFT_HYPHEN, "") + text[-1:]
