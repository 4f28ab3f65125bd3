"""Arrange an entry's lines as paragraphs, lists, boxes and figures."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from rulebook.importer.read.lines import (
    ends_sentence,
    in_capitals,
    letters,
    reads_as_title,
    usual_width,
)
from rulebook.importer.read.source import Figure, Line
from rulebook.importer.read.text import Footnote, Style, StyledText
from rulebook.importer.structure.hyphens import HYPHENS, Joiner
from rulebook.importer.structure.lists import BULLET, ITEM, OpenLists
from rulebook.importer.structure.text_tables import row_finder, table_block
from rulebook.importer.structure.tidying import with_texts
from rulebook.importer.structure.tree import BlockKind, TextBlock

_EXAMPLE = r"(?i:ex[ae]mples?|beispiele?|ejemplos?|esempio)"
_BOXES = {
    "example": re.compile(
        rf"(?:[A-Z]\w+ )?{_EXAMPLE}(?: (?i:of) [\w ]{{1,30}}| #?\d+)?\s?:"
        rf"|(?=[A-Z]){_EXAMPLE}(?: #?\d+)?(?:\.\s|\s?[–—-]\s|(?<!s)$)"
    ),
    "commentary": re.compile(
        r"(?i:(?:design(?:er)?|developer|historical|play(?:er)?)(?:['’]?s['’]?)? notes?"
        r"|commentary)(?::|$)"
    ),
}
_LABELLED = re.compile(r"(?i)(?:\w+ )?(?:note|exception|important|clarification)s?:")
_BARE_ITEM = re.compile(r"[a-h]\s+[A-Z]")
_TERM = re.compile(r"([A-Z][^:.]{1,40}):(?:\s|$)")
_UNWRAPPED = 140  # a book with lines this long has a paragraph to a line
_FIRST_LINE_INDENT = 0.8  # ems, at least
_SHORTEST_BARE_LIST = 4  # lines
_LONGEST_HEADING = 120  # characters


@dataclass
class _Group:
    """The lines of one block."""

    kind: BlockKind
    lines: list[Line]
    depth: int = 0
    marker: str = ""
    box: str = ""
    inner: list["_Group"] = field(default_factory=list)


class Prose:
    """Reads a book's lines by the book's own habits: its line width, spelling and bullets."""

    def __init__(self, lines: list[Line], contents: set[int], boxes: Mapping[str, str]) -> None:
        """`boxes` gives the kind of box that each heading opens, besides the usual kinds."""
        self.width = usual_width(lines)
        self.joiner = Joiner(lines)
        self._rows = row_finder(lines, self.width)
        self._contents = {(lines[i].file, lines[i].position, lines[i].text) for i in contents}
        self._headed = {letters(heading): kind for heading, kind in boxes.items()}
        self._double_spaced = sum(line.gap for line in lines) > 0.9 * max(len(lines), 20)
        # Scanning turns bullets into "e" and "o", but they may also be words.
        self._letter_bullets = sum(bool(re.match(r"[eo]\s+[A-Z]", x.text)) for x in lines) >= 2

    def is_contents(self, line: Line) -> bool:
        """Whether the line is in a contents list."""
        return (line.file, line.position, line.text) in self._contents

    def blocks(self, lines: list[Line], taken_from: list[Line] | None = None) -> list[TextBlock]:
        """`taken_from` is the same lines with their number and title, whose figures come first."""
        blocks = list(self._figures(_lost(taken_from or [], lines), 0))
        lines = self._with_lists_kept_apart(lines)
        are_rows = [
            is_row or line.verbatim or (self.is_contents(line) and not line.whole)
            for is_row, line in zip(self._rows(lines), lines, strict=True)
        ]
        for is_table, run in groupby(zip(are_rows, lines, strict=True), lambda x: x[0]):
            members = [line for _, line in run]
            if is_table:
                blocks.append(table := table_block(members))
                marks = [x for x in members if not table.figure]
                figures = [figure for line in members for figure in line.figures]
                figures += [Figure(insert) for x in marks for _, insert in x.content.inserts]
                blocks += self._figures(figures, 0)
                continue
            groups = _with_boxes_filled(self._groups(members))
            for group, following in pairwise([*groups, _Group("paragraph", [])]):
                blocks.append(self._block(group))
                depth = min(group.depth, following.depth)  # within a list only if that goes on
                held = [line for each in (group, *group.inner) for line in each.lines]
                blocks += self._figures([f for line in held for f in line.figures], depth)
        return blocks

    def _with_lists_kept_apart(self, lines: list[Line]) -> list[Line]:
        """Short lines in a row, none of which goes on from the last, are a list with no marks."""

        def is_listed(line: Line) -> bool:
            is_open = line.text[0].islower() or line.text.endswith((*HYPHENS, ","))
            return self._is_short(line) and not (is_open or line.whole or self.is_contents(line))

        apart: list[Line] = []
        for is_run, group in groupby(lines, is_listed):
            run = list(group)
            if is_run and len(run) >= _SHORTEST_BARE_LIST and 2 * sum(self._rows(run)) < len(run):
                first = int(bool(apart) and not ends_sentence(apart[-1].text))  # it ends that one
                run[first:] = [replace(line, whole=True) for line in run[first:]]
            apart += run
        return apart

    def _figures(self, figures: list[Figure], depth: int) -> Iterator[TextBlock]:
        for figure in figures:
            yield TextBlock("figure", depth=depth, figure=with_texts(figure, self._unwrapped))

    def _unwrapped(self, text: StyledText) -> StyledText:
        inserts = tuple(
            (at, Footnote(self.joiner.unwrap(x.text)))
            if isinstance(x, Footnote) and "\n" in x.text.plain
            else (at, x)
            for at, x in text.inserts
        )
        return self.joiner.unwrap(replace(text, inserts=inserts) if inserts else text)

    def _groups(self, lines: list[Line]) -> list[_Group]:
        groups: list[_Group] = []
        lists = OpenLists()
        for above, line in zip([None, *lines], lines, strict=False):
            if group := self._opened_by(line, above, groups[-1] if groups else None, lists):
                groups.append(group)
            else:
                groups[-1].lines.append(line)
        return groups

    def _opened_by(
        self, line: Line, above: Line | None, last: _Group | None, lists: OpenLists
    ) -> _Group | None:
        """The block that begins with the line, if one does."""
        bullet = self._bullet(line, above, bool(lists))
        rest = _less(line, bullet.end()) if bullet else line
        box = next((kind for kind, label in _BOXES.items() if label.match(rest.text)), None)
        if len(rest.text) < 100 and (headed := self._headed.get(letters(rest.text))):
            return _Group("box", [rest], lists.close(), box=headed)
        is_item = bullet or ITEM.match(line.text)
        if last and _awaits_text(last) and not (is_item and last.box in _BOXES):
            return None
        if box and (above is None or not above.text[-1].islower() or line.gap):
            return _Group("box", [rest], lists.paragraph(line), box=box)
        is_introduced = bool(above and above.text.endswith(":"))
        if bullet:
            return _Group("item", [rest], lists.item(bullet[0].strip(), line, is_introduced))
        if above and last and not self._breaks(above, line, last, lists):
            return None
        if _is_heading(line):
            return _Group("heading", [line], lists.close())
        if (item := ITEM.match(line.text)) and not line.taken:
            depth = lists.item(item[1], line, is_introduced)
            return _Group("item", [_less(line, item.end())], depth, item[1])
        is_quote = line.quoted and not line.taken
        is_titled = line.bold == len(line.text) and reads_as_title(line.text)
        if is_quote and line.whole and is_titled and not _LABELLED.match(f"{line.text}:"):
            return _Group("box", [line], lists.paragraph(line), box="commentary")  # a sidebar
        return _Group("quote" if is_quote else "paragraph", [line], lists.paragraph(line))

    def _block(self, group: _Group) -> TextBlock:
        kind, texts = group.kind, [line.content for line in group.lines]
        is_headed = kind == "box" and group.box not in _BOXES
        text = self._unwrapped(self.joiner.join(texts[1:] if is_headed else texts))
        if is_headed:
            text = (texts[0] + "\n" + text).strip()
        elif _awaits_text(group) and not group.inner:
            kind = "label"  # such as "Example:" before a table
        elif kind == "heading" and (len(text.plain) > _LONGEST_HEADING or text.inserts):
            kind = "paragraph"
        elif kind == "paragraph" and len(text.plain) < 50 and in_capitals(text.plain):
            kind = "label"
        inner = [self._block(replace(x, depth=x.depth - group.depth)) for x in group.inner]
        box = group.box if kind == "box" else ""
        return TextBlock(kind, text, group.depth, group.marker, box=box, inner=inner)

    def _bullet(self, line: Line, above: Line | None, in_list: bool) -> re.Match[str] | None:
        text = line.text
        match = BULLET.match(text)
        if not match or match[1]:
            return match
        opens = above is None or in_list or ends_sentence(above.text) or self._is_short(above)
        if match[2]:
            return match if (opens or line.whole) and not text.endswith("*") else None
        return match if self._letter_bullets or (opens and text[match.end()].isupper()) else None

    def _is_short(self, line: Line) -> bool:
        return line.width < 0.6 * self.width

    def _breaks(self, above: Line, line: Line, last: _Group, lists: OpenLists) -> bool:
        """Whether a new paragraph starts at the line."""
        text, ended = line.text, ends_sentence(above.text)
        if ITEM.match(text) and (
            ended or line.gap or self._is_short(above) or _is_next(last, line)
        ):
            return True
        if line.whole:
            return line.gap or ended or not text[0].islower()
        if ended and _BARE_ITEM.match(text):
            return True
        if above.text.endswith(HYPHENS) or (text[0].islower() and not (ended and line.gap)):
            return False
        if self.width > _UNWRAPPED or abs(line.size - above.size) > 0.15:
            return True
        if line.gap and not self._double_spaced:
            return ended or above.width < 0.85 * self.width or reads_as_title(text)
        step = line.indent - above.indent
        if step < -_FIRST_LINE_INDENT and lists.is_left_by(line.indent):
            return ended or self._is_short(above)
        if not ended:
            return self._is_short(above) and text[0].isupper() and reads_as_title(above.text)
        if step > _FIRST_LINE_INDENT and len(last.lines) > 1:
            return True
        term = _TERM.match(text)
        return above.width < 0.8 * self.width or bool(term and reads_as_title(term[1]))


def _is_next(last: _Group, line: Line) -> bool:
    """Whether the line bears the mark that follows the last item's, as (c) follows (b)."""
    following = re.sub(
        r"(?:\d+|[A-Za-y])(?=\W*$)",
        lambda name: str(int(name[0]) + 1) if name[0].isdecimal() else chr(ord(name[0]) + 1),
        last.marker,
    )
    return bool(following) and line.text.startswith(f"{following} ")


def _is_heading(line: Line) -> bool:
    return line.large and not line.taken and not line.text.endswith((".", ","))


def _less(line: Line, characters: int) -> Line:
    """The line without its list's mark."""
    content = line.content.sub(re.compile(rf"^.{{{characters}}}"), "")
    return replace(line, content=content)


def _lost(before: list[Line], after: list[Line]) -> list[Figure]:
    """The figures, and the notes and icons, that went when a number or a title was taken off."""

    def held(lines: list[Line]) -> Iterator[tuple[int, Figure]]:
        for line in lines:
            yield from ((id(insert), Figure(insert)) for _, insert in line.content.inserts)
            yield from ((id(figure), figure) for figure in line.figures)

    kept = {identity for identity, _ in held(after)}
    return [figure for identity, figure in held(before) if identity not in kept]


def _awaits_text(group: _Group) -> bool:
    """Whether this is a box that so far has only its label."""
    if group.kind != "box" or len(group.lines) > 1:
        return False
    text, label = group.lines[0].text, _BOXES.get(group.box)
    return not label or text.endswith(":") or bool(label.fullmatch(text))


def _with_boxes_filled(groups: list[_Group]) -> list[_Group]:
    """A box goes on through the list that it introduces, and through text in its own type."""
    filled: list[_Group] = []
    plain = next((_type_of(g) for g in groups[:1] if g.kind != "box"), (False, False, 1.0))
    for group in groups:
        box = filled[-1] if filled and filled[-1].kind == "box" else None
        if box and group.kind in ("item", "paragraph", "quote") and _goes_on(box, group, plain):
            box.inner.append(replace(group, kind="paragraph") if group.kind == "quote" else group)
        elif _is_framed_remark(group, plain):
            filled.append(replace(group, kind="box", box="commentary"))
        else:
            filled.append(group)
    return filled


def _is_framed_remark(group: _Group, plain: tuple[bool, bool, float]) -> bool:
    """Whether a frame on the page and another type both set it apart, and it has no label."""
    is_italic, _, size = _type_of(group)
    is_other = is_italic > plain[0] or size < min(plain[2], 1)
    is_framed = group.kind == "quote" and group.lines[0].area and not plain[1]
    return bool(is_framed and is_other and not _LABELLED.match(group.lines[0].text))


def _goes_on(box: _Group, group: _Group, plain: tuple[bool, bool, float]) -> bool:
    last = box.inner[-1] if box.inner else box
    if group.depth < box.depth + (group.kind == "item"):
        return False
    if _LABELLED.match(group.lines[0].text) and group.kind != "item":
        return False
    if box.lines[0].quoted and not plain[1]:
        return group.lines[0].quoted
    if _type_of(box) != plain:
        return _type_of(group) == _type_of(box)
    is_introduced = last.lines[-1].text.endswith(":") or last.depth > box.depth
    return is_introduced and group.depth > box.depth


def _type_of(group: _Group) -> tuple[bool, bool, float]:
    """Whether it is in italics, whether it is in a frame, and its size."""
    line = max(group.lines, key=lambda each: len(each.text))
    italic = sum(bool(style & Style.ITALIC.value) for style in line.content.styles)
    return italic > 0.7 * len(line.text), line.quoted, round(line.size, 1)
