"""The sidebar, the line that names a page's book, and the previous and next chapter.

They come from the model, not from a toctree: Furo works through the whole tree for every page,
which is quadratic, and a new chapter should appear without being listed anywhere.
"""

from typing import Any

from markupsafe import escape
from sphinx.application import Sphinx

from rulebook.model import Entry, Json, is_local
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.html import PageHtml


def page_shows(app: Sphinx, _page: str) -> Any:
    model = RulebookDomain.of(app.env).model
    chapters = [(chapter.id, chapter.title, chapter.page) for chapter in model.children(None)]
    return model.title, model.notice, model.books, model.pages, chapters


def add_navigation(app: Sphinx, page: str, _template: str, context: Json, _doctree: Any) -> None:
    html = PageHtml.of(app, page)
    document = html.domain.documents.get(page)
    book = html.model.books[document.entries[0].book] if document and document.entries else None
    context["rulebook_sidebar"] = html.render("sidebar.html")
    context["rulebook_colophon"] = html.render("colophon.html", book=book, local=is_local(page))
    chapters = html.model.children(None)
    for here, chapter in enumerate(chapters):
        if chapter.page == page:
            context["prev"] = _turn(html, chapters[here - 1]) if here else None
            context["next"] = _turn(html, chapters[here + 1]) if chapters[here + 1 :] else None


def _turn(html: PageHtml, chapter: Entry) -> Json:
    title = f"{html.model.label(chapter.id)} {chapter.title}"
    return {"link": html.page_href(chapter.page), "title": escape(title)}


def setup(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("html-page-context", add_navigation)
