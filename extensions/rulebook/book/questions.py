"""Search questions that are kept in files of their own, under `crossref/questions/`."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulebook.book import ids
from rulebook.book.documents import Reference
from rulebook.book.model import Entry, Model
from rulebook.book.spans import Aligner
from rulebook.support.yamlfiles import read_file
from rulebook.support.yamlnodes import Node, as_items, as_text

QUESTIONS_FOLDER = "crossref/questions"


class FiledQuestions(NamedTuple):
    """The questions that one file gives for one entry."""

    file: str
    entry: Reference
    questions: list[str]
    # If they stand as a model wrote them, the digest of the rule's words at that time. There are
    # several if it wrote the same for several rules.
    written_for: frozenset[str] = frozenset()

    @property
    def entry_id(self) -> str:
        """The id that they are filed under."""
        return self.entry.target


class QuestionsFile(NamedTuple):
    """`written_by` names the language models that wrote it, if any did."""

    written_by: list[str]
    entries: list[FiledQuestions]


def question_files(root: Path, private: bool = False) -> list[str]:
    """The names of the files of questions. If `private`, with those of the owner's copy."""
    folders = [QUESTIONS_FOLDER, f"local/{QUESTIONS_FOLDER}"] if private else [QUESTIONS_FOLDER]
    paths = (path for each in folders for path in sorted((root / each).rglob("[!.#]*.yaml")))
    return [path.relative_to(root).as_posix() for path in paths]


def read_questions(root: Path, private: bool = False) -> list[FiledQuestions]:
    """The questions in every such file."""
    files = (read_questions_file(root, name) for name in question_files(root, private))
    return [filed for file in files for filed in file.entries]


def read_questions_file(root: Path, name: str) -> QuestionsFile:
    """Its digests name no rule, so that renumbering need not touch them."""
    top = read_file(root, name, "questions", "written_by", "digests")
    written_for = defaultdict(set)
    for pair in as_items(top.find("digests")):
        of_questions, _, of_rule = as_text(pair).partition("-")
        written_for[of_questions].add(of_rule)
    entries = []
    for key, listed in top.mapping("questions").items():
        questions = _questions(listed)
        rules = frozenset(written_for.get(digest(questions), ()) if written_for else ())
        entries.append(FiledQuestions(name, Aligner.of(key).value(str(key)), questions, rules))
    return QuestionsFile([str(as_text(by)) for by in as_items(top.find("written_by"))], entries)


def _questions(listed: Node) -> list[str]:
    return [" ".join(as_text(question).split()) for question in as_items(listed) if question]


def digest(lines: Iterable[str]) -> str:
    """Of these words, however they are spaced."""
    return f"{zlib.crc32(' '.join(' '.join(lines).split()).encode(errors='replace')):08x}"


def rule_words(model: Model, rule: Entry) -> list[str]:
    """What its questions are about: the titles and texts of the rule and of its clauses."""
    parts = (model.entries[key] for key in model.with_clauses(rule.id))
    return [text for part in parts for text in (part.title, part.text) if text]


def followed(model: Model, filed: list[FiledQuestions]) -> Iterator[FiledQuestions]:
    """A model's questions go with their rule if it has moved, and are left out if it has gone.

    A rule that is only reworded keeps them, until they are written again.
    """
    if not any(each.written_for for each in filed):
        yield from filed
        return
    rules = (entry for entry in model.entries.values() if entry.kind != "clause")
    digests = {rule.id: digest(rule_words(model, rule)) for rule in rules}
    holders = {(ids.book_of(key), words): key for key, words in digests.items()}
    claimed = {words for each in filed for words in each.written_for}
    for each in filed:
        here, book = digests.get(each.entry_id), ids.book_of(each.entry_id)
        moved = [holders[book, words] for words in each.written_for if (book, words) in holders]
        if not each.written_for or here in each.written_for:
            yield each
        elif len(moved) == len(each.written_for) == 1:
            yield each._replace(entry=replace(each.entry, target=moved[0]))
        elif here and here not in claimed:
            yield each
