"""Read the number that a line may begin with, in every way that it could be meant."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

Key = tuple[int, ...]  # a place in the outline: 63.51 is (63, 5, 1), and 7.0 is (7,)
APPENDIX = 10_000  # added to a letter's rank, so that appendices follow the chapters

# The words that name a rule, and those that name a group of rules, in a few languages.
RULE_WORD = (
    r"§|(?i:(?:art|sec)\.|(?:article|artikel|art[ií]c[uo]lo|artigo|artykuł|článek|статья|стаття"
    r"|rule|regel|règle|regla|regola|regra|правило|law|loi|section|sección|clause|by-?law)\b)"
)
GROUP_WORD = (
    r"(?i:chapter|part|title|appendix|annex|kapitel|teil|abschnitt|anhang|chapitre|titre|annexe"
    r"|cap[ií]t[uo]lo|parte|t[ií]t[uo]lo|hoofdstuk|capitolo|rozdział|глава|раздел)\b"
)
_MARK = r"(?P<mark>(?:[^\w\s(\[{|“\"'‘+±$−§-]{1,6}\s*)?)"
_PRINTED = re.compile(
    _MARK + rf"(?P<word>(?=[^a-z])(?:{RULE_WORD})\s*)?(?P<open>[\[({{|]\s?)?"
    r"(?P<number>(?:[A-Z]?[0-9]{1,4}|[A-Z])(?:\.[0-9]{1,4}){1,8}|[A-Z][0-9]{1,2}(?=[.:]?\s|\.[A-Z][a-z]))(?![0-9])"
    r"(?P<letter>[a-z]{1,2}(?=[\s.)\]]|$)|[A-Z](?=\.?\s+[A-Z]))?"
    r"(?P<close>\.?\s?[\])}|])?(?P<stop>[.:](?![0-9]))?"
)
_ALTERNATING = re.compile(
    r"(?:[-*•]\s+)?(?P<number>(?:[A-Z][0-9]{1,3}|[0-9]{1,3}[a-z](?![a-z]))"
    r"(?:[0-9]{1,3}|[a-z](?![a-z])){0,8}\+*)(?P<stop>[.):])?(?=\s|$)"
)
_DIGIT = "[0-9OoQIlSBZ!i]"
_SCANNED = re.compile(
    r"(?P<mark>(?:[^\w\s(\[{]{1,3}\s*|\w\s+(?=[\[({]))?)(?P<open>[\[({|]{1,2}\s*|[CFJLTfjrt](?=[0-9]))?"
    rf"(?P<number>{_DIGIT}{{1,4}}(?:\s{{0,2}}[.,:;·'-]{{1,2}}\s{{0,2}}{_DIGIT}{{1,4}}){{0,3}}"
    rf"(?:\s{{1,2}}{_DIGIT}{{1,2}}(?=\s*[\])}}]|(?<=\d[I1l])\s))?)"
    r"(?:(?P<close>\s*[\])}|]{1,2}|[Jj](?=\s|[A-Z]))|(?=\s|$)|(?<=[I1l])(?=[A-Z][a-z]))"
)
_CLEAR_START = re.compile(r"(?:([\[({])\w+[.,][\w.]+[\])}]|\d+\.[\d.]+\s)\s*[A-Z]")
_BRACKETS_DOUBT = (0.7, 1.0, 0.0)  # for a number with none, one or both
_AS_DIGITS = str.maketrans("OoQIl!iSBZ", "0001111582")
_HEAD = re.compile(
    rf"[#\s]{{0,7}}(?P<word>(?:{GROUP_WORD}|{RULE_WORD})\s*)?\[?"
    r"(?P<number>[0-9]{1,4}(?![0-9])|[A-Z](?![A-Za-z]))(?P<stop>[.:)\]]?)(?:\s*[-–—:]\s)?\s*"
    r"(?=[“\"'‘]?[^\W\d_]|$)"
)


@dataclass(frozen=True, slots=True)
class NumberReading:
    number: str
    key: Key
    doubt: float = 0
    letter: str = ""  # of a subrule such as 100.1a


@dataclass(frozen=True, slots=True)
class Start:
    """A line that may start an entry."""

    index: int
    readings: tuple[NumberReading, ...]
    end: int  # where the line's words begin
    mark: str = ""  # a change bar or a speck before the number
    word: str = ""  # as in "Rule 5.1" and "Appendix G"
    brackets: str = ""
    stop: bool = False

    @property
    def key(self) -> Key:
        return self.readings[0].key


def uses_brackets(texts: Iterable[str]) -> bool:
    """Whether the book sets its numbers in brackets, as in [8.37]."""
    opens = [bool(match[1]) for text in texts if (match := _CLEAR_START.match(text[:40]))]
    return sum(opens) > 0.3 * len(opens)


def read_start(index: int, text: str, by_digit: bool, bracketed: bool) -> Start | None:
    """The line as the start of a rule. With `by_digit`, each decimal is a level."""
    printed = _read_printed(index, text[:60], by_digit, bracketed)
    scanned = _read_scanned(index, text[:60], by_digit, bracketed)
    if not printed or not scanned:
        return printed or scanned
    if printed.end != scanned.end:
        return max(printed, scanned, key=lambda start: start.end)
    both = sorted({*printed.readings, *scanned.readings}, key=lambda r: (r.doubt, r.key))
    return replace(printed, readings=tuple(both))


def read_alternating(index: int, text: str) -> Start | None:
    """The line as the start of a rule whose levels are figures and letters by turns: 9f12, A3b."""
    match = _ALTERNATING.match(text[:60])
    if not match:
        return None
    number = match["number"]
    key = list(key_of(number))
    key += [0, number.count("+")] if "+" in number else []  # a note that follows its rule
    return Start(index, (NumberReading(number, tuple(key)),), match.end(), stop=bool(match["stop"]))


def key_of(number: str) -> Key:
    """The place of a number in which each run of figures, and each letter, is a level."""
    return tuple(map(_rank, re.findall(r"[0-9]+|[A-Za-z]", number)))


def read_head(index: int, text: str, large: bool) -> Start | None:
    """The line as a chapter's heading, numbered with a whole number or a letter."""
    match = _HEAD.match(text[:60])
    if not match or (match["number"].isalpha() and not (match["stop"] or match["word"] or large)):
        return None
    number = match["number"].lstrip("0") or "0"
    reading = NumberReading(number, (_rank(number),))
    return Start(index, (reading,), match.end(), word=match["word"] or "", stop=bool(match["stop"]))


def _read_printed(index: int, text: str, by_digit: bool, bracketed: bool) -> Start | None:
    match = _PRINTED.match(text)
    if not match or bool(match["open"]) != bool(match["close"]):
        return None
    number, letter = match["number"], match["letter"] or ""
    doubt = 0.7 if bracketed and (letter or number[0].isalpha() or not match["open"]) else 0.0
    return Start(
        index,
        tuple(readings(number, by_digit, doubt, letter)),
        match.end(),
        match["mark"].strip(),
        match["word"] or "",
        (match["open"] or "").strip() + (match["close"] or "")[-1:],
        bool(match["stop"]),
    )


def _read_scanned(index: int, text: str, by_digit: bool, bracketed: bool) -> Start | None:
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
        reading
        for found, doubt in sorted(numbers.items(), key=lambda item: item[1])
        if re.fullmatch(r"(?:0|[1-9][0-9]*)(?:\.[0-9]+)+", found)
        for reading in readings(found, by_digit, doubt)
    )
    if not meant:
        return None
    return Start(index, meant, match.end(), match["mark"].strip(), brackets=brackets)


def readings(
    number: str, by_digit: bool, doubt: float = 0, letter: str = ""
) -> Iterator[NumberReading]:
    first, *rest = number.split(".")
    top = tuple(map(_rank, re.findall("[A-Z]|[0-9]+", first)))  # A4 is section 4 of part A
    levels: list[tuple[list[str], float]] = [(rest, 0)]
    if rest and not rest[-1].strip("0"):
        levels = [(rest[:-1], 0)]
    elif by_digit and len(rest) == 1:
        digits = rest[0]
        # The tenth rule of 9.9 is 9.910, so any two digits may be one level.
        levels = [(list(digits), 0)] + [
            ([*digits[:i], digits[i : i + 2], *digits[i + 2 :]], 0.5)
            for i in range(len(digits) - 1)
            if digits[i] != "0"
        ]
    subrule = (0, 26 * (len(letter) - 1) + ord(letter[-1].lower()) - 96) if letter else ()
    for parts, extra in levels:
        yield NumberReading(number, (*top, *map(int, parts), *subrule), doubt + extra, letter)


def follows(before: Key, after: Key) -> bool:
    """Whether one place in the outline comes straight after another."""
    shared = next((i for i, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), None)
    if shared is None:
        return len(after) > len(before) and max(after[len(before) :]) <= 1
    return after[shared] == before[shared] + 1 and max(after[shared + 1 :], default=0) <= 1


def comes_next(before: str, after: str) -> bool:
    """The same of two printed numbers, whether they are like 5.2.1 or like 5.21."""
    return any(
        follows(next(readings(before, by_digit)).key, next(readings(after, by_digit)).key)
        for by_digit in (False, True)
    )


def _rank(part: str) -> int:
    if part.isalpha():
        return APPENDIX * part.isupper() + ord(part.lower()) - ord("a") + 1
    return int(part)
