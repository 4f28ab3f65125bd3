"""Draw a part of a page as a picture file."""

import io
import math

import pypdfium2 as pdfium
from PIL import Image

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.layout.page import PageContent
from rulebook.importer.read.text import Picture

_PIXELS_IN_AN_EM = 16  # as the picture is shown beside the text
_SHARPNESS = 2  # stored pixels for each that is shown, for phones and for zooming
_MOST_PIXELS = 2_500_000
_FLAT_COLOURS = 3000  # a picture with no more is a drawing, which JPEG would blur
_LARGEST_PAGE = 195_000  # bytes
_QUALITIES = (25, 8)  # to try in turn, before the page is made smaller


def picture_of(
    source: pdfium.PdfPage, page: PageContent, em: float, box: Rect, labels: str = ""
) -> Picture:
    """The box as it is printed, with its text upright."""
    box = box.within(page.box)
    shown = _PIXELS_IN_AN_EM / em
    scale = min(_SHARPNESS * shown, math.sqrt(_MOST_PIXELS / max(box.area, 1)))
    image, data = drawn(source, page, box, scale), io.BytesIO()
    if image.getcolors(_FLAT_COLOURS):
        image.quantize(method=Image.Quantize.MAXCOVERAGE if image.getcolors(256) else None).save(
            data, "PNG"
        )
        suffix = ".png"
    else:
        image.save(data, "JPEG", quality=85)
        suffix = ".jpg"
    return Picture(data.getvalue(), suffix, labels, max(round(box.width * shown), 1))


def page_picture(image: Image.Image) -> Picture:
    """A whole page, as sharp as its limit in bytes allows."""
    while True:
        for quality in _QUALITIES:
            data = io.BytesIO()
            image.save(data, "WEBP", quality=quality, method=0)
            if data.tell() <= _LARGEST_PAGE:
                return Picture(data.getvalue(), ".webp")
        image = image.resize((image.width * 4 // 5, image.height * 4 // 5))


def drawn(source: pdfium.PdfPage, page: PageContent, box: Rect, scale: float) -> Image.Image:
    """The box's pixels, with so many to a point."""
    spare = 2 / scale  # PDFium rounds each margin up, and refuses to draw nothing
    margins = (
        box.left - page.box.left,
        page.box.bottom - box.bottom,
        page.box.right - box.right,
        box.top - page.box.top,
    )
    bitmap = source.render(
        scale=scale,
        rotation=(90 * page.turn - source.get_rotation()) % 360,
        crop=[max(margin - spare, 0) for margin in margins],
        may_draw_forms=False,
    )
    image: Image.Image = bitmap.to_pil()
    return image.convert("RGB")
