"""Each speed target beside its baseline, in one run: `python -m benchmarks.speed`."""

import compileall
import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from benchmarks.books import ROOT, plain_book
from rulebook import Rulebook
from rulebook.support.project import PACKAGE, Project

RULEBOOK = shutil.which("rulebook", path=Path(sys.executable).parent)
PROGRAM = [RULEBOOK] if RULEBOOK else [sys.executable, "-m", "rulebook"]
STOCK_CONF = 'extensions = ["myst_parser"]\nhtml_theme = "furo"\n'
STOCK_INDEX = "# Stock\n\n```{toctree}\n:glob:\n\nrules/*/*\n```\n"
LOOKUPS = {"show 63.51": 6, "search siberian garrison": 12, "search can I pull troops east": 12}
LOOKUP_RUNS = 21
BUILD_RUNS = 5


@dataclass
class Cost:
    seconds: float
    megabytes: float


def process(*line: str | Path) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen(line, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"{' '.join(map(str, line))} exited with {child.returncode}")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def cold(project: Path, *arguments: str) -> Cost:
    shutil.rmtree(project / "_build", ignore_errors=True)
    return process(*PROGRAM, "-C", project, *arguments)


def median(costs: Iterable[Cost]) -> Cost:
    ordered = sorted(costs, key=lambda cost: cost.seconds)
    return ordered[len(ordered) // 2]


def report(work: str, ours: float, baseline: str, theirs: float, most: float | None = None) -> None:
    ratio = ours / theirs
    target = "" if most is None else f"{most:g}, {'met' if ratio <= most else 'MISSED'}"
    row = [work, _time(ours), f"{baseline}, {_time(theirs)}", f"{ratio:.2f}", target]
    print(f"| {' | '.join(row)} |", flush=True)


def _time(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def lookups() -> None:
    for words, most in LOOKUPS.items():
        lines = [[*PROGRAM, *words.split()], [sys.executable, "-c", "pass"]]
        process(*lines[0])  # makes the model and the index
        rounds = [[process(*line).seconds for line in lines] for _ in range(LOOKUP_RUNS)]
        ours, bare = map(statistics.median, zip(*rounds, strict=True))
        report(f"`rulebook {words}`", ours, "`python -c pass`", bare, most)


class ImportedBook:
    """A book imported into a project of ours, and the same pages in a stock Sphinx project."""

    def __init__(self, folder: Path, copies: int) -> None:
        self.folder, self.ours, self.stock = folder, folder / "ours", folder / "stock"
        self.edits = 0
        folder.mkdir()
        (folder / "book.txt").write_text(plain_book(copies), encoding="utf-8")
        self.command("import", folder / "book.txt", "--book", "big")
        shutil.copytree(self.ours / "rules", self.stock / "rules")
        (self.stock / "conf.py").write_text(STOCK_CONF)
        (self.stock / "index.md").write_text(STOCK_INDEX)

    def command(self, *arguments: str | Path) -> Cost:
        return process(*PROGRAM, "-C", self.ours, *arguments)

    def build(self, project: Path) -> Cost:
        if project == self.ours:
            return self.command("build")
        return process(sys.executable, "-m", "sphinx", "-q", project, project / "_build")

    def cold_build(self, project: Path) -> Cost:
        shutil.rmtree(project / "_build", ignore_errors=True)
        return self.build(project)

    def rebuild(self, project: Path) -> Cost:
        with sorted(project.glob("rules/big/*.md"))[4].open("a") as chapter:
            chapter.write(
                f"\nOne more sentence, number {time.time_ns()}, cites {self.next_rule()}.\n"
            )
        return self.build(project)

    def next_rule(self) -> str:
        """Another each time, so that every edit changes the graph."""
        self.edits += 1
        return f"9.{self.edits % 8 + 1}1"

    def cold_check(self) -> Cost:
        self.command("lock")  # the edits have added citations
        return cold(self.ours, "check")

    def import_afresh(self) -> Cost:
        with tempfile.TemporaryDirectory() as new:
            return process(*PROGRAM, "-C", new, "import", self.folder / "book.txt", "--book", "big")

    def diff(self, is_first: bool = False) -> Cost:
        """Against the last commit, after one edit that has been built."""
        if is_first:
            shutil.rmtree(self.ours / "_build/cache/diff", ignore_errors=True)
        git = ["git", "-C", str(self.ours), "-c", "user.name=x", "-c", "user.email=x@example.org"]
        for step in (["init"], ["add", "."], ["commit", "--allow-empty", "-m", "An edition"]):
            process(*git, *step)
        self.rebuild(self.ours)
        return self.command("diff", "HEAD", ".")

    def search_p95(self, queries: list[str]) -> tuple[float, float]:
        """Ours through the API, and SQLite FTS5's on the same text."""
        book = Rulebook.open(self.ours)
        database = sqlite3.connect(":memory:")
        database.execute("create virtual table rules using fts5(text, tokenize=porter)")
        model = book.snapshot().model
        for rule in (entry for entry in model.entries.values() if entry.kind != "clause"):
            parts = [model.entries[key] for key in model.with_clauses(rule.id)]
            text = " ".join(f"{part.title} {part.text}" for part in parts)
            database.execute("insert into rules values (?)", [text])

        def fts5(query: str) -> object:
            words = " OR ".join(json.dumps(word) for word in query.replace('"', "").split())
            select = "select rowid from rules where rules match ? order by rank limit 10"
            return database.execute(select, [words]).fetchall()

        return _p95(book.search, queries), _p95(fts5, queries)


def _p95(search: Callable[[str], object], queries: Iterable[str]) -> float:
    search("warm up")
    times = []
    for query in queries:
        start = time.perf_counter()
        search(query)
        times.append(time.perf_counter() - start)
    return statistics.quantiles(times, n=20)[-1]


def builds(small: ImportedBook, large: ImportedBook) -> None:
    def both(book: ImportedBook, runs: int, work: Callable[[Path], Cost]) -> list[Cost]:
        rounds = [[work(book.ours), work(book.stock)] for _ in range(runs)]
        return list(map(median, zip(*rounds, strict=True)))

    ours, stock = both(small, BUILD_RUNS, small.cold_build)
    report("Cold build", ours.seconds, "stock", stock.seconds, 0.7)
    again, stock_again = both(small, BUILD_RUNS, small.rebuild)
    report("Rebuild after one edit", again.seconds, "stock", stock_again.seconds, 0.8)
    same = median(small.build(small.ours) for _ in range(BUILD_RUNS))
    report("A build with nothing changed", same.seconds, "our cold build", ours.seconds, 0.1)
    importing = median(small.import_afresh() for _ in range(BUILD_RUNS))
    report("Import", importing.seconds, "our cold build", ours.seconds, 0.6)
    check = median(small.cold_check() for _ in range(BUILD_RUNS))
    first = median(small.diff(is_first=True) for _ in range(BUILD_RUNS))
    report("A project's first `diff`", first.seconds, "our cold check", check.seconds, 0.7)
    diff = median(small.diff() for _ in range(BUILD_RUNS))
    report("A later `diff`", diff.seconds, "our cold check", check.seconds, 0.7)
    pdf = median(cold(small.ours, "build", "--format", "pdf") for _ in range(BUILD_RUNS))
    report("Cold PDF", pdf.seconds, "our cold build", ours.seconds, 3)
    big, stock_big = both(large, 1, large.cold_build)
    report("Cold build, ten times the size", big.seconds, "stock", stock_big.seconds, 0.12)
    report("The same", big.seconds, "our own at one time", ours.seconds, 12)
    verdict = "met" if big.megabytes < 600 else "MISSED"
    memory = f"{big.megabytes:.0f} MB | stock, {stock_big.megabytes:.0f} MB"
    print(f"| Its peak memory | {memory} | | 600 MB, {verdict} |")
    again, stock_again = both(large, 1, large.rebuild)
    report("Rebuild, ten times the size", again.seconds, "stock", stock_again.seconds, 2)


def edition(copy: Path) -> None:
    """This edition, with its tables and its lock, which an imported book has not."""
    for name, path in Project.at(ROOT).sources(private=False).items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy / name)

    def seconds(*arguments: str) -> float:
        return median(cold(copy, *arguments) for _ in range(BUILD_RUNS)).seconds

    pdf, site = seconds("build", "--format", "pdf"), seconds("build")
    report("Cold PDF of this edition", pdf, "its cold build", site, 3)
    locked = seconds("check")
    (copy / "crossref/ids.lock").unlink()
    report("Cold check of this edition", locked, "without its lock", seconds("check"), 1.1)


def growth(small: ImportedBook, large: ImportedBook) -> None:
    rules = Rulebook.open(ROOT).snapshot(private=False).model.entries.values()
    queries = [rule.questions[0] for rule in rules if rule.questions][::3]
    (ours, fts5), (ours_big, fts5_big) = small.search_p95(queries), large.search_p95(queries)
    report("Warm search, p95", ours, "FTS5", fts5)
    report("Warm search, p95, ten times the size", ours_big, "FTS5", fts5_big)
    report("The same", ours_big, "our own at one time", ours, 10)
    works: dict[str, Callable[[ImportedBook], Cost]] = {
        "Import": ImportedBook.import_afresh,
        "Cold check": ImportedBook.cold_check,
        "A first `diff`": ImportedBook.diff,
    }
    for name, work in works.items():
        big, ours_small = work(large).seconds, work(small).seconds
        report(f"{name}, ten times the size", big, "our own at one time", ours_small)


def main() -> None:
    compileall.compile_dir(PACKAGE, quiet=1)
    print("| Work | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    lookups()
    with tempfile.TemporaryDirectory() as folder:
        edition(Path(folder, "edition"))
        small, large = (ImportedBook(Path(folder, str(n)), n) for n in (1, 10))
        builds(small, large)
        growth(small, large)


if __name__ == "__main__":
    main()
