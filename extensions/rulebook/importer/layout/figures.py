"""Find the pictures and diagrams of a page, and take their labels out of its text."""

from collections import Counter
from dataclasses import dataclass, field

from rulebook.importer.layout.asides import Aside
from rulebook.importer.layout.backgrounds import reaches_into
from rulebook.importer.layout.blocks import LineBlock, gutters_of, running_fragments
from rulebook.importer.layout.fragments import Rect, rows_of, running_text
from rulebook.importer.layout.page import Graphic, PageContent, Region, clusters

# Lengths are in ems.
LARGEST_ICON = 1.9  # what is no taller may stand within a line of text
_TOUCHING = 0.25
_LABEL_REACH = 1.6  # from a picture to its label
_PICTURE_REACH = 2.5  # between pictures that make one figure; twice as far if they are in a row
_CAPTION_REACH = 3
_LARGEST_COUNTER = 7
_TALLEST_BAR = 3.5
_PAGE_RULE = 0.7  # the share of the page that a line crosses, if it is no part of a diagram


def take_figures(page: PageContent, blocks: list[LineBlock], em: float) -> None:
    """Make a region of each figure, and give the page's regions their captions."""
    for block in blocks:
        block.is_running = block.is_running and not _is_printed_on_picture(block, page, em)
    figures = _Figures(page, blocks, em).found()
    page.regions = [region for region in page.regions if not _is_picture(region)]
    for figure in figures:
        region = figure.region
        turned = [text for text in page.turned if text.box.distance(region.box) < em]
        region.box = Rect.around([region.box, *(text.box for text in turned)]).grown(1)
        labels = sorted(figure.labels, key=lambda block: (block.box.top, block.box.left))
        region.labels += [block.text for block in labels] + [text.text for text in turned]
        page.regions.append(region)
        page.remove([fragment for block in labels for fragment in block.fragments])
        page.turned = [text for text in page.turned if text not in turned]
        page.graphics = [g for g in page.graphics if not region.box.holds(g.box)]
    for block in blocks:
        if block.is_caption:
            _take_caption(page, block, em)


def _is_picture(region: Region) -> bool:
    return not region.table and not isinstance(region, Aside)


def _is_printed_on_picture(block: LineBlock, page: PageContent, em: float) -> bool:
    """Images that are only a background to text have been taken away by now."""
    return not any(fragment.may_open_rule(em) for fragment in block.fragments) and any(
        graphic.kind == "image"
        and graphic.box.height > _LARGEST_COUNTER * em
        and graphic.box.area < page.box.area / 2
        and block.box.within(graphic.box.grown(em / 4)) == block.box
        for graphic in page.graphics
    )


def _take_caption(page: PageContent, block: LineBlock, em: float) -> None:
    def distance(region: Region) -> float:
        # A caption stands below its picture more often than above.
        return region.box.distance(block.box) + (em if region.box.top > block.box.top else 0)

    free = [r for r in page.regions if not r.caption and r.box.within(block.box).width > 0]
    free = [region for region in free if not isinstance(region, Aside)]
    nearest = min(free, key=distance, default=None)
    if nearest and distance(nearest) < _CAPTION_REACH * em:
        nearest.caption = running_text(rows_of(block.fragments))
        page.remove(block.fragments)


@dataclass(slots=True, eq=False)
class _Figure:
    region: Region
    labels: list[LineBlock] = field(default_factory=list)


class _Figures:
    """A figure grows from what is drawn, but never over running text or into the next column."""

    def __init__(self, page: PageContent, blocks: list[LineBlock], em: float) -> None:
        self._page, self._em = page, em
        self._running = running_fragments(blocks)
        self._loose = [block for block in blocks if not block.is_running and not block.is_caption]
        self._barriers = [fragment.box for fragment in self._running]
        self._barriers += [block.box for block in blocks if block.is_caption]
        self._barriers += [region.box for region in page.regions if not _is_picture(region)]
        self._gutters = gutters_of([f for f in self._running if f.is_prose], em)
        self._figures = [_Figure(region) for region in page.regions if _is_picture(region)]
        self._strays: list[Rect] = []  # lines and shapes that are no picture by themselves

    def found(self) -> list[_Figure]:
        """The page's figures, each with its labels."""
        drawn = [graphic for graphic in self._page.graphics if not self._is_page_rule(graphic)]
        for box, members in clusters(drawn, _TOUCHING * self._em):
            if self._is_drawing(box, members):
                self._figures.append(_Figure(Region(box)))
            elif not reaches_into(box, self._running):
                self._strays.append(box)
        while self._figures and self._grow() | self._merge():
            pass
        return self._figures

    def _is_page_rule(self, graphic: Graphic) -> bool:
        """A line under a running head or between columns would tie its neighbours together."""
        box, page = graphic.box, self._page.box
        is_long = box.width > _PAGE_RULE * page.width or box.height > _PAGE_RULE * page.height
        return graphic.kind == "line" and is_long

    def _is_drawing(self, box: Rect, members: list[Graphic]) -> bool:
        em, kinds = self._em, Counter(member.kind for member in members)
        if box.height <= LARGEST_ICON * em or box.width < em:
            return bool(kinds["image"]) and box.height > em and not self._is_in_a_line(box)
        if kinds["image"]:
            return True
        if reaches_into(box, self._running):
            return False
        held = sum(box.holds(block.box) for block in self._loose)
        if 0 < held <= 2 and 6 * box.height < box.width and box.height < _TALLEST_BAR * em:
            return False  # the bar behind a heading
        if not held:
            return len(members) > 2 or bool(kinds["shape"])
        shorter, longer = sorted((box.width, box.height))
        if longer < min(2 * shorter, _LARGEST_COUNTER * em):
            return True
        # Shading, lines across and one frame are what a table has.
        uprights = len(
            {round(m.box.left) for m in members if m.kind == "line" and m.box.height > m.box.width}
        )
        return len(members) > 2 and (kinds["frame"] + kinds["shape"] > 1 or uprights > 2)

    def _is_in_a_line(self, box: Rect) -> bool:
        return any(
            box.top < f.y - f.size / 3 < box.bottom and box.distance(f.box) < self._em
            for f in self._page.fragments
        )

    def _may_join(self, first: Rect, second: Rect) -> bool:
        """Whether the box round the two takes in no more text than they do, nor a gutter."""
        union = Rect.around((first, second))

        def gutters(box: Rect) -> set[float]:
            return {gutter for gutter in self._gutters if box.left < gutter < box.right}

        return gutters(union) == gutters(first) | gutters(second) and not any(
            union.distance(barrier) < -0.3 * self._em
            and min(first.distance(barrier), second.distance(barrier)) > 0
            for barrier in self._barriers
        )

    def _grow(self) -> bool:
        """Give each label, and each stray line or shape, to the nearest figure."""
        count = len(self._strays) + len(self._loose)
        self._strays = [box for box in self._strays if not self._extend_to(box)]
        for block in list(self._loose):
            if figure := self._extend_to(block.box, block.fragments[0].y):
                figure.labels.append(block)
                self._loose.remove(block)
        return len(self._strays) + len(self._loose) < count

    def _extend_to(self, box: Rect, baseline: float | None = None) -> _Figure | None:
        for figure in sorted(self._figures, key=lambda x: x.region.box.distance(box))[:3]:
            own = figure.region.box
            # A table with pictures in it is kept whole, and not only the column beside them.
            is_in_row = baseline is not None and any(
                abs(label.fragments[0].y - baseline) < 1 for label in figure.labels
            )
            is_near = is_in_row or own.distance(box) < _LABEL_REACH * self._em
            if own.holds(box) or (is_near and self._may_join(own, box)):
                figure.region.box = Rect.around((own, box))
                return figure
        return None

    def _merge(self) -> bool:
        count = len(self._figures)
        for figure in list(self._figures):
            box = figure.region.box
            for other in self._figures:
                whole = other.region
                is_in_row = box.within(whole.box).height > 0.8 * max(box.height, whole.box.height)
                is_near = box.distance(whole.box) < _PICTURE_REACH * self._em * (1 + is_in_row)
                if other is figure or not is_near:
                    continue
                if whole.box.holds(box) or self._may_join(box, whole.box):
                    whole.box = Rect.around((box, whole.box))
                    whole.labels += figure.region.labels
                    whole.is_unread_table |= figure.region.is_unread_table
                    other.labels += figure.labels
                    self._figures.remove(figure)
                    break
        return len(self._figures) < count
