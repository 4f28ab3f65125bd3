"""Writing a page's links: its citations, and under each rule its backlinks and counterparts."""

import re
from dataclasses import dataclass
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from rulebook.book.model import Conflict, Counterpart, Entry, Model, Status
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import ENTRY, cited_number
from rulebook.sphinxext.site.html import PageHtml, raw

_JOINS_A_LIST = re.compile(r"\s*(?:[,;–-]|,?\s*(?:and|or|to))\s*")


@dataclass
class Footer:
    """What stands under a rule, from other pages."""

    book: str
    family: list[str]
    cited_by: list[str]
    counterparts: list[Counterpart]
    conflicts: list[Conflict]
    printed: list[tuple[str, str]]  # number and wording, from an owner's import
    has_neighbours: bool

    def others(self, *relations: Counterpart | Conflict) -> list[str]:
        """The entries that these name, but for the rule's own."""
        named = (rule for relation in relations for rule in relation.rules)
        return [rule for rule in dict.fromkeys(named) if rule not in self.family]


def footer(model: Model, rule: Entry, has_neighbours: bool) -> Footer | None:
    family = model.with_clauses(rule.id)
    members = [model.entries[key] for key in family]
    found = Footer(
        rule.book,
        family,
        [citer for citer in model.cited_by(rule.id) if citer not in family],
        model.counterparts_of(rule.id),
        model.conflicts_of(rule.id),
        [(e.number, note.text) for e in members for note in e.notes if note.kind == "printed"],
        has_neighbours,
    )
    return (
        found if has_neighbours or found.counterparts or found.conflicts or found.printed else None
    )


def _rules_with_neighbours(model: Model) -> set[str]:
    return {end for edge in (*model.rule_citations(), *model.rule_relations()) for end in edge[:2]}


def _footer_html(html: PageHtml) -> dict[str, str]:
    def render() -> dict[str, str]:
        model = html.model
        linked = html.once("linked", lambda: _rules_with_neighbours(model))
        held = [model.entries[entry.id] for entry in html.domain.documents[html.page].entries]
        return {
            rule.id: html.render("rule-footer.html", footer=found)
            for rule in held
            if rule.page == html.page and rule.kind != "clause"
            if (found := footer(model, rule, rule.id in linked))
        }

    return html.once(("footers", html.page), render)


def page_shows(app: Sphinx, page: str) -> Any:
    html = PageHtml(app, page)
    cited = [html.reference(each, "") for each in html.domain.documents[page].references]
    return cited, _footer_html(html)


def _is_absent(html: PageHtml, node: cited_number) -> bool:
    cite = html.cite(node["reference"]) if "reference" in node else None
    return cite is not None and cite.status == Status.OUTSIDE


def _shares_mark(html: PageHtml, node: cited_number) -> bool:
    """In a list of absent rules, only the last says so: the text is not to be crowded."""
    after = node.parent.index(node) + 1
    match node.parent.children[after : after + 2]:
        case [nodes.Text() as between, cited_number() as following] if _JOINS_A_LIST.fullmatch(
            between
        ):
            return _is_absent(html, node) and _is_absent(html, following)
    return False


def write_links(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if app.builder.format != "html" or page not in app.env.found_docs:
        return
    html = PageHtml(app, page)
    footers = dict(_footer_html(html))
    for node in list(doctree.findall(cited_number)):
        if "reference" in node:
            linked = html.reference(node["reference"], node.astext(), _shares_mark(html, node))
            node.parent.replace(node, raw(linked))
    for section in doctree.findall(nodes.section):
        if shown := footers.pop(section.get(ENTRY, ""), None):
            end = section.first_child_matching_class(nodes.section)
            section.insert(len(section) if end is None else end, raw(shown))


def setup(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", write_links)
