"""Putting what is drawn from the whole book into the doctree, for any builder."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import ENTRY, SITE_ONLY, cited_number, listing
from rulebook.sphinxext.outputs import is_site, writes_pages
from rulebook.sphinxext.read.table_blocks import table_block
from rulebook.sphinxext.resolve.citations import destinations, resolve_number
from rulebook.sphinxext.resolve.elements import flat
from rulebook.sphinxext.resolve.footers import draw_footers
from rulebook.sphinxext.resolve.indexes import glossary_letters
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.resolve.listings import draw_listings
from rulebook.sphinxext.resolve.notes import add_notes
from rulebook.sphinxext.resolve.subjects import draw_subjects, rules_about
from rulebook.sphinxext.resolve.tables import draw_table_blocks

# Each kind of placeholder, with what draws all of a page's. A placeholder's `index` picks its own.
DRAWERS: dict[type[nodes.Node], Callable[[PageLinks], list[list[nodes.Node]]]] = {
    listing: draw_listings,
    rules_about: draw_subjects,
    table_block: draw_table_blocks,
}


@dataclass
class Drawings:
    """All that is drawn for one page."""

    blocks: dict[type[nodes.Node], list[list[nodes.Node]]]
    footers: dict[str, list[nodes.Node]]


def drawings(links: PageLinks) -> Drawings:
    """Drawn once a build: first to see whether the page has changed, then to be placed on it."""

    def draw() -> Drawings:
        return Drawings({kind: each(links) for kind, each in DRAWERS.items()}, draw_footers(links))

    return links.domain.once(("drawings", links.page), draw)


def page_shows(app: Sphinx, page: str) -> object:
    links = PageLinks(app, page)
    drawn = drawings(links)
    groups = [*drawn.footers.values(), *(each for kind in drawn.blocks.values() for each in kind)]
    cited = destinations(links, links.domain.documents[page].references)
    return cited, list(drawn.footers), repr([_facts(group) for group in groups])


def _facts(drawn: list[nodes.Node]) -> list[object]:
    return [
        (node.tagname, [*filter(None, node.attributes.values())], _facts(node.children))
        if isinstance(node, nodes.Element)
        else str(node)
        for node in drawn
    ]


def page_of(node: nodes.Node, root: str) -> str:
    """Some builders join many pages into one tree."""
    while node.parent is not None and not isinstance(node, addnodes.start_of_file):
        node = node.parent
    return str(node.get("docname", root)) if isinstance(node, nodes.Element) else root


def place_drawings(app: Sphinx, doctree: nodes.document, root: str) -> None:
    if not writes_pages(app.builder):
        return
    domain, on_site = RulebookDomain.of(app.env), is_site(app.builder)
    links_from = cache(lambda page: PageLinks(app, page))
    used = {root}
    for page_start in () if on_site else doctree.findall(addnodes.start_of_file):
        page_start[:] = page_start.children  # Sphinx joins pages without telling them their parent
    for node in list(doctree.findall(_needs_placing)):
        assert isinstance(node, nodes.Element)
        links = links_from(page_of(node, root))
        used.add(links.page)
        if node.get(SITE_ONLY) and not on_site:
            node.parent.remove(node)
        elif isinstance(node, cited_number):
            resolve_number(links, node)
        elif type(node) in DRAWERS:
            node.parent.replace(node, drawings(links).blocks[type(node)][node["index"]])
        elif isinstance(node, addnodes.glossary) and on_site:
            node.insert(0, flat(glossary_letters(links, node)))
        elif isinstance(node, nodes.section) and ENTRY in node:
            footer = drawings(links).footers.pop(node[ENTRY], [])
            subrules = (at for at, child in enumerate(node.children) if _holds_rules(child))
            end = next(subrules, len(node))
            node.insert(end, footer)
            add_notes(links, node, end)
        elif ENTRY in node:  # a clause
            add_notes(links, node, len(node))
    for table in () if on_site else doctree.findall(nodes.table):
        if not table["ids"]:
            doctree.set_id(table)  # Sphinx's writers warn of a caption that has no anchor
    for page in used:  # a node can stand in only one tree
        domain.derived.pop(("drawings", page), None)


def _needs_placing(node: nodes.Node) -> bool:
    kinds = (cited_number, nodes.section, addnodes.glossary, *DRAWERS)
    return isinstance(node, nodes.Element) and (
        isinstance(node, kinds) or SITE_ONLY in node.attributes or ENTRY in node.attributes
    )


def _holds_rules(node: nodes.Node) -> bool:
    """An unnumbered subheading that holds none is a part of the rule's own text."""
    return isinstance(node, nodes.section) and any(ENTRY in s for s in node.findall(nodes.section))


def setup(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", place_drawings, priority=400)
