"""Reading a query: its phrases, and the terms that may stand for each of its words.

Whoosh's own parser is not used: to it `NOT` and `?` are operators, and `2-3` is nothing.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from rulebook.search import spelling
from rulebook.search.analysis import words
from rulebook.search.english import STOP_WORDS
from rulebook.search.index import Index
from rulebook.search.meaning import Meaning
from rulebook.search.weights import LIMITS

_PHRASE = re.compile(r'["“”„]([^"“”„]*)["“”„]')
# "How does a coup work?" asks about coups, however rare the word "work" is in the book.
_HOW_IT_WORKS = re.compile(r"^(how (?:do|does) .+) works?$")
# The sentences that set the scene, before the one that asks.
_BACKGROUND = re.compile(r"[^?]*[A-Za-z0-9]{2}[.!] +(?=[^ ])")
_ASKS_FOR_FIGURE = re.compile(
    r"\b(how (many|much|long|far|big|large|often|strong)"
    r"|costs?|price|worth|value|size|limit|max(imum)?|min(imum)?)\b",
    re.ASCII,
)
SHORTEST_ABBREVIATION = 3


def rounded(score: float) -> float:
    """Round a score, so that Python and the browser break ties in the same way."""
    return math.floor(score * 1e7 + 0.5) / 1e7


@dataclass
class QueryTerm:
    """One term of the query, and each of the book's that can stand for it, with how well."""

    emphasis: float  # less than 1 in the background to a question
    weight: float  # its rarity, times that
    matches: dict[str, float]
    akin: dict[str, float]  # terms of like meaning: they help to rank, and are not shown as matches


def _emphases(whole: list[str], asked: list[str]) -> dict[str, float]:
    return {each: 1 if each in asked else LIMITS["background"] for each in whole}


class Query:
    """A query as it was meant, in the terms of one book."""

    def __init__(self, index: Index, meaning: Meaning | None, text: str) -> None:
        self.index, self.meaning = index, meaning
        self.phrases = [" ".join(run) for quoted in _PHRASE.findall(text) if (run := words(quoted))]
        self.corrections: dict[str, str] = {}
        self._guesses: dict[str, dict[str, float]] = {}  # by term: other terms that it may mean
        typed = _HOW_IT_WORKS.sub(r"\1", " ".join(words(text))).split()
        unfinished = len(typed) - 1 if text[-1:].isalpha() else None
        self._is_terse = len(typed) > 1 and STOP_WORDS.isdisjoint(typed)  # as "base dip mod" is
        read = [self._read(word, at == unfinished) for at, word in enumerate(typed)]
        background = _BACKGROUND.match(text)
        start = len(words(background[0])) if background else 0
        meant, asked = ([word for each in part for word in each] for part in (read, read[start:]))
        self.text = " ".join(meant)
        self.asks_for_figure = bool(_ASKS_FOR_FIGURE.search(" ".join(asked)))
        terms = _emphases(*(index.analyzer.terms(" ".join(part)) for part in (meant, asked)))
        is_sentence = len(terms) >= LIMITS["sentence"]
        self.terms = {term: self._weigh(term, by, is_sentence) for term, by in terms.items()}
        self.weight = sum(term.weight for term in self.terms.values())
        self.strengths = dict.fromkeys(self.terms, 1.0)  # how well a term stands for one of ours
        for term in self.terms.values():
            for other, strength in term.matches.items():
                self.strengths[other] = max(strength, self.strengths.get(other, 0))
        self.products = meaning.products(terms) if meaning and terms else []  # for each record

    def _read(self, word: str, unfinished: bool) -> list[str]:
        """The word as meant. Other words that it may stand for are noted on the way."""
        index = self.index
        if word in STOP_WORDS or any(word in phrase.split() for phrase in self.phrases):
            return [word]
        in_book, meant = spelling.is_in_book(index, word), [word]
        is_word = in_book or spelling.is_english(word)
        may_be_short = (self._is_terse or not is_word) and len(word) >= SHORTEST_ABBREVIATION
        may_be_cut = unfinished or may_be_short
        longer = spelling.completions(index, word) if may_be_cut and word.isalpha() else []
        if not is_word:
            meant = longer[:1] or spelling.correct(index, word)
        if meant != [word]:
            self.corrections[word] = " ".join(meant)
        term = index.analyzer.term(meant[-1])
        strength = LIMITS["longer_word" if in_book else "completion"]
        guesses = [(index.analyzer.term(other), strength) for other in longer]
        if self.meaning and not in_book and meant == [word]:
            guesses += self.meaning.nearest_terms(term)
        noted = self._guesses.setdefault(term, {})
        for other, strength in guesses:
            noted.setdefault(other, strength)
        return meant

    def _weigh(self, term: str, emphasis: float, is_sentence: bool) -> QueryTerm:
        related = dict.fromkeys(self.index.lexicon["related"].get(term, []), LIMITS["related"])
        matches = self._substitutes(term, {**self._guesses.get(term, {}), **related, term: 1.0})
        near = self.meaning.nearest_terms(term) if self.meaning and is_sentence else []
        akin = self._substitutes(term, {other: LIMITS["akin"] * like for other, like in near})
        weight = self.index.rarity(term) or LIMITS["unknown_weight"]
        return QueryTerm(emphasis, emphasis * weight, matches, akin)

    def _substitutes(self, term: str, strengths: dict[str, float]) -> dict[str, float]:
        """Those that the book has. None weighs more than the typed word, even if it is rarer."""
        rarity, weight = self.index.rarity, self.index.rarity(term)
        return {
            other: strength * (min(1, weight / rarity(other)) if weight else 1)
            for other, strength in strengths.items()
            if rarity(other)
        }

    def share_in(self, terms: Iterable[str]) -> float:
        """The share of the query that these terms hold."""
        held = set(terms)
        found = (
            term.weight * max((s for other, s in term.matches.items() if other in held), default=0)
            for term in self.terms.values()
        )
        return sum(found) / self.weight if self.weight else 0
