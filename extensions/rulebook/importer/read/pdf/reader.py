"""Read a PDF from start to end: its pages, what recurs on them, then each page's parts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from rulebook.importer.layout.asides import boxed_text, with_sentences_whole
from rulebook.importer.layout.backgrounds import take_backgrounds, take_decorations
from rulebook.importer.layout.blocks import blocks_of
from rulebook.importer.layout.columns import reading_order
from rulebook.importer.layout.figures import take_figures
from rulebook.importer.layout.footnotes import take_footnotes
from rulebook.importer.layout.formulas import take_formulas
from rulebook.importer.layout.fragments import Column, Rect, usual_size
from rulebook.importer.layout.furniture import pattern, recurring
from rulebook.importer.layout.grids import take_grids
from rulebook.importer.layout.page import PageContent, Region
from rulebook.importer.layout.placing import PositionedLine, insert_regions
from rulebook.importer.layout.rows import Margins, furniture_rows, line_of, spaced_rows
from rulebook.importer.layout.separators import Separators
from rulebook.importer.layout.unruled import split_at_tables, take_stored_tables
from rulebook.importer.layout.watermarks import take_watermarks
from rulebook.importer.read.pdf.characters import is_glyph
from rulebook.importer.read.pdf.graphics import comments_on
from rulebook.importer.read.pdf.icons import draw_glyphs, place_icons
from rulebook.importer.read.pdf.omissions import Omissions
from rulebook.importer.read.pdf.pictures import picture_of
from rulebook.importer.read.pdf.words import read_page
from rulebook.importer.read.source import Figure, Line, Progress, SourceDocument, SourceTable
from rulebook.importer.read.text import StyledText, clean
from rulebook.support.errors import InputError

MOST_PAGES = 2000
_PROGRESS_EVERY = 20  # pages
_FEWEST_LETTERS = 5  # to a page, in a book that is not a scan
_STAMP = 25  # letters; a scanned page may have so many added to it
_SCANNED = 0.4  # the share of a page with no text that its images cover, if it is a scan


def read_pdf(data: bytes, file: str, progress: Progress) -> SourceDocument:
    """Raises InputError if it is damaged, encrypted, too long, or has no text."""
    try:
        with pdfium.PdfDocument(data) as document:
            if len(document) > MOST_PAGES:
                raise InputError(
                    f"{file} has {len(document)} pages; the size limit is {MOST_PAGES}."
                )
            return _PdfReader(document, file, progress).read()
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(f"{file} is encrypted. Save a copy with no password.") from error
        raise InputError(f"{file} is a damaged PDF, and cannot be read.") from error


class _PdfReader:
    def __init__(self, document: pdfium.PdfDocument, file: str, progress: Progress) -> None:
        self._document, self._file, self._progress = document, file, progress
        self._source = SourceDocument(pages=len(document))
        self._omissions = Omissions(file)
        self._pages = [read_page(source, index + 1) for index, source in self._open("Reading")]
        self._em = usual_size(fragment for page in self._pages for fragment in page.fragments)

    def read(self) -> SourceDocument:
        pages, em = self._pages, self._em
        self._take_furniture()
        if sum(map(_letters, pages)) < _FEWEST_LETTERS * len(pages):
            raise InputError(f"{self._file} has no text, only images. Run it through OCR first.")
        for page in pages:
            self._keep_if_scanned(page)
        take_decorations(pages)
        unmarked_notes = take_footnotes(pages, em)
        columns: list[list[Column]] = []
        parts: list[list[Column | Region]] = []
        figures: dict[int, Figure] = {}
        for index, source in self._open("Laying out"):
            page = pages[index]
            self._check_characters(page, source)
            separators = Separators(page.graphics)
            self._take_regions(page, source, separators)
            columns.append(reading_order(page.fragments, em))
            parts.append([part for x in columns[-1] for part in split_at_tables(x, separators, em)])
            for region in [*page.regions, *(p for p in parts[-1] if isinstance(p, Region))]:
                figures[id(region)] = self._figure(region, page, source)
        margins = Margins(columns, em)
        for page, its_parts, notes in zip(pages, parts, unmarked_notes, strict=True):
            items = self._in_order(page, its_parts, margins)
            self._add([item if isinstance(item, Line) else figures[id(item)] for item in items])
            self._source.body += map(Figure, notes)
            self._add_turned_text(page)
        self._source.body = with_sentences_whole(self._source.body)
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
        drawn = [g.box for g in page.graphics if g.kind in ("image", "shape")]
        is_drawn = sum(box.area for box in drawn) > _SCANNED * page.box.area or len(drawn) > 200
        if _letters(page) < _STAMP and is_drawn:
            page.regions.append(Region(Rect.around(drawn).within(page.box)))
            page.graphics = []
            self._omissions.add(
                "page", page, "no text, so it is kept as a picture; run OCR to read it"
            )

    def _check_characters(self, page: PageContent, source: pdfium.PdfPage) -> None:
        draw_glyphs(page, partial(picture_of, source, page, em=self._em))
        if any(is_glyph(word.text[:1]) for f in page.fragments for word in f.words):
            message = "the file does not say what some characters are, so they cannot be read"
            self._omissions.add("character", page, message)
        if hidden := clean(" ".join(page.hidden))[:200]:
            self._omissions.add("text", page, f"the white or covered text “{hidden}” is left out")
        for comment in comments_on(source):
            self._omissions.add("text", page, f"the comment “{clean(comment)}” is left out")

    def _take_regions(
        self, page: PageContent, source: pdfium.PdfPage, separators: Separators
    ) -> None:
        prose = [fragment for fragment in page.fragments if fragment.is_prose]
        # An appendix may be in smaller type than the rules.
        em = min(self._em, usual_size(prose)) if len(prose) >= 20 else self._em
        take_grids(page, em)
        take_formulas(page, em)
        blocks = blocks_of(page.fragments, em)
        running = [f for block in blocks if block.is_running for f in block.fragments]
        page.boxed = {word for fragment in boxed_text(page, blocks) for word in fragment.words}
        if take_backgrounds(page, running, em):
            self._omissions.add("picture", page, "a picture behind the text is left out")
        take_figures(page, blocks, em)
        place_icons(page, em, partial(picture_of, source, page, em=self._em))
        take_stored_tables(page, separators, em)

    def _figure(self, region: Region, page: PageContent, source: pdfium.PdfPage) -> Figure:
        if region.table:
            return Figure(region.table, region.caption)
        if region.is_unread_table:
            message = (
                "a table's cells could not be read with confidence, so it is kept as a picture"
            )
            self._omissions.add("table", page, message)
        labels = "; ".join(filter(None, map(clean, region.labels)))
        return Figure(picture_of(source, page, region.box, self._em, labels), region.caption)

    def _in_order(
        self, page: PageContent, parts: list[Column | Region], margins: Margins
    ) -> list[Line | Region]:
        flow: list[PositionedLine] = []
        for part in parts:
            if isinstance(part, Region):
                flow.append(PositionedLine(part, part.box, part.box))
                continue
            margin = margins.left_of(part, page.number)
            column = Rect.around(fragment.box for row in part for fragment in row)
            for row, gap in spaced_rows(part, self._em):
                gap = gap or bool(flow and isinstance(flow[-1].item, Region))
                line = line_of(row, self._file, page.number, self._em, gap, margin)
                if row[0].words[-1] in page.boxed and not line.large:
                    line = replace(line, quoted=True)
                if line.content:
                    flow.append(PositionedLine(line, Rect.around(f.box for f in row), column))
        insert_regions(page.regions, flow, self._em)
        return [placed.item for placed in flow]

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
                self._source.furniture += [line] * bool(line.text)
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
