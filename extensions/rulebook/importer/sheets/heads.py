"""The rules that an item of a sheet names: by the numbers that head it, or by citing them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulebook.book.citations import Scanner
from rulebook.book.documents import Reference
from rulebook.book.model import Model, book_names
from rulebook.book.resolver import Resolver
from rulebook.importer.read.lines import letters

_PAGE = r"(?:(?:page|pg?\.?)\s*\d+\W{1,3})?"
_RULE_WORD = r"(?P<word>(?:rules?|sections?|cases?|chapters?|articles?|art\.|§+)\s*)?"
_TOKEN = re.compile(r"[^\s,;:/&\[\]–—]+")
_NEXT = re.compile(r"\s*(?:,\s*(?:and\s+)?|[/&]|and\s)\s*")
_AFTER = re.compile(r"[\s.:)\]–—]*(?:-\s+)?")
_ITEM_BRACKETS = str.maketrans("", "", "()")


class Head(NamedTuple):
    """The numbers with which a text begins."""

    rules: list[str]
    unknown: list[str]  # the numbers among them that name no entry
    end: int


class RuleFinder:
    """Finds the entries of the project in the words of a sheet about one of its books."""

    def __init__(self, model: Model, book: str) -> None:
        self.model, self.book = model, book
        self._scanner, self._resolver = Scanner(model.books, printed=True), Resolver(model, [])
        self._books = book_names(model.books)
        names = "|".join(map(re.escape, sorted(self._books, key=len, reverse=True)))
        self._lead = re.compile(rf"(?i)[\[(]?{_PAGE}(?:(?P<book>{names})\s+)?{_RULE_WORD}[\[(]?")

    def cited(self, text: str) -> list[str]:
        """The entries that a text cites, with those inside its ranges."""
        return list(dict.fromkeys(key for _, _, keys in self._citations(text) for key in keys))

    def _citations(self, text: str) -> Iterator[tuple[int, int, list[str]]]:
        for mention in self._scanner.scan(text, self.book):
            written = Reference(mention.target, 0, None, mention.range_from, mention.guess)
            found = self._resolver.disambiguate(written)
            if found and found.target in self.model.entries:
                inner = [each.to for each in self._resolver.between(found)]
                yield mention.start, mention.end, [*inner, found.target]

    def head(self, text: str) -> Head | None:
        """The numbers at the start of a text, if they are rules' numbers."""
        lead = self._lead.match(text)
        assert lead  # every part of the pattern is optional
        book = self._books.get((lead["book"] or "").lower(), self.book)
        rules: list[str] = []
        unknown: list[str] = []
        end = at = lead.end()
        while token := _TOKEN.match(text, at):
            number = token[0].rstrip(".").translate(_ITEM_BRACKETS).rstrip(".")
            key, after = self._entry(book, number), text[token.end() :]
            if not (lead["word"] or self._is_rule_number(book, number, key, after)):
                break
            if key and self._is_elsewhere(text, at):
                return None
            if key:
                rules.append(key)
                end = token.end()
            elif listed := self._listed(text, at):
                rules, end = rules + listed[1], listed[0]
            elif any(map(str.isdecimal, number)):
                unknown.append(number)
                end = token.end()
            else:
                break
            if (listed := self._listed(text, at)) and listed[0] > end:  # 2.1A and B, or 2.1–2.3
                rules, end = rules + listed[1], listed[0]
            if not (joint := _NEXT.match(text, end)):
                break
            at = joint.end()
        if not (rules or unknown):
            return None
        after_number = _AFTER.match(text, end)
        assert after_number  # it may be empty
        return Head(list(dict.fromkeys(rules)), unknown, after_number.end())

    def _is_elsewhere(self, text: str, start: int) -> bool:
        """Whether the number is another book's, as in "Rule 2.1 of Other Game"."""
        named = (x for x in self._scanner.scan(text, self.book) if x.guess.within)
        return any(x.start == start for x in named) and not self._listed(text, start)

    def _entry(self, book: str, number: str) -> str | None:
        """The entry, also where a clause is written as 2.1a or 2.1.A."""
        rule, _, mark = number.rpartition(".")
        for written in (number, f"{number}.0", rule + mark if mark.isalpha() else number):
            key = self._resolver.resolve(Reference(f"{book}:{written}", 0)).to
            if key in self.model.entries:
                return key
        return None

    def _is_rule_number(self, book: str, number: str, key: str | None, after: str) -> bool:
        """A sheet may count its own items 1, 2, 3, and a sentence may begin with an amount."""
        if number.isdecimal() or number.isalpha():
            title = letters(self.model.entries[key].title) if key else ""
            return bool(title) and letters(re.split(r"[.:?]", after)[0]) == title
        if after.lstrip()[:1].islower() and not _NEXT.match(after):
            return bool(self.cited(number + after)[:1] == [key])
        if key or self.cited(number + after[:40]):
            return number[:1].isdecimal() or bool(key)
        return self.model.numbering(book).fits(number) or f"{book}:{number}" in self.model.outside

    def _listed(self, text: str, start: int) -> tuple[int, list[str]] | None:
        """The end and the entries of a list or a range of citations that begins here."""
        end, keys = start, list[str]()
        for first, last, cited in self._citations(text):
            between = text[end:first]
            if first == start or (
                keys and re.fullmatch(r"\W{1,3}|,? (?:and|to|through) ", between)
            ):
                end, keys = last, keys + cited
        return (end, keys) if keys else None

    def title_length(self, head: Head, text: str) -> int:
        """How much of the text after a head only repeats the title of its rule."""
        title = re.match(r"([^.:?–—]+)(?:[.:–—]\s*|$)", text)
        titles = {letters(self.model.entries[key].title) for key in head.rules} - {""}
        return title.end() if title and letters(title[1]) in titles else 0
