import os
import shutil

import pytest

from imports import import_text
from revising_support import CONCORDANCE, GUIDE, NEW_RULE, commit, git, line_of, locked_book
from support import edit, run

pytestmark = pytest.mark.slow

DOCKS, TOLLS = "rules/core/01-docks.md", "rules/core/02-tolls.md"
NOTHING = {"added": [], "removed": [], "changed": [], "moved": [], "review": []}


def diff(project, old, new):
    found = run(project, "diff", old, new, "--json").json
    return {key: found[key] for key in NOTHING}


@pytest.fixture
def revised(project):
    return shutil.copytree(project, project.with_name("revised"))


def test_quote_style_and_wrapping_are_no_change(project, revised):
    edit(project / DOCKS, "may leave at dawn", 'may leave at the mate\'s "dawn"')
    edit(revised / DOCKS, "may leave at dawn", "may\nleave  at the mate’s “dawn”")
    assert diff(project, project, revised) == NOTHING
    assert run(project, "diff", project, revised).out == "No changes.\n"


def test_a_changed_clause_puts_those_that_cite_it_or_its_rule_up_for_review(project, revised):
    edit(revised / TOLLS, "three coins", "<four> coins".replace("<", "\\<"))
    assert diff(project, project, revised) == NOTHING | {
        "changed": ["core:2.11A"],
        "review": ["core:1.11", "sea:3.11"],
    }
    assert "The toll is [-three-] {+<four>+} coins" in run(project, "diff", project, revised).out
    run(project, "diff", project, revised, "--html", project / "changes.html")
    assert "<del>three</del> <ins>&lt;four&gt;</ins>" in (project / "changes.html").read_text()


def test_tables_and_the_concordance_are_reviewed(project, revised):
    table = """
```{rule-table} toll
title: Toll
rule: 2.11
inputs:
  ships: {label: Ships}
steps:
  - {let: coins, label: Coins, rule: 2.11A, formula: "3 * ships"}
outputs: [coins]
```
"""
    for root in (project, revised):
        edit(root / DOCKS, "at dawn.\n", f"at dawn.\n{table}")
        pair = "counterparts:\n  - rules: [core:2.11, sea:3.11]\n"
        (root / "crossref/concordance.yaml").write_text(pair)
    edit(revised / TOLLS, "three coins", "four coins")
    review = diff(project, project, revised)["review"]
    assert {"table:toll", "counterpart:core:2.11+sea:3.11"} <= set(review)


def test_an_insertion_moves_the_rules_after_it(tmp_path):
    wind = "Ships sail with the wind and stop in a calm, unless they have oars."
    import_text(
        tmp_path / "old", f"1.1 Reefs sink ships.\n1.2 {wind}\n1.3 See 1.1.\n1.4 Fog hides.\n"
    )
    reworded = wind.replace("oars", "steam")
    text = f"1.1 Ice is new.\n1.2 Reefs sink ships.\n1.3 See 1.1.\n1.5 {reworded}\n"
    import_text(tmp_path / "new", text, book="deep")
    found = run(tmp_path / "new", "diff", tmp_path / "old", tmp_path / "new", "--json").json
    assert found["moved"] == [["sea:1.1", "deep:1.2"]]
    assert (found["added"], found["removed"]) == (["deep:1.1", "deep:1.5"], ["sea:1.4", "sea:1.2"])
    assert ("changed", "sea:1.2", "deep:1.5") in [
        (change["kind"], change["old"], change["new"]) for change in found["changes"]
    ]
    assert found["reasons"] == {"deep:1.3": {"deep:1.1": "moved to deep:1.2"}}


def test_revisions_are_compared_without_running_their_code(project, tmp_path):
    (project / "conf.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    commit(tmp_path)
    edit(project / DOCKS, "at dawn", "at dusk")
    commit(tmp_path)
    assert diff(project, "HEAD~1", "HEAD") == NOTHING | {"changed": ["core:1.12"]}
    assert diff(project, "HEAD", project) == NOTHING
    assert not (tmp_path / "ran").exists()


def test_a_built_project_lends_its_cache_and_is_left_as_it_was(project, tmp_path):
    run(project, "lock")
    commit(tmp_path)
    edit(project / DOCKS, "at dawn", "at dusk (2.11)")
    cold = run(project, "diff", "HEAD", ".", "--json").json
    shutil.rmtree(project / "_build")
    checked = run(project, "check").out
    assert run(project, "diff", "HEAD", ".", "--json").json == cold and cold["changed"]
    assert not (project / "_build/cache/diff/build").exists()
    run(project, "diff", ".", "HEAD~0")
    shown = run(project, "show", "1.12")
    assert "at dusk" in shown.out and "Reading" not in shown.err
    assert run(project, "check").out == checked


def test_what_is_no_edition_is_refused(project, revised):
    outcome = run(project, "diff", "no-such-thing", project)
    assert (outcome.status, "no-such-thing is neither" in outcome.err) == (2, True)
    edit(revised / "crossref/books.yaml", "books:", "boks:")
    outcome = run(project, "diff", revised, project)
    assert (outcome.status, f"In {revised}, crossref/books.yaml" in outcome.err) == (2, True)


@pytest.fixture
def books(tmp_path):
    """Two copies of a book that cites in every way."""
    old = locked_book(tmp_path / "old")
    return old, shutil.copytree(old, tmp_path / "new", ignore=shutil.ignore_patterns("_build"))


@pytest.mark.parametrize("move", ["hm:1.13 1.12", "1.11D 1.11B", "1.22 2.11", "1.2 1.1", "hm:2 1"])
def test_a_citation_that_followed_a_move_is_no_change(books, move):
    old, new = books
    moved = run(new, "renumber", *move.split(), "--json").json["moved"]
    found = diff(old, old, new)
    assert found | {"moved": sorted(found["moved"])} == NOTHING | {"moved": sorted(moved)}


def test_a_citation_that_leads_to_another_rule_is_a_change(books):
    old, new = books
    edit(new / DOCKS, "breakwater (1.13)", "breakwater (1.12)")
    edit(new / DOCKS, "(1.11A-C)", "(1.11A-B)")
    assert diff(old, old, new)["changed"] == ["core:1.11B", "core:1.121"]


def test_each_citation_left_behind_is_named_with_its_file_and_line(books):
    old, new = books
    edit(new / DOCKS, "### 1.13 Pilots", NEW_RULE.replace("1.12", "1.13") + "### 1.14 Pilots")
    edit(new / TOLLS, "| 1.13 |", "| 1.14 |")
    edit(new / TOLLS, "(1.11-1.13)", "(1.11-1.12 and 1.14)")
    edit(new / TOLLS, "35 coins for", "40 coins for")
    found = run(old, "diff", old, new, "--json").json
    for citer, file, words, target in (
        ("core:1.11B", DOCKS, "breakwater", "core:1.13"),
        ("page:rules/glossary", "rules/glossary.md", "steers", "core:1.13"),
        ("page:guides/arriving", GUIDE, "Pay 35", "core:2.11A"),
        ("table:toll", TOLLS, "let: coins", "core:2.11A"),
        ("conflict:core:2.11A+sea:3.11", CONCORDANCE, "[core:2.11A]", "core:2.11A"),
    ):
        place = {"file": file, "line": line_of(new / file, words), "cites": target}
        assert place in found["places"][citer]
    assert "core:1.13" not in found["reasons"]["table:toll"] | found["reasons"].get("core:2.12", {})
    said = "rules/glossary.md:5: cites HM 1.13, which has moved to HM 1.14"
    assert said in run(old, "diff", old, new).out


def test_the_page_has_labels_bullets_and_boxes_and_keeps_the_review_apart(books, page):
    old, new = books
    edit(new / DOCKS, "The pilot boards", "A pilot boards")
    edit(new / DOCKS, "the wrong rule", "another rule")
    run(old, "diff", old, new, "--html", new / "changes.html")
    page.goto((new / "changes.html").as_uri())
    main = page.locator("main")
    assert main.locator("h4").all_inner_texts() == ["HM 1.11 Mooring", "HM 1.11B Clippers"]
    assert main.locator(".change li").all_inner_texts() == [
        "The A pilot boards outside the breakwater (1.13)."
    ]
    assert main.locator(".changed-box-title").inner_text().startswith("Erratum")
    assert main.locator(".changed-box ins").all_inner_texts() == ["another"]
    assert "core:" not in page.locator("body").text_content()
    assert "review" not in main.text_content() and GUIDE not in page.locator("body").inner_text()
    page.get_by_text("For editors").click()
    assert f"{GUIDE}:3 cites HM 1.11B, which has changed." in page.locator("aside").inner_text()


def test_a_shallow_clone_gets_the_error_of_git_and_what_to_do(project, tmp_path):
    commit(project)
    edit(project / DOCKS, "at dawn", "at dusk")
    commit(project)
    git(tmp_path, "clone", "--depth", "1", project.as_uri(), "clone")
    outcome = run(tmp_path / "clone", "diff", "HEAD~1", "HEAD")
    assert outcome.status == 2 and "fatal:" in outcome.err and "--unshallow" in outcome.err


@pytest.mark.parametrize("home", ["repository/shared", "outside"])
def test_linked_files_and_folders_count_on_both_sides(project, tmp_path, home):
    shared, repository = tmp_path / home, tmp_path / "repository"
    shared.mkdir(parents=True)
    repository.mkdir(exist_ok=True)
    project = project.rename(repository / "book")
    for name in ("rules/sea", TOLLS):
        link = project / name
        link.symlink_to(os.path.relpath(link.rename(shared / link.name), link.parent))
    (project / "rules/loop.md").symlink_to("loop.md")
    commit(repository)
    (project / "rules/loop.md").unlink()
    assert diff(project, "HEAD", project) == NOTHING
    if home != "outside":
        edit(shared / "sea/03-storms.md", "still owes", "never owes")
        assert diff(project, "HEAD", project) == NOTHING | {"changed": ["sea:3.11"]}


def test_a_submodule_is_read_at_the_commit_that_the_revision_records(project):
    for words in ("still owes", "always owes"):
        edit(project / "rules/sea/03-storms.md", "still owes", words)
        commit(project / "rules/sea")
        commit(project)
    assert diff(project, "HEAD", project) == NOTHING
    assert diff(project, "HEAD~1", "HEAD") == NOTHING | {"changed": ["sea:3.11"]}
