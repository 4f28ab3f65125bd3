"""Putting what is drawn from the whole book into the doctree, for any builder."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import ENTRY, SITE_ONLY, cited_number, listing
from rulebook.sphinxext.outputs import is_site, writes_pages
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.read.table_blocks import table_block
from rulebook.sphinxext.resolve.citations import destinations, resolve_number
from rulebook.sphinxext.resolve.elements import flat
from rulebook.sphinxext.resolve.footers import draw_footers
from rulebook.sphinxext.resolve.indexes import glossary_letters, number_facts
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.resolve.listings import draw_listings
from rulebook.sphinxext.resolve.notes import add_notes
from rulebook.sphinxext.resolve.subjects import draw_subjects, rules_about, subject_facts
from rulebook.sphinxext.resolve.tables import draw_table_blocks

Drawn = TypeVar("Drawn")
# Each kind of placeholder, with what draws all of a page's. A placeholder's `index` picks its own.
DRAWERS: dict[type[nodes.Node], Callable[[PageLinks], list[list[nodes.Node]]]] = {
    listing: draw_listings,
    rules_about: draw_subjects,
    table_block: draw_table_blocks,
}
_PLACED = (cited_number, nodes.section, addnodes.glossary, *DRAWERS)


def _drawn(links: PageLinks, draw: Callable[[PageLinks], Drawn]) -> Drawn:
    """Drawn once a build: first to see whether the page has changed, then to be placed on it."""
    return links.domain.once((draw, links.page), lambda: draw(links))


def page_shows(app: Sphinx, page: str) -> object:
    """The longest lists are known by what they are drawn from, and all else by its drawing."""
    links = PageLinks(app, page)
    footers = _drawn(links, draw_footers)
    groups = [*footers.values(), *_drawn(links, draw_table_blocks)]
    lists = [subject_facts(links)]
    if page_list(links.env, page, "listings") == ["numbers"]:
        lists.append(number_facts(links.model))
    else:
        groups += _drawn(links, draw_listings)
    cited = destinations(links, links.domain.documents[page].references)
    return cited, list(footers), repr([lists, [_facts(group) for group in groups]])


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
    for node in list(filter(_needs_placing, doctree.findall(nodes.Element))):
        links = links_from(page_of(node, root))
        used.add(links.page)
        if node.get(SITE_ONLY) and not on_site:
            node.parent.remove(node)
        elif isinstance(node, cited_number):
            resolve_number(links, node)
        elif type(node) in DRAWERS:
            node.parent.replace(node, _drawn(links, DRAWERS[type(node)])[node["index"]])
        elif isinstance(node, addnodes.glossary) and on_site:
            node.insert(0, flat(glossary_letters(links, node)))
        elif isinstance(node, nodes.section) and ENTRY in node:
            footer = _drawn(links, draw_footers).pop(node[ENTRY], [])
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
        for draw in (*DRAWERS.values(), draw_footers):
            domain.derived.pop((draw, page), None)


def _needs_placing(node: nodes.Element) -> bool:
    return isinstance(node, _PLACED) or SITE_ONLY in node.attributes or ENTRY in node.attributes


def _holds_rules(node: nodes.Node) -> bool:
    """An unnumbered subheading that holds none is a part of the rule's own text."""
    return isinstance(node, nodes.section) and any(ENTRY in s for s in node.findall(nodes.section))


def setup(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", place_drawings, priority=400)
