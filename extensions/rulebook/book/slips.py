"""Finding what looks like a citation and is not a sound one.

`1,19` is a slip in a book that has a chapter 1, and a plain number in any other. So a slip says
what must exist for it to count, and `Resolver.explain_slip` decides once the whole book is read.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from rulebook.book import ids
from rulebook.book.citations import ENGLISH_LETTER, Mention, Scanner, around, is_bracketed
from rulebook.book.documents import CountsIf, Slip
from rulebook.book.model import book_names
from rulebook.book.quantities import counts_something, has_unit, is_in_address, is_quantity

_START, _END = r"(?<![\w$])(?<!\d[.,:/])", r"(?![\w%]|[.,:/]\d)"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060"
_WRONG_POINT = re.compile(
    rf"{_START}(?P<chapter>[1-9]\d{{0,2}})"
    rf"(?P<point>(?P<stray>\.\.|\.,|,\.|[·•．。_]|\.[-{_INVISIBLE}]|[{_INVISIBLE}]\.| \.)"
    r"|(?P<comma>,)|(?P<space> ?\.\s)|[-–:;/' ])"
    rf"(?P<decimals>\d{{1,4}})(?P<clause>[A-Z])?{_END}"
)
_NO_POINT = re.compile(
    rf"{_START}(?<![.-])(?P<digits>[1-9]\d{{2,5}})(?P<clause>[A-Z])?{_END}(?!-\d)"
)
_GARBLED = re.compile(r"(?<![\w$])(?<!\w\.)[\w|]{1,3}\.[\w!|]{0,24}\w(?:\.\d+)*(?!\w)")
_GLUED = re.compile(r"(?<![\w.])(?P<word>[^\W\d_]+)\.?(?P<number>\d{1,3}(?:\.\d+)+[A-Za-z]?)(?!\w)")
_HALF = re.compile(
    r"(?i:\b(?:see|rule)\s+)(?P<number>\.\d+[A-Z]?|\d{1,2}(?=\)|\.(?:\s+[A-Z]|\)|$)))"
)
_LOOKALIKES = str.maketrans("OoIlLi|!SB", "0011111158")
_WELL_FORMED = re.compile(r"[1-9]\d{0,2}(?:\.\d+)+[A-Za-z]?")
_YEAR = re.compile(r"1[0-9]{3}|20\d\d")
_NUMBERED_THING = re.compile(
    r"(?i)\b(?:hex|turn|row|column|square|space|step|round|card|roll|result|number|year)(?:e?s)?"
    r"(?:\sof)?\s+(?:[\d,]+\s(?:and\s|or\s|to\s)?)*$"
)
_PLACE_BEFORE = re.compile(r"(?i)\b(?:in|under|per)\s+$")
_CITES_AFTER = re.compile(r"\s*(?:[).,;]|$)|\s(?:applies|says|governs|allows|covers|above|below)\b")

# What may follow a citation, and shows that it was meant to go on.
_LOOSE_CLAUSE = re.compile(
    r"\s?[(\[]\s?(?P<enclosed>[A-Za-z])\s?[)\]]"
    rf"|(?:[-–.:/_{_INVISIBLE}]|\s|\s[-–]\s(?=.[).,;]))(?P<capital>[A-Z])\b"
    r"|(?:[-.\s]|[,.]\s|\s(?:and|or)\s)(?P<last>[A-Za-z])(?=\)|[.,;](?:\s|$)|$)"
)
_LOOSE_LETTER = re.compile(r"(?:[;+]\s?|\s\+\s|\s|\.|\s?\()(?P<letter>[B-Z])(?=\)|[.,;](?:\s|$)|$)")
_SHORT_RANGE = re.compile(
    r"(?:(?P<glued>[-–—/]\.?|(?:,|\s?[-–]|\s(?:and|or|to))\s?\.)|(?P<join>,\s?|\s(?:[-–&]|and|or|to|through)\s))"
    r"(?P<decimals>\d{1,4})(?P<clause>[A-Z])?(?![\w%]|[.,]\d)"
)
_SPLIT_DECIMALS = re.compile(r" (?P<digits>\d{1,2}[A-Z]?)(?=\)|[.,;](?:\s|$)|$)")
_OPEN_RANGE = re.compile(r"[-–]\s?(?=[).,;]\D|[).]?$)")
_NAMED_CLAUSE_AFTER = re.compile(r",?\s\(?clause\s\(?(?P<letter>[A-Z])\b")
_NAMED_CLAUSE_BEFORE = re.compile(r"\b[Cc]lause\s\(?(?P<letter>[A-Z])\)?\s(?:of|in)\s(?:rule\s)?$")
_ROMAN_CLAUSE = re.compile(r"\.[IVX]+\b")

_NAME_BEFORE = re.compile(
    r"(?P<name>(?:[A-Z]\.){2,}|[^\W\d][\w&]*)(?P<glue>['’]s\s|[-:,/]\s?|\s+)(?P<word>(?i:rules?\s+|§\s?))?$"
)
_NAME_AFTER = re.compile(
    r"\s(?:\((?=\w+\))|(?:of|in)\s(?:the\s)?|(?=\w+\)))(?P<name>[A-Z]\w+)\b(?!\s(?:rule\s)?\d)"
)
_LEADS_TO_NAME = re.compile(r"(?i)(?:\(|\b(?:see|also|under|per|cf\.|compare)\s+)$")
_CAPITAL_WORDS = frozenset(("SEE", "ALSO", "AND", "OR", "NOT", "NOTE", "BUT", "PER", "IN", "NB"))
_ALIKE = 0.85  # how like a book's title some words must be, to be a slip for it


class SlipFinder:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self._names = book_names(scanner.books)
        self._shorts = {book.short.lower(): key for key, book in scanner.books.items()}

    def find(self, text: str, book: str) -> list[Slip]:
        """The likely slips in a run of text that belongs to `book`, in their order."""
        if not re.search(r"\d", text):
            return []
        lists = list(self.scanner.lists(text, book))
        found = [slip for listed in lists for slip in self._beside_citation(text, listed)]
        # A chapter's number alone may be the first half of a slip: "rule 1. 19".
        sound = [m for listed in lists for m in listed if "." in m.target or m is not listed[0]]
        taken = {at for span in (*sound, *found) for at in range(span.start, span.end)}
        for finder in (
            self._wrong_points,
            self._no_points,
            self._glued,
            self._garbled,
            self._halves,
        ):
            for slip in finder(text, book):
                span = range(slip.start, slip.end)
                if taken.isdisjoint(span) and not is_in_address(text, slip.start):
                    found.append(slip)
                    taken.update(span)
        return sorted(found, key=lambda slip: slip.start)

    def _beside_citation(self, text: str, listed: list[Mention]) -> Iterator[Slip]:
        if "." not in listed[0].target:
            yield from _backward_chapters(text, listed[-1])
        elif slip := _ending(text, listed[-1]):
            yield slip
        if slip := self._wrong_name(text, listed):
            yield slip

    def _wrong_points(self, text: str, book: str) -> Iterator[Slip]:
        """`1,19`, `1. 19`, `1..19`, `see 1-19`."""
        for found in _WRONG_POINT.finditer(text):
            lead = self.scanner.lead(text, found.start())
            if counts_if := _wrong_point_counts_if(text, found, lead.introduces):
                number = f"{found['chapter']}.{found['decimals']}{found['clause'] or ''}"
                yield _slip(text, found.span(), [f"{lead.book or book}:{number}"], counts_if)

    def _no_points(self, text: str, book: str) -> Iterator[Slip]:
        """`see 6351`, `6351A`."""
        for found in _NO_POINT.finditer(text):
            digits, clause = found["digits"], found["clause"] or ""
            before, after = around(text, *found.span())
            lead = self.scanner.lead(text, found.start())
            is_year = (
                _YEAR.fullmatch(digits) and not clause and not before.lower().endswith("rule ")
            )
            if is_year or counts_something(after):
                continue
            if lead.introduces or (clause and is_bracketed(before, after)):
                counts_if = CountsIf.CHAPTER_EXISTS
            elif clause or (is_bracketed(before, after) and int(digits) % 5):
                counts_if = CountsIf.ENTRY_EXISTS if len(digits) == 3 else CountsIf.CHAPTER_EXISTS
            else:
                continue
            meant = [f"{lead.book or book}:{digits[:n]}.{digits[n:]}{clause}" for n in (2, 1)]
            yield _slip(text, found.span(), meant, counts_if)

    def _glued(self, text: str, book: str) -> Iterator[Slip]:
        """`see1.19`, `GST9.82`."""
        for found in _GLUED.finditer(text):
            word, number = found["word"], found["number"]
            before, after = around(text, *found.span())
            spaced = f"{before}{word} "
            lead = self.scanner.lead(spaced, len(spaced))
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
            yield _slip(text, found.span(), meant, CountsIf.CHAPTER_EXISTS, unless=written)

    def _garbled(self, text: str, book: str) -> Iterator[Slip]:
        """A letter for a digit, or letters and digits that follow a number: `1.1l`, `1.11AZ`."""
        for found in _GARBLED.finditer(text):
            written = found[0]
            if not (re.search(r"\d", written) and re.search(r"[^\d.]", written)):
                continue
            before, after = around(text, *found.span())
            lead = self.scanner.lead(text, found.start())
            number = _ungarbled(written)
            amount = re.fullmatch(r"(\d+\.\d+)([A-Za-z]+\d?)", written)
            is_amount = amount and _is_amount(before, amount[1], amount[2], after)
            if number and (lead.introduces or not is_amount):
                meant, own = [f"{lead.book or book}:{number}"], f"{lead.book or book}:{written}"
                is_sure = lead.introduces or is_bracketed(before, after)
                counts_if = CountsIf.ALWAYS if is_sure else CountsIf.CHAPTER_EXISTS
                yield _slip(text, found.span(), meant, counts_if, unless=own)

    def _halves(self, text: str, book: str) -> Iterator[Slip]:
        """`see .19`, or `(see 63)` where there is no such chapter."""
        for found in _HALF.finditer(text):
            if found["number"][0] == "." or found[0].lower().startswith("see"):
                meant = f"{book}:{found['number']}"
                yield _slip(text, found.span("number"), [meant], CountsIf.ALWAYS, unless=meant)

    def _wrong_name(self, text: str, listed: list[Mention]) -> Slip | None:
        """A book's name that is misspelt, or that stands where it does not count."""
        first, last = listed[0], listed[-1]
        if self.scanner.lead(text, first.start).book:
            return None
        before, after = around(text, first.start, last.end)
        cited, number = ids.book_of(first.target), ids.number_of(first.target)
        named = _NAME_AFTER.match(after)
        if named and (book := self._shorts.get(named["name"].lower(), cited)) != cited:
            end = last.end + named.end() + ("(" in named[0])
            return _slip(text, (first.start, end), [f"{book}:{number}"], CountsIf.ALWAYS)
        if not (named := _NAME_BEFORE.search(before)):
            return None
        length, books = self._books_meant(before, named, cited)
        span = first.start - length, first.end
        meant = [f"{book}:{number}" for book in books]
        return _slip(text, span, meant, CountsIf.ALWAYS) if books else None

    def _books_meant(self, before: str, named: re.Match[str], cited: str) -> tuple[int, list[str]]:
        """How far before the number the faulty name begins, and the books that it may mean."""
        name, length = named["name"], len(named[0])
        if book := self._shorts.get(name.lower()):
            # "In GST, 9.82 applies" may mean either book.
            is_joined = named["glue"][0] != "," or named["word"] or before[:-length].endswith("(")
            return length, [book] if book != cited and is_joined and not name.islower() else []
        if not named["glue"].isspace() or name.upper() in _CAPITAL_WORDS:
            return 0, []
        if close := [key for short, key in self._shorts.items() if _is_slip_for(name, short)]:
            return length, close
        words = before[: named.end("name")].split()
        for title, key in self._names.items():
            for count in range(2, min(len(words), title.count(" ") + 2) + 1):
                written = " ".join(words[-count:]).lstrip("(")
                if _is_slip_for_title(written, title):
                    return length - len(name) + len(written), [key]
        is_abbreviation = re.fullmatch(r"[A-Z]{2,6}", name) and _LEADS_TO_NAME.search(
            before[:-length]
        )
        return length, list(self.scanner.books) if is_abbreviation else []


def _slip(
    text: str,
    span: tuple[int, int],
    meant: list[str],
    counts_if: CountsIf,
    unless: str = "",
    range_from: str = "",
) -> Slip:
    written = " ".join(text[slice(*span)].split())
    return Slip(*span, written, tuple(meant), counts_if, unless, range_from)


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
        reads_on = _CITES_AFTER.match(after) or _PLACE_BEFORE.search(before)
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


def _backward_chapters(text: str, last: Mention) -> Iterator[Slip]:
    """`rules 67-64`, unless it is `rule 63-51` for 63.51."""
    found = re.compile(r"[-–](\d{1,3})(?![\w.-]\w)\b").match(text, last.end)
    if found and text[: last.start].rstrip().lower().endswith(("rules", "chapters")):
        low = f"{ids.book_of(last.target)}:{found[1]}"
        yield _slip(text, (last.start, found.end()), [last.target], CountsIf.ALWAYS, range_from=low)


def _ending(text: str, last: Mention) -> Slip | None:
    """A clause, or the end of a range, that is written so that it does not count."""
    before, after = around(text, last.start, last.end)
    rule = ids.without_clause(last.target)

    def slip(found: re.Match[str], meant: str, unless: str = "", range_from: str = "") -> Slip:
        span = last.start, last.end + found.end()
        return _slip(text, span, [meant], CountsIf.ALWAYS, unless, range_from)

    if found := _SHORT_RANGE.match(after):
        decimals, rest = rule.rpartition(".")[2], after[found.end() :]
        is_alike = len(found["decimals"]) == len(decimals) and found["decimals"][0] == decimals[0]
        if found["glued"] or (is_alike and (found["clause"] or _CITES_AFTER.match(rest))):
            kept = rule[: len(rule) - min(len(decimals), len(found["decimals"]))]
            is_range = re.search(r"[-–—]|to|through", found[0])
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
        return _slip(text, span, [meant], CountsIf.ALWAYS, unless=meant)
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


def _is_slip_for(written: str, short: str) -> bool:
    """Whether a word is a book's short name with its letters swapped, or with one of them wrong."""
    letters = written.lower().replace(".", "")
    if len(letters) > 2 and sorted(letters) == sorted(short):
        return True
    if len(letters) < 2 or written.islower() or (written.istitle() and len(short) < 4):
        return False
    alike = sum(block.size for block in SequenceMatcher(None, letters, short).get_matching_blocks())
    return alike >= max(len(letters), len(short), 3) - 1


def _is_slip_for_title(written: str, title: str) -> bool:
    """Whether some words are a book's title misspelt, or cut short."""
    if written[:1].isupper() and title.startswith(f"{written.lower()} "):
        return True
    matcher = SequenceMatcher(None, written.lower(), title)
    return (
        matcher.real_quick_ratio() >= _ALIKE
        and matcher.quick_ratio() >= _ALIKE
        and matcher.ratio() >= _ALIKE
    )
