"""Read the images, lines and shapes of a page through PDFium, in the file's own coordinates."""

import ctypes
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.layout.page import Graphic

Handle = Any  # a pointer into PDFium
Point = tuple[float, float]

_THICKEST_LINE = 3.0  # points; Word and TeX draw their lines as thin filled rectangles
_LEVEL = 0.3  # points by which the ends of a level or upright line may differ
_DEEPEST_FORM = 12
_LONGEST_CLIP = 200  # segments; a longer outline is a cut-out, about the size of what it clips
_WHITE = 250


def address(handle: Handle) -> int:
    """A number that names a PDFium object while its page is open."""
    return int.from_bytes(handle, "little")


class Drawing:
    """A page's graphics, and its pieces of text with their boxes, in the order of drawing."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.graphics: list[Graphic] = []
        self.texts: list[tuple[Handle, Rect]] = []
        count = raw.FPDFPage_CountObjects(page)
        objects = (raw.FPDFPage_GetObject(page, index) for index in range(count))
        self._read(objects, pdfium.PdfMatrix(), Rect(*page.get_bbox()), 0)

    def _read(
        self, objects: Iterator[Handle], to_page: pdfium.PdfMatrix, visible: Rect, depth: int
    ) -> None:
        for handle in objects:
            kind = raw.FPDFPageObj_GetType(handle)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.texts.append((handle, _bounds(handle, to_page)))
                continue
            clip = _clip(handle, to_page, visible)
            if kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                count = raw.FPDFFormObj_CountObjects(handle)
                inner = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
                self._read(inner, _matrix(handle).multiply(to_page), clip, depth + 1)
                continue
            for graphic in _graphics(handle, kind, to_page):
                box = graphic.box.within(clip)
                if box.width >= 0 and box.height >= 0:
                    self.graphics.append(Graphic(graphic.kind, box, graphic.stored_bytes))


def colour(handle: Handle, stroke: bool = False) -> tuple[int, int]:
    """How light an object is and how opaque, each from 0 to 255."""
    red, green, blue, alpha = (ctypes.c_uint(start) for start in (0, 0, 0, 255))
    read = raw.FPDFPageObj_GetStrokeColor if stroke else raw.FPDFPageObj_GetFillColor
    read(handle, red, green, blue, alpha)
    return (red.value + green.value + blue.value) // 3, alpha.value


def _bounds(handle: Handle, to_page: pdfium.PdfMatrix) -> Rect:
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *edges)
    return Rect(*to_page.on_rect(*(edge.value for edge in edges)))


def _graphics(handle: Handle, kind: int, to_page: pdfium.PdfMatrix) -> list[Graphic]:
    box = _bounds(handle, to_page)
    if kind == raw.FPDF_PAGEOBJ_IMAGE:
        return [Graphic("image", box, raw.FPDFImageObj_GetImageDataRaw(handle, None, 0))]
    if kind != raw.FPDF_PAGEOBJ_PATH:
        return [Graphic("panel", box)]  # a gradient
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(handle, fill, stroke)
    lightness, opacity = colour(handle)
    is_stroked = bool(stroke.value and colour(handle, stroke=True)[1])
    if not is_stroked and not (fill.value and opacity):
        return []
    outlines = _square_outlines(handle, _matrix(handle).multiply(to_page))
    if outlines is None:
        found = [Graphic("shape", box)]
    elif is_stroked and (band := _band(handle, to_page, outlines)):
        found = [Graphic("panel", band)]
    else:
        found = [graphic for points in outlines for graphic in _square(points, is_stroked)]
    # White areas are paper, but white lines part the cells of a shaded table.
    return [g for g in found if is_stroked or lightness < _WHITE or g.kind == "line"]


def _band(path: Handle, to_page: pdfium.PdfMatrix, outlines: list[list[Point]]) -> Rect | None:
    """The box of one level stroke that is too thick for a line, as behind a heading."""
    width, matrix = ctypes.c_float(), _matrix(path).multiply(to_page)
    raw.FPDFPageObj_GetStrokeWidth(path, width)
    half = width.value * math.hypot(matrix.c, matrix.d) / 2
    if [len(points) for points in outlines] != [2] or half < _THICKEST_LINE:
        return None
    box = box_around(outlines[0])
    return (
        box._replace(top=box.top - half, bottom=box.bottom + half) if box.height < _LEVEL else None
    )


def _square_outlines(path: Handle, to_page: pdfium.PdfMatrix) -> list[list[Point]] | None:
    """The path's parts, if it is made of level and upright lines alone."""
    outlines: list[list[Point]] = []
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        x, y = to_page.on_point(*_point(segment))
        if kind == raw.FPDF_SEGMENT_MOVETO or not outlines:
            outlines.append([(x, y)])
            continue
        last_x, last_y = outlines[-1][-1]
        rise, run = sorted((abs(x - last_x), abs(y - last_y)))
        # The mitred end of a border is diagonal, but very short.
        if kind == raw.FPDF_SEGMENT_BEZIERTO or (rise > _LEVEL and run > _THICKEST_LINE / 2):
            return None
        outlines[-1].append((x, y))
    return [points for points in outlines if len(points) > 1]


def _square(points: list[Point], is_stroked: bool) -> list[Graphic]:
    box = box_around(points)
    thickness, length = sorted((box.width, box.height))
    if thickness <= _THICKEST_LINE and (length > 2 * thickness or thickness < 1.6):
        return [Graphic("line", box)]
    if not is_stroked:
        return [Graphic("panel", box)]
    if len(points) == 5 and points[0] == points[-1]:
        return [Graphic("frame", box)]
    return [Graphic("line", box_around(list(ends))) for ends in pairwise(points)]


def _clip(handle: Handle, to_page: pdfium.PdfMatrix, visible: Rect) -> Rect:
    clip = raw.FPDFPageObj_GetClipPath(handle)
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        count = raw.FPDFClipPath_CountPathSegments(clip, path)
        if 0 < count <= _LONGEST_CLIP:
            points = [_point(raw.FPDFClipPath_GetPathSegment(clip, path, n)) for n in range(count)]
            visible = visible.within(Rect(*to_page.on_rect(*box_around(points))))
    return visible


def _matrix(handle: Handle) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX(1, 0, 0, 1, 0, 0)
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _point(segment: Handle) -> Point:
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return x.value, y.value


def box_around(points: list[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))
