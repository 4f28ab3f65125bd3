"""The real edition."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from support import ROOT, SHARED, edit, needs_shared, run

MOST_WAIVERS = 25


@pytest.mark.slow
@needs_shared
def test_the_audit_against_the_print_finds_no_fault(edition):
    audit = subprocess.run(
        [sys.executable, SHARED / "tools/audit_edition.py"],
        input=json.dumps(edition.export()),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert audit.returncode == 0, audit.stdout + audit.stderr
    assert audit.stdout.startswith("31 chapters")


def test_figure_waivers_are_few_and_give_reasons():
    rows = [row.split("\t") for row in (ROOT / "tests/figure-waivers.tsv").read_text().splitlines()]
    assert len(rows) <= MOST_WAIVERS
    assert all(len(row) == 3 and row[2] for row in rows)


def test_the_garrison_rules_are_joined(edition):
    assert {"awaw:63.51", "gst:9.82"} <= set(edition.refs("81.41")["cited_by"])
    assert edition.path("63.51", "9.82")["path"] == ["awaw:63.51", "awaw:81.41", "gst:9.82"]
    top = edition.search("siberian garrison", 3)["results"]
    assert any(result["id"].startswith("awaw:81.4") for result in top)


@pytest.mark.slow
def test_renumbering_a_rule_names_the_line_that_cites_it(tmp_path):
    for folder in ("rules", "tables", "crossref", "guides"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "index.md", tmp_path)
    edit(tmp_path / "rules/awaw/81-manchuria-siberia.md", "### 81.41 ", "### 81.40 ")
    outcome = run(tmp_path, "check")
    assert outcome.status == 1
    file, line = re.search(r"(rules/awaw/63-\S+):(\d+): .*81\.41", outcome.out).groups()
    assert "81.41" in (tmp_path / file).read_text().splitlines()[int(line) - 1]


def test_every_entry_has_its_number_as_an_anchor(edition, site):
    pages = {}
    for entry in edition.export()["entries"]:
        page, number = entry["url"].split("#")
        if page not in pages:
            pages[page] = (site / page).read_text(encoding="utf-8")
        assert pages[page].count(f' id="{number}"') == 1, entry["id"]


def test_every_page_says_that_it_is_unofficial(site):
    pages = list(site.rglob("*.html"))
    assert len(pages) > 31
    silent = [p.name for p in pages if "unofficial restatement" not in p.read_text("utf-8")]
    assert set(silent) <= {"404.html"}  # it restates no rule


def test_every_rule_has_a_title_and_questions(edition):
    model = edition.snapshot().model
    assert [e.id for e in model.entries.values() if e.kind != "clause" and not e.title] == []
    rules = [entry for entry in model.entries.values() if entry.kind == "rule"]
    assert [rule.id for rule in rules if len(rule.questions) < 3] == []
