"""Read a book's pages back as entries and blocks, and write them again, for a later import."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from textwrap import indent

from rulebook.book.numbering import REPEAT_MARK, Numbering, roman_value
from rulebook.importer.write.myst import DEEPEST_HEADING
from rulebook.support.errors import InputError

_HEADING = re.compile(r"(#{1,6}) +")
_CLAUSE = re.compile(rf"- ((?:[IVXL]+|[A-Z]|[a-z]{{1,2}}|[ivxl]+){REPEAT_MARK})\.(?: +|$)")
_FENCE = re.compile(r"\s*(`{3,}(?!.*`)|:{3,}|~{3,})")
_LABEL = re.compile(r"\([^()\s]+\)=")
_SOURCE_PAGE = "```{source-page}"
_NO_PARAGRAPH = re.compile(r"\s|```|:::|~~~|[|>]|[-*+] |\d+[.)] |\[\^[^\]]*\]:")


@dataclass
class EntryText:
    """An entry as it is written. Its blocks are its paragraphs, list items, boxes and tables."""

    number: str
    parent: str | None
    page: str  # the file's name
    line: int
    level: int = 0  # of its heading; a clause has none
    mark: str = ""  # a clause's letter
    title: str = ""
    blocks: list[str] = field(default_factory=list)
    source_page: str = ""  # the directive that says where it is printed
    above: list[str] = field(default_factory=list)  # front matter, or labels for its heading
    # A rule's blocks that stand at the margin below one of its clauses, with that clause's number.
    among_clauses: list[tuple[str, str]] = field(default_factory=list)

    @property
    def wording(self) -> list[str]:
        """What it says, however it is numbered and wrapped."""
        margin = [block for _, block in self.among_clauses]
        return [normalised(text) for text in (self.title, *self.blocks, *self.above, *margin)]


Entries = dict[str, EntryText]  # by number, in reading order


def normalised(text: str) -> str:
    """For comparing. A footnote's label holds its rule's number, and is no part of the words."""
    return re.sub(r"\[\^[^\]]*\]", "[^]", " ".join(unicodedata.normalize("NFC", text).split()))


def is_box(block: str) -> bool:
    """Whether a block is fenced, as a box, a table or a picture is."""
    return bool(_FENCE.match(block))


@dataclass(frozen=True)
class PageSyntax:
    """How one book's entries stand on its pages."""

    numbering: Numbering
    roman: bool  # its clauses are cited as 4.3.II

    def clause_number(self, rule: str, mark: str) -> str:
        if self.roman and roman_value(mark.partition("~")[0]):
            return f"{rule}.{mark}"
        return self.numbering.clause(rule, mark)

    def is_chapter_page(self, text: str) -> bool:
        """Whether its first heading has a number."""
        first = next(
            (found for _, block in blocks_of(text) if (found := _HEADING.match(block))), None
        )
        return bool(first and self.numbering.heading.match(first.string, first.end()))

    def read(self, pages: Mapping[str, str]) -> Entries:
        """The entries of those pages that are chapters."""
        entries: Entries = {}
        for name, text in sorted(pages.items()):
            for entry in self._read_page(name, text) if self.is_chapter_page(text) else ():
                if (other := entries.setdefault(entry.number, entry)) is not entry:
                    raise InputError(
                        f"Nothing was imported. {name}:{entry.line} has the number {entry.number},"
                        f" and so has {other.page}:{other.line}. Renumber one of them."
                    )
        return entries

    def _read_page(self, name: str, text: str) -> list[EntryText]:
        entries: list[EntryText] = []
        headings: list[EntryText] = []  # those that are open
        waiting: list[str] = []  # blocks that belong to the next heading, if one follows at once
        for line, block in blocks_of(text):
            hashes = _HEADING.match(block)
            if hashes and (found := self.numbering.heading.match(block, hashes.end())):
                level = len(hashes[1])
                headings = [each for each in headings if each.level < level]
                parent = headings[-1].number if headings else None
                entry = EntryText(found["number"], parent, name, line, level, above=waiting)
                entry.title, waiting = block[found.end() :].strip(), []
                headings.append(entry)
                entries.append(entry)
            elif not headings or _LABEL.fullmatch(block):
                waiting.append(block)
            else:
                for each in [*waiting, block]:
                    self._add_block(each, line, headings[-1], entries)
                waiting = []
        for each in waiting:
            self._add_block(each, 0, headings[-1], entries)
        return entries

    def _add_block(self, block: str, line: int, rule: EntryText, entries: list[EntryText]) -> None:
        last = entries[-1]
        if found := _CLAUSE.match(block):
            number = self.clause_number(rule.number, found[1])
            opening = _dedented(block[found.end() :])
            entries.append(EntryText(number, rule.number, rule.page, line, mark=found[1]))
            entries[-1].blocks = [opening] if opening else []
        elif last is rule and block.startswith(_SOURCE_PAGE):
            rule.source_page = block
        elif last is rule:
            rule.blocks.append(block)
        elif block.startswith(("  ", "\t")) and last.number not in dict(rule.among_clauses):
            last.blocks.append(_dedented(block))
        else:
            rule.among_clauses.append((last.number, block))


def blocks_of(text: str) -> Iterator[tuple[int, str]]:
    """Each block with its first line. A fence is one block, and so is a heading or a clause."""
    lines: list[str] = []
    fence, first = "", 1
    for number, line in enumerate([*text.split("\n"), None], 1):
        if line is not None and fence:
            lines.append(line)
            if line.strip().startswith(fence) and not line.strip().strip(fence[0]):
                yield first, "\n".join(lines)
                lines, fence = [], ""
            continue
        line = line or ""
        opens = _FENCE.match(line)
        is_after_heading = bool(lines and _HEADING.match(lines[0]))
        begins = opens or _HEADING.match(line) or _CLAUSE.match(line) or is_after_heading
        if lines and (begins or not line.strip()) and not _is_front_matter(lines, first, line):
            yield first, "\n".join(lines).rstrip()
            lines = []
        if line.strip() or lines:
            first = first if lines else number
            lines.append(line)
            fence = opens[1] if opens else ""
    if lines:
        yield first, "\n".join(lines).rstrip()


def _is_front_matter(lines: list[str], first: int, line: str) -> bool:
    """Whether the next line is still within it. A comment there looks like a heading."""
    return first == 1 and lines[0] == "---" and "---" not in lines[1:] and bool(line)


def _dedented(block: str) -> str:
    return re.sub(r"(?m)^(?: {1,2}|\t)", "", block)


def children_of(entries: Entries) -> dict[str | None, list[EntryText]]:
    """The entries under each number, and the chapters under None."""
    children = defaultdict(list)
    for entry in entries.values():
        children[entry.parent].append(entry)
    return children


def write_pages(entries: Entries) -> dict[str, str]:
    """Each page's text. An entry is on the page of its chapter."""
    children = children_of(entries)

    def written(entry: EntryText, level: int) -> Iterator[str]:
        yield from own_blocks(entry, level)
        clauses = {child.number: child for child in children[entry.number] if child.mark}
        for number, clause in clauses.items():
            yield from own_blocks(clause, level)
            yield from (block for after, block in entry.among_clauses if after == number)
        yield from (block for after, block in entry.among_clauses if after not in clauses)
        for child in children[entry.number]:
            if not child.mark:
                yield from written(child, level + 1)

    pages: dict[str, list[str]] = defaultdict(list)
    for chapter in children[None]:
        pages[chapter.page] += written(chapter, chapter.level or 1)
    return {name: "\n\n".join(blocks) + "\n" for name, blocks in pages.items()}


def own_blocks(entry: EntryText, level: int) -> list[str]:
    """An entry as it is written, without its clauses and the rules below it."""
    if not entry.mark:
        heading = f"{'#' * min(level, DEEPEST_HEADING)} {entry.number} {entry.title}".strip()
        return [*entry.above, heading, *filter(None, [entry.source_page]), *entry.blocks]
    blocks = [indent(block, "  ") for block in entry.blocks]
    has_opening = entry.blocks and not _NO_PARAGRAPH.match(entry.blocks[0])
    opening = blocks.pop(0)[1:] if has_opening else ""
    return [*entry.above, f"- {entry.mark}.{opening}", *blocks]
