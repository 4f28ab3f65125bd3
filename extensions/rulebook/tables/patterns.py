"""Patterns: a definition with `$blanks` that each table using it fills in."""

from __future__ import annotations

import re

from rulebook.support.yamlfiles import MAX_CHARACTERS
from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Items,
    Node,
    Text,
    as_fields,
    as_text,
    fields_at,
    items_at,
)

BLANK = re.compile(r"\$([a-z][a-z0-9_]*)")


def apply_pattern(pattern: Fields, table: Fields) -> Fields:
    """The pattern with its blanks filled, followed by whatever else the table declares."""
    blanks = pattern.mapping("blanks")
    given = table.mapping("with").allow(*blanks)
    for name, default in blanks.items():
        if name not in given and default == "":
            raise DefinitionError(table.place, f"the pattern needs `{name}` under `with`")
    filled = _Filler({str(name): given.get(name, blanks[name]) for name in blanks}).fill(
        _without(pattern, "blanks")
    )
    merged = as_fields(_merge(filled, _without(table, "pattern", "with")))
    merged.place = table.place
    return merged


def _without(fields: Fields, *keys: str) -> Fields:
    return fields.only(key for key in fields if key not in keys)


def _merge(base: Node, extra: Node) -> Node:
    if isinstance(base, Items) and isinstance(extra, Items):
        return items_at(base.place, base + extra)
    if isinstance(base, Fields) and isinstance(extra, Fields):
        merged = _without(base)
        for key, value in extra.items():
            merged[key] = _merge(base[key], value) if key in base else value
        return merged
    return extra


def _size(node: Node) -> int:
    if isinstance(node, Text):
        return len(node) + 1
    return 1 + sum(map(_size, node if isinstance(node, Items) else [*node, *node.values()]))


class _Filler:
    def __init__(self, values: dict[str, Node]) -> None:
        self.values = values
        self.size = 0

    def fill(self, node: Node) -> Node:
        if isinstance(node, Text):
            if BLANK.fullmatch(node):
                return self._value(node[1:], node)
            return node.part(BLANK.sub(lambda m: as_text(self._value(m[1], node)), node))
        if isinstance(node, Items):
            items = items_at(node.place)
            for item in node:
                filled = self.fill(item)
                spliced = isinstance(item, Text) and isinstance(filled, Items)
                items.extend(filled if spliced and isinstance(filled, Items) else [filled])
            return items
        fields = fields_at(node.place)
        for key, value in node.items():
            if BLANK.fullmatch(key) and value == "":
                fields = as_fields(_merge(fields, as_fields(self.fill(key))))
            else:
                fields[as_text(self.fill(key))] = self.fill(value)
        return fields

    def _value(self, name: str, used: Text) -> Node:
        if name not in self.values:
            raise DefinitionError(used.place, f"`${name}` is not among the pattern's `blanks`")
        self.size += _size(self.values[name])
        if self.size > MAX_CHARACTERS:
            raise DefinitionError(used.place, "too large once its blanks are filled")
        return self.values[name]
