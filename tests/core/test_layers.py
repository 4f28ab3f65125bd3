"""Imports run one way, as the table in docs/architecture.md says."""

import ast
import re
from collections import Counter
from functools import cache
from itertools import permutations

import networkx as nx

from rulebook.support.project import PACKAGE
from support import ROOT

_SECTION = (ROOT / "docs/architecture.md").read_text("utf-8").split("\n## ")[1]
LAYERS = {
    name: re.findall(r"`(\w+)/?`", modules)
    for name, modules in re.findall(r"(?m)^\| ([\w ]+) \| (`.+?) \|", _SECTION)
}
RANKS = {part: rank for rank, parts in enumerate(LAYERS.values()) for part in parts}
FILES = {
    ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): file
    for file in PACKAGE.rglob("*.py")
    if file != PACKAGE / "__init__.py"  # it only names the version and the public API
}


@cache
def trees():
    return {module: ast.parse(file.read_bytes()) for module, file in FILES.items()}


def imported_by(module):
    """Late imports too."""
    for node in ast.walk(trees()[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in names)


def part(module):
    return module.split(".")[1]


@cache
def imports():
    return {(module, other) for module in FILES for other in imported_by(module)}


def own_imports():
    return {(module, other) for module, other in imports() if other in FILES}


def users_of(*libraries):
    return {part(module) for module, other in imports() if other.split(".")[0] in libraries}


def test_the_table_lists_every_module():
    assert set(RANKS) == set(map(part, FILES))


def test_no_module_imports_from_a_later_layer():
    assert {(a, b) for a, b in own_imports() if RANKS[part(a)] < RANKS[part(b)]} == set()


def test_features_know_nothing_of_one_another():
    assert {(part(a), part(b)) for a, b in own_imports()}.isdisjoint(
        permutations(LAYERS["Features"], 2)
    )


def test_no_imports_run_in_a_circle():
    assert list(nx.simple_cycles(nx.DiGraph(own_imports()))) == []


def test_whoosh_and_sphinx_stay_in_their_places():
    assert users_of("whoosh") == {"search"}
    assert users_of("sphinx", "docutils", "myst_parser") == set(LAYERS["Sphinx"])


def test_no_two_classes_share_a_name():
    tops = (node for tree in trees().values() for node in tree.body)
    names = Counter(node.name for node in tops if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
