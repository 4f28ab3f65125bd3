"""What a table says once its steps are done: the verdict, its tallies and the remarks."""

from __future__ import annotations

from rulebook.support.yamlnodes import DefinitionError, Fields, Node, as_fields, as_text
from rulebook.tables.kinds import DESCRIPTIONS, plain_label
from rulebook.tables.schema import Remark, TallyItem, Verdict
from rulebook.tables.scope import Scope


def read_tallies(fields: Fields, scope: Scope) -> dict[str, list[TallyItem]]:
    """Lists of counted things, such as "two armor units and one AAF", for a text to name."""
    tallies = {}
    for name, node in fields.mapping("tallies").items():
        items = []
        for thing, written in as_fields(node).items():
            count, kind = scope.formula(as_text(written))
            if kind["type"] not in ("integer", "boolean"):
                found = DESCRIPTIONS[kind["type"]]
                raise DefinitionError(thing.place, f"a tally counts in whole numbers, not {found}")
            items.append(TallyItem(thing=plain_label(thing), count=count))
        label = ", ".join(item["thing"].replace("(s)", "s") for item in items)
        scope.define(name, {"type": "text", "label": label})
        tallies[str(name)] = items
    return tallies


def read_verdicts(fields: Fields, scope: Scope, rule: str) -> list[Verdict]:
    """The cases of the verdict, of which the first that holds leads the answer."""
    cases = [_with_text(node) for node in fields.sequence("verdict")]
    for case in cases:
        case.allow("text", "when", "moot", "rule")
        if ("when" in case) == (case is cases[-1]):
            raise DefinitionError(case.place, "every verdict but the last needs a `when`")
    return [
        Verdict(
            text=scope.prose(case),
            when=scope.condition(case),
            moot=case.flag("moot"),
            rule=scope.rule(case, rule),
        )
        for case in cases
    ]


def read_remarks(fields: Fields, key: str, scope: Scope) -> list[Remark]:
    """The sentences listed under `key`, each with its condition."""
    remarks = (_with_text(node).allow("text", "when") for node in fields.sequence(key))
    return [Remark(text=scope.prose(each), when=scope.condition(each)) for each in remarks]


def _with_text(node: Node) -> Fields:
    fields = as_fields(node, "text")
    if "text" not in fields:
        advice = "quote a sentence that holds `: ` or starts with {"
        raise DefinitionError(fields.place, f"`text` is missing; {advice}")
    return fields
