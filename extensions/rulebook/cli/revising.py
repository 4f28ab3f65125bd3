"""The commands for starting and revising a book."""

from collections.abc import Container, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebook.book.model import Model
from rulebook.cli.common import Session, counted, json_option, progress
from rulebook.cli.comparing import diff
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import InputError, RulebookError
from rulebook.support.project import BOOKS_FILE, BUNDLED, Project

if TYPE_CHECKING:
    from rulebook.revision.lock.locking import Locked
    from rulebook.revision.renumber.renumbering import Renumbered
    from rulebook.sphinxext.build import Build

_MOST_BLOCKS_TO_LOCK = 50_000  # in an import; the build for a lock holds about 10 KB for each


def _compile(project: Project) -> "Build":
    from rulebook.sphinxext.build import compile_model

    return compile_model(project, private=False)


def _own_project(session: Session) -> Project:
    """Outside any project, other commands fall back on the installed edition. These must not."""
    project = Project.find(session.folder or ".")
    if project.root == BUNDLED:
        raise InputError("The installed edition cannot be revised. Run this in a project's folder.")
    return project


def lock_for_import(
    project: Project,
    changes: Mapping[str, bytes | None],
    written: Mapping[str, Container[int]],
    replaced: Container[str],
) -> dict[str, bytes]:
    """The lock that goes with an import's changes, if the project is new or has one."""
    from rulebook.revision.lock.lockfile import LOCK_FILE
    from rulebook.revision.lock.locking import lock_import

    if (project.root / BOOKS_FILE).is_file() and not (project.root / LOCK_FILE).is_file():
        return {}
    pages = (data or b"" for name, data in changes.items() if name.endswith(".md"))
    if sum(page.count(b"\n\n") for page in pages) > _MOST_BLOCKS_TO_LOCK:
        progress("The import is too large to record at once. Run `rulebook lock` to do that.")
        return {}
    progress("Recording the numbers")
    try:
        locked = lock_import(project, _compile, changes, written, replaced)
    except RulebookError as error:
        progress(f"The import will not be recorded in the lock. {error}")
        return {}
    for finding in locked.pending:
        progress(finding.problem.as_warning())
    return {LOCK_FILE: locked.data}


@click.command(epilog='Example: rulebook -C harbour init --book core --title "Harbour Masters"')
@click.option("--book", required=True, metavar="KEY", help="The book's key, as in its ids.")
@click.option("--title", required=True, help="The book's title.")
@json_option
@click.pass_obj
def init(session: Session, book: str, title: str) -> None:
    """Start a project in a new or empty folder, with a sample chapter, a lock and workflows."""
    from rulebook.importer.write.scaffold import start_project
    from rulebook.revision.lock.lockfile import LOCK_FILE
    from rulebook.revision.lock.locking import lock_project

    root = Path(session.folder or ".").resolve()
    files = sorted([*start_project(root, book, title), LOCK_FILE])
    progress("Reading the rules…")
    lock_project(Project.at(root), _compile)

    def as_text() -> None:
        click.echo(f"Started a rulebook in {root}:")
        click.echo("\n".join(f"  {file}" for file in files))
        click.echo("To read it, run `rulebook serve` in that folder.")

    session.answer({"project": str(root), "files": files}, as_text)


_Pairs = tuple[tuple[str, str], ...]


@click.command(epilog="Example: rulebook lock --accept guides/first-game.md:3")
@click.option(
    "--accept",
    metavar="WHAT",
    multiple=True,
    help="Accept the findings at FILE:LINE, those about an id, or all. May be repeated.",
)
@click.option(
    "--same",
    nargs=2,
    multiple=True,
    metavar="OLD NEW",
    help="The entry that was OLD is the one that now has the number NEW.",
)
@click.option(
    "--different",
    nargs=2,
    multiple=True,
    metavar="OLD NEW",
    help="The entry that was OLD is not the one that now has the number NEW.",
)
@json_option
@click.pass_obj
def lock(session: Session, accept: tuple[str, ...], same: _Pairs, different: _Pairs) -> None:
    """Record the entries and citations as they stand.

    This is always safe: what the check has found stays until you mend it or accept it.
    """
    from rulebook.revision.lock.locking import lock_project

    locked = lock_project(_own_project(session), _compile, accept, same, different)
    data = {
        "entries": locked.entries,
        "accepted": [each.problem._asdict() for each in locked.accepted],
        "pending": [each.problem._asdict() for each in locked.pending],
        "undecided": [each.problem._asdict() for each in locked.pending if each.is_of_citation],
    }
    session.answer(data, lambda: _print_locked(locked))


def _print_locked(locked: "Locked") -> None:
    for note in locked.notes:
        click.echo(note)
    for fault in dict.fromkeys(finding.fault for finding in locked.accepted):
        click.echo(f"Accepted {fault}")
    click.echo(f"Recorded {counted(locked.entries, 'entry', 'entries')} in crossref/ids.lock.")
    if locked.pending:
        click.echo("Still pending, and the check will fail on them:")
        click.echo("\n".join(dict.fromkeys(str(finding.problem) for finding in locked.pending)))


@click.command(epilog="Example: rulebook renumber 81.44 81.42 --dry-run")
@click.argument("old", required=False)
@click.argument("new", required=False)
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
@json_option
@click.pass_obj
def renumber(session: Session, old: str | None, new: str | None, dry_run: bool) -> None:
    """Give an entry a new number, and rewrite every citation.

    With no numbers, take up those that you have changed by hand since the lock.
    """
    from rulebook.revision.lock.lockfile import LOCK_FILE
    from rulebook.revision.lock.locking import lock_project
    from rulebook.revision.renumber.renumbering import Renumberer
    from rulebook.sphinxext.private_notes import follow_moves

    if old is not None and new is None:
        raise click.UsageError("Give the old number and the new one, or neither.")
    project = _own_project(session)
    progress("Reading the rules…")
    if project.has_local and new and not (dry_run or (project.root / LOCK_FILE).is_file()):
        progress(f"Starting {LOCK_FILE}, by which your own copy will follow the move.")
        lock_project(project, _compile)
    if not dry_run:
        follow_moves(project)  # which records how the private notes stand before this move
    book = Renumberer(project, _compile)
    done = (
        book.apply_hand_moves(dry_run)
        if old is None or new is None
        else book.move(old, new, dry_run)
    )
    if not dry_run:
        follow_moves(project)
    data = {
        "moved": [list(pair) for pair in done.moves.items()],
        "files": done.files,
        "undecided": [problem._asdict() for problem in done.undecided],
    }
    session.answer(data, lambda: _print_renumbered(book.model, done, dry_run))
    if not done.has_lock:
        progress("This project has no lock, so links to the old numbers will not follow.")


def _print_renumbered(model: Model, done: "Renumbered", dry_run: bool) -> None:
    for old, new in done.moves.items():
        click.echo(f"{model.label(old)} -> {model.label(new)}")
    if done.files:
        verb, citations = "Would rewrite" if dry_run else "Rewrote", done.citations
        click.echo(f"{verb} {counted(citations, 'citation', 'citations')}. Files:")
        click.echo("\n".join(f"  {file}" for file in done.files))
    else:
        click.echo("Nothing to renumber.")
    _print_undecided(done.undecided)


def _print_undecided(problems: list[Problem]) -> None:
    if problems:
        click.echo("Left for you to decide:")
        click.echo("\n".join(map(str, problems)))


COMMANDS = [init, lock, renumber, diff]
