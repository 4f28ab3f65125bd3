"""Read a PDF's text with its positions. The only module that imports PDFium."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulebook.importer.read.columns import Fragment
from rulebook.importer.read.layout import Page, lay_out
from rulebook.importer.read.lines import Line
from rulebook.support.errors import InputError

MOST_PAGES = 2000
_WIDEST_SPACE = 0.8  # in ems; anything wider may be the gutter between columns
_NARROW = "\u200a"  # a narrow gap that the file does not call a space
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|[-,]bd")
_BREAKING_HYPHEN = (0x02, 0xFFFE)  # how PDFium reports a hyphen at the end of a line


def read_pdf(
    data: bytes, file: str, progress: Callable[[str], None]
) -> tuple[list[Line], list[Line]]:
    try:
        with pdfium.PdfDocument(data) as document:
            count = len(document)
            if count > MOST_PAGES:
                raise InputError(f"{file} has {count} pages; the size limit is {MOST_PAGES}.")
            pages = []
            for index in range(count):
                if index and index % 20 == 0:
                    progress(f"Reading page {index} of {count}")
                page = document[index]
                pages.append(_read_page(page))
                page.close()
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(f"{file} is encrypted. Save a copy with no password.") from error
        raise InputError(f"{file} is a damaged PDF, and cannot be read.") from error
    body, furniture = lay_out(pages, file)
    if sum(character.isalpha() for line in body for character in line.text) < 5 * count:
        raise InputError(f"{file} has no text, only images. Run it through OCR first.")
    return body, furniture


def _read_page(page: pdfium.PdfPage) -> Page:
    """Join the page's words into fragments: runs on one baseline, with no wide space in them."""
    fragments: list[tuple[int, Fragment]] = []
    for turn, space, word in _words(page):
        if fragments and fragments[-1][0] == turn and _continues(last := fragments[-1][1], word):
            all_bold = last.bold == len(last.text)
            last.text += _space(last, word, space) + word.text
            last.right = word.right
            if all_bold and word.bold:
                last.bold = len(last.text)
            if len(word.text) > 3 and len(last.text) < 12:
                last.size, last.y = word.size, word.y  # not those of a bullet or an initial
        else:
            word.order = len(fragments)
            fragments.append((turn, word))
    turns: Counter[int] = Counter()
    for turn, fragment in fragments:
        _close_up(fragment)
        turns[turn] += len(fragment.text)
    upright = max(turns, key=turns.__getitem__, default=0)
    return Page(
        _without_shadows([fragment for turn, fragment in fragments if turn == upright]),
        [fragment.text for turn, fragment in fragments if turn != upright],
    )


def _without_shadows(fragments: list[Fragment]) -> list[Fragment]:
    """An outlined or shadowed heading is drawn twice, in nearly the same place."""
    kept, latest = [], dict[str, Fragment]()
    for fragment in fragments:
        twin = latest.get(fragment.text)
        if not twin or math.dist((twin.left, twin.y), (fragment.left, fragment.y)) > twin.size / 4:
            kept.append(fragment)
        latest[fragment.text] = fragment
    return kept


def _continues(last: Fragment, word: Fragment) -> bool:
    em, gap = min(last.size, word.size), word.left - last.right
    # A counter's label beside the text has a size and a baseline of its own.
    is_other = min(abs(word.size - last.size), abs(word.y - last.y)) > 0.03 * em
    return abs(word.y - last.y) < 0.5 * em and -em < gap < (0.4 if is_other else _WIDEST_SPACE) * em


def _space(last: Fragment, word: Fragment, space: str) -> str:
    gap = (word.left - last.right) / word.size
    if gap < 0.05 and last.text.endswith(("fi", "fl", "ﬁ", "ﬂ")):
        return ""  # some programs pad a ligature with a space of no width
    return " " if gap > 0.3 else space or _NARROW * (gap > 0.15)


def _close_up(fragment: Fragment) -> None:
    """Narrow gaps between single letters are letter-spacing, and those between words are spaces."""

    def closed(word: str) -> str:
        pieces = word.split(_NARROW)
        small = sum(bool(re.fullmatch(r"[b-z.]", piece)) for piece in pieces)
        capitals = sum(len(piece) == 1 and piece.isupper() for piece in pieces)
        is_spaced_out = 3 * (small + capitals * (capitals + small > 2)) >= len(pieces)
        return ("" if is_spaced_out and max(map(len, pieces)) <= 5 else " ").join(pieces)

    if _NARROW in fragment.text:
        bold, whole = fragment.text[: fragment.bold], fragment.text
        fragment.bold = len(" ".join(map(closed, bold.split(" "))))
        fragment.text = " ".join(map(closed, whole.split(" ")))


def _words(page: pdfium.PdfPage) -> Iterator[tuple[int, str, Fragment]]:
    """Each word in stored order, after its quarter turns and the space before it."""
    text, (west, south, east, north) = page.get_textpage(), page.get_bbox()
    handle, box = text.raw, raw.FS_RECTF()
    word: Fragment | None = None
    turn, space = 0, ""
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        character = _character(code)
        if character.isspace():
            if word:
                yield turn, space, word
                space = ""
            is_typed = space == " " or not raw.FPDFText_IsGenerated(handle, index)
            word, space = None, " " if is_typed else _NARROW
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        if box.right < west or box.left > east or box.top < south or box.bottom > north:
            continue  # a page cut from a spread still holds its neighbour's text, out of sight
        if word:
            left, right = _extent(box, turn)
            if word.left - 0.1 <= left < word.right + 0.3 * word.size and word.text[-1] != "-":
                word.text += character
                word.right = max(right, word.right)
                word.bold += bool(word.bold)
                continue
            yield turn, space, word
            space = ""
        turn, word = _start_word(handle, index, character, box)
    if word:
        yield turn, space, word


def _character(code: int) -> str:
    if code in _BREAKING_HYPHEN:
        return "-"
    if 0xD800 <= code <= 0xDFFF or code > 0x10FFFF:
        return "\ufffd"
    return chr(code) if code >= 32 else " "


def _extent(box: raw.FS_RECTF, turn: int) -> tuple[float, float]:
    """Where a character starts and ends, along its line."""
    low, high = (box.bottom, box.top) if turn % 2 else (box.left, box.right)
    return (low, high) if turn < 2 else (-high, -low)


def _start_word(
    handle: object, index: int, character: str, box: raw.FS_RECTF
) -> tuple[int, Fragment]:
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(handle, index, matrix)
    raw.FPDFText_GetCharOrigin(handle, index, x, y)
    font = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(handle, index, font, len(font), None)
    turn = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
    size = abs(raw.FPDFText_GetFontSize(handle, index)) * math.hypot(matrix.c, matrix.d)
    down = (-y.value, x.value, y.value, -x.value)[turn]
    bold = int(bool(_BOLD.search(font.value)))
    return turn, Fragment(character, *_extent(box, turn), down, max(size, 1.0), bold)
