"""Search by meaning. A query is the sum of its words' vectors, so it needs no model to run."""

import heapq
import math
import os
import zlib
from binascii import a2b_base64
from contextlib import suppress
from functools import cached_property
from operator import mul
from pathlib import Path

from rulebook.book.model import Model
from rulebook.search.checkedfiles import read_checked, write_checked
from rulebook.search.english import STOP_WORDS
from rulebook.search.index import Index
from rulebook.search.records import sources
from rulebook.search.vectorformat import DIMENSIONS, SCALE, ZERO, MeaningData
from rulebook.search.weights import LIMITS

_WORD_BYTES = DIMENSIONS // 8


class Meaning:
    """The vectors of one book."""

    def __init__(self, index: Index, data: MeaningData) -> None:
        self.index, self.data = index, data
        self._ranks = {word: rank for rank, word in enumerate(data["words"].split())}
        self._signs = a2b_base64(data["signs"])

    def _rank(self, word: str) -> int | None:
        rank = self._ranks.get(word)
        return self._ranks.get(self.index.analyzer.term(word)) if rank is None else rank

    def _bits(self, rank: int) -> int:
        return int.from_bytes(self._signs[rank * _WORD_BYTES : (rank + 1) * _WORD_BYTES], "little")

    @cached_property
    def _book_words(self) -> list[tuple[str, int]]:
        uses, ranks = self.index.lexicon["uses"], self._ranks
        return [
            (word, self._bits(ranks[word]))
            for word in uses
            if uses[word] and word in ranks and word.isalpha() and word not in STOP_WORDS
        ]

    def nearest_words(self, word: str) -> list[tuple[str, float]]:
        """The book's words that are most like this one, each with its similarity."""
        if (rank := self._rank(word)) is None:
            return []
        bits = self._bits(rank)
        distances = (((bits ^ other).bit_count(), near) for near, other in self._book_words)
        nearest = heapq.nsmallest(int(LIMITS["near_words"]), distances)
        similar = [(near, 1 - 2 * distance / DIMENSIONS) for distance, near in nearest]
        return [pair for pair in similar if pair[1] > LIMITS["near_enough"]]

    def vector(self, emphases: dict[str, float]) -> list[int]:
        """The sum of the words' vectors. The rarer a word is in English, the more it counts."""
        total = [0] * DIMENSIONS
        for word, emphasis in emphases.items():
            if word not in STOP_WORDS and (rank := self._rank(word)) is not None:
                weight, bits = math.floor(emphasis * 10 * math.log(1 + rank / 20)), self._bits(rank)
                total = [t + (weight if bits >> at & 1 else -weight) for at, t in enumerate(total)]
        return total

    def similarities(self, vector: list[int], position: int) -> list[float]:
        """The vector's cosine with each of a record's passages, and then with its questions."""
        letters = self.data["records"][position].encode()
        offset, length = ZERO * sum(vector), SCALE * math.sqrt(sum(map(mul, vector, vector))) or 1
        return [
            (sum(map(mul, vector, letters[start : start + DIMENSIONS])) - offset) / length
            for start in range(0, len(letters), DIMENSIONS)
        ]


def is_enabled() -> bool:
    """`RULEBOOK_SEMANTIC=0` turns it off."""
    return os.environ.get("RULEBOOK_SEMANTIC") != "0"


def open_vectors(
    model: Model, index: Index, file: Path, may_embed: bool = True, always_retry: bool = False
) -> MeaningData | None:
    """The book's vectors, or None if search must go by words alone.

    Unless it `may_embed`, it uses cached vectors only. With `always_retry` it tries to fetch the
    model even if that has just failed.
    """
    if not is_enabled():
        return None
    origin = zlib.crc32(index.digest.encode(), index.code)
    if saved := read_checked(file, origin):
        words, signs, *records = saved.decode().split("\n")
        return MeaningData(words=words, signs=signs, records=records)
    from rulebook.search.vectors import make_vectors  # late: a lookup has no time for NumPy

    book_words = [word for word in index.lexicon["uses"] if word.isalpha()]
    if data := make_vectors(sources(model), book_words, may_embed, always_retry):
        lines = [data["words"], data["signs"], *data["records"]]  # quicker to read than JSON
        with suppress(OSError):  # the file only saves time
            write_checked(file, "\n".join(lines).encode(), origin)
    return data
