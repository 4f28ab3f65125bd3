"""Parsing YAML into `yamlnodes`: a block on a page, or a versioned file.

`yaml.safe_load` would read 9.910 as 9.91 and `no` as false, and drop a repeated key.
Events are read, since `yaml.compose` would follow any depth of nesting.
"""

import re
import unicodedata
from pathlib import Path

import yaml

from rulebook.support.project import is_notes_file
from rulebook.support.textfiles import decode
from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Node,
    Place,
    Text,
    Written,
    as_fields,
    fields_at,
    items_at,
    paired,
    text_at,
)

FORMAT = 1
MAX_CHARACTERS = 100_000  # of a block
MAX_NESTING = 12

# What stands between a scalar's start mark and its words: an anchor, a tag, a header or a quote.
_OPENING = re.compile(r"(?:[&!]\S*\s*)*(?:[|>].*\n?|['\"])?")
_CUT_SHORT = re.compile(r" +#\d")  # "FAQ #12" is no comment
_NOTE_CUT_SHORT = re.compile(r" #\w| +#\d")  # nor, in what players write, is "ask in #rules"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FRAMING = (
    yaml.StreamStartEvent,
    yaml.StreamEndEvent,
    yaml.DocumentStartEvent,
    yaml.DocumentEndEvent,
)


def read_block(body: str, start: Place) -> Node:
    """Parse a directive's `body`, whose first line is at `start`."""
    if len(body) > MAX_CHARACTERS:
        raise DefinitionError(start, f"too large: the limit is {MAX_CHARACTERS} characters")
    return _Parser(body, start, is_file=False).parse()


def read_file(root: Path, file: str, *keys: str) -> Fields:
    """The top-level fields of a versioned content file. An absent file counts as empty."""
    text = decode((root / file).read_bytes()) if (root / file).is_file() else ""
    text, start = unicodedata.normalize("NFC", text), Place(file, 1)  # as `build` does a page
    top = as_fields(_Parser(text, start, is_file=True).parse() or fields_at(start))
    return versioned(top, *keys)


def versioned(top: Fields, *keys: str) -> Fields:
    """A file's top-level fields, which may be only these, in a format that this release reads."""
    if (version := top.optional("format")) and version != str(FORMAT):
        message = f"format {version} is unknown; this release reads format {FORMAT}"
        raise DefinitionError(version.place, message)
    return top.allow("format", *keys)


class _Parser:
    def __init__(self, text: str, start: Place, is_file: bool) -> None:
        self.text, self.start, self.is_file = text, start, is_file
        self.events = (e for e in yaml.parse(text, _LOADER) if not isinstance(e, _FRAMING))
        self.anchored: dict[str, Node] = {}

    def parse(self) -> Node:
        try:
            first = next(self.events, None)
            node = self._node(first, 0) if first else fields_at(self.start)
            if extra := next(self.events, None):
                raise DefinitionError(self._place(extra), "only one YAML document fits here")
            return node
        except yaml.MarkedYAMLError as error:
            below = error.problem_mark.line if error.problem_mark else 0
            cause = f"{error.problem}. Quote text that holds `: ` or starts with a symbol"
            line = "".join(self.text.split("\n")[below : below + 1])
            if "\t" in line:
                cause = "indent with spaces, not tabs"
            elif line.startswith("```"):
                cause = "remove the lines of backticks around it"
            raise DefinitionError(self.start.below(below), f"not valid YAML: {cause}") from None
        except yaml.YAMLError:
            message = "not valid YAML: it holds control characters"
            raise DefinitionError(self.start, message) from None

    def _place(self, event: yaml.Event) -> Place:
        return self.start.below(event.start_mark.line if event.start_mark else 0)

    def _node(self, event: yaml.Event, depth: int) -> Node:
        place, anchor = self._place(event), getattr(event, "anchor", None)
        if depth > MAX_NESTING:
            raise DefinitionError(place, f"nested too deeply: the limit is {MAX_NESTING} levels")
        # A definition is walked to any depth, so aliases could make it exponentially large.
        if not self.is_file and (anchor or getattr(event, "tag", None)):
            raise DefinitionError(place, "YAML anchors and tags are not allowed; use a pattern")
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self.anchored:
                raise DefinitionError(place, f"not valid YAML: no `&{anchor}` stands before this")
            return self.anchored[anchor]
        node = self._value(event, place, depth)
        if anchor:
            self.anchored[anchor] = node
        return node

    def _value(self, event: yaml.Event, place: Place, depth: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, place)
        children = []
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        items = items_at(place, children)
        return items if isinstance(event, yaml.SequenceStartEvent) else paired(items)

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Text:
        assert event.start_mark and event.end_mark
        first, end = event.start_mark.index, event.end_mark.index
        opening = _OPENING.match(self.text, first, end)
        assert opening  # it may be empty
        quote = event.style if event.style in ("'", '"') else ""
        is_null = self.is_file and not event.style and event.value in ("null", "~")
        value = "" if is_null else event.value.rstrip()
        cut_short = _NOTE_CUT_SHORT if is_notes_file(place.file) else _CUT_SHORT
        if not event.style and value and cut_short.match(self.text, end):
            message = "YAML would drop all from the # on. Put the whole text in quotes"
            message += ", or a space after the # of a comment"
            raise DefinitionError(self.start.below(event.end_mark.line), message)
        if event.tag and event.tag.startswith("!"):
            raise DefinitionError(place, f"YAML would drop {event.tag}. Put the text in quotes")
        text = text_at(place.below(opening[0].count("\n")), value)
        margin, start = self.start.margin, opening.end()
        column = margin + start - self.text.rfind("\n", 0, start) - 1
        text.written = Written(self.text[start : end - len(quote)], text.place.line, column, margin)
        return text
