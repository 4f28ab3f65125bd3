"""A reader's own notes, in the browser."""

import json
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from hosting import PHONE, hosting
from notes_support import notes_of
from revising_support import problems
from support import ROOT, SMALL_PROJECT, edit, run, write_files

DOCKS, TOLLS, MINE = "rules/core/01-docks.html", "rules/core/02-tolls.html", "my-notes.html"
SAMPLES = ROOT / "tests/data/format-3"
DUSK = "A ship may also leave at dusk."
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state !== "activated") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}"""


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    """The address of the small project's site, opened from the disk."""
    project = write_files(tmp_path_factory.mktemp("harbour"), SMALL_PROJECT)
    run(project, "build")
    return f"{(project / '_build/html').as_uri()}/"


@contextmanager
def phone(browser):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as profile:
        page, errors = profile.new_page(), []
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
    assert not errors


def begin(page, rule, text, clause=""):
    page.get_by_label(f"Quote or write on {rule}", exact=True).click()
    if clause:
        page.get_by_label("Part").select_option(f"Clause {rule}{clause}")
    page.get_by_role("button", name="Write a note").click()
    page.get_by_label("Text").fill(text)


def write(page, rule, text, kind="Note", clause=""):
    begin(page, rule, text, clause)
    page.get_by_role("radio", name=kind).check()
    page.get_by_label("Your name or group").fill("Ann")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def save(page, path):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    download.value.save_as(path)
    return path


def add(page, data):
    page.locator(".notes-status").evaluate("(status) => status.replaceChildren()")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add from a file").click()
    chooser.value.set_files({"name": "notes.json", "mimeType": "text/plain", "buffer": data})
    expect(page.locator(".notes-status")).not_to_be_empty()
    return page.locator(".notes-status").inner_text()


def texts(page, entry=None):
    return page.locator(f'[id="{entry}"] > .own-note .note-text' if entry else ".note-text:visible")


def a_file(*notes, **top):
    return json.dumps({"kind": "house", "source": "Bo", "notes": notes} | top).encode()


def test_two_players_share_a_house_rule_which_follows_its_renumbered_rule(
    project, browser, tmp_path
):
    run(project, "lock")
    run(project, "build")
    with hosting(project / "_build/html") as host, phone(browser) as ann, phone(browser) as bo:
        for player in (ann, bo):
            player.goto(host.url)
            expect(player.locator(".offline-state")).to_contain_text("Saved", timeout=60_000)
        host.reachable = False
        ann.goto(host.url + DOCKS)
        write(ann, "1.12", DUSK, "House rule")
        ann.goto(host.url + MINE)
        saved = save(ann, tmp_path / "ann.json")
        bo.goto(host.url + MINE)
        assert add(bo, saved.read_bytes()) == "Added 1 note."

        # The rule leaves its chapter, and another takes its number.
        assert run(project, "renumber", "1.12", "2.12").status == 0
        assert run(project, "renumber", "1.11", "1.12").status == 0
        run(project, "build")
        host.reachable = True
        for player in (ann, bo):
            player.evaluate(UPDATE)
            player.goto(host.url + TOLLS)
            expect(player.locator('[id="2.12"] > h3')).to_contain_text("Leaving")
            expect(texts(player, "2.12")).to_have_text([DUSK])
            expect(player.locator('[id="2.12"] > .note-flags')).to_have_text("Your house rule")
            player.goto(host.url + DOCKS)
            player.wait_for_function("RulebookNotes.index")
            expect(player.locator('[id="1.12"] > h3')).to_contain_text("Mooring")
            expect(texts(player)).to_have_count(0)
        bo.goto(host.url + MINE)
        assert add(bo, saved.read_bytes()) == "Added 0 notes. You had 1 already."
        save(bo, project / "notes/bo.json")
    assert [note["text"] for note in notes_of(project, "2.12")] == [DUSK]
    assert {code for code, *_ in problems(project)} <= {"unlocked"}
    assert run(project, "renumber", "2.12", "2.14").status == 0
    assert [note["source"] for note in notes_of(project, "2.14")] == ["Ann"]


def test_a_note_stays_text_on_its_clause_in_a_preview_and_in_search(harbour, page):
    text = '<img src=x onerror="alert(1)"> Kayaks *pay*\nhalf.'
    page.goto(harbour + TOLLS)
    write(page, "2.11", text, "House rule", clause="A")
    assert texts(page, "2.11A").inner_text() == text
    expect(page.locator(".note-flags")).to_have_text("Your house rule on 2.11A")
    page.goto(harbour + DOCKS)
    page.get_by_role("link", name="2.11A").first.click()
    expect(page.locator(".preview .note-text")).to_have_text(text)
    page.goto(f"{harbour}search.html?q=does+a+kayak+pay")
    first = page.locator("#results > li").first
    expect(first).to_contain_text("House rule on this device")
    expect(first.locator("mark")).to_have_text(["Kayaks", "pay"])
    first.get_by_role("link").click()
    expect(page.locator('[id="2.11A"]:target .own-note')).to_be_visible()
    write(page, "2.1", "See 1.12 first.")
    page.keyboard.press("/")
    page.keyboard.type("1.12")
    expect(page.get_by_role("listbox").get_by_role("option")).to_contain_text(
        ["Leaving", "See 1.12"]
    )


def test_two_tabs_keep_each_others_notes_and_edits(harbour, page):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(harbour + DOCKS)
    begin(other, "1.12", "Second")
    write(page, "1.12", "First")
    expect(texts(other)).to_have_text(["First"])
    other.get_by_role("button", name="Save", exact=True).click()
    for tab, text in ((page, "First, amended"), (other, "First, changed")):
        expect(texts(tab)).to_have_text(["First", "Second"])
        tab.get_by_role("button", name="Edit").first.click()
        tab.get_by_label("Text").fill(text)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(texts(other).first).to_have_text("First, amended")
    other.get_by_role("button", name="Save", exact=True).click()
    expect(texts(page)).to_have_text(["First, amended", "Second", "First, changed"])


def test_a_draft_outlasts_a_reload_and_a_deletion_can_be_undone(harbour, page):
    page.goto(harbour + DOCKS)
    begin(page, "1.12", DUSK)
    page.reload()
    page.get_by_label("Quote or write on 1.12").click()
    page.get_by_role("button", name="Write a note").click()
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("button", name="Delete").click()
    expect(texts(page)).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(texts(page, "1.12")).to_have_text([DUSK])
    page.get_by_role("button", name="Delete").click()
    page.goto(harbour + MINE)
    page.get_by_text("Deleted notes").click()
    page.get_by_role("button", name="Restore").click()
    expect(page.locator(".notes-list h2")).to_have_text(["HM 1.12 Leaving"])


def test_a_bad_file_changes_nothing_and_a_good_one_merges(harbour, page):
    page.goto(harbour + DOCKS)
    write(page, "1.12", "Mine")
    page.goto(harbour + MINE)
    good = {"rules": ["core:1.12"], "text": "Théirs"}
    for data, cause in [
        (a_file(good)[:-5], "not JSON"),
        (b"[]", "not a file of notes"),
        (b" " * 5_000_001, "too large"),
        (a_file(good, format=2), "format “2”"),
        (a_file(good, {"rules": ["core:1.11"]}), "Note 2: “text” is missing"),
        (a_file(good, {"text": ["a"]}), "must be text"),
        (a_file(good, {"text": "a" * 10_001}), "10,000 characters"),
        (a_file(good, {"text": "a", "rules": [1.12]}), "not a rule's id"),
        (a_file(good, {"text": "a", "kind": "constructor"}), "not a kind of note"),
        (a_file(good, {"text": "a", "answer": "b"}), "“answer” has no meaning"),
        (a_file({"text": "a", "rules": ["chess:1.12"]}), "for the book “chess”"),
        (a_file(good).replace(b"\\u00e9", b"\xe9"), "UTF-8"),
    ]:
        said = add(page, data)
        assert said.startswith("Nothing was added.") and cause in said
        expect(texts(page)).to_have_text(["Mine"])
    stamp = {"id": "hm:2.11", "title": "The harbour toll", "turn": 0}
    other_key = {"rules": ["hm:2.11"], "text": "By another key", "written_for": [stamp]}
    stray = {"rules": ["core:8.88"], "text": "Stray"}
    said = add(page, a_file(other_key, good, good, stray).decode().encode("utf-16"))
    assert (
        said == "Added 3 notes. You had 1 already. 1 note in the file named no rule that is here."
    )
    expect(texts(page)).to_have_text(["Stray", "Mine", "Théirs", "By another key"])


def test_a_full_store_keeps_the_form_open_and_says_so(harbour, page):
    page.goto(harbour + DOCKS)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    begin(page, "1.12", DUSK)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("no room")
    expect(page.get_by_label("Text")).to_have_value(DUSK)


def test_a_note_whose_rule_is_gone_or_replaced_says_so_and_can_be_moved(project, page):
    run(project, "build")
    site = f"{(project / '_build/html').as_uri()}/"
    page.goto(site + DOCKS)
    write(page, "1.12", DUSK)
    write(page, "1.11", "Rafts pay.", clause="C")
    source = project / "rules/core/01-docks.md"
    edit(source, "1.12 Leaving", "1.12 Pilots")  # by hand, and with no lock
    edit(source, "- C. Rafts moor free.\n", "")
    run(project, "build")
    page.goto(site + MINE)
    cautions = ["This edition does not hold this rule.", "Written for “Leaving”."]
    expect(page.locator(".note-caution")).to_contain_text(cautions)
    page.get_by_role("button", name="Edit").first.click()
    page.get_by_label("On the rules").fill("hm 2.11b, 3.11")
    page.get_by_role("button", name="Save", exact=True).click()
    page.goto(site + TOLLS)
    expect(texts(page, "2.11B")).to_have_text(["Rafts pay."])


def test_what_an_earlier_release_stored_or_saved_still_opens(harbour, page, project):
    page.goto(harbour + MINE)
    stored = json.loads((SAMPLES / "notes-in-a-browser.json").read_bytes())
    page.evaluate("(stored) => Site.remember('notes', stored)", stored)
    page.reload()
    expect(page.locator(".note-text")).to_have_text([DUSK, "Deleted by mistake."])
    assert "had 1 already" in add(page, (SAMPLES / "notes/saved.json").read_bytes())
    shutil.copytree(SAMPLES / "notes", project / "notes")
    assert [note["text"] for note in notes_of(project, "1.12")] == [DUSK]
    assert [note["kind"] for note in notes_of(project, "2.11A")] == ["erratum"]
