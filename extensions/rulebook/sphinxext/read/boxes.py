"""The markup that authors write: the boxes, `questions` and the `rule` role."""

import re
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from docutils.parsers.rst.directives.admonitions import BaseAdmonition
from docutils.parsers.rst.languages import en
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective, new_document
from sphinx.writers.html5 import HTML5Translator

from rulebook.book.model import BOX_KINDS, UNDECLARED_BOX_KIND, Model
from rulebook.sphinxext.domain import RulebookDomain, RuleRole
from rulebook.sphinxext.nodes import APART, box, questions
from rulebook.support.dates import is_date
from rulebook.support.yamlnodes import DefinitionError
from rulebook.views.notes import attribution

logger = logging.getLogger(__name__)

HEADINGS = {
    "example": "Example",
    "commentary": "Commentary",
    "erratum": "Erratum: this edition's reading, not the publisher's ruling",
    "ruling": "Official ruling by the publisher",
}
MINOR_HEADING = "Minor erratum: this edition's reading"
# The class of a ruling's last line, whose numbers cite nothing.
RULING_SOURCE = "ruling-source"


def empty_box(model: Model, kind: str, heading: str) -> box:
    """The frame of a note, whether it was written on a page or in a file of notes."""
    node = box("", nodes.title("", heading), kind=kind, classes=["box", kind])
    if any(kind in game.boxes for game in model.games):
        node["classes"].append("of-game")  # it holds rule text, and is styled so
    return node


def source_line(source: str, date: str) -> nodes.paragraph:
    """A note's last line. A source that is a web address becomes a link."""
    if re.fullmatch(r"https?://\S+", source):
        link = nodes.reference("", source, refuri=source)
        line = nodes.paragraph("", "Source: ", link, nodes.Text(date and f", {date}"))
    else:
        line = nodes.paragraph("", attribution(source, date))
    line["classes"].append(RULING_SOURCE)
    line[APART] = True
    return line


class BoxDirective(SphinxDirective):
    """A framed note beside a rule. The directive's name is the kind of box."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        return [self.make_box()]

    def make_box(self) -> box:
        """The box, with its heading and its content."""
        kind = self.name.lower()  # docutils finds a directive whatever its case
        model = RulebookDomain.of(self.env).crossref.model
        heading = model.box_headings.get(kind) or HEADINGS.get(kind) or kind.capitalize()
        node = empty_box(model, kind, heading)
        node["options"] = self.options  # apart, since docutils has its own attribute `source`
        self.set_source_info(node)
        node += self.parse_content_to_nodes()
        return node


class ErratumDirective(BoxDirective):
    """`{erratum}`: this edition's reading of a fault in the print."""

    option_spec: ClassVar = {
        "printed": directives.unchanged_required,
        "read": directives.unchanged_required,
        "minor": directives.flag,
    }

    def make_box(self) -> box:
        if "read" in self.options and "printed" not in self.options:
            raise self.error("An erratum with :read: needs :printed: too.")
        node = super().make_box()
        if "minor" in self.options:
            node["classes"].append("minor")
            node[0] = nodes.title("", MINOR_HEADING)
        return node


class RulingDirective(BoxDirective):
    """`{ruling}`: the publisher's own decision, with its source and date."""

    option_spec: ClassVar = {"source": directives.unchanged, "date": directives.unchanged}

    def make_box(self) -> box:
        node = super().make_box()
        source, date = self.options.get("source", ""), self.options.get("date", "")
        # Warnings, not errors, so that the page still shows the ruling.
        if not source:
            self._warn("A ruling needs :source:, which says where the publisher gave it.")
        if not is_date(date):
            self._warn("A ruling needs a :date: that exists, such as 2024-03-31 or March 2024.")
        if len(node) == 1:
            self._warn("This ruling has no text.")
        node += source_line(source, date)
        return node

    def _warn(self, message: str) -> None:
        logger.warning(message, location=self.get_location())


class QuestionsDirective(SphinxDirective):
    """`{questions}`: what a player might ask about a rule. Only search uses them."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        lines = [line.strip().removeprefix("- ") for line in self.content if line.strip()]
        node = questions(lines=lines)
        self.set_source_info(node)
        return [node]


def add_declared_boxes(app: Sphinx, env: BuildEnvironment, _pages: list[str]) -> None:
    """A project's kind of box may take the name of an admonition, but of no other directive."""
    scratch = new_document("")
    for kind, place in RulebookDomain.of(env).crossref.declared_boxes.items():
        of_docutils, _ = directives.directive(kind, en, scratch)  # type: ignore[arg-type]
        taken = env.domains["std"].directive(kind) or of_docutils
        if taken and not (
            isinstance(taken, type) and issubclass(taken, BoxDirective | BaseAdmonition)
        ):
            fault = DefinitionError(
                place, f"{kind} is a directive already; give the box another name"
            )
            raise ConfigError(str(fault)) from fault
        app.add_directive(kind, BoxDirective, override=True)


def visit_box(writer: HTML5Translator, node: box) -> None:
    """A minor erratum folds to its heading, except in an e-book, which cannot unfold it."""
    if "minor" not in node["classes"] or writer.builder.embedded:
        writer.visit_admonition(node)
        return
    writer.body.append(writer.starttag(node, "details", CLASS="admonition"))
    writer.body.append(f"<summary>{writer.encode(node[0].astext())}</summary>\n")
    for child in node.children[1:]:
        child.walkabout(writer)
    writer.body.append("</details>\n")
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    for kind in (*BOX_KINDS, UNDECLARED_BOX_KIND):
        app.add_directive(
            kind, {"erratum": ErratumDirective, "ruling": RulingDirective}.get(kind, BoxDirective)
        )
    app.add_directive("questions", QuestionsDirective)
    app.add_role("rule", RuleRole(), override=True)
    app.add_node(box, html=(visit_box, HTML5Translator.depart_admonition))
    app.connect("env-before-read-docs", add_declared_boxes)
