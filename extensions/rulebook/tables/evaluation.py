"""Run a compiled table and record its work. Twin of static/tables/evaluation.js."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NotRequired, TypedDict

from rulebook.support.errors import InputError
from rulebook.tables.operations import compute, holds, matches
from rulebook.tables.schema import Kind, Line, Remark, Row, Step, Table, Tables, Value
from rulebook.tables.values import as_typed, fill, parse, show, takes

MAX_MAGNITUDE = 10**15
MODIFIER_KINDS: dict[str, Kind] = {
    "_amount": {"type": "integer", "signed": True},
    "_times": {"type": "integer"},
}


class TraceLine(TypedDict):
    rule: str
    text: str
    table: str
    mark: str


class Shown(TypedDict):
    name: str
    label: str
    text: str


class Chance(TypedDict):
    text: str
    outputs: dict[str, Value]
    rolls: list[int]
    chance: str
    percent: int


class Result(TypedDict):
    outputs: dict[str, Value]
    trace: list[TraceLine]
    assumptions: list[str]
    notes: list[str]
    shown: list[Shown]
    rulings: list[str]
    marks: list[str]
    odds: NotRequired[list[Chance]]


def read_inputs(table: Table, given: Mapping[str, object]) -> dict[str, Value]:
    """Every input's value. One that does not apply is checked if given, and then ignored."""
    names = [field["name"] for field in table["inputs"]]
    for name in given:
        if name not in names:
            raise InputError(f"{table['name']} has no input {name!r}. It takes {', '.join(names)}.")
    values: dict[str, Value] = {}
    for field in table["inputs"]:
        name, value = field["name"], field["default"]
        kind = table["kinds"][name]
        wanted = f"{name} ({kind['label']}) takes {takes(kind)}"
        if name in given and (value := parse(given[name], kind)) is None:
            raise InputError(f"{wanted}, not {as_typed(given[name])[:60]!r}.")
        if not holds(field["when"], values):
            value = _stand_in(kind) if field["default"] is None else field["default"]
        if value is None:
            raise InputError(f"{wanted}, and is missing.")
        values[name] = value
    return values


def _stand_in(kind: Kind) -> Value:
    """The value of a required input that does not apply."""
    if kind["type"] == "choice":
        return kind["choices"][0]
    nearest_zero = min(0, kind.get("max", 0))
    return max(kind.get("min", nearest_zero), nearest_zero)


def run(tables: Tables, name: str, given: Mapping[str, object]) -> Result:
    """The answer for one set of inputs."""
    table = tables[name]
    try:
        return _Run(tables, table, read_inputs(table, given)).finish()
    except ArithmeticError as error:
        raise InputError(f"{table['title']} has no answer for these inputs: {error}.") from None


def plain(value: Any) -> Any:
    """A whole Fraction as an int, and a number too large to be exact in JSON as an error."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, bool | str):
        return value
    if max(abs(value.numerator), value.denominator) > MAX_MAGNITUDE:
        raise ArithmeticError("a number grows too large")
    return int(value) if isinstance(value, Fraction) and value.denominator == 1 else value


class _Run:
    def __init__(self, tables: Tables, table: Table, values: dict[str, Value]) -> None:
        self.tables = tables
        self.table = table
        self.kinds = table["kinds"] | MODIFIER_KINDS
        self.values = values
        self.result = Result(
            outputs={}, trace=[], assumptions=[], notes=[], shown=[], rulings=[], marks=[]
        )

    def finish(self) -> Result:
        skipped: set[str] = set()
        for step in self.table["steps"]:
            if holds(step["when"], self.values):
                self._perform(step)
            else:
                for name, tree in step["skipped"].items():
                    self._set(name, compute(tree, self.values))
                skipped.update(step["skipped"])
        for output in self.table["outputs"]:
            source, when = output["source"], output["when"]
            self.result["outputs"][output["name"]] = self.values[source]
            if holds(when, self.values) if when else source not in skipped:
                text = show(self.values[source], self.kinds[source])
                self.result["shown"].append(
                    Shown(name=output["name"], label=output["label"], text=text)
                )
        result = self.result
        result["assumptions"] = self._remarks(self.table["assumptions"], result["assumptions"])
        result["notes"] = self._remarks(self.table["notes"], result["notes"])
        return result

    def _perform(self, step: Step) -> None:
        match step["do"]:
            case "cases":
                line = next(line for line in step["lines"] if holds(line["when"], self.values))
                self._set(next(iter(step["skipped"])), compute(line["value"], self.values))
                self._record(step, line)
            case "modifiers":
                self._modifiers(step)
            case "lookup":
                self._lookup(step)
            case "call":
                self._call(step)
            case "refuse":
                raise InputError(self._fill(step["text"]))

    def _modifiers(self, step: Step) -> None:
        total = 0
        for line in step["lines"]:
            values = {**self.values, "so_far": total}
            if not holds(line["when"], values):
                continue
            times = plain(compute(line["times"], values)) if line["times"] else 1
            if amount := plain(compute(line["value"], values) * times):
                total = plain(total + amount)
                self._record(step, line, {"_amount": amount, "_times": times})
        self._set(next(iter(step["skipped"])), total)
        self._trace(step, step["rule"], self._fill(step["says"]))

    def _lookup(self, step: Step) -> None:
        keys = [self.values[key] for key in step["keys"]]
        rows = [row for row in step["rows"] if all(map(matches, row["match"], keys))]
        if not step["accumulate"]:
            if not rows:
                raise ArithmeticError(f"no row of {step['label']} applies")
            rows = rows[:1]
        found = [
            {name: plain(compute(tree, self.values)) for name, tree in row["values"].items()}
            for row in rows
        ]
        for name in step["skipped"]:
            column = [values[name] for values in found]
            if not step["accumulate"]:
                self._set(name, column[0])
            else:
                self._set(name, (any if self.kinds[name]["type"] == "boolean" else sum)(column))
        for row, values in zip(rows, found, strict=True):
            self._record(step, row, values)
            self.result["notes"] += map(self._fill, row["footnotes"])
        if not rows:
            self._trace(step, step["rule"], self._fill(step["says"]))

    def _call(self, step: Step) -> None:
        given = {name: plain(compute(tree, self.values)) for name, tree in step["given"].items()}
        called = run(self.tables, step["table"], given)
        for name, output in step["take"].items():
            self._set(name, called["outputs"][output])
        if not step["quiet"]:
            self.result["trace"] += called["trace"]
        if step["ruling"]:
            self.result["rulings"] += called["rulings"]
        self.result["assumptions"] += called["assumptions"]
        self.result["notes"] += called["notes"]
        if step["says"]:
            self._trace(step, step["rule"], self._fill(step["says"]))

    def _set(self, name: str, value: Any) -> None:
        value, kind = plain(value), self.kinds[name]
        if kind["type"] == "integer" and not matches(kind, value):
            raise ArithmeticError(f"{kind['label']} comes to {value}, outside its range")
        if kind["type"] == "list":
            value = [choice for choice in kind["choices"] if choice in value]
        self.values[name] = value

    def _record(self, step: Step, line: Line | Row, own: Mapping[str, Value] | None = None) -> None:
        """Note a case, modifier or row that applied; `own` holds what it alone contributes."""
        self.result["marks"].append(line["mark"])
        self._trace(step, line["rule"], self._fill(line["says"], own), line["mark"])
        if step["ruling"] and line["text"]:
            self.result["rulings"].append(self._fill(line["text"], own))

    def _trace(self, step: Step, rule: str, text: str, mark: str = "") -> None:
        if not step["quiet"]:
            line = TraceLine(rule=rule, text=text, table=self.table["name"], mark=mark)
            self.result["trace"].append(line)

    def _fill(self, template: str, own: Mapping[str, Value] | None = None) -> str:
        return fill(template, {**self.values, **(own or {})}, self.kinds)

    def _remarks(self, remarks: list[Remark], carried: list[str]) -> list[str]:
        own = [self._fill(r["text"]) for r in remarks if holds(r["when"], self.values)]
        return list(dict.fromkeys(own + carried))
