"""A reader's own notes: their scripts, their page, and what they need to know of the book."""

from collections.abc import Iterator

from sphinx.application import Sphinx

from rulebook.book.model import Entry, Json, Model
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.sphinxext.site.sitedata import write_data
from rulebook.views.lookup import opening_words
from rulebook.views.notes import note_heading

OWN_NOTES_PAGE, OWN_NOTES_TITLE = "my-notes", "My notes"
_SCRIPTS = ("places", "file", "store", "editor", "boxes", "search", "page")


def entries_data(model: Model) -> Json:
    """As `Notes.Index` in static/notes/globals.d.ts describes it."""
    pages = dict.fromkeys(entry.page for entry in model.entries.values())
    positions = {page: position for position, page in enumerate(pages)}
    return {
        "title": model.title,
        "books": {key: book.short for key, book in model.books.items()},
        "kinds": {kind: note_heading(model, kind, filed=True) for kind in model.note_kinds},
        "pages": list(pages),
        "entries": {key: (_name(model, e), positions[e.page]) for key, e in model.entries.items()},
        "moved": model.moved,
    }


def _name(model: Model, entry: Entry) -> str:
    """A clause goes by its rule's title and its own."""
    rule = model.entries[model.rule_of(entry.id)]
    titles = dict.fromkeys([rule.title, entry.title])
    return ": ".join(filter(None, titles)) or opening_words(model, entry, 30)


def notes_page(app: Sphinx) -> Iterator[tuple[str, Json, str]]:
    write_data(app, "entries", entries_data(RulebookDomain.of(app.env).model))
    yield OWN_NOTES_PAGE, {"title": OWN_NOTES_TITLE}, "my-notes.html"


def _add_to_site(app: Sphinx) -> None:
    app.connect("html-collect-pages", notes_page)
    app.add_css_file("notes/notes.css")
    for name in _SCRIPTS:
        app.add_js_file(f"notes/{name}.js", 450)


def setup(app: Sphinx) -> None:
    when(app, is_own_site, _add_to_site)
