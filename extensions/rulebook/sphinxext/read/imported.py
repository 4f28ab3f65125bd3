"""What an import keeps beside a rule's text: its footnotes, its pictures and its page."""

import re
from itertools import groupby
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

from rulebook.book.model import Note
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import APART, ENTRY, box, holders
from rulebook.sphinxext.read.plaintext import one_line, own_text
from rulebook.sphinxext.read.source_pages import SOURCE_PAGE

_OWN_LABEL = re.compile(r"(?i)[^:.]{0,30}(?:example|note|commentary)[^:.]{0,35}:")
_ITEM_MARK = re.compile(r"\(?(?:\d{1,3}|[A-Za-z]|[ivx]{2,4}|\w\.\d+)[.)]\s")


class SetApart(SphinxTransform):
    default_priority = 490  # before the page is read

    def apply(self, **_: Any) -> None:
        for node in list(self.document.findall(nodes.Element)):
            if isinstance(node, nodes.footnote | nodes.figure):
                node[APART] = True
            elif isinstance(node, nodes.image) and not node.get("alt"):
                node["classes"].append("no-scaled-link")  # the link would have no name
            elif isinstance(node, nodes.bullet_list) and node.get("bullet") == "*":
                _part_by_marks(node)


def _part_by_marks(listing: nodes.bullet_list) -> None:
    """Markdown numbers a list only as 1, 2, 3, so marks such as (a) are in the items' text."""
    if not any(map(_has_mark, listing.children)):
        return
    runs = [(has_mark, list(items)) for has_mark, items in groupby(listing.children, _has_mark)]
    listing.replace_self(
        [
            nodes.bullet_list("", *items, bullet="*", classes=["own-marks"] if has_mark else [])
            for has_mark, items in runs
        ]
    )


def _has_mark(item: nodes.Node) -> bool:
    return bool(_ITEM_MARK.match(item.astext()))


class NoteWhatIsApart(SphinxTransform):
    default_priority = 510  # after the page is read

    def apply(self, **_: Any) -> None:
        page = RulebookDomain.of(self.env).documents[self.env.docname]
        entries = {entry.id: entry for entry in reversed(page.entries)}
        passages = {passage.url.partition("#")[2]: passage for passage in page.unnumbered}
        for node in self.document.findall(nodes.Element):
            note = _note(node)
            if not note and SOURCE_PAGE not in node:
                continue
            for holder in holders(node.parent):
                if entry := entries.get(holder.get(ENTRY, "")):
                    entry.notes += [note] if note else []
                    entry.source_page = node.get(SOURCE_PAGE, entry.source_page)
                    break
                if note and (passage := passages.get(next(iter(holder["ids"]), ""))):
                    passage.text += f"\n{note.text}"
                    break


class ClassifyForStyle(SphinxTransform):
    """Marks the rules that have no title, and the boxes whose text says what they are."""

    default_priority = 510  # after the page is read

    def apply(self, **_: Any) -> None:
        domain = RulebookDomain.of(self.env)
        entries = domain.documents[self.env.docname].entries
        books = domain.crossref.model.books
        if not any(entry.local or books[entry.book].imported for entry in entries[:1]):
            return
        untitled = {entry.id for entry in entries if not entry.title}
        for section in self.document.findall(nodes.section):
            if section.get(ENTRY) in untitled:
                section["classes"].append("untitled")
        for node in self.document.findall(box):
            if _OWN_LABEL.match(own_text(node.children[1:])):
                node["classes"].append("own-label")


def _note(node: nodes.Element) -> Note | None:
    kind = text = ""
    if isinstance(node, nodes.footnote):
        kind, text = "footnote", own_text(n for n in node if not isinstance(n, nodes.label))
    elif isinstance(node, nodes.figure):
        kind, text = "picture", "\n".join(filter(None, map(one_line, node.children[::-1])))
    elif isinstance(node, nodes.image) and not isinstance(node.parent, nodes.TextElement):
        kind, text = "picture", "" if isinstance(node.parent, nodes.figure) else one_line(node)
    return Note(kind, text) if text else None


def setup(app: Sphinx) -> None:
    app.add_transform(SetApart)
    app.add_transform(NoteWhatIsApart)
    app.add_transform(ClassifyForStyle)
