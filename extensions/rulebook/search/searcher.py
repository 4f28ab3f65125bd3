"""Answering a query: the results, what else to offer, and what to tell the reader."""

from pathlib import Path

from rulebook.book import ids
from rulebook.book.model import Json, Model
from rulebook.search.absence import missing_topic
from rulebook.search.index import Index
from rulebook.search.indexfile import INDEX_FILE, open_index, stored_index
from rulebook.search.meaning import Meaning, is_enabled, is_english
from rulebook.search.numbers import NumberMatches, NumberReader
from rulebook.search.offers import Offer
from rulebook.search.query import Query, rounded
from rulebook.search.ranking import SearchHit, rank
from rulebook.search.snippets import best_passage, highlights, snippet
from rulebook.search.weights import LIMITS
from rulebook.support.errors import InputError

WORDING = {
    "missing": "The answer seems to lie outside this edition. "
    "The nearest subject that it lacks is “{}” ({}).",
    "adding": "If you own the book, `rulebook import` adds the rest on your own machine.",
    "no_word": "No rule has these words. The nearest in meaning are listed.",
}


def open_searcher(model: Model, folder: Path, stamp: str = "") -> "Searcher":
    """A searcher whose index is kept in `folder`."""
    return Searcher(open_index(model, folder / INDEX_FILE, stamp), by_meaning=is_enabled())


def stored_searcher(folder: Path, stamp: str) -> "Searcher | None":
    """The same with no model, if that index is up to date."""
    index = stored_index(folder / INDEX_FILE, stamp)
    return Searcher(index, by_meaning=is_enabled()) if index else None


class Searcher:
    """Searches one book: by words, and if it is in English, by meaning too when asked."""

    def __init__(self, index: Index, by_meaning: bool = False) -> None:
        self.index, self.lexicon = index, index.lexicon
        self._meaning = Meaning(index) if by_meaning and is_english(index) else None
        self._offers = [Offer(*offer) for offer in self.lexicon["offers"]]
        self._positions = {
            key: position
            for position, record in enumerate(index.records)
            if record["kind"] == "rule"
            for key in (record["id"], *(passage["id"] for passage in record["passages"]))
        }

    def search(
        self, text: str, limit: int = 10, book: str | None = None, game: str | None = None
    ) -> Json:
        """What `rulebook search --json` prints."""
        book, game = self._checked(text, limit, book, game)
        numbered = self._numbers(game).read(text, book)
        has_words = sum(map(str.isalpha, numbered.text)) > 1  # a figure has no meaning to go by
        query = Query(self.index, self._meaning if has_words else None, numbered.text)
        ranked, topics = rank(query, book, game)
        hits = self._merged(numbered, ranked)
        rules = [hit for hit in hits if hit.record["kind"] == "rule"]
        absent, notices = self._absence(query, numbered, ranked, topics)
        notices += [f"Read “{typed}” as “{meant}”." for typed, meant in query.corrections.items()]
        offers = self._matching_offers(query, rules) if hits or not query.phrases else []
        return {
            "results": [self._result(query, hit, game) for hit in rules[:limit]],
            "total": len(rules),
            "also": offers + self._texts(query, hits, limit, game),
            "absent": {"topic": absent} if absent else None,
            "notices": list(dict.fromkeys(notices)),
        }

    def _checked(
        self, text: object, limit: object, book: object, game: object
    ) -> tuple[str | None, str | None]:
        """The keys of the book and the game, if all that was asked is in order."""
        longest, lexicon = LIMITS["query_length"], self.lexicon
        if not isinstance(text, str):
            raise InputError(f"A query must be text, not {type(text).__name__}.")
        if len(text) > longest:
            raise InputError(f"That query is too long: the most is {longest} characters.")
        if not isinstance(limit, int) or limit < 1:
            raise InputError("The limit must be a whole number, 1 or more.")
        key = lexicon["book_names"].get(str(book).lower()) if book else None
        if book and not key:
            raise InputError(
                f"There is no book {book!r}. Choose from {', '.join(lexicon['books'])}."
            )
        if game and str(game) not in lexicon["games"]:
            keys = ", ".join(lexicon["games"])
            choices = f"The games are {keys}." if keys else "This rulebook lists no games."
            raise InputError(f"There is no game {game!r}. {choices}")
        return key, str(game) if game else None

    def _numbers(self, game: str | None) -> NumberReader:
        books = self.lexicon["books"]
        if game:
            books = {
                key: books[key] for key in books if key in self.lexicon["games"][game]["books"]
            }
            books |= self.lexicon["books"]
        return NumberReader(self.lexicon["numbers"], self.lexicon["book_names"], books)

    def _merged(self, numbered: NumberMatches, ranked: list[SearchHit]) -> list[SearchHit]:
        """The matches by number, then the matches by words, without duplicates."""
        positions = [(self._positions[key], key) for key in numbered.ids]
        hits = [SearchHit(at, self.index.records[at], entry=key) for at, key in positions] + ranked
        merged: dict[str, SearchHit] = {}
        for hit in hits:
            merged.setdefault(hit.record["id"], hit)
        return list(merged.values())

    def _absence(
        self,
        query: Query,
        numbered: NumberMatches,
        ranked: list[SearchHit],
        topics: list[SearchHit],
    ) -> tuple[str, list[str]]:
        """The missing topic that the query is about, if any, and the notices on what is held."""
        if numbered.absent:
            return numbered.absent, [*numbered.notices, WORDING["adding"]]
        if numbered.ids or numbered.notices:
            return "", numbered.notices
        known = query.corrections or any(map(self.index.rarity, query.terms))
        if known and (topic := missing_topic(query, ranked, topics)):
            notice = WORDING["missing"].format(topic["title"], *topic["above"])
            return topic["title"], [notice, WORDING["adding"]]
        by_meaning = ranked and query.meaning and query.terms and not known
        return "", [WORDING["no_word"]] if by_meaning else []

    def _label(self, entry: str) -> str:
        return f"{self.lexicon['books'][ids.book_of(entry)]} {ids.number_of(entry)}"

    def _result(self, query: Query, hit: SearchHit, game: str | None) -> Json:
        passage = best_passage(query, hit, game)
        entry, text = hit.entry or passage["id"], snippet(query, hit, passage)
        applies = game not in passage["not_in"]
        instead = self.lexicon["games"][game]["instead"] if game and not applies else {}
        return {
            "id": entry,
            "label": self._label(entry),
            "title": hit.record["title"],
            "above": list(hit.record["above"]),
            "snippet": text,
            "highlights": highlights(query, text),
            "url": f"{hit.record['page']}.html#{ids.number_of(entry)}",
            "box": passage["box"],
            "applies": applies,
            "instead": list(instead.get(entry, [])),
        }

    def _texts(
        self, query: Query, hits: list[SearchHit], limit: int, game: str | None
    ) -> list[Json]:
        """The unnumbered texts that rank among the results. `position` results come before each."""
        texts: list[Json] = []
        position = 0
        for hit in hits:
            if limit in (position, len(texts)):
                break
            if hit.record["kind"] == "rule":
                position += 1
                continue
            passage = best_passage(query, hit, game)
            text = snippet(query, hit, passage)
            texts.append(
                {
                    "kind": "text",
                    "title": hit.record["title"],
                    "url": hit.record["id"],
                    "above": list(hit.record["above"]),
                    "snippet": text,
                    "highlights": highlights(query, text),
                    "applies": game not in passage["not_in"],
                    "position": position,
                }
            )
        return texts

    def _matching_offers(self, query: Query, rules: list[SearchHit]) -> list[Json]:
        """The best of each kind first, so that many of one kind do not crowd out the rest."""
        first_rule = rules[0].record["id"] if rules else None
        matching = []
        for offer in self._offers:
            likeness = max(_likeness(query, name.split(), offer.is_subject) for name in offer.names)
            if likeness >= LIMITS["offer"] or offer.rule == first_rule:
                matching.append((likeness, offer))
        offers = [offer for _, offer in sorted(matching, key=lambda pair: -pair[0])]
        best = {offer.kind: offer for offer in reversed(offers)}
        offers.sort(key=lambda offer: best[offer.kind] is not offer)
        shown = offers[: int(LIMITS["offers"])]
        return [{"kind": offer.kind, "title": offer.title, "url": offer.url} for offer in shown]


def _likeness(query: Query, name: list[str], is_subject: bool) -> float:
    """1 if the query is just this name, 0 if they share nothing. To name a subject is enough."""
    if query.strengths.keys().isdisjoint(name):
        return 0
    named = sum(query.strengths.get(term, 0) for term in name) / len(name)
    asked = sum(term.weight for key, term in query.terms.items() if key in name) / query.weight
    likeness = rounded(named * max(asked, query.share_in(name)))
    return max(likeness, LIMITS["offer"]) if is_subject and named == 1 else likeness
