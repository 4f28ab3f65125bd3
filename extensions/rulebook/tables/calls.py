"""Steps that run another table, once or for each of several things."""

from __future__ import annotations

from dataclasses import replace

from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Text,
    as_fields,
    as_text,
    fields_at,
    suggest,
)
from rulebook.tables.kinds import WHOLE, empty_value, plain_label, unite, with_empty_value
from rulebook.tables.schema import Kind, Repeat, Step, Table, Tree
from rulebook.tables.scope import Scope
from rulebook.tables.wording import sentence

CALL_KEYS = ("given", "take", "each", "sum")


def read_call(fields: Fields, scope: Scope, step: Step) -> None:
    """Compile a step that calls another table, filling in `step`."""
    table = scope.called(fields.text("call"))
    inputs = [field["name"] for field in table["inputs"]]
    given, each = (_pairs(fields, key).allow(*inputs) for key in ("given", "each"))
    for field in table["inputs"]:
        name = field["name"]
        if field["default"] is None and not field["when"] and name not in [*given, *each]:
            raise DefinitionError(fields.place, f"{table['name']} needs `{name}` given")
    step["do"] = "call"
    step["table"] = table["name"]
    step["given"] = {
        str(name): _argument(as_text(value), table["kinds"][name], scope, bool(step["when"]))
        for name, value in given.items()
    }
    step["take"] = {}
    if each or "sum" in fields:
        step["repeat"] = _read_repeat(fields, each, table, scope, step)
    else:
        _read_taken(fields, table, scope, step)
    names = list(step["skipped"])
    results = "; ".join(f"{scope.kinds[name]['label']}: {{{name}}}" for name in names)
    if len(names) == 1:
        results = f"{{{names[0]}}}"
    text = sentence(scope.prose(fields))
    step["says"] = f"{step['label']}: {results}. {text}".strip() if step["label"] else text
    step["label"] = step["label"] or str(table["title"])


def _pairs(fields: Fields, key: str) -> Fields:
    """A mapping, or a list in which a name alone stands for `name: name`."""
    pairs = fields_at((fields.find(key) or fields).place)
    for item in fields.sequence(key):
        entries = item.items() if isinstance(item, Fields) else [(as_text(item), item)]
        for name, value in entries:
            if name in pairs:
                raise DefinitionError(name.place, f"`{name}` is given twice")
            pairs[name] = value
    return pairs


def _argument(written: Text, wanted: Kind, scope: Scope, guarded: bool) -> Tree:
    """A value for a called table. The step's `when` may rule out choices that it lacks."""
    kind = scope.kinds.get(written)
    if guarded and kind and set(kind.get("choices", [])) & set(wanted.get("choices", [])):
        wanted = unite(wanted, kind) or wanted
    return scope.formula(written, wanted).tree


def _output_kinds(table: Table) -> dict[str, Kind]:
    # `str` drops the label's position, so that its citations are checked only in the called table.
    return {
        output["name"]: {**table["kinds"][output["source"]], "label": str(output["label"])}
        for output in table["outputs"]
    }


def _read_taken(fields: Fields, table: Table, scope: Scope, step: Step) -> None:
    outputs = _output_kinds(table)
    fields.need("take")
    for local, source in _pairs(fields, "take").items():
        wanted = as_fields(source, "output").allow("output", "label")
        name = wanted.text("output")
        if name not in outputs:
            advice = suggest(name, outputs)
            raise DefinitionError(name.place, f"{table['name']} has no output `{name}`.{advice}")
        kind = outputs[name].copy()
        if "label" in wanted:
            kind["label"] = plain_label(wanted.need("label"))
        scope.define(local, with_empty_value(kind) if step["when"] else kind)
        step["take"][str(local)] = str(name)
        step["skipped"][str(local)] = ["value", empty_value(kind)]


def _read_repeat(fields: Fields, each: Fields, table: Table, scope: Scope, step: Step) -> Repeat:
    """`each: {unit: units}` runs the table for unit 1, 2 and so on; `sum` adds up the answers."""
    if len(each) != 1 or "take" in fields or not fields.mapping("sum"):
        raise DefinitionError(
            fields.place, "a repeated call takes one input under `each`, and `sum` for `take`"
        )
    ((counter, times),) = each.items()
    if table["kinds"][counter]["type"] != "integer" or counter in step["given"]:
        raise DefinitionError(counter.place, f"`{counter}` must be a number that is not `given`")
    repeat = Repeat(input=str(counter), times=scope.formula(as_text(times), WHOLE).tree, sums={})
    answer = replace(scope, kinds=_output_kinds(table))
    for name, node in fields.mapping("sum").items():
        total = as_fields(node).allow("label", "add")
        repeat["sums"][str(name)] = answer.formula(total.text("add"), WHOLE).tree
        scope.define(name, {**WHOLE, "label": plain_label(total.need("label"))})
        step["skipped"][str(name)] = ["value", 0]
    return repeat
