"""Sphinx's settings for a rulebook, so that a project's conf.py need only name the extension."""

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from rulebook.book.crossref import read_books
from rulebook.support.errors import ContentError
from rulebook.support.project import CONTENT_FOLDERS, PACKAGE

SIDEBAR = [
    "sidebar/brand.html",
    "sidebar-top.html",
    "sidebar/scroll-start.html",
    "contents.html",
    "sidebar/scroll-end.html",
]


def configure(app: Sphinx, config: Config) -> None:
    try:
        title = read_books(app.srcdir).title
    except ContentError as error:
        raise ConfigError(str(error)) from error
    defaults = {
        "project": title,
        "html_title": title,
        "html_theme": "furo",
        "html_sidebars": {"**": SIDEBAR},
        "html_copy_source": False,
        "html_use_index": False,
        "html_show_copyright": False,
        "html_show_sphinx": False,
        "html_permalinks_icon": "#",
        "smartquotes": False,
        "myst_footnote_sort": False,  # a footnote stays under its rule
    }
    chosen = {*config._raw_config, *config._overrides}
    for name, value in defaults.items():
        if name not in chosen:
            config[name] = value
    config.myst_enable_extensions = {*config.myst_enable_extensions, "colon_fence"}
    config.templates_path = [*config.templates_path, str(PACKAGE / "templates")]
    config.html_static_path = [*config.html_static_path, str(PACKAGE / "static")]
    _choose_sources(config)


def _choose_sources(config: Config) -> None:
    folders = [*CONTENT_FOLDERS, "local"] if config.rulebook_private else CONTENT_FOLDERS
    config.include_patterns = ["index.md", *(f"{folder}/**.md" for folder in folders)]
    # Excluded by name as well, or Sphinx would walk all of .venv to find nothing there.
    config.exclude_patterns = [*config.exclude_patterns, ".*", "**/.*", "**/#*", "_build"]


def setup(app: Sphinx) -> None:
    app.add_config_value("rulebook_private", False, "env", bool)
    app.connect("config-inited", configure, priority=400)
