"""Decide which parts of a PDF go to Tesseract, and put what it reads on their pages."""

import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import groupby

import pypdfium2 as pdfium

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.layout.page import PageContent, Region
from rulebook.importer.read.pdf import misnamed, scans, tesseract
from rulebook.importer.read.pdf.glyphs import UnnamedGlyphs
from rulebook.importer.read.pdf.omissions import Omissions
from rulebook.importer.read.pdf.scans import Strip
from rulebook.importer.read.source import Progress

_MOST_WORKERS = 8
_SURE = 80  # of 100


def with_advice(message: str) -> str:
    """A message about something unread, with how to read it if Tesseract is missing."""
    return message if tesseract.is_installed() else f"{message}; {tesseract.HOW_TO_INSTALL}"


class Ocr:
    """Without Tesseract it reads nothing."""

    def __init__(
        self, document: pdfium.PdfDocument, language: str, omissions: Omissions, progress: Progress
    ) -> None:
        self._document, self._language = document, language
        self._omissions, self._progress = omissions, progress

    def read_scans(self, pages: list[PageContent]) -> Iterator[tuple[PageContent, Strip]]:
        """Give the pages that lack text their words. Yields those that had to be turned for it."""
        wanted = [page for page in pages if scans.lacks_usable_text(page)]
        if 2 * len(wanted) < len(pages):  # in a book that has text, a cover is not worth the time
            wanted = [page for page in wanted if page.is_paper or not page.is_drawn()]
        workers = min(os.cpu_count() or 1, _MOST_WORKERS)
        with ThreadPoolExecutor(workers) as pool:
            for start in range(0, len(wanted) if tesseract.is_installed() else 0, workers):
                batch = wanted[start : start + workers]
                self._progress(f"Reading scanned page {start + 1} of {len(wanted)} by OCR")
                strips = list(map(self._whole, batch))
                results = pool.map(partial(scans.read_scan, language=self._language), strips)
                for page, strip, (read, turns) in zip(batch, strips, results, strict=True):
                    if turns:
                        page.turn_by(turns)
                        strip = self._whole(page)
                        yield page, strip
                    scans.put_on_page(read, strip, page)
                    if page.is_by_ocr:
                        self._omissions.add("character", page, "read by OCR, which may misread")
        scans.even_out_sizes([page for page in wanted if page.is_by_ocr])

    def name_glyphs(self, unnamed: UnnamedGlyphs, pages: list[PageContent]) -> None:
        if tesseract.is_installed() and (samples := list(unnamed.samples(pages))):
            self._progress("Reading by OCR the characters that the file does not name")
            places = [(page, f.box.grown(0.08 * f.size), f.size) for page, f in samples]
            for (_, line), (_, read) in zip(samples, self._read(places), strict=True):
                unnamed.compare(line.text, " ".join(word.text for word in read.words))
        unnamed.name(pages)

    def misnamed_fonts(self, pages: list[PageContent]) -> set[str]:
        """Those whose lines OCR reads otherwise. With no OCR, their words are only doubted."""
        suspects, is_english = misnamed.suspects(pages)
        if not tesseract.is_installed():
            for line in (f for page in pages for f in page.fragments if is_english):
                if line.words[0].face in suspects:
                    line.words[0].doubt = with_advice("a font may name the wrong letters")
            return set()
        samples = [(face, *sample) for face, found in suspects.items() for sample in found]
        samples.sort(key=lambda sample: sample[1].number)
        places = [(page, f.box.grown(0.08 * f.size), f.size) for _, page, f in samples]
        votes: Counter[str] = Counter()
        for (face, _, line), (_, read) in zip(samples, self._read(places), strict=True):
            sure = " ".join(word.text for word in read.words if word.confidence > _SURE)
            is_legible = len(sure) > 0.6 * len(line.text)
            votes[face] += 1 if is_legible and misnamed.differs(line.text, sure) else -1
        return {face for face, count in votes.items() if count > 0}

    def read_lettering(self, pages: list[PageContent], em: float) -> None:
        found = [(page, box) for page in pages for box in scans.drawn_lettering(page, em)]
        read = self._read([(page, box.grown(1), em) for page, box in found])
        for (page, box), (strip, words) in zip(found, read, strict=True):
            if not scans.put_lettering(words, strip, box, page, em):
                page.regions.append(Region(box.grown(1)))
                message = "a drawing that may be lettering is kept as a picture"
                self._omissions.add("picture", page, with_advice(message))

    def _whole(self, page: PageContent) -> Strip:
        with closing(self._document[page.number - 1]) as source:
            return Strip.whole(source, page)

    def _read(
        self, places: list[tuple[PageContent, Rect, float]]
    ) -> Iterator[tuple[Strip, tesseract.OcrPage]]:
        """Each place is a box on a page, with the size of its type."""
        strips = []
        for number, group in groupby(places, key=lambda place: place[0].number):
            with closing(self._document[number - 1]) as source:
                strips += [Strip.of(source, *place) for place in group]
        read = tesseract.recognise([strip.image for strip in strips], self._language)
        return zip(strips, read, strict=True)
