"""Find what stands apart from the rules: a column of sidebars, or a shaded or framed box."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.importer.layout.backgrounds import is_behind
from rulebook.importer.layout.blocks import blocks_of, gutters_of, running_fragments
from rulebook.importer.layout.fragments import Fragment, Rect, rows_of, usual_size
from rulebook.importer.layout.page import PageContent, Region, clusters
from rulebook.importer.read.lines import ends_sentence, in_capitals, is_caveat
from rulebook.importer.read.source import Figure, Line

_TOUCHING = 1.0  # points between the parts of one box
_LARGEST_BOX = 0.5  # the share of the page; a larger box may frame the rules themselves
_WIDEST_SIDEBAR = 0.45  # the share of the width of the page's text
_SMALLER = 0.95  # the most for a sidebar's type, as a share of that of the rules
_FEWEST_LINES = 3
_FEWEST_PAGES = 4  # on which a column has no rule, if that alone is to make it a sidebar
_FEWEST_BOXED = 30  # lines, for boxes to be the habit of a book
_LONGEST_TITLE = 60  # characters


@dataclass(slots=True, eq=False)
class Aside(Region):
    """A part of a page that is laid out by itself."""

    content: PageContent | None = None
    is_column: bool = False


class _Strip(NamedTuple):
    """The outermost column on one side of a page."""

    gutter: float
    box: Rect
    inside: list[Fragment]
    has_rule: bool
    has_rule_beside: bool
    size: float  # of its type
    is_smaller: bool  # than the type beside it


class Sidebars:
    """A column is a sidebar by its type, or because no page of the book has a rule there."""

    def __init__(self, pages: list[PageContent], em: float) -> None:
        self._em = em
        self._strips = {page.number: list(_outer_strips(page, em)) for page in pages}
        self._all = [strip for strips in self._strips.values() for strip in strips]

    def take(self, page: PageContent) -> None:
        for strip in self._strips[page.number]:
            if not strip.has_rule and self._is_sidebar(strip, page):
                _set_aside(page, strip.box, is_column=True)
                return

    def _is_sidebar(self, strip: _Strip, page: PageContent) -> bool:
        alike = [
            other
            for other in self._all
            if other.box.within(strip.box).width > 0.85 * max(other.box.width, strip.box.width)
        ]
        if not any(other.has_rule for other in alike):
            if strip.has_rule_beside and sum(x.has_rule_beside for x in alike) >= _FEWEST_PAGES:
                return True
            if strip.is_smaller and sum(other.is_smaller for other in alike) >= _FEWEST_PAGES - 1:
                return True
        first = rows_of(strip.inside)[0]
        is_ruled_off = any(
            graphic.kind != "image"
            and graphic.box.height > strip.box.height / 4
            and min(abs(x - strip.gutter) for x in graphic.box[::2]) < 2 * self._em
            for graphic in page.graphics
        )
        # A long example in small type may fill a column, but that has no title or line.
        is_set_off = is_ruled_off or _is_title(first, strip.size)
        return strip.is_smaller and is_set_off and not first[0].text[:1].islower()


def _has_rule(fragments: list[Fragment], em: float) -> bool:
    return any(fragment.may_open_rule(em) for fragment in fragments)


def _outer_strips(page: PageContent, em: float) -> Iterator[_Strip]:
    prose = [fragment for fragment in page.fragments if fragment.is_prose]
    gutters = sorted(gutters_of(prose, em, narrowest=8))
    last = [gutter for gutter in gutters if gutter > gutters[-1] - 3 * em]  # some are of indents
    for gutter, is_left in [(last[0], False), (gutters[0], True)] if gutters else ():
        inside = [f for f in page.fragments if (f.right < gutter if is_left else f.left > gutter)]
        lines = [fragment for fragment in inside if fragment.is_prose]
        if len(lines) < _FEWEST_LINES:
            continue
        # It runs up and down as far as any text that crosses the gutter.
        text, across = (
            Rect.around(f.box for f in lines),
            [f for f in prose if f.left < gutter < f.right],
        )
        top = max((f.box.bottom for f in across if f.y < text.top), default=page.box.top)
        bottom = min((f.box.top for f in across if f.y > text.top), default=page.box.bottom)
        left, right = (page.box.left, gutter) if is_left else (gutter, page.box.right)
        box = Rect(left, top, right, bottom)
        beside = [f for f in page.fragments if top < f.y < bottom and not box.holds(f.box)]
        is_narrow = text.width < _WIDEST_SIDEBAR * Rect.around(f.box for f in prose).width
        inside, size = [f for f in inside if box.holds(f.box)], usual_size(lines)
        is_smaller = size < _SMALLER * usual_size(f for f in beside if f.is_prose)
        has_rule = _has_rule(inside, em)
        is_wrapped = sum(line.text[0].islower() for line in lines) > len(lines) / 4
        if is_narrow and bottom >= text.bottom and (is_wrapped or is_smaller or has_rule):
            yield _Strip(gutter, box, inside, has_rule, _has_rule(beside, em), size, is_smaller)


def is_all_in_boxes(pages: list[PageContent], em: float) -> bool:
    """Whether the rules themselves are set in boxes, so that a box sets nothing apart."""
    boxed = []
    for page in pages:
        drawn = (g.box for g in page.graphics if g.kind != "line" and g.box.width > 10 * em)
        boxes = [box for box in drawn if box.area < _LARGEST_BOX * page.box.area]
        boxed += [any(box.holds(f.box) for box in boxes) for f in page.fragments if f.is_prose]
    return sum(boxed) > max(len(boxed) / 2, _FEWEST_BOXED)


def take_boxes(page: PageContent, em: float) -> None:
    """Set aside each box that has a title or spans columns, and mark the words of the others.

    A box with a numbered rule in it is neither.
    """
    blocks = blocks_of(page.fragments, em)
    running = running_fragments(blocks)
    for box in sorted(_boxes(page, running), key=lambda box: -box.area):
        left = set(page.fragments)
        within = [b for b in blocks if b.box.within(box.grown(2)) == b.box]
        inside = [f for block in within for f in block.fragments if f in left]
        prose = [f for f in inside if f.is_prose and f.size > em / 2]
        if len(prose) < 2 or _has_rule(inside, em):
            continue
        outside = [f for f in running if f.is_prose and not box.holds(f.box)]
        title = rows_of(inside)[0]
        is_titled = _is_title(title, usual_size(prose))
        if box.area > _LARGEST_BOX * page.box.area:
            if is_titled and (outside or "example" in title[0].text.casefold()):
                _set_aside(page, box)
        elif is_titled or any(
            box.left + 3 * em < x < box.right - 3 * em for x in gutters_of(outside, em)
        ):
            _set_aside(page, box)
        else:
            page.boxed.update(word for fragment in inside for word in fragment.words)


def _boxes(page: PageContent, running: list[Fragment]) -> Iterator[Rect]:
    for box, members in clusters([g for g in page.graphics if g.kind != "image"], _TOUCHING):
        if len(members) > 3 or any(member.kind != "line" for member in members):
            yield box
    for image in (graphic.box for graphic in page.graphics if graphic.kind == "image"):
        if image.area < _LARGEST_BOX * page.box.area and is_behind(image, running, page):
            yield image


def _is_title(row: list[Fragment], size: float) -> bool:
    """One that ends in a colon, such as "Exception:", only labels its paragraph."""
    first = row[0]
    is_marked = first.is_bold or first.size > 1.08 * size or in_capitals(first.text)
    is_short = len(row) == 1 and 3 < len(first.text) <= _LONGEST_TITLE
    is_label = ends_sentence(first.text) or ":" in first.text[:12] or is_caveat(first.text)
    return is_marked and is_short and not is_label


def _set_aside(page: PageContent, box: Rect, is_column: bool = False) -> None:
    fragments = [fragment for fragment in page.fragments if box.holds(fragment.box)]
    if not fragments:
        return
    graphics = [g for g in page.graphics if g.box.within(box.grown(2)) == g.box]
    regions = [region for region in page.regions if box.holds(region.box)]
    content = PageContent(page.number, page.box, page.turn, fragments, [], graphics, [], regions)
    content.graphics = [g for g in graphics if is_column or g.box.area < 0.8 * box.area]
    page.remove(fragments)
    page.graphics = [g for g in page.graphics if g.box.within(box.grown(2)) != g.box]
    page.regions = [region for region in page.regions if not box.holds(region.box)]
    page.regions.append(Aside(box, content=content, is_column=is_column))


def belongs_to_rule(aside: Aside, items: list[Line | Figure], above: Line | Figure | None) -> bool:
    """Whether a box is a table or a list and no prose, or the text above it announces it."""
    if aside.is_column:
        return False
    lines = [item.text for item in items if isinstance(item, Line)]
    wrapped = sum(text[:1].islower() for text in lines)
    if wrapped < max(1, len(lines) / 5):
        return True
    if not isinstance(above, Line):
        return False
    is_heading = above.large or in_capitals(above.text) or above.bold == len(above.text)
    return above.text.endswith(":") or (is_heading and not ends_sentence(above.text))
