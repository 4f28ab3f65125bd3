"""Making the index. What was worked out for a record is used again until the record changes."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import sha256
from itertools import accumulate, pairwise
from typing import TypedDict

from rulebook.book.model import Model
from rulebook.search import engine
from rulebook.search.analysis import Analyzer, words
from rulebook.search.index import Contents, Parts, Postings
from rulebook.search.lexicon import make_lexicon
from rulebook.search.records import RecordSource, field_texts, sources, vector_texts
from rulebook.search.vectors import DIMENSIONS, word_table
from rulebook.search.weights import LIMITS

_WHOOSH = "whoosh/"


class _Work(TypedDict):
    """What the next update needs. A record's key is a digest of all that it holds."""

    words: dict[str, str]  # of each record, by its key, in the records' order
    stems: dict[str, str]
    vocabulary: str  # a digest of the tables that turn stems into terms
    held: list[str]  # the keys of Whoosh's documents
    vector_counts: list[int]
    terms: list[str]


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), check_circular=False).encode()


def _no_work() -> _Work:
    return _Work(words={}, stems={}, vocabulary="", held=[], vector_counts=[], terms=[])


def updated(model: Model, old: Parts) -> Parts:
    """The parts of the model's index. Those of an earlier one save time, and change nothing."""
    before: _Work = json.loads(old["work"]) if old else _no_work()
    by_key = {_digest(source): source for source in sources(model)}  # a text may repeat itself
    words_in = cache(words)
    record_words = {
        key: before["words"].get(key) or " ".join(_all_words(source, words_in))
        for key, source in by_key.items()
    }
    lexicon = make_lexicon(model, " ".join(record_words.values()).split(), before["stems"])
    digest = sha256(_json([list(by_key), lexicon])).hexdigest()[:16].encode()
    if digest == old.get("digest"):
        return old
    vocabulary = _digest([lexicon["spellings"], lexicon["names"]])
    if vocabulary != before["vocabulary"]:
        old, before = {}, _no_work()  # any record's terms may have changed
    analyzer = Analyzer(lexicon["stems"], lexicon["spellings"], lexicon["names"])
    terms_in = cache(lambda text: analyzer.terms_of(words_in(text)))

    def field_terms(key: str) -> dict[str, list[str]]:
        fields = field_texts(by_key[key]).items()
        return {name: [term for text in texts for term in terms_in(text)] for name, texts in fields}

    files = {name.removeprefix(_WHOOSH): old[name] for name in old if name.startswith(_WHOOSH)}
    files, held = engine.update(files, before["held"], list(by_key), field_terms)
    postings = _postings(engine.scores(files, held, list(by_key)))
    known = _split(old.get("text vectors", b""), list(before["words"]), before["vector_counts"])
    vectors = [known.get(key) or _vectors(source, terms_in) for key, source in by_key.items()]
    counts = [len(own) // DIMENSIONS for own in vectors]
    known = _split(old.get("term vectors", b""), before["terms"], [1] * len(before["terms"]))
    term_vectors = [known.get(term) or word_table().vector([term]) for term in postings["terms"]]
    records = [source.record for source in by_key.values()]
    contents = Contents(lexicon=lexicon, records=records, postings=postings, vector_counts=counts)
    work = _Work(
        words=record_words,
        stems=lexicon["stems"],
        vocabulary=vocabulary,
        held=held,
        vector_counts=counts,
        terms=postings["terms"],
    )
    return {
        "digest": digest,
        "contents": _json(contents),
        "text vectors": b"".join(vectors),
        "term vectors": b"".join(term_vectors),
        "work": _json(work),
        **{_WHOOSH + name: content for name, content in files.items()},
    }


def _all_words(source: RecordSource, words_in: Callable[[str], list[str]]) -> Iterator[str]:
    for texts in field_texts(source).values():
        for text in texts:
            yield from words_in(text)


def _postings(scores: dict[str, dict[int, float]]) -> Postings:
    postings, scale = Postings(terms=sorted(scores), steps=[], scores=[]), LIMITS["score_scale"]
    for found in map(scores.__getitem__, postings["terms"]):
        positions = sorted(found)
        postings["steps"].append([b - a for a, b in pairwise([0, *positions])])
        postings["scores"].append([round(found[at] * scale) or 1 for at in positions])
    return postings


def _vectors(source: RecordSource, terms_in: Callable[[str], list[str]]) -> bytes:
    return b"".join(
        word_table().vector([term for text in texts for term in terms_in(text)])
        for texts in vector_texts(source)
    )


def _split(vectors: bytes, keys: list[str], counts: list[int]) -> dict[str, bytes]:
    """The vectors of each key, which has that many of them."""
    spans = pairwise(accumulate((count * DIMENSIONS for count in counts), initial=0))
    return {key: vectors[start:end] for key, (start, end) in zip(keys, spans, strict=True)}
