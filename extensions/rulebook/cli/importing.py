"""The command that brings in a rulebook from another format."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

import click

from rulebook.api import Rulebook
from rulebook.book import ids
from rulebook.book.model import Json
from rulebook.cli.common import Session, counted, json_option, progress
from rulebook.cli.revising import lock_for_import
from rulebook.cli.terminal import style
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError
from rulebook.support.project import Project

if TYPE_CHECKING:
    from rulebook.importer.proof.record import DoubtedEntry
    from rulebook.importer.request import ImportTools
    from rulebook.importer.run import Imported
    from rulebook.importer.sheets.run import ImportedSheet

_REPORTED = {
    Code.ENCODING: "Files that are not UTF-8",
    Code.MOVED_RULE: "Citations of rules that moved",
    Code.LOST_RULE: "Citations of rules that are gone",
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
_PRIVATE = "They are yours alone: build and export leave them out, unless given --private."
_MOST_LISTED = 60  # ids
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
    help="A sample number such as 9.B.4.d, levels such as '1 .A .1 .a', or dotted (9.5.2), "
    "decimal (63.51), lettered (100.1a), bracketed ([8.37]), hyphenated (1-3-6), alternating "
    "(9f12), serial (§ 5) or nested (lists within lists). Inferred if not given.",
)
@click.option("--replace", is_flag=True, help="It is a new edition of the chapters that it covers.")
@click.option("--amend", is_flag=True, help="It replaces just the entries that it holds.")
@click.option("--notes", is_flag=True, help="It is a FAQ or errata, to stand beside the rules.")
@click.option(
    "--force",
    is_flag=True,
    help="Let the source win where your edits conflict. As --replace, unless --amend is given.",
)
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
@click.option("--encoding", metavar="NAME", help="That of text files. Detected if not given.")
@json_option
@click.pass_obj
def import_(
    session: Session,
    files: tuple[Path, ...],
    book: str,
    title: str | None,
    numbering: str | None,
    replace: bool,
    amend: bool,
    notes: bool,
    force: bool,
    dry_run: bool,
    encoding: str | None,
) -> int:
    """Import a rulebook, privately into this edition or into a new folder.

    Each FILE is a PDF, a Word file, a web page, Markdown, plain text, or a folder of them.
    With none of --replace, --amend and --notes, an import only adds to the book.
    """
    from rulebook.importer.merge.coverage import Mode
    from rulebook.importer.request import Request, project_for
    from rulebook.importer.run import run_import

    if [replace, amend, notes].count(True) > 1:
        raise click.UsageError("Give only one of --replace, --amend and --notes.")
    mode = Mode.AMEND if amend else Mode.REPLACE if replace or force else Mode.ADD
    project = project_for(session.folder, list(files))
    request = Request(list(files), book, title, numbering, force, encoding, mode, dry_run)
    if notes:
        from rulebook.importer.sheets.run import import_notes

        sheet = import_notes(project, request, import_tools(project))
        session.answer(_as_json(sheet), lambda: _print_sheet(sheet, dry_run))
        return 0
    imported = run_import(project, request, import_tools(project))
    data = _as_json(imported)
    if refusal := data.pop("refusal"):
        session.answer({"error": refusal, **data}, lambda: None)
        if mode != Mode.ADD:
            _print_conflicts(imported, "Conflicts", err=True)
        click.echo(refusal, err=True)
        return InputError.exit_code
    session.answer(data, lambda: _print_import(imported, session.folder, dry_run))
    return 0


def import_tools(project: Project, progress: Callable[[str], None] = progress) -> "ImportTools":
    """The help that an import needs from the build and the lock."""
    from rulebook.importer.request import ImportTools
    from rulebook.revision.lock.lockfile import LOCK_FILE
    from rulebook.revision.lock.pairing import pair_entries

    rulebook = Rulebook(project, lambda: progress("Reading the project's other rules"))
    lock, turns = partial(lock_for_import, project), partial(_earlier_holders, project)
    return ImportTools(
        lambda: rulebook.snapshot().model, progress, pair_entries, lock, LOCK_FILE, turns
    )


def _earlier_holders(project: Project, book: str) -> dict[str, int]:
    """How many entries had each number before the one that has it now, or that had it last."""
    from rulebook.revision.lock.history import turns_taken
    from rulebook.revision.lock.lockfile import merge_sides, parse_lock
    from rulebook.revision.lock.locking import read_lock_file

    if (data := read_lock_file(project)) is None:
        return {}
    lock = parse_lock(merge_sides(data)[0])
    return {
        ids.number_of(key): turns if key in lock.records else turns - 1
        for key, turns in turns_taken(lock).items()
        if ids.book_of(key) == book
    }


def _as_json(report: "Imported | ImportedSheet") -> Json:
    return asdict(report) | {"problems": [problem._asdict() for problem in report.problems]}


def _print_sheet(sheet: "ImportedSheet", dry_run: bool) -> None:
    _print_problems(sheet.problems)
    if sheet.unplaced:
        click.echo(style(f"Kept, but under no rule ({len(sheet.unplaced)})", "yellow", bold=True))
    for each in sheet.unplaced:
        click.echo(f"  {each['file']}:{each['line']}: {each['reason']}: {each['text']}")
    new = sheet.notes - sheet.present
    verb = "Would import" if dry_run else "Imported"
    click.echo(style(f"{verb} {new:,} {'note' if new == 1 else 'notes'}.", bold=True))
    if sheet.present:
        click.echo(f"Notes that were imported before, and are left as they are: {sheet.present:,}.")
    click.echo("Nothing was written." if dry_run else f"They are in {sheet.file}")
    if sheet.private and not dry_run:
        click.echo(_PRIVATE)


def _print_doubts(doubts: "list[DoubtedEntry]", rules: int) -> None:
    from rulebook.importer.proof.record import verdict

    click.echo(style(f"{verdict(len(doubts), rules)}.", "yellow" if doubts else None, bold=True))
    for doubt in doubts[:_MOST_SHOWN]:
        click.echo(f"  {doubt.id}: {doubt.reason}")
    if doubts[_MOST_SHOWN:]:
        click.echo(f"  and {len(doubts) - _MOST_SHOWN} more, which the proof and --json list")


def _print_problems(problems: list[Problem]) -> None:
    for code, heading in _REPORTED.items():
        if found := [problem for problem in problems if problem.code == code]:
            click.echo(style(f"{heading} ({len(found)})", "yellow", bold=True))
            most = len(found) if code in _ALWAYS_SHOWN else _MOST_SHOWN
            for problem in found[:most]:
                click.echo(f"  {problem}")
            if found[most:]:
                click.echo(f"  and {len(found) - most} more, which --json lists")


def _print_conflicts(imported: "Imported", heading: str, err: bool = False) -> None:
    if imported.conflicts:
        click.echo(style(f"{heading} ({len(imported.conflicts)})", "yellow", bold=True), err=err)
    for each in imported.conflicts:
        subject = f"{each['id']}: " if each["id"] else ""
        click.echo(f"  {each['file']}:{each['line']}: {subject}{each['reason']}", err=err)


def _print_list(heading: str, items: list[str], most: int | None = None) -> None:
    if items:
        click.echo(style(f"{heading} ({len(items):,})", "yellow", bold=True))
        shown = items[:most]
        if len(shown) < len(items):
            shown.append(f"and {len(items) - len(shown):,} more, which --json lists")
        click.echo(fill(", ".join(shown), 100, initial_indent="  ", subsequent_indent="  "))


def _print_import(imported: "Imported", folder: str | None, dry_run: bool) -> None:
    _print_doubts(imported.doubts, imported.rules)
    _print_problems(imported.problems)
    if len(imported.added) < imported.rules + imported.chapters:
        _print_list("Added", imported.added, _MOST_LISTED)
    _print_list("Changed", imported.changed, _MOST_LISTED)
    _print_list("Moved", [f"{old}->{new}" for old, new in imported.moved], _MOST_LISTED)
    _print_list("Removed from the book", imported.removed)
    _print_conflicts(imported, "Conflicts that the source won")
    click.echo(
        style(
            f"{'Would import' if dry_run else 'Imported'} {imported.rules:,} rules and clauses",
            bold=True,
        )
        + f" in {counted(imported.chapters, 'chapter')}"
        + f" ({imported.numbering} numbering). Citations linked: {imported.citations:,}."
    )
    placed = imported.placed
    click.echo(
        f"Of the text that was read, {placed.in_rules:.1%} is in rules and {placed.unnumbered:.1%}"
        f" is unnumbered, with {counted(placed.pictures, 'picture')}"
        f" and {counted(placed.tables, 'table')}."
    )
    if imported.kept:
        click.echo(f"Other entries that stay in the same chapters: {imported.kept:,}.")
    if imported.other_chapters:
        click.echo(fill(f"Chapters left as they were: {', '.join(imported.other_chapters)}.", 100))
    if dry_run:
        return click.echo("Nothing was written.")
    if imported.saved:
        click.echo(f"Your text that the source overwrote is saved in {imported.saved}")
    click.echo(f"They are in {imported.folder}")
    if imported.private:
        click.echo(_PRIVATE)
    command = f"rulebook -C {folder}" if folder else "rulebook"
    click.echo(f"To compare them with the source: {command} proof --book {imported.book}")
    click.echo(f"To read them: {command} serve")


@click.command(epilog="Example: rulebook -C harbour proof --book core")
@click.option("--book", required=True, metavar="KEY", help="The key of an imported book.")
@json_option
@click.pass_obj
def proof(session: Session, book: str) -> None:
    """Write a page that sets each imported rule beside its source, doubts first."""
    from rulebook.importer.proof.page import write_proof

    written = write_proof(session.rulebook.project, book)

    def show() -> None:
        _print_doubts(written.doubts, written.rules)
        click.echo(f"Wrote {written.file}")

    session.answer({"file": str(written.file), "doubts": list(map(asdict, written.doubts))}, show)


COMMANDS = [import_, proof]
