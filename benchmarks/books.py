"""Books to measure on: this edition's wording as plain text, repeated under new numbers."""

import re
from pathlib import Path

from rulebook import Rulebook
from rulebook.book.model import Entry, Model

ROOT = Path(__file__).parent.parent
_CITED = re.compile(r"(?:(AWAW|GST|GS|SOAT) )?(\d+)(\.\d+[A-Z]?)")


def plain_book(copies: int) -> str:
    """As a publisher would print it. Each copy's citations lead within that copy."""
    model = Rulebook.open(ROOT).snapshot(private=False).model
    chapters = [chapter.id for chapter in model.children(None)]
    lines = []
    for copy in range(copies):
        numbers = {key: copy * len(chapters) + n for n, key in enumerate(chapters, 1)}
        lines += [_printed(entry, model, numbers) for entry in model.entries.values()]
    return "\n\n".join(lines) + "\n"


def _printed(entry: Entry, model: Model, numbers: dict[str, int]) -> str:
    def renumber(cited: re.Match[str]) -> str:
        chapter = f"{(cited[1] or entry.book).lower()}:{cited[2]}"
        held = chapter + cited[3] in model.entries
        return f"{numbers[chapter]}{cited[3]}" if held else "another rule"

    text = _CITED.sub(renumber, entry.text).replace(" | ", ", ")
    if entry.kind == "clause":
        return f"{entry.number[-1]}. {text}"
    number = f"{numbers[entry.id.partition('.')[0]]}.{entry.number.partition('.')[2]}"
    return f"{number} {entry.title.upper()}{':' if entry.kind != 'chapter' else ''} {text}".strip()
