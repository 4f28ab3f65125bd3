"""Adding the notes of `notes/` to the linked book."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from rulebook.book.modelfile import to_json
from rulebook.notes.files import NotesFile, read_notes
from rulebook.notes.placing import PlacedNotes, cite_notes, place_notes
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.support.caches import cached
from rulebook.support.project import note_files


def _files(domain: RulebookDomain) -> list[NotesFile]:
    config, root = domain.env.config, Path(domain.env.srcdir)

    def read_all() -> list[NotesFile]:
        names = sorted(note_files(root, "")) if config.rulebook_pages else []
        if config.rulebook_private:
            names += sorted(note_files(root / "local", "local/"))
        return [_read(domain, root, name) for name in names]

    return domain.once("notes files", read_all)


def _read(domain: RulebookDomain, root: Path, name: str) -> NotesFile:
    """As a page is, a file is read again only when it or the list of books has changed."""
    model, cache = domain.model, Path(domain.env.doctreedir, f"{name}.pickle")
    facts = to_json([model.books, model.note_kinds]).encode() + (root / name).read_bytes()
    return cached(cache, facts, lambda: read_notes(root, name, model))


def placed_notes(domain: RulebookDomain) -> PlacedNotes:
    return domain.once("placed notes", lambda: place_notes(_files(domain), domain.resolver))


def cite_from_notes(_app: Sphinx, env: BuildEnvironment) -> None:
    domain = RulebookDomain.of(env)
    cite_notes(_files(domain), domain.resolver)


def put_notes_under_rules(_app: Sphinx, env: BuildEnvironment) -> None:
    placed_notes(RulebookDomain.of(env))
