"""Every definition of an edition, compiled together because they refer to one another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from rulebook.book.model import Game
from rulebook.support.yamlfiles import read_block
from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Node,
    Place,
    Text,
    as_fields,
    suggest,
)
from rulebook.tables.compiler import compile_table
from rulebook.tables.kinds import SLUG, read_choices
from rulebook.tables.patterns import apply_pattern
from rulebook.tables.schema import MAX_REPEATS, Table
from rulebook.tables.scope import Scope
from rulebook.tables.worksheet.definition import compile_worksheet
from rulebook.tables.worksheet.sheets import Worksheet

MAX_CHAIN = 10
MAX_WORK = 20_000

T = TypeVar("T")
Sort = Literal["table", "pattern", "list of choices", "worksheet"]


@dataclass(frozen=True)
class Definition:
    """The uncompiled source of one directive."""

    sort: Sort
    name: str
    body: str
    place: Place
    """The directive's own line."""
    start: Place
    """The first line of the body."""
    book: str = ""


class _AlreadyReported(Exception):
    """A definition needs another whose fault has been reported already."""


class Library:
    """The tables that compiled, and the first fault of each definition that did not."""

    def __init__(
        self,
        definitions: Iterable[Definition],
        book_names: Mapping[str, str],
        games: Sequence[Game] = (),
    ) -> None:
        self._games = games
        self._book_names = book_names
        self.tables: dict[str, Table] = {}
        self.choices: dict[str, dict[str, str]] = {}
        self.worksheets: dict[str, Worksheet] = {}
        self.faults: list[DefinitionError] = []
        self.table_faults: dict[str, DefinitionError] = {}  # those of tables, by name
        self.definitions: dict[tuple[Sort, str], Definition] = {}
        self._patterns: dict[str, Fields] = {}
        self._failed: set[Definition] = set()
        self._open: list[Definition] = []
        self._costs: dict[str, tuple[int, int]] = {}
        for definition in definitions:
            self._register(definition)
        for definition in self.definitions.values():
            try:
                self._compile(definition)
            except _AlreadyReported:
                continue

    def _register(self, definition: Definition) -> None:
        sort, name = definition.sort, definition.name
        if not SLUG.fullmatch(name):
            message = f"`{name}` cannot name a {sort}: use small letters, digits and hyphens"
        elif first := self.definitions.get((sort, name)):
            message = f"the {sort} {name} is also at {first.place.file}:{first.place.line}"
        else:
            self.definitions[sort, name] = definition
            return
        self.faults.append(DefinitionError(definition.place, message))

    def _compile(self, definition: Definition) -> None:
        if definition.sort == "table":
            self._once(definition, self.tables, lambda node: self._table(definition, node))
        elif definition.sort == "worksheet":
            self._once(definition, self.worksheets, lambda node: self._worksheet(definition, node))
        elif definition.sort == "pattern":
            self._once(definition, self._patterns, as_fields)
        else:
            self._once(definition, self.choices, lambda node: read_choices(node, self._shared))

    def _once(self, definition: Definition, done: dict[str, T], build: Callable[[Node], T]) -> None:
        if definition.name in done:
            return
        if definition in self._failed:
            raise _AlreadyReported
        self._open.append(definition)
        try:
            done[definition.name] = build(read_block(definition.body, definition.start))
        except (DefinitionError, _AlreadyReported) as error:
            self._failed.add(definition)
            if isinstance(error, DefinitionError):
                message = f"{definition.sort} {definition.name}: {error.message}"
                self.faults.append(DefinitionError(error.place, message))
                if definition.sort == "table":
                    self.table_faults[definition.name] = self.faults[-1]
            raise _AlreadyReported from None
        finally:
            self._open.pop()

    def _require(self, sort: Sort, name: Text) -> str:
        definition = self.definitions.get((sort, name))
        if not definition:
            known = [other for found, other in self.definitions if found == sort]
            raise DefinitionError(name.place, f"there is no {sort} `{name}`.{suggest(name, known)}")
        if definition in self._open:
            circle = [other.name for other in self._open[self._open.index(definition) :]]
            raise DefinitionError(name.place, f"a cycle: {' → '.join([*circle, name])}")
        # Lists of choices add to the chain of calls, hence the slack.
        if len(self._open) > 2 * MAX_CHAIN:
            raise DefinitionError(name.place, f"nested too deeply: the limit is {MAX_CHAIN} levels")
        self._compile(definition)
        return name

    def _shared(self, name: Text) -> dict[str, str]:
        return self.choices[self._require("list of choices", name)]

    def _table(self, definition: Definition, node: Node) -> Table:
        fields = as_fields(node)
        applied: list[str] = []
        while pattern := fields.optional("pattern"):
            if pattern in applied:
                raise DefinitionError(pattern.place, f"a cycle: {' → '.join([*applied, pattern])}")
            applied.append(self._require("pattern", pattern))
            fields = apply_pattern(self._patterns[pattern], fields)
        table = compile_table(definition.name, fields, self._scope(definition, self._games))
        self._limit_cost(table, definition.place)
        return table

    def _worksheet(self, definition: Definition, node: Node) -> Worksheet:
        if self.worksheets:
            message = "an edition has one worksheet, since a saved file does not name its own"
            raise DefinitionError(definition.place, message)
        return compile_worksheet(definition.name, node, self._scope(definition))

    def _scope(self, definition: Definition, games: Sequence[Game] = ()) -> Scope:
        return Scope(
            definition.book,
            self._book_names,
            self._shared,
            lambda name: self.tables[self._require("table", name)],
            games,
        )

    def _limit_cost(self, table: Table, place: Place) -> None:
        depth, work = 1, len(table["steps"])
        for step in table["steps"]:
            if "table" in step:
                called_depth, called_work = self._costs[step["table"]]
                depth = max(depth, 1 + called_depth)
                work += called_work * (MAX_REPEATS if "repeat" in step else 1)
        if depth > MAX_CHAIN:
            raise DefinitionError(place, f"nested too deeply: the limit is {MAX_CHAIN} calls")
        if work > MAX_WORK:
            raise DefinitionError(place, f"too large: its calls run more than {MAX_WORK} steps")
        self._costs[table["name"]] = (depth, work)
