"""Giving a served site its search by meaning, without holding up its first page."""

import multiprocessing
from contextlib import suppress
from pathlib import Path

from rulebook.api import Rulebook
from rulebook.search.meaning import is_enabled
from rulebook.sphinxext.build import build_site
from rulebook.sphinxext.site.search import has_meaning
from rulebook.support.errors import RulebookError
from rulebook.support.project import Project


def add_meaning_later(project: Project, site: Path) -> None:
    """If the site lacks its vectors, another process makes them. It ends when this one does."""
    if is_enabled() and not has_meaning(site):
        context = multiprocessing.get_context("spawn")
        context.Process(target=_add_meaning, args=[project], daemon=True).start()


def _add_meaning(project: Project) -> None:
    # The vectors are made before the build takes its lock, so no other command waits for them.
    with suppress(KeyboardInterrupt, RulebookError):
        if Rulebook(project).snapshot().searcher.meaning():
            build_site(project, project.has_local)
