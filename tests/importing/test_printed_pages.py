"""A rule from a PDF unfolds its place on the printed page."""

import gzip
import shutil
import zipfile

import pytest
from pdf_sheets import FILLER, Sheet

from imports import entries
from support import ROOT, edit, run

FROZEN = ROOT / "tests/data/format-3/printed-pages"
pytestmark = pytest.mark.slow


def book(folder):
    """Rule 1.12 runs from the first page on to the second, and links to 1.11."""
    sheet = Sheet()
    sheet.set_lang("en-GB")
    sheet.put(50, 100, "1 Docks", "B", 14)
    sheet.paragraph(50, 130, f"1.11 {FILLER}")
    start = sheet.put(50, 700, "1.12 A raft may lie at any quay, as may ")
    end = sheet.put(start, 700, "a boat")
    sheet.link(start, 690, end - start, 12, sheet.add_link(page=1, x=50, y=120))
    sheet.add_page()
    sheet.put(50, 400, "that has come for water.")
    (folder / "book.pdf").write_bytes(sheet.output())
    return folder / "book.pdf"


def shown_pages(site):
    return sorted(path.name for path in site.rglob("*.webp"))


def test_a_published_book_shows_its_pages_only_by_its_setting(tmp_path):
    project = tmp_path / "sea"
    assert run(project, "import", book(tmp_path), "--book", "sea").status == 0
    assert run(project, "build").status == 0
    assert shown_pages(project / "_build/html") == []
    assert '<html class="no-js" lang="en-GB"' in (project / "_build/html/index.html").read_text()
    before = entries(project)
    assert before["sea:1.12"]["cites"] == [{"to": "sea:1.11", "status": "ok"}]
    edit(
        project / "crossref/books.yaml", "imported: true", "imported: true\n    page_pictures: true"
    )
    assert run(project, "import", book(tmp_path), "--book", "sea", "--title", "Sea").status == 0
    assert run(project, "build").status == run(project, "check").status == 0
    assert len(shown_pages(project / "_build/html")) == 2
    assert all(name in (project / "_build/html/sw.js").read_text() for name in shown_pages(project))
    assert entries(project) == before


def test_a_private_book_shows_its_pages_and_packs_them(project, tmp_path):
    assert run(project, "import", book(tmp_path), "--book", "core").status == 0
    assert run(project, "pack").status == 0
    packed = gzip.decompress(next(project.glob("_build/pack/*.rulebook")).read_bytes())
    pictures = list(project.glob("local/rules/core/pictures/*.webp"))
    assert len(pictures) == 2 and all(picture.read_bytes() in packed for picture in pictures)
    assert "printed-page" in (project / "_build/private/rules/core/01-docks.html").read_text()
    assert run(project, "build").status == 0
    assert shown_pages(project / "_build/html") == []
    epub = run(project, "build", "--private", "--format", "epub", "--json").json["file"]
    with zipfile.ZipFile(epub) as archive:
        assert not [name for name in archive.namelist() if name.endswith(".webp")]


def test_on_a_phone_the_page_opens_at_the_rule_and_its_label_covers_no_button(page, tmp_path):
    project = shutil.copytree(FROZEN, tmp_path / "frozen")
    assert run(project, "build").status == run(project, "build", "--format", "pdf").status == 0
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(next(project.glob("_build/html/rules/sea/01*.html")).as_uri())
    rule = page.locator('[id="1.12"]')
    tools, label = (rule.locator(part).bounding_box() for part in (".tools", ".source-page"))
    assert label["y"] >= tools["y"] + tools["height"]
    rule.locator(".source-page").click()
    page.wait_for_function("document.querySelector('[open] .sheet').scrollTop > 0")
    sheet, outline = (rule.locator(part).first.bounding_box() for part in (".sheet", ".sheet span"))
    assert sheet["y"] < outline["y"] < sheet["y"] + sheet["height"] - outline["height"]
    assert rule.locator("img").count() == 2
