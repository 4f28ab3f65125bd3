"""What stands under a rule, from other pages: calculators, conflicts, backlinks, counterparts."""

from docutils import nodes

from rulebook.book.model import Entry
from rulebook.sphinxext.resolve.conflicts import conflict_under_rule
from rulebook.sphinxext.resolve.elements import Content, block, flat, joined, paragraph, span
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.resolve.printed import printed_wording
from rulebook.tables.catalogue import tables_by_rule

MOST_CITERS_IN_A_BOOK = 8


def draw_footers(links: PageLinks) -> dict[str, list[nodes.Node]]:
    """The footer of each rule on the page that has one, by the rule's id."""
    held = (links.model.entries[entry.id] for entry in links.domain.documents[links.page].entries)
    rules = (rule for rule in held if rule.page == links.page and rule.kind != "clause")
    return {rule.id: drawn for rule in rules if (drawn := flat(_footer(links, rule)))}


def _footer(links: PageLinks, rule: Entry) -> Content:
    conflicts = [
        conflict_under_rule(links, each, rule.id) for each in links.model.conflicts_of(rule.id)
    ]
    calculators = _calculators(links, rule) if links.on_site else None
    return calculators, conflicts, printed_wording(links, rule), _rule_links(links, rule)


def _calculators(links: PageLinks, rule: Entry) -> Content:
    """Links to the calculators that serve the rule but stand in other rules."""
    serving = links.domain.once("tables by rule", lambda: tables_by_rule(links.model))
    family = links.model.with_clauses(rule.id)
    tables = [table for table in serving.get(rule.id, []) if table.owner not in family]
    if not tables:
        return None
    named = joined(tables, lambda t: links.to_page(t.page, t.title, anchor=t.anchor), " · ")
    lead = "Calculators: " if tables[1:] else "Calculator: "
    return paragraph(lead, named, classes="rule-calculators")


def _rule_links(links: PageLinks, rule: Entry) -> Content:
    pairs = links.model.counterparts_of(rule.id)
    noted = [pair for pair in pairs if pair.note]
    if not (rule.id in links.domain.graph.backlinks or noted):
        return None
    family = links.model.with_clauses(rule.id)
    others = [key for key in dict.fromkeys(k for p in pairs for k in p.rules) if key not in family]
    name = "Counterparts" if others[1:] else "Counterpart"
    counterparts = span(f"{name} ", links.cite_all(others, rule.book), classes="counterpart")
    said = flat([_cited_by(links, rule), counterparts if others else None])
    if len(said) > 1:
        said.insert(1, nodes.Text(" " if links.on_site else " · "))
    if links.in_book:
        return block(paragraph(said), classes="rule-links") if said else None
    comparisons = [
        paragraph(
            links.cite_all(pair.rules, rule.book),
            ": ",
            links.prose(pair.note),
            classes="comparison",
        )
        for pair in noted
    ]
    if not links.on_site:
        return block(paragraph(said), comparisons, classes="rule-links") if said or noted else None
    neighbourhood = block(
        paragraph("Compare" if noted else "Links", tag="summary"),
        comparisons,
        classes="neighbourhood" if noted else "neighbourhood needs-script",
        tag="details",
        data_id=rule.id,
    )
    return block(paragraph(said), neighbourhood, classes="rule-links")


def _cited_by(links: PageLinks, rule: Entry) -> Content:
    citers, more = links.domain.graph.backlinks.get(rule.id, []), 0
    if links.in_book:
        citers = sorted(set(map(links.model.rule_of, citers)), key=links.model.order)
        more = len(citers[MOST_CITERS_IN_A_BOOK:])
        del citers[MOST_CITERS_IN_A_BOOK:]
    rest = f" and {more} more" if more else ""
    return (
        span("Cited by ", links.cite_all(citers, rule.book), rest, classes="cited-by")
        if citers
        else None
    )
