"""Under a restated rule, its printed wording as the owner's own import has it."""

from collections.abc import Iterator

from docutils import nodes

from rulebook.book.model import Entry, is_local
from rulebook.sphinxext.nodes import ENTRY, SITE_ONLY, cited_number
from rulebook.sphinxext.outputs import is_site
from rulebook.sphinxext.resolve.citations import resolve_number
from rulebook.sphinxext.resolve.elements import Content, block, paragraph, span, strong
from rulebook.sphinxext.resolve.links import PageLinks


def printed_wording(links: PageLinks, rule: Entry) -> Content:
    page = links.domain.once("printed pages", lambda: _printed_pages(links)).get(rule.id)
    if page is None or page == rule.page:
        return None
    section = links.domain.once(("printed", page), lambda: _sections(links, page)).get(rule.id)
    if section is None:
        return None
    title, *rest = (
        part.deepcopy() for part in section.children if not isinstance(part, nodes.section)
    )
    if not rest:
        return None
    summary = paragraph("Printed wording", tag="summary")
    drawn = block(
        summary, paragraph(strong(title.astext())), rest, classes="printed", tag="details"
    )
    drawn += _footnotes(drawn, section)
    _detach(links, drawn)
    return drawn


def _printed_pages(links: PageLinks) -> dict[str, str]:
    imported = (each for each in links.domain.documents.values() if is_local(each.page))
    return {entry.id: each.page for each in imported for entry in each.entries}


def _sections(links: PageLinks, page: str) -> dict[str, nodes.section]:
    sections = links.env.get_doctree(page).findall(nodes.section)
    return {section[ENTRY]: section for section in sections if ENTRY in section}


def _footnotes(drawn: nodes.Element, section: nodes.section) -> Iterator[nodes.Element]:
    """The notes that the wording refers to stand elsewhere on the imported page."""
    assert section.document is not None
    for mark in list(drawn.findall(nodes.footnote_reference)):
        mark.replace_self(nodes.superscript("", mark.astext()))
        note = section.document.ids.get(mark.get("refid", ""))
        if note is not None:
            words = " ".join(part.astext() for part in note.children[1:])
            yield paragraph(nodes.superscript("", mark.astext()), " ", words, classes="remark")


def _detach(links: PageLinks, drawn: nodes.Element) -> None:
    """The copy has no anchors, since the restated rule has them, and links from this page."""
    for node in list(drawn.findall(nodes.Element)):
        node["ids"] = []
        if isinstance(node, cited_number):
            resolve_number(links, node)
        elif isinstance(node, nodes.footnote) or (SITE_ONLY in node and not is_site(links.builder)):
            node.parent.remove(node)
        elif isinstance(node, nodes.reference) and "clause-letter" in node["classes"]:
            node.parent.replace(node, span(node.astext(), classes="clause-letter"))
