"""Search quality beside two baselines, what each step adds, and its cost in the browser.

Run it as `python -m benchmarks.search`. `--misses` also lists the failing queries of the check
half, which is then no longer unseen.
"""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from benchmarks.books import ROOT
from benchmarks.search_baselines import fts5, rule_texts, stock_whoosh
from benchmarks.search_browser import gzipped_size, keystroke_times
from benchmarks.search_queries import Case, Ranking, halves, hold_out, score
from rulebook import Rulebook
from rulebook.book.model import Model
from rulebook.search import Searcher, open_index, spelling
from rulebook.search.weights import SIGNALS
from rulebook.sphinxext.build import build_site

# In the order that they are switched on, each with its signals.
STEPS = {
    "Titles above": [],
    "Typos": [],
    "Vocabulary and abbreviations": [],
    "Questions": [],
    "Coverage, best clause and length": ["coverage", "passage", "length"],
    "Likeness to titles and questions": ["title", "section", "questions", "best_question"],
    "Adjacent terms": ["pairs"],
    "Subjects": ["missing_subject", "unasked_subject"],
    "Citation graph": ["cited"],
}


@contextmanager
def ours(model: Model, without: list[str]) -> Iterator[Ranking]:
    entries = model.entries
    if "Questions" in without:
        entries = {key: replace(entry, questions=[]) for key, entry in entries.items()}
    if "Titles above" in without:
        entries = {
            k: e if e.kind in ("rule", "clause") else replace(e, title="")
            for k, e in entries.items()
        }
    model = replace(model, entries=entries)
    if "Vocabulary and abbreviations" in without:
        model = replace(model, vocabulary={}, terms=[])
    with ExitStack() as stack:
        stack.enter_context(patch.dict(SIGNALS, {s: 0 for step in without for s in STEPS[step]}))
        if "Typos" in without:
            stack.enter_context(patch.object(spelling, "correct", lambda _index, word: [word]))
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        searcher = Searcher(open_index(model, Path(folder, "index")))
        yield lambda query: [model.rule_of(r["id"]) for r in searcher.search(query, 3)["results"]]


def quality(model: Model) -> None:
    tuning, check = halves()
    fewer, held = hold_out(model, 1)

    def row(name: str, whole: Ranking, partial: Ranking) -> None:
        print(
            f"| {name} | {score(whole, tuning)} | {score(whole, check)} | {score(partial, held)} |"
        )

    print(f"| First / top three | Tuning half | Check half | {len(held)} held-out questions |")
    print("|---|---|---|---|")
    for name, engine in (("Stock Whoosh", stock_whoosh), ("SQLite FTS5", fts5)):
        for questions in (False, True):
            rankings = (engine(rule_texts(each, questions)) for each in (model, fewer))
            row(name + ", with the questions" * questions, *rankings)
    steps = list(STEPS)
    for done, name in enumerate(["Ours: BM25F on titles and text", *(f"+ {s}" for s in steps)]):
        with ours(model, steps[done:]) as whole, ours(fewer, steps[done:]) as partial:
            row(name, whole, partial)


def details(model: Model) -> None:
    tuning, check = halves()
    cases = tuning + check
    with ours(model, []) as ranking:
        for kind in sorted({case.kind for case in cases}):
            print(f"{kind}: {score(ranking, [case for case in cases if case.kind == kind])}")
        half_typed = [_half_typed(case) for case in cases if case.kind == "term"]
        print(f"term, half typed: {score(ranking, half_typed)}")
        for case in score(ranking, cases if "--misses" in sys.argv else tuning).missed:
            got = ", ".join(ranking(case.query))
            print(f"Missed: {case.query} (wanted {case.relevant[0]}, got {got})")


def _half_typed(case: Case) -> Case:
    last = case.query.split()[-1]
    return case._replace(query=case.query.removesuffix(last) + last[: max(3, len(last) // 2)])


def main() -> None:
    project = Rulebook.open(ROOT).project
    model, site = build_site(project, private=False).model, project.site(private=False)
    quality(model)
    print()
    details(model)
    print(f"\nLoaded by search, gzipped: {gzipped_size(site) / 1000:.0f} KB")
    print(f"A keystroke: {keystroke_times(site, [case.query for case in halves()[0][::3]])}")


if __name__ == "__main__":
    main()
