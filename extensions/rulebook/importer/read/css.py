"""The little of CSS that bears on a page's meaning: emphasis, what is hidden, and numbering."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from rulebook.importer.read.flow import numeral

Properties = dict[str, str]

_WANTED = re.compile(
    r"font(?:-weight|-style|-size|-family)?|text-decoration(?:-line)?|vertical-align|display"
    r"|margin-left|list-style(?:-type)?|counter-(?:reset|increment|set)|content|mso-list"
)
_PSEUDO_ELEMENT = re.compile(r"::?(before|marker)$")
_NUMERALS = {"decimal": "1", "decimal-leading-zero": "01", "lower-roman": "i", "upper-roman": "I"}
_NUMERALS |= {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_EMS_IN = {"em": 1, "rem": 1, "%": 0.01, "px": 1 / 16, "pt": 1 / 12, "in": 6, "cm": 2.36}


class Stylesheet:
    def __init__(self, page: LexborHTMLParser, sheets: Iterable[str]) -> None:
        self._found: dict[tuple[int, str], Properties] = defaultdict(dict)
        used = {name for node in page.css("[class]") for name in attribute(node, "class").split()}
        rules = [rule for sheet in sheets for rule in _rules(sheet)]
        for selector, properties in sorted(rules, key=lambda rule: _specificity(rule[0])):
            if ":not" not in selector and not used >= set(re.findall(r"\.([\w-]+)", selector)):
                continue
            pseudo = _PSEUDO_ELEMENT.search(selector)
            try:
                nodes = page.css(_PSEUDO_ELEMENT.sub("", selector))
            except SelectolaxError:
                continue  # as a browser skips what it does not know
            for node in nodes:
                self._found[node.mem_id, pseudo[1] if pseudo else ""].update(properties)

    def of(self, node: LexborNode, pseudo_element: str = "") -> Properties:
        """The properties that are set on the element itself."""
        found = self._found.get((node.mem_id, pseudo_element), {})
        own = "" if pseudo_element else attribute(node, "style")
        return found | _properties(own) if own else found


class Counters:
    """CSS counters, by which a browser numbers lists and a style sheet numbers anything."""

    def __init__(self) -> None:
        # For each name, from the outermost: the depth of the element that began it, and its value.
        self._open: dict[str, list[list[int]]] = defaultdict(list)

    def apply(self, properties: Properties, depth: int) -> None:
        """Count an element at this depth of the page."""
        for name, value in _counted(properties.get("counter-reset", ""), 0):
            self._open[name] = [each for each in self._open[name] if each[0] < depth]
            self._open[name].append([depth, value])
        for name, value in _counted(properties.get("counter-increment", ""), 1):
            self._innermost(name, depth)[1] += value
        for name, value in _counted(properties.get("counter-set", ""), 0):
            self._innermost(name, depth)[1] = value

    def leave(self, depth: int) -> None:
        """End the counters that the children of an element began."""
        for counters in self._open.values():
            while counters and counters[-1][0] > depth:
                counters.pop()

    def content(self, value: str, node: LexborNode) -> str:
        """The text of a `content` property."""
        parts = []
        for token in tinycss2.parse_component_value_list(value):
            if token.type == "string":
                parts.append(token.value)
            elif token.type == "function":
                words = [a.value for a in token.arguments if a.type in ("ident", "string")]
                parts.append(self._call(token.lower_name, words, node) if words else "")
        return "".join(parts)

    def _call(self, function: str, arguments: list[str], node: LexborNode) -> str:
        if function == "attr":
            return attribute(node, arguments[0])
        kind = _NUMERALS.get(arguments[-1], "1")
        values = [numeral(value, kind) for _, value in self._open[arguments[0]]] or ["0"]
        if function == "counters" and len(arguments) > 1:
            return arguments[1].join(values)
        return values[-1] if function == "counter" else ""

    def _innermost(self, name: str, depth: int) -> list[int]:
        if not self._open[name]:
            self._open[name].append([depth, 0])
        return self._open[name][-1]


def attribute(node: LexborNode, name: str) -> str:
    return node.attrs.get(name) or ""


def list_style(properties: Properties) -> str | None:
    """The kind of a list's marks, if the properties name one."""
    words = f"{properties.get('list-style-type', '')} {properties.get('list-style', '')}".split()
    return next((w for w in words if w in (*_NUMERALS, "none", "disc", "circle", "square")), None)


def ems(length: str) -> float | None:
    match = re.fullmatch(r"(\d{0,5}\.?\d{1,9})([a-z%]+)", length)
    return float(match[1]) * _EMS_IN[match[2]] if match and match[2] in _EMS_IN else None


def _rules(sheet: str) -> Iterator[tuple[str, Properties]]:
    """Rules for some media only are passed over."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule" and (properties := _properties(rule.content)):
            for selector in re.split(r",(?![^(]*\))", tinycss2.serialize(rule.prelude)):
                yield selector.strip(), properties


def _properties(declarations: Any) -> Properties:
    return {
        each.lower_name: tinycss2.serialize(each.value).strip()
        for each in tinycss2.parse_blocks_contents(declarations, True, True)
        if each.type == "declaration" and _WANTED.fullmatch(each.lower_name)
    }


def _specificity(selector: str) -> tuple[int, int, int]:
    classes = len(re.findall(r"[.\[]|(?<!:):(?!:|before)", selector))
    return selector.count("#"), classes, len(re.findall(r"(?:^|[\s>+~])\w", selector))


def _counted(value: str, default: int) -> Iterator[tuple[str, int]]:
    for name, number in re.findall(r"([A-Za-z_][\w-]*)(?:\s+(-?\d{1,9}))?", value):
        if name != "none":
            yield name, int(number or default)
