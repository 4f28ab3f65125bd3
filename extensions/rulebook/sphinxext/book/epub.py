"""The book as an EPUB, and the plain style that it shares with Sphinx's own joined outputs."""

import shutil
from collections.abc import Set
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.builders.epub3 import Epub3Builder
from sphinx.errors import NoUri

from rulebook.sphinxext.book.builder import pages_of
from rulebook.sphinxext.outputs import BOOK_BUILDERS, when
from rulebook.support.project import PACKAGE
from rulebook.support.textfiles import write_if_changed


class BookEpubBuilder(Epub3Builder):
    """Sphinx's own, but for the pages that are only for the site."""

    name = BOOK_BUILDERS["epub"]

    def get_outdated_docs(self) -> list[str]:  # type: ignore[override]
        return sorted(self.env.found_docs)

    def get_target_uri(self, docname: str, typ: str | None = None) -> str:
        if docname in self.env.found_docs and docname not in pages_of(self):
            raise NoUri(docname, typ)
        return super().get_target_uri(docname, typ)

    def prepare_writing(self, docnames: Set[str]) -> None:
        # All that an earlier build left there would be packed.
        for page in self.outdir.rglob(f"*{self.out_suffix}"):
            page.unlink()
        for folder in (self.imagedir, "_downloads"):
            shutil.rmtree(self.outdir / folder, ignore_errors=True)
        super().prepare_writing(docnames)

    def write_documents(self, _docnames: Set[str]) -> None:
        super().write_documents(pages_of(self))


def _add_style(app: Sphinx) -> None:
    style = (PACKAGE / "templates/book/book.css").read_bytes()
    write_if_changed(Path(app.outdir, "_static/book.css"), style)
    app.add_css_file("book.css")
    if isinstance(app.builder, Epub3Builder) and not app.config.rulebook_guest:
        app.config.version = app.config.version or "1"  # the format asks for one


def setup(app: Sphinx) -> None:
    app.add_builder(BookEpubBuilder)
    styled = ("epub", "singlehtml", BookEpubBuilder.name)
    when(app, lambda builder: builder.name in styled, _add_style)
