"""A doctree as plain text: a paragraph, a bullet or a table row to a line."""

from collections.abc import Iterable

from docutils import nodes

from rulebook.sphinxext.nodes import APART, ENTRY, box, questions

_NOT_TEXT = (box, questions, nodes.system_message, nodes.comment, nodes.target, nodes.raw)


def own_text(blocks: Iterable[nodes.Node]) -> str:
    """Without the entries, boxes and charts that stand among the blocks."""
    return "\n".join(line for block in blocks for line in _lines(block))


def one_line(node: nodes.Node) -> str:
    return " ".join(node.astext().split())


def _lines(node: nodes.Node) -> list[str]:
    if not isinstance(node, nodes.Element) or isinstance(node, _NOT_TEXT):
        return []
    if node.get(ENTRY) or node.get(APART):
        return []
    if isinstance(node, nodes.literal_block):
        return node.astext().splitlines()
    if isinstance(node, nodes.TextElement):
        return [text] if (text := one_line(node)) else []
    if isinstance(node, nodes.row):
        return [" | ".join(map(one_line, node.children))]
    lines = [line for child in node.children for line in _lines(child)]
    if isinstance(node, nodes.list_item):
        marker = _marker(node)
        return [(" " * len(marker) if i else marker) + line for i, line in enumerate(lines)]
    return lines


def _marker(item: nodes.list_item) -> str:
    if isinstance(item.parent, nodes.enumerated_list):
        return f"{item.parent.get('start', 1) + item.parent.index(item)}. "
    return "" if "own-marks" in item.parent["classes"] else "- "
