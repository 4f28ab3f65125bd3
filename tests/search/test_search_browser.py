"""Search on the built site, from `file://`: the same answers as in Python, and its controls."""

import random
import re
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.search_browser import gzipped_size
from benchmarks.search_queries import HARD, TIDY, read_cases
from rulebook.search import Searcher, export
from support import ROOT

CHAPTER = "rules/awaw/63-eastern-europe.html"
ODD = [
    *("", " ", '"', "the", '"of the"', '"pact line" turkey', '"no such phrase"', "NOT OR russia"),
    *("63.51a", "§63,51", "gst 9.910", "7.31", "25.13", "36", "63.59", "99.99", "1939", "a"),
    *("does gst 9.82 change 63.51B?", "2-3", "1:1", "−1 DM", "B45", "U.S.", "forcepool", "Łódź"),
    *("constructor", "__proto__ toString", "🙂 oil", "<b>oil</b>", "kamikaze", "oil " * 125),
    *("rule 20", "18.52", "22.1", "rule 9", "see 81.4", "r63.51", "gst 63.51", "times 1.5", "20"),
    *("Großer", "海域 oil", "How does a partisan work?", "I lost Kiev. What now", "red dip mod"),
]


@pytest.fixture
def chapter(page, site):
    page.goto((site / CHAPTER).as_uri())
    return page


@pytest.mark.parametrize("by_meaning", [False, True], ids=["words", "meaning"])
def test_the_site_answers_as_python_does(chapter, edition, by_meaning):
    snapshot, choose = edition.snapshot(), random.Random(1)
    index = snapshot.searcher.index
    searcher = Searcher(index, by_meaning)
    vectors = [export.table_data(), export.vector_data(index)] if by_meaning else None
    queries = [case.query for file in (TIDY, HARD) if file.is_file() for case in read_cases(file)]
    queries += [query[: choose.randrange(1, len(query))] for query in queries[::2]] + ODD
    games = ["", *(game.key for game in snapshot.model.games)]
    asked = [(query, choose.choice(["", "", "", "gst"]), choose.choice(games)) for query in queries]
    answers = chapter.evaluate(
        """async ([asked, vectors]) => {
          const searcher = await RulebookSearch.load();
          searcher.meaning = vectors && new RulebookSearch.Meaning(searcher.index, ...vectors);
          return asked.map(([query, book, game]) => searcher.search(query, 5, book, game));
        }""",
        [asked, vectors],
    )
    for (query, book, game), answer in zip(asked, answers, strict=True):
        assert answer == searcher.search(query, 5, book, game), query


def test_no_script_looks_behind(site):
    """Safari before 16.4 cannot even parse such a pattern."""
    scripts = [*(ROOT / "extensions").rglob("*.js"), *(site / "_static/search").glob("*.js")]
    assert scripts
    assert not [file for file in scripts if re.search(r"\(\?<[=!]", file.read_text("utf-8"))]


def test_the_index_is_small_and_loads_on_first_use(chapter, site):
    assert gzipped_size(site) <= 400_000
    assert chapter.evaluate("RulebookSearch.data") is None


@pytest.mark.parametrize("shortcut", ["/", "Control+k"])
def test_the_keyboard_alone_reaches_a_clause(chapter, shortcut):
    chapter.keyboard.press(shortcut)
    chapter.evaluate("RulebookSearch.load().then(() => null)")
    chapter.keyboard.type("siberian garrison")
    second = chapter.locator("#search-option-1").get_attribute("href")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        chapter.keyboard.press(key)
    chapter.wait_for_url(second)
    expect(chapter.locator(".search-dialog")).to_be_hidden()


def test_escape_closes_the_dialog(chapter):
    chapter.keyboard.press("/")
    expect(chapter.locator(".search-dialog")).to_be_visible()
    chapter.keyboard.press("Escape")
    expect(chapter.locator(".search-dialog")).to_be_hidden()


def test_a_pages_field_opens_the_same_dialog(chapter):
    chapter.locator("input[name=q]:visible").first.focus()
    expect(chapter.locator(".search-dialog")).to_be_hidden()
    chapter.keyboard.type("81.41a")
    expect(chapter.get_by_role("option", selected=True, name="AWAW 81.41A")).to_be_visible()
    chapter.keyboard.press("Enter")
    chapter.wait_for_url("**/81-manchuria-siberia.html#81.41A")


def test_the_dialog_leads_to_all_results(chapter):
    chapter.keyboard.press("/")
    chapter.keyboard.type("81.41a")
    chapter.get_by_role("button", name="All results").click()
    chapter.wait_for_url("**/search.html?q=81.41a*")
    link = chapter.locator("ol#results > li > a:first-child").first
    assert link.get_attribute("href").endswith("81-manchuria-siberia.html#81.41A")


def test_the_page_keeps_its_query_and_book_in_its_url(page, site):
    page.goto(f"{(site / 'search.html').as_uri()}?q=garrison")
    labels = page.locator("#results .search-label")
    expect(labels.filter(has_text="AWAW").first).to_be_visible()
    page.locator("#search-page select").select_option("gst")
    page.reload()
    expect(labels.first).to_contain_text("GST")
    expect(labels.filter(has_text="AWAW")).to_have_count(0)


@pytest.mark.parametrize(
    ("query", "said"), [("<img/src=qqq/onerror=qqq()>", "Nothing found"), ("x" * 501, "too long")]
)
def test_a_query_stays_text(page, site, query, said):
    page.goto(f"{(site / 'search.html').as_uri()}?q={quote(query)}&book={quote(query)}")
    expect(page.locator("#search-status")).to_contain_text(said)
    expect(page.locator("#search-page input")).to_have_value(query)
    expect(page.locator("article img")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_dialog_is_accessible_on_a_phone(chapter, scheme):
    chapter.emulate_media(color_scheme=scheme)
    chapter.set_viewport_size({"width": 390, "height": 800})
    chapter.keyboard.press("/")
    chapter.keyboard.type("siberain garrison")
    expect(chapter.locator(".search-dialog mark").first).to_be_visible()
    assert chapter.locator(".search-body").evaluate("e => e.scrollWidth <= e.clientWidth")
    results = Axe().run(chapter, context=".search-dialog", options={"preload": False})
    assert not results.violations_count, results.generate_report()
