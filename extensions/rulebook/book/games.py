"""Which games an entry belongs to, and what to read in the others."""

from collections.abc import Collection
from typing import NamedTuple

from rulebook.book import ids
from rulebook.book.model import Conflict, Counterpart, Game, Model
from rulebook.support.errors import InputError

_PREPOSITIONS = ("after", "before", "for", "in", "under", "with", "without")


def find_game(model: Model, key: str) -> Game:
    """The game that a user named."""
    for game in model.games:
        if game.key == key:
            return game
    keys = ", ".join(game.key for game in model.games)
    choices = f"The games are {keys}." if keys else "This rulebook lists no games."
    raise InputError(f"There is no game {key[:60]!r}. {choices}")


def games_of_book(model: Model, book: str) -> list[str]:
    """The keys of the games that use a book. One that no game lists is used by all."""
    using = [game.key for game in model.games if book in game.books]
    return using or [game.key for game in model.games]


def games_of(model: Model, entry_id: str) -> list[str]:
    """The keys of the games that an entry belongs to, going by its book and all marks above it."""
    keys = games_of_book(model, ids.book_of(entry_id))
    entry = model.entries.get(entry_id)
    while entry:
        keys = [key for key in keys if key in (entry.games or keys)]
        entry = model.entries.get(entry.parent or "")
    return keys


def applies(model: Model, entry_id: str, game: str) -> bool:
    """Whether an entry is part of the game with this key."""
    return game in games_of(model, entry_id)


def instead_of(model: Model, entry_id: str, game: str) -> list[str]:
    """The entries to read instead of this one, in a game where it does not apply.

    They are the entries under `otherwise` in the nearest games mark, or else those that the
    concordance pairs it with. There may be none. A rule may name itself, when a box in it covers
    the other games.
    """
    if entry_id not in model.entries or applies(model, entry_id, game):
        return []
    for entry in (model.entries[entry_id], *reversed(model.ancestors(entry_id))):
        if named := [other for other in entry.otherwise if applies(model, other, game)]:
            return named
    pairs: list[Conflict | Counterpart] = [
        *model.conflicts_of(entry_id),
        *model.counterparts_of(entry_id),
    ]
    paired = dict.fromkeys(rule for pair in pairs for rule in pair.rules)
    kept = [rule for rule in paired if applies(model, rule, game)]
    # Leave out a clause whose whole rule is listed.
    return [rule for rule in kept if rule == model.rule_of(rule) or model.rule_of(rule) not in kept]


def alternatives(model: Model, entry_id: str) -> list[str]:
    """What to read in all the games that leave an entry out."""
    found = (other for game in model.games for other in instead_of(model, entry_id, game.key))
    return list(dict.fromkeys(found))


class MarkWording(NamedTuple):
    """The words of a games mark, such as "Only in Classic" and "; otherwise see "."""

    scope: str
    bridge: str
    names_the_rest: bool


def mark_wording(model: Model, keys: Collection[str]) -> MarkWording:
    """Word a games mark by the games that it is for, or by the others if they are fewer."""
    within = [game for game in model.games if game.key in keys]
    others = [game for game in model.games if game.key not in keys]
    if 0 < len(others) < len(within):
        return MarkWording(f"Not {' or '.join(map(adverbial, others))}", "; there, see ", True)
    return MarkWording(f"Only {' or '.join(map(adverbial, within))}", "; otherwise see ", False)


def adverbial(game: Game) -> str:
    """`in Classic`, but `with the expansion` for a title that begins so."""
    first, _, rest = game.title.partition(" ")
    return f"{first.lower()} {rest}" if first.lower() in _PREPOSITIONS else f"in {game.title}"
