"""A citation that leads nowhere, and a range that does not rise."""

from collections.abc import Iterator

from rulebook.book import ids
from rulebook.book.crossref import OUTSIDE_FILE
from rulebook.book.documents import Reference
from rulebook.book.model import Status
from rulebook.checks.linked import LinkedBook
from rulebook.support.diagnostics import Code, Problem


def check(book: LinkedBook) -> Iterator[Problem]:
    model, resolver = book.model, book.resolver
    positions = {entry_id: position for position, entry_id in enumerate(model.entries)}
    # These have checks of their own, which say more.
    explained = book.moved_citations | {(each.file, each.entry.target) for each in book.questions}
    for file, reference in resolver.checked:
        citation = resolver.resolve(reference)
        if citation.status == Status.BROKEN:
            if (file, citation.to) not in explained:
                message = _broken(book, citation.to)
                yield Problem(file, reference.line, Code.BROKEN_CITATION, message, citation.to)
        elif backward := _backward(book, reference, positions):
            yield Problem(file, reference.line, Code.MISTYPED_CITATION, backward, citation.to)


def _broken(book: LinkedBook, target: str) -> str:
    message = f"broken citation: there is no {book.model.label(target)}."
    message += book.suggester.suggest(target)
    if book.model.chapter_of(target) not in book.resolver.by_chapter:
        message += f" If it is a rule that this edition lacks, list {target} in {OUTSIDE_FILE};"
        message += " if it is a quantity, put it in backticks."
    return message


def _backward(book: LinkedBook, reference: Reference, positions: dict[str, int]) -> str | None:
    """The message for a range that does not rise, or None for any other citation."""
    if reference.range_from is None or reference.guess.printed:
        return None
    model, resolver = book.model, book.resolver
    first, last = resolver.spelling(reference.range_from), resolver.spelling(reference.target)
    if first in positions and last in positions:
        rises = positions[first] < positions[last]
    elif resolver.status(first) == resolver.status(last) == Status.OUTSIDE:
        # Nothing says how a book that is not held is numbered, so 7.9 may precede 7.10.
        rises = model.order(first) < model.order(last) or len(first) < len(last)
    else:
        return None
    low, high = ids.number_of(last), ids.number_of(first)
    meant = model.label(last) + ("" if first == last else f"-{high}")
    fault = f"mistyped citation: the range {high}-{low} does not rise. Did you mean {meant}?"
    return None if rises else fault
