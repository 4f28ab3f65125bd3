"""The importer on publishers' books, which the project cannot hold."""

import csv
import json
import re

import pytest

from imports import entries, outline
from rulebook.importer.read.sources import read_source
from rulebook.importer.structure.outline import parse
from rulebook.importer.write.report import clause_number
from support import SHARED, needs_shared, run

pytestmark = needs_shared
OTHER_BOOKS = SHARED / "other-books"


def test_the_sources_give_the_inventory():
    with (SHARED / "inventory/rules.tsv").open() as file:
        wanted = {row["id"] for row in csv.DictReader(file, delimiter="\t")}
    found = set()
    for book in ("awaw", "gst"):
        files = sorted(SHARED.glob(f"sources/{book}-*"))
        document = parse([line for file in files for line in read_source(file, str)[0]], [])
        for section in document.sections():
            clauses = [clause_number(section, c.letter, document) for c in section.clauses]
            found |= {f"{book}:{number}" for number in (section.number, *clauses)}
    assert len(found ^ wanted) <= 6


@pytest.mark.parametrize("facts", sorted(OTHER_BOOKS.glob("*.expect.json")), ids=lambda p: p.stem)
def test_another_game(facts, tmp_path):
    expected = json.loads(facts.read_text())
    assert run(tmp_path, "import", OTHER_BOOKS / expected["file"], "--book", "b").status == 0
    found = entries(tmp_path)
    count = sum(bool(re.fullmatch(r"b:\d+(\.\d+)+(?<!\.0)[a-z]*", key)) for key in found)
    assert count >= 0.98 * expected["rules_at_least"]
    for fact in expected["has"]:
        assert fact["words"] in found[f"b:{fact['id']}"]["text"]
    for source, target in expected["cites"]:
        assert {"to": f"b:{target}", "status": "ok"} in found[f"b:{source}"]["cites"]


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
