"""What must hold on every page of the built site."""

from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from hosting import PHONE

RULE = "rules/awaw/63-eastern-europe.html#63.51"
SERIOUS_FINDINGS = """async (exclude) => {
  const { violations } = await axe.run({ exclude }, { resultTypes: ["violations"] });
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
}"""
# Furo clips the page and scrolls the column instead, so both are measured.
OVERFLOW = """() => Math.max(...[document.documentElement, document.querySelector(".content")]
  .map((box) => box.scrollWidth - box.clientWidth))"""


class Links(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loaded = [], set(), set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.ids.append(value)
            elif name in ("href", "src", "action"):
                (self.links if tag == "a" else self.loaded).add(value)


def serious_findings(page, exclude=()):
    page.evaluate(AXE_SCRIPT)
    return page.evaluate(SERIOUS_FINDINGS, list(exclude))


def test_no_link_or_anchor_is_dead_and_nothing_loads_from_another_host(site):
    pages = {path.relative_to(site).as_posix(): Links(path) for path in site.rglob("*.html")}
    faults = []
    for name, found in pages.items():
        if len(set(found.ids)) < len(found.ids):
            faults.append((name, "an id is used twice"))
        for link in found.loaded | {link for link in found.links if not urlsplit(link).scheme}:
            address, anchor = urldefrag(urljoin(f"file:///site/{name}", link))
            target = unquote(address.partition("?")[0]).removeprefix("file:///site/")
            if not (site / target).is_file() or (
                anchor and unquote(anchor) not in pages[target].ids
            ):
                faults.append((name, link))
    assert len(pages) > 31 and not faults


def test_every_page_fits_a_phone_and_passes_axe(site, page):
    """The `page` fixture fails on any console error."""
    page.set_viewport_size(PHONE)
    requested, faults = set(), []
    page.on("request", lambda request: requested.add(request.url))
    for path in sorted(site.rglob("*.html")):
        page.goto(path.as_uri())
        # The drawers are the same on every page, and are checked below.
        found = serious_findings(page, exclude=[".sidebar-drawer", ".toc-drawer"])
        page.evaluate(
            "document.querySelectorAll('details:not(.neighbourhood)').forEach(d => d.open = true)"
        )
        if page.evaluate(OVERFLOW) > 0:
            found.append("scrolls sideways")
        faults += [(path.name, fault) for fault in found]
    assert not faults
    assert [url for url in requested if not url.startswith((site.as_uri(), "data:"))] == []


@pytest.mark.parametrize(("scheme", "game"), [("light", "classic"), ("dark", "gs-soa")])
def test_what_opens_on_a_page_passes_axe(site, page, scheme, game):
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{site.as_uri()}/{RULE}")
    page.select_option("select[name=game]", game)
    rule = page.locator('[id="63.51"]')
    rule.get_by_label("Pin 63.51").click()
    rule.locator(".conflict > summary").first.click()
    rule.locator(".neighbourhood > summary").click()
    rule.locator("svg").wait_for()
    rule.get_by_role("link", name="81.41A").first.click()
    page.get_by_role("dialog").wait_for()
    assert serious_findings(page) == []
    page.goto((site / "index.html").as_uri())
    page.locator("article .pins a").wait_for()
    assert serious_findings(page) == []
