"""Citations and other links as nodes, seen from one page. The builder gives every address."""

from collections.abc import Iterable

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import NoUri
from sphinx.util.nodes import make_refnode

from rulebook.book import ids
from rulebook.book.documents import Reference
from rulebook.book.model import Citation, Entry, Status
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import HTML
from rulebook.sphinxext.outputs import is_book, is_site
from rulebook.sphinxext.resolve.elements import Content, flat, joined, span

_MARKS = {
    Status.OUTSIDE: "not in this edition",
    Status.MISPRINT: "misprint",
    Status.BROKEN: "broken citation",
}


class PageLinks:
    """Makes links from one page to entries and to other pages."""

    def __init__(self, app: Sphinx, page: str) -> None:
        self.env, self.builder, self.page = app.env, app.builder, page
        self.domain = RulebookDomain.of(app.env)
        self.model = self.domain.model
        self.on_site, self.in_book = is_site(app.builder), is_book(app.builder)

    def href(self, page: str, anchor: str = "") -> str:
        """An address for a script or a template."""
        return self.builder.get_relative_uri(self.page, page) + (anchor and f"#{anchor}")

    def to_page(self, page: str, *content: Content, anchor: str = "") -> Content:
        """A link, or its words alone if this output leaves the page out."""
        try:
            link = make_refnode(self.builder, self.page, page, anchor, flat(content))
        except NoUri:
            return content
        link[HTML] = {"tag": "a"}
        return link

    def to_entry(self, entry_id: str, text: str) -> Content:
        """A link to an entry, or its words alone if this output leaves the entry out."""
        try:
            link = self.domain.resolve_xref(
                self.env, self.page, self.builder, "rule", entry_id, None, nodes.Text(text)
            )
        except NoUri:
            return text
        assert link is not None
        link["classes"].append("cite")
        link[HTML] = {"tag": "a", "data-id": entry_id}
        return link

    def resolve(self, reference: Reference) -> Citation | None:
        """Where a cited number leads, or None if it turns out to be no citation."""
        meant = self.domain.resolver.disambiguate(reference)
        return self.domain.resolver.resolve(meant) if meant else None

    def citation(self, cite: Citation, text: str, shares_mark: bool = False) -> Content:
        """A link, or a number with a mark such as "not in this edition".

        With `shares_mark`, the mark is hidden, because the next citation shows the same one.
        """
        printed = cite.printed and self._mark(f"printed as {self.model.label(cite.printed)}")
        if cite.status == Status.OK:
            return self.to_entry(cite.to, text), printed
        about = f"{self.model.label(cite.to)}: {self.model.outside.get(cite.to) or 'no such rule'}"
        mark = self._mark(_MARKS[Status(cite.status)], unseen=shares_mark)
        return span(text, mark, classes=f"cite {cite.status}", title=about), printed

    def _mark(self, words: str, unseen: bool = False) -> Content:
        if not self.on_site:  # where no style may set it apart, brackets do
            return None if unseen else span(f" [{words}]", classes="cite-mark")
        classes = "cite-mark visually-hidden" if unseen else "cite-mark"
        return span(f" {words}", classes=classes, tag="small")

    def reference(self, reference: Reference, text: str, shares_mark: bool = False) -> Content:
        """Resolve a cited number and draw it. One that is no citation stays plain text."""
        cite = self.resolve(reference)
        return self.citation(cite, text, shares_mark) if cite else text

    def cite(self, entry_id: str, within: str = "") -> Content:
        """A link that reads `AWAW 63.51`, or just `63.51` if its book is `within`."""
        own = ids.book_of(entry_id) == within
        text = ids.number_of(entry_id) if own else self.model.label(entry_id)
        return self.reference(Reference(entry_id, 0), text)

    def cite_all(self, entry_ids: Iterable[str], within: str = "") -> Content:
        """A list of links. Bare numbers come first, or they would seem to be of the book before."""
        if within:
            in_order = sorted(entry_ids, key=self.model.order)
            entry_ids = sorted(in_order, key=lambda entry_id: ids.book_of(entry_id) != within)
        return joined(entry_ids, lambda entry_id: self.cite(entry_id, within))

    def prose(self, text: str, source: Entry | None = None) -> Content:
        """Plain text with its citations linked.

        In an entry's text, which has lost its code marks, only what the entry cites is linked.
        """
        book = source.book if source else self.domain.crossref.default_book
        cited = {c.to for c in source.cites if c.status != Status.MISPRINT} if source else None
        pieces: list[Content] = []
        done = 0
        for mention in self.domain.scanner.scan(text, book):
            if cited is None or self.domain.resolver.spelling(mention.target) in cited:
                number = text[mention.start : mention.end]
                pieces += (
                    text[done : mention.start],
                    self.reference(Reference(mention.target, 0, guess=mention.guess), number),
                )
                done = mention.end
        return [*pieces, text[done:]]
