"""The directives. Each only records its text: a table may need definitions from unread pages."""

from collections.abc import Iterable
from dataclasses import dataclass

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from rulebook.book import ids
from rulebook.sphinxext.nodes import ENTRY, holders
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.read.source import source_of
from rulebook.support.yamlnodes import Place
from rulebook.tables.library import Sort

DEFINITIONS: dict[str, Sort] = {
    "rule-table": "table",
    "rule-pattern": "pattern",
    "rule-choices": "list of choices",
    "rule-worksheet": "worksheet",
}


@dataclass
class TableBlock:
    """The uncompiled text of one table directive, and where it stands."""

    directive: str
    name: str
    body: str
    page: str
    place: Place
    start: Place
    owner: str | None = None

    @property
    def book(self) -> str:
        """The key of the book that it stands in, or an empty string outside a chapter."""
        return ids.book_of(self.owner) if self.owner else ""


class table_block(nodes.container):
    """Where a block is drawn. Its attribute `index` is the block's among those of its page."""


def blocks_of(env: BuildEnvironment, page: str) -> list[TableBlock]:
    """The table directives of a page, in order."""
    return page_list(env, page, "table blocks")


class BlockDirective(SphinxDirective):
    """Records a table directive, and leaves a placeholder where it will be drawn."""

    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        page = self.env.docname
        place = Place(f"{page}.md", self.lineno)
        first = self.lineno + 1 + self.content_offset
        start = Place(place.file, first, _margin(self.env, first, self.content))
        body = "\n".join(self.content)
        block = TableBlock(self.name.lower(), self.arguments[0], body, page, place, start)
        blocks = blocks_of(self.env, page)
        blocks.append(block)
        node = table_block(index=len(blocks) - 1)
        self.set_source_info(node)
        return [node]


def _margin(env: BuildEnvironment, first: int, body: Iterable[str]) -> int:
    """How far a directive's body is indented in its file, as it is within a clause."""
    lines = source_of(env).split("\n", first)[first - 1 : first]
    pairs = zip(lines, body, strict=False)
    return next((len(line) - len(own) for line, own in pairs if line.endswith(own)), 0)


def note_owners(app: Sphinx, doctree: nodes.document) -> None:
    """Record which entry each table directive stands in."""
    for node in doctree.findall(table_block):
        if holder := next((each for each in holders(node) if each.get(ENTRY)), None):
            blocks_of(app.env, app.env.docname)[node["index"]].owner = holder[ENTRY]


def setup(app: Sphinx) -> None:
    for name in (*DEFINITIONS, "adjudication", "table-result", "table-calculator"):
        app.add_directive(name, BlockDirective)
    app.connect("doctree-read", note_owners)
