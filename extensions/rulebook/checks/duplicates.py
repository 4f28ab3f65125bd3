"""A number that is used twice."""

from collections.abc import Iterator

from rulebook.book.model import Entry
from rulebook.checks.linked import LinkedBook
from rulebook.support.diagnostics import Code, Problem


def check(book: LinkedBook) -> Iterator[Problem]:
    first: dict[str, Entry] = {}
    for document in book.documents:
        for entry in document.entries:
            held = first.setdefault(entry.id, entry)
            # An owner's import of a rule that the edition restates is its printed wording.
            if held is not entry and held.local == entry.local:
                message = (
                    f"duplicate id: {book.model.label(entry.id)} is also at"
                    f" {held.page}.md:{held.line}. Renumber one of them."
                )
                yield Problem(document.file, entry.line, Code.DUPLICATE_ID, message, entry.id)
