"""The command that compares two editions."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebook.book.model import Model
from rulebook.cli.common import Session, json_option, progress
from rulebook.cli.terminal import print_text, style
from rulebook.support.project import Project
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
    from rulebook.revision.diff.page import render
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
        write_if_changed(html, render(comparison, old, new).encode(errors="replace"))
        progress(f"Wrote {html}")
    session.answer(comparison.as_json(), lambda: _print_comparison(comparison, brief=bool(html)))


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
