"""A number in the wrong file, under the wrong parent or out of order."""

from collections.abc import Iterator

from rulebook.book.documents import Document
from rulebook.book.model import Entry
from rulebook.book.numbering import Number, Numbering, names_file
from rulebook.checks.linked import LinkedBook
from rulebook.support.diagnostics import Code, Problem


def check(book: LinkedBook) -> Iterator[Problem]:
    for document in book.documents:
        first = next(iter(document.entries), None)
        # An import is left as it was printed.
        if first and not first.local and not book.model.books[first.book].imported:
            yield from _misplaced(document, book.model.numbering(first.book))


def _misplaced(document: Document, numbering: Numbering) -> Iterator[Problem]:
    numbers: dict[str | None, Number] = {}
    last_child: dict[tuple[str | None, bool], Number] = {}
    for entry in document.entries:
        if entry.id in numbers:
            continue  # reported as a duplicate
        parent = numbers.get(entry.parent)
        number = numbers[entry.id] = numbering.parse(entry.number, parent)
        fault = _outside_parent(number, parent, numbering) if parent else _outside_file(entry)
        if not fault:
            row = entry.parent, entry.kind == "clause"
            if row in last_child and number <= last_child[row]:
                fault = f"comes after {last_child[row]}. Put them in order, or renumber one."
            last_child[row] = number
        if fault:
            message = f"misplaced number: {entry.number} {fault}"
            yield Problem(document.file, entry.line, Code.MISPLACED_NUMBER, message, entry.id)


def _outside_file(chapter: Entry) -> str | None:
    if names_file(chapter.number, chapter.page):
        return None
    name = chapter.number.zfill(2) if chapter.number.isdecimal() else chapter.number
    return f"heads a file of another name. Correct it, or name the file {name}-….md."


def _outside_parent(number: Number, parent: Number, numbering: Numbering) -> str | None:
    if number.is_under(parent) or number.is_grouped_by(parent):
        return None
    below = numbering.level(len(parent.parts))
    stem = parent.stem + (below.separator if below and len(parent.parts) == 1 else "")
    return f"stands under {parent}. Move it, or give it a number that begins with {stem}"
