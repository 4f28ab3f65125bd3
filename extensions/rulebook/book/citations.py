"""Finding citations in prose. Whether their targets exist is for `resolver` to say."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebook.book.documents import Guess
from rulebook.book.model import Book, book_names

_NUMBER = r"\d{1,3}(?:\.\d+)*"
_END = r"(?![\w%]|\.\d)"
_TARGET = re.compile(rf"(?<![\w.$])(?P<rule>{_NUMBER})(?P<clause>[A-Z])?{_END}")
_JOIN = r"(?:(?P<range>[-–]|\s–\s|\s(?:to|through)\s)|,?\s+(?:and|or)\s+|,\s*|/)"
_NEXT = re.compile(rf"{_JOIN}(?P<item>(?P<rule>{_NUMBER})?(?P<clause>[A-Z])?){_END}")
_RULE_WORD = r"(?:(?:rule|chapter|section|clause)s?\s+|§+\s?)"
# "(63.51B, A World at War)": a lone A or I that runs on into a word is English, not a clause.
_ENGLISH_WORD = re.compile(r"[AI]\s+(?!(?:and|or|to|through)\b)[A-Z]|.[-.][A-Za-z]{2}|.\.[A-Z]\.")
_CLOSES_CITATION = re.compile(r"\s*[);]")
_OPENS_CITATION = re.compile(r"(?:\(|\([^()]*;)\s*$")
_LOOK_BEHIND = 80


@dataclass(frozen=True)
class Mention:
    """A number in prose that cites an entry."""

    start: int
    end: int
    target: str
    range_from: str | None = None
    guess: Guess | None = None


class Scanner:
    def __init__(self, books: Mapping[str, Book]) -> None:
        self._shorts = {book.short.lower() for book in books.values()}
        self._keys = book_names(books)
        names = sorted(self._keys, key=len, reverse=True)
        any_name = "|".join(r"\s+".join(map(re.escape, name.split())) for name in names)
        self._lead = re.compile(
            rf"(?:(?<!\w)(?P<book>{any_name})(?P<glue>\s+|:))?"
            rf"(?:(?<!\w)(?P<word>{_RULE_WORD})|\b(?P<see>see\s+(?:also\s+)?))?$",
            re.IGNORECASE,
        )

    def scan(self, text: str, book: str) -> Iterator[Mention]:
        """The citations in a run of text that belongs to `book`."""
        position = 0
        while first := _TARGET.search(text, position):
            mentions = self._citation_at(text, first, book)
            yield from mentions
            position = mentions[-1].end if mentions else first.end()

    def _citation_at(self, text: str, first: re.Match[str], book: str) -> list[Mention]:
        """The list that begins with this number, or nothing if the number is a quantity."""
        window = max(0, first.start() - _LOOK_BEHIND)
        lead = self._lead.search(text, window, first.start())
        assert lead  # every part of the pattern is optional
        name = " ".join((lead["book"] or "").lower().split())
        mentions = _list_from(text, first, self._keys.get(name, book))
        decimals = first["rule"].partition(".")[2]
        if not decimals:
            # "Gathering Storm 2 turns later" is prose, so a full title cannot name a chapter.
            named = lead["word"] or name in self._shorts or name.endswith(("rule", "rules"))
            is_citation = (named or lead["glue"] == ":") and not first["clause"]
        elif len(decimals) == 1 and not first["clause"]:
            bracketed = _OPENS_CITATION.search(text, window, first.start()) and (
                _CLOSES_CITATION.match(text, mentions[-1].end) or len(mentions) > 1
            )
            is_citation = bool(lead[0] or bracketed)
        else:
            is_citation = not first["rule"].startswith("0.")
        return mentions if is_citation else []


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
    if not item["rule"]:
        letters = bool(clause and item["clause"])
        return letters and not _ENGLISH_WORD.match(text, item.start("item"))
    if "." in item["rule"]:
        return not item["rule"].startswith("0.")
    # A whole number continues only a rising list of chapters: not "rule 64, 3 factors".
    return "." not in rule and not item["clause"] and int(item["rule"]) > int(rule)
