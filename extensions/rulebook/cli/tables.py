"""The commands that list and run tables."""

import click

from rulebook.book.model import Json, Model
from rulebook.cli.common import Session, json_option
from rulebook.cli.terminal import (
    print_columns,
    print_remarks,
    print_section,
    print_text,
    style,
    wrap,
)
from rulebook.support.errors import InputError


@click.command(epilog="Example: rulebook tables support-adjustment")
@click.argument("name", required=False)
@json_option
@click.pass_obj
def tables(session: Session, name: str | None) -> None:
    """List the tables, or one table's inputs and outputs."""
    found = session.rulebook.tables(name)
    model = session.rulebook.snapshot().model
    session.answer(found, lambda: _print_table(model, found) if name else _print_list(model, found))


def _print_list(model: Model, found: Json) -> None:
    rows = [(t["name"], f"{t['title']} ({model.label(t['rules'][0])})") for t in found["tables"]]
    print_columns(rows, 0)


def _print_table(model: Model, table: Json) -> None:
    from rulebook.tables.values import as_typed

    click.echo(style(table["title"], bold=True))
    print_text(table["about"])
    print_text(", ".join(map(model.label, table["rules"])), dim=True)
    inputs = []
    for field in table["inputs"]:
        default = as_typed(field["default"]) or "none"
        need = "Required" if field["required"] else f"Default: {default}"
        inputs.append((field["name"], f"{field['label']}: {field['takes']}. {need}."))
    print_section("Inputs", inputs)
    print_section("Outputs", [(output["name"], output["label"]) for output in table["outputs"]])


@click.command("eval", epilog="Example: rulebook eval support-adjustment support=3 enemies=6,7")
@click.argument("name")
@click.argument("pairs", metavar="KEY=VALUE...", nargs=-1)
@click.option("--odds", is_flag=True, help="Leave the die unrolled; give each result's chance.")
@click.option("--game", metavar="KEY", help="Answer for this game, as the site does.")
@json_option
@click.pass_obj
def evaluate(
    session: Session, name: str, pairs: tuple[str, ...], odds: bool, game: str | None
) -> None:
    """Run a table, and show each step with its rule."""
    given = {} if game is None else {"game": game}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals or key in given:
            fault = f"{key} is given twice" if equals else f"Write {pair!r} as key=value"
            raise InputError(f"{fault}. `rulebook tables {name}` lists the inputs.")
        given[key] = value
    rulebook = session.rulebook
    result = rulebook.odds(name, given) if odds else rulebook.eval(name, given)
    session.answer(result, lambda: _print_result(rulebook.last_model, result))


def _print_result(model: Model, result: Json) -> None:
    for notice in result["notices"]:
        print_text(notice)
    if result["verdict"]:
        click.echo(style("\n".join(wrap(result["verdict"], 0, 0)), bold=True))
    for ruling in result["rulings"]:
        print_text(ruling)
    if result["game"]:
        print_text(f"Game: {result['game']['title']}", dim=True)
    if assumed := "; ".join(f"{each['label']}: {each['text']}" for each in result["assumed"]):
        print_text(f"Not given, and so assumed. {assumed}.", 0, "yellow")
    if result["moot"]:
        print_text(model.label(result["trace"][0]["rule"]), dim=True)
        return
    for shown in result["shown"]:
        click.echo("\n".join(wrap(f"{shown['label']}: {shown['text']}", 0, 2)))
    print_section("Steps", [(model.label(line["rule"]), line["text"]) for line in result["trace"]])
    chances = [
        (chance["chance"], f"{chance['text']} (roll {', '.join(map(str, chance['rolls']))})")
        for chance in result.get("odds", [])
    ]
    print_section("Odds", chances)
    print_remarks(result)


COMMANDS = [tables, evaluate]
