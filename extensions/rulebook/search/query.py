"""Reading a query: its phrases, and the terms that may stand for each of its words.

Whoosh's own parser is not used: to it `NOT` and `?` are operators, and `2-3` is nothing.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.search import spelling
from rulebook.search.analysis import words
from rulebook.search.index import Index
from rulebook.search.weights import LIMITS

UNKNOWN = LIMITS["unknown_weight"]
_PHRASE = re.compile(r'["“”„]([^"“”„]*)["“”„]')


def rounded(score: float) -> float:
    """So that the last bit of a sum, which the browser may get otherwise, decides no tie."""
    return math.floor(score * 1e7 + 0.5) / 1e7


@dataclass
class Wanted:
    """One term of the query, and each term that can stand for it, with how well it does."""

    weight: float
    matches: dict[str, float]


class Query:
    def __init__(self, index: Index, text: str) -> None:
        self.index, self.lexicon = index, index.lexicon
        self.phrases = [phrase for quoted in _PHRASE.findall(text) if (phrase := words(quoted))]
        self.corrections: dict[str, str] = {}
        typed, longer = self._spell(words(text), unfinished=text[-1:].isalpha())
        self.terms = index.analyzer.terms(typed)
        wanted = {term: self._want(term, {}) for term in self.terms}
        if self.terms and longer:
            wanted[self.terms[-1]] = self._want(self.terms[-1], longer)
        self.wanted = [want for want in wanted.values() if want.matches]
        self.weight = sum(want.weight for want in self.wanted)
        unknown = sum(want.weight for want in wanted.values() if not want.matches)
        self.known_share = self.weight / (self.weight + unknown) if self.wanted else 0
        self.strengths: dict[str, float] = {}
        # What a term holds of each wanted one.
        self._shares: dict[str, list[tuple[int, float]]] = {}
        for position, want in enumerate(self.wanted):
            for term, strength in want.matches.items():
                self.strengths[term] = max(strength, self.strengths.get(term, 0))
                share = strength * want.weight / self.weight
                self._shares.setdefault(term, []).append((position, share))

    def _spell(self, typed: list[str], unfinished: bool) -> tuple[list[str], dict[str, float]]:
        """The words as meant, and the terms of other words that the last one may grow into."""
        index, quoted = self.index, {word for phrase in self.phrases for word in phrase}
        endings = spelling.completions(index, typed[-1]) if typed and unfinished else []
        strength, meant = LIMITS["longer_word"], []
        for position, word in enumerate(typed, 1):
            if word in quoted or spelling.is_known(index, word):
                read = [word]
            elif position == len(typed) and endings:
                read, strength = endings[:1], LIMITS["completion"]
            else:
                read = spelling.correct(index, word)
            if read != [word]:
                self.corrections[word] = " ".join(read)
            meant += read
        if not index.analyzer.plain_terms(meant[-1:]):  # a stop word, which leaves no term to widen
            return meant, {}
        return meant, dict.fromkeys(index.analyzer.plain_terms(endings), strength)

    def _want(self, term: str, longer: dict[str, float]) -> Wanted:
        rarity, weight = self.lexicon["rarity"], self.lexicon["weight"]
        related = dict.fromkeys(self.lexicon["related"].get(term, []), LIMITS["related"])
        matches = {t: s for t, s in {**longer, **related, term: 1.0}.items() if t in rarity}
        if term not in rarity:
            return Wanted(max((weight[other] for other in matches), default=UNKNOWN), matches)
        for other in matches:  # a commoner word is a poorer sign of this one
            matches[other] *= 0.6 + 0.4 * min(1, rarity[other] / rarity[term])
        return Wanted(weight[term], matches)

    def found_in(self, terms: Iterable[str]) -> float:
        """The share of the query that these terms hold."""
        best = [0.0] * len(self.wanted)
        for term in self._shares.keys() & terms:
            for position, share in self._shares[term]:
                if share > best[position]:
                    best[position] = share
        return sum(best)

    def names(self, terms: list[str]) -> float:
        """The share of these terms that the query holds."""
        named = total = 0.0
        for term in dict.fromkeys(terms):
            rarity = self.lexicon["rarity"].get(term, UNKNOWN)
            total += rarity
            named += rarity * self.strengths.get(term, 0)
        return named / total if total else 0

    def likeness(self, terms: list[str]) -> float:
        """1 if the query and these terms say the same, 0 if they share nothing."""
        found = self.found_in(terms)
        return found and found * self.names(terms)
