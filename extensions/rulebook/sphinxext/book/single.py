"""The book as one web page that needs no other file."""

import base64
import mimetypes
from collections.abc import Set
from pathlib import Path

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.writers.html5 import HTML5Translator

from rulebook.sphinxext.book.anchors import PAGE_ANCHOR
from rulebook.sphinxext.book.builder import OneFileBuilder
from rulebook.sphinxext.book.toctree import parts_of
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import BOOK_BUILDERS
from rulebook.support.project import BOOK_FILES
from rulebook.support.templating import TEMPLATES
from rulebook.support.textfiles import write_if_changed


class SinglePageBuilder(OneFileBuilder, StandaloneHTMLBuilder):  # type: ignore[misc]
    name = BOOK_BUILDERS["single"]
    add_permalinks = search = download_support = False

    def get_theme_config(self) -> tuple[str, dict[str, str | int | bool]]:
        return "basic", {}

    def write_documents(self, _docnames: Set[str]) -> None:
        book = self.joined_pages()
        for image in book.findall(nodes.image):
            if (file := self.srcdir / image["uri"]).is_file():
                data = base64.b64encode(file.read_bytes()).decode()
                image["uri"] = f"data:{mimetypes.guess_type(file)[0]};base64,{data}"
        book.settings = self.docsettings
        self.secnumbers, self.fignumbers, self.current_docname = {}, {}, self.config.root_doc
        translator = self.create_translator(book, self)
        assert isinstance(translator, HTML5Translator)
        book.walkabout(translator)
        contents = {
            title: [(PAGE_ANCHOR + page, self.env.titles[page].astext()) for page in pages]
            for title, pages in parts_of(self).items()
        }
        model = RulebookDomain.of(self.env).model
        page = TEMPLATES.get_template("book/single.html").render(
            model=model,
            language=model.language or self.config.language,
            contents=contents,
            body=Markup("".join(translator.fragment)),
        )
        write_if_changed(Path(self.outdir, BOOK_FILES["single"]), page.encode())

    def copy_assets(self) -> None:
        """The page holds its own."""

    def finish(self) -> None:
        """There is no index, search or inventory to write."""


def setup(app: Sphinx) -> None:
    app.add_builder(SinglePageBuilder)
