"""Numbers that are so mistyped that the scanner does not take them for citations."""

import re
from collections.abc import Iterator

from rulebook.book.citations import Scanner
from rulebook.book.citations.candidates import around, is_bracketed
from rulebook.book.citations.quantities import counts_something, has_unit, is_quantity
from rulebook.book.documents import CountsIf, Slip
from rulebook.book.numbering import Numbering
from rulebook.book.slips.common import CITES_AFTER, INVISIBLE, slip_at

_START, _END = r"(?<![\w$])(?<!\d[.,:/])", r"(?![\w%]|[.,:/]\d)"
_WRONG_POINT = re.compile(
    rf"{_START}(?P<chapter>[1-9]\d{{0,2}})"
    rf"(?P<point>(?P<stray>\.\.|\.,|,\.|[·•．。_>]|\.[-{INVISIBLE}]|[{INVISIBLE}]\.| \.)"
    r"|(?P<comma>,)|(?P<space> ?\.\s)|[-–:;/' ])"
    rf"(?P<decimals>\d{{1,4}})(?P<clause>[A-Z])?{_END}"
)
_NO_POINT = re.compile(
    rf"{_START}(?<![.-])(?P<digits>[1-9]\d{{2,5}})(?P<clause>[A-Z])?{_END}(?!-\d)"
)
_GARBLED = re.compile(r"(?<![\w$])(?<!\w\.)[\w|]{1,3}\.[\w!|]{0,24}\w(?:\.\d+)*(?!\w)")
_GLUED = re.compile(r"(?<![\w.])(?P<word>[^\W\d_]+)\.?(?P<number>\d{1,3}(?:\.\d+)+[A-Za-z]?)(?!\w)")
_HALF = re.compile(
    r"(?i:\b(?:see|rule)\s+)(?P<number>\.\d+[A-Z]?|\d+\.\?+|\d{1,2}(?=\)|\.(?:\s+[A-Z]|\)|$)))"
)
_LABELS = re.compile(
    r"(?<![\w.,-])(?=[\w.,–-]{0,9}\d)(?:\d{1,3}|[A-Za-z]{1,4})(?:[.,–-](?:\d{1,3}|[A-Za-z]))+(?![\w%])"
)
_LOOKALIKES = str.maketrans("OoIlLi|!SB", "0011111158")
_WELL_FORMED = re.compile(r"[1-9]\d{0,2}(?:\.\d+)+[A-Za-z]?")
_YEAR = re.compile(r"1[0-9]{3}|20\d\d")
_NUMBERED_THING = re.compile(
    r"(?i)\b(?:hex|turn|row|column|square|space|step|round|card|roll|result|number|year)(?:e?s)?"
    r"(?:\sof)?\s+(?:[\d,]+\s(?:and\s|or\s|to\s)?)*$"
)
_PLACE_BEFORE = re.compile(r"(?i)\b(?:in|under|per)\s+$")


def mistyped_numbers(scanner: Scanner, text: str, book: str) -> Iterator[Slip]:
    """Every candidate, the likelier kinds first. They may overlap."""
    for finder in (_wrong_separators, _wrong_points, _no_points, _glued, _garbled, _halves):
        yield from finder(scanner, text, book)


def _wrong_separators(scanner: Scanner, text: str, book: str) -> Iterator[Slip]:
    """In a declared numbering, its labels with other marks between them: `9,B.4`, `see 1-3.6`."""
    for found in _LABELS.finditer(text) if any(b.numbering for b in scanner.books.values()) else ():
        lead = scanner.lead(text, found.start())
        declared = scanner.books[lead.book or book].numbering
        labels = re.findall(r"\d+|[^\W\d]+", found[0])
        if not declared or not (lead.introduces or (len(labels) > 2 and "." in found[0])):
            continue
        number = Numbering.of(declared).joined(labels)
        if number and number != found[0] and not Numbering.of(declared).fits(found[0]):
            meant, own = (f"{lead.book or book}:{each}" for each in (number, found[0]))
            yield slip_at(text, found.span(), [meant], CountsIf.ENTRY_EXISTS, unless=own)


def _wrong_points(scanner: Scanner, text: str, book: str) -> Iterator[Slip]:
    """`1,19`, `1. 19`, `1..19`, `see 1-19`."""
    for found in _WRONG_POINT.finditer(text):
        lead = scanner.lead(text, found.start())
        number = f"{found['chapter']}.{found['decimals']}{found['clause'] or ''}"
        declared = scanner.books[lead.book or book].numbering
        if declared and not Numbering.of(declared).fits(f"{found['chapter']}.1"):
            continue
        if counts_if := _wrong_point_counts_if(text, found, lead.introduces):
            yield slip_at(text, found.span(), [f"{lead.book or book}:{number}"], counts_if)


def _no_points(scanner: Scanner, text: str, book: str) -> Iterator[Slip]:
    """`see 6351`, `6351A`."""
    for found in _NO_POINT.finditer(text):
        digits, clause = found["digits"], found["clause"] or ""
        before, after = around(text, *found.span())
        lead = scanner.lead(text, found.start())
        is_year = _YEAR.fullmatch(digits) and not clause and not before.lower().endswith("rule ")
        if is_year or counts_something(after):
            continue
        if lead.introduces or (clause and is_bracketed(before, after)):
            counts_if = CountsIf.CHAPTER_EXISTS
        elif clause or (is_bracketed(before, after) and int(digits) % 5):
            counts_if = CountsIf.ENTRY_EXISTS if len(digits) == 3 else CountsIf.CHAPTER_EXISTS
        else:
            continue
        meant = [f"{lead.book or book}:{digits[:n]}.{digits[n:]}{clause}" for n in (2, 1)]
        chapter = f"{lead.book or book}:{found[0]}"
        yield slip_at(text, found.span(), meant, counts_if, unless=chapter)


def _glued(scanner: Scanner, text: str, book: str) -> Iterator[Slip]:
    """`see1.19`, `GST9.82`."""
    for found in _GLUED.finditer(text):
        word, number = found["word"], found["number"]
        before, after = around(text, *found.span())
        spaced = f"{before}{word} "
        lead = scanner.lead(spaced, len(spaced))
        if not lead.introduces:
            is_short = re.fullmatch(r"\d+\.\d", number)
            is_lookalike = len(word) == 1 and word.translate(_LOOKALIKES).isdigit()
            labels = (spaced, f"{before}{word}. ")
            if (
                is_short
                or is_lookalike
                or word in "xX"
                or any(is_quantity(b, number, after) for b in labels)
            ):
                continue
        meant, written = [f"{lead.book or book}:{number}"], f"{book}:{found[0]}"
        yield slip_at(text, found.span(), meant, CountsIf.CHAPTER_EXISTS, unless=written)


def _garbled(scanner: Scanner, text: str, book: str) -> Iterator[Slip]:
    """A letter for a digit, or letters and digits that follow a number: `1.1l`, `1.11AZ`."""
    for found in _GARBLED.finditer(text):
        written = found[0]
        if not (re.search(r"\d", written) and re.search(r"[^\d.]", written)):
            continue
        before, after = around(text, *found.span())
        lead = scanner.lead(text, found.start())
        number = _ungarbled(written)
        amount = re.fullmatch(r"(\d+\.\d+)([A-Za-z]+\d?)", written)
        is_amount = amount and _is_amount(before, amount[1], amount[2], after)
        if number and (lead.introduces or not is_amount):
            meant, own = [f"{lead.book or book}:{number}"], f"{lead.book or book}:{written}"
            is_sure = lead.introduces or is_bracketed(before, after)
            counts_if = CountsIf.ALWAYS if is_sure else CountsIf.CHAPTER_EXISTS
            yield slip_at(text, found.span(), meant, counts_if, unless=own)


def _halves(scanner: Scanner, text: str, book: str) -> Iterator[Slip]:
    """`see .19`, `see 63.??`, or `(see 63)` where there is no such chapter."""
    for found in _HALF.finditer(text):
        if not found["number"].isdigit() or found[0].lower().startswith("see"):
            meant = f"{book}:{found['number']}"
            yield slip_at(text, found.span("number"), [meant], CountsIf.ALWAYS, unless=meant)


def _wrong_point_counts_if(text: str, found: re.Match[str], introduced: bool) -> CountsIf | None:
    chapter, decimals = found["chapter"], found["decimals"]
    before, after = around(text, *found.span())
    bracketed = is_bracketed(before, after)
    is_mild = found["stray"] or found["comma"] or found["space"]
    if found["clause"] and (is_mild or bracketed or introduced):
        return CountsIf.CHAPTER_EXISTS
    if introduced:
        is_prose = counts_something(after) and not found["stray"]
        return None if is_prose or (len(decimals) == 1 and not is_mild) else CountsIf.CHAPTER_EXISTS
    if len(decimals) == 1 or _NUMBERED_THING.search(before.removesuffix("(")):
        return None
    if found["comma"] and len(decimals) == 3:  # more likely thousands
        return (
            CountsIf.ENTRY_EXISTS if decimals[-1] != "0" and not counts_something(after) else None
        )
    if is_quantity(before, f"{chapter}.{decimals}", after):
        return None
    if found["space"] and not bracketed:  # more likely the end of a sentence
        reads_on = CITES_AFTER.match(after) or _PLACE_BEFORE.search(before)
        return CountsIf.CHAPTER_EXISTS if reads_on and not counts_something(after) else None
    if is_mild or (bracketed and found["point"] in ";'"):
        return CountsIf.CHAPTER_EXISTS
    # A range rises, and neither a time nor a date begins so high.
    falls = int(chapter) > (int(decimals) if found["point"] in "-–" else 31)
    return CountsIf.ENTRY_EXISTS if bracketed and (falls or found["point"] == " ") else None


def _ungarbled(written: str) -> str | None:
    """The number that was most likely meant, or None if this is not much like one."""
    head, last = written[:-1].translate(_LOOKALIKES), written[-1]
    for number in (head + last.translate(_LOOKALIKES), head + last):
        if _WELL_FORMED.fullmatch(number) and number != written and len(number) > 3:
            return number
    if begun := re.match(
        r"[1-9]\d*\.\d{2,}[A-Z]?(?![a-z]*\d\d)|[1-9]\d*\.\d[A-Z](?=[A-Z\d])", written
    ):
        return begun[0]
    digits = re.sub(r"[^\d.]", "", written)
    has_one_stray = (
        written[0].isdigit() and len(written) - len(digits) == 1 and written[-1].isdigit()
    )
    return digits if has_one_stray and _WELL_FORMED.fullmatch(digits) else None


def _is_amount(before: str, number: str, unit: str, after: str) -> bool:
    """Whether letters that follow a decimal are its unit: `7.92mm`, `1.5l of oil`."""
    if has_unit(unit) or (len(unit) == 1 and unit not in "lIOo"):
        return True  # the scanner has already taken any single letter that is a clause
    return len(unit) <= 3 and (after.startswith(" of ") or is_quantity(before, number, " units"))
