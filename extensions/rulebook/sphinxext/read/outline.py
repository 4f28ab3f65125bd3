"""Finding a chapter's entries in its doctree, and making each one's number its anchor."""

import re

from docutils import nodes

from rulebook.book import ids
from rulebook.book.documents import Document
from rulebook.book.model import Book, Entry, is_local
from rulebook.sphinxext.nodes import ENTRY
from rulebook.sphinxext.read.plaintext import one_line, own_text
from rulebook.support.diagnostics import Code, Problem

_HEADING = re.compile(rf"(?P<number>{ids.HEADING_NUMBER})[.:]?(?:\s+|$)")
_LETTER = re.compile(r"(?P<mark>(?:[A-Z]|[a-z]{1,2})(?:~\d+)?)\.(?:\s+|$)")
_ROMAN = re.compile(r"(?P<mark>[IVXL]+(?:~\d+)?)\.(?:\s+|$)")


class Outliner:
    def __init__(self, document: Document, book: Book) -> None:
        self.document, self.book = document, book
        self.verbatim = book.imported or is_local(document.page)
        self.anchors: set[str] = set()

    def read(self, doctree: nodes.document) -> None:
        for section in _sections(doctree):
            self._section(section, None)

    def _section(self, section: nodes.section, parent: Entry | None) -> None:
        title = section[0]
        assert isinstance(title, nodes.title)
        heading = _HEADING.match(one_line(title))
        if heading is None:
            self._unnumbered(section, parent)
            return
        entry = self._entry(section, heading["number"], self._kind(section, parent), parent)
        entry.title = one_line(title)[heading.end() :]
        _mark_number(title, heading["number"])
        self._contents(section, entry)
        entry.text = own_text(section.children[1:])

    def _unnumbered(self, section: nodes.section, parent: Entry | None) -> None:
        if not self.verbatim:
            message = f"the heading {one_line(section[0])!r} has no number. Begin it with one."
            problem = Problem(self.document.file, section.line or 1, Code.MISPLACED_NUMBER, message)
            self.document.problems.append(problem)
        elif parent is None:
            return  # a page of unnumbered text, where "A Short History" is no appendix
        for inner in _sections(section):
            self._section(inner, parent)

    def _kind(self, section: nodes.section, parent: Entry | None) -> str:
        if parent is None:
            return "chapter"
        # Some books number their rules straight under the chapter.
        is_leaf = self.verbatim and not _sections(section)
        return "section" if parent.kind == "chapter" and not is_leaf else "rule"

    def _contents(self, section: nodes.section, entry: Entry) -> None:
        for child in section.children:
            if isinstance(child, nodes.section):
                self._section(child, entry)
            # An import marks its clauses with a dash, and the print's own bullets with a star.
            elif isinstance(child, nodes.bullet_list) and not (
                self.verbatim and child.get("bullet") == "*"
            ):
                for item in child.children:
                    assert isinstance(item, nodes.list_item)
                    self._clause(item, entry)

    def _clause(self, item: nodes.list_item, rule: Entry) -> None:
        first = item[0] if item.children else None
        if not (isinstance(first, nodes.paragraph) and first.children):
            return
        lead = first[0]
        if not isinstance(lead, nodes.Text):
            return
        roman = _ROMAN.match(lead) if self.book.roman_clauses else None
        if not (marker := roman or _LETTER.match(lead)):
            return
        number = rule.number + ("." if roman else "") + marker["mark"]
        clause = self._entry(item, number, "clause", rule)
        rest = lead[marker.end() :]
        first[0:1] = [nodes.Text(rest)] if rest else []
        clause.text = own_text(item.children)
        if first.children and isinstance(first[0], nodes.strong):
            label = one_line(first[0])
            if text := clause.text.removeprefix(label).lstrip(" :\n"):
                clause.title, clause.text = label.rstrip(".:"), text
        item["classes"].append("clause")
        letter = nodes.reference("", f"{marker['mark']}.", refid=number, classes=["clause-letter"])
        first[0:0] = [letter, nodes.Text(" ")]

    def _entry(self, node: nodes.Element, number: str, kind: str, parent: Entry | None) -> Entry:
        entry_id, parent_id = f"{self.book.key}:{number}", parent.id if parent else None
        entry = Entry(entry_id, kind, parent_id, "", self.document.page, node.line or 1)
        self.document.entries.append(entry)
        node[ENTRY] = entry_id
        # Set here, since docutils would turn 63.51A into "a". Other anchors stay as aliases
        # only if an author wrote them.
        if number not in self.anchors and node.document:
            self.anchors.add(number)
            node["ids"] = [number, *node["ids"][1:]]
            node.document.ids[number] = node
        return entry


def _sections(node: nodes.Element) -> list[nodes.section]:
    return [child for child in node.children if isinstance(child, nodes.section)]


def _mark_number(title: nodes.title, number: str) -> None:
    lead = title[0]
    if isinstance(lead, nodes.Text) and lead.startswith(number):
        title[0:1] = [nodes.inline("", number, classes=["number"]), nodes.Text(lead[len(number) :])]
