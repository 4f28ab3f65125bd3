"""Write an imported book as MyST in which nothing of the source can act as markup."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from textwrap import indent

from rulebook.importer.structure.document import Block, Clause, Document, Passage, Section

_INLINE = re.compile(r"[\\`*_\[\]<>{}|~$#]|&(?=#?\w+;)")
_OPENING = re.compile(r"^(?:\d{1,9}(?=[.)])|(?=[-+=:%(]))")
_DEEPEST_HEADING = 6


def chapter_pages(document: Document) -> dict[str, str]:
    """Each page's text, by file name. The names sort in the book's order."""
    ranks = [chapter.number.split("~")[0].split(".")[0] for chapter in document.chapters]
    width = max([2, *map(len, ranks)])
    files = {}
    for rank, chapter in zip(ranks, document.chapters, strict=True):
        stem = f"{rank.zfill(width) if rank.isdigit() else rank}-{_slug(chapter.title)}"
        name, copy = f"{stem}.md", 1
        while name in files:
            copy += 1
            name = f"{stem}-{copy}.md"
        files[name] = _page(_section(chapter, 1))
    return files


def unnumbered_page(passages: list[Passage], title: str) -> str:
    parts = [f"# Unnumbered text of {escape(title)}"]
    for passage in passages:
        parts += [f"## {escape(passage.title)}", *_blocks(passage.blocks, "*")]
    return _page(parts)


def escape(text: str) -> str:
    return _OPENING.sub(r"\g<0>\\", _INLINE.sub(r"\\\g<0>", text))


def _slug(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain)[:6])[:50].strip("-") or "chapter"


def _page(parts: Iterable[str]) -> str:
    return "\n\n".join(parts) + "\n"


def _section(section: Section, level: int) -> Iterator[str]:
    yield f"{'#' * min(level, _DEEPEST_HEADING)} {section.number} {escape(section.title)}".strip()
    yield from _blocks(section.blocks, "*")
    yield from map(_clause, section.clauses)
    for child in section.children:
        yield from _section(child, level + 1)


def _clause(clause: Clause) -> str:
    opening = [f"- {clause.letter}."]
    blocks = clause.blocks
    if clause.title:
        opening.append(f"**{escape(clause.title)}**")
    if blocks and blocks[0].kind in ("paragraph", "label"):
        opening.append(escape(blocks[0].text))
        blocks = blocks[1:]
    return "\n\n".join([" ".join(opening), *(indent(part, "  ") for part in _blocks(blocks, "-"))])


def _blocks(blocks: list[Block], bullet: str) -> Iterator[str]:
    """`bullet` differs from the clauses' dash at the top level, to keep the two lists apart."""
    for block in blocks:
        text = escape(block.text)
        if block.kind == "preformatted":
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
            yield f"{fence}text\n{block.text}\n{fence}"
        elif block.kind == "paragraph":
            yield text
        elif block.kind == "term":
            yield f"### {text}"
        elif block.kind == "label":
            yield f"**{text}**"
        elif block.kind in ("bullet", "subbullet"):
            yield f"{'  ' * (block.kind == 'subbullet')}{bullet} {text}"
        else:
            paragraphs = "\n\n".join(map(escape, block.text.split("\n")))
            yield f":::{{{block.kind}}}\n{paragraphs}\n:::"
