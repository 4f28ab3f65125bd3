"""Reading one page into a `Document`: its entries, boxes, citations and glossary terms."""

import re
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

from rulebook.book import ids
from rulebook.book.citations import Mention
from rulebook.book.citations.candidates import split_letter
from rulebook.book.documents import Document, Misprint, Reference
from rulebook.book.model import Entry, Note, Term, Unnumbered, book_names
from rulebook.book.slips import SlipFinder
from rulebook.book.spans import Aligner
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import ENTRY, box, cited_number, questions
from rulebook.sphinxext.read import source, table_slips
from rulebook.sphinxext.read.boxes import RULING_SOURCE
from rulebook.sphinxext.read.inlines import InlineText
from rulebook.sphinxext.read.outline import Outliner
from rulebook.sphinxext.read.plaintext import one_line, own_text
from rulebook.sphinxext.read.source import source_of
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.project import BOOKS_FILE

_CHAPTER_PAGE = re.compile(r"(?:local/)?rules/(?P<book>[^/]+)/.+")
_CHAPTER_TITLE = re.compile(r"\d{1,3}\.?\s")
# A title such as "Chapter 2" names what it heads, and cites nothing.
_OWN_NAME = re.compile(r"(?i)^\W*(?:rule|section|chapter)\s\d+\b(?![.,]\d)")
_IN_ROLE = r"\}`(?:[^`<]*<)?([^`<]*)`"
_IN_LINK = r"\](?:\(|: *)<?#([^)>\s]*)"
_IN_OPTION = r":(?:read|otherwise):(.*)"
_HTML_TAG = re.compile(r"<!--.*?-->|<(script|style|pre|code)\b.*?</\1>|<[^>]*>", re.DOTALL)


class ReadPage(SphinxTransform):
    default_priority = 500  # before Sphinx collects titles and anchors

    def apply(self, **_: Any) -> None:
        domain = RulebookDomain.of(self.env)
        page = self.env.docname
        for node in self.document.findall(nodes.TextElement):
            _merge_text(node)
        domain.documents[page] = _PageReader(domain, page).read(self.document)
        if domain.owns(page):
            self.env.metadata[page]["orphan"] = True  # `navigation` lists pages, not a toctree


class _PageReader:
    def __init__(self, domain: RulebookDomain, page: str) -> None:
        self.domain, self.document = domain, Document(page, suffix=domain.env.doc2path(page).suffix)
        self.books = domain.crossref.model.books
        self.book = domain.crossref.default_book
        self.entries: dict[str, Entry] = {}
        self.line = 1
        self.is_owned = domain.owns(page)  # on a page of someone's own manual, only the role cites
        self.scanner = domain.scanner
        self.slip_finder = SlipFinder(domain.scanner)
        self.path = domain.env.doc2path(page)
        self.aligner = self.own_aligner = Aligner(source_of(domain.env))
        self.seen = 0, ""  # a line, and the cells of a table that have been read on it

    def read(self, doctree: nodes.document) -> Document:
        """What the page holds. Its entries and citations are marked in the doctree too."""
        if title := doctree.next_node(nodes.title):
            self.document.title = one_line(title)
        if not self.is_owned:
            self._walk(doctree, None)
            return self.document
        if chapter := _CHAPTER_PAGE.fullmatch(self.document.page):
            if chapter["book"] in self.books:
                self.book = chapter["book"]
                outliner = Outliner(self.document, self.books[self.book])
                outliner.read(doctree)
                if outliner.verbatim:
                    self.scanner = self.domain.printed_scanner
                    self.document.unnumbered = self._sections(doctree)
            else:
                self._report(Code.MALFORMED_FILE, f"{BOOKS_FILE} lists no book {chapter['book']}")
        elif self.document.page.startswith("rules/") and _CHAPTER_TITLE.match(self.document.title):
            message = "this chapter is in no book. Move it to the folder rules/BOOK/."
            self._report(Code.MALFORMED_FILE, message)
        self.entries = {entry.id: entry for entry in reversed(self.document.entries)}
        self._walk(doctree, None)
        if not (self.document.unnumbered or self.document.terms):
            self.document.sections = self._sections(doctree)
        return self.document

    def _sections(self, doctree: nodes.document) -> list[Unnumbered]:
        """The text under each heading, on a page that has no entries."""
        sections = []
        for section in () if self.document.entries else doctree.findall(nodes.section):
            if text := own_text(n for n in section[1:] if not isinstance(n, nodes.section)):
                url = f"{self.document.page}.html#{section['ids'][0]}"
                sections.append(Unnumbered(one_line(section[0]), text, url))
        return sections

    def _walk(self, node: nodes.Element, owner: Entry | None) -> None:
        owner = self.entries.get(node.get(ENTRY, ""), owner)
        if node.line and not isinstance(node, nodes.Inline):
            self.line = node.line  # the text within a block is counted from here
            is_included = node.source not in (None, str(self.path))
            self.aligner = Aligner("") if is_included else self.own_aligner
        if isinstance(node, box):
            self._box(node, owner)
        elif isinstance(node, addnodes.glossary):
            self._glossary(node)
        if isinstance(node, questions):
            self._questions(node, owner)
        elif isinstance(node, nodes.raw) and self._is_authored:
            shown = _HTML_TAG.sub(lambda tag: " " + "\n" * tag[0].count("\n"), node.astext())
            self._check(shown if node.get("format") == "html" else "", owner)
        elif isinstance(node, nodes.image) and self._is_authored:
            self._check(node.get("alt", ""), owner)
        elif isinstance(node, nodes.TextElement):
            self._text(node, owner)
        elif not isinstance(node, nodes.system_message):
            for child in list(node.children):
                if isinstance(child, nodes.Element):
                    self._walk(child, owner)

    @property
    def _is_authored(self) -> bool:
        """Whether the page is someone's writing, and not an import of the print."""
        return self.scanner is self.domain.scanner

    def _questions(self, node: questions, owner: Entry | None) -> None:
        node.parent.remove(node)
        if owner:
            owner.questions += node["lines"]
        else:
            self._report(Code.MARKUP, "these questions are in no rule. Move them under one.")

    def _text(self, block: nodes.TextElement, owner: Entry | None) -> None:
        if isinstance(block, nodes.FixedTextElement) or RULING_SOURCE in block["classes"]:
            return
        inline, first_line = InlineText(block), self.line
        # These are shown within links, in the contents and the index, so they can hold none.
        is_heading = isinstance(block, nodes.title) and isinstance(block.parent, nodes.section)
        if not (is_heading or isinstance(block, nodes.term)):
            inline.mark(self._check(inline.text, owner))
        elif self._is_authored:
            own = owner.number if owner and ENTRY in block.parent else ""
            name = _OWN_NAME.match(inline.text.replace(own, " " * len(own), 1))
            self._check(
                inline.text, owner, name.end() if name else inline.text.find(own) + len(own)
            )
        for link, position in inline.links():
            self.line = first_line + inline.lines_before(position)
            if isinstance(link, cited_number):
                self._role(link, owner)
            if self.is_owned:
                self._link_text(link)
        self.line = first_line
        for image in block.findall(nodes.image):
            self._walk(image, owner)
        self.line = first_line + inline.lines_before(len(inline.text))

    def _check(self, text: str, owner: Entry | None, start: int = 0) -> dict[Mention, Reference]:
        """Record the citations and the slips of a text on the current line, from `start` on."""
        if not self.is_owned:
            return {}
        seen = self.seen[1] if self.seen[0] == self.line else ""
        self.seen = self.line, f"{seen}{text} "
        seen, text = seen + text[:start], text[start:]
        mentions = list(self.scanner.scan(text, self.book))
        cited = self.aligner.references(
            text, mentions, owner.id if owner else None, self.line, seen
        )
        self.document.references += cited
        if self._is_authored:
            slips = self.slip_finder.find(text, self.book)
            self.document.slips += self.aligner.slips(text, slips, self.line)
        return dict(zip(mentions, cited, strict=True))

    def _link_text(self, link: nodes.Element) -> None:
        """A link whose text is a rule's number must lead to that rule, or to a part of it."""
        address = link.get("typed") or link.get("reftargetid") or link.get("refuri") or ""
        shown, target = one_line(link), re.split(r"[#:\s]", address)[-1]
        are_numbers = self._is_rule_number(shown) and self._is_rule_number(target)
        if are_numbers and "://" not in address and not target.upper().startswith(shown.upper()):
            message = f"mistyped citation: this link reads {shown}, but it leads to {target}."
            self._report(Code.MISTYPED_CITATION, message)
        # A link within the page names its rule by number, so it must follow a renumbering.
        if address.startswith("#") and f"{self.book}:{target}" in self.entries:
            reference = self.aligner.argument(f"{self.book}:{target}", None, self.line, _IN_LINK)
            self.document.references.append(reference)

    def _is_rule_number(self, text: str) -> bool:
        numbering = self.domain.crossref.model.numbering(self.book)
        rule = split_letter(text)[0]
        return bool(numbering.heading.fullmatch(rule) and numbering.parse(rule).parent)

    def _role(self, node: cited_number, owner: Entry | None) -> None:
        if target := self._id(node["typed"]):
            cue = _IN_ROLE if "`" in node.rawsource else _IN_OPTION
            node["reference"] = self.aligner.argument(
                target, owner.id if owner else None, self.line, cue
            )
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
        origin, date = options.get("source", ""), options.get("date", "")
        owner.notes.append(Note(node["kind"], text, origin, date, minor="minor" in options))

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
        parsed = ids.parse_typed(typed, book_names(self.books))
        if parsed and (number := ids.as_typed(typed, parsed[1])):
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
    source.setup(app)
    table_slips.setup(app)
