"""Whoosh itself: an index in memory, whose files the caller keeps, and its BM25F scores."""

import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rulebook.search.weights import BM25_B, BM25_K1, FIELD_BOOSTS, WELL_ASKED, idf

with warnings.catch_warnings(action="ignore"):  # Whoosh 2.7.4 warns when it is first compiled
    from whoosh import fields
    from whoosh.codec.whoosh3 import W3Codec
    from whoosh.filedb.filestore import RamStorage
    from whoosh.scoring import bm25
    from whoosh.support.levenshtein import damerau_levenshtein

Files = dict[str, bytes]
MOST_SEGMENTS = 30  # each edit adds one


class _Storage(RamStorage):  # type: ignore[misc]
    def __init__(self, files: Files) -> None:
        super().__init__()
        self.files = dict(files)

    def temp_storage(self, name: str | None = None) -> "_Storage":
        return _Storage({})  # Whoosh's own is one folder, which every process would share


def _schema() -> Any:
    # The fields are handed their terms: Whoosh would pickle the book's analyzer into the index.
    return fields.Schema(**{name: fields.KEYWORD(scorable=True) for name in FIELD_BOOSTS})


def update(
    files: Files, held: list[str], keys: list[str], terms: Callable[[str], Mapping[str, list[str]]]
) -> tuple[Files, list[str]]:
    """An index that has the documents with these keys, and the keys of all that it then holds.

    Whoosh takes ten times as long over the whole book as over one more segment. So a document
    that has changed is added again, and the old one is passed over until the index is made afresh.
    """
    storage = _Storage(files)
    index = storage.open_index() if files else storage.create_index(_schema())
    known = set(held)
    new = [key for key in keys if key not in known]
    is_cluttered = len(known.difference(keys)) > len(keys) / 4
    if files and (is_cluttered or len(index.reader().leaf_readers()) > MOST_SEGMENTS):
        return update({}, [], keys, terms)
    if new:
        # Left uncompressed and in memory: both are quicker, and the index is small.
        codec = W3Codec(compression=0, blocklimit=sys.maxsize)
        writer = index.writer(codec=codec, compound=False, limitmb=1024)
        for key in new:
            writer.add_document(**{field: found for field, found in terms(key).items() if found})
        writer.commit(merge=False)
    return dict(storage.files), held + new


def scores(files: Files, held: list[str], keys: list[str]) -> dict[str, dict[int, float]]:
    """Each term's BM25F score in each document that has it, by the document's place in `keys`.

    Whoosh's own searcher would count outdated documents in its averages, and results would depend
    on the order of past edits. Its formula is therefore given the present counts.
    """
    reader = _Storage(files).open_index().reader()
    places = {key: place for place, key in enumerate(keys)}
    numbers = {key: number for number, key in enumerate(held)}
    place_of = [places.get(key) for key in held]
    lengths = {
        field: [reader.doc_field_length(numbers[key], field) or 0 for key in keys]
        for field in FIELD_BOOSTS
    }
    averages = {field: sum(each) / max(1, sum(map(bool, each))) for field, each in lengths.items()}
    boosts = {field: [_boost(field, asked) for asked in lengths["questions"]] for field in lengths}
    found: dict[str, dict[int, float]] = defaultdict(dict)
    for segment, first in reader.leaf_readers():
        for field, term, postings in _postings(segment):
            totals, boost, sizes = found[term], boosts[field], lengths[field]
            for number, uses in postings:
                if (at := place_of[first + number]) is not None:
                    score = bm25(boost[at], uses, sizes[at], averages[field], BM25_B, BM25_K1)
                    totals[at] = totals.get(at, 0) + score
    rarities = {term: idf(len(totals), len(keys)) for term, totals in found.items() if totals}
    return {
        term: {at: score * rarity for at, score in found[term].items()}
        for term, rarity in rarities.items()
    }


def _postings(segment: Any) -> Iterator[tuple[str, str, Iterator[tuple[int, float]]]]:
    """Each field and term, with the documents that have it and how often.

    A term's postings are one block. The public matcher gives them one by one, in twice the time.
    """
    terms, formats = segment._terms, {name: field.format for name, field in segment.schema.items()}
    for (field, term), info in terms.items():
        block = terms._codec.postings_reader(terms._postfile, info, formats[field])
        block._read_ids()
        block._read_weights()
        yield field, term.decode(), zip(block._ids, block._weights, strict=True)


def _boost(field: str, asked: int) -> float:
    """Text stands in for the questions that a record lacks, or imports would always rank lower."""
    if field == "text":
        return FIELD_BOOSTS["text"] + FIELD_BOOSTS["questions"] * max(0, 1 - asked / WELL_ASKED)
    return FIELD_BOOSTS[field]


def edit_distance(word: str, other: str) -> int:
    """The Damerau-Levenshtein distance: two letters swapped count as one edit."""
    return int(damerau_levenshtein(word, other))
