"""Running Sphinx for the command line: under a lock, on a copy, and publishing only when done."""

import io
import os
import pickle
import re
import shutil
import threading
import unicodedata
from collections.abc import Iterator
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
from rulebook.sphinxext.domain import RulebookDomain
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import ContentError, InputError
from rulebook.support.project import Project, package_stamp
from rulebook.support.textfiles import decode, mirror

_ONE_AT_A_TIME = threading.Lock()  # docutils keeps its directives and roles in globals
_NO_CONF = {"extensions": ["rulebook.sphinxext"]}
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_WARNING = re.compile(r"(?:(?P<file>.+?):(?:(?P<line>\d+)?:)? )?(?:WARNING|ERROR|CRITICAL): ")


@dataclass
class Build:
    model: Model
    problems: list[Problem]  # the model's, and Sphinx's and MyST's own warnings
    resolver: Resolver  # it knows where each citation stands


def compile_model(project: Project, private: bool) -> Build:
    with _workspace(project, private):
        return _run(project, private, "dummy")


def fresh_model(project: Project, private: bool) -> Model:
    with _workspace(project, private):
        # Whoever held the lock before us may have done the work.
        saved = modelfile.load(project.model_file(private), project.stamp(private))
        return saved or _run(project, private, "dummy").model


def build_site(project: Project, private: bool) -> Build:
    with _workspace(project, private) as work:
        build = _run(project, private, "html")
        written = [path for path in sorted((work / "html").rglob("[!.]*")) if path.is_file()]
        names = {path.relative_to(work / "html").as_posix(): path for path in written}
        mirror({name: path.read_bytes() for name, path in names.items()}, project.site(private))
        return build


@contextmanager
def _workspace(project: Project, private: bool) -> Iterator[Path]:
    """Sphinx's folder, ours alone. It is emptied unless this release's last build there ended."""
    work = project.cache(private) / "sphinx"
    finished = work / f"finished-{package_stamp():08x}"
    work.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(work.parent / "build.lock"):
        if finished.exists():
            finished.unlink()
        elif work.exists():
            shutil.rmtree(work)
        work.mkdir(exist_ok=True)
        yield work
        finished.touch()


def _run(project: Project, private: bool, builder: str) -> Build:
    work, stamp = project.cache(private) / "sphinx", project.stamp(private)
    source, sources = work / "source", project.sources(private)
    if "index.md" not in sources:
        raise ContentError("index.md", 1, "the home page is missing; create it, with a heading")
    mirror(dict(_cleaned(sources)), source)
    try:
        resolver, warnings = _sphinx(project, private, builder, work)
    except (EOFError, pickle.UnpicklingError):
        shutil.rmtree(work / "doctrees")
        resolver, warnings = _sphinx(project, private, builder, work)
    # Sphinx warns only as it reads, so a page at fault must be read again next time.
    for name in sources.keys() & {problem.file for problem in warnings}:
        (source / name).unlink(missing_ok=True)
    model = resolver.model
    modelfile.save(model, stamp, project.model_file(private))
    return Build(model, sorted({*model.problems, *warnings}), resolver)


def _sphinx(
    project: Project, private: bool, builder: str, work: Path
) -> tuple[Resolver, list[Problem]]:
    source = work / "source"
    warnings, configured = _WarningLog(source), (source / "conf.py").is_file()
    try:
        with _ONE_AT_A_TIME, patch_docutils(source), docutils_namespace():
            app = Sphinx(
                srcdir=source,
                confdir=project.root if configured else None,
                outdir=work / builder,
                doctreedir=work / "doctrees",
                buildername=builder,
                confoverrides={"rulebook_private": private, **({} if configured else _NO_CONF)},
                status=None,
                warning=warnings,
            )
            _build_naming_faults(app)
    except SphinxError as error:
        if isinstance(error.__cause__, ContentError | OSError):
            raise error.__cause__ from None
        raise InputError(f"The build failed: {' '.join(str(error).split())}") from error
    return RulebookDomain.of(app.env).resolver, warnings.problems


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


class _WarningLog(io.StringIO):
    """Sphinx's warning stream, which is handed one whole message at a time."""

    def __init__(self, source: Path) -> None:
        super().__init__()
        self.prefix = f"{source.resolve()}{os.sep}"
        self.problems: list[Problem] = []

    def write(self, message: str) -> int:
        text = _COLOUR.sub("", message).replace(self.prefix, "").strip()
        if (match := _WARNING.match(text)) and "[rulebook." not in text:
            what = " ".join(text[match.end() :].split())
            where = (match["file"] or "conf.py").replace(os.sep, "/"), int(match["line"] or 1)
            self.problems.append(Problem(*where, Code.MARKUP, what))
        return len(message)
