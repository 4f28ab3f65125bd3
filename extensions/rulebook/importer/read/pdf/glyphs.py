"""Characters that only their shape identifies. OCR names what it can, and the rest are drawn."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from difflib import SequenceMatcher

from rulebook.importer.layout.fragments import Fragment, Rect
from rulebook.importer.layout.page import PageContent
from rulebook.importer.read.pdf.fonts import Font
from rulebook.importer.read.symbols import UNREADABLE
from rulebook.importer.read.text import Picture

_FIRST_STAND_IN = 0x100000  # the last plane is for private use
_SAMPLES = 3  # lines for each glyph
_MOST_SAMPLES = 150
_ICONS = "®©@¢°«»€¥"  # what OCR makes of a bullet or a small picture
_LIGATURES = ("ff", "fi", "fl", "ffi", "ffl", "ft", "tt", "ti", "Th")
_MOST_GLYPHS = 200  # on a page; if there are more, its text is in a font that cannot be read
_BULLETS = {chr(0xF000 + code) for code in b"lnoquvw\x9f\xa1\xa7\xa8\xb7\xd8\xfc"}  # of Wingdings
_NO_TEXT = "\u2060"  # it holds a glyph's place, and is cleaned away


def is_glyph(character: str) -> bool:
    """Whether only its shape says what it is, as with the symbols of a game's own font."""
    return (
        "\ue000" <= character <= "\uf8ff"
        or character == UNREADABLE
        or character >= chr(_FIRST_STAND_IN)
    )


class UnnamedGlyphs:
    """Until it is named, each has a private character that stands in for it."""

    def __init__(self, misnamed: Set[str] = frozenset()) -> None:
        self.misnamed = misnamed  # the keys of the fonts whose own names are not to be believed
        # Those that draw letters too, and not only icons.
        self.text_faces = {key.rpartition(" ")[0] for key in misnamed}
        self._stand_ins: dict[tuple[Font, int], str] = {}
        self._votes: dict[str, Counter[str]] = defaultdict(Counter)

    def stand_in(self, font: Font, code: int) -> str:
        following = chr(_FIRST_STAND_IN + min(len(self._stand_ins), 0xFFF0))
        return self._stand_ins.setdefault((font, code), following)

    def samples(self, pages: list[PageContent]) -> Iterator[tuple[PageContent, Fragment]]:
        """A few lines with each glyph, in the order of the pages."""
        wanted = Counter(
            {
                x: _SAMPLES
                for (font, _), x in self._stand_ins.items()
                if font.face in self.text_faces
            }
        )
        left = _MOST_SAMPLES if wanted else 0
        for page in pages:
            for fragment in page.fragments if left else ():
                if left and any(wanted[character] > 0 for character in fragment.text):
                    wanted.subtract(set(fragment.text))
                    left -= 1
                    yield page, fragment

    def compare(self, line: str, read: str) -> None:
        """Count what OCR read in the place of each glyph of the line."""
        line, read = line.replace(" ", ""), read.replace(" ", "")
        for _, start, end, first, last in SequenceMatcher(None, line, read, False).get_opcodes():
            ours, theirs = line[start:end], read[first:last]
            if len(ours) == len(theirs):
                for glyph, character in zip(ours, theirs, strict=True):
                    self._votes[glyph][character] += 1
            elif len(ours) == 1 and theirs in _LIGATURES:
                self._votes[ours][theirs] += 1

    def name(self, pages: list[PageContent]) -> None:
        """Put in each glyph's place what most samples agree on, or else `UNREADABLE`."""
        names: dict[int, str] = {}
        unsure: set[str] = set()
        for (font, _), glyph in self._stand_ins.items():
            votes = self._votes[glyph]
            ((name, count),) = votes.most_common(1) or [(UNREADABLE, 0)]
            is_agreed = (
                font.face in self.text_faces and count > 0.6 * votes.total() and name not in _ICONS
            )
            names[ord(glyph)] = name if is_agreed else UNREADABLE
            if is_agreed and count < 2 and not (name.isalpha() or name in "’;,"):
                unsure.add(glyph)
        for page in pages if names else ():
            for word in (word for fragment in page.fragments for word in fragment.words):
                is_unsure, word.text = not unsure.isdisjoint(word.text), word.text.translate(names)
                if is_unsure and UNREADABLE not in word.text:
                    word.doubt = (
                        f"the file does not name a character, which OCR reads “{word.text}”"
                    )
            page.refresh()
            page.turned = [replace(x, text=x.text.translate(names)) for x in page.turned]
            page.hidden = [text.translate(names) for text in page.hidden]


def draw_glyphs(page: PageContent, picture_of: Callable[[Rect], Picture]) -> None:
    """A character that has no meaning outside its font becomes a picture, unless it is a bullet."""
    found = [
        (f, word)
        for f in page.fragments
        for word in f.words
        if word.text and is_glyph(word.text[0])
    ]
    if sum(len(word.text) for _, word in found) > _MOST_GLYPHS:
        return
    for fragment, word in found:
        if word is fragment.words[0] and _is_bullet(fragment, page):
            word.text = "•"
        else:
            top, bottom = word.y - 0.9 * word.size, word.y + 0.22 * word.size
            word.text = _NO_TEXT
            word.inserts += (picture_of(Rect(word.left, top, word.right, bottom)),)
    if found:
        page.refresh()


def _is_bullet(fragment: Fragment, page: PageContent) -> bool:
    """Whether its first word is one of a word processor's bullets, with an item's text after it."""
    first, *rest = fragment.words
    if first.text not in _BULLETS:
        return False
    beside = (f for f in page.fragments if abs(f.y - first.y) < first.size / 2)
    return bool(rest) or any(0 < f.left - first.right < 4 * first.size for f in beside)
