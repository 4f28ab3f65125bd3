"""What is offered beside the results when a query names it: calculators, pages and chapters."""

from collections.abc import Iterator
from typing import NamedTuple

from rulebook.book.model import Model


class Offer(NamedTuple):
    """A calculator, page or chapter that may be suggested beside the results."""

    kind: str
    title: str
    url: str
    names: list[str]  # each finds it; in the lexicon they are terms, joined by spaces
    rule: str = ""  # it is also offered whenever this rule is the best result
    is_subject: bool = False  # any query that names it is offered it, whatever else it asks


def offers(model: Model) -> Iterator[Offer]:
    """To offer a new kind of thing, yield it here."""
    for table in model.tables.values():
        rule = model.rule_of(table.owner or next(iter(table.rules), ""))
        yield Offer("calculator", table.title, table.url, [table.title, table.name], rule)
    offered = {"index", *(table.page for table in model.tables.values())}
    for page in model.pages:
        if page.title and page.name not in offered:
            kind = page.subject or ("guide" if page.name.startswith("guides/") else "page")
            url = f"{page.name}.html"
            yield Offer(kind, page.title, url, [page.title], is_subject=bool(page.subject))
    for term in model.terms:
        yield Offer("glossary", ": ".join(term.names), term.url, term.names)
    for part in model.unnumbered:
        yield Offer("page", part.title, part.url, [part.title])
    for chapter in model.children(None):
        title = f"{model.label(chapter.id)} {chapter.title}"
        yield Offer("chapter", title, chapter.url, [chapter.title])
