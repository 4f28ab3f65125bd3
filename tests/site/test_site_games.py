"""What the site marks for the chosen game."""

import pytest
from playwright.sync_api import expect

from game_support import GAMES_PROJECT
from support import run, write_files

DOCKS, STORMS = "rules/core/01-docks.html", "rules/sea/03-storms.html"
GUIDE = "guides/sailing.html"


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("games"), GAMES_PROJECT)
    assert run(root, "build").status == 0
    return (root / "_build/html").as_uri() + "/"


def choose(page, game):
    page.select_option("select[name=game]", game)


def generated(locator, pseudo="::before"):
    return locator.evaluate("(part, pseudo) => getComputedStyle(part, pseudo).content", pseudo)


@pytest.mark.parametrize(
    ("game", "left_out", "box_applies"),
    [
        ("", [], False),
        ("basic", ["A raider", "A captive", "1.2 Convoys", "1.21 Escorts"], True),
        ("voyage", ["A raider", "by night", "A captive"], True),  # the mark sends it to the box
        ("pirates", ["by night"], False),
    ],
)
def test_each_game_marks_what_it_leaves_out(harbour, page, game, left_out, box_applies):
    page.goto(harbour + DOCKS)
    choose(page, "basic")
    choose(page, game)
    marked = page.locator(".out-of-play:has(> .games-line):visible")
    expect(marked).to_contain_text(left_out)
    expect(marked).to_have_count(len(left_out))
    expect(page.locator(".box.classic.in-play")).to_have_count(int(box_applies))
    for scope in page.locator(".out-of-play > .games-line > :first-child").all():
        assert "Not in your game" in generated(scope)


def test_a_mark_links_to_the_box_that_applies(harbour, page):
    page.goto(harbour + DOCKS)
    page.get_by_role("link", name="the First edition box").click()
    expect(page.locator(".box:target")).to_contain_text("its own berth")


def test_each_rule_of_a_book_that_is_left_out_says_so_with_its_counterpart(harbour, page):
    page.goto(harbour + STORMS)
    line = page.locator('[id="3.11"] > .games-line')
    expect(line).to_be_hidden()
    choose(page, "basic")
    expect(line.get_by_role("link", name="HM 2.11B")).to_be_visible()


def test_a_link_to_a_clause_shows_that_its_rule_is_left_out(harbour, page):
    page.goto(f"{harbour}{DOCKS}?game=basic#1.21A")
    line = page.locator('[id="1.21A"] .games-line')
    expect(line.get_by_role("link", name="2.11")).to_be_visible()
    assert "Not in your game" in generated(line.locator(".not-in"))
    choose(page, "voyage")
    expect(line).to_have_count(0)


def test_a_reader_who_is_left_out_is_told_what_to_see_instead(harbour, page):
    page.goto(harbour + DOCKS)
    line = page.locator('[id="1.2"] > .games-line')
    choose(page, "basic")
    expect(line).to_contain_text(". See 2.11 instead.")
    choose(page, "voyage")
    expect(line).to_have_text("Not in Basic; there, see 2.11.")


def test_a_guide_s_citations_are_marked_but_never_its_statements(harbour, page):
    page.goto(harbour + GUIDE)
    choose(page, "basic")
    expect(page.locator('article a.out-of-play[data-id="core:1.11A"]')).to_have_count(1)
    expect(page.locator("article :is(p, li).out-of-play")).to_have_count(0)
    storm = page.locator('article a[data-id="sea:3.11"]')
    assert "not in your game" in generated(storm, "::after")
    assert generated(page.locator('article a[data-id="core:2.11"]'), "::after") == "none"
    storm.click()
    expect(page.get_by_role("dialog").locator(".out-of-play > .games-line")).to_be_visible()


def test_a_links_game_holds_in_its_tab_and_leaves_the_readers_choice(harbour, page):
    page.goto(harbour + GUIDE)
    choose(page, "pirates")
    page.goto(f"{harbour}{DOCKS}?game=basic")
    page.goto(harbour + STORMS)
    assert page.evaluate("[Site.game(), Site.recall('game')]") == ["basic", "pirates"]
    page.goto(f"{harbour}{DOCKS}?game=basic")
    page.evaluate("document.addEventListener('gamechange', () => (window.heard = Site.game()))")
    page.get_by_role("button", name="Go back to “With pirates”").click()
    assert page.evaluate("heard") == "pirates"
    page.reload()
    assert page.evaluate("Site.game()") == "pirates"
    expect(page.locator(".linked-game")).to_have_count(0)


def test_a_link_to_an_unknown_game_says_so_and_changes_nothing(harbour, page):
    page.goto(harbour + GUIDE)
    choose(page, "voyage")
    page.goto(f"{harbour}{GUIDE}?game=<b>old</b>")
    expect(page.locator(".toast:not(.update-notice)")).to_contain_text("“<b>old</b>”")
    assert page.evaluate("Site.game()") == "voyage"
