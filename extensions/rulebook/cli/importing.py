"""The command that brings in a rulebook from another format."""

from dataclasses import asdict
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

import click

from rulebook.api import Rulebook
from rulebook.cli.common import Session, json_option, progress
from rulebook.cli.revising import lock_after_import
from rulebook.cli.terminal import style
from rulebook.support.diagnostics import Code
from rulebook.support.project import BOOKS_FILE

if TYPE_CHECKING:
    from rulebook.importer.run import Imported

_REPORTED = {
    Code.ENCODING: "Files that are not UTF-8",
    Code.NUMBERING_GAP: "Gaps in the numbering",
    Code.REPEATED_NUMBER: "Repeated numbers",
    Code.MISREAD_NUMBER: "Misread numbers",
    Code.MISSING_HEADING: "Missing headings",
    Code.BROKEN_CITATION: "Citations that lead nowhere",
    Code.OUTSIDE_CITATION: "Citations of absent chapters",
    Code.UNPLACED_TEXT: "Text in no rule",
    Code.UNREADABLE_CHARACTER: "Characters that could not be read",
    Code.STRUCK_TEXT: "Struck-out words",
    Code.LEFT_OUT_TEXT: "Text that was left out",
    Code.UNPLACED_TABLE: "Tables that could not be read",
    Code.UNPLACED_PICTURE: "Pictures that were not kept",
    Code.UNPLACED_PAGE: "Pages that were not read",
}
_MOST_SHOWN = 20  # of each kind
_ALWAYS_SHOWN = (Code.UNPLACED_PAGE, Code.UNPLACED_PICTURE, Code.UNPLACED_TABLE)


@click.command("import", epilog="Example: rulebook -C harbour import rules.pdf --book core")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--book", required=True, metavar="KEY", help="The book's key, as in its ids.")
@click.option("--title", help="The book's title, by which other books cite it.")
@click.option(
    "--numbering",
    metavar="N",
    help="dotted (9.5.2, A4.2), decimal (63.51), lettered (100.1a), bracketed ([8.37]), "
    "alternating (9f12), serial (§ 5, Art. 22) or nested (lists within lists). "
    "Detected if not given.",
)
@click.option("--force", is_flag=True, help="Overwrite chapters that have been edited.")
@click.option("--encoding", metavar="NAME", help="That of text files. Detected if not given.")
@json_option
@click.pass_obj
def import_(
    session: Session,
    files: tuple[Path, ...],
    book: str,
    title: str | None,
    numbering: str | None,
    force: bool,
    encoding: str | None,
) -> None:
    """Import a rulebook, privately into this edition or into a new folder.

    Each FILE is a PDF, a Word file, a web page, Markdown, plain text, or a folder of them.
    """
    from rulebook.importer.run import Request, project_for, run_import

    project = project_for(session.folder, list(files))
    rulebook = Rulebook(project, lambda: progress("Reading the project's other rules"))
    request = Request(list(files), book, title, numbering, force, encoding)
    is_new = not (project.root / BOOKS_FILE).is_file()
    imported = run_import(project, request, lambda: rulebook.snapshot().model, progress)
    if not imported.private:
        lock_after_import(project, imported.book, is_new)
    data = asdict(imported) | {"problems": [problem._asdict() for problem in imported.problems]}
    session.answer(data, lambda: _print_import(imported, session.folder))


def _print_import(imported: "Imported", folder: str | None) -> None:
    for code, heading in _REPORTED.items():
        if found := [problem for problem in imported.problems if problem.code == code]:
            click.echo(style(f"{heading} ({len(found)})", "yellow", bold=True))
            most = len(found) if code in _ALWAYS_SHOWN else _MOST_SHOWN
            for problem in found[:most]:
                click.echo(f"  {problem}")
            if found[most:]:
                click.echo(f"  and {len(found) - most} more, which --json lists")
    if imported.removed:
        click.echo(style(f"Removed from the book ({len(imported.removed)})", "yellow", bold=True))
        click.echo(fill(", ".join(imported.removed), initial_indent="  ", subsequent_indent="  "))
    click.echo(
        style(f"Imported {imported.rules:,} rules and clauses", bold=True)
        + f" in {imported.chapters} chapter{'s' * (imported.chapters != 1)}"
        + f" ({imported.numbering} numbering). Citations linked: {imported.citations:,}."
    )
    click.echo(imported.placed.summary())
    if imported.kept:
        click.echo(f"Entries kept from an earlier import in the same chapters: {imported.kept:,}.")
    click.echo(f"They are in {imported.folder}")
    if imported.private:
        click.echo("They are yours alone: build and export leave them out, unless given --private.")
    click.echo(f"To read them: rulebook {f'-C {folder} ' if folder else ''}serve")


COMMANDS = [import_]
