"""The sidebar, the line that names a page's book, and the previous and next chapter.

They come from the model, not from a toctree: Furo works through the whole tree for every page,
which is quadratic, and a new chapter should appear without being listed anywhere.
"""

import hashlib
from typing import Any

from markupsafe import Markup, escape
from sphinx.application import Sphinx

from rulebook.book.model import Entry, Json, Model, is_local
from rulebook.book.modelfile import to_json
from rulebook.notes.placing import LOOSE_PAGE
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.resolve.notes import LOOSE_TITLE
from rulebook.sphinxext.site.changes import CHANGES_PAGE, CHANGES_TITLE
from rulebook.sphinxext.site.own_notes import OWN_NOTES_PAGE, OWN_NOTES_TITLE
from rulebook.sphinxext.site.templates import render
from rulebook.views.contents import Group, Item, book_groups, listed_as, page_groups

MADE_PAGES = "Notes and changes"


def page_shows(app: Sphinx, page: str) -> Any:
    links = PageLinks(app, page)
    model = links.model

    def digest() -> str:
        groups = [*book_groups(model), *page_groups(model)]
        shown = model.title, model.notice, model.books, model.games, model.pages, groups
        published = model.url, model.language, model.editions, _made_pages(model)
        return hashlib.sha256(to_json([shown, published]).encode()).hexdigest()

    return links.domain.once("navigation", digest)


def add_navigation(app: Sphinx, page: str, _template: str, context: Json, _doctree: Any) -> None:
    links = PageLinks(app, page)
    document = links.domain.documents.get(page)
    book = links.model.books[document.entries[0].book] if document and document.entries else None
    context["rulebook_site"] = True
    if language := (book and book.language) or links.model.language:
        context["language"] = language
    context["rulebook_sidebar"] = _sidebar(app, links, is_chapter=book is not None)
    context["rulebook_choices"] = links.domain.once(
        "choices", lambda: render(links, "choices.html")
    )
    context["rulebook_colophon"] = render(links, "colophon.html", book=book, local=is_local(page))
    context["rulebook_notice"] = escape("" if is_local(page) else links.model.notice)
    context["rulebook_edition"] = render(links, "edition.html", changes=CHANGES_PAGE)
    chapters = links.model.children(None)
    positions = links.domain.once(
        "positions", lambda: {chapter.page: at for at, chapter in enumerate(chapters)}
    )
    if (here := positions.get(page)) is not None:
        context["prev"] = _turn(links, chapters[here - 1]) if here else None
        context["next"] = _turn(links, chapters[here + 1]) if here + 1 < len(chapters) else None


def _sidebar(app: Sphinx, links: PageLinks, is_chapter: bool) -> str:
    """Rendered once for each depth of folder; a page only marks its own line."""
    model, uri = links.model, app.builder.get_target_uri
    root = "../" * uri(links.page).count("/")

    def draw() -> str:
        groups = [*book_groups(model), *page_groups(model), _made_pages(model)]
        return str(render(links, "sidebar.html", groups=groups, root=root, uri=uri))

    pages = links.domain.once("pages", lambda: {page.name for page in model.pages})
    current = links.page if is_chapter else listed_as(links.page, pages, links.model)
    link = str(Markup('href="{}"').format(root + uri(current)))
    marked = f'{link} aria-current="{"page" if current == links.page else "true"}"'
    return links.domain.once(("sidebar", root), draw).replace(link, marked, 1)


def _made_pages(model: Model) -> Group:
    """The pages that the site makes for itself."""
    items = [Item(OWN_NOTES_PAGE, OWN_NOTES_TITLE)]
    if model.loose_notes:
        items.append(Item(LOOSE_PAGE, LOOSE_TITLE))
    if len(model.editions) < 2:
        return Group("Notes", items)
    return Group(MADE_PAGES, [*items, Item(CHANGES_PAGE, CHANGES_TITLE)])


def _turn(links: PageLinks, chapter: Entry) -> Json:
    title = f"{links.model.label(chapter.id)} {chapter.title}"
    return {"link": links.href(chapter.page), "title": escape(title)}


def _add_to_site(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("html-page-context", add_navigation)


def setup(app: Sphinx) -> None:
    when(app, is_own_site, _add_to_site)
