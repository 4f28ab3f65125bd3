"""A listing links the same citations that the rule's own page links."""

import pytest

from support import SMALL_PROJECT, run, write_files


@pytest.mark.parametrize("written", ["2.11B", "2.11b"])
def test_a_listed_box_links_a_clause_in_either_case(tmp_path, written):
    docks = "rules/core/01-docks.md"
    erratum = f"\n```{{erratum}}\nThe print overlooks {written} here.\n```\n"
    pages = {
        docks: SMALL_PROJECT[docks] + erratum,
        "index.md": "# Harbour\n\n```{listing} errata\n```\n",
    }
    project = write_files(tmp_path, SMALL_PROJECT | pages)
    assert run(project, "build").status == 0
    assert f">{written}</a>" in (project / "_build/html/index.html").read_text(encoding="utf-8")
