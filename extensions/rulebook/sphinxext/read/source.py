"""The text of the page that Sphinx is reading."""

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment


def source_of(env: BuildEnvironment) -> str:
    """The source of the current page."""
    return str(env.current_document.get("rulebook_source", ""))


def _keep(app: Sphinx, _page: str, source: list[str]) -> None:
    app.env.current_document["rulebook_source"] = source[0]


def setup(app: Sphinx) -> None:
    app.connect("source-read", _keep)
