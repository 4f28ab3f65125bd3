"""A site's shelf: packs of other games, each with its own address, search and pins."""

import shutil
from pathlib import Path

import pytest
from packs import OWN_CHAPTER, packed_project, repack, unpack
from playwright.sync_api import expect
from test_own_copy import PATIENT, SAMPLES, STORED, add
from test_site_offline import UPDATE, visit

from hosting import PHONE, SUB_PATH, hosting
from support import SMALL_PROJECT, edit, run, write_files

pytestmark = pytest.mark.slow


def game(folder, title, word):
    """A project with no `local/`. All such games have the same numbers and the same book key."""
    project = write_files(folder, SMALL_PROJECT)
    edit(project / "crossref/books.yaml", "Harbour rulebook", f"'{title}'")
    edit(project / "rules/core/02-tolls.md", "three coins", f"three {word}")
    return project, Path(run(project, "pack", "--json").json["file"]).read_bytes()


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    words = {"Ünder <b>Sail": "pearls", "Space": "quasars", "Host": "florins"}
    return {title: game(tmp_path_factory.mktemp("game"), title, words[title]) for title in words}


@pytest.fixture
def host(games, page, tmp_path):
    project = shutil.copytree(games["Host"][0], tmp_path / "host")
    page.set_viewport_size(PHONE)
    with hosting(project / "_build/html") as host:
        host.project = project
        visit(page, f"{host.url}own-copy.html")
        yield host


def take_down(page, host, title):
    page.goto(host.url)
    page.locator("article .shelf").get_by_role("link", name=title).click()
    expect(page.locator(".notice")).to_contain_text("This book is on your shelf")


def search(page, words):
    page.locator(".header-search").click()
    page.keyboard.type(words)
    return page.locator("[role=option]").first


def test_several_games_each_have_their_own_search_previews_and_pins(page, host, games):
    host.requested.clear()
    for title in ("Ünder <b>Sail", "Space"):
        add(page, games[title][1])
    for title, word in [("Ünder <b>Sail", "pearls"), ("Space", "quasars")]:
        take_down(page, host, title)
        expect(page.locator("article .pins")).to_be_hidden()
        expect(search(page, "toll amount")).to_contain_text(word, **PATIENT)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Pin 2.11", exact=True).click()
        page.locator("article a.cite", has_text="1.11").first.click()
        page.locator(".preview a.cite", has_text="2.11A").click()
        expect(page.locator(".preview").last).to_contain_text(word)
    assert set(host.requested) <= {f"{SUB_PATH}sw.js"}, "the host hears nothing of them"
    host.stop()
    add_again = repack(games["Space"][1], {"more.txt": b""})
    page.goto(f"{host.url}own-copy.html")
    add(page, add_again)
    assert len(page.evaluate(STORED)) == 2
    take_down(page, host, "Space")
    expect(page.locator("article .pins")).to_contain_text("2.11")
    page.goto(host.url)
    expect(search(page, "toll amount")).to_contain_text("florins", **PATIENT)
    expect(page.locator("article .pins")).to_be_hidden()


def test_a_book_keeps_its_scripts_through_an_update_and_is_removed_alone(page, host, games):
    for title in ("Ünder <b>Sail", "Space"):
        add(page, games[title][1])
    write_files(host.project, {"later/search/searcher.js": "// It no longer fits the book\n"})
    edit(host.project / "conf.py", "extensions", 'html_static_path = ["later"]\nextensions')
    run(host.project, "build")
    assert page.evaluate(UPDATE) == "activated"
    address = page.locator(".own-shelf a", has_text="Sail").get_attribute("href")
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Remove Ünder").click()
    expect(page.locator(".own-copy-state")).to_contain_text("1 other book")
    expect(page.locator(".own-shelf li")).to_have_count(1)
    take_down(page, host, "Space")
    expect(search(page, "toll amount")).to_contain_text("quasars", **PATIENT)
    assert page.context.new_page().goto(address).status == 404
    assert not [path for path in host.requested if "shelf" in path]


def test_a_book_that_the_browser_has_cleared_is_missed(page, host, games):
    add(page, games["Space"][1])
    page.evaluate("(name) => caches.delete(name)", *page.evaluate(STORED))
    page.goto(host.url)
    expect(page.locator(".copy-warning")).to_contain_text("has cleared “Space”")


def test_of_several_files_the_sound_ones_are_added(page, host, games):
    files = {"a.rulebook": games["Space"][1], "rules.pdf": b"%PDF-1.7"}
    with page.expect_file_chooser() as chooser:
        page.locator(".own-copy-add").click()
    chooser.value.set_files([{"name": n, "mimeType": "", "buffer": b} for n, b in files.items()])
    expect(page.locator(".own-shelf li")).to_have_count(1, **PATIENT)
    expect(page.get_by_role("alert")).to_contain_text("rules.pdf: This is not a file")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.parts[-3])
def test_a_frozen_pack_of_another_edition_is_read_and_searched(page, host, sample):
    add(page, sample.read_bytes())
    host.stop()
    take_down(page, host, "Harbour rulebook")
    expect(search(page, "zanzibar")).to_contain_text("7.11", **PATIENT)
    page.keyboard.press("Enter")
    page.locator("article a.cite", has_text="2.11").first.click()
    expect(page.locator(".preview")).to_contain_text("three coins")


def test_a_pack_leaves_out_what_only_the_owners_server_has(tmp_path):
    project, pack = packed_project(tmp_path)
    files = unpack(pack.read_bytes())[1]
    assert OWN_CHAPTER in files and b"phone.html" not in files["index.html"]
    assert "phone.html" in (project / "_build/private/index.html").read_text()
    assert "phone.html" not in (project / "_build/html/index.html").read_text()


def test_two_games_from_files_of_one_name_are_two_books(page, host, tmp_path, monkeypatch):
    """The first is opened on one computer, in two editions, and the second on another."""
    monkeypatch.setattr("rulebook.server.serve", lambda *_: None)
    rules = "1. ICE\n\n1.1 Drift: A floe {0} a mile.\n\n1.2 Thaw: It is {0} in May.\n"
    for computer, word, more in [
        ("a", "drifts", ""),
        ("a", "drifts", "Always."),
        ("b", "sinks", ""),
    ]:
        for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            monkeypatch.setenv(name, str(tmp_path / computer))
        file = write_files(tmp_path, {"rules.txt": f"{rules.format(word)}\n{more}"}) / "rules.txt"
        assert run(tmp_path, "open", file, "--no-browser", "--port", 0).status == 0
        add(page, Path(run(tmp_path, "pack", file, "--json").json["file"]).read_bytes())
    expect(page.locator(".own-shelf a")).to_have_text(["Rules", "Rules"])
