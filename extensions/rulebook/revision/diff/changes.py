"""What changed between two models, and what cites it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rulebook.book import ids
from rulebook.book.model import Json, Model
from rulebook.revision.diff.items import TEXT, TITLE, ComparedEdition, ComparedItem
from rulebook.revision.diff.notes import NOTE, pair_notes
from rulebook.revision.diff.review import CitationSites, Review, to_review
from rulebook.revision.diff.wording import Span, Wording
from rulebook.revision.lock.identity import match


@dataclass
class Change:
    """An entry that was added (no `old`), removed (no `new`), moved or reworded."""

    old: str | None
    new: str | None
    words: list[Span]  # all of its parts, run together
    parts: dict[str, list[Span]] = field(default_factory=dict)  # its title, text and boxes
    label: str = ""
    old_label: str = ""

    @property
    def kind(self) -> str:
        """One of `added`, `removed`, `changed` and `moved`."""
        if not (self.old and self.new):
            return "added" if self.new else "removed"
        return "changed" if any(span.kind != "same" for span in self.words) else "moved"

    @property
    def is_note(self) -> bool:
        """Whether it is of a note from a file, whose id only says where it stands there."""
        return (self.new or self.old or "").startswith(NOTE)

    @property
    def renumbered(self) -> bool:
        """Whether it is in both editions, under different numbers."""
        if self.is_note or not (self.old and self.new):
            return False
        return ids.number_of(self.old) != ids.number_of(self.new)


@dataclass
class Comparison:
    """The changes between two editions, and the citations that an editor should review."""

    changes: list[Change]
    review: list[Review]
    labels: dict[str, str] = field(default_factory=dict)  # of entries, by id
    became: dict[str, str] = field(default_factory=dict)  # the new id of all that is still there

    def reason(self, review: Review, target: str) -> str:
        """For a reader: `AWAW 81.42, which has moved to AWAW 81.43`."""
        fate, _, now = review.cites[target].partition(" to ")
        said = {"changed": "has changed", "removed": "is gone", "moved": "has moved to "}[fate]
        return f"{self.labels.get(target, target)}, which {said}{self.labels.get(now, now)}"

    def of_kind(self, kind: str) -> list[Change]:
        """The changes whose `kind` is this one."""
        return [change for change in self.changes if change.kind == kind]

    def as_json(self) -> Json:
        """`changed` goes by number. A rule both reworded and renumbered is paired in `changes`."""
        apart = [c for c in self.changes if c.kind != "moved" and c.renumbered]
        added = [c.new or "" for c in self.of_kind("added") + apart]
        removed = [c.old or "" for c in self.of_kind("removed") + apart]
        both = {key for key in set(added) & set(removed) if not key.startswith(NOTE)}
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
            "places": {item.id: [p._asdict() for p in item.places] for item in self.review},
        }


def compare(old: Model, new: Model, places: tuple[CitationSites, CitationSites]) -> Comparison:
    """`places` holds each side's `citing_places`."""
    before, after = ComparedEdition(old, _renamed_book(old, new)), ComparedEdition(new, {})
    became = match(before.fingerprints(), after.fingerprints())
    became |= {key: key for key in before.items if key in after.items and key.startswith("table:")}
    followed = {before.items[key].id: now for key, now in became.items()}
    became |= pair_notes(old, new, followed)
    was = {now: before.items[key] for key, now in became.items()}
    changes = [_change(was.get(key), item, became) for key, item in after.items.items()]
    changes += [_change(item, None, {}) for key, item in before.items.items() if key not in became]
    changes = [c for c in changes if c.kind != "moved" or before.key(c.old or "") != c.new]
    changes = [c for c in changes if c.kind != "moved" or not c.is_note]
    changed = set(_changed(changes, before, after, became))
    review = to_review((before, after), places, became, changed)
    labels = {key: item.label for key, item in (before.items | after.items).items()}
    return Comparison(changes, list(review), labels, followed)


def _change(
    old: ComparedItem | None, new: ComparedItem | None, became: Mapping[str, str]
) -> Change:
    """The change between two items. Its kind is `moved` if their words are the same."""
    before, after, nothing = old.parts if old else {}, new.parts if new else {}, Wording((), ())
    parts = {}
    for heading in sorted(after | before, key=lambda name: (name != TITLE, name != TEXT)):
        wording = after.get(heading, nothing)
        earlier = before.get(heading, nothing).following(became, wording)
        is_same = earlier.compared == wording.compared
        parts[heading] = [Span("same", wording.text)] if is_same else earlier.edits(wording)
    labels = [item.label for item in (new, old) if item]
    old_id, new_id = (item.id if item else None for item in (old, new))
    return Change(old_id, new_id, _run_together(parts), parts, labels[0], labels[-1])


def _run_together(parts: Mapping[str, list[Span]]) -> list[Span]:
    words: list[Span] = []
    for heading, spans in parts.items():
        if words:
            is_whole = len(words) == len(spans) == 1 and words[0].kind == spans[0].kind
            colon = [Span(words[0].kind if is_whole else "same", ":")] * (heading == TEXT)
            spans = [*colon, spans[0]._replace(text=f" {spans[0].text}"), *spans[1:]]
        for kind, text in spans:
            text = re.sub(r"(?:^|\n) *- |\n", " ", text)
            if words and words[-1].kind == kind:
                text = words.pop().text + text
            words.append(Span(kind, text))
    return words


def _changed(
    changes: list[Change],
    before: ComparedEdition,
    after: ComparedEdition,
    became: Mapping[str, str],
) -> Iterator[str]:
    """The new ids of what changed. A rule counts as changed if one of its clauses is."""
    kept = set(became.values())
    for change in changes:
        if change.kind == "removed":
            keys = [became.get(before.items[before.key(change.old or "")].rule or "")]
        else:
            keys = [change.new, after.items[change.new or ""].rule] * (change.kind != "moved")
        yield from (key for key in keys if key and key in kept)


def _renamed_book(old: Model, new: Model) -> dict[str, str]:
    """Two imports of one book may have been given different keys."""
    before, after = ({entry.book for entry in m.entries.values()} for m in (old, new))
    gone, come = before - after, after - before
    return {gone.pop(): come.pop()} if len(gone) == len(come) == 1 else {}
