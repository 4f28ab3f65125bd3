"""What search knows of a book as a whole: its words, names, numbers and games."""

from collections import Counter
from typing import TypedDict

from rulebook.book import games, ids
from rulebook.book.model import Model, Topic, book_names
from rulebook.search.analysis import Analyzer, words
from rulebook.search.numbers import NumberAnswer, number_table
from rulebook.search.offers import Offer, offers
from rulebook.search.topics import missing_topics, name_key, topic_names
from rulebook.search.vocabulary import all_names, make_analyzer, related_terms
from rulebook.support.english import stem


class GameFacts(TypedDict):
    """What search needs to know about one game."""

    books: list[str]
    instead: dict[str, list[str]]  # for an entry that is no part of the game, what to read


class Lexicon(TypedDict):
    """The book-wide tables that are stored with the index and exported with it."""

    stems: dict[str, str]  # of each word
    uses: dict[str, int]  # of each word; 0 for one that only the vocabulary has
    spellings: dict[str, str]
    names: dict[str, str]
    related: dict[str, list[str]]
    offers: list[Offer]
    numbers: dict[str, list[NumberAnswer]]
    books: dict[str, str]  # their short names, the likeliest to be meant first
    book_names: dict[str, str]
    games: dict[str, GameFacts]
    gaps: list[str]  # the titles of the listed topics that are missing from a book held in part
    topic_names: dict[str, str]  # by the terms of each name, sorted: the missing topic's title


def make_lexicon(model: Model, indexed: list[str], known_stems: dict[str, str]) -> Lexicon:
    """The lexicon of a book with these words. `known_stems` saves time, and changes nothing."""
    offered = list(offers(model))
    uses = Counter(dict.fromkeys(words("\n".join(all_names(model))), 0))
    uses.update(indexed + words("\n".join(name for offer in offered for name in offer.names)))
    stems = {word: known_stems.get(word) or stem(word) for word in sorted(uses)}
    analyzer = make_analyzer(model, stems)
    held = {chapter.book for chapter in model.children(None)}
    books = sorted(model.books.values(), key=lambda book: book.key not in held)
    listed = [topic for topic in missing_topics(model) if topic.questions]
    return Lexicon(
        stems=stems,
        uses={word: uses[word] for word in stems},
        spellings=analyzer.spellings,
        names=analyzer.names,
        related=related_terms(model, analyzer),
        offers=[
            offer._replace(names=[" ".join(analyzer.terms(name)) for name in offer.names])
            for offer in offered
        ],
        numbers=number_table(model),
        books={book.key: book.short for book in books},
        book_names=book_names(model.books),
        games={game.key: _game_facts(model, game.key) for game in model.games},
        gaps=[topic.name for topic in listed if ids.book_of(topic.where) in held],
        topic_names=_topic_names(model, listed, analyzer),
    )


def _topic_names(model: Model, topics: list[Topic], analyzer: Analyzer) -> dict[str, str]:
    """Without those that are also the title of a chapter that is held."""
    taken = {"", *(name_key(analyzer.terms(chapter.title)) for chapter in model.children(None))}
    names = {
        name_key(analyzer.terms(n)): topic.name for topic in topics for n in topic_names(topic)
    }
    return {key: name for key, name in names.items() if key not in taken}


def _game_facts(model: Model, game: str) -> GameFacts:
    instead = {key: games.instead_of(model, key, game) for key in model.entries}
    return GameFacts(
        books=[book for book in model.books if game in games.games_of_book(model, book)],
        instead={key: others for key, others in instead.items() if others},
    )
