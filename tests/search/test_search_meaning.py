"""Search by meaning: when the model runs, what it adds, and what happens without it."""

import subprocess
import sys
import time

import pytest

from rulebook import Rulebook
from rulebook.search import embedding
from rulebook.sphinxext.site.search import has_meaning
from search_support import SEARCH_PROJECT, found, needs_model, notices
from support import edit, run, serving, write_files

DOCKS = "rules/core/01-docks.md"


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_SEMANTIC", "1")
    return write_files(tmp_path / "project", SEARCH_PROJECT)


@pytest.fixture
def embedded(root):
    needs_model(Rulebook.open(root).snapshot())
    return root


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """An empty cache and no network. Lists each try to fetch a file."""
    tries = []

    def download(name):
        tries.append(name)
        raise ConnectionError

    monkeypatch.setattr(embedding, "user_cache_path", lambda _name: tmp_path / "cache")
    monkeypatch.setattr(embedding, "_download", download)
    return tries


def test_with_no_network_search_goes_by_words_and_says_so_once(root, downloads):
    first, second = (run(root, "search", "dawn") for _ in range(2))
    assert "HM 1.12" in first.out and first.out == second.out
    assert ["words alone" in each.err for each in (first, second)] == [True, False]
    assert len(downloads) == 1
    assert run(root, "build").status == 0
    assert len(downloads) == 2 and not has_meaning(root / "_build/html")


def test_most_commands_never_ask_for_the_model(root, downloads, monkeypatch):
    for command in (["check"], ["show", "1.12"], ["tables"], ["search", "1.12"]):
        assert run(root, *command).status == 0
    monkeypatch.setenv("RULEBOOK_SEMANTIC", "0")
    assert run(root, "build").status == run(root, "search", "dawn").status == 0
    assert not downloads


@pytest.mark.slow
def test_a_word_that_the_book_lacks_finds_its_like(embedded):
    book = Rulebook.open(embedded)
    assert found(book, "sunrise")[0] == "core:1.12"
    assert found(book, "prisoners")[0] == "sea:4.12"
    assert "nearest in meaning" in notices(book, "sunrise")


@pytest.mark.slow
def test_only_changed_text_goes_through_the_model(embedded, tmp_path, monkeypatch):
    read, model = [], embedding.Embedder._run

    def watched(self, batches, what):
        read.extend(text for batch in batches for text in batch)
        return model(self, batches, what)

    monkeypatch.setattr(embedding.Embedder, "_run", watched)
    edit(embedded / DOCKS, "at dawn", f"at dawn, or at {time.time_ns()} bells")
    assert found(Rulebook.open(embedded), "sunrise")[0] == "core:1.12"
    assert len(read) == 1 and "bells" in read[0]


@pytest.mark.slow
def test_damaged_vectors_are_made_again(embedded):
    (file,) = embedded.rglob("search.vectors")
    whole = file.read_bytes()
    file.write_bytes(whole[:5000] + b"junk" + whole[5004:])
    assert found(Rulebook.open(embedded), "sunrise")[0] == "core:1.12"
    assert file.read_bytes() == whole


@pytest.mark.slow
def test_plain_sphinx_uses_cached_vectors_or_none(embedded):
    def build():
        subprocess.run([sys.executable, "-m", "sphinx", "-qW", embedded, out], check=True)
        return has_meaning(out)

    out = embedded / "_build/plain"
    assert build()
    edit(embedded / DOCKS, "at dawn", f"at {time.time_ns()} bells")
    assert not build()


@pytest.mark.slow
def test_serve_adds_meaning_after_its_first_page(embedded):
    edit(embedded / DOCKS, "at dawn", f"at {time.time_ns()} bells")
    with serving([sys.executable, "-m", "rulebook", "-C", embedded]) as get:
        assert not has_meaning(embedded / "_build/html")
        assert get("/")[0] == 200
        deadline = time.monotonic() + 180
        while get("/_data/search-meaning.js")[0] != 200:
            assert time.monotonic() < deadline
            time.sleep(0.2)


def test_the_site_loads_its_vectors_after_its_first_results(embedded, page):
    assert run(embedded, "build").status == 0
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{(embedded / '_build/html/search.html').as_uri()}?q=sunrise")
    assert "HM 1.12" in page.locator("#results li").first.inner_text()
    names = [url.rpartition("/")[2] for url in asked]
    assert names.index("data.js") < names.index("search-meaning.js")
    assert all(url.startswith(("file:", "data:")) for url in asked)
