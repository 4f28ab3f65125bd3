"""A worksheet's definition, checked and compiled. At heart it is a table whose steps are calls."""

from __future__ import annotations

from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Node,
    Text,
    as_fields,
    as_text,
    fields_at,
    items_at,
    suggest,
)
from rulebook.tables.compiler import compile_table
from rulebook.tables.expressions import names_in
from rulebook.tables.kinds import WHOLE, plain_label, read_choices
from rulebook.tables.schema import Step, Table, Tree
from rulebook.tables.scope import Scope
from rulebook.tables.values import PLACEHOLDER
from rulebook.tables.worksheet.repeats import unrolled
from rulebook.tables.worksheet.sheets import (
    FigureSource,
    FormGroup,
    SheetPart,
    Statement,
    Template,
    Worksheet,
)

HEAD_KEYS = ("title", "about", "book", "rule")
CALL_KEYS = ("call", "given", "take", "when", "rule", "quiet")
LAYOUT_KEYS = ("sheet", "section", "label", "show", "remarks")


def compile_worksheet(name: str, node: Node, scope: Scope) -> Worksheet:
    """Compile a worksheet's definition. Raises DefinitionError at its first fault."""
    fields = as_fields(unrolled(node, scope.shared))
    fields.allow(*HEAD_KEYS, "form", "sheets", "parts", "totals", "warnings", "manual")
    groups, parts = (_mappings(fields, key) for key in ("form", "parts"))
    core = fields.only(HEAD_KEYS)
    inputs = _inputs([item for group in groups for item in _mappings(group, "inputs")])
    optional = [str(key) for key, node in inputs.items() if as_fields(node).flag("optional")]
    for key, declared in inputs.items():
        inputs[key] = as_fields(declared).only([k for k in as_fields(declared) if k != "optional"])
    core |= fields_at(
        fields.place,
        inputs=inputs,
        steps=items_at(fields.place, map(_call, parts)),
        outputs=items_at(fields.place),
    )
    table = compile_table(name, core, scope)
    sheets = read_choices(fields.need("sheets"), scope.shared)
    totals = [_total(as_fields(total), scope) for total in fields.sequence("totals")]
    return Worksheet(
        table=table,
        form=[_group(group, scope) for group in groups],
        optional=optional,
        sheets=list(sheets.items()),
        parts=[_part(*pair, sheets, scope) for pair in zip(parts, table["steps"], strict=True)],
        totals=totals,
        warnings=[
            _warning(as_fields(each), scope, optional) for each in fields.sequence("warnings")
        ],
        manual=[_statement(as_fields(step), scope, optional) for step in fields.sequence("manual")],
    )


def _mappings(fields: Fields, key: str) -> list[Fields]:
    if not fields.need(key):
        raise DefinitionError(fields.place, f"`{key}` is empty")
    return [as_fields(item) for item in fields.sequence(key)]


def _inputs(items: list[Fields]) -> Fields:
    inputs = fields_at(items[0].place)
    for name, node in (pair for item in items for pair in item.items()):
        if name in inputs:
            raise DefinitionError(name.place, f"`{name}` is asked twice")
        declared = as_fields(node)
        empty = declared.optional("type") in ("count", "boolean", "list", "integers")
        if "default" not in declared and not empty:
            raise DefinitionError(name.place, f"`{name}` needs a default, for the sample game")
        inputs[name] = declared
    return inputs


def _call(part: Fields) -> Fields:
    part.allow(*CALL_KEYS, *LAYOUT_KEYS).need("call")
    call = fields_at(part.place, take=fields_at(part.place))
    call.update(part.only(CALL_KEYS))
    return call


def _group(fields: Fields, scope: Scope) -> FormGroup:
    fields.allow("group", "help", "summary", "inputs")
    return FormGroup(
        title=plain_label(fields.need("group")),
        help=plain_label(fields.need("help")) if "help" in fields else "",
        summary=_template(fields, "summary", scope),
        inputs=[str(name) for item in _mappings(fields, "inputs") for name in item],
    )


def _part(fields: Fields, step: Step, sheets: dict[str, str], scope: Scope) -> SheetPart:
    sheet = fields.text("sheet")
    if sheet not in sheets:
        raise DefinitionError(sheet.place, f"there is no sheet `{sheet}`.{suggest(sheet, sheets)}")
    table = scope.called(fields.text("call"))
    shown = outputs = [output["name"] for output in table["outputs"]]
    if "show" in fields:
        written = [as_text(name) for name in fields.sequence("show")]
        for name in written:
            if name not in outputs:
                raise DefinitionError(name.place, f"`{name}` is no output.{suggest(name, outputs)}")
        shown = list(map(str, written))
    own = FigureSource(rule=str(step["rule"]), marks={}) if "rule" in fields else None
    return SheetPart(
        sheet=str(sheet),
        section=plain_label(fields.need("section")),
        label=plain_label(fields.need("label")) if "label" in fields else "",
        show={name: own or _source(table, name, scope) for name in shown},
        remarks=fields.flag("remarks", True),
    )


def _source(table: Table, output: str, scope: Scope) -> FigureSource:
    """The rules that an output may come from: those of the step that sets it."""
    name = next(each["source"] for each in table["outputs"] if each["name"] == output)
    step = next((step for step in table["steps"] if name in step["skipped"]), None)
    if step is None:
        return FigureSource(rule=str(table["rule"]), marks={})
    if step["do"] == "call":
        called = scope.called(Text(step["table"]))
        return FigureSource(rule=_source(called, step["take"][name], scope)["rule"], marks={})
    lines, steps = step.get("lines", []), [step]
    if step["quiet"] and len(lines) == 1 and step["rule"] == table["rule"]:
        # Mere bookkeeping: the rules are those of the steps that it gathers.
        used = names_in(lines[0]["value"])
        steps = [other for other in table["steps"] if used & other["skipped"].keys()]
    marks = {line["mark"]: str(line["rule"]) for s in steps for line in s.get("lines", [])}
    marks |= {row["mark"]: str(row["rule"]) for s in steps for row in s.get("rows", [])}
    return FigureSource(rule=str(step["rule"]), marks=marks)


def _total(fields: Fields, scope: Scope) -> tuple[str, Tree]:
    fields.allow("let", "sum").need("sum")
    terms = [scope.formula(as_text(term), WHOLE).tree for term in fields.sequence("sum")]
    scope.define(name := fields.text("let"), {**WHOLE, "label": str(name)})
    return str(name), ["sum", *terms]


def _template(fields: Fields, key: str, scope: Scope) -> Template:
    text = scope.prose(fields, key)
    return Template(text=text, uses=[name for _, name in PLACEHOLDER.findall(text)])


def _statement(fields: Fields, scope: Scope, optional: list[str]) -> Statement:
    fields.allow("text", "rule", "when", "until").need("text")
    if "until" in fields and (name := fields.text("until")) not in optional:
        raise DefinitionError(
            name.place, f"`{name}` is no optional input.{suggest(name, optional)}"
        )
    return Statement(
        **_template(fields, "text", scope),
        rule=scope.rule(fields),
        when=scope.condition(fields),
        until=str(fields.optional("until") or ""),
    )


def _warning(fields: Fields, scope: Scope, optional: list[str]) -> Statement:
    fields.need("when")
    return _statement(fields, scope, optional)
