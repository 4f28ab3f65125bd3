"""A table run on inputs fixed in the text: a worked example, or a result that a page draws."""

from __future__ import annotations

from dataclasses import dataclass

from rulebook.errors import InputError
from rulebook.tables.compiler import read_value
from rulebook.tables.evaluation import Result, run
from rulebook.tables.schema import Table, Tables, Value
from rulebook.tables.source import DefinitionError, Fields, Text, as_fields, suggest


@dataclass(frozen=True)
class Ruling:
    table: Table
    given: dict[str, Value]
    result: Result


def run_given(tables: Tables, name: Text, fields: Fields) -> Ruling:
    if name not in tables:
        raise DefinitionError(name.place, f"there is no table `{name}`.{suggest(name, tables)}")
    table = tables[name]
    written = fields.mapping("given").allow(*(field["name"] for field in table["inputs"]))
    given = {str(key): read_value(node, key, table["kinds"][key]) for key, node in written.items()}
    try:
        return Ruling(table, given, run(tables, name, given))
    except InputError as error:
        raise DefinitionError(written.place, str(error)) from None


def expectations(table: Table, fields: Fields) -> dict[Text, Value]:
    kinds = {output["name"]: table["kinds"][output["source"]] for output in table["outputs"]}
    written = as_fields(fields.need("expect")).allow(*kinds)
    if not written:
        raise DefinitionError(written.place, "`expect` names no output, so it checks nothing")
    return {name: read_value(node, name, kinds[name]) for name, node in written.items()}


def adjudicate(tables: Tables, name: Text, fields: Fields) -> Ruling:
    """Run a worked example, and refuse it unless the table gives what it expects."""
    ruling = run_given(tables, name, fields.allow("title", "text", "given", "expect"))
    actual = ruling.result["outputs"]
    wrong = {k: v for k, v in expectations(ruling.table, fields).items() if actual[k] != v}
    if wrong:
        differences = "; ".join(
            f"{key}: expected {as_typed(value)}, actual {as_typed(actual[key])}"
            for key, value in wrong.items()
        )
        raise DefinitionError(next(iter(wrong)).place, f"{name}: {differences}")
    return ruling


def as_typed(value: Value) -> str:
    """A value as it is typed on the command line or in a calculator's address."""
    if isinstance(value, list):
        return ",".join(map(as_typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
