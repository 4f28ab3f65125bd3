"""What the builders of a book share: which pages it holds, and joining them into one tree."""

from docutils import nodes
from sphinx import addnodes
from sphinx.builders import Builder
from sphinx.errors import NoUri
from sphinx.util.docutils import new_document

from rulebook.sphinxext.book.anchors import PAGE_ANCHOR, make_anchors_unique
from rulebook.sphinxext.book.toctree import parts_of
from rulebook.sphinxext.domain import RulebookDomain


def pages_of(builder: Builder) -> set[str]:
    def gather() -> set[str]:
        return {builder.config.root_doc}.union(*parts_of(builder).values())

    return RulebookDomain.of(builder.env).once("pages of the book", gather)


class OneFileBuilder(Builder):
    """A builder that is handed the book as one tree, and writes all of it each time."""

    def get_outdated_docs(self) -> str:
        return "all documents"

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        if docname not in pages_of(self):
            raise NoUri(docname, typ)
        return f"#{PAGE_ANCHOR}{docname}"

    def get_relative_uri(self, from_: str, to: str, typ: str | None = None) -> str:
        return self.get_target_uri(to, typ)

    def joined_pages(self) -> nodes.document:
        """A `start_of_file` for each page. The first of each part has the part's title."""
        book = new_document("book")
        for title, pages in parts_of(self).items():
            for page in pages:
                doctree = self.env.get_and_resolve_doctree(page, self, tags=self.tags)
                part = title if page == pages[0] else ""
                book += addnodes.start_of_file("", *doctree.children, docname=page, part=part)
        make_anchors_unique(book, self.config.root_doc)
        return book
