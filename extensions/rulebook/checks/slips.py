"""Text that looks like a citation and is not a sound one. `book.slips` finds it as it is read."""

from collections.abc import Iterator

from rulebook.book import ids
from rulebook.book.documents import CountsIf, Slip
from rulebook.checks.linked import LinkedBook
from rulebook.support.diagnostics import Code, Problem


def check(book: LinkedBook) -> Iterator[Problem]:
    for file, line, slip in book.resolver.slips:
        if message := _explain(book, slip):
            yield Problem(file, line, Code.MISTYPED_CITATION, message, slip.meant[0])


def _explain(book: LinkedBook, slip: Slip) -> str | None:
    """The message, or None if in this book the text is a valid number or plain prose."""
    resolver, label = book.resolver, book.model.label
    if slip.unless and (resolver.is_known(slip.unless) or slip.unless in resolver.known_chapters):
        return None
    found = [resolver.spelling(key) for key in slip.meant if resolver.is_known(key)]
    near = [key for key in slip.meant if book.model.chapter_of(key) in resolver.known_chapters]
    needed = {CountsIf.CHAPTER_EXISTS: near, CountsIf.ENTRY_EXISTS: found}
    if not needed.get(slip.counts_if, slip.meant):
        return None
    message = f'mistyped citation: "{slip.written}".'
    if not found:
        missing = (near or slip.meant)[0]
        return f"{message} There is no {label(missing)}.{book.suggester.suggest(missing)}"
    if slip.range_from:
        return f"{message} Did you mean {label(slip.range_from)}-{ids.number_of(found[0])}?"
    return f"{message} Did you mean {' or '.join(map(label, found))}?"
