"""What became of each recorded entry. Old links, pins and stale citations are followed by this."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from rulebook.book.model import Entry
from rulebook.revision.lock.lockfile import FormerId, Lock, LockRecord


def turns_taken(lock: Lock) -> Counter[str]:
    """How many entries have left each id."""
    turns: Counter[str] = Counter()
    for record in lock.everything.values():
        for former in record.former_ids:
            turns[former.id] = max(turns[former.id], former.turn)
    return turns


class History:
    """An entry's *fate* is its present id or, if it is gone, its key in `Lock.removed`."""

    def __init__(self, lock: Lock, became: Mapping[str, str], entries: Mapping[str, Entry]) -> None:
        """`became` gives the present id of each recorded or removed entry that is in the book."""
        self._lock, self._became, self._entries = lock, became, entries
        self.fates: dict[str, str] = {}
        self.former_ids: dict[str, list[FormerId]] = defaultdict(list)  # by fate
        turns = turns_taken(lock)
        for key, record in lock.removed.items():
            self.fates[key] = became.get(key, key)
            is_put_back = became.get(key) == record.former_ids[-1].id
            self.former_ids[self.fates[key]] += record.former_ids[: -1 if is_put_back else None]
        for key, record in lock.records.items():
            left = [] if became.get(key) == key else [FormerId(key, turns[key] + 1)]
            self.fates[key] = became[key] if key in became else str(left[0])
            if record.former_ids or left:
                self.former_ids[self.fates[key]] += record.former_ids + left

    def is_present(self, fate: str) -> bool:
        """Whether it is the id of an entry in the book."""
        return fate in self._entries

    def holders(self) -> dict[str, list[str]]:
        """For each id, the fates of the entries that left it, in turn."""
        leavers = [(each, fate) for fate, formers in self.former_ids.items() for each in formers]
        holders = defaultdict(list)
        for former, fate in sorted(leavers):
            holders[former.id].append(fate)
        return dict(holders)

    def removed(self) -> dict[str, LockRecord]:
        """The records of the entries that are gone, by fate and without their citations."""
        removed, previous, known = {}, None, set(self._became.values())
        for key, record in self._lock.everything.items():
            if key in self._became:
                previous = self._became[key]
                continue
            fate, parent = self.fates[key], record.fingerprint.parent
            lost = record.lost and self._became.get(record.lost, record.lost)
            if key in self._lock.records:
                is_replaced = key in self._entries and key not in known
                lost = key if is_replaced or not (parent and previous) else previous
            known_by = replace(record.fingerprint, parent=parent and self.fates.get(parent))
            removed[fate] = LockRecord(known_by, self.former_ids[fate], record.pages, lost=lost)
        return removed
