"""The main paths, in Firefox and in WebKit. The other browser tests run in Chromium alone."""

from pathlib import Path

import pytest
from other_browsers import Tab, firefox, webkit
from packs import OWN_CHAPTER, packed_project, repack, unpack
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from hosting import PLAIN_HTTP, SUB_PATH, hosting
from support import edit, run

CHAPTER = "rules/awaw/63-eastern-europe.html"
CALCULATOR = "rules/gst/05-economics.html?value=20&season=summer#table-prorated-brps"
VALUE, PRORATED = "#table-prorated-brps input", "#table-prorated-brps .answer-main"
WORKSHEET = "tables/worksheet.html"
FACTORIES, BASE = "#table-transition-italy_factories", "#sheet-italy [data-output=base]"


@pytest.fixture(scope="module")
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, host):
    with request.param(host.server_port) as driver:
        driver.set_window_size(1400, 860)
        yield Tab(driver)


@pytest.fixture(params=["file", "plain HTTP"])
def root(request, site):
    return f"{site.as_uri()}/" if request.param == "file" else PLAIN_HTTP + SUB_PATH


def preview_a_rule(tab, root):
    tab.open(f"{root}{CHAPTER}#63.51")
    tab.click('[id="63.51"] a.cite', "81.41A")
    tab.find(".preview .cited", "Initial level")


def search(tab, root):
    tab.open(f"{root}search.html?q=siberian+garrison")
    tab.find("#results > li:first-child", "Siberia")


def calculate(tab, root):
    tab.open(root + CALCULATOR)
    tab.find(PRORATED, "15")
    tab.find(VALUE).send_keys(Keys.HOME, "1")
    tab.find(PRORATED, "90")


def enter_factories(tab, root):
    tab.open(root + WORKSHEET)
    tab.click(".worksheet button", "Load the sample")
    tab.click(".worksheet-group > summary", "Italy")
    tab.find(FACTORIES).clear()
    tab.find(FACTORIES).send_keys("4")
    tab.find(BASE, "40")


def test_a_preview_leads_to_its_rule_and_back(tab, root):
    preview_a_rule(tab, root)
    tab.click(".preview-go")
    tab.find(".running-head", "81.41")
    tab.driver.back()
    tab.find('[id="63.51"]')
    assert tab.driver.current_url == f"{root}{CHAPTER}#63.51"


def test_search_answers_on_its_page_and_in_its_dialog(tab, root):
    search(tab, root)
    tab.open(root + CHAPTER)
    ActionChains(tab.driver).send_keys("/").perform()
    tab.find("dialog input").send_keys("siberian garrison")
    tab.find("dialog [role=option]", "81.4")


def test_a_calculator_answers_and_keeps_its_address_through_quick_typing(tab, root):
    """WebKit allows only 100 changes of the address in 10 seconds."""
    calculate(tab, root)
    tab.find(VALUE).send_keys(Keys.END, f"{Keys.BACKSPACE}0" * 60, Keys.BACKSPACE, "4")
    tab.find(PRORATED, "93")
    tab.wait.until(lambda driver: "value=124" in driver.current_url)


def test_the_worksheet_works_out_a_figure_and_keeps_it(tab, root):
    enter_factories(tab, root)
    tab.driver.refresh()
    tab.find(BASE, "40")


def test_a_link_is_copied_over_plain_http(tab):
    root = PLAIN_HTTP + SUB_PATH
    tab.open(f"{root}{CHAPTER}#63.51B")
    assert tab.driver.execute_script("return navigator.clipboard") is None
    tab.driver.find_element(By.CSS_SELECTOR, '[aria-label="Copy link to 63.51B"]').click()
    tab.find(".toast", "Copied")
    tab.open(f"{root}search.html")
    field = tab.find("article input[name=q]")
    field.send_keys(Keys.CONTROL, "v")
    tab.wait.until(lambda _: field.get_property("value"))
    assert field.get_property("value") == f"{root}{CHAPTER}#63.51B"


def test_all_works_offline_after_one_visit_to_a_host_that_drops_the_suffix(tab, site):
    with hosting(site, clean_urls=True) as host:
        enter_factories(tab, host.url)
        tab.find(".offline-state", "Saved for offline use")
    for path in (WORKSHEET, WORKSHEET.removesuffix(".html")):
        tab.open(host.url + path)
        tab.find(BASE, "40")
    preview_a_rule(tab, host.url)
    search(tab, host.url)
    calculate(tab, host.url)
    tab.open(f"{host.url}rules/no-such-page.html")
    tab.find(f'a[href="{host.url}index.html"]', "home page")


def test_an_own_copy_is_added_and_read_offline(tab, tmp_path):
    project, pack = packed_project(tmp_path)
    planted = {"planted.html": b"<h1>Text</h1><script>window.ran = true</script>"}
    planted["_data/large.js"] = b'Site.receive("%s");\n' % (b"x" * 20_000_000)
    pack.write_bytes(repack(pack.read_bytes(), planted))
    with hosting(project / "_build/html") as host:
        tab.open(f"{host.url}own-copy.html")
        tab.find(".own-copy-add")
    picker = tab.driver.find_element(By.CSS_SELECTOR, "input[type=file]")
    picker.send_keys(str(pack))
    tab.find(".own-copy-state", "is on this device")
    tab.open(host.url + OWN_CHAPTER)
    tab.click("a.cite", "7.11A")
    tab.find(".preview", "zanzibar")
    tab.open(f"{host.url}search.html?q=zanzibar")
    tab.find("#results > li:first-child", "7.11")
    tab.open(f"{host.url}planted.html")
    tab.find("h1", "Text")
    assert tab.driver.execute_script("return window.ran") is None


def test_a_book_on_the_shelf_and_a_copy_over_a_changed_site_are_read_offline(tab, tmp_path):
    project, pack = packed_project(tmp_path)
    other = tmp_path / "chess.rulebook"
    edition = unpack(pack.read_bytes())[0]["edition"]
    other.write_bytes(repack(pack.read_bytes(), edition=edition | {"title": "Chess"}))
    edit(project / "rules/core/02-tolls.md", "three coins", "nine coins")
    run(project, "build")
    with hosting(project / "_build/html") as host:
        tab.open(f"{host.url}own-copy.html")
        tab.find(".own-copy-add")
    tab.driver.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(f"{pack}\n{other}")
    shelved = tab.find(".own-shelf a", "Chess").get_attribute("href")
    for root, toll in [(host.url, "nine coins"), (shelved, "three coins")]:
        tab.open(root + OWN_CHAPTER)
        tab.click("a.cite", "2.11")
        tab.find(".preview", toll)
        tab.open(f"{root}search.html?q=zanzibar")
        tab.find("#results > li:first-child", "7.11")


def test_the_single_file_is_searched_and_previewed(tab, project):
    file = run(project, "build", "--format", "single", "--json").json["file"]
    tab.open(Path(file).as_uri())
    tab.click(".header-search")
    tab.find("dialog input").send_keys("mooring")
    tab.click("dialog [role=option]", "1.11")
    tab.click("a.cite", "2.11A")
    tab.find(".preview", "three coins")
