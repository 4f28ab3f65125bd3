"""Show an entry's MyST as plain HTML, with no build. Nothing in it can act as markup or fetch."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.colon_fence import colon_fence_plugin

from rulebook.importer.write.pages import EntryText, own_blocks

_DIRECTIVE = re.compile(r"\s*\{([\w-]+)\}\s*(.*)")
_ROLE = re.compile(r"(?<!`)\{\w+\}`([^`<\n]+?)(?: <[^`\n]+>)?`")
_OPTION = re.compile(r"(?m)^:[\w-]+:.*")


def as_html(entry: EntryText, clauses: list[EntryText]) -> Markup:
    blocks = [*entry.blocks, *(block for clause in clauses for block in own_blocks(clause, 0))]
    return _rendered(_ROLE.sub(r"\1", "\n\n".join(blocks)))


def _rendered(text: str) -> Markup:
    return Markup(_PARSER.render(text))


def _fence(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    token = tokens[index]
    if not (directive := _DIRECTIVE.match(token.info)):
        return Markup("<pre>{}</pre>").format(token.content)
    name, argument = directive.groups()
    if name == "rubric":
        return _rendered(f"**{argument}**")
    inner = _rendered(_OPTION.sub("", token.content))
    if name == "list-table":
        return Markup('<div class="rows">{}</div>').format(inner)
    label = "picture" if name in ("image", "figure") else name
    return Markup("<blockquote><p><i>{}</i></p>{}</blockquote>").format(label.capitalize(), inner)


def _picture(*_: Any) -> str:
    return "<i>(picture)</i>"


def _nothing(*_: Any) -> str:
    return ""


_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table").use(colon_fence_plugin)
_PARSER.disable("reference")  # which would swallow a footnote of one word
_PARSER.add_render_rule("fence", _fence)
_PARSER.add_render_rule("colon_fence", _fence)
_PARSER.add_render_rule("image", _picture)
_PARSER.add_render_rule("link_open", _nothing)
_PARSER.add_render_rule("link_close", _nothing)
