"""What an element of a web page hands down to those within it."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from rulebook.importer.read import css
from rulebook.importer.read.colours import is_invisible
from rulebook.importer.read.css import Properties, attribute
from rulebook.importer.read.text import Style

LISTS = ("ol", "ul", "menu")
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
_LIST_TYPES |= {"1": "decimal"}
_FONT_SIZES = dict(zip("1234567", (0.63, 0.82, 1.0, 1.13, 1.5, 2.0, 3.0), strict=True))
_SMALLEST_TYPE = 0.2  # ems


@dataclass(frozen=True)
class Inherited:
    level: int = 0  # how many elements it is within
    style: int = Style.PLAIN
    size: float = 1.0
    font: str = ""
    ink: str = "black"
    ground: str = ""  # the colour behind it, if that is known
    is_visible: bool = True
    indent: float = 0.0
    heading: int = 0
    quoted: bool = False
    in_link: bool = False
    target: str = ""  # as `Link.target`
    list_style: str = "disc"
    lists: int = 0  # how many it is within

    @property
    def hides_words(self) -> bool:
        is_lost = not self.heading and is_invisible(self.ink, self.ground)
        return not self.is_visible or self.size < _SMALLEST_TYPE or is_lost


def within(
    node: LexborNode, properties: Properties, outer: Inherited, target: str = ""
) -> Inherited:
    """`target` is where the element leads, if it is a link within the book."""
    tag = node.tag or ""
    kind = outer.list_style
    if tag in LISTS or tag == "li":
        usual = kind if tag == "li" else "decimal" if tag == "ol" else "disc"
        kind = _LIST_TYPES.get(attribute(node, "type"), usual)
    own = node.attributes if tag == "font" else {}
    font = (
        properties.get("font-family")
        or own.get("face")
        or ("" if "font" in properties else outer.font)
    )
    margin = css.ems(properties.get("margin-left", "")) if tag in ("p", "div", "li") else 0
    visibility = properties.get("visibility")
    return Inherited(
        level=outer.level + 1,
        style=_style(properties, outer.style | _TAG_STYLES.get(tag, 0)),
        size=_size(node, properties, outer.size),
        font=font.partition(",")[0].strip("\"' "),
        ink=properties.get("color") or own.get("color") or outer.ink,
        ground=_ground(node, properties, outer.ground),
        is_visible=visibility not in ("hidden", "collapse") if visibility else outer.is_visible,
        indent=outer.indent + (margin or 0),
        heading=int(tag[1]) if re.fullmatch("h[1-6]", tag) else outer.heading,
        quoted=outer.quoted or tag == "blockquote",
        in_link=outer.in_link or (tag == "a" and _leads_elsewhere(node)),
        target=target or outer.target,
        list_style=css.list_style(properties) or kind,
        lists=outer.lists + (tag in LISTS),
    )


def _style(properties: Properties, style: int) -> int:
    for name, sets, clears, flag in _CSS_STYLES if properties else ():
        if value := properties.get(name):
            if re.search(sets, value):
                style |= flag
            elif clears and re.search(clears, value):
                style &= ~flag.value
    return style


def _size(node: LexborNode, properties: Properties, outer: float) -> float:
    length = properties.get("font-size", "")
    if (size := css.ems(length)) is not None:
        return size * outer if re.search(r"\d(?:em|%)", length) else size
    if length:
        return outer or 1.0
    return _FONT_SIZES.get(attribute(node, "size"), outer) if node.tag == "font" else outer


def _ground(node: LexborNode, properties: Properties, outer: str) -> str:
    is_placed = properties.get("position") in ("absolute", "fixed")
    if is_placed or "background-image" in properties or "background" in node.attrs:
        return ""
    own = properties.get("background-color") or properties.get("background")
    own = own or attribute(node, "bgcolor")
    return outer if own in ("", "none", "transparent", "inherit") else own


def _leads_elsewhere(link: LexborNode) -> bool:
    """A rule's number often links to the rule itself."""
    address = attribute(link, "href")
    holders = [link, *([link.parent] if link.parent else [])]
    names = {attribute(node, name) for node in holders for name in ("id", "name")} - {""}
    return bool(address) and address.partition("#")[2] not in names
