"""`{listing} NAME`: a list made from the whole book."""

from collections import Counter
from collections.abc import Callable, Iterator

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from rulebook.book import ids
from rulebook.book.model import HOUSE_RULE, Entry, Note
from rulebook.sphinxext.nodes import listing
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.read.boxes import source_line
from rulebook.sphinxext.read.notes import placed_notes
from rulebook.sphinxext.resolve import indexes
from rulebook.sphinxext.resolve.conflicts import conflict_list
from rulebook.sphinxext.resolve.elements import (
    Content,
    block,
    cell,
    definition,
    definitions,
    flat,
    heading,
    item,
    joined,
    line,
    numbered,
    paragraph,
    row,
    span,
    strong,
    table,
)
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.resolve.notes import note_paragraphs
from rulebook.views.chaptermap import chapter_map

MOST_CITED = 20


def _ranked(links: PageLinks, held: bool) -> dict[str, list[str]]:
    ranked = links.domain.graph.most_cited
    return {
        rule: citers for rule, citers in ranked.items() if (rule in links.model.entries) == held
    }


def _absent(links: PageLinks) -> Iterator[Content]:
    """What is cited but not held: by chapter, and the rules that are cited most."""
    model, absent = links.model, _ranked(links, held=False)
    counts: Counter[str] = Counter()
    for rule in sorted(absent, key=model.order):
        counts[model.chapter_of(rule)] += len(absent[rule])
    for book in model.books.values():
        own = [f"{ids.number_of(c)} ({n})" for c, n in counts.items() if ids.book_of(c) == book.key]
        yield paragraph(strong(f"{book.title}:"), f" {', '.join(own)}.") if own else None
    topics = model.absent_topics()
    head = row(cell(line(name), tag="th") for name in ("Rule", "Topic", "Cited by"))
    rows = [
        row(cell(line(text)) for text in (model.label(rule), topics.get(rule), links.cite_all(by)))
        for rule, by in list(absent.items())[:MOST_CITED]
    ]
    drawn = table("The absent rules that are cited most", [head], rows)
    yield block(drawn, classes="table-wrapper") if rows else None


def _most_cited(links: PageLinks) -> Content:
    counts = [(rule, len(by)) for rule, by in _ranked(links, held=True).items()][:MOST_CITED]
    items = [
        item(
            line(
                span(links.cite(rule), f" {links.model.entries[rule].title}"),
                " ",
                span(str(count), classes="bar", style=f"--share: {round(count / counts[0][1], 2)}"),
            )
        )
        for rule, count in counts
    ]
    return numbered(items, classes="most-cited") if items else None


def _chapter_map(links: PageLinks) -> Content:
    model, items = links.model, []
    rows = chapter_map(model, links.domain.graph.citations_between_pages)
    for each in rows:
        arcs = (span(tag="path", d=arc.path, stroke_width=arc.stroke) for arc in each.arcs)
        view = f"0 0 1 {len(rows)}"
        drawing = span(
            arcs, tag="svg", viewBox=view, preserveAspectRatio="none", aria_hidden="true"
        )
        number = span(model.label(each.chapter.id), classes="number")
        closest = joined(each.closest, lambda tie: f"{model.label(tie[0])} ({tie[1]})")
        parts = (
            drawing if links.on_site else None,
            links.to_page(each.chapter.page, number, f" {each.chapter.title}"),
            " " if links.on_site else ": ",
            span(closest or "No citations to or from other chapters", classes="closest"),
        )
        items.append(item(line(parts)))
    return numbered(items, classes="chapter-map") if items else None


def _entries(items: list[nodes.Element]) -> Content:
    return definitions(items, classes="simple entries") if items else None


def _counterparts(links: PageLinks) -> Content:
    pairs = links.model.counterparts
    return _entries([definition(links.cite_all(p.rules), line(links.prose(p.note))) for p in pairs])


def _notes(links: PageLinks, kind: str) -> Iterator[tuple[Content, Note, Content]]:
    """Each note of this kind: the name of its rule, the note, and its paragraphs."""

    def name(entry: Entry) -> Content:
        return links.cite(entry.id), f" {links.model.entries[links.model.rule_of(entry.id)].title}"

    filed = placed_notes(links.domain).by_entry
    for entry in links.model.entries.values():
        for note in entry.boxes:
            if note.kind == kind:
                said = [paragraph(links.prose(text, entry)) for text in note.text.splitlines()]
                source = note.source and source_line(note.source, note.date)
                yield name(entry), note, (said, source)
        for each in filed.get(entry.id, []):
            if each.note.kind == kind:
                yield name(entry), each.note, note_paragraphs(links, each)


def _errata(links: PageLinks) -> Iterator[Content]:
    """Those that change play come first."""
    errata = list(_notes(links, "erratum"))
    yield _entries([definition(name, said) for name, note, said in errata if not note.minor])
    if minor := [definition(name, said) for name, note, said in errata if note.minor]:
        yield heading("Misprints that do not change play"), _entries(minor)


def _rulings(links: PageLinks) -> Content:
    rulings = [definition(name, said) for name, _, said in _notes(links, "ruling")]
    return _entries(rulings) or paragraph("This edition records no official rulings.")


def _house_rules(links: PageLinks) -> Content:
    agreed = [definition(name, said) for name, _, said in _notes(links, HOUSE_RULE)]
    return _entries(agreed) or paragraph("There are no house rules.")


LISTINGS: dict[str, Callable[[PageLinks], Content]] = {
    "chapters": indexes.chapters,
    "pages": indexes.pages,
    "numbers": indexes.numbers,
    "tables": indexes.tables,
    "errata": _errata,
    "rulings": _rulings,
    "house-rules": _house_rules,
    "conflicts": conflict_list,
    "counterparts": _counterparts,
    "absent": _absent,
    "chapter-map": _chapter_map,
    "most-cited": _most_cited,
}


class Listing(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        name = self.arguments[0]
        if name not in LISTINGS:
            raise self.error(f"There is no listing {name}. Use one of {', '.join(LISTINGS)}.")
        names = page_list(self.env, self.env.docname, "listings")
        names.append(name)
        return [listing(index=len(names) - 1)]


def draw_listings(links: PageLinks) -> list[list[nodes.Node]]:
    return [flat(LISTINGS[name](links)) for name in page_list(links.env, links.page, "listings")]


def setup(app: Sphinx) -> None:
    app.add_directive("listing", Listing)
