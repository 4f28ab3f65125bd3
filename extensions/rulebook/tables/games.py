"""How a table depends on the game being played."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.book import ids
from rulebook.book.model import Game
from rulebook.support.yamlnodes import DefinitionError, Fields, Text, as_text, suggest
from rulebook.tables.kinds import choice_kind
from rulebook.tables.schema import NO_GAME, GameUse, Kind


def game_kind(games: Sequence[Game]) -> Kind:
    """The kind of the name `game`, which any formula may use."""
    labels = {NO_GAME: "No game chosen"} | {game.key: game.title for game in games}
    return {**choice_kind(labels), "label": "Game"}


def game_key(written: Text, games: Sequence[Game]) -> str:
    """The key of the game that a definition names. Raises DefinitionError if there is none."""
    keys = [game.key for game in games]
    if written not in keys:
        advice = suggest(written, keys)
        raise DefinitionError(written.place, f"there is no game `{written}`.{advice}")
    return str(written)


def read_games(fields: Fields, rule: str, games: Sequence[Game]) -> dict[str, GameUse]:
    """A table belongs to the games that it names, or else to those that use its rule's book."""
    named = [game_key(as_text(node), games) for node in fields.sequence("games")]
    using = named or [game.key for game in games if ids.book_of(rule) in game.books]
    return {
        game.key: GameUse(title=game.title, applies=game.key in using or not using)
        for game in games
    }
