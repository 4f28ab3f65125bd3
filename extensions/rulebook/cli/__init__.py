"""The `rulebook` command. A command imports what is heavy only when it runs."""

import io
import os
import sys
from collections.abc import Iterator
from importlib import import_module

import click

from rulebook import __version__
from rulebook.cli.common import Session, print_json
from rulebook.support.errors import RulebookError

COMMAND_MODULES = (
    "reading",
    "tables",
    "building",
    "serving",
    "opening",
    "packing",
    "graphing",
    "worksheet",
    "importing",
    "revising",
    "assistants",
)


class _LazyGroup(click.Group):
    """Loads modules only until the command is found, which keeps a lookup quick to start."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [str(command.name) for command in all_commands()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((command for command in all_commands() if command.name == cmd_name), None)


def all_commands() -> Iterator[click.Command]:
    for module in COMMAND_MODULES:
        yield from import_module(f"{__name__}.{module}").COMMANDS


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: rulebook search siberian garrison",
)
@click.option("-C", "folder", metavar="PROJECT", help="Use this project, not the nearest one.")
@click.version_option(__version__, prog_name="rulebook")
@click.pass_obj
def rulebook(session: Session, folder: str | None) -> None:
    """Look up, search, check and build a rulebook."""
    session.folder = folder


def main(arguments: list[str] | None = None) -> None:
    session = Session()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot take every character
    try:
        status = rulebook.main(arguments, "rulebook", standalone_mode=False, obj=session)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        if "--json" in (arguments or sys.argv):  # bad usage can stop Click short of the option
            print_json({"error": error.format_message()})
        status = error.exit_code
    except (click.Abort, KeyboardInterrupt):
        click.echo("Interrupted.", err=True)
        status = 130
    except BrokenPipeError:
        # Python flushes once more at exit, which would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except RulebookError as error:
        session.fail(str(error))
        status = error.exit_code
    except OSError as error:
        session.fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        status = 2
    sys.exit(status or 0)
