"""Each cited number in a page's text, as a link or as a marked number."""

import re
from collections.abc import Iterable
from dataclasses import replace

from docutils import nodes

from rulebook.book.documents import Reference
from rulebook.book.model import Status
from rulebook.sphinxext.nodes import box, cited_number, holders
from rulebook.sphinxext.resolve.elements import Content, flat
from rulebook.sphinxext.resolve.links import PageLinks

_JOINS_A_LIST = re.compile(r"\s*(?:[,;–-]|,?\s*(?:and|or|to))\s*")


def resolve_number(links: PageLinks, node: cited_number) -> None:
    """Replace a cited number with its link, or with marked text if it leads nowhere."""
    drawn: Content = node.astext()
    if cite := links.resolve(node["reference"]) if "reference" in node else None:
        if cite.printed and _is_in_erratum(node):  # its own words say what the print has
            cite = replace(cite, printed=None)
        drawn = links.citation(cite, node.astext(), _shares_mark(links, node))
    node.parent.replace(node, flat(drawn))


def _is_in_erratum(node: nodes.Element) -> bool:
    return any(isinstance(each, box) and each["kind"] == "erratum" for each in holders(node))


def _is_absent(links: PageLinks, node: cited_number) -> bool:
    cite = links.resolve(node["reference"]) if "reference" in node else None
    return cite is not None and cite.status == Status.OUTSIDE


def _shares_mark(links: PageLinks, node: cited_number) -> bool:
    """Whether the next citation is absent too. Only the last of such a list shows the mark."""
    after = node.parent.index(node) + 1
    match node.parent.children[after : after + 2]:
        case [nodes.Text() as between, cited_number() as following]:
            is_list = bool(_JOINS_A_LIST.fullmatch(between))
            return is_list and _is_absent(links, node) and _is_absent(links, following)
    return False


def destinations(links: PageLinks, references: Iterable[Reference]) -> object:
    """All that decides how these citations are drawn, without drawing them."""
    model = links.model
    cites = filter(None, map(links.resolve, references))
    return [
        (cite, entry.page if (entry := model.entries.get(cite.to)) else model.outside.get(cite.to))
        for cite in cites
    ]
