"""Working out every number that changes when one entry is given a new one."""

import re
from collections import Counter
from dataclasses import dataclass

from rulebook.book import ids
from rulebook.book.crossref import OUTSIDE_FILE
from rulebook.book.model import Entry, Model, book_names
from rulebook.revision.renumber.ranges import SiblingOrder
from rulebook.support.errors import InputError

_ROMAN = [
    tens + ones
    for tens in ("", "X", "XX", "XXX")
    for ones in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
]


@dataclass
class MovePlan:
    """`entry` goes under `parent`, between `previous` and `following`. All have their old ids."""

    entry: Entry
    parent: Entry | None
    previous: Entry | None
    following: Entry | None
    moves: dict[str, str]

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
    new = _new_id(model, entry, typed)
    if new == entry.id:
        raise InputError(f"{model.label(new)} has that number already.")
    parent = _parent(model, entry, new)
    siblings = [
        each
        for each in model.children(parent.id if parent else None)
        if (each.kind == "clause", each.book) == (entry.kind == "clause", entry.book)
        and each is not entry
    ]
    heads, taken, by_id = {entry.id: new}, new, {each.id: each for each in siblings}
    while taken in by_id:
        heads[taken] = _next(model, by_id[taken])
        taken = heads[taken]
    moves: dict[str, str] = {}
    for old, now in heads.items():
        _move_family(model, old, now, moves, entry)
    _refuse_clashes(model, moves)
    later = [each for each in siblings if _rank(each.id) >= _rank(new)]
    earlier = [each for each in siblings if _rank(each.id) < _rank(new)]
    moves = {key: moves[key] for key in model.entries if moves.get(key, key) != key}
    return MovePlan(
        entry, parent, earlier[-1] if earlier else None, later[0] if later else None, moves
    )


def _new_id(model: Model, entry: Entry, typed: str) -> str:
    parsed = ids.parse_typed(typed[:200], book_names(model.books))
    if parsed is None:
        raise InputError(f"{typed[:60]!r} is not a rule number.")
    if parsed[0] not in (None, entry.book):
        raise InputError("An entry can be renumbered only within its book.")
    rule = ids.without_clause(parsed[1])
    mark, old_mark = parsed[1][len(rule) :], entry.number[len(ids.without_clause(entry.number)) :]
    rule = f"{entry.book}:{rule[0].upper()}{rule[1:]}"
    if entry.kind != "clause":
        if mark and not old_mark:
            raise InputError(
                f"{model.label(entry.id)} is a {entry.kind}, and cannot become a clause."
            )
        return rule + mark + ".0" * (entry.number.endswith(".0") and "." not in rule)
    if not mark:
        raise InputError(f"{model.label(entry.id)} is a clause, so its new number needs a letter.")
    # The letter takes the style of the clauses that it joins.
    style = next((key[len(rule) :] for key in model.with_clauses(rule)[1:]), old_mark)
    if style.startswith(".") and mark.upper() in _ROMAN:
        return f"{rule}.{mark.upper()}"
    if style.startswith(".") or (style.isupper() and len(mark) > 1):
        raise InputError(f"{mark.upper()} cannot mark a clause of {model.label(rule)}.")
    return rule + (mark.upper() if style.isupper() else mark)


def _stem(key: str) -> str:
    """What the numbers under a heading begin with."""
    return key.removesuffix(".0") + "." * ("." not in key.removesuffix(".0"))


def _parent(model: Model, entry: Entry, new: str) -> Entry | None:
    label = model.label
    is_chapter = new in model.entries and not model.entries[new].parent
    is_chapter |= _stem(new).endswith(".") and entry.kind != "clause"
    if is_chapter != (entry.parent is None):
        raise InputError(
            "A chapter can only become another chapter, and nothing else can become one."
        )
    if is_chapter:
        return None
    if entry.kind == "clause":
        key: str | None = ids.without_clause(new)
    else:
        key = model.entries[new].parent if new in model.entries else _heading_over(model, new)
    if key not in model.entries:
        missing = label(key) if key else "heading"
        raise InputError(f"There is no {missing} for {label(new)} to stand under. Write it first.")
    if entry in [*model.ancestors(key), model.entries[key]]:
        raise InputError(f"{label(entry.id)} cannot move into itself.")
    return model.entries[key]


def _heading_over(model: Model, new: str) -> str | None:
    """The heading whose number a free number continues: 2.1 for 2.14, but 9.9 for 9.910."""
    for entry in sorted(model.entries.values(), key=lambda entry: -len(_stem(entry.id))):
        stem = _stem(entry.id)
        ending = re.fullmatch(r"\.?([1-9]\d*)", new.removeprefix(stem))
        if entry.kind == "clause" or not (new.startswith(stem) and ending):
            continue
        lengths = {len(each.id) for each in model.children(entry.id) if each.kind != "clause"}
        before = new[: -len(ending[1])] + str(int(ending[1]) - 1)
        follows = before in model.entries and model.entries[before].parent == entry.id
        if len(ending[1]) == 1 or ending[0][0] == "." or follows or len(new) in lengths:
            return entry.id
    return None


def _next(model: Model, entry: Entry) -> str:
    stem = entry.parent if entry.kind == "clause" else entry.parent and _stem(entry.parent)
    if not (stem and entry.id.startswith(stem)):
        stem = f"{entry.book}:"
    ending = entry.id[len(stem) :]
    tail = ".0" * (entry.parent is None and ending.endswith(".0"))
    if digits := re.fullmatch(r"(.*?)(\d+)", ending.removesuffix(tail)):
        return stem + digits[1] + str(int(digits[2]) + 1).zfill(len(digits[2])) + tail
    if ending.startswith(".") and ending[1:] in _ROMAN[:-1]:
        return f"{stem}.{_ROMAN[_ROMAN.index(ending[1:]) + 1]}"
    if re.fullmatch("[A-Ya-y]", ending):
        return stem + chr(ord(ending) + 1)
    raise InputError(f"There is no room: no number follows {model.label(entry.id)}.")


def _rank(key: str) -> tuple[int, int, str]:
    """Among siblings. By length first, since 9.910 follows 9.99."""
    numeral = key.rpartition(".")[2]
    if numeral in _ROMAN:
        return 0, _ROMAN.index(numeral), ""
    return ids.number_of(key)[0].isalpha(), len(key), key


def _move_family(model: Model, old: str, new: str, moves: dict[str, str], mover: Entry) -> None:
    """Give an entry a new id, and all under it ids to match. The moved entry is left out."""
    moves[old] = new
    for child in model.children(old):
        before, after = (old, new) if child.kind == "clause" else (_stem(old), _stem(new))
        if child is not mover:
            now = after + child.id[len(before) :] if child.id.startswith(before) else child.id
            _move_family(model, child.id, now, moves, mover)


def _refuse_clashes(model: Model, moves: dict[str, str]) -> None:
    counts = Counter(moves.get(key, key) for key in model.entries)
    outside = {ids.chapter_of(key) for key in model.outside}
    held = {ids.chapter_of(key) for key in model.entries}
    for old, new in moves.items():
        would = f"{model.label(old)} would become {model.label(new)}"
        if counts[new] > 1:
            raise InputError(f"There is no room: {would}, which another entry has.")
        if ids.chapter_of(new) in outside - held:
            raise InputError(f"{would}, but {OUTSIDE_FILE} lists rules of that chapter.")
