"""What must hold on every page of the built site."""

from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from hosting import PHONE

RULE = "rules/awaw/63-eastern-europe.html#63.51"
# The two rules about colour take most of axe's time, so they see each kind of element once, where
# a kind is a chain of tags and classes. They run in light and in dark.
SERIOUS_FINDINGS = """async (seen) => {
  const known = new Set(seen);
  const kindOf = (node) =>
    node ? `${kindOf(node.parentElement)} ${node.tagName}.${node.getAttribute("class")}` : "";
  const hasText = (node) => [...node.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  const fresh = [...document.querySelectorAll("body *")].filter((node) =>
    hasText(node) && node.checkVisibility() && !known.has(kindOf(node)) && known.add(kindOf(node)));
  const run = async (context, options) => {
    const quick = { resultTypes: ["violations"], preload: false }; // file:// refuses a preload
    const found = await axe.run(context, { ...options, ...quick });
    return found.violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
  };
  const colour = ["color-contrast", "link-in-text-block"];
  const slow = [...colour, "region"];  // the last is never serious
  const rules = Object.fromEntries(slow.map((id) => [id, { enabled: false }]));
  const exclude = seen.length ? [".sidebar-drawer", ".toc-drawer"] : []; // alike on every page
  const findings = await run({ exclude }, { rules });
  for (const theme of fresh.length ? ["dark", "light"] : []) {
    document.body.dataset.theme = theme;
    findings.push(...(await run({ include: fresh }, { runOnly: colour })));
  }
  return [findings, [...known]];
}"""
# Furo clips the page and scrolls the column instead, so both are measured.
OVERFLOW = """() => Math.max(...[document.documentElement, document.querySelector(".content")]
  .filter(Boolean).map((box) => box.scrollWidth - box.clientWidth))"""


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


class Axe:
    def __init__(self, page):
        self.page, self.seen = page, []

    def serious_findings(self):
        self.page.evaluate(AXE_SCRIPT)
        findings, self.seen = self.page.evaluate(SERIOUS_FINDINGS, self.seen)
        return findings


def test_no_link_or_anchor_is_dead_and_nothing_loads_from_another_host(site):
    pages = {path.relative_to(site).as_posix(): Links(path) for path in site.rglob("*.html")}
    del pages["404.html"]  # it is served at any address, and finds its links there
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
    axe, requested, faults = Axe(page), set(), []
    page.on("request", lambda request: requested.add(request.url))
    for path in sorted(site.rglob("*.html")):
        page.goto(path.as_uri())
        found = axe.serious_findings()
        page.evaluate(
            "document.querySelectorAll('details:not(.neighbourhood)').forEach(d => d.open = true)"
        )
        if page.evaluate(OVERFLOW) > 0:
            found.append("scrolls sideways")
        faults += [(path.name, fault) for fault in found]
    assert not faults
    assert [url for url in requested if not url.startswith((site.as_uri(), "data:"))] == []


@pytest.mark.parametrize("game", ["classic", "gs-soa"])
def test_what_opens_on_a_page_passes_axe(site, page, game):
    axe = Axe(page)
    page.goto(f"{site.as_uri()}/{RULE}")
    page.select_option("select[name=game]", game)
    rule = page.locator('[id="63.51"]')
    rule.get_by_label("Pin 63.51").click()
    rule.locator(".conflict > summary").first.click()
    rule.locator(".neighbourhood > summary").click()
    rule.locator("svg").wait_for()
    rule.get_by_role("link", name="81.41A").first.click()
    page.get_by_role("dialog").wait_for()
    assert axe.serious_findings() == []
    page.goto((site / "index.html").as_uri())
    page.locator("article .pins a").wait_for()
    assert axe.serious_findings() == []


def test_the_checks_find_a_planted_fault(site, page):
    page.set_viewport_size(PHONE)
    page.goto((site / "index.html").as_uri())
    planted = '<p style="color: #333; width: 500px">Lost in the dark</p><button></button>'
    page.locator("h1").evaluate("(h1, html) => h1.insertAdjacentHTML('afterend', html)", planted)
    found = {finding.partition(":")[0] for finding in Axe(page).serious_findings()}
    assert found == {"button-name", "color-contrast"} and page.evaluate(OVERFLOW) > 0
