"""Write an imported book as pages of ordinary MyST, and the picture files that they show."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from textwrap import indent

from rulebook.importer.read.source import Figure, SourceTable
from rulebook.importer.read.text import Footnote, Insert, Picture, Style, StyledText
from rulebook.importer.structure.tree import BookTree, Clause, LooseText, Section, TextBlock
from rulebook.importer.write.inline import escape, inline
from rulebook.importer.write.links import LinkTargets
from rulebook.importer.write.places import places_of, written

PICTURES = "pictures"
DEEPEST_HEADING = 6
_LIKE_A_RULE = re.compile(r"\d+\.\d")  # such a mark goes in backticks, or it would be a link
_NUMBERED_ITEM = re.compile(r"(\d+)[.)]")


class Writer:
    """Writes one book. `pictures` gathers the files that its pages show, by name."""

    def __init__(self) -> None:
        self.pictures: dict[str, bytes] = {}
        self._notes: list[Footnote] = []  # those of the entry being written
        self._entry = self._number = ""
        self._targets: LinkTargets | None = None
        self._page_pictures: dict[tuple[str, int], Picture] = {}

    def chapter_pages(self, book: BookTree) -> dict[str, str]:
        """Each page's text, by file name. The names sort in the book's order."""
        self._targets, self._page_pictures = LinkTargets(book), book.page_pictures
        ranks = [chapter.number.split("~")[0].split(".")[0] for chapter in book.chapters]
        width = max([2, *map(len, ranks)])
        files = {}
        for rank, chapter in zip(ranks, book.chapters, strict=True):
            stem = (
                f"{rank.zfill(width) if rank.isdigit() else rank}-{slug(chapter.title, 'chapter')}"
            )
            name, copy = f"{stem}.md", 1
            while name in files:
                copy += 1
                name = f"{stem}-{copy}.md"
            files[name] = _page(self._section(chapter, 1))
        return files

    def unnumbered_page(self, passages: list[LooseText], title: str) -> str:
        """The page of all that belongs to no rule."""
        parts = [f"# Unnumbered text of {escape(title)}"]
        for count, passage in enumerate(passages, 1):
            self._entry, self._number = f"text-{count}", ""
            parts.append(f"## {escape(passage.title)}")
            parts += [*self._blocks(passage.blocks, may_head=True), *self._footnotes()]
        return _page(parts)

    def _section(self, section: Section, level: int) -> Iterator[str]:
        self._entry = re.sub(r"\W", "-", section.number.replace("+", "p").replace("~", "r"))
        self._number = section.number
        hashes = "#" * min(level, DEEPEST_HEADING)
        yield f"{hashes} {section.number} {escape(section.title)}".strip()
        if section.page:
            page = re.sub(r"[`\s]+", " ", section.page)
            yield _directive("source-page", page, "\n".join(self._sheets(section)))
        yield from self._blocks(section.blocks)
        yield from self._footnotes()
        rule = self._entry
        for clause in section.clauses:
            self._entry = f"{rule}-{clause.letter.replace('~', 'r')}"
            yield self._clause(clause)
        for child in section.children:
            yield from self._section(child, level + 1)

    def _sheets(self, section: Section) -> Iterator[str]:
        """Each printed page that it stands on, with its outlines there."""
        for place, areas in places_of(section.lines).items():
            picture = self._file(self._page_pictures[place])
            yield f"{place[1]}: {picture} {' '.join(map(written, areas))}"

    def _clause(self, clause: Clause) -> str:
        opening = [f"- {clause.letter}."]
        blocks = clause.blocks
        if clause.title:
            opening.append(f"**{escape(clause.title)}**")
        if blocks and blocks[0].kind in ("paragraph", "label"):
            opening.append(self._inline(blocks[0].content))
            blocks = blocks[1:]
        rest = [*self._blocks(blocks), *self._footnotes()]
        return "\n\n".join([" ".join(opening), *(indent(part, "  ") for part in rest)])

    def _blocks(self, blocks: list[TextBlock], may_head: bool = False) -> Iterator[str]:
        """Lists have stars, since a dash marks a clause. Within a rule, no heading may stand."""
        margins: list[str] = []  # of each open item
        counted = _counted_items(blocks)
        for index, block in enumerate(blocks):
            del margins[block.depth - (block.kind == "item") :]
            margin = "".join(margins)
            if block.kind != "item":
                yield from (indent(part, margin) for part in self._block(block, may_head))
                continue
            is_counted = index in counted or not block.marker
            mark = block.marker if index in counted else "*"
            if _LIKE_A_RULE.match(block.marker):
                yield f"{margin}* `{block.marker}` {self._inline(block.content)}"
            else:
                own = StyledText() if is_counted else StyledText(f"{block.marker} ")
                yield f"{margin}{mark} {self._inline(own + block.content)}"
            margins.append(" " * (len(mark) + 1))

    def _block(self, block: TextBlock, may_head: bool) -> Iterator[str]:
        content = block.content
        if block.figure:
            yield from self._figure(block.figure)
        elif block.kind == "preformatted":
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
            yield f"{fence}text\n{block.text}\n{fence}"
        elif block.kind == "heading" and may_head:
            yield f"### {escape(block.text)}"
        elif block.kind == "heading" and "`" not in block.text:
            yield _directive("rubric", escape(block.text))
        elif block.kind in ("label", "heading"):
            yield self._inline(replace(content, styles=bytes([Style.BOLD]) * len(block.text)))
        elif block.kind == "paragraph":
            yield self._inline(content)
        elif block.kind == "quote":
            yield f"> {self._inline(content)}"
        else:
            ends = [None, *(end.start() for end in re.finditer("\n", block.text)), None]
            parts = [self._inline(content[a:b].strip()) for a, b in pairwise(ends)]
            parts += self._blocks(block.inner)
            yield f":::{{{block.box}}}\n" + "\n\n".join(parts) + "\n:::"

    def _figure(self, figure: Figure) -> Iterator[str]:
        body, caption = figure.body, self._inline(figure.caption)
        if isinstance(body, Footnote):
            yield self._insert(body)
        elif isinstance(body, SourceTable):
            yield from filter(None, [caption, self._table(body)])
        else:
            # In quotes, so that no label can be read as another option.
            options = [f":alt: {_quoted(body.labels)}"] + [f":width: {body.width}px"] * (
                body.width > 0
            )
            content = "\n".join([*options, "", caption] if caption else options)
            yield _directive("figure" if caption else "image", self._file(body), content)

    def _table(self, table: SourceTable) -> str:
        width = max(map(len, table.rows), default=0)
        rows = [[*map(self._inline, row)] + [""] * (width - len(row)) for row in table.rows]
        if not width:
            return ""
        if table.header_rows == 1 and len(rows) > 1:
            rows.insert(1, ["---"] * width)
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        # A table in pipes must have one row of headings.
        headers = min(table.header_rows, len(rows) - 1)
        lines = [f":header-rows: {headers}", ""] if headers else []
        lines += [
            f"{'*' if not n else ' '} - {cell}".rstrip()
            for row in rows
            for n, cell in enumerate(row)
        ]
        return _directive("list-table", "", "\n".join(lines))

    def _inline(self, text: StyledText) -> str:
        cited = self._targets.citations(text, self._number) if self._targets else ()
        return inline(text, self._insert, cited)

    def _insert(self, insert: Insert) -> str:
        if isinstance(insert, Picture):
            return f"![{escape(' '.join(insert.labels.split()))}]({self._file(insert)})"
        if insert not in self._notes:
            self._notes.append(insert)
        return f"[^{self._entry}-note-{self._notes.index(insert) + 1}]"

    def _footnotes(self) -> Iterator[str]:
        for count, note in enumerate(self._notes, 1):  # a note may add another as it is written
            yield f"[^{self._entry}-note-{count}]: {self._inline(note.text) or '…'}"
        self._notes = []

    def _file(self, picture: Picture) -> str:
        name = f"{PICTURES}/{hashlib.sha256(picture.data).hexdigest()[:16]}{picture.suffix}"
        self.pictures[name] = picture.data
        return name


def _counted_items(blocks: list[TextBlock]) -> set[int]:
    """The items of the lists that count up by one, which Markdown can number as printed."""
    lists: list[list[int]] = []
    open_at: dict[int, list[int]] = {}  # by depth
    for index, block in enumerate(blocks):
        is_numbered = block.kind == "item" and _NUMBERED_ITEM.fullmatch(block.marker)
        deepest = block.depth - (block.kind == "item" and not is_numbered)
        open_at = {depth: items for depth, items in open_at.items() if depth <= deepest}
        if is_numbered:
            if block.depth not in open_at:
                lists.append(open_at.setdefault(block.depth, []))
            open_at[block.depth].append(index)

    def counts_up(items: list[int]) -> bool:
        marks = [blocks[index].marker for index in items]
        return marks == [f"{int(marks[0][:-1]) + n}." for n in range(len(marks))]

    return {index for items in lists if counts_up(items) for index in items}


def _directive(name: str, argument: str, content: str = "") -> str:
    return "\n".join(filter(None, [f"```{{{name}}} {argument}".rstrip(), content, "```"]))


def _quoted(words: str) -> str:
    return "'" + " ".join(words.split()).replace("'", "''") + "'"


def slug(title: str, default: str) -> str:
    """A title as part of a file's name."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain)[:6])[:50].strip("-") or default


def _page(parts: Iterable[str]) -> str:
    return "\n\n".join(parts) + "\n"
