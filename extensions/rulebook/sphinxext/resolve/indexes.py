"""The listings that lead somewhere: chapters, pages, numbers, tables and a glossary's A-Z."""

import unicodedata
from collections.abc import Iterator

from docutils import nodes

from rulebook.book.model import Entry, Model, TableEntry
from rulebook.sphinxext.resolve.elements import (
    Content,
    anchored,
    bullets,
    heading,
    item,
    joined,
    line,
    paragraph,
    span,
    strong,
)
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.views.contents import book_groups, page_groups
from rulebook.views.lookup import opening_words

FEWEST_TERMS_FOR_LETTERS = 20


def chapters(links: PageLinks) -> Iterator[Content]:
    for group in book_groups(links.model):
        yield heading(group.title, classes="group-title", data_book=group.book)
        named = (
            links.to_page(each.page, span(each.number, classes="number"), " ", span(each.title))
            for each in group.items
        )
        yield bullets((item(line(link)) for link in named), classes="chapters")


def pages(links: PageLinks) -> Iterator[Content]:
    for group in page_groups(links.model):
        yield heading(group.title, classes="group-title")
        named = (links.to_page(each.page, each.title) for each in group.items)
        yield bullets((item(line(link)) for link in named), classes="tiles")


def _title(model: Model, entry: Entry) -> str:
    return entry.title or opening_words(model, entry)


def number_facts(model: Model) -> object:
    """All that `numbers` is drawn from."""
    rules = (entry for entry in model.entries.values() if entry.kind != "clause")
    return [(e.id, e.kind, e.parent, e.page, e.title, _title(model, e)) for e in rules], model.books


def numbers(links: PageLinks) -> Iterator[Content]:
    model = links.model

    def anchor(chapter: Entry) -> str:
        return chapter.id if links.on_site else chapter.id.replace(":", "-")  # EPUB takes no colon

    def jump(chapter: Entry) -> Content:
        return links.to_page(links.page, chapter.number, anchor=anchor(chapter))

    def below(parent: Entry) -> Iterator[nodes.Element]:
        for entry in model.children(parent.id):
            if entry.kind != "clause":
                title = span(_title(model, entry))
                named = line(links.to_entry(entry.id, entry.number), " ", title)
                yield item(named, classes=f"{entry.kind}-number")
                yield from below(entry)

    for book in model.books.values():
        if held := [chapter for chapter in model.children(None) if chapter.book == book.key]:
            yield paragraph(strong(book.short), " ", joined(held, jump, " "), classes="jumps")
    for chapter in model.children(None):
        title = heading(links.to_page(chapter.page, model.label(chapter.id)), f" {chapter.title}")
        items = list(below(chapter))
        yield anchored(title, anchor(chapter)), bullets(items, classes="numbers") if items else None


def tables(links: PageLinks) -> Iterator[Content]:
    """Each table under every chapter that it serves, with its first rule there."""
    model, held = links.model, links.model.tables.values()
    groups = {"Worksheet": [(model.worksheet, model.worksheet.rules[0])] if model.worksheet else []}
    served = {table.name: _first_rule_by_page(links, table) for table in held}
    for chapter in model.children(None):
        own_first = sorted(held, key=lambda table: table.page != chapter.page)
        groups[f"{model.label(chapter.id)} {chapter.title}"] = [
            (table, rule) for table in own_first if (rule := served[table.name].get(chapter.page))
        ]
    groups["Other tables"] = [(table, table.rules[0]) for table in held if not served[table.name]]
    for title, members in groups.items():
        if members:
            yield heading(title, classes="group-title")
            yield bullets((_table_item(links, *each) for each in members), classes="table-index")
    if not any(groups.values()):
        yield paragraph("This edition has no tables.")


def _first_rule_by_page(links: PageLinks, table: TableEntry) -> dict[str, str]:
    entries = links.model.entries
    return {entries[rule].page: rule for rule in reversed(table.rules) if rule in entries}


def _table_item(links: PageLinks, table: TableEntry, rule: str) -> nodes.Element:
    link = links.to_page(table.page, table.title, anchor=table.anchor)
    source = links.model.entries.get(table.rules[0])
    about = table.about and paragraph(links.prose(table.about, source))
    return item(line(link, " ", span(links.cite(rule), classes="chart-rule")), about)


def glossary_letters(links: PageLinks, glossary: nodes.Element) -> Content:
    """A link to the first term under each letter."""
    terms = [t for t in glossary.findall(nodes.term) if t["ids"] and t is t.parent[0]]
    firsts: dict[str, str] = {}
    for term in terms:
        letter = unicodedata.normalize("NFD", term.astext().upper())[:1]
        firsts.setdefault(letter if letter.isalpha() else "#", term["ids"][0])
    if len(terms) < FEWEST_TERMS_FOR_LETTERS:
        return None
    jumps = joined(
        sorted(firsts), lambda key: links.to_page(links.page, key, anchor=firsts[key]), " "
    )
    return paragraph(jumps, classes="jumps", role="navigation", aria_label="Terms by letter")
