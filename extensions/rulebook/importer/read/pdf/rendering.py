"""Draw a page with and without its text, to learn from the pixels what a reader sees.

This one test covers every way of hiding: a patch, a clip, a layer, or the colour of the paper.
"""

import math

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.read.pdf.graphics import Handle, address

_PIXELS = 1_400_000  # of a page, which on letter paper is 122 to the inch
_LONGEST_SIDE = 16_000  # pixels; WebP allows little more
_INK = 30  # the least change in a pixel's red, green and blue together that is seen
_CONTRAST = 48  # of 255, between print and its paper
_THIN = 2.5  # pixels
_MOST_LAYERS = 4


class Rendering:
    """Boxes are in the file's own coordinates, so `top` is the lower edge."""

    def __init__(self, page: pdfium.PdfPage, texts: list[tuple[Handle, Rect]]) -> None:
        self._page, self._box = page, Rect(*page.get_bbox())
        longest = max(self._box.width, self._box.height, 1)
        self.scale = min(math.sqrt(_PIXELS / max(self._box.area, 1)), _LONGEST_SIDE / longest)
        self.image = above = self._drawn()
        self._ink: dict[int, tuple[np.ndarray, bytes]] = {}  # where each piece's layer shows
        for layer in reversed(self._layers(texts)):
            for handle in layer:
                raw.FPDFPageObj_SetIsActive(handle, False)
            below = self._drawn()
            ink = np.asarray(ImageChops.difference(above, below).convert("L", (1, 1, 1, 0))) > _INK
            self._ink |= dict.fromkeys(map(address, layer), (ink, ink.tobytes()))
            above = below
        for handle, _ in texts:
            raw.FPDFPageObj_SetIsActive(handle, True)
        self._ground = np.asarray(above.convert("L"))

    def has_ink(self, piece: int, box: Rect, is_letter: bool) -> bool:
        """Whether the piece of text with this address leaves a mark within a character's box."""
        if piece not in self._ink:
            return True
        (ink, flat), scale = self._ink[piece], self.scale
        # Nearly every character is settled by its middle row, which is quick to search.
        row = int((self._box.bottom - (box.top + box.bottom) / 2) * scale) * ink.shape[1]
        left, right = (box.left - self._box.left) * scale, (box.right - self._box.left) * scale
        if (
            row >= 0 <= left < right < ink.shape[1]
            and flat.find(1, row + int(left), row + int(right)) >= 0
        ):
            return True
        if is_letter:  # its tip may look out from under a patch
            box = Rect(box.left, box.top + box.height / 4, box.right, box.bottom - box.height / 4)
        # A glyph is moved to the nearest pixel, which may take a thin one out of its box.
        is_thin = min(box.width, box.height) * scale < _THIN
        return bool(ink[self._span(box.grown(1 / scale) if is_thin else box)].any())

    def is_solid(self, piece: int, box: Rect) -> bool:
        """Whether the character is a dot or a square."""
        core = self._span(box.grown(-box.width / 5))
        is_square = 0.8 * box.width < box.height < 1.25 * box.width
        return is_square and piece in self._ink and bool(self._ink[piece][0][core].all())

    def has_contrast(self, box: Rect, least: int = _CONTRAST) -> bool:
        """Whether anything but text is to be seen in the box."""
        pixels = self._ground[self._span(box)]
        return pixels.size > 0 and int(pixels.max()) - int(pixels.min()) > least

    def is_dark(self, box: Rect) -> bool:
        """Whether the box is blacked out."""
        pixels = self._ground[self._span(box)]
        return pixels.size > 0 and int(pixels.max()) < _CONTRAST

    def is_paper(self) -> bool:
        """Whether most of the page is of one light shade, as a cover or a map is not."""
        darker, middle = np.percentile(self._ground[::8, ::8], (35, 60))
        return bool(middle > 150 and middle - darker < _CONTRAST)

    def _drawn(self) -> Image.Image:
        turn_back = -self._page.get_rotation() % 360
        bitmap = self._page.render(self.scale, turn_back, may_draw_forms=False, rev_byteorder=True)
        image: Image.Image = bitmap.to_pil()
        return image if image.mode == "RGB" else image.convert("RGB")

    def _span(self, box: Rect) -> tuple[slice, slice]:
        left, high, scale = self._box.left, self._box.bottom, self.scale
        return (
            slice(
                max(int((high - box.bottom) * scale), 0), max(int((high - box.top) * scale) + 1, 0)
            ),
            slice(
                max(int((box.left - left) * scale), 0), max(int((box.right - left) * scale) + 1, 0)
            ),
        )

    def _layers(self, texts: list[tuple[Handle, Rect]]) -> list[list[Handle]]:
        """Text that lies over other text is in a later layer, so neither is taken for the other."""
        layers: list[list[Handle]] = [[] for _ in range(_MOST_LAYERS)]
        heights = np.zeros(self.image.size[::-1], np.uint8)
        for handle, box in texts:
            under = heights[self._span(box.grown(-0.3 * min(box.width, box.height)))]
            level = min(int(under.max(initial=0)), _MOST_LAYERS - 1)
            under[...] = level + 1
            layers[level].append(handle)
        return [layer for layer in layers if layer]
