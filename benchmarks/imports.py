"""Score the importer on real rulebooks, and on small inputs whose right values are known.

python -m benchmarks.imports FOLDER_OR_FILE... [--built [--keep FOLDER]] [--cache FOLDER]

A book's facts are in its `.expect.json`, and those of small inputs in their folder's
`expected.tsv`. They are checked on the parsed book, which is quick. With `--built` they are checked
on the project that an import writes, as it is exported and searched.
"""

import argparse
import csv
import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.imported_books import BuiltBook, ImportedBook, ParsedBook
from rulebook.support.errors import InputError

KINDS = ("has", "lacks", "cites", "rows", "pictures", "emphasis", "unnumbered")
_DECISIVE = KINDS[:3]
_FEWEST, _MOST = 0.95, 1.15  # entries, as shares of those expected


@dataclass
class Score:
    name: str
    expected: int
    entries: int = 0  # below chapter level
    clauses: int = 0
    facts: dict[str, list[bool]] = field(default_factory=lambda: defaultdict(list))
    misses: list[str] = field(default_factory=list)
    wrong: set[str] = field(default_factory=set)  # entries whose `has` or `lacks` fails
    doubted: set[str] = field(default_factory=set)

    @property
    def is_sound(self) -> bool:
        enough = self.entries >= _FEWEST * self.expected
        not_too_many = self.entries - self.clauses <= _MOST * self.expected
        return enough and not_too_many and all(all(self.facts[kind]) for kind in _DECISIVE)


@dataclass
class Importer:
    """Imports in one of the two ways. A book that is refused has no entries."""

    projects: Path | None = None  # in which to build them
    cache: Path | None = None  # of read sources

    def __call__(self, source: Path, name: str) -> ImportedBook:
        try:
            if self.projects:
                return BuiltBook(source, self.projects / name)
            return ParsedBook(source, self.cache / f"{name}.pkl" if self.cache else None)
        except InputError:
            return ImportedBook()


def score(expect_file: Path, importer: Importer) -> Score:
    expected = json.loads(expect_file.read_text(encoding="utf-8"))
    result = Score(expect_file.name.split(".")[0], expected["rules_at_least"])
    book = importer(expect_file.parent / expected["file"], result.name)
    result.entries, result.clauses, result.doubted = book.rules, book.clauses, book.doubted
    for kind in KINDS:
        for fact in expected.get(kind, []):
            result.facts[kind].append(holds := bool(getattr(book, kind)(fact)))
            if not holds:
                result.misses.append(f"{kind} {json.dumps(fact, ensure_ascii=False)}")
            if not holds and kind in ("has", "lacks"):
                result.wrong.add(book.holder(fact))
    return result


def faults(table: Path, importer: Importer) -> Iterator[tuple[dict[str, str], bool]]:
    """Each row of an `expected.tsv` that this way of importing can check, and whether it holds."""
    books: dict[str, ImportedBook] = {}
    with table.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if (name := row["file"]) not in books:
                books[name] = importer(table.parent / name, name)
            holds = books[name].shows(row["entry"], row["must"], row["value"] or "")
            if holds is not None:
                yield row, holds


def _print_books(files: list[Path], importer: Importer) -> None:
    print(f"| Book | Sound | Entries | {' | '.join(KINDS)} | Doubted |")
    print(f"{'|---' * (len(KINDS) + 4)}|")
    totals: dict[str, list[bool]] = defaultdict(list)
    scores = []
    for file in files:
        scores.append(each := score(file, importer))
        sound = "yes" if each.is_sound else "no"
        count = f"{each.entries} of {each.expected}"
        _print_row(each.name, sound, count, *_shares(each.facts), len(each.doubted))
        for kind, facts in each.facts.items():
            totals[kind] += facts
    entries, doubted = sum(s.entries for s in scores), sum(len(s.doubted) for s in scores)
    sound = f"{sum(each.is_sound for each in scores)} of {len(scores)}"
    _print_row("All", sound, entries, *_shares(totals), doubted)
    wrong, seen = sum(len(s.wrong) for s in scores), sum(len(s.wrong & s.doubted) for s in scores)
    print(f"\nDoubted: {seen} of {wrong} wrong rules, and {doubted / max(entries, 1):.1%} of all.")
    print(*(f"{each.name}: {miss}" for each in scores for miss in each.misses), sep="\n")


def _print_row(*cells: Any) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _shares(facts: dict[str, list[bool]]) -> list[str]:
    return [f"{sum(facts[k])}/{len(facts[k])}" if facts.get(k) else "" for k in KINDS]


def _print_faults(table: Path, importer: Importer) -> None:
    rows = list(faults(table, importer))
    print(f"{table}: {sum(holds for _, holds in rows)} of {len(rows)} rows hold.")
    for row, holds in rows:
        if not holds:
            print(" ", *row.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--built", action="store_true", help="write and build each project")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the projects")
    parser.add_argument("--cache", type=Path, help="a folder in which to keep what was read")
    options = parser.parse_args()
    tables = [table for path in options.paths for table in path.glob("expected.tsv")]
    files = [f for p in options.paths for f in ([p] if p.is_file() else p.glob("*.expect.json"))]
    with tempfile.TemporaryDirectory() as scratch:
        projects = (options.keep or Path(scratch)).resolve()
        importer = Importer(projects if options.built or options.keep else None, options.cache)
        if files:
            _print_books(sorted(files), importer)
        for table in tables:
            _print_faults(table, importer)


if __name__ == "__main__":
    main()
