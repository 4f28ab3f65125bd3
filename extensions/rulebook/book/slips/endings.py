"""What follows a sound citation, and shows that it was meant to go on: `63.51(B)`, `63.51-59`."""

import re

from rulebook.book import ids
from rulebook.book.citations.candidates import (
    ENGLISH_LETTER,
    Mention,
    around,
    is_decimal,
    split_letter,
)
from rulebook.book.citations.quantities import counts_something
from rulebook.book.documents import CountsIf, Slip
from rulebook.book.slips.common import CITES_AFTER, INVISIBLE, slip_at

_LOOSE_CLAUSE = re.compile(
    r"\s?[(\[]\s?(?P<enclosed>[A-Za-z])\s?[)\]]"
    rf"|(?:[-–.:/_{INVISIBLE}]|\s|\s[-–]\s(?=.[).,;]))(?P<capital>[A-Z])\b"
    r"|(?:[-.\s]|[,.]\s|\s(?:and|or)\s)(?P<last>[A-Za-z])(?=\)|[.,;](?:\s|$)|$)"
)
_LOOSE_LETTER = re.compile(r"(?:[;+]\s?|\s\+\s|\s|\.|\s?\()(?P<letter>[B-Z])(?=\)|[.,;](?:\s|$)|$)")
_SHORT_RANGE = re.compile(
    r"(?:(?P<glued>[-‐‑‒–—−/]\.?|(?:,|\s?[-–]|\s(?:and|or|to))\s?\.)|(?P<join>,\s?|\s(?:[-–&]|and|or|to|through)\s))"
    r"(?P<decimals>\d{1,4})(?P<clause>[A-Z])?(?![\w%]|[.,]\d)"
)
_SPLIT_DECIMALS = re.compile(r" (?P<digits>\d{1,2}[A-Z]?)(?=\)|[.,;](?:\s|$)|$)")
_OPEN_RANGE = re.compile(r"[-–]\s?(?=[).,;]\D|[).]?$)")
_NAMED_CLAUSE_AFTER = re.compile(r",?\s\(?clause\s\(?(?P<letter>[A-Z])\b")
_NAMED_CLAUSE_BEFORE = re.compile(r"\b[Cc]lause\s\(?(?P<letter>[A-Z])\)?\s(?:of|in)\s(?:rule\s)?$")
_ROMAN_CLAUSE = re.compile(r"\.[IVX]+\b")


def mistyped_ending(text: str, listed: list[Mention]) -> Slip | None:
    """The slip that ends a list of citations, if there is one."""
    number = ids.number_of(listed[0].target)
    if number.isdecimal():
        return _backward_chapters(text, listed[-1])
    # Where letters are levels, one that follows a number is no stray clause.
    return _ending(text, listed[-1]) if is_decimal(number) else None


def _backward_chapters(text: str, last: Mention) -> Slip | None:
    """`rules 67-64`, unless it is `rule 63-51` for 63.51."""
    found = re.compile(r"[-–](\d{1,3})(?![\w.-]\w)\b").match(text, last.end)
    if found and text[: last.start].rstrip().lower().endswith(("rules", "chapters")):
        low = f"{ids.book_of(last.target)}:{found[1]}"
        span = last.start, found.end()
        return slip_at(text, span, [last.target], CountsIf.ALWAYS, range_from=low)
    return None


def _ending(text: str, last: Mention) -> Slip | None:
    """A clause, or the end of a range, that is written so that it does not count."""
    before, after = around(text, last.start, last.end)
    rule = split_letter(last.target)[0]

    def slip(found: re.Match[str], meant: str, unless: str = "", range_from: str = "") -> Slip:
        span = last.start, last.end + found.end()
        return slip_at(text, span, [meant], CountsIf.ALWAYS, unless, range_from)

    if found := _SHORT_RANGE.match(after):
        decimals, rest = rule.rpartition(".")[2], after[found.end() :]
        is_alike = len(found["decimals"]) == len(decimals) and found["decimals"][0] == decimals[0]
        if found["glued"] or (is_alike and (found["clause"] or CITES_AFTER.match(rest))):
            kept = rule[: len(rule) - min(len(decimals), len(found["decimals"]))]
            is_range = re.search(r"[-‐‑‒–—−]|to|through", found[0])
            meant = kept + found["decimals"] + (found["clause"] or "")
            if not counts_something(rest):
                return slip(found, meant, range_from=last.target if is_range else "")
    if found := _OPEN_RANGE.match(after):
        return slip(found, last.target)
    if rule != last.target:
        found = _LOOSE_LETTER.match(after)
        return slip(found, rule + found["letter"]) if found else None
    if found := _SPLIT_DECIMALS.match(after):
        return slip(found, rule + found["digits"])
    if found := _NAMED_CLAUSE_AFTER.match(after):
        return slip(found, rule + found["letter"], unless=rule + found["letter"])
    if found := _NAMED_CLAUSE_BEFORE.search(before):
        span, meant = (last.start - len(found[0]), last.end), rule + found["letter"]
        return slip_at(text, span, [meant], CountsIf.ALWAYS, unless=meant)
    if found := _ROMAN_CLAUSE.match(after):
        return slip(found, rule + found[0], unless=rule + found[0])
    if found := _LOOSE_CLAUSE.match(after):
        assert found.lastgroup
        letter, rest = found[found.lastgroup], after[found.start(found.lastgroup) :]
        # The number may head a title, as in a link's text: "1.12 A late ship".
        may_be_word = letter == "I" or (letter == "A" and not before.strip())
        if not (ENGLISH_LETTER.match(rest) or (may_be_word and re.match(r".\s+\w", rest))):
            return slip(found, rule + letter.upper())
    return None
