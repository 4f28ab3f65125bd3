"""An entry's games in their public JSON form, with each games mark also as a sentence."""

from rulebook.book import games
from rulebook.book.model import Entry, Json, Model


def export_games(model: Model, entry: Entry) -> Json:
    """An exported entry's fields about games. `only` is None if it belongs to them all."""
    if not model.games:
        return {}
    keys = games.games_of(model, entry.id)
    is_limited = len(keys) < len(model.games)
    otherwise = games.alternatives(model, entry.id) if is_limited else []
    passages = [
        {"text": p.text, "tables": p.tables, **_mark(model, entry, p.games, p.otherwise)}
        for p in entry.passages
    ]
    return {**_mark(model, entry, keys, otherwise), "passages": passages}


def _mark(model: Model, entry: Entry, keys: list[str], otherwise: list[str]) -> Json:
    sentence = None
    if len(keys) < len(model.games):
        scope, bridge, _ = games.mark_wording(model, keys)
        names = [_name(model, entry, other) for other in otherwise]
        sentence = scope + (bridge + ", or ".join(names) if names else "") + "."
    return {"games": keys, "otherwise": otherwise, "only": sentence}


def _name(model: Model, entry: Entry, other: str) -> str:
    """A mark that names its own entry or rule means the box in it."""
    if other in (entry.id, model.rule_of(entry.id)):
        of_games = {kind for game in model.games for kind in game.boxes}
        for note in model.entries[other].notes:
            if note.kind in of_games:
                heading = model.box_headings.get(note.kind) or note.kind.title()
                return f"the {heading} box of {model.label(other)}"
    return model.label(other)
