"""The model as a file: a cache, read only by the installation that wrote it."""

import json
import pickle
import zlib
from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, cast

from rulebook.book.model import Json, Model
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
    pickled = pickle.dumps(model, pickle.HIGHEST_PROTOCOL)
    write_if_changed(path, _heading(stamp, pickled) + b"\n" + pickled)


def load(path: Path, stamp: str) -> Model | None:
    """The saved model, unless it is absent, damaged or made from other sources.

    The stamp covers the times at which the files changed here, so no foreign pickle is opened.
    """
    with suppress(OSError), path.open("rb") as file:
        heading, pickled = file.readline().rstrip(), file.read()
        if heading == _heading(stamp, pickled):
            return cast(Model, pickle.loads(pickled))
    return None


def _heading(stamp: str, pickled: bytes) -> bytes:
    return f"{stamp} {zlib.crc32(pickled)}".encode()
