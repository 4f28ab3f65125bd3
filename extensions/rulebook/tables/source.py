"""YAML read as text, lists and mappings that remember their file and line.

Every scalar stays a string, so `9.910`, `no` and `3-5` mean what they say.
"""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import yaml

MAX_CHARACTERS = 100_000
MAX_NESTING = 12
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Place:
    file: str
    line: int

    def below(self, lines: int) -> Place:
        return Place(self.file, self.line + lines)


class DefinitionError(Exception):
    """A fault in a definition, and where its author should look."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(place, message)
        self.place = place
        self.message = message

    def __str__(self) -> str:
        return f"{self.place.file}:{self.place.line}: {self.message}"


class Text(str):
    place: Place

    def part(self, value: str) -> Text:
        """A piece or a rewording of this text, from the same line."""
        return text_at(self.place, value)


class Items(list["Node"]):
    place: Place


class Fields(dict[Text, "Node"]):
    place: Place

    def find(self, key: str) -> Node | None:
        return self.get(Text(key))

    def need(self, key: str) -> Node:
        found = self.find(key)
        if found is None or found == "":
            raise DefinitionError(self.place, f"`{key}` is missing here")
        return found

    def text(self, key: str) -> Text:
        return as_text(self.need(key))

    def optional(self, key: str) -> Text | None:
        found = self.find(key)
        return as_text(found) if found else None

    def flag(self, key: str, default: bool = False) -> bool:
        found = self.optional(key)
        if found and found not in ("true", "false", "yes", "no"):
            raise DefinitionError(found.place, f"`{key}` takes true or false, not `{found}`")
        return found in ("true", "yes") if found else default

    def sequence(self, key: str) -> list[Node]:
        """The items under `key`; one item may stand without its list."""
        found = self.find(key)
        return found if isinstance(found, Items) else [found] if found else []

    def mapping(self, key: str) -> Fields:
        return as_fields(self.find(key) or fields_at(self.place))

    def allow(self, *keys: str) -> Fields:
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


def as_text(node: Node) -> Text:
    if not isinstance(node, Text):
        raise DefinitionError(
            node.place, "expected text here; quote it if it starts with { or [ or holds `: `"
        )
    return node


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


def read(body: str, start: Place) -> Node:
    """Parse `body`, whose first line is at `start`."""
    if len(body) > MAX_CHARACTERS:
        raise DefinitionError(start, f"too large: the limit is {MAX_CHARACTERS} characters")
    try:
        events = (e for e in yaml.parse(body, LOADER) if not isinstance(e, _FRAMING))
        first = next(events, None)
        node = _node(first, events, start, 0) if first else fields_at(start)
        if extra := next(events, None):
            raise DefinitionError(_place(extra, start), "only one definition fits in a block")
        return node
    except yaml.MarkedYAMLError as error:
        raise DefinitionError(
            start.below(error.problem_mark.line if error.problem_mark else 0),
            f"not valid YAML: {error.problem}. Quote text that holds `: ` or starts with a symbol",
        ) from None
    except yaml.YAMLError as error:
        raise DefinitionError(start, f"not valid YAML: {error}") from None


_FRAMING = (
    yaml.StreamStartEvent,
    yaml.StreamEndEvent,
    yaml.DocumentStartEvent,
    yaml.DocumentEndEvent,
)


def _place(event: yaml.Event, start: Place) -> Place:
    return start.below(event.start_mark.line if event.start_mark else 0)


def _node(event: yaml.Event, events: Iterator[yaml.Event], start: Place, depth: int) -> Node:
    place = _place(event, start)
    if depth > MAX_NESTING:
        raise DefinitionError(place, f"nested too deeply: the limit is {MAX_NESTING} levels")
    if getattr(event, "anchor", None) or getattr(event, "tag", None):
        raise DefinitionError(place, "YAML anchors and tags are not allowed; use a pattern")
    if isinstance(event, yaml.ScalarEvent):
        # A block's text begins on the line after its `|` or `>`.
        return text_at(place.below(1 if event.style in ("|", ">") else 0), event.value.rstrip())
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, start, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return items_at(place, children)
    fields = fields_at(place)
    for key, value in zip(map(as_text, children[::2]), children[1::2], strict=True):
        if key in fields:
            raise DefinitionError(key.place, f"`{key}` is given twice")
        fields[key] = value
    return fields
