"""Read a web page as a browser would show it. Nothing in it is run, and nothing is fetched."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rulebook.importer.read import css, flow, limits, maths
from rulebook.importer.read.colours import is_invisible
from rulebook.importer.read.css import Properties, attribute
from rulebook.importer.read.flow import BREAK, BULLET, Flow, SourceCell
from rulebook.importer.read.html_context import LISTS, Inherited, within
from rulebook.importer.read.html_hidden import Folds, is_out_of_sight
from rulebook.importer.read.html_notes import find_footnotes
from rulebook.importer.read.images import UnusableFile, linked_file, picture_of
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
from rulebook.support.textfiles import decode

LINE = "data-source-line"  # the parser keeps no line numbers, so tags are given theirs

_BLOCKS = (
    "address|article|aside|blockquote|body|caption|center|dd|details|div|dl|dt|fieldset|figcaption"
    "|figure|footer|form|h[1-6]|header|hr|legend|li|main|menu|nav|ol|p|pre|section|summary|table"
    "|td|th|tr|ul"
)
_IS_BLOCK = re.compile(_BLOCKS).fullmatch
_TAG_OR_LINE_END = re.compile(rf"(?i)\n|<(?:{_BLOCKS}|img|br)(?=[\s>])")
_CONTAINER = re.compile(r"(?i)<(/?)(?:div|[uod]l|table|blockquote|section|span|font|[bi])[\s>]")
_SLOPPINESS = 20  # how many times the limit a page's unclosed tags may come to
_SELF_CLOSED = re.compile(r"(?i)<(?!(?:br|hr|img)\b)([a-z][\w:-]*)((?:\s[^<>]*)?)/>")
_IS_XML = re.compile(r"\s*<\?xml|(?s:.{0,2000}?)<html[^>]*\sxmlns=")
_UNSHOWN = {"head", "script", "style", "title", "rp", "rt", "noframes", "noembed", "xml"}
_UNSHOWN |= {"datalist"}
_UNREAD = {"template", "noscript"}
_EMBEDDED = {"canvas", "video", "audio", "iframe", "object", "embed", "frame"}
_SVG_NAMES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_BLOCK_DISPLAYS = ("block", "list-item", "flex", "grid", "table", "table-row", "flow-root")
_SIDEBAR = re.compile(
    r"(?i)(?:^|\s)(?:side-?(?:bar|note)(?:block)?|margin-?note|pull-?quote)(?:\s|$)"
)
_SIGN = re.compile(r"[-+−–±×÷<>≤≥=%$€£½]")
_NUMBER_ALONE = re.compile(r"\s*(?:§\s?)?[A-Z]?\d+(?:(?:\.\d+)+\.?|[.)])")
_RULE_START = re.compile(r"(?m)^\s*[A-Z]?\d+(?:\.\d+)+\.?\s*[^\W\d]")
_FEWEST_RULES_IN_TEXT = 2  # before preformatted text counts as the book itself
_LEVEL_INDENT = 2.0  # ems, by which a word processor's export indents the levels of a flat list


@dataclass
class _Gathered:
    """The paragraph that is being read."""

    parts: list[StyledText] = field(default_factory=list)
    shown: list[Inherited] = field(default_factory=list)  # of each part that has words
    hidden: list[str] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    marker: str = ""
    line: int = 1
    doubt: str = ""

    @property
    def ending(self) -> str:
        return next((part.plain for part in reversed(self.parts) if part.plain), "")


def read_html(markup: str, path: Path, root: Path) -> SourceDocument:
    """`root` is the folder from which pictures and style sheets may be read."""
    if path.suffix.lower() == ".xhtml" or _IS_XML.match(markup):
        # To an HTML parser, <title/> only begins a title, which then swallows the page.
        markup = _SELF_CLOSED.sub(r"<\1\2></\1>", markup)
    return read_marked_html(_with_line_numbers(markup), path, root)


def read_marked_html(markup: str, path: Path, root: Path) -> SourceDocument:
    """The same, for markup whose tags already bear their lines."""
    depth = 0
    for tag in _CONTAINER.finditer(markup):  # parsing takes time as the square of the depth
        depth = max(depth + (-1 if tag[1] else 1), 0)
        limits.refuse_if_deeper(depth // _SLOPPINESS, str(path))
    return _HtmlReader(LexborHTMLParser(markup), path, root).read()


def _with_line_numbers(markup: str) -> str:
    line = 1

    def marked(match: re.Match[str]) -> str:
        nonlocal line
        line += match[0] == "\n"
        return match[0] if match[0] == "\n" else f"{match[0]} {LINE}={line} "

    return _TAG_OR_LINE_END.sub(marked, markup)


class _HtmlReader:
    def __init__(self, page: LexborHTMLParser, path: Path, root: Path) -> None:
        self._page, self._path, self._root, self._file = page, path, root, str(path)
        self._source = SourceDocument()
        self._paper = "white"  # unless a style sheet that cannot be read may say otherwise
        self._sheet = css.Stylesheet(page, self._style_sheets(), self._linked_sheet)
        self._counters = css.Counters()
        self._folds = Folds(page)
        self._note_at = find_footnotes(page)
        self._notes = {note.mem_id for note in self._note_at.values()}
        self._footnotes: dict[int, Footnote] = {}
        self._last_items: dict[int, int] = {}  # the latest item's number, at each level of lists
        self._flow: Flow = []
        self._line = 1
        self._anchors: list[str] = []  # for the next words
        self._gathered = _Gathered()

    def read(self) -> SourceDocument:
        page, source = self._page, self._source
        if page.root and page.body:
            outer = within(page.root, self._sheet.of(page.root), Inherited(ground=self._paper))
            self._counters.apply(self._sheet.of(page.root), 0)
            self._element(page.body, outer)
        for style in sorted(self._counters.unknown_styles):
            self._omit(
                "character", f"a list's numbers are of the kind {style}, and are given as figures"
            )
        if not self._flow and not source.omissions:
            self._omit("page", "this page shows no text")
        source.body, source.language = self._flow, _language(page)
        flow.make_sizes_relative(source)
        return source

    def _style_sheets(self) -> Iterator[str]:
        for node in self._page.css("style, link[rel~=stylesheet i]"):
            if css.is_for_screen(attribute(node, "media")) and "alternate" not in attribute(
                node, "rel"
            ):
                yield (
                    node.text()
                    if node.tag == "style"
                    else self._linked_sheet(attribute(node, "href"))
                )

    def _linked_sheet(self, address: str) -> str:
        try:
            return decode(linked_file(address, self._path, self._root))
        except UnusableFile:
            self._paper = ""
            return ""

    def _children(self, node: LexborNode, context: Inherited, are_apart: bool = False) -> None:
        for child in node.iter(include_text=True):
            if child.is_text_node:
                self._words(child.text_content or "", context)
            elif child.is_element_node and child.mem_id not in self._notes:
                self._element(child, context)
            if are_apart:
                self._words(" ", context)

    def _element(self, node: LexborNode, outer: Inherited) -> None:
        tag, properties = node.tag or "", self._sheet.of(node)
        if (line := attribute(node, LINE)).isdecimal():
            self._line = int(line)
        if tag in _UNSHOWN or _is_permalink(node) or self._is_hidden(node, properties):
            return
        context = within(node, properties, outer, self._target(node) if tag == "a" else "")
        limits.refuse_if_deeper(context.level, self._file)
        display = properties.get("display", "")
        is_block = display in _BLOCK_DISPLAYS or (bool(_IS_BLOCK(tag)) and display != "inline")
        if is_block:
            self._end_paragraph()
        elif display == "table-cell" or (
            display == "inline-block" and self._gathered.ending[-1:].isdecimal()
        ):
            self._words(" ", outer)
        names = (attribute(node, "id"), attribute(node, "name") if tag == "a" else "")
        self._anchors += [anchor_name(self._file, name) for name in names if name]
        self._number(node, properties, context, is_block)
        self._contents(node, properties, context)
        self._words(self._generated(node, "after", context), context)
        self._counters.leave(context.level)
        gathered = self._gathered
        if is_block:
            self._end_paragraph()
            if tag == "li":
                self._gathered.marker = ""
        elif len(gathered.shown) == 1 and _NUMBER_ALONE.fullmatch(gathered.ending):
            self._words(" ", outer)  # the style sheet parts a number from its text

    def _contents(self, node: LexborNode, properties: Properties, context: Inherited) -> None:
        tag, role, parts = node.tag, attribute(node, "role"), self._gathered.parts
        if note := self._note_at.get(node.mem_id):
            parts.append(StyledText.holding(self._footnote(note, context)))
        elif tag == "br":
            parts.append(StyledText(BREAK))
        elif tag == "img":
            self._picture(node, context)
        elif tag == "svg":
            self._drawing(node, context)
        elif tag in _EMBEDDED:
            self._omit("picture", f"an embedded <{tag}> cannot be kept{_quoting(node)}")
        elif tag in _UNREAD:
            self._omit("text", f"what a <{tag}> holds is left out")
        elif tag == "math":
            self._formula(node, context)
        elif tag in ("input", "select", "button"):
            self._control(node, context)
        elif tag == "q":
            self._words("“", context)
            self._children(node, context)
            self._words("”", context)
        elif tag == "table":
            self._table(node, context)
        elif tag == "pre":
            self._preformatted(node, context)
        elif tag == "figure":
            self._figure(node, context)
        elif tag == "nav" or role in ("navigation", "banner", "contentinfo"):
            self._source.furniture += flow.lines_of(self._apart(node, context))
        elif (
            tag == "aside"
            or role == "complementary"
            or _SIDEBAR.search(attribute(node, "class"))
            or (tag == "footer" and _is_of_page(node))
        ):
            box = self._apart(node, context)
            self._flow += flow.set_apart(box, self._source)
        elif properties.get("mso-list") == "Ignore":  # a list's mark, as Word exports it
            mark = node.text().strip()
            self._gathered.marker = mark if len(mark) > 1 or mark.isdecimal() else BULLET
        else:
            self._children(node, context, properties.get("display", "").endswith(("flex", "grid")))

    def _is_hidden(self, node: LexborNode, properties: Properties) -> bool:
        before = node.prev if attribute(node, "aria-hidden") == "true" else None
        if before and before.is_element_node and before.css_first("math"):
            return True  # it only draws the formula that was just read
        if not is_out_of_sight(node, properties) or node in self._folds:
            return False
        if node.tag == "span" and node.css_first("math") and node.next:
            return False
        if words := _quoting(node):
            self._omit("text", f"hidden text was left out{words}")
        return True

    def _target(self, link: LexborNode) -> str:
        address = attribute(link, "href").strip()
        if not address.strip("#") or re.match(r"(?i)[a-z][a-z0-9+.-]*:|//", address):
            return ""
        place, _, name = map(unquote, address.partition("#"))
        place = place.partition("?")[0] + ("index.html" if place.endswith("/") else "")
        folder = self._root if place.startswith("/") else self._path.parent
        return anchor_name(str(folder / place.lstrip("/")) if place else self._file, name)

    def _number(
        self, node: LexborNode, properties: Properties, context: Inherited, is_block: bool
    ) -> None:
        """Give the element the number, bullet or sign that a browser would put before it."""
        counters, level, gathered = self._counters, context.level, self._gathered
        if node.tag in LISTS:
            items = [child.tag for child in node.iter()]
            # LibreOffice goes on with an inner list by opening the outer ones again, with no item.
            last = self._last_items.get(context.lists, 0) if items[:1] == ["ol"] else 0
            is_reversed = "reversed" in node.attrs
            start = _integer(node, "start", items.count("li") if is_reversed else last + 1)
            # The count ends with its list, even one that stands between two items of another.
            counters.apply(
                {"counter-reset": f"list-item {start + (1 if is_reversed else -1)}"}, level + 1
            )
        elif node.tag == "li":
            step = -1 if node.parent and "reversed" in node.parent.attrs else 1
            value = f"list-item {_integer(node, 'value')}" if "value" in node.attrs else ""
            counters.apply({"counter-increment": f"list-item {step}", "counter-set": value}, level)
            self._last_items[context.lists] = int(counters.content("counter(list-item)", node))
        counters.apply(properties, level)
        made = self._generated(node, "before", context) or self._generated(node, "marker", context)
        is_worded = any(map(str.isalnum, made))
        if not is_block and (gathered.shown or not is_worded):
            self._words(made, context)
        elif is_worded:
            gathered.marker = made.strip()
        elif node.tag == "li" and context.list_style not in ("none", "disc"):
            gathered.marker = counters.content(
                f"counter(list-item, {context.list_style}) '.'", node
            )
        elif node.tag == "li" and (made or context.list_style == "disc"):
            gathered.marker = BULLET
        elif _SIGN.fullmatch(made.strip()):
            self._words(made, context)

    def _generated(self, node: LexborNode, pseudo_element: str, context: Inherited) -> str:
        """The words that the style sheet adds, less the icons of a font of its own."""
        properties = self._sheet.of(node, pseudo_element)
        if not properties or properties.get("display") == "none":
            return ""
        self._counters.apply(properties, context.level + 1)
        made = self._counters.content(properties.get("content", ""), node)
        is_ornament = pseudo_element == "after" and not re.search(
            rf"[\w.,:;)\]]|{_SIGN.pattern}", made
        )
        return (
            "" if is_ornament else re.sub("[\ue000-\uf8ff]", "•" if node.tag == "li" else "", made)
        )

    def _words(self, words: str, context: Inherited) -> None:
        gathered = self._gathered
        if words.strip():
            if context.hides_words:
                is_secret = is_invisible("black", context.ground)  # not even the report repeats it
                gathered.hidden.append("█" if is_secret else words)
                return
            gathered.line = gathered.line if gathered.shown else self._line
            gathered.shown.append(context)
            gathered.anchors, self._anchors = gathered.anchors + self._anchors, []
            if (drawn := as_drawn(words, context.font)) != words and UNREADABLE in drawn:
                self._doubt(
                    f"a symbol of {context.font} is not known, and is shown as {UNREADABLE}"
                )
            words = drawn
        if words:
            gathered.parts.append(StyledText.styled(words, context.style, context.target))

    def _formula(self, node: LexborNode, context: Inherited) -> None:
        formula = maths.from_mathml(node)
        self._words(maths.after(self._gathered.ending, formula), replace(context, font=""))
        if not formula.is_known:
            self._doubt(f"the formula “{formula.text[:80]}” cannot be written on one line")

    def _control(self, node: LexborNode, context: Inherited) -> None:
        """A field shows its value. A button's words count in a heading or in a sentence."""
        kind = attribute(node, "type").lower()
        if node.tag == "select":
            chosen = node.css_first("option[selected]") or node.css_first("option")
            self._words(chosen.text() if chosen and self._gathered.shown else "", context)
        elif node.tag == "input":
            if kind in ("", "text", "number"):
                self._words(attribute(node, "value"), context)
        elif (
            context.heading
            or self._gathered.shown
            or re.search(r"\d", node.text())
            or "aria-expanded" in node.attrs
        ):
            self._children(node, context)
        else:
            self._source.furniture += flow.lines_of(self._apart(node, context))

    def _end_paragraph(self) -> None:
        gathered = self._gathered
        if hidden := " ".join(" ".join(gathered.hidden).split()):
            self._omit("text", f"hidden text was left out: “{hidden[:80]}”")
        self._gathered = _Gathered(marker="" if gathered.shown else gathered.marker)
        if not gathered.shown and not any(part.inserts for part in gathered.parts):
            return
        first = gathered.shown[0] if gathered.shown else Inherited()
        model = Line(
            StyledText(),
            self._file,
            gathered.line,
            size=min((context.size for context in gathered.shown), default=1),
            indent=first.indent,
            heading=first.heading,
            quoted=first.quoted,
            pointer=not first.heading and all(context.in_link for context in gathered.shown),
            depth=first.lists + int(first.indent // _LEVEL_INDENT) if first.lists else None,
            anchors=tuple(gathered.anchors),
            doubt=gathered.doubt,
        )
        self._flow += flow.paragraph(StyledText.join(gathered.parts), model, gathered.marker)

    def _apart(self, node: LexborNode, context: Inherited) -> Flow:
        """What an element holds, read without disturbing the text around it."""
        around = self._flow, self._gathered
        self._flow, self._gathered = [], _Gathered()
        self._children(node, context)
        self._end_paragraph()
        held = self._flow
        self._flow, self._gathered = around
        return held

    def _footnote(self, note: LexborNode, context: Inherited) -> Footnote:
        if note.mem_id not in self._footnotes:
            text = flow.as_text(self._apart(note, Inherited(context.level + 1)))
            self._footnotes[note.mem_id] = Footnote(text)
        return self._footnotes[note.mem_id]

    def _picture(self, node: LexborNode, context: Inherited) -> None:
        address, words = attribute(node, "src"), " ".join(attribute(node, "alt").split())
        if (
            "1" in (attribute(node, "width"), attribute(node, "height"))
            or context.style & Style.STRUCK
            or not context.is_visible
        ):
            return  # a spacer, or a picture that has been deleted
        try:
            data = linked_file(address, self._path, self._root)
            self._gathered.parts.append(
                StyledText.holding(picture_of(data, words, _integer(node, "width", 0)))
            )
        except UnusableFile as reason:
            self._omit("picture", f"the picture {address[:80]} {reason}")
            if words:
                self._words(f"[{words}]", context)

    def _drawing(self, node: LexborNode, context: Inherited) -> None:
        """An SVG that needs the page's style sheets or shapes would not look right by itself."""
        title = node.css_first("title")
        name = " ".join((attribute(node, "aria-label") or (title.text() if title else "")).split())
        labels = [each.text(separator=" ") for each in node.css("text, desc, foreignObject")]
        words = "; ".join(filter(None, [name, *(" ".join(x.split()) for x in labels)]))
        if not words and (context.in_link or attribute(node, "aria-hidden") == "true"):
            return  # an ornament
        markup = re.sub(r' xmlns(?::xlink)?="[^"]*"', "", node.html or "").replace("&nbsp;", " ")
        try:
            shared = set(re.findall(r'(?:href="|url\()#([^")]+)', markup))
            shared -= {attribute(each, "id") for each in node.css("[id]")}
            if shared or (" class=" in markup and not node.css_first("style")):
                raise UnusableFile("depends on its page")
            data = markup.replace("<svg", f"<svg {_SVG_NAMES}", 1).encode()
            picture = picture_of(data, words, _integer(node, "width", 0))
            self._gathered.parts.append(StyledText.holding(picture))
        except UnusableFile as reason:
            self._omit("picture", f"an embedded <svg> {reason}, and is left out{_quoting(node)}")
            self._words(f"[{name}]" if name and not context.in_link else "", context)
            flow.keep_labels(labels, self._file, self._line, self._source)

    def _figure(self, node: LexborNode, context: Inherited) -> None:
        held = self._apart(node, context)
        figures = [item for item in held if isinstance(item, Figure)]
        if figures and node.css_first("figcaption") and not flow.holds_rule(held):
            caption = flow.as_text(list(flow.lines_of(held)))
            held = [*figures[:-1], replace(figures[-1], caption=figures[-1].caption + caption)]
        self._flow += held

    def _table(self, node: LexborNode, context: Inherited) -> None:
        caption: Flow = []
        rows: list[list[SourceCell]] = []
        for part, in_part in self._shown(node, context, "caption", "thead", "tbody", "tfoot"):
            if part.tag == "caption":
                caption = self._apart(part, in_part)
            for row, in_row in self._shown(part, in_part, "tr"):
                cells = self._shown(row, in_row, "td", "th")
                rows.append([self._cell(*cell, in_head=part.tag == "thead") for cell in cells])
        self._flow += flow.table(rows, caption, self._omit)

    def _shown(
        self, node: LexborNode, outer: Inherited, *tags: str
    ) -> Iterator[tuple[LexborNode, Inherited]]:
        for child in node.iter():
            if child.tag in tags and child.mem_id not in self._notes:
                properties = self._sheet.of(child)
                if not self._is_hidden(child, properties):
                    if name := attribute(child, "id"):
                        self._anchors.append(anchor_name(self._file, name))
                    if child.tag == "tr":
                        self._counters.apply(properties, outer.level + 1)
                    yield child, within(child, properties, outer)
                    self._counters.leave(outer.level + 1)

    def _cell(self, node: LexborNode, context: Inherited, in_head: bool) -> SourceCell:
        around, self._flow, self._gathered = (self._flow, self._gathered), [], _Gathered()
        self._number(node, self._sheet.of(node), context, is_block=False)
        self._children(node, context)
        self._words(self._generated(node, "after", context), context)
        if not self._gathered.shown:  # a number that the style sheet gives may be all that it holds
            marker, self._gathered.marker = self._gathered.marker, ""
            self._words(marker, context)
        self._end_paragraph()
        held, (self._flow, self._gathered) = self._flow, around
        spans = _integer(node, "colspan"), _integer(node, "rowspan")
        return SourceCell(held, *spans, is_header=in_head or node.tag == "th")

    def _preformatted(self, node: LexborNode, context: Inherited) -> None:
        self._children(node, context)
        text = StyledText.join(self._gathered.parts).sub(re.compile(BREAK), "\n")
        self._gathered = _Gathered(hidden=self._gathered.hidden)
        is_verbatim = len(_RULE_START.findall(text.plain)) < _FEWEST_RULES_IN_TEXT
        gap = True
        for number, match in enumerate(re.finditer(r"(?m)^.*$", text.plain), self._line):
            if (content := text[match.start() or None : match.end()].cleaned()).plain:
                indent = (len(match[0]) - len(match[0].lstrip())) / 2
                line = Line(content, self._file, number, gap=gap, indent=indent)
                self._flow.append(replace(line, verbatim=is_verbatim))
            gap = not content.plain

    def _doubt(self, message: str) -> None:
        self._gathered.doubt = message
        self._omit("character", message)

    def _omit(self, kind: OmissionKind, message: str) -> None:
        self._source.omissions.append(Omission(kind, self._file, self._line, message))


def _language(page: LexborHTMLParser) -> str:
    holders = [node for node in (page.body, page.root) if node]
    said = [attribute(node, name) for node in holders for name in ("lang", "xml:lang")]
    said += [attribute(x, "content") for x in page.css("meta[http-equiv=content-language i]")]
    return next(filter(None, said), "")


def _quoting(node: LexborNode) -> str:
    """Its first words, to end a message."""
    words = " ".join(node.text(separator=" ").split())
    return f": “{words[:80]}”" if words else ""


def _is_of_page(footer: LexborNode) -> bool:
    return footer.parent is not None and footer.parent.tag in ("body", "main", "div")


def _is_permalink(node: LexborNode) -> bool:
    """The sign that many sites put beside each heading, or at a section's end to go back up."""
    is_local_link = node.tag == "a" and attribute(node, "href").startswith("#")
    return is_local_link and node.text().strip() in ("#", "¶", "🔗", "↑")


def _integer(node: LexborNode, name: str, default: int = 1) -> int:
    match = re.fullmatch(r"\s*(-?\d{1,6})(?:px)?\s*", attribute(node, name))
    return int(match[1]) if match else default
