"""Writing a page's links: its citations, and under each rule its backlinks and counterparts."""

from dataclasses import dataclass
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from rulebook.model import Conflict, Counterpart, Entry, Model
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.html import PageHtml, raw
from rulebook.sphinxext.nodes import ENTRY, citation


@dataclass
class Footer:
    """What stands under a rule, from other pages."""

    family: list[str]
    cited_by: list[str]
    counterparts: list[Counterpart]
    conflicts: list[Conflict]
    printed: list[tuple[str, str]]  # number and wording, from an owner's import


def footer(model: Model, rule: Entry) -> Footer | None:
    family = model.with_clauses(rule.id)
    members = [model.entries[key] for key in family]
    found = Footer(
        family,
        [citer for citer in model.cited_by(rule.id) if citer not in family],
        model.counterparts_of(rule.id),
        model.conflicts_of(rule.id),
        [(e.number, note.text) for e in members for note in e.notes if note.kind == "printed"],
    )
    return (
        found if found.cited_by or found.counterparts or found.conflicts or found.printed else None
    )


def _footers(domain: RulebookDomain, page: str) -> dict[str, Footer]:
    held = [domain.model.entries[entry.id] for entry in domain.documents[page].entries]
    rules = [entry for entry in held if entry.page == page and entry.kind != "clause"]
    return {rule.id: found for rule in rules if (found := footer(domain.model, rule))}


def _footer_html(app: Sphinx, page: str) -> dict[str, str]:
    html = PageHtml.of(app, page)
    footers = _footers(html.domain, page)
    return {key: html.render("rule-footer.html", footer=found) for key, found in footers.items()}


def page_shows(app: Sphinx, page: str) -> Any:
    html = PageHtml.of(app, page)
    cited = [html.reference(each, "") for each in html.domain.documents[page].references]
    return cited, _footer_html(app, page)


def write_links(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if app.builder.format != "html" or page not in app.env.found_docs:
        return
    html, footers = PageHtml.of(app, page), _footer_html(app, page)
    for node in list(doctree.findall(citation)):
        if "reference" in node:
            node.parent.replace(node, raw(html.reference(node["reference"], node.astext())))
    for section in doctree.findall(nodes.section):
        if shown := footers.pop(section.get(ENTRY, ""), None):
            end = section.first_child_matching_class(nodes.section)
            section.insert(len(section) if end is None else end, raw(shown))


def setup(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", write_links)
