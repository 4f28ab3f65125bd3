"""Read a PDF from start to end: its pages, what recurs on them, then each page's parts."""

import re
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulebook.importer.layout.arranging import Arranger
from rulebook.importer.layout.backgrounds import take_decorations
from rulebook.importer.layout.continued import add_page
from rulebook.importer.layout.footnotes import take_footnotes
from rulebook.importer.layout.fragments import Rect, usual_size
from rulebook.importer.layout.furniture import pattern, recurring
from rulebook.importer.layout.interruptions import with_sentences_whole
from rulebook.importer.layout.page import PageContent, Region
from rulebook.importer.layout.rows import furniture_rows, line_of
from rulebook.importer.layout.tabs import join_number_tabs
from rulebook.importer.layout.watermarks import take_watermarks
from rulebook.importer.read.pdf.annotations import (
    bookmarks_of,
    comments_on,
    language_of,
)
from rulebook.importer.read.pdf.glyphs import UnnamedGlyphs, draw_glyphs
from rulebook.importer.read.pdf.links import InnerLinks
from rulebook.importer.read.pdf.misnamed import with_misnamed_ligatures
from rulebook.importer.read.pdf.ocr import Ocr, with_advice
from rulebook.importer.read.pdf.omissions import Omissions
from rulebook.importer.read.pdf.pictures import page_picture, picture_of
from rulebook.importer.read.pdf.words import read_page
from rulebook.importer.read.source import (
    Figure,
    Line,
    Progress,
    SourceDocument,
)
from rulebook.importer.read.symbols import UNREADABLE
from rulebook.importer.read.text import Picture, StyledText, clean
from rulebook.support.errors import InputError

MOST_PAGES = 2000
_PROGRESS_EVERY = 20  # pages
_FEWEST_LETTERS = 5  # to a page, in a book that is not a scan
_UNREADABLE_IN_WORD = re.compile(rf"\w{UNREADABLE}|{UNREADABLE}\w")  # alone, it is an icon
_STAMP = 25  # letters; a scanned page may have so many added to it


def read_pdf(data: bytes, file: str, progress: Progress) -> SourceDocument:
    """Raises InputError if it is damaged, encrypted, too long, or has no text."""
    try:
        with pdfium.PdfDocument(data) as document:
            if len(document) > MOST_PAGES:
                raise InputError(
                    f"{file} has {len(document)} pages; the size limit is {MOST_PAGES}."
                )
            document.init_forms()
            return _PdfReader(document, file, progress).read()
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(f"{file} is encrypted. Save a copy with no password.") from error
        raise InputError(f"{file} is a damaged PDF, and cannot be read.") from error


class _PdfReader:
    def __init__(self, document: pdfium.PdfDocument, file: str, progress: Progress) -> None:
        self._document, self._file, self._progress = document, file, progress
        self._source = SourceDocument(pages=len(document), language=language_of(document))
        self._source.bookmarks = list(bookmarks_of(document, file))
        self._omissions = Omissions(file)
        self._unnamed = UnnamedGlyphs()
        self._links = InnerLinks(file)
        self._ocr = Ocr(document, self._source.language, self._omissions, progress)
        self._pages = list(self._read_pages())
        if misnamed := self._ocr.misnamed_fonts(self._pages):
            self._unnamed, self._links = UnnamedGlyphs(misnamed), InnerLinks(file)
            self._pages = list(self._read_pages())
        for page, turned in self._ocr.read_scans(self._pages):
            self._source.page_pictures[file, page.number] = page_picture(turned.image.reduce(2))
        self._ocr.name_glyphs(self._unnamed, self._pages)
        self._em = usual_size(fragment for page in self._pages for fragment in page.fragments)

    def read(self) -> SourceDocument:
        pages, em = self._pages, self._em
        for page in pages:
            join_number_tabs(page, em)
        self._take_furniture()
        for page in pages:
            self._keep_if_scanned(page)
        take_decorations(pages)
        self._ocr.read_lettering(pages, em)
        if sum(map(_letters, pages)) < _FEWEST_LETTERS * len(pages):
            raise InputError(
                with_advice(f"{self._file} has no text that can be read, only images") + "."
            )
        unmarked_notes = take_footnotes(pages, em)
        arranger = Arranger(pages, em, self._file, self._omissions.add)
        for index, source in self._open("Laying out"):
            self._check_characters(pages[index], source)
            arranger.add(pages[index], partial(picture_of, source, pages[index], em))
        for page, items, notes in zip(pages, arranger.pages(), unmarked_notes, strict=True):
            self._links.anchor_lines(page, items, em)
            add_page(self._source.body, items)
            self._source.body += map(Figure, notes)
            self._add_turned_text(page)
        self._source.body = with_sentences_whole(self._source.body)
        self._source.sidebars = arranger.sidebars
        self._source.omissions = self._omissions.summary()
        return self._source

    def _open(self, doing: str) -> Iterator[tuple[int, pdfium.PdfPage]]:
        """Each page in turn. Only one is open at a time, which keeps the memory small."""
        for index in range(count := len(self._document)):
            if index and index % _PROGRESS_EVERY == 0:
                self._progress(f"{doing} page {index} of {count}")
            source = self._document[index]
            yield index, source
            source.close()

    def _read_pages(self) -> Iterator[PageContent]:
        """Each page's picture is compressed while the next page is read."""
        pictures: list[Future[Picture]] = []
        with ThreadPoolExecutor(1) as pool:
            for index, source in self._open("Reading"):
                page, rendering = read_page(source, index + 1, self._unnamed)
                self._links.mark_words(page, source)
                wait(pictures[-1:])
                image = rendering.image.rotate(-90 * page.turn, expand=True)
                pictures.append(pool.submit(page_picture, image))
                yield page
        self._source.page_pictures = {
            (self._file, n): x.result() for n, x in enumerate(pictures, 1)
        }

    def _plain_line(self, text: str, page: PageContent) -> Line:
        return Line(StyledText(clean(text)), self._file, page.number, page.number, gap=True)

    def _take_furniture(self) -> None:
        pages, furniture = self._pages, self._source.furniture
        watermarks = take_watermarks(pages, self._em)
        heads = furniture_rows([page.fragments for page in pages], self._em)
        side_tabs = recurring([[text.text for text in page.turned] for page in pages])
        for page, rows, marks in zip(pages, heads, watermarks, strict=True):
            page.remove([fragment for row in rows for fragment in row])
            tabs = [text for text in page.turned if pattern(text.text) in side_tabs]
            page.turned = [text for text in page.turned if text not in tabs]
            lines = [line_of(row, self._file, page.number, self._em) for row in rows]
            lines += [self._plain_line(text, page) for text in marks + [tab.text for tab in tabs]]
            furniture += [line for line in lines if line.text]
            for mark in marks:
                self._omissions.add("text", page, f"the watermark “{mark}” is left out")

    def _keep_if_scanned(self, page: PageContent) -> None:
        """A page with no text is kept as a picture."""
        if _letters(page) < _STAMP and page.is_drawn() and not page.is_by_ocr:
            drawn = Rect.around(g.box for g in page.graphics if g.kind in ("image", "shape"))
            page.regions.append(Region(drawn.within(page.box), labels=page.labels))
            page.graphics = []
            self._omissions.add("page", page, with_advice("no text, so it is kept as a picture"))

    def _check_characters(self, page: PageContent, source: pdfium.PdfPage) -> None:
        for fragment in (f for f in page.fragments if _UNREADABLE_IN_WORD.search(f.text)):
            fragment.words[0].doubt = "the file does not say what a character is"
        for fragment in with_misnamed_ligatures(page):
            fragment.words[0].doubt = f"a font may name a wrong letter in “{fragment.text[:60]}”"
        if any(UNREADABLE in fragment.text for fragment in page.fragments):
            message = "the file does not say what some characters are, so they cannot be searched"
            self._omissions.add("character", page, with_advice(message))
        draw_glyphs(page, partial(picture_of, source, page, self._em))
        if hidden := clean(" ".join(page.hidden))[:200]:
            self._omissions.add("text", page, f"the hidden or covered text “{hidden}” is left out")
        for comment in comments_on(source):
            self._omissions.add("text", page, f"the comment “{clean(comment)}” is left out")

    def _add_turned_text(self, page: PageContent) -> None:
        for text in page.turned:
            line = self._plain_line(text.text, page)
            if text.is_slanted:
                self._omissions.add("text", page, f"the slanted text “{line.text}” is left out")
                self._source.furniture += [line] if line.text else []
            elif line.text:
                self._source.body.append(line)


def _letters(page: PageContent) -> int:
    return sum(character.isalpha() for fragment in page.fragments for character in fragment.text)
