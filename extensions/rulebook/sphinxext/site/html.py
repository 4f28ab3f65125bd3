"""HTML made from the model, through the Jinja templates in `templates/`."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from docutils import nodes
from markupsafe import Markup, escape
from sphinx.application import Sphinx

from rulebook.book import ids
from rulebook.book.documents import Reference
from rulebook.book.model import Citation, Entry, Status
from rulebook.book.resolver import Resolver
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.support.templating import TEMPLATES

_MARKS = {
    Status.OUTSIDE: "not in this edition",
    Status.MISPRINT: "misprint",
    Status.BROKEN: "broken citation",
}
_KEPT: WeakKeyDictionary[Resolver, dict[Hashable, Any]] = WeakKeyDictionary()

Result = TypeVar("Result")


class PageHtml:
    """Links as seen from one page. Templates know it as `html`."""

    def __init__(self, app: Sphinx, page: str) -> None:
        self.page = page
        self.domain = RulebookDomain.of(app.env)
        self.model = self.domain.model
        self.page_href = cache(lambda to: app.builder.get_relative_uri(page, to))

    def render(self, template: str, **values: Any) -> Markup:
        return Markup(
            TEMPLATES.get_template(template).render(html=self, model=self.model, **values)
        )

    def once(self, key: Hashable, make: Callable[[], Result]) -> Result:
        """What `make` gives, worked out once a build for all pages."""
        kept = _KEPT.setdefault(self.domain.resolver, {})
        if key not in kept:
            kept[key] = make()
        result: Result = kept[key]
        return result

    def href(self, entry_id: str) -> str:
        entry = self.model.entries[entry_id]
        return f"{self.page_href(entry.page)}#{entry.number}"

    def citation(self, cite: Citation, text: str, shares_mark: bool = False) -> Markup:
        """With `shares_mark`, the next citation's mark is shown for both."""
        if cite.status == Status.OK:
            link = Markup('<a class="cite" href="{}" data-id="{}">{}</a>')
            shown = link.format(self.href(cite.to), cite.to, text)
        else:
            about = (
                f"{self.model.label(cite.to)}: {self.model.outside.get(cite.to) or 'no such rule'}"
            )
            span = Markup('<span class="cite {}" title="{}">{}{}</span>')
            mark = _mark(_MARKS[Status(cite.status)], shares_mark)
            shown = span.format(cite.status, about, text, mark)
        if cite.printed:
            shown += _mark(f"printed as {self.model.label(cite.printed)}")
        return shown

    def reference(self, reference: Reference, text: str, shares_mark: bool = False) -> Markup:
        cite = self.cite(reference)
        return self.citation(cite, text, shares_mark) if cite else escape(text)

    def cite(self, reference: Reference) -> Citation | None:
        """None for a number that turns out to be no citation."""
        settled = self.domain.resolver.settle(reference)
        return self.domain.resolver.resolve(settled) if settled else None

    def label(self, entry_id: str, within: str = "") -> str:
        """Its book's name and its number; the number alone if it is of the book `within`."""
        own = ids.book_of(entry_id) == within
        return ids.number_of(entry_id) if own else self.model.label(entry_id)

    def link(self, entry_id: str, within: str = "") -> Markup:
        return self.reference(Reference(entry_id, 0), self.label(entry_id, within))

    def links(self, entry_ids: list[str], within: str = "") -> Markup:
        """Bare numbers come first, since a book's name carries along a list."""
        if within:
            entry_ids = sorted(entry_ids, key=lambda e: (ids.book_of(e) != within, ids.sort_key(e)))
        return Markup(", ").join(self.link(entry_id, within) for entry_id in entry_ids)

    def prose(self, text: str, source: Entry | None = None) -> Markup:
        """Plain text with its citations linked.

        In an entry's text, which has lost its code marks, only what the entry cites is linked.
        """
        book = source.book if source else self.domain.crossref.default_book
        cited = (
            {cite.to for cite in source.cites if cite.status != Status.MISPRINT} if source else None
        )
        html, done = Markup(), 0
        for mention in self.domain.scanner.scan(text, book):
            if cited is None or mention.target in cited:
                html += text[done : mention.start]
                html += self.reference(
                    Reference(mention.target, 0), text[mention.start : mention.end]
                )
                done = mention.end
        return html + text[done:]


def _mark(text: str, unseen: bool = False) -> Markup:
    classes = "cite-mark visually-hidden" if unseen else "cite-mark"
    return Markup('<small class="{}"> {}</small>').format(classes, text)


def raw(html: str) -> nodes.raw:
    return nodes.raw("", str(html), format="html")
