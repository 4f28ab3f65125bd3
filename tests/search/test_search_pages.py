"""From a query to the opened rule and back, in the dialog and on the search page."""

import pytest
from playwright.sync_api import expect

from search_support import SEARCH_PROJECT
from support import run, write_files

MANY = "".join(f"## 6.{n} Buoy {n}\n\nA buoy bobs.\n\n" for n in range(1, 41))
FILLER = "".join(f"The tide of day {n} ebbs and flows as ever.\n\n" for n in range(60))
LONG = f"# 8 Tides\n\n## 8.1 Almanac\n\n{FILLER}A neap tide strands a ketch.\n\n{FILLER}"
GAMES = (
    "games:\n  basic: {title: Basic, books: [core]}\n  full: {title: Full, books: [core, sea]}\n"
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    more = {
        "rules/sea/06-buoys.md": f"# 6 Buoys\n\n{MANY}",
        "rules/sea/08-tides.md": LONG,
        "guides/lore.md": f"# Lore\n\n{FILLER}A spring tide floats a yawl.\n\n{FILLER}",
        "local/rules/sea/08-tides.md": LONG.replace(
            "neap tide strands a ketch", "bore tide swamps"
        ),
        "crossref/books.yaml": SEARCH_PROJECT["crossref/books.yaml"] + GAMES,
    }
    project = write_files(tmp_path_factory.mktemp("pages"), SEARCH_PROJECT | more)
    assert run(project, "build", "--private").status == 0
    return (project / "_build/private").as_uri()


def ask(page, query):
    page.keyboard.press("/")
    page.keyboard.type(query)


@pytest.mark.parametrize(
    "start",
    ["index.html", "rules/core/01-docks.html#1.11", "rules/core/02-tolls.html#2.11", "search.html"],
)
def test_enter_opens_the_marked_rule_and_back_returns(page, root, start):
    page.goto(f"{root}/{start}")
    page.evaluate("document.activeElement.blur()")
    ask(page, "leave at dawn")
    page.keyboard.press("Enter")
    page.wait_for_url("**/01-docks.html#1.12")
    expect(page.locator("mark.search-mark")).to_have_text(["leave", "dawn"])
    page.go_back()
    expect(page.locator(".search-bar input:visible")).to_have_value("leave at dawn")
    expect(page.locator(".search-label:visible").first).to_contain_text("HM 1.12")
    expect(page.locator(".search-bar input:visible")).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.type(" ship")
    expect(page.locator(".search-bar input:visible")).to_have_value("leave at dawn ship")
    page.keyboard.press("Enter")
    page.wait_for_url("**/01-docks.html#1.12")


@pytest.mark.parametrize("start", ["index.html", "search.html"])
def test_enter_waits_for_the_index(page, root, start):
    held = []
    page.route("**/search/data.js", lambda route: held.append(route))
    page.goto(f"{root}/{start}", wait_until="domcontentloaded")
    page.evaluate("document.activeElement.blur()")
    ask(page, "daawn")  # so that it needs the dictionary too
    page.keyboard.press("Enter")
    expect(page.locator(".search-status")).to_have_text("Loading…")
    held[0].continue_()
    page.wait_for_url("**/01-docks.html#1.12")


def test_the_fold_that_holds_the_words_is_opened(page, root):
    for query, is_open in (("ampersand", True), ("prize owes", False)):
        page.goto(f"{root}/search.html?q={query}")
        page.locator("#results a").first.click()
        expect(page.locator("mark.search-mark:visible").first).to_be_visible()
        assert page.locator("details.erratum").evaluate("fold => fold.open") == is_open


@pytest.mark.parametrize("word", ["ketch", "yawl", "swamps"], ids=["rule", "guide", "printed"])
def test_a_hit_in_a_long_text_opens_at_its_words(page, root, word):
    page.goto(f"{root}/search.html?q={word}")
    page.locator("#results a").first.click()
    expect(page.locator("mark.search-mark", has_text=word)).to_be_in_viewport()


def test_an_absent_answer_leads_and_nothing_is_chosen(page, root):
    page.goto(f"{root}/index.html")
    ask(page, "what does a hull cost")
    expect(page.locator(".search-status p").first).to_contain_text("outside this edition")
    expect(page.locator(".search-status code")).to_have_text("rulebook import")
    own_copy = page.locator(".search-status").get_by_role("link", name="Add your own copy")
    expect(own_copy).to_have_attribute("href", f"{root}/own-copy.html")
    expect(page.locator("#search-option-0")).to_be_visible()
    expect(page.locator("#search-options [aria-selected=true]")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".search-dialog")).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#search-option-0")).to_have_attribute("aria-selected", "true")


def test_all_results_are_counted_and_can_be_reached(page, root):
    page.goto(f"{root}/index.html")
    ask(page, "buoy")
    page.get_by_role("button", name="All results (40)").click()
    expect(page.locator("#search-status")).to_have_text("40 rules found")
    expect(page.locator("#results li")).to_have_count(30)
    page.get_by_role("button", name="Show more (10 left)").click()
    page.locator("#results a").nth(39).click()
    page.wait_for_url("**/06-buoys.html#*")
    page.go_back()
    expect(page.locator("#results li")).to_have_count(40)
    expect(page.locator("#search-more")).to_be_hidden()


def test_a_guide_ranks_among_the_rules(page, root):
    page.goto(f"{root}/search.html?q=bowline+slips+ship")
    expect(page.locator("#results .search-title").first).to_have_text("Knots")
    expect(page.locator("#results .search-label").first).to_be_visible()


def test_the_chosen_game_marks_the_results(page, root):
    page.goto(f"{root}/search.html?q=storm")
    expect(page.locator("#results li")).to_have_count(1)
    expect(page.locator(".search-game")).to_have_count(0)
    page.locator("select[name=game]").first.select_option("basic")
    expect(page.locator(".search-game")).to_have_text("Not in your game.")


def test_without_its_dictionary_search_still_answers(browser, root):
    with browser.new_page() as tab:
        tab.route("**/search-english.js", lambda route: route.abort())
        tab.goto(f"{root}/search.html?q=found+dawn")
        expect(tab.locator("#search-status")).to_have_text("1 rule found")
