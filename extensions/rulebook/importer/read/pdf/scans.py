"""Read by OCR what a PDF shows but does not say: scanned pages, and lettering that is drawn."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageOps, ImageStat

from rulebook.importer.layout.fragments import Fragment, Rect, Word
from rulebook.importer.layout.page import Graphic, PageContent, clusters
from rulebook.importer.read.pdf.glyphs import is_glyph
from rulebook.importer.read.pdf.pictures import drawn
from rulebook.importer.read.pdf.tesseract import OcrPage, OcrWord, is_installed, recognise
from rulebook.importer.read.text import Style

_PIXELS = 8_400_000  # of a page, which on letter paper is 300 to the inch
_PIXELS_IN_AN_EM = 40  # of a strip
_BORDER = 12  # pixels round a strip; Tesseract misreads what touches the edge
_STAMP = 100  # letters; a scanned page may have so many added to it
_FEWEST_WORDS = 20  # for an illegible page to be tried upside down
_MOST_UNREADABLE = 0.3  # the share of a page's characters, if its text is to be used
# Confidences are from 0 to 100.
_LEGIBLE, _SURE_WORD, _SURE_FIGURE = 65, 50, 80
_LETTER_FOR_FIGURE = re.compile(r"^[IlS](?:st|th)\b|\d[.,]?[IlO]\b|\b[IlO][.,]?\d")
_SAME_SIZE = 0.2  # Tesseract's sizes stray so far
_BOLD = 1.27  # times the usual thickness of a stroke
_WIDEST_SPACE = 1.5  # ems


@dataclass(frozen=True, slots=True)
class Strip:
    """A part of a page, drawn for Tesseract."""

    image: Image.Image
    left: float
    top: float
    scale: float

    @classmethod
    def of(cls, source: pdfium.PdfPage, page: PageContent, box: Rect, em: float) -> "Strip":
        """A line or a few, in type of about this size."""
        box, scale = box.within(page.box), _PIXELS_IN_AN_EM / em
        image = drawn(source, page, box, scale).convert("L")
        paper = ImageStat.Stat(image).median[0]
        margin = (_BORDER + 2) / scale
        return cls(
            ImageOps.expand(image, _BORDER, paper), box.left - margin, box.top - margin, scale
        )

    @classmethod
    def whole(cls, source: pdfium.PdfPage, page: PageContent) -> "Strip":
        scale = math.sqrt(_PIXELS / max(page.box.area, 1))
        return cls(drawn(source, page, page.box, scale).convert("L"), *page.box[:2], scale)

    def on_page(self, box: Rect) -> Rect:
        """Where a box of pixels is on the page."""
        left, top, right, bottom = (edge / self.scale for edge in box)
        return Rect(left + self.left, top + self.top, right + self.left, bottom + self.top)


def lacks_usable_text(page: PageContent) -> bool:
    """Whether the page is a picture, or is set in fonts that do not say what they draw."""
    text = "".join(fragment.text for fragment in page.fragments).replace(" ", "")
    if sum(map(is_glyph, text)) > max(_MOST_UNREADABLE * len(text), _STAMP / 2):
        return True
    return sum(map(str.isalpha, text)) < _STAMP and page.is_drawn()


def read_scan(strip: Strip, language: str) -> tuple[OcrPage, int]:
    """What the page says, and by how many more quarter turns it had to be turned for that."""

    def turned(turns: int) -> tuple[OcrPage, int]:
        return recognise([strip.image.rotate(-90 * turns, expand=True)], language, True)[0], turns

    best = turned(0)
    words = [word.box for word in best[0].words if len(word.text) > 2]
    if sum(box.width < box.height for box in words) > len(words) / 2:
        best = turned(1)
    if best[0].confidence < _LEGIBLE and len(words) > _FEWEST_WORDS:
        best = max(best, turned(best[1] + 2), key=lambda read: read[0].confidence)
    return best


def put_on_page(read: OcrPage, strip: Strip, page: PageContent) -> None:
    """Make the words the page's text, unless it is a chart or a map, which stays a picture."""
    # What OCR makes of a diagram is mostly noise.
    noise = [line for line in read.lines if OcrPage([line], [], []).confidence < _LEGIBLE]
    noise = [
        line
        for line in noise
        if sum(w.confidence >= _SURE_FIGURE and len(w.text) > 3 for w in line.words) < 2
    ]
    drawings = read.photos + [Rect.around(word.box for word in line.words) for line in noise]
    fragments = list(
        _fragments(replace(read, lines=[x for x in read.lines if x not in noise]), strip)
    )
    prose = sum(len(f.text) for f in fragments if f.is_prose)
    is_text = any(f.is_numbered for f in fragments) or 2 * prose > sum(
        len(f.text) for f in fragments
    )
    if read.confidence < _LEGIBLE or not is_text:
        page.labels = [word.text for word in read.words if word.confidence >= _SURE_FIGURE]
        return
    page.fragments, page.turned, page.faint, page.is_by_ocr = fragments, [], [], True
    page.graphics = [Graphic("image", strip.on_page(box)) for box in drawings]
    page.graphics += [Graphic("line", strip.on_page(box)) for box in read.rules]


def even_out_sizes(pages: list[PageContent]) -> None:
    """Give all the lines that are near the usual size that very size."""
    usual = median([f.size for page in pages for f in page.fragments] or [0])
    for page in pages:
        page.fragments = [
            Fragment([replace(word, size=usual) for word in f.words], f.order)
            if abs(f.size - usual) < _SAME_SIZE * usual
            else f
            for f in page.fragments
        ]


def drawn_lettering(page: PageContent, em: float) -> Iterator[Rect]:
    """Rows of small shapes, and long thin images, that may be a heading."""
    low = [g for g in page.graphics if g.box.height < 3 * em]
    # The outline of an I or an E is made of straight lines, and a banner behind them is no letter.
    parts = [g for g in low if g.kind == "shape" or (g.kind != "image" and g.box.width < 2 * em)]
    reach = 0.3 * em  # to either side, so that a line's letters meet and two lines do not
    wide = [
        replace(g, box=g.box._replace(left=g.box.left - reach, right=g.box.right + reach))
        for g in parts
    ]
    rows = [
        box._replace(left=box.left + reach, right=box.right - reach)
        for box, members in clusters(wide, 0.1 * em)
        if any(member.kind == "shape" for member in members)
    ]
    images = [g.box for g in low if g.kind == "image" and not any(map(g.box.holds, rows))]
    for box in rows + images:
        is_long = 0.5 * em < box.height < box.width / 2 and box.width > 2.5 * em
        if is_long and not any(box.distance(f.box) < -0.2 * em for f in page.fragments):
            yield box


def put_lettering(read: OcrPage, strip: Strip, box: Rect, page: PageContent, em: float) -> bool:
    """Put the words in the place of the drawing, if they are legible and no picture's label.

    Returns False if that leaves lettering which no later step would keep.
    """
    within = [g for g in page.graphics if g.box.within(box.grown(1)) == g.box]
    is_of_picture = box.height > em and any(graphic.kind == "image" for graphic in within)
    is_by_picture = any(
        g.kind in ("shape", "image")
        and 3 * em < g.box.height
        and g.box.area < page.box.area / 2
        and g.box.distance(box) < em
        for g in page.graphics
    )
    # A line with no descender is taken for smaller than it is.
    lines = [
        Fragment([replace(word, size=max(word.size, em)) for word in fragment.words])
        for fragment in _fragments(read, strip)
    ]
    least = _LEGIBLE if lines and lines[0].is_numbered else _SURE_FIGURE
    is_legible = read.confidence >= least and sum(len(line.text) for line in lines) > 2
    if not is_legible or ((is_of_picture or is_by_picture) and not lines[0].is_numbered):
        level = (f for f in page.fragments if box.within(f.box).height > 0)
        is_icon = any(box.distance(fragment.box) < em for fragment in level)
        return is_icon or is_by_picture or (is_of_picture and is_installed())
    for line in lines:
        below = [f for f in page.fragments if f.y > line.y and f.box.within(box).width > 0]
        line.order = min(below, key=lambda f: f.y).order if below else len(page.fragments)
    page.fragments = lines + page.fragments
    page.graphics = [graphic for graphic in page.graphics if graphic not in within]
    return True


def _fragments(read: OcrPage, strip: Strip) -> Iterator[Fragment]:
    """Straightened, if the paper lay askew."""
    slope = median([line.slope for line in read.lines] or [0])
    strokes = {
        w: _stroke(strip.image.crop(w.box)) / line.size for line in read.lines for w in line.words
    }
    usual = median(strokes.values()) if len(strokes) > 20 else math.inf
    order = 0
    for line in read.lines:
        y = line.baseline - slope * (line.words[0].box.left - strip.image.width / 2)
        shift, size = slope * (y - strip.image.height / 2), line.size / strip.scale
        words = []
        for found, is_bold in zip(
            line.words, _bold([(w, strokes[w] > _BOLD * usual) for w in line.words]), strict=True
        ):
            box = strip.on_page(Rect(found.box.left + shift, y, found.box.right + shift, y))
            style = Style.BOLD if is_bold else Style.PLAIN
            words.append(Word(found.text, box.left, box.right, box.top, size, style.value))
            words[-1].doubt = _doubt(found)
        gaps = [b.left - a.right for a, b in pairwise(words)]
        ends = [n for n, gap in enumerate(gaps, 1) if gap > _WIDEST_SPACE * size]
        for start, end in pairwise([0, *ends, len(words)]):
            yield Fragment(words[start:end], order := order + 1)


def _bold(words: list[tuple[OcrWord, bool]]) -> list[bool]:
    """A short word is too little to measure, so it must be thick beside another that is."""
    thick = [False, *(is_thick for _, is_thick in words), False]
    return [
        is_thick and (len(word.text) > 4 or thick[at] or thick[at + 2])
        for at, (word, is_thick) in enumerate(words)
    ]


def _doubt(word: OcrWord) -> str:
    least = _SURE_FIGURE if any(map(str.isdigit, word.text)) else _SURE_WORD
    is_unsure = word.confidence < least or _LETTER_FOR_FIGURE.search(word.text)
    return f"OCR is unsure of “{word.text}”" if is_unsure else ""


def _stroke(word: Image.Image) -> float:
    """How thick a word's strokes are: the area of its ink, over half of the ink's outline."""
    middle = sum(ImageStat.Stat(word).extrema[0]) / 2 if min(word.size) else 0
    ink = ImageOps.expand(word.point(lambda shade: shade < middle), 1)
    edges = (ImageChops.difference(ink, ImageChops.offset(ink, *step)) for step in ((1, 0), (0, 1)))
    return 2 * ink.histogram()[1] / max(sum(edge.histogram()[1] for edge in edges), 1)
