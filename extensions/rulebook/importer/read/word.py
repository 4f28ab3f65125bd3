"""Read a Word file as it would print with every tracked change accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from rulebook.importer.read import flow
from rulebook.importer.read.flow import BREAK, Flow, SourceCell
from rulebook.importer.read.images import UnusableFile, picture_of
from rulebook.importer.read.source import Figure, Line, Omission, OmissionKind, SourceDocument
from rulebook.importer.read.text import Footnote, Style, StyledText
from rulebook.importer.read.word_package import Package, integer, value
from rulebook.importer.read.word_styles import ListDefinitions, Styles, inherited

_CHARACTERS = {"tab": " ", "ptab": " ", "br": BREAK, "cr": BREAK, "noBreakHyphen": "-"}
_SWITCHES = {"b": Style.BOLD, "i": Style.ITALIC, "strike": Style.STRUCK, "dstrike": Style.STRUCK}
_RAISED = {"superscript": Style.SUPERSCRIPT, "subscript": Style.SUBSCRIPT}
_IN_FORMULA = {"sup": Style.SUPERSCRIPT, "sub": Style.SUBSCRIPT}
_DELETIONS = ("del", "moveFrom")
_OFF = (None, "0", "false", "off", "none")
_NOT_SHOWN = ("pPr", "rPr", "sdtPr", "sectPr", "Fallback")  # the last repeats what precedes it
_SYMBOL_FONT = dict(zip(b"\xa3\xb3\xb4\xb8\xb1\xb9\xac\xae\xb7\xb0-+", "≤≥×÷±≠←→•°−+", strict=True))
_TWIPS_IN_EM = 240
_UNITS_IN_PIXEL = 9525
_BODY_TEXT = 9  # the outline level of a paragraph that is no heading


@dataclass
class _Paragraph:
    """What has been gathered from a paragraph's runs."""

    parts: list[StyledText] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    boxes: Flow = field(default_factory=list)
    unlinked: bool = False  # some of its words are in no link
    page: int = 0


def read_word(data: bytes, file: str) -> SourceDocument:
    return _WordReader(Package(data, file), file).read()


class _WordReader:
    def __init__(self, package: Package, file: str) -> None:
        self._package, self._file = package, file
        self._styles = Styles(package.xml("word/styles.xml"))
        self._numbering = ListDefinitions(package.xml("word/numbering.xml"), self._styles)
        self._notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in package.xml(f"word/{kind}s.xml")
        }
        self._links = package.links(package.main)
        self._omissions: list[Omission] = []
        self._position = self._page = 0

    def read(self) -> SourceDocument:
        document = self._package.xml(self._package.main)
        # Only Word itself records where the pages broke.
        self._page = int(document.find(".//lastRenderedPageBreak") is not None)
        body = flow.with_relative_sizes(self._blocks(document))
        return SourceDocument(body, omissions=self._omissions, pages=self._page)

    def _blocks(self, holder: Element) -> Flow:
        blocks: Flow = []
        gathered = _Paragraph()
        for block in _find(holder, ("p", "tbl")):
            if block.tag == "tbl":
                blocks += self._table(block)
                continue
            self._position += 1
            chain = [block, *self._styles.chain(value(block, "pPr/pStyle") or self._styles.usual)]
            self._gather(block, chain[1:], Style.PLAIN, gathered)
            # With its end deleted, a paragraph runs on into the next, and takes no number.
            if all(block.find(f"pPr/rPr/{tag}") is None for tag in _DELETIONS):
                self._add_paragraph(blocks, gathered, chain)
                gathered = _Paragraph()
        self._add_paragraph(blocks, gathered, [holder])
        return blocks

    def _add_paragraph(self, blocks: Flow, gathered: _Paragraph, chain: list[Element]) -> None:
        marker, level = self._numbering.next(chain)
        style = (inherited(chain[1:2], "name") or "").lower()
        named = re.fullmatch(r"heading (\d)", style)
        outline = integer(inherited(chain, "pPr/outlineLvl"), int(named[1]) - 1 if named else 9)
        indented = chain[:1] + ([] if level is None else [level]) + chain[1:]
        left = inherited(indented, "pPr/ind", "left") or inherited(indented, "pPr/ind", "start")
        heading = outline + 1 if 0 <= outline < _BODY_TEXT else 0
        indent = integer(left) / _TWIPS_IN_EM
        if level is not None and not indent:
            indent = 2.0 * (integer(level.get("ilvl")) + 1)
        model = Line(
            StyledText(),
            self._file,
            self._position,
            gathered.page,
            size=min(gathered.sizes, default=0),
            indent=indent + (indent > 0 and not marker),
            heading=heading,
            quoted="quote" in style,
            pointer=style.startswith("toc") or not (gathered.unlinked or heading),
        )
        made = flow.paragraph(StyledText.join(gathered.parts), model, marker)
        if style == "caption" and blocks and isinstance(blocks[-1], Figure):
            blocks[-1] = replace(blocks[-1], caption=blocks[-1].caption + flow.as_text(made))
        else:
            blocks += made
        blocks += [replace(x, quoted=True) if isinstance(x, Line) else x for x in gathered.boxes]

    def _gather(
        self,
        holder: Element,
        chain: list[Element],
        style: int,
        into: _Paragraph,
        link: bool = False,
    ) -> None:
        for child in holder:
            if child.tag == "r":
                self._run(child, chain, style, into, link)
            elif child.tag not in _NOT_SHOWN:
                added = Style.STRUCK if child.tag in _DELETIONS else _IN_FORMULA.get(child.tag, 0)
                is_compound = child.tag in ("num", "den") and len("".join(child.itertext())) > 2
                is_bracketed = is_compound or child.tag == "d"
                into.parts.append(StyledText("/" * (child.tag == "den") + "(" * is_bracketed))
                self._gather(child, chain, style | added, into, link or child.tag == "hyperlink")
                into.parts.append(StyledText(")" * is_bracketed))

    def _run(
        self, run: Element, chain: list[Element], style: int, into: _Paragraph, link: bool
    ) -> None:
        chain = [run, *self._styles.chain(value(run, "rPr/rStyle")), *chain, *self._styles.defaults]
        if inherited(chain, "rPr/vanish") not in _OFF:
            if words := "".join(text.text or "" for text in run.iter("t")).strip():
                self._omit("text", f"hidden text was left out: “{words[:80]}”")
            return
        for switch, flag in (_SWITCHES if link else _SWITCHES | {"u": Style.ITALIC}).items():
            style |= 0 if inherited(chain, f"rPr/{switch}") in _OFF else flag
        style |= _RAISED.get(inherited(chain, "rPr/vertAlign") or "", 0)
        if run.find("*[@customMarkFollows]") is not None:
            run[:] = [child for child in run if child.tag not in ("t", "sym")]
        for child in run:
            if child.tag == "lastRenderedPageBreak":
                self._page += 1
            elif words := self._characters(child):
                into.parts.append(StyledText.styled(words, style))
                if words.strip():
                    into.sizes.append(integer(inherited(chain, "rPr/sz"), 20))
                    into.unlinked |= not link
                    into.page = into.page or self._page
            elif style & Style.STRUCK:
                continue
            elif (note := self._notes.pop((child.tag, child.get("id")), None)) is not None:
                into.parts.append(StyledText.holding(self._footnote(note, child.tag)))
            elif child.tag in ("drawing", "pict", "object", "AlternateContent"):
                self._drawing(child, into)

    def _characters(self, element: Element) -> str:
        if element.tag in ("t", "delText"):
            return element.text or ""
        if element.tag != "sym":
            return _CHARACTERS.get(element.tag, "")
        font, code = element.get("font", ""), element.get("char", "")
        is_symbol = font == "Symbol" and re.fullmatch("(?i)[0-9a-f]{2,4}", code)
        if is_symbol and (known := _SYMBOL_FONT.get(int(code[-2:], 16))):
            return known
        self._omit("character", f"a symbol of the font {font} is not known, and is shown as \ufffd")
        return "\ufffd"

    def _footnote(self, note: Element, reference: str) -> Footnote:
        around = self._links, self._position
        self._links = self._package.links(f"word/{reference.removesuffix('Reference')}s.xml")
        footnote = Footnote(flow.as_text(self._blocks(note)))
        self._links, self._position = around
        return footnote

    def _drawing(self, drawing: Element, into: _Paragraph) -> None:
        found = list(_find(drawing, ("blip", "imagedata", "txbxContent")))
        words = " ".join((value(drawing, ".//docPr", "descr") or "").split())
        width = integer(value(drawing, ".//extent", "cx")) // _UNITS_IN_PIXEL * (len(found) == 1)
        if not found:
            self._omit("picture", f"a drawing or chart cannot be kept{f': {words}' * bool(words)}")
        for element in found:
            if element.tag == "txbxContent":
                into.boxes += self._blocks(element)
                continue
            name = self._links.get(element.get("embed") or element.get("id") or "")
            try:
                if name is None:
                    raise UnusableFile("is not in the file, and nothing is fetched")
                into.parts.append(
                    StyledText.holding(picture_of(self._package.read(name), words, width))
                )
            except UnusableFile as reason:
                self._omit("picture", f"the picture {name or words} {reason}")

    def _table(self, table: Element) -> Flow:
        rows: list[list[SourceCell]] = []
        above: dict[int, SourceCell] = {}  # by column
        for row in _find(table, ("tr",)):
            skipped = integer(value(row, "trPr/gridBefore"))
            cells, column = [SourceCell([], skipped)] * bool(skipped), skipped
            is_header = value(row, "trPr/tblHeader") not in _OFF
            for element in _find(row, ("tc",)):
                span = integer(value(element, "tcPr/gridSpan"), 1)
                if value(element, "tcPr/vMerge") in ("", "continue") and column in above:
                    above[column].rows += 1
                else:
                    above[column] = SourceCell(self._blocks(element), span, is_header=is_header)
                    cells.append(above[column])
                column += span
            rows.append(cells)
        return flow.table(rows, [])

    def _omit(self, kind: OmissionKind, message: str) -> None:
        self._omissions.append(Omission(kind, self._file, self._position, message))


def _find(holder: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """The outermost elements with these tags, through whatever wraps them."""
    for child in holder:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _find(child, tags)
