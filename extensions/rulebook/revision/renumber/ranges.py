"""Which entries a range holds. That depends on the order of siblings, before a move and after."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rulebook.book.model import Model


class CitedIds(NamedTuple):
    """The entries that a written number should cite.

    The second number of a range cites every entry of the range except the first.
    """

    ids: list[str]
    is_loose: bool = False  # the end of a range whose ends are no siblings


class SiblingOrder:
    """The order of the entries under each parent."""

    def __init__(self, parents: Iterable[tuple[str, str | None]]) -> None:
        """`parents` gives each id with its parent's, in reading order."""
        rows: dict[str | None, list[str]] = defaultdict(list)
        self._places: dict[str, tuple[list[str], int]] = {}
        for key, parent in parents:
            self._places[key] = rows[parent], len(rows[parent])
            rows[parent].append(key)

    @classmethod
    def of(cls, model: Model) -> "SiblingOrder":
        """The order that this model has."""
        return cls((entry.id, entry.parent) for entry in model.entries.values())

    def after(self, first: str, last: str) -> list[str] | None:
        """The siblings after `first`, up to and with `last`. None if the two are no siblings."""
        if first not in self._places or last not in self._places:
            return None
        (row, start), (other_row, end) = self._places[first], self._places[last]
        return [*row[start + 1 : end], last] if row is other_row else None

    def are_adjacent(self, first: str, last: str) -> bool:
        """Whether `last` is the next sibling after `first`."""
        return self.after(first, last) == [last] and self._places[first][1] < self._places[last][1]

    def expand(self, first: str, last: str) -> CitedIds:
        """What the second number of the range from `first` to `last` cites."""
        held = self.after(first, last)
        return CitedIds(held or [last], is_loose=held is None)
