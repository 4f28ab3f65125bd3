"""An import from start to end: read and parse everything first, then write it all at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock

from rulebook.book.crossref import BOOK_KEY, read_books, read_outside
from rulebook.book.model import BOX_KINDS, Book, Entry, Model
from rulebook.importer.numbering.detection import numbering_named
from rulebook.importer.read.source import Progress, SourceDocument
from rulebook.importer.read.sources import read_sources
from rulebook.importer.read.text import clean
from rulebook.importer.structure.outline import parse
from rulebook.importer.structure.tree import BookTree
from rulebook.importer.write import report, scaffold
from rulebook.importer.write.folder import BookFolder
from rulebook.importer.write.merging import MergePlan, plan_import
from rulebook.importer.write.myst import Writer
from rulebook.importer.write.placed import TextShares, measure
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import InputError
from rulebook.support.project import BOOKS_FILE, Project
from rulebook.support.textfiles import write_if_changed

LOCK = "import.lock"


@dataclass
class Request:
    files: list[Path]
    book: str
    title: str | None = None
    numbering: str | None = None
    force: bool = False
    encoding: str | None = None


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
    removed: list[str]  # the ids that this import took out of the book
    kept: int  # entries that an earlier import left in the chapters that this one amended
    placed: TextShares


def project_for(folder: str | None, files: list[Path]) -> Project:
    """The project to import into, which for a new or empty folder does not exist yet."""
    if folder is not None:
        root = Path(folder).resolve()
        new, sources = Project.at(root), {file.resolve() for file in files}
        if not root.exists() or (new.build / LOCK).exists():
            return new  # the lock stays behind if the import that began a project was killed
        if root.is_dir() and all(
            path.name.startswith(".") or path in sources or path == new.build
            for path in root.iterdir()
        ):
            return new
    return Project.find(folder)


def run_import(
    project: Project, request: Request, current: Callable[[], Model], progress: Progress
) -> Imported:
    """`current` gives the project's model as it stands, if citations lead out of the new text."""
    book = _book(project, request)
    source, tree = _read(project, request, book, progress)
    private = not book.imported or (project.local / "rules" / book.key).is_dir()
    writer = Writer()
    pages = writer.chapter_pages(tree)
    with _locked(project):
        book = _book(project, request)  # another import may have run meanwhile
        folder = BookFolder((project.local if private else project.root) / "rules" / book.key)
        present, imports = folder.texts(), [list(names) for names in folder.imports()]
        roman, by_digit = (
            tree.roman or book.roman_clauses,
            tree.numbering in ("decimal", "bracketed"),
        )
        plan = plan_import(pages, present, imports, roman, by_digit)
        outline = tree.outline or book.outline
        if book.imported and plan.dropped >= present.keys():
            # Nothing is left of what the earlier imports found.
            roman, outline = tree.roman, tree.outline
        if book.imported:
            book = replace(tree.listing(book), roman_clauses=roman, outline=outline)
        if not request.force:
            folder.refuse_if_edited(plan)
        stem = f"from-{tree.chapters[0].number.partition('.')[0].partition('~')[0]}"
        unnumbered = ""
        if tree.passages:
            text = writer.unnumbered_page(tree.passages, book.title)
            unnumbered = plan.add_beside(f"unnumbered-{stem}.md", text, present)
        removed = [f"{book.key}:{number}" for number in plan.removed]

        def others() -> list[Entry]:
            entries = current().entries if _exists(project) else {}
            return [entries[key] for key in entries.keys() - removed]

        progress("Checking citations")
        cited = report.check_citations(tree, book.key, _books(project, book), others)
        if cited.outside:
            plan.add_beside(f"outside-{stem}.yaml", scaffold.outside_list(cited.outside), present)
        progress(f"Writing {folder.path}")
        _write(project, book, folder, plan, writer.pictures)
    problems = [
        *report.removals(plan.removed, str(folder.path)),
        *report.left_out(source, tree),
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
        removed=removed,
        kept=plan.kept,
        placed=measure(source, tree),
    )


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
            "A rule must begin a line with its number, such as 5.1, A4.2, 100.1a, 9f12) or § 5."
        )
    return source, tree


@contextmanager
def _locked(project: Project) -> Iterator[None]:
    project.build.mkdir(parents=True, exist_ok=True)
    with FileLock(project.build / LOCK):
        yield


def _write(
    project: Project, book: Book, folder: BookFolder, plan: MergePlan, pictures: dict[str, bytes]
) -> None:
    """A project exists once its books file does, and a book's pages count once it is listed."""
    books_file, is_new = project.root / BOOKS_FILE, not _exists(project)
    before = None if is_new else books_file.read_bytes()
    is_listed = not is_new and read_books(project.root).books.get(book.key) == book
    listing = b"" if is_listed else scaffold.books_file_with(project.root, book).encode()
    try:
        folder.stage(plan, pictures)
        project.keep_private()
        if before is None:
            scaffold.write_new_project(project.root)
            folder.commit()
            write_if_changed(books_file, listing)
            return
        if listing:
            write_if_changed(books_file, listing)
        try:
            folder.commit()
        except OSError:
            write_if_changed(books_file, before)
            raise
    except OSError as error:
        cause = error.strerror or error
        raise InputError(f"Nothing was imported. Cannot write {folder.path}: {cause}.") from error
    finally:
        folder.discard()
