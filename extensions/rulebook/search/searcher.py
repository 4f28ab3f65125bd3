"""Answering a query: the results, what else to offer, and what to tell the reader."""

from itertools import chain

from rulebook.book import ids
from rulebook.book.model import Json
from rulebook.search.analysis import words
from rulebook.search.index import Index
from rulebook.search.numbers import Numbers
from rulebook.search.query import Query, rounded
from rulebook.search.ranking import headings, rank
from rulebook.search.records import Offer
from rulebook.search.snippets import best_passage, marks, snippet
from rulebook.search.weights import LIMITS
from rulebook.support.errors import InputError

OUTSIDE = "The answer may lie outside this edition"


class Searcher:
    def __init__(self, index: Index) -> None:
        self.index, self.lexicon = index, index.lexicon
        self.numbers = Numbers(self.lexicon["numbers"], self.lexicon["book_names"])
        self.places = {rule: place for place, rule in enumerate(index.ids)}
        offers = [Offer(*offer) for offer in self.lexicon["offers"]]
        self.offers = [offer for offer in offers if offer.kind != "outside"]
        self.absent = [offer for offer in offers if offer.kind == "outside"]

    def search(self, text: str, limit: int = 10, book: str | None = None) -> Json:
        if len(text) > LIMITS["query_length"]:
            raise InputError(
                f"That query is too long: the most is {LIMITS['query_length']} characters."
            )
        if limit < 1:
            raise InputError("The limit must be 1 or more.")
        book = self._book(book) if book else None
        numbered = self.numbers.read(text, words(text))
        query = Query(self.index, numbered.text)
        found: dict[int, str | None] = {}  # by place, the entry that a number asked for
        for entry in numbered.ids:
            if book in (None, ids.book_of(entry)):
                found.setdefault(self._place(entry), entry)
        ranked, score = rank(query, book, limit)
        for place in ranked:
            found.setdefault(place, None)
        notices = [f"Read “{typed}” as “{meant}”." for typed, meant in query.corrections.items()]
        notices += numbered.notices or ([] if numbered.ids else self._doubts(query, ranked, score))
        return {
            "results": [self._result(query, *hit) for hit in list(found.items())[:limit]],
            "also": self._also(query, list(found)) if found or not query.phrases else [],
            "notices": list(dict.fromkeys(notices)),
        }

    def _book(self, name: str) -> str:
        if key := self.lexicon["book_names"].get(name.lower()):
            return key
        raise InputError(
            f"There is no book {name!r}. Choose from {', '.join(self.lexicon['books'])}."
        )

    def _place(self, entry: str) -> int:
        while entry not in self.places:  # a clause's id is its rule's and a little more
            entry = entry[:-1]
        return self.places[entry]

    def _result(self, query: Query, place: int, entry: str | None) -> Json:
        record, terms = self.index.stored(place)
        asked = [passage for passage in record["passages"] if passage["id"] == entry]
        passage = asked[0] if asked else best_passage(query, record, terms)
        book, number = ids.book_of(passage["id"]), ids.number_of(passage["id"])
        text = snippet(query, record, terms, passage)
        return {
            "id": passage["id"],
            "label": f"{self.lexicon['books'][book]} {number}",
            "title": record["title"],
            "above": list(record["above"]),
            "snippet": text,
            "highlights": marks(query, text),
            "url": f"{record['page']}.html#{number}",
        }

    def _liked(
        self, query: Query, offers: list[Offer], best: str | None
    ) -> list[tuple[float, Offer]]:
        """The offers worth making, by how like the query they are."""
        liked = []
        for offer in offers:
            if query.strengths.keys().isdisjoint(chain(*offer.names)) and offer.rule != best:
                continue
            likeness = rounded(max(map(query.likeness, offer.names)))
            named = offer.kind == "country" and rounded(query.names(offer.names[0])) == 1
            if likeness >= LIMITS["offer"] or named or offer.rule == best:
                liked.append((likeness, offer))
        return sorted(liked, key=lambda pair: -pair[0])

    def _also(self, query: Query, places: list[int]) -> list[Json]:
        """The best of each kind first, so that many of one kind do not crowd out the rest."""
        first = self.index.ids[places[0]] if places else None
        offers = [offer for _, offer in self._liked(query, self.offers, first)]
        best = {offer.kind: offer for offer in reversed(offers)}
        offers.sort(key=lambda offer: best[offer.kind] is not offer)
        shown = offers[: int(LIMITS["offers"])]
        return [{"kind": kind, "title": title, "url": url} for kind, title, url, *_ in shown]

    def _doubts(self, query: Query, places: list[int], score: float) -> list[str]:
        """A warning if an absent rule's topic fits better than the best result, or that is weak."""
        fit = 0.0
        if places:
            terms = self.index.stored(places[0])[1]
            names = [headings(terms), terms["title"], *terms["above"], *terms["questions"]]
            fit = rounded(max(map(query.likeness, names)))
        for likeness, topic in self._liked(query, self.absent, None)[:1]:
            if likeness > fit or likeness >= LIMITS["same_topic"]:
                return [f"{OUTSIDE}, in {topic.title}."]
        if query.terms and not query.phrases and score * query.known_share < LIMITS["weak"]:
            return [f"No rule matches well. {OUTSIDE}."]
        return []
