"""JSON as `yamlnodes`, which remember their lines.

A YAML parser will not do: it refuses the pair of escapes that stands for an emoji.
"""

import json
import re
import unicodedata

from rulebook.support.yamlnodes import (
    DefinitionError,
    Node,
    Place,
    Text,
    Written,
    items_at,
    paired,
    text_at,
)

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\[\]{}\n]|[\w.+-]+')
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def parse_json(text: str, file: str) -> Node:
    """As in YAML, every value is text. `null` is empty."""
    text = unicodedata.normalize("NFC", text)
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        place = Place(file, error.lineno)
        raise DefinitionError(place, f"not valid JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise DefinitionError(Place(file, 1), "nested too deeply") from None
    open_lists = [items_at(Place(file, 1))]
    place, line_start = Place(file, 1), 0
    for token in _TOKEN.finditer(text):
        if token[0] == "\n":
            place, line_start = place.below(1), token.end()
        elif token[0] in "[{":
            open_lists.append(items_at(place))
        elif token[0] in "]}":
            closed = open_lists.pop()
            open_lists[-1].append(closed if token[0] == "]" else paired(closed))
        else:
            open_lists[-1].append(_scalar(token, place, token.start() - line_start))
    return open_lists[0][0]


def _scalar(token: re.Match[str], place: Place, column: int) -> Text:
    if not token[0].startswith('"'):
        return text_at(place, "" if token[0] == "null" else token[0])
    text = text_at(place, _HALF_A_CHARACTER.sub("\ufffd", json.loads(token[0])).rstrip())
    text.written = Written(token[0][1:-1], place.line, column + 1)
    return text
