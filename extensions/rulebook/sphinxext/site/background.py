"""Files that are made from the model alone. Given a spare core, they are written beside the pages.

A feature writes them on the event `rulebook-model-files`, and must keep nothing in memory.
"""

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import has_own_frame, when
from rulebook.support.cores import in_background

MODEL_FILES = "rulebook-model-files"


def start_model_files(app: Sphinx, env: BuildEnvironment) -> None:
    if has_own_frame(app.builder):
        RulebookDomain.of(env).derived[MODEL_FILES] = in_background(lambda: app.emit(MODEL_FILES))


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        RulebookDomain.of(app.env).derived.pop(MODEL_FILES)()


def _add_to_site(app: Sphinx) -> None:
    app.connect("build-finished", _finish, priority=900)  # before the files are listed or packed


def setup(app: Sphinx) -> None:
    app.add_event(MODEL_FILES)
    when(app, has_own_frame, _add_to_site)
