"""What changed between two models, and what cites it."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.book import ids
from rulebook.book.model import Json, Model
from rulebook.revision.matching import match
from rulebook.revision.wording import Span, Wording


@dataclass
class Change:
    """An entry that was added (no `old`), removed (no `new`), moved or reworded."""

    old: str | None
    new: str | None
    words: list[Span]

    @property
    def kind(self) -> str:
        if not (self.old and self.new):
            return "added" if self.new else "removed"
        return "changed" if any(span.kind != "same" for span in self.words) else "moved"

    @property
    def renumbered(self) -> bool:
        return bool(self.old and self.new and ids.number_of(self.old) != ids.number_of(self.new))


@dataclass
class Review:
    """Something in the new edition that cites what changed."""

    id: str
    title: str
    cites: dict[str, str]  # what became of each


@dataclass
class Comparison:
    changes: list[Change]
    review: list[Review]

    def of_kind(self, kind: str) -> list[Change]:
        return [change for change in self.changes if change.kind == kind]

    def as_json(self) -> Json:
        """`changed` goes by number. A rule both reworded and renumbered is paired in `changes`."""
        apart = [c for c in self.changes if c.kind != "moved" and c.renumbered]
        added = [c.new or "" for c in self.of_kind("added") + apart]
        removed = [c.old or "" for c in self.of_kind("removed") + apart]
        both = set(added) & set(removed)
        changed = [c.new for c in self.of_kind("changed") if not c.renumbered]
        return {
            "added": [key for key in added if key not in both],
            "removed": [key for key in removed if key not in both],
            "changed": changed + [key for key in added if key in both],
            "moved": [[change.old, change.new] for change in self.of_kind("moved")],
            "review": [item.id for item in self.review],
            "changes": [
                {
                    "kind": c.kind,
                    "old": c.old,
                    "new": c.new,
                    "words": [s._asdict() for s in c.words],
                }
                for c in self.changes
            ],
            "reasons": {item.id: item.cites for item in self.review},
        }


@dataclass
class _Item:
    """An entry, a table or a note of the concordance. Its ids use the new edition's book keys."""

    id: str  # as its own edition has it
    title: str
    wording: Wording
    cites: list[str]
    parent: str | None = None
    is_clause: bool = False


_Items = dict[str, _Item]


def compare(old: Model, new: Model) -> Comparison:
    before, after = _items(old, _renamed_book(old, new)), _items(new, {})
    was = match(
        {key: item.wording for key, item in before.items()},
        {key: item.wording for key, item in after.items()},
        {key: item.parent for key, item in before.items()},
        {key: item.parent for key, item in after.items()},
    )
    review = _to_review(before, after, was, _concordance(new))
    return Comparison(list(_changes(before, after, was)), list(review))


def _changes(before: _Items, after: _Items, was: dict[str, str]) -> Iterator[Change]:
    for key, item in after.items():
        if key not in was:
            yield Change(None, key, [Span("added", item.wording.text)])
        elif (earlier := before[was[key]]).wording.compared != item.wording.compared:
            yield Change(earlier.id, key, earlier.wording.edits(item.wording))
        elif was[key] != key:
            yield Change(earlier.id, key, [Span("same", item.wording.text)])
    kept = set(was.values())
    for key, item in before.items():
        if key not in kept:
            yield Change(item.id, None, [Span("removed", item.wording.text)])


def _to_review(
    before: _Items, after: _Items, was: dict[str, str], notes: _Items
) -> Iterator[Review]:
    became = {earlier: key for key, earlier in was.items()}
    vacated = {
        key: f"moved to {became[key]}" if key in became else "removed"
        for key in before
        if became.get(key) != key
    }
    changed = {k for k in was if before[was[k]].wording.compared != after[k].wording.compared}
    # A rule changes with its clauses.
    touched = [item for k, item in after.items() if k in changed or k not in was]
    rules = [item.parent for item in touched if item.is_clause]
    rules += [
        became.get(i.parent or "") for k, i in before.items() if i.is_clause and k not in became
    ]
    changed |= {rule for rule in rules if rule and rule in was}
    for key, item in (after | notes).items():
        # A number that has changed hands matters only where it was cited before.
        cited_before = before[was[key]].cites if key in was else item.cites * (key in notes)
        cites = {}
        for target in item.cites:
            if target in vacated and (target in cited_before or target not in after):
                cites[target] = vacated[target]
            elif target in changed and target != key:
                cites[target] = "changed"
        if cites:
            yield Review(key, item.title, cites)


def _renamed_book(old: Model, new: Model) -> dict[str, str]:
    """Two imports of one book may have been given different keys."""
    before, after = ({entry.book for entry in m.entries.values()} for m in (old, new))
    gone, come = before - after, after - before
    return {gone.pop(): come.pop()} if len(gone) == len(come) == 1 else {}


def _items(model: Model, renamed: dict[str, str]) -> _Items:
    def now(entry_id: str) -> str:
        book, _, number = entry_id.partition(":")
        return f"{renamed.get(book, book)}:{number}"

    items = {}
    for entry in model.entries.values():
        text = "\n".join([entry.text, *(note.text for note in entry.notes)]).strip()
        items[now(entry.id)] = _Item(
            entry.id,
            entry.title,
            Wording.of(":\n".join(filter(None, [entry.title, text]))),
            [now(cite.to) for cite in entry.cites],
            entry.parent and now(entry.parent),
            entry.kind == "clause",
        )
    for table in model.tables.values():
        key = f"table:{table.name}"
        items[key] = _Item(key, table.title, Wording.of(table.text), list(map(now, table.rules)))
    return items


def _concordance(model: Model) -> _Items:
    notes = [("counterpart", pair.note, pair.rules) for pair in model.counterparts]
    notes += [("conflict", conflict.title, conflict.rules) for conflict in model.conflicts]
    return {
        (key := f"{kind}:{'+'.join(rules)}"): _Item(key, title, Wording.of(title), rules)
        for kind, title, rules in notes
    }
