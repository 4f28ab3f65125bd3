"""Steps that are formulas, cases, modifier lists and refusals, and what all steps share."""

from __future__ import annotations

from dataclasses import replace

from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Node,
    Text,
    as_fields,
    fields_at,
)
from rulebook.tables.calls import CALL_KEYS, read_call
from rulebook.tables.kinds import (
    KIND_KEYS,
    WHOLE,
    empty_value,
    plain_label,
    read_kind,
    type_mismatch,
    unite,
    with_empty_value,
)
from rulebook.tables.lookups import LOOKUP_KEYS, read_lookup
from rulebook.tables.schema import Kind, Remark, Step, StepLine, Tree
from rulebook.tables.scope import Scope
from rulebook.tables.values import show
from rulebook.tables.wording import in_words, is_arithmetic, sentence, working

COMMON_KEYS = ("label", "text", "rule", "when", "quiet", "chart", "ruling")
FORMS = {
    "formula": ("let", "otherwise", *KIND_KEYS),
    "cases": ("let", "otherwise", *KIND_KEYS),
    "modifiers": ("let", "otherwise", "signed", "range"),
    "lookup": LOOKUP_KEYS,
    "call": CALL_KEYS,
    "refuse": (),
}


def read_step(node: Node, scope: Scope, rule: str, mark: str) -> Step:
    """Compile one step of any form. It cites `rule` unless it names a rule of its own."""
    fields = as_fields(node)
    forms = [form for form in FORMS if form in fields]
    if len(forms) != 1:
        raise DefinitionError(fields.place, f"a step needs exactly one of: {', '.join(FORMS)}")
    form = forms[0]
    fields.allow(form, *COMMON_KEYS, *FORMS[form])
    when = scope.condition(fields)
    labelled = form not in ("call", "refuse") or "label" in fields
    step = Step(
        do="cases",
        label=plain_label(fields.need("label")) if labelled else "",
        text="",
        rule=scope.rule(fields, rule),
        when=when,
        skipped={},
        quiet=fields.flag("quiet"),
        charted=fields.flag("chart", form in ("modifiers", "lookup")),
        ruling=fields.flag("ruling"),
        condition=in_words(when, scope.kinds) if when else "",
    )
    if form == "lookup":
        read_lookup(fields, scope, step, mark)
    elif form == "call":
        read_call(fields, scope, step)
    elif form == "modifiers":
        _read_modifiers(fields, scope, step, mark)
    elif form == "refuse":
        fields.need("when")
        step["do"] = "refuse"
    else:
        _read_cases(fields, scope, step, mark)
    if form != "formula":
        step["text"] = scope.prose(fields, "refuse" if form == "refuse" else "text")
    return step


def _define(fields: Fields, scope: Scope, step: Step, kind: Kind, declared: bool) -> Text:
    """Name the step's value, and settle what it is when the step is skipped."""
    fallback: Tree = ["value", empty_value(kind)]
    if otherwise := fields.optional("otherwise"):
        fields.need("when")
        fallback, other = scope.formula(otherwise, kind if declared else None)
        kind = kind if declared else _widen(kind, other, otherwise)
    elif step["when"]:
        kind = with_empty_value(kind)
    name = fields.text("let")
    scope.define(name, {**kind, "label": step["label"]})
    step["skipped"] = {str(name): fallback}
    return name


def _widen(kind: Kind, other: Kind, written: Text) -> Kind:
    wider = unite(kind, other)
    if not wider:
        raise DefinitionError(written.place, f"in `{written}`: {type_mismatch(other, kind)}")
    return wider


def _read_cases(fields: Fields, scope: Scope, step: Step, mark: str) -> None:
    """Cases, or a formula, which is compiled as a single case."""
    if "formula" in fields:
        cases = [fields_at(fields.place, otherwise=fields.need("formula"))]
        cases[0].update({key: value for key, value in fields.items() if key == "text"})
    else:
        cases = [as_fields(case) for case in fields.sequence("cases")]
    if not cases or "otherwise" not in cases[-1]:
        place = (cases[-1] if cases else fields).place
        raise DefinitionError(place, "the last case must be `otherwise`, so that none is missed")
    declared = _declared_kind(fields, scope)
    kind = declared
    lines: list[StepLine] = []
    for case in cases:
        last = case is cases[-1]
        case.allow("text", "rule", "shown", *(["otherwise"] if last else ["when", "then"]))
        if not last:
            case.need("when")
        written = case.text("otherwise" if last else "then")
        value, found = scope.formula(written, declared)
        kind = declared or _widen(kind or found, found, written)
        lines.append(_line(case, scope, step, value, f"{mark}.{len(lines)}"))
    assert kind
    if fields.flag("signed"):
        kind = {**kind, "signed": True}
    name = _define(fields, scope, step, kind, bool(declared))
    for case, line in zip(cases, lines, strict=True):
        value = line["value"]
        line["text"] = scope.prose(case) or sentence(line["text"])
        # Only arithmetic reads well in words. If a step is more than that, its text explains it.
        if not line["amount"] and (lines[1:] or is_arithmetic(value) or not line["text"]):
            constant = value[0] == "value"
            line["amount"] = show(value[1], kind) if constant else in_words(value, scope.kinds)
        *line["limited"], usual = (
            Remark(when=when, text=f"{step['label']}: {text}. {sentence(line['text'])}".strip())
            for when, text in working(value, f"{{{name}}}", scope.kinds)
        )
        line["says"] = usual["text"]
    step["lines"] = lines


def _declared_kind(fields: Fields, scope: Scope) -> Kind | None:
    if not any(key in fields for key in KIND_KEYS if key != "signed"):
        return None
    return read_kind(fields, scope.shared)


def _line(fields: Fields, scope: Scope, step: Step, value: Tree, mark: str) -> StepLine:
    when = scope.condition(fields)
    return StepLine(
        when=when,
        value=value,
        times=None,
        says="",
        limited=[],
        rule=scope.rule(fields, step["rule"]),
        mark=mark,
        amount=plain_label(fields.need("shown")) if "shown" in fields else "",
        text=in_words(when, scope.kinds) if when else "",
        heading="",
    )


def _read_modifiers(fields: Fields, scope: Scope, step: Step, mark: str) -> None:
    so_far: Kind = {"type": "integer", "label": "The modifiers so far"}
    inner = replace(scope, kinds={**scope.kinds, "so_far": so_far})
    lines: list[StepLine] = []
    heading = ""
    fields.need("modifiers")
    for modifier in map(as_fields, fields.sequence("modifiers")):
        if "heading" in modifier:
            heading = plain_label(modifier.allow("heading").need("heading"))
            continue
        modifier.allow("add", "each", "when", "text", "rule", "shown")
        value = inner.formula(modifier.text("add"), WHOLE).tree
        line = _line(modifier, inner, step, value, f"{mark}.{len(lines)}")
        line["heading"], heading = heading, ""
        line["text"] = scope.prose(modifier) or sentence(line["text"]) or modifier.text("text")
        amount = show(value[1], {**WHOLE, "signed": True}) if value[0] == "value" else "varies"
        line["says"] = f"{{_amount}}: {sentence(line['text'])}"
        if each := modifier.optional("each"):
            line["times"] = inner.formula(each, WHOLE).tree
            if value[0] == "value":
                times = f" ({{_times}} × {amount})" if abs(value[1]) != 1 else ""
                line["says"] = f"{{_amount}}{times}: {sentence(line['text'])}"
                amount += " each"
        line["amount"] = line["amount"] or amount
        lines.append(line)
    kind: Kind = {**read_kind(fields, scope.shared), "signed": fields.flag("signed", True)}
    name = _define(fields, scope, step, kind, declared=True)
    step["do"] = "modifiers"
    step["lines"] = lines
    step["says"] = f"{step['label']}: {{{name}}}."
