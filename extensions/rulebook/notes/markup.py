"""A note's inline Markdown, as runs of styled text. HTML stays text, and so does a picture."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from rulebook.book.documents import Reference

_PARAGRAPH_END = re.compile(r"\n\s*\n|\n(?=\s*(?:[-*•]|\d{1,2}[.)])\s)")
_MAY_BE_MARKUP = re.compile(r"[*_`\[<\\]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)


class Run(NamedTuple):
    """Words that are all set alike."""

    text: str
    styles: tuple[str, ...] = ()  # of `em`, `strong` and `code`, outermost first
    address: str = ""
    reference: Reference | None = None


class _Inline(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_WEB_ADDRESS.match(url))


@cache
def _parser() -> MarkdownIt:
    return _Inline("zero").enable(["emphasis", "backticks", "escape", "link", "autolink"])


def paragraphs(markdown: str, is_wrapped: bool) -> list[list[Run]]:
    """Each line is one. If the text is wrapped, only a blank line or a bullet begins one."""
    parts = _PARAGRAPH_END.split(markdown) if is_wrapped else markdown.split("\n")
    return [list(_runs(line)) for line in map(one_line, parts) if line]


def one_line(text: str) -> str:
    """Without control characters, which an EPUB may not hold."""
    return _CONTROL.sub("", " ".join(text.split()))


def plain_text(text: list[list[Run]]) -> str:
    """A paragraph to a line, as an entry's text is kept."""
    return "\n".join("".join(run.text for run in paragraph) for paragraph in text)


def _runs(line: str) -> Iterator[Run]:
    if not _MAY_BE_MARKUP.search(line):  # most notes have none, and the parser is slow
        yield Run(line)
        return
    styles: list[str] = []
    address = ""
    for token in _parser().parseInline(line)[0].children or []:
        if token.tag == "a":
            address = str(token.attrs.get("href", ""))
        elif token.nesting > 0:
            styles.append(token.tag)
        elif token.nesting < 0:
            styles.pop()
        elif token.content:
            own = (token.tag,) if token.tag else ()
            yield Run(token.content, (*styles, *own), address)
