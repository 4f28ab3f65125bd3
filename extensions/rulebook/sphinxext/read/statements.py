"""Recording what each page states, and for which games, for `checks.unmarked`."""

import re
from collections.abc import Iterator

from docutils import nodes
from sphinx.application import Sphinx

from rulebook.book import games
from rulebook.book.model import Model
from rulebook.checks.linked import GuideStatement, ShownResult
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.nodes import cited_number
from rulebook.sphinxext.pagelists import page_list
from rulebook.sphinxext.read.games import GAMES, games_to_check
from rulebook.sphinxext.read.plaintext import one_line
from rulebook.sphinxext.read.table_blocks import blocks_of, table_block
from rulebook.sphinxext.read.table_compiling import outcomes_of
from rulebook.tables.adjudications import WorkedResult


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
            statement = GuideStatement(
                document.file, cited[0].line, cited, games_to_check(model, node)
            )
            page_list(app.env, page, "statements").append(statement)


def _is_statement(node: nodes.Node) -> bool:
    if isinstance(node, nodes.paragraph):
        return GAMES not in node and not isinstance(node.parent, nodes.entry)
    return isinstance(node, nodes.row)


def _names_a_game(model: Model, node: nodes.Node) -> bool:
    """A sentence such as "In Classic, ..." states its own condition."""
    names = (name for game in model.games for name in (games.adverbial(game), *game.mentions))
    return any(re.search(rf"(?i)\b{re.escape(name)}\b", one_line(node)) for name in names)


def statements_of(domain: RulebookDomain) -> Iterator[GuideStatement]:
    for page in domain.documents:
        yield from page_list(domain.env, page, "statements")


def results_of(domain: RulebookDomain) -> Iterator[ShownResult]:
    outcomes = outcomes_of(domain)
    for page, document in domain.documents.items():
        marks = page_list(domain.env, page, "games of blocks")
        for block, shown_in in zip(blocks_of(domain.env, page), marks, strict=False):
            if isinstance(worked := outcomes.get(block.place), WorkedResult):
                yield ShownResult(document.file, block.place.line, block.owner, worked, shown_in)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", note_statements)
