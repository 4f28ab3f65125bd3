"""The served site, under a sub-path: stored on the first visit, and replaced only as a whole."""

import json

import pytest
from playwright.sync_api import expect

from hosting import SUB_PATH, hosting
from support import edit, run

DOCKS, TOLLS = "rules/core/01-docks.html", "rules/core/02-tolls.html"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker.state;
}"""
LOSSES = {
    "all": "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))",
    "one page": f"""caches.keys().then(([name]) => caches.open(name))
      .then((cache) => cache.delete(Site.root + "{TOLLS}"))""",
}


def visit(page, address):
    page.goto(address)
    expect(page.locator(".offline-state")).to_contain_text("Saved", timeout=60_000)


@pytest.fixture
def host(project, page):
    run(project, "build")
    with hosting(project / "_build/html") as host:
        visit(page, host.url + DOCKS)
        yield host


def raise_the_toll(project, old="three", new="nine"):
    edit(project / "rules/core/02-tolls.md", f"{old} coins", f"{new} coins")
    run(project, "build")


def previewed_toll(page):
    page.get_by_role("link", name="2.11A").first.click()
    return page.get_by_role("dialog")


def test_after_one_visit_all_works_with_the_server_stopped(site, page):
    with hosting(site) as host:
        visit(page, host.url)
    page.goto(f"{host.url}search.html?q=siberian+garrison")
    expect(page.locator("#results > li").first).to_contain_text("Siberia")
    page.goto(f"{host.url}rules/awaw/63-eastern-europe.html")
    page.get_by_role("link", name="81.41A").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("AWAW 81.41A")
    page.goto(f"{host.url}rules/gst/05-economics.html")
    page.get_by_role("link", name="Open in the calculator").first.click()
    expect(page.locator(".calculator[open] .answer-outputs").first).to_be_visible()
    page.goto(host.url)
    expect(page.locator(".home-search")).to_be_visible()
    assert all(path.startswith(SUB_PATH) for path in host.requested)


def test_an_open_page_keeps_its_build_and_the_next_page_has_the_new_one(project, page, host):
    host.requested.clear()
    for old, new in [("three", "five"), ("five", "six"), ("six", "nine")]:
        raise_the_toll(project, old, new)
        assert page.evaluate(UPDATE) == "activated"
    assert not [path for path in host.requested if path.endswith(".css")], "unchanged, so kept"
    expect(previewed_toll(page)).to_contain_text("three coins")
    host.stop()
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    expect(previewed_toll(page)).to_contain_text("nine coins")


def test_builds_that_no_page_uses_are_dropped(project, page, host):
    for old, new in [("three", "five"), ("five", "six"), ("six", "nine")]:
        raise_the_toll(project, old, new)
        page.evaluate(UPDATE)
        page.reload()
    assert len(page.evaluate("caches.keys()")) == 2


def test_a_build_that_is_half_uploaded_is_not_taken(project, page, host):
    tolls = project / "_build/html" / TOLLS
    stale = tolls.read_bytes()
    raise_the_toll(project)
    tolls.write_bytes(stale)
    assert page.evaluate(UPDATE) == "redundant"
    page.reload()
    expect(previewed_toll(page)).to_contain_text("three coins")


def test_the_book_as_one_file_is_offered_but_not_stored(project, page, host):
    run(project, "build", "--format", "single")
    assert (project / "_build/html/rulebook.html").is_file()
    assert page.evaluate(UPDATE) == "activated"
    assert f"{SUB_PATH}rulebook.html" not in host.requested
    page.goto(f"{host.url}rulebook.html")
    expect(page.locator("body")).to_contain_text("three coins")


def test_the_api_is_left_alone(project, page, host):
    (project / "_build/html/api").mkdir()
    (project / "_build/html/api/search").write_text("{}")
    with page.expect_response("**/api/search") as answer:
        page.evaluate("fetch(Site.root + 'api/search').then((response) => response.text())")
    assert not answer.value.from_service_worker
    assert page.reload().from_service_worker


def test_the_manifest_has_what_installing_needs(page, host):
    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(parsed["data"])
    assert parsed["errors"] == [] and parsed["manifest"]["startUrl"] == host.url
    assert (manifest["name"], manifest["display"]) == ("Harbour rulebook", "standalone")
    measure = """async (src) => {
      const response = await fetch(Site.root + src);
      const { width, height } = await createImageBitmap(await response.blob());
      return `${width}x${height}`;
    }"""
    sizes = [page.evaluate(measure, icon["src"]) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]]
    assert {"192x192", "512x512"} <= set(sizes)


def test_addresses_from_a_host_that_drops_the_suffix_work_offline(project, page):
    run(project, "build")
    with hosting(project / "_build/html", clean_urls=True) as host:
        visit(page, f"{host.url}{DOCKS}?a=1#1.12")
        assert page.url == f"{host.url}{DOCKS}?a=1#1.12"
    for path, title in [(TOLLS.removesuffix(".html"), "Tolls"), (TOLLS, "Tolls"), ("", "Harbour")]:
        page.goto(host.url + path)
        expect(page.locator("h1")).to_contain_text(title)
    page.goto(host.url + DOCKS.removesuffix(".html"))
    expect(previewed_toll(page)).to_contain_text("three coins")


def test_the_notice_of_an_update_stays_until_the_page_is_reloaded(project, page, host):
    page.clock.install()
    raise_the_toll(project)
    page.evaluate(UPDATE)
    notice = page.get_by_text("has been updated")
    expect(notice).to_be_visible()
    page.evaluate("Site.toast('Copied')")
    page.clock.run_for("01:00:00")
    expect(notice).to_be_visible()
    visit(page, host.url + TOLLS)
    expect(notice).to_be_hidden()


@pytest.mark.parametrize("loss", LOSSES.values(), ids=list(LOSSES))
def test_a_lost_copy_is_admitted_and_then_fetched_again(page, host, loss):
    host.reachable = False
    page.evaluate(loss)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".offline-state")).to_contain_text("Not saved")
    host.reachable = True
    visit(page, host.url + DOCKS)
    host.stop()
    page.goto(host.url + TOLLS)
    expect(page.locator("article")).to_contain_text("three coins")


def test_a_site_that_cannot_be_stored_says_so(project, page):
    run(project, "build")
    edit(project / "_build/html" / TOLLS, "</body>", "<!-- added by the host --></body>")
    with hosting(project / "_build/html") as host:
        page.goto(host.url)
        expect(page.locator(".offline-state")).to_contain_text("Not saved", timeout=60_000)


def test_a_project_without_an_offline_copy_claims_none(project, page):
    edit(project / "conf.py", "extensions", "rulebook_offline = False\nextensions")
    run(project, "build")
    with hosting(project / "_build/html") as host:
        page.goto(host.url)
        page.wait_for_function("navigator.serviceWorker.controller")
        expect(page.locator(".offline-state")).to_be_empty()


@pytest.mark.parametrize("granted", [True, False])
def test_lasting_storage_is_asked_for_once_and_a_refusal_is_told(project, page, granted):
    page.add_init_script(
        f"""navigator.storage.persisted = async () => {json.dumps(granted)} && !!localStorage.asked;
        navigator.storage.persist = () => {{
          localStorage.asked = (localStorage.asked ?? "") + "x";
          return navigator.storage.persisted();
        }};"""
    )
    run(project, "build")
    with hosting(project / "_build/html") as host:
        for path in (DOCKS, TOLLS):
            visit(page, host.url + path)
        assert page.evaluate("localStorage.asked") == "x"
        assert ("may clear" in page.locator(".offline-state").inner_text()) != granted
