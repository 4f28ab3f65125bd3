"""YAML as text, lists and mappings that remember their file and line.

Every scalar stays a string, so `9.910`, `no` and `3-5` mean what they say.
"""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import NamedTuple

from rulebook.support.errors import ContentError


@dataclass(frozen=True)
class Place:
    """A file and a line in it."""

    file: str
    line: int
    margin: int = field(default=0, compare=False)  # how far a block of YAML is indented on its page

    def below(self, lines: int) -> Place:
        """The place this many lines further down."""
        return Place(self.file, self.line + lines)


class DefinitionError(ContentError):
    """A fault in what is written in YAML, and where its author should look."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(place.file, place.line, message)
        self.args = place, message  # what a parallel build's pickle makes it again from
        self.place, self.message = place, message


class Written(NamedTuple):
    """A scalar as it stands in its file, between PyYAML's marks and without quotes or a header."""

    text: str
    line: int
    column: int
    margin: int = 0  # the column at which each later line of `text` begins


class Text(str):
    """A YAML scalar that remembers where it was written."""

    place: Place
    written: Written | None = None  # unless it was made up

    def part(self, value: str) -> Text:
        """A piece or a rewording of this text, from the same place."""
        part = text_at(self.place, value)
        part.written = self.written
        return part

    def pieces(self, separator: str) -> Iterator[Text]:
        """The text split at a separator, each piece with its own place: a row, or a cell."""
        written = self.written or Written("", self.place.line, 0)
        line, column = written.line, written.column
        sources = chain(written.text.split(separator), repeat(""))
        for value, source in zip(self.split(separator), sources, strict=False):
            piece = text_at(Place(self.place.file, line), value)
            piece.written = Written(source, line, column, written.margin)
            yield piece
            if separator == "\n":
                line, column = line + 1, written.margin
            else:
                column += len(source + separator)


class Items(list["Node"]):
    """A YAML list that remembers where it was written."""

    place: Place


class Fields(dict[Text, "Node"]):
    """A YAML mapping. Its methods raise DefinitionError, with the line, for a bad value."""

    place: Place

    def find(self, key: str) -> Node | None:
        """The value under `key`, or None."""
        return self.get(Text(key))

    def need(self, key: str) -> Node:
        """The value under `key`, which must be present."""
        found = self.find(key)
        if found is None or found == "":
            raise DefinitionError(self.place, f"`{key}` is missing here")
        return found

    def text(self, key: str) -> Text:
        """The text under `key`, which must be present."""
        return as_text(self.need(key))

    def optional(self, key: str) -> Text | None:
        """The text under `key`, or None if it is absent or empty."""
        found = self.find(key)
        return as_text(found) if found else None

    def flag(self, key: str, default: bool = False) -> bool:
        """The true or false under `key`, or `default` if it is absent."""
        found = self.optional(key)
        if found and found not in ("true", "false", "yes", "no"):
            raise DefinitionError(found.place, f"`{key}` takes true or false, not `{found}`")
        return found in ("true", "yes") if found else default

    def sequence(self, key: str) -> list[Node]:
        """The items under `key`; one item may stand without its list."""
        found = self.find(key)
        return found if isinstance(found, Items) else [found] if found else []

    def mapping(self, key: str) -> Fields:
        """The mapping under `key`, or an empty one if it is absent."""
        return as_fields(self.find(key) or fields_at(self.place))

    def only(self, keys: Iterable[str]) -> Fields:
        """A copy with just these keys."""
        kept, wanted = fields_at(self.place), set(keys)
        kept.update({key: value for key, value in self.items() if key in wanted})
        return kept

    def allow(self, *keys: str) -> Fields:
        """Refuse any key but these, and return the mapping itself."""
        for key, value in self.items():
            if key not in keys:
                advice = suggest(key, keys)
                if value == "":
                    advice += " Inside { }, put quotes around text that holds a comma."
                raise DefinitionError(key.place, f"`{key}` has no meaning here.{advice}")
        return self


Node = Text | Items | Fields


def text_at(place: Place, value: str) -> Text:
    text = Text(value)
    text.place = place
    return text


def items_at(place: Place, values: Iterable[Node] = ()) -> Items:
    items = Items(values)
    items.place = place
    return items


def fields_at(place: Place, **values: Node) -> Fields:
    fields = Fields((text_at(place, key), value) for key, value in values.items())
    fields.place = place
    return fields


def paired(items: Items) -> Fields:
    """The mapping whose keys and values these are, in turn."""
    fields = fields_at(items.place)
    for key, value in zip(map(as_text, items[::2]), items[1::2], strict=True):
        if key in fields:
            raise DefinitionError(key.place, f"`{key}` is given twice")
        fields[key] = value
    return fields


def as_text(node: Node) -> Text:
    """The node, which must be text."""
    if not isinstance(node, Text):
        raise DefinitionError(
            node.place, "expected text here; quote it if it starts with { or [ or holds `: `"
        )
    return node


def as_items(node: Node | None) -> list[Node]:
    """Stricter than `Fields.sequence`, which would take `a, b` for one item."""
    if node and not isinstance(node, Items):
        raise DefinitionError(node.place, "expected a list here, such as [a, b]")
    return node if isinstance(node, Items) else []


def as_fields(node: Node, shorthand: str | None = None) -> Fields:
    """A mapping. With `shorthand`, plain text stands for a mapping of that one key."""
    if isinstance(node, Text) and shorthand:
        return fields_at(node.place, **{shorthand: node})
    if not isinstance(node, Fields):
        raise DefinitionError(node.place, "expected `key: value` pairs here")
    return node


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to follow an error about an unknown word."""
    names = list(known)
    if close := difflib.get_close_matches(word, names, 1):
        return f" Did you mean `{close[0]}`?"
    return f" Known: {', '.join(names[:30])}." if names else ""
