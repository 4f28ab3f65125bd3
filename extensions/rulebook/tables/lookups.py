"""Lookup steps: the rows that are evaluated and the chart that is drawn, from one source."""

from __future__ import annotations

from dataclasses import replace

from rulebook.support.yamlnodes import DefinitionError, Fields, Text, as_text, text_at
from rulebook.tables.cells import (
    CellText,
    Column,
    read_cell,
    read_column,
    read_key,
    split_cell_text,
)
from rulebook.tables.coverage import RowCoverage, check_coverage
from rulebook.tables.kinds import DESCRIPTIONS, empty_value, plain_label, with_empty_value
from rulebook.tables.rows import SourceRow, read_rows
from rulebook.tables.schema import (
    Chart,
    ChartCell,
    ChartRow,
    Heading,
    Kind,
    LookupRow,
    Match,
    Step,
    Tree,
)
from rulebook.tables.scope import Scope
from rulebook.tables.wording import sentence

LOOKUP_KEYS = ("across", "columns", "rows", "footnotes", "headings", "accumulate")
MAX_KEYS = 3


def read_lookup(fields: Fields, scope: Scope, step: Step, mark: str) -> None:
    """Compile a lookup into `step`, and check that its rows cover every value of its keys."""
    lookup = _Lookup(fields, scope, step)
    only_column = next(iter(lookup.columns)) if len(lookup.columns) == 1 else None
    sources = read_rows(fields.need("rows"), lookup.keys, only_column if lookup.columns else "text")
    if lookup.across and not isinstance(fields.need("rows"), Text):
        raise DefinitionError(fields.place, "draw a grid's rows with bars, after `rows: |`")
    rows = [lookup.read_row(source, f"{mark}.{index}") for index, source in enumerate(sources)]
    check_coverage(step, lookup.claims, lookup.before.kinds, fields.place)
    step["chart"] = Chart(
        headings=lookup.headings(sources[0], any(row["text"] for row in rows)),
        rows=rows,
        footnotes={mark: scope.prose(lookup.footnotes, mark) for mark in lookup.footnotes},
    )


class _Lookup:
    def __init__(self, fields: Fields, scope: Scope, step: Step) -> None:
        self.fields = fields
        self.scope = scope
        self.before = replace(scope, kinds=dict(scope.kinds))
        self.step = step
        self.claims: list[RowCoverage] = []
        self.keys = [as_text(key) for key in fields.sequence("lookup")]
        self.across = fields.optional("across")
        self.footnotes = fields.mapping("footnotes")
        self.columns = {
            name: read_column(name, node, scope) for name, node in fields.mapping("columns").items()
        }
        keys = self.keys + ([self.across] if self.across else [])
        self._check_shape(keys)
        step["do"] = "lookup"
        step["keys"] = [str(key) for key in keys]
        step["rows"] = []
        step["accumulate"] = fields.flag("accumulate")
        asked = "; ".join(_key_in_working(key, scope.kinds[key]) for key in keys)
        self.opening = f"{step['label']} ({asked})"
        step["says"] = f"{self.opening}: no row applies."
        for column in self.columns.values():
            self._define(column)

    def _check_shape(self, keys: list[Text]) -> None:
        place = self.fields.place
        if not self.keys or len(keys) > MAX_KEYS:
            raise DefinitionError(place, f"a lookup takes from 1 to {MAX_KEYS} keys")
        if self.across and len(self.columns) != 1:
            raise DefinitionError(place, "a grid takes one column; give that column `parts`")
        for key in keys:
            if (found := self.scope.kind(key)["type"]) not in ("integer", "choice", "boolean"):
                raise DefinitionError(key.place, f"`{key}` is {DESCRIPTIONS[found]}, so not a key")
        for mark in self.footnotes:
            if not mark or (mark[-1].isalnum() and mark.isascii()):
                raise DefinitionError(mark.place, "a footnote's mark is a symbol, such as * or †")

    def _define(self, column: Column) -> None:
        for name, kind in column.kinds.items():
            if self.step["accumulate"] and kind["type"] not in ("integer", "boolean"):
                raise DefinitionError(name.place, "only numbers and yes or no can accumulate")
            self.scope.define(name, with_empty_value(kind) if self.step["when"] else kind)
            self.step["skipped"][str(name)] = ["value", empty_value(kind)]

    def read_row(self, source: SourceRow, mark: str) -> ChartRow:
        keys = [split_cell_text(key, self.footnotes) for key in source.keys]
        drawn = ChartRow(
            keys=[self._key(key, name)[1] for key, name in zip(keys, self.keys, strict=True)],
            cells=[],
            text=self.scope.prose(source.cells),
            rule=self.scope.rule(source.cells, self.step["rule"]),
            mark="" if self.across else mark,
        )
        if self.across:
            for index, heading in enumerate(_grid_headings(source)):
                (column,) = self.columns.values()
                cell = self._cell(source, heading, column)
                values, shown = read_cell(cell, column, self.before)
                across = split_cell_text(heading, self.footnotes)
                self._add([*keys, across], [cell], values, drawn, f"{mark}.{index}")
                drawn["cells"].append(ChartCell(text=shown, mark=f"{mark}.{index}"))
            return drawn
        source.cells.allow(*self.columns, "text", "rule")
        cells, values = [], {}
        for name, column in self.columns.items():
            cells.append(self._cell(source, name, column))
            found, shown = read_cell(cells[-1], column, self.before)
            values.update(found)
            if column.charted:
                drawn["cells"].append(ChartCell(text=shown, mark=""))
        self._add(keys, cells, values, drawn, mark)
        return drawn

    def _key(self, written: CellText, name: str) -> tuple[Match, Text]:
        return read_key(written, self.before.kinds[name])

    def _cell(self, source: SourceRow, heading: Text, column: Column) -> CellText:
        text = as_text(source.cells.get(heading, text_at(source.cells.place, "")))
        literal = all(kind["type"] == "text" for kind in column.kinds.values())
        return split_cell_text(text, self.footnotes, literal)

    def _add(
        self,
        keys: list[CellText],
        cells: list[CellText],
        values: dict[str, Tree],
        drawn: ChartRow,
        mark: str,
    ) -> None:
        match = [self._key(key, name)[0] for key, name in zip(keys, self.step["keys"], strict=True)]
        is_fallback = any(key.value == "otherwise" for key in keys)
        self.claims.append(RowCoverage(match, keys[0].value.place, is_fallback))
        marks = dict.fromkeys(symbol for written in keys + cells for symbol in written.marks)
        self.step["rows"].append(
            LookupRow(
                match=match,
                values=values,
                says=self._says(values, drawn),
                rule=drawn["rule"],
                mark=mark,
                text=drawn["text"],
                footnotes=[self.scope.prose(self.footnotes, symbol) for symbol in marks],
            )
        )

    def _says(self, values: dict[str, Tree], drawn: ChartRow) -> str:
        """A row's line in the working: its charted values and its text. A wide row omits dashes."""
        names = [name for c in self.columns.values() if c.charted for name in c.kinds]
        if len(names) > 2:
            names = [name for name in names if values[name] != self.step["skipped"][name]]
        parts = [f"{self.scope.kinds[name]['label']}: {{{name}}}" for name in names]
        opening = self.opening
        if self.step["accumulate"]:
            opening = f"{self.step['label']} ({', '.join(drawn['keys'])})"
        labels = [self.scope.kinds[name]["label"] for name in names]
        if (len(values) == 1 and names) or labels == [self.step["label"]]:
            return f"{opening}: {{{names[0]}}}. {sentence(drawn['text'])}".strip()
        if not parts:
            return f"{opening}: {sentence(drawn['text'] or 'none')}"
        return f"{opening}. {'; '.join(parts)}. {sentence(drawn['text'])}".strip()

    def headings(self, first: SourceRow, has_text: bool) -> list[Heading]:
        renamed = self.fields.mapping("headings").allow(*self.keys, "text")

        def heading(name: str, default: str) -> Heading:
            found = renamed.find(name)
            return Heading(text=plain_label(found) if found else default, group="")

        headings = [heading(key, self.scope.kinds[key]["label"]) for key in self.keys]
        if self.across:
            group = self.scope.kinds[self.across]["label"]
            for text in _grid_headings(first):
                shown = self._key(split_cell_text(text, self.footnotes), self.across)[1]
                headings.append(Heading(text=shown, group=group))
        else:
            columns = [column for column in self.columns.values() if column.charted]
            headings += [Heading(text=column.heading, group=column.group) for column in columns]
        return headings + ([heading("text", "Effect")] if has_text else [])


def _key_in_working(key: str, kind: Kind) -> str:
    """A key in the working. A choice explains itself, and anything else needs its label."""
    return f"{{{key}}}" if kind["type"] == "choice" else f"{kind['label']}: {{{key}}}"


def _grid_headings(source: SourceRow) -> list[Text]:
    return [heading for heading in source.cells if heading not in ("text", "rule")]
