"""What the site needs to mark, for the chosen game, whatever is no part of it."""

from collections.abc import Iterator

from docutils import nodes
from sphinx.application import Sphinx

from rulebook.book import games
from rulebook.book.documents import Reference
from rulebook.book.model import Entry, Model
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import ENTRY, cited_number
from rulebook.sphinxext.outputs import has_own_frame, when
from rulebook.sphinxext.read.games import games_line
from rulebook.sphinxext.site.sitedata import write_data


def _rules_left_out(domain: RulebookDomain, page: str) -> Iterator[tuple[Entry, list[str]]]:
    """The page's rules that a game leaves out for their book's or their section's sake."""
    model = domain.model
    for read in domain.documents[page].entries if model.games else ():
        entry = model.entries[read.id]
        if entry.kind != "clause" and entry.parent and not entry.games:
            keys = games.games_of(model, entry.id)
            if len(keys) < len(model.games):
                yield entry, keys


def page_shows(app: Sphinx, page: str) -> object:
    domain = RulebookDomain.of(app.env)
    model = domain.model
    return [
        (keys, [(other, _page_of(model, other)) for other in games.alternatives(model, entry.id)])
        for entry, keys in _rules_left_out(domain, page)
    ]


def _page_of(model: Model, entry_id: str) -> str | None:
    return model.entries[entry_id].page if entry_id in model.entries else None


def repeat_marks(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """A link or a preview shows one rule alone, so each carries the mark of what it stands in."""
    if page not in app.env.found_docs:
        return
    domain = RulebookDomain.of(app.env)
    model = domain.model
    left_out = {entry.id: keys for entry, keys in _rules_left_out(domain, page)}
    for section in list(doctree.findall(nodes.section)) if left_out else ():
        if (entry_id := section.get(ENTRY)) in left_out:
            links: list[nodes.Node] = [
                cited_number("", model.label(other), reference=Reference(other, 0))
                for other in games.alternatives(model, entry_id)
            ]
            line = games_line(model, left_out[entry_id], links)
            line["classes"].append("repeated")
            section.insert(1, line)


def write_marked_entries(app: Sphinx, error: Exception | None) -> None:
    """The games of each entry that has fewer than its book, so that links to it can say so."""
    if error:
        return
    model = RulebookDomain.of(app.env).model
    if model.games:
        by_book = {book: games.games_of_book(model, book) for book in model.books}
        marked = {
            entry.id: keys
            for entry in model.entries.values()
            if (keys := games.games_of(model, entry.id)) != by_book[entry.book]
        }
        write_data(app, "games", marked)


def _add_to_site(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", repeat_marks, priority=300)  # before citations become links
    app.connect("build-finished", write_marked_entries)


def setup(app: Sphinx) -> None:
    when(app, has_own_frame, _add_to_site)
