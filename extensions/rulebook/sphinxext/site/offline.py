"""The service worker and the web app manifest, written last, when every other file is there."""

import base64
import hashlib
import json
from pathlib import Path

from sphinx.application import Sphinx

from rulebook.book.model import Json
from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.sphinxext.site.theme import COLOURS
from rulebook.support.project import BOOK_FILES, PACKAGE
from rulebook.support.textfiles import write_if_changed

WORKER, MANIFEST = "sw.js", "manifest.webmanifest"
_NEVER_REQUESTED = (".map", ".inv", ".doctree", ".pickle", ".d.ts")
_NOT_STORED = (WORKER, *BOOK_FILES.values())  # the book as one file is a large download


def manifest(title: str) -> Json:
    paper = COLOURS["background-primary"][0]
    icons = [
        {"src": f"_static/site/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": title,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "icons": [{**icon, "type": "image/png"} for icon in icons],
    }


def integrities(site: Path) -> dict[str, str]:
    """Each file that a browser may ask for, with its digest as `fetch` checks it."""
    found = {}
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site).as_posix()
        unused = name in _NOT_STORED or "/." in f"/{name}" or name.endswith(_NEVER_REQUESTED)
        if not unused and path.is_file():
            digest = hashlib.sha256(path.read_bytes()).digest()
            found[name] = f"sha256-{base64.b64encode(digest).decode()}"
    return found


def write_worker(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    site = Path(app.outdir)
    write_if_changed(site / MANIFEST, json.dumps(manifest(app.config.project), indent=1).encode())
    # With no files the worker is still written, to replace one that the browser already has.
    files = json.dumps(integrities(site) if app.config.rulebook_offline else {}, indent=0)
    code = (PACKAGE / "templates" / WORKER).read_text(encoding="utf-8")
    build = hashlib.sha256((files + code).encode()).hexdigest()[:16]
    worker = f'const BUILD = "{build}";\nconst FILES = {files};\n\n{code}'
    write_if_changed(site / WORKER, worker.encode())


def _add_to_site(app: Sphinx) -> None:
    app.connect("build-finished", write_worker, priority=950)


def setup(app: Sphinx) -> None:
    app.add_config_value("rulebook_offline", True, "", bool)
    when(app, is_own_site, _add_to_site)
