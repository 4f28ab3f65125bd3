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
    from rulebook.revision.diff.wording import EditSpan
    from rulebook.sphinxext.build import Build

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
    from rulebook.revision.diff.editions import folder_files, folder_named, revision_files
    from rulebook.revision.diff.sides import side_reader

    start = Path(session.folder or ".").resolve()
    own = folder_named(".", start)
    folders = [folder_named(name, start) for name in (old, new)]
    files = [
        folder_files(folder, private) if folder else revision_files(name, own or start)
        for name, folder in zip((old, new), folders, strict=True)
    ]
    # An owner's copy is kept nowhere but in its own project.
    is_cached = own and not private and os.access(own, os.W_OK)
    cache = own / "_build/cache/diff" if own and is_cached else None
    are_own = own and all(folder in (None, own) for folder in folders)
    with side_reader(cache, _compile, Project.at(own) if own and are_own else None) as reader:
        progress(f"Reading {old}")
        before = reader.read(old, files[0])
        progress(f"Reading {new}")
        after = reader.read(new, files[1])
    models = before.model, after.model
    comparison = compare(*models, (before.places, after.places), reader.fingerprints)
    if html:
        names = _edition_names(models, (_side_name(old, folders[0]), _side_name(new, folders[1])))
        _write_page(
            html, comparison, models, names, Project.at((folders[1] or own or start).resolve())
        )
    session.answer(comparison.as_json(), lambda: _print_comparison(comparison, brief=bool(html)))


def _compile(project: Project) -> "Build":
    from rulebook.sphinxext.build import compile_model

    return compile_model(project, private=project.has_local)


def _side_name(typed: str, folder: Path | None) -> str:
    if folder is None:
        return "the last commit" if typed == "HEAD" else typed
    return "the present text" if typed == "." else folder.resolve().name


def _edition_names(models: tuple[Model, Model], typed: tuple[str, str]) -> tuple[str, str]:
    """As `books.yaml` has them if they differ there, and otherwise as they were typed."""
    first, second = (str(model.editions[-1]) if model.editions else "" for model in models)
    return typed if first == second else (first or typed[0], second or typed[1])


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
    minor = [change for change in comparison.changes if change.is_minor]
    kinds["changed"] = [change for change in kinds["changed"] if not change.is_minor]
    for kind, changes in kinds.items():
        if changes and not brief:
            click.echo(style(kind.capitalize(), bold=True))
            for change in changes:
                _print_change(change)
    if minor and not brief:
        click.echo(style("Only in case, punctuation or emphasis", bold=True))
        print_text("; ".join(map(_named, minor)), 2)
    if comparison.review and not brief:
        click.echo(style("To review", bold=True))
        for item in comparison.review:
            print_text(f"{item.label} {item.title}", 2, "cyan")
            for file, line, target in item.places:
                click.echo(f"    {file}:{line}: cites {comparison.reason(item, target)}")
    counts = ", ".join(f"{len(changes)} {kind}" for kind, changes in kinds.items())
    counts += f", {len(minor)} only in case, punctuation or emphasis" if minor else ""
    summary = f"{counts}; {len(comparison.review)} to review."
    click.echo(summary if comparison.changes else "No changes.")


def _named(change: "Change") -> str:
    from rulebook.revision.diff.items import TITLE

    if change.is_entry:
        return f"{change.old_label} -> {change.label}" if change.renumbered else change.label
    title = "".join(span.text for span in change.parts.get(TITLE, []) if span.kind != "removed")
    return f"{change.label} {title}".strip()


def _print_change(change: "Change") -> None:
    from rulebook.revision.diff.items import TITLE
    from rulebook.revision.diff.wording import lines_of

    def worded(spans: list["EditSpan"]) -> str:
        return "".join(_marked(each) if change.kind == "changed" else each.text for each in spans)

    is_moved = change.renumbered or change.kind == "moved"
    name = f"{change.old_label} -> {change.label}" if is_moved else change.label
    print_text(f"{name}  {worded(change.parts.get(TITLE, []))}", 2, "cyan")
    for heading, spans in change.parts.items():
        edited = [line for line in lines_of(spans) if any(s.kind != "same" for s in line)]
        if edited and heading != TITLE:
            print_text(heading and f"{heading}:", 4, "yellow")
            print_text("\n".join(map(worded, edited)), 6 if heading else 4)


def _marked(span: "EditSpan") -> str:
    """As git's word diff marks it, with the middle of a long unchanged stretch left out."""
    bullet = re.match(r" *- | ?", span.text)
    lead = bullet[0] if bullet else ""
    words = span.text[len(lead) :].split()
    if span.kind == "same" and len(words) > 3 * _CONTEXT:
        words[_CONTEXT:-_CONTEXT] = ["…"]
    mark = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}[span.kind]
    return lead + mark.format(" ".join(words))
