"""Rewriting a page when anything that it shows has changed, wherever that was written.

Each feature answers the event `rulebook-page-shows` with what it puts on a page. A digest of the
answers is kept beside the output, since other builders share the environment.
"""

import hashlib
import json
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.modelfile import to_json
from rulebook.project import package_stamp

PAGE_SHOWS = "rulebook-page-shows"


def _saved(app: Sphinx) -> Path:
    return app.outdir / ".rulebook-pages"


def changed_pages(app: Sphinx, env: BuildEnvironment) -> list[str]:
    if app.builder.format != "html":
        return []
    try:
        before = json.loads(_saved(app).read_bytes())
    except (OSError, ValueError):
        before = {}
    package = package_stamp()
    now = {}
    for page in sorted(env.found_docs):
        shown = to_json([package, *app.emit(PAGE_SHOWS, page)]).encode()
        now[page] = hashlib.sha256(shown + env.doc2path(page).read_bytes()).hexdigest()
    for page in before.keys() - now.keys():
        (app.outdir / f"{page}.html").unlink(missing_ok=True)
    # Saved only once the pages are written: a build that dies must not look complete.
    _saved(app).unlink(missing_ok=True)

    def save(_app: Sphinx, error: Exception | None) -> None:
        if error is None:
            _saved(app).write_text(json.dumps(now))

    app.connect("build-finished", save)
    return [page for page in now if now[page] != before.get(page)]


def setup(app: Sphinx) -> None:
    app.add_event(PAGE_SHOWS)
    app.connect("env-updated", changed_pages, priority=900)
