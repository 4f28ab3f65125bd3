"""How the text and the charts fall on a phone, on a laptop and on paper."""

import pytest
from playwright.sync_api import expect

from hosting import PHONE

CHAPTER = "rules/gst/07-diplomacy.html"
BROKEN_FIGURES = r"""() => {
  const walker = document.createTreeWalker(Site.article, NodeFilter.SHOW_TEXT), lines = [];
  while (walker.nextNode()) {
    for (const { 0: figure, index } of walker.currentNode.data.matchAll(/\d+-\d+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + figure.length);
      lines.push(new Set([...range.getClientRects()].map(({ top }) => top)).size);
    }
  }
  return [lines.length, lines.filter((count) => count > 1).length];
}"""
CLAUSE_HEIGHTS = "[...document.querySelectorAll('.clause > p')].map((p) => p.offsetHeight)"


def visit(page, site, name, width=PHONE["width"]):
    page.set_viewport_size({**PHONE, "width": width})
    page.goto((site / name).as_uri())


@pytest.mark.parametrize("width", [360, 390, 1500])
def test_no_figure_breaks_at_its_hyphen_and_no_button_adds_a_line(page, site, width):
    visit(page, site, CHAPTER, width)
    found, broken = page.evaluate(BROKEN_FIGURES)
    assert found > 20 and not broken
    heights = page.evaluate(CLAUSE_HEIGHTS)
    page.add_style_tag(content=".tool { display: none }")
    assert page.evaluate(CLAUSE_HEIGHTS) == pytest.approx(heights, abs=3)


def test_a_wide_chart_shows_that_there_is_more_and_keeps_its_row_heads(page, site):
    visit(page, site, CHAPTER, 320)
    chart = page.locator("#table-minor-forces-gst .chart").first
    head = chart.get_by_role("rowheader").first
    expect(chart).not_to_have_css("mask-image", "none")
    chart.evaluate("(frame) => frame.scrollTo(999, 0)")
    expect(chart).to_have_css("mask-image", "none")
    assert head.bounding_box()["x"] == pytest.approx(chart.bounding_box()["x"], abs=2)


def test_a_laptop_lists_the_chapters_rules_beside_the_text(page, site):
    visit(page, site, CHAPTER, 1280)
    expect(page.locator(".toc-tree a:visible").first).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 1280


@pytest.mark.parametrize("drawer", [".sidebar-tree", ".toc-tree"])
def test_the_keyboard_is_not_lost_in_a_closed_drawer(page, site, drawer):
    visit(page, site, CHAPTER)
    page.locator(f"{drawer} a:visible").first.focus()
    page.keyboard.press("Tab")
    expect(page.locator(f"{drawer} :focus")).to_be_in_viewport()


def test_a_misprint_is_marked_in_the_rule_and_not_again_in_its_erratum(page, site):
    visit(page, site, "rules/awaw/63-eastern-europe.html")
    marks = page.locator('[id="63.21C"] .cite-mark:visible')
    expect(marks).to_have_text(["printed as GST 9.62"])


def test_a_printed_chapter_has_only_the_workings_that_were_unfolded(page, site):
    visit(page, site, CHAPTER)
    page.locator(".table-working > summary").first.click()
    page.emulate_media(media="print")
    expect(page.locator(".table-working:visible")).to_have_count(1)


def test_the_index_of_calculators_links_its_citations(page, site):
    visit(page, site, "tables/index.html")
    expect(page.locator(".table-index p a.cite").first).to_be_visible()
