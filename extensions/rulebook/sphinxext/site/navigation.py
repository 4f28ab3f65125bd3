"""The sidebar, the line that names a page's book, and the previous and next chapter.

They come from the model, not from a toctree: Furo works through the whole tree for every page,
which is quadratic, and a new chapter should appear without being listed anywhere.
"""

import hashlib
from typing import Any

from markupsafe import Markup, escape
from sphinx.application import Sphinx

from rulebook.book.model import Entry, Json, is_local
from rulebook.book.modelfile import to_json
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.site.html import PageHtml
from rulebook.views.contents import book_groups, listed_as, page_groups


def page_shows(app: Sphinx, page: str) -> Any:
    html = PageHtml(app, page)
    model = html.model

    def digest() -> str:
        groups = [*book_groups(model), *page_groups(model)]
        shown = model.title, model.notice, model.books, model.games, model.pages, groups
        return hashlib.sha256(to_json(shown).encode()).hexdigest()

    return html.once("navigation", digest)


def add_navigation(app: Sphinx, page: str, _template: str, context: Json, _doctree: Any) -> None:
    html = PageHtml(app, page)
    document = html.domain.documents.get(page)
    book = html.model.books[document.entries[0].book] if document and document.entries else None
    context["rulebook_sidebar"] = _sidebar(app, html, is_chapter=book is not None)
    context["rulebook_choices"] = html.once("choices", lambda: html.render("choices.html"))
    context["rulebook_colophon"] = html.render("colophon.html", book=book, local=is_local(page))
    context["rulebook_notice"] = escape("" if is_local(page) else html.model.notice)
    chapters = html.model.children(None)
    places = html.once("places", lambda: {chapter.page: at for at, chapter in enumerate(chapters)})
    if (here := places.get(page)) is not None:
        context["prev"] = _turn(html, chapters[here - 1]) if here else None
        context["next"] = _turn(html, chapters[here + 1]) if here + 1 < len(chapters) else None


def _sidebar(app: Sphinx, html: PageHtml, is_chapter: bool) -> str:
    """Rendered once for each depth of folder; a page only marks its own line."""
    model, uri = html.model, app.builder.get_target_uri
    root = "../" * uri(html.page).count("/")

    def render() -> str:
        groups = [*book_groups(model), *page_groups(model)]
        return str(html.render("sidebar.html", groups=groups, root=root, uri=uri))

    pages = html.once("pages", lambda: {page.name for page in model.pages})
    current = html.page if is_chapter else listed_as(html.page, pages, html.model)
    link = str(Markup('href="{}"').format(root + uri(current)))
    marked = f'{link} aria-current="{"page" if current == html.page else "true"}"'
    return html.once(("sidebar", root), render).replace(link, marked, 1)


def _turn(html: PageHtml, chapter: Entry) -> Json:
    title = f"{html.model.label(chapter.id)} {chapter.title}"
    return {"link": html.page_href(chapter.page), "title": escape(title)}


def setup(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("html-page-context", add_navigation)
