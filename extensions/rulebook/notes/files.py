"""Reading the files under `notes/`: what each note says, and the citations that it makes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rulebook.book import ids
from rulebook.book.citations import Mention, Scanner
from rulebook.book.documents import Reference, Slip
from rulebook.book.model import Model, Note, is_local
from rulebook.book.slips import SlipFinder
from rulebook.book.spans import Aligner
from rulebook.notes.jsonnodes import parse_json
from rulebook.notes.markup import Run, one_line, paragraphs, plain_text
from rulebook.support.dates import is_date
from rulebook.support.textfiles import decode
from rulebook.support.yamlfiles import read_file, versioned
from rulebook.support.yamlnodes import (
    DefinitionError,
    Fields,
    Node,
    Place,
    Text,
    as_fields,
    as_items,
    as_text,
    suggest,
)

MAX_BYTES = 5_000_000  # as in static/notes/file.js
_SHARED_KEYS = ("kind", "source", "date")
_UNREAD = "\ufffc"  # stands for each character of code, which cites nothing


@dataclass
class FiledNote:
    """A note as its file has it. `note` is what the model keeps."""

    note: Note
    rules: list[Reference]
    question: list[list[Run]]
    text: list[list[Run]]
    # In a file that a reader saved: for each rule, how many others had left its number by then.
    turns: list[int]

    @property
    def citations(self) -> list[Reference]:
        """Those in its words."""
        runs = (run for paragraph in self.question + self.text for run in paragraph)
        return [run.reference for run in runs if run.reference]


@dataclass
class NotesFile:
    name: str
    notes: list[FiledNote] = field(default_factory=list)
    slips: list[tuple[int, Slip]] = field(default_factory=list)  # each with its line


def read_notes(root: Path, name: str, model: Model) -> NotesFile:
    """One file of notes. Of the model, only the books and the kinds of note count."""
    return _Reader(root, name, model).read()


class _Reader:
    def __init__(self, root: Path, name: str, model: Model) -> None:
        self.root, self.model, self.file = root, model, NotesFile(name)
        self.scanner = Scanner(model.books)
        self.printed_scanner = Scanner(model.books, printed=True)
        self.slip_finder = SlipFinder(self.scanner)

    def read(self) -> NotesFile:
        name, keys = self.file.name, (*_SHARED_KEYS, "notes")
        if (self.root / name).stat().st_size > MAX_BYTES:
            message = f"too large: a file of notes may hold {MAX_BYTES // 10**6} MB. Split it."
            raise DefinitionError(Place(name, 1), message)
        if name.lower().endswith((".json", ".json.txt")):
            text = decode((self.root / name).read_bytes())
            top = versioned(as_fields(parse_json(text, name)), *keys)
        else:
            top = read_file(self.root, name, *keys)
        self.file.notes = [self._note(item, top) for item in as_items(top.find("notes"))]
        return self.file

    def _note(self, node: Node, top: Fields) -> FiledNote:
        own = as_fields(node).allow("rules", "question", "text", "written_for", *_SHARED_KEYS)
        kind, source, date = (own.optional(key) or top.optional(key) for key in _SHARED_KEYS)
        if not (kind and source):
            missing = "source" if kind else "kind"
            message = f"`{missing}` is missing. Give it here, or once at the top of the file"
            raise DefinitionError(own.place, message)
        if date and not is_date(date):
            message = f"{date} is not a date, or can be read in two ways. Write it as 2024-03-31"
            raise DefinitionError(date.place, message)
        rules = [self._rule(as_text(item)) for item in own.sequence("rules")]
        book = ids.book_of(rules[0].target) if rules else next(iter(self.model.books))
        question = self._words(own.optional("question"), book)
        text = self._words(own.text("text"), book)
        note = Note(
            self._kind(kind),
            plain_text(text),
            one_line(source),
            str(date or ""),
            question=plain_text(question),
            file=self.file.name,
            line=own.place.line,
        )
        return FiledNote(note, rules, question, text, _turns(own, rules))

    def _kind(self, written: Text) -> str:
        known = self.model.note_kinds
        if (kind := written.lower()) not in known:
            message = f"`{written}` is not a kind of note.{suggest(kind, known)}"
            raise DefinitionError(written.place, message)
        return kind

    def _rule(self, written: Text) -> Reference:
        book, _, number = written.partition(":")
        if book not in self.model.books or not re.fullmatch(r"[^\s,]+", number):
            books = ", ".join(self.model.books)
            message = f"{written} is not an id: write BOOK:NUMBER, with one of {books}"
            raise DefinitionError(written.place, f"{message}, and several as [a, b]")
        return Aligner.of(written).value(str(written))

    def _words(self, markdown: Text | None, book: str) -> list[list[Run]]:
        if markdown is None:
            return []
        aligner, seen, found = Aligner.of(markdown), "", []
        for runs in paragraphs(markdown, _is_wrapped(markdown)):
            prose = "".join(_UNREAD * len(r.text) if "code" in r.styles else r.text for r in runs)
            # What goes with an imported book was most likely imported too, and is read as print is.
            is_printed = is_local(self.file.name) or self.model.books[book].imported
            scanner = self.printed_scanner if is_printed else self.scanner
            mentions = list(scanner.scan(prose, book))
            references = aligner.references(prose, mentions, None, seen=seen)
            if not is_printed:
                self.file.slips += aligner.slips(prose, self.slip_finder.find(prose, book))
            found.append(list(_cut_out(runs, list(zip(mentions, references, strict=True)))))
            seen += f"{prose}\n"
        return found


def _is_wrapped(text: Text) -> bool:
    """Whether its lines are the file's own, as after YAML's `|`. Any others were asked for."""
    written = text.written.text if text.written else ""
    return text.strip().count("\n") == written.strip().count("\n")


def _cut_out(runs: list[Run], citations: list[tuple[Mention, Reference]]) -> Iterator[Run]:
    """The runs of a paragraph, with each citation as a run of its own."""
    done = end = 0
    for run in runs:
        start, end = end, end + len(run.text)
        while citations and citations[0][0].start < end:
            cited, reference = citations.pop(0)
            number = run.text[cited.start - start : cited.end - start]
            yield run._replace(text=run.text[done - start : cited.start - start])
            yield run._replace(text=number, reference=reference)
            done = min(cited.end, end)
        yield run._replace(text=run.text[done - start :])
        done = end


def _turns(fields: Fields, rules: list[Reference]) -> list[int]:
    """They hold only for the ids that were saved, which may since have been renumbered."""
    saved = [as_fields(item) for item in as_items(fields.find("written_for"))]
    if [each.text("id") for each in saved] != [rule.target for rule in rules]:
        return []
    turns = [each.text("turn") for each in saved]
    for turn in turns:
        if not re.fullmatch(r"[0-9]{1,6}", turn):
            raise DefinitionError(turn.place, "`turn` takes a whole number")
    return list(map(int, turns))
