"""An import from start to end: read and parse everything first, then write it all at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock

from rulebook.book.crossref import BOOK_KEY, read_books, read_outside
from rulebook.book.model import Book, Entry, Model
from rulebook.importer.numbering.detection import numbering_named
from rulebook.importer.read.source import Source
from rulebook.importer.read.sources import read_source
from rulebook.importer.read.text import clean
from rulebook.importer.structure.document import Document
from rulebook.importer.structure.outline import parse
from rulebook.importer.write import myst, report, scaffold
from rulebook.importer.write.folder import BookFolder
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import InputError
from rulebook.support.project import BOOKS_FILE, Project
from rulebook.support.textfiles import write_if_changed

LOCK = "import.lock"
Progress = Callable[[str], None]


@dataclass
class Request:
    files: list[Path]
    book: str
    title: str | None = None
    numbering: str | None = None
    force: bool = False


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
    document = _read(request, book, progress)
    private = not book.imported
    with _locked(project):
        book = _book(project, request)  # another import may have run meanwhile
        book = book if private else replace(book, roman_clauses=document.roman)
        folder = BookFolder((project.local if private else project.root) / "rules" / book.key)
        stem = f"from-{document.chapters[0].number.partition('.')[0].partition('~')[0]}"
        files = myst.chapter_pages(document)
        unnumbered, outside = f"unnumbered-{stem}.md", f"outside-{stem}.yaml"
        if document.passages:
            files[unnumbered] = myst.unnumbered_page(document.passages, book.title)
        replaced = folder.replaced_by(files | {outside: ""})
        if not request.force:
            folder.refuse_if_edited(replaced, files)

        def others() -> list[Entry]:
            gone = {f"{'local/' * private}rules/{book.key}/{name[:-3]}" for name in replaced}
            entries = current().entries.values() if _exists(project) else []
            return [entry for entry in entries if entry.page not in gone]

        progress("Checking citations")
        cited = report.check_citations(document, book.key, _books(project, book), others)
        if cited.outside:
            files[outside] = scaffold.outside_list(cited.outside)
        progress(f"Writing {folder.path}")
        _write(project, book, folder, files, replaced)
    sections = list(document.sections())
    clauses = sum(len(section.clauses) for section in sections)
    problems = [
        *report.numbering_problems(document),
        *cited.problems,
        *report.unplaced_text(document, unnumbered),
    ]
    return Imported(
        book.key,
        str(folder.path),
        private,
        document.numbering,
        len(document.chapters),
        len(sections) - len(document.chapters) + clauses,
        clauses,
        cited.linked,
        problems,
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


def _read(request: Request, book: Book, progress: Progress) -> Document:
    numbering = numbering_named(request.numbering) if request.numbering else None
    source = Source()
    for file in dict.fromkeys(request.files):
        source.extend(read_source(file, progress))
    progress(f"Finding the rules in {len(source.body):,} lines")
    roman = None if book.imported else book.roman_clauses
    document = parse(source, book.title, numbering, roman)
    if not document.chapters:
        raise InputError(
            f"No numbered rules were found in {', '.join(map(str, request.files))}. "
            "A rule must begin a line with its number, such as 5.1, 100.1a or [8.37]."
        )
    return document


@contextmanager
def _locked(project: Project) -> Iterator[None]:
    project.build.mkdir(parents=True, exist_ok=True)
    with FileLock(project.build / LOCK):
        yield


def _write(
    project: Project, book: Book, folder: BookFolder, files: dict[str, str], replaced: set[str]
) -> None:
    """A project exists once its books file does, and a book's pages count once it is listed."""
    books_file, is_new = project.root / BOOKS_FILE, not _exists(project)
    before = None if is_new else books_file.read_bytes()
    is_listed = not is_new and read_books(project.root).books.get(book.key) == book
    listing = b"" if is_listed else scaffold.books_file_with(project.root, book).encode()
    try:
        folder.stage(files, replaced)
        if before is None:
            for name, text in scaffold.new_project_files().items():
                if not (project.root / name).exists():
                    write_if_changed(project.root / name, text.encode())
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
    finally:
        folder.discard()
