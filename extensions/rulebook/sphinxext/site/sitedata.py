"""The data under `_data/` that the site's scripts load on first use.

Each file is a classic script, since a page opened from `file://` may not fetch.
"""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from rulebook.book.model import Book, Json
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import is_site, when
from rulebook.support.textfiles import write_if_changed
from rulebook.views.quotes import quoted_words

FOLDER = "_data"


def write_data(app: Sphinx, name: str, data: Any) -> None:
    script = f"Site.receive({json.dumps(data, separators=(',', ':'))});\n"
    write_if_changed(Path(app.outdir, FOLDER, f"{name}.js"), script.encode())


def write_page(app: Sphinx, page: str, _template: str, context: Json, _doctree: Any) -> None:
    """Previews are cut from the page as it was rendered."""
    domain = RulebookDomain.of(app.env)
    document = domain.documents.get(page)
    if document and (document.entries or document.terms):
        model = domain.model
        book = model.books[document.entries[0].book] if document.entries else Book("", "", "")
        source = {"key": book.key, "book": book.title, "short": book.short}
        quotes = {e.number: quoted_words(model, model.entries[e.id]) for e in document.entries}
        write_data(app, f"pages/{page}", {**source, "html": context["body"], "quotes": quotes})


def write_book(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    domain = RulebookDomain.of(app.env)
    model = domain.model
    write_data(app, "graph", domain.graph.edge_lists)
    abbreviations = [(t.names[0], t.names[1], t.url) for t in model.terms if len(t.names) > 1]
    write_data(app, "abbreviations", abbreviations)
    pages = Path(app.outdir, FOLDER, "pages")
    for path in list(pages.rglob("*.js")):
        document = domain.documents.get(path.relative_to(pages).as_posix().removesuffix(".js"))
        if not (document and (document.entries or document.terms)):
            path.unlink()


def _add_to_site(app: Sphinx) -> None:
    app.connect("html-page-context", write_page)
    app.connect("build-finished", write_book)


def setup(app: Sphinx) -> None:
    when(app, lambda builder: is_site(builder) and builder.config.rulebook_pages, _add_to_site)
