"""Short ways to make ordinary docutils nodes.

Keyword arguments are what the site adds: the `tag` that it writes in place of the usual one, and
that tag's attributes (`aria_label` for `aria-label`).
Other builders see only the node, its classes and its children.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeAlias, TypeVar

from docutils import nodes

from rulebook.sphinxext.nodes import HTML

Content: TypeAlias = "nodes.Node | str | Iterable[Content] | None"
Item = TypeVar("Item")


class Maker(Protocol):
    def __call__(self, *content: Content, classes: str = "", **html: object) -> nodes.Element: ...


def flat(content: Content) -> list[nodes.Node]:
    """Strings become text, and what is None or empty is left out."""
    if isinstance(content, nodes.Element):
        return [content]
    if isinstance(content, str):
        return [nodes.Text(content)] if content else []
    return [node for part in content or () for node in flat(part)]  # type: ignore[union-attr]


def _maker(kind: type[nodes.Element], usual_tag: str) -> Maker:
    def make(*content: Content, classes: str = "", **html: object) -> nodes.Element:
        node = kind()
        node.attributes["classes"] = classes.split()
        node.attributes[HTML] = written = dict[str, object](tag=usual_tag)
        for key, value in html.items():
            written[key.replace("_", "-")] = value
        node.children = flat(content)
        for child in node.children:  # `extend` would search for a document for each
            child.parent = node
        return node

    return make


block = _maker(nodes.container, "div")
paragraph = _maker(nodes.paragraph, "p")
line = _maker(nodes.paragraph, "")  # on the site, the bare text of a cell or an item
heading = _maker(nodes.rubric, "h2")
span = _maker(nodes.inline, "span")
strong = _maker(nodes.strong, "strong")
code = _maker(nodes.literal, "code")
bullets = _maker(nodes.bullet_list, "ul")
item = _maker(nodes.list_item, "li")
definitions = _maker(nodes.definition_list, "dl")
cell = _maker(nodes.entry, "td")
row = _maker(nodes.row, "tr")


def numbered(*content: Content, classes: str = "") -> nodes.Element:
    made = _maker(nodes.enumerated_list, "ol")(*content, classes=classes)
    made.attributes.update(enumtype="arabic", prefix="", suffix=".")
    return made


def definition(term: Content, meaning: Content, tag: str = "") -> nodes.Element:
    parts = _maker(nodes.term, "dt")(term), _maker(nodes.definition, "dd")(meaning)
    return _maker(nodes.definition_list_item, tag)(parts)


def table(
    caption: Content, head: Sequence[nodes.Element], body: Sequence[nodes.Element]
) -> nodes.Element:
    # Only the plain text builder reads the widths.
    widths = [
        min(36, max(map(len, (each.astext() for each in column)))) + 1
        for column in zip(
            *(r.children for r in [*head, *body] if len(r) == len(head[-1])), strict=True
        )
    ]
    group = _maker(nodes.tgroup, "")(
        [nodes.colspec(colwidth=width) for width in widths],
        _maker(nodes.thead, "thead")(head),
        _maker(nodes.tbody, "tbody")(body),
    )
    group["cols"] = len(widths)
    title = _maker(nodes.title, "caption")(caption)
    return _maker(nodes.table, "table")(title, group, classes="docutils colwidths-auto")


def spanning(node: nodes.Element, columns: int) -> nodes.Element:
    node[HTML]["colspan"] = columns
    if columns > 1:
        node["morecols"] = columns - 1
    return node


def anchored(node: nodes.Element, anchor: str) -> nodes.Element:
    node["ids"].append(anchor)
    return node


def joined(items: Iterable[Item], draw: Callable[[Item], Content], between: str = ", ") -> Content:
    return [[between if position else "", draw(each)] for position, each in enumerate(items)]
