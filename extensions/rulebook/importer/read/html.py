"""Read a web page as a browser would show it. Nothing in it is run, and nothing is fetched."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rulebook.importer.read import css, flow, limits
from rulebook.importer.read.css import Properties, attribute
from rulebook.importer.read.flow import BREAK, BULLET, Flow, SourceCell
from rulebook.importer.read.html_notes import find_footnotes
from rulebook.importer.read.images import UnusableFile, linked_file, picture_of
from rulebook.importer.read.source import Figure, Line, Omission, OmissionKind, SourceDocument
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
_UNSHOWN = {"head", "script", "style", "template", "noscript", "title", "select", "button", "rp"}
_UNSHOWN |= {"textarea", "noframes", "noembed", "annotation", "xml"}
_EMBEDDED = {"svg", "canvas", "video", "audio", "iframe", "object", "embed"}
_TAG_STYLES = dict.fromkeys(["b", "strong", "dt"], Style.BOLD)
_TAG_STYLES |= dict.fromkeys(["i", "em", "cite", "dfn", "u"], Style.ITALIC)
_TAG_STYLES |= dict.fromkeys(["s", "strike", "del"], Style.STRUCK)
_TAG_STYLES |= {"sup": Style.SUPERSCRIPT, "sub": Style.SUBSCRIPT}
_CSS_STYLES = [  # the property, the values that set the style, and those that clear it
    ("font-weight", "bold|[6-9]00", "normal|[1-5]00", Style.BOLD),
    ("font-style", "italic|oblique", "normal", Style.ITALIC),
    ("font", "bold", None, Style.BOLD),
    ("font", "italic", None, Style.ITALIC),
    ("text-decoration", "line-through", None, Style.STRUCK),
    ("text-decoration-line", "line-through", None, Style.STRUCK),
    ("vertical-align", "super", None, Style.SUPERSCRIPT),
    ("vertical-align", "sub", None, Style.SUBSCRIPT),
]
_LIST_TYPES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_FONT_SIZES = dict(zip("1234567", (0.63, 0.82, 1.0, 1.13, 1.5, 2.0, 3.0), strict=True))
_NUMBER_ALONE = re.compile(r"\s*(?:§\s?)?[A-Z]?\d+(?:(?:\.\d+)+\.?|[.)])")
_RULE_START = re.compile(r"(?m)^\s*[A-Z]?\d+(?:\.\d+)+\.?\s*[^\W\d]")
_LIST_INDENT = 2.0  # ems
_FEWEST_RULES_IN_TEXT = 2  # before preformatted or folded text counts as the book itself


@dataclass(frozen=True)
class _Context:
    """What an element hands down to those within it."""

    depth: int = 0
    style: int = Style.PLAIN
    size: float = 1.0
    indent: float = 0.0
    heading: int = 0
    quoted: bool = False
    in_link: bool = False
    list_style: str = "disc"
    lists: int = 0  # how many it is within


def read_html(markup: str, path: Path, root: Path) -> SourceDocument:
    """`root` is the folder from which pictures and style sheets may be read."""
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
        self._sheet = css.Stylesheet(page, self._style_sheets())
        self._counters = css.Counters()
        self._note_at = find_footnotes(page)
        self._notes = {note.mem_id for note in self._note_at.values()}
        self._footnotes: dict[int, Footnote] = {}
        self._last_items: dict[int, int] = {}  # the latest item's number, at each level of lists
        self._flow: Flow = []
        self._line = 1
        # The paragraph that is being gathered.
        self._parts: list[StyledText] = []
        self._shown: list[_Context] = []  # of each part that has words
        self._marker = ""
        self._first_line = 1

    def read(self) -> SourceDocument:
        if self._page.body:
            self._element(self._page.body, _Context())
        self._source.body = flow.with_relative_sizes(self._flow)
        return self._source

    def _style_sheets(self) -> Iterator[str]:
        for node in self._page.css("style, link[rel~=stylesheet i]"):
            if attribute(node, "media") == "print":
                continue
            if node.tag == "style":
                yield node.text()
            else:
                with suppress(UnusableFile):
                    yield decode(linked_file(attribute(node, "href"), self._path, self._root))

    def _children(self, node: LexborNode, context: _Context) -> None:
        for child in node.iter(include_text=True):
            if child.is_text_node:
                self._words(child.text_content or "", context)
            elif child.is_element_node and child.mem_id not in self._notes:
                self._element(child, context)

    def _element(self, node: LexborNode, outer: _Context) -> None:
        tag, properties = node.tag or "", self._sheet.of(node)
        if (line := attribute(node, LINE)).isdecimal():
            self._line = int(line)
        if tag in _UNSHOWN or _is_permalink(node) or self._is_hidden(node, properties):
            return
        context = _within(node, properties, outer)
        limits.refuse_if_deeper(context.depth, self._file)
        display = properties.get("display", "")
        is_block = display == "block" or (bool(_IS_BLOCK(tag)) and display != "inline")
        if is_block:
            self._end_paragraph()
        self._number(node, properties, context)
        self._contents(node, properties, context)
        self._counters.leave(context.depth)
        if is_block:
            self._end_paragraph()
            self._marker = "" if tag == "li" else self._marker
        elif len(self._shown) == 1 and _NUMBER_ALONE.fullmatch(self._parts[-1].plain):
            self._parts.append(StyledText(" "))  # the style sheet parts a number from its text

    def _contents(self, node: LexborNode, properties: Properties, context: _Context) -> None:
        tag = node.tag
        if note := self._note_at.get(node.mem_id):
            self._parts.append(StyledText.holding(self._footnote(note, context)))
        elif tag == "br":
            self._parts.append(StyledText(BREAK))
        elif tag == "img":
            self._picture(node, context)
        elif tag in _EMBEDDED:
            self._omit("picture", f"an embedded <{tag}> cannot be kept")
        elif tag == "table":
            self._table(node, context)
        elif tag == "pre":
            self._preformatted(node, context)
        elif tag == "figure":
            self._figure(node, context)
        elif tag == "nav" or attribute(node, "role") in ("navigation", "banner", "contentinfo"):
            self._source.furniture += flow.lines_of(self._apart(node, context))
        elif properties.get("mso-list") == "Ignore":  # a list's mark, as Word exports it
            mark = node.text().strip()
            self._marker = mark if len(mark) > 1 or mark.isdecimal() else BULLET
        else:
            self._children(node, context)

    def _is_hidden(self, node: LexborNode, properties: Properties) -> bool:
        """Hidden rules are only folded away, for a script to open."""
        if properties.get("display") != "none" and "hidden" not in node.attrs:
            return False
        words = node.text(separator="\n")
        if _RULE_START.search(words) or len(words) > 1000:
            return False
        if shown := " ".join(words.split()):
            self._omit("text", f"hidden text was left out: “{shown[:80]}”")
        return True

    def _number(self, node: LexborNode, properties: Properties, context: _Context) -> None:
        """Give the element the number or bullet that a browser would put before it."""
        counters, depth = self._counters, context.depth
        if node.tag in ("ol", "ul", "menu"):
            # LibreOffice goes on with an inner list by opening the outer ones again, with no item.
            goes_on = next((child.tag for child in node.iter()), "") == "ol"
            last = self._last_items.get(context.lists, 0) if goes_on else 0
            # The count ends with its list, even one that stands between two items of another.
            start = _integer(node, "start", last + 1)
            counters.apply({"counter-reset": f"list-item {start - 1}"}, depth + 1)
        elif node.tag == "li":
            value = f"list-item {_integer(node, 'value')}" if "value" in node.attrs else ""
            counters.apply({"counter-increment": "list-item", "counter-set": value}, depth)
            self._last_items[context.lists] = int(counters.content("counter(list-item)", node))
        counters.apply(properties, depth)
        before = self._sheet.of(node, "before")
        counters.apply(before, depth + 1)
        content = before.get("content") or self._sheet.of(node, "marker").get("content", "")
        made = counters.content(content, node).strip() if content else ""
        if any(map(str.isalnum, made)):
            if self._shown:
                self._words(f"{made} ", context)
            else:
                self._marker = made
        elif node.tag == "li" and context.list_style in ("disc", "circle", "square"):
            self._marker = BULLET
        elif node.tag == "li" and context.list_style != "none":
            self._marker = counters.content(f"counter(list-item, {context.list_style}) '.'", node)
        elif node.tag == "li" and made:
            self._marker = BULLET

    def _words(self, words: str, context: _Context) -> None:
        if words.strip():
            self._first_line = self._first_line if self._shown else self._line
            self._shown.append(context)
        self._parts.append(StyledText.styled(words, context.style))

    def _end_paragraph(self) -> None:
        if not self._shown and not any(part.inserts for part in self._parts):
            self._parts = []
            return
        first = self._shown[0] if self._shown else _Context()
        model = Line(
            StyledText(),
            self._file,
            self._first_line,
            size=min((context.size for context in self._shown), default=1),
            # An item's later paragraphs stand further in than its mark.
            indent=first.indent + (first.indent > 0 and not self._marker),
            heading=first.heading,
            quoted=first.quoted,
            pointer=not first.heading and all(context.in_link for context in self._shown),
        )
        self._flow += flow.paragraph(StyledText.join(self._parts), model, self._marker)
        self._marker = "" if self._shown else self._marker
        self._parts, self._shown = [], []

    def _apart(self, node: LexborNode, context: _Context) -> Flow:
        """What an element holds, read without disturbing the text around it."""
        around = self._flow, self._parts, self._shown, self._marker, self._first_line
        self._flow, self._parts, self._shown, self._marker = [], [], [], ""
        self._children(node, context)
        self._end_paragraph()
        within = self._flow
        self._flow, self._parts, self._shown, self._marker, self._first_line = around
        return within

    def _footnote(self, note: LexborNode, context: _Context) -> Footnote:
        if note.mem_id not in self._footnotes:
            text = flow.as_text(self._apart(note, _Context(context.depth + 1)))
            self._footnotes[note.mem_id] = Footnote(text)
        return self._footnotes[note.mem_id]

    def _picture(self, node: LexborNode, context: _Context) -> None:
        address, words = attribute(node, "src"), " ".join(attribute(node, "alt").split())
        if (
            "1" in (attribute(node, "width"), attribute(node, "height"))
            or context.style & Style.STRUCK
        ):
            return  # a spacer, or a picture that has been deleted
        try:
            data = linked_file(address, self._path, self._root)
            self._parts.append(
                StyledText.holding(picture_of(data, words, _integer(node, "width", 0)))
            )
        except UnusableFile as reason:
            self._omit("picture", f"the picture {address[:80]} {reason}")
            if words:
                self._words(f"[{words}]", context)

    def _figure(self, node: LexborNode, context: _Context) -> None:
        within = self._apart(node, context)
        figures = [item for item in within if isinstance(item, Figure)]
        if figures and node.css_first("figcaption"):
            caption = flow.as_text(list(flow.lines_of(within)))
            within = [*figures[:-1], replace(figures[-1], caption=figures[-1].caption + caption)]
        self._flow += within

    def _table(self, node: LexborNode, context: _Context) -> None:
        caption: Flow = []
        rows: list[list[SourceCell]] = []
        for part in node.iter():
            if part.tag == "caption":
                caption = self._apart(part, context)
            for row in (child for child in part.iter() if child.tag == "tr"):
                if row.mem_id not in self._notes:
                    in_row = _within(row, self._sheet.of(row), context)
                    cells = (cell for cell in row.iter() if cell.tag in ("td", "th"))
                    rows.append([self._cell(cell, in_row, part.tag == "thead") for cell in cells])
        self._flow += flow.table(rows, caption)

    def _cell(self, node: LexborNode, context: _Context, in_head: bool) -> SourceCell:
        within = self._apart(node, _within(node, self._sheet.of(node), context))
        spans = _integer(node, "colspan"), _integer(node, "rowspan")
        return SourceCell(within, *spans, is_header=in_head or node.tag == "th")

    def _preformatted(self, node: LexborNode, context: _Context) -> None:
        around, self._flow = self._flow, []
        self._children(node, context)
        within, text = self._flow, StyledText.join(self._parts).sub(re.compile(BREAK), "\n")
        self._flow, self._parts, self._shown = around + within, [], []
        is_verbatim = len(_RULE_START.findall(text.plain)) < _FEWEST_RULES_IN_TEXT
        gap = True
        for number, match in enumerate(re.finditer(r"(?m)^.*$", text.plain), self._line):
            if (content := text[match.start() or None : match.end()].cleaned()).plain:
                indent = (len(match[0]) - len(match[0].lstrip())) / 2
                line = Line(content, self._file, number, gap=gap, indent=indent)
                self._flow.append(replace(line, verbatim=is_verbatim))
            gap = not content.plain

    def _omit(self, kind: OmissionKind, message: str) -> None:
        self._source.omissions.append(Omission(kind, self._file, self._line, message))


def _within(node: LexborNode, properties: Properties, outer: _Context) -> _Context:
    tag = node.tag or ""
    style = outer.style | _TAG_STYLES.get(tag, 0)
    for name, sets, clears, flag in _CSS_STYLES if properties else ():
        if value := properties.get(name):
            if re.search(sets, value):
                style |= flag
            elif clears and re.search(clears, value):
                style &= ~flag.value
    kind = outer.list_style
    if tag in ("ol", "ul", "menu"):
        kind = _LIST_TYPES.get(attribute(node, "type"), "decimal" if tag == "ol" else "disc")
    indent = _LIST_INDENT * (tag in ("ol", "ul", "menu"))
    if tag in ("p", "div", "li"):
        indent += css.ems(properties.get("margin-left", "")) or 0
    return _Context(
        outer.depth + 1,
        style,
        _size(node, properties, outer.size),
        outer.indent + indent,
        int(tag[1]) if re.fullmatch("h[1-6]", tag) else outer.heading,
        outer.quoted or tag in ("aside", "blockquote"),
        outer.in_link or (tag == "a" and _leads_elsewhere(node)),
        css.list_style(properties) or kind,
        outer.lists + (tag in ("ol", "ul", "menu")),
    )


def _size(node: LexborNode, properties: Properties, outer: float) -> float:
    length = properties.get("font-size", "")
    if size := css.ems(length):
        return size * outer if re.search(r"\d(?:em|%)", length) else size
    return _FONT_SIZES.get(attribute(node, "size"), outer) if node.tag == "font" else outer


def _is_permalink(node: LexborNode) -> bool:
    """The sign that many sites put beside each heading, or at a section's end to go back up."""
    is_local_link = node.tag == "a" and attribute(node, "href").startswith("#")
    return is_local_link and node.text().strip() in ("#", "¶", "🔗", "↑")


def _leads_elsewhere(link: LexborNode) -> bool:
    """A rule's number often links to the rule itself."""
    address = attribute(link, "href")
    holders = [link, *([link.parent] if link.parent else [])]
    names = {attribute(node, name) for node in holders for name in ("id", "name")} - {""}
    return bool(address) and address.partition("#")[2] not in names


def _integer(node: LexborNode, name: str, default: int = 1) -> int:
    match = re.fullmatch(r"\s*(-?\d{1,6})(?:px)?\s*", attribute(node, name))
    return int(match[1]) if match else default
