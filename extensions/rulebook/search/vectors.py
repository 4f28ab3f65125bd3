"""Word vectors: the table that ships with the package, sums of its rows, and their cosines.

A lookup has no time to import NumPy. So the arithmetic packs many small numbers side by side in
one of Python's long integers, and one multiplication or addition works on all of them at once
(SIMD within a register). It is exact, so the browser's plain loops give the same numbers.
"""

import math
import struct
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path

# A line of stems. Then for each, four bits a dimension and a byte for how much the word counts.
# tools/make_word_table.py writes it, and words-licence.txt has its notice.
TABLE_FILE = Path(__file__).with_name("words.table")
DIMENSIONS = 128
ROW_BYTES = DIMENSIONS // 2 + 1
# A text's vector is a byte for each dimension, counted from ZERO, and is LENGTH long.
ZERO, LENGTH = 128, 127

_LEVELS = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
_FRACTION_BITS = 24


def _repeated(value: int, count: int, width: int) -> int:
    return int.from_bytes(value.to_bytes(width, "little") * count, "little")


def _packed(values: bytes, width: int) -> int:
    """The values side by side, with `width` bytes of room for each."""
    lanes = bytearray(len(values) * width)
    lanes[::width] = values
    return int.from_bytes(lanes, "little")


_ONES = _repeated(1, DIMENSIONS, 4)
_SIGNS = _ONES << 31
_ZERO_AND_A_HALF = _ONES * (2 * ZERO + 1) << _FRACTION_BITS - 1


class WordTable:
    """A vector for each of the common English stems."""

    def __init__(self, content: bytes) -> None:
        head, _, self.rows = content.partition(b"\n")
        self.stems = head.decode()
        self._positions = {stem: position for position, stem in enumerate(self.stems.split())}
        self._row = lru_cache(20_000)(self._unpack)

    def _unpack(self, stem: str) -> int:
        if stem not in self._positions:
            return 0
        start = self._positions[stem] * ROW_BYTES
        row = self.rows[start : start + ROW_BYTES]
        levels = _packed(row[:-1].hex().encode().translate(_LEVELS), 4)
        return (2 * levels - 15 * _ONES) * row[-1]

    def vector(self, stems: Iterable[str]) -> bytes:
        """The direction of the sum of their vectors. A stem that the table lacks adds nothing."""
        total = sum(map(self._row, stems))
        signed = ((total + _SIGNS) ^ _SIGNS).to_bytes(4 * DIMENSIONS, "little")
        length = math.hypot(*struct.unpack(f"<{DIMENSIONS}i", signed))
        scale = int((LENGTH << _FRACTION_BITS) / length) if length else 0
        return (total * scale + _ZERO_AND_A_HALF).to_bytes(4 * DIMENSIONS, "little")[3::4]


@cache
def word_table() -> WordTable:
    """The table that ships with the package."""
    return WordTable(TABLE_FILE.read_bytes())


class Matrix:
    """The vectors of many texts, one after another."""

    def __init__(self, vectors: bytes) -> None:
        self._vectors, self._count = vectors, len(vectors) // DIMENSIONS

    @cached_property
    def _columns(self) -> list[int]:
        return [_packed(self._vectors[at::DIMENSIONS], 2) for at in range(DIMENSIONS)]

    def products(self, vector: bytes) -> tuple[int, ...]:
        """The dot product with each row, which is their cosine times the square of LENGTH."""
        values, ones = [byte - ZERO for byte in vector], _repeated(1, self._count, 2)
        total = sum(value * column for value, column in zip(values, self._columns, strict=True))
        signs = ones << 15
        signed = (total - ZERO * sum(values) * ones + signs) ^ signs
        return struct.unpack(f"<{self._count}h", signed.to_bytes(2 * self._count, "little"))
