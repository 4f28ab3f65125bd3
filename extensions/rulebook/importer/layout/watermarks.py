"""Take out text that is stamped across a page."""

from collections import Counter

from rulebook.importer.layout.fragments import Fragment
from rulebook.importer.layout.page import PageContent

_LARGE = 1.8  # ems; slanted text that is smaller may be a label on a map
_COMMON = 0.6  # the share of the pages that bear a watermark


def take_watermarks(pages: list[PageContent], em: float) -> list[list[str]]:
    """Each page's large text that is slanted, lies across other text, or is faint on most pages."""
    counts = Counter(place for page in pages for place in {_place(f) for f in page.faint})
    common = {place for place, count in counts.items() if count >= max(2, _COMMON * len(pages))}
    found = []
    for page in pages:
        large = [f for f in page.fragments if f.size >= _LARGE * em]
        level = [
            fragment
            for fragment in large
            if _lines_under(fragment, page) >= (1 if fragment in page.faint else 2)
            or _place(fragment) in common
        ]
        slanted = [text for text in page.turned if text.is_slanted and text.size >= _LARGE * em]
        page.remove(level)
        page.turned = [text for text in page.turned if text not in slanted]
        found.append([mark.text for mark in level] + [mark.text for mark in slanted])
    return found


def _place(fragment: Fragment) -> tuple[str, int, int]:
    return fragment.text, round(fragment.left), round(fragment.y)


def _lines_under(large: Fragment, page: PageContent) -> int:
    """How many lines of smaller prose run through the body of its letters."""
    return sum(
        f.is_prose
        and _LARGE * f.size <= large.size
        and large.y - 0.6 * large.size < f.y - f.size / 3 < large.y
        and f.box.within(large.box).width > large.size
        for f in page.fragments
    )
