"""What a chat or a search engine shows for a link to a page: a description, and Open Graph tags."""

from markupsafe import Markup
from sphinx.application import Sphinx

from rulebook.book.model import Json, is_local
from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.site.templates import render

LONGEST_DESCRIPTION = 200  # characters


def _description(links: PageLinks) -> str:
    """A chapter's headings, or any other page's opening words."""
    model, document = links.model, links.domain.documents.get(links.page)
    words = ""
    if document and document.entries:
        chapter = document.entries[0]
        titles = [each.title for each in model.children(chapter.id) if each.title]
        book = model.books[chapter.book].title
        words = f"{book}, {chapter.number} {chapter.title}. {', '.join(titles) or chapter.text}"
    elif document:
        words = next((each.text for each in document.sections + document.unnumbered), "")
    words = " ".join((words or f"{model.title}. {model.notice}").split())
    if len(words) > LONGEST_DESCRIPTION:
        return words[:LONGEST_DESCRIPTION].rsplit(" ", 1)[0].rstrip(",;:") + "…"
    return words


def describe_page(app: Sphinx, page: str, _template: str, context: Json, _doctree: object) -> None:
    if is_local(page):
        context["pageurl"] = None  # it is not published, so Sphinx must give it no address
        return
    links = PageLinks(app, page)
    context["rulebook_sharing"] = render(
        links,
        "sharing.html",
        title=Markup(context.get("title", "")).striptags() or links.model.title,
        description=_description(links),
        address=context.get("pageurl"),
        site=app.config.html_baseurl.rstrip("/"),
    )


def _add_to_site(app: Sphinx) -> None:
    app.connect("html-page-context", describe_page)


def setup(app: Sphinx) -> None:
    when(app, is_own_site, _add_to_site)
