"""What is done to the whole book once its pages are read, in order.

Every pass runs on every build, however little was read, so a warm check is as strict as a cold one.
"""

from collections.abc import Callable, Iterable

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.sphinxext.book.toctree import read_root_with_toctree
from rulebook.sphinxext.checking import audit_book, check_book, warn_of_problems
from rulebook.sphinxext.domain import link_whole_book, start_graph
from rulebook.sphinxext.freshness import pages_to_write
from rulebook.sphinxext.read.notes import cite_from_notes, put_notes_under_rules
from rulebook.sphinxext.read.table_compiling import compile_tables
from rulebook.sphinxext.read.table_doctests import offer_tables
from rulebook.sphinxext.site.background import start_model_files

# A pass may give pages that must be written again.
PASSES: tuple[Callable[[Sphinx, BuildEnvironment], Iterable[str] | None], ...] = (
    link_whole_book,
    compile_tables,
    cite_from_notes,
    start_graph,  # once every citation is known
    audit_book,
    put_notes_under_rules,
    start_model_files,  # once the model is whole
    check_book,
    warn_of_problems,
    offer_tables,
    read_root_with_toctree,
    pages_to_write,
)


def run_passes(app: Sphinx, env: BuildEnvironment) -> list[str]:
    return [page for each in PASSES for page in each(app, env) or ()]


def setup(app: Sphinx) -> None:
    # Before other extensions, which may look at the domain's objects.
    app.connect("env-updated", run_passes, priority=100)
