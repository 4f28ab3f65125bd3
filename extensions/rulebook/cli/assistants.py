"""The commands that bring in a language model: questions and mcp. Each needs an extra."""

from collections import Counter
from importlib.util import find_spec
from typing import TYPE_CHECKING

import click

from rulebook.book.model import Entry, Json, Model, is_local
from rulebook.cli.common import Session, counted, json_option, progress
from rulebook.support.errors import InputError, RulebookError
from rulebook.support.project import Project

if TYPE_CHECKING:
    from rulebook.assistant.endpoint import ChatEndpoint
    from rulebook.assistant.store import QuestionStore

_MOST_FAILURES = 10  # in a row


def _need(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise InputError(
            f"This needs the extra `{extra}`. Install the program again as"
            f" awaw-rulebook[{extra}], or add the package `{module}` to its environment."
        )


@click.command(
    epilog="Example: rulebook questions --endpoint http://localhost:11434/v1 --model llama3.2"
)
@click.option(
    "--endpoint", required=True, metavar="URL", help="A server of OpenAI's chat protocol."
)
@click.option("--model", "name", required=True, metavar="NAME", help="The model, as it names it.")
@click.option("--book", metavar="KEY", help="This book only.")
@json_option
@click.pass_obj
def questions(session: Session, endpoint: str, name: str, book: str | None) -> None:
    """Have your own language model write search questions for each rule.

    The rules' text is sent to the endpoint, with the key in RULEBOOK_API_KEY if that is set. Run it
    again to go on after a break, or to redo the rules that have changed.
    """
    _need("openai", "questions")
    from rulebook.assistant.endpoint import ChatEndpoint
    from rulebook.assistant.store import QuestionStore

    chat, project = ChatEndpoint(endpoint, name), session.rulebook.project
    store = QuestionStore(project, session.rulebook.snapshot().model)
    waiting = store.waiting(book)
    _say_what_is_sent(store.model, waiting, chat)
    try:
        store.save({}, name)  # it files again the questions of rules that have moved or gone
        done = _ask_about(waiting, chat, store)
    finally:
        _record_in_lock(project, store.written)

    def as_text() -> None:
        if waiting:
            written = counted(done["questions"], "question")
            click.echo(f"Wrote {written} for {counted(done['rules'], 'rule')}.")
        else:
            click.echo("Every rule has its questions. Nothing was sent.")
        for file in sorted(store.written):
            click.echo(f"  {file}")
        if done["skipped"]:
            click.echo(f"{len(done['skipped'])} got none. Run it again to retry just those.")

    session.answer(done | {"files": sorted(store.written)}, as_text)


def _say_what_is_sent(model: Model, rules: list[Entry], chat: "ChatEndpoint") -> None:
    where = "on this computer" if chat.is_on_this_computer else "which is NOT on this computer"
    for (key, is_private), count in Counter((rule.book, rule.local) for rule in rules).items():
        whose = "this project's text"
        if is_private or model.books[key].imported:
            whose = (
                f"its publisher's text, from {'your private copy' if is_private else 'an import'}"
            )
        progress(
            f"Sending {counted(count, 'rule')} of {model.books[key].title} ({whose}) to"
            f" {chat.model} at {chat.url}, {where}. Ctrl-C stops it, and keeps what is done."
        )


def _ask_about(rules: list[Entry], chat: "ChatEndpoint", store: "QuestionStore") -> Json:
    """Each rule's questions are saved as they come."""
    from rulebook.assistant.endpoint import ServerFault, Unanswered
    from rulebook.assistant.questions import rule_for_asking

    counts, skipped, failures = list[int](), list[Json](), 0
    for at, rule in enumerate(rules, 1):
        step = f"[{at}/{len(rules)}] {store.model.label(rule.id)}"
        try:
            asked = chat.questions(rule_for_asking(store.model, rule))
        except Unanswered as error:
            progress(f"{step} is skipped: {error}")
            skipped.append({"id": rule.id, "reason": str(error)})
            failures += 1
            # A model that has answered before may only dislike this chapter.
            if failures >= _MOST_FAILURES and (isinstance(error, ServerFault) or store.is_empty):
                cause = (
                    f"{failures} rules in a row got no questions. Check the model and its server."
                )
                raise InputError(_stopped(cause, counts)) from None
        except InputError as error:
            raise InputError(_stopped(str(error), counts)) from None
        else:
            store.save({rule.id: asked}, chat.model)
            progress(f"{step}: {counted(len(asked), 'question')}")
            counts.append(len(asked))
            failures = 0
    return {"rules": len(counts), "questions": sum(counts), "skipped": skipped}


def _stopped(cause: str, counts: list[int]) -> str:
    kept = " The questions so far are saved, and the next run goes on from there."
    return cause + kept if counts else cause


def _record_in_lock(project: Project, files: set[str]) -> None:
    """The ids in a file of questions are citations, which the check wants to find in the lock."""
    from rulebook.revision.lock.locking import lock_project, read_lock_file
    from rulebook.sphinxext.build import compile_model

    if not all(map(is_local, files)) and read_lock_file(project) is not None:
        try:
            lock_project(project, lambda each: compile_model(each, private=False))
        except RulebookError as error:
            progress(f"The questions are saved, but the lock does not record them. {error}")


@click.command(epilog="Example: rulebook -C ~/my-book mcp")
@click.option("--write", is_flag=True, help="Also let the assistant write search questions.")
@click.pass_obj
def mcp(session: Session, write: bool) -> None:
    """Serve the book to an assistant: an MCP server on standard input and output."""
    _need("mcp", "mcp")
    from rulebook.assistant.server import create_server

    def on_write(files: set[str]) -> None:
        _record_in_lock(session.rulebook.project, files)

    create_server(session.rulebook, on_write if write else None).run()


COMMANDS = [questions, mcp]
