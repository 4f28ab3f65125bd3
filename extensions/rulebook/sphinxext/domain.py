"""The `rulebook` domain: it keeps what each page holds, and links the book after each read."""

from collections.abc import Iterator, Set
from functools import cached_property
from typing import Any, ClassVar, cast

from sphinx.application import Sphinx
from sphinx.domains import Domain, ObjType
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.util import logging

from rulebook.book.citations import Scanner
from rulebook.book.crossref import Crossref, read_crossref
from rulebook.book.documents import Document
from rulebook.book.linking import link
from rulebook.book.model import Model
from rulebook.book.printed import PrintedScanner
from rulebook.book.resolver import Resolver
from rulebook.support.errors import ContentError

logger = logging.getLogger(__name__)


class RulebookDomain(Domain):
    name = "rulebook"
    label = "Rulebook"
    object_types: ClassVar = {k: ObjType(k) for k in ("chapter", "section", "rule", "clause")}
    initial_data: ClassVar = {"documents": {}, "books": None}

    resolver: Resolver  # from `env-updated` on

    @classmethod
    def of(cls, env: BuildEnvironment) -> "RulebookDomain":
        return cast(RulebookDomain, env.domains[cls.name])

    @property
    def documents(self) -> dict[str, Document]:
        return cast(dict[str, Document], self.data["documents"])

    @property
    def model(self) -> Model:
        return self.resolver.model

    @cached_property
    def crossref(self) -> Crossref:
        try:
            return read_crossref(self.env.srcdir, self.env.config.rulebook_private)
        except ContentError as error:
            raise ConfigError(str(error)) from error

    @cached_property
    def scanner(self) -> Scanner:
        return Scanner(self.crossref.model.books)

    @cached_property
    def printed_scanner(self) -> PrintedScanner:
        return PrintedScanner(self.crossref.model.books)

    def clear_doc(self, docname: str) -> None:
        self.documents.pop(docname, None)

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        read = otherdata["documents"]
        self.documents.update({name: read[name] for name in docnames if name in read})

    def resolve_any_xref(self, *_: Any) -> list[Any]:
        return []  # citations are resolved in `links`

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        for entry in self.model.entries.values():
            yield entry.id, self.model.label(entry.id), entry.kind, entry.page, entry.number, 1


def reread_if_books_changed(_app: Sphinx, env: BuildEnvironment, *_: Set[str]) -> list[str]:
    """The books' names decide what reads as a citation, and boxes and marks are worded as read."""
    domain = RulebookDomain.of(env)
    model = domain.crossref.model
    now = list(model.books.values()), model.box_headings, model.games
    before, domain.data["books"] = domain.data["books"], now
    return [] if before == domain.data["books"] else list(env.all_docs)


def link_whole_book(_app: Sphinx, env: BuildEnvironment) -> None:
    domain = RulebookDomain.of(env)
    domain.resolver = link(domain.crossref, list(domain.documents.values()))


def warn_of_problems(_app: Sphinx, env: BuildEnvironment) -> None:
    for problem in RulebookDomain.of(env).model.problems:
        where = f"{env.srcdir / problem.file}:{problem.line}"
        logger.warning("%s", problem.message, location=where, type="rulebook", subtype=problem.code)


def setup(app: Sphinx) -> None:
    app.add_domain(RulebookDomain)
    app.connect("env-get-outdated", reread_if_books_changed)
    # A feature that adds to the model, or to its problems, does so between these two.
    app.connect("env-updated", link_whole_book, priority=100)
    app.connect("env-updated", warn_of_problems, priority=800)
