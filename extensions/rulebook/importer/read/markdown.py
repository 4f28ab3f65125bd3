"""Read Markdown, by way of the web page that it stands for."""

import re
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from rulebook.importer.read import limits
from rulebook.importer.read.html import LINE, read_marked_html
from rulebook.importer.read.source import SourceDocument

# Writers often begin a rule or a clause on a new line, with no blank line before it.
_NUMBERED = re.compile(r"(?:§ ?|Art\. )\d|[\[(]?(?:[A-Z]?\d+(?:\.\d+|[a-z]\d*[.)])|[A-Za-z][.)] )")
_HEADING_ID = re.compile(r"\s*\{[#.][^{}]*\}$")


def read_markdown(text: str, path: Path, root: Path) -> SourceDocument:
    """`root` is the folder from which pictures may be read."""
    parser = MarkdownIt("commonmark", {"maxNesting": limits.DEEPEST_NESTING + 2})
    # Indented lines in a rulebook are subrules, not code.
    parser.enable(["table", "strikethrough"]).disable("code")
    parser.use(footnote_plugin).use(deflist_plugin).use(front_matter_plugin)
    environment: dict[str, object] = {}
    tokens = parser.parse(text, environment)
    for token in tokens:
        limits.refuse_if_deeper(token.level, str(path))  # past its own limit, the parser drops text
        if token.map and token.nesting == 1:
            token.attrSet(LINE, token.map[0] + 1)
        if token.children:
            _keep_numbered_lines_apart(token.children)
            token.children[-1].content = _HEADING_ID.sub("", token.children[-1].content)
    return read_marked_html(parser.renderer.render(tokens, parser.options, environment), path, root)


def _keep_numbered_lines_apart(inline: list[Token]) -> None:
    for index, token in enumerate(inline):
        if token.type == "softbreak":
            opening = "".join(later.content for later in inline[index + 1 : index + 5])
            token.type = "hardbreak" if _NUMBERED.match(opening) else token.type
