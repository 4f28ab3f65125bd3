"""The index on disk: kept fresh, rebuilt when damaged, and the same however it was reached."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from rulebook import Rulebook
from rulebook.search import Searcher, open_index
from rulebook.search.export import export_script
from support import edit, run, write_files

pytestmark = pytest.mark.slow


@pytest.fixture
def model(project):
    return Rulebook.open(project).snapshot().model


def reworded(model, key, text):
    return replace(model, entries={**model.entries, key: replace(model.entries[key], text=text)})


def first(searcher, query):
    return [result["id"] for result in searcher.search(query, 1)["results"]]


def test_an_edit_is_searched_at_once(project):
    book = Rulebook.open(project)
    assert first(book, "dawn") == ["core:1.12"]
    edit(project / "rules/core/01-docks.md", "dawn", "sunset")
    assert (first(book, "dawn"), first(book, "sunset")) == ([], ["core:1.12"])


def test_a_stored_index_answers_only_for_the_sources_that_made_it(project):
    for _ in range(2):
        assert first(Rulebook.open(project), "dawn") == ["core:1.12"]
    edit(project / "rules/core/01-docks.md", "dawn", "sunset")
    assert first(Rulebook.open(project), "dawn") == []


def test_any_series_of_edits_exports_as_a_clean_index_does(model, tmp_path):
    fewer = replace(model, entries={k: e for k, e in model.entries.items() if k != "core:1.12"})
    once = reworded(model, "core:1.12", "Sail at noon.")
    renamed = replace(model, vocabulary={"same": [["vessel", "ship"]]})
    states = [model, once, reworded(once, "sea:3.11", "Hide."), fewer, model, renamed, model]
    states += [replace(model, entries={}), model]
    states += [reworded(model, "core:1.12", f"Sail at {hour}.") for hour in range(12)]
    for step, state in enumerate(states):
        updated, clean = (open_index(state, tmp_path / name) for name in ("kept", f"new{step}"))
        assert export_script(updated) == export_script(clean)
        assert updated.text_vectors == clean.text_vectors
        assert updated.term_vectors == clean.term_vectors


def test_a_damaged_index_is_rebuilt(model, tmp_path):
    file = tmp_path / "index"
    open_index(model, file, "stamp")
    whole = file.read_bytes()
    places = range(0, len(whole), len(whole) // 25)
    flipped = [whole[:at] + b"\xff\0" + whole[at + 2 :] for at in places]
    for damaged in (b"", b"junk\n{}", whole[: len(whole) // 2], *flipped):
        for state, stamp in ((model, "stamp"), (reworded(model, "sea:3.11", "Hide."), "edited")):
            file.write_bytes(damaged)
            index = open_index(state, file, stamp)
            assert first(Searcher(index, by_meaning=True), "dawn") == ["core:1.12"]


def test_an_index_that_cannot_be_saved_still_answers(model, tmp_path):
    (tmp_path / "file").touch()
    assert first(Searcher(open_index(model, tmp_path / "file/index")), "dawn") == ["core:1.12"]


def test_searches_during_rebuilds_see_a_whole_index(model, tmp_path):
    file, models = tmp_path / "index", [model, reworded(model, "core:1.12", "Sail at noon.")]
    before = Searcher(open_index(model, file, "0"))

    def search(turn):
        now = Searcher(open_index(models[turn % 2], file, str(turn % 2)))
        return first(before, "dawn") + first(now, ["dawn", "noon"][turn % 2])

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(search, range(30))) == [["core:1.12"] * 2] * 30


def test_an_owners_import_is_searched_but_not_published(project):
    chapter = "# 7 Lights\n\n## 7.11 Keepers\n\nA keeper trims the wick.\n"
    write_files(project, {"local/rules/core/07-lights.md": chapter})
    assert first(Rulebook.open(project), "wick") == ["core:7.11"]
    assert Rulebook.open(project).search("7.11")["notices"] == []
    for flags, folder in (([], "html"), (["--private"], "private")):
        run(project, "build", *flags)
        data = (project / "_build" / folder / "_static/search/data.js").read_text()
        assert ("wick" in data) == bool(flags)


def test_one_index_serves_the_site_and_the_lookups(project):
    run(project, "build")
    run(project, "search", "toll")
    assert len(list(project.rglob("search.index"))) == 1


def test_rules_without_questions_hold_their_own(model, tmp_path):
    """As an owner's imported rules must, beside the edition's."""
    questions = ["Who waits? Pilots?", *["Does the ferry leave before sunrise?"] * 8]
    asked = replace(model.entries["core:1.12"], text="Pilots wait.", questions=questions)
    state = reworded(model, "sea:3.11", "Pilots wait, and pilots steer.")
    state = replace(state, entries={**state.entries, asked.id: asked})
    assert first(Searcher(open_index(state, tmp_path / "index")), "pilots") == ["sea:3.11"]


def test_plain_sphinx_follows_the_vocabulary(project):
    def build():
        subprocess.run([sys.executable, "-m", "sphinx", "-qW", project, out], check=True)
        return (out / "_static/search/data.js").read_text()

    out = project / "_build/plain"
    assert "windjammer" not in build()
    write_files(project, {"crossref/vocabulary.yaml": "same:\n  clipper: [windjammer]\n"})
    assert "windjammer" in build()
    assert 'id="results"' in (out / "search.html").read_text()
