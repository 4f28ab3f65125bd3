"""The built site and the JSON API, over HTTP."""

import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from rulebook.api import Rulebook
from rulebook.errors import InputError, NotFound, RulebookError
from rulebook.model import Json


def create_app(rulebook: Rulebook, site: Path) -> Starlette:
    def show(request: Request) -> Json:
        return rulebook.show(request.path_params["id"])

    def search(request: Request) -> Json:
        given = request.query_params
        if "q" not in given:
            raise InputError("Give the query as q.")
        limit = given.get("limit", "10")
        if not (limit.isdecimal() and len(limit) < 10 and int(limit) > 0):
            raise InputError("limit takes a whole number from 1.")
        return rulebook.search(given["q"], int(limit), given.get("book") or None)

    def unknown(request: Request) -> Json:
        raise NotFound(f"There is no route {request.url.path}.")

    return Starlette(
        routes=[
            _api("/api/rules/{id}", show),
            _api("/api/search", search),
            _api("/api/{rest:path}", unknown),
            Mount("/", StaticFiles(directory=site, html=True)),
        ]
    )


def _api(path: str, answer: Callable[[Request], Json]) -> Route:
    def endpoint(request: Request) -> JSONResponse:
        try:
            return JSONResponse(answer(request))
        except RulebookError as error:
            return JSONResponse({"error": str(error)}, error.http_status)

    return Route(path, endpoint)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0].lower()
        raise InputError(f"Cannot listen on {host} port {port}: {cause}. Try --port.") from None


def serve(app: Starlette, listener: socket.socket) -> None:
    uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off")).run([listener])
