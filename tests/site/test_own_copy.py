"""`rulebook pack`, and the public site that keeps the pack on a device."""

import gzip
import shutil
import subprocess
from types import SimpleNamespace

import pytest
from packs import OWN_CHAPTER, packed_project, repack, unpack
from playwright.sync_api import expect
from test_site_offline import DOCKS, TOLLS, UPDATE, raise_the_toll, visit

from hosting import SUB_PATH, hosting
from rulebook.sphinxext.site.edition import describe
from support import ROOT, SMALL_PROJECT, edit, files, run, write_files

pytestmark = pytest.mark.slow

SAMPLE = ROOT / "tests/data/format-2/pack/own-copy.rulebook"
PATIENT = {"timeout": 60_000}
STORED = """async () => Object.fromEntries(await Promise.all((await caches.keys())
  .filter((name) => name.startsWith("rulebook-copy"))
  .map(async (name) => [name, (await (await caches.open(name)).keys()).length])))"""


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    return packed_project(tmp_path_factory.mktemp("packed"))


@pytest.fixture
def pack(packed):
    return packed[1].read_bytes()


@pytest.fixture
def project(packed, tmp_path):
    return shutil.copytree(packed[0], tmp_path / "project")


@pytest.fixture
def host(project, page):
    with hosting(project / "_build/html") as host:
        visit(page, host.url)
        page.get_by_role("link", name="Add your own copy").click()
        yield host


def choose(page, pack):
    with page.expect_file_chooser() as chooser:
        page.locator(".own-copy-add").click()
    chooser.value.set_files({"name": "own-copy.rulebook", "mimeType": "", "buffer": pack})


def add(page, pack):
    choose(page, pack)
    expect(page.locator(".own-copy-state")).to_contain_text("is on this device", **PATIENT)


def read_own_rule_in_every_way(page, host):
    page.goto(host.url + OWN_CHAPTER)
    expect(page.locator('[id="7.11A"]')).to_contain_text("zanzibar")
    page.goto(host.url + DOCKS)
    page.get_by_role("link", name="7.11A").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("zanzibar")
    page.goto(f"{host.url}search.html?q=zanzibar")
    expect(page.locator("#results > li").first).to_contain_text("7.11", **PATIENT)


def test_the_pack_stays_out_of_the_published_folder_and_out_of_git(packed, project):
    assert b"zanzibar" in unpack(packed[1].read_bytes())[1][OWN_CHAPTER]
    never_packed = write_files(project.with_name("public"), SMALL_PROJECT)
    for each in (project, never_packed):
        run(each, "build")
    published = files(never_packed / "_build/html")
    assert files(packed[0] / "_build/html") == files(project / "_build/html") == published
    assert not (project / ".gitignore").exists()
    subprocess.run(["git", "init", "-q"], cwd=project, check=True)
    file = packed[1].relative_to(packed[0])
    assert subprocess.run(["git", "check-ignore", "-q", file], cwd=project).returncode == 0


@pytest.mark.parametrize("setting", ["", "rulebook_offline = False", 'html_theme = "alabaster"'])
def test_no_pack_is_written_that_no_site_could_use(project, setting):
    shutil.rmtree(project / "_build")
    if setting:
        edit(project / "conf.py", "extensions", f"{setting}\nextensions")
    else:
        shutil.rmtree(project / "local")
    outcome = run(project, "pack")
    assert outcome.status == 2 and ("offline use" if setting else "import") in outcome.err
    assert not (project / "_build/pack").exists()


def test_a_copy_is_added_and_read_offline_and_then_removed(page, host, pack):
    host.stop()
    add(page, pack)
    read_own_rule_in_every_way(page, host)
    expect(page.locator(".notice")).to_contain_text("You are reading your own copy")
    expect(page.locator(".copy-warning")).to_have_count(0)
    page.get_by_role("link", name="your own copy").click()
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Remove it").click()
    expect(page.locator(".own-copy-state")).to_contain_text("There is no copy")
    assert page.evaluate(STORED) == {}
    page.goto(host.url + DOCKS)
    page.locator(".cite.outside").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Add your own copy")
    expect(page.locator(".copy-warning")).to_have_count(0)


def test_the_host_hears_nothing_of_a_copy(page, host, pack):
    host.requested.clear()
    add(page, pack)
    read_own_rule_in_every_way(page, host)
    assert set(host.requested) <= {f"{SUB_PATH}sw.js"}


def test_a_copy_outlives_updates_and_says_where_it_is_stale(project, page, host, pack):
    add(page, pack)
    shutil.rmtree(project / "local")
    write_files(project, {"later/site/excerpts.js": "// A script that no longer fits the copy\n"})
    edit(project / "conf.py", "extensions", 'html_static_path = ["later"]\nextensions')
    for old, new in [("three", "five"), ("five", "nine")]:
        raise_the_toll(project, old, new)
        assert page.evaluate(UPDATE) == "activated"
    assert b"no longer fits" in (project / "_build/html/_static/site/excerpts.js").read_bytes()
    expect(page.locator(".own-copy-state")).to_contain_text("out of date")
    host.stop()
    read_own_rule_in_every_way(page, host)
    expect(page.locator("article > .copy-warning")).to_contain_text("these results")
    page.goto(host.url + DOCKS)
    expect(page.locator("article > .copy-warning")).to_contain_text("Other pages")
    page.keyboard.press("/")
    expect(page.locator("dialog .copy-warning")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="2.11A").first.click()
    expect(page.locator(".preview .copy-warning")).to_be_in_viewport()
    page.goto(f"{host.url}{TOLLS}#2.11A")
    expect(page.get_by_text("Your copy of this page is out of date")).to_be_in_viewport()
    page.get_by_role("link", name="Read the published page").click()
    expect(page.locator('[id="2.11A"]')).to_contain_text("nine coins")
    expect(page).to_have_url(f"{host.url}{TOLLS}#2.11A")


def test_a_pages_fingerprint_follows_its_text_pictures_and_data_but_not_its_frame():
    def fingerprint(page, picture="one"):
        model = SimpleNamespace(title="", books={})
        return describe(model, {"a.html": page}, {"_images/a.png": picture})["pages"]["a.html"]

    page = '<nav>Menu</nav><article>Text <img src="../_images/a.png"><script>[3]</script></article>'
    same = [
        page,
        page.replace("Menu", "List"),
        page.replace(" <", ' <p class="downloads">PDF</p><'),
    ]
    other = [page.replace("Text", "Test"), page.replace("[3]", "[9]")]
    assert len(set(map(fingerprint, same))) == 1
    assert fingerprint(page) not in [*map(fingerprint, other), fingerprint(page, "two")]


def test_a_page_of_a_copy_that_has_been_replaced_says_so(page, host, pack):
    add(page, pack)
    reading = page.context.new_page()
    reading.goto(host.url + OWN_CHAPTER)
    chapter = unpack(pack)[1][OWN_CHAPTER].replace(b"zanzibar", b"cotton")
    add(page, repack(pack, {OWN_CHAPTER: chapter}))
    reading.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    reading.get_by_role("button", name="Reload").click()
    expect(reading.locator('[id="7.11A"]')).to_contain_text("cotton")
    assert len(page.evaluate(STORED)) == 1


def faulty_packs(pack):
    """Each with words of its refusal."""
    plain, edition = gzip.decompress(pack), unpack(pack)[0]["edition"]
    middle = len(pack) // 2
    yield b"", "not a file that"
    yield b"%PDF-1.7 rules", "not a file that"
    yield gzip.compress(b'{"other": 1}\n'), "not a file that"
    yield pack[:middle], "damaged"
    yield pack[:middle] + bytes([pack[middle] ^ 1]) + pack[middle + 1 :], "damaged"
    yield gzip.compress(plain.replace(b"zanzibar", b"zanzibaz")), "damaged"
    yield gzip.compress(plain + b"more"), "damaged"
    for field in ("format", "edition", "files", "borrowed"):
        yield repack(pack, **{field: None}), "damaged"
    for name in ("../beside.html", ".copy", "/root.html"):
        yield repack(pack, {name: b"{}"}), "damaged"
    yield repack(pack, format=2), "later version"
    yield repack(pack, edition=edition | {"title": "<b>Chess"}), "a copy of “<b>Chess”"
    yield repack(pack, edition=edition | {"books": ["chess"]}), "other books"
    for script in (b"window.ran = 1", b"Site.receive(1); Site.toast(2);\n"):
        yield repack(pack, {"_data/graph.js": script}), "holds a program"


def test_a_damaged_or_mismatched_file_is_refused_and_changes_nothing(page, host, pack):
    add(page, pack)
    before = page.evaluate(STORED)
    for faulty, words in faulty_packs(pack):
        page.locator(".own-copy-refusal").evaluate("(old) => old.replaceChildren()")
        choose(page, faulty)
        expect(page.get_by_role("alert")).to_contain_text(words, **PATIENT)
        assert page.evaluate(STORED) == before
    read_own_rule_in_every_way(page, host)


def test_a_full_device_keeps_the_copy_that_it_had(page, host, pack):
    add(page, pack)
    before, used = page.evaluate(STORED), page.evaluate("navigator.storage.estimate()")["usage"]
    quota = {"origin": host.url.removesuffix(SUB_PATH), "quotaSize": used + 20_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    choose(page, repack(pack, {"large.png": bytes(5_000_000)}))
    expect(page.get_by_role("alert")).to_contain_text("no room", **PATIENT)
    assert page.evaluate(STORED) == before


def test_a_copy_runs_no_script_and_loads_nothing_from_elsewhere(project, page, host, pack):
    with hosting(project) as elsewhere:
        planted = f"""<script>window.ran = "inline"</script>
        <script src="/some/where/x.txt"></script>
        <img src="{elsewhere.url}x.png" onerror="window.ran = 'handler'"></article>"""
        chapter = unpack(pack)[1][OWN_CHAPTER].replace(b"</article>", planted.encode())
        drawing = b'<svg xmlns="http://www.w3.org/2000/svg"><script>window.ran = 1</script></svg>'
        new_files = {OWN_CHAPTER: chapter, "x.txt": b"window.ran = 'text'", "x.svg": drawing}
        add(page, repack(pack, new_files | {"own-copy.html": b"No way to remove it"}))
        reading = page.context.new_page()  # `page` would fail on the browser's complaints
        for name, drawn in [(OWN_CHAPTER, "article img"), ("x.svg", "svg")]:
            reading.goto(host.url + name)
            expect(reading.locator(drawn)).to_have_count(1)
            assert reading.evaluate("window.ran") is None
        assert elsewhere.requested == []
    page.reload()
    expect(page.get_by_role("button", name="Remove it")).to_be_visible()


@pytest.mark.parametrize("lost", ["caches.delete(name)", "(await caches.open(name)).delete(url)"])
def test_a_copy_that_the_browser_has_cleared_is_missed(page, host, pack, lost):
    add(page, pack)
    (name,) = page.evaluate(STORED)
    page.evaluate(f"async ([name, url]) => {lost}", [name, host.url + OWN_CHAPTER])
    page.goto(host.url + DOCKS)
    expect(page.locator(".copy-warning")).to_contain_text("has cleared your own copy")


def test_a_pack_made_for_other_scripts_says_so(page, host, pack):
    borrowed = unpack(pack)[0]["borrowed"] | {"_static/site/site.js": "sha256-other"}
    add(page, repack(pack, borrowed=borrowed))
    read_own_rule_in_every_way(page, host)
    expect(page.locator(".copy-warning")).to_contain_text("another version")


def test_the_frozen_pack_of_format_1_opens(page, host):
    add(page, SAMPLE.read_bytes())
    host.stop()
    reading = page.context.new_page()  # its pages may ask for scripts that the site no longer has
    reading.goto(host.url + DOCKS)
    reading.get_by_role("link", name="7.11A").first.click()
    reading.locator(".preview-go").click()
    expect(reading.locator('article [id="7.11A"]')).to_contain_text("zanzibar")
