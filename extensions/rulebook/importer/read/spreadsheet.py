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

    headings: list[flow.SourceCell] = []
    for position, cells in max(readings, key=_fit):
        flows = [flow.paragraph(StyledText(x), Line(StyledText(), file, position)) for x in cells]
        if not rows and sum(map(bool, flows)) < 2:
            source.body += [line for each in flows for line in each]
        elif rows or headings or re.search(r"[\d?.]", "".join(cells)):
            rows.append(list(map(flow.SourceCell, flows)))
        else:
            headings = [flow.SourceCell(each, is_header=True) for each in flows]
    table = flow.table([headings, *rows], [], omit)
    if words := [line for cell in headings for line in flow.lines_of(cell.flow) if line in table]:
        omit("text", f"the headings “{' '.join(line.text for line in words)[:80]}” are left out")
    source.body += [item for item in table if item not in words]
    return source


def _fit(rows: list[tuple[int, list[str]]]) -> tuple[int, int]:
    """With the right delimiter, most rows have several cells and fewest keep a quotation mark."""
    return sum(len(row) > 1 for _, row in rows), -sum("".join(row).count('"') for _, row in rows)


def _rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return [(reader.line_num, row) for row in reader]
