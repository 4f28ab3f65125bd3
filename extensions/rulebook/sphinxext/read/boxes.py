"""The markup that authors write: the boxes, `questions` and the `rule` role."""

from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import ReferenceRole, SphinxDirective

from rulebook.book.model import BOX_KINDS
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import box, cited_number, questions

HEADINGS = {
    "classic": "Classic",
    "example": "Example",
    "commentary": "Commentary",
    "erratum": "Erratum: this edition's reading, not the publisher's ruling",
}


class Box(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        kind = self.name.lower()  # docutils finds a directive whatever its case
        node = box(kind=kind, classes=["box", kind], **self.options)
        self.set_source_info(node)
        chosen = RulebookDomain.of(self.env).crossref.model.box_headings
        node += nodes.title("", chosen.get(kind) or HEADINGS[kind])
        node += self.parse_content_to_nodes()
        return [node]


class Erratum(Box):
    option_spec: ClassVar = {
        "printed": directives.unchanged_required,
        "read": directives.unchanged_required,
    }

    def run(self) -> list[nodes.Node]:
        if "read" in self.options and "printed" not in self.options:
            raise self.error("An erratum with :read: needs :printed: too.")
        return super().run()


class Questions(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        lines = [line.strip().removeprefix("- ") for line in self.content if line.strip()]
        return [questions(lines=lines)]


class Rule(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [cited_number(self.rawtext, self.title, typed=self.target)], []


def setup(app: Sphinx) -> None:
    for kind in BOX_KINDS:
        app.add_directive(kind, Erratum if kind == "erratum" else Box)
    app.add_directive("questions", Questions)
    app.add_role("rule", Rule())
