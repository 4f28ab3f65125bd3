"""The one file that holds the index.

The file is replaced in one step, so a search sees the old index or the new one. Whoosh's parts of
it are pickles: it is opened only if its checksum holds and this installation's code wrote it.
"""

import json
import zlib
from contextlib import suppress
from pathlib import Path

from rulebook.book.model import Model
from rulebook.search.index import Index, Parts
from rulebook.support.project import package_stamp
from rulebook.support.textfiles import write_if_changed

INDEX_FILE = "search.index"


def open_index(model: Model, file: Path, stamp: str = "") -> Index:
    """The index of this model. A `stamp` of its sources saves looking for what has changed."""
    code = package_stamp()
    parts = _load(file, code)
    if not stamp or parts.get("stamp") != stamp.encode():
        from rulebook.search.indexing import updated  # late: a lookup has no time for Whoosh

        parts = updated(model, parts) | {"stamp": stamp.encode()}
        with suppress(OSError):  # the file only saves time
            _save(file, code, parts)
    return Index(parts)


def _save(file: Path, code: int, parts: Parts) -> None:
    sizes = json.dumps({name: len(part) for name, part in parts.items()})
    body = b"".join([sizes.encode(), b"\n", *parts.values()])
    write_if_changed(file, zlib.crc32(body, code).to_bytes(4) + body)


def _load(file: Path, code: int) -> Parts:
    """Nothing, if the file is absent, damaged or written by other code."""
    try:
        content = file.read_bytes()
    except OSError:
        return {}
    if content[:4] != zlib.crc32(memoryview(content)[4:], code).to_bytes(4):
        return {}
    parts, start = {}, content.index(b"\n", 4) + 1
    for name, size in json.loads(content[4:start]).items():
        parts[name], start = content[start : start + size], start + size
    return parts
