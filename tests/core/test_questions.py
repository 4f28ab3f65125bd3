"""Search questions in files of their own."""

import shutil

import pytest

from rulebook import Rulebook
from rulebook.sphinxext.build import fresh_model
from rulebook.support.project import Project
from support import ROOT, edit, run

FILE = "crossref/questions/core/01-docks.yaml"


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(ROOT / "tests/data/format-2/questions", tmp_path / "questions")


def test_stored_questions_join_those_of_the_box_and_follow_an_edit(stored):
    assert run(stored, "check").status == 0
    edit(stored / FILE, "park", "berth")
    assert fresh_model(Project.at(stored), False).entries["core:1.11"].questions == [
        "Where do I tie up?",
        "Where can I berth?",
        "Full harbour: what now?",
    ]
    assert Rulebook.open(stored).search("lighters")["results"][0]["id"].startswith("core:1.11")


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("core:1.11A:", "core:1.11B:", 6, "Did you mean HM 1.11"),
        ("core:1.11A:", "1.11A:", 6, "Write BOOK:NUMBER"),
        ("core:1.11A:", "core:1.11:", 6, "given twice"),
        ('"Full harbour: what now?"', "Full harbour: what now?", 5, "quote it"),
        ("format: 1", "format: 2", 1, "format 2 is unknown"),
    ],
)
def test_a_fault_is_reported_at_its_line(stored, old, new, line, said):
    edit(stored / FILE, old, new)
    (problem,) = run(stored, "check", "--json").json["problems"]
    assert (problem["file"], problem["line"]) == (FILE, line)
    assert said in problem["message"]
