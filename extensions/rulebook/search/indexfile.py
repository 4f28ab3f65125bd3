"""The one file that holds the index.

The file is replaced in one step, so a search sees the old index or the new one. Whoosh's parts of
it are pickles: they are opened only if their checksums hold and this installation wrote them.
"""

import json
import zlib
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from rulebook.book.model import Model
from rulebook.search.index import Index, Parts
from rulebook.search.vectors import TABLE_FILE
from rulebook.support.project import package_stamp
from rulebook.support.textfiles import write_if_changed

INDEX_FILE = "search.index"


def stored_index(file: Path, stamp: str) -> Index | None:
    """The index in this file, if it was made from the sources and code that have this stamp."""
    parts = _load(file, ["stamp", *Index.PARTS]) if stamp else {}
    return Index(parts) if parts.get("stamp") == _with_table(stamp) else None


def open_index(model: Model, file: Path, stamp: str = "") -> Index:
    """The index of this model. A `stamp` saves looking for what has changed."""
    if index := stored_index(file, stamp):
        return index
    from rulebook.search.indexing import updated  # late: a lookup has no time for Whoosh

    code, old = b"%d" % package_stamp(), _load(file)
    parts = updated(model, old if old.get("code") == code else {})
    with suppress(OSError):  # the file only saves time
        _save(file, parts | {"stamp": _with_table(stamp), "code": code})
    return Index(parts)


def _with_table(stamp: str) -> bytes:
    table = TABLE_FILE.stat()
    return f"{stamp} {table.st_size} {table.st_mtime_ns}".encode()


def _save(file: Path, parts: Parts) -> None:
    """A line that gives each part's place and checksum, and then the parts."""
    starts = accumulate(map(len, parts.values()), initial=0)
    places = {
        name: (start, len(part), zlib.crc32(part, zlib.crc32(name.encode())))
        for (name, part), start in zip(parts.items(), starts, strict=False)
    }
    write_if_changed(file, b"".join([json.dumps(places).encode(), b"\n", *parts.values()]))


def _load(file: Path, names: list[str] | None = None) -> Parts:
    """These parts, or all. Nothing, if the file is absent or one of them is damaged."""
    parts = {}
    try:
        with file.open("rb") as stream:
            places, first = json.loads(stream.readline()), stream.tell()
            for name in names or places:
                start, size, checksum = places[name]
                stream.seek(first + start)
                parts[name] = stream.read(size)
                if zlib.crc32(parts[name], zlib.crc32(name.encode())) != checksum:
                    return {}
    except (OSError, ValueError, LookupError, TypeError):
        return {}
    return parts
