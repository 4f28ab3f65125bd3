"""Run a compiled table and record its work. Twin of static/tables/evaluation.js."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NotRequired, TypedDict

from rulebook.support.errors import InputError
from rulebook.tables.inputs import assumed_inputs, read_game, read_inputs, takes_game, unused_inputs
from rulebook.tables.operations import compute, holds, matches
from rulebook.tables.schema import (
    GAME,
    MAX_REPEATS,
    NO_GAME,
    Kind,
    LookupRow,
    Remark,
    Shown,
    Step,
    StepLine,
    Table,
    Tables,
    Value,
)
from rulebook.tables.values import counted, fill, series, show

MAX_MAGNITUDE = 10**15
MODIFIER_KINDS: dict[str, Kind] = {
    "_amount": {"type": "integer", "signed": True},
    "_times": {"type": "integer"},
}


class TraceLine(TypedDict):
    """One line of the working, with the rule that it applied."""

    rule: str
    text: str
    table: str
    mark: str


class Chance(TypedDict):
    """One possible outcome of the die, with the rolls that give it."""

    text: str
    outputs: dict[str, Value]
    rolls: list[int]
    chance: str
    percent: int


class PlayedGame(TypedDict):
    key: str
    title: str


class Result(TypedDict):
    """A table's whole answer. `rulebook eval --json` prints these fields."""

    verdict: str
    moot: bool
    game: PlayedGame | None
    notices: list[str]
    assumed: list[Shown]
    """The inputs that apply but were not given, each with the default that stands in for it."""
    unused: list[str]
    """The names of the inputs that were given, but do not apply."""
    outputs: dict[str, Value]
    trace: list[TraceLine]
    assumptions: list[str]
    notes: list[str]
    shown: list[Shown]
    rulings: list[str]
    marks: list[str]
    odds: NotRequired[list[Chance]]


def run(tables: Tables, name: str, given: Mapping[str, object]) -> Result:
    """The answer for one set of inputs."""
    return run_table(tables, tables[name], given)


def run_table(tables: Tables, table: Table, given: Mapping[str, object]) -> Result:
    """As `run`, for a table that need not be among those that it may call."""
    try:
        return _Run(tables, table, given).finish()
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
    """The state of one evaluation: the values so far, and the result that is being built."""

    def __init__(self, tables: Tables, table: Table, given: Mapping[str, object]) -> None:
        self.tables = tables
        self.table = table
        self.kinds = table["kinds"] | MODIFIER_KINDS
        self.game = read_game(table, given)
        self.values: dict[str, Value] = {GAME: self.game, **read_inputs(table, given)}
        self.result = Result(
            verdict="",
            moot=False,
            game=None,
            notices=[],
            assumed=assumed_inputs(table, given, self.values),
            unused=unused_inputs(table, given, self.values),
            outputs={},
            trace=[],
            assumptions=[],
            notes=[],
            shown=[],
            rulings=[],
            marks=[],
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
        for name, items in self.table["tallies"].items():
            counts = [(plain(compute(item["count"], self.values)), item["thing"]) for item in items]
            self.values[name] = series([counted(count, thing) for count, thing in counts if count])
        self._add_remarks()
        self._add_verdict()
        return self.result

    def _add_remarks(self) -> None:
        result, table = self.result, self.table
        if self.game != NO_GAME:
            game = table["games"][self.game]
            result["game"] = PlayedGame(key=self.game, title=game["title"])
            if not game["applies"]:
                result["notices"].append(f"This rule is not used in your game ({game['title']}).")
        for field in table["inputs"]:
            if field["name"] in result["unused"]:
                by_game = holds(field["when"], {**self.values, GAME: NO_GAME})
                reason = "your game does not use it" if by_game else "it does not apply here"
                label = self.kinds[field["name"]]["label"]
                result["notices"].append(f"Left out, since {reason}: {label}.")
        result["notices"] += self._said(table["notices"])
        result["rulings"] += self._said(table["rulings"])
        for key in ("assumptions", "notes"):
            result[key] = list(dict.fromkeys(self._said(table[key]) + result[key]))

    def _add_verdict(self) -> None:
        verdict = next((v for v in self.table["verdicts"] if holds(v["when"], self.values)), None)
        if not verdict:
            return
        text = self._fill(verdict["text"])
        text = self.result["verdict"] = text[:1].upper() + text[1:]
        if verdict["moot"]:
            reason = TraceLine(rule=verdict["rule"], text=text, table=self.table["name"], mark="")
            self.result.update(
                {"moot": True, "trace": [reason], "shown": [], "rulings": [], "marks": []}
            )

    def _perform(self, step: Step) -> None:
        match step["do"]:
            case "cases":
                line = next(line for line in step["lines"] if holds(line["when"], self.values))
                self._set(next(iter(step["skipped"])), compute(line["value"], self.values))
                limited = (r["text"] for r in line["limited"] if holds(r["when"], self.values))
                self._record(step, {**line, "says": next(limited, line["says"])})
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
        if repeat := step.get("repeat"):
            times = plain(compute(repeat["times"], self.values))
            if times > MAX_REPEATS:
                raise ArithmeticError(f"a step repeats more than {MAX_REPEATS} times")
            answers = [self._ask(step, given | {repeat["input"]: n + 1}) for n in range(times)]
            for name, tree in repeat["sums"].items():
                self._set(name, sum(compute(tree, outputs) for outputs in answers))
        else:
            outputs = self._ask(step, given)
            for name, output in step["take"].items():
                self._set(name, outputs[output])
        if step["says"]:
            self._trace(step, step["rule"], self._fill(step["says"]))

    def _ask(self, step: Step, given: dict[str, Value]) -> dict[str, Value]:
        """Run the called table in the same game, and add its work to this answer."""
        table = self.tables[step["table"]]
        game = {GAME: self.game} if takes_game(table) else {}
        called = run_table(self.tables, table, {**game, **given})
        if not step["quiet"]:
            self.result["trace"] += called["trace"]
        if step["ruling"]:
            self.result["rulings"] += called["rulings"]
        self.result["assumptions"] += called["assumptions"]
        self.result["notes"] += called["notes"]
        return called["outputs"]

    def _set(self, name: str, value: Any) -> None:
        value, kind = plain(value), self.kinds[name]
        if kind["type"] == "integer" and not matches(kind, value):
            raise ArithmeticError(f"{kind['label']} comes to {value}, outside its range")
        if kind["type"] == "list":
            value = [choice for choice in kind["choices"] if choice in value]
        self.values[name] = value

    def _record(
        self, step: Step, line: StepLine | LookupRow, own: Mapping[str, Value] | None = None
    ) -> None:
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

    def _said(self, remarks: list[Remark]) -> list[str]:
        return [self._fill(r["text"]) for r in remarks if holds(r["when"], self.values)]
