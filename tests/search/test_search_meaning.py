"""Search by meaning: what it adds, and the arithmetic of its vectors."""

import math
import random
import subprocess
import sys

import pytest

from rulebook import Rulebook
from rulebook.search import vectors
from rulebook.search.vectors import DIMENSIONS, LENGTH, ROW_BYTES, ZERO, Matrix, word_table
from search_support import SEARCH_PROJECT, found, notices
from support import edit, run, write_files


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_SEMANTIC", "1")
    return write_files(tmp_path / "project", SEARCH_PROJECT)


def test_a_word_that_the_book_lacks_finds_its_like(root):
    book = Rulebook.open(root)
    assert found(book, "sunrise")[0] == "core:1.12"
    assert found(book, "prisoners")[0] == "sea:4.12"
    assert "nearest in meaning" in notices(book, "sunrise")
    assert found(book, "zzyzx") == []


def test_it_can_be_turned_off(root, monkeypatch):
    assert run(root, "build").status == 0
    data = root / "_build/html/_data"
    assert len(list(data.glob("search-*"))) == 3
    monkeypatch.setenv("RULEBOOK_SEMANTIC", "0")
    assert found(Rulebook.open(root), "sunrise") == []
    assert run(root, "build").status == 0
    assert [file.name for file in data.glob("search-*")] == ["search-english.js"]


def test_a_book_in_another_language_goes_by_words(root, monkeypatch):
    rules = "".join(
        f"## 9.{n} Hafen\n\nDie Flut hat {n} Tage an der Mole.\n\n" for n in range(1, 200)
    )
    write_files(root, {"rules/core/09-hafen.md": f"# 9 Hafen\n\n{rules}"})
    assert found(Rulebook.open(root), "sunrise") == []
    assert found(Rulebook.open(root), "Flut")


def test_an_edit_changes_what_a_rule_means(root):
    book = Rulebook.open(root)
    assert "core:1.12" not in found(book, "violin")
    edit(root / "rules/core/01-docks.md", "at dawn", "when a cello plays")
    assert found(book, "violin")[0] == "core:1.12"


def test_the_table_is_small_and_whole():
    table = word_table()
    assert vectors.TABLE_FILE.stat().st_size < 2_000_000
    assert len(table.rows) == len(set(table.stems.split())) * ROW_BYTES


def plain_vector(stems):
    table, total = word_table(), [0] * DIMENSIONS
    known = table.stems.split()
    for stem in stems:
        row = table.rows[known.index(stem) * ROW_BYTES :][:ROW_BYTES]
        for at, digit in enumerate(row[:-1].hex()):
            total[at] += (2 * int(digit, 16) - 15) * row[-1]
    return [LENGTH * value / math.hypot(*total) for value in total]


def test_packed_arithmetic_equals_plain_arithmetic():
    choose, table = random.Random(1), word_table()
    texts = [choose.choices(table.stems.split(), k=size) for size in (1, 1, 2, 9, 60, 300)]
    texts.append(texts[0] * 2500)  # as long as the longest query
    packed = [table.vector(text) for text in texts]
    signed = [[byte - ZERO for byte in vector] for vector in packed]
    for text, vector in zip(texts[:-1], signed, strict=False):
        assert vector == pytest.approx(plain_vector(text), abs=1)
    assert signed[-1] == pytest.approx(signed[0], abs=1)
    matrix = Matrix(b"".join(packed))
    for vector, own in zip(packed, signed, strict=True):
        products = [sum(a * b for a, b in zip(own, other, strict=True)) for other in signed]
        assert list(matrix.products(vector)) == products
    assert set(matrix.products(table.vector(["not a stem"]))) == {0}


@pytest.mark.slow
def test_a_lookup_loads_nothing_heavy(root):
    assert run(root, "search", "dawn").status == 0
    code = (
        "import sys, rulebook; rulebook.Rulebook.open(sys.argv[1]).search('leave at sunrise');"
        "print(*{'whoosh', 'sphinx', 'yaml', 'socket'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code, root], text=True).strip() == ""


def test_the_site_loads_its_vectors_after_its_first_results(root, page):
    assert run(root, "build").status == 0
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{(root / '_build/html/search.html').as_uri()}?q=sunrise")
    assert "HM 1.12" in page.locator("#results li").first.inner_text()
    names = [url.rpartition("/")[2] for url in asked]
    assert names.index("data.js") < names.index("search-table.js")
    assert all(url.startswith(("file:", "data:")) for url in asked)
