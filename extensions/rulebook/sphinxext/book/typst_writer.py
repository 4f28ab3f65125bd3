"""A doctree as Typst code. All text is written as string literals, so none can act as markup."""

import hashlib
import re
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from docutils import nodes
from PIL import Image
from sphinx.util import logging

from rulebook.book.model import Model
from rulebook.sphinxext.book.anchors import PAGE_ANCHOR
from rulebook.sphinxext.nodes import ENTRY
from rulebook.support.textfiles import write_if_changed

logger = logging.getLogger(__name__)

# Functions of Typst or of book.typ that take a node's content. The first that fits is used.
BY_KIND: dict[type[nodes.Node], str] = {
    nodes.strong: "strong",
    nodes.emphasis: "emph",
    nodes.superscript: "super",
    nodes.subscript: "sub",
    nodes.rubric: "subheading",
    nodes.term: "term",
    nodes.definition: "definition",
    nodes.block_quote: "inset-quote",
    nodes.footnote: "small-print",
    nodes.label: "super",
    nodes.caption: "small-print",
    nodes.legend: "small-print",
    nodes.line: "block",
    nodes.paragraph: "paragraph",
}
BY_CLASS = {
    "adjudication-verdict": "emph",
    "struck": "strike",
    "underlined": "underline",
    "cite-mark": "aside",
    "chart-rule": "aside",
    "clause-letter": "strong",
    "sources": "strong",
    "rule-links": "rule-links",
    "games-line": "games-line",
    "note-flags": "games-line",
    "note-question": "emph",
    "caveat": "small-print",
    "remark": "small-print",
    "chart-notes": "small-print",
    "table-working": "small-print",
    "result-source": "lead-in",
    "fold-title": "lead-in",
    "adjudication": "worked-example",
    "table-result": "worked-example",
    "printed": "printed-wording",
    "glossary": "glossary",
}
_UNSEEN = (nodes.comment, nodes.raw, nodes.system_message, nodes.substitution_definition)
_TO_ESCAPE = re.compile(r'["\\\x00-\x1f\x7f]')
POINTS_PER_PIXEL = 0.75
SHORT_CELL = 12  # characters, such as "35 or more" or a citation
LONGEST_WORD = 30  # characters; a longer one may be broken anywhere


def quoted(text: str) -> str:
    """The text as a Typst string literal."""
    return '"' + _TO_ESCAPE.sub(lambda found: f"\\u{{{ord(found[0]):x}}}", text) + '"'


def call(function: str, *arguments: str, **named: str) -> str:
    return f"{function}({', '.join([*(f'{k}: {v}' for k, v in named.items()), *arguments])})"


def _sequence(parts: Iterable[str]) -> str:
    given = list(filter(None, parts))
    return given[0] if len(given) == 1 else "{" + "\n".join(given) + "}" if given else '""'


def _array(parts: Iterable[str]) -> str:
    return "(" + "".join(f"{part}, " for part in parts) + ")"


def _breakable(text: str) -> str:
    """An address or a row of dots would otherwise run off the page."""
    return re.sub(rf"\S{{{LONGEST_WORD},}}", lambda word: "\u200b".join(word[0]), text)


def _drawable(file: Path) -> bytes | None:
    """A picture in a format that Typst reads. One damaged picture would stop the whole book."""
    if file.suffix.lower() == ".svg":
        return _drawable_svg(file.read_bytes())
    try:
        with Image.open(file) as image:
            image.load()
            if image.format in ("PNG", "JPEG", "GIF", "WEBP"):
                return file.read_bytes()
            image.convert("RGBA").save(converted := BytesIO(), "PNG")
            return converted.getvalue()
    except (OSError, Image.DecompressionBombError):
        return None


def _drawable_svg(data: bytes) -> bytes | None:
    """Only Typst can tell whether it draws one."""
    import typst

    trial = {"main.typ": b'#image("picture.svg")', "picture.svg": data}
    try:
        typst.compile(trial, ignore_system_fonts=True)  # type: ignore[call-overload]
    except typst.TypstError:
        return None
    return data


def _unbroken(cell: str) -> list[str]:
    """The parts of a cell's text that should each stay on one line."""
    return [cell] if len(cell) <= SHORT_CELL else [word[:LONGEST_WORD] for word in cell.split()]


def _longest(texts: Iterable[str]) -> str:
    """A few, since the one with the most letters may not be the widest."""
    return _array(map(quoted, sorted(set(texts), key=lambda text: (len(text), text))[-3:]))


def _after_number(title: nodes.Element) -> list[nodes.Node]:
    """The words of a heading that begins with its entry's number."""
    number, *words = title.children
    if not (words and isinstance(number, nodes.Element) and "number" in number["classes"]):
        return []
    if isinstance(words[0], nodes.Text):
        words[0] = nodes.Text(words[0].lstrip())
    return words


class TypstWriter:
    """Writes a document tree as Typst source, from which the PDF is compiled."""

    def __init__(self, model: Model, sources: Path, output: Path) -> None:
        self.model, self.sources, self.output = model, sources, output
        self.anchors: set[str] = set()
        self.source_page = ""  # of an import, shown only where it changes
        self.depth = 1  # of headings; a part's title has the first level

    def write(self, book: nodes.document) -> str:
        """The book as one expression. Its pictures are copied to the output folder."""
        self.anchors = {anchor for node in book.findall(nodes.Element) for anchor in node["ids"]}
        self.anchors |= {PAGE_ANCHOR + page["docname"] for page in book.children}  # type: ignore[index]
        return self._all(book.children)

    def picture(self, path: str, words: str = "", width: str = "") -> str:
        """The picture at this path in the project, or its words if it cannot be shown."""
        file = self.sources / path
        data = _drawable(file) if file.is_file() else None
        if data is None:
            logger.warning("The PDF cannot show the picture %s.", path)
            return call("aside", quoted(f"[Picture: {words or path}]"))
        # Typst knows a format by its first bytes, but an SVG may begin with a long comment.
        suffix = ".svg" if file.suffix.lower() == ".svg" else ""
        name = f"pictures/{hashlib.sha256(data).hexdigest()[:16]}{suffix}"
        write_if_changed(self.output / name, data)
        pixels = re.fullmatch(r"(\d+(?:\.\d+)?)(?:px)?", width)
        size = f"{float(pixels[1]) * POINTS_PER_PIXEL}pt" if pixels else "auto"
        return call("picture", quoted(name), quoted(words), width=size)

    def _all(self, children: Iterable[nodes.Node]) -> str:
        return _sequence(map(self._node, children))

    def _node(self, node: nodes.Node) -> str:
        if not isinstance(node, nodes.Element):
            return quoted(_breakable(re.sub(r"[ \n]+", " ", node.astext())))
        if isinstance(node, _UNSEEN):
            is_break = isinstance(node, nodes.raw) and node.astext().startswith("<br")
            return "linebreak()" if is_break else ""
        methods = (getattr(self, f"_{kind.__name__}", None) for kind in type(node).__mro__)
        written: str = next(filter(None, methods), self._plain)(node)
        for name in node["classes"]:
            written = call(BY_CLASS[name], written) if name in BY_CLASS else written
        if isinstance(node, nodes.section) or not node["ids"]:
            return written
        return _sequence([self._anchors(node), written])

    def _anchors(self, node: nodes.Element) -> str:
        return _sequence(call("anchor", quoted(anchor)) for anchor in node["ids"])

    def _plain(self, node: nodes.Element) -> str:
        function = next((name for kind, name in BY_KIND.items() if isinstance(node, kind)), "")
        content = self._all(node.children)
        return call(function, content) if function else content

    # Each method below writes the kind of node that it is named for.

    def _start_of_file(self, node: nodes.Element) -> str:
        start = call("anchor", quoted(PAGE_ANCHOR + node["docname"]))
        part = node["part"] and call("part", quoted(node["part"]))
        return _sequence([part, start, self._all(node.children)])

    def _section(self, node: nodes.Element) -> str:
        self.depth += 1
        title, entry = node[0], self.model.entries.get(node.get(ENTRY, ""))
        assert isinstance(title, nodes.Element)
        named = {"level": str(self.depth), "anchors": self._anchors(node)}
        words = title.children
        if entry:
            book = self.model.books[entry.book].short
            named |= {
                "book": quoted(book),
                "number": quoted(entry.number),
                "kind": quoted(entry.kind),
                "has-title": str(bool(entry.title) or entry.kind == "chapter").lower(),
            }
            words = _after_number(title) or [nodes.Text(entry.title)]
        written = _sequence(
            [call("titled", self._all(words), **named), self._all(node.children[1:])]
        )
        self.depth -= 1
        return written

    def _paragraph(self, node: nodes.Element) -> str:
        if "source-page" not in node["classes"]:
            return self._plain(node)
        before, self.source_page = self.source_page, node.astext()
        return call("source-page", self._plain(node)) if self.source_page != before else ""

    def _reference(self, node: nodes.Element) -> str:
        content = self._all(node.children)
        if node.get("refid") in self.anchors:
            link = "link-with-page" if "with-page" in node["classes"] else "cite-link"
            return call(link, quoted(node["refid"]), content)
        address = node.get("refuri", "")
        return call("link", quoted(address), content) if ":" in address else content

    def _footnote_reference(self, node: nodes.Element) -> str:
        return call("super", self._reference(node))

    def _literal_block(self, node: nodes.Element) -> str:
        return call("preformatted", quoted(node.astext()))

    def _transition(self, _node: nodes.Element) -> str:
        return "line(length: 100%, stroke: 0.4pt)"

    def _bullet_list(self, node: nodes.Element) -> str:
        items = [item for item in node.children if isinstance(item, nodes.Element)]
        if any("clause" in item["classes"] for item in items):
            return self._all(items)
        marker = {"marker": "[]"} if "own-marks" in node["classes"] else {}
        return call("list", *map(self._plain, items), **marker)

    def _enumerated_list(self, node: nodes.Element) -> str:
        styles = {"loweralpha": "a.", "upperalpha": "A.", "lowerroman": "i.", "upperroman": "I."}
        style = quoted(styles.get(node.get("enumtype", ""), "1."))
        items = (self._all(item.children) for item in node.children)
        return call("enum", *items, start=str(int(node.get("start", 1))), numbering=style)

    def _list_item(self, node: nodes.Element) -> str:
        """Among clauses, which hang from their letters."""
        letter = node.next_node(nodes.reference) if "clause" in node["classes"] else None
        if letter is None:
            return call("list", self._all(node.children))
        del letter.parent[:2]  # with the space after it
        return call("clause", quoted(letter.astext()), self._all(node.children))

    def _Admonition(self, node: nodes.Element) -> str:
        has_title = bool(node.children) and isinstance(node[0], nodes.title)
        title = self._node(node[0]) if has_title else quoted(node.tagname.capitalize())
        body = self._all(node.children[has_title:])
        title = "none" if "own-label" in node["classes"] else title
        kind = "minor" if "minor" in node["classes"] else node.get("kind", "")
        return call("boxed", quoted(kind), title, body)

    def _container(self, node: nodes.Element) -> str:
        if "readings" in node["classes"]:
            return call("side-by-side", *map(self._node, node.children))
        if "conflict" in node["classes"] and isinstance(node[0], nodes.paragraph):
            return call("conflict", self._all(node.children))
        return self._all(node.children)

    def _image(self, node: nodes.Element) -> str:
        return self.picture(node["uri"], node.get("alt", ""), str(node.get("width", "")))

    def _table(self, node: nodes.Element) -> str:
        rows = [row for row in node.findall(nodes.row) if row.parent.parent.parent is node]
        count = int(next(node.findall(nodes.tgroup))["cols"])
        # What each column needs at the least, and what it could use.
        texts = [[c.astext() for c in row.children] for row in rows if len(row) == count]
        columns = list(zip(*texts, strict=True)) or [("",)] * count
        words = (
            _longest(word for text in column for word in _unbroken(text)) for column in columns
        )
        lines = (_longest(text.replace("\n", " ") for text in column) for column in columns)
        head = [row for row in rows if isinstance(row.parent, nodes.thead)]
        return call(
            "chart",
            caption=self._node(node[0]) if isinstance(node[0], nodes.title) else "none",
            words=_array(words),
            lines=_array(lines),
            head=_array(self._cell(cell) for row in head for cell in row.children),
            body=_array(self._cell(cell) for row in rows[len(head) :] for cell in row.children),
            rows=str(len(rows)),
        )

    def _cell(self, node: nodes.Node) -> str:
        assert isinstance(node, nodes.Element)
        content = self._all(node.children)
        is_heading = {"chart-key", "chart-heading"} & set(node["classes"])
        if is_heading or isinstance(node.parent.parent, nodes.thead):
            content = call("strong", content)
        spans = {"colspan": node.get("morecols", 0) + 1, "rowspan": node.get("morerows", 0) + 1}
        return call("table.cell", content, **{k: str(n) for k, n in spans.items() if n > 1})
