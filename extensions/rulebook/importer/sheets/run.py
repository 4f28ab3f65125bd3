"""An import of notes from start to end. No rule changes, and no note that is there."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path

from rulebook.book.crossref import read_books
from rulebook.book.model import Book
from rulebook.importer.read.source import Line
from rulebook.importer.read.sources import read_sources
from rulebook.importer.read.text import StyledText
from rulebook.importer.request import ImportTools, Request, import_lock, is_private
from rulebook.importer.sheets.heads import RuleFinder
from rulebook.importer.sheets.items import Sheet, read_sheet
from rulebook.importer.sheets.notesfile import ImportedNote, imported_before, note_of, notes_file
from rulebook.importer.structure.tidying import standing_lines
from rulebook.importer.write import report
from rulebook.importer.write.folder import free_name
from rulebook.importer.write.myst import slug
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError
from rulebook.support.journal import read_files, replace_files
from rulebook.support.project import BOOKS_FILE, Project
from rulebook.support.textfiles import decode

_QUOTED = 70  # characters of an item, in the report


@dataclass
class ImportedSheet:
    """What `import --notes` reports."""

    file: str
    private: bool
    notes: int  # all that the sheet holds
    present: int  # those of them that an earlier import has written
    unplaced: list[dict[str, str | int]]
    problems: list[Problem]


def import_notes(project: Project, request: Request, tools: ImportTools) -> ImportedSheet:
    """`request.title` names the sheet, in place of its own first line."""
    book = _listed(project, request.book)
    private = is_private(project, book)
    source = read_sources(request.files, tools.progress, request.encoding)
    stem = request.files[0].resolve().stem
    if source.body and not isinstance(source.body[0], Line):  # a table needs a line to hang on
        source.body.insert(0, Line(StyledText(stem), str(request.files[0]), 1, whole=True))
    flows = [standing_lines(flow) for flow in (source.body, *source.sidebars)]
    struck = [line for _, lines in flows for line in lines]
    model = tools.current()
    if not private:  # what is published must not lead into an owner's copy
        model = replace(model, entries={k: e for k, e in model.entries.items() if not e.local})
    rules = RuleFinder(model, book.key)
    sheet = read_sheet([lines for lines, _ in flows], rules)
    if not sheet.items:
        raise InputError(f"No text was found in {', '.join(map(str, request.files))}.")
    notes = [note_of(item, f"{sheet.title} {stem}", rules) for item in sheet.items]
    name = " ".join((request.title or sheet.title or stem).split())
    file, present = _write(project, request, tools, private, notes, name)
    problems = [*report.left_out(source, struck), *_problems(sheet)]
    unplaced: list[dict[str, str | int]] = [
        {
            "file": item.line.file,
            "line": item.line.position,
            "reason": note.why_unplaced,
            "text": " ".join(item.plain.split())[:_QUOTED],
        }
        for item, note in zip(sheet.items, notes, strict=True)
        if not note.rules
    ]
    return ImportedSheet(str(file), private, len(notes), present, unplaced, problems)


def _listed(project: Project, key: str) -> Book:
    books = read_books(project.root).books if (project.root / BOOKS_FILE).is_file() else {}
    if key.lower() not in books:
        others = f"Its books are {', '.join(books)}." if books else "Import the rules first."
        raise InputError(f"Notes need a book, and this project has no book {key}. {others}")
    return books[key.lower()]


def _write(
    project: Project,
    request: Request,
    tools: ImportTools,
    private: bool,
    notes: list[ImportedNote],
    source: str,
) -> tuple[Path, int]:
    """Write the notes that are new. Gives their file, and how many were there already."""
    root = project.local.parent if private else project.root
    folder = (project.local if private else project.root) / "notes"
    with import_lock(project, request):
        files = sorted(folder.rglob("[!.]*.y*ml"))
        earlier = {
            key: file for file in files for key in imported_before(decode(file.read_bytes()))
        }
        new = [note for note in notes if note.digest not in earlier]
        if not new:
            return earlier[notes[0].digest], len(notes)
        stem = slug(request.files[0].resolve().stem, "notes")
        file = folder / free_name(folder, f"{stem}.yaml")
        if not request.dry_run:
            name = file.relative_to(root).as_posix()
            changes: dict[str, bytes | None] = {
                name: notes_file(new, source).encode(errors="replace")
            }
            before = read_files(root, tools.lock_file)
            if private:
                folder.mkdir(parents=True, exist_ok=True)
                project.keep_private()
            else:
                changes |= tools.lock(changes, {name: range(sys.maxsize)}, [])
            replace_files(root, before, changes, "import")
    return file, len(notes) - len(new)


def _problems(sheet: Sheet) -> list[Problem]:
    found = [
        Problem(line.file, line.position, Code.UNPLACED_PICTURE, "a note cannot hold a picture")
        for line in sheet.pictures
    ]
    return found + [
        Problem(
            item.line.file, item.line.position, Code.BROKEN_CITATION, f"the book has no {number}"
        )
        for item in sheet.items
        if item.head and item.head.rules
        for number in item.head.unknown
    ]
