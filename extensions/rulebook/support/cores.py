"""Sharing work among forked processes.

A worker only saves time. Whatever it fails to do, its owner does, and so meets the error itself.
"""

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST = 4  # more would each cost memory, and gain little
_BATCHES = 256  # so that a batch's number is one byte
_owner: int | None = None
_standby: list[tuple["Connection", Callable[[], list[Any]]]] = []


def allow_forking() -> None:
    """Only the `rulebook` program does, since a fork is not safe within any other."""
    global _owner
    if hasattr(os, "fork"):
        _owner = os.getpid()
        os.register_at_fork(after_in_child=_end_with_owner)


def is_program() -> bool:
    """Whether this is the `rulebook` program itself, and neither a worker nor someone's own."""
    return _owner == os.getpid()


def usable_cores() -> int:
    """How many processes may work at once. A server's threads rule a fork out."""
    if not is_program() or threading.active_count() > 1:
        return 1
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _MOST)


def in_background(work: Callable[[], Result]) -> Callable[[], Result]:
    """Start the work if there is a core for it. What is returned waits for the result."""
    return _or_here(_start(work), work) if usable_cores() > 1 else work


def stand_by(module: str) -> None:
    """Start a worker that loads a slow module on an idle core, for the next `on_standby`."""
    if usable_cores() > 1:
        from multiprocessing import Pipe

        receiver, sender = Pipe(duplex=False)
        with receiver:
            _standby.append((sender, _start(lambda: import_module(module) and receiver.recv()())))


def on_standby(work: Callable[[], Result]) -> Callable[[], Result]:
    """As `in_background`, if a worker stands by. The work is pickled."""
    if not _standby:
        return work
    sender, wait = _standby.pop()
    with sender, suppress(OSError):
        sender.send(work)
    return _or_here(wait, work)


def share(work: Callable[[Iterator[Item]], Result], items: Sequence[Item]) -> list[Result]:
    """Each process calls `work` once, and takes the next item whenever it is free.

    The first item is this process's, and so is the first result.
    """
    if (cores := min(usable_cores(), len(items))) < 2:
        return [work(iter(items))]
    size = -(-len(items) // _BATCHES)
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    queue, filling = os.pipe()
    os.write(filling, bytes(range(1, len(batches))))
    os.close(filling)

    def take_part(taken: list[int]) -> tuple[Result, list[int]]:
        def own_items() -> Iterator[Item]:
            yield from (item for number in taken for item in batches[number])
            while number := os.read(queue, 1):
                taken.append(number[0])
                yield from batches[number[0]]

        return work(own_items()), taken

    try:
        waits = [_start(lambda: take_part([])) for _ in range(cores - 1)]
        parts = [take_part([0]), *(part for wait in waits for part in wait())]
    finally:
        os.close(queue)
    done = {number for _, taken in parts for number in taken}
    left = [item for number, batch in enumerate(batches) if number not in done for item in batch]
    return [result for result, _ in parts] + ([work(iter(left))] if left else [])


def end_workers() -> None:
    """After an error, they must not go on writing."""
    import multiprocessing

    for worker in multiprocessing.active_children() if is_program() else ():
        worker.kill()
        worker.join()


def _start(work: Callable[[], Result]) -> Callable[[], list[Result]]:
    """What is returned waits, and gives the one result, or none if the worker failed."""
    import multiprocessing  # which a lookup has no time for

    receiver, sender = multiprocessing.Pipe(duplex=False)

    def run() -> None:
        with suppress(BaseException):
            sender.send(work())

    def wait() -> list[Result]:
        with receiver, suppress(EOFError, OSError):
            return [receiver.recv()]
        return []

    with sender, suppress(OSError):  # there may be no memory for another process
        multiprocessing.get_context("fork").Process(target=run, daemon=True).start()
    return wait


def _or_here(wait: Callable[[], list[Result]], work: Callable[[], Result]) -> Callable[[], Result]:
    return lambda: found[0] if (found := wait()) else work()


def _end_with_owner() -> None:
    """A worker whose build was killed would wait for ever, and keep the build's lock."""

    def watch() -> None:
        while os.getppid() == _owner:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
