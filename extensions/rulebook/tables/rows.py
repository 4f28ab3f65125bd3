"""The two ways to write a lookup's rows: a table drawn with bars, or a mapping."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Items,
    Node,
    Text,
    as_fields,
    as_text,
    fields_at,
    text_at,
)

MAX_ROWS = 500


@dataclass(frozen=True)
class SourceRow:
    """A row of a lookup as the author wrote it."""

    keys: list[Text]
    cells: Fields
    """By heading; also the row's `text` and `rule`."""


def read_rows(node: Node, keys: list[Text], only_column: str | None) -> list[SourceRow]:
    """Read a lookup's `rows`, in whichever of the two ways they are written."""
    rows = _drawn(node, keys) if isinstance(node, Text) else _mapped(node, keys, only_column)
    if not 0 < len(rows) <= MAX_ROWS:
        raise DefinitionError(node.place, f"a lookup takes from 1 to {MAX_ROWS} rows")
    return rows


def _split(line: Text) -> list[Text]:
    cells = [cell.part(cell.strip()) for cell in line.pieces("|")]
    return cells[line.lstrip().startswith("|") : len(cells) - line.rstrip().endswith("|")]


def _drawn(block: Text, keys: list[Text]) -> list[SourceRow]:
    lines = [
        _split(line)
        for line in block.pieces("\n")
        if line.strip() and not re.fullmatch(r"[\s|:]*--[\s|:-]*", line)
    ]
    if not lines or lines[0][: len(keys)] != keys:
        raise DefinitionError(
            block.place, f"after `rows: |`, the first line must begin `| {' | '.join(keys)} |`"
        )
    headings, rows = lines[0][len(keys) :], []
    if len(set(headings)) < len(headings):
        raise DefinitionError(block.place, "a heading is given twice")
    for cells in lines[1:]:
        if len(cells) != len(lines[0]):
            raise DefinitionError(
                cells[0].place, f"this row has {len(cells)} cells, not {len(lines[0])}"
            )
        row = SourceRow(cells[: len(keys)], fields_at(cells[0].place))
        row.cells.update(zip(headings, cells[len(keys) :], strict=True))
        rows.append(row)
    return rows


def _mapped(node: Node, keys: list[Text], only_column: str | None) -> list[SourceRow]:
    rows = []
    for key, value in as_fields(node).items():
        if len(written := _split(key)) != len(keys):
            raise DefinitionError(key.place, f"a row's key is written `{' | '.join(keys)}`")
        cells = fields_at(key.place)
        for heading, cell in as_fields(value, only_column).items():
            if isinstance(cell, Items):
                cell = text_at(cell.place, ", ".join(as_text(item) for item in cell))
            cells[heading] = cell
        rows.append(SourceRow(written, cells))
    return rows
