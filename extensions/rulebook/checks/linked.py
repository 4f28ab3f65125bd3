"""All that a check may look at."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulebook.book.documents import Document, Reference
from rulebook.book.model import Game, Model
from rulebook.book.questions import FiledQuestions
from rulebook.book.resolver import Resolver
from rulebook.checks.suggestions import Suggester
from rulebook.revision.lock.audit import Audit
from rulebook.support.diagnostics import Problem
from rulebook.tables.adjudications import WorkedResult
from rulebook.tables.schema import Tables


class GuideStatement(NamedTuple):
    """A paragraph or a table's row outside the chapters, and the games that no mark leaves out."""

    file: str
    line: int
    cites: list[Reference]
    games: list[Game]


class ShownResult(NamedTuple):
    """A table's result on a page, and the games that no mark leaves out."""

    file: str
    line: int
    owner: str | None
    worked: WorkedResult
    games: list[Game]


@dataclass
class LinkedBook:
    """The linked book, with what was read to make it."""

    root: Path
    resolver: Resolver
    documents: list[Document]  # the edition's own come first
    questions: list[FiledQuestions]
    unread_files: list[str]
    tables: Tables
    statements: list[GuideStatement]
    results: list[ShownResult]
    audit: Audit | Problem | None  # against the lock; or what is wrong with that, if there is one

    @property
    def model(self) -> Model:
        """The model."""
        return self.resolver.model

    @cached_property
    def suggester(self) -> Suggester:
        """Names the entries most like a missing one."""
        return Suggester(self.resolver)

    @cached_property
    def moved_citations(self) -> set[tuple[str, str]]:
        """The file and target of each citation that the lock reports, and so is not just broken."""
        if not isinstance(self.audit, Audit):
            return set()
        verdicts = self.audit.verdicts
        return {(item.file, item.target) for item in (*verdicts.stale, *verdicts.undecided)}
