"""The index, and the one file that holds it.

The file is replaced in one step, so a search sees the old index or the new one. Whoosh's files are
pickles: they are opened only if their checksum holds and this installation's code wrote them.
"""

import json
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypedDict

from rulebook.book.model import Model
from rulebook.search import engine
from rulebook.search.analysis import Analyzer
from rulebook.search.contents import Lexicon, Terms, analyse
from rulebook.search.records import Record
from rulebook.support.project import package_stamp
from rulebook.support.textfiles import write_if_changed


class _Header(TypedDict):
    stamp: str
    lexicon: Lexicon
    ids: list[str]  # the records in reading order; a record's place is its position here
    numbers: list[int]  # by place, Whoosh's number for the record
    first_segment: list[str]  # a digest of each document in it


class Index:
    def __init__(self, header: _Header, files: engine.Files) -> None:
        self.lexicon = lexicon = header["lexicon"]
        self.analyzer = Analyzer(lexicon["stems"], lexicon["spellings"], lexicon["names"])
        self.ids = header["ids"]
        self._numbers = header["numbers"]
        self._places = {number: place for place, number in enumerate(self._numbers)}
        self._reader = engine.Reader(files)
        self.postings = cache(self._postings)
        self.stored = cache(self._stored)

    def _postings(self, term: str) -> dict[int, int]:
        """The term's score in each record that has it, by place."""
        places = self._places
        return {places[n]: score for n, score in self._reader.postings(term) if n in places}

    def _stored(self, place: int) -> tuple[Record, Terms]:
        record, terms = self._reader.stored(self._numbers[place])
        return record, terms


def open_index(model: Model, file: Path, stamp: str = "") -> Index:
    """The index of this model. A `stamp` of its sources saves looking for what has changed."""
    code = package_stamp(".py")
    header, files = _load(file, code)
    if not (header and stamp and header["stamp"] == stamp):
        header, files = _update(model, stamp, header, files)
        with suppress(OSError):  # the file only saves time
            _save(file, code, header, files)
    return Index(header, files)


def _update(
    model: Model, stamp: str, old: _Header | None, files: engine.Files
) -> tuple[_Header, engine.Files]:
    """Keep the first segment, and write what differs from it as the second."""
    from hashlib import sha256

    documents, lexicon = analyse(model, old["lexicon"]["stems"] if old else {})
    digests = [sha256(repr(document).encode()).hexdigest()[:16] for document in documents]
    first = old["first_segment"] if old else []
    numbers = {digest: number for number, digest in enumerate(first)}
    if sum(digest in numbers for digest in digests) <= max(len(digests), len(first)) * 3 / 4:
        first, numbers, files = digests, {}, {}
    added = []
    for digest, document in zip(digests, documents, strict=True):
        if digest not in numbers:
            numbers[digest] = len(numbers)
            added.append((document["scores"], (document["record"], document["terms"])))
    header = _Header(
        stamp=stamp,
        lexicon=lexicon,
        ids=[document["record"]["id"] for document in documents],
        numbers=[numbers[digest] for digest in digests],
        first_segment=first,
    )
    return header, engine.write(files, added)


def _checksum(body: bytes, code: int) -> bytes:
    return b"%08x" % zlib.crc32(body, code)


def _save(file: Path, code: int, header: _Header, files: engine.Files) -> None:
    sizes = {name: len(data) for name, data in files.items()}
    body = json.dumps([header, sizes], separators=(",", ":")).encode()
    body = b"".join([body, b"\n", *files.values()])
    write_if_changed(file, _checksum(body, code) + b"\n" + body)


def _load(file: Path, code: int) -> tuple[_Header | None, engine.Files]:
    try:
        checksum, _, body = file.read_bytes().partition(b"\n")
    except OSError:
        return None, {}
    if checksum != _checksum(body, code):
        return None, {}
    start = body.index(b"\n") + 1
    header, sizes = json.loads(body[:start])
    files = {}
    for name, size in sizes.items():
        files[name], start = body[start : start + size], start + size
    return header, files
