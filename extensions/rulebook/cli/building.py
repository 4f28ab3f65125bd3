"""The commands that work on the whole edition: check, build and export."""

from collections.abc import Iterator
from pathlib import Path

import click

from rulebook.book.model import is_local
from rulebook.cli.common import Session, json_option, print_json, private_option, progress
from rulebook.support.cores import stand_by
from rulebook.support.diagnostics import Code, Problem
from rulebook.support.errors import ContentError, InputError
from rulebook.support.lastbuild import fresh_books, problems_if_fresh
from rulebook.support.project import BOOK_FILES, Project
from rulebook.support.textfiles import UTF8, encoding_of, first_line_not_utf8
from rulebook.views.graphviews import GRAPH_MODULE


@click.command(epilog="Example: rulebook check --github")
@click.option("--github", is_flag=True, help="Print GitHub annotations.")
@json_option
@click.pass_obj
def check(session: Session, github: bool) -> int:
    """Report broken citations and other faults; exit 1 if there are any."""
    from rulebook.revision.lock.lockfile import LOCK_FILE

    project = session.rulebook.project
    problems, warnings = _find_problems(project)

    def annotation(problem: Problem, level: str) -> str:
        return problem._replace(file=project.path_in_repository(problem.file)).as_github(level)

    def as_text() -> None:
        for problem in problems:
            click.echo(annotation(problem, "error") if github else problem)
        for warning in warnings:
            click.echo(annotation(warning, "warning") if github else warning.as_warning())
        progress(f"{len(problems) or 'No'} problem{'' if len(problems) == 1 else 's'}.")
        if not (project.root / LOCK_FILE).is_file():
            progress(
                "Run `rulebook lock`, and the check will also catch a rule that moves or goes."
            )

    listed = {"problems": problems, "warnings": warnings}
    session.answer({key: [p._asdict() for p in found] for key, found in listed.items()}, as_text)
    return 1 if problems else 0


def _find_problems(project: Project) -> tuple[list[Problem], list[Problem]]:
    """The edition is checked alone, so that an owner's import cannot mend a citation of ours."""
    from rulebook.sphinxext.build import compile_model

    try:
        public = compile_model(project, private=False)
        private = compile_model(project, private=True).problems if project.has_local else []
    except ContentError as error:
        return [error.problem], []
    warnings = [problem for problem in private if is_local(problem.file)]
    return public.problems, [*_other_encodings(project), *sorted(public.model.warnings), *warnings]


def _other_encodings(project: Project) -> Iterator[Problem]:
    for name, path in project.sources(private=True).items():
        data = Path(path).read_bytes() if name.endswith((".md", ".yaml", ".json")) else b""
        if (encoding := encoding_of(data)) != UTF8:
            message = f"this file was read as {encoding}, which is a guess. Save it as UTF-8"
            yield Problem(name, first_line_not_utf8(data), Code.ENCODING, message)


@click.command(epilog="Example: rulebook build --format pdf")
@click.option(
    "--format",
    "book_format",
    type=click.Choice(["html", *BOOK_FILES]),
    default="html",
    help="The site, or the whole book as one file.",
)
@private_option
@json_option
@click.pass_obj
def build(session: Session, book_format: str, private: bool) -> None:
    """Write the site or the book. Faults are warned of and marked on the page."""
    project = session.rulebook.project
    private = private or project.is_all_private
    if book_format == "html":
        site, problems = build_site_and_warn(project, private)
        data, written = {"site": str(site)}, site / "index.html"
    else:
        written, problems = _build_book(project, private, book_format)
        data = {"file": str(written)}
    listed = [problem._asdict() for problem in problems]
    session.answer({**data, "problems": listed}, lambda: click.echo(f"Wrote {written}"))


def _build_book(project: Project, private: bool, book_format: str) -> tuple[Path, list[Problem]]:
    if book_format == "pdf":
        _need_typst()
    progress("Building the book…")
    from rulebook.sphinxext.build import build_book, build_site

    problems = build_book(project, private, book_format).problems
    for problem in problems:
        progress(problem.as_warning())
    if project.site(private).is_dir():
        build_site(project, private)  # so that its home page offers the file
    return project.book_file(book_format, private), problems


def _need_typst() -> None:
    try:
        import typst  # noqa: F401
    except ImportError:
        raise InputError(
            "The PDF needs Typst, which is not installed, since there is none for Windows on Arm. "
            "Elsewhere, `pip install typst` adds it. `--format epub` and `--format single` need "
            "nothing more, and a browser can print the latter."
        ) from None


def build_if_changed(project: Project, private: bool, notice: str = "") -> list[Problem]:
    """Bring the site up to date, and give its problems. `notice` is said if that takes a build."""
    if (problems := problems_if_fresh(project, private)) is not None:
        return problems
    if notice:
        progress(notice)
    stand_by(GRAPH_MODULE)
    from rulebook.sphinxext.build import build_site

    return build_site(project, private).problems


def build_site_and_warn(project: Project, private: bool) -> tuple[Path, list[Problem]]:
    progress("Building the site…")
    problems = build_if_changed(project, private)
    for stale in sorted(BOOK_FILES.keys() - fresh_books(project, private)):
        if (file := project.book_file(stale, private)).is_file():
            again = f"rulebook build --format {stale}{' --private' if private else ''}"
            progress(f"The site leaves out {file.name}, which is out of date. Run `{again}`.")
    for problem in [*_other_encodings(project), *problems]:
        progress(problem.as_warning())
    return project.site(private), problems


@click.command(epilog="Example: rulebook export > rules.json")
@private_option
@json_option
@click.pass_obj
def export(session: Session, private: bool) -> None:
    """Print every entry and table as JSON."""
    print_json(session.rulebook.export(private))


COMMANDS = [check, build, export]
