"""The queries that search is judged on, and how a ranking is scored on them."""

import csv
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from benchmarks.books import ROOT

Ranking = Callable[[str], list[str]]  # from a query to rule ids, best first
SHARED = ROOT.parent / "shared"
TIDY = Path(__file__).with_name("queries.tsv")
HARD = SHARED / "search/hard-queries.tsv"
OTHER_BOOKS = SHARED / "search/other-books-queries.tsv"
RIFTBOUND = SHARED / "search/riftbound-faq.tsv"


class Case(NamedTuple):
    book: str  # empty for this edition
    kind: str
    query: str
    relevant: list[str]  # none, if the edition does not hold the answer
    evidence: str  # the entry that answers best
    is_tuning: bool  # the weights were chosen on this half, and checked on the other


class Score(NamedTuple):
    first: float
    top_three: float

    def __str__(self) -> str:
        return f"{self.first:.2f} / {self.top_three:.2f}"


def read_cases(file: Path, only_book: str = "") -> list[Case]:
    """The rows of each book and kind go in turn to the tuning half and the check half."""
    cases = []
    seen: Counter[tuple[str, str]] = Counter()
    with file.open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            book, kind = row.get("book", only_book), row["kind"]
            answers = (row.get("answers") or row.get("relevant") or "").split()
            relevant = [f"{book}:{answer}" if book else answer for answer in answers]
            evidence, is_tuning = row.get("evidence") or "", seen[book, kind] % 2 == 0
            cases.append(Case(book, kind, row["query"], relevant, evidence, is_tuning))
            seen[book, kind] += 1
    return cases


def score(hits: Iterable[list[bool]]) -> Score:
    """`hits` says, for each query, which of its results answer it."""
    rows = list(hits)
    return Score(*(sum(any(row[:top]) for row in rows) / len(rows) for top in (1, 3)))
