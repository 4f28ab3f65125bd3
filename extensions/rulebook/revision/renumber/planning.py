"""Working out every number that changes when one entry is given a new one."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NoReturn

from rulebook.book import ids
from rulebook.book.crossref import OUTSIDE_FILE
from rulebook.book.model import Entry, Model
from rulebook.book.numbering import Level, Number
from rulebook.revision.renumber.destinations import destination
from rulebook.revision.renumber.ranges import SiblingOrder
from rulebook.support.errors import InputError


@dataclass
class MovePlan:
    """`entry` goes under `parent`, between `previous` and `following`. All have their old ids."""

    entry: Entry
    parent: Entry | None
    previous: Entry | None
    following: Entry | None
    numbers: dict[str, Number]  # the new one of each entry whose number changes

    @cached_property
    def moves(self) -> dict[str, str]:
        """The new id for each old one."""
        return {old: f"{ids.book_of(old)}:{number}" for old, number in self.numbers.items()}

    def order(self, model: Model) -> SiblingOrder:
        """The order of the entries under their new ids."""
        entries = [entry for entry in model.entries.values() if entry is not self.entry]
        neighbour = self.following or self.previous or self.parent
        at = entries.index(neighbour) + (self.following is None) if neighbour else 0
        if self.parent and neighbour is self.parent and self.entry.kind != "clause":
            at += len(model.with_clauses(self.parent.id)) - 1
        parents = [(entry.id, entry.parent) for entry in entries]
        parents.insert(at, (self.entry.id, self.parent.id if self.parent else None))
        now = self.moves.get
        return SiblingOrder(
            (now(key, key), parent and now(parent, parent)) for key, parent in parents
        )


def plan_move(model: Model, entry: Entry, typed: str) -> MovePlan:
    """If the new number is taken, its holder moves up one, and so on until a number is free."""
    parent, new = destination(model, entry, typed)
    if str(new) == entry.number:
        raise InputError(f"{model.label(entry.id)} has that number already.")
    if parent and entry in [*model.ancestors(parent.id), parent]:
        raise InputError(f"{model.label(entry.id)} cannot move into itself.")
    heads, taken = {entry.id: new}, new
    while (holder := _holder(model, entry, taken)) and holder is not entry:
        following = taken.successor()
        if following is None:
            raise InputError(f"There is no room: no number follows {model.label(holder.id)}.")
        heads[holder.id] = taken = following
    numbers: dict[str, Number] = {}
    for old, number in heads.items():
        _move_family(model, old, number, numbers, entry)
    numbers = {
        key: numbers[key]
        for key, each in model.entries.items()
        if key in numbers and str(numbers[key]) != each.number
    }
    siblings = [
        each
        for each in model.children(parent.id if parent else None)
        if (each.kind == "clause", each.book) == (entry.kind == "clause", entry.book)
        and each is not entry
    ]
    earlier = [each for each in siblings if model.number(each.id) < new]
    later = [each for each in siblings if model.number(each.id) >= new]
    plan = MovePlan(
        entry, parent, earlier[-1] if earlier else None, later[0] if later else None, numbers
    )
    _refuse_clashes(model, plan.moves)
    return plan


def _holder(model: Model, entry: Entry, number: Number) -> Entry | None:
    """The entry that must make way. A 9.911 under 9.91 is no sibling of 9.910, and cannot."""
    holder = model.entries.get(f"{entry.book}:{number}")
    return holder if holder and model.number(holder.id).values == number.values else None


def _move_family(
    model: Model, old: str, new: Number, numbers: dict[str, Number], mover: Entry
) -> None:
    """Give an entry a new number, and all under it numbers to match. The mover is left out."""
    numbers[old], before = new, model.number(old)
    numbering = model.numbering(mover.book)
    for child in model.children(old):
        number = model.number(child.id)
        if child is mover:
            continue
        if not number.is_under(before):  # such as 101 in part 1
            _move_family(model, child.id, number, numbers, mover)
            continue
        now = new
        for part in number.parts[len(before.parts) :]:
            level = part.level
            # At another depth a heading may count in another style. A clause keeps its letter.
            if len(new.parts) != len(before.parts) and child.kind != "clause":
                level = numbering.level(len(now.parts)) or level
            elif child.kind == "clause" and level.style != "I":
                level = Level(numbering.clause_separator(now.stem), level.style)
            now = now.child(level, part.value) or _no_room(model, child)
        _move_family(model, child.id, Number(now.parts, number.suffix), numbers, mover)


def _no_room(model: Model, entry: Entry) -> NoReturn:
    raise InputError(f"There is no room: {model.label(entry.id)} would have no number.")


def _refuse_clashes(model: Model, moves: dict[str, str]) -> None:
    counts = Counter(moves.get(key, key) for key in model.entries)
    absent = set(map(model.chapter_of, model.outside)) - set(map(model.chapter_of, model.entries))
    for old, new in moves.items():
        would = f"{model.label(old)} would become {model.label(new)}"
        if counts[new] > 1:
            raise InputError(f"There is no room: {would}, which another entry has.")
        if model.chapter_of(new) in absent:
            raise InputError(f"{would}, but {OUTSIDE_FILE} lists rules of that chapter.")
