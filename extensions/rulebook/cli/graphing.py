"""The command that writes the reference graph."""

import click

from rulebook.cli.common import Session, json_option, private_option


@click.command(epilog="Example: rulebook graph --format dot | dot -Tsvg > rules.svg")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["graphml", "dot", "json"], case_sensitive=False),
    default="json",
    show_default=True,
    help="The format to print.",
)
@private_option
@json_option
@click.pass_obj
def graph(session: Session, format_: str, private: bool) -> None:
    """Print the graph of citations, counterparts and conflicts."""
    from rulebook.views.graph import reference_graph
    from rulebook.views.graphfiles import WRITERS

    model = session.rulebook.snapshot(private).model
    # As bytes: all three formats are UTF-8, whatever the terminal's encoding.
    click.echo(WRITERS[format_](reference_graph(model)).encode())


COMMANDS = [graph]
