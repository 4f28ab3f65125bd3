"""Sphinx as the command line runs it: with its warnings kept, and no more work than is needed."""

import logging
import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.logging import NAMESPACE, WarningStreamHandler

from rulebook.support.diagnostics import Code, Problem

# Builders that no command uses, and that take a tenth of a rebuild to load.
_UNUSED = (
    *(f"sphinx.builders.{name}" for name in ("changes", "linkcheck", "manpage", "texinfo", "xml")),
    "sphinxcontrib.",
)
_WORTH_A_FORK = 12  # pages


class RecordingSphinx(Sphinx):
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
        # Someone else's extension would be warned of if it is not safe to run in parallel.
        self.cores = self.parallel if self.is_plain else 1
        self.connect("env-before-read-docs", self._share_if_worthwhile)
        super().build(force_all, filenames)

    def _share_if_worthwhile(self, _app: Sphinx, _env: object, pages: list[str]) -> None:
        self.parallel = self.cores if len(pages) >= _WORTH_A_FORK else 1

    def setup_extension(self, extname: str) -> None:
        if extname.startswith(_UNUSED) and self.is_plain:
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
