"""Running Sphinx for the command line: under a lock, on a copy, and publishing only when done."""

import pickle
import shutil
import threading
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace, patch_docutils

from rulebook.book import modelfile
from rulebook.book.model import Model
from rulebook.book.resolver import Resolver
from rulebook.revision.lock.sightings import keep_sighting
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.sphinxext.outputs import BOOK_BUILDERS
from rulebook.sphinxext.recording import RecordingSphinx
from rulebook.support.diagnostics import Problem
from rulebook.support.errors import ContentError, InputError
from rulebook.support.lastbuild import book_stamp_file, fresh_books, inputs_of, record_build
from rulebook.support.project import Project, is_manual, package_stamp
from rulebook.support.textfiles import decode, mirror, write_if_changed

_ONE_AT_A_TIME = threading.Lock()  # docutils keeps its directives and roles in globals
_NO_CONF: dict[str, object] = {"extensions": ["rulebook.sphinxext"]}


@dataclass
class Build:
    """What one run of Sphinx produced."""

    model: Model
    problems: list[Problem]  # the model's, and Sphinx's and MyST's own warnings
    resolver: Resolver  # it knows where each citation stands
    is_plain: bool = False  # the project has no settings of its own


def compile_model(project: Project, private: bool) -> Build:
    """Read and check the whole project, without writing any pages."""
    with _workspace(project, private):
        return _run(project, private, "dummy")


def fresh_model(project: Project, private: bool) -> Model:
    """The cached model if the sources are unchanged, or else a newly compiled one."""
    with _workspace(project, private):
        # Whoever held the lock before us may have done the work.
        saved = modelfile.load(project.model_file(private), project.stamp(private))
        return saved or _run(project, private, "dummy").model


def build_site(project: Project, private: bool) -> Build:
    """Write the site. It offers those files of the book that were made from the same sources."""
    with _workspace(project, private) as work:
        inputs = inputs_of(project, private)
        downloads = [
            str(project.book_file(each, private)) for each in fresh_books(project, private)
        ]
        build = _run(project, private, "html", rulebook_downloads=downloads)
        written = [path for path in sorted((work / "html").rglob("[!.]*")) if path.is_file()]
        names = {path.relative_to(work / "html").as_posix(): path for path in written}
        mirror({name: path.read_bytes() for name, path in names.items()}, project.site(private))
        # A conf.py may read anything, and git may give an earlier edition other files.
        if build.is_plain and len(build.model.editions) < 2:
            record_build(project, private, inputs, build.problems)
        return build


def build_book(project: Project, private: bool, format: str) -> Build:
    """Write the whole book as one file, in one of the formats of `BOOK_FILES`."""
    with _workspace(project, private) as work:
        stamp, builder = project.stamp(private), BOOK_BUILDERS[format]
        build = _run(project, private, builder, epub_basename="rulebook")
        file = project.book_file(format, private)
        write_if_changed(file, (work / builder / file.name).read_bytes())
        write_if_changed(book_stamp_file(project, private, format), stamp.encode())
        return build


@contextmanager
def _workspace(project: Project, private: bool) -> Iterator[Path]:
    """Sphinx's folder, ours alone. It is emptied unless this release's last build there ended."""
    project.recover()  # a server outlives the commands that are killed beside it
    work = project.cache(private) / "sphinx"
    finished = work / f"finished-{package_stamp():08x}"
    work.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(work.parent / "build.lock"):
        if finished.exists():
            finished.unlink()
        elif work.exists():
            shutil.rmtree(work)
        work.mkdir(exist_ok=True)
        if private:
            from rulebook.sphinxext.private_notes import follow_moves  # as for `_own_copy`

            follow_moves(project)
        yield work
        finished.touch()


def _run(project: Project, private: bool, builder: str, **settings: object) -> Build:
    work, stamp = project.cache(private) / "sphinx", project.stamp(private)
    source, sources = work / "source", project.sources(private)
    if is_manual(project.root):
        source = project.root  # it needs its other pages and files, wherever they are
    elif "index.md" in sources:
        mirror(dict(_cleaned(sources)) | (_own_copy(project) if private else {}), source)
        settings["rulebook_sources_stamp"] = stamp
    else:
        raise ContentError("index.md", 1, "the home page is missing; create it, with a heading")
    settings["rulebook_private"] = private
    settings["rulebook_root"] = str(project.root)
    settings["rulebook_search_cache"] = str(project.cache(private))

    def keep_model(app: Sphinx, error: Exception | None) -> None:
        if error is None:
            domain = RulebookDomain.of(app.env)
            modelfile.save(domain.model, stamp, project.model_file(private))
            if domain.audit:
                keep_sighting(project, domain.audit)

    try:
        app = _sphinx(project, source, work / builder, settings, keep_model)
    except (EOFError, pickle.UnpicklingError):  # the cache is damaged
        shutil.rmtree(work / "doctrees")
        app = _sphinx(project, source, work / builder, settings, keep_model)
    if app.is_plain and not private:
        project.plain_mark.touch()
    elif not private:
        project.plain_mark.unlink(missing_ok=True)
    resolver, warnings = RulebookDomain.of(app.env).resolver, app.problems
    # Sphinx warns only as it reads, so a page at fault must be read again next time.
    for problem in warnings:
        doctree = Path(work, "doctrees", problem.file).with_suffix(".doctree")
        if doctree.resolve().is_relative_to(work.resolve()):
            doctree.unlink(missing_ok=True)
    model = resolver.model
    return Build(model, sorted({*model.problems, *warnings}), resolver, app.is_plain)


def _sphinx(
    project: Project,
    source: Path,
    output: Path,
    settings: dict[str, object],
    when_finished: Callable[[Sphinx, Exception | None], None],
) -> RecordingSphinx:
    """`output` is named for its builder."""
    configured = (source / "conf.py").is_file()
    try:
        with _ONE_AT_A_TIME, patch_docutils(source), docutils_namespace():
            app = RecordingSphinx(
                srcdir=source,
                confdir=project.root if configured else None,
                outdir=output,
                doctreedir=output.parent / "doctrees",
                buildername=output.name,
                confoverrides=settings | ({} if configured else _NO_CONF),
                status=None,
                warning=None,
            )
            app.connect("build-finished", when_finished)  # while a worker may still be writing
            _build_naming_faults(app)
    except SphinxError as error:
        if isinstance(error.__cause__, ContentError | OSError):
            raise error.__cause__ from None
        raise InputError(f"The build failed: {' '.join(str(error).split())}") from error
    return app


def _build_naming_faults(app: Sphinx) -> None:
    """MyST and docutils give up on some markup with any exception, which names no page."""
    reading: list[str] = []
    app.connect("source-read", lambda _app, page, _text: reading.append(page))
    app.connect("env-updated", lambda *_: reading.clear(), priority=0)
    try:
        app.build()
    except (SphinxError, OSError):
        raise
    except Exception as error:
        if not reading:
            raise
        too_deep = isinstance(error, RecursionError)
        cause = "it nests too deeply, or includes itself" if too_deep else repr(error)
        raise ContentError(f"{reading[-1]}.md", 1, f"this page cannot be read: {cause}") from error


def _own_copy(project: Project) -> dict[str, bytes]:
    from rulebook.sphinxext.owncopy import renumbered_pages  # only an owner pays for loading it

    return renumbered_pages(project)


def _cleaned(sources: dict[str, str]) -> Iterator[tuple[str, bytes]]:
    for name, path in sources.items():
        with suppress(FileNotFoundError):  # an editor's temporary file, gone since it was listed
            yield name, _clean(name, Path(path).read_bytes())


def _clean(name: str, data: bytes) -> bytes:
    if not name.endswith(".md"):
        return data
    text = decode(data)
    if "\0" in text:
        raise ContentError(name, text.partition("\0")[0].count("\n") + 1, "this is not a text file")
    return unicodedata.normalize("NFC", text).encode()  # or a name might not match itself
