"""Divide a sheet into its items: each a question with its answer, or one correction."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from rulebook.importer.read.lines import ends_sentence, reads_as_title
from rulebook.importer.read.source import Line, SourceTable
from rulebook.importer.read.text import Footnote, Picture, StyledText
from rulebook.importer.sheets.heads import Head, RuleFinder
from rulebook.importer.structure.prose import Prose
from rulebook.importer.structure.tree import TextBlock

_QUESTION = re.compile(r"(?:Q|Question)(?: ?#?\d{1,3})?\s?(?:[:.)–—]|-\s|(?=\())\s*")
_ANSWER = re.compile(r"(?:A|Ans|Answer)(?: ?#?\d{1,3})?\s?(?:[:.)–—]|-\s)\s*")
_ANSWER_WITHIN = re.compile(r"(?<=\s)(?:A|Ans|Answer):\s*")
_QUESTIONS = re.compile(r".*?\?(?:\s\([^()]*\))?(?:\s(?:[^.!?]|\.(?=\w))*\?)*(?=\s|$)")
_GOES_ON = re.compile(
    r"(?:However|But|Also|And|So|Thus|Therefore|Otherwise|Note|This|That|These|It|They|Then|Yes|No"
    r"|If (?:so|not)|In (?:that|this) case|For (?:example|instance)|Example|Exception)\b"
)
_LONGEST_HEADING = 80  # characters
_Shape = Literal["paragraph", "heading", "bullet", "attached", "row"]


@dataclass
class SheetItem:
    """What becomes one note."""

    line: Line
    head: Head | None = None  # its own, or that of the heading above it
    heading: str = ""  # the words of the heading that it stands under
    question: list[StyledText] = field(default_factory=list)
    text: list[StyledText] = field(default_factory=list)
    is_under_head: bool = False  # its head is the heading's
    is_marked: bool = False  # with "Q:"

    @property
    def plain(self) -> str:
        return "\n".join(each.plain for each in self.question + self.text)


@dataclass
class Sheet:
    """`title` is its first line, if that reads as one."""

    title: str = ""
    items: list[SheetItem] = field(default_factory=list)
    pictures: list[Line] = field(default_factory=list)  # where each stood, as a note can hold none


@dataclass
class _SheetParagraph:
    content: StyledText
    line: Line
    shape: _Shape

    @property
    def text(self) -> str:
        return self.content.plain


def read_sheet(flows: list[list[Line]], rules: RuleFinder) -> Sheet:
    """The first flow is the main text, and the others are sidebars, which continue no item."""
    sheet = Sheet()
    for lines in flows:
        _SheetReader(sheet, rules).read(lines, may_have_title=lines is flows[0])
    return sheet


class _SheetReader:
    def __init__(self, sheet: Sheet, rules: RuleFinder) -> None:
        self.sheet, self.rules = sheet, rules
        self.above: Head | None = None  # of the numbered heading that is in force
        self.heading = ""
        self.item: SheetItem | None = None  # the one that a paragraph may continue
        self.is_listing = False  # that item has introduced a list

    def read(self, lines: list[Line], may_have_title: bool) -> None:
        paragraphs = list(self._paragraphs(lines))
        if may_have_title and paragraphs[1:] and self._is_title(paragraphs[0]):
            self.sheet.title = paragraphs.pop(0).text
        for at, paragraph in enumerate(paragraphs):
            self._add(paragraph, paragraphs[at + 1 : at + 4])
        for item in self.sheet.items:
            if not item.text:  # a question that nobody has answered
                item.question, item.text = [], item.question

    def _paragraphs(self, lines: list[Line]) -> Iterator[_SheetParagraph]:
        prose = Prose(lines, set(), {})
        runs: list[list[Line]] = []
        for above, line in zip([None, *lines], lines, strict=False):
            is_free = above is None or line.gap or line.whole or ends_sentence(above.text)
            is_free = is_free or (above is not None and above.width < 0.6 * prose.width)
            is_marked = _QUESTION.match(line.text) or _ANSWER.match(line.text)
            if is_free and (is_marked or self.rules.head(line.text)):
                runs.append([replace(line, taken=1)])  # so that "A. Yes" is not taken for a list
            elif runs:
                runs[-1].append(line)
            else:
                runs.append([line])
        for run in runs:
            for block in prose.blocks(run):
                opening = block.text[:12]
                line = next((each for each in run if opening and opening in each.text[:20]), run[0])
                yield from self._of_block(block, line)

    def _of_block(self, block: TextBlock, line: Line) -> Iterator[_SheetParagraph]:
        body = block.figure.body if block.figure else None
        if block.figure and block.figure.caption:
            yield _SheetParagraph(block.figure.caption, line, "attached")
        if isinstance(body, Picture):
            self.sheet.pictures.append(line)
        elif isinstance(body, Footnote):
            yield _SheetParagraph(body.text, line, "attached")
        elif isinstance(body, SourceTable):
            yield from self._rows(body, line)
        elif block.kind == "preformatted":
            for row in filter(str.strip, block.text.split("\n")):
                yield _SheetParagraph(StyledText(" ".join(row.split())), line, "bullet")
        elif block.kind == "item":
            is_counted = block.marker[:1].isdecimal() and "?" in block.text
            mark = StyledText(f"{block.marker} " if block.marker and not is_counted else "")
            yield _SheetParagraph(mark + block.content, line, "bullet")
        elif block.kind in ("heading", "label") or line.heading:
            yield _SheetParagraph(
                block.content, line, "attached" if block.text[-1:] == ":" else "heading"
            )
        else:
            yield _SheetParagraph(
                block.content, line, "paragraph" if block.kind == "paragraph" else "attached"
            )
        for inner in block.inner:
            yield from (replace(each, shape="attached") for each in self._of_block(inner, line))

    def _rows(self, table: SourceTable, line: Line) -> Iterator[_SheetParagraph]:
        """In a table of corrections each row is an item. Any other table is part of one."""
        rows = [[cell for cell in row if cell] for row in table.rows]
        texts = [" | ".join(cell.plain for cell in row) for row in rows]
        lists_items = 2 * sum("?" in text or bool(self.rules.cited(text)) for text in texts) >= len(
            rows
        )
        if self.item and self.item.plain.endswith(":"):
            lists_items = False
        for at, row in enumerate(rows):
            if not row or (
                lists_items and at < table.header_rows and not self.rules.cited(texts[at])
            ):
                continue
            if lists_items and table.header_rows:  # a bare 3 would run into the words
                named = zip(table.rows[0], table.rows[at], strict=False)
                row = [h + " " + x + "." if h and x.plain.isdecimal() else x for h, x in named if x]
            # The rule's number may stand in any column, as after the page's.
            row.sort(key=lambda cell: not (lists_items and self._is_only_a_head(cell.plain)))
            joint = " " if lists_items else " | "
            content = StyledText.join(cell + joint for cell in row)[: -len(joint)]
            yield _SheetParagraph(content, line, "row" if lists_items else "attached")

    def _is_only_a_head(self, text: str) -> bool:
        head = self.rules.head(text)
        return bool(head and head.end == len(text))

    def _is_title(self, paragraph: _SheetParagraph) -> bool:
        text = paragraph.text
        is_short = len(text) <= 2 * _LONGEST_HEADING and not ends_sentence(text)
        return is_short and "?" not in text and not self.rules.head(text)

    def _add(self, paragraph: _SheetParagraph, following: list[_SheetParagraph]) -> None:
        content = paragraph.content
        if self.item and not self.item.text and (mark := _ANSWER.match(content.plain)):
            return self.item.text.append(content[mark.end() :])
        is_marked, content = _unmarked(content)
        head = self.rules.head(content.plain)
        rest = content[head.end :] if head else content
        if head:
            rest = rest[self.rules.title_length(head, rest.plain) :]
        if not is_marked and self._is_heading(paragraph, rest.plain, following):
            self.above, self.heading, self.item = head, rest.plain, None
        elif self.item and not (is_marked or self._begins(paragraph, head, following)):
            is_bullet = paragraph.shape == "bullet"
            self.is_listing = is_bullet and (self.is_listing or self.item.plain.endswith(":"))
            self._extend(self.item, StyledText("• " if is_bullet else "") + content)
        else:
            if head and self.above and not self._is_within(head, self.above):
                self.above, self.heading = None, ""
            # Where the number is the sentence's subject, or names nothing, it stays in the words.
            stays = head and (head.unknown or rest.plain[:1].islower() or not rest)
            has_mark, rest = _unmarked(content if stays else rest)
            self.item = SheetItem(paragraph.line, head or self.above, self.heading)
            self.item.is_marked, self.is_listing = is_marked or has_mark, False
            self.item.is_under_head = bool(self.above and not head)
            self.sheet.items.append(self.item)
            self._extend(self.item, rest)

    def _is_within(self, head: Head, above: Head) -> bool:
        ancestors = {each.id for key in head.rules for each in self.rules.model.ancestors(key)}
        return not ancestors.isdisjoint(above.rules)

    def _is_heading(
        self, paragraph: _SheetParagraph, words: str, following: list[_SheetParagraph]
    ) -> bool:
        """`words` is what follows its number and its rule's title. It must head something."""
        if not following or "?" in words or len(words) > _LONGEST_HEADING:
            return False
        if self.item and (not self.item.text or self.item.plain.endswith(":")):
            return False  # an answer such as "NO", or the new wording of a title
        if paragraph.shape == "heading" or not words:
            return True
        return paragraph.shape == "paragraph" and reads_as_title(words) and not ends_sentence(words)

    def _begins(
        self, paragraph: _SheetParagraph, head: Head | None, following: list[_SheetParagraph]
    ) -> bool:
        """Whether a paragraph with no "Q:" begins an item, and does not continue the last one."""
        item, text = self.item, paragraph.text
        assert item
        is_awaited = not item.text or item.plain.endswith(":")
        if head:  # "2.1 should read:" may be followed by the rule, with its number
            return not (is_awaited and (not item.text or (item.head or head).rules == head.rules))
        if paragraph.shape == "row":
            return True
        if is_awaited or paragraph.shape == "attached" or text[:1].islower():
            return False
        if paragraph.shape == "bullet" and self.is_listing:
            return False
        if _question_length(text):
            return True
        if item.question and item.is_marked:  # a long answer runs on to the next "Q:"
            later = (each.text for each in following if each.shape != "heading")
            if any(_QUESTION.match(each) for each in later) and not self.rules.cited(text):
                return False
        return not _GOES_ON.match(text)

    def _extend(self, item: SheetItem, content: StyledText) -> None:
        """Words go to the question until its answer begins."""
        text = content.plain
        if item.text:
            item.text.append(content)
            return
        if mark := _ANSWER_WITHIN.search(text):
            asked, answered = mark.start(), mark.end()
        elif item.question and "?" in item.plain and not text.endswith("?"):
            asked = answered = 0
        else:
            asked = answered = _question_length(text) or (len(text) if item.is_marked else 0)
        item.question += filter(None, [content[:asked].strip()] if asked else [])
        item.text += filter(None, [content[answered:].strip()])


def _unmarked(content: StyledText) -> tuple[bool, StyledText]:
    mark = _QUESTION.match(content.plain)
    return bool(mark), content[mark.end() :] if mark else content


def _question_length(text: str) -> int:
    """Of the text up to its first question mark, with any further questions that follow at once."""
    found = _QUESTIONS.match(text)
    return found.end() if found else 0
