"""Rewriting a page when anything that it shows has changed, wherever that was written.

Each feature answers the event `rulebook-page-shows` with what it puts on a page. A digest of the
answers is kept beside the output, since other builders share the environment.
"""

import hashlib
import json
from pathlib import Path
from typing import cast

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment

from rulebook.book.modelfile import to_json
from rulebook.sphinxext.outputs import is_site, writes_pages
from rulebook.sphinxext.pagelists import page_list
from rulebook.support.project import package_stamp

PAGE_SHOWS = "rulebook-page-shows"


def _saved(app: Sphinx) -> Path:
    return app.outdir / ".rulebook-pages"


def note_links(app: Sphinx, doctree: nodes.document) -> None:
    if doctree.next_node(addnodes.pending_xref):
        page_list(app.env, app.env.docname, "sphinx links").append(True)


def _link_targets(env: BuildEnvironment) -> str:
    """Terms, labels and pages, with their titles. Sphinx leaves links to them stale."""
    return hashlib.sha256(repr(sorted(env.domains["std"].get_objects())).encode()).hexdigest()


def _sources(env: BuildEnvironment, page: str) -> bytes:
    """The page's file, and what it includes: another builder may have read their changes."""
    files = [env.doc2path(page), *sorted(env.dependencies.get(page, ()))]
    return b"".join(file.read_bytes() for file in files if file.is_file())


def changed_pages(app: Sphinx, env: BuildEnvironment) -> list[str]:
    if not is_site(app.builder):
        # Their output folders are packed or read whole, so no digest is kept there.
        return sorted(env.found_docs) if writes_pages(app.builder) else []
    try:
        before = json.loads(_saved(app).read_bytes())
    except (OSError, ValueError):
        before = {}
    package, targets = package_stamp(), _link_targets(env)
    now = {}
    for page in sorted(env.found_docs):
        linked = targets if page_list(env, page, "sphinx links") else ""
        shown = to_json([package, linked, *app.emit(PAGE_SHOWS, page)]).encode()
        now[page] = hashlib.sha256(shown + _sources(env, page)).hexdigest()
    for page in before.keys() - now.keys():
        Path(cast(StandaloneHTMLBuilder, app.builder).get_outfilename(page)).unlink(missing_ok=True)
    # Saved only once the pages are written: a build that dies must not look complete.
    _saved(app).unlink(missing_ok=True)

    def save(_app: Sphinx, error: Exception | None) -> None:
        if error is None:
            _saved(app).write_text(json.dumps(now))

    app.connect("build-finished", save)
    return [page for page in now if now[page] != before.get(page)]


def setup(app: Sphinx) -> None:
    app.add_event(PAGE_SHOWS)
    app.connect("doctree-read", note_links)
