"""Sphinx, with the warnings that it and MyST log kept as problems."""

import logging
import os
from functools import cached_property

from sphinx.application import Sphinx
from sphinx.util.logging import NAMESPACE, WarningStreamHandler

from rulebook.support.diagnostics import Code, Problem


class RecordingSphinx(Sphinx):
    @cached_property
    def problems(self) -> list[Problem]:
        """The warnings so far, but for the model's own problems and those that are suppressed."""
        return []

    def setup_extension(self, extname: str) -> None:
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
