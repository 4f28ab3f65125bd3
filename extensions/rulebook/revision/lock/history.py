"""The numbers and pages that entries have had. Old links and pins are followed by this."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from rulebook.revision.lock.lockfile import FormerId, Lock, RemovedEntry
from rulebook.views.moves import GONE


@dataclass
class History:
    """Keyed by the entries' present ids."""

    former_ids: dict[str, list[FormerId]] = field(default_factory=dict)
    pages: dict[str, list[str]] = field(default_factory=dict)
    removed: list[RemovedEntry] = field(default_factory=list)

    def holders(self) -> dict[str, list[str]]:
        """For each id, what became of the entries that left it, in turn."""
        leavers = [(former, now) for now, formers in self.former_ids.items() for former in formers]
        holders = defaultdict(list)
        for former, now in sorted([*leavers, *((each.former, GONE) for each in self.removed)]):
            holders[former.id].append(now)
        return dict(holders)

    def add_to(self, lock: Lock) -> None:
        """After a merge, the lock takes the history of both sides."""
        for now, formers in self.former_ids.items():
            record = lock.records[now]
            record.former_ids = list(dict.fromkeys(record.former_ids + formers))
        for now, pages in self.pages.items():
            record = lock.records[now]
            record.pages = list(dict.fromkeys(reversed(pages + record.pages)))[::-1]
        lock.removed = list(dict.fromkeys(lock.removed + self.removed))


def history_after(lock: Lock, became: Mapping[str, str], added: Mapping[str, str]) -> History:
    """`became` gives each recorded entry's present id, and `added` each new entry's name."""
    turns: Counter[str] = Counter()
    recorded = [former for record in lock.records.values() for former in record.former_ids]
    for former in recorded + [each.former for each in lock.removed]:
        turns[former.id] = max(turns[former.id], former.turn)
    # An entry that is put back under its number and name was never gone.
    history = History(removed=[r for r in lock.removed if added.get(r.former.id) != r.name])
    for old, record in lock.records.items():
        now = became.get(old)
        formers = record.former_ids + [FormerId(old, turns[old] + 1)] * (now != old)
        if now is None:
            history.removed += [RemovedEntry(former, record.fingerprint.name) for former in formers]
            continue
        if formers:
            history.former_ids[now] = formers
        if record.pages:
            history.pages[now] = record.pages
    return history
