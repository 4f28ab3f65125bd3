"""Where the rules went that once had a number, as the lock records it."""

from rulebook.book.model import Model

GONE = ""  # in place of the present id of an entry that was removed


def went_to(model: Model, former_id: str) -> list[str]:
    """The present ids of the entries that once had this id, the latest to have it first."""
    holders = dict.fromkeys(reversed(model.moved.get(former_id, [])))
    return [now for now in holders if now not in (former_id, GONE)]


def fates(model: Model, former_id: str) -> list[tuple[str, str]]:
    """What became of each entry that had this id: a sentence's start, and the id that ends it."""
    label, is_vacant = model.label(former_id), former_id not in model.entries
    told: list[tuple[str, str]] = []
    for now in dict.fromkeys(reversed(model.moved.get(former_id, []))):
        if now == former_id:
            continue
        if is_vacant and not told:
            subject = label
        else:
            subject = f"{'An earlier' if told else 'The'} rule that was once {label}"
        told.append((f"{subject} {'has been removed' if now == GONE else 'is now '}", now))
    return told


def move_notice(model: Model, former_id: str) -> str | None:
    """What to tell a reader who asks for this id, if an entry has left it."""
    told = (f"{start}{now and with_title(model, now)}." for start, now in fates(model, former_id))
    return " ".join(told) or None


def with_title(model: Model, entry_id: str) -> str:
    """An entry's label, followed by its title in brackets if it has one."""
    title = model.entries[entry_id].title
    return f"{model.label(entry_id)} ({title})" if title else model.label(entry_id)
