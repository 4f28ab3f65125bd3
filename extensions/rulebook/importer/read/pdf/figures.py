"""Find the pictures and diagrams of a page, and take their labels out of its text."""

from collections import Counter
from dataclasses import dataclass, field

from rulebook.importer.read.fragments import Box, Fragment, rows_of, running_text
from rulebook.importer.read.pdf.blocks import Block, blocks_of, margins_of
from rulebook.importer.read.pdf.page import Graphic, Page, Region, clusters

# Lengths are in ems.
_TOUCHING = 0.25
LARGEST_ICON = 1.9  # what is no taller may stand within a line of text
_LABEL_REACH = 1.3  # from a picture to its label
_PICTURE_REACH = 2.5  # between pictures that make one figure
_CAPTION_REACH = 3
_BACKDROP = 0.12  # the share of an image that running text covers if the image is behind it
_WHOLE_PAGE = 0.8
_COMMON = 0.3  # the share of the pages on which a decoration recurs


def take_decorations(pages: list[Page]) -> None:
    """Drop what recurs in one place from page to page: borders, logos, backgrounds."""

    def place(graphic: Graphic) -> tuple[object, ...]:
        return graphic.kind, graphic.stored_bytes, *map(round, graphic.box)

    counts = Counter(found for page in pages for found in set(map(place, page.graphics)))
    common = {found for found, count in counts.items() if count >= max(3, _COMMON * len(pages))}
    for page in pages:
        # A line may belong to a table that runs over many pages.
        page.graphics = [g for g in page.graphics if g.kind == "line" or place(g) not in common]


@dataclass(slots=True, eq=False)
class _Figure:
    box: Box
    labels: list[Block] = field(default_factory=list)


def take_figures(page: Page, em: float) -> int:
    """Returns how many images were left out, because they lie behind the running text."""
    blocks = blocks_of(page.fragments, em)
    finder = _Finder(page, blocks, em)
    backdrops = [g for g in page.graphics if g.kind == "image" and finder.is_backdrop(g.box)]
    page.graphics = [
        g
        for g in page.graphics
        if g not in backdrops and (g.kind == "image" or not finder.running_text_in(g.box))
    ]
    for figure in finder.figures():
        fragments = [fragment for block in figure.labels for fragment in block.fragments]
        turned = [text for text in page.turned if text.box.distance(figure.box) < em]
        box = Box.around([figure.box, *(text.box for text in turned)])
        labels = sorted(figure.labels, key=lambda block: (block.box.top, block.box.left))
        texts = [block.text for block in labels] + [text.text for text in turned]
        page.regions.append(Region(box.grown(1).within(page.box), labels=texts))
        page.remove(fragments)
        page.turned = [text for text in page.turned if text not in turned]
        page.graphics = [graphic for graphic in page.graphics if not box.holds(graphic.box)]
    for block in blocks:
        if block.is_caption:
            _take_caption(page, block, em)
    return sum(min(g.box.width, g.box.height) > 4 * em for g in backdrops)


def _take_caption(page: Page, block: Block, em: float) -> None:
    free = [r for r in page.regions if not r.caption and r.box.within(block.box).width > 0]
    # A caption stands below its picture more often than above.
    nearest = min(
        free,
        key=lambda r: r.box.distance(block.box) + em * (r.box.top > block.box.top),
        default=None,
    )
    if nearest and nearest.box.distance(block.box) < _CAPTION_REACH * em:
        nearest.caption = running_text(rows_of(block.fragments))
        page.remove(block.fragments)


class _Finder:
    """A figure grows from what is drawn, but never over running text or into the next column."""

    def __init__(self, page: Page, blocks: list[Block], em: float) -> None:
        self._page, self._em = page, em
        self._running = [f for block in blocks if block.is_running for f in block.fragments]
        self._barriers = self._running + [b.fragments[0] for b in blocks if b.is_caption]
        self._loose = [block for block in blocks if not block.is_running and not block.is_caption]
        prose = [fragment for fragment in self._running if fragment.is_prose]
        self._gutters = [
            margin - em / 2
            for margin in margins_of(prose, em)
            if sum(f.left < margin - em / 2 < f.right for f in prose) < 0.1 * len(prose)
            and any(f.right < margin for f in prose)
        ]

    def running_text_in(self, box: Box) -> list[Fragment]:
        """The lines of running text that the box reaches into."""
        return [f for f in self._running if box.distance(f.box) < -0.15 * f.size]

    def is_backdrop(self, box: Box) -> bool:
        """Whether running text is printed on the image, and does not just wrap round it."""
        on_it = [f.box for f in self._running if f.box.within(box).area > 0.8 * f.box.area]
        if box.area > _WHOLE_PAGE * self._page.box.area:
            return len(on_it) >= 3 and self._page.number > 1 or _covers(on_it, box, _BACKDROP / 4)
        return _covers(on_it, box, _BACKDROP)

    def figures(self) -> list[_Figure]:
        """The page's figures, each with its labels."""
        figures: list[_Figure] = []
        spare: list[Box] = []
        long_lines = [g for g in self._page.graphics if self._is_page_rule(g)]
        drawn = [g for g in self._page.graphics if g not in long_lines]
        for box, members in clusters(drawn, _TOUCHING * self._em):
            if self._is_picture(box, members):
                figures.append(_Figure(box))
            elif not self.running_text_in(box):
                spare.append(box)
        while self._grow(figures, spare) | self._merge(figures):
            pass
        return figures

    def _is_page_rule(self, graphic: Graphic) -> bool:
        """A line under a running head or between columns would tie its neighbours together."""
        box, page = graphic.box, self._page.box
        is_long = box.width > 0.7 * page.width or box.height > 0.7 * page.height
        return graphic.kind in ("line", "frame") and is_long

    def _is_picture(self, box: Box, members: list[Graphic]) -> bool:
        em, kinds = self._em, Counter(member.kind for member in members)
        if box.height <= LARGEST_ICON * em or box.width < em:
            return bool(kinds["image"]) and box.height > em and not self._is_in_a_line(box)
        if kinds["image"]:
            return True
        if self.running_text_in(box):
            return False
        text = [f for block in self._loose for f in block.fragments if box.holds(f.box)]
        if not text:
            return len(members) > 2 or bool(kinds["shape"])
        is_counter = max(box.width, box.height) < min(2 * box.width, 2 * box.height, 7 * em)
        # Shading, lines across and a frame are what a table has.
        uprights = sum(m.kind == "line" and m.box.height > m.box.width for m in members)
        is_linked = kinds["frame"] + kinds["shape"] > 1 or uprights > 2
        return is_counter or (len(members) > 2 and is_linked)

    def _is_in_a_line(self, box: Box) -> bool:
        return any(
            box.top < f.y - f.size / 3 < box.bottom and box.distance(f.box) < self._em
            for f in self._page.fragments
        )

    def _may_cover(self, boxes: list[Box]) -> bool:
        """Whether the box round these takes in no more text than they do, nor a gutter."""
        union = Box.around(boxes)
        for gutter in self._gutters:
            if union.left < gutter < union.right and not any(
                b.left < gutter < b.right for b in boxes
            ):
                return False
        return not any(
            union.distance(f.box) < -0.3 * f.size and all(b.distance(f.box) > 0 for b in boxes)
            for f in self._barriers
        ) and not any(union.distance(region.box) < 0 for region in self._page.regions)

    def _grow(self, figures: list[_Figure], spare: list[Box]) -> bool:
        """Give each label, and each stray line or shape, to the nearest figure."""
        has_grown = False
        for part in [*spare, *self._loose] if figures else []:
            box = part.box if isinstance(part, Block) else part
            for figure in sorted(figures, key=lambda figure: figure.box.distance(box))[:3]:
                distance = figure.box.distance(box)
                is_near = distance < _LABEL_REACH * self._em or _is_in_row_with(part, figure)
                if figure.box.holds(box) or (is_near and self._may_cover([figure.box, box])):
                    figure.box, has_grown = Box.around((figure.box, box)), True
                    if isinstance(part, Block):
                        figure.labels.append(part)
                        self._loose.remove(part)
                    else:
                        spare.remove(part)
                    break
        return has_grown

    def _merge(self, figures: list[_Figure]) -> bool:
        count = len(figures)
        for figure in list(figures):
            for other in figures:
                distance = figure.box.distance(other.box)
                is_near = other is not figure and distance < _PICTURE_REACH * self._em
                if is_near and (
                    other.box.holds(figure.box) or self._may_cover([figure.box, other.box])
                ):
                    other.box = Box.around((figure.box, other.box))
                    other.labels += figure.labels
                    figures.remove(figure)
                    break
        return len(figures) < count


def _covers(boxes: list[Box], image: Box, share: float) -> bool:
    return sum(box.area for box in boxes) > share * image.area


def _is_in_row_with(part: Block | Box, figure: _Figure) -> bool:
    """A table with pictures in it is kept whole, and not only the column beside them."""
    return isinstance(part, Block) and any(
        abs(label.fragments[0].y - part.fragments[0].y) < 1 for label in figure.labels
    )
