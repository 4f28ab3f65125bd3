"""Exact evaluation of an expression tree. Twin of static/tables/operations.js."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from rulebook.tables.schema import Tree, Value


def _sign(number: Fraction) -> int:
    return (number > 0) - (number < 0)


def _flatten(operands: tuple[Any, ...]) -> list[Any]:
    """Operands as one list, so that `max(a, b)` and `max(a_list)` both work."""
    return [x for operand in operands for x in (operand if type(operand) is list else [operand])]


def _flatten_nonempty(operands: tuple[Any, ...]) -> list[Any]:
    if not (items := _flatten(operands)):
        raise ArithmeticError("the list is empty")
    return items


def _divide(dividend: Fraction | int, divisor: Fraction | int) -> Fraction:
    if not divisor:
        raise ArithmeticError("it divides by zero")
    return Fraction(dividend) / divisor


def _shift(choice: str, by: int, order: list[str]) -> str:
    if choice not in order:
        return choice
    return order[max(0, min(order.index(choice) + int(by), len(order) - 1))]


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "//": lambda a, b: math.floor(_divide(a, b)),
    "%": lambda a, b: a - b * math.floor(_divide(a, b)),
    "negate": operator.neg,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda item, items: item in items,
    "without": lambda items, others: [item for item in items if item not in others],
    "not": operator.not_,
    "any": bool,
    "list": lambda *items: list(items),
    "abs": abs,
    "sign": _sign,
    "min": lambda *operands: min(_flatten_nonempty(operands)),
    "max": lambda *operands: max(_flatten_nonempty(operands)),
    "sum": lambda *operands: sum(_flatten(operands)),
    "mean": lambda *operands: _divide(sum(_flatten_nonempty(operands)), len(_flatten(operands))),
    "count": lambda *operands: sum(item is not False for item in _flatten(operands)),
    "clamp": lambda number, low, high: max(low, min(number, high)),
    "round_down": math.floor,
    "round_up": math.ceil,
    "round_away": lambda number: _sign(number) * math.ceil(abs(number)),
    "round_toward_zero": math.trunc,
    "round_nearest": lambda number: _sign(number) * math.floor(abs(number) + Fraction(1, 2)),
    "position": lambda choice, order: order.index(choice) + 1,
    "advance": lambda choice, by, order: order[(order.index(choice) + int(by)) % len(order)],
    "shift": _shift,
}


def compute(tree: Tree, values: Mapping[str, Value]) -> Any:
    """The value of a formula, given the values of its names."""
    operation, *operands = tree
    match operation:
        case "value":
            return operands[0]
        case "name":
            return values[operands[0]]
        case "if":
            return compute(operands[1 if compute(operands[0], values) else 2], values)
        case "and":
            return all(compute(operand, values) for operand in operands)
        case "or":
            return any(compute(operand, values) for operand in operands)
    return OPERATIONS[operation](*(compute(operand, values) for operand in operands))


def holds(condition: Tree | None, values: Mapping[str, Value]) -> bool:
    """Whether a condition is true. A missing condition always is."""
    return condition is None or bool(compute(condition, values))


def matches(match: Mapping[str, Any], value: Any) -> bool:
    """Whether a row's key stands for `value`."""
    if "among" in match:
        return value in match["among"]
    return bool(match.get("min", value) <= value <= match.get("max", value))
