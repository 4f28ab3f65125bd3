"""The module paths of earlier releases. Each imports the module that now holds its names."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "rulebook.build": "rulebook.sphinxext.build",
    "rulebook.chaptermap": "rulebook.views.chaptermap",
    "rulebook.citations": "rulebook.book.citations",
    "rulebook.contents": "rulebook.views.contents",
    "rulebook.crossref": "rulebook.book.crossref",
    "rulebook.diagnostics": "rulebook.support.diagnostics",
    "rulebook.diff": "rulebook.revision",
    "rulebook.diff.changes": "rulebook.revision.changes",
    "rulebook.diff.editions": "rulebook.revision.editions",
    "rulebook.diff.matching": "rulebook.revision.matching",
    "rulebook.diff.page": "rulebook.revision.page",
    "rulebook.diff.wording": "rulebook.revision.wording",
    "rulebook.documents": "rulebook.book.documents",
    "rulebook.errors": "rulebook.support.errors",
    "rulebook.export": "rulebook.views.export",
    "rulebook.graph": "rulebook.views.graph",
    "rulebook.graphfiles": "rulebook.views.graphfiles",
    "rulebook.ids": "rulebook.book.ids",
    "rulebook.linking": "rulebook.book.linking",
    "rulebook.lookup": "rulebook.views.lookup",
    "rulebook.model": "rulebook.book.model",
    "rulebook.modelfile": "rulebook.book.modelfile",
    "rulebook.placement": "rulebook.book.placement",
    "rulebook.printed": "rulebook.book.printed",
    "rulebook.project": "rulebook.support.project",
    "rulebook.resolver": "rulebook.book.resolver",
    "rulebook.subjects": "rulebook.views.subjects",
    "rulebook.templating": "rulebook.support.templating",
    "rulebook.textfiles": "rulebook.support.textfiles",
    "rulebook.yamlfiles": "rulebook.support.yamlfiles",
    "rulebook.yamlnodes": "rulebook.support.yamlnodes",
}


class AliasImporter:
    """Gives the module itself, not a copy, and loads it only when its old name is imported."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, alias: ModuleType) -> None:
        sys.modules[alias.__name__] = import_module(MOVED[alias.__name__])


def install() -> None:
    # First, or Python would load a second copy of a moved package's modules under the old name.
    sys.meta_path.insert(0, AliasImporter())
