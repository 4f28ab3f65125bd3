"""Text with its emphasis, and with the footnotes and small pictures that stand within it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntFlag

SOFT_HYPHEN = "\xad"
_SPACES = dict.fromkeys([0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
_UNSEEN = dict.fromkeys(
    [*range(9), *range(10, 32), *range(0x7F, 0xA0), 0x200B, 0x2060, 0xFEFF, 0xFFFE, 0xFFFF], ""
)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_CLEAN = _SPACES | _UNSEEN | _LIGATURES | {0x2010: "-", 0x2011: "-"}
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


@dataclass(frozen=True, slots=True)
class StyledText:
    """It is sliced and added like a string. An insert goes with the character before it."""

    plain: str = ""
    styles: bytes = b""  # a Style for each character, or empty if all are plain
    inserts: tuple[tuple[int, Insert], ...] = ()  # each after so many characters

    @classmethod
    def styled(cls, plain: str, style: int) -> "StyledText":
        """Text that is all in one style."""
        return cls(plain, bytes([style]) * len(plain) if style else b"")

    @classmethod
    def holding(cls, insert: Insert) -> "StyledText":
        """A footnote's mark or a small picture, with no characters."""
        return cls(inserts=((0, insert),))

    @classmethod
    def join(cls, parts: Iterable["StyledText"]) -> "StyledText":
        """The parts as one, with nothing between them."""
        texts, length = list(parts), 0
        inserts: list[tuple[int, Insert]] = []
        for text in texts:
            inserts += [(length + offset, insert) for offset, insert in text.inserts]
            length += len(text.plain)
        is_styled = any(text.styles for text in texts)
        styles = b"".join(t.styles or bytes(len(t.plain)) for t in texts) if is_styled else b""
        return cls("".join(text.plain for text in texts), styles, tuple(inserts))

    def __bool__(self) -> bool:
        return bool(self.plain or self.inserts)

    def __add__(self, other: "StyledText | str") -> "StyledText":
        return StyledText.join([self, StyledText(other) if isinstance(other, str) else other])

    def __getitem__(self, span: slice) -> "StyledText":
        start, end, _ = span.indices(len(self.plain))
        inserts = tuple(
            (offset - start, insert)
            for offset, insert in self.inserts
            if start < offset <= end or (offset == 0 and span.start is None)
        )
        return StyledText(self.plain[start:end], self.styles[start:end], inserts)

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
        if not self.styles and not self.inserts:
            return StyledText(pattern.sub(new, self.plain))
        parts, done = [self[:0]], 0
        for match in pattern.finditer(self.plain):
            old = self[match.start() : match.end()]
            parts += [
                self[done : match.start()],
                StyledText.styled(new, min(old.styles, default=0)),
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
        return StyledText(plain, self.styles[start : start + len(plain)], inserts)

    def cleaned(self) -> "StyledText":
        """With plain spaces, no ligatures and nothing invisible but a soft hyphen at its end."""
        if not self.styles and not self.inserts:
            return StyledText(clean(self.plain))
        text = StyledText.join(
            StyledText.styled(run[0].translate(_CLEAN), run[1])
            if isinstance(run, tuple)
            else StyledText.holding(run)
            for run in self.runs()
        )
        return text.strip().sub(re.compile(f"{SOFT_HYPHEN}(?!$)"), "")


def clean(text: str) -> str:
    """As `StyledText.cleaned`, for a string."""
    text = text.translate(_CLEAN).strip()
    return text[:-1].replace(SOFT_HYPHEN, "") + text[-1:]
