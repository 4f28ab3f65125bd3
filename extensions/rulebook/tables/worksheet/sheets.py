"""A compiled worksheet, and filling it in. Twin of static/worksheet/sheets.js."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from rulebook.book.model import Json
from rulebook.support.errors import InputError
from rulebook.tables.evaluation import Result, plain, run
from rulebook.tables.operations import compute, holds
from rulebook.tables.schema import Step, Table, Tables, Tree, Value
from rulebook.tables.values import fill


class Answers(TypedDict):
    """One game. An input that it does not name is still to enter."""

    inputs: dict[str, Value]
    sample: list[str]
    """The inputs whose answers are the sample's, and not the player's."""


class Template(TypedDict):
    """A sentence with `{name}` placeholders."""

    text: str
    uses: list[str]
    """The names that must have values before it can be shown."""


class FormGroup(TypedDict):
    """One titled section of the form."""

    title: str
    help: str
    summary: Template
    inputs: list[str]


class FigureSource(TypedDict):
    """A figure cites the rule of each marked line that applied, or else `rule`."""

    rule: str
    marks: dict[str, str]


class SheetPart(TypedDict):
    """Where the answer of one call goes."""

    sheet: str
    section: str
    label: str
    show: dict[str, FigureSource]
    remarks: bool
    """Whether the answer's assumptions and notes join the sheet's."""


class Statement(Template):
    """A manual step or a warning."""

    rule: str
    when: Tree | None
    until: str
    """An input whose answer settles it, or nothing."""


class Worksheet(TypedDict):
    """A whole compiled worksheet."""

    table: Table
    """The inputs, and one call for each part. An input's default is the sample's answer."""
    form: list[FormGroup]
    optional: list[str]
    """The inputs that take their defaults until they are answered."""
    sheets: list[tuple[str, str]]
    """Each name and title, in order."""
    parts: list[SheetPart]
    totals: list[tuple[str, Tree]]
    warnings: list[Statement]
    manual: list[Statement]


def fill_in(tables: Tables, worksheet: Worksheet, answers: Answers) -> Json:
    """What `rulebook worksheet --json` prints."""
    return _Filling(tables, worksheet, answers).finish()


def names_used(*trees: Tree | None) -> list[str]:
    """The names in some formulas, in the order that they come."""
    names: list[str] = []
    for operation, *operands in filter(None, trees):
        if operation != "value":
            names += operands if operation == "name" else names_used(*operands)
    return list(dict.fromkeys(names))


class _Filling:
    """Every name either has a value, or waits for inputs that are still to enter."""

    def __init__(self, tables: Tables, worksheet: Worksheet, answers: Answers) -> None:
        self.tables = tables
        self.worksheet = worksheet
        self.table = worksheet["table"]
        self.answers = answers
        self.values: dict[str, Value] = {}
        self.waiting: dict[str, list[str]] = {}
        self.asked: dict[str, Json] = {}
        """The inputs that apply to this game, each as a reader is told of it."""
        self.sheets: dict[str, Json] = {
            name: {"name": name, "title": title, "sections": [], "remarks": []}
            for name, title in worksheet["sheets"]
        }

    def finish(self) -> Json:
        self._read_inputs()
        for step, part in zip(self.table["steps"], self.worksheet["parts"], strict=True):
            self._run_part(step, part)
        for name, tree in self.worksheet["totals"]:
            if awaited := self._awaited(names_used(tree)):
                self.waiting[name] = awaited
            else:
                self.values[name] = plain(compute(tree, self.values))
        for sheet in self.sheets.values():
            for kind in ("assumption", "note"):
                sheet[f"{kind}s"] = [r["text"] for r in sheet["remarks"] if r["kind"] == kind]
        warnings, _ = self._applying(self.worksheet["warnings"])
        manual, manual_waiting = self._applying(self.worksheet["manual"])
        names = [field["name"] for field in self.table["inputs"]]
        return {
            "inputs": {name: self.values[name] for name in names if name in self.values},
            "missing": self._described(self.waiting),
            "sample": self._described(self.answers["sample"]),
            "warnings": [self._warned(warning) for warning in warnings],
            "sheets": list(self.sheets.values()),
            "manual": [self._said(step) for step in manual],
            "manual_waiting": manual_waiting,
        }

    def _read_inputs(self) -> None:
        groups = {name: g["title"] for g in self.worksheet["form"] for name in g["inputs"]}
        for field in self.table["inputs"]:
            name = field["name"]
            if awaited := self._awaited(names_used(field["when"])):
                self.waiting[name] = awaited
            elif not holds(field["when"], self.values):
                assert field["default"] is not None
                self.values[name] = field["default"]
            else:
                label = self.table["kinds"][name]["label"]
                self.asked[name] = {"name": name, "group": groups[name], "label": label}
                if name in self.answers["inputs"]:
                    self.values[name] = self.answers["inputs"][name]
                elif name in self.worksheet["optional"]:
                    assert field["default"] is not None
                    self.values[name] = field["default"]
                else:
                    self.waiting[name] = [name]

    def _run_part(self, step: Step, part: SheetPart) -> None:
        awaited = self._awaited(names_used(step["when"]))
        if not awaited and not holds(step["when"], self.values):
            self.values |= self._computed(step["skipped"])
            return
        sheet, used = self.sheets[part["sheet"]], names_used(step["when"], *step["given"].values())
        if awaited := self._awaited(used):
            self.waiting |= dict.fromkeys(step["take"], awaited)
            section = _section(sheet, part)
            section["waiting"] = self._awaited(section["waiting"] + awaited)
            return
        try:
            result = run(self.tables, step["table"], self._computed(step["given"]))
        except InputError as error:
            fields = ", ".join(f'"{name}"' for name in used if name in self.asked)
            advice = f" Check {fields}." if fields else ""
            raise InputError(f"{sheet['title']}, {part['section']}: {error}{advice}") from None
        self.values |= {name: result["outputs"][output] for name, output in step["take"].items()}
        _add_figures(sheet, part, result, step["quiet"])
        if part["remarks"]:
            _add_remarks(sheet, part["label"] or self.tables[step["table"]]["title"], result)

    def _applying(self, statements: list[Statement]) -> tuple[list[Statement], list[str]]:
        """Those that are known to apply, and the inputs that the undecided ones wait for."""
        applying, undecided = [], []
        answered = self.answers["inputs"].keys() - self.answers["sample"]
        for each in statements:
            if each["until"] in answered:
                continue
            used = names_used(each["when"])
            if not self._awaited(used) and not holds(each["when"], self.values):
                continue
            if awaited := self._awaited(used + each["uses"]):
                undecided += awaited
            else:
                applying.append(each)
        return applying, self._awaited(undecided)

    def _awaited(self, names: Iterable[str]) -> list[str]:
        """The inputs that must be entered before all these names have values."""
        awaited = {each for name in names for each in self.waiting.get(name, [])}
        return [name for name in self.asked if name in awaited]

    def _computed(self, trees: dict[str, Tree]) -> dict[str, Value]:
        return {name: plain(compute(tree, self.values)) for name, tree in trees.items()}

    def _described(self, names: Iterable[str]) -> list[Json]:
        return [self.asked[name] for name in names if name in self.asked]

    def _said(self, statement: Statement) -> Json:
        text = fill(statement["text"], self.values, self.table["kinds"])
        return {"rule": statement["rule"], "text": text}

    def _warned(self, warning: Statement) -> Json:
        names = dict.fromkeys(names_used(warning["when"]) + warning["uses"])
        return self._said(warning) | {"inputs": self._described(names)}


def _section(sheet: Json, part: SheetPart) -> Json:
    sections: list[Json] = sheet["sections"]
    if part["section"] not in (section["title"] for section in sections):
        sections.append({"title": part["section"], "parts": [], "waiting": []})
    return next(section for section in sections if section["title"] == part["section"])


def _add_figures(sheet: Json, part: SheetPart, result: Result, quiet: bool) -> None:
    figures = [
        {
            "name": shown["name"],
            "label": shown["label"],
            "text": shown["text"],
            "value": result["outputs"][shown["name"]],
            "rules": _rules(part["show"][shown["name"]], result["marks"]),
        }
        for shown in result["shown"]
        if shown["name"] in part["show"]
    ]
    if figures:
        trace = [] if quiet else [{"rule": t["rule"], "text": t["text"]} for t in result["trace"]]
        filled = {"label": part["label"], "figures": figures, "trace": trace}
        _section(sheet, part)["parts"].append(filled)


def _add_remarks(sheet: Json, subject: str, result: Result) -> None:
    """A remark stands once on a sheet, with everything that it is about."""
    for kind, texts in (("assumption", result["assumptions"]), ("note", result["notes"])):
        for text in texts:
            same = (r for r in sheet["remarks"] if (r["kind"], r["text"]) == (kind, text))
            if not (remark := next(same, None)):
                sheet["remarks"].append({"kind": kind, "subjects": [subject], "text": text})
            elif subject not in remark["subjects"]:
                remark["subjects"].append(subject)


def _rules(source: FigureSource, marks: list[str]) -> list[str]:
    applied = (source["marks"][mark] for mark in marks if mark in source["marks"])
    return list(dict.fromkeys(applied)) or [source["rule"]]
