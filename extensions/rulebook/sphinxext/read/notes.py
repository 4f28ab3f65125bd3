"""Adding the notes of `notes/` to the linked book."""

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.notes.files import NotesFile, read_notes
from rulebook.notes.placing import PlacedNotes, cite_notes, place_notes
from rulebook.sphinxext.domain import RulebookDomain


def _files(domain: RulebookDomain) -> list[NotesFile]:
    env = domain.env
    if not env.config.rulebook_pages:
        return []
    return domain.once(
        "notes files", lambda: read_notes(env.srcdir, domain.model, env.config.rulebook_private)
    )


def placed_notes(domain: RulebookDomain) -> PlacedNotes:
    return domain.once("placed notes", lambda: place_notes(_files(domain), domain.resolver))


def check_citations(_app: Sphinx, env: BuildEnvironment) -> None:
    domain = RulebookDomain.of(env)
    cite_notes(_files(domain), domain.resolver)


def put_under_rules(_app: Sphinx, env: BuildEnvironment) -> None:
    placed_notes(RulebookDomain.of(env))


def setup(app: Sphinx) -> None:
    app.connect("env-updated", check_citations, priority=650)  # before the lock is checked
    app.connect("env-updated", put_under_rules, priority=750)  # and after
