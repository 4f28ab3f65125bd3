"""The command that fills in the worksheet from a saved file."""

import click

from rulebook.book.model import Json, Model
from rulebook.cli.common import Session, json_option
from rulebook.cli.terminal import print_remarks, print_section, style


@click.command(epilog="Example: rulebook worksheet our-game.json")
@click.argument("file", type=click.Path(readable=False))
@click.option("--steps", is_flag=True, help="Show how each figure is worked out.")
@json_option
@click.pass_obj
def worksheet(session: Session, file: str, steps: bool) -> None:
    """Print the sheets for a file saved from the worksheet page.

    FILE holds {"format": 1, "inputs": {...}}. Inputs that it leaves out take their defaults.
    """
    filled = session.rulebook.worksheet(file)
    session.answer(filled, lambda: _print(session.rulebook.last_model, filled, steps))


def _print(model: Model, filled: Json, steps: bool) -> None:
    for sheet in filled["sheets"]:
        click.echo(style(f"{sheet['title']}\n{'=' * len(sheet['title'])}", bold=True))
        for section in sheet["sections"]:
            rows = [row for part in section["parts"] for row in _rows(model, part, steps)]
            print_section(section["title"], rows)
        print_remarks(sheet)
        click.echo()
    manual = [
        (f"{number}.", f"{step['text']} ({model.label(step['rule'])})")
        for number, step in enumerate(filled["manual"], 1)
    ]
    print_section("Still to do by hand", manual)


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
