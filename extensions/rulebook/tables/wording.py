"""Formulas put into words, for the chart and for the trace."""

from __future__ import annotations

from collections.abc import Mapping

from rulebook.tables.expressions import subtrees
from rulebook.tables.kinds import default_label
from rulebook.tables.schema import Kind, Tree
from rulebook.tables.values import show, with_labels

# How tightly each form binds, and its wording. `{all}` is every operand.
FORMS = {
    "if": (0, "{1} if {0}, otherwise {2}"),
    "or": (1, " or "),
    "and": (2, " and "),
    "not": (3, "not {0}"),
    "==": (4, "{0} is {1}"),
    "!=": (4, "{0} is not {1}"),
    "<": (4, "{0} is less than {1}"),
    "<=": (4, "{0} is at most {1}"),
    ">": (4, "{0} is more than {1}"),
    ">=": (4, "{0} is at least {1}"),
    "in": (4, "{0} is among {1}"),
    "any": (4, "{0} is not empty"),
    "min": (5, "the least of {all}"),
    "max": (5, "the greatest of {all}"),
    "sum": (5, "the sum of {all}"),
    "mean": (5, "the average of {all}"),
    "count": (5, "the number of {all}"),
    "clamp": (5, "{0}, kept between {1} and {2}"),
    "abs": (5, "{0} without its sign"),
    "sign": (5, "the sign of {0}"),
    "round_down": (5, "{0}, rounded down"),
    "round_up": (5, "{0}, rounded up"),
    "round_away": (5, "{0}, rounded away from zero"),
    "round_toward_zero": (5, "{0}, rounded toward zero"),
    "round_nearest": (5, "{0}, rounded to the nearest whole number"),
    "position": (5, "the place of {0} in its order"),
    "advance": (5, "{0}, moved on by {1}"),
    "//": (5, "{0} ÷ {1}, rounded down"),
    "%": (5, "the remainder of {0} ÷ {1}"),
    "+": (6, "{0} + {1}"),
    "-": (6, "{0} - {1}"),
    "*": (7, "{0} × {1}"),
    "/": (7, "{0} ÷ {1}"),
    "negate": (8, "-{0}"),
    "list": (9, "{all}"),
}
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}  # so that the name comes first
ATOM = 9
LOGIC = 4
"""Forms that bind this loosely or less are about truth, not arithmetic."""


def in_words(tree: Tree, kinds: Mapping[str, Kind]) -> str:
    """The formula with labels for names: "Power is Italy"."""
    return with_labels(_Wording(kinds).of(tree), kinds)


def working(tree: Tree, kinds: Mapping[str, Kind]) -> str:
    """The sum with placeholders for names, or "" if it has no arithmetic worth showing."""
    operations = [inner[0] for inner in subtrees(tree) if inner[0] in FORMS]
    if set(operations) <= {"negate", "list"} or "position" in operations or "count" in operations:
        return ""
    if any(FORMS[operation][0] <= LOGIC for operation in operations):
        return ""
    return _Wording(kinds).of(tree)


def sentence(text: str) -> str:
    return text if not text or text.rstrip(')"').endswith((".", "?", "!")) else f"{text}."


class _Wording:
    def __init__(self, kinds: Mapping[str, Kind]) -> None:
        self.kinds = kinds

    def of(self, tree: Tree, labels: Mapping[str, str] | None = None) -> str:
        operation, *operands = tree
        if operation == "name":
            return f"{{({operands[0]})}}"
        if operation == "value":
            if isinstance(operands[0], str):
                return (labels or {}).get(operands[0], default_label(operands[0]))
            return show(operands[0], {"type": "integer"})
        for operand in operands:
            if operand[0] == "name":
                labels = self.kinds[operand[1]].get("labels", labels)
        if operation in MIRRORED and operands[0][0] == "value":
            operation, operands = MIRRORED[operation], operands[::-1]
        if operation == "in" and operands[0][0] == "value" and labels:
            return self.of(operands[0], labels)
        if operation == "in" and operands[1][0] == "list":
            options = " or ".join(self.of(option, labels) for option in operands[1][1:])
            return f"{self.operand(operands[0], 5, labels)} is {options}"
        form = FORMS[operation][1]
        parts = [
            self.operand(operand, _least_binding(operation, index), labels)
            for index, operand in enumerate(operands)
        ]
        if operation in ("and", "or"):
            return form.join(parts)
        several = ", ".join(parts[:-1]) + " and " + parts[-1] if parts[1:] else "".join(parts)
        return form.format(*parts, all=several or "none")

    def operand(self, tree: Tree, least: int, labels: Mapping[str, str] | None) -> str:
        text = self.of(tree, labels)
        return f"({text})" if FORMS.get(tree[0], (ATOM, ""))[0] < least else text


def _least_binding(operation: str, index: int) -> int:
    """How tightly an operand must bind to go without brackets."""
    if operation in ("//", "%"):
        return FORMS["/"][0] + index
    if operation in ("+", "*") or (operation in ("-", "/") and index == 0):
        return FORMS[operation][0]
    return ATOM if operation == "not" else min(FORMS[operation][0] + 1, ATOM)
