"""Finding numbers, lists and ranges by a book's numbering. A policy judges each."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from rulebook.book.citations import lenient, strict
from rulebook.book.citations.candidates import (
    ANY_RULE_WORD,
    ENGLISH_LETTER,
    OTHER_RULE_WORD,
    RULE_WORD,
    Candidate,
    Lead,
    ListedNumber,
    Mention,
    split_letter,
)
from rulebook.book.citations.outlines import outline_citations
from rulebook.book.citations.quantities import (
    LOOK_AROUND,
    counts_something,
    has_unit,
    is_in_address,
)
from rulebook.book.model import Book, book_names
from rulebook.book.numbering import USUAL_IN_PROSE, Numbering

# Where a number may begin: not within a word, a longer number, or the 1,000.50 that has thousands.
_START = re.compile(
    r"(?<![\w$£€])(?<!\w\.)(?!(?<=\d,)\d{3}\.\d\d\b)"
    r"(?=\d|[A-Za-z]{1,8}[.-]?\d|[A-Z]{1,8}\.[A-Za-z]\b"
    r"|(?:(?<=ppendix\s)|(?<=hapter\s)|(?<=ection\s))[A-Z]{1,8}\b|(?<=ule\s)[A-Z]{2,8}\b)"
)
_MAY_HOLD_NUMBER = re.compile(r"\d|\.[A-Za-z]\b|(?:ppendix|hapter|ection|ule)\s[A-Z]+\b")
_USUAL = rf"(?![A-Z]?\d{{4}})(?:{USUAL_IN_PROSE})"  # 1939 is a year
_CLAUSE = r"(?<=\d)(?:(?!ff\b)[a-z]{1,2}|[A-Z])"
_ROMAN_CLAUSE = r"(?<=\d)\.[IVX]+(?=(?:\.?[a-z])?\b)"
_RANGE = r"--|[-‐‑‒–—−]|\s[-–]\s?|[-–]\s|\s(?:to|through|thru)\s"
_JOIN = re.compile(rf"(?:(?P<range>{_RANGE})|,?\s+(?:and/or|and|or)\s+|\s?&\s?|,\s*|/)\[?")
_LETTER = re.compile(r"[A-Za-z](?:(?![\w%]|\.\d|\.[A-Z]\b)|(?=ff\b))")
_LAST_LEVEL = re.compile(r"\.\d{1,2}(?![\w%]|\.\d)")  # 4.4.3-.5
_RULE_AS_ENGLISH = re.compile(r"(?i)\bas\s+a\s+(?:general\s+)?rule\s+$")


class Scanner:
    """Finds citations in prose.

    It is strict with an author, who can mark a quantity as one. With `printed` it is lenient, for
    imported text whose author never could.
    """

    def __init__(self, books: Mapping[str, Book], printed: bool = False) -> None:
        self.books, self.printed = books, printed
        self._judge = lenient.judge if printed else strict.judge
        self._shorts = {book.short.lower() for book in books.values()}
        self._keys = lenient.book_names_in_print(books) if printed else book_names(books)
        names = sorted(self._keys, key=len, reverse=True) or ["\0"]
        any_name = "|".join(r"\s+".join(map(re.escape, name.split())) for name in names)
        glue = rf"(?:['’]s)?(?:,?\s+(?={ANY_RULE_WORD})|\s+)" if printed else r"\s+|:"
        see = r"see(?:\s+also)?:?|cf\.?" + ("|exception:?" if printed else "")
        self._lead = re.compile(
            rf"(?:(?<!\w)(?P<book>{any_name})(?P<glue>{glue}))?"
            rf"(?:(?<!\w)(?:(?P<word>{RULE_WORD})|(?P<other>{OTHER_RULE_WORD}))"
            rf"|\b(?P<see>(?:{see})\s+))?\[?$",
            re.IGNORECASE,
        )
        self._trail = re.compile(rf"(?i)\s+(?:of|in)\s+(?:the\s+)?(?P<book>{any_name})(?!\w)")
        self._patterns = {self._item(key) for key in ("", *books)}
        # The finder of slips asks again about the text that has just been scanned.
        self.lists = lru_cache(maxsize=1)(self._lists)

    def scan(self, text: str, book: str) -> Iterator[Mention]:
        """The citations in a run of text that belongs to `book`."""
        for listed in self.lists(text, book):
            yield from listed

    def lead(self, text: str, start: int) -> Lead:
        """What introduces the number that begins at `start`."""
        window = max(0, start - LOOK_AROUND)
        found = self._lead.search(text, window, start)
        assert found  # every part of the pattern is optional
        name = _normalised(found["book"] or "")
        word = found["word"] and not _RULE_AS_ENGLISH.search(text, window, start)
        # "Gathering Storm 2 turns later" is prose, so a full title cannot name a chapter.
        by_name = name in self._shorts or name.endswith(("rule", "rules")) or found["glue"] == ":"
        return Lead(
            found.start(),
            found["book"] or "",
            self._keys.get(name),
            names_chapter=bool(word or (by_name and not self.printed)),
            says_see=bool(found["see"]),
            other_word=bool(found["other"]),
        )

    def _lists(self, text: str, book: str) -> list[list[Mention]]:
        """The citations of each list or range together."""
        found = [[mention] for mention in self._respelled(text, book)]
        taken = {at for (mention,) in found for at in range(mention.start, mention.end)}
        found = [listed for listed in found if listed[0].target]
        position = 0 if _MAY_HOLD_NUMBER.search(text) else len(text)
        while start := _START.search(text, position):
            position = start.end() + 1
            if start.end() not in taken:
                cited, position = self._citation_at(text, start.end(), book)
                if cited := [mention for mention in cited if mention.start not in taken]:
                    found.append(cited)
        return sorted(found)

    def _respelled(self, text: str, book: str) -> Iterator[Mention]:
        """Citations that are not written as their ids. One with no target is no citation."""
        declared, done = self.books.get(book), 0
        if declared is None:
            return
        found = list(lenient.misread_numbers(text, declared)) if self.printed else []
        found += outline_citations(text, declared, self.printed) if declared.outline else []
        for mention in sorted(found, key=lambda mention: mention.start):
            if mention.start >= done:
                done = mention.end
                yield mention

    def _citation_at(self, text: str, start: int, book: str) -> tuple[list[Mention], int]:
        """The citations of the list that begins here, and where to go on from."""
        if not any(pattern.match(text, start) for pattern in self._patterns):
            return [], start + 1
        lead = self.lead(text, start)
        book = lead.book or book
        if not (first := self._item(book).match(text, start)):
            return [], start + 1
        items = self._list_from(text, first, book)
        is_named = bool(lead.book)
        if self.printed and not is_named and (trail := self._trail.match(text, items[-1].end)):
            book, is_named = self._keys[_normalised(trail["book"])], True
        guess = self._judge(Candidate(text, items, lead, self._is_own(first[0], book), is_named))
        if guess is None or is_in_address(text, start):
            # An amount's list is of amounts: "from 9.00 to 17.30".
            is_amount = not self.printed and re.search(r"\.\d\d", first[0])
            return [], items[-1].end if is_amount else first.end()
        # A citation may run on into an amount: "under 1.11, 2.25 inches".
        last = items[-1]
        if len(items) > 1 and not last.letter and has_unit(text[last.end : last.end + LOOK_AROUND]):
            items.pop()
        mentions: list[Mention] = []
        for item in items:
            range_from = mentions[-1].target if item.ends_range else None
            target = f"{book}:{item.number}"
            mentions.append(Mention(*item[:2], target, range_from, guess, bool(mentions)))
        return mentions, mentions[-1].end

    def _item(self, book: str) -> re.Pattern[str]:
        declared = self.books.get(book)
        has_roman_clauses = self.printed or bool(declared and declared.roman_clauses)
        return _item_pattern(declared.numbering if declared else "", has_roman_clauses)

    def _is_own(self, number: str, book: str) -> bool | None:
        declared = self.books.get(book)
        if not (declared and declared.numbering):
            return None
        numbering = Numbering.of(declared.numbering)
        rule = split_letter(number)[0]
        return numbering.fits(number) or (not rule.isdecimal() and numbering.fits(rule))

    def _list_from(self, text: str, first: re.Match[str], book: str) -> list[ListedNumber]:
        """Follow `63.51A and B`, `63.51A-C` or `64-67` to its end."""
        items = [ListedNumber(*first.span(), first[0])]
        while join := _JOIN.match(text, items[-1].end):
            at, previous = join.end(), items[-1]
            if previous.letter and (found := _LETTER.match(text, at)):
                number = previous.number.removesuffix(previous.letter) + found[0]
                continues = self._letter_continues(text, join, previous.letter)
            elif found := self._item(book).match(text, at):
                number = found[0]
                item = ListedNumber(*found.span(), number)
                continues = _number_continues(text, join, previous, item)
            elif self.printed and (found := _LAST_LEVEL.match(text, at)):
                number = previous.rule.rpartition(".")[0] + found[0]
                continues = previous.rule.count(".") > 1
            if not (found and continues):
                break
            items.append(ListedNumber(*found.span(), number, bool(join["range"])))
        return items

    def _letter_continues(self, text: str, join: re.Match[str], previous: str) -> bool:
        at = join.end()
        letter = text[at]
        if ENGLISH_LETTER.match(text, at):
            return False
        # An author is told of a range that does not rise.
        if self.printed and not (letter.isupper() == previous.isupper() and letter > previous):
            return False
        # Before a word, A is an article, and I a pronoun unless the list has come that far.
        is_word = letter == "A" or (letter in "Ii" and previous.upper() < "E")
        is_before_word = re.match(r"\s+[a-z]", text[at + 1 : at + LOOK_AROUND])
        return not (is_word and is_before_word and join[0][0] not in "-–")


def _number_continues(
    text: str, join: re.Match[str], previous: ListedNumber, item: ListedNumber
) -> bool:
    if item.number.isdecimal():  # only in a rising list of chapters: not "rule 64, 3 factors"
        return previous.number.isdecimal() and int(item.number) > int(previous.number)
    if item.is_decimal:
        # A dash between spaces may be the sentence's own: "1.11 - 2.5 is the limit".
        is_loose = join["range"] not in (None, "-") and re.fullmatch(r"\d+\.\d", item.number)
        after = text[item.end : item.end + LOOK_AROUND]
        return not item.number.startswith("0.") and not (is_loose and counts_something(after))
    # Any other form goes on only from its like, since it may be a size or a hex: "1.11, 2d6".
    if previous.is_decimal or previous.number.isdecimal():
        return bool(re.match(r"[A-Z]\d*\.\d|\d+(?:-\d+){2}|\d+\.[A-Z]\b", item.number))
    return not item.number.isalpha() or (previous.number.isalpha() and item.number not in "AI")


@cache
def _item_pattern(declared: str, has_roman_clauses: bool) -> re.Pattern[str]:
    """One number, in a book's own form or in any of the usual ones."""
    own, clause, end = "", _CLAUSE, r"(?![\w%]|\.\.?\d)"
    if declared:
        numbering = Numbering.of(declared)
        own = rf"(?!\d{{4}}\b(?![.-]\w)){numbering.pattern}|"
        if any(level.separator == "-" for level in numbering.levels):
            own = rf"(?<!\d-){own}"
        if (last := numbering.levels[-1]).separator and last.style in ("A", "a"):
            # A rule at any depth may have such clauses: 5.1.a, and 5.1.2.a.
            clause += rf"|(?<=\d){re.escape(last.separator)}{last.pattern}"
    roman = f"{_ROMAN_CLAUSE}|" if has_roman_clauses else ""
    return re.compile(rf"(?:{own}{_USUAL})(?:{roman}(?:{clause})?(?:{end}|(?=ff\b)))")


def _normalised(name: str) -> str:
    return " ".join(name.lower().split())
