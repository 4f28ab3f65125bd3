"""An import from start to end: read and parse everything first, then write it all at once."""

import fnmatch
import re
from dataclasses import dataclass, replace
from functools import partial

from rulebook.book.crossref import BOOK_KEY, read_books, read_outside
from rulebook.book.model import BOX_KINDS, Book, Entry, Model
from rulebook.book.numbering import Numbering
from rulebook.importer.merge.coverage import Mode
from rulebook.importer.merge.following import citation_finder
from rulebook.importer.merge.notes import follow_notes
from rulebook.importer.merge.plan import ImportPlan, Planner
from rulebook.importer.merge.unnumbered import UnnumberedPages
from rulebook.importer.numbering.detection import numbering_named
from rulebook.importer.proof import record as proof
from rulebook.importer.read.source import Progress, SourceDocument
from rulebook.importer.read.sources import read_sources
from rulebook.importer.read.text import clean
from rulebook.importer.request import ImportTools, Request, import_lock, is_private
from rulebook.importer.structure.outline import parse
from rulebook.importer.structure.tree import BookTree
from rulebook.importer.write import report, scaffold
from rulebook.importer.write.folder import UNNUMBERED, BookFolder, free_name
from rulebook.importer.write.myst import Writer
from rulebook.importer.write.pages import PageSyntax
from rulebook.importer.write.placed import TextShares, measure
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import InputError
from rulebook.support.journal import read_files, replace_files
from rulebook.support.project import BOOKS_FILE, Project
from rulebook.support.textfiles import decode

_NAMED = 10  # entries, in a refusal


@dataclass
class Imported:
    book: str
    folder: str
    private: bool
    numbering: str
    chapters: int
    rules: int  # entries below chapter level, clauses included
    clauses: int
    citations: int
    problems: list[Problem]
    doubts: list[proof.DoubtedEntry]
    added: list[str]
    changed: list[str]  # ids as they are now, and the names of pages of unnumbered text
    moved: list[tuple[str, str]]
    removed: list[str]  # the ids that this import took out of the book
    conflicts: list[dict[str, str | int]]
    kept: int  # entries of the source's chapters that it does not hold, and that stay
    other_chapters: list[str]  # those that the source does not cover
    placed: TextShares
    saved: str = ""  # the file that holds the text which the source overwrote
    refusal: str = ""  # why nothing was written


def run_import(project: Project, request: Request, tools: ImportTools) -> Imported:
    """Nothing is written in a dry run, or if the result has a `refusal`."""
    book = _book(project, request)
    source, tree = _read(project, request, book, tools.progress)
    writer = Writer()
    pages = writer.chapter_pages(tree)
    stem = f"from-{Numbering.of(tree.numbering).parse(tree.chapters[0].number).stem}"
    with import_lock(project, request):
        book = _book(project, request)  # another import may have run meanwhile
        private = is_private(project, book)
        home = project.local if private else project.root
        folder = BookFolder(home / "rules" / book.key)
        book = _listing(book, tree, is_first=not folder.pages)
        books = _books(project, book)
        syntax = PageSyntax(Numbering.of(tree.numbering), tree.roman or book.roman_clauses)
        find = citation_finder(books.books, book.key)
        is_locked = not private and (project.root / tools.lock_file).is_file()

        planner = Planner(folder, syntax, request.mode, tools.pair, find)
        planner.add_chapters(pages, tree, is_locked)
        loose = writer.unnumbered_page(tree.passages, book.title) if tree.passages else ""
        unnumbered = UnnumberedPages(planner).add(f"{UNNUMBERED}{stem}.md", loose)
        if not book.imported:
            planner.note_turns(tools.turns(book.key))
        plan, saved = planner.plan, planner.finish()
        if not is_locked:
            follow_notes(plan, home, book.key, find)

        tools.progress("Checking citations")
        gone = {*plan.removed, *plan.moved}
        others = partial(_other_entries, project, tools, {f"{book.key}:{each}" for each in gone})
        cited = report.check_citations(tree, book.key, books, others)
        outside = [key for key in cited.outside if key not in books.outside]
        is_whole = request.mode == Mode.REPLACE and not plan.spared
        plan.texts |= _outside_lists(folder, f"outside-{stem}.yaml", outside, is_whole)

        refusal = _refusal(plan, request)
        if not (refusal or request.dry_run):
            tools.progress(f"Writing {folder.path}")
            originals = proof.originals(tree, syntax.read(pages))
            plan.texts[proof.RECORD] = proof.updated_record(folder.path, originals, gone)
            _write(project, book, folder, plan, writer.pictures, tools)
            proof.keep_pages(project, book.key, tree)

    def ids(numbers: list[str]) -> list[str]:
        return [each if each in plan.texts else f"{book.key}:{each}" for each in numbers]

    problems = [
        *report.removals(plan.removed, str(folder.path)),
        *(each._replace(file=str(folder.path / each.file)) for each in plan.stale),
        *report.left_out(source, tree.struck),
        *report.numbering_problems(tree),
        *cited.problems,
        *report.unplaced_text(tree, unnumbered),
    ]
    return Imported(
        book=book.key,
        folder=str(folder.path),
        private=private,
        numbering=tree.numbering,
        chapters=len(tree.chapters),
        rules=len(list(tree.numbers())) - len(tree.chapters),
        clauses=sum(len(section.clauses) for section in tree.sections()),
        citations=cited.linked,
        problems=problems,
        doubts=[
            proof.DoubtedEntry.of(book.key, x.number, x.doubts) for x in tree.sections() if x.doubts
        ],
        added=ids(plan.added),
        changed=ids(plan.changed),
        moved=list(zip(ids([*plan.moved]), ids([*plan.moved.values()]), strict=True)),
        removed=ids(plan.removed),
        conflicts=[
            {
                "id": each.number and f"{book.key}:{each.number}",
                "file": str(folder.path / each.file),
                "line": each.line,
                "reason": each.reason,
            }
            for each in plan.conflicts
        ],
        kept=plan.kept,
        other_chapters=ids(plan.other_chapters),
        placed=measure(source, tree),
        saved=str(folder.path / saved) if saved and not refusal else "",
        refusal=refusal,
    )


def _other_entries(project: Project, tools: ImportTools, gone: set[str]) -> list[Entry]:
    has_rules = project.has_local or any(project.root.glob("rules/**/*.md"))
    entries = tools.current().entries if has_rules else {}
    return [entry for key, entry in entries.items() if key not in gone]


def _outside_lists(
    folder: BookFolder, name: str, cited: list[str], is_whole: bool
) -> dict[str, str | None]:
    """List what no earlier list has. A whole new edition also drops those that nobody edited."""
    texts: dict[str, str | None] = {}
    for earlier in fnmatch.filter(folder.files, "outside-*.yaml"):
        text = decode(folder.files[earlier])
        listed = re.findall(r"(?m)^ +(\S+): ", text)
        if is_whole and text == scaffold.outside_list(listed):
            texts[earlier] = None
        else:
            cited = [key for key in cited if key not in listed]
    if cited:
        texts[name if name in texts else free_name(folder.path, name)] = scaffold.outside_list(
            cited
        )
    return texts


def _refusal(plan: ImportPlan, request: Request) -> str:
    if request.mode == Mode.ADD:
        numbers = [*plan.changed, *plan.skipped, *(each.number for each in plan.conflicts)]
        numbers = list(dict.fromkeys(filter(None, numbers)))
        if numbers or plan.conflicts:
            more = f" and {len(numbers) - _NAMED:,} more" if numbers[_NAMED:] else ""
            return (
                f"Nothing was imported, because {', '.join(numbers[:_NAMED])}{more} would change"
                " or go. Tell `rulebook import` what the source is:\n"
                "  --replace  a new edition of the chapters that it covers\n"
                "  --amend    a new wording of just the entries that it holds\n"
                "  --notes    a FAQ or an errata sheet, to stand beside the rules"
            )
    if plan.conflicts and not request.force:
        return (
            "Nothing was imported, because your edits conflict with the source. Make them agree,"
            " or add --force: the source then wins each conflict, and your text is saved in a file."
        )
    return ""


def _listing(book: Book, tree: BookTree, is_first: bool) -> Book:
    """The book as it will be listed. A later import may be too short to show all its habits."""
    if not book.imported:
        return book
    found = tree.listing(book)
    if is_first:
        return found
    roman, outline = book.roman_clauses or tree.roman, tree.outline or book.outline
    return replace(found, roman_clauses=roman, outline=outline)


def _exists(project: Project) -> bool:
    return (project.root / BOOKS_FILE).is_file()


def _book(project: Project, request: Request) -> Book:
    """The book as it will be listed. One that the edition restates is imported privately."""
    key = request.book.lower()
    if not BOOK_KEY.fullmatch(key) or len(key) > 40:
        raise InputError(
            f"{request.book!r} cannot be a book's key: use letters and digits, as in `--book core`."
        )
    books = read_books(project.root).books if _exists(project) else {}
    if key in books and not books[key].imported:
        return books[key]
    if books and not any(book.imported for book in books.values()):
        raise InputError(
            f"This edition has no book {key}; its books are {', '.join(books)}. For another game, "
            "name a new folder: rulebook -C FOLDER import …"
        )
    book = books.get(key) or Book(key, key.upper(), key.upper(), imported=True)
    title = " ".join(map(clean, (request.title or "").split())).encode(errors="replace").decode()
    return replace(book, title=title.strip() or book.title)


def _books(project: Project, book: Book) -> Model:
    model = read_books(project.root) if _exists(project) else Model(book.title, "", {})
    model.books[book.key] = book
    model.outside = read_outside(project.root, model) if _exists(project) else {}
    return model


def _read(
    project: Project, request: Request, book: Book, progress: Progress
) -> tuple[SourceDocument, BookTree]:
    numbering = numbering_named(request.numbering) if request.numbering else None
    source = read_sources(request.files, progress, request.encoding)
    progress(f"Finding the rules in {len(source.body):,} lines")
    has_pages = any((root / "rules" / book.key).is_dir() for root in (project.root, project.local))
    listed = book if has_pages or book.numbering or not book.imported else None
    headings = _books(project, book).box_headings
    boxes = {heading: kind for kind, heading in headings.items() if kind not in BOX_KINDS}
    tree = parse(source, numbering, listed, boxes)
    if len(list(tree.numbers())) == len(tree.chapters):
        raise InputError(
            f"No numbered rules were found in {', '.join(map(str, request.files))}. "
            "A rule must have a number, such as 5.1, 9.B.4, 1-3-6, G101 or § 5."
            + (" For a FAQ, add --notes." if listed else "")
        )
    return source, tree


def _write(
    project: Project,
    book: Book,
    folder: BookFolder,
    plan: ImportPlan,
    pictures: dict[str, bytes],
    tools: ImportTools,
) -> None:
    """The pages, the book's listing, the lock and a new project's files go in one step."""
    private = is_private(project, book)
    root = project.local.parent if private else project.root
    within = folder.path.relative_to(root).as_posix()
    files = {} if _exists(project) else scaffold.missing_project_files(root)
    changes: dict[str, bytes | None] = {**files}
    if private:
        folder.path.mkdir(parents=True, exist_ok=True)
        project.keep_private()
    changes |= {f"{within}/{n}": data for n, data in folder.changes(plan.texts, pictures).items()}
    changes |= {
        path.relative_to(root).as_posix(): text.encode() for path, text in plan.notes.items()
    }
    # The pages must be as they were read. The merge has been worked out from them.
    before = read_files(root, *changes, BOOKS_FILE, tools.lock_file)
    before |= {f"{within}/{name}": folder.files.get(name) for name in plan.texts}
    if not _exists(project) or read_books(project.root).books.get(book.key) != book:
        changes[BOOKS_FILE] = scaffold.books_file_with(project.root, book).encode()
    if not private:
        lines = {f"{within}/{name}": lines for name, lines in plan.source_lines.items()}
        # A build runs the conf.py that is on disk, which a new project does not have yet.
        draft = {name: data for name, data in changes.items() if name != "conf.py"}
        changes |= tools.lock(draft, lines, [f"{book.key}:{number}" for number in plan.covered])
    replace_files(root, before, changes, "import")
