"""The part of a record that answers a query, and the words in it to highlight."""

import re
from itertools import takewhile

from rulebook.search.analysis import CJK
from rulebook.search.meaning import cosine
from rulebook.search.query import Query, rounded
from rulebook.search.ranking import SearchHit, has_phrase, passage_text
from rulebook.search.records import Record, SearchPassage
from rulebook.search.weights import LIMITS, PASSAGE_SIGNALS

_LETTER = r"[^\W_]"
_CHUNK = re.compile(rf"[+−-]?(?={_LETTER})[^\s{CJK}]+(?<={_LETTER})|{_LETTER}")
_FIGURE = re.compile("[+-]?[0-9]{1,3}")  # as a term: "five" is one, and a year or 63.51 is not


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
    figure = _gives_figure(query, passage["text"])
    leads_in = has_clauses and passage["id"] == record["id"]
    beyond_titles = 1 - query.share_in(_title_terms(query, record))
    return {
        "words": _fit(query, record, passage_text(passage)),
        "meaning": cosine(query.products[hit.position][at]) if query.products else 0,
        "figure": figure,
        "main_figure": figure and leads_in,
        "lead_in": beyond_titles if leads_in and not figure else 0,
        "box": bool(passage["box"]),
        "other_game": game in passage["not_in"],
    }


def _gives_figure(query: Query, text: str) -> bool:
    return query.asks_for_figure and any(map(_FIGURE.fullmatch, query.index.terms(text)))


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
    """A short clause whole. Of a longer one, the best sentence and those around it that fit."""
    before, own, after, clauses = _context(hit.record, passage)
    sentences, best = before + own + after + clauses, len(before)
    if own and not hit.entry:
        merits = [
            _fit(query, hit.record, text) + (LIMITS["figure"] if _gives_figure(query, text) else 0)
            for text in own
        ]
        best += merits.index(max(merits))
    start, end = _span(sentences, best, len(sentences) - len(clauses))
    text = " ".join(sentences[start:end])
    if len(text) > LIMITS["whole_snippet"]:
        text = _shortened(query, text, sentences[start])
    elif end < len(sentences):
        text += " …"
    if start and not text.startswith("…"):
        text = f"… {text}"
    elif passage["title"] and not start:
        text = f"{passage['title']}. {text}".strip()
    is_headed = text.lower().startswith(passage["box"].lower())  # an import may say "Example:"
    return text if is_headed else f"{passage['box']}: {text}"


def _context(record: Record, passage: SearchPassage) -> list[list[str]]:
    """The sentences of its entry before the passage, in it and after it, then of later clauses.

    A rule's words may lead into its clauses, and are then no answer without them.
    """
    passages = record["passages"]
    at = next(at for at, other in enumerate(passages) if other is passage)

    def goes_on(other: SearchPassage) -> bool:
        is_alike = (other["box"], other["not_in"]) == (passage["box"], passage["not_in"])
        return is_alike and passage["id"] in (other["id"], record["id"])

    def is_own(other: SearchPassage) -> bool:
        return other["id"] == passage["id"] and goes_on(other)

    before = [*takewhile(is_own, reversed(passages[:at]))][::-1]
    after = [*takewhile(is_own, passages[at + 1 :])]
    clauses = [*takewhile(goes_on, passages[at + 1 + len(after) :])]
    runs = (before, [passage], after, clauses)
    return [[sentence for each in run for sentence in _sentences(each)] for run in runs]


def _span(sentences: list[str], best: int, own: int) -> tuple[int, int]:
    """Which sentences to show. The first `own` of them are the entry's."""

    def fits(start: int, end: int, limit: str = "snippet") -> bool:
        return len(" ".join(sentences[start:end])) <= LIMITS[limit]

    start, end = best, best + 1
    if fits(0, own, "whole_snippet"):
        start, end = 0, max(own, 1)
    elif fits(0, end):
        start = 0
    # What ends in a colon is no answer without what follows.
    while end < len(sentences) and (fits(start, end + 1) or sentences[end - 1].endswith(":")):
        end += 1
    while start and fits(start - 1, end):
        start -= 1
    return start, end


def _shortened(query: Query, text: str, first_sentence: str) -> str:
    """If the first sentence is itself too long, it starts near a marked word."""
    room = int(LIMITS["whole_snippet"])
    marked = next((start for start, _ in highlights(query, first_sentence)), 0)
    if len(first_sentence) > room and marked > room // 2:
        text = "… " + text[text.rfind(" ", 0, marked - room // 4) + 1 or marked :]
    return text if len(text) <= room else text[:room].rsplit(" ", 1)[0] + " …"


def _sentences(passage: SearchPassage) -> list[str]:
    found = filter(None, passage["text"].split("\n"))
    return [f"{text.replace(' | ', ' · ')};" if " | " in text else text for text in found]


def highlights(query: Query, text: str) -> list[list[int]]:
    """The start and end of each word to mark."""

    def is_marked(chunk: str) -> bool:
        strengths = [query.strengths.get(term, 0) for term in query.index.terms(chunk)]
        return max(strengths, default=0) >= LIMITS["marked"]

    return [list(chunk.span()) for chunk in _CHUNK.finditer(text) if is_marked(chunk[0])]
