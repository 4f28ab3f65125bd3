"""Killing a command at one of its writes."""

import os
import signal
import sys
import warnings
from itertools import count

import pytest

WRITES = ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod")


def killed_at(step, work, how=signal.SIGKILL, only=lambda path: True):
    """Do the work in a child that is killed before that write. Says whether it came so far."""
    if not hasattr(os, "fork"):
        pytest.skip("this test needs fork")
    with warnings.catch_warnings(action="ignore"):  # of forking beside another test's threads
        child = os.fork()
    if child:
        return os.WIFSIGNALED(os.waitpid(child, 0)[1])
    writes = count()

    def watch(event, arguments):
        is_write = event in WRITES or (event == "open" and "w" in str(arguments[1]))
        if is_write and only(str(arguments[0])) and next(writes) == step:
            os.kill(os.getpid(), how)

    try:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        sys.addaudithook(watch)
        work()
    finally:
        os._exit(0)
