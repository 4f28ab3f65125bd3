"""The book as one file: opened alone, from a folder that holds nothing else."""

import json
import random
import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from book_support import BOOK
from hosting import PHONE
from support import command, write_files

pytestmark = pytest.mark.slow

PRINTED = "```{source-page} 3\n3: page.png 5,5,50,50\n```\n"
WRECKS = f"# 9 Wrecks\n\n## 9.1 Salvage\n\nHalf.\n\n{PRINTED}\n## 9.2 Flotsam\n\nAll.\n\n{PRINTED}"


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    scan = BytesIO()
    Image.frombytes("L", (100, 100), random.Random(1).randbytes(10_000)).save(scan, "PNG")
    own = {"local/rules/core/09-wrecks.md": WRECKS, "local/rules/core/page.png": scan.getvalue()}
    hostile = {"guides/odd.md": "# Odd\n\nSay `</script><script>window.ran = 1</script> <!--`.\n"}
    project = write_files(tmp_path_factory.mktemp("project"), BOOK | own | hostile)
    # Enough pages for the program, unlike a call in this process, to share its work among cores.
    write_files(project, {f"guides/aid-{n}.md": f"# Aid {n}\n" for n in range(12)})
    line = command(project, "build", "--format", "single", "--private", "--json")
    built = json.loads(subprocess.run(line, capture_output=True, check=True).stdout)
    assert built["problems"] == []
    return shutil.copy(built["file"], tmp_path_factory.mktemp("alone") / "my rules (1).html")


@pytest.fixture
def book(page, file):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.set_viewport_size(PHONE)
    page.goto(file.as_uri())
    yield page
    assert [url for url in asked if not url.startswith(("blob:", "data:", file.as_uri()))] == []
    assert page.evaluate("window.ran") is None


def test_search_leads_to_the_right_one_of_two_rules_with_one_number(book):
    book.get_by_role("link", name="Search").click()
    book.keyboard.type("row twice")
    expect(book.locator("[role=option]").first).to_contain_text("SEA 1.11")
    book.keyboard.press("Enter")
    expect(book.locator(":target")).to_contain_text("Row twice")
    expect(book.locator(":target > h3")).to_be_in_viewport()


def test_a_preview_shows_its_own_books_rule_and_leads_there(book):
    book.locator("p", has_text="Row twice").locator("a.cite").click()
    expect(book.locator(".preview-title")).to_have_text("SEA 1.12 Rest")
    book.locator(".preview p", has_text="Then rest").locator("a.cite").click()
    expect(book.locator(".preview .cited")).to_contain_text("A clipper")
    book.locator(".preview-go").last.click()
    expect(book.locator(":target")).to_contain_text("A clipper")
    expect(book.locator(":target")).to_be_in_viewport()


def test_a_calculator_answers_and_its_address_opens_it_again(book):
    book.get_by_text("Calculator: Ferry fare").click()
    book.get_by_label("Passengers aboard").fill("12")
    expect(book.locator(".calculator .answer-outputs")).to_contain_text("29")
    expect(book.locator(".calculator a.cite").first).to_have_attribute("href", "#4.11")
    other = book.context.new_page()
    other.goto(book.url)
    expect(other.locator(".calculator .answer-outputs")).to_contain_text("29")


def test_a_printed_page_is_held_once_and_unfolds_under_each_rule(book, file):
    assert file.read_text().count("data:image/png") == 2  # with the picture of the ferry
    book.locator('[id="9.2"] summary', has_text="page 3").click()
    expect(book.locator('[id="9.2"] img')).to_have_js_property("naturalWidth", 100)


def test_it_is_read_without_scripts(browser, file):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        expect(page.get_by_role("searchbox")).to_be_hidden()
        page.get_by_role("link", name="4 Ferries").click()
        expect(page.locator("tr", has_text="10 or more")).to_be_visible()
        page.locator("p", has_text="A ferry's fare").locator("a.cite").click()
        expect(page.locator(":target")).to_contain_text("Two barges")
        expect(page.locator(":target")).to_be_in_viewport()
