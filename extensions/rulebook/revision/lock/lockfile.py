"""The lock file: what it holds, and its text. It has a line for each entry, so that it merges."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from urllib.parse import quote, unquote

from rulebook.revision.lock.figures import FigureChange, RuleFigure
from rulebook.revision.lock.fingerprints import Fingerprint
from rulebook.support.errors import ContentError
from rulebook.support.textfiles import decode

LOCK_FILE = "crossref/ids.lock"
FORMAT = "1"
_HEADER = "# What each number meant. `rulebook lock` and `rulebook renumber` write this file."
# The fields that hold changed figures, with their `in_chart` and `is_followed`.
_CHANGES = {"changed": (False, False), "recharted": (True, False), "followed": (False, True)}
_MERGE_MARKER = re.compile(r"([<|=>])\1{6}(?: |$)")


class FormerId(NamedTuple):
    """An id that an entry had before it was renumbered or removed."""

    id: str
    turn: int  # 1 for the first entry to leave this id, 2 for the next

    def __str__(self) -> str:
        return f"{self.id}@{self.turn}"


class Citer(NamedTuple):
    """One citation of an entry: the entry or file that makes it, and a digest of its context.

    A citation that is in doubt has the id that it is `written` with, and is recorded for every
    entry that it may mean. Any other is written with its entry's own id.
    """

    name: str
    context: str
    written: str = ""


@dataclass
class LockRecord:
    """What the lock holds about one entry."""

    fingerprint: Fingerprint
    former_ids: list[FormerId] = field(default_factory=list)  # the latest last
    pages: list[str] = field(default_factory=list)  # a chapter's, with the latest last
    citers: list[Citer] = field(default_factory=list)
    within: list[Citer] = field(default_factory=list)  # the ends of doubtful ranges that held it
    changes: list[FigureChange] = field(default_factory=list)
    accepted: list[str] = field(default_factory=list)  # the places that may keep an old figure
    # Until its loss is accepted, a removed entry has the id of the entry at which it is reported.
    lost: str | None = None


@dataclass
class Lock:
    """The whole content of a lock file."""

    records: dict[str, LockRecord] = field(default_factory=dict)  # in reading order
    removed: dict[str, LockRecord] = field(default_factory=dict)  # by its last `FormerId`, as text

    @property
    def everything(self) -> dict[str, LockRecord]:
        """The records of the entries, and then those of the removed ones."""
        return self.records | self.removed

    @property
    def cited_ids(self) -> set[str]:
        """The ids that the recorded citations are written with."""
        records = self.everything.items()
        return {citer.written or key for key, record in records for citer in record.citers}


def named_only(name: str) -> Fingerprint:
    """All that is kept of a removed entry, once nothing more depends on it."""
    return Fingerprint("", None, "", "", name, frozenset(), ())


def format_lock(lock: Lock) -> str:
    """The text of the lock file."""
    rows = [[_HEADER], ["format", FORMAT]]
    rows += [[key, *_fields(record)] for key, record in lock.records.items()]
    for record in sorted(lock.removed.values(), key=lambda each: each.former_ids[-1]):
        *earlier, last = record.former_ids
        row = ["removed", str(last), record.fingerprint.name]
        if record.lost is None and not (record.citers or record.within):
            record = LockRecord(named_only(""))
        rows.append([*row, *_fields(replace(record, former_ids=earlier))])
    return "".join("\t".join(row).rstrip() + "\n" for row in rows)


def _quote(name: str) -> str:
    return quote(name, safe="/:~")


def _figure_text(figure: RuleFigure | None) -> str:
    return ":".join(filter(None, figure or ()))


def _changes_text(changes: Iterable[FigureChange], name: str) -> str:
    wanted = (each for each in changes if (each.in_chart, each.is_followed) == _CHANGES[name])
    return " ".join(f"{_figure_text(each.old)}>{_figure_text(each.new)}" for each in wanted)


def _citers_text(citers: Iterable[Citer]) -> str:
    return " ".join("@".join(filter(None, [_quote(name), *rest])) for name, *rest in sorted(citers))


def _fields(record: LockRecord) -> Iterator[str]:
    entry = record.fingerprint
    fields = {
        "title": entry.title,
        "kind": entry.kind,
        "parent": entry.parent,
        "was": " ".join(map(str, record.former_ids)),
        "lost": record.lost,
        "pages": " ".join(map(_quote, record.pages)),
        "figures": " ".join(map(_figure_text, entry.figures)),
        "amounts": " ".join(map(_figure_text, entry.amounts)),
        "charted": " ".join(map(_figure_text, entry.charted)),
        **{name: _changes_text(record.changes, name) for name in _CHANGES},
        "accepted": " ".join(sorted(record.accepted)),
        "cited": _citers_text(record.citers),
        "within": _citers_text(record.within),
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
        key, *fields = line.rstrip(" ").split("\t")
        if key == "format" and fields != [FORMAT]:
            message = f"format {' '.join(fields)} is unknown; this release reads format {FORMAT}"
            raise ContentError(LOCK_FILE, number, message)
        if key in lock.records:
            raise ContentError(LOCK_FILE, number, f"{key} is recorded twice. Remove one line.")
        try:
            if key == "format":
                has_format = True
            elif key == "removed":
                _add_removed(lock, *fields)
            elif key == "lost":
                _migrate_lost(lock, *fields)
            elif key == "undecided":
                _migrate_undecided(lock, *fields)
            else:
                lock.records[key] = _record(dict(each.split("=", 1) for each in fields))
        except (ValueError, LookupError, TypeError):
            message = "this line is damaged. Restore the file from git, or remove the line."
            raise ContentError(LOCK_FILE, number, message) from None
    if not has_format:
        message = "this is no lock. Restore it from git, or delete it and run `rulebook lock`."
        raise ContentError(LOCK_FILE, 1, message)
    return lock


def _add_removed(lock: Lock, key: str, name: str = "", *fields: str) -> None:
    given = dict(each.split("=", 1) for each in fields)
    record = _record({"kind": "", "digest": "", "wording": name} | given)
    record.former_ids.append(_former_id(key))
    # A merge may bring together two lines for one removal.
    if earlier := lock.removed.get(key):
        record.citers += earlier.citers
        record.within += earlier.within
    lock.removed[key] = record


def _last_removed(lock: Lock, key: str) -> LockRecord:
    if not (found := [each for each in lock.removed.values() if each.former_ids[-1].id == key]):
        _add_removed(lock, f"{key}@1")
        return lock.removed[f"{key}@1"]
    return max(found, key=lambda each: each.former_ids[-1].turn)


def _migrate_lost(lock: Lock, key: str, title: str = "") -> None:
    """An earlier release gave a loss that nobody had accepted a line of its own."""
    record = _last_removed(lock, key)
    record.fingerprint, record.lost = replace(record.fingerprint, title=title), key


def _migrate_undecided(lock: Lock, citer: str, written: str, other: str = "") -> None:
    """It did the same for a doubtful citation, and kept no context."""
    meant = [lock.records.get(other) or _last_removed(lock, written), lock.records.get(written)]
    for record in filter(None, meant):
        record.citers.append(Citer(unquote(citer), "0", written))


def _former_id(text: str) -> FormerId:
    key, turn = text.split("@")
    return FormerId(key, int(turn))


def _page(text: str) -> str:
    """The site gets a file of this name, so it must lie within the site."""
    page = unquote(text)
    if not page.startswith("rules/") or ".." in re.split(r"[/\\]", page):
        raise ValueError(page)
    return page


def _figure(text: str) -> RuleFigure:
    figure = RuleFigure(*text.partition(":")[::2])
    if not figure.is_amount:
        float(figure.value)  # raises if it is damaged
    return figure


def _change(text: str, name: str) -> FigureChange:
    old, new = text.split(">")
    return FigureChange(_figure(old), _figure(new) if new else None, *_CHANGES[name])


def _citer(text: str) -> Citer:
    name, context, *written = text.split("@")
    return Citer(unquote(name), context, *written)


def _record(fields: dict[str, str]) -> LockRecord:
    def items(name: str) -> list[str]:
        return fields.get(name, "").split()

    sample = fields.get("sample", "")
    fingerprint = Fingerprint(
        fields["kind"],
        fields.get("parent"),
        fields.get("title", ""),
        fields["digest"],
        fields["wording"],
        frozenset([int(sample[at : at + 3], 16) for at in range(0, len(sample), 3)]),
        tuple(map(_figure, items("figures"))),
        tuple(map(_figure, items("charted"))),
        tuple(map(_figure, items("amounts"))),
    )
    return LockRecord(
        fingerprint,
        list(map(_former_id, items("was"))),
        list(map(_page, items("pages"))),
        list(map(_citer, items("cited"))),
        list(map(_citer, items("within"))),
        [_change(each, name) for name in _CHANGES for each in items(name)],
        items("accepted"),
        fields.get("lost"),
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
