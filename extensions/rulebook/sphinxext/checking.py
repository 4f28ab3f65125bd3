"""Handing the checks what Sphinx has read, and warning of what they find."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from docutils import nodes
from docutils.parsers.rst import directives
from markdown_it.renderer import RendererHTML
from myst_parser.parsers.mdit import create_md_parser
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from rulebook.book.linking import own_pages_first
from rulebook.checks import run_checks
from rulebook.checks.linked import LinkedBook
from rulebook.checks.markup import MarkupChecker
from rulebook.revision.lock.audit import Audit
from rulebook.revision.lock.lockfile import Lock
from rulebook.revision.lock.survey import Survey
from rulebook.revision.renumber.locating import Sources
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.read.source import source_of
from rulebook.sphinxext.read.statements import results_of, statements_of
from rulebook.sphinxext.read.table_compiling import catalogue_of
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.project import Project

logger = logging.getLogger(__name__)
_checkers: WeakKeyDictionary[Sphinx, MarkupChecker] = WeakKeyDictionary()  # one for each build


def audit_book(_app: Sphinx, env: BuildEnvironment) -> None:
    """Hold the book against its lock, which tells the model where rules have gone."""
    domain = RulebookDomain.of(env)
    if isinstance(domain.lock, Lock):
        domain.audit = Audit(Survey(Sources(domain.resolver, env.srcdir)), domain.lock)
        domain.audit.tell_model()


def check_book(_app: Sphinx, env: BuildEnvironment) -> None:
    domain = RulebookDomain.of(env)
    book = LinkedBook(
        env.srcdir,
        domain.resolver,
        own_pages_first(domain.documents.values()),
        domain.crossref.questions,
        list(_unread_files(domain)),
        catalogue_of(domain),
        list(statements_of(domain)),
        list(results_of(domain)),
        domain.lock if isinstance(domain.lock, Problem) else domain.audit,
    )
    run_checks(book)


def _unread_files(domain: RulebookDomain) -> Iterator[str]:
    """The rulebook's files that are no page, and that no page includes."""
    env = domain.env
    used = {env.srcdir / path for paths in env.dependencies.values() for path in paths}
    for name in Project.at(env.srcdir).sources(env.config.rulebook_private):
        page, _, suffix = name.rpartition(".")
        # A page that conf.py excludes is left out on purpose.
        is_page = suffix == "md" or (
            page in env.found_docs and env.doc2path(page).name == name.rpartition("/")[2]
        )
        if not is_page and env.srcdir / name not in used and domain.owns(name.partition(".")[0]):
            yield name


def check_markup(app: Sphinx, _doctree: nodes.document) -> None:
    domain, page = RulebookDomain.of(app.env), app.env.docname
    document = domain.documents[page]
    if document.suffix != ".md" or not domain.owns(page):
        return
    if app not in _checkers:
        known = directives._directives  # type: ignore[attr-defined]
        ours = [name for name, made in known.items() if made.__module__.startswith("rulebook.")]
        config = app.env.myst_config  # type: ignore[attr-defined]
        parser = create_md_parser(config, RendererHTML)
        _checkers[app] = MarkupChecker(parser, ours, config.fence_as_directive)
    for line, message in _checkers[app].faults(source_of(app.env)):
        document.problems.append(Problem(document.file, line, Code.MARKUP, message))


def warn_of_problems(_app: Sphinx, env: BuildEnvironment) -> None:
    for problem in RulebookDomain.of(env).model.problems:
        where = f"{env.srcdir / problem.file}:{problem.line}"
        logger.warning("%s", problem.message, location=where, type="rulebook", subtype=problem.code)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", check_markup)
