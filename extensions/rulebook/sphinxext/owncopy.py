"""An owner's printed wording follows its rule when the edition is renumbered.

The lock says which entries have left each number, in turn. The import recorded how many had left
by then, so the next to leave is the one that the print means.
"""

from collections.abc import Iterator, Mapping

from rulebook.book import ids
from rulebook.book.crossref import read_books
from rulebook.book.numbering import DEFAULT, Numbering
from rulebook.importer.merge.as_renumbered import PresentPlace, as_renumbered
from rulebook.importer.merge.following import citation_finder
from rulebook.importer.write.folder import BookFolder, chapter_pages
from rulebook.importer.write.pages import PageSyntax
from rulebook.revision.lock.lockfile import LOCK_FILE, Lock, LockRecord, merge_sides, parse_lock
from rulebook.support.project import Project


def renumbered_pages(project: Project) -> dict[str, bytes]:
    """The pages under `local/` that the build must read in place of the owner's."""
    file = project.root / LOCK_FILE
    data = file.read_bytes() if file.is_file() else b""
    if (
        b"\twas=" not in data and b"\nremoved\t" not in data
    ):  # nothing has ever moved, which is told without parsing
        return {}
    lock, books = parse_lock(merge_sides(data)[0]), read_books(project.root).books
    pages = {}
    for key, book in books.items():
        folder = BookFolder(project.local / "rules" / key)
        numbering = Numbering.of(book.numbering) if book.numbering else DEFAULT
        syntax = PageSyntax(numbering, book.roman_clauses)
        turns = folder.record(syntax).turns if folder.pages else {}
        moves, reused = _moves(lock, key, turns), set(_reused(lock, key, turns))
        if folder.pages and (moves or reused):
            printed, find = chapter_pages(folder.pages), citation_finder(books, key)
            for name, text in as_renumbered(printed, moves, reused, syntax, find).items():
                pages[f"local/rules/{key}/{name}"] = text.encode()
    return pages


def _moves(lock: Lock, book: str, turns: Mapping[str, int]) -> dict[str, PresentPlace]:
    moves = {}
    for key, record in lock.records.items():
        entry = record.fingerprint
        rule = ids.number_of(entry.parent or "") if entry.kind == "clause" else ""
        for number in _printed_as(record, book, turns):
            if ids.book_of(key) == book and ids.number_of(key) != number:
                moves[number] = PresentPlace(ids.number_of(key), rule)
    return moves


def _reused(lock: Lock, book: str, turns: Mapping[str, int]) -> Iterator[str]:
    for record in lock.removed.values():
        yield from (n for n in _printed_as(record, book, turns) if f"{book}:{n}" in lock.records)


def _printed_as(record: LockRecord, book: str, turns: Mapping[str, int]) -> Iterator[str]:
    """The former numbers by which the print means this entry."""
    for former, turn in record.former_ids:
        number = ids.number_of(former)
        if ids.book_of(former) == book and turn == turns.get(number, 0) + 1:
            yield number
