"""Whoosh itself: an index in memory, whose files the caller keeps."""

import math
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rulebook.search.weights import BM25_B, BM25_K1, FIELD_BOOSTS

with warnings.catch_warnings(action="ignore"):  # Whoosh 2.7.4 warns when it is first compiled
    from whoosh import analysis, fields, scoring
    from whoosh.codec.whoosh3 import W3Codec
    from whoosh.filedb.filestore import RamStorage
    from whoosh.reading import TermNotFound
    from whoosh.support import levenshtein

__all__ = ["Files", "Lengths", "PostingsReader", "analysis", "edit_distance", "idf", "update"]

Files = dict[str, bytes]
Lengths = dict[str, list[int]]  # of each field, in each document
MOST_SEGMENTS = 8  # each edit adds one, and each slows a lookup


class _Storage(RamStorage):  # type: ignore[misc]
    def __init__(self, files: Files) -> None:
        super().__init__()
        self.files = dict(files)

    def temp_storage(self, name: str | None = None) -> "_Storage":
        return _Storage({})  # Whoosh's own is one folder, which every process would share


def _schema() -> Any:
    # The fields are handed their terms: Whoosh would pickle the book's analyzer into the index.
    scored = {name: fields.KEYWORD(scorable=True) for name in FIELD_BOOSTS}
    return fields.Schema(key=fields.STORED, **scored)


def update(
    files: Files, keys: Iterable[str], analyse: Callable[[str], Mapping[str, list[str]]]
) -> tuple[Files, list[int]]:
    """An index of just the documents with these keys, and Whoosh's number for each.

    Only those that `files` lacks are analysed, into the terms of each field.
    """
    storage, wanted = _Storage(files), dict.fromkeys(keys)
    index = storage.open_index() if files else storage.create_index(_schema())
    held = _numbers(index)
    if held.keys() != wanted.keys():
        # Left uncompressed and in memory: both are quicker, and the index is small.
        writer = index.writer(codec=W3Codec(compression=0), compound=False, limitmb=1024)
        for key in held.keys() - wanted.keys():
            writer.delete_document(held[key])
        for key in (key for key in wanted if key not in held):
            writer.add_document(key=key, **{f: terms for f, terms in analyse(key).items() if terms})
        writer.commit(merge=False, optimize=len(writer.segments) >= MOST_SEGMENTS)
        held = _numbers(index)
    return dict(storage.files), [held[key] for key in wanted]


def _numbers(index: Any) -> dict[str, int]:
    reader = index.reader()
    return {reader.stored_fields(number)["key"]: number for number in reader.all_doc_ids()}


def idf(holders: int, documents: int) -> float:
    """Whoosh's measure of a term's rarity."""
    return math.log(documents / (holders + 1)) + 1


class PostingsReader:
    """Whoosh's postings and scores. A document is known by its position in `numbers`."""

    def __init__(self, files: Files, numbers: list[int], lengths: Lengths | None = None) -> None:
        self._reader = _Storage(files).open_index().reader()
        self._positions = {number: position for position, number in enumerate(numbers)}
        self.lengths = lengths or {
            field: [self._reader.doc_field_length(number, field) or 0 for number in numbers]
            for field in FIELD_BOOSTS
        }
        self._average = {
            field: sum(lengths) / max(1, sum(map(bool, lengths)))
            for field, lengths in self.lengths.items()
        }
        # A Whoosh reader seeks in its files, and the server has threads.
        self._lock = threading.Lock()

    def fields_by_term(self) -> dict[str, list[str]]:
        """Every term, with the fields that have it or had it."""
        found: dict[str, list[str]] = {}
        for field, term in self._reader.all_terms():
            found.setdefault(term.decode(), []).append(field)
        return found

    def scores(self, term: str, in_fields: Iterable[str] = FIELD_BOOSTS) -> dict[int, float]:
        """The term's BM25F score in each document that has it.

        Whoosh's own searcher goes on counting deleted documents in its averages, so results would
        depend on the order of past edits. Its formula is therefore given the present counts.
        """
        with self._lock:
            postings = {field: list(self._postings(field, term)) for field in in_fields}
        scores = {position: 0.0 for found in postings.values() for position, _ in found}
        rarity = idf(len(scores), len(self._positions)) if scores else 0
        for field in sorted(postings):
            lengths = self.lengths[field]
            for position, uses in postings[field]:
                boosted = rarity * self._boost(field, position)
                scores[position] += scoring.bm25(
                    boosted, uses, lengths[position], self._average[field], BM25_B, BM25_K1
                )
        return scores

    def _boost(self, field: str, position: int) -> float:
        """Boost the text of a record with no questions, or imports would always rank lower."""
        stands_in = field == "text" and not self.lengths["questions"][position]
        return FIELD_BOOSTS[field] + stands_in * FIELD_BOOSTS["questions"]

    def _postings(self, field: str, term: str) -> Iterator[tuple[int, float]]:
        for segment, offset in self._reader.leaf_readers():
            try:
                matcher = segment.postings(field, term)
            except TermNotFound:
                continue
            while matcher.is_active():
                yield self._positions[offset + matcher.id()], matcher.weight()
                matcher.next()


def edit_distance(word: str, other: str) -> int:
    """Two letters swapped count as one edit."""
    return int(levenshtein.damerau_levenshtein(word, other))
