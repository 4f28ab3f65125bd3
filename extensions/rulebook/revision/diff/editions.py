"""A project folder or a git revision, copied so that none of its code can run."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.revision.diff.gittree import GitTree, is_shallow
from rulebook.revision.git import GitError
from rulebook.revision.lock.lockfile import LOCK_FILE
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
    """A project made of these files, in a folder that is removed afterwards."""
    with TemporaryDirectory(prefix="rulebook-diff-") as folder:
        root = Path(folder).resolve()
        content = {key: data for key, data in files.items() if key != LOCK_FILE}
        mirror({"index.md": b"# Rules\n"} | content, root)
        try:
            yield Project.at(root)
        except ContentError as error:
            raise InputError(f"In {name}, {error}") from None


def _revision(name: str, folder: Path) -> dict[str, bytes]:
    try:
        tree = GitTree(folder, name)
        files = tree.read(["index.md", *CONTENT_FOLDERS])
    except GitError as error:
        message = f"{name} is neither a rulebook project nor a git revision that can be read."
        message += f"\ngit, in {folder}: {error}"
        if is_shallow(folder):
            message += (
                "\nThis clone is shallow, so it lacks earlier revisions. Run `git fetch"
                " --unshallow`, or in a workflow give the checkout `fetch-depth: 0`."
            )
        raise InputError(message) from None
    if BOOKS_FILE not in files:
        raise InputError(f"The revision {name} is not a rulebook project: it has no {BOOKS_FILE}.")
    return files
