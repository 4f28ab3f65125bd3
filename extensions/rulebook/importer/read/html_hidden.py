"""Tell what a web page hides from what it only folds away until a reader opens it."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rulebook.importer.read.css import Properties, attribute, ems

_FOLDING = re.compile(r"(?i)collaps|accordion|\btabs?\b|tab-?(?:pane|content)|fold|spoiler|toggle")
_OPENERS = "button, summary, [onclick], [role=button], [role=tab], [aria-expanded]"
_NAMES_A_TARGET = ("aria-controls", "data-target", "data-bs-target", "onclick", "popovertarget")
_FAR = 60  # ems off the page
_LONGEST_OPENER = 200  # characters
_LONGEST_HIDDEN = 1000  # characters: with more, it is a page that a script shows


def is_out_of_sight(node: LexborNode, properties: Properties) -> bool:
    """Whether the element is not drawn, with all that it holds."""
    is_closed = node.tag == "dialog" and "open" not in node.attrs
    if ("hidden" in node.attrs or is_closed) and "display" not in properties:
        return True
    if not properties:
        return False
    sizes = (properties.get(name, "") for name in ("height", "max-height", "width", "max-width"))
    is_shut = properties.get("overflow") in ("hidden", "clip") and any(map(_is_nothing, sizes))
    offsets = (properties.get(name, "") for name in ("left", "top", "text-indent", "margin-left"))
    return (
        properties.get("display") == "none"
        or properties.get("content-visibility") == "hidden"
        or properties.get("transform") == "scale(0)"
        or (
            _is_nothing(properties.get("opacity", ""))
            and "transition" not in properties
            and "animation" not in properties
        )
        or bool(re.fullmatch(r"rect\((?:[01](?:px)?[, ]*){4}\)", properties.get("clip", "")))
        or properties.get("clip-path") in ("inset(50%)", "inset(100%)")
        or any(offset[:1] == "-" and (ems(offset[1:]) or 0) > _FAR for offset in offsets)
        or is_shut
    )


def _is_nothing(length: str) -> bool:
    return bool(re.fullmatch(r"0+(?:\.0+)?[a-z%]*|1px", length))


class Folds:
    """A part is folded if something on the page could open it."""

    def __init__(self, page: LexborHTMLParser) -> None:
        self._has_scripts = page.css_first("script") is not None
        self._targets = {
            word
            for name in _NAMES_A_TARGET
            for node in page.css(f"[{name}]")
            for word in re.findall(r"[\w.:-]+", attribute(node, name))
        }
        if self._has_scripts:
            self._targets |= {attribute(node, "href")[1:] for node in page.css("a[href^='#']")} - {
                ""
            }

    def __contains__(self, node: LexborNode) -> bool:
        if attribute(node, "hidden") == "until-found" or attribute(node, "role") == "tabpanel":
            return True
        if attribute(node, "id") in self._targets:
            return True
        if node.tag not in ("div", "section", "article", "main", "body", "dd", "ol", "ul"):
            return False
        before = node.prev
        while before and not before.is_element_node:
            before = before.prev
        opener = before if before and len(before.text()) < _LONGEST_OPENER else None
        return (
            bool(_FOLDING.search(attribute(node, "class")))
            or bool(opener and (opener.css_first(_OPENERS) or opener.tag == "label"))
            or (self._has_scripts and len(node.text()) > _LONGEST_HIDDEN)
        )
