"""Rule numbers in a query. Their answers are worked out with the index, so the site has them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from rulebook.book import ids
from rulebook.book.model import Model

# Among words, 1.5 is more likely a quantity than a section.
_RULE_NUMBER = re.compile(r"[0-9]+\.[0-9][0-9.]*[0-9][a-z]?")


class Answer(NamedTuple):
    book: str
    held: list[str]  # the entry, unless it is absent
    following: list[str]  # the rules below it, and those that cite it
    notice: str


def number_table(model: Model) -> dict[str, list[Answer]]:
    """By folded number, an answer for each book that holds or cites it."""
    table = defaultdict(list)
    for entry in sorted(model.entries.values(), key=lambda entry: entry.local):
        below = [child.id for child in model.children(entry.id) if child.kind != "clause"]
        answer = Answer(entry.book, [entry.id], below + model.cited_by(entry.id), "")
        table[ids.fold(entry.number)].append(answer)
        if entry.kind == "chapter" and entry.number.endswith(".0"):
            table[entry.number.removesuffix(".0")].append(answer)
    citers: dict[str, list[str]] = defaultdict(list)
    for absent in model.outside:
        rule = ids.without_clause(absent)
        for key in dict.fromkeys([absent, rule, ids.chapter_of(rule)]):
            if key not in model.entries:
                citers[key] += model.cited_by(absent)
    for absent, citing in citers.items():
        topic = f" ({model.outside[absent]})" if model.outside.get(absent) else ""
        notice = f"{model.label(absent)}{topic} is not in this edition."
        notice += " The rules that cite it are listed." if citing else ""
        answer = Answer(ids.book_of(absent), [], citing, notice)
        table[ids.fold(ids.number_of(absent))].append(answer)
    return dict(table)


@dataclass
class Numbered:
    """What the numbers in a query ask for, and the text that is left to search by its words."""

    text: str
    ids: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


class Numbers:
    def __init__(self, table: dict[str, list[Answer]], book_names: dict[str, str]) -> None:
        self.table, self.book_names = table, book_names

    def read(self, text: str, typed: list[str]) -> Numbered:
        parsed = ids.parse_typed(text, self.book_names)
        if parsed and ("." in parsed[1] or self._answers(*parsed)):
            return self._alone(*parsed)
        found = Numbered(text)
        for before, word in pairwise(["", *typed]):
            if _RULE_NUMBER.fullmatch(word):
                for _, held, following, notice in self._answers(self.book_names.get(before), word):
                    found.ids += held or following
                    found.notices += [notice] if notice else []
        return found

    def _answers(self, book: str | None, number: str) -> list[Answer]:
        return [answer for answer in self.table.get(number, []) if book in (None, answer[0])]

    def _alone(self, book: str | None, number: str) -> Numbered:
        """A number that leads nowhere is cut short until it does: 63.59 to 63.5, then to 63."""
        nearest = number
        while "." in nearest and not self._answers(book, nearest):
            nearest = nearest[:-1].removesuffix(".")
        answers = self._answers(book, nearest)
        found = Numbered(number)
        if nearest != number:
            found.notices.append(f"This edition has no rule {number.upper()}.")
        found.ids += [key for _, held, _, _ in answers for key in held]
        found.ids += [key for _, _, following, _ in answers for key in following]
        found.notices += [notice for *_, notice in answers if notice]
        return found
