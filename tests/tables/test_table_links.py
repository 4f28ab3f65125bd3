"""A calculator's game, its link, and input that it cannot read, in a browser."""

import pytest
from playwright.sync_api import expect

from support import ROOT, SMALL_PROJECT, run, write_files
from table_support import GUARD_FILES

GUARD = "#table-quay-guard"


@pytest.fixture(scope="module")
def guards(tmp_path_factory):
    project = write_files(tmp_path_factory.mktemp("links"), SMALL_PROJECT | GUARD_FILES)
    assert run(project, "build").status == 0
    return (project / "_build/html/rules/core/05-guards.html").as_uri()


def verdict(page, block=GUARD):
    return page.locator(f"{block} .answer-verdict")


def field(page, label, block=GUARD):
    return page.locator(block).get_by_label(label, exact=True)


def choose_game(page, key):
    page.locator(".sidebar-container select[name=game]").select_option(key)


def use_usual(page):
    page.locator(GUARD).get_by_role("button", name="Use the usual values").click()


def copied_link(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator(GUARD).get_by_role("button", name="Copy link", exact=True).click()
    expect(page.get_by_text("Copied the link")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_calculator_starts_on_the_chosen_game_and_follows_a_change(page, guards):
    page.goto(guards)
    choose_game(page, "voyage")
    page.goto(f"{guards}?present=1{GUARD}")
    expect(verdict(page)).to_have_text("Not met: add five guards.")
    expect(page.locator(f"{GUARD} .answer-game")).to_have_text("Game: Long voyage")
    choose_game(page, "basic")
    expect(page.locator(f"{GUARD} .answer")).to_have_text("Still to enter: Posts.")


@pytest.mark.parametrize(
    ("sender", "guards_short"), [("voyage", "three guards"), ("", "one guard")]
)
def test_a_link_gives_the_sender_s_answer_whatever_the_reader_s_game(
    page, guards, sender, guards_short
):
    page.goto(f"{guards}{GUARD}")
    choose_game(page, sender)
    field(page, "Posts").fill("1")
    use_usual(page)
    link = copied_link(page)
    page.goto(guards)
    choose_game(page, "basic" if sender else "voyage")
    page.goto(link)
    expect(verdict(page)).to_have_text(f"Not met: add {guards_short}.")
    assert page.evaluate("Site.recall('game')") == ("basic" if sender else "voyage")


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("posts=1&presant=6", "no input “presant”. It asks for: Posts; Guards present;"),
        ("posts=1&PRESENT=6", "no input “PRESENT”"),
        ("posts=1&constructor=1", "no input “constructor”"),
        ("posts=1&gates=north&gates=east", "“Gates” is given twice"),
        ("posts=1&game=chess", "no game “chess”. The games are: Basic; Long voyage."),
        ("posts=1&gates=west", "Check: Gates"),
        ("posts=1&storm=maybe", "Check: A storm is blowing"),
        ("posts=1&present=100", "Check: Guards present"),
    ],
)
def test_a_faulty_link_is_named_and_so_is_its_copy(page, guards, query, named):
    page.goto(f"{guards}?{query}{GUARD}")
    link = copied_link(page)
    for address in (page.url, link):
        page.goto("about:blank")
        page.goto(address)
        expect(page.locator(f"{GUARD} .answer")).to_contain_text(named)
        expect(verdict(page)).to_have_count(0)


def test_a_link_without_a_game_says_what_the_reader_s_game_leaves_out(page, guards):
    page.goto(guards)
    choose_game(page, "basic")
    page.goto(f"{guards}?posts=1&dogs=0{GUARD}")
    expect(page.locator(f"{GUARD} .answer-notice")).to_contain_text("does not use it: Dogs")


def test_a_worked_example_opens_with_its_own_answer_in_any_game(page, guards):
    page.goto(guards)
    choose_game(page, "voyage")
    page.get_by_role("link", name="Open in the calculator").click()
    expect(verdict(page)).to_have_text("Not met: add one guard.")


def test_the_reader_may_go_on_without_a_stray_input(page, guards):
    page.goto(f"{guards}?posts=1&presant=6{GUARD}")
    page.get_by_role("button", name="Go on without presant=6").click()
    expect(verdict(page)).to_have_text("Not met: add one guard.")
    assert "presant" not in page.url


@pytest.mark.parametrize("typed", ["7,5", "1O", "2.5", "1e1", "-1", "100"])
def test_a_mistyped_number_gets_no_answer_here_or_through_its_link(page, guards, typed):
    page.goto(f"{guards}?posts=1{GUARD}")
    field(page, "Guards present").press_sequentially(typed)
    expect(page.get_by_text(f"“{typed}” does not fit")).to_be_visible()
    link = copied_link(page)
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(f"{GUARD} .answer")).to_have_text("Check: Guards present.")


@pytest.mark.parametrize("typed", ["-2", "\N{MINUS SIGN}2", "0-2"])
def test_a_minus_can_be_typed(page, guards, typed):
    page.goto(f"{guards}?posts=1{GUARD}")
    field(page, "Morale").press_sequentially(typed)
    expect(verdict(page)).to_have_text("Not met: add three guards.")
    # A phone's number pad has no minus.
    assert field(page, "Morale").get_attribute("inputmode") is None
    assert field(page, "Dogs").get_attribute("inputmode") == "numeric"


def test_an_emptied_field_does_not_become_its_default(page, guards):
    page.goto(f"{guards}?posts=1{GUARD}")
    field(page, "Dogs").fill("")
    expect(page.locator(f"{GUARD} .answer")).to_contain_text("Still to enter: Dogs.")
    link = copied_link(page)
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(f"{GUARD} .answer")).to_contain_text("Dogs")
    expect(verdict(page)).to_have_count(0)


def test_a_figure_starts_empty_and_takes_its_usual_value_in_one_tap(page, guards):
    page.goto(f"{guards}{GUARD}")
    field(page, "Posts").fill("1")
    expect(field(page, "Dogs")).to_have_value("")
    page.locator(GUARD).get_by_role("button", name="Usual: 2").click()
    expect(field(page, "Dogs")).to_have_value("2")
    page.goto(copied_link(page).replace("05-guards.html?", "05-guards.html?&"))
    expect(page.locator(f"{GUARD} .answer")).to_contain_text("enter: Guards present; Morale.")
    use_usual(page)
    expect(verdict(page)).to_have_text("Not met: add one guard.")
    expect(page.locator(".answer-basis")).to_have_count(0)


def test_a_link_that_leaves_out_defaults_opens_on_its_answer_and_names_them(page, guards):
    page.goto(f"{guards}?posts=1&present=1&game=none{GUARD}")
    expect(verdict(page)).to_have_text("Met, with 1 guard.")
    expect(page.locator(".answer-basis")).to_contain_text("assumed. Morale: 0; Dogs: 2.")
    expect(page.locator("[data-input=dogs] .field-note")).to_have_text("assumed")


def test_a_calculator_s_game_keeps_what_is_typed_and_the_reader_s_own_game(page, guards):
    page.goto(f"{guards}{GUARD}")
    choose_game(page, "basic")
    field(page, "Posts").fill("7")
    field(page, "Game being played").select_option("voyage")
    expect(field(page, "Posts")).to_have_value("7")
    assert page.evaluate("[Site.game(), Site.recall('game')]") == ["basic", "basic"]
    page.locator(GUARD).get_by_role("button", name="Make it my game").click()
    assert page.evaluate("Site.recall('game')") == "voyage"
    expect(field(page, "Posts")).to_have_value("7")


def test_a_shared_figure_is_remembered_and_says_so_but_never_enters_a_link(page, guards):
    page.goto(f"{guards}#table-guard-post")
    field(page, "Morale", "#table-guard-post").fill("-2")
    page.goto(guards.replace("rules/core/05-guards", "guides/watch") + GUARD)
    expect(page.locator("[data-input=morale] .field-note")).to_have_text("remembered")
    field(page, "Posts").fill("1")
    use_usual(page)
    expect(verdict(page)).to_have_text("Not met: add three guards.")
    expect(page.locator(".answer-basis")).to_have_text("Remembered from earlier. Morale: -2.")
    assert "morale=-2" in copied_link(page)
    page.goto(f"{guards}?posts=1{GUARD}")
    expect(verdict(page)).to_have_text("Not met: add one guard.")
    page.locator(GUARD).get_by_role("button", name="Reset").click()
    expect(field(page, "Morale")).to_have_value("")
    assert page.evaluate("Site.recall('figures')") == {}


def test_the_frozen_figures_are_remembered(page, guards):
    page.goto(guards)
    frozen = (ROOT / "tests/data/format-3/figures.json").read_text(encoding="utf-8")
    page.evaluate("text => Site.remember('figures', JSON.parse(text))", frozen)
    page.get_by_text("Calculator: Guard of the quay").click()
    expect(field(page, "Morale")).to_have_value("3")


def test_no_calculator_of_the_edition_gives_a_verdict_untouched(page, site, edition):
    tables = edition.snapshot().model.tables.values()
    opened = 0
    for name in {table.page for table in tables}:
        page.goto(f"{(site / name).as_uri()}.html?game=gs-soa")
        page.evaluate("document.querySelectorAll('.calculator').forEach(d => d.open = true)")
        here = sum(table.page == name for table in tables)
        expect(page.locator(".answer-waiting")).to_have_count(here)
        opened += here
    assert opened > 80


# A fold that is opened again tells of it at a time that the browser chooses.
EARLY_TOGGLE = """addEventListener("DOMContentLoaded", () => {
  for (const fold of document.querySelectorAll("[open]")) fold.dispatchEvent(new Event("toggle"));
})"""


@pytest.mark.parametrize("script", [";", EARLY_TOGGLE], ids=["as it comes", "early toggle"])
def test_two_calculators_both_survive_a_reload(page, guards, script):
    page.add_init_script(script)
    page.goto(f"{guards}{GUARD}")
    field(page, "Posts").fill("2")
    use_usual(page)
    page.get_by_text("Calculator: One guard post").click()
    field(page, "Post", "#table-guard-post").fill("7")
    page.reload()
    expect(field(page, "Post", "#table-guard-post")).to_have_value("7")
    expect(verdict(page)).to_have_text("Not met: add two guards.")


def test_fast_typing_stays_within_webkit_s_limit_and_the_address_catches_up(page, guards):
    page.goto(f"{guards}{GUARD}")
    changes = field(page, "Posts").evaluate("""input => {
      let changes = 0;
      const replaceState = history.replaceState.bind(history);
      history.replaceState = (...state) => { changes += 1; replaceState(...state); };
      for (let typed = 1; typed <= 150; typed += 1) {
        input.value = typed % 100;
        input.dispatchEvent(new Event("input", { bubbles: true }));
      }
      return changes;
    }""")
    assert 0 < changes < 100
    page.wait_for_url(f"{guards}?posts=50&present=&morale=&dogs=&game=none{GUARD}")


@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(390, 700, 100), (1440, 900, 100), (390, 700, 200), (800, 360, 100)],
)
def test_a_link_opens_with_its_verdict_on_screen(page, guards, width, height, text):
    page.set_viewport_size({"width": width, "height": height})
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text // 100}})
    page.goto(f"{guards}?posts=2{GUARD}")
    expect(verdict(page)).to_be_in_viewport(ratio=1)
    assert verdict(page).evaluate("""verdict => {
      const { left, top } = verdict.getBoundingClientRect();
      return document.elementFromPoint(left + 4, top + 4) === verdict;
    }"""), "something covers it"
    assert page.evaluate("document.documentElement.scrollWidth") <= width
