"""Formulas: a small subset of Python's syntax, parsed to a tree and checked for type.

Nothing here runs a formula, and anything not listed is refused.
"""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rulebook.support.yamlnodes import DefinitionError, Text, suggest
from rulebook.tables.kinds import (
    CHOICE,
    DESCRIPTIONS,
    NUMBERS,
    choice_kind,
    default_label,
    type_mismatch,
    unite,
)
from rulebook.tables.operations import OPERATIONS
from rulebook.tables.schema import Kind, Tree

MAX_LENGTH = 1000
MAX_DEPTH = 30

ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
ARITHMETIC |= {ast.FloorDiv: "//", ast.Mod: "%"}
COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">"}
COMPARISONS |= {ast.GtE: ">=", ast.In: "in", ast.NotIn: "not in"}
TO_WHOLE = ("round_down", "round_up", "round_away", "round_toward_zero", "round_nearest", "sign")
OF_SEVERAL = ("min", "max", "sum", "mean", "count")
ARITIES = dict.fromkeys(TO_WHOLE, 1) | {"abs": 1, "clamp": 3}
ARITIES |= {"position": 1, "advance": 2, "shift": 2}


class TypedFormula(NamedTuple):
    """A formula's tree, and the kind of value that it gives."""

    tree: Tree
    kind: Kind


def read_formula(text: Text, kinds: Mapping[str, Kind], wanted: Kind | None = None) -> TypedFormula:
    """Parse and type-check a formula that may use the names in `kinds`."""
    reader = _FormulaReader(text, kinds)
    typed = reader.read(reader.parse(), 0)
    if wanted and wanted["type"] == "boolean":
        return TypedFormula(reader.truth(typed), wanted)
    if wanted and (reason := type_mismatch(typed.kind, wanted)):
        raise reader.fault(reason)
    return typed


def subtrees(tree: Tree) -> list[Tree]:
    """The tree and every tree inside it."""
    if tree[0] in ("value", "name"):
        return [tree]
    return [tree, *(inner for operand in tree[1:] for inner in subtrees(operand))]


def names_in(tree: Tree) -> set[str]:
    """The names of the inputs and steps that a formula uses."""
    return {part[1] for part in subtrees(tree) if part[0] == "name"}


class _FormulaReader:
    def __init__(self, text: Text, kinds: Mapping[str, Kind]) -> None:
        self.place = text.place
        self.text = " ".join(text.split())
        self.kinds = kinds

    def fault(self, message: str) -> DefinitionError:
        return DefinitionError(self.place, f"in `{self.text[:80]}`: {message}")

    def parse(self) -> ast.expr:
        if len(self.text) > MAX_LENGTH:
            raise self.fault(f"too long: the limit is {MAX_LENGTH} characters; split it into steps")
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text, mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            advice = "Compare with ==, and put choices in quotes"
            raise self.fault(f"this is not a formula. {advice}") from None

    def read(self, node: ast.expr, depth: int) -> TypedFormula:
        if depth > MAX_DEPTH:
            raise self.fault(
                f"nested too deeply: the limit is {MAX_DEPTH} levels; split it into steps"
            )

        def each(*nodes: ast.expr) -> list[TypedFormula]:
            return [self.read(inner, depth + 1) for inner in nodes]

        match node:
            case ast.Constant(value=str(choice)) if CHOICE.fullmatch(choice):
                return TypedFormula(["value", choice], choice_kind({choice: default_label(choice)}))
            case ast.Constant(value=bool(truth)):
                return TypedFormula(["value", truth], {"type": "boolean"})
            case ast.Constant(value=int() | float()):
                return self.number(ast.get_source_segment(self.text, node) or "")
            case ast.Name(id=name):
                return self.name(name)
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return self.listed(each(*items))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return TypedFormula(["not", self.truth(*each(operand))], {"type": "boolean"})
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                tree, kind = self.arithmetic("negate", each(operand))
                if isinstance(sign, ast.UAdd):
                    return TypedFormula(tree[1], kind)
                return TypedFormula(["value", -tree[1][1]] if tree[1][0] == "value" else tree, kind)
            case ast.BinOp(left=left, op=op, right=right) if type(op) in ARITHMETIC:
                sides = each(left, right)
                if isinstance(op, ast.Sub) and sides[0].kind["type"] == "list":
                    self.expect(sides, "list")
                    self.check_choices(*sides)
                    return TypedFormula(["without", *(side.tree for side in sides)], sides[0].kind)
                return self.arithmetic(ARITHMETIC[type(op)], sides)
            case ast.BoolOp(op=joiner, values=parts):
                word = "and" if isinstance(joiner, ast.And) else "or"
                return TypedFormula([word, *map(self.truth, each(*parts))], {"type": "boolean"})
            case ast.Compare(left=left, ops=ops) if all(type(o) in COMPARISONS for o in ops):
                sides = each(left, *node.comparators)
                tests = [
                    self.compare(COMPARISONS[type(o)], *sides[i : i + 2]) for i, o in enumerate(ops)
                ]
                return TypedFormula(
                    tests[0] if len(tests) == 1 else ["and", *tests], {"type": "boolean"}
                )
            case ast.IfExp(test=test, body=body, orelse=orelse):
                condition, yes, no = each(test, body, orelse)
                tree = ["if", self.truth(condition), yes.tree, no.tree]
                return TypedFormula(tree, self.united([yes, no]))
            case ast.Call(func=ast.Name(id=function), args=arguments, keywords=[]):
                return self.call(function, each(*arguments))
        raise self.fault(f"`{ast.get_source_segment(self.text, node)}` is not allowed in a formula")

    def number(self, digits: str) -> TypedFormula:
        if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,6})?", digits):
            raise self.fault(f"`{digits}` is not a plain number of up to nine digits")
        top, bottom = Fraction(digits).as_integer_ratio()
        if bottom == 1:
            return TypedFormula(["value", top], {"type": "integer"})
        return TypedFormula(["/", ["value", top], ["value", bottom]], {"type": "fraction"})

    def name(self, name: str) -> TypedFormula:
        if name in ("true", "false", "yes", "no"):
            return TypedFormula(["value", name in ("true", "yes")], {"type": "boolean"})
        if name not in self.kinds:
            is_choice = any(name in kind.get("choices", []) for kind in self.kinds.values())
            advice = f' Write a choice in quotes: "{name}".' if is_choice else ""
            raise self.fault(
                f"`{name}` is not an input or an earlier step.{advice or suggest(name, self.kinds)}"
            )
        return TypedFormula(["name", name], self.kinds[name])

    def truth(self, typed: TypedFormula) -> Tree:
        if typed.kind["type"] in ("list", "integers", "text"):
            return ["any", typed.tree]
        self.expect([typed], "boolean")
        return typed.tree

    def expect(self, operands: list[TypedFormula], *types: str) -> None:
        for operand in operands:
            if (found := operand.kind["type"]) not in types:
                wanted = "a number" if "fraction" in types else DESCRIPTIONS[types[0]]
                raise self.fault(f"expected {wanted}, not {DESCRIPTIONS[found]}")

    def united(self, operands: list[TypedFormula]) -> Kind:
        kind = operands[0].kind
        for operand in operands:
            wider = unite(kind, operand.kind)
            if not wider:
                first, second = DESCRIPTIONS[kind["type"]], DESCRIPTIONS[operand.kind["type"]]
                raise self.fault(f"{first} and {second} do not mix")
            kind = wider
        return kind

    def listed(self, items: list[TypedFormula]) -> TypedFormula:
        tree = ["list", *(item.tree for item in items)]
        if not items:
            return TypedFormula(tree, choice_kind({}, "list"))
        self.expect(items, "choice", "integer")
        kind = self.united(items)
        return TypedFormula(tree, {**kind, "type": "list" if "choices" in kind else "integers"})

    def arithmetic(self, operation: str, operands: list[TypedFormula]) -> TypedFormula:
        self.expect(operands, *NUMBERS, *(["integers"] if operation in OF_SEVERAL else []))
        inexact = operation in ("/", "mean") or any(o.kind["type"] == "fraction" for o in operands)
        whole = not inexact or operation in ("//", *TO_WHOLE)
        tree = [operation, *(operand.tree for operand in operands)]
        return TypedFormula(tree, {"type": "integer" if whole else "fraction"})

    def compare(self, operation: str, left: TypedFormula, right: TypedFormula) -> Tree:
        if operation == "not in":
            return ["not", self.compare("in", left, right)]
        item = right
        if operation == "in":
            self.expect([right], "list", "integers")
            item_kind: Kind = {**right.kind, "type": "choice"}
            item = TypedFormula(
                right.tree, item_kind if "choices" in item_kind else {"type": "integer"}
            )
        self.expect([left], *NUMBERS, "choice", *(["boolean"] if operation in ("==", "!=") else []))
        self.united([left, item])
        if left.kind["type"] != "choice":
            return [operation, left.tree, right.tree]
        self.check_choices(left, item)
        if operation in ("==", "!=", "in"):
            return [operation, left.tree, right.tree]
        if right.tree[0] != "value":
            raise self.fault(f"a choice can be {operation} only a quoted choice; use position()")
        order = left.kind["choices"]
        pivot = order.index(right.tree[1])
        among = [c for index, c in enumerate(order) if OPERATIONS[operation](index, pivot)]
        return ["in", left.tree, ["list", *(["value", choice] for choice in among)]]

    def check_choices(self, left: TypedFormula, right: TypedFormula) -> None:
        """Refuse a comparison with a choice that the other side can never be."""
        for written, other in ((right, left), (left, right)):
            if written.tree[0] in ("value", "list"):
                if reason := type_mismatch(written.kind, other.kind):
                    raise self.fault(reason)
                return
        if not set(left.kind["choices"]) & set(right.kind["choices"]):
            raise self.fault("the two sides have no choice in common")

    def call(self, function: str, operands: list[TypedFormula]) -> TypedFormula:
        if function not in (*ARITIES, *OF_SEVERAL):
            known = [*ARITIES, *OF_SEVERAL]
            advice = f" Say which way: {', '.join(TO_WHOLE[:-1])}." if function == "round" else ""
            raise self.fault(
                f"there is no function `{function}`.{advice or suggest(function, known)}"
            )
        if not operands or len(operands) != ARITIES.get(function, len(operands)):
            raise self.fault(
                f"`{function}` takes {ARITIES.get(function, 'one or more')} in its brackets"
            )
        tree = [function, *(operand.tree for operand in operands)]
        if function == "count":
            self.expect(operands, "boolean", "list", "integers")
            return TypedFormula(tree, {"type": "integer"})
        if function in ("position", "advance", "shift"):
            self.expect(operands[:1], "choice")
            self.expect(operands[1:], "integer")
            kind = choice_kind(operands[0].kind["labels"])
            order = kind["choices"]
            if function == "shift" and operands[0].kind.get("skippable"):
                order, kind["skippable"] = order[:-1], True
            tree.append(["value", order])
            return TypedFormula(tree, {"type": "integer"} if function == "position" else kind)
        return self.arithmetic(function, operands)
