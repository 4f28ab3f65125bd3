"""The books that `rulebook open` has made, in the user's data folder.

Each is a small project whose text lies in its `local/`, so all that guards an owner's import
guards it too. Its folder is named for the bytes of its source, and no import ever replaces it.
A new edition gets a folder of its own, and takes along what the owner has done to the last.
"""

import hashlib
import json
import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rulebook.support.errors import InputError
from rulebook.support.project import BOOKS_FILE, Project
from rulebook.support.textfiles import write_if_changed

FORMAT = 1
RECORD = "opened.json"  # the time at which it was last touched is when the book was last opened
_SMALL_WORDS = {"a", "an", "and", "at", "in", "of", "on", "or", "the", "to"}


@dataclass(frozen=True)
class OpenedBook:
    root: Path
    title: str
    mark: str  # tells it from another game of the same title on a shelf. Its editions share it
    files: list[str]  # where its source was

    @property
    def project(self) -> Project:
        return Project.at(self.root)

    @property
    def last_opened(self) -> float:
        return (self.root / RECORD).stat().st_mtime

    def mark_opened(self) -> None:
        (self.root / RECORD).touch()

    @property
    def has_owners_work(self) -> bool:
        """Whether a file has been edited or added. Its home page was the last to be made."""
        home, files = self.root / "index.md", self.project.sources(True).values()
        is_newer = (os.stat(path).st_mtime_ns > home.stat().st_mtime_ns for path in files)
        return home.read_bytes() != _home_page(self.title).encode() or any(is_newer)


def library() -> Path:
    from platformdirs import user_data_path

    return user_data_path("awaw-rulebook") / "books"


def opened_books() -> list[OpenedBook]:
    """The one opened last comes first. Of several editions of a book, only that one is given."""
    latest: dict[str, OpenedBook] = {}
    for book in sorted(_all_books(), key=lambda book: -book.last_opened):
        latest.setdefault(book.title, book)
    return list(latest.values())


def find_opened(name: str) -> OpenedBook | None:
    """A book by its title or by the name of its file, which need no longer be there."""
    books, path = opened_books(), os.path.abspath(name)
    by_file = (book for book in books if path in book.files)
    by_title = (book for book in books if slug(book.title) == slug(name))
    return next(by_file, None) or next(by_title, None)


def find_made_from(digest: str) -> OpenedBook | None:
    return next((book for book in _all_books() if book.root.name.endswith(digest)), None)


def mark_of(project: Project) -> str:
    """Empty for any project that is not an opened book."""
    record = project.root / RECORD
    return _read(record).mark if record.is_file() else ""


def _all_books() -> list[OpenedBook]:
    return [_read(file) for file in library().glob(f"[!.]*/{RECORD}")]


def _read(file: Path) -> OpenedBook:
    try:
        record = json.loads(file.read_bytes())
        if record["format"] > FORMAT:
            raise InputError(f"{file.parent} was made by a later version of rulebook.")
        return OpenedBook(file.parent, record["title"], record["mark"], record["files"])
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{file} is damaged. Move its folder away, and try again.") from None


def digest_of(paths: list[Path]) -> str:
    """Of the bytes that an import of these files and folders would read."""
    from rulebook.importer.read import limits
    from rulebook.importer.read.folders import files_in

    whole = hashlib.sha256()
    for path in dict.fromkeys(paths):
        if not (path.is_dir() or path.is_file()):
            raise InputError(
                f"There is no file {path}. Type `rulebook open` and a space, drag the file into "
                "this window, and press Enter."
            )
        for file in files_in(path)[0] if path.is_dir() else [path]:
            limits.refuse_if_larger(file.stat().st_size, limits.LARGEST_PACKED, file, "a rulebook")
            with file.open("rb") as stream:
                whole.update(hashlib.file_digest(stream, "sha256").digest())
    return whole.hexdigest()[:12]


def title_of(path: Path) -> str:
    """From the file's name. The title that a PDF states is mostly absent, or its maker's note."""
    name = path.resolve().name if path.is_dir() else path.stem
    name = unicodedata.normalize("NFC", re.sub(r"\s*\(\d+\)$", "", name))  # a second download
    words = re.sub(r"%20|[_+]" if " " in name else r"%20|[-_+]", " ", name).split()
    words = ["".join(filter(str.isprintable, word)) for word in words]
    if name.islower():
        words = [w if at and w in _SMALL_WORDS else w.capitalize() for at, w in enumerate(words)]
    return " ".join(words)[:80].strip() or "Rules"


def slug(title: str) -> str:
    """A title as a part of an address or of a file's name."""
    return "-".join(re.findall(r"[^\W_]+", title.casefold()))[:50] or "book"


def _key_of(title: str) -> str:
    """The title's initials, or its only word. It stands before each number, as in TS 4.1."""
    words = re.findall(r"[a-z][a-z0-9]*", unicodedata.normalize("NFKD", title.lower()))
    return "".join(word[0] for word in words)[:4] if words[1:] else "".join(words)[:12] or "rules"


def make_book(
    paths: list[Path],
    digest: str,
    key: str | None,
    run_import: Callable[[Project, str, bool], None],
) -> OpenedBook:
    """If `run_import` fails, nothing is left behind.

    It is given a project, a book's key, and whether that book holds an earlier edition.
    """
    from rulebook.book.crossref import read_books
    from rulebook.importer.write.scaffold import new_project_files

    title = title_of(paths[0])
    key = key or _key_of(title)
    library().mkdir(parents=True, exist_ok=True, mode=0o700)
    with tempfile.TemporaryDirectory(prefix=".", dir=library()) as temporary:
        draft = Project.at(Path(temporary, "book"))
        for name, text in new_project_files().items():
            if not name.startswith("."):  # nothing here is for git or for publishing
                write_if_changed(draft.root / name, text.encode())
        _list_book(draft, title, key)
        (draft.local / "rules" / key).mkdir(parents=True)  # which makes the import private
        run_import(draft, key, False)
        free, earlier = _title_and_earlier_edition(title, draft)
        if earlier and earlier.has_owners_work:
            draft = Project.at(Path(temporary, "merged"))
            shutil.copytree(earlier.root, draft.root, ignore=shutil.ignore_patterns("_build"))
            run_import(draft, next(iter(read_books(draft.root).books)), True)
        else:
            books_file = draft.root / BOOKS_FILE
            listing = books_file.read_text("utf-8").replace(_quoted(title), _quoted(free), 1)
            books_file.write_text(listing, "utf-8")
            write_if_changed(draft.root / "index.md", _home_page(free).encode())
        files = [os.path.abspath(path) for path in paths]
        mark = earlier.mark if earlier else digest[:6]
        record = {"format": FORMAT, "title": free, "mark": mark, "files": files}
        write_if_changed(draft.root / RECORD, json.dumps(record, indent=1).encode())
        book = OpenedBook(library() / f"{slug(free)}-{digest}", free, mark, files)
        shutil.rmtree(draft.cache(True), ignore_errors=True)  # Sphinx's knows the old path
        try:
            draft.root.rename(book.root)
        except OSError:
            if not (book.root / RECORD).is_file():  # else another command was quicker
                raise
    return book


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _list_book(project: Project, title: str, key: str) -> None:
    listing = (
        f"format: 1\ntitle: {_quoted(title)}\nbooks:\n  {_quoted(key)}:\n"
        f"    title: {_quoted(title)}\n    short: {_quoted(key.upper())}\n    imported: true\n"
    )
    write_if_changed(project.root / BOOKS_FILE, listing.encode())


def _home_page(title: str) -> str:
    heading = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", title)
    return f"# {heading}\n\n```{{listing}} chapters\n```\n\n```{{listing}} pages\n```\n"


def _title_and_earlier_edition(title: str, new: Project) -> tuple[str, OpenedBook | None]:
    """Pins and a place on the shelf go by the title, and many games' files are `rules.pdf`.

    So only a new edition of a book, with most of its lines, takes over that book's title.
    """
    holders = {slug(book.title): book for book in opened_books()}
    free, count = title, 1
    while (holder := holders.get(slug(free))) and not _share_most_lines(holder.project, new):
        count += 1
        free = f"{title[:40]} ({count})"
    return free, holder


def _share_most_lines(one: Project, other: Project) -> bool:
    def lines(project: Project) -> set[bytes]:
        pages = (page.read_bytes() for page in project.local.glob("rules/*/*.md"))
        return {line for page in pages for line in page.splitlines() if len(line.split()) > 2}

    first, second = lines(one), lines(other)
    return 2 * len(first & second) >= max(len(first), len(second))
