"""A compiled worksheet, and filling it in. Twin of static/worksheet/sheets.js."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

from rulebook.book.model import Json
from rulebook.tables.evaluation import Result, plain, run
from rulebook.tables.inputs import read_inputs
from rulebook.tables.operations import compute, holds
from rulebook.tables.schema import Table, Tables, Tree
from rulebook.tables.values import fill


class Group(TypedDict):
    title: str
    help: str
    summary: str
    inputs: list[str]


class Source(TypedDict):
    """A figure cites the rule of each marked line that applied, or else `rule`."""

    rule: str
    marks: dict[str, str]


class Part(TypedDict):
    """Where the answer of one call goes."""

    sheet: str
    section: str
    label: str
    show: dict[str, Source]
    remarks: bool
    """Whether the answer's assumptions and notes join the sheet's."""


class ManualStep(TypedDict):
    text: str
    rule: str
    when: Tree | None


class Worksheet(TypedDict):
    table: Table
    """The inputs, and one call for each part."""
    form: list[Group]
    sheets: list[tuple[str, str]]
    """Each name and title, in order."""
    parts: list[Part]
    manual: list[ManualStep]


def fill_in(tables: Tables, worksheet: Worksheet, given: Mapping[str, object]) -> Json:
    """What `rulebook worksheet --json` prints."""
    table = worksheet["table"]
    inputs = read_inputs(table, given)
    values = dict(inputs)
    sheets: dict[str, Json] = {
        name: {"name": name, "title": title, "sections": [], "assumptions": [], "notes": []}
        for name, title in worksheet["sheets"]
    }
    for step, part in zip(table["steps"], worksheet["parts"], strict=True):
        if not holds(step["when"], values):
            values |= {name: plain(compute(tree, values)) for name, tree in step["skipped"].items()}
            continue
        arguments = {name: plain(compute(tree, values)) for name, tree in step["given"].items()}
        result = run(tables, step["table"], arguments)
        values |= {name: result["outputs"][output] for name, output in step["take"].items()}
        _add(sheets[part["sheet"]], part, result, step["quiet"])
    manual = [
        {"rule": step["rule"], "text": fill(step["text"], values, table["kinds"])}
        for step in worksheet["manual"]
        if holds(step["when"], values)
    ]
    return {"inputs": inputs, "sheets": list(sheets.values()), "manual": manual}


def _add(sheet: Json, part: Part, result: Result, quiet: bool) -> None:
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
    if part["remarks"]:
        sheet["assumptions"] = list(dict.fromkeys(sheet["assumptions"] + result["assumptions"]))
        sheet["notes"] = list(dict.fromkeys(sheet["notes"] + result["notes"]))
    if not figures:
        return
    if part["section"] not in (section["title"] for section in sheet["sections"]):
        sheet["sections"].append({"title": part["section"], "parts": []})
    section = next(each for each in sheet["sections"] if each["title"] == part["section"])
    trace = [] if quiet else [{"rule": t["rule"], "text": t["text"]} for t in result["trace"]]
    section["parts"].append({"label": part["label"], "figures": figures, "trace": trace})


def _rules(source: Source, marks: list[str]) -> list[str]:
    applied = (source["marks"][mark] for mark in marks if mark in source["marks"])
    return list(dict.fromkeys(applied)) or [source["rule"]]
