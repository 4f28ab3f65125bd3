"""The top of the home page: the search box, the choice of game, the pins and the book's files."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from rulebook.book.model import Book, is_local
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.site.templates import raw, render
from rulebook.support.project import BOOK_FILES
from rulebook.support.textfiles import write_if_changed

DOWNLOADS = {"pdf": "PDF", "epub": "EPUB", "single": "one web page"}


def _downloads(app: Sphinx) -> list[tuple[str, str]]:
    offered = {Path(file).name for file in app.config.rulebook_downloads}
    return [
        (BOOK_FILES[key], name) for key, name in DOWNLOADS.items() if BOOK_FILES[key] in offered
    ]


def _own_books(app: Sphinx) -> list[Book]:
    """Those of which an owner has imported a copy."""
    domain = RulebookDomain.of(app.env)
    own = (each for each in domain.documents.values() if is_local(each.page))
    keys = {entry.book for document in own for entry in document.entries[:1]}
    return [book for key, book in domain.model.books.items() if key in keys]


def page_shows(app: Sphinx, page: str) -> object:
    return (_downloads(app), _own_books(app)) if page == app.config.root_doc else None


def open_with_search(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if page == app.config.root_doc:
        links = PageLinks(app, page)
        top = raw(render(links, "home.html", own_books=_own_books(app)))
        offer = raw(render(links, "downloads.html", downloads=_downloads(app)))
        section = doctree.next_node(nodes.section)
        holder: nodes.Element = section or doctree
        holder.insert(1 if section else 0, top)
        # After the opening words, before the lists.
        blocks = enumerate(holder.children)
        opening = next((at for at, each in blocks if isinstance(each, nodes.paragraph)), None)
        holder.insert(len(holder) if opening is None else opening + 1, offer)


def copy_downloads(app: Sphinx, error: Exception | None) -> None:
    offered = {Path(file).name: Path(file) for file in app.config.rulebook_downloads}
    for name in () if error else BOOK_FILES.values():
        if name in offered:
            write_if_changed(Path(app.outdir, name), offered[name].read_bytes())
        else:
            (app.outdir / name).unlink(missing_ok=True)


def _add_to_site(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", open_with_search)
    app.connect("build-finished", copy_downloads)


def setup(app: Sphinx) -> None:
    app.add_config_value("rulebook_downloads", [], "", list)
    when(app, is_own_site, _add_to_site)
