"""A conflict's readings side by side, under a rule or in the list of all conflicts."""

from collections.abc import Iterator

from docutils import nodes

from rulebook.book.model import Conflict, Model
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.resolve.elements import (
    Content,
    anchored,
    block,
    flat,
    heading,
    paragraph,
    span,
    strong,
)
from rulebook.sphinxext.resolve.links import PageLinks


def conflict_anchor(model: Model, conflict: Conflict) -> str:
    """From its title, so that a link outlives a change to the order of the list."""
    slug = nodes.make_id(f"conflict {conflict.title}")
    alike = [each for each in model.conflicts if nodes.make_id(f"conflict {each.title}") == slug]
    return f"{slug}-{position + 1}" if (position := alike.index(conflict)) else slug


def conflict_under_rule(links: PageLinks, conflict: Conflict, rule_id: str) -> nodes.Element:
    """A book gives each conflict once, in its list if it has one. Here it names the other side."""
    title: Content = conflict.title
    readings: Content = _readings(links, conflict)
    if links.in_book and (page := _page_of_list(links)):
        [link] = flat(links.to_page(page, title, anchor=conflict_anchor(links.model, conflict)))
        if isinstance(link, nodes.Element):
            link["classes"].append("with-page")
        opposing = _opposing(links.model, conflict, rule_id)
        title = (("with ", links.cite_all(opposing), ": ") if opposing else None), link
        readings = None
    summary = paragraph(strong("Conflict"), " ", span(title), tag="summary")
    return block(summary, readings, classes="conflict", tag="details")


def _opposing(model: Model, conflict: Conflict, rule_id: str) -> list[str]:
    """The rules of the readings that are not this rule's. If it is in them all, the other rules."""
    own = model.with_clauses(rule_id)
    sides = [side for side in conflict.readings if not set(side.rules) & set(own)]
    named = [rule for side in sides for rule in side.rules]
    return list(dict.fromkeys(named or (rule for rule in conflict.rules if rule not in own)))


def _page_of_list(links: PageLinks) -> str | None:
    pages = (page.name for page in links.model.pages)
    return next((p for p in pages if "conflicts" in page_list(links.env, p, "listings")), None)


def conflict_list(links: PageLinks) -> Iterator[Content]:
    for conflict in links.model.conflicts:
        anchor = conflict_anchor(links.model, conflict)
        permalink = span(
            "#", classes="headerlink", tag="a", href=f"#{anchor}", title="Link to this conflict"
        )
        title = heading(links.prose(conflict.title), permalink if links.on_site else None)
        yield block(anchored(title, anchor), _readings(links, conflict), classes="conflict")


def _readings(links: PageLinks, conflict: Conflict) -> Content:
    sides = [
        block(
            paragraph(links.cite_all(reading.rules), classes="sources"),
            paragraph(links.prose(reading.says)),
            classes="reading",
        )
        for reading in conflict.readings
    ]
    return (
        block(sides, classes="readings"),
        conflict.note and paragraph(links.prose(conflict.note)),
        paragraph("This edition's reading, not the publisher's ruling.", classes="caveat"),
    )
