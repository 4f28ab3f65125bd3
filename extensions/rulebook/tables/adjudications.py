"""A table run on inputs fixed in the text: a worked example, or a result that a page draws."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulebook.support.errors import InputError
from rulebook.support.yamlnodes import DefinitionError, Fields, Text, as_fields, as_text, suggest
from rulebook.tables.compiler import read_value
from rulebook.tables.evaluation import Result, run
from rulebook.tables.schema import GAME, Shown, Table, Tables, Value
from rulebook.tables.values import as_typed, show


@dataclass(frozen=True)
class WorkedResult:
    """A table's result for fixed inputs, with the outputs that the page shows."""

    table: Table
    given: dict[str, Value]
    result: Result
    shown: list[Shown]
    title: str = ""
    text: str = ""
    as_row: bool = False
    is_example: bool = False


def adjudicate(tables: Tables, name: Text, fields: Fields) -> WorkedResult:
    """Run a worked example, and refuse it unless the table gives what it expects."""
    worked = _run(tables, name, fields.allow("title", "text", "given", "expect"))
    table, actual = worked.table, worked.result["outputs"]
    kinds = {output["name"]: table["kinds"][output["source"]] for output in table["outputs"]}
    written = as_fields(fields.need("expect")).allow(*kinds)
    if not written:
        raise DefinitionError(written.place, "`expect` names no output, so it checks nothing")
    expected = {key: read_value(node, key, kinds[key]) for key, node in written.items()}
    if wrong := [key for key in expected if actual[key] != expected[key]]:
        differences = "; ".join(
            f"{key}: expected {as_typed(expected[key])}, actual {as_typed(actual[key])}"
            for key in wrong
        )
        raise DefinitionError(wrong[0].place, f"{name}: {differences}")
    # An example may check an output that does not apply, which a reader need not see.
    visible = [shown for shown in worked.shown if shown["name"] in expected]
    return replace(
        worked,
        shown=visible or _shown_outputs(worked, list(expected)),
        title=fields.optional("title") or "",
        text=fields.optional("text") or "",
        is_example=True,
    )


def draw_result(tables: Tables, name: Text, fields: Fields) -> WorkedResult:
    """Run a table for a page that shows its result, as outputs or as a row of its chart."""
    worked = _run(tables, name, fields.allow("title", "given", "show", "draw"))
    draw = fields.optional("draw")
    if draw and draw not in ("row", "outputs"):
        raise DefinitionError(draw.place, f"`draw` takes outputs or row, not `{draw}`")
    names = [as_text(node) for node in fields.sequence("show")]
    shown = _shown_outputs(worked, names) if names else worked.shown
    title = fields.optional("title") or ""
    return replace(worked, shown=shown, title=title, as_row=draw == "row")


def _run(tables: Tables, name: Text, fields: Fields) -> WorkedResult:
    if name not in tables:
        raise DefinitionError(name.place, f"there is no table `{name}`.{suggest(name, tables)}")
    table = tables[name]
    names = [field["name"] for field in table["inputs"]] + ([GAME] if table["games"] else [])
    written = fields.mapping("given").allow(*names)
    given = {str(key): read_value(node, key, table["kinds"][key]) for key, node in written.items()}
    try:
        result = run(tables, name, given)
    except InputError as error:
        raise DefinitionError(written.place, f"{name}: {error}") from None
    return WorkedResult(table, given, result, result["shown"])


def _shown_outputs(worked: WorkedResult, names: list[Text]) -> list[Shown]:
    outputs = {output["name"]: output for output in worked.table["outputs"]}
    chosen = []
    for name in names:
        if name not in outputs:
            raise DefinitionError(name.place, f"`{name}` is no output.{suggest(name, outputs)}")
        text = show(worked.result["outputs"][name], worked.table["kinds"][outputs[name]["source"]])
        chosen.append(Shown(name=name, label=outputs[name]["label"], text=text))
    return chosen
