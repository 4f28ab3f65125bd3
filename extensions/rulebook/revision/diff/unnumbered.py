"""Which term, unnumbered text or item of the concordance is which in the next edition."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping

from rulebook.book.appearance import TEXT
from rulebook.revision.diff.items import ComparedEdition, ComparedItem, note_id
from rulebook.revision.diff.notes import most_alike

_SAME: list[Callable[[ComparedItem], Hashable]] = [
    lambda item: (item.id.partition("#")[0], item.title, item.texts[TEXT]),
    lambda item: (item.title, item.texts[TEXT]),
    lambda item: (item.id.partition("#")[0], item.title),
    lambda item: item.title.casefold(),  # an import names its pages by where they stand
]


def pair_unnumbered(old: ComparedEdition, new: ComparedEdition) -> Iterator[tuple[str, str]]:
    """The old and new id of each that is in both: by its heading, or else by its words."""
    before, after = dict(old.unnumbered), dict(new.unnumbered)
    for key in _SAME:
        waiting = defaultdict(list)
        for item in after.values():
            waiting[key(item)].append(item.id)
        for item in list(before.values()):
            if found := waiting[key(item)]:
                yield before.pop(item.id).id, after.pop(found.pop(0)).id
    texts = {key: item.texts[TEXT] for key, item in after.items()}
    for item in before.values():
        if now := most_alike(item.texts[TEXT], texts):
            del texts[now]
            yield item.id, now


def pair_concordance(
    old: ComparedEdition, new: ComparedEdition, became: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    """An item is known by its rules, whether or not its numbers have followed them."""
    before, after = dict(old.concordance), set(new.concordance)
    for moves in (became, {}):
        for key, item in list(before.items()):
            if (now := note_id(key, [moves.get(rule, rule) for rule in item.cites])) in after:
                del before[key]
                after.remove(now)
                yield key, now
