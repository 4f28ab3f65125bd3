"""Where an imported rule came from: its page, which may unfold as a picture of the print."""

import re
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.util.docutils import SphinxDirective

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import APART, HTML, SITE_ONLY
from rulebook.sphinxext.resolve.elements import block, span

SOURCE_PAGE = "rulebook_source_page"
_SHEETS = "rulebook_sheets"
_SHEET = re.compile(r"(\d+): (\S+)((?: +(?:\d+(?:\.\d+)?,){3}\d+(?:\.\d+)?)*)")
_NARROWEST = 40  # the share of the page, in hundredths, that fills a phone's width


class _PrintedSheet(NamedTuple):
    page: str
    picture: str
    outlines: list[list[float]]  # left, top, right and bottom, in hundredths of the picture


class SourcePage(SphinxDirective):
    """Its argument is a page's number, or the name of a web page.

    Each line of its content is a printed page, as `9: pictures/page.webp 7,10,48,33`.
    """

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True

    def run(self) -> list[nodes.Node]:
        page = self.arguments[0]
        node = nodes.paragraph(classes=["source-page"])
        node += nodes.Text(f"page {page}") if page.isdecimal() else nodes.literal("", page)
        node[APART], node[SOURCE_PAGE] = True, page
        node[_SHEETS] = [self._sheet(line.strip()) for line in self.content if line.strip()]
        self.set_source_info(node)
        return [node]

    def _sheet(self, line: str) -> _PrintedSheet:
        if not (found := _SHEET.fullmatch(line)):
            raise self.error("write each page as `9: pictures/page.webp 7,10,48,33`")
        outlines = [[*map(float, edges.split(","))] for edges in found[3].split()]
        return _PrintedSheet(found[1], found[2], outlines)


class UnfoldPages(SphinxTransform):
    """A published book shows its printed pages only if `books.yaml` says so."""

    default_priority = 520  # after the page's own pictures are noted

    def apply(self, **_: Any) -> None:
        domain = RulebookDomain.of(self.env)
        books, entries = domain.crossref.model.books, domain.documents[self.env.docname].entries
        if not any(entry.local or books[entry.book].page_pictures for entry in entries[:1]):
            return
        for label in list(self.document.findall(nodes.paragraph)):
            if sheets := label.get(_SHEETS):
                fold = block(classes="printed-page", tag="details")
                label.parent.replace(label, fold)
                fold[APART], label[HTML] = True, {"tag": "summary"}
                fold += [label, *(_drawn(sheet, label) for sheet in sheets)]


def _drawn(sheet: _PrintedSheet, label: nodes.Element) -> nodes.Element:
    """It scrolls, since on a phone it is enlarged until the rule's column fills the screen."""
    image = nodes.image(uri=sheet.picture, alt=f"Page {sheet.page} as printed", loading="lazy")
    image.source, image.line = label.source, label.line
    outlines = [
        span(style=f"inset: {top:g}% {100 - right:.1f}% {100 - bottom:.1f}% {left:g}%")
        for left, top, right, bottom in sheet.outlines
    ]
    widest = max([_NARROWEST, *(right - left for left, _, right, _ in sheet.outlines)])
    paper = block(image, outlines, style=f"--zoom: {max(96 / widest, 1):.2f}")
    drawn = block(paper, classes="sheet", tabindex=0, role="group", aria_label=f"Page {sheet.page}")
    drawn[SITE_ONLY] = True
    return drawn


def setup(app: Sphinx) -> None:
    app.add_directive("source-page", SourcePage)
    app.add_transform(UnfoldPages)
