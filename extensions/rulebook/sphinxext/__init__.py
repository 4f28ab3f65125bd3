"""The Sphinx extension. Each module below is one feature, with its own `setup`."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from rulebook import __version__
from rulebook.sphinxext import domain, freshness, settings
from rulebook.sphinxext.read import (
    boxes,
    games,
    imported,
    reader,
    site_only,
    table_blocks,
    table_compiling,
    table_doctests,
)
from rulebook.sphinxext.resolve import charts, links, listings, subjects
from rulebook.sphinxext.site import games as site_games
from rulebook.sphinxext.site import home, navigation, notfound, offline, search, sitedata, theme
from rulebook.support.project import package_stamp

FEATURES = (
    settings,
    domain,
    freshness,
    boxes,
    imported,
    site_only,
    reader,
    games,
    links,
    table_blocks,
    table_compiling,
    charts,
    table_doctests,
    listings,
    subjects,
    navigation,
    search,
    home,
    theme,
    sitedata,
    site_games,
    notfound,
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
