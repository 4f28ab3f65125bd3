"""The command that packs a book for a phone."""

from pathlib import Path

import click

from rulebook import opened
from rulebook.cli.common import Session, json_option, progress
from rulebook.support.errors import InputError
from rulebook.support.project import BOOKS_FILE, Project


@click.command(epilog="Example: rulebook pack")
@click.argument("book", required=False)
@json_option
@click.pass_obj
def pack(session: Session, book: str | None) -> None:
    """Write the site as one file, for a published site to keep on your phone.

    BOOK is the title or the file of a book that you have opened. Without it, the project is
    packed, with your own imports; or, outside any project, the book that you opened last.
    """
    project = _opened_project(book) if book else _usual_project(session)
    progress("Building the site…")
    from rulebook.sphinxext.site.pack import write_pack

    file, problems = write_pack(project, opened.mark_of(project))
    for problem in () if project.is_all_private else problems:
        progress(problem.as_warning())
    session.answer({"file": str(file)}, lambda: click.echo(f"Wrote {file}"))
    progress('Move it to your phone, open a published site there, and choose "Add your own copy".')
    if project.has_local:
        progress("It holds the publisher's text, so do not share it.")


def _opened_project(name: str) -> Project:
    if Path(name).exists():
        book = opened.find_made_from(opened.digest_of([Path(name)]))
    else:
        book = opened.find_opened(name)
    if book is None:
        raise InputError(f"You have not opened {name}. `rulebook open` lists your books.")
    return book.project


def _usual_project(session: Session) -> Project:
    project, here = session.rulebook.project, Path.cwd()
    is_named = session.folder or any((f / BOOKS_FILE).is_file() for f in (here, *here.parents))
    books = [] if is_named else opened.opened_books()
    if not books:
        return project
    chosen = "this edition with your own copy" if project.has_local else f"“{books[0].title}”"
    progress(f"Packing {chosen}. To pack another book that you have opened, name it.")
    return project if project.has_local else books[0].project


COMMANDS = [pack]
