"""`{rules-about}` lists every rule that names a subject."""

import re
import shutil

import pytest

from rulebook.sphinxext.resolve.subjects import MOST_UNFOLDED
from support import edit, files, run, write_files

pytestmark = pytest.mark.slow

ISLANDS = """\
# 4 Skerry and other islands

## 4.1 Skerry

### 4.11 Landing

Boats land at the jetty.

## 4.2 Trade

### 4.21 Skerrian wool

Wool is free of duty.

### 4.22 Fish

- A. Cod comes from the north.
- B. Herring comes from Skerry.

### 4.23 Salt

Salt is taxed.

:::{example}
A Skerrian ship pays two coins.
:::

### 4.24 Dues

```{rule-table} dues
title: Dues
rule: 4.24
inputs:
  port: {label: Port, choices: [skerry, holm]}
steps:
  - {let: coins, label: Coins, formula: 2}
outputs: [coins]
```

### 4.25 Lookalikes

Outer Skerry, Skerryvore and any skerry are closed.

:::{questions}
Is Skerry closed?
:::

### 4.26 Ferries

- A. One sails from Outer Skerry to Skerry.
- B. One sails back from St. Olaf.
"""
BLOCK = "```{rules-about}\n:except: Outer Skerry\nSkerry, Skerrian, St.\nOlaf\n```\n"


@pytest.fixture
def islands(project):
    pages = {"rules/core/04-islands.md": ISLANDS, "guides/skerry.md": f"# Skerry\n\n{BLOCK}"}
    return write_files(project, pages)


def drawn(project):
    assert run(project, "build").status == 0
    page = (project / "_build/html/guides/skerry.html").read_text()
    return re.search(r'<div class="rules-about">.*?</div>', page, re.DOTALL)[0]


def test_it_lists_the_chief_rules_and_then_every_other_that_names_the_subject(islands):
    chief, others = drawn(islands).split("Also named in")
    assert re.findall(r'data-id="core:(.*?)"', chief) == ["4.11", "4.21"]
    assert re.findall(r'data-id="core:(.*?)"', others) == ["4.22B", "4.23", "4.24", "4.26"]
    assert "HM 4.21</a> <span>Skerrian wool" in chief


def test_an_incremental_build_equals_a_clean_one(islands, tmp_path):
    chapter = islands / "rules/core/04-islands.md"
    changes = [
        lambda: edit(islands / "rules/sea/03-storms.md", "a storm", "a Skerrian storm"),
        lambda: edit(chapter, "4.23 Salt", "4.23 Sea salt"),
        lambda: edit(chapter, "4.2 Trade", "4.2 Skerrian trade"),
        lambda: edit(chapter, "and other islands", "and beyond"),
        lambda: chapter.rename(chapter.with_name("04-isles.md")),
    ]
    before = drawn(islands)
    for step, change in enumerate(changes):
        change()
        now = drawn(islands)
        assert now != before, step
        before = now
        clean = tmp_path / f"clean-{step}"
        shutil.copytree(islands, clean, ignore=shutil.ignore_patterns("_build"))
        run(clean, "build")
        assert files(islands / "_build/html") == files(clean / "_build/html"), step


def test_an_edit_that_leaves_the_list_alone_leaves_its_page_alone(islands):
    drawn(islands)
    page = islands / "_build/cache/public/sphinx/html/guides/skerry.html"
    before = page.stat().st_mtime_ns
    edit(islands / "rules/core/04-islands.md", "free of duty", "dutiable")
    drawn(islands)
    assert page.stat().st_mtime_ns == before


def test_only_a_long_list_is_folded(islands):
    assert "<details>" not in drawn(islands)
    rules = "".join(f"### 5.1{n + 1} Pier\n\nOn Skerry.\n\n" for n in range(MOST_UNFOLDED))
    write_files(islands, {"rules/core/05-piers.md": f"# 5 Piers\n\n## 5.1 Piers\n\n{rules}"})
    assert "<details open>" not in drawn(islands)


def test_names_and_titles_stay_text(islands):
    edit(islands / "guides/skerry.md", "Skerrian,", "Skerrian, (a.*,")
    edit(islands / "rules/core/04-islands.md", "Skerrian wool", "Skerrian wool \\<b> & yarn")
    listed = drawn(islands)
    assert "wool &lt;b&gt; &amp; yarn" in listed and listed.count("<li>") == 6


def test_a_subject_that_no_rule_names_says_so(project):
    write_files(project, {"guides/skerry.md": f"# Skerry\n\n{BLOCK}"})
    assert "No rule in this edition names it." in drawn(project)


def test_a_block_without_names_fails_the_check(project):
    write_files(project, {"guides/skerry.md": "# Skerry\n\n```{rules-about}\n, -\n```\n"})
    checked = run(project, "check")
    assert checked.status == 1
    assert "guides/skerry.md:3" in checked.out and "subject's names" in checked.out
