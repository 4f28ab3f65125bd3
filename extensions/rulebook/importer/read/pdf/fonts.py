"""Tell whether a font is bold or italic. No one sign is given by every program that writes PDF."""

import ctypes
import re
import struct
from dataclasses import dataclass

import pypdfium2.raw as raw

from rulebook.importer.read.pdf.graphics import Handle
from rulebook.importer.read.symbols import is_pictorial
from rulebook.importer.read.text import Style

# After the common words come the names that TeX's fonts have.
_BOLD_NAME = re.compile(
    r"(?i:bold|black|heavy|demi|[-,]bd)|-Medi(?!um)|^(?:CM|SF|EC)(?:SS)?(?:BX|SX|BI|B\d)"
    r"|^Lin\w+[TO][BZ]I?$"
)
_ITALIC_NAME = re.compile(r"(?i:ital|obli|kursiv|slant)|It$|^Lin\w+[TO][BZ]?I$")
_REGULAR_NAME = re.compile(r"(?i)regu|roman|book|light|medium")
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18  # of a font descriptor
_BOLD_WEIGHT = 600
_MAC_STYLE = 44  # its offset in a TrueType font's `head` table; bit 0 is bold and bit 1 italic


@dataclass(frozen=True, slots=True)
class Font:
    face: str  # its name, which its subsets share
    size: int  # in bytes, which tells the subsets apart; 0 if it is not embedded
    style: int
    is_symbol: bool  # Adobe's Symbol, whose signs often come as private characters
    is_pictorial: bool  # its characters are signs, whatever letters the file calls them

    @property
    def key(self) -> str:
        return f"{self.face} {self.size}"


def read_font(handle: Handle) -> Font:
    """By its name, its descriptor, and the font file itself."""
    buffer = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(handle, buffer, len(buffer))
    name = buffer.value.decode("latin-1").rpartition("+")[2]
    data = _font_file(handle)
    flags, own_style = max(raw.FPDFFont_GetFlags(handle), 0), _style_in_file(data)
    if own_style is None:  # the weight is only guessed from the width of its stems
        is_heavy = raw.FPDFFont_GetWeight(handle) >= _BOLD_WEIGHT
        own_style = int(is_heavy and not _REGULAR_NAME.search(name))
    style = Style.PLAIN
    if _BOLD_NAME.search(name) or flags & _BOLD_FLAG or own_style & 1:
        style |= Style.BOLD
    if _ITALIC_NAME.search(name) or flags & _ITALIC_FLAG or own_style & 2:
        style |= Style.ITALIC
    return Font(name, len(data), style.value, name.startswith("Symbol"), is_pictorial(name))


def _font_file(handle: Handle) -> bytes:
    size = ctypes.c_size_t()
    if raw.FPDFFont_GetIsEmbedded(handle) != 1:
        return b""
    raw.FPDFFont_GetFontData(handle, None, 0, size)
    buffer = (ctypes.c_uint8 * size.value)()
    raw.FPDFFont_GetFontData(handle, buffer, size.value, size)
    return bytes(buffer)


def _style_in_file(data: bytes) -> int | None:
    """Printing to PDF renames the fonts to F1, F2 and so on, but leaves this."""
    if not data.startswith((b"\0\1\0\0", b"true", b"OTTO")):
        return None
    try:
        (table,) = struct.unpack_from(">I", data, data.index(b"head", 0, 512) + 8)
        return int(struct.unpack_from(">H", data, table + _MAC_STYLE)[0])
    except (ValueError, struct.error):
        return None
