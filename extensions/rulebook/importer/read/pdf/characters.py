"""Read a page's characters through PDFium, and join them into words."""

import ctypes
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulebook.importer.layout.fragments import Rect, Word
from rulebook.importer.layout.page import TurnedText, upright
from rulebook.importer.read.pdf.fonts import Font, read_font
from rulebook.importer.read.pdf.graphics import Drawing, Handle, address, colour, is_white
from rulebook.importer.read.text import Style

NARROW = "\u200a"  # a narrow gap that the file does not call a space
UNREADABLE = "\ufffd"

_BREAKING_HYPHEN = (0x02, 0xFFFE)  # how PDFium reports a hyphen at the end of a line
_SLANTED = math.radians(10)  # more than the skew of any scan that could be read
_SHEARED = 0.15  # how far the letters lean where a program imitates italics
_TIGHT, _KERNED_SPACE = 0.02, 0.12  # ems between letters
_PALE = 165  # of 255: lighter or more transparent than this is faint
_SYMBOLS = {
    0xF000 + code: sign
    for code, sign in zip(
        b" +-=<>\xa3\xb3\xb4\xb8\xb1\xb9\xb0\xb7\xac\xae\xad\xaf\xde\xa5",
        " +−=<>≤≥×÷±≠°•←→↑↓⇒∞",
        strict=True,
    )
}


@dataclass(frozen=True, slots=True)
class Setting:
    """How a piece of text is set."""

    font: Font
    style: int
    size: float
    turn: int
    is_slanted: bool
    is_faint: bool
    is_white: bool
    patches_before: int
    clip: Rect


@dataclass(slots=True)
class SetWord:
    word: Word  # in the coordinates of its own turn
    setting: Setting
    middles: list[float]  # of each character, along the line
    is_tight: bool = True  # its letters are not spaced out


class Characters:
    """A page's words in stored order, and apart from them its slanted text."""

    def __init__(self, page: pdfium.PdfPage, drawing: Drawing) -> None:
        self.words: list[SetWord] = []
        self._slanted: dict[Setting, list[tuple[str, Rect]]] = defaultdict(list)
        self._text = page.get_textpage()
        self._page_box = Rect(*page.get_bbox())
        self._drawing = drawing
        self._fonts: dict[int, Font] = {}
        self._read()
        self._text.close()

    def slanted(self, turn: int) -> Iterator[TurnedText]:
        """The slanted text, on a page that is turned so far."""
        for setting, characters in self._slanted.items():
            text = " ".join("".join(character for character, _ in characters).split())
            box = upright(Rect.around(box for _, box in characters), turn)
            yield TurnedText(text, box, setting.size, is_slanted=True)

    def _read(self) -> None:
        handle, rect = self._text.raw, raw.FS_RECTF()
        last: SetWord | None = None
        piece, setting, space, y = -1, None, "", 0.0
        for index, code in self._codes():
            if code not in _BREAKING_HYPHEN and chr(code).isspace():
                if space != " ":
                    space = NARROW if raw.FPDFText_IsGenerated(handle, index) else " "
                continue
            owner = raw.FPDFText_GetTextObject(handle, index)
            is_new_piece = address(owner) != piece
            if is_new_piece or not setting:
                piece, setting = address(owner), self._setting(index, owner)
            raw.FPDFText_GetLooseCharBox(handle, index, rect)
            box = Rect(rect.left, rect.bottom, rect.right, rect.top)
            if box.distance(setting.clip) > 0:
                continue  # a page cut from a spread still holds its neighbour's text, out of sight
            character = _character(code, setting.font)
            if setting.is_slanted:
                self._slanted[setting].append((" " * bool(space) + character, box))
                last, space = None, ""
                continue
            left, _, right, _ = upright(box, setting.turn) if setting.turn else box
            is_adjacent = last and not space and _is_adjacent(last.word, left, character)
            if last and is_adjacent and _is_after_kerned_space(last, left, character):
                is_adjacent, space = False, NARROW
            if is_new_piece or not is_adjacent:
                y = self._baseline(index, setting.turn)
            if last and is_adjacent and (not is_new_piece or _is_alike(last, setting, y)):
                last.is_tight &= left - last.word.right < _TIGHT * last.word.size
                last.word.text += character
                last.word.right = max(right, last.word.right)
                last.middles.append((left + right) / 2)
            else:
                word = Word(character, left, right, y, setting.size, setting.style, space)
                last, space = SetWord(word, setting, [(left + right) / 2]), ""
                self.words.append(last)

    def _codes(self) -> Iterator[tuple[int, int]]:
        """Each character's index and code point. PDFium gives one above U+FFFF in two halves."""
        count = self._text.count_chars()
        codes = [raw.FPDFText_GetUnicode(self._text.raw, index) for index in range(count)]
        index = 0
        while index < count:
            code = codes[index]
            if (
                0xD800 <= code < 0xDC00
                and index + 1 < count
                and 0xDC00 <= codes[index + 1] < 0xE000
            ):
                yield index, 0x10000 + ((code - 0xD800) << 10) + codes[index + 1] - 0xDC00
                index += 1
            else:
                yield index, code if code <= 0x10FFFF else ord(UNREADABLE)
            index += 1

    def _setting(self, index: int, owner: Handle) -> Setting:
        matrix, handle = raw.FS_MATRIX(), raw.FPDFTextObj_GetFont(owner)
        raw.FPDFText_GetMatrix(self._text.raw, index, matrix)
        if address(handle) not in self._fonts:
            self._fonts[address(handle)] = read_font(handle)
        font = self._fonts[address(handle)]
        angle, lean = math.atan2(matrix.b, matrix.a), math.atan2(matrix.d, matrix.c)
        turns = round(angle / (math.pi / 2))
        is_stroked = raw.FPDFTextObj_GetTextRenderMode(owner) == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        is_sheared = math.cos(lean - angle) > _SHEARED
        scale = math.hypot(matrix.c, matrix.d) * abs(math.sin(lean - angle))
        lightness, opacity = colour(owner)
        return Setting(
            font,
            style=font.style | Style.BOLD * is_stroked | Style.ITALIC * is_sheared,
            size=max(round(abs(raw.FPDFText_GetFontSize(self._text.raw, index)) * scale, 2), 1.0),
            turn=turns % 4,
            is_slanted=abs(angle - turns * math.pi / 2) > _SLANTED,
            is_faint=lightness > _PALE or opacity < _PALE,
            is_white=is_white(owner),
            patches_before=self._drawing.patches_before.get(address(owner), sys.maxsize),
            clip=self._drawing.text_clips.get(address(owner), self._page_box),
        )

    def _baseline(self, index: int, turn: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self._text.raw, index, x, y)
        return (-y.value, x.value, y.value, -x.value)[turn]


def is_glyph(character: str) -> bool:
    """Whether only its shape says what it is, as with the symbols of a game's own font."""
    return "\ue000" <= character <= "\uf8ff" or character == UNREADABLE


def _is_adjacent(word: Word, left: float, character: str) -> bool:
    if is_glyph(character) != is_glyph(word.text[-1]):
        return False
    # After a hyphen, PDFium goes on to the next line with no break.
    return word.left - 0.1 <= left < word.right + 0.3 * word.size and word.text[-1] != "-"


def _is_after_kerned_space(last: SetWord, left: float, character: str) -> bool:
    """PDFium overlooks a space that kerning has narrowed, as between P and A."""
    word = last.word
    is_wide = left - word.right > _KERNED_SPACE * word.size
    return is_wide and last.is_tight and len(word.text) > 1 and (word.text + character).isalpha()


def _is_alike(last: SetWord, setting: Setting, y: float) -> bool:
    """Size is no matter, since small capitals are smaller than the first letter of their word."""
    was = last.setting
    same_way = (was.style, was.turn, was.is_white) == (
        setting.style,
        setting.turn,
        setting.is_white,
    )
    return same_way and abs(y - last.word.y) < 0.05 * last.word.size


def _character(code: int, font: Font) -> str:
    if code in _BREAKING_HYPHEN:
        return "-"
    if code < 32 or 0xD800 <= code < 0xE000:
        return UNREADABLE
    if font.is_pictorial and code < 0x100:
        return chr(0xF000 + code)
    return _SYMBOLS[code] if font.is_symbol and code in _SYMBOLS else chr(code)
