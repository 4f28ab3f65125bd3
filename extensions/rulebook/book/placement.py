"""Checking that each number stands where it belongs."""

import re
from collections.abc import Iterator

from rulebook.book.documents import Document
from rulebook.book.model import Entry
from rulebook.support.diagnostics import Code, Problem


def misplaced_numbers(document: Document) -> Iterator[Problem]:
    """A problem for each entry in the wrong file, under the wrong parent or out of order."""
    seen: dict[str, Entry] = {}
    last_child: dict[str | None, Entry] = {}
    for entry in document.entries:
        if entry.id in seen:
            continue  # reported as a duplicate
        parent = seen.get(entry.parent or "")
        fault = _outside_parent(entry, parent) if parent else _outside_file(entry)
        if not fault:
            fault = _out_of_order(entry, last_child.get(entry.parent))
            last_child[entry.parent] = entry
        if fault:
            message = f"misplaced number: {entry.number} {fault}"
            yield Problem(document.file, entry.line, Code.MISPLACED_NUMBER, message)
        seen[entry.id] = entry


def _outside_file(chapter: Entry) -> str | None:
    named = re.match(r"0*(\d+|[A-Z]\b)", chapter.page.rpartition("/")[2])
    if named and named[1] == chapter.number:
        return None
    return f"heads a file of another name. Correct it, or name the file {chapter.number:0>2}-….md."


def _outside_parent(entry: Entry, parent: Entry) -> str | None:
    stem = f"{parent.number}." if parent.kind == "chapter" else parent.number
    if entry.number.startswith(stem) and entry.number != stem:
        return None
    return f"stands under {parent.number}. Move it, or give it a number that begins with {stem}"


def _out_of_order(entry: Entry, previous: Entry | None) -> str | None:
    if previous is None or (entry.kind == "clause") != (previous.kind == "clause"):
        return None
    if entry.kind == "clause" and entry.number[-1] in "IVXL" and re.search(r"\.\D", entry.number):
        return None  # Roman numerals do not sort as text
    # By length first, since 9.910 follows 9.99.
    if (len(entry.number), entry.number) > (len(previous.number), previous.number):
        return None
    return f"comes after {previous.number}. Put them in order, or renumber one."
