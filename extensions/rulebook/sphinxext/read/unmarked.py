"""Warning of what a player of another game would take as theirs, because no mark says otherwise.

The site marks only what an author marked. So this looks for the statements that may lack a mark:
those that rest only on another game's rules, and results that differ in another game.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.book import games
from rulebook.book.documents import Reference
from rulebook.book.model import Game, Model
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import cited_number
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.read.games import GAMES, games_to_check
from rulebook.sphinxext.read.plaintext import one_line
from rulebook.sphinxext.read.table_blocks import blocks_of, table_block
from rulebook.sphinxext.read.table_compiling import catalogue_of, outcomes_of
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError
from rulebook.tables.adjudications import WorkedResult
from rulebook.tables.evaluation import run
from rulebook.tables.schema import GAME, Tables


class Statement(NamedTuple):
    """A paragraph or a table's row outside the chapters, and the games that no mark leaves out."""

    line: int
    cites: list[Reference]
    games: list[Game]


def note_statements(app: Sphinx, doctree: nodes.document) -> None:
    domain, page = RulebookDomain.of(app.env), app.env.docname
    model, document = domain.crossref.model, domain.documents[page]
    if not (model.games and domain.owns(page)):
        return
    for block in doctree.findall(table_block):
        page_list(app.env, page, "games of blocks").append(games_to_check(model, block))
    # A chapter speaks for its own book, and a glossary for the meaning of words.
    for node in () if document.entries or document.terms else doctree.findall(_is_statement):
        cited = [each["reference"] for each in node.findall(cited_number) if "reference" in each]
        if cited and not _names_a_game(model, node):
            statement = Statement(cited[0].line, cited, games_to_check(model, node))
            page_list(app.env, page, "statements").append(statement)


def _is_statement(node: nodes.Node) -> bool:
    if isinstance(node, nodes.paragraph):
        return GAMES not in node and not isinstance(node.parent, nodes.entry)
    return isinstance(node, nodes.row)


def _names_a_game(model: Model, node: nodes.Node) -> bool:
    """A sentence such as "In Classic, ..." states its own condition."""
    names = (name for game in model.games for name in (games.adverbial(game), *game.mentions))
    return any(re.search(rf"(?i)\b{re.escape(name)}\b", one_line(node)) for name in names)


def warn_of_unmarked(_app: Sphinx, env: BuildEnvironment) -> None:
    domain = RulebookDomain.of(env)
    for page, document in domain.documents.items():
        for line, fault, others in (*_statements(domain, page), *_results(domain, page)):
            if others:
                titles = " or ".join(f"“{game.title}”" for game in others)
                message = (
                    f"this {fault} {titles}. Mark its games with {{games}},"
                    " or with `{games} all` if it holds in every game."
                )
                domain.model.warnings.append(Problem(document.file, line, Code.UNMARKED, message))


def _statements(domain: RulebookDomain, page: str) -> Iterator[tuple[int, str, list[Game]]]:
    for line, cites, shown_in in page_list(domain.env, page, "statements"):
        rules = [cite.target for cite in map(domain.resolver.disambiguate, cites) if cite]
        others = [game for game in shown_in if rules and not _uses_any(domain.model, game, rules)]
        yield line, "statement cites no rule of the game", others


def _results(domain: RulebookDomain, page: str) -> Iterator[tuple[int, str, list[Game]]]:
    model, tables, outcomes = domain.model, catalogue_of(domain), outcomes_of(domain)
    marks = page_list(domain.env, page, "games of blocks")
    for block, shown_in in zip(blocks_of(domain.env, page), marks, strict=False):
        worked = outcomes.get(block.place)
        if isinstance(worked, WorkedResult) and GAME not in worked.given:
            others = [
                game
                for game in shown_in
                if not block.owner or games.applies(model, block.owner, game.key)
                if not (_rests_on(model, worked, game) and _holds_in(tables, worked, game))
            ]
            yield block.place.line, "result does not hold in the game", others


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


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", note_statements)
    app.connect("env-updated", warn_of_unmarked)
