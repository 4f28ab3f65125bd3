"""The site's search, in place of Sphinx's own: a page, a dialog and the data that they load."""

from collections.abc import Callable, Iterator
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
    has_vectors = is_enabled() and is_english(index)
    _unless_written(app, "code", has_vectors, lambda: _write_for_any_book(app, has_vectors))
    facts = index.digest, has_vectors
    _unless_written(app, "book", facts, lambda: _write_for_book(app, index, has_vectors))


def _unless_written(app: Sphinx, name: str, facts: object, write: Callable[[], None]) -> None:
    stamp, made_from = _script(app, f".{name}"), f"{facts} {package_stamp()}"
    if not stamp.is_file() or stamp.read_text() != made_from:
        stamp.unlink(missing_ok=True)
        write()
        stamp.write_text(made_from)


def _script(app: Sphinx, name: str) -> Path:
    return Path(app.outdir, "_static", "search", name)


def _write_for_any_book(app: Sphinx, has_vectors: bool) -> None:
    from rulebook.search import export

    write_if_changed(_script(app, "settings.js"), export.settings_script())
    write_if_changed(_script(app, "stemmer.js"), b"\n".join(map(Path.read_bytes, _STEMMER)))
    write_data(app, "search-english", dictionary())
    if has_vectors:
        write_data(app, "search-table", export.table_data())
    else:
        for name in _VECTOR_DATA:
            Path(app.outdir, FOLDER, f"{name}.js").unlink(missing_ok=True)


def _write_for_book(app: Sphinx, index: "Index", has_vectors: bool) -> None:
    from rulebook.search import export

    write_if_changed(_script(app, "data.js"), export.export_script(index, has_vectors))
    if has_vectors:
        write_data(app, "search-vectors", export.vector_data(index))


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
