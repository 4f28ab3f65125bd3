"""Labels that Sphinx's LaTeX writer would leave out: it makes none for a list's item or a block."""

from docutils import nodes
from sphinx.application import Sphinx

from rulebook.sphinxext.nodes import ENTRY, HTML, box
from rulebook.sphinxext.outputs import when


def add_targets(_app: Sphinx, doctree: nodes.document, _root: str) -> None:
    for node in list(doctree.findall(nodes.Element)):
        is_ours = ENTRY in node or HTML in node or isinstance(node, box)
        if node["ids"] and is_ours and not isinstance(node, nodes.section):
            target = nodes.target(ids=node["ids"])
            node["ids"] = []
            if isinstance(node, nodes.list_item):
                node.insert(0, target)
            else:
                node.parent.insert(node.parent.index(node), target)


def _add_labels(app: Sphinx) -> None:
    app.connect("doctree-resolved", add_targets, priority=700)


def setup(app: Sphinx) -> None:
    when(app, lambda builder: builder.format == "latex", _add_labels)
