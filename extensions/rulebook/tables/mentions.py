"""The citations in a definition, each with the place where it is written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulebook.book.citations import Mention, Scanner
from rulebook.book.documents import Reference
from rulebook.book.spans import Aligner
from rulebook.support.yamlnodes import Text


class DefinitionCitation(NamedTuple):
    file: str
    written: str
    reference: Reference


def scan(scanner: Scanner, text: str, book: str) -> Iterator[Mention]:
    """The citations in a text. As in a rule, a number in backticks is not one."""
    return scanner.scan(_without_code(text), book)


def citations_in(
    value: object, scanner: Scanner, book: str, key: str = ""
) -> Iterator[DefinitionCitation]:
    """Every citation in a compiled table.

    Only `Text` is searched, because that is what the author wrote. A plain `str` was generated.
    """
    if isinstance(value, Text) and key == "rule":
        reference = Aligner.of(value).value(str(value))
        yield DefinitionCitation(value.place.file, value.partition(":")[2], reference)
    elif isinstance(value, Text) and (mentions := list(scan(scanner, value, book))):
        references = Aligner.of(value).references(_without_code(value), mentions, None)
        for found, reference in zip(mentions, references, strict=True):
            yield DefinitionCitation(value.place.file, value[found.start : found.end], reference)
    elif isinstance(value, Mapping):
        for name, inner in value.items():
            yield from citations_in(inner, scanner, book, name)
    elif isinstance(value, list):
        for inner in value:
            yield from citations_in(inner, scanner, book)


def _without_code(text: str) -> str:
    return re.sub("`[^`]*`", lambda code: "_" * len(code[0]), text)
