"""Reading one page into a `Document`: its entries, boxes, citations and glossary terms."""

import re
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

from rulebook.book import ids
from rulebook.book.citations import Scanner
from rulebook.book.documents import Document, Misprint, Reference
from rulebook.book.model import Entry, Note, Term, Unnumbered, book_names
from rulebook.book.printed import PrintedScanner
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import ENTRY, box, cited_number, questions
from rulebook.sphinxext.read.boxes import RULING_SOURCE
from rulebook.sphinxext.read.outline import Outliner
from rulebook.sphinxext.read.plaintext import one_line, own_text
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.project import BOOKS_FILE

_CHAPTER_PAGE = re.compile(r"(?:local/)?rules/(?P<book>[^/]+)/.+")
_NOTHING_LINKS_IN = (
    nodes.title,
    nodes.term,
    nodes.literal,
    nodes.FixedTextElement,
    nodes.reference,
    nodes.system_message,
    addnodes.pending_xref,
)


class ReadPage(SphinxTransform):
    default_priority = 500  # before Sphinx collects titles and anchors

    def apply(self, **_: Any) -> None:
        domain = RulebookDomain.of(self.env)
        page = self.env.docname
        for node in self.document.findall(nodes.TextElement):
            _merge_text(node)
        domain.documents[page] = _PageReader(domain, page).read(self.document)
        self.env.metadata[page]["orphan"] = True  # `navigation` lists pages; there is no toctree


class _PageReader:
    def __init__(self, domain: RulebookDomain, page: str) -> None:
        self.domain, self.document = domain, Document(page)
        self.books = domain.crossref.model.books
        self.book = domain.crossref.default_book
        self.entries: dict[str, Entry] = {}
        self.line = 1
        self.scanner: Scanner | PrintedScanner = domain.scanner

    def read(self, doctree: nodes.document) -> Document:
        if title := doctree.next_node(nodes.title):
            self.document.title = one_line(title)
        if chapter := _CHAPTER_PAGE.fullmatch(self.document.page):
            if chapter["book"] in self.books:
                self.book = chapter["book"]
                outliner = Outliner(self.document, self.books[self.book])
                outliner.read(doctree)
                if outliner.verbatim:
                    self.scanner = self.domain.printed_scanner
                    self._unnumbered(doctree)
            else:
                self._report(Code.MALFORMED_FILE, f"{BOOKS_FILE} lists no book {chapter['book']}")
        self.entries = {entry.id: entry for entry in reversed(self.document.entries)}
        self._walk(doctree, None)
        return self.document

    def _unnumbered(self, doctree: nodes.document) -> None:
        for section in () if self.document.entries else doctree.findall(nodes.section):
            if text := own_text(n for n in section[1:] if not isinstance(n, nodes.section)):
                url = f"{self.document.page}.html#{section['ids'][0]}"
                self.document.unnumbered.append(Unnumbered(one_line(section[0]), text, url))

    def _walk(self, node: nodes.Element, owner: Entry | None) -> None:
        if RULING_SOURCE in node["classes"]:
            return
        owner = self.entries.get(node.get(ENTRY, ""), owner)
        self._follow_lines(node)
        if isinstance(node, box):
            self._box(node, owner)
        elif isinstance(node, addnodes.glossary):
            self._glossary(node)
        children: list[nodes.Node] = []
        for child in node.children:
            if isinstance(child, nodes.Text):
                children += self._text(child, owner)
            elif isinstance(child, questions):
                if owner:
                    owner.questions += child["lines"]
                else:
                    self._follow_lines(child)
                    self._report(
                        Code.MARKUP, "these questions are in no rule. Move them under one."
                    )
            else:
                children.append(child)
                if isinstance(child, cited_number):
                    self._role(child, owner)
                elif isinstance(child, nodes.Element) and not isinstance(child, _NOTHING_LINKS_IN):
                    self._walk(child, owner)
        node.children = []
        node.extend(children)

    def _follow_lines(self, node: nodes.Element) -> None:
        """Blocks know their line; the text within one is counted from there."""
        if node.line and not isinstance(node, nodes.Inline):
            self.line = node.line

    def _text(self, text: nodes.Text, owner: Entry | None) -> list[nodes.Node]:
        pieces: list[nodes.Node] = []
        done = 0
        for mention in self.scanner.scan(text, self.book):
            line = self.line + text.count("\n", 0, mention.start)
            reference = Reference(
                mention.target, line, owner.id if owner else None, mention.range_from, mention.guess
            )
            self.document.references.append(reference)
            cited = cited_number("", text[mention.start : mention.end], reference=reference)
            pieces += [nodes.Text(text[done : mention.start]), cited]
            done = mention.end
        self.line += text.count("\n")
        return [*pieces, nodes.Text(text[done:])] if pieces else [text]

    def _role(self, node: cited_number, owner: Entry | None) -> None:
        if target := self._id(node["typed"]):
            node["reference"] = Reference(target, self.line, owner.id if owner else None)
            self.document.references.append(node["reference"])

    def _box(self, node: box, owner: Entry | None) -> None:
        options = node["options"]
        if owner is None:
            if options.keys() - {"minor"}:
                self._report(Code.MARKUP, f"this {node['kind']} is in no rule. Move it under one.")
            return
        text = own_text(node.children[1:])
        if "printed" in options and (printed := self._id(options["printed"])):
            read = self._id(options["read"]) if "read" in options else None
            self.document.misprints.append(Misprint(owner.id, self.line, printed, read))
            text = f"{self._say_misprint(node, printed, read)}\n{text}".strip()
        source, date = options.get("source", ""), options.get("date", "")
        owner.notes.append(Note(node["kind"], text, source, date, minor="minor" in options))

    def _say_misprint(self, node: box, printed: str, read: str | None) -> str:
        label = self.domain.crossref.model.label
        said = nodes.paragraph("", "The print cites ")
        said += nodes.literal("", label(printed))
        if read:
            said += nodes.Text("; we read ")
            said += cited_number("", label(read), typed=read)
        said += nodes.Text("." if read else ", and its true target is not known.")
        node.insert(1, said)
        return said.astext()

    def _glossary(self, node: addnodes.glossary) -> None:
        for item in node.findall(nodes.definition_list_item):
            names = [child for child in item.children if isinstance(child, nodes.term)]
            if not (names and names[0]["ids"]):
                continue  # a blank term, or a list within a definition
            url = f"{self.document.page}.html#{names[0]['ids'][0]}"
            self.document.terms.append(Term(list(map(one_line, names)), own_text(item[-1:]), url))

    def _id(self, typed: str) -> str | None:
        """The id that an author means by `63.51A`, `GST 9.82` or `gst:9.82`."""
        if parsed := ids.parse_typed(typed, book_names(self.books)):
            # The parser folds case, which an id keeps.
            number = re.split(r"[\s:§]", typed.strip())[-1]
            if ids.fold(number) == parsed[1]:
                return f"{parsed[0] or self.book}:{number}"
        self._report(Code.BROKEN_CITATION, f"broken citation: {typed!r} is not one rule's number")
        return None

    def _report(self, code: Code, message: str) -> None:
        self.document.problems.append(Problem(self.document.file, self.line, code, message))


def _merge_text(node: nodes.TextElement) -> None:
    """MyST splits text at each line break, which may fall inside a citation."""
    for index in range(len(node) - 1, 0, -1):
        before, after = node[index - 1], node[index]
        if isinstance(before, nodes.Text) and isinstance(after, nodes.Text):
            node[index - 1 : index + 1] = [nodes.Text(before + after)]


def setup(app: Sphinx) -> None:
    app.add_transform(ReadPage)
