"""The built site and the JSON API, over HTTP."""

import mimetypes
import os
import socket
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import ASGIApp, Scope

from rulebook.api import Rulebook
from rulebook.book.model import Json
from rulebook.support.errors import InputError, NotFound, RulebookError

_TYPES = mimetypes.MimeTypes()  # Python's own list: Windows's may call a script plain text


class _Site(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        """Read in one go: a build may replace the file after its size has been sent."""
        try:
            body = Path(full_path).read_bytes()
        except FileNotFoundError:
            raise HTTPException(404) from None
        headers = {"etag": f'"{zlib.crc32(body):08x}"', "cache-control": "no-cache"}
        if Request(scope).headers.get("if-none-match") == headers["etag"]:
            return Response(status_code=304, headers=headers)
        return Response(body, status_code, headers, _TYPES.guess_type(full_path)[0])


def create_app(rulebook: Rulebook, site: Path, more_routes: Sequence[Route] = ()) -> Starlette:
    """The application that serves the site's files and the JSON routes."""

    def show(request: Request) -> Json:
        return rulebook.show(request.path_params["id"])

    def search(request: Request) -> Json:
        given = request.query_params
        if "q" not in given:
            raise InputError("Give the query as q.")
        limit = given.get("limit", "10")
        if not (limit.isdecimal() and len(limit) < 10 and int(limit) > 0):
            raise InputError("limit takes a whole number from 1.")
        return rulebook.search(given["q"], int(limit), given.get("book"), given.get("game"))

    def evaluate(request: Request) -> Json:
        given = request.query_params
        for key in given:
            if len(given.getlist(key)) > 1:
                raise InputError(f"{key} is given twice. Separate a list's items with commas.")
        return rulebook.eval(request.path_params["name"], given)

    def unknown(request: Request) -> Json:
        raise NotFound(f"There is no route {request.url.path}.")

    return Starlette(
        routes=[
            _api("/api/rules/{id}", show),
            _api("/api/search", search),
            _api("/api/eval/{name}", evaluate),
            _api("/api/{rest:path}", unknown),
            *more_routes,
            Mount("/", _Site(directory=site, html=True)),
        ]
    )


def _api(path: str, answer: Callable[[Request], Json]) -> Route:
    def endpoint(request: Request) -> JSONResponse:
        try:
            return JSONResponse(answer(request))
        except RulebookError as error:
            return JSONResponse({"error": str(error)}, error.http_status)

    return Route(path, endpoint)


def serve(app: ASGIApp, listener: socket.socket) -> None:
    named = [("server", "rulebook")]  # static/site/offline.js looks for this
    config = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none", headers=named)
    uvicorn.Server(config).run([listener])
