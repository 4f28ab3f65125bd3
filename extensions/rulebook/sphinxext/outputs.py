"""The kinds of output that the extension treats differently."""

from collections.abc import Callable

from sphinx.application import Sphinx
from sphinx.builders import Builder

BOOK_BUILDERS = {"pdf": "rulebook-pdf", "epub": "rulebook-epub", "single": "rulebook-single"}


def is_site(builder: Builder) -> bool:
    """Web pages, on which scripts give previews and calculators, in any theme."""
    return builder.name in ("html", "dirhtml") or is_single(builder)


def is_single(builder: Builder) -> bool:
    """The site as one web page."""
    return builder.name == BOOK_BUILDERS["single"]


def is_own_site(builder: Builder) -> bool:
    """The site as the extension's own: Furo, with our sidebar, search and offline copy."""
    config = builder.config
    is_furo = config.html_theme == "furo" and not config.rulebook_guest
    return is_site(builder) and is_furo and not is_single(builder)


def has_own_frame(builder: Builder) -> bool:
    """Web pages with our look, our search and the choice of a game."""
    return is_own_site(builder) or is_single(builder)


def is_book(builder: Builder) -> bool:
    """The PDF or the EPUB, which leaves out what is only for the site."""
    return builder.name in BOOK_BUILDERS.values() and not is_single(builder)


def writes_pages(builder: Builder) -> bool:
    """False for a builder that only reads or tests the pages."""
    return builder.name not in ("dummy", "doctest", "gettext", "coverage")


def when(app: Sphinx, wanted: Callable[[Builder], bool], set_up: Callable[[Sphinx], None]) -> None:
    """Set a feature up only for some outputs, once Sphinx knows which it is to write."""
    app.connect("builder-inited", lambda _: set_up(app) if wanted(app.builder) else None, 400)
