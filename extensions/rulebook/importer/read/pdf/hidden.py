"""Find the words that a reader cannot see: white on white, or under a white patch."""

import pypdfium2 as pdfium

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.layout.page import PageContent, upright
from rulebook.importer.read.pdf.characters import SetWord
from rulebook.importer.read.pdf.graphics import Drawing
from rulebook.importer.read.pdf.pictures import drawn


def is_hidden(found: SetWord, drawing: Drawing, page: PageContent, source: pdfium.PdfPage) -> bool:
    """A white word is looked at only if nothing is known to be behind it, since that is slow."""
    word, setting = found.word, found.setting
    if setting.turn != page.turn or not (setting.is_white or drawing.patches):
        return False
    inset = min(0.15 * word.size, (word.right - word.left) / 3)
    body = Rect(word.left + inset, word.y - 0.5 * word.size, word.right - inset, word.y - inset)
    stored = upright(body, page.turn)
    later = drawing.patches[setting.patches_before :]
    if any(stored.within(patch) == stored for patch in later):
        return True
    if not setting.is_white or any(body.distance(g.box) < 0 for g in page.graphics):
        return False
    is_on_page = body.within(page.box).area > 0
    return is_on_page and bool(drawn(source, page, body, 64 / word.size).getcolors(1))
