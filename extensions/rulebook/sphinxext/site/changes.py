"""With earlier editions listed: the page "What changed", and a fold on each rule that has."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, cast

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util import logging

from rulebook.book.model import Edition, Json
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.freshness import PAGE_SHOWS
from rulebook.sphinxext.nodes import ENTRY
from rulebook.sphinxext.outputs import is_site, when
from rulebook.sphinxext.resolve.links import PageLinks
from rulebook.sphinxext.site.templates import raw, render
from rulebook.support.errors import InputError
from rulebook.support.project import BOOKS_FILE

if TYPE_CHECKING:
    from rulebook.revision.diff.page import ChangeList

logger = logging.getLogger(__name__)

CHANGES_PAGE, CHANGES_TITLE = "what-changed", "What changed"


@dataclass
class EditionStep:
    """From one edition to the next."""

    edition: Edition  # the newer one
    anchor: str
    changes: "ChangeList"
    present: dict[str, str]  # the id that each of the newer one's entries has today


@dataclass
class EditionHistory:
    steps: list[EditionStep] = field(default_factory=list)  # the latest first
    unread: Edition | None = None  # this one could not be read, so the steps end after it


def _history(app: Sphinx) -> EditionHistory:
    domain = RulebookDomain.of(app.env)
    return domain.once("edition history", lambda: _read_history(app))


def _read_history(app: Sphinx) -> EditionHistory:
    model, history = RulebookDomain.of(app.env).model, EditionHistory()
    if len(model.editions) < 2:
        return history
    from rulebook.sphinxext.site.earlier import EarlierEditions  # most builds compare nothing

    root = Path(app.config.rulebook_root or app.srcdir)
    earlier = EarlierEditions(model, root, Path(app.doctreedir, "editions"))
    present = {key: key for key in model.entries}
    for number, (old, new) in reversed(list(enumerate(pairwise(model.editions), 2))):
        try:
            changes = earlier.changes(old, new)
        except InputError as error:
            message = 'The site is built without "What changed" since %s. %s'
            logger.warning(message, old.name, error, location=f"{app.srcdir / BOOKS_FILE}:1")
            history.unread = old
            break
        history.steps.append(EditionStep(new, f"edition-{number}", changes, present))
        present = {was: present[now] for was, now in changes.became.items() if now in present}
    return history


def _folds(app: Sphinx, page: str) -> dict[str, str]:
    """What stands under the heading of each of the page's rules, by the rule's id."""
    domain = RulebookDomain.of(app.env)
    return domain.once("earlier wordings", lambda: _all_folds(app)).get(page, {})


def _all_folds(app: Sphinx) -> dict[str, dict[str, str]]:
    model = RulebookDomain.of(app.env).model
    folds: dict[str, dict[str, str]] = defaultdict(lambda: defaultdict(str))
    for step in _history(app).steps:
        from rulebook.revision.diff.page import render_earlier

        by_rule = defaultdict(list)
        for change, home in (each for listed in step.changes.chapters.values() for each in listed):
            if home in step.present and not change.is_note:
                by_rule[model.rule_of(step.present[home])].append(change)
        ids_then = {now: then for then, now in step.present.items()} if by_rule else {}
        for rule, changes in by_rule.items():
            page = model.entries[rule].page
            address = PageLinks(app, page).href(CHANGES_PAGE, step.anchor)
            fold = render_earlier(ids_then.get(rule, ""), changes, step.edition.name, address)
            folds[page][rule] += str(fold)
    return folds


def page_shows(app: Sphinx, page: str) -> object:
    return _folds(app, page)


def add_folds(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if folds := _folds(app, page):
        for section in doctree.findall(nodes.section):
            if fold := folds.get(section.get(ENTRY, "")):
                section.insert(1, raw(fold))


def changes_page(app: Sphinx) -> Iterator[tuple[str, Json, str]]:
    links, history = PageLinks(app, CHANGES_PAGE), _history(app)
    if len(links.model.editions) < 2:
        builder = cast(StandaloneHTMLBuilder, app.builder)
        builder.get_output_path(CHANGES_PAGE).unlink(missing_ok=True)
        return
    lists = [_listed(links, step) for step in history.steps]
    body = render(links, "what-changed.html", lists=lists, unread=history.unread)
    yield CHANGES_PAGE, {"title": CHANGES_TITLE, "body": str(body)}, "page.html"


def _listed(links: PageLinks, step: EditionStep) -> Markup:
    from rulebook.revision.diff.page import render_list

    def href(entry_id: str) -> str:
        entry = links.model.entries.get(step.present.get(entry_id, ""))
        return links.href(entry.page, entry.number) if entry else ""

    return render_list(step.changes, href, step.anchor)


def _add_to_site(app: Sphinx) -> None:
    app.connect(PAGE_SHOWS, page_shows)
    app.connect("doctree-resolved", add_folds, priority=390)  # so that it follows the rule's flags
    app.connect("html-collect-pages", changes_page)
    if len(RulebookDomain.of(app.env).crossref.model.editions) > 1:
        app.add_css_file("site/changes.css")


def setup(app: Sphinx) -> None:
    # The project's folder, where Sphinx reads a copy of it.
    app.add_config_value("rulebook_root", "", "", str)
    when(app, lambda builder: is_site(builder) and builder.config.rulebook_pages, _add_to_site)
