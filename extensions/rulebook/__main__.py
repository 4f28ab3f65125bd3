"""The `rulebook` program."""

import atexit
import gc
import os
import sys
from contextlib import suppress

from rulebook.cli import main
from rulebook.support.cores import allow_forking


def program() -> None:
    # The model and Sphinx's trees are many small objects that live long, so looking for garbage
    # at Python's usual rate costs much and finds little. So does freeing them at the end.
    gc.set_threshold(1_000_000)
    allow_forking()
    status: list[int] = []
    atexit.register(_exit_at_once, status)  # before any other, so that it runs last
    try:
        main()
    except SystemExit as ending:
        status += [ending.code] if isinstance(ending.code, int) else []
        raise


def _exit_at_once(status: list[int]) -> None:
    with suppress(OSError, ValueError):
        if status:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status[0])


if __name__ == "__main__":
    program()
