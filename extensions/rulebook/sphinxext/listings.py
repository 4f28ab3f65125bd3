"""`{listing} NAME`: a list made from the whole book, by the template `listings/NAME.html`."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from rulebook import ids
from rulebook.model import Json
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.html import PageHtml, raw
from rulebook.sphinxext.nodes import listing

MOST_CITED = 20


def _absent(domain: RulebookDomain) -> Json:
    """What is cited but not held: by chapter, and the rules that are cited most."""
    model, graph = domain.model, domain.graph
    absent = sorted((node for node in graph if node not in model.entries), key=ids.sort_key)
    citers = {rule: sorted(graph.predecessors(rule), key=ids.sort_key) for rule in absent}
    topics = {model.rule_of(key): topic for key, topic in model.outside.items()} | model.outside
    chapters: Counter[str] = Counter()
    for rule in absent:
        chapters[ids.chapter_of(rule)] += len(citers[rule])
    most = sorted(absent, key=lambda rule: -len(citers[rule]))[:MOST_CITED]
    return {"chapters": chapters, "rules": [(r, topics.get(r, ""), citers[r]) for r in most]}


def _tables(domain: RulebookDomain) -> Json:
    """The tables under each chapter's heading, then those that stand in no chapter."""
    model, tables = domain.model, domain.model.tables.values()
    groups = {
        f"{model.label(chapter.id)} {chapter.title}": [t for t in tables if t.page == chapter.page]
        for chapter in model.children(None)
    }
    groups["Across several rules"] = [table for table in tables if table.owner is None]
    return {"groups": {heading: held for heading, held in groups.items() if held}}


# Each listing, with what its template needs besides the model.
LISTINGS: dict[str, Callable[[RulebookDomain], Json]] = {
    "chapters": lambda _: {},
    "errata": lambda _: {},
    "conflicts": lambda _: {},
    "counterparts": lambda _: {},
    "absent": _absent,
    "tables": _tables,
}


class Listing(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        name = self.arguments[0]
        if name not in LISTINGS:
            raise self.error(f"There is no listing {name}. Use one of {', '.join(LISTINGS)}.")
        # Metadata, since Sphinx clears and merges that for us.
        self.env.metadata[self.env.docname].setdefault("listings", []).append(name)
        return [listing(name=name)]


def _render(app: Sphinx, page: str, name: str) -> str:
    html = PageHtml.of(app, page)
    return html.render(f"listings/{name}.html", **LISTINGS[name](html.domain))


def page_shows(app: Sphinx, page: str) -> Any:
    return [_render(app, page, name) for name in app.env.metadata[page].get("listings", [])]


def write_listings(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if app.builder.format == "html":
        for node in list(doctree.findall(listing)):
            node.parent.replace(node, raw(_render(app, page, node["name"])))


def setup(app: Sphinx) -> None:
    app.add_directive("listing", Listing)
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", write_listings)
