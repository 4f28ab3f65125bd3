"""`rulebook pack`, and the public site that keeps the pack on a device."""

import gzip
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
from packs import OWN_CHAPTER, packed_project, repack, unpack
from playwright.sync_api import expect
from test_site_offline import DOCKS, TOLLS, UPDATE, raise_the_toll, visit

from hosting import SUB_PATH, hosting
from rulebook.sphinxext.site.edition import PAGE_FORMAT, describe
from rulebook.sphinxext.site.pack import pack as pack_site
from support import ROOT, SMALL_PROJECT, edit, files, run, write_files

pytestmark = pytest.mark.slow

SAMPLES = sorted(ROOT.glob("tests/data/format-*/pack/own-copy.rulebook"))
PATIENT = {"timeout": 30_000}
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
    with page.expect_navigation(**PATIENT):
        choose(page, pack)
    expect(page.locator(".own-copy-state")).to_contain_text("on this device", **PATIENT)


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


@pytest.mark.parametrize("setting", ["rulebook_offline = False", 'html_theme = "alabaster"'])
def test_no_pack_is_written_that_no_site_could_use(project, setting):
    shutil.rmtree(project / "_build")
    edit(project / "conf.py", "extensions", f"{setting}\nextensions")
    outcome = run(project, "pack")
    assert outcome.status == 2 and "offline use" in outcome.err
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


@pytest.fixture
def corrected(project, page, host):
    """Publishes a new figure in 2.11A and a new chapter, and stops the host."""

    def publish():
        shutil.rmtree(project / "local")
        write_files(project, {"rules/core/09-wrecks.md": "# 9 Wrecks\n\n## 9.1 Salvage\n\nHalf.\n"})
        (project / "rules/sea/03-storms.md").unlink()
        for old, new in [("three", "five"), ("five", "nine")]:
            raise_the_toll(project, old, new)
            assert page.evaluate(UPDATE) == "activated"
        host.stop()

    return publish


@pytest.mark.parametrize("page_format", [PAGE_FORMAT, PAGE_FORMAT + 1])
def test_a_correction_wins_everywhere_with_the_owners_text_beside_it(
    page, host, pack, corrected, page_format
):
    add(page, repack(pack, page_format=page_format))
    corrected()
    read_own_rule_in_every_way(page, host)
    page.goto(f"{host.url}search.html?q=toll+coins")
    expect(page.locator("#results > li").first).to_contain_text("nine coins")
    expect(page.locator("#results")).not_to_contain_text("three")
    expect(page.locator("#results")).not_to_contain_text("Running for port")
    for start in (DOCKS, OWN_CHAPTER):
        page.goto(host.url + start)
        chapters = ["1 Docks", "2 Tolls", "7 Lights", "9 Wrecks", "My notes"]
        expect(page.locator(".sidebar-tree:not(.pins) a")).to_have_text(chapters, ignore_case=True)
        expect(page.locator(".sidebar-tree:not(.pins) [aria-current]")).to_have_count(1)
        page.locator("article a.cite", has_text="2.11").first.click()
        expect(page.locator(".preview")).to_contain_text("nine coins")
        page.locator(".preview").get_by_text("Printed wording").click()
        expect(page.locator(".preview .printed")).to_contain_text("doubloon")
    page.get_by_role("button", name="Pin 7.11", exact=True).click()
    page.goto(f"{host.url}{TOLLS}#2.11A")
    expect(page.locator('[id="2.11A"]')).to_contain_text("nine coins")
    expect(page.locator(".sidebar-tree.pins")).to_contain_text("7.11")
    page.locator('[id="2.11"]').get_by_text("Printed wording").click()
    expect(page.locator(".printed")).to_contain_text("doubloon")
    dropped = page.context.new_page().goto(f"{host.url}rules/sea/03-storms.html")
    assert dropped.status == 404


def test_what_is_the_owners_follows_a_rule_that_the_site_renumbers(project, page, host):
    """Another rule takes the number, so a number alone would give the wrong one in silence."""
    ruling = "kind: ruling\nsource: Club\nnotes: [{rules: [core:2.11], text: No IOUs.}]\n"
    write_files(project, {"local/notes/club.yaml": ruling})
    run(project, "lock")
    add(page, Path(run(project, "pack", "--json").json["file"]).read_bytes())
    shutil.rmtree(project / "local")
    assert run(project, "renumber", "core:2.11", "core:2.12").status == 0
    edit(project / "rules/core/02-tolls.md", "### 2.12", "### 2.11 Tips\n\nNone.\n\n### 2.12")
    run(project, "lock")
    run(project, "build", "--format", "single")
    assert page.evaluate(UPDATE) == "activated"
    page.goto(host.url + TOLLS)
    expect(page.locator('[id="2.12"] > .private')).to_contain_text("No IOUs")
    page.locator('[id="2.12"]').get_by_text("Printed wording").click()
    expect(page.locator('[id="2.12"] > .printed')).to_contain_text("doubloon")
    expect(page.locator('[id="2.11"] :is(.printed, .private)')).to_have_count(0)
    page.goto(host.url + OWN_CHAPTER)
    page.locator('article a.cite[href$="#2.12"]', has_text="2.11").click()
    expect(page.locator(".preview")).to_contain_text("three coins")
    page.goto(f"{host.url}search.html?q=doubloon")
    expect(page.locator("#results > li").first).to_contain_text("HM 2.12")
    page.goto(f"{host.url}rulebook.html")
    assert page.evaluate("Boolean(window.RulebookBundle)"), "a download is not the copy's to guard"


def test_a_copy_that_the_last_release_stored_is_read_and_searched(page, host):
    add(page, SAMPLES[0].read_bytes())
    page.evaluate(
        """async (name) => {
          const [cache, address] = [await caches.open(name), `${Site.root}.copy`];
          const { edition, files, added } = await (await cache.match(address)).json();
          await cache.put(address, Response.json({ edition, files, added, otherVersion: false }));
          await cache.put(`${Site.root}_static/site/site.js`, new Response("It is borrowed"));
        }""",
        *page.evaluate(STORED),
    )
    read_own_rule_in_every_way(page, host)


def test_the_page_that_adds_a_copy_finds_its_rules_at_once(page, host, pack):
    page.wait_for_load_state()
    page.keyboard.press("/")
    page.keyboard.type("7.11")
    expect(page.locator("dialog")).to_contain_text("not in this edition", **PATIENT)
    page.keyboard.press("Escape")
    add(page, pack)
    page.keyboard.press("/")
    page.keyboard.type("7.11")
    expect(page.locator("[role=option]").first).to_contain_text("zanzibar", **PATIENT)
    expect(page.locator("dialog")).not_to_contain_text("not in this edition")


def test_a_copy_laid_over_the_site_runs_no_script_there(page, host, pack, corrected):
    name = f"_data/pages/{OWN_CHAPTER.removesuffix('.html')}.js"
    planted = b"zanzibar <img src='data:,' onerror='window.ran = 1'>"
    add(page, repack(pack, {name: unpack(pack)[1][name].replace(b"zanzibar", planted)}))
    corrected()
    reading = page.context.new_page()  # `page` would fail on the browser's complaints
    reading.goto(host.url + DOCKS)
    with reading.expect_console_message(lambda said: "Content Security Policy" in said.text):
        reading.get_by_role("link", name="7.11A").first.click()
    assert reading.evaluate("window.ran") is None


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
    for field in ("format", "edition", "files"):
        yield repack(pack, **{field: None}), "damaged"
    for name in ("../beside.html", ".copy", "/root.html"):
        yield repack(pack, {name: b"{}"}), "damaged"
    yield repack(pack, format=3), "later version"
    yield repack(pack, edition=edition | {"title": 3}), "damaged"
    yield repack(pack, {"x.JS": b"window.ran = 1"}), "holds a program"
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


def test_a_pack_made_where_lines_end_in_crlf_is_of_the_same_version(project, page, host, packed):
    site = project / "_build/private"
    for file in [*site.rglob("*.html"), *site.rglob("*.css"), *site.glob("_static/*.js")]:
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    add(page, pack_site(site, unpack(packed[1].read_bytes())[0]["edition"]))
    expect(page.locator(".own-copy-state")).not_to_contain_text("another version")
    read_own_rule_in_every_way(page, host)
    expect(page.locator(".notice")).to_contain_text("You are reading your own copy")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.parts[-3])
def test_a_frozen_pack_is_read_and_searched(page, host, sample):
    """If the newest fails, scripts no longer fit its data: raise PAGE_FORMAT, and add a sample."""
    add(page, sample.read_bytes())
    host.stop()
    read_own_rule_in_every_way(page, host)


def test_private_notes_and_a_readers_own_outlast_a_correction(project, page, host, corrected):
    secret = "kind: house\nsource: Me\nnotes: [{rules: [core:2.11A], text: Kayaks are free.}]\n"
    write_files(project, {"local/notes/mine.yaml": secret})
    add(page, (project / run(project, "pack", "--json").json["file"]).read_bytes())
    page.goto(host.url + OWN_CHAPTER)
    page.get_by_label("Quote or write on 7.12").click()
    page.get_by_role("button", name="Write a note").click()
    page.get_by_label("Text").fill("We toot twice.")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".own-note")).to_be_visible()
    corrected()
    page.goto(host.url + OWN_CHAPTER)
    expect(page.locator('[id="7.12"] > .own-note')).to_contain_text("We toot twice.")
    page.goto(host.url + TOLLS)
    expect(page.locator('[id="2.11A"]')).to_contain_text("nine coins")
    expect(page.locator('[id="2.11A"] > .private')).to_contain_text("Kayaks are free.")
    expect(page.locator(".note-flags")).to_have_text("House rule on 2.11A")
