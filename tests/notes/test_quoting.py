"""A rule as a quote for a chat, and links that work for whoever gets them."""

import pytest
from playwright.sync_api import expect

from hosting import hosting
from notes_support import with_notes
from revising_support import DOCKS
from support import edit, run, write_files

URL = "https://example.org/harbour/"
TOLL = f"""\
**Harbour Masters, 2.11A The harbour toll: Amount**
> The toll is three coins.

*See also, beside the rule: House rule.*

{URL}rules/core/02-tolls.html#2.11A"""


@pytest.fixture
def published(project):
    edit(project / "crossref/books.yaml", "books:", f"url: {URL}\nlanguage: en-GB\nbooks:")
    return with_notes(project)


def test_a_quote_has_the_book_the_number_the_words_and_the_link(published):
    assert run(published, "show", "2.11a", "--quote").out == f"{TOLL}\n"
    assert run(published, "show", "2.11A", "--quote", "--json").json["quote"] == TOLL
    whole = run(published, "show", "2.11", "--quote").out
    assert "> 2.11A Amount. The toll is three coins.\n>\n> 2.11B Waiver. A damaged" in whole


def test_a_clause_is_quoted_with_the_sentence_that_it_ends_and_markup_stays_text(project):
    edit(project / DOCKS, "is paid (2.11A).", "is paid, but for:")
    edit(project / DOCKS, "Rafts moor free.", r"Rafts of 2\*3\*4 logs, or \<5 tons.")
    outcome = run(project, "show", "1.11C", "--quote")
    assert "paid, but for:\n>\n> Rafts of 2\\*3\\*4 logs, or \\<5 tons.\n" in outcome.out
    assert outcome.out.endswith("\nrules/core/01-docks.html#1.11C\n") and "set url" in outcome.err


def test_a_workflow_may_give_the_address_but_an_own_copy_has_none(project, monkeypatch):
    write_files(project, {"local/rules/core/09-own.md": "# 9 Own\n\n## 9.1 Mine\n\nMy words.\n"})
    monkeypatch.setenv("RULEBOOK_URL", URL.rstrip("/"))
    assert f"{URL}rules/core/01-docks.html#1.12" in run(project, "show", "1.12", "--quote").out
    assert URL not in run(project, "show", "9.1", "--quote").out
    monkeypatch.setenv("RULEBOOK_URL", "example.org")
    outcome = run(project, "build")
    assert outcome.status == 2 and "RULEBOOK_URL" in outcome.err


def test_the_site_copies_the_same_quote_and_absolute_links(published, page):
    run(published, "build")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def copied(after):
        expect(page.get_by_text(after)).to_be_visible()
        return page.evaluate("navigator.clipboard.readText()")

    with hosting(published / "_build/html") as host:
        page.goto(f"{host.url}rules/core/02-tolls.html")
        address = f"{URL}rules/core/02-tolls.html"
        expect(page.locator("html")).to_have_attribute("lang", "en-GB")
        expect(page.locator('meta[property="og:url"]')).to_have_attribute("content", address)
        described = page.locator('meta[name="description"]')
        expect(described).to_have_attribute("content", "Harbour Masters, 2 Tolls. Paying")
        page.get_by_label("Quote or write on 2.11").click()
        page.get_by_label("Part").select_option("Clause 2.11A")
        page.get_by_role("button", name="Copy quote").click()
        assert copied("Copied 2.11A with its link") == TOLL
        page.locator('[id="2.11B"] > p').click(click_count=3, position={"x": 120, "y": 10})
        page.get_by_role("toolbar").get_by_role("button", name="Copy quote").click()
        assert copied("Copied 2.11B with its link").startswith("**Harbour Masters, 2.11B")
        page.get_by_label("Copy link to 2.11B").click()
        assert copied("Copied the link to 2.11B") == f"{address}#2.11B"
        page.keyboard.press("/")
        page.keyboard.type("toll & waiver")
        page.get_by_role("button", name="Share this search").click()
        assert copied("Link copied") == f"{URL}search.html?q=toll+%26+waiver"


def test_a_table_is_quoted_as_a_list_and_a_section_names_its_rules(project):
    table = "| Ship | Hour |\n|---|---|\n| Barge | Dawn |\n"
    edit(project / DOCKS, "at dawn.\n", f"at dawn.\n\n{table}")
    assert "> - Ship | Hour\n> - Barge | Dawn\n" in run(project, "show", "1.12", "--quote").out
    assert "> - 1.11 Mooring\n> - 1.12 Leaving\n" in run(project, "show", "1.1", "--quote").out
