"""What is drawn on one page, and the parts of it that are kept apart from the running text."""

from dataclasses import dataclass, field, replace
from typing import Literal

from rulebook.importer.layout.fragments import Fragment, Rect, Word
from rulebook.importer.read.source import PageArea, SourceTable
from rulebook.importer.read.text import StyledText

_COVERED = 0.4  # the share of a page that its images cover, if it is a scan
_MANY_SHAPES = 200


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


@dataclass(slots=True, eq=False)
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
    labels: list[str] = field(default_factory=list)  # what OCR read, if it stays a picture
    is_paper: bool = True  # it looks like print, and not like a cover or a map
    is_by_ocr: bool = False

    def is_covered_by_image(self) -> bool:
        covered = sum(graphic.box.area for graphic in self.graphics if graphic.kind == "image")
        return covered > _COVERED * self.box.area

    def is_drawn(self) -> bool:
        """Whether much of it is images or shapes."""
        boxes = [g.box for g in self.graphics if g.kind in ("image", "shape")]
        return (
            sum(box.area for box in boxes) > _COVERED * self.box.area or len(boxes) > _MANY_SHAPES
        )

    def area_of(self, box: Rect) -> PageArea:
        """Where the box is in the page's picture."""
        page = self.box
        xs = ((x - page.left) / max(page.width, 1) for x in (box.left, box.right))
        ys = ((y - page.top) / max(page.height, 1) for y in (box.top, box.bottom))
        left, right, top, bottom = (round(min(max(share, 0), 1), 3) for share in (*xs, *ys))
        return PageArea(left, top, right, bottom)

    def turn_by(self, turns: int) -> None:
        """Turn a page that has no text of its own by so many more quarter turns."""
        was, self.turn = self.turn, (self.turn + turns) % 4
        self.box = upright(upright(self.box, was), self.turn)
        self.graphics = [
            replace(g, box=upright(upright(g.box, was), self.turn)) for g in self.graphics
        ]

    def refresh(self) -> None:
        """Make the fragments anew, after their words have changed."""
        new = {fragment: Fragment(fragment.words, fragment.order) for fragment in self.fragments}
        self.fragments, self.faint = list(new.values()), [new[f] for f in self.faint if f in new]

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
