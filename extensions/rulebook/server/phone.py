"""What the home page of a private site offers: the proof, and three ways onto a phone.

The files are made when they are asked for, so that they do not hold up the first page.
"""

import io
from collections.abc import Callable
from pathlib import Path

import segno
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from rulebook.book.crossref import read_books
from rulebook.opened import mark_of
from rulebook.support.errors import RulebookError
from rulebook.support.project import BOOKS_FILE, Project
from rulebook.support.templating import TEMPLATES


def code_for_terminal(address: str) -> str:
    """Drawn in white on black, since a camera cannot read it in a terminal's own colours."""
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True, border=2)
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" for line in drawn.getvalue().splitlines())


def phone_routes(project: Project, addresses: Callable[[], list[str]], again: str) -> list[Route]:
    """`addresses` are those for other devices. `again` is the command that would give them some."""

    def page(_request: Request) -> Response:
        found = addresses()
        return HTMLResponse(
            TEMPLATES.get_template("phone.html").render(
                title=read_books(project.root).title,
                addresses=found,
                again=again,
                shelf=_shelf_address(project),
                is_own_book=project.is_all_private,
            ),
            headers={"cache-control": "no-store"},
        )

    def code(_request: Request) -> Response:
        drawn = io.BytesIO()
        if found := addresses():
            segno.make_qr(found[0]).save(drawn, "svg", scale=6, light="white")
        return Response(drawn.getvalue(), 200 if found else 204, media_type="image/svg+xml")

    def single(_request: Request) -> Response:
        from rulebook.sphinxext.build import build_book

        build_book(project, True, "single")
        return download(project.book_file("single", True))

    def pack(_request: Request) -> Response:
        from rulebook.sphinxext.site.pack import write_pack

        return download(write_pack(project, mark_of(project))[0])

    def proof(request: Request) -> Response:
        from rulebook.importer.proof.page import write_proof

        return HTMLResponse(write_proof(project, request.path_params["book"]).file.read_bytes())

    def download(file: Path) -> Response:
        name = read_books(project.root).title + file.suffix
        return FileResponse(file, filename=name, media_type="application/octet-stream")

    return [
        _route("/proof/{book}.html", proof),
        _route("/phone.html", page),
        _route("/phone/code.svg", code),
        _route("/phone/book.html", single),
        _route("/phone/book.rulebook", pack),
    ]


def _route(path: str, answer: Callable[[Request], Response]) -> Route:
    def endpoint(request: Request) -> Response:
        try:
            return answer(request)
        except RulebookError as error:
            return PlainTextResponse(str(error), error.http_status)

    return Route(path, endpoint)


def _shelf_address(project: Project) -> str:
    """An owner's copy goes on its edition's site, and any other book on the bundled one's."""
    root = Project.bundled().root if project.is_all_private else project.root
    return read_books(root).url if (root / BOOKS_FILE).is_file() else ""
