"""The files of model-written questions: which rules still need some, and saving them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

import yaml

from rulebook.assistant.questions import one_line
from rulebook.book.documents import Reference
from rulebook.book.model import Entry, Model, book_names, is_local
from rulebook.book.questions import (
    QUESTIONS_FOLDER,
    FiledQuestions,
    QuestionsFile,
    digest,
    followed,
    question_files,
    read_questions_file,
    rule_words,
)
from rulebook.support.errors import InputError
from rulebook.support.journal import read_files, replace_files
from rulebook.support.project import BUNDLED, Project
from rulebook.support.textfiles import decode

SUFFIX = ".model.yaml"
_HEADER = [
    "# Model-written search questions. `rulebook questions` and `rulebook mcp --write` keep them.",
    "# They never replace questions that you have edited.",
]
_OF_DIGESTS = "# of each rule's questions, and of the words that they were written for"


class QuestionStore:
    """Its files have the suffix `SUFFIX`. Any other questions are a person's, and are left be."""

    def __init__(self, project: Project, model: Model) -> None:
        self.project, self.model = project, model
        self.written: set[str] = set()  # the files that this has changed
        names = question_files(project.root)
        names += filter(is_local, question_files(project.local.parent, private=True))
        names = [name for name in names if name.endswith(SUFFIX)]
        self._bytes = {name: read_files(self._root(name), name)[name] for name in names}
        self._stored = {name: read_questions_file(self._root(name), name) for name in names}
        filed = [each for file in self._stored.values() for each in file.entries]
        self._model_written = {q for each in filed if each.written_for for q in each.questions}
        self._filed = {each.entry_id: each for each in followed(model, filed)}
        # What a person has edited is kept, even if another rule's questions have come to its id.
        self._filed |= {each.entry_id: each for each in filed if not each.written_for}

    def _root(self, name: str) -> Path:
        return self.project.local.parent if is_local(name) else self.project.root

    @property
    def is_empty(self) -> bool:
        """Whether no model has written any questions yet."""
        return not self._filed

    def waiting(self, book: str | None = None) -> list[Entry]:
        """The rules that have no questions, or have changed since a model wrote theirs."""
        key = book and book_names(self.model.books).get(book.lower())
        if book and not key:
            raise InputError(
                f"There is no book {book!r}. Choose from {', '.join(self.model.books)}."
            )
        rules = (entry for entry in self.model.entries.values() if entry.kind != "clause")
        return [rule for rule in rules if key in (None, "", rule.book) and self._is_waiting(rule)]

    def _is_waiting(self, rule: Entry) -> bool:
        parts = [self.model.entries[key] for key in self.model.with_clauses(rule.id)]
        if not any(part.text for part in parts) or self.refusal(rule):
            return False
        if filed := self._filed.get(rule.id):
            return digest(rule_words(self.model, rule)) not in filed.written_for
        return all(q in self._model_written for part in parts for q in part.questions)

    def refusal(self, rule: Entry) -> str:
        """Why questions may not be saved for this rule, if they may not."""
        if self.project.root == BUNDLED and not rule.local:
            return "it is part of the installed edition"
        if rule.id in self._filed and not self._filed[rule.id].written_for:
            return f"a person has edited its questions in {self._filed[rule.id].file}"
        return ""

    def save(self, questions: Mapping[str, list[str]], author: str) -> None:
        """Give each of these rules these questions, in place of any that a model wrote before."""
        for key, asked in questions.items():
            rule = self.model.entries[key]
            words = frozenset([digest(rule_words(self.model, rule))])
            self._filed[key] = FiledQuestions(_file_for(rule), Reference(key, 0), asked, words)
        by_file: dict[str, list[FiledQuestions]] = {name: [] for name in self._stored}
        for filed in self._filed.values():
            by_file.setdefault(filed.file, []).append(filed)
        for name, entries in by_file.items():
            stored = self._stored.get(name, QuestionsFile([], []))
            if entries != stored.entries:
                is_new = any(filed.entry_id in questions for filed in entries)
                authors = [*stored.written_by, one_line(author)] if is_new else stored.written_by
                self._write(name, QuestionsFile(list(dict.fromkeys(authors)), entries))

    def _write(self, name: str, file: QuestionsFile) -> None:
        ids = {filed.entry_id for filed in self._stored.get(name, file).entries}
        comments = _comments(decode(self._bytes.get(name) or b""), ids)
        content = _as_yaml(file, comments).encode() if file.entries or comments else None
        replace_files(self._root(name), {name: self._bytes.get(name)}, {name: content}, "questions")
        self._bytes[name], self._stored[name] = content, file
        self.written.add(name)


def _file_for(rule: Entry) -> str:
    folder = f"local/{QUESTIONS_FOLDER}" if rule.local else QUESTIONS_FOLDER
    return f"{folder}/{rule.book}/{PurePosixPath(rule.page).name}{SUFFIX}"


def _comments(text: str, ids: set[str]) -> list[tuple[str, str]]:
    """A person's comments, each with the id that it stands above or under, or else with ""."""
    found, end, last = list[tuple[str, str]](), 0, ""
    for token in yaml.scan(text, yaml.SafeLoader):
        if isinstance(token, yaml.ScalarToken | yaml.StreamEndToken):
            gap, end = text[end : token.start_mark.index], token.end_mark.index
            value = getattr(token, "value", "")
            for at, line in enumerate(gap.splitlines()):
                if (comment := "".join(line.partition("#")[1:])) not in ("", *_HEADER, _OF_DIGESTS):
                    found.append((value if at and value in ids else last, comment))
            last = value if value in ids else last
    return found


def _as_yaml(file: QuestionsFile, comments: list[tuple[str, str]]) -> str:
    ids = {filed.entry_id for filed in file.entries}
    lines = [*_HEADER, *(comment for key, comment in comments if key not in ids), "format: 1"]
    lines += [f"written_by: [{', '.join(map(_quoted, file.written_by))}]", "questions:"]
    for filed in file.entries:
        lines += [f"  {comment}" for key, comment in comments if key == filed.entry_id]
        is_plain = re.fullmatch(r"\w[\w:.~-]*\w", filed.entry_id)
        lines.append(f"  {filed.entry_id if is_plain else _quoted(filed.entry_id)}:")
        lines += [f"    - {_quoted(question)}" for question in filed.questions]
    pairs = {f"{digest(f.questions)}-{words}" for f in file.entries for words in f.written_for}
    lines.append(f"digests:  {_OF_DIGESTS}")
    return "\n".join([*lines, *(f"  - {pair}" for pair in sorted(pairs)), ""])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # JSON's strings are YAML's too
