"""Reading at the table: previews, links, the drawn graph and remembered choices, from `file://`."""

import re

import pytest
from playwright.sync_api import expect

from hosting import PHONE, hosting
from support import edit, run, write_files

CHAPTER = "rules/awaw/63-eastern-europe.html"


@pytest.fixture
def rule(site, page):
    page.goto(f"{(site / CHAPTER).as_uri()}#63.51")
    return page.locator('[id="63.51"]')


def citation(within, text):
    return within.get_by_role("link", name=text, exact=True).first


def top_of(locator):
    return round(locator.bounding_box()["y"])


def test_a_tap_previews_the_rule_and_stays_on_the_page(site, browser):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as phone:
        page, address = phone.new_page(), f"{(site / CHAPTER).as_uri()}#63.51"
        page.goto(address)
        link = citation(page.locator('[id="63.51"]'), "81.41A")
        before = top_of(link)
        link.tap()
        preview = page.get_by_role("dialog")
        expect(preview).to_contain_text("A World at War › 81.4")
        expect(preview.locator(".cited")).to_be_in_viewport()
        expect(preview.locator(".cited table").first).to_be_visible()
        expect(preview).to_be_in_viewport(ratio=1)
        assert (page.url, top_of(link)) == (address, before)
        # Far from any link, since the browser moves a tap onto one that is near.
        page.locator('[id="63.51"]').get_by_text("Russia's European garrison").first.tap()
        expect(preview).to_have_count(0)


def test_hover_opens_a_preview_and_leaving_closes_it(page, rule):
    citation(rule, "81.41A").hover()
    expect(page.get_by_role("dialog")).to_contain_text("AWAW 81.41A")
    page.mouse.move(0, 0)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_previews_nest_and_the_keyboard_finds_its_way_back(page, rule):
    link, previews = citation(rule, "81.41A"), page.get_by_role("dialog")
    link.focus()
    expect(previews).to_have_count(1)
    page.keyboard.press("Enter")
    expect(previews).to_be_focused()
    inner = citation(previews, "63.51")
    inner.press("Enter")
    expect(previews).to_have_count(2)
    expect(previews.last).to_be_focused()
    expect(previews.last).to_contain_text("AWAW 63.51")
    for left in (1, 0):
        page.keyboard.press("Escape")
        expect(previews).to_have_count(left)
    expect(link).to_be_focused()


def test_back_returns_to_the_same_spot_past_what_was_unfolded(page, rule):
    rule.locator(".conflict > summary").first.click()
    rule.locator(".neighbourhood > summary").click()
    rule.locator("svg").wait_for()
    link = page.locator('[id="63.53"] a.cite:not([href^="#"])').first
    link.click()
    before = top_of(link)
    page.locator(".preview-go").click()
    page.wait_for_url(lambda url: CHAPTER not in url)
    expect(page.locator(":target")).to_be_in_viewport()
    page.go_back()
    rule.locator("svg").wait_for()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert abs(top_of(link) - before) <= 1


@pytest.mark.parametrize("leads", ['[href^="#"]', ':not([href^="#"])'], ids=["within", "away"])
def test_back_returns_to_the_spot_and_not_to_the_anchor(page, rule, leads):
    link = page.locator(f'[id="63.52"] a.cite{leads}:visible').first
    link.click()
    before = top_of(link)
    page.locator(".preview-go").click()
    page.wait_for_url(lambda url: not url.endswith("#63.51"))
    page.go_back()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert abs(top_of(link) - before) <= 1


def test_every_citation_and_abbreviation_has_a_preview(site, page, rule):
    links = {
        (path.parent / href.partition("#")[0] if href[0] != "#" else path).resolve().as_uri()
        + f"#{href.partition('#')[2]}"
        for path in site.rglob("*.html")
        for href in re.findall(r'class="cite" href="([^"]+)"', path.read_text(encoding="utf-8"))
    }
    empty = page.evaluate(
        """async (links) => {
          const terms = (await Site.load("abbreviations")).map(([, , url]) => Site.root + url);
          const empty = [];
          for (const href of [...links, ...terms]) {
            const { content } = await Site.excerpt(Site.element("a", { href }));
            if (!content.some((node) => node.textContent.trim())) empty.push(href);
          }
          return empty;
        }""",
        sorted(links),
    )
    assert len(links) > 500 and not empty


def test_an_abbreviation_explains_itself_once_a_rule(page, rule):
    often = page.locator('[id="63.53"]')
    assert often.inner_text().count("RGT") > 2
    term = often.locator("a.term", has_text="RGT")
    expect(term).to_have_count(1)
    term.click()
    expect(page.get_by_role("dialog")).to_contain_text("Russo-German tensions")


def test_a_clause_copies_its_link_which_highlights_it(site, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    with hosting(site) as host:
        page.goto(host.url + CHAPTER)
        page.get_by_label("Copy link to 63.51B").click()
        expect(page.get_by_text("Copied the link to 63.51B")).to_be_visible()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied == f"{host.url}{CHAPTER}#63.51B"
        page.goto(copied)
        expect(page.locator('[id="63.51A"]')).to_have_css("background-color", "rgba(0, 0, 0, 0)")
        expect(page.locator('[id="63.51B"]')).not_to_have_css(
            "background-color", "rgba(0, 0, 0, 0)"
        )


def test_the_neighbourhood_reaches_two_steps_and_tells_ties_apart(page, rule):
    rule.locator(".neighbourhood > summary").click()
    near = rule.locator("svg > .limb")
    for number, kind in [("81.41", "citation"), ("9.82", "conflict"), ("9.82", "counterpart")]:
        limb = near.filter(has=page.locator(f':scope > a[href$="#{number}"]'))
        expect(limb.locator(f":scope > .{kind}-edge")).to_have_count(1)
    near.locator('.limb > a[href$="#81.42"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("AWAW 81.42")


def test_the_chosen_game_is_remembered_and_hides_nothing(site, page, rule):
    def words():  # but for the marks, which tell a reader who is left out what to see instead
        page.add_style_tag(content=".games-line { visibility: hidden; }")
        return page.locator("article").inner_text()

    unchosen = words()
    classic, passage = rule.locator(".box.classic"), rule.locator("p", has_text="Storm Over Asia")
    for title, brought_forward in [
        ("Classic", [1, 0]),
        ("After Gathering Storm", [0, 0]),
        ("After Gathering Storm and Storm Over Asia", [0, 1]),
    ]:
        page.goto((site / "index.html").as_uri())
        page.get_by_role("radio", name=title, exact=True).check()
        page.goto((site / CHAPTER).as_uri())
        marked = [each.and_(page.locator(".in-play")).count() for each in (classic, passage)]
        assert marked == brought_forward
        assert words() == unchosen


def test_no_choice_of_game_dims_a_box_or_rules_it_out(page, rule):
    look = """(box) => [getComputedStyle(box.lastElementChild).color,
      getComputedStyle(box.firstElementChild, "::after").content]"""
    box = rule.locator(".box.classic")
    unchosen = box.evaluate(look)
    for game in ("gs", "gs-soa"):
        page.select_option("select[name=game]", game)
        assert box.evaluate(look) == unchosen


def test_pins_are_remembered(site, page, rule):
    rule.get_by_label("Pin 63.51").click()
    page.goto((site / "index.html").as_uri())
    pins = page.locator("article .pins")
    expect(pins.get_by_role("link")).to_have_attribute("href", re.compile(f"{CHAPTER}#63.51$"))
    pins.get_by_label("Unpin AWAW 63.51").click()
    page.reload()
    expect(pins).to_be_hidden()


def test_the_phone_header_opens_search(page, rule):
    page.set_viewport_size(PHONE)
    page.locator(".mobile-header").get_by_label("Search").click()
    expect(page.get_by_role("dialog", name="Search")).to_be_visible()


def test_a_chart_prints_alone(page, rule):
    page.evaluate("() => { window.print = () => dispatchEvent(new Event('beforeprint')) }")
    rule.get_by_label("Print this chart").click()
    page.emulate_media(media="print")
    expect(rule.locator("table")).to_be_visible()
    expect(page.locator(".book-name")).to_be_visible()
    expect(rule.locator(".conflict").first).to_be_hidden()
    for other in ('[id="63.51B"]', '[id="63.52"]', '[id="63.1"]', ".sidebar-drawer"):
        expect(page.locator(other)).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(page.locator('[id="63.52"]')).to_be_visible()


def test_a_chart_printed_alone_says_which_games_it_is_for(site, page):
    page.goto((site / "rules/awaw/81-manchuria-siberia.html").as_uri())
    page.evaluate("() => { window.print = () => {} }")
    page.locator('[id="81.41"]').get_by_label("Print this chart").click()
    page.emulate_media(media="print")
    expect(page.locator('[id="81.41A"] > .games-line')).to_be_visible()
    expect(page.locator('[id="81.41A"] > ul')).to_be_hidden()


def test_without_scripts_all_is_readable_and_linked(site, browser):
    with browser.new_context(java_script_enabled=False) as plain:
        page = plain.new_page()
        page.goto((site / CHAPTER).as_uri())
        rule = page.locator('[id="63.51"]')
        expect(rule.locator(".cited-by")).to_be_visible()
        rule.locator(".conflict > summary").first.click()
        expect(rule.locator(".reading").first).to_be_visible()
        citation(rule, "81.41A").click()
        expect(page.locator('[id="81.41A"]')).to_be_in_viewport()


def test_a_book_with_no_glossary_or_games_previews_chapters_and_absent_rules(project, page):
    edit(project / "rules/core/01-docks.md", "at dawn.", "at dawn (rule 2; 7.11A, 7.12).")
    write_files(project, {"crossref/outside.yaml": "rules: {core:7.11A: <b>Lamps, core:7.12: Oil}"})
    run(project, "build")
    page.goto((project / "_build/html/rules/core/01-docks.html").as_uri())
    rule, preview = page.locator('[id="1.12"]'), page.get_by_role("dialog")
    expect(page.locator("[name=game]")).to_have_count(0)
    expect(rule.locator(".cite-mark")).to_have_text(["not in this edition"] * 2)
    expect(rule.locator(".cite-mark:not(.visually-hidden)")).to_have_count(1)
    rule.locator("a.cite").first.click()
    expect(preview).to_contain_text("2.1 Paying")
    rule.locator(".outside").first.click()
    expect(preview).to_contain_text("HM 7.11A <b>Lamps")
