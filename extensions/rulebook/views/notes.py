"""What a note is called, and what a rule says at its heading of the notes that change it."""

from typing import NamedTuple

from rulebook.book import ids
from rulebook.book.model import HOUSE_RULE, Model, Note

# A box is this edition's own word, or the publisher's. A note from a file names its source instead.
_BOX_HEADINGS = {
    "erratum": "Erratum (this edition's reading)",
    "conflict": "Conflict (this edition's reading)",
    "ruling": "Official ruling by the publisher",
    "printed": "As printed",
}
_FLAGS = {HOUSE_RULE: "House rule", "erratum": "Erratum"}


class Flag(NamedTuple):
    """A warning that a rule is not played just as its words say."""

    kind: str
    text: str
    entry_id: str  # the first that has such a note: the rule, or one of its clauses


def note_heading(model: Model, kind: str, filed: bool = False) -> str:
    """What a box, or a note from a file, is headed in plain text."""
    standard = _FLAGS if filed else _BOX_HEADINGS
    return model.box_headings.get(kind) or standard.get(kind) or kind.title()


def heading_of(model: Model, note: Note) -> str:
    return note_heading(model, note.kind, bool(note.file))


def attribution(source: str, date: str) -> str:
    """A note's last line, if it has a source."""
    return source and f"Source: {', '.join(filter(None, [source, date]))}"


def flags(model: Model, entry_id: str) -> list[Flag]:
    """For an entry and its clauses. A clause has those of its own and of its whole rule."""
    rule = model.rule_of(entry_id)
    family = model.with_clauses(rule) if rule == entry_id else [rule, entry_id]
    found = []
    for kind, name in _FLAGS.items():
        noted = [
            key
            for key in family
            if any(note.kind == kind and not note.minor for note in model.entries[key].notes)
        ]
        if noted:
            where = "" if noted == [entry_id] else f" on {', '.join(map(ids.number_of, noted))}"
            found.append(Flag(kind, name + where, noted[0]))
    return found
