"""A paragraph's words as one string, since emphasis and links may fall inside a citation."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from docutils import nodes
from sphinx import addnodes

from rulebook.book.citations import Mention
from rulebook.book.documents import Reference
from rulebook.sphinxext.nodes import cited_number

_NOT_WORDS = (
    nodes.literal,
    nodes.math,
    nodes.raw,
    nodes.image,
    nodes.footnote_reference,
    nodes.superscript,
    nodes.subscript,
    nodes.problematic,
    nodes.system_message,
)
_LINKS = (nodes.reference, addnodes.pending_xref, cited_number)
_GAP = "\ufffc"  # stands for what is not words


class Piece(NamedTuple):
    node: nodes.Node
    start: int
    link: nodes.Element | None  # the link whose text it is


class InlineText:
    def __init__(self, element: nodes.Element) -> None:
        self.text = ""
        self.pieces: list[Piece] = []
        self._add(element, element if isinstance(element, _LINKS) else None)

    def _add(self, element: nodes.Element, link: nodes.Element | None) -> None:
        for child in element.children:
            self.pieces.append(Piece(child, len(self.text), link))
            if isinstance(child, nodes.Text):
                self.text += child
            elif isinstance(child, nodes.Element) and _has_words(child):
                self._add(child, child if isinstance(child, _LINKS) else link)
            elif isinstance(child, nodes.raw) and child.get("format") != "html":
                continue  # a line break has a raw node for each format
            elif isinstance(child, nodes.raw) and re.fullmatch(r"<br ?/?>\n?", child.astext()):
                self.text += "\n" if "\n" in child.astext() else " "
            else:
                self.text += _GAP + "\n" * child.astext().count("\n")

    def lines_before(self, position: int) -> int:
        """How many line breaks stand before a position in the text."""
        return self.text.count("\n", 0, position)

    def links(self) -> Iterator[tuple[nodes.Element, int]]:
        """Each link and role, with its position in the text."""
        return ((p.node, p.start) for p in self.pieces if isinstance(p.node, _LINKS))

    def mark(self, cited: Mapping[Mention, Reference]) -> None:
        """Make each of these a `cited_number`, unless it is the text of a link already."""
        waiting = list(cited)[::-1]
        for node, start, link in self.pieces:
            if not isinstance(node, nodes.Text):
                continue
            parts: list[nodes.Node] = []
            done = 0
            while waiting and waiting[-1].start < start + len(node):
                mention = waiting.pop()
                first, last = mention.start - start, mention.end - start
                number = cited_number("", node[first:last], reference=cited[mention])
                parts += [nodes.Text(node[done:first]), number]
                done = last
            if parts and link is None:
                # By identity: two equal pieces of text may stand in one paragraph.
                siblings = node.parent
                index = next(n for n, child in enumerate(siblings.children) if child is node)
                siblings[index : index + 1] = [*parts, nodes.Text(node[done:])]


def _has_words(node: nodes.Element) -> bool:
    """Whether it shows words that the author wrote, and not a name for what it leads to."""
    if isinstance(node, cited_number):
        return node.get("typed") != node.astext() and bool(node.rawsource)
    if isinstance(node, addnodes.pending_xref):
        return bool(node.get("refexplicit"))
    return not isinstance(node, _NOT_WORDS) and "clause-letter" not in node["classes"]
