"""A Word file's styles and its automatic numbers, which are not in its text."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from rulebook.importer.read.flow import BULLET, numeral
from rulebook.importer.read.word_package import integer, value

_NUMERALS = {"decimalZero": "01", "lowerLetter": "a", "upperLetter": "A"}
_NUMERALS |= {"lowerRoman": "i", "upperRoman": "I"}


class Styles:
    def __init__(self, root: Element) -> None:
        self._by_id = {style.get("styleId"): style for style in root.findall("style")}
        usual = root.findall("style[@type='paragraph'][@default='1']")
        self.usual = usual[0].get("styleId") if usual else None
        self.defaults = root.findall("docDefaults/rPrDefault")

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


class ListDefinitions:
    """Counts the numbered paragraphs, so it must be shown each one once and in order."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._lists = {each.get("numId"): each for each in root.findall("num")}
        self._schemes = {each.get("abstractNumId"): each for each in root.findall("abstractNum")}
        self._styles = styles
        self._counts: dict[Element, dict[int, int]] = defaultdict(
            dict
        )  # lists share their scheme's
        self._begun: set[tuple[Element, int]] = set()

    def next(self, chain: list[Element]) -> tuple[str, Element | None]:
        """The number or bullet of the paragraph with these properties, and its level's own."""
        listing = self._lists.get(inherited(chain, "pPr/numPr/numId"))
        scheme = self._scheme(listing)
        if listing is None or scheme is None:
            return "", None
        overriding = listing.findall("lvlOverride/lvl")
        levels = {integer(lvl.get("ilvl")): lvl for lvl in scheme.findall("lvl") + overriding}
        styled = {value(level, "pStyle"): depth for depth, level in levels.items()}
        by_style = next((styled[s] for x in chain if (s := x.get("styleId", "")) in styled), None)
        is_set = value(chain[0], "pPr/numPr/ilvl") is not None or by_style is None
        depth = integer(inherited(chain, "pPr/numPr/ilvl")) if is_set else by_style or 0
        if depth not in levels:
            return "", None
        counts = self._count(listing, scheme, levels, depth)
        return _written(levels, depth, counts), levels[depth]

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


def _written(levels: dict[int, Element], depth: int, counts: dict[int, int]) -> str:
    if value(levels[depth], "numFmt") == "bullet":
        return BULLET
    all_decimal = value(levels[depth], "isLgl") in ("", "1", "true")

    def number(match: re.Match[str]) -> str:
        level = int(match[1]) - 1
        kind = value(levels.get(level), "numFmt") or ""
        if kind == "none":
            return ""
        return numeral(counts.get(level, 1), "1" if all_decimal else _NUMERALS.get(kind, "1"))

    return re.sub(r"%(\d)", number, value(levels[depth], "lvlText") or "").strip()
