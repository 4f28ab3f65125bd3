"""Rule numbers in a query. Their answers are worked out with the index, so the site has them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.book import ids
from rulebook.book.model import Model
from rulebook.views.moves import move_notice, went_to

# The word before a number among other words, and the number. `r63.51` is short for a rule.
_AMONG_WORDS = re.compile(
    r"(?:\b([a-z]+)\.?[ :]+|(§) ?|\b)(r?)((?=[a-z.-]{0,9}[0-9])[a-z0-9]+(?:[.-][a-z0-9]+)*)\b(?!%)",
    re.ASCII,
)
_DECIMAL = re.compile(r"[a-z]?[0-9]+(?:\.[0-9]+)+[a-z]?")
_PLAIN_FIGURE = re.compile(r"[0-9]+(?:-[0-9]+)?|[a-z][0-9]{1,2}|[0-9]+d[0-9]+")  # 20, 1-3, d6, 2d6
_QUANTITY = re.compile(r"[0-9]\.5|0\.[0-9]+")  # more likely than a section, unless it is cited
_R_FOR_RULE = re.compile(r"r[0-9]")
_RULE_WORDS = ("rule", "section", "chapter", "ch", "§")
_CITING_WORDS = ("see", "per", "under", *_RULE_WORDS)


class NumberAnswer(NamedTuple):
    """The entries that one number leads to in one book."""

    book: str
    held: list[str]  # the entry, and any that had this number before
    following: list[str]  # the rules below it, and those that cite it
    notice: str
    absent: str  # its topic or label, if the edition lacks it


def number_table(model: Model) -> dict[str, list[NumberAnswer]]:
    """By folded number, an answer for each book that holds it, cites it or is known to have it."""
    answers: dict[str, NumberAnswer] = {}
    for key in [*model.outside, *_missing_chapters(model)]:
        for absent in (key, model.rule_of(key), model.chapter_of(key)):
            before = answers[absent].following if absent in answers else []
            answers[absent] = _absent(model, absent, before + model.cited_by(key))
    for entry in model.entries.values():
        below = [child.id for child in model.children(entry.id) if child.kind != "clause"]
        answers[entry.id] = NumberAnswer(
            entry.book, [entry.id], below + model.cited_by(entry.id), "", ""
        )
        if entry.kind == "chapter":  # 7 leads to 7.0
            answers.setdefault(f"{entry.book}:{model.number(entry.id).stem}", answers[entry.id])
    for former in model.moved:
        if notice := move_notice(model, former):
            holders = [former] if former in model.entries else []
            holders += went_to(model, former)
            following = answers[holders[0]].following if holders else []  # it was removed
            answers[former] = NumberAnswer(ids.book_of(former), holders, following, notice, "")
    table = defaultdict(list)
    for key, answer in answers.items():
        table[ids.fold(ids.number_of(key))].append(answer)
    return dict(table)


def _missing_chapters(model: Model) -> Iterator[str]:
    """The chapters that a partly held book must have, because later ones are held."""
    for book in model.books.values():
        held = {model.number(c.id).stem for c in model.children(None) if c.book == book.key}
        last = max((int(n) for n in held if n.isdecimal() and len(n) <= 3), default=0)
        missing = [f"{book.key}:{n}" for n in range(1, last) if str(n) not in held]
        if not book.imported and any(model.chapter_of(key) in missing for key in model.outside):
            yield from missing


def _absent(model: Model, key: str, citing: list[str]) -> NumberAnswer:
    book, topic = ids.book_of(key), model.outside.get(key, "")
    label = model.label(key)
    if key == model.chapter_of(key):
        label = f"{model.books[book].short} chapter {ids.number_of(key)}"
    notice = f"{label}{topic and f' ({topic})'} is not in this edition."
    notice += " The rules that cite it are listed." if citing else ""
    return NumberAnswer(book, [], citing, notice, topic or label)


@dataclass
class NumberMatches:
    """What the numbers in a query ask for, and the text that is left to search by its words."""

    text: str
    ids: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    absent: str = ""


class NumberReader:
    """Reads numbers. `books` has each book's short name, the likeliest to be meant first."""

    def __init__(
        self,
        table: dict[str, list[NumberAnswer]],
        book_names: dict[str, str],
        books: dict[str, str],
    ) -> None:
        self.table, self.book_names, self.books = table, book_names, books

    def read(self, text: str, chosen_book: str | None) -> NumberMatches:
        """A number with no book before it is looked for in `chosen_book`, if there is one."""
        if parsed := ids.parse_typed(text, self.book_names):
            book, number = parsed
            if number not in self.table and _R_FOR_RULE.match(number):
                number = number[1:]
            is_bare = text.strip().lower() == number
            # 1-3-9 is a missing rule where there is a 1-3, and elsewhere a date or a score.
            above = number.rpartition("-")[0]
            is_figures = number.replace("-", "").isdecimal()
            is_number = not is_bare or ("-" in above and above in self.table)
            if "." in number or number in self.table or (is_figures and is_number):
                found = self._look_up(book or chosen_book, number)
                # A bare 20 or 1.5 may as well be a figure in the text.
                found.text = number if is_bare and (number.isalnum() or not found.notices) else ""
                return found
        return self._among_words(text, chosen_book)

    def _among_words(self, text: str, chosen_book: str | None) -> NumberMatches:
        found = NumberMatches(text)
        for word, sign, prefix, typed in _AMONG_WORDS.findall(text.lower()):
            before, book = word or sign, self.book_names.get(word)
            for number in self._numbers_in(prefix, typed, before, bool(book)):
                if prefix + number in self.table:  # the letter is part of the number
                    number = prefix + number
                elif prefix:
                    found.text = found.text.lower().replace(prefix + number, number)
                one = self._look_up(book or chosen_book, number)
                if number in self.table or one.absent:
                    found.ids += one.ids if one.absent else one.ids[:1]
                    found.notices += one.notices
                    found.absent = found.absent or one.absent
        return found

    def _numbers_in(self, prefix: str, typed: str, before: str, names_book: bool) -> list[str]:
        """The rule numbers in one word of a query. A range of decimals has two."""
        folded = ids.fold(typed)
        is_known = folded in self.table or prefix + folded in self.table
        if is_known and not _DECIMAL.fullmatch(typed):
            is_cited = before in _RULE_WORDS or not _PLAIN_FIGURE.fullmatch(prefix + folded)
            return [folded] if is_cited else []
        is_cited = bool(names_book or prefix or before in _CITING_WORDS)
        decimals = filter(_DECIMAL.fullmatch, typed.split("-"))
        return [number for number in decimals if is_cited or not _QUANTITY.fullmatch(number)]

    def _look_up(self, book: str | None, number: str) -> NumberMatches:
        found, shown = NumberMatches(""), number.upper()
        exact = [answer for key in self.books for answer in self._answers(key, number)]
        holders = [answer for answer in exact if answer.held]
        answers = [answer for answer in exact if book in (None, answer.book)]
        if not any(answer.held for answer in answers):
            books = [book] if book else list(self.books)
            if answers:  # a less likely book need not say that it lacks the chapter too
                books = books[: books.index(answers[-1].book) + 1]
            answers = [answer for key in books for answer in self._nearest(key, number)]
            if answers and answers[0].absent:
                found.absent = answers[0].absent
            if book and holders:
                has = self.books[holders[0].book]
                lacks = "" if found.absent else f"{self.books[book]} has no rule {shown}. "
                found.notices.append(f"{lacks}{has} {shown} is shown.")
                answers = [answer for answer in answers if answer.absent] + holders
            elif not answers or any(answer.held for answer in answers):
                found.notices.append(f"This edition has no rule {shown}.")
        found.ids = [key for answer in answers for key in answer.held]
        found.ids += [key for answer in answers for key in answer.following]
        found.notices[:0] = [answer.notice for answer in answers if answer.notice]
        return found

    def _answers(self, book: str, number: str) -> list[NumberAnswer]:
        return [NumberAnswer(*answer) for answer in self.table.get(number, []) if answer[0] == book]

    def _nearest(self, book: str, number: str) -> list[NumberAnswer]:
        """A number that leads nowhere is cut short until it does: 63.59 to 63.5, then to 63."""
        while ("." in number or "-" in number) and not self._answers(book, number):
            number = ids.fold(number[:-1].rstrip(".-"))
        return self._answers(book, number)
