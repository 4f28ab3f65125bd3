"""What a page shows that the entries' own text lacks, so that `diff` can compare all of it."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

from rulebook.book import appearance, ids
from rulebook.book.appearance import ShownPart
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import ENTRY, box, cited_number
from rulebook.sphinxext.read.games import GAMES
from rulebook.sphinxext.read.plaintext import one_line, own_text
from rulebook.sphinxext.read.source_pages import SOURCE_PAGE
from rulebook.sphinxext.read.table_blocks import DEFINITIONS, blocks_of, table_block

# No reader sees a definition's comments, and its rules are compared as its table's.
_UNSEEN = re.compile(r"(?m)(?:^|\s)#\s.*|\brules?: *(?:\[.*?\]|[^,}\n]+)")


class NoteAppearance(SphinxTransform):
    default_priority = 520  # after the page is read

    def apply(self, **_: Any) -> None:
        domain, page = RulebookDomain.of(self.env), self.env.docname
        if domain.owns(page):
            self.model = domain.crossref.model
            self.shown = [self._text("", self.document)]
            self._walk(self.document, self.shown[0])
            kept = [each for each in self.shown if each.title or any(each.parts.values())]
            domain.documents[page].appearance = appearance.pack(kept)

    def _text(self, title: str, holder: nodes.Element) -> ShownPart:
        apart = nodes.section | nodes.title | addnodes.glossary
        text = own_text(child for child in holder.children if not isinstance(child, apart))
        anchor = next(iter(holder["ids"]), "")
        return ShownPart("text", f"{self.env.docname}#{anchor}", title, {appearance.TEXT: text})

    def _walk(self, parent: nodes.Element, holder: ShownPart) -> None:
        for node in parent.children:
            if not isinstance(node, nodes.Element) or SOURCE_PAGE in node:
                continue
            own = self._begun_by(node, holder)
            if own is not holder:
                self.shown.append(own)
            for heading, text in self._lines(node, own):
                own.parts[heading] = f"{own.parts.get(heading, '')}\n{text}".strip()
            if not isinstance(node, nodes.system_message):
                self._walk(node, own)

    def _begun_by(self, node: nodes.Element, holder: ShownPart) -> ShownPart:
        if key := node.get(ENTRY):
            return ShownPart("entry", key, "", {})
        if isinstance(node, nodes.section) and holder.kind != "entry":
            return self._text(one_line(node[0]), node)
        if isinstance(node, nodes.definition_list_item) and _is_in_glossary(node):
            names = [one_line(each) for each in node.children if isinstance(each, nodes.term)]
            text = own_text(node.children[-1:])
            return ShownPart(
                "term", ", ".join(names[:1]), ", ".join(names), {appearance.TEXT: text}
            )
        return holder

    def _lines(self, node: nodes.Element, holder: ShownPart) -> Iterator[tuple[str, str]]:
        """What this very node shows, each with its heading."""
        if isinstance(node, nodes.image):
            yield appearance.PICTURES, self._picture(node["uri"])
        elif isinstance(node, cited_number):
            if "typed" in node and "reference" in node:
                target = node["reference"].target
                if not one_line(node).endswith(ids.number_of(target)):
                    yield appearance.LINKS, self.model.label(target)
        elif isinstance(node, nodes.reference | addnodes.pending_xref):
            # A chapter's file is renamed when the chapter is renumbered.
            page = re.sub(r"[^/]*?-(?=[^/]*$)", "", node.get("reftarget", ""), count=1)
            yield appearance.LINKS, node.get("refuri") or page
        elif isinstance(node, nodes.strong):
            yield appearance.BOLD, one_line(node)
        elif isinstance(node, nodes.emphasis):
            yield appearance.ITALIC, one_line(node)
        elif isinstance(node, nodes.raw):
            yield "HTML", appearance.COMMENT.sub("", node.astext())
        elif isinstance(node, table_block):
            yield from self._table(node)
        elif GAMES in node:
            yield appearance.MARKS, one_line(node)
        elif holder.kind != "entry":  # an entry has these among its notes
            if isinstance(node, box):
                yield one_line(node[0]), own_text(node.children[1:])
            elif isinstance(node, nodes.footnote | nodes.figure):
                yield "Notes and captions", own_text(node.children)

    def _picture(self, uri: str) -> str:
        """A digest of its bytes, since a picture that is only renamed looks the same."""
        try:
            data = Path(self.env.relfn2path(uri, self.env.docname)[1]).read_bytes()
        except (OSError, ValueError):
            data = uri.encode()
        return f"{zlib.crc32(data):08x}"

    def _table(self, node: table_block) -> Iterator[tuple[str, str]]:
        block = blocks_of(self.env, self.env.docname)[node["index"]]
        body = _UNSEEN.sub("", block.body)
        if block.directive == "rule-table":
            self.shown.append(ShownPart("table", block.name, "", {appearance.DEFINITION: body}))
        elif block.directive == "rule-worksheet" or block.directive not in DEFINITIONS:
            yield "Calculators and results", f"{block.name}\n{body}"


def _is_in_glossary(item: nodes.definition_list_item) -> bool:
    return isinstance(item.parent.parent, addnodes.glossary)


def setup(app: Sphinx) -> None:
    app.add_transform(NoteAppearance)
