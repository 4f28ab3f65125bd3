"""Read a PDF from start to end: its pages, what recurs on them, then each page's parts."""

import os
import re
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import groupby

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulebook.importer.layout.arranging import Arranger
from rulebook.importer.layout.backgrounds import take_decorations
from rulebook.importer.layout.footnotes import take_footnotes
from rulebook.importer.layout.fragments import Rect, usual_size
from rulebook.importer.layout.furniture import pattern, recurring
from rulebook.importer.layout.interruptions import with_sentences_whole
from rulebook.importer.layout.page import PageContent, Region, upright
from rulebook.importer.layout.rows import furniture_rows, line_of
from rulebook.importer.layout.watermarks import take_watermarks
from rulebook.importer.read.pdf import scans, tesseract
from rulebook.importer.read.pdf.annotations import (
    Destination,
    bookmarks_of,
    comments_on,
    language_of,
    links_on,
)
from rulebook.importer.read.pdf.glyphs import UnnamedGlyphs, draw_glyphs
from rulebook.importer.read.pdf.omissions import Omissions
from rulebook.importer.read.pdf.pictures import page_picture, picture_of
from rulebook.importer.read.pdf.scans import Strip
from rulebook.importer.read.pdf.words import read_page
from rulebook.importer.read.source import (
    Figure,
    Line,
    OmissionKind,
    Progress,
    SourceDocument,
    SourceTable,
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
        self._destinations: dict[int, set[Destination]] = {}  # of the links, by page
        self._pages = list(self._read_pages())
        self._read_scans()
        self._name_glyphs()
        self._em = usual_size(fragment for page in self._pages for fragment in page.fragments)

    def read(self) -> SourceDocument:
        pages, em = self._pages, self._em
        self._take_furniture()
        for page in pages:
            self._keep_if_scanned(page)
        take_decorations(pages)
        self._read_lettering()
        if sum(map(_letters, pages)) < _FEWEST_LETTERS * len(pages):
            advice = (
                "OCR found no words"
                if tesseract.is_installed()
                else f"to read it, {tesseract.HOW_TO_INSTALL}"
            )
            raise InputError(f"{self._file} has no text, only images: {advice}.")
        unmarked_notes = take_footnotes(pages, em)
        arranger = Arranger(pages, em, self._file, self._omissions.add)
        for index, source in self._open("Laying out"):
            self._check_characters(pages[index], source)
            arranger.add(pages[index], partial(picture_of, source, pages[index], em))
        for page, items, notes in zip(pages, arranger.pages(), unmarked_notes, strict=True):
            for destination in self._destinations.get(page.number, ()):
                self._anchor(destination, page, items)
            self._add(items)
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
                self._mark_links(page, source)
                wait(pictures[-1:])
                image = rendering.image.rotate(-90 * page.turn, expand=True)
                pictures.append(pool.submit(page_picture, image))
                yield page
        self._source.page_pictures = {
            (self._file, n): x.result() for n, x in enumerate(pictures, 1)
        }

    def _mark_links(self, page: PageContent, source: pdfium.PdfPage) -> None:
        for destination, stored in links_on(source):
            self._destinations.setdefault(destination.page, set()).add(destination)
            box = upright(stored, page.turn)
            for word in (
                w
                for f in page.fragments
                if box.top < f.y - f.size / 3 < box.bottom
                for w in f.words
            ):
                if box.left < (word.left + word.right) / 2 < box.right:
                    word.link = destination.name(self._file)

    def _read_scans(self) -> None:
        """Tesseract takes seconds over a page, so each processor reads one."""
        pages = [page for page in self._pages if page.is_paper and scans.lacks_usable_text(page)]
        workers = min(os.cpu_count() or 1, 8)
        with ThreadPoolExecutor(workers) as pool:
            for start in range(0, len(pages) if tesseract.is_installed() else 0, workers):
                batch = pages[start : start + workers]
                self._progress(f"Reading scanned page {start + 1} of {len(pages)} by OCR")
                strips = [self._strip(page) for page in batch]
                results = pool.map(partial(scans.read_scan, language=self._source.language), strips)
                for page, strip, (read, turns) in zip(batch, strips, results, strict=True):
                    if turns:
                        page.turn_by(turns)
                        strip = self._strip(page)
                        picture = page_picture(strip.image.reduce(2))
                        self._source.page_pictures[self._file, page.number] = picture
                    scans.put_on_page(read, strip, page)
                    if page.is_by_ocr:
                        self._omissions.add("character", page, "read by OCR, which may misread")
        scans.even_out_sizes([page for page in pages if page.is_by_ocr])

    def _strip(self, page: PageContent) -> Strip:
        with closing(self._document[page.number - 1]) as source:
            return Strip.whole(source, page)

    def _read_strips(
        self, places: list[tuple[PageContent, Rect, float]]
    ) -> Iterator[tuple[Strip, tesseract.OcrPage]]:
        """Each place is a box on a page, with the size of its type."""
        strips = []
        for _, group in groupby(places, key=lambda place: place[0].number):
            on_page = list(group)
            with closing(self._document[on_page[0][0].number - 1]) as source:
                strips += [Strip.of(source, *place) for place in on_page]
        read = tesseract.recognise([strip.image for strip in strips], self._source.language)
        return zip(strips, read, strict=True)

    def _name_glyphs(self) -> None:
        if tesseract.is_installed() and (samples := list(self._unnamed.samples(self._pages))):
            self._progress("Reading by OCR the characters that the file does not name")
            places = [(page, f.box.grown(0.08 * f.size), f.size) for page, f in samples]
            for (_, line), (_, read) in zip(samples, self._read_strips(places), strict=True):
                self._unnamed.compare(line.text, " ".join(word.text for word in read.words))
        self._unnamed.name(self._pages)

    def _read_lettering(self) -> None:
        em = self._em
        found = [(page, box) for page in self._pages for box in scans.drawn_lettering(page, em)]
        read = self._read_strips([(page, box.grown(1), em) for page, box in found])
        for (page, box), (strip, words) in zip(found, read, strict=True):
            if not scans.put_lettering(words, strip, box, page, em):
                page.regions.append(Region(box.grown(1)))
                self._report_unread(page, "picture", "a drawing that may be lettering")

    def _report_unread(self, page: PageContent, kind: OmissionKind, what: str) -> None:
        message = f"{what} is kept as a picture"
        if page.is_paper and not tesseract.is_installed():
            message += f"; to read it, {tesseract.HOW_TO_INSTALL}"
        self._omissions.add(kind, page, message)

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
            self._report_unread(page, "page", "no text, so it")

    def _check_characters(self, page: PageContent, source: pdfium.PdfPage) -> None:
        for fragment in (f for f in page.fragments if _UNREADABLE_IN_WORD.search(f.text)):
            fragment.words[0].doubt = "the file does not say what a character is"
        if any(UNREADABLE in fragment.text for fragment in page.fragments):
            message = "the file does not say what some characters are, so they cannot be searched"
            self._omissions.add("character", page, message)
        draw_glyphs(page, partial(picture_of, source, page, self._em))
        if hidden := clean(" ".join(page.hidden))[:200]:
            self._omissions.add("text", page, f"the hidden or covered text “{hidden}” is left out")
        for comment in comments_on(source):
            self._omissions.add("text", page, f"the comment “{clean(comment)}” is left out")

    def _anchor(self, to: Destination, page: PageContent, items: list[Line | Figure]) -> None:
        """Name the line that starts just below the point, unless two columns have one."""
        x, y, _, _ = upright(Rect(to.x or 0, to.y, to.x or 0, to.y), page.turn)
        em = self._em
        reach = page.area_of(Rect(x - em, y - 0.6 * em, x + 12 * em, y + 3 * em))
        near = [
            (index, line, line.area)
            for index, line in enumerate(items)
            if isinstance(line, Line)
            and line.area
            and reach.top <= line.area.top <= reach.bottom
            and (to.x is None or reach.left <= line.area.left <= reach.right)
        ]
        if near and all(area.left < near[0][2].right + 0.1 for _, _, area in near):
            index, line, _ = near[0]
            items[index] = replace(line, anchors=(*line.anchors, to.name(self._file)))

    def _add(self, items: list[Line | Figure]) -> None:
        """Add a page. A table that it opens with may go on from the page before."""
        body = self._source.body
        if body and items and (joined := _as_one_table(body[-1], items[0])):
            body[-1], items = joined, items[1:]
        body += items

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


def _as_one_table(before: Line | Figure, after: Line | Figure) -> Figure | None:
    if isinstance(before, Line) or isinstance(after, Line) or after.caption:
        return None
    first, second = before.body, after.body
    if not isinstance(first, SourceTable) or not isinstance(second, SourceTable):
        return None
    heads = [[cell.plain for cell in table.rows[0]] for table in (first, second)]
    is_repeated = heads[0] == heads[1]
    has_own_head = second.header_rows and any(cell.styles for cell in second.rows[0])
    if len(heads[0]) != len(heads[1]) or (has_own_head and not is_repeated):
        return None
    rows = second.rows[max(first.header_rows, 1) :] if is_repeated else second.rows
    return replace(before, body=replace(first, rows=first.rows + rows))
