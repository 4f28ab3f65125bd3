"""The index as a search reads it. `indexing.py` makes it, and `indexfile.py` keeps it."""

import json
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, TypedDict

from rulebook.search.analysis import Analyzer
from rulebook.search.weights import idf

if TYPE_CHECKING:
    from rulebook.search.lexicon import Lexicon
    from rulebook.search.records import Record

Parts = dict[str, bytes]  # of its file, by name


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

    PARTS = ("digest", "contents", "text vectors", "term vectors")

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
