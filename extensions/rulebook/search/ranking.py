"""Ordering the records: all by their words and meaning, and then the best by finer signals too."""

import math
from dataclasses import dataclass
from functools import lru_cache

from rulebook.book import ids
from rulebook.search.analysis import words
from rulebook.search.meaning import cosine
from rulebook.search.query import Query, rounded
from rulebook.search.records import Record, SearchPassage
from rulebook.search.weights import LIMITS, SIGNALS


@dataclass
class SearchHit:
    """A record that a query finds."""

    position: int
    record: Record
    score: float = 0
    words: float = 0  # its two main signals
    meaning: float = 0
    entry: str = ""  # the rule or clause, if a number asked for it


def rank(
    query: Query, book: str | None, game: str | None
) -> tuple[list[SearchHit], list[SearchHit]]:
    """The rules and texts that a query finds, the best first, and the same of the missing topics.

    Each has all of the query's phrases, and either one of its terms or a like meaning.
    """
    records, scores = query.index.records, _word_scores(query)
    if query.phrases and not query.terms:
        scores = dict.fromkeys(range(len(records)), 0)  # a phrase of stop words has no postings
    nearness = [cosine(max(products, default=0)) for products in query.products]
    nominated = {at: 0.0 for at, near in enumerate(nearness) if near >= LIMITS["nominated"]}
    hits = []
    for position, by_words in (nominated | scores).items():
        record, near = records[position], nearness[position] if nearness else 0
        if _is_in_book(record, book) and all(_has_phrase(record, run) for run in query.phrases):
            score = rounded(SIGNALS["words"] * by_words + SIGNALS["meaning"] * near)
            hits.append(SearchHit(position, record, score, by_words, near))
    hits.sort(key=_best_first)
    held = [hit for hit in hits if hit.record["kind"] != "topic"]
    topics = [hit for hit in hits if hit.record["kind"] == "topic"]
    count = int(LIMITS["candidates"])
    return (
        _rescored(query, held[:count], game) + held[count:],
        _rescored(query, topics[: int(LIMITS["topics"])], game),
    )


def _rescored(query: Query, hits: list[SearchHit], game: str | None) -> list[SearchHit]:
    for hit in hits:
        found = _signals(query, hit, game)
        hit.score = rounded(sum(weight * found[name] for name, weight in SIGNALS.items()))
    return sorted(hits, key=_best_first)


def _best_first(hit: SearchHit) -> tuple[float, int]:
    return -hit.score, hit.position


def _word_scores(query: Query) -> dict[int, float]:
    """BM25F, scaled so that a long query scores about as a short one does."""
    length = math.sqrt(sum(term.weight**2 for term in query.terms.values()))
    scores: dict[int, float] = {}
    for term in query.terms.values():
        best: dict[int, float] = {}
        for other, strength in (term.akin | term.matches).items():
            for position, score in query.index.postings(other).items():
                if score * strength > best.get(position, 0):
                    best[position] = score * strength
        share = term.emphasis / LIMITS["score_scale"] / length
        for position, best_score in best.items():
            scores[position] = scores.get(position, 0) + best_score * share
    return scores


def _signals(query: Query, hit: SearchHit, game: str | None) -> dict[str, float]:
    """See `weights.SIGNALS`."""
    record = hit.record
    has_every_term = all(hit.position in query.index.postings(term) for term in query.terms)
    is_exact = " " in query.text and has_every_term and _has_phrase(record, query.text)
    return {
        "words": hit.words,
        "meaning": hit.meaning,
        "exact": max(1, len(query.terms) - 1) ** 3 if is_exact else 0,
        "cited": math.log1p(record.get("citers", 0)),
        "unnumbered": record["kind"] == "text",
        "other_game": all(game in passage["not_in"] for passage in record["passages"]),
    }


def _is_in_book(record: Record, book: str | None) -> bool:
    if record["kind"] == "text":
        return book is None or f"/rules/{book}/" in f"/{record['page']}"
    return book is None or ids.book_of(record["id"]) == book


def _has_phrase(record: Record, phrase: str) -> bool:
    texts = [record["title"], *map(passage_text, record["passages"]), record.get("tables", "")]
    return has_phrase(" ".join(texts), phrase)


def passage_text(passage: SearchPassage) -> str:
    """With its clause's title."""
    return f"{passage['title']} {passage['text']}"


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the text has just these folded words in a row."""
    return f" {phrase} " in _spaced_words(text)


@lru_cache(10_000)
def _spaced_words(text: str) -> str:
    return f" {' '.join(words(text))} "
