"""A game's mark that sends a reader to a rule which is no part of their game either."""

from collections.abc import Iterator

from rulebook.book import games
from rulebook.book.model import Entry, Passage
from rulebook.checks.linked import LinkedBook
from rulebook.support.diagnostics import Code, Problem


def check(book: LinkedBook) -> Iterator[Problem]:
    model = book.model
    for entry in model.entries.values():
        marks: list[Entry | Passage] = [entry, *entry.passages]
        for mark in marks:
            for target in mark.otherwise:
                if set(games.games_of(model, target)) <= set(mark.games):
                    message = (
                        f"{model.label(entry.id)} sends other games to {model.label(target)},"
                        " which belongs to none of them."
                    )
                    yield Problem(f"{entry.page}.md", entry.line, Code.MARKUP, message, target)
