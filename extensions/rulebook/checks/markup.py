"""Faults in a page's Markdown that MyST passes over in silence, losing or garbling what follows.

They leave no trace in the doctree, so the source is parsed once more, for its blocks alone.
"""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from markdown_it import MarkdownIt
from markdown_it.token import Token

Fault = tuple[int, str]  # a line, and what is wrong there

_MERGE_MARKER = re.compile(r"\s*(?:<{7}|>{7}|\|{7})(?: |$)")
_OPENS_DIRECTIVE = re.compile(r"[\s>]*(?P<fence>:{3,}|`{3,}|~{3,})\s*\{[\w:-]+\}")
_RULE_HEADING = re.compile(r"\s{0,3}#{2,6} +(?P<number>(?=\S*\d)\w{1,4}(?:[.-]\w{1,4})+)\S* +\S")
_DIRECTIVE = re.compile(r"\{(?P<name>[\w:+-]+)\}")
_CODE_SPAN = re.compile(
    r"(?P<role>\{[\w:+-]+\})?(?P<ticks>`+)(?!`).+?(?<!`)(?P=ticks)(?!`)|\\.", re.S
)
_CODE = "\0"
_ROLES = "rule|term|ref|doc"
_BROKEN_ROLE = re.compile(
    rf"\{{\s*(?:{_ROLES})\s*[}}`\0)\]]|[:(\[](?:{_ROLES})[:)\]}}]\0|\b(?:{_ROLES})\}}?\0"
)
_BROKEN_LINK = re.compile(r"\] \((?:#\d+\.\d\S*|\S+\.md(?:#\S+)?)\)")
# What a line of a paragraph may begin with, when it was meant to be something else.
_STRAY_LINES = {
    r"#{1,6}[A-Z]?\d+(?:\.\d|\s+[A-Z])|#{2,}\w|#{7,}\s": (
        "this is not a heading. Begin it with one to six # and a space."
    ),
    r"\.\. [\w-]+::": "this is reStructuredText. Write :::{NAME}, and close it with :::.",
    r"!!! \w": "this is MkDocs. Write :::{NAME}, and close it with :::.",
    r":{2,}\s*$|[:;`'~]{1,}\s*\{[\w-]+\}(?!`)|:{2,}\s*\w": (
        "this opens or closes no box. Write three colons, on a line of their own."
    ),
    r":(?:printed|read|source|date|minor|otherwise|except):": (
        "this option is not read. Put it straight under the line that opens its box."
    ),
    r"\|?\s*:?-{3,}:?\s*\|[\s|:-]*$": (
        "this table is not read as one. Give this line as many cells as the heading."
    ),
}
# Paragraphs and lists of words alone hold no fault, and are most of what there is to parse.
_PLAIN_BLOCK = re.compile(
    r"(?<=\n\n)(?=\S)(?: {0,3}(?:- )?[*(]*\w[^\n`{}|<>\[\]]*\n)+(?=\n+\S|\n*\Z)"
)
_COMMON_DIRECTIVES = ("glossary", "note", "warning", "admonition", "figure", "image", "list-table")
_SHOWS_MARKDOWN = ("markdown", "md", "myst")
# Directives whose content is code or data, so that it has no Markdown to check.
_VERBATIM = re.compile(
    r"rule-.*|adjudication|table-result|code.*|.*include|eval-rst|raw|math|csv-table"
    r"|questions|rules-about|toctree"
)


class MarkupChecker:
    def __init__(
        self, parser: MarkdownIt, directives: Collection[str], as_directive: Collection[str]
    ) -> None:
        """`directives` must not pass for a language of code. `as_directive` need no braces."""
        self._directives, self._as_directive = [*directives, *_COMMON_DIRECTIVES], as_directive
        self._parser = parser
        self._parser.core.ruler.enableOnly(["normalize", "block"])

    def faults(self, source: str) -> list[Fault]:
        """Each fault of a page, with its line."""
        lines = source.split("\n")
        merges = [
            (number, "a merge left its marker here. Keep one side, and delete the markers.")
            for number, line in enumerate(lines, 1)
            # Under a title, the middle marker is only its underline.
            if _MERGE_MARKER.match(line) or (line == "=======" and lines[number - 2][-1:] in ". ")
        ]
        rest = _PLAIN_BLOCK.sub(lambda block: "\n" * block[0].count("\n"), source)
        return sorted({*merges, *self._blocks(rest, 1)})

    def _blocks(self, source: str, first_line: int) -> Iterator[Fault]:
        lines, limit = source.split("\n"), self._parser.options["maxNesting"]
        columns = 0
        for token in self._parser.parse(source):
            if not token.map:
                continue
            start, end = token.map
            line = first_line + start
            if token.level >= limit - 1 and token.type in ("list_item_open", "blockquote_open"):
                depth = f"{limit // 2 - 1} levels of a list, or {limit - 1} of quotation"
                yield line, f"this nests too deeply, so text is lost. The limit is {depth}."
            elif token.type in ("fence", "colon_fence"):
                yield from self._fence(token, lines[start:end], line)
            elif token.type == "table_open":
                columns = _cells(lines[start + 1])
            elif (
                token.type == "tr_open"
                and start
                and _cells(lines[start]) > columns
                and "|" in lines[start - 1]
            ):
                yield line, f"this row has more than its table's {columns} cells, so text is lost."
            elif token.type == "inline":
                yield from self._words(token.content, line)
            elif token.type == "html_block":
                yield from _html(token.content, line)
            elif token.type == "code_block":
                yield from _indented(token.content, line)

    def _fence(self, token: Token, lines: list[str], line: int) -> Iterator[Fault]:
        name = next(iter(token.info.split()), "")
        directive = _DIRECTIVE.fullmatch(name)
        is_box = token.type == "colon_fence"
        if is_box and not name:
            yield line, "this ::: closes no box. Delete it, or make the outer box's fence longer."
        elif not directive and (meant := self._directive_meant(token.info, is_box)):
            yield (
                line,
                f"this is not a directive. Write {token.markup}{{{meant}}}, with its braces.",
            )
        elif fault := _unclosed(token, lines, line, shows_markdown=_shows_markdown(token.info)):
            what = f"this {name} box" if is_box else "this fence"
            yield line, f"{what} is not closed{fault}"
        elif directive and not _VERBATIM.fullmatch(directive["name"].lower()):
            options = re.match(r"(?:[ \t]*:[\w-]+:.*\n)*", token.content)
            assert options
            yield from self._blocks(
                token.content[options.end() :], line + 1 + options[0].count("\n")
            )

    def _directive_meant(self, info: str, is_box: bool) -> str | None:
        word = re.search(r"[\w-]+", info.lower())
        if not word or word[0] in self._as_directive:
            return None
        close = get_close_matches(word[0], self._directives, 1, cutoff=0.8)
        return close[0] if close else word[0] if is_box or "{" in info or "}" in info else None

    def _words(self, content: str, line: int) -> Iterator[Fault]:
        def without_code(span: re.Match[str]) -> str:
            return (_CODE if span["ticks"] and not span["role"] else "_") + "\n" * span[0].count(
                "\n"
            )

        if re.match(r"`{1,2}\{[\w-]+\}.*\n", content) and re.search(r"\n`+$", content):
            yield line, "this fence is too short. Write three backticks."
        for number, text in enumerate(_CODE_SPAN.sub(without_code, content).split("\n"), line):
            text = text.strip()
            named = _DIRECTIVE.search(text)
            if stray := next(
                (say for start, say in _STRAY_LINES.items() if re.match(start, text)), None
            ):
                yield number, stray
            elif _BROKEN_ROLE.search(text):
                yield number, "this role is not read as one. Write it as {rule}`63.51`."
            elif _BROKEN_LINK.search(text):
                yield number, "this link is not read as one. Delete the space after its ]."
            elif named and named["name"] in self._directives:
                yield number, f"{named[0]} opens no box here. Begin a line with :::{named[0]}."


def _shows_markdown(info: str) -> bool:
    return any(word in _SHOWS_MARKDOWN for word in info.lower().split())


def _unclosed(token: Token, lines: list[str], line: int, shows_markdown: bool) -> str | None:
    """How a fence shows that it is not closed where it should be, as the end of a sentence."""
    mend = f"End it with {token.markup} on a line of its own."
    for number, text in enumerate(() if shows_markdown else lines[1:], line + 1):
        if heading := _RULE_HEADING.match(text):
            return f" before {heading['number']} at line {number}. {mend}"
        opened = _OPENS_DIRECTIVE.match(text)
        if opened and opened["fence"].startswith(token.markup):
            nest = "To nest them, make this fence longer."
            return f" before the next opens at line {number}. {mend} {nest}"
    # The content leaves out the opening line, and the closing one if there is any.
    return f". {mend}" if len(token.content.splitlines()) >= len(lines) - 1 else None


def _cells(row: str) -> int:
    """How many cells a table's row has, without any empty ones at its end."""
    return len(re.split(r"(?<!\\)\|", row.lstrip(" >").removeprefix("|").rstrip("| \t")))


def _html(content: str, line: int) -> Iterator[Fault]:
    if content.lstrip().startswith("<!--"):
        if "-->" not in content:
            yield (
                line,
                "this comment is not closed, so the rest of the page is lost. End it with -->.",
            )
    elif any(map(_RULE_HEADING.match, content.split("\n"))):
        yield (
            line,
            "this HTML takes in a rule's heading. Close it, and leave a blank line after it.",
        )


def _indented(content: str, line: int) -> Iterator[Fault]:
    for number, text in enumerate(content.split("\n"), line):
        if (
            _RULE_HEADING.match(text)
            or _OPENS_DIRECTIVE.match(text)
            or re.match(r"\s*- [A-Z]\. ", text)
        ):
            yield number, "this is indented so far that it is shown as code. Move it to the left."
            return
