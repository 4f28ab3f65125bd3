"""Read Markdown, by way of the web page that it stands for."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from rulebook.importer.read import limits
from rulebook.importer.read.html import LINE, read_marked_html
from rulebook.importer.read.source import Omission, SourceDocument

# Writers often begin a rule or a clause on a new line, with no blank line before it.
_NUMBERED = re.compile(r"(?:§ ?|Art\. )\d|[\[(]?(?:[A-Z]?\d+(?:\.\d+|[a-z]\d*[.)])|[A-Za-z][.)] )")
_HEADING_ID = re.compile(r"\s*\{(?:#([^\s{}]+)|\.)[^{}]*\}$")
_FRONT_MATTER = re.compile(r"---+\n(?:#.*\n)*(?:[\w-]+:.*\n(?:(?:[ \t#].*|- .*|)\n)*)*---")
_LANGUAGE = re.compile(r"""(?m)^lang(?:uage)?:\s*["']?([\w-]+)""")
_UNCLOSED_TAGS = {"a", "br", "hr", "img", "input", "li", "p", "td", "th", "tr", "wbr"}


def read_markdown(text: str, path: Path, root: Path) -> SourceDocument:
    """`root` is the folder from which pictures may be read."""
    parser = MarkdownIt("commonmark", {"maxNesting": limits.DEEPEST_NESTING + 2})
    # Indented lines in a rulebook are subrules, not code.
    parser.enable(["table", "strikethrough"]).disable("code")
    parser.use(footnote_plugin).use(deflist_plugin)
    if _FRONT_MATTER.match(text):  # a book may also open with a line across the page
        parser.use(front_matter_plugin)
    parser.use(anchors_plugin, max_level=6)
    environment: dict[str, Any] = {}
    tokens = parser.parse(text.replace("\0", ""), environment)
    tags = _UNCLOSED_TAGS | set(re.findall(r"</([\w-]+)", text.lower()))
    for before, token in pairwise([Token("", "", 0), *tokens]):
        limits.refuse_if_deeper(token.level, str(path))  # past its own limit, the parser drops text
        if token.map and token.nesting == 1:
            token.attrSet(LINE, token.map[0] + 1)
        if token.children:
            _keep_numbered_lines_apart(token.children)
            _keep_signs(token.children, tags)
            if named := _HEADING_ID.search(token.children[-1].content):
                token.children[-1].content = named.string[: named.start()]
                before.attrSet("id", named[1] or before.attrGet("id") or "")
    _keep_typed_numbers(tokens)
    source = read_marked_html(
        parser.renderer.render(tokens, parser.options, environment), path, root
    )
    dropped = _dropped(text, tokens, environment)
    source.omissions += [Omission("text", str(path), line, message) for line, message in dropped]
    if (
        tokens
        and tokens[0].type == "front_matter"
        and (said := _LANGUAGE.search(tokens[0].content))
    ):
        source.language = said[1]
    return source


def _keep_signs(inline: list[Token], tags: set[str]) -> None:
    """The stars in 2*3*4 are no emphasis, and <your name> is no tag."""
    opened: list[int] = []
    for index, token in enumerate(inline):
        if token.type == "em_open":
            opened.append(index)
        elif token.type == "em_close":
            start = opened.pop()
            around = [
                inline[start - 1].content[-1:] if start else "",
                inline[start + 1].content[:1],
            ]
            if (
                all(side.isalnum() or side in ("(", ")") for side in around)
                and not "".join(around).isalpha()
            ):
                for star in (inline[start], token):
                    star.type, star.content = "text", star.markup
        elif token.type == "html_inline" and (tag := re.match(r"<([\w-]+)", token.content)):
            is_tag = tag[1].lower() in tags or "/>" in token.content or "=" in token.content
            token.type = token.type if is_tag else "text"


def _keep_typed_numbers(tokens: list[Token]) -> None:
    """Markdown would number items 1, 2, 5 as 1, 2, 3. Only 1, 1, 1 leaves the counting to it."""
    lists: list[list[Token]] = []
    for token in tokens:
        if token.type in ("ordered_list_open", "bullet_list_open"):
            lists.append([])
        elif token.type == "list_item_open" and token.info:
            lists[-1].append(token)
        elif token.type in ("ordered_list_close", "bullet_list_close"):
            items = lists.pop()
            if all(int(a.info) < int(b.info) for a, b in pairwise(items)):
                for item in items:
                    item.attrSet("value", int(item.info))


def _dropped(
    text: str, tokens: list[Token], environment: dict[str, Any]
) -> Iterator[tuple[int, str]]:
    """What Markdown passes over, though its writer may have meant it to show."""
    lines = text.split("\n")
    used = {
        child.attrs.get("href") or child.attrs.get("src")
        for t in tokens
        for child in t.children or ()
    }
    for link in environment.get("references", {}).values():
        if link["href"] not in used and not re.search(r"[/#]|\.\w", link["href"]):
            yield (
                link["map"][0] + 1,
                f"“{lines[link['map'][0]][:80]}” defines a link, and is left out",
            )
    for label, number in environment.get("footnotes", {}).get("refs", {}).items():
        if number < 0:
            line = text.count("\n", 0, max(text.find(f"[^{label[1:]}]:"), 0)) + 1
            yield line, f"the footnote [^{label[1:]}] has no mark in the text, and is left out"
    width = 0
    for token in tokens:
        width = 0 if token.type == "table_open" else width + (token.type == "th_open")
        if token.type == "tr_open" and token.map and width:
            cells = re.split(r"(?<!\\)\|", lines[token.map[0]].lstrip("> \t").removeprefix("|"))
            if extra := " ".join(cells[width:]).strip():
                yield (
                    token.map[0] + 1,
                    f"“{extra[:80]}” is past the table's last column, and is left out",
                )


def _keep_numbered_lines_apart(inline: list[Token]) -> None:
    for index, token in enumerate(inline):
        if token.type == "softbreak":
            opening = "".join(later.content for later in inline[index + 1 : index + 5])
            token.type = "hardbreak" if _NUMBERED.match(opening) else token.type
