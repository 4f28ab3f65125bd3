"""Warning of what a player of another game would take as theirs, because no mark says otherwise.

The site marks only what an author marked. So this looks for the statements that may lack a mark:
those that rest only on another game's rules, and results that differ in another game.
"""

from collections.abc import Iterator

from rulebook.book import games
from rulebook.book.model import Game, Model
from rulebook.checks.linked import LinkedBook
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError
from rulebook.tables.adjudications import WorkedResult
from rulebook.tables.evaluation import run
from rulebook.tables.schema import GAME, Tables


def check(book: LinkedBook) -> Iterator[Problem]:
    for file, line, fault, others in (*_statements(book), *_results(book)):
        if others:
            titles = " or ".join(f"“{game.title}”" for game in others)
            message = (
                f"this {fault} {titles}. Mark its games with {{games}},"
                " or with `{games} all` if it holds in every game."
            )
            yield Problem(file, line, Code.UNMARKED, message)


def _statements(book: LinkedBook) -> Iterator[tuple[str, int, str, list[Game]]]:
    for file, line, cites, shown_in in book.statements:
        rules = [cite.target for cite in map(book.resolver.disambiguate, cites) if cite]
        others = [game for game in shown_in if rules and not _uses_any(book.model, game, rules)]
        yield file, line, "statement cites no rule of the game", others


def _results(book: LinkedBook) -> Iterator[tuple[str, int, str, list[Game]]]:
    model = book.model
    for file, line, owner, worked, shown_in in book.results:
        if GAME not in worked.given:
            others = [
                game
                for game in shown_in
                if not owner or games.applies(model, owner, game.key)
                if not (_rests_on(model, worked, game) and _holds_in(book.tables, worked, game))
            ]
            yield file, line, "result does not hold in the game", others


def _uses_any(model: Model, game: Game, rules: list[str]) -> bool:
    return any(games.applies(model, rule, game.key) for rule in rules)


def _rests_on(model: Model, worked: WorkedResult, game: Game) -> bool:
    """Whether the game uses the table, and the rows of it that gave this result."""
    table, rules = worked.table, [line["rule"] for line in worked.result["trace"]]
    if not games.applies(model, table["rule"], game.key):
        return table["games"][game.key]["applies"]  # only if its author lists the game
    return table["games"][game.key]["applies"] and (not rules or _uses_any(model, game, rules))


def _holds_in(tables: Tables, worked: WorkedResult, game: Game) -> bool:
    """Whether the table uses the same inputs in this game, and gives the same answer."""
    if not worked.table["varies_by_game"]:
        return True
    try:
        there = run(tables, worked.table["name"], {**worked.given, GAME: game.key})
    except InputError:
        return False
    names = [shown["name"] for shown in worked.shown]
    here = worked.result["outputs"]
    if worked.is_example and there["verdict"] != worked.result["verdict"]:
        return False
    return not there["unused"] and all(there["outputs"][name] == here[name] for name in names)
