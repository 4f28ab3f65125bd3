"""What users stored with a release must open in every later one. The samples are frozen."""

import json
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rulebook import Rulebook
from support import ROOT, run

SAMPLES = ROOT / "tests" / "data" / "format-1"


def as_frozen(now, frozen):
    """`now` without the fields that later releases have added."""
    if isinstance(now, dict) and isinstance(frozen, dict):
        return {key: as_frozen(now[key], frozen[key]) for key in frozen if key in now}
    if isinstance(now, list) and isinstance(frozen, list) and len(now) == len(frozen):
        return list(map(as_frozen, now, frozen))
    return now


@pytest.mark.parametrize("name", ["project", "imported"])
def test_a_stored_project_opens_whole(name, tmp_path):
    project = shutil.copytree(SAMPLES / name, tmp_path / name)
    frozen = json.loads((SAMPLES / f"{name}.export.json").read_text(encoding="utf-8"))
    assert run(project, "check", "--json").json["problems"] == []
    assert as_frozen(run(project, "export", "--private").json, frozen) == frozen
    assert run(project, "build", "--private", "--json").json["problems"] == []


def test_stored_tables_and_search_words_still_answer(tmp_path):
    book = Rulebook.open(shutil.copytree(SAMPLES / "project", tmp_path / "project"))
    assert book.eval("berth-fee", ship="clipper", masts=3)["outputs"]["fee"] == 8
    filled = book.worksheet({"format": 1, "inputs": {"north_masts": 2}})
    assert filled["manual"][0]["text"] == "Pay 6 coins, then moor."
    assert book.search("tip for steering")["results"][0]["id"] == "core:5.12"
    assert book.search("windjammer")["results"]


def test_a_stored_import_can_be_replaced_without_force(tmp_path):
    project = shutil.copytree(SAMPLES / "imported", tmp_path / "imported")
    revised = tmp_path / "ice.txt"
    revised.write_text("1. Floes\n\n1.1 Drift. It is slow.\n\n1.2 Melting. It is quick.\n")
    assert run(project, "import", revised, "--book", "ice", "--replace").status == 0
    assert "quick" in run(project, "show", "1.2").out


def test_saved_links_still_lead_somewhere(site):
    for link in (SAMPLES / "links.txt").read_text(encoding="utf-8").split():
        address = urlsplit(link)
        page = (site / address.path).read_text(encoding="utf-8")
        assert not address.fragment or f'id="{address.fragment}"' in page, link


def test_a_saved_ruling_still_gives_its_answer(site, page):
    link = "rules/gst/05-economics.html?support=3&enemies=6,7#table-support-adjustment"
    page.goto(f"{site.as_uri()}/{link}")
    expect(page.locator("#table-support-adjustment")).to_contain_text("-12", use_inner_text=True)
