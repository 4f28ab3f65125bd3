"""Make a page's text and drawings into lines and figures, in reading order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from rulebook.importer.layout.asides import (
    Aside,
    Sidebars,
    belongs_to_rule,
    is_all_in_boxes,
    take_boxes,
)
from rulebook.importer.layout.backgrounds import take_backgrounds
from rulebook.importer.layout.blocks import blocks_of, running_fragments
from rulebook.importer.layout.columns import reading_order
from rulebook.importer.layout.figures import take_figures
from rulebook.importer.layout.formulas import take_formulas
from rulebook.importer.layout.fragments import Column, Rect, usual_size
from rulebook.importer.layout.grids import take_grids
from rulebook.importer.layout.icons import place_icons
from rulebook.importer.layout.page import Graphic, PageContent, Region
from rulebook.importer.layout.placing import PositionedLine, insert_regions, stand_ins, with_tables
from rulebook.importer.layout.rows import Margins, line_of, spaced_rows
from rulebook.importer.layout.separators import Separators
from rulebook.importer.layout.unruled import split_at_tables, take_stored_tables
from rulebook.importer.read.source import Figure, Line, OmissionKind
from rulebook.importer.read.text import Picture, clean

Draw = Callable[[Rect, str], Picture]  # a part of the page, given the labels within it
Report = Callable[[OmissionKind, PageContent, str], None]

_FEWEST_LINES = 20  # of prose, for a page to have a size of type of its own


@dataclass
class _Arranged:
    """A page, or an aside on one, whose parts have been told apart."""

    page: PageContent
    columns: list[Column]
    parts: list[Column | Region]  # the columns again, parted at their tables
    figures: dict[Region, Figure] = field(default_factory=dict)
    asides: dict[Region, "_Arranged"] = field(default_factory=dict)


class Arranger:
    """Give it each page in turn, and then ask for the whole, since indents depend on all pages."""

    def __init__(self, pages: list[PageContent], em: float, file: str, report: Report) -> None:
        self.sidebars: list[list[Line | Figure]] = []
        self._em, self._file, self._report = em, file, report
        self._has_boxes = not is_all_in_boxes(pages, em)
        self._columns = Sidebars(pages, em)
        self._arranged: list[_Arranged] = []
        self._last_grid: list[float] = []

    def add(self, page: PageContent, draw: Draw) -> None:
        em, separators = self._own_size(page), Separators(page.graphics)
        self._last_grid = take_grids(page, em, self._last_grid)
        self._columns.take(page)
        if self._has_boxes:
            take_boxes(page, em)
        self._arranged.append(self._arrange(page, em, separators, draw))

    def pages(self) -> Iterator[list[Line | Figure]]:
        """Each page's lines and figures, less those that go to `sidebars`."""
        margins = Margins([arranged.columns for arranged in self._arranged], self._em)
        return (self._in_order(arranged, margins) for arranged in self._arranged)

    def _own_size(self, page: PageContent) -> float:
        """An appendix may be in smaller type than the rules."""
        prose = [fragment for fragment in page.fragments if fragment.is_prose]
        prose = [fragment for fragment in prose if fragment.size > self._em / 2]
        return min(self._em, usual_size(prose)) if len(prose) >= _FEWEST_LINES else self._em

    def _arrange(
        self, page: PageContent, em: float, separators: Separators, draw: Draw
    ) -> _Arranged:
        take_formulas(page, em)
        blocks = blocks_of(page.fragments, em)
        if take_backgrounds(page, running_fragments(blocks), em):
            self._report("picture", page, "a picture behind the text is left out")
        take_figures(page, blocks, em)
        place_icons(page, em, lambda box: draw(box, ""))
        if any(_is_lost(graphic, page, em) for graphic in page.graphics):
            self._report("picture", page, "a small drawing is left out")
        take_stored_tables(page, separators, em)
        tables = stand_ins([region for region in page.regions if region.table], em)
        page.regions = [region for region in page.regions if not region.table]
        dividers = [region.box for region in page.regions]
        columns = reading_order([*page.fragments, *tables], self._em, dividers)
        arranged = _Arranged(page, [], [])
        for part in with_tables(columns, tables):
            if isinstance(part, Region):
                arranged.parts.append(part)
            else:
                arranged.columns.append(part)
                arranged.parts += split_at_tables(part, separators, self._em)
        for region in [*page.regions, *(x for x in arranged.parts if isinstance(x, Region))]:
            if isinstance(region, Aside) and region.content:
                size = min(em, usual_size(region.content.fragments))
                arranged.asides[region] = self._arrange(region.content, size, separators, draw)
            else:
                arranged.figures[region] = self._figure(region, page, draw)
        return arranged

    def _figure(self, region: Region, page: PageContent, draw: Draw) -> Figure:
        if region.is_unread_table:
            message = (
                "a table's cells could not be read with confidence, so it is kept as a picture"
            )
            self._report("table", page, message)
        body = region.table or draw(region.box, "; ".join(filter(None, map(clean, region.labels))))
        return Figure(body, region.caption, page.number, page.area_of(region.box))

    def _in_order(self, arranged: _Arranged, margins: Margins | None) -> list[Line | Figure]:
        flow = list(self._lines(arranged, margins))
        insert_regions(arranged.page.regions, flow, self._em)
        items: list[Line | Figure] = []
        follows_box = False
        for item in (placed.item for placed in flow):
            if isinstance(item, Line):
                items.append(replace(item, gap=True) if follows_box else item)
                follows_box = False
            elif isinstance(item, Aside):
                within = self._in_order(arranged.asides[item], None)
                if belongs_to_rule(item, within, items[-1] if items else None):
                    items += [replace(x, quoted=True) if isinstance(x, Line) else x for x in within]
                    follows_box = True
                else:
                    self.sidebars.append(within)
            else:
                items.append(arranged.figures[item])
        return items

    def _lines(self, arranged: _Arranged, margins: Margins | None) -> Iterator[PositionedLine]:
        page, is_apart = arranged.page, margins is None
        for part in arranged.parts:
            if isinstance(part, Region):
                yield PositionedLine(part, part.box, part.box)
                is_apart = True
                continue
            column = Rect.around(fragment.box for row in part for fragment in row)
            margin = margins.left_of(part, page.number) if margins else column.left
            for row, gap in spaced_rows(part, self._em):
                line = line_of(row, self._file, page.number, self._em, gap or is_apart, margin)
                if line.content:
                    box = Rect.around(fragment.box for fragment in row)
                    quoted = row[0].words[-1] in page.boxed and not line.large
                    yield PositionedLine(
                        replace(line, quoted=quoted, area=page.area_of(box)), box, column
                    )
                    is_apart = False


def _is_lost(graphic: Graphic, page: PageContent, em: float) -> bool:
    """Whether it is a drawing as large as a letter, which is neither a line nor behind text."""
    box = graphic.box
    is_drawing = graphic.kind in ("shape", "image") and min(box.width, box.height) > em / 2
    return is_drawing and not any(box.holds(fragment.box) for fragment in page.fragments)
