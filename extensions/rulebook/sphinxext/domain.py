"""The `rulebook` domain: it keeps what each page holds, and links the book after each read."""

from collections.abc import Callable, Hashable, Iterator, Set
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, ClassVar, TypeVar, cast

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.domains import Domain, ObjType
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.roles import XRefRole
from sphinx.util.matching import patmatch
from sphinx.util.nodes import make_refnode

from rulebook.book.citations import Scanner
from rulebook.book.crossref import Crossref, read_crossref
from rulebook.book.documents import Document
from rulebook.book.linking import link
from rulebook.book.model import Book, Model
from rulebook.book.resolver import Resolver
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.lockfile import LOCK_FILE, Lock, merge_sides, parse_lock
from rulebook.sphinxext.nodes import cited_number
from rulebook.support.cores import on_standby
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import ContentError
from rulebook.views.graphviews import GraphViews, graph_views

Result = TypeVar("Result")


class RuleRole(XRefRole):
    """A citation by its id. One of another project's rules is left for intersphinx to resolve."""

    def __init__(self) -> None:
        super().__init__(innernodeclass=nodes.inline, warn_dangling=True)

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        is_external = "external" in self.rawtext.replace(self.text, "")
        if is_external or not self.config.rulebook_pages:
            self.name = "rulebook:rule"  # also when it was written as plain `rule`
            return super().run()
        return [cited_number(self.rawtext, self.title, typed=self.target)], []


class RulebookDomain(Domain):
    """Holds what was read from each page, and the model that is linked from it all."""

    name = "rulebook"
    label = "Rulebook"
    object_types: ClassVar = {
        kind: ObjType(kind, "rule") for kind in ("chapter", "section", "rule", "clause")
    }
    roles: ClassVar = {"rule": RuleRole()}
    initial_data: ClassVar = {"documents": {}, "books": None}

    # From the first of the `passes` on:
    resolver: Resolver
    derived: dict[Hashable, Any]
    wait_for_graph: Callable[[], GraphViews]
    audit: Audit | None = None  # once the book has been checked against its lock

    @classmethod
    def of(cls, env: BuildEnvironment) -> "RulebookDomain":
        """The domain of this build."""
        return cast(RulebookDomain, env.domains[cls.name])

    @property
    def documents(self) -> dict[str, Document]:
        """What was read from each page, by the page's name."""
        return cast(dict[str, Document], self.data["documents"])

    @property
    def model(self) -> Model:
        """The linked book. It exists only once every page has been read."""
        return self.resolver.model

    @cached_property
    def crossref(self) -> Crossref:
        """The content of the project's `crossref/` folder."""
        if not self.env.config.rulebook_pages:
            return Crossref(Model("", "", {"": Book("", "", "")}))  # it only cites another project
        try:
            return read_crossref(self.env.srcdir, self.env.config.rulebook_private)
        except ContentError as error:
            raise ConfigError(str(error)) from error

    @cached_property
    def lock(self) -> Lock | Problem | None:
        """The project's lock, or what is wrong with it. None if it has none."""
        path = self.env.srcdir / LOCK_FILE
        try:
            return parse_lock(path.read_bytes()) if path.is_file() else None
        except ContentError as error:
            return error.problem

    @property
    def locked_ids(self) -> set[str]:
        """The ids that the lock knows citations of, also while a merge has left it in conflict."""
        if isinstance(self.lock, Problem):
            with suppress(ContentError):
                sides = merge_sides((self.env.srcdir / LOCK_FILE).read_bytes())
                return {key for side in sides for key in parse_lock(side).cited_ids}
        return self.lock.cited_ids if isinstance(self.lock, Lock) else set()

    @cached_property
    def scanner(self) -> Scanner:
        """Finds citations in text that an author wrote."""
        return Scanner(self.crossref.model.books)

    @cached_property
    def printed_scanner(self) -> Scanner:
        """Finds citations in imported text."""
        return Scanner(self.crossref.model.books, printed=True)

    @property
    def graph(self) -> GraphViews:
        """What is read off the cross-reference graph, once in a build."""
        return self.once("graph", self.wait_for_graph)

    def once(self, key: Hashable, make: Callable[[], Result]) -> Result:
        """What `make` gives, worked out once a build."""
        if key not in self.derived:
            self.derived[key] = make()
        return cast(Result, self.derived[key])

    def owns(self, page: str) -> bool:
        """Whether the page is the rulebook's, so that a bare number on it is a citation."""
        return any(patmatch(page, pattern) for pattern in self.env.config.rulebook_pages)

    def clear_doc(self, docname: str) -> None:
        self.documents.pop(docname, None)

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        read = otherdata["documents"]
        self.documents.update({name: read[name] for name in docnames if name in read})

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: pending_xref | None,
        contnode: nodes.Node,
    ) -> nodes.reference | None:
        """A link to the entry whose id is `target`."""
        if entry := self.model.entries.get(target):
            return make_refnode(builder, fromdocname, entry.page, entry.number, contnode)
        return None

    def resolve_any_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        target: str,
        node: pending_xref,
        contnode: nodes.Element,
    ) -> list[tuple[str, nodes.reference]]:
        link = self.resolve_xref(env, fromdocname, builder, "rule", target, node, contnode)
        return [("rulebook:rule", link)] if link else []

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
    """Once every page is read, build the model and resolve its citations."""
    domain = RulebookDomain.of(env)
    domain.resolver = link(domain.crossref, list(domain.documents.values()), domain.locked_ids)
    domain.derived = {}


def start_graph(_app: Sphinx, env: BuildEnvironment) -> None:
    """A worker reads it off meanwhile, if one stands by."""
    domain = RulebookDomain.of(env)
    domain.wait_for_graph = on_standby(partial(graph_views, domain.model))


def setup(app: Sphinx) -> None:
    app.add_domain(RulebookDomain)
    app.connect("env-get-outdated", reread_if_books_changed)
