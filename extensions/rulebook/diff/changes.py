"""What changed between two models, and what cites it."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook import ids
from rulebook.diff.matching import match
from rulebook.diff.wording import Span, Wording
from rulebook.model import Entry, Json, Model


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


def compare(old: Model, new: Model) -> Comparison:
    renamed = _renamed_book(old, new)

    def now(entry_id: str) -> str:
        """An old id, under the new edition's key for its book."""
        book, _, number = entry_id.partition(":")
        return f"{renamed.get(book, book)}:{number}"

    olds = {now(key): entry for key, entry in old.entries.items()}
    before = {key: _wording(entry) for key, entry in olds.items()}
    after = {key: _wording(entry) for key, entry in new.entries.items()}
    was = match(
        before,
        after,
        {key: entry.parent and now(entry.parent) for key, entry in olds.items()},
        {key: entry.parent for key, entry in new.entries.items()},
    )
    changes, fates = [], {}
    for key, wording in after.items():
        if key not in was:
            changes.append(Change(None, key, [Span("added", wording.text)]))
        elif before[was[key]].compared != wording.compared:
            changes.append(Change(olds[was[key]].id, key, before[was[key]].edits(wording)))
            fates[key] = "changed"
        elif was[key] != key:
            changes.append(Change(olds[was[key]].id, key, [Span("same", wording.text)]))
    became = {earlier: key for key, earlier in was.items()}
    vacated = {key: f"moved to {to}" for key, to in became.items() if to != key}
    for key in (key for key in before if key not in became):
        changes.append(Change(olds[key].id, None, [Span("removed", before[key].text)]))
        vacated[key] = "removed"
    # A clause counts for its rule.
    for change in changes:
        clause = new.entries[change.new] if change.new else olds[now(change.old or "")]
        if clause.kind == "clause" and clause.parent and change.kind != "moved":
            rule = clause.parent if change.new else became.get(now(clause.parent), "")
            if rule in was:
                fates.setdefault(rule, "changed")
    cited_before = {key: {now(cite.to) for cite in entry.cites} for key, entry in olds.items()}
    review = []
    for key, title, targets in _citers(new):
        # An old number matters only to a citer that has not been brought up to date.
        stale = cited_before[was[key]] if key in was else set() if key in after else set(targets)
        cites = {
            to: fate
            for to in targets
            if to != key
            and (fate := ((to in stale or to not in after) and vacated.get(to)) or fates.get(to))
        }
        if cites:
            review.append(Review(key, title, cites))
    return Comparison(changes, review)


def _renamed_book(old: Model, new: Model) -> dict[str, str]:
    """Two imports of one book may have been given different keys."""
    before, after = ({entry.book for entry in m.entries.values()} for m in (old, new))
    gone, come = before - after, after - before
    return {gone.pop(): come.pop()} if len(gone) == len(come) == 1 else {}


def _wording(entry: Entry) -> Wording:
    return Wording.of("\n".join([entry.title, entry.text, *(note.text for note in entry.notes)]))


def _citers(model: Model) -> Iterator[tuple[str, str, list[str]]]:
    """Each rule with its notes, each table and each note of the concordance, with what it cites."""
    for entry in model.entries.values():
        yield entry.id, entry.title, [cite.to for cite in entry.cites]
    for pair in model.counterparts:
        yield f"counterpart:{'+'.join(pair.rules)}", pair.note, pair.rules
    for conflict in model.conflicts:
        yield f"conflict:{'+'.join(conflict.rules)}", conflict.title, conflict.rules
