"""The Sphinx extension. Each module below is one feature, with its own `setup`."""

from importlib import import_module

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from rulebook import __version__
from rulebook.support.project import package_stamp

FEATURES = (
    "settings",
    "domain",
    "freshness",
    "read.boxes",
    "read.imported",
    "read.source_pages",
    "read.site_only",
    "read.html",
    "read.reader",
    "read.games",
    "read.table_blocks",
    "read.appearance",
    "read.table_doctests",
    "read.statements",
    "checking",
    "passes",
    "resolve.listings",
    "resolve.subjects",
    "resolve.notes",
    "resolve.placing",
    "site.theme",
    "site.elements",
    "site.calculators",
    "site.navigation",
    "site.background",
    "site.search",
    "site.llms",
    "site.home",
    "site.sitedata",
    "site.moved",
    "site.changes",
    "site.own_notes",
    "site.sharing",
    "site.games",
    "site.notfound",
    "site.offline",
    "book.toctree",
    "book.anchors",
    "book.latex",
    "book.epub",
    "book.single",
    "book.pdf",
)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("myst_parser")
    for module in (f"{__name__}.{feature}" for feature in FEATURES):
        if not module.startswith(getattr(app, "unused", ())):
            import_module(module).setup(app)
    return {
        "version": __version__,
        "env_version": package_stamp(".py"),  # other code may read the same page otherwise
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
