"""The command that takes a player from a file to a book in the browser, and asks nothing."""

import socket
import time
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebook import opened
from rulebook.api import Rulebook
from rulebook.cli.building import build_if_changed
from rulebook.cli.common import Session, progress
from rulebook.cli.serving import serve_site
from rulebook.support.errors import InputError
from rulebook.support.project import Project
from rulebook.support.textfiles import write_if_changed

if TYPE_CHECKING:
    from rulebook.importer.run import Imported

_BOOK_PORTS = range(8100, 8800)
_ANOTHER_FILE = (
    "Nothing was changed. Check that this is the file with the numbered rules. If it is, download "
    "it again, or try the same rules as a PDF, a Word file or a saved web page."
)


@click.command("open", epilog="Example: rulebook open rules.pdf --phone")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--book", "key", metavar="KEY", help="Add the files to this book of the edition.")
@click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--phone", is_flag=True, help="Let a phone on the same Wi-Fi read it, by a QR code.")
@click.pass_obj
def open_(
    session: Session,
    files: tuple[Path, ...],
    key: str | None,
    port: int | None,
    no_browser: bool,
    phone: bool,
) -> None:
    """Read your own rulebook in the browser, with links and search. It stays private.

    FILE is a PDF, a Word file, a web page, Markdown or text, or the title of a book that you have
    opened before. With no FILE, those books are listed.
    """
    if not (files or key):
        return _list_books()
    key = key and key.lower()
    if key and key in _restated_books(session):
        project, folder, named = session.rulebook.project, "", f"--book {key}"
        _add_to_edition(session.rulebook, list(files), key)
    else:
        book = _own_book(list(files), key)
        # Each book has its own address, under which the browser keeps its pins and pages.
        project, folder, named = book.project, opened.slug(book.title), opened.slug(book.title)
    private = project.has_local
    # Its warnings are for editors.
    build_if_changed(project, private, "Making the pages and the search…")
    with _listen(phone, port, folder) as listener:
        again = f"rulebook open {named} --phone"
        serve_site(Rulebook(project), listener, private, again, folder, browse=not no_browser)


def _list_books() -> None:
    books = opened.opened_books()
    for book in books:
        day = time.strftime("%d %B %Y", time.localtime(book.last_opened)).lstrip("0")
        click.echo(f"{click.style(book.title, bold=True)}, last opened on {day}")
        click.echo(f"  rulebook open {opened.slug(book.title)}")
        click.echo(f"  It is kept in {book.root}")
    edition = Project.bundled()
    copies = sorted(folder.name for folder in edition.local.glob("rules/[!.]*/"))
    if copies:
        click.echo(click.style("This edition, with your own copy", bold=True))
        click.echo(f"  rulebook open --book {copies[0]}")
        click.echo(f"  It is kept in {edition.local}")
    if not (books or copies):
        click.echo("You have opened no book yet. Name its file, as in: rulebook open rules.pdf")


def _restated_books(session: Session) -> list[str]:
    """The books to which an import is added privately."""
    from rulebook.book.crossref import read_books

    books = read_books(session.rulebook.project.root).books
    return [key for key, book in books.items() if not book.imported]


def _listen(phone: bool, port: int | None, folder: str) -> socket.socket:
    """A book gets the same port each time if it can, since a browser keeps pins by port."""
    from rulebook.server.network import EVERYWHERE, LOOPBACK, listen

    host = EVERYWHERE if phone else LOOPBACK
    if port is not None:
        return listen(host, port)
    usual = _BOOK_PORTS[zlib.crc32(folder.encode()) % len(_BOOK_PORTS)]
    try:
        return listen(host, usual if folder else 8000)
    except InputError:
        progress(
            "This book's usual address is in use, perhaps because it is open in another window. "
            "Your pins and notes will be back when it is free."
        )
        return listen(host, 0)


def _own_book(paths: list[Path], key: str | None) -> opened.OpenedBook:
    if not paths:
        raise InputError(f"Name the file too, as in: rulebook open rules.pdf --book {key}")
    book = None
    if not any(path.exists() for path in paths):
        book = opened.find_opened(" ".join(map(str, paths)))
    if book is None:
        digest = opened.digest_of(paths)
        book = opened.find_made_from(digest) or _new_book(paths, digest, key)
    book.mark_opened()
    return book


def _new_book(paths: list[Path], digest: str, key: str | None) -> opened.OpenedBook:
    from rulebook.book.crossref import BOOK_KEY

    if key and not BOOK_KEY.fullmatch(key):
        raise InputError(f"This edition has no book {key}. For another game, leave out --book.")
    if key:
        progress(f"This edition has no book {key}, so this becomes a book of its own.")

    def fill(project: Project, key: str, is_over_earlier: bool) -> None:
        if is_over_earlier:
            _import_over_earlier(project, paths, key)
        else:
            _import_and_judge(project, paths, key, _ANOTHER_FILE)

    book = opened.make_book(paths, digest, key, fill)
    progress(f"“{book.title}” is yours alone, and is kept in {book.root}")
    return book


def _add_to_edition(rulebook: Rulebook, paths: list[Path], key: str) -> None:
    if not paths:
        return
    project = rulebook.project
    done = project.cache(True) / f"opened-{key}-{opened.digest_of(paths)}.stamp"
    if not (done.is_file() and done.read_text() == project.stamp(True)):
        earlier = (
            f"To read the copy that you added before, run `rulebook open --book {key}`. To put "
            f"this file in its place, first run `rulebook import FILE --book {key} --replace`."
        )
        advice = earlier if project.has_local else _ANOTHER_FILE
        _import_and_judge(project, paths, key, advice)
        write_if_changed(done, project.stamp(True).encode())


def _import_and_judge(project: Project, paths: list[Path], key: str, advice: str) -> None:
    from rulebook.importer.proof.record import verdict

    imported = _import(project, paths, key, advice)
    said = verdict(len(imported.doubts), imported.rules)
    progress(f"{said}. The proof, on the home page, sets each rule beside its source.")


def _import_over_earlier(project: Project, paths: list[Path], key: str) -> None:
    progress("Bringing your edits and notes over from the last edition…")
    imported = _import(project, paths, key, _ANOTHER_FILE, replace=True)
    if imported.saved:
        saved = Path(imported.saved).relative_to(project.root)
        lost = ", ".join(str(each["id"] or "unnumbered text") for each in imported.conflicts)
        progress(f"The new file also changes {lost}, and wins. Your wording is kept in {saved}.")
    if others := ", ".join(imported.other_chapters):
        progress(f"The new file lacks these chapters, which stay until you delete them: {others}.")


def _import(
    project: Project, paths: list[Path], key: str, advice: str, replace: bool = False
) -> "Imported":
    from rulebook.cli.importing import import_tools
    from rulebook.importer.merge.coverage import Mode
    from rulebook.importer.request import Request
    from rulebook.importer.run import run_import

    request = Request(paths, key, force=replace, mode=Mode.REPLACE if replace else Mode.ADD)
    try:
        imported = run_import(project, request, import_tools(project))
    except InputError as error:
        raise InputError(f"{error}\n{advice}") from None
    if imported.refusal:
        raise InputError(f"{imported.refusal}\n{advice}")
    return imported


COMMANDS = [open_]
