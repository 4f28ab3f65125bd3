"""The command `serve`, and the serving that `open` shares with it."""

import socket
import threading
from dataclasses import replace

import click

from rulebook.api import Rulebook
from rulebook.cli.building import build_site_and_warn
from rulebook.cli.common import Session, progress


@click.command(epilog="Example: rulebook serve --port 8080")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 picks a free one.")
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.pass_obj
def serve(session: Session, port: int, host: str) -> None:
    """Build the site and serve it, with the JSON API.

    Your own imports reach other devices only under the random key that it prints.
    """
    from rulebook.server.network import listen

    project = session.rulebook.project
    with listen(host, port) as listener:
        private = project.has_local
        build_site_and_warn(project, private)
        serve_site(session.rulebook, listener, private, again="rulebook serve --host 0.0.0.0")


def serve_site(
    rulebook: Rulebook,
    listener: socket.socket,
    private: bool,
    again: str,
    folder: str = "",
    browse: bool = False,
) -> None:
    """Serve the built site at /FOLDER/ until Ctrl-C. The command `again` would let a phone in."""
    from rulebook import server
    from rulebook.server import guard, network, phone

    project, is_shared = rulebook.project, not network.is_loopback(listener)
    if is_shared and not private:
        # There is no key, so the API must not answer from what is imported later.
        rulebook = Rulebook(replace(project, local=project.build / "no-imports"))

    def addresses() -> list[str]:
        return [origin + path for origin in network.network_origins(listener)]

    routes = phone.phone_routes(project, addresses, "" if is_shared else again) if private else []
    app = server.create_app(rulebook, project.site(private), routes)
    guarded = guard.Guard(app, guard.new_key() if is_shared else "", folder)
    path = guarded.path if private else "/"
    address = network.own_origin(listener) + path
    click.echo(f"Serving {address} (Ctrl-C stops it)")
    if is_shared:
        _invite(addresses(), private)
    if browse:
        import webbrowser

        # In a thread, since some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve(guarded if private else app, listener)


def _invite(addresses: list[str], private: bool) -> None:
    from rulebook.server.phone import code_for_terminal

    if not addresses:
        progress("This computer is on no network. Join the phone's Wi-Fi, and start again.")
        return
    click.echo(f"On a phone on the same Wi-Fi, scan this code or open {addresses[0]}")
    click.echo(code_for_terminal(addresses[0]))
    if addresses[1:]:
        click.echo(f"If that does not open, try {' or '.join(addresses[1:])}")
    if private:
        progress("Only those who have this address can read the book. It changes each time.")


COMMANDS = [serve]
