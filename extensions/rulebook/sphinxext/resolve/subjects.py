"""`{rules-about}`: every rule that names a subject, by chapter, the chief ones first."""

import re
from itertools import groupby
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from rulebook.book.model import Entry
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.site.html import PageHtml, raw
from rulebook.views.subjects import Hit, Subject, WordIndex

MOST_UNFOLDED = 75  # rules; a longer list is easier to scan by its chapters


class rules_about(nodes.container):
    """Where a list is drawn. Its attribute `index` is the list's among those of its page."""


def _phrases(text: str) -> tuple[str, ...]:
    """A line break is a space, so that a long list may be wrapped anywhere."""
    return tuple(" ".join(part.split()) for part in text.split(",") if re.search(r"\w", part))


class RulesAbout(SphinxDirective):
    has_content = True
    option_spec: ClassVar = {"except": directives.unchanged_required}

    def run(self) -> list[nodes.Node]:
        names = _phrases("\n".join(self.content))
        if not names:
            raise self.error("List the subject's names in the block, with commas between them.")
        subjects = page_list(self.env, self.env.docname, "subjects")
        subjects.append((names, _phrases(self.options.get("except", ""))))
        return [rules_about(index=len(subjects) - 1)]


def _lists(app: Sphinx, page: str) -> list[list[Hit]]:
    html = PageHtml(app, page)

    def find(subject: Subject) -> list[Hit]:
        index = html.once("word index", lambda: WordIndex(html.model))
        return html.once(subject, lambda: index.find(subject))

    return [find(Subject(*subject)) for subject in page_list(app.env, page, "subjects")]


def _by_chapter(hits: list[Hit]) -> list[tuple[Entry, list[Hit]]]:
    return [(chapter, list(held)) for chapter, held in groupby(hits, lambda hit: hit.chapter)]


def page_shows(app: Sphinx, page: str) -> Any:
    """Not the HTML, which is slower to make. `navigation` answers for the chapters and books."""
    return [
        [(hit.target, hit.chief, hit.rule.title, hit.rule.page) for hit in hits]
        for hits in _lists(app, page)
    ]


def write_lists(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if app.builder.format != "html":
        return
    for node in list(doctree.findall(rules_about)):
        hits = _lists(app, page)[node["index"]]
        drawn = PageHtml(app, page).render(
            "rules-about.html",
            chief=_by_chapter([hit for hit in hits if hit.chief]),
            others=_by_chapter([hit for hit in hits if not hit.chief]),
            folded=len(hits) > MOST_UNFOLDED,
        )
        node.parent.replace(node, raw(drawn))


def setup(app: Sphinx) -> None:
    app.add_directive("rules-about", RulesAbout)
    app.add_css_file("site/subjects.css")
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", write_lists)
