"""What is drawn on one page, and the parts of it that are kept apart from the running text."""

from dataclasses import dataclass, field
from typing import Literal

from rulebook.importer.layout.fragments import Fragment, Rect, Word
from rulebook.importer.read.source import SourceTable
from rulebook.importer.read.text import StyledText


@dataclass(frozen=True, slots=True)
class Graphic:
    """A `line` is level or upright, a `panel` is a filled rectangle, a `frame` a stroked one."""

    kind: Literal["image", "shape", "line", "panel", "frame"]
    box: Rect
    stored_bytes: int = 0  # of an image, which tells two scans of one size apart


@dataclass(frozen=True, slots=True)
class TurnedText:
    """Text that does not run the way the rest of its page does."""

    text: str
    box: Rect
    size: float
    is_slanted: bool = False


@dataclass(slots=True)
class Region:
    """A table, or else a part of the page to keep as a picture."""

    box: Rect
    table: SourceTable | None = None
    labels: list[str] = field(default_factory=list)
    caption: StyledText = field(default_factory=StyledText)
    is_unread_table: bool = False


@dataclass(slots=True)
class PageContent:
    """Each stage takes what it recognises out of `fragments`, `turned` and `graphics`."""

    number: int
    box: Rect
    turn: int  # the quarter turns by which its text is rotated
    fragments: list[Fragment]
    turned: list[TurnedText]
    graphics: list[Graphic]
    faint: list[Fragment]  # those of the fragments that are pale or transparent
    regions: list[Region] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)  # the words that cannot be seen
    boxed: set[Word] = field(default_factory=set)  # the words of its shaded or framed asides

    def remove(self, fragments: list[Fragment]) -> None:
        """Take the fragments out of the running text."""
        taken = set(fragments)
        self.fragments = [fragment for fragment in self.fragments if fragment not in taken]


def upright(box: Rect, turn: int) -> Rect:
    """Convert between the file's coordinates and those of text turned so far, either way."""
    x0, y0, x1, y1 = box
    if turn % 2:
        return Rect(y0, x0, y1, x1) if turn == 1 else Rect(-y1, -x1, -y0, -x0)
    return Rect(x0, -y1, x1, -y0) if turn == 0 else Rect(-x1, y0, -x0, y1)


def clusters(graphics: list[Graphic], gap: float) -> list[tuple[Rect, list[Graphic]]]:
    """The graphics in groups, whose boxes are further apart than the gap."""
    groups = [(graphic.box, [graphic]) for graphic in graphics]
    while True:
        passed: list[tuple[Rect, list[Graphic]]] = []
        current: list[tuple[Rect, list[Graphic]]] = []
        for box, members in sorted(groups, key=lambda group: group[0].top):
            others, current, top = current, [], box.top
            for other, its_members in others:
                if other.distance(box) <= gap:
                    box = Rect.around((box, other))
                    members, fewer = sorted((members, its_members), key=len, reverse=True)
                    members += fewer
                else:
                    (passed if other.bottom + gap < top else current).append((other, its_members))
            current.append((box, members))
        if len(passed) + len(current) == len(groups):
            return passed + current
        groups = passed + current
