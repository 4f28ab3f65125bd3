"""From a new number as someone types it to the place in the book that it names."""

import re

from rulebook.book import ids
from rulebook.book.model import Entry, Model, book_names
from rulebook.book.numbering import Level, Number
from rulebook.support.errors import InputError

_LAST_LEVEL = re.compile(r"(?P<separator>[.-]?)(?P<label>[0-9]+|[a-z]+)")
_ONLY_CHAPTERS = "A chapter can only become another chapter, and nothing else can become one."


def destination(model: Model, entry: Entry, typed: str) -> tuple[Entry | None, Number]:
    """The entry's new parent, and its new number in the book's own spelling."""
    parsed = ids.parse_typed(typed[:200], book_names(model.books))
    if parsed is None:
        raise InputError(f"{typed[:60]!r} is not a rule number.")
    if parsed[0] not in (None, entry.book):
        raise InputError("An entry can be renumbered only within its book.")
    parent, number = _Destinations(model, entry).find(parsed[1])
    if (parent is None) != (entry.parent is None):
        raise InputError(_ONLY_CHAPTERS)
    return parent, number


class _Destinations:
    def __init__(self, model: Model, entry: Entry) -> None:
        self.model, self.entry, self.numbering = model, entry, model.numbering(entry.book)
        self.is_clause = entry.kind == "clause"
        self.numbers = {
            each.id: model.number(each.id)
            for each in model.entries.values()
            if each.book == entry.book
        }

    def find(self, folded: str) -> tuple[Entry | None, Number]:
        entries = self.model.entries
        for key, number in self.numbers.items():
            if folded == ids.fold(str(number)) or (folded, ".0") == (number.stem, number.suffix):
                if (entries[key].kind == "clause") != self.is_clause:
                    raise self._other_kind()
                return entries.get(entries[key].parent or ""), number
        headings = [key for key in self.numbers if entries[key].kind != "clause"]
        for key in sorted(headings, key=lambda key: -len(self.numbers[key].stem)):
            if below := self._continuing(key, folded):
                return entries[key], below
        return self._apart(folded, headings)

    def _continuing(self, heading: str, folded: str) -> Number | None:
        """The number, if it is one level below this heading's: 2.14 for 2.1, or 9.910 for 9.9."""
        above = self.numbers[heading]
        stem = above.stem.lower()
        last = _LAST_LEVEL.fullmatch(folded, len(stem)) if folded.startswith(stem) else None
        if last is None:
            return None
        separator, label = last.groups()
        siblings = [
            self.numbers[child.id]
            for child in self.model.children(heading)
            if (child.kind == "clause") == self.is_clause and self.numbers[child.id].is_under(above)
        ]
        if label.isdecimal():
            level = self.numbering.level_of_figures(above, separator, label, siblings)
        else:
            level = self._level_in_letters(above, siblings)
        if level is None:
            return None
        if label.isdecimal() and self.is_clause:
            raise self._other_kind()
        value = level.value(label.upper() if level.style.isupper() else label)
        number = above.child(level, value) if value else None
        if number is None:
            under = self.model.label(heading)
            raise InputError(f"{label.upper()} cannot mark a {self.entry.kind} of {under}.")
        return number

    def _level_in_letters(self, above: Number, siblings: list[Number]) -> Level | None:
        if alike := [each for each in siblings if not each.parts[-1].level.is_numeric]:
            return alike[-1].parts[-1].level
        own = self.numbers[self.entry.id].parts[-1].level
        if self.is_clause:
            separator = self.numbering.clause_separator(above.stem)
            return own if own.style == "I" else Level(separator, own.style)
        if not above.stem[-1].isdecimal() and len(above.parts) == 1 and self.entry.parent is None:
            return None  # chapter II does not go on from chapter I
        declared = self.numbering.level(len(above.parts))
        has_lettered_headings = any(
            not number.parts[-1].level.is_numeric and len(number.parts) > 1
            for key, number in self.numbers.items()
            if self.model.entries[key].kind != "clause"
        )
        if not has_lettered_headings:
            raise self._other_kind()
        return declared if declared and not declared.is_numeric else own

    def _apart(self, folded: str, headings: list[str]) -> tuple[Entry | None, Number]:
        """A chapter, or a number that does not go on from its heading's: 103 in part 1."""
        entries, own = self.model.entries, self.numbers[self.entry.id]
        is_small = own.parts[0].level.style.islower()
        number = self.numbering.parse(folded if is_small else folded.upper())
        if self.entry.parent is None and not number.parent:
            return None, Number(number.parts, own.suffix if own.suffix == ".0" else "")
        fellows = [
            key
            for key in headings
            if entries[key].parent and self.numbers[key].parent == number.parent
            if self.numbers[key].parts[-1].level.style == number.parts[-1].level.style
        ]
        if fellows and not self.is_clause:
            earlier = [key for key in fellows if self.numbers[key] < number] or fellows[:1]
            above = [key for key in headings if number.is_grouped_by(self.numbers[key])]
            parent = entries[earlier[-1]].parent
            return entries[
                parent if parent and (parent in above or not above) else above[0]
            ], number
        if not number.parent or self.entry.parent is None:
            raise InputError(_ONLY_CHAPTERS)
        missing, new = (self.model.label(f"{self.entry.book}:{n}") for n in (number.parent, number))
        raise InputError(f"There is no {missing} for {new} to stand under. Write it first.")

    def _other_kind(self) -> InputError:
        label = self.model.label(self.entry.id)
        if self.is_clause:
            return InputError(f"{label} is a clause, so its new number needs a letter.")
        return InputError(f"{label} is a {self.entry.kind}, and cannot become a clause.")
