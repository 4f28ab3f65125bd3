"""Text with its position on a page. Lengths are in points, and `y` grows down the page."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.importer.read.text import Insert, Link, Style, StyledText

NUMBERED = re.compile(r"[\[({]?((?:[A-Z]?\d{1,3}|[A-Z])(?:\.\d{1,3})+)[\])}.]?\s+[A-Z]")
# The number of a heading that has it last, and the ways in which other books begin a rule.
CLOSING_NUMBER = re.compile(r"[(\[][A-Z]?\d{1,3}(?:\.\d{1,3})+[)\]]$")
_OTHER_NUMBER = re.compile(
    r"(?:\d{1,3}(?:-\d{1,3})+\.|(?:§|Art\.|Article|Rule|Section) ?\d\S*) +[A-Z]"
)
_HEADING_NUMBER = re.compile(r"\W?[A-Za-z]{0,2}\d\S* +[A-Z]|[IVX]+\. +[A-Z]")
BULLETS = "•◦▪▫■□●○‣⁃·∙∗►▶➢➤❖◆♦✓\ue000-\uf8ff"
# What opens a list item or a rule, and may stand well apart from its text.
MARKER = re.compile(
    rf"[{BULLETS}o*–-]|[(\[]?(?:\d{{1,3}}[a-z]?\d{{0,2}}|[A-Za-z]\d{{0,2}}|[ivxIVX]{{2,4}})[.)\]]"
    r"|[(\[]?[A-Z]?\d{0,3}(?:\.\d{1,3})+[a-z]?[.)\]]?|(?:§|Art\.|Article|Rule) ?\d[\w.]*"
)
_ASCENT, _DESCENT = 0.75, 0.2  # of ordinary type, in ems


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, boxes: Iterable["Rect"]) -> "Rect":
        """The smallest box that holds all the boxes."""
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return max(self.width, 0) * max(self.height, 0)

    def grown(self, margin: float) -> "Rect":
        """With a margin on every side."""
        return Rect(
            self.left - margin, self.top - margin, self.right + margin, self.bottom + margin
        )

    def within(self, other: "Rect") -> "Rect":
        """The part that lies in the other box. If none does, its width or height is negative."""
        return Rect(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def distance(self, other: "Rect") -> float:
        """The space between the boxes, which is negative if they overlap."""
        return max(
            self.left - other.right,
            other.left - self.right,
            self.top - other.bottom,
            other.top - self.bottom,
        )

    def holds(self, other: "Rect") -> bool:
        """Whether the other's centre lies in this box."""
        x, y = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= x <= self.right and self.top <= y <= self.bottom


@dataclass(slots=True, eq=False)
class Word:
    """Characters in one style, on one baseline, with no space between them."""

    text: str
    left: float
    right: float
    y: float
    size: float
    style: int = 0
    space: str = " "  # what parts it from the word before
    inserts: tuple[Insert, ...] = ()  # the footnotes and small pictures that follow it
    link: str = ""  # as `Link.target`
    doubt: str = ""  # as `Line.doubt`
    face: str = ""  # the font that names its characters, if one does


@dataclass(slots=True, eq=False)
class Fragment:
    """Words on one line, with no wide space among them. `order` is the stored order."""

    words: list[Word]
    order: int = 0
    text: str = field(init=False)
    box: Rect = field(init=False)
    left: float = field(init=False)
    right: float = field(init=False)
    y: float = field(init=False)
    size: float = field(init=False)
    is_numbered: bool = field(init=False)
    is_prose: bool = field(init=False)

    def __post_init__(self) -> None:
        first, main = self.words[0], _main_word(self.words)
        self.text = "".join(word.space + word.text for word in self.words)[len(first.space) :]
        self.left, self.right = first.left, max(word.right for word in self.words)
        self.y, self.size = main.y, main.size
        top, bottom = self.y - _ASCENT * self.size, self.y + _DESCENT * self.size
        self.box = Rect(self.left, top, self.right, bottom)
        self.is_numbered = bool(NUMBERED.match(self.text))
        self.is_prose = (len(self.text) >= 20 and " " in self.text) or self.is_numbered

    @property
    def content(self) -> StyledText:
        """Its text, with the emphasis and the inserts."""
        plain, styles = "", b""
        inserts: list[tuple[int, Insert]] = []
        links: list[Link] = []
        for index, word in enumerate(self.words):
            if index and word.space:
                plain += word.space
                styles += bytes([word.style & self.words[index - 1].style])
            if word.link:
                goes_on = index and self.words[index - 1].link == word.link
                start = links.pop().start if goes_on else len(plain)
                links.append(Link(start, len(plain) + len(word.text), word.link))
            plain += word.text
            styles += bytes([word.style]) * len(word.text)
            inserts += [(len(plain), insert) for insert in word.inserts]
        styles = styles if any(styles) else b""
        return StyledText(plain, styles, tuple(inserts), tuple(links)).cleaned()

    @property
    def is_bold(self) -> bool:
        return all(word.style & Style.BOLD.value for word in self.words)

    def may_open_rule(self, em: float) -> bool:
        """Whether it could in some numbering. The book's own is only found later."""
        if self.is_numbered or _OTHER_NUMBER.match(self.text):
            return True
        is_heading = (self.is_bold and self.size > 0.95 * em) or self.size > 1.1 * em
        return is_heading and bool(
            _HEADING_NUMBER.match(self.text) or CLOSING_NUMBER.search(self.text)
        )

    def joined(self, following: "Fragment") -> "Fragment":
        """This and the next on its line, as one."""
        following.words[0].space = " "
        return Fragment(self.words + following.words, following.order)


Row = list[Fragment]
Column = list[Row]


def _main_word(words: list[Word]) -> Word:
    """A word with the line's own size and baseline: no bullet, initial or raised mark."""
    if sum(len(word.text) for word in words) <= 6:  # as in "1st", where most letters are raised
        return max(words, key=lambda word: word.size)
    size = usual_size(words)
    return max((word for word in words if round(word.size, 1) == size), key=lambda w: len(w.text))


def usual_size(pieces: Iterable[Word | Fragment]) -> float:
    """The size in which most of the characters are set."""
    sizes: Counter[float] = Counter()
    for piece in pieces:
        sizes[round(piece.size, 1)] += len(piece.text)
    return max(sizes, key=sizes.__getitem__, default=10.0)


def rows_of(fragments: Iterable[Fragment]) -> Column:
    """The fragments by baseline from top to bottom, and in each row from left to right."""
    rows: Column = []
    for fragment in sorted(fragments, key=lambda f: f.y):
        if rows and _is_level(fragment, rows[-1]):
            rows[-1].append(fragment)
        else:
            rows.append([fragment])
    return [sorted(row, key=lambda f: f.left) for row in rows]


def _is_level(fragment: Fragment, row: Row) -> bool:
    """The row may have begun in another column, so words on one baseline get some leeway."""
    em = min(fragment.size, row[0].size)
    return fragment.y - row[0].y < (0.45 if fragment.y - row[-1].y < 0.1 * em else 0.3) * em


def running_text(rows: Iterable[Row]) -> StyledText:
    """Wrapped lines as one. A hyphen keeps its line break, for the stage that mends words."""
    parts: list[StyledText] = []
    for row in rows:
        for fragment in row:
            if parts:
                is_broken = fragment is row[0] and re.search(r"\w-$", parts[-1].plain)
                parts.append(StyledText("\n" if is_broken else " "))
            parts.append(fragment.content)
    return StyledText.join(parts)
