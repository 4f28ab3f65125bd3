"""The part of a record that answers a query, and the words in it to highlight."""

import re

from rulebook.search.analysis import CJK
from rulebook.search.meaning import cosine
from rulebook.search.query import Query, rounded
from rulebook.search.ranking import SearchHit, has_phrase, passage_text
from rulebook.search.records import Record, SearchPassage
from rulebook.search.weights import LIMITS, PASSAGE_SIGNALS

_LETTER = r"[^\W_]"
_CHUNK = re.compile(rf"[+−-]?(?={_LETTER})[^\s{CJK}]+(?<={_LETTER})|{_LETTER}")


def best_passage(query: Query, hit: SearchHit, game: str | None) -> SearchPassage:
    """The passage that a number asked for, or else the one that best answers the query."""
    passages = hit.record["passages"]
    if hit.entry:
        return next((passage for passage in passages if passage["id"] == hit.entry), passages[0])

    def merit(at: int) -> float:
        found = _signals(query, hit, at, game)
        return rounded(sum(weight * found[name] for name, weight in PASSAGE_SIGNALS.items()))

    return passages[max(range(len(passages)), key=merit)]


def _signals(query: Query, hit: SearchHit, at: int, game: str | None) -> dict[str, float]:
    """See `weights.PASSAGE_SIGNALS`."""
    record, passage = hit.record, hit.record["passages"][at]
    has_clauses = any(other["id"] != record["id"] for other in record["passages"])
    leads_in = has_clauses and passage["id"] == record["id"]
    return {
        "words": _fit(query, record, passage_text(passage)),
        "meaning": cosine(query.products[hit.position][at]) if query.products else 0,
        "lead_in": leads_in * (1 - query.share_in(_title_terms(query, record))),
        "box": bool(passage["box"]),
        "other_game": game in passage["not_in"],
    }


def _title_terms(query: Query, record: Record) -> list[str]:
    return query.index.terms(" ".join([*record["above"], record["title"]]))


def _fit(query: Query, record: Record, text: str) -> float:
    """How much of the query a text holds. Words that the titles have already count for less."""
    terms = query.index.terms(text)
    phrases = sum(has_phrase(text, phrase) for phrase in query.phrases)
    exact = " " in query.text and has_phrase(text, query.text)
    with_titles = query.share_in(_title_terms(query, record) + terms)
    return rounded(2 * phrases + exact + with_titles + LIMITS["title_word"] * query.share_in(terms))


def snippet(query: Query, hit: SearchHit, passage: SearchPassage) -> str:
    """From the best sentence on, or from the start if that leaves the best sentence in view."""
    passages, room = hit.record["passages"], int(LIMITS["snippet"])
    sentences = _sentences(passage)
    fits = [0 if hit.entry else _fit(query, hit.record, sentence) for sentence in sentences]
    best = fits.index(max(fits)) if fits else 0
    # What leads into a list or into clauses is no answer without them.
    for later in passages[passages.index(passage) + 1 :]:
        goes_on = passage["id"] in (later["id"], hit.record["id"])
        if not goes_on or (later["box"], later["not_in"]) != (passage["box"], passage["not_in"]):
            break
        sentences += _sentences(later)
    if best and len(" ".join(sentences[: best + 1])) > room:
        sentences, best = ["…", *sentences[best:]], 1
    text = " ".join(sentences)
    if len(text) > room:
        text = _shortened(query, text, " ".join(sentences[: best + 1]), room)
    is_headed = text.lower().startswith(passage["box"].lower())  # an import may say "Example:"
    return text if is_headed else f"{passage['box']}: {text}"


def _shortened(query: Query, text: str, lead: str, room: int) -> str:
    """If the `lead`, which ends with the best sentence, is long, it starts near a marked word."""
    first = next((start for start, _ in highlights(query, lead)), 0)
    if len(lead) > room and first > room // 2:
        text = "… " + text[text.rfind(" ", 0, first - room // 4) + 1 or first :]
    return text if len(text) <= room else text[:room].rsplit(" ", 1)[0] + " …"


def _sentences(passage: SearchPassage) -> list[str]:
    found = [f"{passage['title']}."] if passage["title"] else []
    found += passage["text"].split("\n")
    return [f"{s.replace(' | ', ' · ')};" if " | " in s else s for s in found if s]


def highlights(query: Query, text: str) -> list[list[int]]:
    """The start and end of each word to mark."""

    def is_marked(chunk: str) -> bool:
        strengths = [query.strengths.get(term, 0) for term in query.index.terms(chunk)]
        return max(strengths, default=0) >= LIMITS["marked"]

    return [list(chunk.span()) for chunk in _CHUNK.finditer(text) if is_marked(chunk[0])]
