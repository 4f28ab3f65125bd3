"""The site and `diff --html` say what changed from one edition to the next."""

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from notes_support import list_editions, second_edition
from revising_support import DOCKS, TOLLS, commit, git
from support import edit, run, write_files

pytestmark = pytest.mark.slow


def built(project, name, site="html"):
    return LexborHTMLParser((project / "_build" / site / name).read_text())


def words(node):
    return " ".join(node.text().split())


def test_the_site_lists_changes_by_chapter_and_a_rule_unfolds_its_earlier_wording(project, page):
    assert run(second_edition(project), "build", "--json").json["problems"] == []
    page.goto((project / "_build/html/rules/core/02-tolls.html").as_uri())
    expect(page.locator(".notice")).to_contain_text("Second edition, 2021.")
    fold = page.locator('[id="2.11"] > .earlier')
    fold.get_by_text("Changed in Second edition").click()
    expect(fold).to_contain_text("The toll is three coins.", use_inner_text=True)
    expect(fold).not_to_contain_text("nine")
    fold.get_by_role("link", name="All that changed").click()
    expect(page.locator(".changes h2")).to_have_text(
        "From First edition, 2020 to Second edition, 2021"
    )
    expect(page.locator(".changes h3")).to_have_text(["HM 1 Docks", "HM 2 Tolls", "Moved"])
    listed = ["HM 1.11C removed", "HM 1.12 Pilots new", "HM 2.11A Amount"]
    expect(page.locator(".changes h4")).to_have_text(listed)
    expect(page.locator(".changes td")).to_have_text(["HM 1.12", "HM 1.13", "Leaving"])
    page.get_by_role("link", name="HM 1.13").click()
    expect(page.get_by_role("dialog")).to_contain_text("may leave at dawn")
    folds = {
        fold.parent.id: words(fold) for fold in built(project, f"{DOCKS[:-2]}html").css(".earlier")
    }
    assert folds.keys() == {"1.11", "1.12"} and folds["1.12"] == "New in Second edition"
    assert "since removed: Rafts moor free." in folds["1.11"]


def test_an_older_change_links_to_where_its_rule_is_today_and_a_rebuild_is_fresh(project):
    commit(second_edition(project))
    git(project, "tag", "second")
    editions = ("First edition", "first"), ("Second edition", "second"), ("Third edition", "")
    list_editions(project, *editions)
    assert run(project, "renumber", "2.11", "2.15").status == 0
    run(project, "build")
    link = built(project, "what-changed.html").css("#edition-2 h4 a")[-1]
    assert (link.text(), link.attributes["href"]) == ("HM 2.11A", "rules/core/02-tolls.html#2.15A")
    edit(project / TOLLS, "pays nothing", "pays half")
    write_files(project, {"local/rules/core/09-own.md": "# 9 Own\n\n## 9.1 Mine\n\nMy words.\n"})
    run(project, "build", "--private")
    run(project, "build")
    for site in ("html", "private"):
        folds = built(project, "rules/core/02-tolls.html", site).css(
            '[id="2.15"] > .earlier summary'
        )
        assert list(map(words, folds)) == ["Changed in Third edition", "Changed in Second edition"]
        assert "Mine" not in built(project, "what-changed.html", site).css_first("article").text()


@pytest.mark.parametrize("history", ["shallow", "none"])
def test_without_the_history_the_site_is_built_and_says_so(project, tmp_path, history):
    commit(second_edition(project))
    git(tmp_path, "clone", "--depth", "1", project.as_uri(), "clone")
    clone = tmp_path / "clone"
    if history == "none":
        (clone / ".git").rename(tmp_path / "gone")
    assert run(clone, "check").status == 0
    outcome = run(clone, "build")
    assert outcome.status == 0 and 'without "What changed" since First edition' in outcome.err
    assert ("fetch-depth: 0" in outcome.err) == (history == "shallow")
    assert "First edition, 2020 are not listed" in built(clone, "what-changed.html").text()
    assert not built(clone, "rules/core/02-tolls.html").css(".earlier")


def test_diff_writes_the_same_page_with_the_game_and_links(project, tmp_path):
    run(second_edition(project), "build")
    file = tmp_path / "changes.html"
    assert run(project, "diff", "first", project, "--html", file).status == 0
    written = LexborHTMLParser(file.read_text())
    assert written.css_first("h1").text() == "What changed in Harbour rulebook"
    on_site = built(project, "what-changed.html").css_first(".changes")
    assert words(written.css_first(".changes")) == words(on_site)
    address = written.css_first("h4 a").attributes["href"]
    assert address == "project/_build/html/rules/core/01-docks.html#1.12"
    edit(project / "crossref/books.yaml", "books:", "url: https://example.org/hm\nbooks:")
    run(project, "diff", "first", project, "--html", file)
    assert 'href="https://example.org/hm/rules/core/01-docks.html#1.12"' in file.read_text()


def test_the_book_as_one_file_holds_what_changed(project):
    run(second_edition(project), "build", "--format", "single")
    book = built(project, "rulebook.html", "book")
    address = book.css_first("details.earlier a").attributes["href"]
    assert "HM 2.11A" in book.css_first(f"section{address}").text()
