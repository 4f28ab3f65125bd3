"""Reading and writing pages on several cores, in the `rulebook` program.

Sphinx's own workers get fixed batches, so one core often waits. They also miss a label that two
of them define, and leave all resolving to the main process.
"""

from collections.abc import Callable, Iterator, Sequence
from logging import LogRecord
from typing import TypeVar

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.support.cores import is_program, share, usable_cores

Result = TypeVar("Result")
_WORTH_A_FORK = 12  # pages

logger = logging.getLogger(__name__)


def share_pages(
    app: Sphinx,
    work: Callable[[Iterator[str]], Result],
    pages: Sequence[str],
    effort: float,
    is_sound: Callable[[list[Result]], bool] = bool,
) -> list[Result]:
    """As `share`, with the workers' warnings. It gives neither if the results are not sound.

    `effort` is about how many pages could be read in the time that the work takes.
    """
    # Someone else's extension may keep what it learns of a page in memory.
    if usable_cores() == 1 or effort < _WORTH_A_FORK or not getattr(app, "is_plain", False):
        return [work(iter(pages))]

    def logged(own: Iterator[str]) -> tuple[Result, list[LogRecord]]:
        collector = logging.LogCollector()
        with collector.collect():
            result = work(own)
        records = list(dict.fromkeys(collector.logs))  # Sphinx's own buffer hands them over again
        logging.convert_serializable(records)
        return result, records

    results, logs = map(list, zip(*share(logged, pages), strict=True))
    if not is_sound(results):
        return []
    for record in (record for records in logs for record in records):
        logger.handle(record)
    return results


def read_pages(app: Sphinx, pages: list[str]) -> None:
    """In place of the builder's own loop."""
    env = app.env

    def forget() -> None:
        for page in pages:
            app.emit("env-purge-doc", env, page)
            env.clear_doc(page)

    def read(own: Iterator[str]) -> tuple[set[str], BuildEnvironment]:
        done = set()
        if is_program():
            _ = RulebookDomain.of(env).lock  # parsed now, since no worker would share that later
        for page in own:
            app.builder.read_doc(page)
            done.add(page)
        return done, env

    def are_apart(parts: list[tuple[set[str], BuildEnvironment]]) -> bool:
        names = [name for done, other in parts for name in _defined(other, done)]
        return len(set(names)) == len(names)

    forget()
    parts = share_pages(app, read, pages, len(pages), are_apart)
    for done, other in parts:
        if other is not env:
            env.merge_info_from(done, other, app)
    if not parts:  # Sphinx warns of a name that is defined twice only if it has seen the first
        forget()
        read(iter(pages))


def _defined(env: BuildEnvironment, pages: set[str]) -> Iterator[tuple[str, str, object]]:
    """The labels, terms and the like of these pages. Sphinx's domains note each with its page."""
    for domain, data in env.domaindata.items():
        for kind, table in data.items():
            for name, place in table.items() if isinstance(table, dict) else ():
                if isinstance(place, tuple) and place[0] in pages:
                    yield domain, kind, name
