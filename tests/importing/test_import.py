"""The import command: new projects, the private edition, and what must never be lost or run."""

import json
import subprocess
import sys
from functools import partial
from itertools import count

import pytest

from imports import LETTERED, contents_of, entries, import_text
from killing import killed_at
from rulebook import Rulebook
from rulebook.cli import importing
from rulebook.importer.read import limits
from rulebook.importer.request import Request
from rulebook.importer.run import run_import
from rulebook.importer.write import scaffold
from rulebook.support.project import Project
from support import edit, run

pytestmark = pytest.mark.slow

BOOK = """\
1.0 SAILING
1.1 Wind: A ship’s speed is the wind’s “force” (see 2.1) – no more.
1.2 Calm: Ships row at 1.1 times their crew, as 1.1 allows.
2.0 PORTS
2.1 Docks: A café stands on each dock.
"""
OWNERS_COPY = """\
1.11 MOORING: Verbatim mooring text.
7. LIGHTHOUSES
7.1 UPKEEP:
7.11 KEEPERS: Each keeper trims the wick (1.11, 7.19).
A. OIL: Zorbwax costs a coin.
"""


@pytest.fixture
def new(tmp_path):
    return tmp_path / "new"


def cites(entry):
    return {cite["to"]: cite["status"] for cite in entry["cites"]}


def test_a_new_folder_becomes_a_working_project(new):
    report = import_text(new, BOOK, "--title", "Open: *Sea*", "--json").json
    assert (report["rules"], report["problems"]) == (3, [])
    assert run(new, "check").status == run(new, "build").status == 0
    assert run(new, "show", "2", "--json").json["id"] == "sea:2.0"
    assert run(new, "show", "2.1", "--json").json["cited_by"] == ["sea:1.1"]
    assert run(new, "search", "row", "--json").json["results"][0]["id"] == "sea:1.2"
    page = (new / "_build/html/rules/sea/01-sailing.html").read_text()
    assert 'href="02-ports.html#2.1"' in page
    assert "row at 1.1 times" in page
    assert "Open: *Sea*" in page
    for name in ("numbers", "map"):
        assert f'href="../../crossref/{name}.html"' in page
        assert "02-ports.html#2.1" in (new / f"_build/html/crossref/{name}.html").read_text()


def test_subrules_parts_and_unnumbered_text_reach_the_site(new):
    import_text(new, LETTERED)
    found = entries(new)
    assert cites(found["sea:100.2"]) == {"sea:100.1b": "ok", "sea:2": "ok"}
    assert found["sea:100.1b"]["notes"] == [
        {"kind": "example", "text": "Example: Ann plays first."}
    ]
    assert run(new, "check").status == run(new, "build").status == 0
    assert "A pile of cards" in (new / "_build/html/rules/sea/unnumbered-from-1.html").read_text()


def test_dangling_citations_fail_check_but_stop_nothing(new):
    report = import_text(new, BOOK + "2.2 Fees: Pay as in rule 2.7, or see 99.1.\n", "--json").json
    assert [problem["code"] for problem in report["problems"]] == ["broken-citation"] * 2
    assert cites(entries(new)["sea:2.2"]) == {"sea:2.7": "broken", "sea:99.1": "broken"}
    assert (run(new, "check").status, run(new, "build").status) == (1, 0)


def test_an_excerpt_lists_what_it_cites_in_absent_chapters(new):
    import_text(new, "5.1 Tides: They follow the moon (see 2.1).\n")
    assert cites(entries(new)["sea:5.1"]) == {"sea:2.1": "outside"}
    assert run(new, "check").status == 0
    import_text(new, BOOK)
    assert cites(entries(new)["sea:5.1"]) == {"sea:2.1": "ok"}


def test_a_second_book_cites_the_first_by_title_or_by_a_bare_number(new):
    import_text(new, BOOK, "--title", "Open Sea")
    edit(new / "crossref/books.yaml", "books:", "# Mine.\nbooks:")
    text = "1.1 Ice: Open Sea rule 1.2 applies.\n1.2 Thaw: See 2.1, 1.1.\n"
    assert import_text(new, text + "1.3 Fog: As 1.1 of Open Sea.\n", book="ice").status == 0
    found = entries(new)
    assert [list(cites(found[f"ice:1.{n}"])) for n in (1, 2, 3)] == [
        ["sea:1.2"],
        ["sea:2.1", "ice:1.1"],
        ["sea:1.1"],
    ]
    assert "# Mine." in (new / "crossref/books.yaml").read_text()


def test_roman_clauses_appendices_and_repeats_can_be_cited_and_shown(new):
    text = "1.1 Turns: Steps.\nI. Draw.\nII. Play (G.1.2).\n1.1 Again: See 1.1.II.\n"
    import_text(new, text + "G. Terms\nG.1.1 Card. Paper.\nG.1.2 Coin. Metal.\n")
    assert run(new, "show", "1.1.II", "--json").json["cited_by"] == ["sea:1.1~2"]
    assert run(new, "show", "G.1.2", "--json").json["cited_by"] == ["sea:1.1.II"]
    assert run(new, "show", "1.1~2", "--json").json["title"] == "Again"
    assert run(new, "check").status == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_project(tmp_path, encoding, line_end):
    import_text(tmp_path / "plain", BOOK)
    saved = BOOK.replace("\n", line_end).replace("1 ", "1\xa0").encode(encoding)
    import_text(tmp_path / "saved", saved)
    assert contents_of(tmp_path / "saved") == contents_of(tmp_path / "plain")


MARKUP = [
    "<script>alert(1)</script> &amp; <!-- x -->",
    "**bold** _it_ `code` [a](http://example.invalid) ![b](c.png) \\* ~~d~~ $e$",
    "{rule}`1.1` {{ env }} [^1] <http://example.invalid>",
    "```{include} conf.py",
    ":::{erratum}",
    "# Heading #",
    "> Quote",
    "% Comment",
    "(target)=",
    "[ref]: http://example.invalid",
    "+++",
    "---",
    "===",
    "7) Seven",
    "Long " + "word " * 3000 + "end.",
]


def test_markup_is_shown_as_typed(new):
    rules = [f"1.{n} Sails are set.\n\n{typed}\n" for n, typed in enumerate(MARKUP, 1)]
    table = "2.1 <I>COSTS</I>: Pay.\n\n```   1   2\n<b>   3   4   5\n\n• A. Not a clause.\n"
    import_text(new, "\n".join(rules) + table)
    found = entries(new)
    for n, typed in enumerate(MARKUP, 1):
        assert found[f"sea:1.{n}"]["text"].replace("\n", " ") == f"Sails are set. {typed}"
    assert found["sea:2.1"]["title"] == "<I>COSTS</I>"
    assert "```   1   2\n<b>   3   4   5" in found["sea:2.1"]["text"]
    assert run(new, "check").status == run(new, "build").status == 0
    assert "<script>alert" not in (new / "_build/html/rules/sea/01-chapter.html").read_text()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (bytes(range(256)) * 9, "binary"),
        (b"\0" * 999, "binary"),
        (b"\x89PNG\r\n", "an image"),
        (b"Only prose.", "No numbered rules"),
        (b"1.1 Ships sail.\n" * 700, "size limit"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_nothing_is_written(new, monkeypatch, data, cause):
    monkeypatch.setattr(limits, "LARGEST_TEXT", 10_000)
    outcome = import_text(new, data)
    assert (outcome.status, cause in outcome.err, new.exists()) == (2, True, False)


@pytest.mark.parametrize("options", [["--book", "../x"], ["--numbering", "odd"], ["absent.txt"]])
def test_bad_usage_writes_nothing(new, options):
    assert (import_text(new, BOOK, *options).status, new.exists()) == (2, False)


@pytest.mark.parametrize("exists", [False, True])
def test_an_import_killed_at_any_step_is_all_or_nothing(tmp_path, monkeypatch, exists):
    monkeypatch.setattr(importing, "lock_for_import", lambda *_: {})
    monkeypatch.setattr(scaffold, "own_wheel", dict)
    revised = BOOK.replace("SAILING", "ROWING").replace("café", "tavern")
    import_text(tmp_path / "whole", revised)
    whole = contents_of(tmp_path / "whole")
    for step in count(0, 3):
        root = tmp_path / f"killed-{step}"
        if exists:
            import_text(root, BOOK)
        before = contents_of(root)
        if not killed_at(step, partial(import_text, root, revised, "--replace")):
            break
        assert import_text(root, revised, "--replace", "--dry-run").status == 0
        assert contents_of(root) in (before, whole)
        assert import_text(root, revised, "--replace").status == 0
        assert contents_of(root) == whole
    assert step > 20


def test_imports_at_once_all_land(new, tmp_path):
    (tmp_path / "book.txt").write_text(BOOK, encoding="utf-8")
    command = [sys.executable, "-m", "rulebook", "-C", new, "import", tmp_path / "book.txt"]
    running = [subprocess.Popen([*command, "--book", key]) for key in ("one", "two", "one")]
    assert [process.wait() for process in running] == [0, 0, 0]
    assert {"one:2.1", "two:2.1"} <= entries(new).keys()


def test_an_owners_import_is_private(project):
    before = contents_of(project)
    assert import_text(project, OWNERS_COPY, book="core").status == 0
    assert {n: data for n, data in contents_of(project).items() if n[:6] != "local/"} == before
    assert run(project, "show", "7.11A", "--json").json["cited_by"] == ["core:1.11B"]
    assert run(project, "search", "zorbwax", "--json").json["results"][0]["id"][:9] == "core:7.11"
    checked = run(project, "check")
    assert (checked.status, "warning: broken citation" in checked.out) == (0, True)

    private = entries(project, "--private")
    assert cites(private["core:1.11B"]) == {"core:7.11A": "ok"}
    assert private["core:1.11"]["notes"][0]["text"] == "MOORING: Verbatim mooring text."
    run(project, "build", "--private")
    page = (project / "_build/private/rules/core/01-docks.html").read_text()
    assert 'local/rules/core/07-lighthouses.html#7.11A"' in page
    assert "Verbatim mooring" in page.partition('<details class="printed"')[2]

    run(project, "build")
    public = b"".join(contents_of(project / "_build/html").values()).lower()
    public += json.dumps(entries(project)).lower().encode()
    assert not [word for word in (b"verbatim moor", b"zorbwax", b"keeper trims") if word in public]


def test_an_edition_takes_no_book_that_it_does_not_list(project):
    outcome = import_text(project, BOOK, book="coer")
    assert (outcome.status, "core, sea" in outcome.err) == (2, True)


def test_an_installed_edition_imports_into_the_data_folder(project, tmp_path):
    installed, before = (
        Project(project, tmp_path / "cache", tmp_path / "data"),
        contents_of(project),
    )
    (tmp_path / "own.txt").write_text(OWNERS_COPY)
    rulebook = Rulebook(installed)
    request = Request([tmp_path / "own.txt"], "core")
    run_import(installed, request, importing.import_tools(installed))
    assert rulebook.show("7.11")["title"] == "KEEPERS"
    assert contents_of(project) == before


@pytest.mark.parametrize("entry", ["Keel\nThe spine of a ship.", "Keel: The spine of a ship."])
def test_unnumbered_text_is_exported_and_its_terms_are_found(tmp_path, entry):
    project = tmp_path / "new"
    import_text(
        project, f"1.1 Ships sail.\n1.2 Ships row.\n\nGlossary\n\n{entry}\n\nMast: A pole.\n"
    )
    keel, _ = run(project, "export").json["unnumbered"]
    assert (keel["title"], keel["text"]) == ("Keel", "The spine of a ship.")
    assert run(project, "search", "keel", "--json").json["also"][0]["url"] == keel["url"]


@pytest.mark.parametrize("cited", ["Case 112", "Case 1 .12", "Exception: 1,12"])
def test_a_citation_with_its_point_misread(tmp_path, cited):
    import_text(tmp_path / "new", f"[1.11] Ships sail ({cited}).\n[1.12] Ships row.\n")
    assert entries(tmp_path / "new")["sea:1.11"]["cites"] == [{"to": "sea:1.12", "status": "ok"}]


def test_a_book_joins_a_project_whose_books_file_uses_every_field(tmp_path):
    project = tmp_path / "project"
    assert import_text(project, LETTERED).status == 0
    more = "title: T\nnotice: N\ngames: {g: {title: G, books: [sea]}}\nboxes: {example: E}\nbooks:"
    edit(project / "crossref/books.yaml", "books:", more)
    assert import_text(project, LETTERED, book="lake").status == 0
    assert {key.partition(":")[0] for key in entries(project, "--private")} == {"sea", "lake"}
