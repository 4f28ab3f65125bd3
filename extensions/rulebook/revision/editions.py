"""A project folder or a git revision, copied so that none of its code can run."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from rulebook.support.errors import ContentError, InputError
from rulebook.support.project import BOOKS_FILE, CONTENT_FOLDERS, Project
from rulebook.support.textfiles import mirror


def content_of(name: str, repository: Callable[[], Path], private: bool) -> dict[str, bytes]:
    """The edition's content files. Its conf.py is code, and is left out."""
    if not os.path.isfile(Path(name) / BOOKS_FILE):
        return _revision(name, repository())
    sources = Project.at(Path(name)).sources(private)
    return {key: Path(path).read_bytes() for key, path in sources.items() if key != "conf.py"}


@contextmanager
def temporary_project(name: str, files: dict[str, bytes]) -> Iterator[Project]:
    with TemporaryDirectory(prefix="rulebook-diff-") as folder:
        root = Path(folder).resolve()
        mirror({"index.md": b"# Rules\n"} | files, root)
        try:
            yield Project.at(root)
        except ContentError as error:
            raise InputError(f"In {name}, {error}") from None


def _revision(name: str, folder: Path) -> dict[str, bytes]:
    unknown = InputError(f"{name} is neither a rulebook project nor a git revision of {folder}.")
    if not shutil.which("git"):
        raise unknown

    def git(*arguments: str, given: bytes = b"") -> bytes:
        done = subprocess.run(["git", "-C", folder, *arguments], input=given, capture_output=True)
        if done.returncode:
            raise unknown
        return done.stdout

    commit = git("rev-parse", "--verify", "--end-of-options", name).decode().strip()
    blobs = {}
    for row in git("ls-tree", "-r", "-z", commit, "--", "index.md", *CONTENT_FOLDERS).split(b"\0"):
        about, _, path = row.decode(errors="replace").partition("\t")
        # Plain files only: a link could lead anywhere.
        if about.startswith("100") and ".." not in PurePosixPath(path).parts and "\\" not in path:
            blobs[path] = about.split()[2]
    if BOOKS_FILE not in blobs:
        raise InputError(f"The revision {name} is not a rulebook project: it has no {BOOKS_FILE}.")
    stream = git("cat-file", "--batch", given="\n".join(blobs.values()).encode())
    files, position = {}, 0
    for path in blobs:
        start = stream.index(b"\n", position) + 1
        end = start + int(stream[position:start].split()[2])
        files[path], position = stream[start:end], end + 1
    return files
