"""Checking the notes' citations, and putting each note under its rules."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from rulebook.book.linking import cite
from rulebook.book.model import Model, Note, Unnumbered
from rulebook.book.resolver import Resolver
from rulebook.notes.files import FiledNote, NotesFile
from rulebook.support.diagnostics import Code, Problem
from rulebook.views.moves import GONE, with_title
from rulebook.views.notes import heading_of

LOOSE_PAGE = "other-notes"


@dataclass
class PlacedNotes:
    """The notes of each entry, and the loose ones: those that name no rule that the book holds."""

    by_entry: dict[str, list[FiledNote]] = field(default_factory=lambda: defaultdict(list))
    loose: list[FiledNote] = field(default_factory=list)


def loose_anchor(position: int) -> str:
    return f"note-{position + 1}"


def cite_notes(files: list[NotesFile], resolver: Resolver) -> None:
    """Check each citation. The lock and `renumber` then cover it, as they do any other."""
    for file in files:
        cited = (each for filed in file.notes for each in filed.rules + filed.citations)
        for reference in filter(None, map(resolver.disambiguate, cited)):
            cite(reference, file.name, None, resolver)
        resolver.slips += [(file.name, line, slip) for line, slip in file.slips]


def place_notes(files: list[NotesFile], resolver: Resolver) -> PlacedNotes:
    """Add the notes to the model, once the lock has said which rules have moved."""
    model, placed = resolver.model, PlacedNotes()
    notes: list[Note] = []
    seen: set[tuple[str, ...]] = set()
    for filed in (each for file in files for each in file.notes):
        note = filed.note
        note.rules = [key for key in dict.fromkeys(_meant(filed, resolver)) if key != GONE]
        said = note.kind, note.source, note.date, note.question, note.text, *note.rules
        if said in seen:  # two players' files may hold the same note
            continue
        seen.add(said)
        for cited in filter(None, map(resolver.disambiguate, filed.citations)):
            note.cites += [each.to for each in (*resolver.between(cited), resolver.resolve(cited))]
        notes.append(note)
        held = [key for key in note.rules if key in model.entries]
        for key in held:
            model.entries[key].notes.append(note)
            placed.by_entry[key].append(filed)
        if not held:
            placed.loose.append(filed)
    model.filed_notes = notes
    model.unnumbered += _searchable(model)
    model.problems = sorted(set(model.problems))
    return placed


def _meant(filed: FiledNote, resolver: Resolver) -> Iterator[str]:
    """The present ids of its rules. A reader may have saved it before they were renumbered."""
    model = resolver.model
    for position, reference in enumerate(filed.rules):
        written = resolver.resolve(reference).to
        fates = model.moved.get(written, [])[filed.turns[position] :] if filed.turns else []
        now = fates[0] if fates else written
        if now != written:
            code = Code.LOST_RULE if now == GONE else Code.MOVED_RULE
            fate = "has been removed" if now == GONE else f"is now {with_title(model, now)}"
            message = f"this note was saved when its rule was {model.label(written)}. That rule"
            advice = "Delete the note, or its `rules`." if now == GONE else f"Write {now} here."
            problem = Problem(
                filed.note.file, reference.line, code, f"{message} {fate}. {advice}", written
            )
            model.problems.append(problem)
        yield now


def _searchable(model: Model) -> Iterator[Unnumbered]:
    for position, note in enumerate(model.loose_notes):
        title = f"{heading_of(model, note)} ({note.source})"
        yield Unnumbered(title, note.words, f"{LOOSE_PAGE}.html#{loose_anchor(position)}")
