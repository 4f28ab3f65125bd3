"""What every command shares: the project that it works on, `--json` and `--private`."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

import click

from rulebook.api import Rulebook
from rulebook.book.model import Json
from rulebook.support.project import Project

Command = TypeVar("Command", bound=Callable[..., Any])


class Session:
    """What the options of one command line chose, and how to print its answer."""

    folder: str | None = None
    as_json = False

    @cached_property
    def rulebook(self) -> Rulebook:
        """The rulebook of the chosen folder, opened on first use."""
        return Rulebook(Project.find(self.folder), lambda: progress("Reading the rules…"))

    def answer(self, data: Json, as_text: Callable[[], None]) -> None:
        """Print `data` under `--json`, and otherwise call `as_text`."""
        if self.as_json:
            print_json(data)
        else:
            as_text()

    def fail(self, message: str) -> None:
        """Print an error, also as JSON under `--json`."""
        click.echo(message, err=True)
        if self.as_json:
            print_json({"error": message})


def json_option(command: Command) -> Command:
    def remember(context: click.Context, _option: click.Parameter, value: bool) -> None:
        context.obj.as_json = value

    option = click.option(
        "--json", is_flag=True, expose_value=False, callback=remember, help="Print JSON."
    )
    return option(command)


private_option = click.option(
    "--private", is_flag=True, help="Include your own imported chapters. Do not publish the result."
)


def print_json(data: Json) -> None:
    click.echo(json.dumps(data, indent=1))


def progress(message: str) -> None:
    click.echo(message, err=True)


def counted(count: int, one: str, many: str = "") -> str:
    """A count with its noun. `many` is for a plural that does not just add an s."""
    return f"{count} {one if count == 1 else many or f'{one}s'}"
