"""The extension in someone else's Sphinx project."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from book_support import BOOK, pdf_pages, sphinx_build
from support import edit, run, write_files

pytestmark = pytest.mark.slow

RULES = {name: text for name, text in BOOK.items() if name.startswith(("rules/", "crossref/"))}
PAGES = [name.removesuffix(".md") for name in RULES if name.endswith(".md")]
MANUAL = RULES | {
    "conf.py": 'project = "Studio"\nextensions = ["myst_parser", "rulebook.sphinxext"]\n'
    'html_theme = "alabaster"\nroot_doc = "contents"\n',
    "contents.rst": "Studio\n======\n\n.. toctree::\n\n   install\n   news\n"
    + "".join(f"   {page}\n" for page in PAGES),
    "install.rst": "Install\n=======\n\nTake version 2.11. Mind :rulebook:rule:`core:1.12`.\n",
    "news.md": '# News\n\nIt costs 19.95, as "1.11" did.\n',
}


@pytest.fixture
def manual(tmp_path):
    return write_files(tmp_path / "manual", MANUAL)


def read(file):
    return LexborHTMLParser(file.read_text())


def cited(file):
    return {link.text(): link.attrs["href"] for link in read(file).css("a.cite")}


def test_a_manual_keeps_its_theme_pages_and_settings(manual, tmp_path):
    out = sphinx_build(manual, "html", tmp_path / "out")
    news = (out / "news.html").read_text()
    assert "alabaster" in news and "Studio  documentation" in news and "“1.11”" in news
    assert "site/" not in news and cited(out / "news.html") == {}
    assert "Search.setIndex" in (out / "searchindex.js").read_text()
    assert not [name for name in ("sw.js", "404.html", "index.html") if (out / name).exists()]
    assert cited(out / "install.html") == {"core:1.12": "rules/core/01-docks.html#1.12"}
    assert cited(out / "rules/core/01-docks.html")["2.11A"] == "02-tolls.html#2.11A"


@pytest.mark.parametrize("builder", ["dirhtml", "singlehtml", "text", "latex", "man", "xml"])
def test_a_manual_still_builds_in_its_other_formats(builder, manual, tmp_path):
    out = sphinx_build(manual, builder, tmp_path / "out", "-d", tmp_path / "read")
    written = "".join(f.read_text(errors="ignore") for f in out.rglob("*.*") if f.is_file())
    assert all(words in written for words in ("19.95", "A ship may leave at dawn", "Fare in coins"))


def test_the_commands_work_in_a_manual(manual):
    assert run(manual, "check").status == 0
    assert run(manual, "show", "core:1.12", "--json").status == 0
    book = " ".join(pdf_pages(run(manual, "build", "--format", "pdf", "--json").json["file"]))
    assert "A ship may leave at dawn" in book and "19.95" not in book
    edit(manual / "install.rst", "core:1.12", "core:1.19")
    assert [p["file"] for p in run(manual, "check", "--json").json["problems"]] == ["install.rst"]


@pytest.mark.parametrize("theme", ["alabaster", "classic", "furo"])
def test_under_another_theme_the_scripts_work_or_are_absent(theme, manual, tmp_path, page):
    out = sphinx_build(manual, "html", tmp_path / "out", "-D", f"html_theme={theme}")
    page.goto((out / "rules/sea/04-ferries.html").as_uri())
    page.get_by_role("link", name="1.11A").first.hover()
    page.get_by_text("Two barges share a berth").wait_for()
    page.goto((out / "rules/sea/04-ferries.html").as_uri() + "?load=12#table-fare")
    assert page.get_by_label("Passengers aboard").input_value() == "12"
    page.locator(".neighbourhood > summary").first.click()
    page.locator(".neighbourhood[open] a").first.wait_for()
    for other in ("contents.html", "install.html", "search.html"):
        page.goto((out / other).as_uri())


def test_a_rulebook_of_its_own_may_choose_another_theme(tmp_path, page):
    conf = BOOK["conf.py"] + 'html_theme = "alabaster"\n'
    project = write_files(tmp_path / "project", BOOK | {"conf.py": conf})
    out = sphinx_build(project, "html", tmp_path / "out")
    page.goto((out / "index.html").as_uri())
    page.get_by_role("link", name="Docks").first.click()
    page.get_by_role("link", name="2.11A").first.hover()
    page.get_by_text("The toll is three coins").wait_for()


def test_another_project_cites_a_rule_through_intersphinx(project, tmp_path):
    inventory = sphinx_build(project, "html", tmp_path / "rules") / "objects.inv"
    files = {
        "conf.py": 'extensions = ["sphinx.ext.intersphinx", "rulebook.sphinxext"]\n'
        f"intersphinx_mapping = {{'hm': ('https://example.org/hm', {str(inventory)!r})}}\n",
        "index.md": "# Club\n\nAt 19.30 we use {external:rulebook:rule}`core:2.11A`.\n",
    }
    out = sphinx_build(write_files(tmp_path / "club", files), "html", tmp_path / "out")
    link = read(out / "index.html").css_first("a.external")
    assert link.attrs["href"] == "https://example.org/hm/rules/core/02-tolls.html#2.11A"
    assert link.text() == "HM 2.11A"


@pytest.mark.parametrize("builder", ["html", "dirhtml", "singlehtml", "epub"])
@pytest.mark.parametrize("theme", ["furo", "alabaster"])
def test_the_titles_are_escaped_everywhere(builder, theme, tmp_path):
    project = write_files(tmp_path / "project", BOOK)
    for title in ("Harbour rulebook", "Open Sea", "An unofficial restatement."):
        edit(project / "crossref/books.yaml", title, """'</title>"><img onerror=go() src=x>'""")
    out = sphinx_build(project, builder, tmp_path / "out", "-D", f"html_theme={theme}")
    pages = list(out.rglob("*.*html"))
    assert pages and [page.name for page in pages if read(page).css("img[onerror]")] == []
