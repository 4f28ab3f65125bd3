import shutil
import subprocess

import pytest

from imports import import_text
from support import edit, run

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
    def git(*arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        subprocess.run(["git", "-C", tmp_path, *identity, *arguments], check=True)

    (project / "conf.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "First")
    edit(project / DOCKS, "at dawn", "at dusk")
    git("commit", "-qam", "Second")
    assert diff(project, "HEAD~1", "HEAD") == NOTHING | {"changed": ["core:1.12"]}
    assert diff(project, "HEAD", project) == NOTHING
    assert not (tmp_path / "ran").exists()


def test_what_is_no_edition_is_refused(project, revised):
    outcome = run(project, "diff", "no-such-thing", project)
    assert (outcome.status, "no-such-thing is neither" in outcome.err) == (2, True)
    edit(revised / "crossref/books.yaml", "books:", "boks:")
    outcome = run(project, "diff", revised, project)
    assert (outcome.status, f"In {revised}, crossref/books.yaml" in outcome.err) == (2, True)
