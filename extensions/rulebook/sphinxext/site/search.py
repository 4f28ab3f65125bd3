"""The site's search, in place of Sphinx's own: a page, a dialog and the data that they load."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import sphinx.search
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from rulebook.book.model import Json
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import has_own_frame, when
from rulebook.sphinxext.site.background import MODEL_FILES
from rulebook.sphinxext.site.sitedata import FOLDER, write_data
from rulebook.support.english import dictionary
from rulebook.support.project import package_stamp
from rulebook.support.textfiles import write_if_changed

if TYPE_CHECKING:
    from rulebook.search.index import Index

# Sphinx ships Snowball's stemmer for the browser. It is needed only for words that the book lacks.
_STEMMER = [
    Path(sphinx.search.__file__).parent / "minified-js" / f"{name}-stemmer.js"
    for name in ("base", "english")
]
_VECTOR_DATA = ("search-table", "search-vectors")


def search_page(_app: Sphinx) -> Iterator[tuple[str, Json, str]]:
    yield "search", {"title": "Search"}, "search.html"


def _write_search_data(app: Sphinx) -> None:
    from rulebook.search.indexfile import INDEX_FILE, open_index
    from rulebook.search.meaning import is_enabled, is_english

    cache = Path(app.config.rulebook_search_cache or app.doctreedir)
    model = RulebookDomain.of(app.env).model
    index = open_index(model, cache / INDEX_FILE, app.config.rulebook_sources_stamp)
    stamp = Path(app.outdir, "_static", "search", ".stamp")
    made_from = f"{index.digest} {is_enabled()} {package_stamp()}"
    if not stamp.is_file() or stamp.read_text() != made_from:
        stamp.unlink(missing_ok=True)
        _write_scripts(app, index, is_enabled() and is_english(index))
        stamp.write_text(made_from)


def _write_scripts(app: Sphinx, index: "Index", has_vectors: bool) -> None:
    from rulebook.search import export

    scripts = Path(app.outdir, "_static", "search")
    write_if_changed(scripts / "data.js", export.export_script(index, has_vectors))
    write_if_changed(scripts / "settings.js", export.settings_script())
    write_if_changed(scripts / "stemmer.js", b"\n".join(file.read_bytes() for file in _STEMMER))
    write_data(app, "search-english", dictionary())
    if has_vectors:
        write_data(app, "search-table", export.table_data())
        write_data(app, "search-vectors", export.vector_data(index))
    else:
        for name in _VECTOR_DATA:
            Path(app.outdir, FOLDER, f"{name}.js").unlink(missing_ok=True)


def _add_to_site(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False
    app.connect("html-collect-pages", search_page)
    app.connect(MODEL_FILES, _write_search_data)
    app.add_css_file("search/search.css")
    for script in ("results", "marks", "dialog", "page"):
        app.add_js_file(f"search/{script}.js", loading_method="defer")


def setup(app: Sphinx) -> None:
    app.add_config_value("rulebook_sources_stamp", "", "", str)  # as lookups know the sources
    app.add_config_value("rulebook_search_cache", "", "", str)  # a folder that lookups share
    when(app, has_own_frame, _add_to_site)
