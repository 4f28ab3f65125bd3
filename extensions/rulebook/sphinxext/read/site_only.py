"""What makes sense only on the site, such as a pointer to a calculator. A book leaves it out."""

from pathlib import PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from rulebook.sphinxext.nodes import SITE_ONLY

KEY = "site-only"


class SiteOnly(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        blocks = self.parse_content_to_nodes()
        for block in blocks:
            if isinstance(block, nodes.Element):
                block[SITE_ONLY] = True
        return blocks


def is_site_only(env: BuildEnvironment, page: str) -> bool:
    """By the page's front matter, or by `site-only: folder` in an index above it."""
    indexes = (env.metadata.get(f"{folder}/index", {}) for folder in PurePosixPath(page).parents)
    own = str(env.metadata.get(page, {}).get(KEY, "false")).lower()
    return own != "false" or any(index.get(KEY) == "folder" for index in indexes)


def is_preface(env: BuildEnvironment, page: str) -> bool:
    """Whether the page's front matter says that it is to be read before the rules."""
    return str(env.metadata.get(page, {}).get("preface", "false")).lower() != "false"


def setup(app: Sphinx) -> None:
    app.add_directive(KEY, SiteOnly)
