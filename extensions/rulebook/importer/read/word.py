"""Read a Word file as it would print with every tracked change accepted."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from rulebook.importer.read import flow, limits, maths
from rulebook.importer.read.colours import is_invisible
from rulebook.importer.read.flow import BREAK, Flow, SourceCell
from rulebook.importer.read.images import UnusableFile, picture_of
from rulebook.importer.read.lines import length_of
from rulebook.importer.read.source import (
    Figure,
    Line,
    Omission,
    OmissionKind,
    SourceDocument,
    anchor_name,
)
from rulebook.importer.read.symbols import UNREADABLE, as_drawn
from rulebook.importer.read.text import Footnote, Style, StyledText
from rulebook.importer.read.word_fields import WordField, character
from rulebook.importer.read.word_package import OFF, Package, integer, value
from rulebook.importer.read.word_styles import (
    ListDefinitions,
    ListNesting,
    RunProperties,
    Styles,
    inherited,
)

_CHARACTERS = {"tab": " ", "ptab": " ", "br": BREAK, "cr": BREAK, "noBreakHyphen": "-"}
_SWITCHES = {"b": Style.BOLD, "i": Style.ITALIC, "strike": Style.STRUCK, "dstrike": Style.STRUCK}
_RAISED = {"superscript": Style.SUPERSCRIPT, "subscript": Style.SUBSCRIPT}
_DELETIONS = ("del", "moveFrom")
_NOT_SHOWN = ("pPr", "rPr", "sdtPr", "sectPr", "Fallback")  # the last repeats what precedes it
_DRAWINGS = ("drawing", "pict", "object")
# What a run may hold that prints nothing, or only a note's own mark.
_UNPRINTED = {"rPr", "softHyphen", "footnoteRef", "endnoteRef", "annotationRef", "commentReference"}
_UNPRINTED |= {"separator", "continuationSeparator", "delInstrText", "pgNum"}
_TWIPS_IN_EM = 240
_UNITS_IN_PIXEL = 9525
_BODY_TEXT = 9  # the outline level of a paragraph that is no heading
_SMALLEST_TYPE = 5  # half points
_LONGEST_SIDEBARS = 2000  # characters, that even the shortest book may have
_SHAPE_REACH = 10  # paragraphs after a floating shape, which may be printed on it


@dataclass
class _Paragraph:
    """What has been gathered from a paragraph's runs."""

    parts: list[StyledText] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    boxes: Flow = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    unlinked: bool = False  # some of its words are in no link
    page: int = 0
    doubt: str = ""


@dataclass(frozen=True)
class _Around:
    """What a run takes from the elements that hold it."""

    properties: RunProperties
    ground: str  # the colour behind it, if that is known
    style: int = Style.PLAIN
    in_link: bool = False
    target: str = ""


def read_word(data: bytes, file: str) -> SourceDocument:
    source = _WordReader(Package(data, file), file, has_sidebars=True).read()
    apart = sum(length_of(flow.lines_of(box)) for box in source.sidebars)
    if 2 * apart > length_of(flow.lines_of(source.body)) + _LONGEST_SIDEBARS:
        # A file that was converted from a PDF has all of its text in boxes.
        return _WordReader(Package(data, file), file, has_sidebars=False).read()
    return source


class _WordReader:
    def __init__(self, package: Package, file: str, has_sidebars: bool) -> None:
        self._package, self._file, self._has_sidebars = package, file, has_sidebars
        self._styles = Styles(package.xml("word/styles.xml"))
        self._numbering = ListDefinitions(package.xml("word/numbering.xml"), self._styles)
        self._nesting = ListNesting()
        self._notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in package.xml(f"word/{kind}s.xml")
        }
        self._links = package.links(package.main)
        self._note_links = {
            f"{x}Reference": package.links(f"word/{x}s.xml") for x in ("footnote", "endnote")
        }
        self._source = SourceDocument()
        self._fields: list[WordField] = []  # those that are open, from the outermost
        self._anchors: list[str] = []  # for the next paragraph that has words
        self._languages: Counter[str] = Counter()
        self._position, self._last_shape = 0, -_SHAPE_REACH
        text = package.read(package.main, limits.LARGEST_XML)
        self._page = int(b"lastRenderedPageBreak" in text)  # only Word itself records its pages
        self._paper = "" if b":background " in text else "white"

    def read(self) -> SourceDocument:
        source = self._source
        source.body = self._blocks(self._package.body(), self._paper)
        source.pages = self._page
        source.language = max(self._languages, key=self._languages.__getitem__, default="")
        for kind in self._numbering.unknown_formats:
            self._omit(
                "character", f"a list's numbers are of the kind {kind}, and are given as figures"
            )
        for comment in self._package.xml("word/comments.xml"):
            self._omit("text", f"the comment “{_words(comment)[:200]}” is left out")
        for name in sorted(set(self._links.values())):
            if re.search(r"/(?:header|footer)\d*\.xml$", name) and (
                words := _words(self._package.xml(name))
            ):
                source.furniture.append(Line(StyledText(words), self._file, 1))
        flow.make_sizes_relative(source)
        return source

    def _blocks(self, elements: Iterable[Element], ground: str) -> Flow:
        blocks: Flow = []
        framed: Flow = []
        gathered = _Paragraph()
        for block in _find(elements, ("p", "tbl", "altChunk", "bookmarkStart")):
            if block.tag == "bookmarkStart":
                self._anchors.append(anchor_name(self._file, block.get("name", "")))
            elif block.tag == "altChunk":
                self._omit("text", "an embedded document is left out; save the file again in Word")
            elif block.tag == "tbl":
                blocks += self._table(block, ground)
            else:
                chain = self._gather_paragraph(block, ground, gathered)
                if self._runs_on(block, chain):
                    continue
                if inherited(chain, "pPr/framePr") is None:
                    blocks += self._boxed(framed)
                    self._add_paragraph(blocks, gathered, chain)
                    framed = []
                else:
                    self._add_paragraph(framed, gathered, chain)
                gathered = _Paragraph()
        blocks += self._boxed(framed)
        self._add_paragraph(blocks, gathered, [Element("p")])
        return blocks

    def _gather_paragraph(self, block: Element, ground: str, into: _Paragraph) -> list[Element]:
        """Returns the paragraph and its styles, from the nearest."""
        self._position += 1
        limits.refuse_if_more(self._position, limits.MOST_PARAGRAPHS, self._file, "paragraphs")
        style = value(block, "pPr/pStyle") or self._styles.usual
        chain = [block, *self._styles.chain(style)]
        shading = next((x for each in chain if (x := each.find("pPr/shd")) is not None), None)
        properties = self._styles.defaults | self._styles.of_runs(style)
        self._gather(block, _Around(properties, _ground(shading, ground)), into)
        return chain

    def _runs_on(self, block: Element, chain: list[Element]) -> bool:
        """With its end deleted or hidden, a paragraph joins the next. So does a dropped initial."""
        is_deleted = any(block.find(f"pPr/rPr/{tag}") is not None for tag in _DELETIONS)
        is_hidden = inherited([*block.findall("pPr"), *chain[1:]], "rPr/vanish") not in OFF
        # A style separator is a hidden end too, but it parts a heading from its text.
        is_hidden = is_hidden and block.find("pPr/rPr/specVanish") is None
        return (
            is_deleted or is_hidden or value(block, "pPr/framePr", "dropCap") in ("drop", "margin")
        )

    def _add_paragraph(self, blocks: Flow, gathered: _Paragraph, chain: list[Element]) -> None:
        if hidden := "".join(gathered.hidden).strip():
            self._omit("text", f"hidden text was left out: “{hidden[:80]}”")
        item = self._numbering.next(chain)
        style = (inherited(chain[1:2], "name") or "").lower()
        named = re.fullmatch(r"heading (\d)", style)
        outline = integer(inherited(chain, "pPr/outlineLvl"), int(named[1]) - 1 if named else 9)
        heading = outline + 1 if 0 <= outline < _BODY_TEXT else 0
        indents = (
            x
            for each in [chain[0], *([item.format] if item else []), *chain[1:]]
            for x in each.findall("pPr/ind")
        )
        left = next((x for each in indents if (x := each.get("left") or each.get("start"))), None)
        indent, content = integer(left) / _TWIPS_IN_EM, StyledText.join(gathered.parts)
        model = Line(
            StyledText(),
            self._file,
            self._position,
            gathered.page,
            size=min(gathered.sizes, default=0),
            indent=indent,
            heading=heading,
            quoted="quote" in style,
            pointer=style.startswith("toc") or not (gathered.unlinked or heading),
            depth=self._nesting.depth(item, indent, flow.has_own_mark(content.plain)),
            anchors=tuple(self._anchors),
            doubt=gathered.doubt,
        )
        if made := flow.paragraph(content, model, item.marker if item else ""):
            self._anchors = []
        if style == "caption" and blocks and isinstance(blocks[-1], Figure):
            blocks[-1] = replace(blocks[-1], caption=blocks[-1].caption + flow.as_text(made))
        else:
            blocks += made
        blocks += gathered.boxes

    def _boxed(self, within: Flow) -> Flow:
        """What stays in the text of a frame or a floating box."""
        return flow.set_apart(within, self._source) if self._has_sidebars else within

    def _gather(self, holder: Element, around: _Around, into: _Paragraph) -> None:
        for child in holder:
            tag = child.tag
            if tag == "r":
                self._run(child, around, into)
            elif tag in ("oMath", "oMathPara"):
                self._formula(child, around, into)
            elif tag == "bookmarkStart":
                self._anchors.append(anchor_name(self._file, child.get("name", "")))
            elif tag == "fldSimple":
                self._fields.append(WordField(child, child.get("instr", ""), in_result=True))
                self._gather(child, around, into)
                self._end_field(around, into)
            elif tag == "hyperlink":
                name = "" if child.get("id") else child.get("anchor", "")
                target = name and anchor_name(self._file, name)
                self._gather(child, replace(around, in_link=True, target=target), into)
            elif tag in _DELETIONS:
                self._gather(child, replace(around, style=around.style | Style.STRUCK), into)
            elif tag == "subDoc":
                self._omit("text", "a linked document is left out; import it as another file")
            elif tag not in _NOT_SHOWN:
                self._gather(child, around, into)

    def _formula(self, element: Element, around: _Around, into: _Paragraph) -> None:
        formula = maths.from_omml(element)
        self._add(maths.after(_ending(into), formula), around, into)
        if not formula.is_known:
            into.doubt = f"the formula “{formula.text[:80]}” cannot be written on one line"
            self._omit("character", into.doubt)

    def _run(self, run: Element, outer: _Around, into: _Paragraph) -> None:
        own = {each.tag: each for each in run.findall("rPr/*")}
        properties = outer.properties | self._styles.of_runs(_setting(own, "rStyle")) | own
        style = outer.style | _RAISED.get(_setting(properties, "vertAlign") or "", 0)
        for switch, flag in (
            _SWITCHES if outer.in_link else _SWITCHES | {"u": Style.ITALIC}
        ).items():
            style |= 0 if _setting(properties, switch) in OFF else flag
        if abs(shift := integer(_setting(own, "position"))) > 4 and "sz" in own:
            is_smaller = integer(_setting(own, "sz")) < max(into.sizes, default=0)
            style |= (Style.SUPERSCRIPT if shift > 0 else Style.SUBSCRIPT) if is_smaller else 0
        around = _Around(properties, outer.ground, style, outer.in_link, outer.target)
        has_own_mark = run.find("*[@customMarkFollows]") is not None
        for child in run:
            if not (has_own_mark and child.tag in ("t", "sym")):
                self._in_run(child, around, into)

    def _in_run(self, element: Element, around: _Around, into: _Paragraph) -> None:
        tag = element.tag
        if tag in ("t", "delText"):
            font = _setting(around.properties, "rFonts", "ascii") or _setting(
                around.properties, "rFonts", "hAnsi"
            )
            self._add(as_drawn(element.text or "", font or ""), around, into)
        elif tag in _CHARACTERS:
            self._add(_CHARACTERS[tag], around, into)
        elif tag in ("sym", "symEx"):
            code = element.get("char", "")
            sign = character(int(code, 16) if re.fullmatch("(?i)[0-9a-f]{1,6}", code) else 0)
            sign = as_drawn(sign, element.get("font", ""))
            self._add(UNREADABLE if "\ue000" <= sign <= "\uf8ff" else sign, around, into)
        elif tag == "lastRenderedPageBreak":
            self._page += 1
        elif tag in ("fldChar", "instrText"):
            self._field(element, around, into)
        elif tag == "AlternateContent":
            for child in element.findall("Choice/*") or element.findall("Fallback/*"):
                self._in_run(child, around, into)
        elif tag == "ruby":  # the reading that is printed above the words is no part of them
            for base in element.findall("rubyBase"):
                self._gather(base, around, into)
        elif tag in _UNPRINTED or around.style & Style.STRUCK or _is_marked_hidden(around):
            return
        elif tag in _DRAWINGS:
            self._drawing(element, into)
        elif (note := self._notes.pop((tag, element.get("id")), None)) is not None:
            into.parts.append(StyledText.holding(self._footnote(note, tag)))
        else:
            into.doubt = f"Word's <{tag}> is not known, and is left out"
            self._omit("text", into.doubt)

    def _add(self, words: str, around: _Around, into: _Paragraph) -> None:
        for each in self._fields:
            each.has_result = each.in_result
        unended = next((each for each in self._fields if not each.in_result), None)
        if unended and self._fields[-1].in_result:
            unended.instruction += words  # the result of a field within another's instruction
            return
        if self._is_hidden(around) and (words.strip() or _is_marked_hidden(around)):
            is_secret = is_invisible("black", _ground_of(around))  # not even the report repeats it
            into.hidden.append("█" if is_secret else words)
            return
        bookmark = self._fields[-1].bookmark if self._fields else ""
        target = anchor_name(self._file, bookmark) if bookmark else around.target
        into.parts.append(StyledText.styled(words, around.style, target))
        if words.strip():
            into.sizes.append(integer(_setting(around.properties, "sz"), 20))
            into.unlinked |= not around.in_link
            into.page = into.page or self._page
            self._languages[_setting(around.properties, "lang") or ""] += len(words)
        if UNREADABLE in words and not into.doubt:
            into.doubt = f"a symbol is not known, and is shown as {UNREADABLE}"
            self._omit("character", into.doubt)

    def _is_hidden(self, around: _Around) -> bool:
        properties = around.properties
        if _is_marked_hidden(around) or 0 < integer(_setting(properties, "sz")) < _SMALLEST_TYPE:
            return True
        ink, ground = _setting(properties, "color") or "auto", _ground_of(around)
        if ink == "auto":  # Word makes it white on dark shading, but not under a highlight
            return _setting(properties, "highlight") == "black"
        may_be_on_shape = ground == "white" and self._position < self._last_shape + _SHAPE_REACH
        return not may_be_on_shape and is_invisible(f"#{ink}", ground)

    def _field(self, element: Element, around: _Around, into: _Paragraph) -> None:
        kind = element.get("fldCharType")
        if kind == "begin":
            self._fields.append(WordField(element))
        elif self._fields and kind == "separate":
            self._fields[-1].in_result = True
        elif self._fields and kind == "end":
            self._end_field(around, into)
        elif self._fields:
            self._fields[-1].instruction += element.text or ""

    def _end_field(self, around: _Around, into: _Paragraph) -> None:
        ended = self._fields.pop() if self._fields else None
        if (
            not ended
            or ended.has_result
            or around.style & Style.STRUCK
            or _is_marked_hidden(around)
        ):
            return
        if (words := ended.printed()) is None:
            into.doubt = f"what the field {{{ended.instruction.strip()[:60]}}} prints is not stored"
            self._omit("character", f"{into.doubt}, and is shown as {UNREADABLE}")
            words = UNREADABLE
        self._add(maths.after(_ending(into), maths.Formula(words)), around, into)

    def _apart(self, holder: Element, ground: str) -> Flow:
        """What a note or a box holds, read without disturbing the text around it."""
        around = self._fields, self._anchors, self._nesting
        self._fields, self._anchors, self._nesting = [], [], ListNesting()
        within = self._blocks(holder, ground)
        self._fields, self._anchors, self._nesting = around
        return within

    def _footnote(self, note: Element, reference: str) -> Footnote:
        around = self._links, self._position
        self._links = self._note_links[reference]
        footnote = Footnote(flow.as_text(self._apart(note, self._paper)))
        self._links, self._position = around
        return footnote

    def _drawing(self, drawing: Element, into: _Paragraph) -> None:
        images = list(_find(drawing, ("blip", "imagedata"), but_not_in="txbxContent"))
        boxes = [self._apart(box, "") for box in _find(drawing, ("txbxContent",))]
        described = " ".join((value(drawing, ".//docPr", "descr") or "").split())
        labels = [described, *self._drawn_words(drawing)]
        if drawing.find("inline") is None:
            self._last_shape = self._position
        if images and not any(map(flow.holds_rule, boxes)):
            labels += [flow.as_text(box).plain for box in boxes]
        else:
            into.boxes += [item for box in boxes for item in self._boxed(box)]
        words = "; ".join(filter(None, labels))
        is_lost = not images and len(boxes) != 1
        if is_lost:
            message = f"a drawing or chart cannot be shown: {words[:80]}"
            self._omit("picture", message.removesuffix(": "))
        if drawing.tag == "object":
            self._omit(
                "text", "an embedded object, such as an old equation, cannot be read as text"
            )
        width = (
            integer(value(drawing, ".//extent", "cx")) // _UNITS_IN_PIXEL if len(images) == 1 else 0
        )
        for image in images:
            name = self._links.get(image.get("embed") or image.get("id") or "")
            try:
                if name is None:
                    raise UnusableFile("is not in the file, and nothing is fetched")
                picture = picture_of(self._package.picture(name), words, width)
                into.parts.append(StyledText.holding(picture))
            except UnusableFile as reason:
                is_lost = True
                self._omit("picture", f"the picture {name or described} {reason}")
        if is_lost:
            flow.keep_labels(labels, self._file, self._position, self._source)

    def _drawn_words(self, drawing: Element) -> Iterator[str]:
        """Those of WordArt, and of the parts in which a diagram or a chart is kept."""
        yield from (each.get("string", "") for each in drawing.iter("textpath"))
        for each in _find(drawing, ("relIds", "chart"), but_not_in="txbxContent"):
            part = self._package.xml(self._links.pop(each.get("dm") or each.get("id") or "", ""))
            for text in _find(part, ("p", "v")):
                yield text.text or "" if text.tag == "v" else _words([text])

    def _table(self, table: Element, ground: str) -> Flow:
        styles = [*table.findall("tblPr"), *self._styles.chain(value(table, "tblPr/tblStyle"))]
        ground = "" if any(each.find(".//shd") is not None for each in styles) else ground
        rows: list[list[SourceCell]] = []
        above: dict[int, SourceCell] = {}  # by column
        for row in _find(table, ("tr",)):
            if row.find("trPr/del") is not None or value(row, "trPr/hidden") not in OFF:
                self._omit("text", f"a deleted or hidden row was left out: “{_words(row)[:80]}”")
                continue
            column = integer(value(row, "trPr/gridBefore"))
            cells = [SourceCell([], column)] if column else []
            is_header = value(row, "trPr/tblHeader") not in OFF
            for element in _find(row, ("tc",)):
                span = integer(value(element, "tcPr/gridSpan"), 1)
                if value(element, "tcPr/vMerge") in ("", "continue") and column in above:
                    above[column].rows += 1
                else:
                    within = self._blocks(element, _ground(element.find("tcPr/shd"), ground))
                    above[column] = SourceCell(within, span, is_header=is_header)
                    cells.append(above[column])
                column += span
            rows.append(cells)
        return flow.table(rows, [], self._omit)

    def _omit(self, kind: OmissionKind, message: str) -> None:
        self._source.omissions.append(Omission(kind, self._file, self._position, message))


def _find(
    elements: Iterable[Element], tags: tuple[str, ...], but_not_in: str = ""
) -> Iterator[Element]:
    """The outermost elements with these tags, through whatever wraps them."""
    for child in elements:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN and child.tag != but_not_in:
            yield from _find(child, tags, but_not_in)


def _setting(properties: RunProperties, name: str, attribute: str = "val") -> str | None:
    """A switch with no value gives the empty string."""
    return properties[name].get(attribute, "") if name in properties else None


def _is_marked_hidden(around: _Around) -> bool:
    return _setting(around.properties, "vanish") not in OFF


def _ground_of(around: _Around) -> str:
    highlight = _setting(around.properties, "highlight")
    return (
        _ground(around.properties.get("shd"), around.ground)
        if highlight in OFF
        else highlight or ""
    )


def _ground(shading: Element | None, behind: str) -> str:
    """The colour of an area with this shading, or nothing if it is a pattern."""
    if shading is None or shading.get("val") == "nil":
        return behind
    if shading.get("val", "clear") != "clear":
        return ""
    return behind if shading.get("fill", "auto") == "auto" else f"#{shading.get('fill')}"


def _ending(paragraph: _Paragraph) -> str:
    return next((part.plain for part in reversed(paragraph.parts) if part.plain), "")


def _words(holder: Iterable[Element]) -> str:
    paragraphs = (_find(each, ("t", "delText")) for each in _find(holder, ("p",)))
    return " ".join(" ".join("".join(t.text or "" for t in texts) for texts in paragraphs).split())
