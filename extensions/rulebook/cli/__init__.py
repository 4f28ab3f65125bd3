"""The `rulebook` command. A command imports what is heavy only when it runs."""

import io
import os
import sys

import click

from rulebook import __version__
from rulebook.cli import building, editions, graphing, reading, tables, worksheet
from rulebook.cli.common import Session
from rulebook.errors import RulebookError


@click.group(
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: rulebook search siberian garrison",
)
@click.option("-C", "folder", metavar="PROJECT", help="Use this project, not the nearest one.")
@click.version_option(__version__, prog_name="rulebook")
@click.pass_obj
def rulebook(session: Session, folder: str | None) -> None:
    """Look up, search, check and build a rulebook."""
    session.folder = folder


for module in (reading, graphing, tables, worksheet, building, editions):
    for command in module.COMMANDS:
        rulebook.add_command(command)


def main(arguments: list[str] | None = None) -> None:
    session = Session()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot take every character
    try:
        status = rulebook.main(arguments, "rulebook", standalone_mode=False, obj=session)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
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
