"""The index, and the one file that holds it.

The file is replaced in one step, so a search sees the old index or the new one. Whoosh's parts of
it are pickles: it is opened only if its checksum holds and this installation's code wrote it.
"""

import json
import zlib
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from rulebook.book.model import Model
from rulebook.search.analysis import Analyzer
from rulebook.search.weights import idf
from rulebook.support.project import package_stamp
from rulebook.support.textfiles import write_if_changed

if TYPE_CHECKING:
    from rulebook.search.lexicon import Lexicon
    from rulebook.search.records import Record

INDEX_FILE = "search.index"
Parts = dict[str, bytes]  # of the file, by name. `indexing.py` makes them


class Postings(TypedDict):
    """Whoosh's scores, in columns, which compress best. They are whole numbers, to be small."""

    terms: list[str]
    steps: list[list[int]]  # for each term, from one record that has it to the next
    scores: list[list[int]]


class Contents(TypedDict):
    """All that a search by words reads, here and in the browser."""

    lexicon: "Lexicon"
    records: "list[Record]"
    postings: Postings
    vector_counts: list[int]  # for each record: its passages and its questions


class Index:
    """A book's records, each known by its position, and the terms that find them."""

    def __init__(self, parts: Parts) -> None:
        contents: Contents = json.loads(parts["contents"])
        self.lexicon, self.records = contents["lexicon"], contents["records"]
        self.postings_table, self.vector_counts = contents["postings"], contents["vector_counts"]
        self.text_vectors, self.term_vectors = parts["text vectors"], parts["term vectors"]
        self.digest = parts["digest"].decode()  # of all that is indexed
        lexicon = self.lexicon
        self.analyzer = Analyzer(lexicon["stems"], lexicon["spellings"], lexicon["names"])
        self._rows = {term: row for row, term in enumerate(self.postings_table["terms"])}
        self.terms = lru_cache(20_000)(self.analyzer.terms)
        self.postings = lru_cache(20_000)(self._postings)

    def _postings(self, term: str) -> dict[int, int]:
        """The term's score in each record that has it."""
        if (row := self._rows.get(term)) is None:
            return {}
        table = self.postings_table
        return dict(zip(accumulate(table["steps"][row]), table["scores"][row], strict=True))

    def rarity(self, term: str) -> float:
        """The term's inverse document frequency; 0 if no record has it."""
        holders = len(self.postings(term))
        return idf(holders, len(self.records)) if holders else 0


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
