"""Finding citations in prose. Whether their targets exist is for `resolver` to say."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rulebook.book.documents import Guess, Reference
from rulebook.book.model import Book, book_names
from rulebook.book.quantities import (
    LOOK_AROUND,
    counts_something,
    has_unit,
    is_in_address,
    is_quantity,
    may_be_quantity,
)

_NUMBER = r"\d{1,3}(?:\.\d+)*"
_END = r"(?:(?![\w%]|\.\d)|(?=ff\b))"
_TARGET = re.compile(
    # Not within a word, a longer number, or the 1,000.50 that has a comma for thousands.
    rf"(?<![\w$])(?<!\w\.)(?!(?<=\d,)\d{{3}}\.\d\d\b)(?P<rule>{_NUMBER})(?P<clause>[A-Za-z])?{_END}"
)
_RANGE = r"--|[-‐‑‒–—−]|\s[-–]\s?|[-–]\s|\s(?:to|through|thru)\s"
_JOIN = rf"(?:(?P<range>{_RANGE})|,?\s+(?:and/or|and|or)\s+|\s?&\s?|,\s*|/)"
_NEXT = re.compile(rf"{_JOIN}(?P<item>(?P<rule>{_NUMBER})?(?P<clause>[A-Za-z])?){_END}")
_RULE_WORD = r"(?:(?:(?:sub)?(?:rule|section)|chapter|clause)s?\s+|(?:ch|chap|sec|para)\.\s?|§+\s?)"
_SEE = r"(?:see(?:\s+also)?:?|cf\.?)\s+"
# A lone letter that is a word or an initial: "(63.51B, A World at War)", "U-boats", "e.g.".
ENGLISH_LETTER = re.compile(
    r"[AI]\s+(?!(?:and|or|to|through)\b)[A-Z]|a\s+(?!and\b|or\b)\S|.['’]|.[-.][A-Za-z]{2}"
    r"|.\.\s?[A-Z]\.|.\.[a-z]\.|.-\d\d"
)
_CLOSES_CITATION = re.compile(r"(?:\.| \d\d?)?\s*[);\]]")  # "(63.5 1)" is a slip, and no amount
_OPENS_CITATION = re.compile(r"(?:[(\[]|\([^()]*;)\s*$")
# Wording that can only lead to a rule, though it does not say "rule".
_REFERS = re.compile(
    r"(?:\b(?i:(?:as|described|defined|explained|listed|given|stated|set\sout)\s+in|as\s+per"
    r"|(?:according|subject|refer)\s+to|exception:|paragraph|rule\sno\.|rules?\sin"
    r"|(?:covered|governed|allowed|required)\sby)|\bUnder|\bPer)\s+$"
)
_UNDER = re.compile(r"\b(?:under|per)\s+$")  # also "just under 2.5"
_LESS_THAN = re.compile(r"\b(?:is|are|was|be|just|well|or|to|of|stays?|kept|it)\s+under\s+$")
_RULE_AS_ENGLISH = re.compile(r"(?i)\bas\s+a\s+(?:general\s+)?rule\s+$")
_MAY_BE_ENGLISH = re.compile(
    r"(?i)\b(?:rules|(?:this|that|each|every)\s+\w+|(?:they|we|you|who|players|may|can|must|will|(?:need|want|ha[sv])e?s?\sto)"
    r"\s+rule)\s+$"
)
_UNIT_LETTERS = "xmkMKghspd"  # 1.5x, 2.25m, 1.5K


@dataclass(frozen=True)
class Mention:
    """A number in prose that cites an entry."""

    start: int
    end: int
    target: str
    range_from: str | None = None
    guess: Guess | None = None
    doubtful: bool = False  # it is a quantity after all, if no such chapter is known

    def reference(self, line: int, owner: str | None) -> Reference:
        """The citation as it is kept, once its line and its entry are known."""
        return Reference(self.target, line, owner, self.range_from, self.guess, self.doubtful)


class Lead(NamedTuple):
    """What stands just before a number and makes it a citation: `GST rule`, `see`."""

    start: int
    name: str  # of a book, as written
    book: str | None
    names_chapter: bool  # so that even a whole number is a citation
    says_see: bool

    @property
    def introduces(self) -> bool:
        """Whether there is any such wording."""
        return bool(self.book or self.names_chapter or self.says_see)


class Scanner:
    """Finds the citations in prose that an author wrote."""

    def __init__(self, books: Mapping[str, Book]) -> None:
        self.books = books
        self._shorts = {book.short.lower() for book in books.values()}
        self._keys = book_names(books)
        names = sorted(self._keys, key=len, reverse=True)
        any_name = "|".join(r"\s+".join(map(re.escape, name.split())) for name in names)
        self._lead = re.compile(
            rf"(?:(?<!\w)(?P<book>{any_name})(?P<glue>\s+|:))?"
            rf"(?:(?<!\w)(?P<word>{_RULE_WORD})|\b(?P<see>{_SEE}))?$",
            re.IGNORECASE,
        )
        # The finder of slips asks again about the text that has just been scanned.
        self.lists = lru_cache(maxsize=1)(self._lists)

    def scan(self, text: str, book: str) -> Iterator[Mention]:
        """The citations in a run of text that belongs to `book`."""
        for listed in self.lists(text, book):
            yield from listed

    def _lists(self, text: str, book: str) -> list[list[Mention]]:
        """The same, with the citations of one list or range together."""
        found, position = [], 0
        while first := _TARGET.search(text, position):
            lead = self.lead(text, first.start())
            mentions = _list_from(text, first, lead.book or book)
            cited = _cited(text, first, lead, mentions)
            if cited:
                found.append(cited)
            # An amount's list is of amounts: "from 9.00 to 17.30".
            is_amount = not cited and re.search(r"\.\d\d", first["rule"])
            position = (mentions if is_amount else cited or mentions[:1])[-1].end
        return found

    def lead(self, text: str, start: int) -> Lead:
        """What introduces the number that begins at `start`."""
        window = max(0, start - LOOK_AROUND)
        found = self._lead.search(text, window, start)
        assert found  # every part of the pattern is optional
        name = " ".join((found["book"] or "").lower().split())
        word = found["word"] and not _RULE_AS_ENGLISH.search(text, window, start)
        # "Gathering Storm 2 turns later" is prose, so a full title cannot name a chapter.
        by_name = name in self._shorts or name.endswith(("rule", "rules")) or found["glue"] == ":"
        names_chapter, book = bool(word or by_name), self._keys.get(name)
        return Lead(found.start(), found["book"] or "", book, names_chapter, bool(found["see"]))


def around(text: str, start: int, end: int) -> tuple[str, str]:
    """The text just before a span, and just after it."""
    return text[max(0, start - LOOK_AROUND) : start], text[end : end + LOOK_AROUND]


def is_bracketed(before: str, after: str) -> bool:
    """Whether what stands between these is alone in its brackets, as citations usually are."""
    return bool(_CLOSES_CITATION.match(after) and _OPENS_CITATION.search(before))


def _cited(text: str, first: re.Match[str], lead: Lead, mentions: list[Mention]) -> list[Mention]:
    """Those of a list of numbers that are citations."""
    if "." not in first["rule"]:
        is_citation = lead.names_chapter and _is_chapter(text, first, lead)
    else:
        is_citation = _is_rule(text, first, lead, mentions)
    if not is_citation or is_in_address(text, first.start()):
        return []
    if not lead.introduces and all(_is_doubtful(text, mention) for mention in mentions):
        mentions = [replace(mention, doubtful=True) for mention in mentions]
    # A citation may run on into an amount: "under 1.11, 2.25 inches".
    last = mentions[-1]
    is_amount = text[last.end - 1].isdigit() and has_unit(around(text, last.start, last.end)[1])
    return mentions[:-1] if is_amount and len(mentions) > 1 else mentions


def _is_doubtful(text: str, mention: Mention) -> bool:
    number = text[mention.start : mention.end]
    before, after = around(text, mention.start, mention.end)
    if number[-1].isalpha():
        return False
    if re.fullmatch(r"\d+\.\d", number):
        return bool(_UNDER.search(before))
    return may_be_quantity(before, number, after) and not _REFERS.search(before)


def _is_chapter(text: str, number: re.Match[str], lead: Lead) -> bool:
    before, after = around(text, *number.span())
    if number["clause"] or has_unit(after):
        return False
    # "Japan rules 3 islands", "in this section 4 ships", or "at sea 3 ships" if SEA is a book.
    is_english = _MAY_BE_ENGLISH.search(before) or (
        lead.name.islower() and before.split()[-1] == lead.name
    )
    return not (is_english and counts_something(after))


def _is_rule(text: str, first: re.Match[str], lead: Lead, mentions: list[Mention]) -> bool:
    rule, clause = first["rule"], first["clause"] or ""
    before, after = around(text, first.start(), mentions[-1].end)
    own_after = around(text, *first.span())[1]
    is_short = len(rule.partition(".")[2]) == 1
    if rule.startswith("0.") and not is_short:
        return False
    if lead.introduces:
        return bool(lead.name.isupper() or clause) or not has_unit(own_after)
    bracketed = is_bracketed(before, after if len(mentions) == 1 else ")")
    if clause and clause not in _UNIT_LETTERS and not (is_short and clause.islower()):
        return not rule.startswith("0.") and not (
            clause in "NESW" and is_quantity(before, "", clause + own_after)
        )
    is_under = _UNDER.search(before) and not _reads_as_limit(before, rule, own_after)
    if is_short and not (bracketed or is_under or _REFERS.search(before)):
        return False
    if clause:
        return bracketed or not is_quantity(before, rule, "x" if clause == "x" else " units")
    if bracketed and len(mentions) == 1 and not re.search(r"\.\d+\.\d{4}$", rule):
        return not rule.startswith("0.")
    if is_quantity(before, rule, own_after):
        return False
    # The unit of "1.25 to 1.75 inches" is the first number's too.
    runs_on = (
        len(mentions) > 1 and text[first.end()] != "," and text[mentions[-1].end - 1].isdigit()
    )
    return not (runs_on and is_quantity(before, rule, after))


def _reads_as_limit(before: str, number: str, after: str) -> bool:
    """Whether `under 2.5` means less than that."""
    is_half = re.fullmatch(r"\d\.[05]", number)
    return bool(is_half or counts_something(after) or _LESS_THAN.search(before))


def _list_from(text: str, first: re.Match[str], book: str) -> list[Mention]:
    """Follow `63.51A and B`, `63.51A-C` or `64-67` to its end."""
    mentions = [Mention(first.start(), first.end(), f"{book}:{first[0]}")]
    rule, clause = first["rule"], first["clause"]
    while (item := _NEXT.match(text, mentions[-1].end)) and _continues(text, item, rule, clause):
        rule, clause = item["rule"] or rule, item["clause"]
        range_from = mentions[-1].target if item["range"] else None
        target = f"{book}:{rule}{clause or ''}"
        mentions.append(Mention(item.start("item"), item.end(), target, range_from))
    return mentions


def _continues(text: str, item: re.Match[str], rule: str, clause: str | None) -> bool:
    after = text[item.end() : item.end() + LOOK_AROUND]
    if not item["rule"]:
        letter = item["clause"]
        if not (clause and letter) or ENGLISH_LETTER.match(text, item.start("item")):
            return False
        # Before a word, A is an article, and I a pronoun unless the list has come that far.
        is_word = letter == "A" or (letter in "Ii" and clause.upper() < "E")
        return not (is_word and re.match(r"\s+[a-z]", after) and item[0][0] not in "-–")
    if "." in item["rule"]:
        # A dash between spaces may be the sentence's own: "1.11 - 2.5 is the limit".
        is_loose = item["range"] and item["range"] != "-" and re.fullmatch(r"\d+\.\d", item["item"])
        return not item["rule"].startswith("0.") and not (is_loose and counts_something(after))
    # A whole number continues only a rising list of chapters: not "rule 64, 3 factors".
    return "." not in rule and not item["clause"] and int(item["rule"]) > int(rule)
