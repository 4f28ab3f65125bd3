"""Decide which old entry each new entry is. Every step is a lookup, so the time is linear."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from rulebook.revision.wording import Wording

_SAME_RULE = 0.6  # the likeness at which two wordings are one rule, reworded
_FEWEST_WORDS = 8  # in a rule that may be recognised under another number, though reworded
_COMMON = 12  # a phrase in more rules than this tells them apart no more

Wordings = Mapping[str, Wording]
Parents = Mapping[str, str | None]


def match(
    old: Wordings, new: Wordings, old_parents: Parents, new_parents: Parents
) -> dict[str, str]:
    """The old id of each new entry that has one."""
    was = {key: key for key in new if key in old and old[key].compared == new[key].compared}
    _match_same_text(old, new, old_parents, new_parents, was)
    _match_reworded(old, new, was)
    taken = set(was.values())
    return was | {key: key for key in new if key in old and key not in was and key not in taken}


def _match_same_text(
    old: Wordings, new: Wordings, old_parents: Parents, new_parents: Parents, was: dict[str, str]
) -> None:
    """Where several share a text, one under the same parent comes first."""
    taken = set(was.values())
    waiting: dict[object, list[str]] = defaultdict(list)
    for key, wording in reversed(list(old.items())):
        if key not in taken and wording.compared:
            waiting[wording.compared, old_parents[key]].append(key)
            waiting[wording.compared].append(key)
    for by_parent in (True, False):
        for key, wording in new.items():
            parent = new_parents[key]
            parent = was.get(parent, parent) if parent else None
            queue = waiting[(wording.compared, parent) if by_parent else wording.compared]
            while queue and key not in was:
                if (candidate := queue.pop()) not in taken:
                    was[key] = candidate
                    taken.add(candidate)


def _match_reworded(old: Wordings, new: Wordings, was: dict[str, str]) -> None:
    taken = set(was.values())
    holders: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for key, wording in old.items():
        if key not in taken and len(wording.compared) >= _FEWEST_WORDS:
            for phrase in wording.phrases():
                holders[phrase].append(key)
    pairs = []
    for key, wording in new.items():
        if key in was:
            continue
        rare = (found for p in wording.phrases() if len(found := holders.get(p, [])) <= _COMMON)
        shared = Counter(holder for found in rare for holder in found)
        candidates = set(sorted(shared, key=lambda holder: (-shared[holder], holder))[:3])
        for candidate in candidates | ({key} & old.keys()) - taken:
            likeness = old[candidate].likeness(wording) + 0.15 * (candidate == key)
            if likeness >= _SAME_RULE:
                pairs.append((likeness, key, candidate))
    for _, key, candidate in sorted(pairs, reverse=True):
        if key not in was and candidate not in taken:
            was[key] = candidate
            taken.add(candidate)
