"""Where the rules went that once had a number, as the lock records it."""

from rulebook.book.model import Model


def went_to(model: Model, former_id: str) -> list[str]:
    """The present ids of the entries that once had this id, the latest to have it first."""
    return [now for now in reversed(model.moved.get(former_id, [])) if now != former_id]


def move_notice(model: Model, former_id: str) -> str | None:
    """What to tell a reader who asks for this id, if an entry has moved away from it."""
    holders = went_to(model, former_id)
    if not holders:
        return None
    label, sentences = model.label(former_id), []
    if former_id not in model.entries:
        sentences.append(f"{label} is now {model.label(holders.pop(0))}.")
    if holders:
        others = " and to ".join(_with_title(model, holder) for holder in holders)
        rules = "rules that were once {} have" if holders[1:] else "rule that was once {} has"
        sentences.append(
            f"{'Another' if sentences and not holders[1:] else 'The'} "
            f"{rules.format(label)} moved to {others}."
        )
    return " ".join(sentences)


def _with_title(model: Model, entry_id: str) -> str:
    title = model.entries[entry_id].title
    return f"{model.label(entry_id)} ({title})" if title else model.label(entry_id)
