"""Writing the nodes that we draw as the site's own elements: folds, headings and bare cells."""

from docutils import nodes
from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator

from rulebook.sphinxext.nodes import HTML
from rulebook.sphinxext.outputs import is_site


class site_element(nodes.TextElement):
    """An element that is written between its attributes `start` and `end`."""


def _as_element(node: nodes.Element) -> site_element:
    attributes = dict(node[HTML])
    tag = attributes.pop("tag")
    classes = [name for name in node["classes"] if name != "colwidths-auto"]
    first = {"class": " ".join(classes) or None, "id": next(iter(node["ids"]), None)}
    if isinstance(node, nodes.reference):
        first["href"] = node["refuri"] if "refuri" in node else f"#{node['refid']}"
    written = "".join(
        f" {name}" if value is True else f' {name}="{escape(value)}"'
        for name, value in (first | attributes).items()
        if value is not None and value is not False
    )
    ending = "" if isinstance(node, nodes.Inline) else "\n"
    made = site_element(start=tag and f"<{tag}{written}>", end=tag and f"</{tag}>{ending}")
    made.extend([child for child in node.children if not isinstance(child, nodes.colspec)])
    return made


def convert(parent: nodes.Element) -> None:
    for position, child in enumerate(parent.children):
        if isinstance(child, nodes.Element):
            if HTML in child.attributes:
                parent[position] = child = _as_element(child)
            convert(child)


def convert_page(app: Sphinx, doctree: nodes.document, _page: str) -> None:
    if is_site(app.builder):
        convert(doctree)


def _visit(translator: HTML5Translator, node: site_element) -> None:
    translator.body.append(node["start"])


def _depart(translator: HTML5Translator, node: site_element) -> None:
    translator.body.append(node["end"])


def setup(app: Sphinx) -> None:
    app.add_node(site_element, html=(_visit, _depart))
    app.connect("doctree-resolved", convert_page, priority=800)
