"""The top of the home page: the search box, the choice of game and the pinned rules."""

from docutils import nodes
from sphinx.application import Sphinx

from rulebook.sphinxext.site.html import PageHtml, raw


def open_with_search(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if app.builder.format == "html" and page == app.config.root_doc:
        top = raw(PageHtml(app, page).render("home.html"))
        if section := doctree.next_node(nodes.section):
            section.insert(1, top)
        else:
            doctree.insert(0, top)


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", open_with_search)
