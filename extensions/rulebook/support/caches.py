"""Keeping a slow piece of a build's work for the next build."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from rulebook.support.project import package_stamp
from rulebook.support.textfiles import write_if_changed

Result = TypeVar("Result")


def cached(file: Path, facts: bytes, make: Callable[[], Result]) -> Result:
    """What `make` gives, or gave last time if the facts and this package's code are the same."""
    stamp = hashlib.sha256(b"%d %b" % (package_stamp(".py"), facts)).digest()
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        if (saved := file.read_bytes()).startswith(stamp):
            return cast(Result, pickle.loads(saved[len(stamp) :]))
    made = make()
    write_if_changed(file, stamp + pickle.dumps(made))
    return made
