"""Find a web page's footnotes, which HTML has no element for."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rulebook.importer.read.css import attribute

_MARK = re.compile(r"[\[(]?(?:\d{1,3}(?::\d+)?|[a-z]|[ivx]+|[*†‡]+)[\])]?")
# As Word, Google Docs, LibreOffice, MediaWiki and the Markdown converters name them.
_NOTE_NAME = re.compile(r"(?i)fn|ftn|edn|note")
_BACK_NAME = re.compile(r"(?i)ref|anc$|back")
_HOLDERS = ("li", "p", "div", "aside", "dd", "tr")


def find_footnotes(page: LexborHTMLParser) -> dict[int, LexborNode]:
    """The element that holds each note, by its mark's `mem_id`. Notes lose their own marks."""
    notes: dict[int, LexborNode] = {}
    places: dict[str, LexborNode] = {}
    # Backwards, since a note comes after its mark, and a link back to the mark does not.
    for node in reversed(page.css("[id], a[name], a[href^='#']")):
        name = attribute(node, "href")[1:]
        if name in places and _is_mark(node, name) and (holder := _holder(places[name])):
            own = _holder(node)
            if own is None or own.mem_id != holder.mem_id:
                notes[node.mem_id] = holder
        places.update({name: node for key in ("id", "name") if (name := attribute(node, key))})
    for holder in {holder.mem_id: holder for holder in notes.values()}.values():
        for link in holder.css("a"):
            if link.mem_id in notes or _links_back(link):
                notes.pop(link.mem_id, None)
                link.replace_with("")
    return notes


def _is_mark(link: LexborNode, target: str) -> bool:
    is_named = _NOTE_NAME.search(f"{target} {attribute(link, 'class')} {attribute(link, 'role')}")
    return bool(is_named and _MARK.fullmatch(link.text().strip()))


def _links_back(link: LexborNode) -> bool:
    address, words = attribute(link, "href"), link.text().strip()
    is_back = address.startswith("#") and _BACK_NAME.search(address + attribute(link, "class"))
    return bool(is_back or (not address and _MARK.fullmatch(words)))


def _holder(node: LexborNode | None) -> LexborNode | None:
    while node and node.tag not in _HOLDERS:
        node = node.parent
    return node
