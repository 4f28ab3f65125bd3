"""A Word file's styles and its automatic numbers, which are not in its text."""

import re
from collections import defaultdict
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulebook.importer.read.flow import BULLET, numeral
from rulebook.importer.read.word_package import integer, value

_NUMERALS = {"decimalZero": "01", "lowerLetter": "a", "upperLetter": "A"}
_NUMERALS |= {"lowerRoman": "i", "upperRoman": "I", "decimal": "1"}
_SAME_INDENT = 0.3  # ems

RunProperties = dict[str, Element]  # by name


class Styles:
    def __init__(self, root: Element) -> None:
        self._by_id = {style.get("styleId"): style for style in root.findall("style")}
        usual = root.findall("style[@type='paragraph'][@default='1']")
        self.usual = usual[0].get("styleId") if usual else None
        self.defaults = {each.tag: each for each in root.findall("docDefaults/rPrDefault/rPr/*")}
        self._of_runs: dict[str | None, RunProperties] = {None: {}}

    def of_runs(self, style_id: str | None) -> RunProperties:
        """How the style sets its text."""
        if style_id not in self._of_runs:
            settings = (
                x for style in reversed(self.chain(style_id)) for x in style.findall("rPr/*")
            )
            self._of_runs[style_id] = {each.tag: each for each in settings}
        return self._of_runs[style_id]

    def chain(self, style_id: str | None) -> list[Element]:
        """The style, then those that it is based on."""
        chain: list[Element] = []
        while (style := self._by_id.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = value(style, "basedOn")
        return chain


def inherited(chain: list[Element], path: str, attribute: str = "val") -> str | None:
    """A property as the nearest holder sets it. A switch with no value gives the empty string."""
    return next((v for holder in chain if (v := value(holder, path, attribute)) is not None), None)


class ListItem(NamedTuple):
    marker: str
    scheme: Element
    level: int
    format: Element


class ListNesting:
    """Word knows an item's level in its own list. Only indents say that one list is in another."""

    def __init__(self) -> None:
        self._open: list[tuple[ListItem | None, float, int]] = []  # each with its indent and depth

    def depth(self, item: ListItem | None, indent: float, has_own_mark: bool) -> int | None:
        """How many lists the next paragraph is within, or None if it is in none of Word's."""
        if not item and not has_own_mark:
            around = (d for _, its, d in self._open if 0 < indent > its - _SAME_INDENT)
            return max(around, default=None)
        kin = [(x.level, d) for x, _, d in self._open if x and item and x.scheme is item.scheme]
        if item and kin:
            depth = max(kin[0][1] + item.level - kin[0][0], 1)
        else:
            outer = max((d for _, its, d in self._open if its < indent - _SAME_INDENT), default=0)
            if not item and not outer:
                self._open = []
                return None
            depth = max(outer, item.level if item else 0) + 1
        self._open = [*(each for each in self._open if each[2] < depth), (item, indent, depth)]
        return depth


class ListDefinitions:
    """Counts the numbered paragraphs, so it must be shown each one once and in order."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._lists = {each.get("numId"): each for each in root.findall("num")}
        self._schemes = {each.get("abstractNumId"): each for each in root.findall("abstractNum")}
        self._styles = styles
        self._counts: dict[Element, dict[int, int]] = defaultdict(dict)  # by scheme, not list
        self._begun: set[tuple[Element, int]] = set()
        self.unknown_formats: set[str] = set()  # of numbers that were given as figures instead

    def next(self, chain: list[Element]) -> ListItem | None:
        """The paragraph with these properties as an item, if it is one."""
        listing = self._lists.get(inherited(chain, "pPr/numPr/numId"))
        scheme = self._scheme(listing)
        if listing is None or scheme is None:
            return None
        overriding = listing.findall("lvlOverride/lvl")
        levels = {integer(lvl.get("ilvl")): lvl for lvl in scheme.findall("lvl") + overriding}
        styled = {value(level, "pStyle"): depth for depth, level in levels.items()}
        by_style = next((styled[s] for x in chain if (s := x.get("styleId", "")) in styled), None)
        is_set = value(chain[0], "pPr/numPr/ilvl") is not None or by_style is None
        depth = integer(inherited(chain, "pPr/numPr/ilvl")) if is_set else by_style or 0
        if depth not in levels:
            return None
        counts = self._count(listing, scheme, levels, depth)
        if (kind := _format(levels[depth])) not in (*_NUMERALS, "bullet", "none"):
            self.unknown_formats.add(kind)
        return ListItem(_written(levels, depth, counts), scheme, depth, levels[depth])

    def _scheme(self, listing: Element | None) -> Element | None:
        scheme = self._schemes.get(value(listing, "abstractNumId"))
        if style := value(scheme, "numStyleLink"):
            listing = self._lists.get(inherited(self._styles.chain(style), "pPr/numPr/numId"))
            return self._schemes.get(value(listing, "abstractNumId"))
        return scheme

    def _count(
        self, listing: Element, scheme: Element, levels: dict[int, Element], depth: int
    ) -> dict[int, int]:
        counts = self._counts[scheme]
        for level in sorted(level for level in levels if level <= depth):
            restart = value(listing, f"lvlOverride[@ilvl='{level}']/startOverride")
            if restart and (listing, level) not in self._begun:
                counts[level] = integer(restart)
            elif level in counts:
                counts[level] += level == depth
            else:
                counts[level] = integer(value(levels[level], "start"))
            self._begun.add((listing, level))
        for level in [level for level in counts if level > depth]:
            if depth < integer(value(levels.get(level), "lvlRestart"), level):
                del counts[level]
        return counts


def _format(level: Element | None) -> str:
    return value(level, ".//numFmt") or "decimal"


def _written(levels: dict[int, Element], depth: int, counts: dict[int, int]) -> str:
    if _format(levels[depth]) == "bullet":
        return BULLET
    all_decimal = value(levels[depth], "isLgl") in ("", "1", "true")

    def number(match: re.Match[str]) -> str:
        level = int(match[1]) - 1
        kind = _format(levels.get(level))
        if kind == "none":
            return ""
        first = _NUMERALS.get(kind, "1")
        return numeral(counts.get(level, 1), "1" if all_decimal and first.isalpha() else first)

    return re.sub(r"%(\d)", number, value(levels[depth], "lvlText") or "").strip()
