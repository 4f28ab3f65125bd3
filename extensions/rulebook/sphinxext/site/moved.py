"""Last year's links: a note on each renumbered rule, and a way on from each old address."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from rulebook.book import ids
from rulebook.book.model import Entry, Json, Model
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import ENTRY
from rulebook.sphinxext.outputs import is_site, when
from rulebook.sphinxext.resolve.elements import Content, flat, joined, paragraph
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.site.sitedata import write_data
from rulebook.support.templating import TEMPLATES
from rulebook.support.textfiles import write_if_changed
from rulebook.views.moves import fates, went_to

_FORWARDERS = ".rulebook-forwarders"  # lists them, so that the next build can clear them away


def _former_ids(domain: RulebookDomain) -> dict[str, list[str]]:
    """By each entry's present id."""

    def collect() -> dict[str, list[str]]:
        formers = defaultdict(list)
        for former in domain.model.moved:
            for now in went_to(domain.model, former):
                formers[now].append(former)
        return dict(formers)

    return domain.once("former ids", collect)


def _sentences(links: PageLinks, entry_id: str) -> Iterator[Content]:
    model = links.model
    if formers := _former_ids(links.domain).get(entry_id):
        yield f"This was once {' and '.join(map(model.label, formers))}."
    for start, now in fates(model, entry_id):
        title = now and model.entries[now].title
        yield start, now and links.to_entry(now, model.label(now)), title and f" ({title})", "."


def _notes(app: Sphinx, page: str) -> dict[str, nodes.Element]:
    links = PageLinks(app, page)
    document = links.domain.documents.get(page)
    held = document.entries if document and links.model.moved else []
    said = {entry.id: list(_sentences(links, entry.id)) for entry in held}
    return {
        key: paragraph(
            joined(sentences, flat, " "),
            classes="renumbered",
            data_turn=len(links.model.moved.get(key, [])),  # for pins.js
        )
        for key, sentences in said.items()
        if sentences
    }


def page_shows(app: Sphinx, page: str) -> list[str]:
    return [key + note.pformat() for key, note in _notes(app, page).items()]


def add_notes(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Under a rule's heading, or after a clause's first paragraph."""
    if notes := _notes(app, page):
        for node in list(doctree.findall(nodes.Element)):
            if note := notes.pop(node.get(ENTRY, ""), None):
                node.insert(1, note)


def _destinations(model: Model, chapter: Entry, page: str) -> dict[str, str]:
    """The entry to which each number leads that has left a page, which is or was this chapter's.

    Numbers are in lower case. Of several that have had a number, the chapter's own wins.
    """
    chapters = {model.chapter_of(k) for k, holders in model.moved.items() if chapter.id in holders}
    chapters.add(model.chapter_of(chapter.id))
    found = {}
    for former in (key for key in model.moved if model.chapter_of(key) in chapters):
        present = [former] if former in model.entries else []
        if present and model.entries[former].page == page:
            continue
        holders = went_to(model, former) + present
        own = [key for key in holders if model.entries[key].page == chapter.page]
        if holders:
            found[ids.number_of(former).lower()] = (own or holders)[0]
    return found


def moved_data(model: Model) -> Json:
    """As `Moved` in the site's globals.d.ts describes it."""
    anchors = {
        f"{chapter.page}.html": {number: model.entries[key].url for number, key in leading.items()}
        for chapter in model.children(None)
        if (leading := _destinations(model, chapter, chapter.page))
    }
    return {"holders": model.moved, "anchors": anchors}


def _forwarder(app: Sphinx, page: str, chapter: Entry) -> str:
    links = PageLinks(app, page)
    leading = {
        n: links.model.entries[k] for n, k in _destinations(links.model, chapter, page).items()
    }
    return TEMPLATES.get_template("moved-page.html").render(
        name=f"{links.model.label(chapter.id)} {chapter.title}",
        address=links.href(chapter.page),
        anchors={number: links.href(e.page, e.number) for number, e in leading.items()},
    )


def write_files(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    model, builder = RulebookDomain.of(app.env).model, cast(StandaloneHTMLBuilder, app.builder)
    write_data(app, "moved", moved_data(model))
    listing = Path(app.outdir, _FORWARDERS)
    before = json.loads(listing.read_bytes()) if listing.is_file() else []
    for page in set(before) - model.moved_pages.keys() - app.env.found_docs:
        Path(builder.get_outfilename(page)).unlink(missing_ok=True)
    for page, chapter in model.moved_pages.items():
        text = _forwarder(app, page, model.entries[chapter])
        write_if_changed(Path(builder.get_outfilename(page)), text.encode())
    write_if_changed(listing, json.dumps(list(model.moved_pages)).encode())


def _add_to_site(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", add_notes)
    app.connect("build-finished", write_files)


def setup(app: Sphinx) -> None:
    when(app, lambda builder: is_site(builder) and builder.config.rulebook_pages, _add_to_site)
