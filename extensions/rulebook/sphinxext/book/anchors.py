"""Anchors for pages that are joined into one, where two books may both have a rule 1.11."""

from collections.abc import Iterator
from itertools import count
from urllib.parse import unquote

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from rulebook.sphinxext.outputs import when

PAGE_ANCHOR = "document-"  # as Sphinx's single-page builder names the start of a page


def _elements(node: nodes.Element, page: str) -> Iterator[tuple[str, nodes.Element]]:
    if isinstance(node, addnodes.start_of_file):
        page = node["docname"]
    yield page, node
    for child in node.children:
        if isinstance(child, nodes.Element):
            yield from _elements(child, page)


def make_anchors_unique(tree: nodes.document, root: str) -> None:
    """The first holder of an anchor keeps it. Every link within the tree then has a `refid`."""
    elements = list(_elements(tree, root))
    renamed: dict[tuple[str, str], str] = {}
    taken: set[str] = set()
    for page, node in elements:
        for position, anchor in enumerate(node["ids"]):
            names = (anchor if n == 1 else f"{anchor}_{n}" for n in count(1))
            unique = node["ids"][position] = next(name for name in names if name not in taken)
            taken.add(unique)
            renamed.setdefault((page, anchor), unique)
    for page, node in elements:
        if node.get("refuri", "").startswith(f"#{PAGE_ANCHOR}"):
            target, _, anchor = node["refuri"].removeprefix(f"#{PAGE_ANCHOR}").partition("#")
            node["refid"] = renamed.get((unquote(target), anchor), PAGE_ANCHOR + target)
            del node["refuri"]
        elif "refid" in node:
            node["refid"] = renamed.get((page, node["refid"]), node["refid"])
        if node.get("backrefs"):
            node["backrefs"] = [renamed.get((page, each), each) for each in node["backrefs"]]


def _mend_anchors(app: Sphinx) -> None:
    app.connect("doctree-resolved", lambda _, tree, root: make_anchors_unique(tree, root), 700)


def setup(app: Sphinx) -> None:
    when(app, lambda builder: builder.name == "singlehtml", _mend_anchors)
