"""Put the small drawings that stand within a line of text into that line."""

from collections.abc import Callable

from rulebook.importer.layout.figures import LARGEST_ICON
from rulebook.importer.layout.fragments import Fragment, Rect, Word
from rulebook.importer.layout.page import Graphic, PageContent, clusters
from rulebook.importer.read.text import Picture

# Lengths are in ems.
_LARGEST_BULLET = 0.62
_WIDEST_ICON = 5
_BULLET_REACH, _ICON_REACH = 2.2, 1.0  # to the text beside it


def place_icons(page: PageContent, em: float, picture_of: Callable[[Rect], Picture]) -> None:
    """A drawn bullet becomes "•", and a symbol such as a die's face stays a picture."""
    small = [
        g
        for g in page.graphics
        if g.kind != "line"
        and g.box.height <= LARGEST_ICON * em
        and g.box.width <= _WIDEST_ICON * em
    ]
    used: set[Graphic] = set()
    for box, members in sorted(clusters(small, 0.05 * em), key=lambda group: group[0].left):
        level = [
            f
            for f in page.fragments
            if box.top - f.size / 4 < f.y - f.size / 3 < box.bottom + f.size / 4
        ]
        words = [word for fragment in level for word in fragment.words]
        if any(min(w.right, box.right) - max(w.left, box.left) > box.width / 3 for w in words):
            continue  # it is behind the text, as a highlight is
        if all(g.kind == "panel" for g in members) and any(box.holds(f.box) for f in level):
            continue  # the shading of a cell
        before = _nearest([f for f in level if f.left < box.left], box, _ICON_REACH * em)
        is_dot = max(box.width, box.height) <= _LARGEST_BULLET * em
        reach = _BULLET_REACH if is_dot else _ICON_REACH
        after = _nearest([f for f in level if f.left >= box.left], box, reach * em)
        if is_dot and after and not before:
            bullet = Word("•", box.left, box.right, after.y, after.size)
            page.fragments[page.fragments.index(after)] = Fragment([bullet]).joined(after)
            used.update(members)
        elif not is_dot and (line := before or after):
            if len(members) == 1 and members[0].kind == "panel" and box.width > 2 * box.height:
                continue  # a bar beside a heading
            icon = Word("", box.left, box.right, line.y, line.size, inserts=(picture_of(box),))
            parts = [part for part in (before, after) if part]
            if before and after and before.right > box.left:
                parts = [before]
            words = sorted([icon, *(w for part in parts for w in part.words)], key=lambda w: w.left)
            if words[0] is icon:
                words[1].space = ""
            page.remove(parts)
            page.fragments.append(Fragment(words, line.order))
            used.update(members)
    page.graphics = [graphic for graphic in page.graphics if graphic not in used]


def _nearest(fragments: list[Fragment], box: Rect, reach: float) -> Fragment | None:
    nearest = min(fragments, key=lambda fragment: fragment.box.distance(box), default=None)
    return nearest if nearest and nearest.box.distance(box) < reach else None
