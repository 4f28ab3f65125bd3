"""`{rules-about}`: every rule that names a subject, by chapter, the chief ones first."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.resolve.elements import (
    Content,
    block,
    bullets,
    heading,
    item,
    line,
    paragraph,
    span,
)
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.views.subjects import Hit, Subject, WordIndex

MOST_UNFOLDED = 75  # rules; a longer list is easier to scan by its chapters


class rules_about(nodes.container):
    """Where a list is drawn. Its attribute `index` is the list's among those of its page."""


def _phrases(text: str) -> tuple[str, ...]:
    """A line break is a space, so that a long list may be wrapped anywhere."""
    return tuple(" ".join(part.split()) for part in text.split(",") if re.search(r"\w", part))


class RulesAbout(SphinxDirective):
    """`{rules-about}`: its content gives the subject's names."""

    has_content = True
    option_spec: ClassVar = dict.fromkeys(("except", "kind"), directives.unchanged_required)

    def run(self) -> list[nodes.Node]:
        names = _phrases("\n".join(self.content))
        if not names:
            raise self.error("List the subject's names in the block, with commas between them.")
        subjects = page_list(self.env, self.env.docname, "subjects")
        subjects.append((names, _phrases(self.options.get("except", ""))))
        return [rules_about(index=len(subjects) - 1, kind=self.options.get("kind", "subject"))]


def note_subject(app: Sphinx, doctree: nodes.document) -> None:
    """Search offers a subject's page to any query that names the subject."""
    for listing in doctree.findall(rules_about):
        RulebookDomain.of(app.env).documents[app.env.docname].subject = listing["kind"]


def _hits(links: PageLinks) -> list[list[Hit]]:
    """Those of each `{rules-about}` list on the page, in order."""

    def find(subject: Subject) -> list[Hit]:
        return links.domain.once("word index", lambda: WordIndex(links.model)).find(subject)

    subjects = page_list(links.env, links.page, "subjects")
    return links.domain.once(("hits", links.page), lambda: [find(Subject(*s)) for s in subjects])


def subject_facts(links: PageLinks) -> object:
    """All that `draw_subjects` draws from."""

    def facts(hit: Hit) -> object:
        rule, chapter = (hit.rule.title, hit.rule.page), (hit.chapter.id, hit.chapter.title)
        return hit.target, links.model.label(hit.target), hit.chief, rule, chapter

    return [list(map(facts, hits)) for hits in _hits(links)]


def draw_subjects(links: PageLinks) -> list[list[nodes.Node]]:
    return [[_subject(links, hits)] for hits in _hits(links)]


def _subject(links: PageLinks, hits: list[Hit]) -> nodes.Element:
    chief, others = [hit for hit in hits if hit.chief], [hit for hit in hits if not hit.chief]
    unfolded = len(hits) <= MOST_UNFOLDED
    return block(
        _part(links, "Chiefly about it", chief, unfolded),
        _part(links, "Also named in" if chief else "Named in", others, unfolded),
        None if hits else paragraph("No rule in this edition names it."),
        classes="rules-about",
    )


def _part(links: PageLinks, title: str, hits: list[Hit], unfolded: bool) -> Iterator[Content]:
    if hits:
        yield heading(title, classes="subject-part", tag="h3")
    for chapter, held in groupby(hits, lambda hit: hit.chapter):
        items = [item(line(links.cite(hit.target), " ", span(hit.rule.title))) for hit in held]
        noun = "rule" if len(items) == 1 else "rules"
        count = f"{links.model.label(chapter.id)} · {len(items)} {noun}"
        summary = paragraph(span(chapter.title), " ", span(count, tag="small"), tag="summary")
        rules = bullets(items, classes="subject-rules")
        yield block(summary, rules, tag="details", open=unfolded)


def setup(app: Sphinx) -> None:
    app.add_directive("rules-about", RulesAbout)
    app.connect("doctree-read", note_subject)
