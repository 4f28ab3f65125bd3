"""Read a page's characters through PDFium, and join them into words."""

import ctypes
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulebook.importer.layout.fragments import Rect, Word
from rulebook.importer.layout.page import TurnedText, upright
from rulebook.importer.read.pdf.fonts import Font, read_font
from rulebook.importer.read.pdf.glyphs import UnnamedGlyphs, is_glyph
from rulebook.importer.read.pdf.graphics import Drawing, Handle, address, colour
from rulebook.importer.read.pdf.rendering import Rendering
from rulebook.importer.read.symbols import UNREADABLE, as_drawn
from rulebook.importer.read.text import Style

NARROW = "\u200a"  # a narrow gap that the file does not call a space

_BREAKING_HYPHEN = (0x02, 0xFFFE)  # how PDFium reports a hyphen at the end of a line
_SLANTED = math.radians(10)  # more than the skew of any scan that could be read
_SHEARED = 0.15  # how far the letters lean where a program imitates italics
_TIGHT, _KERNED_SPACE = 0.02, 0.12  # ems between letters
_PALE = 165  # of 255: lighter or more transparent than this is faint
_SMALLEST = 2.5  # pixels to an em; smaller type is a speck
_BULLET_SIZES = (0.24, 0.6)  # ems; a full stop is smaller
_FLAT = 0.02  # ems; a glyph that is no higher is a space
_LONGEST_SUBSTITUTE = 64  # bytes of ActualText; a longer one replaces words, and is not trusted
_INKLESS = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_NOT_IN_SYMBOL = "£¥³´¸¹º»¼¾ÅÆÇÈÎÏÖÛÜÞå"  # so there they are the codes of other signs
_RAISED_FIGURES = dict(zip("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", strict=True))


@dataclass(frozen=True, slots=True)
class Setting:
    """How a piece of text is set."""

    font: Font
    style: int
    size: float
    turn: int
    is_slanted: bool
    is_faint: bool
    is_inkless: bool  # as the text layer of a scan is


@dataclass(slots=True, eq=False)
class SetWord:
    word: Word  # in the coordinates of its own turn
    setting: Setting
    middles: list[float]  # of each character, along the line
    has_ink: bool  # it leaves a mark on the drawn page
    is_tight: bool = True  # its letters are not spaced out


class _Stored(NamedTuple):
    """A character as the file stores it."""

    place: int  # its index on PDFium's text page
    code: int
    piece: int  # the address of its piece of text
    setting: Setting
    is_named: bool  # the font says which character it is; otherwise `code` is the font's own
    space: str  # what comes before it


class Characters:
    """A page's words in stored order, and apart from them its slanted text."""

    def __init__(
        self, page: pdfium.PdfPage, drawing: Drawing, rendering: Rendering, unnamed: UnnamedGlyphs
    ) -> None:
        self.words: list[SetWord] = []
        self._slanted: dict[Setting, list[tuple[str, Rect]]] = defaultdict(list)
        for handle, _ in drawing.texts:
            _drop_misleading_substitute(handle)
        self._text = page.get_textpage()
        self._rendering, self._unnamed = rendering, unnamed
        self._fonts: dict[int, Font] = {}
        self._edges = [ctypes.c_double() for _ in range(4)]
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
        piece, space, y = -1, "", 0.0
        every = list(self._stored())
        in_ascii = {x for x in _fonts_in_ascii(every) if x.key not in self._unnamed.misnamed}
        self._unnamed.text_faces |= {
            x.setting.font.face for x in every if x.is_named and x.code == ord("e")
        }
        for stored in every:
            index, setting = stored.place, stored.setting
            is_new_piece, piece, space = stored.piece != piece, stored.piece, stored.space or space
            raw.FPDFText_GetLooseCharBox(handle, index, rect)
            box, ink = Rect(rect.left, rect.bottom, rect.right, rect.top), self._ink_box(index)
            has_ink = self._shows(stored, ink)
            if not (has_ink or is_new_piece or chr(stored.code).isalnum()) and stored.is_named:
                has_ink = bool(last and last.has_ink)  # to miss a faint dash would make 2–3 into 23
            is_ascii = setting.font in in_ascii and " " < chr(stored.code) <= "~"
            if (
                stored.is_named
                or is_ascii
                or (setting.is_inkless and chr(stored.code).isprintable())
            ):
                character = self._character(stored, ink)
            elif (
                has_ink
                and _BULLET_SIZES[0] < ink.width / setting.size < _BULLET_SIZES[1]
                and self._rendering.is_solid(piece, ink)
            ):
                character = "•"
            elif has_ink:
                character = self._unnamed.stand_in(setting.font, stored.code)
            else:
                space = " "
                continue
            if setting.is_slanted and has_ink:
                self._slanted[setting].append((" " + character if space else character, box))
                last, space = None, ""
                continue
            left, _, right, _ = upright(box, setting.turn) if setting.turn else box
            is_adjacent = last and not space and _is_adjacent(last.word, left, character)
            is_adjacent = is_adjacent and last is not None and last.has_ink == has_ink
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
                word.face = "" if setting.is_inkless or not stored.is_named else setting.font.key
                last, space = SetWord(word, setting, [(left + right) / 2], has_ink), ""
                self.words.append(last)

    def _stored(self) -> Iterator[_Stored]:
        handle, misnamed = self._text.raw, self._unnamed.misnamed
        piece, setting, space = -1, None, ""
        for index, code in self._codes():
            is_named = not raw.FPDFText_HasUnicodeMapError(handle, index)
            if code == ord(" ") or (
                is_named and code not in _BREAKING_HYPHEN and chr(code).isspace()
            ):
                if space != " ":
                    space = NARROW if raw.FPDFText_IsGenerated(handle, index) else " "
                continue
            owner = raw.FPDFText_GetTextObject(handle, index)
            if address(owner) != piece or not setting:
                piece, setting = address(owner), self._setting(index, owner)
            is_broken = code == ord(UNREADABLE) or 0xD800 <= code < 0xE000 or code < 32
            is_named = is_named and (code in _BREAKING_HYPHEN or not is_broken)
            is_named = is_named and not (misnamed and setting.font.key in misnamed)
            yield _Stored(index, code, piece, setting, is_named, space)
            space = ""

    def _ink_box(self, index: int) -> Rect:
        raw.FPDFText_GetCharBox(self._text.raw, index, *self._edges)
        left, right, low, high = self._edges
        return Rect(left.value, low.value, right.value, high.value)

    def _shows(self, stored: _Stored, ink: Rect) -> bool:
        setting, rendering = stored.setting, self._rendering
        if setting.is_inkless or not (stored.is_named or ink.height > _FLAT * setting.size):
            return False
        if not setting.font.size and _is_of_other_script(stored.code):
            return True  # the font is not embedded, and this machine may have none like it
        if setting.size * rendering.scale < _SMALLEST and ink.height * rendering.scale < _SMALLEST:
            return False
        return rendering.has_ink(stored.piece, ink, stored.is_named and chr(stored.code).isalnum())

    def _character(self, stored: _Stored, ink: Rect) -> str:
        code, font = stored.code, stored.setting.font
        character = chr(code)
        if code in _BREAKING_HYPHEN:
            return "-"
        if font.is_pictorial and code < 0x100:
            return chr(0xF000 + code)
        if font.is_symbol and (is_glyph(character) or character in _NOT_IN_SYMBOL):
            return as_drawn(character, "Symbol")
        if character in _RAISED_FIGURES or "À" <= character <= "ÿ":
            # Neither a figure nor a letter floats above its own baseline.
            lowest = upright(ink, stored.setting.turn).bottom
            rise = self._baseline(stored.place, stored.setting.turn) - lowest
            if rise > max(0.45 * ink.height, 0.15 * stored.setting.size):
                return _RAISED_FIGURES.get(character) or _as_on_windows(character)
        return character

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
        mode = raw.FPDFTextObj_GetTextRenderMode(owner)
        is_stroked = mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        is_sheared = math.cos(lean - angle) > _SHEARED
        scale = math.hypot(matrix.c, matrix.d) * abs(math.sin(lean - angle))
        lightness, opacity = colour(owner)
        return Setting(
            font,
            style=font.style
            | (Style.BOLD if is_stroked else 0)
            | (Style.ITALIC if is_sheared else 0),
            size=max(round(abs(raw.FPDFText_GetFontSize(self._text.raw, index)) * scale, 2), 1.0),
            turn=turns % 4,
            is_slanted=abs(angle - turns * math.pi / 2) > _SLANTED,
            is_faint=lightness > _PALE or opacity < _PALE,
            is_inkless=mode in _INKLESS or (mode == raw.FPDF_TEXTRENDERMODE_FILL and not opacity),
        )

    def _baseline(self, index: int, turn: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self._text.raw, index, x, y)
        return (-y.value, x.value, y.value, -x.value)[turn]


def _is_of_other_script(code: int) -> bool:
    return 0x370 <= code < 0x2000 or 0x2E80 <= code < 0xE000 or 0xFE00 <= code < 0x100000


def _drop_misleading_substitute(piece: Handle) -> None:
    """An ActualText stands in for what is drawn, but must not change a figure.

    InDesign gives a full stop one that says nothing, so 2.2 would be read as 2 2.
    """
    buffer, size = (ctypes.c_ubyte * _LONGEST_SUBSTITUTE)(), ctypes.c_ulong()
    for index in range(raw.FPDFPageObj_CountMarks(piece)):
        mark = raw.FPDFPageObj_GetMark(piece, index)
        if raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", buffer, len(buffer), size):
            data = bytes(buffer)[: size.value]  # all zeros if it did not fit
            text = data.decode("utf-16" if data.startswith(b"\xfe\xff") else "latin-1", "replace")
            if all(x <= " " or x == UNREADABLE for x in text) or any(map(str.isdigit, text)):
                raw.FPDFPageObjMark_RemoveParam(piece, mark, b"ActualText")


def _fonts_in_ascii(characters: list[_Stored]) -> set[Font]:
    """Of the fonts that name no characters, those whose own codes seem to be ASCII."""
    if all(x.is_named for x in characters):
        return set()
    counts = Counter(x.setting.font for x in characters)
    odd = Counter(x.setting.font for x in characters if x.is_named or not 32 < x.code < 127)
    return {font for font, count in counts.items() if odd[font] < 0.04 * count}


def _as_on_windows(letter: str) -> str:
    """A quotation mark or a dash that is named by the Mac's letter of the same code."""
    sign = letter.encode("mac_roman", "ignore").decode("cp1252", "ignore")
    return sign if letter.isalpha() and sign and sign in "‘’“”•–—™" else letter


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
    same_way = (was.style, was.turn) == (setting.style, setting.turn)
    return same_way and abs(y - last.word.y) < 0.05 * last.word.size
