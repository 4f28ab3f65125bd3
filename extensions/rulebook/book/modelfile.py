"""The model as a JSON file: a cache, read only by the release that wrote it."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from dataclasses import fields
from pathlib import Path
from typing import Any

from rulebook.book.model import (
    Book,
    Citation,
    Conflict,
    Counterpart,
    Edition,
    Entry,
    Game,
    Json,
    Model,
    Note,
    Page,
    Passage,
    Reading,
    TableEntry,
    Term,
    Topic,
    Unnumbered,
)
from rulebook.support.diagnostics import Problem
from rulebook.support.textfiles import write_if_changed


def to_json(value: Any) -> str:
    """Any part of the model, as JSON."""
    return json.dumps(value, default=_fields, separators=(",", ":"))


def _fields(value: Any) -> Json:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def pack(value: object) -> str:
    """JSON, compressed. Compiled tables are half of the model, and most commands need none."""
    return b2a_base64(zlib.compress(json.dumps(value).encode()), newline=False).decode()


def unpack(packed: str) -> Any:
    """The data that `pack` was given."""
    return json.loads(zlib.decompress(a2b_base64(packed)))


def save(model: Model, stamp: str, path: Path) -> None:
    """Cache the model, with the stamp of the sources that it was built from."""
    write_if_changed(path, to_json({"stamp": stamp, "model": model}).encode())


def load(path: Path, stamp: str) -> Model | None:
    """The saved model, unless it is absent, damaged or made from other sources."""
    try:
        saved = json.loads(path.read_bytes())
        return _model(saved["model"]) if saved["stamp"] == stamp else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _model(data: Json) -> Model:
    for entry in data["entries"].values():
        entry["notes"] = [Note(**note) for note in entry["notes"]]
        entry["cites"] = [Citation(**cite) for cite in entry["cites"]]
        entry["passages"] = [Passage(**passage) for passage in entry["passages"]]
    for conflict in data["conflicts"]:
        conflict["readings"] = [Reading(**reading) for reading in conflict["readings"]]
    data["books"] = {key: Book(**book) for key, book in data["books"].items()}
    data["entries"] = {key: Entry(**entry) for key, entry in data["entries"].items()}
    data["counterparts"] = [Counterpart(**pair) for pair in data["counterparts"]]
    data["conflicts"] = [Conflict(**conflict) for conflict in data["conflicts"]]
    data["terms"] = [Term(**term) for term in data["terms"]]
    data["games"] = [Game(**game) for game in data["games"]]
    data["editions"] = [Edition(**edition) for edition in data["editions"]]
    data["filed_notes"] = [Note(**note) for note in data["filed_notes"]]
    data["topics"] = [Topic(**topic) for topic in data["topics"]]
    for page in data["pages"]:
        page["sections"] = [Unnumbered(**section) for section in page["sections"]]
    data["pages"] = [Page(**page) for page in data["pages"]]
    data["unnumbered"] = [Unnumbered(**part) for part in data["unnumbered"]]
    data["tables"] = {name: TableEntry(**table) for name, table in data["tables"].items()}
    data["worksheet"] = data["worksheet"] and TableEntry(**data["worksheet"])
    data["problems"] = [Problem(*problem) for problem in data["problems"]]
    data["warnings"] = [Problem(*problem) for problem in data["warnings"]]
    data["table_faults"] = {name: Problem(*p) for name, p in data["table_faults"].items()}
    return Model(**data)
