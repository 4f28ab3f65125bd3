"""What an import of rules and an import of notes both start from."""

from collections.abc import Callable, Container, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from rulebook.book.model import Book, Model
from rulebook.importer.merge.coverage import Mode, Pairer
from rulebook.importer.read.source import Progress
from rulebook.support.journal import Files, recover
from rulebook.support.project import Project


@dataclass
class Request:
    """What the user asked for."""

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
    turns: Callable[[str], dict[str, int]]  # of a book: how many rules had each number before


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


def is_private(project: Project, book: Book) -> bool:
    """Whether what is imported for this book goes to `local/`."""
    return not book.imported or (project.local / "rules" / book.key).is_dir()


def import_lock(project: Project, request: Request) -> AbstractContextManager[object]:
    """Imports take turns, since each plans from what the last one wrote."""
    if request.dry_run:
        return nullcontext()
    project.build.mkdir(parents=True, exist_ok=True)
    return FileLock(project.build / "import.lock")
