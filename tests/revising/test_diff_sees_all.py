"""`diff` compares all that a reader sees, and nothing else, so that "No changes." is true."""

import os
import shutil

import pytest
from PIL import Image

from imports import import_text
from revising_support import CITING_BOOK, CONCORDANCE, DOCKS, GUIDE, TOLLS, commit, git
from support import command, edit, run, write_files

pytestmark = pytest.mark.slow

GLOSSARY, PICTURE = "rules/glossary.md", "rules/core/quay.png"
MORE = """
## Fees

Read [the chart](https://example.org/one) and [the tolls](../rules/core/02-tolls.md), *slowly*.

:::{example}
A barge comes in.
:::

```{table-result} toll
given: {ships: 2}
```
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("seen"), CITING_BOOK)
    write_files(root, {GUIDE: CITING_BOOK[GUIDE] + MORE})
    edit(root / GLOSSARY, "# Glossary\n", "# Glossary\n\nWords of the sea.\n")
    edit(root / DOCKS, "Cranes lift", "![](quay.png)\n\nCranes lift")
    Image.new("RGB", (4, 4), "red").save(root / PICTURE)
    return root


@pytest.fixture
def revised(original, tmp_path):
    return shutil.copytree(original, tmp_path / "new", ignore=shutil.ignore_patterns("_build"))


def diff(old, new):
    outcome = run(old, "diff", old, new, "--json")
    assert outcome.status == 0, outcome.err
    return outcome.json


@pytest.mark.parametrize(
    ("file", "old", "new", "changed"),
    [
        (GLOSSARY, "who steers", "who rows", "term:Pilot"),
        (GLOSSARY, "of the sea", "of the port", "text:rules/glossary#glossary"),
        (GUIDE, "A voyage", "A crossing", "text:guides/arriving#arriving"),
        (GUIDE, "## Fees", "## Dues", "text:guides/arriving#dues"),
        (GUIDE, "A barge comes", "A raft comes", "text:guides/arriving#fees"),
        (GUIDE, "example.org/one", "example.org/two", "text:guides/arriving#fees"),
        (GUIDE, "02-tolls.md", "01-docks.md", "text:guides/arriving#fees"),
        (GUIDE, "ships: 2", "ships: 3", "text:guides/arriving#fees"),
        ("index.md", "# Harbour\n", "# Harbour\n\nWelcome.\n", "text:index#harbour"),
        (TOLLS, "waiver <2.11B>", "waiver <2.11A>", "core:2.12"),
        (TOLLS, "range: 0 or more,", "range: 0 or more, default: 1,", "table:toll"),
        (TOLLS, "Coins, rule: 2.11A", "Coins, rule: 2.11B", "table:toll"),
        (TOLLS, "is 35 coins", "is -35 coins", "core:2.11A"),
        (DOCKS, "![](quay.png)", "", "core:1.21"),
        (CONCORDANCE, "about moving", "about sailing", "counterpart:core:1.12+sea:1.12"),
        (CONCORDANCE, "Nothing.", "Little.", "conflict:core:2.11A+sea:3.11"),
        ("crossref/outside.yaml", "upkeep", "oil", "about:edition"),
    ],
)
def test_what_a_reader_sees_is_compared(original, revised, file, old, new, changed):
    edit(revised / file, old, new)
    found = diff(original, revised)
    assert (found["changed"], found["added"] + found["removed"] + found["minor"]) == ([changed], [])


def test_a_picture_is_compared_by_what_it_shows(original, revised):
    (revised / PICTURE).rename(revised / "rules/core/pier.png")
    edit(revised / DOCKS, "quay.png", "pier.png")
    edit(revised / DOCKS, "Once 1.12.", "Unseen.")
    edit(revised / TOLLS, "# as in 2.12", "# unseen")
    assert run(original, "diff", original, revised).out == "No changes.\n"
    Image.new("RGB", (4, 4), "blue").save(revised / "rules/core/pier.png")
    assert "{+1 new picture+}" in run(original, "diff", original, revised).out


@pytest.mark.parametrize("move", ["hm:2 4", "2.11B 1.11A", "hm:1.13 1.11"])
def test_renumbering_changes_no_other_text(original, revised, move):
    assert run(revised, "renumber", *move.split()).status == 0
    assert {change["kind"] for change in diff(original, revised)["changes"]} == {"moved"}


def test_case_punctuation_and_emphasis_are_set_apart(original, revised, page):
    edit(revised / TOLLS, "The toll is 35 coins for", "The Toll is 35 coins, for")
    edit(revised / DOCKS, "Fog keeps", "**Fog** keeps")
    edit(revised / DOCKS, "Fish rots", "Meat rots")
    found = diff(original, revised)
    assert (found["minor"], found["review"]) == (["core:1.121", "core:2.11A"], ["core:1.11"])
    said = run(original, "diff", original, revised).out
    assert "HM 1.121; HM 2.11A" in said and "[-toll-]" not in said
    run(original, "diff", original, revised, "--html", revised / "changes.html")
    page.goto((revised / "changes.html").as_uri())
    assert page.locator("ins:visible").all_inner_texts() == ["Meat"]
    page.get_by_text("Only in case").last.click()
    assert "Toll" in page.locator("ins:visible").all_inner_texts()


def test_an_import_s_glossary_is_compared_term_by_term(tmp_path):
    text = "1. Vessels\n\n1.1 All own a fleet.\n\n1.2 Barges are slow (1.1).\n\nGlossary\n\n"
    text += "Berth\nA space that holds {} vessels.\n\nQuay\nA wall.\n\nToll\nA fee of {} coins.\n"
    import_text(tmp_path / "old", text.format("two", 15))
    import_text(tmp_path / "new", text.format("five", 40), book="deep")
    found = diff(tmp_path / "old", tmp_path / "new")
    edits = [
        [s["text"].strip() for s in c["words"] if s["kind"] != "same"] for c in found["changes"]
    ]
    assert edits == [["two", "five"], ["15", "40"]]


def test_a_dot_is_the_project_that_c_names(revised, tmp_path, monkeypatch):
    commit(revised)
    edit(revised / DOCKS, "at dawn", "at dusk")
    for folder in (write_files(tmp_path / "other", CITING_BOOK), tmp_path):
        monkeypatch.chdir(folder)
        assert run(revised, "diff", "HEAD", ".", "--json").json["changed"] == ["core:1.12"]


@pytest.mark.skipif(os.name == "nt", reason="the hook is a shell script")
def test_it_works_within_a_hook_of_a_linked_working_tree(revised, tmp_path):
    (tmp_path / "repository").mkdir()
    revised.rename(tmp_path / "repository/book")
    commit(tmp_path / "repository")
    git(tmp_path / "repository", "worktree", "add", tmp_path / "tree")
    hook = tmp_path / "repository/.git/hooks/pre-commit"
    line = " ".join(f"'{word}'" for word in command("book", "diff", "HEAD", "."))
    write_files(hook.parent, {hook.name: f"#!/bin/sh\n{line}\n"})
    hook.chmod(0o755)
    edit(tmp_path / "tree/book" / DOCKS, "at dawn", "at dusk")
    assert "1 changed, 0 added" in git(tmp_path / "tree", "commit", "-am", "Revise").stderr
