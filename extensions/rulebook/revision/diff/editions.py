"""A project folder or a git revision, copied so that none of its code can run."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.revision.git import GitError, git
from rulebook.revision.gittree import GitTree, is_shallow
from rulebook.revision.lock.lockfile import LOCK_FILE
from rulebook.revision.trial import Trial
from rulebook.support.errors import ContentError, InputError
from rulebook.support.project import (
    BOOKS_FILE,
    CONTENT_FOLDERS,
    NOTES_FOLDER,
    Project,
    is_notes_file,
)
from rulebook.support.textfiles import mirror

_LEFT_OUT = ("conf.py", LOCK_FILE)


def folder_named(name: str, start: Path) -> Path | None:
    """The project that a side names, from `start` or else from the working folder."""
    folders = (start, *start.parents) if name == "." else (start / name, Path(name))
    return next((folder for folder in folders if os.path.isfile(folder / BOOKS_FILE)), None)


def folder_files(folder: Path, private: bool) -> dict[str, bytes]:
    """The content files of a project. Its conf.py is code, and is left out."""
    project = Project.at(folder)
    project.recover()
    sources = project.sources(private).items()
    return {key: Path(path).read_bytes() for key, path in sources if key not in _LEFT_OUT}


@contextmanager
def project_of(
    name: str, files: dict[str, bytes], folder: Path, own: Project | None = None
) -> Iterator[Project]:
    """A project made of these files, within a folder of ours. It shares the cache of `own`."""
    root = folder / "project"
    mirror({"index.md": b"# Rules\n"} | files, root)
    try:
        if own:
            yield Trial(root, own.build, root / "local", root)
        else:
            yield Project(root, folder / "build", root / "local")
    except ContentError as error:
        raise InputError(f"In {name}, {error}") from None


@contextmanager
def temporary_project(name: str, files: dict[str, bytes]) -> Iterator[Project]:
    """The same, in a folder that is removed afterwards."""
    with (
        TemporaryDirectory(prefix="rulebook-diff-") as folder,
        project_of(name, files, Path(folder).resolve()) as copy,
    ):
        yield Project.at(copy.root)


def commit_of(revision: str, folder: Path) -> str:
    """The hash of the commit that a tag or a branch stands for today."""
    try:
        found = git(folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except GitError as error:
        message = f"{revision} is not a git revision that can be read."
        raise _unreadable(message, folder, error) from None
    return found.decode().strip()


def revision_files(name: str, folder: Path) -> dict[str, bytes]:
    """The content files of a git revision."""
    try:
        tree = GitTree(folder, name)
        files = tree.read(["index.md", *CONTENT_FOLDERS])
        notes = tree.read([NOTES_FOLDER])
    except GitError as error:
        message = f"{name} is neither a rulebook project nor a git revision that can be read."
        raise _unreadable(message, folder, error) from None
    if BOOKS_FILE not in files:
        raise InputError(f"The revision {name} is not a rulebook project: it has no {BOOKS_FILE}.")
    files.pop(LOCK_FILE, None)
    return files | {key: data for key, data in notes.items() if is_notes_file(key)}


def _unreadable(message: str, folder: Path, error: GitError) -> InputError:
    message += f"\ngit, in {folder}: {error}"
    if is_shallow(folder):
        message += (
            "\nThis clone is shallow, so it lacks earlier revisions. Run `git fetch"
            " --unshallow`, or in a workflow give the checkout `fetch-depth: 0`."
        )
    return InputError(message)
