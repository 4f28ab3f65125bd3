"""Ordering the rules: all by BM25F from the postings, then the best few by a closer reading."""

import math
from itertools import chain, islice, pairwise

from rulebook.book import ids
from rulebook.search.analysis import words
from rulebook.search.contents import FULL_SCORE, Terms
from rulebook.search.query import Query, rounded
from rulebook.search.records import Record
from rulebook.search.weights import LIMITS, SIGNALS


def rank(query: Query, book: str | None, limit: int) -> tuple[list[int], float]:
    """The places of the best records, in order, and the score of the first."""
    index, scores = query.index, _bm25f(query)
    places = sorted(scores, key=lambda place: (-rounded(scores[place]), place))
    if query.phrases and not query.terms:
        places = list(range(len(index.ids)))  # a phrase of stop words has no postings
    matching = (
        place
        for place in places
        if book in (None, ids.book_of(index.ids[place]))
        and all(has_phrase(_shown(index.stored(place)[0]), phrase) for phrase in query.phrases)
    )

    def close_score(place: int) -> float:
        found = _signals(query, *index.stored(place)) | {"bm25f": scores.get(place, 0)}
        return rounded(sum(weight * found[name] for name, weight in SIGNALS.items()))

    close = {place: close_score(place) for place in islice(matching, int(LIMITS["read_closely"]))}
    best = sorted(close, key=lambda place: (-close[place], place))
    rest = islice(matching, max(0, min(limit, len(places)) - len(best)))
    return [*best, *rest], max(close.values(), default=0)


def _bm25f(query: Query) -> dict[int, float]:
    scores: dict[int, float] = {}
    for want in query.wanted:
        best: dict[int, float] = {}
        for term, strength in want.matches.items():
            for place, score in query.index.postings(term).items():
                if score * strength > best.get(place, 0):
                    best[place] = score * strength
        share = want.weight / query.weight / FULL_SCORE
        for place, best_score in best.items():
            scores[place] = scores.get(place, 0) + share * best_score
    return scores


def _shown(record: Record) -> list[str]:
    return [record["title"], *(f"{p['title']} {p['text']}" for p in record["passages"])]


def has_phrase(texts: list[str], phrase: list[str]) -> bool:
    return any(f" {' '.join(phrase)} " in f" {' '.join(words(text))} " for text in texts)


def headings(terms: Terms) -> list[str]:
    return [term for title in (terms["title"], *terms["above"]) for term in title]


def _signals(query: Query, record: Record, terms: Terms) -> dict[str, float]:
    """See `weights.SIGNALS`."""
    titles, passages, questions = headings(terms), terms["passages"], terms["questions"]
    runs = [terms["title"], *terms["above"], *passages, *questions]
    pairs = list(pairwise(query.terms))
    adjacent = set(pairs).intersection(chain.from_iterable(map(pairwise, runs)))
    subjects = set(query.lexicon["subjects"])
    asked = subjects.intersection(query.terms)
    own = [run for run, p in zip(passages, record["passages"], strict=True) if not p["aside"]]
    return {
        "coverage": query.found_in(chain(*runs)),
        "passage": max(query.found_in(titles + passage) for passage in passages),
        "questions": sum(map(query.found_in, questions)) / max(1, len(questions)),
        "best_question": max(map(query.likeness, questions), default=0),
        "title": query.names(terms["title"]),
        "section": query.names(terms["above"][-1]) if terms["above"] else 0,
        "pairs": sum(pair in adjacent for pair in pairs) / max(1, len(pairs)),
        "missing_subject": len(asked.difference(titles, *passages)) / max(1, len(asked)),
        "unasked_subject": not asked and not subjects.isdisjoint(titles),
        "length": math.log(5 + sum(map(len, own))),
        "cited": math.log(1 + record["cited"]),
    }
