"""Text for a terminal: wrapped and aligned. Click drops the colour in a pipe."""

import os
import re
import textwrap
from itertools import groupby, zip_longest

import click

from rulebook.book.model import Json, Model

WIDEST = 100
_BULLET = re.compile(r" *(?:- |\d+\. )?")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def width() -> int:
    """The number of columns to wrap text to."""
    try:  # not by shutil, whose import would slow every lookup
        columns = int(os.environ.get("COLUMNS") or os.get_terminal_size().columns)
    except (OSError, ValueError):
        columns = 0
    return max(30, min(columns or WIDEST, WIDEST))


def style(text: str, colour: str | None = None, bold: bool = False, dim: bool = False) -> str:
    """The text in colour, unless NO_COLOR is set."""
    if os.environ.get("NO_COLOR"):
        return text
    return click.style(text, fg=colour, bold=bold or None, dim=dim or None)


def without_controls(text: str) -> str:
    """A terminal would obey them."""
    return _CONTROL.sub("", text)


def wrap(line: str, indent: int = 0, hanging: int = 0) -> list[str]:
    """The line wrapped to the terminal, without control characters."""
    return textwrap.wrap(
        without_controls(line),
        width(),
        initial_indent=" " * indent,
        subsequent_indent=" " * (indent + hanging),
        break_on_hyphens=False,
    )


def print_text(text: str, indent: int = 0, colour: str | None = None, dim: bool = False) -> None:
    """An entry's plain text: a paragraph, a bullet or a table row to a line."""
    for is_table, group in groupby(text.splitlines(), lambda line: " | " in line):
        rows = list(group)
        lines = _aligned(rows, indent) if is_table else []
        if not lines:
            for row in rows:
                bullet = _BULLET.match(row)
                lines += wrap(row, indent, 2 if is_table else bullet.end() if bullet else 0)
        for line in lines:
            click.echo(style(line, colour, dim=dim))


def print_highlighted(text: str, spans: list[list[int]], indent: int = 0) -> None:
    """One paragraph. It is wrapped first, since colour codes would count towards the width."""
    marked = sorted({text[start:end] for start, end in spans}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, marked))})(?!\w)")
    for line in wrap(text, indent):
        click.echo(pattern.sub(lambda m: style(m[0], "yellow", True), line) if marked else line)


def _aligned(rows: list[str], indent: int) -> list[str]:
    """A table in columns, its cells wrapped to fit; or nothing if even that is too wide."""
    cells = [_CONTROL.sub("", row).strip().split(" | ") for row in rows]
    columns = list(zip_longest(*cells, fillvalue=""))
    widths = [max(1, *map(len, column)) for column in columns]
    least = [max(map(len, " ".join(column).split()), default=1) for column in columns]
    room = width() - indent - len(" | ") * (len(columns) - 1)
    if sum(least) > room:
        return []
    while sum(widths) > room:
        widths[max(range(len(widths)), key=lambda i: widths[i] - least[i])] -= 1
    wrapped = (
        [
            textwrap.wrap(cell, size, break_on_hyphens=False)
            for cell, size in zip(row, widths, strict=False)
        ]
        for row in cells
    )
    return [
        " " * indent + " | ".join(map(str.ljust, line, widths)).rstrip()
        for row in wrapped
        for line in zip_longest(*row, fillvalue="")
    ]


def print_heading(model: Model, entry_id: str, indent: int = 0, title: str | None = None) -> None:
    """An entry's number and title; for an absent rule, its topic."""
    entry, label = model.entries.get(entry_id), model.label(entry_id)
    if title is None and entry:
        title = entry.title
    elif title is None:
        title = f"{model.outside.get(entry_id, '')} (not in this edition)".strip()
    print_labelled(label, title or "", indent)


def print_labelled(label: str, title: str, indent: int = 0) -> None:
    text = "\n".join(wrap(f"{label}  {title}", indent, len(label) + 2))
    click.echo(text.replace(label, style(label, "cyan", bold=True), 1))


def print_notices(notices: list[str]) -> None:
    for notice in notices:
        print_text(notice, colour="yellow")


def print_section(heading: str, rows: list[tuple[str, str]]) -> None:
    """Print a heading and its rows, or nothing if there are no rows."""
    if rows:
        click.echo("\n" + style(heading, "yellow", bold=True))
        print_columns(rows, 2)


def print_columns(rows: list[tuple[str, str]], indent: int) -> None:
    """Print each row as a label and a text, with the texts aligned."""
    width = max((len(lead) for lead, _ in rows), default=0) + 2
    for lead, text in rows:
        lines = "\n".join(wrap(lead.ljust(width) + text, indent, width))
        click.echo(lines.replace(lead, style(lead, "cyan"), 1))


def print_remarks(answer: Json) -> None:
    """Print the assumptions and notes of a table's answer."""
    for heading in ("Assumptions", "Notes"):
        print_section(heading, [("-", text) for text in answer[heading.lower()]])
