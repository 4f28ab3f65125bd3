"""Search questions that are filed for a rule which does not exist."""

from collections.abc import Iterator

from rulebook.book import ids
from rulebook.checks.linked import LinkedBook
from rulebook.support.diagnostics import Code, Problem


def check(book: LinkedBook) -> Iterator[Problem]:
    model = book.model
    for filed in book.questions:
        key = filed.entry.target
        if key in model.entries or (filed.file, key) in book.moved_citations:
            continue
        if ids.book_of(key) in model.books:
            advice = book.suggester.suggest(key)
        else:
            advice = f" Write BOOK:NUMBER, with one of {', '.join(model.books)}."
        message = f"these questions are for {key}, and there is no such rule.{advice}"
        yield Problem(filed.file, filed.entry.line, Code.BROKEN_CITATION, message, key)
