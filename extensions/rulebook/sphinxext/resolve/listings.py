"""`{listing} NAME`: a list made from the whole book, by the template `listings/NAME.html`."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from rulebook.book import ids
from rulebook.book.model import Json, Model
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import listing
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.site.html import PageHtml, raw
from rulebook.views.chaptermap import chapter_map
from rulebook.views.contents import book_groups, page_groups

MOST_CITED = 20


def _citers(model: Model) -> dict[str, list[str]]:
    """Each cited rule with the rules that cite it, the most cited first."""
    citers = defaultdict(set)
    for source, target in model.rule_citations():
        citers[target].add(source)
    ranked = sorted(citers, key=lambda rule: (-len(citers[rule]), ids.sort_key(rule)))
    return {rule: sorted(citers[rule], key=ids.sort_key) for rule in ranked}


def _absent(model: Model) -> Json:
    """What is cited but not held: by chapter, and the rules that are cited most."""
    absent = {rule: found for rule, found in _citers(model).items() if rule not in model.entries}
    chapters: Counter[str] = Counter()
    for rule in sorted(absent, key=ids.sort_key):
        chapters[ids.chapter_of(rule)] += len(absent[rule])
    topics = model.absent_topics()
    most = [(rule, topics.get(rule, ""), found) for rule, found in absent.items()][:MOST_CITED]
    return {"chapters": chapters, "rules": most}


def _most_cited(model: Model) -> Json:
    held = [(model.entries[r], len(by)) for r, by in _citers(model).items() if r in model.entries]
    return {"rules": held[:MOST_CITED]}


def _tables(model: Model) -> Json:
    """The tables under each chapter's heading, then those that stand in no chapter."""
    tables = model.tables.values()
    groups = {"Worksheet": [model.worksheet] if model.worksheet else []}
    groups |= {
        f"{model.label(chapter.id)} {chapter.title}": [t for t in tables if t.page == chapter.page]
        for chapter in model.children(None)
    }
    groups["Across several rules"] = [table for table in tables if table.owner is None]
    return {"groups": {heading: held for heading, held in groups.items() if held}}


# Each listing, with what its template needs besides the model.
LISTINGS: dict[str, Callable[[Model], Json]] = {
    "chapters": lambda model: {"groups": book_groups(model)},
    "pages": lambda model: {"groups": page_groups(model)},
    "numbers": lambda _: {},
    "errata": lambda _: {},
    "conflicts": lambda _: {},
    "counterparts": lambda _: {},
    "absent": _absent,
    "tables": _tables,
    "chapter-map": lambda model: {"rows": chapter_map(model)},
    "most-cited": _most_cited,
}


class Listing(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        name = self.arguments[0]
        if name not in LISTINGS:
            raise self.error(f"There is no listing {name}. Use one of {', '.join(LISTINGS)}.")
        page_list(self.env, self.env.docname, "listings").append(name)
        return [listing(name=name)]


def _render(app: Sphinx, page: str, name: str) -> str:
    html = PageHtml(app, page)
    return html.once(
        ("listing", page, name),
        lambda: html.render(f"listings/{name}.html", **LISTINGS[name](html.model)),
    )


def page_shows(app: Sphinx, page: str) -> Any:
    return [_render(app, page, name) for name in page_list(app.env, page, "listings")]


def write_listings(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if app.builder.format == "html":
        for node in list(doctree.findall(listing)):
            node.parent.replace(node, raw(_render(app, page, node["name"])))


def setup(app: Sphinx) -> None:
    app.add_directive("listing", Listing)
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", write_listings)
