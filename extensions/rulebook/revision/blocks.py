"""A source file cut into blocks: paragraphs, bullets, headings, tables and YAML items.

They tell what moves with an entry, and which words stand around a citation or a figure.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

import yaml
from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin

from rulebook.revision.sourcefiles import SourceFile

HEADING = re.compile(r" {0,3}(?P<marks>#{1,6})[ \t]+")
HOLDS_YAML = re.compile(r"\{(?:rule-\S+|adjudication|table-result)\}", re.IGNORECASE)
_OPTION = re.compile(r"[\s>]*:(?P<name>[\w-]+):(?!\S)")
_PARSER = MarkdownIt().use(colon_fence_plugin).disable(["code", "inline", "lheading", "reference"])
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Kind = Literal["prose", "heading", "opener", "closer", "code", "table", "yaml"]


class TextRun(NamedTuple):
    """Text that is read as one: a paragraph, an option's value or a YAML scalar, with its key."""

    start: int
    end: int
    key: str = ""


@dataclass
class SourceBlock:
    """Some lines of a source file that belong together.

    An `opener` is a directive's first line with its options. A `table` is a whole definition.
    """

    kind: Kind
    first: int
    last: int
    scalars: list[TextRun] = field(default_factory=list)

    def runs(self, source: SourceFile) -> list[TextRun]:
        """The stretches of its text that may hold citations."""
        if self.kind == "table":
            nodes = _compose(source, self.first + 1, self.last - 1)
            return list(_scalars(source, nodes, self.first + 1, set()))
        if self.kind == "opener":
            return [_option(source, line) for line in range(self.first, self.last + 1)]
        if self.kind in ("prose", "heading"):
            return [TextRun(source.offset(self.first), source.offset(self.last + 1))]
        return self.scalars


def blocks_of(source: SourceFile) -> list[SourceBlock]:
    """The blocks of a Markdown or YAML file, in order."""
    if not source.name.endswith(".md"):
        return list(_yaml_items(source))
    return list(_markdown_blocks(source.text.replace("\xa0", " "), 1))


def _markdown_blocks(text: str, first_line: int, is_boxed: bool = False) -> Iterator[SourceBlock]:
    for token in _PARSER.parse(text):
        start, end = token.map or (0, 0)
        first, last = first_line + start, first_line + end - 1
        if token.type == "heading_open":
            yield SourceBlock("prose" if is_boxed else "heading", first, last)
        elif token.type in ("paragraph_open", "html_block", "hr"):
            yield SourceBlock("prose", first, last)
        elif token.type in ("fence", "colon_fence") and HOLDS_YAML.match(token.info.lstrip()):
            yield SourceBlock("table", first, last)
        elif token.type == "fence" and not token.info.lstrip().startswith("{"):
            yield SourceBlock("code", first, last)
        elif token.type in ("fence", "colon_fence"):
            lines = token.content.split("\n")
            options = len(list(takewhile(_OPTION.match, lines)))
            yield SourceBlock("opener", first, first + options)
            yield from _markdown_blocks("\n".join(lines[options:]), first + options + 1, True)
            yield SourceBlock("closer", last, last)


def _option(source: SourceFile, line: int) -> TextRun:
    start, option = source.offset(line), _OPTION.match(source.line(line))
    end = start + len(source.line(line))
    return (
        TextRun(start + option.end(), end, f":{option['name']}:") if option else TextRun(start, end)
    )


def _yaml_items(source: SourceFile) -> Iterator[SourceBlock]:
    """Each item of each top-level list or mapping: a conflict, say, or one entry's questions."""
    top, seen = _compose(source, 1, source.last_line), set[int]()
    for _, value in top.value if isinstance(top, yaml.MappingNode) else []:
        for item in value.value if isinstance(value, yaml.CollectionNode) else [value]:
            parts = item if isinstance(item, tuple) else [item]
            if runs := [run for part in parts for run in _scalars(source, part, 1, seen)]:
                lines = source.line_at(runs[0].start), source.line_at(runs[-1].end - 1)
                yield SourceBlock("yaml", *lines, runs)


def _compose(source: SourceFile, first: int, last: int) -> yaml.Node | None:
    text = source.text[source.offset(first) : source.offset(last + 1)]
    # What YAML would refuse or take for a line's end, and the marks of a quotation.
    text = re.sub(r"[\ud800-\udfff\x7f-\xa0\u2028\u2029]", " ", text)
    text = re.sub(r"\\u(?=[dD][89a-fA-F])", "__", text)  # as JSON writes half of an emoji
    text = re.sub(r"(?m)^>[ >]*", lambda marks: " " * len(marks[0]), text)
    try:
        node: yaml.Node | None = yaml.compose(text, _LOADER)
    except yaml.YAMLError:
        return None  # the check says what is wrong with it
    return node


def _scalars(
    source: SourceFile, node: yaml.Node | None, first: int, seen: set[int], key: str = ""
) -> Iterator[TextRun]:
    if node is None or id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, yaml.MappingNode):
        for name, value in node.value:
            yield from _scalars(source, name, first, seen)
            yield from _scalars(source, value, first, seen, str(name.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _scalars(source, item, first, seen, key)
    else:
        start, end = (
            source.offset(first + m.line) + m.column for m in (node.start_mark, node.end_mark)
        )
        yield TextRun(start, min(end, len(source.text)), key)
