"""Draw a page with and without its text, to learn from the pixels what a reader sees.

This one test covers every way of hiding: a patch, a clip, a layer, or the colour of the paper.
"""

import math
from itertools import compress

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.read.pdf.graphics import Handle, address

_PIXELS = 1_400_000  # of a page, which on letter paper is 122 to the inch
_LONGEST_SIDE = 16_000  # pixels; WebP allows little more
_INK = 30  # the least change in a pixel's red, green and blue together that is seen
_IS_INK = bytes(change > _INK for change in range(256))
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
        self._width, self._height = above.size
        self._ink: dict[int, bytes] = {}  # for each piece of text, the pixels of its layer
        for layer in reversed(self._layers(texts)):
            for handle in layer:
                raw.FPDFPageObj_SetIsActive(handle, False)
            below = self._drawn()
            change = ImageChops.difference(above, below).convert("L", (1, 1, 1, 0))
            self._ink |= dict.fromkeys(map(address, layer), change.tobytes().translate(_IS_INK))
            above = below
        for handle, _ in texts:
            raw.FPDFPageObj_SetIsActive(handle, True)
        self._ground = above.convert("L")

    def has_ink(self, piece: int, box: Rect, is_letter: bool) -> bool:
        """Whether the piece of text with this address leaves a mark within a character's box."""
        if (ink := self._ink.get(piece)) is None:
            return True
        # Nearly every character is settled by its middle row, which is quick to search.
        page, scale, width = self._box, self.scale, self._width
        row = int((page.bottom - (box.top + box.bottom) / 2) * scale) * width
        left, right = int((box.left - page.left) * scale), int((box.right - page.left) * scale)
        if row >= 0 <= left < right < width and ink.find(1, row + left, row + right) >= 0:
            return True
        if is_letter:  # its tip may look out from under a patch
            box = Rect(box.left, box.top + box.height / 4, box.right, box.bottom - box.height / 4)
        # A glyph is moved to the nearest pixel, which may take a thin one out of its box.
        is_thin = min(box.width, box.height) * scale < _THIN
        return 1 in self._within(ink, box.grown(1 / scale) if is_thin else box)

    def is_solid(self, piece: int, box: Rect) -> bool:
        """Whether the character is a dot or a square."""
        core = self._within(self._ink.get(piece, b""), box.grown(-box.width / 5))
        return 0.8 * box.width < box.height < 1.25 * box.width and set(core) == {1}

    def has_contrast(self, box: Rect, least: int = _CONTRAST) -> bool:
        """Whether anything but text is to be seen in the box."""
        shades = self._shades(box)
        return bool(shades) and shades[-1] - shades[0] > least

    def is_dark(self, box: Rect) -> bool:
        """Whether the box is blacked out."""
        return max(self._shades(box), default=255) < _CONTRAST

    def is_paper(self) -> bool:
        """Whether most of the page is of one light shade, as a cover or a map is not."""
        shades = sorted(self._ground.resize((64, 64), Image.Resampling.NEAREST).tobytes())
        darker, middle = (shades[int(share * len(shades))] for share in (0.35, 0.6))
        return middle > 150 and middle - darker < _CONTRAST

    def _shades(self, box: Rect) -> list[int]:
        counts = self._ground.crop(self._pixels(box)).histogram()
        return list(compress(range(256), counts))

    def _within(self, ink: bytes, box: Rect) -> bytes:
        left, top, right, bottom = self._pixels(box)
        starts = range(top * self._width, bottom * self._width, self._width)
        return b"".join(ink[start + left : start + right] for start in starts)

    def _drawn(self) -> Image.Image:
        turn_back = -self._page.get_rotation() % 360
        bitmap = self._page.render(self.scale, turn_back, may_draw_forms=False, rev_byteorder=True)
        image: Image.Image = bitmap.to_pil()
        return image if image.mode == "RGB" else image.convert("RGB")

    def _pixels(self, box: Rect) -> tuple[int, int, int, int]:
        """Those that the box touches, as far as they are on the page."""
        page, scale = self._box, self.scale
        edges = (
            box.left - page.left,
            page.bottom - box.bottom,
            box.right - page.left,
            page.bottom - box.top,
        )
        left, top, right, bottom = (math.floor(edge * scale) for edge in edges)
        left, right = (min(max(x, 0), self._width) for x in (left, max(left, right + 1)))
        top, bottom = (min(max(y, 0), self._height) for y in (top, max(top, bottom + 1)))
        return left, top, right, bottom

    def _layers(self, texts: list[tuple[Handle, Rect]]) -> list[list[Handle]]:
        """Text that lies over other text is in a later layer, so neither is taken for the other."""
        layers: list[list[Handle]] = [[] for _ in range(_MOST_LAYERS)]
        heights = Image.new("L", self.image.size)
        for handle, box in texts:
            core = self._pixels(box.grown(-0.3 * min(box.width, box.height)))
            under = heights.crop(core).tobytes()
            level = next((n for n in range(_MOST_LAYERS - 1, 0, -1) if n in under), 0)
            heights.paste(min(level + 1, _MOST_LAYERS - 1), core)
            layers[level].append(handle)
        return [layer for layer in layers if layer]
