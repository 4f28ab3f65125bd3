"""Sphinx as the command line runs it: with its warnings kept, and no more work than is needed."""

import logging
import os
from collections.abc import Sequence, Set
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.logging import NAMESPACE, WarningStreamHandler

from rulebook.sphinxext import trimming
from rulebook.sphinxext.freshness import has_links
from rulebook.sphinxext.workers import read_pages
from rulebook.support.cores import end_workers, is_program
from rulebook.support.diagnostics import Code, Problem


class RecordingSphinx(Sphinx):
    def __init__(self, *, buildername: str, **arguments: Any) -> None:
        self._builder_name = buildername
        super().__init__(buildername=buildername, **arguments)

    @cached_property
    def unused(self) -> tuple[str, ...]:
        """The modules that need not be loaded, by the beginnings of their names."""
        return trimming.unused_modules(self._builder_name) if self.is_plain else ()

    @cached_property
    def problems(self) -> list[Problem]:
        """The warnings so far, but for the model's own problems and those that are suppressed."""
        return []

    @cached_property
    def is_plain(self) -> bool:
        """Whether conf.py sets nothing, but that it names our extension."""
        values = self.config._raw_config
        named = {name for name in values if name[0] != "_" and name not in ("tags", "sys", "Path")}
        return named <= {"extensions"} and self.config.extensions == ["rulebook.sphinxext"]

    def build(self, force_all: bool = False, filenames: Sequence[Path] = ()) -> None:
        self.builder._read_serial = partial(read_pages, self)  # type: ignore[method-assign]
        if self.builder.name == "dummy" and self.is_plain:
            self.builder.write_documents = self._resolve_links  # type: ignore[method-assign]
        try:
            super().build(force_all, filenames)
        finally:
            end_workers()

    def _resolve_links(self, docnames: Set[str]) -> None:
        for page in sorted(docnames):
            if has_links(self.env, page):
                self.env.get_and_resolve_doctree(page, self.builder, tags=self.tags)

    def setup_extension(self, extname: str) -> None:
        if self.is_plain and is_program():
            trimming.trim_libraries()
            if extname == "furo":
                trimming.load_theme()
        if extname.startswith(self.unused):
            return
        # This is the first public step after Sphinx has set its logging up.
        for handler in logging.getLogger(NAMESPACE).handlers:
            if isinstance(handler, WarningStreamHandler):
                handler.addFilter(self._record)  # last, so the record's location is worked out
        super().setup_extension(extname)

    def _record(self, record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING and getattr(record, "type", "") != "rulebook":
            location = str(getattr(record, "location", None) or "conf.py")
            location = location.removeprefix(f"{self.srcdir}{os.sep}").rstrip(":")
            file, _, line = location.rpartition(":")
            where = (file, int(line)) if line.isdecimal() else (location, 1)
            said = logging.LogRecord.getMessage(record).replace(f"{self.srcdir}{os.sep}", "")
            message = " ".join(said.split())
            self.problems.append(
                Problem(where[0].replace(os.sep, "/"), where[1], Code.MARKUP, message)
            )
        return False
