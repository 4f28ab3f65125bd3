"""A project as it would be after some changes, so that it can be built before they are written."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from rulebook.book.resolver import Resolver
from rulebook.support.diagnostics import Problem
from rulebook.support.project import Project


class Built(Protocol):
    """A build, as the Sphinx layer gives it."""

    problems: list[Problem]
    resolver: Resolver


Compiler = Callable[[Project], Built]


@dataclass(frozen=True)
class Trial(Project):
    """The project with its sources taken from `folder`. It shares the cache, so it builds warm."""

    folder: Path

    def sources(self, private: bool) -> dict[str, str]:
        return Project.at(self.folder).sources(private=False)

    def model_file(self, private: bool) -> Path:
        return self.folder / "model.pickle"  # so that lookups keep the project's own


@contextmanager
def trial_project(project: Project, changes: Mapping[str, bytes | None]) -> Iterator[Trial]:
    """`changes` has the new bytes of each file that differs, or None for one that goes."""
    with TemporaryDirectory(prefix="rulebook-trial-") as name:
        paths = project.sources(private=False)
        files = {key: Path(path).read_bytes() for key, path in paths.items()} | dict(changes)
        for key, data in files.items():
            if data is not None:
                Path(name, key).parent.mkdir(parents=True, exist_ok=True)
                Path(name, key).write_bytes(data)
        yield Trial(project.root, project.build, project.local, Path(name))
