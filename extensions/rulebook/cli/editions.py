"""The commands that bring in a printed edition, and compare two."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebook.api import Rulebook
from rulebook.cli.common import Session, json_option, progress
from rulebook.cli.terminal import print_text, style, wrap
from rulebook.diagnostics import Code
from rulebook.model import Model
from rulebook.project import Project
from rulebook.textfiles import write_if_changed

if TYPE_CHECKING:
    from rulebook.diff.changes import Change, Comparison
    from rulebook.diff.wording import Span
    from rulebook.importer.run import Imported

_REPORTED = {
    Code.NUMBERING_GAP: "Gaps in the numbering",
    Code.REPEATED_NUMBER: "Repeated numbers",
    Code.MISREAD_NUMBER: "Misread numbers",
    Code.MISSING_HEADING: "Missing headings",
    Code.BROKEN_CITATION: "Citations that lead nowhere",
    Code.OUTSIDE_CITATION: "Citations of absent chapters",
    Code.UNPLACED_TEXT: "Unplaced text",
}
_MOST_SHOWN = 20  # of each kind
_CONTEXT = 10  # words


@click.command("import", epilog="Example: rulebook -C harbour import rules.pdf --book core")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--book", required=True, metavar="KEY", help="The book's key, as in its ids.")
@click.option("--title", help="The book's title, by which other books cite it.")
@click.option(
    "--numbering",
    metavar="N",
    help="dotted (9.5.2), decimal (63.51), lettered (100.1a) or bracketed ([8.37]). "
    "Detected if not given.",
)
@click.option("--force", is_flag=True, help="Overwrite chapters that have been edited.")
@json_option
@click.pass_obj
def import_(
    session: Session,
    files: tuple[Path, ...],
    book: str,
    title: str | None,
    numbering: str | None,
    force: bool,
) -> None:
    """Import a rulebook from text or PDF, privately into this edition or into a new folder."""
    from rulebook.importer.run import Request, project_for, run_import

    project = project_for(session.folder, list(files))
    rulebook = Rulebook(project, lambda: progress("Reading the project's other rules"))
    request = Request(list(files), book, title, numbering, force)
    imported = run_import(project, request, lambda: rulebook.snapshot().model, progress)
    data = asdict(imported) | {"problems": [problem._asdict() for problem in imported.problems]}
    session.answer(data, lambda: _print_import(imported, session.folder))


def _print_import(imported: "Imported", folder: str | None) -> None:
    for code, heading in _REPORTED.items():
        if found := [problem for problem in imported.problems if problem.code == code]:
            click.echo(style(f"{heading} ({len(found)})", "yellow", bold=True))
            for problem in found[:_MOST_SHOWN]:
                click.echo(f"  {problem}")
            if found[_MOST_SHOWN:]:
                click.echo(f"  and {len(found) - _MOST_SHOWN} more, which --json lists")
    click.echo(
        style(f"Imported {imported.rules:,} rules and clauses", bold=True)
        + f" in {imported.chapters} chapter{'s' * (imported.chapters != 1)}"
        + f" ({imported.numbering} numbering). Citations linked: {imported.citations:,}."
    )
    click.echo(f"They are in {imported.folder}")
    if imported.private:
        click.echo("They are yours alone: build and export leave them out, unless given --private.")
    click.echo(f"To read them: rulebook {f'-C {folder} ' if folder else ''}serve")


@click.command(epilog="Example: rulebook diff HEAD~1 HEAD --html changes.html")
@click.argument("old")
@click.argument("new")
@click.option("--html", type=click.Path(path_type=Path, dir_okay=False), help="Write a page here.")
@click.option("--private", is_flag=True, help="Include a folder's own imported chapters.")
@json_option
@click.pass_obj
def diff(session: Session, old: str, new: str, html: Path | None, private: bool) -> None:
    """Compare two editions. Each is a project folder or a git revision."""
    from rulebook.diff.changes import compare
    from rulebook.diff.editions import content_of, temporary_project
    from rulebook.diff.page import render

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


COMMANDS = [import_, diff]
