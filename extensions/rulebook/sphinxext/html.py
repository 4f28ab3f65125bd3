"""HTML made from the model, through the Jinja templates in `templates/`."""

from functools import cache
from typing import Any

from docutils import nodes
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from sphinx.application import Sphinx
from sphinx.builders import Builder

from rulebook.documents import Reference
from rulebook.model import Citation, Entry, Status
from rulebook.project import PACKAGE
from rulebook.sphinxext.domain import RulebookDomain

_TEMPLATES = Environment(
    loader=FileSystemLoader(PACKAGE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_MARKS = {
    Status.OUTSIDE: "not in this edition",
    Status.MISPRINT: "misprint",
    Status.BROKEN: "broken citation",
}


class PageHtml:
    """Links as seen from one page. Templates know it as `html`."""

    def __init__(self, builder: Builder, page: str) -> None:
        self.page = page
        self.domain = RulebookDomain.of(builder.env)
        self.model = self.domain.model
        self.page_href = cache(lambda to: builder.get_relative_uri(page, to))

    @classmethod
    def of(cls, app: Sphinx, page: str) -> "PageHtml":
        return cls(app.builder, page)

    def render(self, template: str, **values: Any) -> Markup:
        return Markup(
            _TEMPLATES.get_template(template).render(html=self, model=self.model, **values)
        )

    def href(self, entry_id: str) -> str:
        entry = self.model.entries[entry_id]
        return f"{self.page_href(entry.page)}#{entry.number}"

    def citation(self, cite: Citation, text: str) -> Markup:
        if cite.status == Status.OK:
            link = Markup('<a class="cite" href="{}" data-id="{}">{}</a>')
            shown = link.format(self.href(cite.to), cite.to, text)
        else:
            about = (
                f"{self.model.label(cite.to)}: {self.model.outside.get(cite.to) or 'no such rule'}"
            )
            span = Markup('<span class="cite {}" title="{}">{}{}</span>')
            shown = span.format(cite.status, about, text, _mark(_MARKS[Status(cite.status)]))
        if cite.printed:
            shown += _mark(f"printed as {self.model.label(cite.printed)}")
        return shown

    def reference(self, reference: Reference, text: str) -> Markup:
        settled = self.domain.resolver.settle(reference)
        return (
            self.citation(self.domain.resolver.resolve(settled), text) if settled else escape(text)
        )

    def link(self, entry_id: str) -> Markup:
        """A citation of this id, under its book's name and its number."""
        cite = self.domain.resolver.resolve(Reference(entry_id, 0))
        return self.citation(cite, self.model.label(entry_id))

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
                cite = self.domain.resolver.resolve(Reference(mention.target, 0))
                html += text[done : mention.start] + self.citation(
                    cite, text[mention.start : mention.end]
                )
                done = mention.end
        return html + text[done:]


def _mark(text: str) -> Markup:
    return Markup('<small class="cite-mark"> ({})</small>').format(text)


def raw(html: str) -> nodes.raw:
    return nodes.raw("", str(html), format="html")
