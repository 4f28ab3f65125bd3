"""Formulas put into words, for the chart and for the trace."""

from __future__ import annotations

from collections.abc import Mapping

from rulebook.tables.expressions import subtrees
from rulebook.tables.kinds import default_label
from rulebook.tables.schema import Kind, Tree
from rulebook.tables.values import series, show, with_labels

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
    "without": (5, "{0}, leaving out {1}"),
    "min": (5, "the lowest of {all}"),
    "max": (5, "the highest of {all}"),
    "at least": (5, "{0}, but at least {1}"),
    "at most": (5, "{0}, but at most {1}"),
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
    "shift": (5, "{0}, shifted by {1}"),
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
IN_WORDS = 5
"""Forms that bind more tightly are written with signs."""


def in_words(tree: Tree, kinds: Mapping[str, Kind]) -> str:
    """The formula with labels for names: "Power is Italy"."""
    return with_labels(_FormulaWriter(kinds).of(tree), kinds)


def working(tree: Tree, result: str, kinds: Mapping[str, Kind]) -> list[tuple[Tree | None, str]]:
    """The ways to explain how `result` was reached, each with the condition for using it.

    The first whose condition holds is shown, so a minimum or a maximum is mentioned only when it
    changes the result. Names are left as placeholders.
    """
    inner, low, high = _limits(tree, kinds)
    if not is_arithmetic(inner):
        return [(None, result)]
    words = _FormulaWriter(kinds).of(inner)
    pause = "," if ", " in FORMS.get(inner[0], (ATOM, ""))[1] else ""
    wordings: list[tuple[Tree | None, str]] = [
        ([test, inner, limit], f"{words}{pause} is {fault}, so it becomes {result}")
        for test, limit, fault in (("<", low, "under the minimum"), (">", high, "over the maximum"))
        if limit
    ]
    if inner[0] in ("name", "value", "negate", "list"):
        return [*wordings, (None, result)]
    equals = "=" if FORMS[inner[0]][0] > IN_WORDS else "is"
    return [*wordings, (None, f"{words}{pause} {equals} {result}")]


def _limits(tree: Tree, kinds: Mapping[str, Kind]) -> tuple[Tree, Tree | None, Tree | None]:
    """A sum, and the minimum and maximum that it is kept within: `max(0, a - b)` has a minimum."""
    operation, *operands = tree
    if operation == "clamp":
        return operands[0], operands[1], operands[2]
    if operation in ("min", "max") and len(operands) == 2:
        inner, limit = sorted(operands, key=lambda operand: operand[0] == "value")
        is_list = any(
            part[0] == "list" or (part[0] == "name" and kinds[part[1]]["type"] == "integers")
            for part in subtrees(inner)
        )
        if limit[0] == "value" and not is_list:
            return (inner, limit, None) if operation == "max" else (inner, None, limit)
    return tree, None, None


def is_arithmetic(tree: Tree) -> bool:
    """Whether the formula still makes sense to a reader once its names are replaced by values."""
    operations = {inner[0] for inner in subtrees(tree) if inner[0] in FORMS}
    return not operations & {"position", "count", "advance", "without"} and all(
        FORMS[operation][0] > LOGIC for operation in operations
    )


def sentence(text: str) -> str:
    """The text, with a full stop if it lacks one."""
    return text if not text or text.rstrip(')"').endswith((".", "?", "!")) else f"{text}."


class _FormulaWriter:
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
        if operation in ("position", "advance", "shift"):
            operands.pop()  # the order of the choices
        for operand in operands:
            if operand[0] == "name":
                labels = self.kinds[operand[1]].get("labels", labels)
        inner, low, high = _limits(tree, self.kinds)
        if bool(low) != bool(high):
            operation, operands = "at least" if low else "at most", [inner, low or high]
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
        return form.format(*parts, all=series(parts) or "none")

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
