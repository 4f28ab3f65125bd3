"""Writing the nodes that we draw as the site's own elements: folds, headings and bare cells."""

from docutils import nodes
from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator

from rulebook.sphinxext.nodes import HTML
from rulebook.sphinxext.outputs import is_site


class site_element(nodes.TextElement):
    """An element that is written between its attributes `start` and `end`."""


class site_markup(nodes.TextElement):
    """Elements that are written as its attribute `markup`. It holds their words, for search."""


def _tags(node: nodes.Element) -> tuple[str, str]:
    own = node.attributes
    attributes = dict(own[HTML])
    if not (tag := attributes.pop("tag")):
        return "", ""
    classes = [name for name in own["classes"] if name != "colwidths-auto"]
    first = {"class": " ".join(classes) or None, "id": next(iter(own["ids"]), None)}
    if isinstance(node, nodes.reference):
        first["href"] = own["refuri"] if "refuri" in own else f"#{own['refid']}"
    written = [
        f" {name}" if value is True else f' {name}="{escape(value)}"'
        for name, value in (first | attributes).items()
        if value is not None and value is not False
    ]
    ending = "" if isinstance(node, nodes.Inline) else "\n"
    return f"<{tag}{''.join(written)}>", f"</{tag}>{ending}"


def _parts(node: nodes.Node) -> list[nodes.Node]:
    return [child for child in node.children if not isinstance(child, nodes.colspec)]


def _is_all_ours(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Element):
        return HTML in node.attributes and all(map(_is_all_ours, _parts(node)))
    return True


def _markup(node: nodes.Node, words: list[str]) -> str:
    if isinstance(node, nodes.Element):
        start, end = _tags(node)
        return start + "".join([_markup(part, words) for part in _parts(node)]) + end
    words.append(node.astext())
    return words[-1].translate(HTML5Translator.special_characters)


def _converted(node: nodes.Element) -> nodes.Element:
    """One node for many, where it can be, spares Sphinx's writer most of its walk."""
    if _is_all_ours(node):
        words: list[str] = []
        markup = _markup(node, words)
        return site_markup("", " ".join(words), markup=markup)
    start, end = _tags(node)
    return site_element("", "", *_parts(node), start=start, end=end)


def convert(parent: nodes.Element) -> None:
    for position, child in enumerate(parent.children):
        if isinstance(child, nodes.Element):
            if HTML in child.attributes:
                parent[position] = child = _converted(child)
            convert(child)


def convert_page(app: Sphinx, doctree: nodes.document, _page: str) -> None:
    if is_site(app.builder):
        convert(doctree)


def _visit(translator: HTML5Translator, node: site_element) -> None:
    translator.body.append(node["start"])


def _depart(translator: HTML5Translator, node: site_element) -> None:
    translator.body.append(node["end"])


def _write(translator: HTML5Translator, node: site_markup) -> None:
    translator.body.append(node["markup"])
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    app.add_node(site_element, html=(_visit, _depart))
    app.add_node(site_markup, html=(_write, None))
    app.connect("doctree-resolved", convert_page, priority=800)
