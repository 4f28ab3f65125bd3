"""An import from start to end: read and parse everything first, then write it all at once."""

from collections.abc import Callable, Container, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock

from rulebook.book.crossref import BOOK_KEY, read_books, read_outside
from rulebook.book.model import BOX_KINDS, Book, Entry, Model
from rulebook.book.numbering import Numbering
from rulebook.importer.numbering.detection import numbering_named
from rulebook.importer.proof import record as proof
from rulebook.importer.read.source import Progress, SourceDocument
from rulebook.importer.read.sources import read_sources
from rulebook.importer.read.text import clean
from rulebook.importer.structure.outline import parse
from rulebook.importer.structure.tree import BookTree
from rulebook.importer.write import report, scaffold
from rulebook.importer.write.coverage import Mode, Pairer
from rulebook.importer.write.folder import UNNUMBERED, BookFolder, free_name
from rulebook.importer.write.following import citation_finder
from rulebook.importer.write.myst import Writer
from rulebook.importer.write.pages import PageSyntax
from rulebook.importer.write.placed import TextShares, measure
from rulebook.importer.write.plan import ImportPlan, Planner
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import InputError
from rulebook.support.journal import Files, read_files, recover, replace_files
from rulebook.support.project import BOOKS_FILE, Project

LOCK = "import.lock"
_NAMED = 10  # entries, in a refusal


@dataclass
class Request:
    files: list[Path]
    book: str
    title: str | None = None
    numbering: str | None = None
    force: bool = False
    encoding: str | None = None
    mode: Mode = Mode.ADD
    dry_run: bool = False


@dataclass
class ImportTools:
    """What an import needs of the other features, which the command line hands it."""

    current: Callable[[], Model]  # the model as it stands, if citations lead out of the new text
    progress: Progress
    pair: Pairer
    # Given the new files, the source's lines in them and the ids that it covers: the lock's files.
    lock: Callable[[Files, Mapping[str, Container[int]], list[str]], Files]
    lock_file: str
    turns: Callable[
        [str], dict[str, int]
    ]  # for each of a book's numbers, how many rules had it before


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


def project_for(folder: str | None, files: list[Path]) -> Project:
    """The project to import into, which for a new or empty folder does not exist yet."""
    if folder is not None:
        root = Path(folder).resolve()
        new, sources = Project.at(root), {file.resolve() for file in files}
        recover(root)
        if not root.exists():
            return new
        if root.is_dir() and all(
            path.name.startswith(".") or path in sources or path == new.build
            for path in root.iterdir()
        ):
            return new
    return Project.find(folder)


def run_import(project: Project, request: Request, tools: ImportTools) -> Imported:
    """Nothing is written in a dry run, or if the result has a `refusal`."""
    book = _book(project, request)
    source, tree = _read(project, request, book, tools.progress)
    writer, stem = (
        Writer(),
        f"from-{Numbering.of(tree.numbering).parse(tree.chapters[0].number).stem}",
    )
    pages = writer.chapter_pages(tree)
    with import_lock(project, request):
        listed = _book(project, request)  # another import may have run meanwhile
        private = is_private(project, listed)
        folder = BookFolder((project.local if private else project.root) / "rules" / book.key)
        book = _listing(listed, tree, is_first=not folder.pages)
        books = _books(project, book)
        syntax = PageSyntax(Numbering.of(tree.numbering), tree.roman or book.roman_clauses)
        planner = Planner(
            folder, syntax, request.mode, tools.pair, citation_finder(books.books, book.key)
        )
        is_locked = not private and (project.root / tools.lock_file).is_file()
        if folder.pages:
            supplied = {section.number for section in tree.sections() if section.supplied}
            planner.merge_chapters(pages, supplied, is_locked)
        else:
            planner.add_first_chapters(pages, tree)
        loose = writer.unnumbered_page(tree.passages, book.title) if tree.passages else ""
        unnumbered = planner.add_unnumbered(f"{UNNUMBERED}{stem}.md", loose)
        if not book.imported:
            planner.note_turns(tools.turns(book.key))
        plan, saved = planner.plan, planner.finish()
        notes = (
            {} if is_locked else planner.followed_notes(folder.path.parents[1] / "notes", book.key)
        )

        def others() -> list[Entry]:
            has_rules = project.has_local or any(project.root.glob("rules/**/*.md"))
            entries = tools.current().entries if has_rules else {}
            gone = {f"{book.key}:{number}" for number in [*plan.removed, *plan.moved]}
            return [entries[key] for key in entries.keys() - gone]

        tools.progress("Checking citations")
        cited = report.check_citations(tree, book.key, books, others)
        if unlisted := [key for key in cited.outside if key not in books.outside]:
            plan.texts[free_name(folder.path, f"outside-{stem}.yaml")] = scaffold.outside_list(
                unlisted
            )
        refusal = _refusal(plan, request)
        if not (refusal or request.dry_run):
            tools.progress(f"Writing {folder.path}")
            originals = proof.originals(tree, syntax.read(pages))
            gone = {*plan.removed, *plan.moved}
            plan.texts[proof.RECORD] = proof.updated_record(folder.path, originals, gone)
            _write(project, book, folder, plan, writer.pictures, notes, tools)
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


def is_private(project: Project, book: Book) -> bool:
    """Whether what is imported for this book goes to `local/`."""
    return not book.imported or (project.local / "rules" / book.key).is_dir()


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


def import_lock(project: Project, request: Request) -> AbstractContextManager[object]:
    """Imports take turns, since each plans from what the last one wrote."""
    if request.dry_run:
        return nullcontext()
    project.build.mkdir(parents=True, exist_ok=True)
    return FileLock(project.build / LOCK)


def _write(
    project: Project,
    book: Book,
    folder: BookFolder,
    plan: ImportPlan,
    pictures: dict[str, bytes],
    notes: dict[Path, str],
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
    changes |= {path.relative_to(root).as_posix(): text.encode() for path, text in notes.items()}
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
