"""The command that compares two editions."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import click

from rulebook.book.model import Model
from rulebook.cli.common import Session, json_option, progress
from rulebook.cli.terminal import print_text, style
from rulebook.support.project import BOOKS_FILE, Project
from rulebook.support.textfiles import write_if_changed

if TYPE_CHECKING:
    from rulebook.revision.diff.changes import Change, Comparison
    from rulebook.revision.diff.wording import Span

_CONTEXT = 10  # words


@click.command(epilog="Example: rulebook diff HEAD~1 HEAD --html changes.html")
@click.argument("old")
@click.argument("new")
@click.option("--html", type=click.Path(path_type=Path, dir_okay=False), help="Write a page here.")
@click.option("--private", is_flag=True, help="Include a folder's own imported chapters.")
@json_option
@click.pass_obj
def diff(session: Session, old: str, new: str, html: Path | None, private: bool) -> None:
    """Compare two editions. Each is a project folder or a git revision."""
    from rulebook.revision.diff.changes import compare
    from rulebook.revision.diff.editions import content_of, temporary_project
    from rulebook.revision.diff.review import CitationSites, citing_places
    from rulebook.revision.renumber.locating import Sources
    from rulebook.sphinxext.build import compile_model

    def read(name: str, files: dict[str, bytes]) -> tuple[Model, CitationSites]:
        progress(f"Reading {name}")
        with temporary_project(name, files) as copy:
            built = compile_model(copy, private=copy.has_local)
            return built.model, citing_places(Sources(built.resolver, copy.root))

    def repository() -> Path:
        start = Path(session.folder or ".").resolve()
        found = Project.find(session.folder).root
        return found if start.is_relative_to(found) else start

    first, second = (content_of(name, repository, private) for name in (old, new))
    (before, cited_before), (after, cited_after) = read(old, first), read(new, second)
    comparison = compare(before, after, (cited_before, cited_after))
    if html:
        names = _edition_names((old, before), (new, after))
        folder = Path(new) if Path(new, BOOKS_FILE).is_file() else repository()
        _write_page(html, comparison, (before, after), names, Project.find(folder))
    session.answer(comparison.as_json(), lambda: _print_comparison(comparison, brief=bool(html)))


def _edition_names(old: tuple[str, Model], new: tuple[str, Model]) -> tuple[str, str]:
    """As `books.yaml` has them if they differ there, and otherwise as they were typed."""

    def typed(name: str) -> str:
        if not Path(name, BOOKS_FILE).is_file():
            return "the last commit" if name == "HEAD" else name
        return "the present text" if name == "." else Path(name).resolve().name

    first, second = (str(model.editions[-1]) if model.editions else "" for _, model in (old, new))
    if first == second:
        first = second = ""
    return first or typed(old[0]), second or typed(new[0])


def _write_page(
    file: Path,
    comparison: "Comparison",
    models: tuple[Model, Model],
    names: tuple[str, str],
    project: Project,
) -> None:
    from rulebook.book.publishing import published_at
    from rulebook.revision.diff.page import list_changes, render_page

    new = models[1]
    private = any(entry.local for entry in new.entries.values())
    site = "" if private else published_at(new)
    if not site:
        built = project.site(private)
        site = f"{built.resolve().as_uri()}/"
        with suppress(ValueError):  # on Windows, it may be on another drive
            site = quote(Path(os.path.relpath(built, file.resolve().parent)).as_posix()) + "/"
        progress(f"The links lead to the site in {built}. Or set url in {BOOKS_FILE}.")
    page = render_page(comparison, list_changes(comparison, *models, names), new, site)
    write_if_changed(file, page.encode(errors="replace"))
    progress(f"Wrote {file}")


def _print_comparison(comparison: "Comparison", brief: bool) -> None:
    kinds = {kind: comparison.of_kind(kind) for kind in ("changed", "added", "removed", "moved")}
    for kind, changes in kinds.items():
        if changes and not brief:
            click.echo(style(kind.capitalize(), bold=True))
            for change in changes:
                _print_change(change)
    if comparison.review and not brief:
        click.echo(style("To review", bold=True))
        for item in comparison.review:
            print_text(f"{item.label} {item.title}", 2, "cyan")
            for file, line, target in item.places:
                click.echo(f"    {file}:{line}: cites {comparison.reason(item, target)}")
    counts = ", ".join(f"{len(changes)} {kind}" for kind, changes in kinds.items())
    summary = f"{counts}; {len(comparison.review)} to review."
    click.echo(summary if comparison.changes else "No changes.")


def _print_change(change: "Change") -> None:
    from rulebook.revision.diff.items import TITLE
    from rulebook.revision.diff.wording import lines_of

    def worded(spans: list["Span"]) -> str:
        return "".join(_marked(each) if change.kind == "changed" else each.text for each in spans)

    is_moved = change.renumbered or change.kind == "moved"
    name = f"{change.old_label} -> " * is_moved + change.label
    print_text(f"{name}  {worded(change.parts.get(TITLE, []))}", 2, "cyan")
    for heading, spans in change.parts.items():
        edited = [line for line in lines_of(spans) if any(s.kind != "same" for s in line)]
        if edited and heading != TITLE:
            print_text(heading and f"{heading}:", 4, "yellow")
            print_text("\n".join(map(worded, edited)), 6 if heading else 4)


def _marked(span: "Span") -> str:
    """As git's word diff marks it, with the middle of a long unchanged stretch left out."""
    bullet = re.match(r" *- | ?", span.text)
    lead = bullet[0] if bullet else ""
    words = span.text[len(lead) :].split()
    if span.kind == "same" and len(words) > 3 * _CONTEXT:
        words[_CONTEXT:-_CONTEXT] = ["…"]
    mark = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}[span.kind]
    return lead + mark.format(" ".join(words))
