"""The commands for starting and revising a book."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebook.book.model import Model
from rulebook.cli.common import Session, json_option, progress
from rulebook.cli.comparing import diff
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import InputError, RulebookError
from rulebook.support.project import BUNDLED, Project

if TYPE_CHECKING:
    from rulebook.revision.lock.locking import Locked
    from rulebook.revision.renumber.renumbering import Renumbered
    from rulebook.sphinxext.build import Build


def _compile(project: Project) -> "Build":
    from rulebook.sphinxext.build import compile_model

    return compile_model(project, private=False)


def _own_project(session: Session) -> Project:
    """Outside any project, other commands fall back on the installed edition. These must not."""
    project = Project.find(session.folder or ".")
    if project.root == BUNDLED:
        raise InputError("The installed edition cannot be revised. Run this in a project's folder.")
    return project


def lock_folder(root: Path, reviewed: str = "") -> "Locked":
    """Write the lock of the project in this folder."""
    from rulebook.revision.lock.locking import lock_project

    return lock_project(Project.at(root), _compile, reviewed)


def lock_after_import(project: Project, book: str, is_new: bool) -> None:
    """A new project gets a lock, and one that has a lock records what the import moved."""
    from rulebook.revision.lock.lockfile import LOCK_FILE

    if is_new or (project.root / LOCK_FILE).is_file():
        progress("Recording the numbers")
        try:
            locked = lock_folder(project.root, reviewed=f"rules/{book}/")
        except RulebookError as error:
            progress(f"The import is complete, but it has not been locked. {error}")
            return
        others = (each for each in locked.accepted if each.code == Code.CHANGED_FIGURE)
        for problem in sorted([*others, *locked.undecided]):
            progress(problem.as_warning())


@click.command(epilog='Example: rulebook -C harbour init --book core --title "Harbour Masters"')
@click.option("--book", required=True, metavar="KEY", help="The book's key, as in its ids.")
@click.option("--title", required=True, help="The book's title.")
@json_option
@click.pass_obj
def init(session: Session, book: str, title: str) -> None:
    """Start a project in a new or empty folder, with a sample chapter, a lock and workflows."""
    from rulebook.importer.write.scaffold import start_project
    from rulebook.revision.lock.lockfile import LOCK_FILE

    root = Path(session.folder or ".").resolve()
    files = sorted([*start_project(root, book, title), LOCK_FILE])
    progress("Reading the rules…")
    lock_folder(root)

    def as_text() -> None:
        click.echo(f"Started a rulebook in {root}:")
        click.echo("\n".join(f"  {file}" for file in files))
        click.echo("To read it, run `rulebook serve` in that folder.")

    session.answer({"project": str(root), "files": files}, as_text)


@click.command(epilog="Example: rulebook lock")
@json_option
@click.pass_obj
def lock(session: Session) -> None:
    """Record the entries as they stand, and accept what the check asked you to review."""
    locked = lock_folder(_own_project(session).root)
    data = {
        "entries": locked.entries,
        "accepted": [problem._asdict() for problem in locked.accepted],
        "undecided": [problem._asdict() for problem in locked.undecided],
    }
    session.answer(data, lambda: _print_locked(locked))


def _print_locked(locked: "Locked") -> None:
    for note in locked.notes:
        click.echo(note)
    for problem in locked.accepted:
        # Its last sentence says what to run, which has now been done.
        what = problem.message.rpartition(". ")[0]
        click.echo(f"Accepted {problem._replace(message=what)}.")
    click.echo(f"Recorded {_counted(locked.entries, 'entry', 'entries')} in crossref/ids.lock.")
    _print_undecided(locked.undecided)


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
    from rulebook.revision.renumber.renumbering import Renumberer

    if old is not None and new is None:
        raise click.UsageError("Give the old number and the new one, or neither.")
    project = _own_project(session)
    progress("Reading the rules…")
    book = Renumberer(project, _compile)
    done = book.take_up(dry_run) if old is None or new is None else book.move(old, new, dry_run)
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
        click.echo(f"{verb} {_counted(citations, 'citation', 'citations')}. Files:")
        click.echo("\n".join(f"  {file}" for file in done.files))
    else:
        click.echo("Nothing to renumber.")
    _print_undecided(done.undecided)


def _print_undecided(problems: list[Problem]) -> None:
    if problems:
        click.echo("Left for you to decide:")
        click.echo("\n".join(map(str, problems)))


def _counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


COMMANDS = [init, lock, renumber, diff]
