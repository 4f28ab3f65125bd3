"""The rulebook for Python callers. The command line and the server are thin layers over it."""

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from rulebook.book import modelfile
from rulebook.book.model import Json, Model
from rulebook.support.errors import InputError, NotFound
from rulebook.support.project import Project
from rulebook.views.export import export_entry, export_model
from rulebook.views.lookup import Finder

if TYPE_CHECKING:
    from rulebook.search import Searcher
    from rulebook.tables.catalogue import Catalogue
    from rulebook.views.graph import Graph


class Snapshot:
    """The model of one state of the sources, with what is derived from it on first use."""

    def __init__(self, project: Project, private: bool, stamp: str, model: Model) -> None:
        self.project, self.private, self.stamp, self.model = project, private, stamp, model
        self._indexing = threading.Lock()

    @cached_property
    def finder(self) -> Finder:
        """Looks up entries by number."""
        return Finder(self.model)

    @cached_property
    def graph(self) -> "Graph":
        """The cross-reference graph, built on first use."""
        from rulebook.views.graph import reference_graph

        return reference_graph(self.model)

    @property
    def searcher(self) -> "Searcher":
        """The search index, opened or built on first use."""
        with self._indexing:  # from Python 3.12, `cached_property` lets every thread do the work
            return self._searcher

    @cached_property
    def _searcher(self) -> "Searcher":
        from rulebook.search import open_searcher

        return open_searcher(self.model, self.project.cache(self.private), self.stamp)

    @cached_property
    def catalogue(self) -> "Catalogue":
        """The compiled tables."""
        from rulebook.tables.catalogue import Catalogue

        return Catalogue(self.model)


class Rulebook:
    """Each method returns what its command prints with `--json`, from the current sources."""

    def __init__(self, project: Project, on_rebuild: Callable[[], None] = lambda: None) -> None:
        self.project = project
        self._on_rebuild = on_rebuild
        self._latest: Snapshot | None = None
        self._has_searched = False
        self._refreshing = threading.Lock()  # so that the server's threads share one rebuild

    @classmethod
    def open(cls, path: str | os.PathLike[str] | None = None) -> "Rulebook":
        """Open the project at `path`; by default the nearest one, else the bundled edition."""
        return cls(Project.find(path))

    def snapshot(self, private: bool = True) -> Snapshot:
        """The current model, rebuilt first if need be. If `private`, with the owner's imports."""
        private = private and self.project.has_local
        with self._refreshing:
            stamp, latest = self.project.stamp(private), self._latest
            if latest is None or (latest.private, latest.stamp) != (private, stamp):
                saved = modelfile.load(self.project.model_file(private), stamp)
                model = saved or self._rebuild(private)
                latest = self._latest = Snapshot(self.project, private, stamp, model)
            return latest

    @property
    def last_model(self) -> Model:
        """The model that gave the last answer, with no second look at the sources."""
        return (self._latest or self.snapshot()).model

    def _rebuild(self, private: bool) -> Model:
        self._on_rebuild()
        from rulebook.sphinxext.build import fresh_model

        return fresh_model(self.project, private)

    def show(self, id: str) -> Json:
        """One entry, with its children and what cites it. `id` may be typed loosely."""
        snapshot = self.snapshot()
        model, (entry, notices) = snapshot.model, snapshot.finder.find(id)
        return {
            **export_entry(model, entry),
            "children": [export_entry(model, child) for child in model.children(entry.id)],
            "cited_by": model.cited_by(entry.id),
            "tables": [t.name for t in model.tables.values() if t.owner == entry.id],
            "notices": notices,
        }

    def search(
        self, query: str, limit: int = 10, book: str | None = None, game: str | None = None
    ) -> Json:
        """The rules that best answer a query. What is no part of `game` ranks lower."""
        return self._current_searcher().search(query, limit, book, game)

    def _current_searcher(self) -> "Searcher":
        """A command searches just once, and saves reading the model if the index is up to date."""
        from rulebook.search import stored_searcher

        is_first, self._has_searched = not (self._latest or self._has_searched), True
        if is_first:
            private = self.project.has_local
            if stored := stored_searcher(self.project.cache(private), self.project.stamp(private)):
                return stored
        return self.snapshot().searcher

    def refs(self, id: str, depth: int = 1) -> Json:
        """What a rule cites, what cites it and what is related to it, up to `depth` steps away."""
        if depth < 1:
            raise InputError("The depth must be 1 or more.")
        snapshot = self.snapshot()
        model, (entry, notices) = snapshot.model, snapshot.finder.find(id)
        rule, citations = model.rule_of(entry.id), list(model.rule_citations())
        return {
            "id": rule,
            "cites": _reached(rule, citations, depth),
            "cited_by": _reached(rule, [(to, source) for source, to in citations], depth),
            "related": _reached(rule, [pair[:2] for pair in model.rule_relations()], depth),
            "notices": notices,
        }

    def path(self, start: str, end: str) -> Json:
        """The shortest chain of citations between two rules."""
        from rulebook.views.graph import shortest_chain

        snapshot = self.snapshot()
        model = snapshot.model
        first, last = (model.rule_of(snapshot.finder.find(typed)[0].id) for typed in (start, end))
        chain = shortest_chain(model, first, last, snapshot.graph)
        if chain is None:
            between = f"{model.label(first)} and {model.label(last)}"
            raise NotFound(f"No chain of citations joins {between}.")
        return {"path": chain}

    def tables(self, name: str | None = None) -> Json:
        """The list of tables, or the inputs and outputs of the one named."""
        catalogue = self.snapshot().catalogue
        return catalogue.describe(name) if name else catalogue.listing()

    def eval(
        self, table: str, inputs: Mapping[str, object] | None = None, /, **more: object
    ) -> Json:
        """Run a table. Inputs come as a mapping, as keywords, or both."""
        from rulebook.tables.odds import evaluate

        catalogue = self.snapshot().catalogue
        return dict(evaluate(catalogue, catalogue.find(table), {**(inputs or {}), **more}))

    def odds(
        self, table: str, inputs: Mapping[str, object] | None = None, /, **more: object
    ) -> Json:
        """As `eval`, but before the table's die is rolled."""
        from rulebook.tables.odds import before_rolling

        catalogue = self.snapshot().catalogue
        return dict(before_rolling(catalogue, catalogue.find(table), {**(inputs or {}), **more}))

    def worksheet(self, saved: str | os.PathLike[str] | Json) -> Json:
        """Fill in the worksheet from a saved file, or from what such a file holds."""
        from rulebook.tables.worksheet import files, sheets

        catalogue = self.snapshot().catalogue
        worksheet = catalogue.worksheet()
        if isinstance(saved, dict):
            return sheets.fill_in(catalogue, worksheet, files.inputs_of(saved, worksheet["table"]))
        try:
            return sheets.fill_in(catalogue, worksheet, files.load(saved, worksheet["table"]))
        except InputError as error:
            raise InputError(f"{os.fspath(saved)}: {error}") from None

    def export(self, private: bool = False) -> Json:
        """Every entry and table. If `private`, with the owner's imports."""
        return export_model(self.snapshot(private).model)


def _reached(start: str, edges: Iterable[tuple[str, str]], depth: int) -> list[str]:
    """Nearest first. Not by networkx, whose import alone takes longer than a lookup may."""
    found, frontier = {start: None}, {start}
    while frontier and depth:
        step = [to for source, to in edges if source in frontier and to not in found]
        found |= dict.fromkeys(step)
        frontier, depth = set(step), depth - 1
    return list(found)[1:]
