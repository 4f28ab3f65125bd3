"""Search by meaning. A text is the sum of its words' vectors, so no model runs."""

import os
from functools import lru_cache
from itertools import accumulate, pairwise

from rulebook.search.english import STOP_WORDS
from rulebook.search.index import Index
from rulebook.search.vectors import LENGTH, Matrix, word_table
from rulebook.search.weights import LIMITS


def is_enabled() -> bool:
    """`RULEBOOK_SEMANTIC=0` turns it off."""
    return os.environ.get("RULEBOOK_SEMANTIC") != "0"


def is_english(index: Index) -> bool:
    """A third of English is stop words. In another language, the table would only mislead."""
    uses = index.lexicon["uses"]
    return sum(uses.get(word, 0) for word in STOP_WORDS) >= LIMITS["english"] * sum(uses.values())


def cosine(product: int) -> float:
    """Of the two vectors whose dot product this is."""
    return product / LENGTH**2


class Meaning:
    """How near a query is to each part of one book."""

    def __init__(self, index: Index) -> None:
        self._terms = index.postings_table["terms"]
        self._term_vectors = Matrix(index.term_vectors)
        self._text_vectors = Matrix(index.text_vectors)
        self.nearest_terms = lru_cache(20_000)(self._nearest_terms)
        self._spans = list(pairwise(accumulate(index.vector_counts, initial=0)))

    def _nearest_terms(self, term: str) -> list[tuple[str, float]]:
        """The book's terms that are most like this one, each with its similarity."""
        products = self._term_vectors.products(word_table().vector([term]))
        least = LIMITS["near_enough"] * LENGTH**2
        near = sorted((-product, row) for row, product in enumerate(products) if product > least)
        near = near[: int(LIMITS["near_words"])]
        return [(self._terms[row], cosine(-product)) for product, row in near]

    def products(self, emphases: dict[str, float]) -> list[tuple[int, ...]]:
        """For each record, the query's dot product with its passages and then its questions."""
        tenths = [term for term, emphasis in emphases.items() for _ in range(round(10 * emphasis))]
        products = self._text_vectors.products(word_table().vector(tenths))
        return [products[start:end] for start, end in self._spans]
