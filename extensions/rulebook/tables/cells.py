"""The columns of a lookup, and what may be written in its keys and cells."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rulebook.support.yamlnodes import DefinitionError, Fields, Node, Text, as_fields, suggest
from rulebook.tables.kinds import KIND_KEYS, NONE, empty_value, plain_label, read_kind, read_range
from rulebook.tables.schema import Kind, Match, Tree, Value
from rulebook.tables.scope import Scope
from rulebook.tables.values import PLACEHOLDER, parse, show, takes
from rulebook.tables.wording import in_words

DASH = "–"
EMPTY = ("", "-", DASH)


@dataclass(frozen=True)
class Column:
    """One column of a lookup. Its cells hold one value, or several `parts`."""

    heading: str
    group: str
    charted: bool
    kinds: dict[Text, Kind]
    layout: str
    """How the values share a cell: `{plants} ({credits})`."""


@dataclass(frozen=True)
class CellText:
    """A key or a cell, taken apart: `0:2 as 2†` is a value, its display and a footnote."""

    value: Text
    shown: str
    marks: list[str]

    def display(self, default: str) -> Text:
        """The text for the chart: what follows `as`, or else `default`, then the footnote marks."""
        return self.value.part((self.shown or default) + "".join(self.marks))


def split_cell_text(text: Text, footnotes: Fields, literal: bool = False) -> CellText:
    """Separate the value, its display and its footnote marks. `literal` text has no `as`."""
    rest, marks = text.strip(), list[str]()
    while ending := [mark for mark in footnotes if rest.endswith(mark)]:
        marks.insert(0, max(ending, key=len))
        rest = rest.removesuffix(marks[0]).rstrip()
    value, _, shown = (rest, "", "") if literal else rest.partition(" as ")
    return CellText(text.part(value.strip()), plain_label(text.part(shown.strip())), marks)


def read_column(name: Text, node: Node, scope: Scope) -> Column:
    """Compile one entry of a lookup's `columns`."""
    fields = as_fields(node, "label")
    if "parts" in fields:
        fields.allow("label", "heading", "group", "chart", "cell", "parts")
        parts = {
            part: as_fields(declared, "label").allow("label", *KIND_KEYS)
            for part, declared in fields.mapping("parts").items()
        }
        layout = fields.text("cell")
        if sorted(found[2] for found in PLACEHOLDER.finditer(layout)) != sorted(parts):
            raise DefinitionError(layout.place, "`cell` must name each of the `parts` once")
    else:
        parts = {name: fields.allow("label", "heading", "group", "chart", *KIND_KEYS)}
        layout = name.part(f"{{{name}}}")
    kinds: dict[Text, Kind] = {
        part: {**read_kind(declared, scope.shared), "label": plain_label(declared.need("label"))}
        for part, declared in parts.items()
    }
    heading = plain_label(fields.find("heading") or fields.need("label"))
    return Column(
        heading, fields.optional("group") or "", fields.flag("chart", True), kinds, layout
    )


def read_cell(written: CellText, column: Column, scope: Scope) -> tuple[dict[str, Tree], Text]:
    """The values in a cell, and the text that the chart shows for it."""
    text = written.value
    if text in EMPTY:
        for kind in column.kinds.values():
            if kind["type"] == "choice" and NONE not in kind["choices"]:
                raise DefinitionError(text.place, f"{kind['label']} needs a value in this row")
        values = {str(name): ["value", empty_value(kind)] for name, kind in column.kinds.items()}
        return values, written.display(DASH)
    pieces = _split_parts(text, column)
    values, shown = {}, {}
    for name, kind in column.kinds.items():
        piece = text.part(pieces[name].strip())
        if piece.startswith("="):
            values[str(name)] = scope.formula(piece.part(piece[1:]), kind).tree
            shown[str(name)] = in_words(values[name], scope.kinds)
            continue
        value = parse(plain_label(piece), kind)
        if value is None:
            raise DefinitionError(text.place, f"{name} takes {takes(kind)}, not `{piece}`")
        values[str(name)], shown[str(name)] = ["value", value], show(value, kind)
    return values, written.display(PLACEHOLDER.sub(lambda found: shown[found[2]], column.layout))


def _split_parts(text: Text, column: Column) -> dict[str, str]:
    """Cut a cell at the separators of its column's layout."""
    first, *rest = re.split(r"\{([a-z0-9_]+)\}", column.layout)
    pieces, left, fits = {}, text.removeprefix(first), text.startswith(first)
    for name, separator in zip(rest[::2], rest[1::2], strict=True):
        pieces[name], found, left = left.partition(separator) if separator else (left, "", "")
        fits = fits and found == separator
    if left or not fits:
        raise DefinitionError(text.place, f"`{text}` is not laid out as `{column.layout}`")
    return pieces


def read_key(written: CellText, kind: Kind) -> tuple[Match, Text]:
    """The values that a row's key stands for, and the text that the chart shows for it."""
    text = written.value
    if text in ("any", "otherwise") and text not in kind.get("choices", []):
        return Match(), written.display("Any" if text == "any" else "Any other")
    if kind["type"] == "integer" and "," not in text:
        bounds = read_range(text)
        return bounds, written.display(_range_words(bounds, kind, text))
    if span := _choice_range(text, kind):
        labels = kind["labels"]
        return Match(among=span), written.display(
            re.sub(r"\S+", lambda m: labels.get(m[0], m[0]), text)
        )
    among = [_read_key_value(text.part(piece.strip()), kind) for piece in text.split(",")]
    return Match(among=among), written.display(show(among, kind))


def _read_key_value(text: Text, kind: Kind) -> Value:
    value = parse(text, kind)
    if value is None:
        advice = suggest(text, kind["choices"]) if "choices" in kind else f" Use {takes(kind)}."
        raise DefinitionError(text.place, f"{kind['label']} is never `{text}`.{advice}")
    return value


def _choice_range(text: Text, kind: Kind) -> list[Value]:
    """The choices in `summer to winter`, `fall or later` or `fall or earlier`."""
    found = re.fullmatch(r"(\S+) (?:to (\S+)|or (later|more|earlier|less))", text)
    if not found or kind["type"] != "choice":
        return []
    order: list[Value] = [*kind["choices"]]
    start = order.index(_read_key_value(text.part(found[1]), kind))
    if found[2]:
        return order[start : order.index(_read_key_value(text.part(found[2]), kind)) + 1]
    return order[start:] if found[3] in ("later", "more") else order[: start + 1]


def _range_words(bounds: Match, kind: Kind, text: str) -> str:
    low, high = bounds.get("min"), bounds.get("max")
    if low is None or high is None:
        plain = f"{low} or more" if high is None else f"{high} or less"
        return text if " or " in text else plain
    if low == high:
        return show(low, kind)
    joiner = " to " if low < 0 or kind.get("signed") else DASH
    return show(low, kind) + joiner + show(high, kind)
