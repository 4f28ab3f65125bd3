"""The calculators, as a player uses them, from file://."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support import SMALL_PROJECT, run, write_files
from table_support import TABLE_FILES


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    project = write_files(tmp_path_factory.mktemp("calculators"), SMALL_PROJECT | TABLE_FILES)
    assert run(project, "build").status == 0
    return (project / "_build" / "html").as_uri()


@pytest.fixture
def fees(root):
    return f"{root}/rules/core/04-fees.html"


def output(block, name):
    return block.locator(f"[data-output={name}] dd")


def test_the_chart_reads_without_scripts(browser, fees):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(fees)
        block = page.locator("#table-berth-fee")
        expect(block.get_by_role("row", name="Raft")).to_contain_text("2†")
        expect(block.locator(".chart-notes a").first).to_have_attribute(
            "href", "01-docks.html#1.12"
        )
        expect(block.locator(".calculator")).to_be_hidden()


def test_typing_gives_an_answer_lights_the_row_and_sets_the_address(page, fees):
    page.goto(fees)
    block = page.locator("#table-berth-fee")
    block.get_by_text("Calculator: Berth fee").press("Enter")
    expect(block.locator(".answer")).to_contain_text("Still to enter: Ship; Tide.")
    expect(block.get_by_label("Masts")).to_be_hidden()
    for key in ("Tab", "c", "Tab", "3", "Tab", "l"):
        page.keyboard.press(key)
    expect(output(block, "fee")).to_have_text("8")
    expect(block.locator("tr.lit").first).to_contain_text("Any other")
    expect(block.locator("td.lit")).to_have_text("2")
    expect(page).to_have_url(f"{fees}?ship=clipper&masts=3&tide=low#table-berth-fee")
    block.get_by_role("checkbox").check()
    expect(block.locator(".answer-trace a").last).to_have_attribute("href", "02-tolls.html#2.11B")
    expect(block.locator(".answer .remark a")).to_have_text(["2.11A", "1.12"])
    page.reload()
    expect(output(block, "fee")).to_have_text("0")
    block.get_by_role("button", name="Reset").click()
    expect(page).to_have_url(f"{fees}#table-berth-fee")
    expect(block.locator(".lit")).to_have_count(0)


def test_odds_come_before_the_roll(page, fees):
    page.goto(f"{fees}?fog=true#table-landing-north")
    block = page.locator("#table-landing-north")
    expect(block.locator(".odds-chance")).to_have_text(["1/6 (17%)", "1/2 (50%)", "1/3 (33%)"])
    expect(output(block, "outcome")).to_have_count(0)
    block.get_by_role("radio", name="5").check()
    expect(block.locator(".answer-ruling")).to_have_text("It moors at the north quay.")


def test_an_example_and_the_index_open_the_calculator(page, root, fees):
    page.goto(f"{root}/tables/index.html")
    page.get_by_role("link", name="Berth fee").first.click()
    block = page.locator("#table-berth-fee")
    block.get_by_role("checkbox").check()
    page.get_by_role("link", name="Open in the calculator").click()
    expect(output(block, "fee")).to_have_text("7")
    expect(page).to_have_url(f"{fees}?ship=clipper&masts=3&tide=high#table-berth-fee")
    page.go_back()
    expect(block.get_by_role("checkbox")).to_be_checked()


def test_inputs_do_not_follow_a_link_to_another_table(page, fees):
    page.goto(f"{fees}?loads=1,2#table-convoy")
    page.locator("#table-convoy .table-working summary").click()
    page.locator("#table-convoy").get_by_role("link", name="Berth fee").click()
    expect(page.locator("#table-berth-fee .answer")).to_contain_text("Still to enter: Ship;")
    expect(page).to_have_url(f"{fees}#table-berth-fee")


def test_a_bad_address_is_named_and_stays_text(page, fees):
    page.goto(f"{fees}?ship=<img src=x>#table-berth-fee")
    block = page.locator("#table-berth-fee")
    expect(block.locator("[data-input=ship] .field-error")).to_contain_text("<img src=x>")
    expect(block.locator(".answer")).to_have_text("Check: Ship.")
    block.get_by_role("combobox", name="Ship").select_option("clipper")
    block.get_by_label("Masts").fill("9")
    expect(block.get_by_text("Enter a whole number from 1 to 4.")).to_be_visible()
    expect(page.get_by_text("Calculator: Convoy <b>fees</b>")).to_be_visible()


def test_a_called_tables_chart_is_lit_until_its_own_calculator_opens(page, fees):
    page.goto(f"{fees}?loads=1,2#table-convoy")
    called = page.locator("#table-berth-fee")
    expect(called.locator("tr.lit").first).to_contain_text("Barge")
    called.get_by_text("Calculator: Berth fee").click()
    expect(called.locator(".lit")).to_have_count(0)
    called.get_by_text("Calculator: Berth fee").click()
    expect(called.locator("tr.lit").first).to_contain_text("Barge")
    page.get_by_text("Calculator: Convoy").click()
    expect(page.locator(".lit")).to_have_count(0)


def test_a_long_form_keeps_its_answer_and_odds_in_sight(page, site):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(f"{(site / 'rules/gst/08-poland.html').as_uri()}#table-diplomacy-poland")
    block = page.locator("#table-diplomacy-poland")
    glance, first = block.locator(".answer-glance"), block.locator(".field input").first
    expect(first).to_be_in_viewport()
    block.get_by_role("button", name="Use the usual values").click()
    first.scroll_into_view_if_needed()
    first.fill("2")
    expect(block.locator(".answer")).not_to_be_in_viewport()
    expect(glance).to_be_in_viewport(ratio=1)
    expect(glance).to_contain_text(f"a modifier of {block.locator('dd').first.inner_text()}")
    expect(glance).to_contain_text("%")
    glance.click()
    expect(block.locator(".answer-odds")).to_be_in_viewport()
    expect(glance).to_be_hidden()


def test_a_preview_and_back_keep_the_inputs_in_the_address(page, fees):
    page.goto(address := f"{fees}?loads=1,2#table-convoy")
    page.locator("#table-convoy .answer-trace a[href^='#']").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.url == address
    page.locator(".preview-go").click()
    page.wait_for_url(f"{fees}#4.1*")
    page.go_back()
    assert page.url == address


def test_copy_link(page, fees):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(address := f"{fees}?loads=1,2&flags=red,blue#table-convoy")
    page.get_by_role("button", name="Copy link", exact=True).click()
    expect(page.get_by_text("Copied the link")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == address


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_fits_a_phone_and_passes_axe(page, fees, scheme):
    page.set_viewport_size({"width": 390, "height": 800})
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{fees}?roll=3&crew=5#table-landing-north")
    page.evaluate("document.querySelectorAll('.rule-table details').forEach(d => d.open = true)")
    expect(page.locator(".table-form")).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    # Axe would fetch the style sheets, which file:// refuses.
    found = Axe().run(page, ".rule-table, .adjudication, .table-result", {"preload": False})
    assert found.violations_count == 0, found.generate_report()
