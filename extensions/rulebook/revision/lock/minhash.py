"""Bottom-k MinHash samples of a text's words, and how alike two of them are."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import log

from rulebook.revision.lock.figures import FIGURE, find_figures

Sample = frozenset[int]

# Locks hold these samples, so nothing that `minhash` uses may change without a migration.
_SIZE = 24  # words
_STEM = 5  # letters
WORD = re.compile(r"[^\W\d_]{2,}")
# Renumbering may add these to a citation, so they are no part of the wording.
JOINING = {"and", "to", "through", "rule"}
_LEFT_OUT = JOINING | set(
    "the of in is it its or for on by as at an be if that this with from are has have".split()  # noqa: SIM905
)
# Any two rules may share these, also in a book that is too short to show it.
_EVERYDAY = """all any each every one two no not may must can cannot will does when then than but
only also other their they them his her he she you your into out up which who was were been see
there these those such unless until while after before during more per player game turn"""
_EVERYDAY_WEIGHT = 0.3


@lru_cache(maxsize=20_000)  # titles are compared many times over
def minhash(text: str) -> Sample:
    """The lowest hashes of a text's words. Two such samples overlap about as the texts do."""
    words = WORD.findall(FIGURE.sub(" ", text).lower())
    stems = {word.removesuffix("s")[:_STEM] for word in words if word not in _LEFT_OUT}
    stems |= {figure.size for _, figure in find_figures(text)}
    return merged([{zlib.crc32(stem.encode()) % 16**3 for stem in stems}])


def merged(samples: Iterable[Iterable[int]]) -> Sample:
    """The sample that the texts would have together."""
    return frozenset(sorted(set().union(*samples))[:_SIZE])


EVERYDAY = frozenset[int]().union(*map(minhash, _EVERYDAY.split()))


class Likeness:
    """Compares samples, with each word weighted by its inverse document frequency in one book."""

    def __init__(self, samples: Iterable[Sample]) -> None:
        distinct = set(samples)
        counts = Counter(word for sample in distinct for word in sample)
        self._rarest = log(1 + len(distinct))
        self._weights = {word: log(1 + len(distinct) / count) for word, count in counts.items()}
        for word in EVERYDAY & counts.keys():
            self._weights[word] *= _EVERYDAY_WEIGHT

    def shared(self, first: Sample, second: Sample) -> float:
        """From 0 to 1, the Dice coefficient: the share of their words that both texts have."""
        common, one, other = self._weigh(first, second)
        return 2 * common / (one + other or 1)

    def contained(self, first: Sample, second: Sample) -> float:
        """From 0 to 1: the share of the shorter text's words that the longer one has."""
        common, one, other = self._weigh(first, second)
        return common / (max(min(one, other), self._rarest) or 1)  # one word proves nothing

    def _weigh(self, first: Sample, second: Sample) -> list[float]:
        # A full sample says nothing of the hashes above its highest.
        if full := [max(sample) for sample in (first, second) if len(sample) == _SIZE]:
            limit = min(full)
            first, second = (frozenset(h for h in each if h <= limit) for each in (first, second))
        return [
            sum(self._weights.get(word, self._rarest) for word in words)
            for words in (first & second, first, second)
        ]
