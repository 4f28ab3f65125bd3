"""What lies on top of a page, or beside the pages: marks, fields, links and bookmarks."""

import ctypes
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.read.pdf.graphics import Handle, box_around
from rulebook.importer.read.source import Bookmark
from rulebook.importer.read.text import clean

_NO_COMMENT = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_WIDGET)
_UNSHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_LONGEST_COMMENT = 1000  # characters that the report quotes


class Destination(NamedTuple):
    """Where a link leads, in the file's own coordinates."""

    page: int
    x: float | None
    y: float

    def name(self, file: str) -> str:
        """As in `Line.anchors`."""
        return f"{file}#{self.page}:{self.x}:{self.y}"


def struck_by_annotations(page: pdfium.PdfPage) -> Iterator[Rect]:
    """The boxes of text that a reader's tool has struck out."""
    quad = raw.FS_QUADPOINTSF()
    for annotation, kind in _annotations(page):
        if kind == raw.FPDF_ANNOT_STRIKEOUT:
            for number in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
                raw.FPDFAnnot_GetAttachmentPoints(annotation, number, quad)
                yield box_around([(quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3)])


def comments_on(page: pdfium.PdfPage) -> Iterator[str]:
    """What a reader's tool has written on the page, in notes and text boxes."""
    for annotation, kind in _annotations(page):
        if kind not in _NO_COMMENT:
            text = _string(partial(raw.FPDFAnnot_GetStringValue, annotation, b"Contents"))
            if text or kind == raw.FPDF_ANNOT_STAMP:
                yield text[:_LONGEST_COMMENT] or "(a stamp)"


def fields_on(page: pdfium.PdfPage) -> Iterator[tuple[str, Rect]]:
    """What each field of a form shows, and where."""
    form, rect = page.formenv, raw.FS_RECTF()
    for annotation, kind in _annotations(page) if form else ():
        if kind != raw.FPDF_ANNOT_WIDGET or not raw.FPDFAnnot_GetRect(annotation, rect):
            continue
        if raw.FPDFAnnot_GetFormFieldType(form, annotation) in _TICKED:
            yield "☒" if raw.FPDFAnnot_IsChecked(form, annotation) else "☐", _box(rect)
        elif value := _string(partial(raw.FPDFAnnot_GetFormFieldValue, form, annotation)):
            yield value, _box(rect)


def links_on(page: pdfium.PdfPage) -> Iterator[tuple[Destination, Rect]]:
    """The links that lead to a place in the same file, and not merely to a page."""
    place, link, rect = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
    while raw.FPDFLink_Enumerate(page, place, link):
        action = raw.FPDFLink_GetAction(link)
        if action and raw.FPDFAction_GetType(action) != raw.PDFACTION_GOTO:
            continue
        target = raw.FPDFLink_GetDest(page.pdf, link)
        if target and raw.FPDFLink_GetAnnotRect(link, rect):
            found = pdfium.PdfDest(target, page.pdf)
            index, (mode, view) = found.get_index(), found.get_view()
            if index is not None and mode == raw.PDFDEST_VIEW_XYZ and len(view) > 1:
                yield Destination(index + 1, view[0] or None, view[1]), _box(rect)
            elif index is not None and mode == raw.PDFDEST_VIEW_FITH and view:
                yield Destination(index + 1, None, view[0]), _box(rect)


def bookmarks_of(document: pdfium.PdfDocument, file: str) -> Iterator[Bookmark]:
    for entry in document.get_toc():
        title = _string(partial(raw.FPDFBookmark_GetTitle, entry))
        index = target.get_index() if (target := entry.get_dest()) else None
        yield Bookmark(title, file, 0 if index is None else index + 1, entry.level + 1)


def language_of(document: pdfium.PdfDocument) -> str:
    return _string(partial(raw.FPDFCatalog_GetLanguage, document))


def _annotations(page: pdfium.PdfPage) -> Iterator[tuple[Handle, int]]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if not raw.FPDFAnnot_GetFlags(annotation) & _UNSHOWN:
            yield annotation, raw.FPDFAnnot_GetSubtype(annotation)
        raw.FPDFPage_CloseAnnot(annotation)


def _box(rect: raw.FS_RECTF) -> Rect:
    return box_around([(rect.left, rect.top), (rect.right, rect.bottom)])


def _string(read: Callable[[Handle, int], int]) -> str:
    """PDFium first tells a string's size in bytes, and then fills a buffer of that size."""
    size = read(None, 0)
    buffer = (ctypes.c_ushort * (size // 2 + 1))()
    read(buffer, size)
    return clean(" ".join(bytes(buffer).decode("utf-16-le", "replace").split()))
