"""What changed between two models, and what cites it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rulebook.book import ids
from rulebook.book.appearance import BOLD, DEFINITION, ITALIC, LINKS, PICTURES, TEXT
from rulebook.book.model import Json, Model
from rulebook.revision.diff.items import PASSAGES, TITLE, ComparedEdition, ComparedItem
from rulebook.revision.diff.notes import NOTE, pair_notes
from rulebook.revision.diff.review import CitationSites, Review, to_review
from rulebook.revision.diff.unnumbered import pair_concordance, pair_unnumbered
from rulebook.revision.diff.wording import EditSpan, Wording
from rulebook.revision.lock.fingerprints import Fingerprint
from rulebook.revision.lock.identity import match

_ABOUT = "about:edition"
_NOTHING = Wording((), ())
# These repeat words of the other parts, so they count only where nothing else differs.
_ECHOES = {BOLD, ITALIC, DEFINITION, PASSAGES}
# These are shown only where they differ.
_DETAILS = {*_ECHOES, LINKS, PICTURES, "Rules"}


@dataclass
class Change:
    """Something that was added (no `old`), removed (no `new`), moved or reworded."""

    old: str | None
    new: str | None
    words: list[EditSpan]  # all of its parts, run together
    parts: dict[str, list[EditSpan]] = field(default_factory=dict)  # its title, text and boxes
    label: str = ""
    old_label: str = ""
    is_entry: bool = True  # only an entry's id is a number
    is_minor: bool = False  # only its case, punctuation or emphasis has changed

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
        if not (self.is_entry and self.old and self.new):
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
        label, now = self.labels.get(target, target), review.cites[target]
        if now is None or now == target:
            return f"{label}, which {'has changed' if now else 'is gone'}"
        return f"{label}, which has moved to {self.labels.get(now, now)}"

    def of_kind(self, kind: str) -> list[Change]:
        """The changes whose `kind` is this one."""
        return [change for change in self.changes if change.kind == kind]

    def as_json(self) -> Json:
        """`changed` goes by number. A rule both reworded and renumbered is paired in `changes`."""
        apart = [c for c in self.changes if c.kind != "moved" and c.renumbered]
        added = [c.new or "" for c in self.of_kind("added") + apart]
        removed = [c.old or "" for c in self.of_kind("removed") + apart]
        both = {c.new for c in self.changes if c.is_entry}.intersection(added, removed)
        changed = [c.new for c in self.of_kind("changed") if not c.renumbered]
        return {
            "added": [key for key in added if key not in both],
            "removed": [key for key in removed if key not in both],
            "changed": changed + [key for key in added if key in both],
            "moved": [[change.old, change.new] for change in self.of_kind("moved")],
            "minor": [change.new for change in self.changes if change.is_minor],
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
            "reasons": {item.id: _fates(item) for item in self.review},
            "places": {item.id: [p._asdict() for p in item.places] for item in self.review},
        }


def _fates(review: Review) -> dict[str, str]:
    return {
        key: "removed" if now is None else "changed" if now == key else f"moved to {now}"
        for key, now in review.cites.items()
    }


def compare(
    old: Model,
    new: Model,
    places: tuple[CitationSites, CitationSites],
    known: Mapping[str, Fingerprint],
) -> Comparison:
    """`places` holds each side's `citing_places`. `known` has any fingerprints, by digest."""
    before, after = ComparedEdition(old, _renamed_book(old, new)), ComparedEdition(new, {})
    _add_about(before, after)
    earlier = before.fingerprints(known)
    later = after.fingerprints({each.digest: each for each in earlier.values()} | dict(known))

    def cite_alike(was: str, now: str) -> bool:
        cited = set(before.items[was].cites)
        return len(cited) > 1 and cited == set(after.items[now].cites)

    became = match(earlier, later, cite_alike=cite_alike)
    became |= {k: k for k in before.items if k in after.items and k.startswith(("table:", _ABOUT))}
    followed = {before.items[key].id: now for key, now in became.items()}
    became |= pair_notes(old, new, followed)
    became |= pair_concordance(before, after, became)
    became |= pair_unnumbered(before, after)

    was, sides = {now: key for key, now in became.items()}, _Sides(before, after, became)
    changes = []
    for key, item in after.items.items():
        earlier_item = before.items[was[key]] if key in was else None
        has_moved = bool(item.entry) and was.get(key) != key
        if has_moved or not earlier_item or earlier_item.texts != item.texts:
            change = sides.change(earlier_item, item)
            if has_moved or change.kind != "moved":
                changes.append(change)
    changes += [sides.change(item, None) for key, item in before.items.items() if key not in became]
    changed = set(_changed(changes, before, after, became))
    review = to_review((before, after), places, became, changed)
    labels = {key: item.label for key, item in (before.items | after.items).items()}
    return Comparison(changes, list(review), labels, followed)


def _add_about(before: ComparedEdition, after: ComparedEdition) -> None:
    """The edition's notice, and what it says of the rules that both sides lack."""
    lacked = [key for key in after.model.outside if key in before.model.outside]
    for side in (before, after):
        topics = (f"{after.model.label(key)}: {side.model.outside[key]}" for key in lacked)
        notice = (
            side.model.notice if before.model.title == after.model.title else ""
        )  # it names that
        texts = {"Notice": notice, "Rules that it lacks": "\n".join(topics)}
        book = next(iter(side.model.books))
        side.items[_ABOUT] = ComparedItem(_ABOUT, "About this edition", "", [], texts, book)


@dataclass
class _Sides:
    before: ComparedEdition
    after: ComparedEdition
    became: Mapping[str, str]

    def change(self, old: ComparedItem | None, new: ComparedItem | None) -> Change:
        """The change between two items. Its kind is `moved` if their words are the same."""
        items = [item for item in (new, old) if item]
        headings = {name: None for item in items for name, text in item.texts.items() if text}
        parts, edited, reworded = {}, set(), set()
        for heading in sorted(headings, key=lambda name: (name != TITLE, name != TEXT)):
            wording = self.after.wording(new, heading) if new else _NOTHING
            earlier = self.before.wording(old, heading) if old else _NOTHING
            earlier = earlier.following(self.became, wording)
            if earlier.compared == wording.compared:
                parts[heading] = [EditSpan("same", wording.text)]
                continue
            edited.add(heading)
            is_pictures = heading == PICTURES
            parts[heading] = _pictures(earlier, wording) if is_pictures else earlier.edits(wording)
            if heading not in (BOLD, ITALIC) and earlier.substance != wording.substance:
                reworded.add(heading)
        shown = (edited - _ECHOES or edited) if old and new else {PICTURES}
        parts = {name: spans for name, spans in parts.items() if name not in _DETAILS - shown}
        return Change(
            old.id if old else None,
            new.id if new else None,
            _run_together(parts),
            parts,
            items[0].label,
            items[-1].label,
            is_entry=bool(items[0].entry),
            is_minor=bool(old and new and edited and not reworded),
        )


def _pictures(old: Wording, new: Wording) -> list[EditSpan]:
    """Each word is a picture's digest, which says nothing to a reader."""
    spans = []
    for kind, text in old.edits(new):
        count = len(text.split())
        if kind != "same":
            said = {"added": "new", "removed": "earlier"}[kind]
            spans.append(EditSpan(kind, f" {count} {said} picture{'' if count == 1 else 's'}"))
    return spans


def _run_together(parts: Mapping[str, list[EditSpan]]) -> list[EditSpan]:
    words: list[EditSpan] = []
    for heading, spans in parts.items():
        if words and spans:
            is_whole = len(words) == len(spans) == 1 and words[0].kind == spans[0].kind
            spans = [spans[0]._replace(text=f" {spans[0].text}"), *spans[1:]]
            if heading == TEXT:
                spans.insert(0, EditSpan(words[0].kind if is_whole else "same", ":"))
        for kind, text in spans:
            text = re.sub(r"(?:^|\n) *- |\n", " ", text)
            if words and words[-1].kind == kind:
                text = words.pop().text + text
            words.append(EditSpan(kind, text))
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
        keys: list[str | None] = []
        if change.kind == "removed" and change.is_entry:
            keys = [became.get(before.items[before.key(change.old or "")].rule or "")]
        elif change.new and change.kind != "moved" and not change.is_minor:
            keys = [change.new, after.items[change.new].rule]
        yield from (key for key in keys if key and key in kept)


def _renamed_book(old: Model, new: Model) -> dict[str, str]:
    """Two imports of one book may have been given different keys."""
    before, after = ({entry.book for entry in m.entries.values()} for m in (old, new))
    gone, come = before - after, after - before
    return {gone.pop(): come.pop()} if len(gone) == len(come) == 1 else {}
