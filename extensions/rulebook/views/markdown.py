"""Entries as Markdown for a language model, with all that bears on how each is played."""

from collections import defaultdict
from collections.abc import Iterator

from rulebook.book.model import Entry, Json, Model, Status, TableEntry
from rulebook.views.export import export_entry
from rulebook.views.notes import attribution, flags, note_heading


class MarkdownWriter:
    """Writes the entries of one model."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._tables: dict[str | None, list[TableEntry]] = defaultdict(list)
        for table in model.tables.values():
            self._tables[table.owner].append(table)

    def name(self, entry: Entry) -> str:
        """As a reader would cite it: `AWAW 63.51 Restrictions`."""
        return f"{self.model.label(entry.id)} {entry.title}".strip()

    def chapter(self, entry: Entry, depth: int = 1) -> str:
        """The entry and all that is below it, under headings."""
        below = [child for child in self.model.children(entry.id) if child.kind != "clause"]
        own = [f"{'#' * min(depth, 6)} {self.name(entry)}", self.rule(entry)]
        return _joined([*own, *(self.chapter(child, depth + 1) for child in below)])

    def rule(self, entry: Entry) -> str:
        """Its words, clauses, charts, notes and conflicts."""
        exported = export_entry(self.model, entry)
        raised = flags(self.model, entry.id) if entry.kind != "clause" else []
        blocks = [" ".join(f"[{flag.text}]" for flag in raised), *self._words(entry, exported)]
        for clause in self.model.children(entry.id):
            if clause.kind == "clause":
                blocks.append(f"**{self.name(clause)}** {self.rule(clause)}".strip())
        blocks += [self._note(entry, note) for note in exported["notes"]]
        lacking = [
            self.model.label(cite.to) for cite in entry.cites if cite.status == Status.OUTSIDE
        ]
        if lacking:
            blocks.append(f"(Cited here, but not in this edition: {', '.join(lacking)}.)")
        return _joined(blocks)

    def _words(self, entry: Entry, exported: Json) -> Iterator[str]:
        if exported.get("only"):
            yield f"({exported['only']})"
        text, marks = entry.text, dict[str, str]()
        for passage in (each for each in exported.get("passages", []) if each["only"]):
            marks |= dict.fromkeys(passage["tables"], f"({passage['only']})")
            if passage["text"]:
                marked = f"({passage['only']})\n{passage['text']}\n(End of that passage.)"
                text = text.replace(passage["text"], marked, 1)
        yield text
        for table in self._tables[entry.id]:
            heading = f"Table `{table.name}`: {table.title} {marks.get(table.name, '')}"
            yield f"{heading.strip()}\n{table.chart}"

    def _note(self, entry: Entry, note: Json) -> str:
        heading = note_heading(self.model, note["kind"], "file" in note)
        source = attribution(note.get("source", ""), note.get("date", ""))
        lines = [f"**{heading}**, on {entry.number}", note.get("question"), note["text"], source]
        return "\n".join(f"> {line}" for text in lines if text for line in text.splitlines())


def _joined(blocks: list[str]) -> str:
    return "\n\n".join(filter(None, blocks))
