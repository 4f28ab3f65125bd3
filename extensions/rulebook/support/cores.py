"""Whether a build may share its work among processes."""

import os
import threading
import time

_MOST = 4  # more would each cost memory, and gain little
_owner: int | None = None


def allow_forking() -> None:
    """Only the `rulebook` program does, since a fork is not safe within any other."""
    global _owner
    if hasattr(os, "fork"):
        _owner = os.getpid()
        os.register_at_fork(after_in_child=_end_with_owner)


def usable_cores() -> int:
    """How many processes may work at once. A server's threads rule a fork out."""
    if _owner != os.getpid() or threading.active_count() > 1:
        return 1
    return min(os.cpu_count() or 1, _MOST)


def _end_with_owner() -> None:
    """A worker whose build was killed would wait for ever, and keep the build's lock."""

    def watch() -> None:
        while os.getppid() == _owner:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
