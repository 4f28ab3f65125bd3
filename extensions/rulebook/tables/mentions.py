"""The citations in a definition, each with the place where it is written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulebook.book.citations import Mention, Scanner
from rulebook.book.documents import CountsIf
from rulebook.support.yamlnodes import Place, Text


class DefinitionCitation(NamedTuple):
    target: str
    range_from: str | None
    written: str
    place: Place


def scan(scanner: Scanner, text: str, book: str) -> Iterator[Mention]:
    """The citations in a text. As in a rule, a number in backticks is not one."""
    found = scanner.scan(re.sub("`[^`]*`", lambda code: "_" * len(code[0]), text), book)
    return (m for m in found if m.guess.counts_if in (CountsIf.ALWAYS, CountsIf.CHAPTER_EXISTS))


def citations_in(
    value: object, scanner: Scanner, book: str, key: str = ""
) -> Iterator[DefinitionCitation]:
    """Every citation in a compiled table.

    Only `Text` is searched, because that is what the author wrote. A plain `str` was generated.
    """
    if isinstance(value, Text) and key == "rule":
        yield DefinitionCitation(str(value), None, value.partition(":")[2], value.place)
    elif isinstance(value, Text):
        for found in scan(scanner, value, book):
            written, place = value[found.start : found.end], value.place_at(found.start)
            yield DefinitionCitation(found.target, found.range_from, written, place)
    elif isinstance(value, Mapping):
        for name, inner in value.items():
            yield from citations_in(inner, scanner, book, name)
    elif isinstance(value, list):
        for inner in value:
            yield from citations_in(inner, scanner, book)
