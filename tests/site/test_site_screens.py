"""Previews, drawers and the running head on each kind of screen, and keeping the place."""

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from hosting import PHONE, hosting
from support import run

CHAPTER, RUSSIA = "rules/awaw/63-eastern-europe.html", "rules/gst/09-russia.html"
# Width, height, and the browser's size of text
SMALL = {"phone": (390, 844, 16), "sideways": (844, 390, 16), "large text": (390, 844, 32)}
WIDE = {"laptop": (1280, 720, 16), "desk": (1440, 900, 16), "desk, large text": (1440, 900, 32)}
SCREENS = SMALL | WIDE
# Opens the previews of a rule in turn, with its citation at the top, middle or foot of the screen.
PREVIEW_FAULTS = """async (rule) => {
  const faults = [];
  const links = [...rule.querySelectorAll("a.cite")].filter((a) => a.checkVisibility());
  for (const [at, link] of links.entries()) {
    await Site.excerpt(link);
    scrollBy(0, link.getBoundingClientRect().top - [0.2, 0.5, 0.8][at % 3] * innerHeight);
    link.click();
    while (!document.querySelector(".preview")) await new Promise(requestAnimationFrame);
    const box = document.querySelector(".preview"), text = box.querySelector(".preview-text");
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const corners = [left + 9, right - 9].flatMap((x) => [[x, top + 9], [x, bottom - 9]]);
    if (!corners.every(([x, y]) => box.contains(document.elementFromPoint(x, y)))) {
      faults.push(`${link.textContent} is covered or off the screen`);
    }
    const lines = text.clientHeight / parseFloat(getComputedStyle(text).lineHeight);
    if (lines < 7 && text.scrollHeight > text.clientHeight + 1) {
      faults.push(`${link.textContent} has ${lines} lines`);
    }
    box.querySelector(".close").click();
  }
  return [links.length, faults];
}"""
OVERLAPS = """(items) => items.slice(1).filter((item, at) =>
  [...items[at].querySelectorAll("a, span")].some((text) =>
    text.getBoundingClientRect().bottom > item.getBoundingClientRect().top + 1)).length"""

# Whichever font the machine has, with lines as tall and letters as wide as any common font's.
LARGE_FONT = """
@font-face {
  font-family: Large; ascent-override: 107%; descent-override: 30%; size-adjust: 105%;
  src: local("DejaVu Sans"), local(Verdana), local("Liberation Sans"), local(Roboto), local(Arial);
}
html body { --font-stack: Large; }"""


def use_screen(page, name):
    width, height, text = SCREENS[name]
    page.set_viewport_size({"width": width, "height": height})
    sizes = {"fontSizes": {"standard": text}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


@pytest.mark.parametrize("screen", SCREENS)
def test_each_preview_is_whole_and_has_room_for_its_text(site, page, screen):
    use_screen(page, screen)
    page.goto((site / CHAPTER).as_uri())
    tried, faults = page.locator('[id="63.5"]').evaluate(PREVIEW_FAULTS)
    assert tried > 20 and not faults


@pytest.mark.parametrize("screen", SMALL)
def test_each_drawer_fits_the_screen_and_has_a_close_button(site, page, screen):
    use_screen(page, screen)
    page.goto((site / CHAPTER).as_uri())
    for opener, name in [(".nav-overlay-icon", "sidebar"), (".toc-header-icon", "toc")]:
        page.locator(opener).click()
        drawer = page.locator(f".{name}-drawer")
        expect(drawer).to_be_in_viewport(ratio=0.99)
        drawer.get_by_label("Close the menu").click()
        expect(drawer).not_to_be_in_viewport()


@pytest.mark.parametrize("font", ["the machine's", "large"])
@pytest.mark.parametrize("screen", SCREENS)
def test_a_link_to_a_clause_shows_its_book_and_rule(site, page, screen, font):
    use_screen(page, screen)
    page.goto((site / RUSSIA).as_uri())
    if font == "large":
        page.add_style_tag(content=LARGE_FONT)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    head = page.locator(".running-head a:visible")
    assert head.count() == 0, "at the top it would cover the book's name"
    page.goto(f"{(site / RUSSIA).as_uri()}#9.82B")
    expect(head.locator(".number")).to_have_text("9.82")
    expect(head.locator(".running-book")).to_be_in_viewport(ratio=1)
    expect(head.locator(".number")).to_be_in_viewport(ratio=1)
    frame, clause = head.bounding_box(), page.locator('[id="9.82B"]').bounding_box()
    assert 0 <= clause["y"] - frame["y"] - frame["height"] < 80
    if page.locator(".running-head-frame a").is_visible():
        text = page.locator("article").bounding_box()
        assert frame["x"] <= text["x"]
        assert frame["x"] + frame["width"] >= text["x"] + text["width"], "text shows beside it"


@pytest.mark.parametrize("typed", ["9.82b", "9.82B.", "9.82b)"])
def test_an_anchor_may_be_typed_loosely(site, page, typed):
    page.goto(f"{(site / RUSSIA).as_uri()}#{typed}")
    expect(page.locator('[id="9.82B"]:target')).to_be_in_viewport()


def test_a_number_that_is_not_on_the_page_is_admitted(site, page):
    page.goto(f"{(site / RUSSIA).as_uri()}#9.82Z")
    expect(page.get_by_text("This page has no 9.82Z")).to_be_visible()


def test_back_stays_in_the_chapter_after_going_to_the_rule_in_the_address(site, page):
    page.goto((site / "index.html").as_uri())
    address = f"{(site / CHAPTER).as_uri()}#63.51A"
    page.goto(address)
    link = page.locator('a.cite[href="#63.51A"]:visible').last
    link.evaluate("(link) => scrollBy(0, link.getBoundingClientRect().top - 150)")
    link.click()
    before = link.bounding_box()["y"]
    page.locator(".preview-go").click()
    page.wait_for_function("!document.querySelector('.preview')")
    assert abs(link.bounding_box()["y"] - before) > 50
    page.go_back()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.url == address and link.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_a_tap_is_answered_while_its_request_stalls(project, page):
    run(project, "build")
    stalled = []
    page.route("**/_data/pages/**/02-tolls.js", lambda route: stalled.append(route))
    page.goto((project / "_build/html/rules/core/01-docks.html").as_uri())
    page.get_by_role("link", name="2.11A").first.click()
    preview = page.get_by_role("dialog")
    expect(preview).to_contain_text("The network is slow")
    expect(preview.get_by_role("link", name="Go to its page")).to_be_visible()
    stalled[0].continue_()
    expect(preview).to_contain_text("three coins")


def test_a_mistyped_address_leads_home_and_to_search(project, browser):
    run(project, "build")
    with hosting(project / "_build/html") as host, browser.new_context() as context:
        page = context.new_page()  # the `page` fixture would fail on the status 404
        page.goto(f"{host.url}rules/core/no/such-page.html#2.11")
        expect(page.get_by_role("link")).to_have_attribute("href", f"{host.url}index.html")
        page.get_by_role("button", name="Search").click()
        expect(page.locator("#results > li").first).to_contain_text("The harbour toll")


def test_a_letter_of_the_glossary_and_the_link_of_a_conflict_lead_to_them(site, page):
    page.set_viewport_size(PHONE)
    page.goto((site / "rules/glossary.html").as_uri())
    page.get_by_label("Terms by letter").get_by_role("link", name="M", exact=True).click()
    expect(page.locator("dt:target")).to_be_in_viewport(ratio=1)
    assert page.locator("dt:target").inner_text().startswith("M")
    page.goto((site / "crossref/conflicts.html").as_uri())
    heading = page.locator(".conflict h2").nth(3)
    heading.get_by_title("Link to this conflict").press("Enter")
    expect(heading.and_(page.locator(":target"))).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_printed_map_keeps_to_one_page_and_its_lines_apart(site, page, paper):
    page.set_viewport_size({"width": 660, "height": 1000})
    page.goto((site / "crossref/map.html").as_uri())
    page.emulate_media(media="print")
    lines = page.locator(".chapter-map li")
    assert lines.count() > 30 and lines.evaluate_all(OVERLAPS) == 0
    texts = [sheet.get_textpage().get_text_range() for sheet in PdfDocument(page.pdf(format=paper))]
    assert any("Eastern Europe" in text and "Victory conditions" in text for text in texts)
