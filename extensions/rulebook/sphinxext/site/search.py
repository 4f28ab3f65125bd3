"""The site's search, in place of Sphinx's own: a page, a dialog and the index they load."""

from collections.abc import Iterator
from pathlib import Path

import sphinx.search
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from rulebook.book.model import Json
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.support.textfiles import write_if_changed

# Sphinx ships Snowball's stemmer for the browser. It is needed only for words that the book lacks.
_STEMMER = [
    Path(sphinx.search.__file__).parent / "minified-js" / f"{name}-stemmer.js"
    for name in ("base", "english")
]


def drop_stock_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False


def search_page(app: Sphinx) -> Iterator[tuple[str, Json, str]]:
    from rulebook.search import open_index
    from rulebook.search.export import export_script

    index = open_index(RulebookDomain.of(app.env).model, Path(app.doctreedir, "search.index"))
    folder = Path(app.outdir, "_static", "search")
    write_if_changed(folder / "data.js", export_script(index))
    write_if_changed(folder / "stemmer.js", b"\n".join(file.read_bytes() for file in _STEMMER))
    yield "search", {"title": "Search"}, "search.html"


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", drop_stock_search)
    app.connect("html-collect-pages", search_page)
    app.add_css_file("search/search.css")
    for script in ("results", "dialog", "page"):
        app.add_js_file(f"search/{script}.js", loading_method="defer")
