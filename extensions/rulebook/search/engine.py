"""Whoosh itself: an index in memory, whose files the caller keeps."""

import threading
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

with warnings.catch_warnings(action="ignore"):  # Whoosh 2.7.4 warns when it is first compiled
    from whoosh import fields, formats
    from whoosh.codec.whoosh3 import W3Codec
    from whoosh.filedb.filestore import RamStorage
    from whoosh.reading import TermNotFound
    from whoosh.support import levenshtein

Files = dict[str, bytes]


class _Storage(RamStorage):  # type: ignore[misc]
    def __init__(self, files: Files) -> None:
        super().__init__()
        self.files = dict(files)

    def temp_storage(self, name: str | None = None) -> "_Storage":
        return _Storage({})  # Whoosh's own is one folder, which every process would share


class _Scores(fields.FieldType):  # type: ignore[misc]
    """A field that is given its terms ready analysed, each with its score."""

    def __init__(self) -> None:
        super().__init__(formats.Existence(), analyzer=None)

    def index(self, value: Mapping[str, int], **_: Any) -> Iterator[tuple[bytes, int, int, bytes]]:
        return ((term.encode(), 1, score, b"") for term, score in value.items())


def write(base: Files, documents: Iterable[tuple[Mapping[str, int], Any]]) -> Files:
    """A new index: the first segment of `base`, if any, then these scores and stored values."""
    storage = _Storage(base)
    schema = fields.Schema(scores=_Scores(), stored=fields.STORED)
    index = storage.open_index() if base else storage.create_index(schema)
    # Left uncompressed and in memory: both are quicker, and the index is small.
    writer = index.writer(codec=W3Codec(compression=0), compound=False, limitmb=1024)
    for scores, stored in documents:
        writer.add_document(scores=scores, stored=stored)
    writer.commit(mergetype=lambda _writer, segments: segments[:1])
    return dict(storage.files)


class Reader:
    """Documents are numbered in the order that they were written."""

    def __init__(self, files: Files) -> None:
        self._reader = _Storage(files).open_index().reader()
        # A Whoosh reader seeks in its files, and the server has threads.
        self._lock = threading.Lock()

    def postings(self, term: str) -> list[tuple[int, int]]:
        found = []
        with self._lock:
            for segment, offset in self._reader.leaf_readers():
                try:
                    matcher = segment.postings("scores", term)
                except TermNotFound:
                    continue
                while matcher.is_active():
                    found.append((offset + matcher.id(), int(matcher.weight())))
                    matcher.next()
        return found

    def stored(self, number: int) -> Any:
        with self._lock:
            return self._reader.stored_fields(number)["stored"]


def edit_distance(word: str, other: str) -> int:
    """Two letters swapped count as one edit."""
    return int(levenshtein.damerau_levenshtein(word, other))
