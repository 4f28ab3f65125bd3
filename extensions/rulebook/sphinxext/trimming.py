"""Sparing the `rulebook` program the parts of Sphinx's work that a plain project never uses.

Together they are a fifth of a rebuild. A test holds the site equal to that of `sphinx-build`.
"""

import sys
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module, util
from typing import Any

import sphinx.util
from docutils import nodes
from docutils.utils import DependencyList

_NEVER_USED = (
    *(f"sphinx.builders.{name}" for name in ("changes", "linkcheck", "manpage", "texinfo", "xml")),
    "sphinxcontrib.",
)
_FOR_BOOKS = (
    *(f"sphinx.builders.{name}" for name in ("epub3", "latex", "text")),
    *(f"rulebook.sphinxext.book.{name}" for name in ("epub", "latex", "pdf", "single")),
)


def unused_modules(builder: str) -> tuple[str, ...]:
    """The beginnings of their names."""
    return _NEVER_USED + (_FOR_BOOKS if builder in ("html", "dummy") else ())


@cache
def trim_libraries() -> None:
    """This changes the whole process, so only the program may call it."""
    _load_on_first_use("requests")
    node: Any = nodes.Node
    node._fast_findall, node.document = _find_all, node.document.getter(_document)
    # Each of these sets up all of docutils' options, for every page.
    for module, name in (
        ("sphinx.util.docutils", "_get_settings"),
        ("myst_parser.mdit_to_docutils.base", "get_default_settings"),
    ):
        holder = import_module(module)
        setattr(holder, name, _with_last_settings(getattr(holder, name)))


@cache
def load_theme() -> None:
    """Furo imports Beautiful Soup, whose CSS selectors are slow to load, and unused."""
    sys.modules.setdefault("soupsieve", None)  # type: ignore[arg-type]
    with warnings.catch_warnings(action="ignore"):
        import_module("furo")


def _load_on_first_use(name: str) -> None:
    spec = util.find_spec(f"sphinx.util.{name}")
    if spec and spec.loader and spec.name not in sys.modules:
        spec.loader = util.LazyLoader(spec.loader)
        sys.modules[spec.name] = module = util.module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(sphinx.util, name, module)


def _with_last_settings(make: Callable[..., Any]) -> Callable[..., Any]:
    last: list[Any] = [None, None]

    def settings(*components: object, **options: Any) -> Any:
        kinds = [each if isinstance(each, type) else type(each) for each in components]
        if last[0] != (kinds, options):
            last[:] = (kinds, options), make(*components, **options)
        made = last[1].copy()
        made.record_dependencies = DependencyList()
        return made

    return settings


def _find_all(root: nodes.Node, kind: type) -> Iterator[nodes.Node]:
    """As docutils' own, which makes a generator for each node of each of some fifty searches."""
    if isinstance(root, kind):
        yield root
    unfinished = [iter(root.children)]
    while unfinished:
        for node in unfinished[-1]:
            if isinstance(node, kind):
                yield node
            if node.children:
                unfinished.append(iter(node.children))
                break
        else:
            unfinished.pop()


def _document(node: Any) -> Any:
    """As docutils' own, which raises and catches an error for each node that is in no document."""
    while node is not None and node._document is None:
        node = node.parent
    return None if node is None else node._document
