"""Reading and writing `crossref/ids.lock`. docs/revising.md describes its lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote, unquote

from rulebook.revision.lock.figures import RuleFigure
from rulebook.revision.lock.fingerprints import Fingerprint
from rulebook.support.errors import ContentError
from rulebook.support.textfiles import decode

LOCK_FILE = "crossref/ids.lock"
FORMAT = "1"
_HEADER = "# What each number meant. `rulebook lock` and `rulebook renumber` write this file."
_MERGE_MARKER = re.compile(r"([<|=>])\1{6}(?: |$)")


class FormerId(NamedTuple):
    """An id that an entry had before it was renumbered."""

    id: str
    turn: int  # 1 for the first entry to move away from this id, 2 for the next


class Citer(NamedTuple):
    """One citation of an entry: the entry or file that makes it, and a digest of its context."""

    name: str
    context: str


class LostEntry(NamedTuple):
    """An entry that has gone, and whose loss nobody has reviewed yet."""

    id: str
    title: str


class RemovedEntry(NamedTuple):
    """An id that an entry had before it was removed."""

    former: FormerId
    name: str  # its fingerprint's


class UndecidedCitation(NamedTuple):
    """A citation of `written` that may mean the entry which is now `other`, or is gone."""

    citer: str
    written: str
    other: str


@dataclass
class LockRecord:
    """What the lock holds about one entry."""

    fingerprint: Fingerprint
    citers: list[Citer] = field(default_factory=list)
    former_ids: list[FormerId] = field(default_factory=list)
    pages: list[str] = field(default_factory=list)  # a chapter's, with the latest last


@dataclass
class Lock:
    """The whole content of a lock file."""

    records: dict[str, LockRecord] = field(default_factory=dict)  # in reading order
    removed: list[RemovedEntry] = field(default_factory=list)
    # What `renumber` left for a person to review.
    lost: list[LostEntry] = field(default_factory=list)
    undecided: list[UndecidedCitation] = field(default_factory=list)


def format_lock(lock: Lock) -> str:
    """The text of the lock file."""
    rows = [[_HEADER], ["format", FORMAT]]
    rows += [[key, *_fields(record)] for key, record in lock.records.items()]
    rows += [["removed", f"{key}@{turn}", name] for (key, turn), name in sorted(lock.removed)]
    rows += [["lost", *lost] for lost in lock.lost]
    rows += [["undecided", _quote(citer), *rest] for citer, *rest in lock.undecided]
    return "".join("\t".join(row).rstrip() + "\n" for row in rows)


def _quote(name: str) -> str:
    return quote(name, safe="/:~")


def _format_figures(figures: Iterable[RuleFigure]) -> str:
    return " ".join(":".join(filter(None, figure)) for figure in figures)


def _fields(record: LockRecord) -> Iterator[str]:
    entry = record.fingerprint
    fields = {
        "title": entry.title,
        "kind": entry.kind,
        "parent": entry.parent,
        "was": " ".join(f"{key}@{turn}" for key, turn in record.former_ids),
        "pages": " ".join(map(_quote, record.pages)),
        "figures": _format_figures(entry.figures),
        "charted": _format_figures(entry.charted),
        "cited": " ".join(f"{_quote(name)}@{context}" for name, context in sorted(record.citers)),
        "digest": entry.digest,
        "wording": entry.wording,
        "sample": "".join(f"{word:03x}" for word in sorted(entry.sample)),
    }
    return (f"{name}={value}" for name, value in fields.items() if value)


def parse_lock(data: bytes) -> Lock:
    """Read a lock file. Raises ContentError if it is damaged or holds merge markers."""
    lock, has_format = Lock(), False
    for number, line in enumerate(decode(data).split("\n"), 1):
        if not line.strip() or line.startswith("#"):
            continue
        if _MERGE_MARKER.match(line):
            message = "a merge left its markers here. Run `rulebook lock`, which reads both sides."
            raise ContentError(LOCK_FILE, number, message)
        key, *fields = line.split("\t")
        if key == "format" and fields != [FORMAT]:
            message = f"format {' '.join(fields)} is unknown; this release reads format {FORMAT}"
            raise ContentError(LOCK_FILE, number, message)
        if key in lock.records:
            raise ContentError(LOCK_FILE, number, f"{key} is recorded twice. Remove one line.")
        try:
            if key == "format":
                has_format = True
            elif key == "removed":
                lock.removed.append(RemovedEntry(_former_id(fields[0]), "".join(fields[1:])))
            elif key == "lost":
                lock.lost.append(LostEntry(fields[0], "".join(fields[1:])))
            elif key == "undecided":
                lock.undecided.append(
                    UndecidedCitation(unquote(fields[0]), fields[1], "".join(fields[2:]))
                )
            else:
                lock.records[key] = _record(dict(each.split("=", 1) for each in fields))
        except (ValueError, LookupError):
            message = "this line is damaged. Restore the file from git, or remove the line."
            raise ContentError(LOCK_FILE, number, message) from None
    if not has_format:
        message = "this is no lock. Restore it from git, or delete it and run `rulebook lock`."
        raise ContentError(LOCK_FILE, 1, message)
    return lock


def _former_id(text: str) -> FormerId:
    key, turn = text.split("@")
    return FormerId(key, int(turn))


def _page(text: str) -> str:
    """The site gets a file of this name, so it must lie within the site."""
    page = unquote(text)
    if not page.startswith("rules/") or ".." in re.split(r"[/\\]", page):
        raise ValueError(page)
    return page


def _record(fields: dict[str, str]) -> LockRecord:
    def pairs(name: str, mark: str) -> list[tuple[str, str]]:
        return [item.partition(mark)[::2] for item in fields.get(name, "").split()]

    sample = fields.get("sample", "")
    figures, charted = (tuple(map(RuleFigure._make, pairs(n, ":"))) for n in ("figures", "charted"))
    for figure in figures + charted:
        float(figure.value)  # raises if it is damaged
    fingerprint = Fingerprint(
        fields["kind"],
        fields.get("parent"),
        fields.get("title", ""),
        fields["digest"],
        fields["wording"],
        frozenset([int(sample[at : at + 3], 16) for at in range(0, len(sample), 3)]),
        figures,
        charted,
    )
    return LockRecord(
        fingerprint,
        [Citer(unquote(name), context) for name, context in pairs("cited", "@")],
        [_former_id(former) for former in fields.get("was", "").split()],
        [_page(page) for page in fields.get("pages", "").split()],
    )


def merge_sides(data: bytes) -> list[bytes]:
    """The two locks that a merge in conflict holds, or else just the one."""
    ours, theirs, last_marker = [], [], ">"
    for line in decode(data).split("\n"):
        if marker := _MERGE_MARKER.match(line):
            last_marker = marker[1]
            continue
        if last_marker in "<>":
            ours.append(line)
        if last_marker in "=>":
            theirs.append(line)
    return list(dict.fromkeys("\n".join(side).encode() for side in (ours, theirs)))
