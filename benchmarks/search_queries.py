"""The queries that search is judged on, and how a ranking is scored on them."""

import csv
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulebook.book.model import Model

Ranking = Callable[[str], list[str]]  # from a query to rule ids, best first
FOLDS = 8


class Case(NamedTuple):
    kind: str
    query: str
    relevant: list[str]


class Score(NamedTuple):
    first: float
    top_three: float
    missed: list[Case]

    def __str__(self) -> str:
        return f"{self.first:.0%} / {self.top_three:.0%}"


def halves() -> tuple[list[Case], list[Case]]:
    """The tuning half and the check half: the rows of each kind go to them in turn."""
    split: tuple[list[Case], list[Case]] = [], []
    seen: Counter[str] = Counter()
    with Path(__file__).with_name("queries.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            split[seen[row["kind"]] % 2].append(
                Case(row["kind"], row["query"], row["relevant"].split())
            )
            seen[row["kind"]] += 1
    return split


def hold_out(model: Model, fold: int) -> tuple[Model, list[Case]]:
    """The model without one in eight of its questions, and those questions as queries."""
    entries, cases = {}, []
    for start, (key, entry) in enumerate(model.entries.items()):
        held = [q for n, q in enumerate(entry.questions, start) if n % FOLDS == fold]
        cases += [Case("held out", question, [model.rule_of(key)]) for question in held]
        entries[key] = replace(entry, questions=[q for q in entry.questions if q not in held])
    return replace(model, entries=entries), cases


def score(ranking: Ranking, cases: Iterable[Case]) -> Score:
    hits = [(case, [rule in case.relevant for rule in ranking(case.query)[:3]]) for case in cases]
    missed = [case for case, top in hits if not any(top)]
    first = sum(any(top[:1]) for _, top in hits)
    return Score(first / len(hits), 1 - len(missed) / len(hits), missed)
