"""The notes from files, drawn as boxes are, and the flags at the heading of a rule that has any."""

from collections.abc import Iterable, Iterator
from typing import cast

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from rulebook.book import ids
from rulebook.book.model import Json, is_local
from rulebook.notes.files import FiledNote
from rulebook.notes.markup import Run
from rulebook.notes.placing import LOOSE_PAGE, loose_anchor
from rulebook.sphinxext.book.toctree import parts_of
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import ENTRY, box
from rulebook.sphinxext.outputs import is_site, when, writes_pages
from rulebook.sphinxext.read.boxes import empty_box, source_line
from rulebook.sphinxext.read.notes import placed_notes
from rulebook.sphinxext.resolve.citations import destinations
from rulebook.sphinxext.resolve.elements import Content, anchored, flat, joined, paragraph, span
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.site.elements import convert
from rulebook.views.notes import Flag, flags, heading_of

LOOSE_TITLE = "Other notes"
_LOOSE_OPENING = "These notes name no rule, or only rules that this edition does not hold."
_STYLES: dict[str, type[nodes.TextElement]] = {
    "em": nodes.emphasis,
    "strong": nodes.strong,
    "code": nodes.literal,
}


def add_notes(links: PageLinks, entry: nodes.Element, end: int) -> None:
    """Put an entry's notes before its child `end`, and a rule's flags under its heading."""
    key = entry[ENTRY]
    if links.model.entries[key].page != links.page:
        return  # the printed wording of a restated rule
    notes = placed_notes(links.domain).by_entry.get(key, [])
    entry.insert(end, [note_box(links, filed) for filed in notes])
    if isinstance(entry, nodes.section) and (raised := flags(links.model, key)):
        drawn = joined(raised, lambda flag: _flag(links, flag), " " if links.on_site else " · ")
        entry.insert(1, paragraph(drawn, classes="note-flags"))
    if links.on_site:
        _anchor_boxes(entry)


def _flag(links: PageLinks, flag: Flag) -> Content:
    anchor = f"{ids.number_of(flag.entry_id)}-{flag.kind}"
    return span(flag.text, classes=f"note-flag {flag.kind}", tag="a", href=f"#{anchor}")


def _anchor_boxes(entry: nodes.Element) -> None:
    """A flag leads to the first of the entry's own boxes of its kind."""
    kinds = set()
    for node in _own_boxes(entry):
        if node["kind"] not in kinds and "minor" not in node["classes"] and not node["ids"]:
            kinds.add(node["kind"])
            anchored(node, f"{ids.number_of(entry[ENTRY])}-{node['kind']}")


def _own_boxes(parent: nodes.Element) -> Iterator[box]:
    for child in parent.children:
        if isinstance(child, box):
            yield child
        elif isinstance(child, nodes.Element) and not isinstance(child, nodes.TextElement):
            yield from () if ENTRY in child.attributes else _own_boxes(child)


def note_box(links: PageLinks, filed: FiledNote) -> box:
    note = filed.note
    node = empty_box(links.model, note.kind, heading_of(links.model, note))
    node["classes"] += ["filed", "private"] if is_local(note.file) else ["filed"]
    node += note_paragraphs(links, filed)
    return node


def note_paragraphs(links: PageLinks, filed: FiledNote) -> list[nodes.Element]:
    """Its question, its text and its source."""
    asked = [_paragraph(links, runs, ["note-question"]) for runs in filed.question]
    said = [_paragraph(links, runs, []) for runs in filed.text]
    return [*asked, *said, source_line(filed.note.source, filed.note.date)]


def _paragraph(links: PageLinks, runs: Iterable[Run], classes: list[str]) -> nodes.Element:
    return nodes.paragraph("", "", *flat(_run(links, run) for run in runs), classes=classes)


def _run(links: PageLinks, run: Run) -> Content:
    drawn: Content = run.text
    if run.address:
        drawn = run.text and nodes.reference("", run.text, refuri=run.address)
    elif run.reference:
        drawn = links.reference(run.reference, run.text)
    for style in reversed(run.styles):
        drawn = run.text and _STYLES[style]("", "", *flat(drawn))
    return drawn


def page_shows(app: Sphinx, page: str) -> object:
    """Without drawing them, which would slow every build of a book that has many."""
    links = PageLinks(app, page)
    by_entry = placed_notes(links.domain).by_entry
    return [
        (entry.id, _styled(filed), destinations(links, filed.citations))
        for entry in (links.domain.documents[page].entries if by_entry else [])
        for filed in by_entry.get(entry.id, [])
    ]


def _styled(filed: FiledNote) -> object:
    note = filed.note
    runs = [(r.text, r.styles, r.address) for runs in filed.question + filed.text for r in runs]
    return note.kind, note.source, note.date, note.question, note.text, is_local(note.file), runs


def _loose_notes(links: PageLinks) -> nodes.section:
    title = nodes.title("", LOOSE_TITLE)
    section = nodes.section("", title, nodes.paragraph("", _LOOSE_OPENING), ids=[LOOSE_PAGE])
    for position, filed in enumerate(placed_notes(links.domain).loose):
        drawn = anchored(note_box(links, filed), loose_anchor(position))
        if filed.note.rules:
            drawn.insert(1, paragraph("On ", links.cite_all(filed.note.rules)))
        section += drawn
    return section


def loose_page(app: Sphinx) -> Iterator[tuple[str, Json, str]]:
    """On a site, the loose notes have a page of their own."""
    links, builder = PageLinks(app, LOOSE_PAGE), cast(StandaloneHTMLBuilder, app.builder)
    if not links.model.loose_notes:
        builder.get_output_path(LOOSE_PAGE).unlink(missing_ok=True)
        return
    section = _loose_notes(links)
    convert(section)
    title, *boxes = section.children
    parts = builder.render_partial(nodes.container("", *boxes))
    body = f'<section id="{LOOSE_PAGE}"><h1>{title.astext()}</h1>{parts["fragment"]}</section>'
    yield LOOSE_PAGE, {"title": LOOSE_TITLE, "body": body}, "page.html"


def end_with_loose_notes(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """In any other output they follow the last page."""
    links = PageLinks(app, page)
    if links.model.loose_notes:
        pages = [each for part in parts_of(app.builder).values() for each in part]
        if page in pages[-1:] or (page == app.config.root_doc and _is_joined(doctree)):
            doctree += _loose_notes(links)


def _is_joined(doctree: nodes.document) -> bool:
    return doctree.next_node(addnodes.start_of_file) is not None


def _add_to_site(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("html-collect-pages", loose_page)


def _add_to_other_output(app: Sphinx) -> None:
    app.connect("doctree-resolved", end_with_loose_notes)


def setup(app: Sphinx) -> None:
    when(app, is_site, _add_to_site)
    when(app, lambda each: writes_pages(each) and not is_site(each), _add_to_other_output)
