"""The files of a git revision, as a checkout would show them: through links and submodules."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulebook.revision.git import GitError, git

_LINK, _SUBMODULE = "120000", "160000"


class _Object(NamedTuple):
    mode: str
    name: str  # its hash
    repository: Path


def _line(folder: Path, *arguments: str) -> str:
    return os.fsdecode(git(folder, *arguments)).removesuffix("\n")


def is_shallow(folder: Path) -> bool:
    """Whether the folder is in a shallow clone, which lacks older revisions."""
    try:
        return _line(folder, "rev-parse", "--is-shallow-repository") == "true"
    except GitError:
        return False


class GitTree:
    """Reads the files of one revision without checking it out."""

    def __init__(self, folder: Path, revision: str) -> None:
        """Paths are given from `folder`, which may lie anywhere in its repository."""
        # A hook that runs on a push has no working tree.
        has_tree = _line(folder, "rev-parse", "--is-inside-work-tree") == "true"
        self._top = Path(_line(folder, "rev-parse", "--show-toplevel")) if has_tree else folder
        self._prefix = _line(folder, "rev-parse", "--show-prefix")
        self._objects: dict[str, _Object] = {}
        self._list(_line(folder, "rev-parse", "--verify", "--end-of-options", revision), "")

    def read(self, paths: list[str]) -> dict[str, bytes]:
        """Each of these files, and each file within these folders."""
        found = {
            path + below: source
            for path in paths
            for below, source in self._walk(self._prefix + path, frozenset())
        }
        files, wanted = {}, defaultdict(list)
        for name, source in found.items():
            if isinstance(source, Path):
                files[name] = source.read_bytes()
            else:
                wanted[source.repository].append((name, source.name))
        for repository, blobs in wanted.items():
            names, hashes = zip(*blobs, strict=True)
            files |= zip(names, _contents(repository, hashes), strict=True)
        return files

    def _list(self, commit: str, folder: str) -> None:
        repository = self._top / folder
        for row in git(repository, "ls-tree", "-r", "-z", commit).split(b"\0")[:-1]:
            about, _, path = row.decode(errors="replace").partition("\t")
            mode, _, name = about.split()
            if ".." not in path.split("/") and "\\" not in path:
                self._objects[posixpath.join(folder, path)] = _Object(mode, name, repository)

    def _walk(self, path: str, links: frozenset[str]) -> Iterator[tuple[str, _Object | Path]]:
        """Each file at or below a path, by the rest of its name. `links` led here."""
        parts = path.split("/")
        for depth in range(1, len(parts) + 1):
            start = "/".join(parts[:depth])
            found = self._objects.get(start)
            if found and found.mode == _LINK:
                if start not in links:
                    yield from self._follow(start, parts[depth:], links | {start})
                return
            if found and found.mode == _SUBMODULE:
                del self._objects[start]
                if (self._top / start / ".git").exists():  # if not, its folder is empty too
                    self._list(found.name, start)
        if path in self._objects:
            yield "", self._objects[path]
        for name in [name for name in self._objects if name.startswith(f"{path}/")]:
            if (found := self._objects.get(name)) and found.mode not in (_LINK, _SUBMODULE):
                yield name.removeprefix(path), found
            else:
                yield from ((name.removeprefix(path) + b, f) for b, f in self._walk(name, links))

    def _follow(
        self, link: str, rest: list[str], links: frozenset[str]
    ) -> Iterator[tuple[str, _Object | Path]]:
        found = self._objects[link]
        target = os.fsdecode(git(found.repository, "cat-file", "blob", found.name))
        end = Path(os.path.normpath(Path(self._top, link).parent.joinpath(target, *rest)))
        if end.is_relative_to(self._top):
            yield from self._walk(end.relative_to(self._top).as_posix(), links)
        # Git has no history outside the repository, so such a file is read only if still linked.
        elif (self._top / link).is_symlink() and os.readlink(self._top / link) == target:
            if end.is_file():
                yield "", end
            for file in filter(Path.is_file, end.rglob("*")):
                yield f"/{file.relative_to(end).as_posix()}", file


def _contents(repository: Path, hashes: tuple[str, ...]) -> Iterator[bytes]:
    stream, position = git(repository, "cat-file", "--batch", given="\n".join(hashes).encode()), 0
    for _ in hashes:
        start = stream.index(b"\n", position) + 1
        heading = stream[position:start].decode().split()
        if heading[1] != "blob":
            raise GitError(" ".join(heading))
        position = start + int(heading[2]) + 1
        yield stream[start : position - 1]
