"""Every output of the real edition holds each rule, link and chart that its site does."""

import re
import shutil
import subprocess
from urllib.parse import unquote

import pytest
from selectolax.lexbor import LexborHTMLParser

from book_support import epub_pages, html_text, pdf_pages, sphinx_build, squeezed
from rulebook.support.project import CONTENT_FILES, CONTENT_FOLDERS
from support import ROOT, need_program, run

pytestmark = pytest.mark.slow
FORMATS = ("pdf", "epub", "single")
STOCK = {"html": "**/*.html", "dirhtml": "**/*.html", "singlehtml": "index.html"}
STOCK |= {"epub": "**/*.xhtml", "text": "**/*.txt", "latex": "*.tex"}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edition")
    for name in CONTENT_FOLDERS:
        shutil.copytree(ROOT / name, folder / name)
    for name in CONTENT_FILES:
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def books(copy):
    built = {name: run(copy, "build", "--format", name, "--json").json for name in FORMATS}
    assert not any(each["problems"] for each in built.values())
    return {name: copy / each["file"] for name, each in built.items()}


@pytest.fixture(scope="module")
def entries(edition):
    return edition.export()["entries"]


@pytest.fixture(scope="module")
def chapters(site):
    return [LexborHTMLParser(page.read_text()) for page in sorted(site.glob("rules/*/*.html"))]


@pytest.fixture(scope="module")
def charts(site):
    """Each as the text of its cells. What a calculator folds away as its working is no chart."""
    found = []
    for file in [*site.glob("rules/*/*.html"), *site.glob("tables/*.html")]:
        page = LexborHTMLParser(file.read_text())
        for working in page.css(".table-working"):
            working.decompose()
        found += [[c.text() for c in t.css("caption, th, td")] for t in page.css("article table")]
    assert len(found) > 100
    return found


def assert_whole(text, entries, chapters):
    whole = squeezed(text)
    for entry in entries:
        if entry["kind"] != "clause":
            assert squeezed(entry["id"].split(":")[1] + entry["title"]) in whole, entry["id"]
    for paragraph in (p for page in chapters for p in page.css("section > p, li.clause > p")):
        plain = not paragraph.css("a:not(.clause-letter), .cite, .cite-mark")
        if plain and not re.search("calculator|worksheet", paragraph.text()):
            assert squeezed(paragraph.text()) in whole


def book_text(file):
    if file.suffix == ".pdf":  # without each page's head and number
        return " ".join(" ".join(page.splitlines()[1:-1]) for page in pdf_pages(file))
    pages = epub_pages(file).values() if file.suffix == ".epub" else [file.read_text()]
    return " ".join(map(html_text, pages))


@pytest.mark.parametrize("name", FORMATS)
def test_a_book_holds_every_rule_and_chart(name, books, entries, chapters, charts):
    text = book_text(books[name])
    assert_whole(text, entries, chapters)
    whole = squeezed(text)
    for chart in charts:
        assert [cell for cell in chart if squeezed(cell) not in whole] == []


@pytest.mark.parametrize("name", ["pdf", "epub"])
def test_a_book_has_no_trace_of_calculators_or_search_questions(name, books, edition):
    text = book_text(books[name])
    assert re.findall(r"(?i).{0,40}(?:calculator|worksheet|in some cases\.).{0,40}", text) == []
    whole = squeezed(text).lower()
    asked = [q for entry in edition.snapshot().model.entries.values() for q in entry.questions]
    quoted = [q for q in asked if len(q.split()) > 7 and squeezed(q).lower() in whole]
    assert len(asked) > 1000 and len(quoted) < 10  # a few are a rule's own words


def test_the_epub_passes_epubcheck(books):
    line = ["java", "-jar", need_program("epubcheck"), "--failonwarnings", books["epub"]]
    checked = subprocess.run(line, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr


def test_every_link_of_the_single_page_leads_to_one_place(books, entries):
    page = LexborHTMLParser(books["single"].read_text())
    anchors = [node.id for node in page.css("[id]")]
    targets = [unquote(link.attrs["href"]) for link in page.css("a[href]")]
    assert len(anchors) == len(set(anchors))
    assert {target.partition("#")[2] for target in targets} <= set(anchors)
    assert len(targets) > sum(c["status"] == "ok" for e in entries for c in e["cites"])


@pytest.mark.parametrize("builder", STOCK)
def test_a_stock_builder_holds_every_rule_link_and_chart(builder, copy, entries, chapters, charts):
    output = sphinx_build(copy, builder, copy / "_build" / builder, "-d", copy / "_build/read")
    written = [path.read_text() for path in sorted(output.glob(STOCK[builder]))]
    source = "\n".join(written)
    if builder == "latex":
        text = re.sub(r"\\hyperref\[.*?\]|\\(?:label|DUrole|begin|end)\{.*?\}\}?|\\\w+", "", source)
        labels = set(re.findall(r"\\label\{\\detokenize\{(.*?)\}", source))
        links = re.findall(r"\\hyperref\[\\detokenize\{(.*?)\}", source)
        assert set(links) <= labels
    elif builder == "text":
        text, links = source, re.findall(r"\d+\.\d+", source)
    else:
        text, links = " ".join(map(html_text, written)), re.findall(r'<a class="cite', source)
    assert len(links) > sum(c["status"] == "ok" for e in entries for c in e["cites"])
    assert_whole(text, entries, chapters)
    whole = squeezed(text)
    for chart in charts:  # by words, since plain text wraps a row's cells side by side
        assert [w for cell in chart for w in cell.split() if squeezed(w) not in whole] == []
    if builder == "text":
        assert len(re.findall(r"(?m)^ *\|=", source)) >= len(charts)
