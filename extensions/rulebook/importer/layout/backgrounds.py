"""Take out what is drawn only to decorate a page, or lies behind its text."""

from collections import Counter

from rulebook.importer.layout.fragments import Fragment, Rect
from rulebook.importer.layout.page import Graphic, PageContent

_COMMON = 0.3  # the share of the pages on which a decoration recurs
_COVERED = 0.12  # the share of an image that running text covers, if the image is behind it
_WHOLE_PAGE = 0.8  # an image this large is a background under a quarter as much text
_SMALLEST_PICTURE = 4  # ems; a thinner image behind text is a banner, and no loss


def take_decorations(pages: list[PageContent]) -> None:
    """Drop what recurs in one place from page to page: borders, logos, backgrounds."""

    def place(graphic: Graphic) -> tuple[object, ...]:
        return graphic.kind, graphic.stored_bytes, *map(round, graphic.box)

    counts = Counter(found for page in pages for found in set(map(place, page.graphics)))
    common = {found for found, count in counts.items() if count >= max(3, _COMMON * len(pages))}
    for page in pages:
        # A line may belong to a table that runs over many pages.
        page.graphics = [g for g in page.graphics if g.kind == "line" or place(g) not in common]


def take_backgrounds(page: PageContent, running: list[Fragment], em: float) -> bool:
    """Drop what the running text is printed on. Returns whether any of it was a picture."""
    kept, is_picture_lost = [], False
    panels = [graphic.box for graphic in page.graphics if graphic.kind == "panel"]
    shaded_rows = {(box.top, box.bottom) for box in panels if reaches_into(box, running)}
    for graphic in page.graphics:
        box = graphic.box
        if graphic.kind != "image":
            is_in_row = graphic.kind == "panel" and (box.top, box.bottom) in shaded_rows
            kept += [] if is_in_row or reaches_into(box, running) else [graphic]
        elif is_behind(box, running, page):
            is_picture_lost |= min(box.width, box.height) > _SMALLEST_PICTURE * em
        else:
            kept.append(graphic)
    page.graphics = kept
    return is_picture_lost


def reaches_into(box: Rect, lines: list[Fragment]) -> bool:
    """Whether the box does more than touch any of the lines."""
    level = (line for line in lines if line.box.top < box.bottom and box.top < line.box.bottom)
    return any(box.distance(line.box) < -0.15 * line.size for line in level)


def is_behind(image: Rect, running: list[Fragment], page: PageContent) -> bool:
    """Text that wraps round an image overlaps its corners at most."""
    parts = ((line.box.within(image), min(line.box.width, image.width)) for line in running)
    covered = sum(part.area for part, width in parts if part.width > 0.8 * width)
    share = _COVERED / 4 if image.area > _WHOLE_PAGE * page.box.area else _COVERED
    return covered > share * image.area
