"""The data under `_data/` that the site's scripts load on first use.

Each file is a classic script, since a page opened from `file://` may not fetch.
"""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from rulebook.book.model import Json, Model
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.support.textfiles import write_if_changed

FOLDER = "_data"


def write_data(app: Sphinx, name: str, data: Any) -> None:
    script = f"Site.receive({json.dumps(data, separators=(',', ':'))});\n"
    write_if_changed(Path(app.outdir, FOLDER, f"{name}.js"), script.encode())


def write_page(app: Sphinx, page: str, _template: str, context: Json, _doctree: Any) -> None:
    """Previews are cut from the page as it was rendered."""
    domain = RulebookDomain.of(app.env)
    document = domain.documents.get(page)
    if document and (document.entries or document.terms):
        book = domain.model.books[document.entries[0].book] if document.entries else None
        source = {"book": book.title, "short": book.short} if book else {"book": "", "short": ""}
        write_data(app, f"pages/{page}", {**source, "html": context["body"]})


def graph_data(model: Model) -> Json:
    """Every rule as [id, title, page], and each kind of edge as pairs of places in that list."""
    edges: dict[str, list[tuple[str, str]]] = {"conflict": [], "counterpart": []}
    for source, target, kind in model.rule_relations():
        edges[kind].append((source, target))
    edges["citation"] = list(model.rule_citations())
    held = [entry for entry in model.entries.values() if entry.kind != "clause"]
    pages = {page: at for at, page in enumerate(dict.fromkeys(entry.page for entry in held))}
    rules: list[tuple[str, str, int | None]] = [(e.id, e.title, pages[e.page]) for e in held]
    ends = {end for pairs in edges.values() for pair in pairs for end in pair}
    topics = model.absent_topics()
    rules += [(end, topics.get(end, ""), None) for end in sorted(ends - {e.id for e in held})]
    place = {rule[0]: at for at, rule in enumerate(rules)}
    return {
        "books": {key: book.short for key, book in model.books.items()},
        "pages": list(pages),
        "rules": rules,
        "edges": {
            kind: sorted({(place[source], place[target]) for source, target in pairs})
            for kind, pairs in edges.items()
        },
    }


def write_book(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    domain = RulebookDomain.of(app.env)
    model = domain.model
    write_data(app, "graph", graph_data(model))
    abbreviations = [(t.names[0], t.names[1], t.url) for t in model.terms if len(t.names) > 1]
    write_data(app, "abbreviations", abbreviations)
    pages = Path(app.outdir, FOLDER, "pages")
    for path in list(pages.rglob("*.js")):
        document = domain.documents.get(path.relative_to(pages).as_posix().removesuffix(".js"))
        if not (document and (document.entries or document.terms)):
            path.unlink()


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", write_page)
    app.connect("build-finished", write_book)
