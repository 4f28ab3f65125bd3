"""Rewriting a page when anything that it shows has changed, wherever that was written.

Each feature answers the event `rulebook-page-shows` with what it puts on a page. A digest of the
answers is kept beside the output, since other builders share the environment.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Set
from functools import partial
from pathlib import Path
from typing import cast

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment

from rulebook.book.modelfile import to_json
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import is_single, is_site, when, writes_pages
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.workers import share_pages
from rulebook.support.project import package_stamp

PAGE_SHOWS = "rulebook-page-shows"
_RESOLVED_BY_SPHINX = (addnodes.pending_xref, addnodes.toctree, addnodes.only)


def _saved(app: Sphinx) -> Path:
    return app.outdir / ".rulebook-pages"


def note_links(app: Sphinx, doctree: nodes.document) -> None:
    if any(isinstance(node, _RESOLVED_BY_SPHINX) for node in doctree.findall(nodes.Element)):
        page_list(app.env, app.env.docname, "sphinx links").append(True)


def has_links(env: BuildEnvironment, page: str) -> bool:
    """Whether Sphinx has anything to resolve there, and so to warn of once it is read."""
    return bool(page_list(env, page, "sphinx links"))


def _link_targets(env: BuildEnvironment) -> str:
    """Terms, labels and pages, with their titles. Sphinx leaves links to them stale."""
    return hashlib.sha256(repr(sorted(env.domains["std"].get_objects())).encode()).hexdigest()


def _sources(env: BuildEnvironment, page: str) -> bytes:
    """The page's file, and what it includes: another builder may have read their changes."""
    files = [env.doc2path(page), *sorted(env.dependencies.get(page, ()))]
    return b"".join(file.read_bytes() for file in files if file.is_file())


def pages_to_write(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """The files of other outputs than the site are packed or read whole, so they keep no digest."""
    if _keeps_digests(app.builder):
        return [app.config.root_doc]  # with none, Sphinx would not ask for any to be written
    return sorted(env.found_docs) if writes_pages(app.builder) else []


def _keeps_digests(builder: Builder) -> bool:
    return is_site(builder) and not is_single(builder)


def _write_changed(app: Sphinx, write: Callable[[Set[str]], None], outdated: Set[str]) -> None:
    """Write what Sphinx holds to be outdated, and every other page whose digest has changed."""
    env, builder = app.env, cast(StandaloneHTMLBuilder, app.builder)
    try:
        before = json.loads(_saved(app).read_bytes())
    except (OSError, ValueError):
        before = {}
    # Saved only once the pages are written: a build that dies must not look complete.
    _saved(app).unlink(missing_ok=True)
    for page in before.keys() - env.found_docs:
        Path(builder.get_outfilename(page)).unlink(missing_ok=True)
    package, targets = package_stamp(), _link_targets(env)

    def digest(page: str) -> str:
        linked = targets if has_links(env, page) else ""
        shown = to_json([package, linked, *app.emit(PAGE_SHOWS, page)]).encode()
        return hashlib.sha256(shown + _sources(env, page)).hexdigest()

    def work(pages: Iterator[str]) -> tuple[dict[str, str], dict[str, str]]:
        digests = {}
        for page in pages:
            digests[page] = digest(page)
            if page in outdated or digests[page] != before.get(page):
                write({page})
        return digests, builder.images

    # The home page goes first, and leaves the workers what is worked out once for every page.
    root = app.config.root_doc
    now, _ = work(iter([root]))
    _ = RulebookDomain.of(env).graph
    effort = len(outdated) + len(env.found_docs) / 4
    for digests, images in share_pages(app, work, sorted(env.found_docs - {root}), effort):
        now |= digests
        builder.images |= images

    def save(_app: Sphinx, error: Exception | None) -> None:
        if error is None:
            _saved(app).write_text(json.dumps(now))

    app.connect("build-finished", save)


def _take_over_writing(app: Sphinx) -> None:
    write = partial(_write_changed, app, app.builder.write_documents)
    app.builder.write_documents = write  # type: ignore[method-assign]


def setup(app: Sphinx) -> None:
    app.add_event(PAGE_SHOWS)
    app.connect("doctree-read", note_links)
    when(app, _keeps_digests, _take_over_writing)
