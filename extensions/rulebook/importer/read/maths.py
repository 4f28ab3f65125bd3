"""Write a formula on one line, so that 1½ never becomes 11/2, nor √16 become 16.

Word stores formulas as OMML and web pages as MathML. Both are read into a `Formula`.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from selectolax.lexbor import LexborNode

from rulebook.importer.read.text import LOWERED, RAISED
from rulebook.importer.read.word_package import value

_VULGAR = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}
_RAISED = RAISED | {ord("n"): ord("ⁿ")}
_SIMPLE = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d]+|\W|[(\[⌊⌈][^()\[\]⌊⌋⌈⌉]*[)\]⌋⌉]")
_OMML_ROWS = {"oMath", "e", "num", "den", "sub", "sup", "deg", "lim", "fName", "box", "borderBox"}
_OMML_ROWS |= {"ins", "r"}
_MATHML_ROWS = {"math", "mrow", "mstyle", "mpadded", "mtd", "merror"}


class Formula(NamedTuple):
    text: str
    is_open: bool = False  # like a/b or √a, it would take in a figure that followed it
    is_known: bool = True  # nothing in it had a structure that cannot be written on one line


def after(before: str, formula: Formula) -> str:
    """The formula, kept apart from any figure that ends the text before it."""
    is_touching = before[-1:].isdecimal() and formula.text[:1].isdecimal()
    return f" {formula.text}" if is_touching else formula.text


def from_omml(element: Element) -> Formula:
    tag = element.tag
    if tag == "t":
        return Formula(element.text or "")
    if tag.endswith("Pr") or tag in ("del", "moveFrom", "bookmarkStart", "bookmarkEnd", "br"):
        return Formula("")
    parts = [(child.tag, from_omml(child)) for child in element if not child.tag.endswith("Pr")]
    terms, named = [term for _, term in parts], dict(parts)
    base, lower, upper = (named.get(name, Formula("")) for name in ("e", "sub", "sup"))

    def sign(name: str, usual: str) -> str:
        found = value(element, f"{tag}Pr/{name}")
        return usual if found is None else found

    if tag in _OMML_ROWS:
        return _row(terms)
    if tag == "f" and len(terms) == 2 and sign("type", "") != "noBar":
        return _fraction(*terms)
    if tag == "rad":
        return _root(base, named.get("deg", Formula("")))
    if tag in ("sSup", "sSub", "sSubSup"):
        return _scripts(base, lower, upper)
    if tag == "d":
        return _listed(terms, sign("sepChr", "|"), sign("begChr", "("), sign("endChr", ")"))
    if tag == "nary":
        return _listed([_scripts(Formula(sign("chr", "∫")), lower, upper), base], " ")
    if tag == "phant" and sign("show", "1") in ("0", "off", "false"):
        return Formula("")
    if tag in ("func", "oMathPara", "eqArr", "phant"):
        return _listed(terms, " " if tag == "func" else "; ")
    return _listed(terms, " ")._replace(is_known=not terms)


def from_mathml(node: LexborNode) -> Formula:
    tag = node.tag
    if tag in ("mn", "mi", "mo", "mtext", "ms"):
        return Formula(node.text() if tag == "mtext" else node.text().strip())
    if tag in ("mphantom", "annotation", "annotation-xml", "mspace", "none"):
        return Formula(" " if tag == "mspace" else "")
    terms, blank = (
        [from_mathml(child) for child in node.iter() if child.is_element_node],
        Formula(""),
    )
    match tag, terms:
        case _, []:
            return Formula(node.text().strip())
        case _, _ if tag in _MATHML_ROWS:
            return _row(terms)
        case "semantics", [first, *_]:
            return first
        case "mfrac", [upper, lower] if node.attrs.get("linethickness") not in ("0", "0px"):
            return _fraction(upper, lower)
        case "msqrt", _:
            return _root(_row(terms), blank)
        case "mroot", [base, degree]:
            return _root(base, degree)
        case "msup", [base, upper]:
            return _scripts(base, blank, upper)
        case "msub" | "munder", [base, lower]:
            return _scripts(base, lower, blank)
        case "msubsup" | "munderover", [base, lower, upper]:
            return _scripts(base, lower, upper)
        case "mfenced", _:
            return _listed(
                terms, ",", node.attrs.get("open", "(") or "", node.attrs.get("close", ")") or ""
            )
    return _listed(terms, " ")._replace(is_known=False)


def _made(text: str, parts: Iterable[Formula], is_open: bool = False) -> Formula:
    return Formula(text, is_open, all(part.is_known for part in parts))


def _row(terms: list[Formula]) -> Formula:
    terms = [term for term in terms if term.text or not term.is_known]
    if len(terms) == 1:
        return terms[0]
    text = ""
    for term, following in zip(terms, [*terms[1:], Formula("")], strict=False):
        is_mixed = text[-1:].isdecimal() and re.fullmatch(r"\d+/\d+", term.text)
        touches = (
            following.text[:1].isalnum()
            or (text[-1:].isalnum() and "/" in term.text)
            or text.endswith(("/", "÷"))
        )
        if is_mixed:
            text += f" {term.text}"
        else:
            text += f"({term.text})" if term.is_open and touches else term.text
    return _made(text, terms)


def _listed(terms: list[Formula], separator: str, opening: str = "", closing: str = "") -> Formula:
    return _made(opening + separator.join(t.text for t in terms if t.text) + closing, terms)


def _grouped(term: Formula) -> str:
    text = term.text.strip()
    return text if _SIMPLE.fullmatch(text) or not text else f"({text})"


def _fraction(upper: Formula, lower: Formula) -> Formula:
    text = f"{_grouped(upper)}/{_grouped(lower)}"
    return _made(_VULGAR.get(text, text), [upper, lower], is_open=text not in _VULGAR)


def _root(base: Formula, degree: Formula) -> Formula:
    sign = {"": "√", "2": "√", "3": "∛", "4": "∜"}.get(degree.text, f"root {degree.text} of ")
    return _made(sign + _grouped(base), [base, degree], is_open=True)


def _scripts(base: Formula, lower: Formula, upper: Formula) -> Formula:
    text, is_open = _grouped(base), False
    for term, small, mark in ((lower, LOWERED, "_"), (upper, _RAISED, "^")):
        if all(ord(character) in small for character in term.text):
            text += term.text.translate(small)
        else:
            text, is_open = text + mark + _grouped(term), True
    return _made(text, [base, lower, upper], is_open)
