"""The importer on publishers' books, which the project cannot hold."""

import csv

import pytest

from benchmarks.imports import Importer, faults, score
from imports import outline
from rulebook.importer.read.sources import read_sources
from rulebook.importer.structure.outline import parse
from support import SHARED, needs_shared, run

pytestmark = [needs_shared, pytest.mark.slow]
OTHER_BOOKS = SHARED / "other-books"
BOOKS = sorted([*OTHER_BOOKS.glob("*.expect.json"), *SHARED.glob("more-books/*.expect.json")])


def test_the_sources_give_the_inventory():
    with (SHARED / "inventory/rules.tsv").open() as file:
        wanted = {row["id"] for row in csv.DictReader(file, delimiter="\t")}
    found = set()
    for book in ("awaw", "gst"):
        tree = parse(read_sources(sorted(SHARED.glob(f"sources/{book}-*")), str))
        found |= {f"{book}:{number}" for number in tree.numbers()}
    assert len(found ^ wanted) <= 6, found ^ wanted


@pytest.mark.parametrize("facts", BOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_another_game(facts, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_SEMANTIC", "0")
    result = score(facts, Importer(tmp_path))
    assert 0.98 <= result.entries / result.expected <= 1.15
    assert [miss for miss in result.misses if not miss.startswith("unnumbered")] == []
    assert result.facts["unnumbered"].count(False) <= 1  # these rest on search's ranking too


@pytest.mark.parametrize("name", ["f1-atr", "fide-laws", "one-piece", "riftbound", "ssl-2025"])
def test_a_book_with_another_numbering_is_sound(name):
    result = score(SHARED / f"corpus/{name}.expect.json", Importer())
    assert result.is_sound, result.misses
    assert len(result.doubted) <= result.entries / 10


def test_the_small_inputs_that_once_went_wrong():
    rows = list(faults(SHARED / "faults/import/expected.tsv", Importer()))
    assert len(rows) > 50
    assert [row for row, holds in rows if not holds] == []


def test_renumbered_rules_of_two_editions_are_moved(tmp_path):
    files = sorted(OTHER_BOOKS.glob("mtg-*.txt"))
    for file in files:
        run(tmp_path / file.stem, "import", file, "--book", "b")
    old, new = ({text: number for number, text in outline(file).items()} for file in files)
    renumbered = [
        [f"b:{old[text]}", f"b:{new[text]}"]
        for text in old.keys() & new.keys()
        if old[text] != new[text] and len(text) > 80
    ]
    moved = run(tmp_path, "diff", *(tmp_path / file.stem for file in files), "--json").json["moved"]
    assert len(renumbered) > 50
    assert sum(pair in moved for pair in renumbered) >= 0.98 * len(renumbered)
