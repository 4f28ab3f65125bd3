"""The Sphinx extension. Each module below is one feature, with its own `setup`."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from rulebook import __version__
from rulebook.project import package_stamp
from rulebook.sphinxext import (
    boxes,
    domain,
    freshness,
    home,
    links,
    listings,
    navigation,
    offline,
    reader,
    search,
    settings,
    sitedata,
    subjects,
    tables,
    theme,
)

FEATURES = (
    settings,
    domain,
    freshness,
    boxes,
    reader,
    links,
    tables,
    listings,
    subjects,
    navigation,
    search,
    home,
    theme,
    sitedata,
    offline,
)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("myst_parser")
    for feature in FEATURES:
        feature.setup(app)
    return {
        "version": __version__,
        "env_version": package_stamp(".py"),  # other code may read the same page otherwise
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
