"""Analysing a model into what its index holds: documents for Whoosh, and a lexicon beside them."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import TypedDict

from rulebook.book.model import Model, book_names
from rulebook.search import weights
from rulebook.search.analysis import Analyzer, words
from rulebook.search.numbers import Answer, number_table
from rulebook.search.records import Offer, Record, absent_topics, is_bare_heading, offers, records
from rulebook.search.vocabulary import Vocabulary, all_names

FULL_SCORE = 60  # a posting's score is a whole number up to this, which exports small and exactly


class Terms(TypedDict):
    """A record's terms, in order."""

    title: list[str]
    above: list[list[str]]
    passages: list[list[str]]
    questions: list[list[str]]


class Document(TypedDict):
    record: Record
    terms: Terms
    scores: dict[str, int]


class Lexicon(TypedDict):
    """All that depends on the book as a whole."""

    stems: dict[str, str]
    uses: dict[str, int]  # of each word; 0 for one that only the vocabulary has
    spellings: dict[str, str]
    names: dict[str, str]
    related: dict[str, list[str]]
    subjects: list[str]
    rarity: dict[str, float]
    weight: dict[str, float]
    offers: list[Offer]  # their names are terms, not words
    numbers: dict[str, list[Answer]]
    books: dict[str, str]  # their short names
    book_names: dict[str, str]


def analyse(model: Model, known_stems: dict[str, str]) -> tuple[list[Document], Lexicon]:
    split = cache(words)
    found, offered = list(records(model)), [*offers(model), *absent_topics(model)]
    texts = []
    for record, questions in found:
        texts += [record["title"], *questions]
        texts += [text for p in record["passages"] for text in (p["title"], p["text"])]
    uses = Counter({word: 0 for name in all_names(model) for word in words(name)})
    uses.update(chain(*map(split, texts), *(name for offer in offered for name in offer.names)))
    stem = Analyzer(known_stems, {}, {}).stem
    stems = {word: stem(word) for word in sorted(uses)}
    vocabulary = Vocabulary(model, stems)

    @cache
    def terms(text: str) -> list[str]:
        return vocabulary.analyzer.terms(split(text))

    documents = [_document(record, questions, terms) for record, questions in found]
    for document in documents:
        record = document["record"]
        if len(record["passages"]) == 1 and is_bare_heading(model, model.entries[record["id"]]):
            document["scores"] = {}
    offered = [o._replace(names=list(map(vocabulary.analyzer.terms, o.names))) for o in offered]
    rarity, weight = _importance(documents, offered)
    return documents, Lexicon(
        stems=stems,
        uses={word: uses[word] for word in stems},
        spellings=vocabulary.analyzer.spellings,
        names=vocabulary.analyzer.names,
        related=vocabulary.related,
        subjects=vocabulary.subjects,
        rarity=rarity,
        weight=weight,
        offers=offered,
        numbers=number_table(model),
        books={key: book.short for key, book in model.books.items()},
        book_names=book_names(model.books),
    )


def _document(record: Record, questions: list[str], terms: Callable[[str], list[str]]) -> Document:
    analysed = Terms(
        title=terms(record["title"]),
        above=[terms(title) for title in record["above"]],
        passages=[terms(p["title"]) + terms(p["text"]) for p in record["passages"]],
        questions=[terms(question) for question in questions],
    )
    text: list[str] = []
    asides: list[str] = []
    for passage, passage_terms in zip(record["passages"], analysed["passages"], strict=True):
        (asides if passage["aside"] else text).extend(passage_terms)
    asked = [term for question in analysed["questions"] for term in question]
    fields = {
        "title": (analysed["title"], 1.0),
        "chapter": ([term for title in analysed["above"][:1] for term in title], 1.0),
        "section": (list({term for title in analysed["above"][1:] for term in title}), 1.0),
        "clause_title": (list({t for p in record["passages"] for t in terms(p["title"])}), 1.0),
        "text": (text, _lengthiness(len(text), *weights.TEXT_LENGTH)),
        "aside": (asides, _lengthiness(len(text) + len(asides), *weights.TEXT_LENGTH)),
        "question": (asked, _lengthiness(len(asked), *weights.QUESTIONS_LENGTH)),
    }
    counts: dict[str, float] = {}
    for field, (field_terms, lengthiness) in fields.items():
        each = weights.FIELDS[field] / lengthiness
        for term in field_terms:
            counts[term] = counts.get(term, 0) + each
    scores = {
        term: math.ceil(FULL_SCORE * count / (count + weights.SATURATION))
        for term, count in sorted(counts.items())
    }
    return Document(record=record, terms=analysed, scores=scores)


def _lengthiness(length: int, usual: int, effect: float) -> float:
    return 1 - effect + effect * length / usual


def _rarity(holders: int, total: int) -> float:
    return round(math.log(1 + (total - holders + 0.5) / (holders + 0.5)), 2) or 0.01


def _importance(
    documents: list[Document], offered: list[Offer]
) -> tuple[dict[str, float], dict[str, float]]:
    """Each term's rarity, and its weight in a query.

    A term that questions use but their rules do not, such as "happens", says little about the rule
    that is wanted, however rare it is.
    """
    scored = [document for document in documents if document["scores"]]
    holders = Counter(term for document in scored for term in document["scores"])
    holders |= Counter({t: 1 for offer in offered for name in offer.names for t in name})
    asked: Counter[str] = Counter()
    answered: Counter[str] = Counter()
    for terms in (document["terms"] for document in scored):
        in_questions = set().union(*terms["questions"])
        asked.update(in_questions)
        answered.update(
            in_questions & set(terms["title"]).union(*terms["above"], *terms["passages"])
        )
    rarity = {term: _rarity(holders[term], len(scored) + 1) for term in sorted(holders)}
    weight = {
        term: round(rare**0.8 * math.sqrt((answered[term] + 1.5) / (asked[term] + 2)), 2) or 0.01
        for term, rare in rarity.items()
    }
    return rarity, weight
