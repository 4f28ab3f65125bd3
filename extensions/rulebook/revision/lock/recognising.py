"""Deciding which recorded citation each present one is.

A citation is known by the words around it. If those have changed, it is known by all that its rule
or its file cites.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, TypeVar

from rulebook.revision.lock.history import History
from rulebook.revision.lock.lockfile import Citer, Lock
from rulebook.revision.renumber.locating import Occurrence


@dataclass(eq=False)
class RecordedCitation:
    """A citation as the lock has it, with each entry given by its fate."""

    citer: str
    context: str
    written: str
    meant: set[str] = field(default_factory=set)  # several, if nobody has said which
    is_pending: bool = False  # it was in doubt already when it was recorded
    held: list[str] = field(default_factory=list)  # by the pending range that it ends

    def is_right_as(self, target: str) -> bool:
        """Whether it needs no mending, or else has been mended, if it is now written so."""
        return target in self.meant and (target != self.written or len(self.meant) == 1)

    @property
    def is_wrong(self) -> bool:
        """Whether it is in doubt for as long as it is written as it was."""
        return not self.is_right_as(self.written)

    @property
    def mended(self) -> str:
        """What it is written as, once it is right."""
        return min(self.meant - {self.written}, default=self.written)


def recorded_citations(lock: Lock, fates: Mapping[str, str]) -> list[RecordedCitation]:
    """Every citation that the lock holds."""
    plain = []
    pending: dict[Citer, RecordedCitation] = {}
    for key, record in lock.everything.items():
        for citer in record.citers:
            name, context, written = citer
            found = RecordedCitation(fates.get(name, name), context, written or key)
            if written:
                found = pending.setdefault(citer, found)
                found.is_pending = True
            else:
                plain.append(found)
            found.meant.add(fates[key])
    for key, record in lock.everything.items():
        for citer in record.within:
            if citer in pending:
                pending[citer].held.append(fates[key])
    return [*pending.values(), *plain]


class Recognition:
    """Pairs the citations of the book with the recorded ones, the surest first."""

    def __init__(
        self,
        items: list[Occurrence],
        recorded: list[RecordedCitation],
        history: History,
        scope: Callable[[str], str],
    ) -> None:
        self._history = history
        self.known: dict[Occurrence, RecordedCitation] = {}
        self.unknown = dict.fromkeys(items)
        self.unseen = dict.fromkeys(recorded)

        place, words = attrgetter("citer", "context"), attrgetter("context")
        self._pair_by(place, lambda item, each: item.target == each.written)
        self._pair_by(place, lambda item, each: item.target in each.meant)
        # Its paragraph may have gone to another rule or file.
        self._pair_by(words, lambda item, each: item.target in (each.written, *each.meant))
        self._pair_by(place, self._may_be_outdated)
        self.by_context = set(self.known)
        # Whatever the counts say, any new citation of these numbers may be a reworded pending one.
        self.astray = [each for each in self.unseen if each.is_pending and each.is_wrong]
        recorded_in = _grouped(self.unseen, lambda each: scope(each.citer))
        for name, unknown in _grouped(self.unknown, lambda item: scope(item.citer)).items():
            self._pair_by_count(unknown, recorded_in[name])
        self._pair_by(lambda each: scope(each.citer), self._has_former_id)

    def _pair(self, item: Occurrence, recorded: RecordedCitation) -> None:
        self.known[item] = recorded
        del self.unknown[item], self.unseen[recorded]

    def _pair_by(
        self,
        key: Callable[[Occurrence | RecordedCitation], object],
        fits: Callable[[Occurrence, RecordedCitation], bool],
    ) -> None:
        candidates = _grouped(self.unseen, key)
        for item in list(self.unknown):
            for each in candidates.get(key(item), ()):
                if each in self.unseen and fits(item, each):
                    self._pair(item, each)
                    break

    def _has_former_id(self, item: Occurrence, recorded: RecordedCitation) -> bool:
        """An older version of its file has come back, perhaps through a merge."""
        formers = (each for key in recorded.meant for each in self._history.former_ids.get(key, ()))
        return item.target != recorded.written and any(f.id == item.target for f in formers)

    def _may_be_outdated(self, item: Occurrence, recorded: RecordedCitation) -> bool:
        """Or it was mended by hand, and then its entry moved again."""
        is_present, now = self._history.is_present, recorded.mended
        has_moved = not recorded.is_pending and now != recorded.written and is_present(now)
        return (has_moved and is_present(item.target)) or self._has_former_id(item, recorded)

    def _pair_by_count(self, items: list[Occurrence], recorded: list[RecordedCitation]) -> None:
        """A number is ambiguous if it is both a stale citation's and a right one's."""
        as_written = _grouped(recorded, attrgetter("written"))
        stale = _grouped([each for each in recorded if each.is_wrong], attrgetter("written"))
        right = _grouped(recorded, attrgetter("mended"))
        involved = stale.keys() | {each.mended for each in recorded if each.is_wrong}
        written = Counter(item.target for item in items if item.target in involved)
        none_mended = written <= Counter(each.written for each in recorded)
        all_mended = written <= Counter(each.mended for each in recorded)
        groups = _grouped(items, attrgetter("target"))
        # The mended ones come first, or a recorded citation might count as mended and as stale.
        for target in sorted(groups, key=stale.__contains__):
            if target in involved and none_mended != all_mended:
                fitting = (as_written if none_mended else right).get(target, [])
            else:
                fitting = stale.get(target, []) + right.get(target, [])
            fitting = [each for each in fitting if each in self.unseen]
            # One too many is merely new, unless its number has changed hands.
            is_quiet = self._history.fates.get(target, target) == target and target not in stale
            meanings = {frozenset(each.meant) for each in fitting}
            if len(meanings) == 1 and (len(groups[target]) <= len(fitting) or is_quiet):
                for item, each in zip(groups[target], fitting, strict=False):
                    self._pair(item, each)


_Item = TypeVar("_Item")


def _grouped(items: Iterable[_Item], key: Callable[[_Item], Any]) -> dict[Any, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
