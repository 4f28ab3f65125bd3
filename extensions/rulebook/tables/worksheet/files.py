"""Reading a saved worksheet. Twin of static/worksheet/files.js."""

from __future__ import annotations

import difflib
import json
import os
from typing import Any, NoReturn

from rulebook.book.model import Json
from rulebook.support.errors import InputError
from rulebook.support.textfiles import decode
from rulebook.tables.schema import Kind, Table, Value
from rulebook.tables.values import parse, takes
from rulebook.tables.worksheet.sheets import Answers

FIELDS_BY_FORMAT = {1: ("format", "inputs"), 2: ("format", "inputs", "sample")}
MAX_BYTES = 200_000
SHAPE = 'A worksheet file looks like {"format": 2, "inputs": {...}}.'
JSON_TYPES = {"integer": int, "integers": int, "boolean": bool, "choice": str, "list": str}


def load(path: str | os.PathLike[str], table: Table) -> Answers:
    """The game that the file holds."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is too large: the limit is {MAX_BYTES // 1000} kB.")
    return inputs_of(_json(decode(data)), table)


def _json(text: str) -> object:
    try:
        return json.loads(
            text, object_pairs_hook=_unrepeated, parse_float=_number, parse_constant=_constant
        )
    except json.JSONDecodeError as error:
        raise InputError(f"The file is not JSON (line {error.lineno}). {SHAPE}") from None
    except (ValueError, RecursionError):
        raise InputError(f"The file is not JSON. {SHAPE}") from None


def _unrepeated(pairs: list[tuple[str, Any]]) -> Json:
    fields: Json = {}
    for name, value in pairs:
        if name in fields:
            raise InputError(f"{_quoted(name)} is given twice.")
        fields[name] = value
    return fields


def _number(digits: str) -> float:
    """A browser cannot tell 3.0 from 3."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _constant(word: str) -> NoReturn:
    raise ValueError(word)


def inputs_of(saved: object, table: Table) -> Answers:
    """The game in a file's content."""
    if not isinstance(saved, dict) or "format" not in saved:
        raise InputError(f'"format" is missing. {SHAPE}')
    if type(saved["format"]) is not int or saved["format"] not in FIELDS_BY_FORMAT:
        found = _quoted(saved["format"])
        raise InputError(f'"format" is {found}, but this release reads formats 1 and 2.')
    for name in saved:
        if name not in FIELDS_BY_FORMAT[saved["format"]]:
            raise InputError(f"{_quoted(name)} is no field of a worksheet file. {SHAPE}")
    if not isinstance(written := saved.get("inputs"), dict):
        raise InputError(f'"inputs" must hold names and their values. {SHAPE}')
    names = [field["name"] for field in table["inputs"]]
    for name in written:
        if name not in names:
            close = difflib.get_close_matches(str(name), names, 1)
            advice = f' Did you mean "{close[0]}"?' if close else ""
            raise InputError(f"{_quoted(name)} is no input of the worksheet.{advice}")
    inputs = {name: _value(name, value, table["kinds"][name]) for name, value in written.items()}
    if saved["format"] == 1:
        return _with_sample(inputs, table)
    sample = saved.get("sample", [])
    if not isinstance(sample, list) or not all(type(n) is str and n in inputs for n in sample):
        raise InputError('"sample" must list names that "inputs" holds.')
    return Answers(inputs=inputs, sample=list(dict.fromkeys(sample)))


def _with_sample(inputs: dict[str, Value], table: Table) -> Answers:
    """In format 1, an answer that is left out is the sample's."""
    sample = {
        field["name"]: field["default"]
        for field in table["inputs"]
        if field["name"] not in inputs and field["default"] is not None
    }
    return Answers(inputs=inputs | sample, sample=list(sample))


def _value(name: str, saved: object, kind: Kind) -> Value:
    """Stricter than typing: "3" is no number here, and 1 is not true."""
    several = kind["type"] in ("list", "integers")
    items = saved if isinstance(saved, list) else [saved]
    typed = several == isinstance(saved, list) and all(
        type(item) is JSON_TYPES[kind["type"]] for item in items
    )
    if not typed or (value := parse(saved, kind)) is None:
        wanted = takes(kind).replace("separated by commas", "in square brackets")
        raise InputError(f'"{name}" ({kind["label"]}) takes {wanted}, not {_quoted(saved)}.')
    return value


def _quoted(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=str)[:60]
