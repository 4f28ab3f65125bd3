"""How a book's vectors are stored, for `meaning.py` and for the browser alike."""

from typing import TypedDict

DIMENSIONS = 384
# A passage's vector is a letter for each dimension: its value times SCALE, counted from ZERO.
SCALE, LEVELS, ZERO = 50, 7, ord("h")


class MeaningData(TypedDict):
    """The vectors of a book's words and records, as they are stored."""

    words: str  # joined by spaces, the commonest in English first
    signs: str  # in base 64, a bit for each dimension of each word
    records: list[str]  # for each, the vectors of its passages and then of its questions
