"""The command that fills in the worksheet from a saved file."""

from itertools import groupby

import click

from rulebook.book.model import Json, Model
from rulebook.cli.common import Session, json_option
from rulebook.cli.terminal import print_notices, print_section, style


@click.command(epilog="Example: rulebook worksheet our-game.json")
@click.argument("file", type=click.Path(readable=False))
@click.option("--steps", is_flag=True, help="Show how each figure is worked out.")
@json_option
@click.pass_obj
def worksheet(session: Session, file: str, steps: bool) -> None:
    """Print the sheets for a file saved from the worksheet page.

    FILE holds {"format": 2, "inputs": {...}}. An input that it leaves out is listed as still to
    enter, and no figure that depends on it is given. In format 1 it takes the sample's answer.
    """
    filled = session.rulebook.worksheet(file)
    session.answer(filled, lambda: _print(session.rulebook.last_model, filled, steps))


def _print(model: Model, filled: Json, steps: bool) -> None:
    _print_checks(model, filled)
    for sheet in filled["sheets"]:
        click.echo(style(f"{sheet['title']}\n{'=' * len(sheet['title'])}", bold=True))
        for section in sheet["sections"]:
            rows = [row for part in section["parts"] for row in _rows(model, part, steps)]
            print_section(section["title"], rows + _waiting("Figures", section["waiting"]))
        for heading, kind in (("Assumptions", "assumption"), ("Notes", "note")):
            remarks = [remark for remark in sheet["remarks"] if remark["kind"] == kind]
            rows = [("-", f"{', '.join(each['subjects'])}: {each['text']}") for each in remarks]
            print_section(heading, rows)
        click.echo()
    manual = [
        (f"{number}.", f"{step['text']} ({model.label(step['rule'])})")
        for number, step in enumerate(filled["manual"], 1)
    ]
    print_section("Still to do by hand", manual + _waiting("Steps", filled["manual_waiting"]))


def _print_checks(model: Model, filled: Json) -> None:
    """What a reader must know before trusting the sheets."""
    if not (filled["missing"] or filled["sample"] or filled["warnings"]):
        return
    print_notices(["Check these answers before you use the sheets."])
    warnings = [
        ("-", f"{each['text']} ({model.label(each['rule'])}) See {_names(each['inputs'])}.")
        for each in filled["warnings"]
    ]
    print_section("Warnings", warnings)
    print_section("Still to enter", _by_group(filled["missing"]))
    print_section("Taken from the sample game", _by_group(filled["sample"]))
    click.echo()


def _names(inputs: list[Json]) -> str:
    return ", ".join(each["name"] for each in inputs) or "the answers that lead to it"


def _by_group(inputs: list[Json]) -> list[tuple[str, str]]:
    groups = groupby(inputs, lambda each: each["group"])
    return [("-", f"{group}: {_names(list(members))}") for group, members in groups]


def _waiting(things: str, names: list[str]) -> list[tuple[str, str]]:
    return [("?", f"{things} that wait for {', '.join(names)} are left out.")] if names else []


def _rows(model: Model, part: Json, steps: bool) -> list[tuple[str, str]]:
    figures = [
        f"{figure['label']}: {figure['text']} ({', '.join(map(model.label, figure['rules']))})"
        for figure in part["figures"]
    ]
    lines = [f"{part['label']}. {'; '.join(figures)}"] if part["label"] else figures
    rows = [("-", line) for line in lines]
    if steps:
        rows += [("", f"{line['text']} ({model.label(line['rule'])})") for line in part["trace"]]
    return rows


COMMANDS = [worksheet]
