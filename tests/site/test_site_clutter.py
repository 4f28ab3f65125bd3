"""What a reader meets first, and how soon a keyboard gets there."""

import re

from playwright.sync_api import expect

RUSSIA = "rules/gst/09-russia.html"


def test_the_home_page_leads_with_search_the_game_and_the_tools(site, page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto((site / "index.html").as_uri())
    article = page.locator("article")
    for first in (article.get_by_role("searchbox"), article.get_by_role("link", name="Start here")):
        expect(first).to_be_in_viewport()
    assert article.get_by_role("link").count() < 15


def test_on_this_page_keeps_the_rule_being_read_in_sight(site, page):
    page.set_viewport_size({"width": 1400, "height": 600})
    page.goto((site / RUSSIA).as_uri())
    for rule in ("9.83", "9.32"):
        page.evaluate("id => document.getElementById(id).scrollIntoView()", rule)
        page.mouse.wheel(0, 60)
        marked = page.locator(".toc-tree .scroll-current > a").last
        expect(marked).to_contain_text(rule[:3])
        expect(marked).to_be_in_viewport(ratio=1)


def test_go_to_is_the_first_stop_in_a_preview(site, page):
    page.goto((site / "index.html").as_uri())
    page.locator("article a.cite").press("Enter")
    expect(page.get_by_role("dialog")).to_be_focused()
    page.keyboard.press("Tab")
    go = page.locator(".preview-go")
    expect(go).to_be_focused()
    assert go.bounding_box()["y"] > page.locator(".preview-text").bounding_box()["y"]


def test_a_worked_example_gives_its_verdict_in_a_sentence(site, page):
    page.goto((site / "rules/awaw/63-eastern-europe.html").as_uri())
    example = page.locator(".adjudication", has_text="RGT 40")
    expect(example).to_contain_text("Russia is surprised in the Axis player turn only.")
    expect(example).not_to_contain_text(re.compile("→"))
