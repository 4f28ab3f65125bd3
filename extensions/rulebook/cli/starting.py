"""The command that starts a new project."""

from pathlib import Path

import click

from rulebook.cli.common import Session, json_option, progress


@click.command(epilog='Example: rulebook -C harbour init --book core --title "Harbour Masters"')
@click.option("--book", required=True, metavar="KEY", help="The book's key, as in its ids.")
@click.option("--title", required=True, help="The book's title.")
@json_option
@click.pass_obj
def init(session: Session, book: str, title: str) -> None:
    """Start a project in a new or empty folder, with a sample chapter, a lock and workflows."""
    from rulebook.cli.revising import lock_folder
    from rulebook.importer.write.scaffold import start_project
    from rulebook.revision.lockfile import LOCK_FILE

    root = Path(session.folder or ".").resolve()
    files = sorted([*start_project(root, book, title), LOCK_FILE])
    progress("Reading the rules…")
    lock_folder(root)

    def as_text() -> None:
        click.echo(f"Started a rulebook in {root}:")
        click.echo("\n".join(f"  {file}" for file in files))
        click.echo("To read it, run `rulebook serve` in that folder.")

    session.answer({"project": str(root), "files": files}, as_text)
