"""A number that has moved away leads to its rule, and one in use again says where that went."""

import pytest
from playwright.sync_api import expect

from hosting import hosting
from revising_support import DOCKS, LOCK, locked_book
from support import edit, run

pytestmark = pytest.mark.slow

DOCKS_PAGE, TOLLS_PAGE = "rules/core/01-docks.html", "rules/core/02-tolls.html"
SPOILED = "### 1.22 Spoiled goods\n\nFish rots after a week on the quay. See 1.1, and rule 2.\n"


@pytest.fixture
def book(tmp_path):
    return locked_book(tmp_path / "book")


def renumber(book, *moves):
    for move in moves:
        assert run(book, "renumber", *move.split()).status == 0


def built(book):
    assert run(book, "build").status == 0
    return (book / "_build/html").as_uri() + "/"


def shown(book, number):
    found = run(book, "show", number, "--json").json
    return found["id"], found["notices"]


def remove_spoiled_goods(book):
    edit(book / DOCKS, SPOILED, "")
    edit(book / DOCKS, " and 1.22", "")
    assert run(book, "lock").status == 0


def test_show_follows_a_number_through_every_move(book):
    renumber(book, "1.22 2.13", "2.13 1.14")
    assert shown(book, "1.22") == ("core:1.14", ["HM 1.22 is now HM 1.14 (Spoiled goods)."])
    assert shown(book, "hm 2.13")[0] == "core:1.14"
    renumber(book, "1.14 1.22")
    assert shown(book, "1.22") == ("core:1.22", [])


def test_show_says_where_the_former_holder_of_a_number_went(book):
    renumber(book, "1.22 1.21")
    notice = "The rule that was once HM 1.21 is now HM 1.22 (Unloading)."
    assert shown(book, "1.21") == ("core:1.21", [notice])


def test_show_says_that_a_rule_was_removed_until_it_is_put_back(book):
    remove_spoiled_goods(book)
    outcome = run(book, "show", "1.22")
    assert (outcome.status, "HM 1.22 has been removed." in outcome.err) == (1, True)
    assert "HM 1.22 has been removed." in run(book, "search", "1.22").out
    renumber(book, "1.21 1.22")
    assert shown(book, "1.22")[1] == ["The rule that was once HM 1.22 has been removed."]
    renumber(book, "1.22 1.21")
    (book / DOCKS).write_text(f"{(book / DOCKS).read_text()}\n{SPOILED}")
    assert "removed" not in " ".join(shown(book, "1.22")[1])


def test_a_link_follows_its_rule_or_clause_to_any_page(book, page):
    built(book)  # so that the next build is warm
    renumber(book, "1.22 2.13", "1.11D 1.11E")
    site = built(book)
    for old, new in (("1.22", f"{TOLLS_PAGE}#2.13"), ("1.11d", f"{DOCKS_PAGE}#1.11E")):
        page.goto(f"{site}{DOCKS_PAGE}#{old}")
        expect(page).to_have_url(site + new)
        expect(page.locator(":target > .renumbered")).to_be_visible()
    expect(page.locator(":target > .renumbered")).to_have_text("This was once HM 1.11D.")
    page.goto(f"{site}{DOCKS_PAGE}#1.99")
    expect(page.locator(".toast:not(:empty)")).to_contain_text("This page has no 1.99.")


def test_a_number_in_use_again_links_to_its_former_holder(book, page):
    built(book)
    renumber(book, "1.22 2.13", "1.21 1.22")
    site = built(book)
    edit(book / "rules/core/02-tolls.md", "Spoiled goods", "Rotten goods")  # on another page
    built(book)
    page.goto(f"{site}{DOCKS_PAGE}#1.22")
    note = page.locator(":target > .renumbered")
    expect(note).to_contain_text("The rule that was once HM 1.22 is now HM 2.13 (Rotten goods).")
    expect(note.get_by_role("link")).to_have_attribute("href", "02-tolls.html#2.13")


def test_the_pages_of_chapters_that_changed_places_forward_offline(book, page):
    renumber(book, "hm:1.22 2.13", "hm:2 1")
    built(book)
    with hosting(book / "_build/html") as host:
        page.goto(host.url)
        expect(page.locator(".offline-state")).to_contain_text("Saved", timeout=60_000)
    for old, new in (
        (f"{DOCKS_PAGE}#1.11B", "02-docks.html#2.11B"),
        (f"{DOCKS_PAGE}#1.22", "01-tolls.html#1.13"),
        (f"{TOLLS_PAGE}#2.11", "01-tolls.html#1.11"),
        (f"{TOLLS_PAGE}#table-toll", "01-tolls.html#table-toll"),
    ):
        page.goto(host.url + old, wait_until="commit")
        expect(page).to_have_url(f"{host.url}rules/core/{new}")


def test_a_forwarding_page_goes_with_the_lock(book):
    (book / DOCKS).rename(book / "rules/core/01-quays.md")
    built(book)
    assert "01-quays.html" in (book / "_build/html" / DOCKS_PAGE).read_text()
    (book / LOCK).unlink()
    built(book)
    assert not (book / "_build/html" / DOCKS_PAGE).exists()


def test_a_pin_stays_with_its_rule_whoever_takes_the_number(book, page):
    site = built(book)
    pins = page.locator(".pins").first.locator("li a")

    def pin(number):
        page.get_by_role("button", name=f"Pin {number}", exact=True).click()
        expect(pins.last).to_contain_text(number)

    page.goto(site + DOCKS_PAGE)
    pin("1.21")
    renumber(book, "1.22 1.21")
    page.goto(built(book) + DOCKS_PAGE)
    expect(pins).to_have_text(["HM 1.22 Unloading"])
    pin("1.21")
    page.reload()
    expect(pins).to_have_text(["HM 1.22 Unloading", "HM 1.21 Spoiled goods"])
    renumber(book, "1.21 2.13", "1.22 1.21")
    page.goto(built(book) + DOCKS_PAGE)
    expect(pins).to_have_text(["HM 1.21 Unloading", "HM 2.13 Spoiled goods"])


def test_the_pin_of_a_removed_rule_does_not_pass_to_the_next_holder(book, page):
    page.goto(built(book) + DOCKS_PAGE)
    page.get_by_role("button", name="Pin 1.22").click()
    remove_spoiled_goods(book)
    renumber(book, "1.21 1.22")
    page.goto(built(book) + DOCKS_PAGE)
    expect(page.locator(".toast:not(:empty)")).to_contain_text("pinned as 1.22 has been removed")
    expect(page.get_by_role("button", name="Pin 1.22")).to_have_attribute("aria-pressed", "false")
