"""The site's search, in place of Sphinx's own: a page, a dialog and the data that they load."""

from collections.abc import Iterator
from pathlib import Path

import sphinx.search
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from rulebook.book.model import Json
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.sphinxext.site.sitedata import FOLDER, write_data
from rulebook.support.textfiles import write_if_changed

# Sphinx ships Snowball's stemmer for the browser. It is needed only for words that the book lacks.
_STEMMER = [
    Path(sphinx.search.__file__).parent / "minified-js" / f"{name}-stemmer.js"
    for name in ("base", "english")
]
_MEANING = "search-meaning"


def has_meaning(site: Path) -> bool:
    """Whether this built site searches by meaning."""
    return (site / FOLDER / f"{_MEANING}.js").is_file()


def search_page(app: Sphinx) -> Iterator[tuple[str, Json, str]]:
    """Writes the search data, and gives the page that uses it."""
    from rulebook.search import open_index
    from rulebook.search.export import export_script
    from rulebook.search.meaning import open_vectors
    from rulebook.search.searcher import INDEX_FILE, VECTORS_FILE
    from rulebook.support import english

    model = RulebookDomain.of(app.env).model
    cache = Path(app.config.rulebook_search_cache or app.doctreedir)
    index = open_index(model, cache / INDEX_FILE)
    may_embed = app.config.rulebook_embed
    vectors = open_vectors(model, index, cache / VECTORS_FILE, may_embed, always_retry=True)
    scripts = Path(app.outdir, "_static", "search")
    write_if_changed(scripts / "data.js", export_script(index, has_meaning=bool(vectors)))
    write_if_changed(scripts / "stemmer.js", b"\n".join(file.read_bytes() for file in _STEMMER))
    write_data(app, "search-english", english.dictionary())
    if vectors:
        write_data(app, _MEANING, {**vectors, "digest": index.digest})
    else:
        Path(app.outdir, FOLDER, f"{_MEANING}.js").unlink(missing_ok=True)
    yield "search", {"title": "Search"}, "search.html"


def _add_to_site(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False
    app.connect("html-collect-pages", search_page)
    app.add_css_file("search/search.css")
    for script in ("results", "marks", "dialog", "page"):
        app.add_js_file(f"search/{script}.js", loading_method="defer")


def setup(app: Sphinx) -> None:
    # Without `rulebook_embed`, a build never waits for the model: it uses cached vectors or none.
    app.add_config_value("rulebook_embed", False, "", bool)
    app.add_config_value("rulebook_search_cache", "", "", str)  # a folder that lookups share
    when(app, is_own_site, _add_to_site)
