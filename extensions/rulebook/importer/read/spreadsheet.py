"""Read a spreadsheet that was saved as text, as a FAQ or a list of errata often is."""

import csv
import io
import re

from rulebook.importer.read import flow
from rulebook.importer.read.source import Line, Omission, OmissionKind, SourceDocument
from rulebook.importer.read.text import StyledText
from rulebook.support.errors import InputError

_DELIMITERS = "\t;,|"


def read_spreadsheet(text: str, file: str) -> SourceDocument:
    """It is one table, under any title. A first row with no figure in it holds the headings."""
    text = re.sub(r"\Asep=.\n", "\n", text)  # Excel's own hint
    try:
        readings = [_rows(text, delimiter) for delimiter in _DELIMITERS]
    except csv.Error as error:
        raise InputError(f"{file} cannot be read as a spreadsheet: {error}.") from None
    source, rows = SourceDocument(), list[list[flow.SourceCell]]()

    def omit(kind: OmissionKind, message: str) -> None:
        source.omissions.append(Omission(kind, file, 1, message))

    for position, cells in max(readings, key=_fit):
        flows = [flow.paragraph(StyledText(x), Line(StyledText(), file, position)) for x in cells]
        if not rows and sum(map(bool, flows)) < 2:
            source.body += [line for each in flows for line in each]
        elif not (rows or source.omissions or re.search(r"[\d?.]", words := " ".join(cells))):
            omit("text", f"the headings “{words[:80]}” are left out")
        else:
            rows.append(list(map(flow.SourceCell, flows)))
    source.body += flow.table(rows, [], omit)
    return source


def _fit(rows: list[tuple[int, list[str]]]) -> tuple[int, int]:
    """With the right delimiter, most rows have several cells and fewest keep a quotation mark."""
    return sum(len(row) > 1 for _, row in rows), -sum("".join(row).count('"') for _, row in rows)


def _rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return [(reader.line_num, row) for row in reader]
