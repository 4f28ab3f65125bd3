"""`for`, which writes a list's items once for each choice."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Items,
    Node,
    Text,
    fields_at,
    items_at,
)
from rulebook.tables.kinds import SharedChoices, read_kind
from rulebook.tables.scope import check_name

MAX_ITEMS = 500


def unrolled(node: Node, shared: SharedChoices) -> Node:
    """The definition with every `for` written out."""
    if isinstance(node, Fields):
        fields = fields_at(node.place)
        fields.update({key: unrolled(value, shared) for key, value in node.items()})
        return fields
    return node if isinstance(node, Text) else _unrolled_items(node, shared)


def _unrolled_items(node: Items, shared: SharedChoices) -> Items:
    items = items_at(node.place)
    for item in node:
        if isinstance(item, Fields) and "for" in item:
            for copy in _copies(item, shared):
                items += _unrolled_items(copy, shared)
                if len(items) > MAX_ITEMS:
                    raise DefinitionError(item.place, f"too large: the limit is {MAX_ITEMS} items")
        else:
            items.append(unrolled(item, shared))
    return items


def _copies(repeat: Fields, shared: SharedChoices) -> Iterator[Items]:
    repeat.allow("for", "choices", "only", "without", "do").need("do")
    check_name(blank := repeat.text("for"))
    for choice, label in read_kind(repeat, shared, "choice")["labels"].items():
        copies = (_filled(item, blank, choice, label) for item in repeat.sequence("do"))
        yield items_at(repeat.place, copies)


def _filled(node: Node, blank: str, choice: str, label: str) -> Node:
    """`$ship` becomes the choice and `$Ship` its label."""

    def text(written: Text) -> Text:
        # Beside an underscore the choice is part of a name, which cannot hold a hyphen.
        named = re.sub(rf"(?<=_)\${blank}|\${blank}(?=_)", choice.replace("-", "_"), written)
        filled = named.replace(f"${blank}", choice).replace(f"${blank.capitalize()}", label)
        return written.part(filled)

    if isinstance(node, Text):
        return text(node)
    if isinstance(node, Items):
        return items_at(node.place, (_filled(item, blank, choice, label) for item in node))
    fields = fields_at(node.place)
    fields.update({text(key): _filled(value, blank, choice, label) for key, value in node.items()})
    return fields
