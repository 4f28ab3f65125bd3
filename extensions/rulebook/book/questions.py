"""Search questions that are kept in files of their own, under `crossref/questions/`."""

from pathlib import Path
from typing import NamedTuple

from rulebook.book.documents import Reference
from rulebook.book.spans import Aligner
from rulebook.support.yamlfiles import read_file
from rulebook.support.yamlnodes import Node, as_items, as_text

QUESTIONS_FOLDER = "crossref/questions"


class FiledQuestions(NamedTuple):
    """The questions that one file gives for one entry."""

    file: str
    entry: Reference
    questions: list[str]


def read_questions(root: Path) -> list[FiledQuestions]:
    """The questions in every file under `crossref/questions/`."""
    paths = sorted((root / QUESTIONS_FOLDER).rglob("[!.#]*.yaml"))
    files = [path.relative_to(root).as_posix() for path in paths]
    return [
        FiledQuestions(file, Aligner.of(key).value(str(key)), _questions(listed))
        for file in files
        for key, listed in read_file(root, file, "questions").mapping("questions").items()
    ]


def _questions(listed: Node) -> list[str]:
    return [" ".join(as_text(question).split()) for question in as_items(listed) if question]
