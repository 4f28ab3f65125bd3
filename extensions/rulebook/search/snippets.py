"""The part of a rule that answers a query, and the words in it to highlight."""

import re

from rulebook.search.analysis import words
from rulebook.search.contents import Terms
from rulebook.search.query import Query, rounded
from rulebook.search.ranking import has_phrase, headings
from rulebook.search.records import Passage, Record
from rulebook.search.weights import LIMITS

_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-Z])|\n")
_BULLET = re.compile(r"^ *- ", re.MULTILINE)
_CHUNK = re.compile(r"[+−-]?[^\W_](?:\S*[^\W_])?")


def best_passage(query: Query, record: Record, terms: Terms) -> Passage:
    """The one that adds most to what the titles match. If none adds anything, the rule's start."""
    titles = headings(terms)
    in_titles = query.found_in(titles)

    def merit(position: int) -> tuple[int, float, bool, float]:
        passage, own = record["passages"][position], terms["passages"][position]
        text = [f"{passage['title']} {passage['text']}"]
        added = rounded(query.found_in(titles + own) - in_titles)
        phrases = sum(has_phrase(text, phrase) for phrase in query.phrases)
        return phrases, added, not passage["aside"], added and rounded(query.found_in(own))

    return record["passages"][max(range(len(record["passages"])), key=merit)]


def snippet(query: Query, record: Record, terms: Terms, passage: Passage) -> str:
    """From the best sentence on, or from the start if that leaves the best sentence in view."""
    shown = [passage]
    if passage is record["passages"][0]:  # a rule's own text often only leads into its clauses
        shown = [p for p in record["passages"] if not p["aside"]]
        shown = shown if any(p["text"] for p in shown) else record["passages"]
    sentences = [sentence for p in shown for sentence in _sentences(p)]
    titles = headings(terms)
    merits = [
        sum(has_phrase([sentence], phrase) for phrase in query.phrases)
        + rounded(query.found_in(titles + query.index.analyzer.terms(words(sentence))))
        for sentence in sentences
    ]
    best, room = merits.index(max(merits)) if merits else 0, int(LIMITS["snippet"])
    if best and len(" ".join(sentences[: best + 1])) > room:
        sentences = ["…", *sentences[best:]]
    text = " ".join(sentences)
    return text if len(text) <= room else text[:room].rsplit(" ", 1)[0] + " …"


def _sentences(passage: Passage) -> list[str]:
    """A bullet or a table's row counts as one."""
    found = [f"{passage['title']}."] if passage["title"] else []
    found += map(str.strip, _SENTENCE_END.split(_BULLET.sub("", passage["text"])))
    return [f"{s.replace(' | ', ' · ')};" if " | " in s else s for s in found if s]


def marks(query: Query, text: str) -> list[list[int]]:
    """The start and end of each word to highlight."""

    def is_wanted(word: str) -> bool:
        terms = query.index.analyzer.terms([word])
        return bool(terms) and all(term in query.strengths for term in terms)

    chunks = _CHUNK.finditer(text)
    return [list(chunk.span()) for chunk in chunks if any(map(is_wanted, words(chunk[0])))]
