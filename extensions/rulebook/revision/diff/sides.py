"""Building the two sides of a comparison, with as little work as will do."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from rulebook.book.model import Model
from rulebook.revision.diff.editions import project_of
from rulebook.revision.diff.items import ComparedEdition
from rulebook.revision.diff.review import CitationSites, citing_places
from rulebook.revision.lock.fingerprints import Fingerprint
from rulebook.revision.lock.lockfile import parse_lock
from rulebook.revision.lock.locking import read_lock_file
from rulebook.revision.renumber.locating import Sources
from rulebook.revision.trial import Compiler
from rulebook.support.caches import cached
from rulebook.support.errors import ContentError
from rulebook.support.project import Project
from rulebook.support.textfiles import write_if_changed

_KEPT = 4  # sides


@dataclass
class Side:
    """One edition, built."""

    model: Model
    places: CitationSites
    fingerprints: dict[str, Fingerprint]  # by their digests


class SideReader:
    """Both sides are built with one cache, so the second reads only the pages that differ."""

    def __init__(self, folder: Path, compile_project: Compiler, own: Project | None) -> None:
        """`own` is the project of which both sides are versions. Its cache and lock save time."""
        self.folder, self.compile = folder, compile_project
        self.own = own if own and own.plain_mark.is_file() else None
        self.fingerprints: dict[str, Fingerprint] = {}

    def read(self, name: str, files: dict[str, bytes]) -> Side:
        """The edition that has these files."""
        digest = hashlib.sha256()
        for key, data in sorted(files.items()):
            digest.update(b"%b %d %b" % (key.encode(errors="replace"), len(data), data))
        file = self.folder / f"{digest.hexdigest()[:32]}.side"
        side = cached(file, b"", lambda: self._build(name, files))
        file.touch()
        sides = sorted(self.folder.glob("*.side"), key=lambda each: each.stat().st_mtime_ns)
        for older in sides[:-_KEPT]:
            older.unlink()
        self.fingerprints |= side.fingerprints
        return side

    def _build(self, name: str, files: dict[str, bytes]) -> Side:
        with project_of(name, files, self.folder, self.own) as copy:
            resolver = self.compile(copy).resolver
            places = citing_places(Sources(resolver, copy.root))
        known = self.fingerprints or self._locked_fingerprints()
        taken = ComparedEdition(resolver.model, {}).fingerprints(known).values()
        return Side(resolver.model, places, {each.digest: each for each in taken})

    def _locked_fingerprints(self) -> dict[str, Fingerprint]:
        with suppress(ContentError):
            if data := self.own and read_lock_file(self.own):
                records = parse_lock(data).records.values()
                return {each.fingerprint.digest: each.fingerprint for each in records}
        return {}


@contextmanager
def side_reader(
    cache: Path | None, compile_project: Compiler, own: Project | None
) -> Iterator[SideReader]:
    """It keeps its work in `cache` for the next comparison, if there is one."""
    if cache is None:
        with TemporaryDirectory(prefix="rulebook-diff-") as folder:
            yield SideReader(Path(folder).resolve(), compile_project, None)
    else:
        write_if_changed(cache / ".gitignore", b"*\n")  # it may hold another folder's text
        with FileLock(cache / "diff.lock"):
            yield SideReader(cache, compile_project, own)
