"""The commands that answer a player: show, search, refs and path."""

from itertools import pairwise

import click

from rulebook.book.model import Entry, Json, Model
from rulebook.cli.common import Session, json_option, progress
from rulebook.cli.games import print_marked_text, print_table_marks
from rulebook.cli.terminal import (
    print_heading,
    print_highlighted,
    print_labelled,
    print_notices,
    print_text,
    style,
    without_controls,
)
from rulebook.support.project import BOOKS_FILE
from rulebook.views.export import export_entry
from rulebook.views.lookup import opening_words
from rulebook.views.notes import attribution, flags, note_heading


@click.command(epilog="Example: rulebook show 63.51")
@click.argument("number", metavar="ID", nargs=-1, required=True)
@click.option("--quote", is_flag=True, help="Print it with its link, as Markdown for a chat.")
@json_option
@click.pass_obj
def show(session: Session, number: tuple[str, ...], quote: bool) -> None:
    """Print a rule, with its clauses, its notes and what cites it."""
    shown = session.rulebook.show(" ".join(number))
    model = session.rulebook.last_model
    if quote:
        _answer_with_quote(session, model, shown)
    else:
        session.answer(shown, lambda: _print_entry(model, shown))


def _answer_with_quote(session: Session, model: Model, shown: Json) -> None:
    """Only the quote goes to standard output, so that it can be piped to the clipboard."""
    from rulebook.book.publishing import published_at
    from rulebook.views.quotes import quote

    entry = model.entries[shown["id"]]
    site = "" if entry.local else published_at(model)
    notices = list(shown["notices"])
    if entry.local:
        notices.append("This is from your own copy, so the link leads nowhere for anyone else.")
    elif not site:
        notices.append(f"For a link that works outside the site, set url in {BOOKS_FILE}.")
    for notice in notices:
        progress(notice)
    text = quote(model, entry, site)
    session.answer(shown | {"quote": text}, lambda: click.echo(without_controls(text)))


def _print_entry(model: Model, shown: Json) -> None:
    print_notices(shown["notices"])
    above = [entry.title or entry.number for entry in model.ancestors(shown["id"])]
    print_text(" > ".join([model.books[model.entries[shown["id"]].book].title, *above]), dim=True)
    print_heading(model, shown["id"])
    print_text(" ".join(f"[{flag.text}]" for flag in flags(model, shown["id"])), colour="yellow")
    _print_body(model, shown, 0)
    if page := model.entries[shown["id"]].source_page:
        print_text(f"From {'page ' * page.isdecimal()}{page} of the source.", dim=True)
    pairs = model.counterparts_of(shown["id"])
    family = model.with_clauses(shown["id"])
    others = dict.fromkeys(rule for pair in pairs for rule in pair.rules if rule not in family)
    for heading, listed in (("Cited by", shown["cited_by"]), ("Counterparts", others)):
        if listed:
            click.echo()
            print_text(f"{heading}: {', '.join(map(model.label, listed))}", dim=True)


def _print_body(model: Model, shown: Json, indent: int) -> None:
    if shown["text"] and not indent:
        click.echo()
    print_marked_text(model, shown, indent)
    children = model.children(shown["id"])
    for clause in (child for child in children if child.kind == "clause"):
        click.echo()
        print_heading(model, clause.id, indent + 2)
        _print_body(model, export_entry(model, clause), indent + 4)
    for table in (table for table in model.tables.values() if table.owner == shown["id"]):
        click.echo("\n" + " " * indent + style(table.title, "yellow", bold=True))
        print_table_marks(shown, table.name, indent + 2)
        print_text(table.chart, indent + 2)
        print_text(f"To work it out: rulebook eval {table.name}", indent + 2, dim=True)
    family = model.with_clauses(shown["id"])
    for table in model.tables.values():
        if table.owner not in family and shown["id"] in map(model.rule_of, table.rules):
            print_text(f"{table.title}: rulebook eval {table.name}", indent, dim=True)
    for note in shown["notes"]:
        heading = note_heading(model, note["kind"], filed="file" in note)
        click.echo("\n" + " " * indent + style(heading, "yellow", bold=True))
        print_text(note.get("question", ""), indent + 2)
        print_text(note["text"], indent + 2)
        if "source" in note:
            print_text(attribution(note["source"], note["date"]), indent + 2, dim=True)
    for cite in shown["cites"]:
        if cite["status"] == "outside":
            print_text(f"{model.label(cite['to'])} is not in this edition.", indent, dim=True)
    if headings := [child for child in children if child.kind != "clause"]:
        click.echo()
        for child in headings:
            _print_subrule(model, child, indent + 2)


def _print_subrule(model: Model, entry: Entry, indent: int) -> None:
    """Print its title, or its whole text if it has none, since that may finish a sentence."""
    if entry.title:
        print_heading(model, entry.id, indent)
    elif not entry.text or not model.entries[entry.parent or entry.id].parent:
        print_heading(model, entry.id, indent, opening_words(model, entry))
    else:
        first, _, rest = entry.text.partition("\n")
        print_heading(model, entry.id, indent, first)
        print_text(rest, indent + len(model.label(entry.id)) + 2)


@click.command(
    epilog="Example: rulebook search siberian garrison",
    context_settings={"ignore_unknown_options": True},  # so that "-1 DM" is a query
)
@click.argument("words", metavar="QUERY", nargs=-1)
@click.option("--limit", type=click.IntRange(1), default=10, help="At most this many results.")
@click.option("--book", metavar="KEY", help="Search this book only.")
@click.option("--game", metavar="KEY", help="Mark what is no part of this game, and rank it lower.")
@json_option
@click.pass_obj
def search(
    session: Session, words: tuple[str, ...], limit: int, book: str | None, game: str | None
) -> None:
    """Find rules by number or in your own words."""
    found = session.rulebook.search(" ".join(words), limit, book, game)
    session.answer(found, lambda: _print_results(session, found))


def _print_results(session: Session, found: Json) -> None:
    print_notices(found["notices"])
    texts = [also for also in found["also"] if also["kind"] == "text"]
    offers = [also for also in found["also"] if also["kind"] != "text"]
    shown = list(found["results"])
    for text in reversed(texts):
        shown.insert(text["position"], text)
    if found["absent"] and shown:
        click.echo()
    for result in shown:
        if "id" in result:
            print_labelled(result["label"], result["title"])
        else:
            print_text(f"{result['title']} ({result['url']})", colour="cyan")
        print_text(" > ".join(result["above"]), 2, dim=True)
        if result.get("applies") is False:
            others = ", ".join(map(session.rulebook.last_model.label, result.get("instead", [])))
            print_text(f"Not in your game.{others and f' See {others}.'}", 2, "yellow")
        print_highlighted(result["snippet"], result["highlights"], 2)
        click.echo()
    if not (shown or found["absent"]):
        click.echo("Nothing found.")
    if offers:
        click.echo(style("Also", bold=True))
    for offer in offers:
        print_text(f"{offer['title']} ({offer['kind']}: {offer['url']})", 2)


@click.command(epilog="Example: rulebook refs 81.41 --depth 2")
@click.argument("number", metavar="ID", nargs=-1, required=True)
@click.option("--depth", type=click.IntRange(1), default=1, help="Follow this many steps.")
@json_option
@click.pass_obj
def refs(session: Session, number: tuple[str, ...], depth: int) -> None:
    """List what a rule cites, what cites it, and its counterparts and conflicts."""
    found = session.rulebook.refs(" ".join(number), depth)
    session.answer(found, lambda: _print_refs(session.rulebook.last_model, found))


def _print_refs(model: Model, found: Json) -> None:
    print_notices(found["notices"])
    print_heading(model, found["id"])
    for key, heading in (("cites", "Cites"), ("cited_by", "Cited by"), ("related", "Related")):
        click.echo("\n" + style(heading, bold=True) + ("" if found[key] else ": none"))
        for rule in found[key]:
            print_heading(model, rule, 2)


@click.command(epilog="Example: rulebook path 63.51 9.82")
@click.argument("start", metavar="FROM")
@click.argument("end", metavar="TO")
@json_option
@click.pass_obj
def path(session: Session, start: str, end: str) -> None:
    """Find the shortest chain of citations between two rules."""
    found = session.rulebook.path(start, end)
    session.answer(found, lambda: _print_chain(session.rulebook.last_model, found["path"]))


def _print_chain(model: Model, chain: list[str]) -> None:
    citations = set(model.rule_citations())
    print_heading(model, chain[0])
    for previous, rule in pairwise(chain):
        print_text("cites" if (previous, rule) in citations else "is cited by", 2, dim=True)
        print_heading(model, rule)


COMMANDS = [show, search, refs, path]
