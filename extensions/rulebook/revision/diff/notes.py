"""Which note of one edition is which of the next. A note has no number to go by."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from rulebook.book.model import Model, Note

NOTE = "note:"
_ALIKE = 0.5  # the share of its words that an edited note keeps


def notes_by_id(model: Model) -> dict[str, Note]:
    """`note:FILE:3` is the third note of its file."""
    counts: Counter[str] = Counter()
    found = {}
    for note in model.filed_notes:
        counts[note.file] += 1
        found[f"{NOTE}{note.file}:{counts[note.file]}"] = note
    return found


def pair_notes(old: Model, new: Model, became: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The old and new id of each note that is in both. `became` gives each old entry's new id."""
    waiting: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    for key, note in notes_by_id(new).items():
        waiting[note.kind, *sorted(note.rules)][key] = note.words
    unpaired = notes_by_id(old)
    # Those that are unchanged come first, so that an edited note cannot take their place.
    for find in (_same, most_alike):
        for key, note in list(unpaired.items()):
            followed = sorted(became.get(rule, rule) for rule in note.rules)
            for rules in (followed, sorted(note.rules)):  # it may have been left at its number
                if now := find(note.words, group := waiting[note.kind, *rules]):
                    del group[now], unpaired[key]
                    yield key, now
                    break


def _same(words: str, candidates: Mapping[str, str]) -> str | None:
    return next((key for key, other in candidates.items() if other == words), None)


def most_alike(words: str, candidates: Mapping[str, str]) -> str | None:
    """The key of the candidate that has most of these words, if any has enough."""
    matcher = SequenceMatcher(None, b=words.split(), autojunk=False)

    def likeness(key: str) -> float:
        matcher.set_seq1(candidates[key].split())
        return matcher.ratio() if matcher.quick_ratio() >= _ALIKE else 0

    best = max(candidates, key=likeness, default=None)
    return best if best and likeness(best) >= _ALIKE else None
