"""The little of CSS that bears on a page's meaning: emphasis, what is hidden, and numbering."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from rulebook.importer.read.flow import numeral

Properties = dict[str, str]

_WANTED = re.compile(
    r"font(?:-weight|-style|-size|-family)?|text-decoration(?:-line)?|vertical-align|display"
    r"|margin-left|list-style(?:-type)?|counter-(?:reset|increment|set)|content|mso-list"
    r"|visibility|content-visibility|opacity|transition|animation|transform|clip(?:-path)?|overflow"
    r"|(?:max-)?(?:height|width)|position|left|top|text-indent|color|background(?:-color|-image)?"
)
_PSEUDO_ELEMENT = re.compile(r"::?(before|after|marker)$")
_GROUPS = ("layer", "media", "supports", "container")
_NARROW_OR_PRINT = re.compile(
    r"(?i)^\s*(?:not\b|(?:only )?(?:print|speech))|max-|width ?<|prefers-|forced-|portrait"
)
_IMPORT = re.compile(r"""(?:url\(\s*)?["']?([^"')]+)["']?\s*\)?(.*)""")
_NO_LIST_STYLES = ("inside", "outside", "inherit", "initial", "unset", "revert")
_DEEPEST = 9  # rules within rules
_BULLETS = ("disc", "circle", "square")
_NUMERALS = {"decimal": "1", "decimal-leading-zero": "01", "lower-roman": "i", "upper-roman": "I"}
_NUMERALS |= {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_EMS_IN = {"em": 1, "rem": 1, "%": 0.01, "px": 1 / 16, "pt": 1 / 12, "in": 6, "cm": 2.36}


class _Rule(NamedTuple):
    selector: str
    properties: Properties
    is_layered: bool = False


class Stylesheet:
    def __init__(
        self, page: LexborHTMLParser, sheets: Iterable[str], read: Callable[[str], str]
    ) -> None:
        """`read` gives the sheet at an address."""
        self._found: dict[tuple[int, str], Properties] = defaultdict(dict)
        used = {name for node in page.css("[class]") for name in attribute(node, "class").split()}
        rules = [rule for sheet in sheets for rule in _rules(_parsed(sheet), read)]
        rules.sort(key=lambda rule: (not rule.is_layered, _specificity(rule.selector)))
        for selector, properties, _ in rules:
            if "(" not in selector and not used >= set(re.findall(r"\.([\w-]+)", selector)):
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
        if not pseudo_element and (own := attribute(node, "style")):
            found = found | _properties(tinycss2.parse_blocks_contents(own, True, True))
        return found and found | {name[1:]: x for name, x in found.items() if name[0] == "!"}


class Counters:
    """CSS counters, by which a browser numbers lists and a style sheet numbers anything."""

    def __init__(self) -> None:
        # For each name, from the outermost: the depth of the element that began it, and its value.
        self._open: dict[str, list[list[int]]] = defaultdict(list)
        self.unknown_styles: set[str] = set()  # of numbers that were given as figures instead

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
        style = next(iter(arguments[2 if function == "counters" else 1 :]), "decimal")
        if function.startswith("counter") and style not in _NUMERALS:
            self.unknown_styles.add(style)
        kind = _NUMERALS.get(style, "1")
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
    names = (w for w in words if re.fullmatch("[a-z-]+", w) and w not in _NO_LIST_STYLES)
    kind = next(names, "disc" if any(word[0] in "\"'" for word in words) else None)
    return "disc" if kind in _BULLETS else kind


def ems(length: str) -> float | None:
    if length == "0":
        return 0
    match = re.fullmatch(r"(\d{0,5}\.?\d{1,9})([a-z%]+)", length)
    return float(match[1]) * _EMS_IN[match[2]] if match and match[2] in _EMS_IN else None


def _rules(
    items: Any, read: Callable[[str], str], within: str = "", depth: int = 0
) -> Iterator[_Rule]:
    """Each selector with its properties, as a wide screen applies them. `read` gives an import."""
    for rule in items if depth < _DEEPEST else ():
        if rule.type == "qualified-rule":
            contents = tinycss2.parse_blocks_contents(rule.content, True, True)
            for own in re.split(r",(?![^(]*\))", tinycss2.serialize(rule.prelude)):
                own = own.strip()
                selector = own.replace("&", within) if "&" in own else f"{within} {own}".strip()
                if properties := _properties(contents):
                    yield _Rule(selector, properties)
                yield from _rules(contents, read, selector, depth + 1)
        elif rule.type == "at-rule":
            kind, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
            if kind == "import" and (found := _IMPORT.match(condition)) and is_for_screen(found[2]):
                yield from _rules(_parsed(read(found[1])), read, depth=depth + _DEEPEST // 3)
            elif (
                kind in _GROUPS
                and rule.content
                and is_for_screen(condition if kind != "layer" else "")
            ):
                contents = tinycss2.parse_blocks_contents(rule.content, True, True)
                for inner in _rules(contents, read, within, depth + 1):
                    yield inner._replace(is_layered=True) if kind == "layer" else inner


def is_for_screen(condition: str) -> bool:
    """Whether a wide screen meets a media query."""
    return any(not _NARROW_OR_PRINT.search(query) for query in condition.split(","))


def _parsed(sheet: str) -> Any:
    return tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)


def _properties(declarations: Any) -> Properties:
    """One that is marked as important has `!` before its name."""
    return {
        f"!{each.lower_name}" if each.important else each.lower_name: tinycss2.serialize(
            each.value
        ).strip()
        for each in declarations
        if each.type == "declaration" and _WANTED.fullmatch(each.lower_name)
    }


def _specificity(selector: str) -> tuple[int, int, int]:
    classes = len(re.findall(r"[.\[]|(?<!:):(?!:|before)", selector))
    return selector.count("#"), classes, len(re.findall(r"(?:^|[\s>+~])\w", selector))


def _counted(value: str, default: int) -> Iterator[tuple[str, int]]:
    for name, number in re.findall(r"([A-Za-z_][\w-]*)(?:\s+(-?\d{1,9}))?", value):
        if name != "none":
            yield name, int(number or default)
