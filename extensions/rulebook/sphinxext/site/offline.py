"""The service worker and the web app manifest, written last, when every other file is there."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from sphinx.application import Sphinx

from rulebook.book.model import Json
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import is_own_site, when
from rulebook.sphinxext.site.edition import (
    ASSET_TAG,
    DATA_SCRIPT,
    EDITION,
    PAGE_FORMAT,
    assets_of,
    describe,
    inline_scripts,
    integrity,
    read_pages,
)
from rulebook.sphinxext.site.theme import COLOURS
from rulebook.support.project import BOOK_FILES, PACKAGE
from rulebook.support.textfiles import write_if_changed

WORKER, MANIFEST = "sw.js", "manifest.webmanifest"
OWN_COPY = "own-copy"
_WORKER_PARTS = (WORKER, "sw-pack.js", "sw-copy.js", "sw-pages.js")
_NEVER_REQUESTED = (".map", ".inv", ".doctree", ".pickle", ".d.ts", "llms.txt", ".html.md")
_NOT_STORED = (WORKER, EDITION, *BOOK_FILES.values())  # the book as one file is a large download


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
            found[name] = integrity(path.read_bytes())
    return found


def write_worker(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    site = Path(app.outdir)
    write_if_changed(site / MANIFEST, json.dumps(manifest(app.config.project), indent=1).encode())
    # With no files the worker is still written, to replace one that the browser already has.
    files = integrities(site) if app.config.rulebook_offline else {}
    pages = read_pages(site, files)
    edition = describe(RulebookDomain.of(app.env).model, pages, files)
    if files:
        write_if_changed(site / EDITION, json.dumps(edition).encode())
    else:
        (site / EDITION).unlink(missing_ok=True)
    facts = {
        "edition": edition,
        "inlineScripts": inline_scripts(pages),
        "dataScript": DATA_SCRIPT.pattern,
        "pageFormat": PAGE_FORMAT,
        "assetTag": ASSET_TAG.pattern,
        "assets": assets_of(pages.get("search.html") or pages.get("search/index.html", "")),
    }
    parts = [
        f"const FILES = {json.dumps(files, indent=0)};\nconst SITE = {json.dumps(facts)};\n",
        *((PACKAGE / "templates" / name).read_text(encoding="utf-8") for name in _WORKER_PARTS),
    ]
    code = "\n".join(parts)
    build = hashlib.sha256(code.encode()).hexdigest()[:16]
    write_if_changed(site / WORKER, f'const BUILD = "{build}";\n{code}'.encode())


def own_copy_page(_app: Sphinx) -> Iterator[tuple[str, Json, str]]:
    yield OWN_COPY, {"title": "Your own copy"}, "own-copy.html"


def add_own_copy_script(app: Sphinx, page: str, *_: object) -> None:
    if page == OWN_COPY:
        app.add_js_file("site/own-copy-page.js")


def _add_to_site(app: Sphinx) -> None:
    app.connect("build-finished", write_worker, priority=950)
    if app.config.rulebook_offline:
        app.add_css_file("site/own-copy.css")
        for script in ("own-copy", "overlay", "own-search"):
            app.add_js_file(f"site/{script}.js")
        app.connect("html-collect-pages", own_copy_page)
        app.connect("html-page-context", add_own_copy_script)


def setup(app: Sphinx) -> None:
    app.add_config_value("rulebook_offline", True, "html", bool)
    when(app, is_own_site, _add_to_site)
