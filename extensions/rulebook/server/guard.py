"""Who may read a private site: this computer's own browser, or whoever has been given the key."""

import secrets
from ipaddress import ip_address
from urllib.parse import quote

from starlette.datastructures import URL, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send


def new_key() -> str:
    """The first part of every path. static/site/site.js knows it by its shape."""
    return f"key-{secrets.token_hex(10)}"


class Guard:
    """Serves `app` at /KEY/FOLDER/, where either part may be empty.

    Without a key it answers only to this computer's own names, since any web page could point a
    name of its own at 127.0.0.1 and read the book through the owner's browser.
    """

    def __init__(self, app: ASGIApp, key: str, folder: str) -> None:
        self._app, self._key = app, key
        self._outer = f"/{key}" if key else ""
        self._root = self._outer + (f"/{folder}" if folder else "")

    @property
    def path(self) -> str:
        """Of the home page, as an address has it."""
        return quote(f"{self._root}/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A link in the book must not tell another site the address.
                MutableHeaders(scope=message)["referrer-policy"] = "no-referrer"
            await send(message)

        app = self._refusal(scope) or self._redirect(scope) or self._app
        await app({**scope, "root_path": self._root}, receive, send_privately)

    def _refusal(self, scope: Scope) -> Response | None:
        if self._key:
            given = scope["path"].removeprefix("/").partition("/")[0]
            if secrets.compare_digest(given.encode(errors="replace"), self._key.encode()):
                return None
            said = "Scan the code on the computer again. The address changes each time it starts."
            return PlainTextResponse(said, 404)
        if _is_own_name(URL(scope=scope).hostname or ""):
            return None
        return PlainTextResponse("This book is private. Open it at 127.0.0.1.", 403)

    def _redirect(self, scope: Scope) -> Response | None:
        path = scope["path"]
        if path.startswith(f"{self._root}/"):
            return None
        within = "" if path == self._root else path.removeprefix(self._outer).lstrip("/")
        query = scope["query_string"].decode("latin-1")
        return RedirectResponse(self.path + quote(within) + (query and f"?{query}"))


def _is_own_name(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
