"""Printing an entry with the marks that say which games it and its parts belong to."""

from rulebook.book.model import Json, Model
from rulebook.cli.terminal import print_text


def print_marked_text(model: Model, shown: Json, indent: int) -> None:
    """An exported entry's text, with a marked passage set in under its mark."""
    # Under its rule, a clause need not repeat the rule's mark.
    if shown.get("only") and (not indent or model.entries[shown["id"]].games):
        print_text(shown["only"], indent, "yellow")
    lines = shown["text"].splitlines()
    for passage in shown.get("passages", []):
        words = passage["text"].splitlines()
        starts = (at for at, line in enumerate(lines) if words and line.endswith(words[0]))
        if (start := next(starts, None)) is not None:
            print_text("\n".join(lines[:start]), indent)
            print_text(passage["only"], indent, "yellow")
            print_text("\n".join(lines[start : start + len(words)]), indent + 2)
            del lines[: start + len(words)]
    print_text("\n".join(lines), indent)


def print_table_marks(shown: Json, table: str, indent: int) -> None:
    """The mark of each of an exported entry's passages that holds the table."""
    for passage in shown.get("passages", []):
        if table in passage["tables"]:
            print_text(passage["only"], indent, "yellow")
