"""The model in its public JSON form. Fields may be added here, never removed or renamed."""

from rulebook.book.model import Citation, Conflict, Entry, Json, Model, Note, TableEntry
from rulebook.views.games import export_games

FORMAT = 1


def export_model(model: Model) -> Json:
    """The whole book as JSON data."""
    entries = [export_entry(model, entry) for entry in model.entries.values()]
    tables = [export_table(table) for table in model.tables.values()]
    unnumbered = [{"title": p.title, "text": p.text, "url": p.url} for p in model.unnumbered]
    return {"format": FORMAT, "entries": entries, "tables": tables, "unnumbered": unnumbered}


def export_table(table: TableEntry) -> Json:
    """One table as JSON data, without its compiled form."""
    return {
        "name": table.name,
        "title": table.title,
        "about": table.about,
        "rules": table.rules,
        "text": table.text,
        "url": table.url,
        "examples": table.examples,
    }


def export_entry(model: Model, entry: Entry) -> Json:
    """One entry as JSON data."""
    notes = [_note(note) for note in entry.notes]
    if entry.kind != "clause":
        conflicts = model.conflicts_of(entry.id)
        notes += [{"kind": "conflict", "text": _conflict_text(model, c)} for c in conflicts]
    return {
        "id": entry.id,
        "kind": entry.kind,
        "parent": entry.parent,
        "title": entry.title,
        "text": entry.text,
        "url": entry.url,
        "notes": notes,
        "cites": [_citation(cite) for cite in entry.cites],
        **export_games(model, entry),
    } | ({"source_page": entry.source_page} if entry.source_page else {})


def _note(note: Note) -> Json:
    exported = {"kind": note.kind, "text": note.text}
    if note.kind == "ruling" or note.file:
        exported |= {"source": note.source, "date": note.date}
    if note.file:
        exported |= {"question": note.question, "file": note.file}
    return exported


def _citation(cite: Citation) -> Json:
    printed = {"printed": cite.printed} if cite.printed else {}
    return {"to": cite.to, "status": str(cite.status), **printed}


def _conflict_text(model: Model, conflict: Conflict) -> str:
    readings = [f"- {', '.join(map(model.label, r.rules))}: {r.says}" for r in conflict.readings]
    return "\n".join(filter(None, [conflict.title, *readings, conflict.note]))
