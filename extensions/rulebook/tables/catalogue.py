"""The model's tables, for the API. Each is parsed from its JSON only when it is used."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping

from rulebook.book.model import Json, Model, TableEntry
from rulebook.book.modelfile import unpack
from rulebook.support.diagnostics import Code
from rulebook.support.errors import InputError
from rulebook.tables.schema import Table
from rulebook.tables.summary import signature
from rulebook.tables.worksheet.sheets import Worksheet
from rulebook.views.export import export_table


class UnknownTable(InputError):
    http_status = 404


def tables_by_rule(model: Model) -> dict[str, list[TableEntry]]:
    """The tables that implement each rule, or name it in a step or under `serves`."""
    serving: dict[str, list[TableEntry]] = {}
    for table in model.tables.values():
        for rule in dict.fromkeys(map(model.rule_of, table.rules)):
            serving.setdefault(rule, []).append(table)
    return serving


class Catalogue(Mapping[str, Table]):
    """A mapping from each table's name to its compiled form."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._parsed: dict[str, Table] = {}

    def __getitem__(self, name: str) -> Table:
        if name not in self._parsed:
            self._parsed[name] = unpack(self.model.tables[name].compiled)
        return self._parsed[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.model.tables)

    def __len__(self) -> int:
        return len(self.model.tables)

    def find(self, typed: str) -> str:
        """The name of the table that a user means."""
        name = typed.strip().lower().replace("_", "-")
        if name in self.model.tables:
            return name
        if fault := self.model.table_faults.get(name):
            raise InputError(f"The table {name} has a fault. {fault}")
        close = difflib.get_close_matches(name, self.model.tables)
        advice = f"Did you mean {' or '.join(close)}?" if close else "`rulebook tables` lists them."
        if any(problem.code == Code.BAD_TABLE for problem in self.model.problems):
            advice += " Some definitions have faults: run `rulebook check`."
        raise UnknownTable(f"There is no table named {typed[:60]!r}. {advice}")

    def worksheet(self) -> Worksheet:
        """The compiled worksheet. Raises InputError if the edition has none that compiles."""
        if not self.model.worksheet:
            raise InputError(
                "This edition has no worksheet, or it has a fault: run `rulebook check`."
            )
        worksheet: Worksheet = unpack(self.model.worksheet.compiled)
        return worksheet

    def listing(self) -> Json:
        """A summary of every table, in order of name."""
        return {"tables": [self._summary(name) for name in sorted(self)]}

    def describe(self, typed: str) -> Json:
        """The summary, inputs and outputs of the table that a user named."""
        name = self.find(typed)
        return self._summary(name) | signature(self[name])

    def _summary(self, name: str) -> Json:
        exported = export_table(self.model.tables[name])
        del exported["text"]
        return exported
