"""The command that compares two editions."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebook.api import Rulebook
from rulebook.book.model import Model
from rulebook.cli.common import Session, json_option, progress
from rulebook.cli.terminal import print_text, style, wrap
from rulebook.support.project import Project
from rulebook.support.textfiles import write_if_changed

if TYPE_CHECKING:
    from rulebook.revision.changes import Change, Comparison
    from rulebook.revision.wording import Span

_CONTEXT = 10  # words


@click.command(epilog="Example: rulebook diff HEAD~1 HEAD --html changes.html")
@click.argument("old")
@click.argument("new")
@click.option("--html", type=click.Path(path_type=Path, dir_okay=False), help="Write a page here.")
@click.option("--private", is_flag=True, help="Include a folder's own imported chapters.")
@json_option
@click.pass_obj
def diff(session: Session, old: str, new: str, html: Path | None, private: bool) -> None:
    """Compare two editions. Each is a project folder or a git revision."""
    from rulebook.revision.changes import compare
    from rulebook.revision.editions import content_of, temporary_project
    from rulebook.revision.page import render

    def read(name: str, files: dict[str, bytes]) -> Model:
        progress(f"Reading {name}")
        with temporary_project(name, files) as copy:
            return Rulebook(copy).snapshot().model

    def repository() -> Path:
        start = Path(session.folder or ".").resolve()
        found = Project.find(session.folder).root
        return found if start.is_relative_to(found) else start

    first, second = (content_of(name, repository, private) for name in (old, new))
    comparison = compare(read(old, first), read(new, second))
    if html:
        write_if_changed(html, render(comparison, old, new).encode(errors="replace"))
        progress(f"Wrote {html}")
    session.answer(comparison.as_json(), lambda: _print_comparison(comparison, brief=bool(html)))


def _print_comparison(comparison: "Comparison", brief: bool) -> None:
    kinds = {kind: comparison.of_kind(kind) for kind in ("changed", "added", "removed", "moved")}
    for kind, changes in kinds.items():
        if changes and not brief:
            click.echo(style(kind.capitalize(), bold=True))
            for change in changes:
                _print_change(change)
    if comparison.review and not brief:
        click.echo(style("To review", bold=True))
        for item in comparison.review:
            cites = ", ".join(f"{target} ({fate})" for target, fate in item.cites.items())
            click.echo("\n".join(wrap(f"{item.id} cites {cites}", 2, 2)))
    counts = ", ".join(f"{len(changes)} {kind}" for kind, changes in kinds.items())
    summary = f"{counts}; {len(comparison.review)} to review."
    click.echo(summary if comparison.changes else "No changes.")


def _print_change(change: "Change") -> None:
    moved = change.renumbered or change.kind == "moved"
    name = f"{change.old} -> {change.new}" if moved else change.new or change.old
    click.echo(style(f"  {name}", "cyan"))
    if change.kind != "moved":
        words = map(_marked, change.words) if change.kind == "changed" else [change.words[0].text]
        print_text("".join(words).strip(), indent=4)


def _marked(span: "Span") -> str:
    """As git's word diff marks it, with the middle of a long unchanged stretch left out."""
    words = span.text.split()
    if span.kind == "same" and len(words) > 3 * _CONTEXT:
        words[_CONTEXT:-_CONTEXT] = ["…"]
    mark = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}[span.kind]
    return " " * span.text.startswith(" ") + mark.format(" ".join(words))
