"""Search quality beside two baselines, and its cost in the browser.

Run it as `python -m benchmarks.search`. Each figure is given for the half of the queries that the
weights were chosen on, for the other half, and for both.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from benchmarks.books import ROOT
from benchmarks.search_baselines import fts5, rule_texts, stock_whoosh
from benchmarks.search_books import PROJECTS, imported, with_questions
from benchmarks.search_browser import gzipped_size, keystroke_times, later_size
from benchmarks.search_queries import (
    HARD,
    OTHER_BOOKS,
    RIFTBOUND,
    TIDY,
    Case,
    Ranking,
    read_cases,
    score,
)
from rulebook import Rulebook
from rulebook.api import Snapshot
from rulebook.search import Searcher
from rulebook.search.meaning import is_enabled
from rulebook.sphinxext.build import build_site

Asked = list[tuple[Snapshot, Case]]  # each query, with the book that it is put to
HALVES = ([True], [False], [True, False])


def ranking(searcher: Searcher) -> Ranking:
    return lambda query: [result["id"] for result in searcher.search(query, 3)["results"]]


ENGINES: dict[str, Callable[[Snapshot], Ranking]] = {
    "Stock Whoosh": lambda book: stock_whoosh(rule_texts(book.model)),
    "SQLite FTS5": lambda book: fts5(rule_texts(book.model)),
    "Ours, by words alone": lambda book: ranking(Searcher(book.searcher.index)),
    "Ours": lambda book: ranking(book.searcher),
}


def first_and_top_three(asked: Asked, engine: Callable[[Snapshot], Ranking]) -> str:
    rank, hits = cache(engine), []
    for book, case in asked:
        wanted = set(map(book.model.rule_of, case.relevant))
        hits.append((case, [book.model.rule_of(key) in wanted for key in rank(book)(case.query)]))
    return " | ".join(
        str(score(row for case, row in hits if case.is_tuning in half)) for half in HALVES
    )


def quality(sets: dict[str, Asked]) -> None:
    print("| First / top three | | Tuning half | Check half | All |\n|---|---|---|---|---|")
    for name, asked in sets.items():
        for engine in ENGINES:
            print(f"| {name} | {engine} | {first_and_top_three(asked, ENGINES[engine])} |")


def print_shares(name: str, outcomes: Iterable[tuple[Case, bool]]) -> None:
    rows = list(outcomes)
    halves = ([met for case, met in rows if case.is_tuning in half] for half in HALVES)
    print(f"| {name} | {' | '.join(f'{sum(half)} of {len(half)}' for half in halves)} |")


def absences(name: str, asked: Asked) -> None:
    told = ((case, bool(book.searcher.search(case.query, 1)["absent"])) for book, case in asked)
    print_shares(f"Told that the answer is absent: {name}", told)


def clauses(name: str, asked: Asked) -> None:
    """Of the queries whose best answer is a clause, and whose rule is among the first three."""
    outcomes = []
    for book, case in asked:
        rule = book.model.rule_of(case.evidence)
        found = ranking(book.searcher)(case.query) if rule != case.evidence else []
        outcomes += [
            (case, key == case.evidence) for key in found if book.model.rule_of(key) == rule
        ]
    print_shares(f"The snippet is from the right clause: {name}", outcomes)


def shared_queries(edition: Snapshot, tidy: Asked, folder: Path, questions: Path | None) -> None:
    books = {name: imported(name, folder).snapshot() for name in PROJECTS}
    hard = read_cases(HARD)
    sets = {
        "This edition, mid-game": [(edition, case) for case in hard if case.relevant],
        "The print, imported": [(books["print"], case) for case in hard if case.relevant],
        "Three other games": [(books[case.book], case) for case in read_cases(OTHER_BOOKS)],
        "This edition, tidy": tidy,
    }
    faq = read_cases(RIFTBOUND, "riftbound")
    sets["Riftbound's FAQ"] = [(books["riftbound"], case) for case in faq]
    if questions:
        questioned = with_questions("riftbound", questions, folder).snapshot()
        sets["Riftbound's FAQ, with questions"] = [(questioned, case) for case in faq]
    quality(sets)
    print("\n| | Tuning half | Check half | All |\n|---|---|---|---|")
    absences("absent questions", [(edition, case) for case in hard if not case.relevant])
    for name, asked in sets.items():
        absences(name, asked)
    for name in list(sets)[:2]:
        clauses(name, sets[name])


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--keep", type=Path, help="a folder that keeps the imports for next time")
    parser.add_argument("--questions", type=Path, help="a folder of questions on Riftbound")
    options = parser.parse_args()
    rulebook = Rulebook.open(ROOT)
    build_site(rulebook.project, private=False)
    edition, site = rulebook.snapshot(private=False), rulebook.project.site(private=False)
    if not is_enabled():
        raise SystemExit("This needs search by meaning, which RULEBOOK_SEMANTIC=0 turns off.")
    tidy = [(edition, case) for case in read_cases(TIDY)]
    typed = [case.query for _, case in tidy[::6]]
    if HARD.is_file():
        with tempfile.TemporaryDirectory() as folder:
            shared_queries(edition, tidy, options.keep or Path(folder), options.questions)
        typed += [case.query for case in read_cases(HARD)[::22]]
    else:
        quality({"This edition, tidy": tidy})
        print("\nThe other queries were skipped: ../shared is not here.")
    print(f"\nLoaded for the first results, gzipped: {gzipped_size(site) / 1000:.0f} KB")
    print(f"Loaded after them, gzipped: {later_size(site) / 1000:.0f} KB")
    print(f"A keystroke: {keystroke_times(site, typed)}")


if __name__ == "__main__":
    main()
