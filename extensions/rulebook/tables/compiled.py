"""All that follows from an edition's definitions alone, in a form that a build can keep."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulebook.book.citations import Scanner
from rulebook.book.documents import Reference
from rulebook.book.model import Model, TableEntry, book_names
from rulebook.book.modelfile import pack
from rulebook.support.caches import cached
from rulebook.support.yamlnodes import DefinitionError, Place
from rulebook.tables.library import Definition, Library
from rulebook.tables.mentions import DefinitionCitation, citations_in
from rulebook.tables.schema import Table
from rulebook.tables.summary import chart_text, full_text, rules_of


@dataclass
class Compiled:
    """A table or a worksheet, which is not yet on a page or linked to the book."""

    entry: TableEntry
    citations: list[DefinitionCitation]


@dataclass
class CompiledDefinitions:
    tables: dict[str, Compiled]
    worksheets: dict[str, Compiled]
    choices: dict[str, list[str]]  # the labels of each shared list
    faults: list[DefinitionError]
    table_faults: dict[str, DefinitionError]


def compile_definitions(
    definitions: Sequence[Definition], model: Model, cache: Path
) -> CompiledDefinitions:
    """Compile them, unless they differ from the last build's only in where they stand."""
    # Each is compiled as if it were alone in a file, whose name is its index.
    alone = [
        replace(each, place=Place(str(index), 0), start=Place(str(index), 1, each.start.margin))
        for index, each in enumerate(definitions)
    ]
    facts = repr((alone, model.books, model.games)).encode()
    compiled = cached(cache, facts, lambda: _compile(alone, model))
    if compiled.faults:
        return _compile(definitions, model)  # their messages name the true places
    for each in (*compiled.tables.values(), *compiled.worksheets.values()):
        each.citations = [_placed(c, definitions[int(c.file)].start) for c in each.citations]
    return compiled


def _compile(definitions: Sequence[Definition], model: Model) -> CompiledDefinitions:
    library = Library(definitions, book_names(model.books), model.games)
    scanner = Scanner(model.books)

    def finish(table: Table, whole: object) -> Compiled:
        entry = TableEntry(
            name=table["name"],
            title=str(table["title"]),
            about=table["about"].replace("`", ""),
            page="",
            owner=None,
            rules=rules_of(table) if whole is table else [str(table["rule"])],
            text=full_text(table) if whole is table else "",
            chart=chart_text(table) if whole is table else "",
            compiled=pack(whole),
        )
        book = table["book"] or next(iter(model.books))
        return Compiled(entry, list(dict.fromkeys(citations_in(whole, scanner, book))))

    return CompiledDefinitions(
        tables={name: finish(table, table) for name, table in library.tables.items()},
        worksheets={name: finish(w["table"], w) for name, w in library.worksheets.items()},
        choices={name: list(map(str, each.values())) for name, each in library.choices.items()},
        faults=library.faults,
        table_faults=library.table_faults,
    )


def _placed(citation: DefinitionCitation, start: Place) -> DefinitionCitation:
    """The citation where it truly stands, in a definition whose first line is at `start`."""
    return DefinitionCitation(
        start.file, citation.written, _lowered(citation.reference, start.line - 1)
    )


def _lowered(reference: Reference, lines: int) -> Reference:
    if span := reference.span:
        start, end = (at._replace(line=at.line + lines) for at in (span.start, span.end))
        span = span._replace(start=start, end=end)
    return replace(reference, line=reference.line + lines, span=span)
