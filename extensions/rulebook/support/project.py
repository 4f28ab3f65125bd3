"""Where a project's sources are, where its outputs go, and whether the sources have changed."""

import os
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rulebook.support.errors import InputError
from rulebook.support.journal import recover

BOOKS_FILE = "crossref/books.yaml"
CONTENT_FILES = ("conf.py", "index.md")
CONTENT_FOLDERS = ("rules", "tables", "crossref", "guides")
NOTES_FOLDER = "notes"  # only its YAML and JSON are content: anything else there is not published
BOOK_FILES = {"pdf": "rulebook.pdf", "epub": "rulebook.epub", "single": "rulebook.html"}
PACKAGE = Path(__file__).parent.parent
BUNDLED = PACKAGE / "edition"
# Notepad may add `.txt` to a name. One that begins with `_` is not content.
_NOTES_FILE = re.compile(
    rf"(?:local/)?{NOTES_FOLDER}/(?:.*/)?[^_/][^/]*(?i:\.(?:ya?ml|json)(?:\.txt)?)"
)
_PRIVATE_FOLDERS = ("rules", NOTES_FOLDER)  # a `local/` with neither is someone else's
_PRIVATE_BUILDS = "/*\n!/html/\n!/book/\n"


@dataclass(frozen=True)
class Project:
    """The folders of one rulebook. Where a method takes `private`, True includes the own copy."""

    root: Path
    build: Path
    local: Path  # an owner's imported chapters, laid out like the root

    @classmethod
    def find(cls, path: str | os.PathLike[str] | None = None) -> "Project":
        """The nearest project at or above `path`.

        With no path, the search starts in the working directory and falls back on the bundled
        edition.
        """
        project = cls._nearest(path)
        project.recover()
        project.keep_private()
        return project

    @classmethod
    def _nearest(cls, path: str | os.PathLike[str] | None) -> "Project":
        start = Path(path or ".").resolve()
        if not start.is_dir():
            raise InputError(f"{path} is not a folder.")
        for folder in (start, *start.parents):
            recover(folder)  # the command that began this project may have been killed
            if (folder / BOOKS_FILE).is_file():
                return cls.at(folder)
        if path is not None:
            raise InputError(f"{path} is not a rulebook project: it has no {BOOKS_FILE}.")
        return cls.bundled()

    @classmethod
    def at(cls, root: Path) -> "Project":
        """The project whose root is this folder."""
        return cls(root, root / "_build", root / "local")

    @classmethod
    def bundled(cls) -> "Project":
        """The edition that came with the package. In a clone, that is the clone itself."""
        if not BUNDLED.is_dir():
            return cls.at(PACKAGE.parent.parent)
        from platformdirs import user_cache_path, user_data_path

        # One cache for each installation, so that two releases do not undo each other's work.
        cache = user_cache_path("awaw-rulebook") / f"{zlib.crc32(os.fsencode(PACKAGE)):08x}"
        return cls(BUNDLED, cache, user_data_path("awaw-rulebook") / "local")

    @property
    def has_local(self) -> bool:
        """Whether an owner has imported their own copy, or keeps private notes."""
        return any(_files(self.local / "rules", "")) or bool(note_files(self.local, ""))

    def recover(self) -> None:
        """Finish or undo what a killed command left half written, and say so."""
        recover(self.root)
        recover(self.local.parent)  # of an installed edition, this is the user's data folder

    @property
    def is_all_private(self) -> bool:
        """Whether an owner's import is all that it holds, as in a book that `open` made."""
        return self.has_local and not any(_files(self.root / "rules", ""))

    def keep_private(self) -> None:
        """Hide an owner's copy and its builds from git, whatever the project's own list says."""
        if not any((self.local / folder).is_dir() for folder in _PRIVATE_FOLDERS):
            return
        for folder, patterns in ((self.local, "*\n"), (self.build, _PRIVATE_BUILDS)):
            if not (folder / ".gitignore").exists():
                with suppress(OSError):  # a project that cannot be written can still be read
                    folder.mkdir(parents=True, exist_ok=True)
                    (folder / ".gitignore").write_text(patterns, encoding="utf-8")

    def sources(self, private: bool) -> dict[str, str]:
        """The path of each content file, by its name within the project."""
        found = {
            name: str(self.root / name) for name in CONTENT_FILES if (self.root / name).is_file()
        }
        for folder in CONTENT_FOLDERS:
            found.update(_files(self.root / folder, f"{folder}/"))
            if private:
                found.update(_files(self.local / folder, f"local/{folder}/"))
        found |= note_files(self.root, "")
        return found | note_files(self.local, "local/") if private else found

    def path_in_repository(self, name: str) -> str:
        """A source's path from the root of the git repository, if the project is in one."""
        top = next((f for f in (self.root, *self.root.parents) if (f / ".git").exists()), self.root)
        return (self.root.relative_to(top) / name).as_posix()

    def stamp(self, private: bool) -> str:
        """A number that changes whenever a source file or this package's code does."""
        return f"{_stamp(self.sources(private)):08x}{package_stamp('.py'):08x}"

    def cache(self, private: bool) -> Path:
        """The folder that keeps a build's work for the next build."""
        return self.build / "cache" / ("private" if private else "public")

    def model_file(self, private: bool) -> Path:
        """Where the compiled model is cached."""
        return self.cache(private) / "model.pickle"

    @property
    def plain_mark(self) -> Path:
        """This file is there if the public cache was made with no settings of the project's own."""
        return self.cache(private=False) / "sphinx" / "plain"

    def book_file(self, format: str, private: bool) -> Path:
        """Where the book in this format is written."""
        return self.build / ("private-book" if private else "book") / BOOK_FILES[format]

    def site(self, private: bool) -> Path:
        """The folder that the site is built in."""
        return self.build / ("private" if private else "html")


def note_files(folder: Path, prefix: str) -> dict[str, str]:
    """The path of each file of notes in a project or its `local/`, by its name after `prefix`."""
    files = _files(folder / NOTES_FOLDER, f"{prefix}{NOTES_FOLDER}/")
    return {name: path for name, path in files if is_notes_file(name)}


def is_notes_file(name: str) -> bool:
    return bool(_NOTES_FILE.fullmatch(name))


def is_manual(root: Path) -> bool:
    """Whether this is someone's Sphinx project, with a root page and other pages of its own."""
    texts = {name: root / name for name in CONTENT_FILES}
    conf, home = (f.read_text("utf-8", "replace") if f.is_file() else "" for f in texts.values())
    if re.search(r"(?m)^(?:root|master)_doc\s*=\s*['\"](?!index['\"])", conf):
        return True
    if not texts["index.md"].is_file():
        return any(root.glob("*.rst"))
    toctrees = re.findall(r"(?ms)^(?:```+|:::+)\{toctree\}(.*?)^(?:```|:::)", home)
    pages = re.findall(r"(?m)^(?![:-]|\w+:(?: |$))(?:.*<)?/?(\S+?)>?\s*$", "\n".join(toctrees))
    return any(page.partition("/")[0] not in CONTENT_FOLDERS for page in pages)


@cache  # a running program keeps the code that it has loaded
def package_stamp(suffix: str = "") -> int:
    """A number that changes whenever one of this package's files with that suffix does."""
    return _stamp({name: path for name, path in package_files() if name.endswith(suffix)})


def package_files() -> Iterator[tuple[str, str]]:
    """The name and path of each file of this package, but for the bundled edition's."""
    return _files(PACKAGE, "", skip=("__pycache__", BUNDLED.name))


def folder_stamp(folder: Path) -> int:
    """A number that changes whenever a file below the folder does."""
    return _stamp(dict(_files(folder, "")))


def _stamp(files: Mapping[str, str]) -> int:
    facts = []
    for name, path in sorted(files.items()):
        try:
            stat = os.stat(path)
        except FileNotFoundError:
            continue  # an editor's temporary file, gone since it was listed
        # The change time also moves when an older file is put back in place.
        facts.append((name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return zlib.crc32(repr(facts).encode())


def _files(
    folder: Path | str, prefix: str, skip: tuple[str, ...] = ()
) -> Iterator[tuple[str, str]]:
    """Every file below a folder, but for what editors leave beside the ones that they save."""
    if not os.path.isdir(folder):
        return
    for item in list(os.scandir(folder)):
        name = item.name
        if name in skip or name.startswith((".", "#", "~$")) or name.endswith(("~", ".swp")):
            continue
        if item.is_dir():
            yield from _files(item.path, f"{prefix}{name}/", skip)
        elif item.is_file():
            yield prefix + name, item.path
