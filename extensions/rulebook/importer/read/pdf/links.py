"""A PDF's links within itself: the words that they cover, and the lines that they point at."""

from collections import defaultdict
from dataclasses import replace

import pypdfium2 as pdfium

from rulebook.importer.layout.fragments import Rect
from rulebook.importer.layout.page import PageContent, upright
from rulebook.importer.read.pdf.annotations import Destination, links_on
from rulebook.importer.read.source import Figure, Line

# From the point to the top left corner of its line, in ems.
_REACH = Rect(left=-1, top=-0.6, right=3, bottom=2.2)
_NEXT_COLUMN = 0.1  # the share of the page from a line's end, at least


class InnerLinks:
    def __init__(self, file: str) -> None:
        self._file = file
        self._destinations: dict[int, set[Destination]] = defaultdict(set)  # by page

    def mark_words(self, page: PageContent, source: pdfium.PdfPage) -> None:
        for destination, stored in links_on(source):
            self._destinations[destination.page].add(destination)
            box = upright(stored, page.turn)
            level = (f for f in page.fragments if box.top < f.y - f.size / 3 < box.bottom)
            for word in (word for fragment in level for word in fragment.words):
                if box.left < (word.left + word.right) / 2 < box.right:
                    word.link = destination.name(self._file)

    def anchor_lines(self, page: PageContent, items: list[Line | Figure], em: float) -> None:
        """Name the line that starts just below each point, unless two columns have one."""
        for to in self._destinations[page.number]:
            point = upright(Rect(to.x or 0, to.y, to.x or 0, to.y), page.turn)
            reach = page.area_of(
                Rect(*(at + em * by for at, by in zip(point, _REACH, strict=True)))
            )
            near = [
                (index, line, line.area)
                for index, line in enumerate(items)
                if isinstance(line, Line)
                and line.area
                and reach.top <= line.area.top <= reach.bottom
                and (to.x is None or reach.left <= line.area.left <= reach.right)
            ]
            if near and all(area.left < near[0][2].right + _NEXT_COLUMN for _, _, area in near):
                index, line, _ = near[0]
                items[index] = replace(line, anchors=(*line.anchors, to.name(self._file)))
