"""Read what a line begins with, if it could be a number in any numbering."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rulebook.importer.numbering.words import RULE_WORD

# Labels of figures or letters, with or without separators: 9.B.4.d, 1-3-6, 9f12, EV1.2, r203a.
# A letter counts only where it cannot be the first of a word.
NUMBER = (
    r"(?:[0-9]{1,4}|[A-Z]{1,4}|[a-z]{1,2}(?=[0-9]))"
    r"(?:(?:[.-]|(?<=[A-Za-z]))[0-9]{1,4}(?![0-9])"
    r"|[.-](?![AIa] [a-z])(?:[A-Z]|[IVX]{2,5}|[a-z]{1,2}|[ivx]{3,4})(?=[\d\s.,;:)\]]|-\d|$)"
    r"|(?<=[0-9])(?:[a-z]{1,2}(?=[\d\s.,;:)\]>+]|-\d|$)|[A-Z](?=\.?\s+[A-Z]|[)\]]))"
    r"){1,11}+\+*"
)
_PRINTED = re.compile(
    r"(?P<sign>(?:[^\w\s(\[{<|“\"'‘+±$−§-]{1,6}\s*|[-\w]\s+(?=\w{1,4}[.-]?\w))??)"
    rf"(?P<word>(?=[^a-z])(?:{RULE_WORD})\s*)?(?P<open>[\[({{<|]\s?)?"
    rf"(?P<number>{NUMBER})(?:\((?P<letter>[a-z])\))?"
    r"(?(open)(?P<close>\.?\s?[\])}>|]))(?P<stop>[.:](?![0-9])|(?<!\.\d)(?<!\.\d\d)\)(?!\S))?"
)
# Typed on another keyboard, or set for the look of it.
_LOOK_ALIKES = str.maketrans(
    "АВСЕНІКМОРТХΑΒΕΗΙΚΜΝΟΡΤΧ\u2024．－０１２３４５６７８９（）",
    "ABCEHIKMOPTXABEHIKMNOPTX..-0123456789()",
)
_DIGIT = "[0-9OoQIlSBZ!i]"
_SCANNED = re.compile(
    r"(?P<sign>(?:[^\w\s(\[{]{1,3}\s*|\w\s+(?=[\[({]))?)(?P<open>[\[({|]{1,2}\s*|[CFJLTfjrt](?=[0-9]))?"
    rf"(?P<number>{_DIGIT}{{1,4}}(?:\s{{0,2}}[.,:;·'-]{{1,2}}\s{{0,2}}{_DIGIT}{{1,4}}){{0,3}}"
    rf"(?:\s{{1,2}}{_DIGIT}{{1,2}}(?=\s*[\])}}]|(?<=\d[I1l])\s))?)"
    r"(?:(?P<close>\s*[\])}|]{1,2}|[Jj](?=\s|[A-Z]))|(?=\s|$)|(?<=[I1l])(?=[A-Z][a-z]))"
)
_CLEAR_START = re.compile(r"(?:([\[({])\w+[.,][\w.]+[\])}]|\d+\.[\d.]+\s)\s*[A-Z]")
_BRACKETS_DOUBT = (0.7, 1.0, 0.0)  # for a number with none, one or both
_AS_DIGITS = str.maketrans("OoQIl!iSBZ", "0001111582")
_LONGEST = 60  # characters, with all that stands before the number


@dataclass(frozen=True, slots=True)
class Mark:
    """A number at the start of a line."""

    numbers: tuple[tuple[str, float], ...]  # each that may be meant, and the doubt of it
    end: int  # where the line's words begin
    sign: str = ""  # a change bar, a speck or an ornament before the number
    word: str = ""  # as in "Rule 5.1"
    brackets: str = ""
    stop: bool = False

    @property
    def number(self) -> str:
        return self.numbers[0][0]


def uses_brackets(texts: Iterable[str]) -> bool:
    """Whether the book sets its numbers in brackets, as in [8.37]."""
    opens = [bool(match[1]) for text in texts if (match := _CLEAR_START.match(text[:40]))]
    return sum(opens) > 0.3 * len(opens)


def read_mark(text: str, bracketed: bool = False) -> Mark | None:
    """The number as it is printed, or as it was before a scanner misread it."""
    text = text[:_LONGEST].translate(_LOOK_ALIKES)
    printed, scanned = _read_printed(text, bracketed), _read_scanned(text, bracketed)
    if not printed or not scanned:
        return printed or scanned
    if printed.end != scanned.end:
        return max(printed, scanned, key=lambda mark: mark.end)
    both = sorted(dict([*scanned.numbers, *printed.numbers]).items(), key=lambda each: each[::-1])
    return replace(printed, numbers=tuple(both))


def _read_printed(text: str, bracketed: bool) -> Mark | None:
    match = _PRINTED.match(text)
    if not match or not re.search(r"[0-9]|^[IVX]+\.[A-Z]", match["number"]):
        return None
    number = match["number"] + (match["letter"] or "")
    is_odd = bracketed and not (match["open"] and number.replace(".", "").isdecimal())
    return Mark(
        ((number, 0.7 if is_odd else 0.0),),
        match.end(),
        match["sign"].strip(),
        match["word"] or "",
        (match["open"] or "").strip() + (match["close"] or "")[-1:],
        bool(match["stop"]),
    )


def _read_scanned(text: str, bracketed: bool) -> Mark | None:
    match = _SCANNED.match(text)
    if not match:
        return None
    printed, opened, closed = match["number"], match["open"], match["close"]
    brackets = (opened or "").strip()[:1] + (closed or "")[-1:]
    if not (re.search("[0-9]", printed) or (brackets and "." in printed)):
        return None
    # "1. 4 FOG" and "B. 10 coins" are items, but in "63. 51 FOG" the space may be the scanner's.
    if not brackets and not re.fullmatch(r"\w+(?:\s?[.,]\w+|(?<=\d)[.,]\s\w{2,})+", printed):
        return None
    number = re.sub(r"\W+", ".", re.sub(r"\s", "", printed.translate(_AS_DIGITS)))
    doubt = 0.0 if number == printed else 0.3 if bracketed else 2.0
    numbers = {number: doubt}
    if bracketed:  # a bracket that is missing may have been read as a 1
        starts = (0, 1) if not opened and number[0] == "1" else (0,)
        ends = (0, 1) if not closed and number[-1] == "1" else (0,)
        numbers = {
            number[start : len(number) - end]: doubt
            + _BRACKETS_DOUBT[bool(opened or start) + bool(closed or end)]
            for start in starts
            for end in ends
        }
    if "." not in number:
        if not re.search(r"[\[\]{}]", brackets):
            return None
        numbers = {f"{n[:i]}.{n[i:]}": 3.0 for n in numbers for i in (1, 2)}
    meant = tuple(
        each
        for each in sorted(numbers.items(), key=lambda each: each[1])
        if re.fullmatch(r"(?:0|[1-9][0-9]*)(?:\.[0-9]+)+", each[0])
    )
    return Mark(meant, match.end(), match["sign"].strip(), brackets=brackets) if meant else None
