"""Sphinx's settings for a rulebook, so that a project's conf.py need only name the extension.

As a guest in someone's manual, it changes only what MyST needs to read our boxes.
"""

import zlib
from pathlib import Path

from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from rulebook.book.crossref import read_books
from rulebook.book.model import Model
from rulebook.book.publishing import published_at
from rulebook.support.errors import InputError
from rulebook.support.project import BOOKS_FILE, CONTENT_FOLDERS, PACKAGE, is_manual

SIDEBAR = [
    "sidebar/brand.html",
    "sidebar-top.html",
    "sidebar/scroll-start.html",
    "contents.html",
    "sidebar/scroll-end.html",
]


def configure(app: Sphinx, config: Config) -> None:
    config.myst_enable_extensions = {*config.myst_enable_extensions, "colon_fence"}
    has_books = (app.srcdir / BOOKS_FILE).is_file()
    if not (has_books or any(app.srcdir.glob("rules/*/*.md"))):
        config.rulebook_guest, config.rulebook_pages = True, []  # it only cites another project
    _default(config, rulebook_guest=config.rulebook_guest or is_manual(app.srcdir))
    if config.rulebook_guest:
        _default(config, rulebook_pages=config.rulebook_pages and ["rules/**", "crossref/**"])
        # What `rulebook` itself writes there is none of the manual's, and an import is private.
        ours = ["_build"] if config.rulebook_private else ["_build", "local/rules"]
        config.exclude_patterns = [*config.exclude_patterns, *ours]
        return
    try:
        model = read_books(app.srcdir)
        _default(config, html_baseurl=published_at(model))
    except InputError as error:
        raise ConfigError(str(error)) from error
    _choose_sources(config)
    _describe_book(config, model, app.srcdir)
    _default(
        config,
        html_theme="furo",
        html_copy_source=False,
        html_use_index=False,
        html_show_copyright=False,
        html_show_sphinx=False,
        html_permalinks_icon="#",
        smartquotes=False,
        myst_footnote_sort=False,  # a footnote stays under its rule
        latex_engine="xelatex",  # rules hold arrows and minus signs
        latex_elements={"preamble": r"\setcounter{secnumdepth}{-2}"},  # and their own numbers
    )
    if config.html_theme == "furo":
        _default(config, html_sidebars={"**": SIDEBAR}, singlehtml_sidebars={})
        config.templates_path = [*config.templates_path, str(PACKAGE / "templates")]


def _default(config: Config, **values: object) -> None:
    """What the project's conf.py or the command line sets wins."""
    for name, value in values.items():
        if name not in config._raw_config and name not in config._overrides:
            config[name] = value


def _describe_book(config: Config, model: Model, folder: Path) -> None:
    title, notice = model.title, model.notice or model.title
    identifier = f"rulebook-{zlib.crc32(title.encode()):08x}"
    _default(config, project=title, author="")
    if model.language:  # Sphinx's own `language` would also translate the names of directives
        _default(config, epub_language=model.language)
    if model.logo:
        _default(config, html_logo=str(folder / model.logo))
    # Themes write these two into the page as they stand.
    _default(config, html_title=str(escape(title)), html_short_title=str(escape(title)))
    _default(
        config,
        epub_title=title,
        epub_description=notice,
        epub_copyright=notice,
        epub_author=title,
        epub_publisher=title,
        epub_contributor=title,
        epub_identifier=identifier,
        epub_uid=identifier,  # readers expect the same in both
        epub_show_urls="no",
    )


def _choose_sources(config: Config) -> None:
    folders = [*CONTENT_FOLDERS, "local"] if config.rulebook_private else CONTENT_FOLDERS
    config.include_patterns = ["index.md", *(f"{folder}/**.md" for folder in folders)]
    # Excluded by name as well, or Sphinx would walk all of .venv to find nothing there.
    config.exclude_patterns = [*config.exclude_patterns, ".*", "**/.*", "**/#*", "_build"]


def setup(app: Sphinx) -> None:
    app.add_config_value("rulebook_private", False, "env", bool)
    app.add_config_value("rulebook_guest", False, "env", bool)
    app.add_config_value("rulebook_pages", ["**"], "env", list)
    app.connect("config-inited", configure, priority=400)
