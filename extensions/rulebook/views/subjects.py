"""Finding every rule that names a subject, such as a country."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulebook.book.model import Entry, Model

_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Subject:
    """Names match as whole words, case and all, unless they are part of a `lookalike`."""

    names: tuple[str, ...]
    lookalikes: tuple[str, ...] = ()

    def named_in(self, text: str) -> bool:
        """Whether the text holds one of the subject's names."""
        return any(found[0] in self.names for found in self._pattern.finditer(text))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted([*self.names, *self.lookalikes], key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


class Hit(NamedTuple):
    """A rule that names a subject."""

    rule: Entry
    chapter: Entry
    target: str  # the rule, or its clause if only that one names the subject
    chief: bool  # whether its title names the subject, or a heading between it and its chapter


class WordIndex:
    """Indexes the book's words once, so that a subject reads only the entries that may name it."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.texts = {
            entry.id: "\n".join(
                [entry.title, entry.text, *(note.text for note in entry.notes if not note.file)]
            )
            for entry in model.entries.values()
        }
        for table in model.tables.values():
            if table.owner in self.texts:
                self.texts[table.owner] += f"\n{table.text}"
        self.places = {entry_id: place for place, entry_id in enumerate(self.texts)}
        self.holders: dict[str, list[str]] = defaultdict(list)
        for entry_id, text in self.texts.items():
            for word in set(_WORD.findall(text)):
                self.holders[word].append(entry_id)

    def find(self, subject: Subject) -> list[Hit]:
        """The rules that name the subject, in reading order."""
        entries = self.model.entries
        naming = defaultdict(list)
        for entry_id in self._naming(subject):
            naming[self.model.rule_of(entry_id)].append(entry_id)
        chief = {
            under
            for rule in naming
            if entries[rule].kind != "chapter" and subject.named_in(entries[rule].title)
            for under in self._with_subrules(rule)
        }
        hits = []
        for rule in sorted(chief | naming.keys(), key=self.places.__getitem__):
            if self._says_something(entries[rule]):
                target = naming[rule][0] if len(naming[rule]) == 1 and rule not in chief else rule
                chapter = [*self.model.ancestors(rule), entries[rule]][0]
                hits.append(Hit(entries[rule], chapter, target, rule in chief))
        return hits

    def _naming(self, subject: Subject) -> list[str]:
        words = {word for name in subject.names for word in _WORD.findall(name)[:1]}
        likely = {entry_id for word in words for entry_id in self.holders.get(word, [])}
        return [entry_id for entry_id in likely if subject.named_in(self.texts[entry_id])]

    def _with_subrules(self, entry_id: str) -> list[str]:
        below = (child for child in self.model.children(entry_id) if child.kind != "clause")
        return [entry_id, *(rule for child in below for rule in self._with_subrules(child.id))]

    def _says_something(self, entry: Entry) -> bool:
        """A bare heading is not worth a line: the rules under it are listed."""
        has_clauses = len(self.model.with_clauses(entry.id)) > 1
        return entry.kind == "rule" or has_clauses or self.texts[entry.id].strip() != entry.title
