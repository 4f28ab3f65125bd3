"""Keep a formula with a fraction in it as a picture, since its lines cannot be read in turn."""

from rulebook.importer.layout.fragments import Fragment, Rect, rows_of
from rulebook.importer.layout.page import PageContent, Region

# Lengths are in ems.
_OFF_CENTRE = 0.3
_TERM_REACH = 1.0  # from the bar to what is above and below it
_PART_REACH = 2.5  # along the line, between the parts of one formula
_WIDEST_PART = 18  # wider text is a line of prose


def take_formulas(page: PageContent, em: float) -> None:
    """Each formula becomes a region, whose labels are its words."""
    for bar in (g.box for g in page.graphics if g.kind == "line" and g.box.width > em / 2):
        terms = _terms(bar, page, em)
        if not terms:
            continue
        box, parts = Rect.around(f.box for f in terms), list(terms)
        level = [
            f for f in page.fragments if f not in terms and box.within(f.box).height > 0.1 * em
        ]
        for fragment in sorted(level, key=lambda f: f.box.distance(bar)):
            if fragment.box.distance(box) < _PART_REACH * em:
                box = Rect.around((box, fragment.box))
                parts.append(fragment)
        others = parts[len(terms) :]
        is_in_prose = any(f.is_numbered or f.box.width > _WIDEST_PART * em for f in others)
        # A table's heading has a line and a cell below it too, but nothing level with the line.
        if not is_in_prose and any(f.box.top < bar.top < f.y for f in others):
            labels = [fragment.text for row in rows_of(parts) for fragment in row]
            page.regions.append(Region(box.grown(em / 2), labels=labels))
            page.remove(parts)


def _terms(bar: Rect, page: PageContent, em: float) -> list[Fragment]:
    """The numerator and denominator, if both are centred on the bar and one is about as wide."""
    near = [f for f in page.fragments if f.box.distance(bar) < _TERM_REACH * em]
    near = [f for f in near if bar.left - em / 2 < f.left and f.right < bar.right + em / 2]
    sides = [f for f in near if f.y <= bar.top], [f for f in near if f.y > bar.top]
    if not all(sides):
        return []
    boxes = [Rect.around(fragment.box for fragment in side) for side in sides]
    is_centred = all(
        abs(b.left + b.right - bar.left - bar.right) < 2 * _OFF_CENTRE * em for b in boxes
    )
    return near if is_centred and max(box.width for box in boxes) > bar.width - em else []
