"""The model as a JSON file: a cache, read only by the release that wrote it."""

import json
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from rulebook.diagnostics import Problem
from rulebook.model import (
    Book,
    Citation,
    Conflict,
    Counterpart,
    Entry,
    Game,
    Json,
    Model,
    Note,
    Page,
    Reading,
    TableEntry,
    Term,
    Unnumbered,
)
from rulebook.textfiles import write_if_changed

_END = "end"  # its absence shows a file cut short


def to_json(value: Any) -> str:
    """Any part of the model, as JSON."""
    return json.dumps(value, default=_fields, separators=(",", ":"))


def _fields(value: Any) -> Json:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def save(model: Model, stamp: str, path: Path) -> None:
    """The stamp, the model, then a line for each compiled table, which a lookup need not parse."""
    bare = replace(
        model,
        tables={name: replace(table, compiled="") for name, table in model.tables.items()},
        worksheet=model.worksheet and replace(model.worksheet, compiled=""),
    )
    lines = [stamp, to_json(bare), *(table.compiled for table in _tables(model)), _END]
    write_if_changed(path, "\n".join(lines).encode())


def load(path: Path, stamp: str) -> Model | None:
    """The saved model, unless it is absent, damaged or made from other sources."""
    try:
        with path.open("rb") as file:
            saved_stamp, body, *compiled, end = (line.rstrip().decode() for line in file)
        if (saved_stamp, end) != (stamp, _END):
            return None
        model = _model(json.loads(body))
        for table, line in zip(_tables(model), compiled, strict=True):
            table.compiled = line
        return model
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _tables(model: Model) -> list[TableEntry]:
    return [*model.tables.values(), *filter(None, [model.worksheet])]


def _model(data: Json) -> Model:
    for entry in data["entries"].values():
        entry["notes"] = [Note(**note) for note in entry["notes"]]
        entry["cites"] = [Citation(**cite) for cite in entry["cites"]]
    for conflict in data["conflicts"]:
        conflict["readings"] = [Reading(**reading) for reading in conflict["readings"]]
    data["books"] = {key: Book(**book) for key, book in data["books"].items()}
    data["entries"] = {key: Entry(**entry) for key, entry in data["entries"].items()}
    data["counterparts"] = [Counterpart(**pair) for pair in data["counterparts"]]
    data["conflicts"] = [Conflict(**conflict) for conflict in data["conflicts"]]
    data["terms"] = [Term(**term) for term in data["terms"]]
    data["games"] = [Game(**game) for game in data["games"]]
    data["pages"] = [Page(**page) for page in data["pages"]]
    data["unnumbered"] = [Unnumbered(**part) for part in data["unnumbered"]]
    data["tables"] = {name: TableEntry(**table) for name, table in data["tables"].items()}
    data["worksheet"] = data["worksheet"] and TableEntry(**data["worksheet"])
    data["problems"] = [Problem(*problem) for problem in data["problems"]]
    return Model(**data)
