"""Join a number that stands on a tab or in a cell of its own to the text that it numbers."""

from dataclasses import replace

from rulebook.importer.layout.fragments import MARKER, Fragment
from rulebook.importer.layout.page import PageContent

# Lengths are in ems of the number.
_REACH = 3
_OFF_LEVEL = 0.7


def join_number_tabs(page: PageContent, em: float) -> None:
    """Such a number is bold or large, and may be centred on its tab, off the text's baseline."""
    for number in [f for f in page.fragments if _is_tab(f, em)]:
        level = [f for f in page.fragments if abs(f.y - number.y) < _OFF_LEVEL * number.size]
        after = [f for f in level if 0 < f.left - number.right < _REACH * number.size]
        text = min(after, key=lambda f: (round(f.left), f.y), default=None)
        if text and text.text.lstrip('“"‘')[:2].strip().isalpha():
            words = [replace(word, y=text.y, size=text.size) for word in number.words]
            page.fragments[page.fragments.index(text)] = Fragment(words).joined(text)
            page.remove([number])


def _is_tab(fragment: Fragment, em: float) -> bool:
    is_number = "." in fragment.text and MARKER.fullmatch(fragment.text)
    return bool(is_number) and (fragment.is_bold or fragment.size > 1.1 * em)
