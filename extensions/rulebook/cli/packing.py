"""The command that packs an owner's own copy for their phone."""

import click

from rulebook.cli.common import Session, json_option, progress


@click.command(epilog="Example: rulebook pack")
@json_option
@click.pass_obj
def pack(session: Session) -> None:
    """Write your private site as one file, for your phone."""
    progress("Building the site, with your own copy and without…")
    from rulebook.sphinxext.site.pack import write_pack

    file, problems = write_pack(session.rulebook.project)
    for problem in problems:
        progress(problem.as_warning())
    session.answer({"file": str(file)}, lambda: click.echo(f"Wrote {file}"))
    progress(
        'Move it to your phone, open the published site there, and choose "Add your own copy". '
        "It holds the publisher's text, so do not share it."
    )


COMMANDS = [pack]
