"""Notes in files of their own: where they stand, and how they are checked and revised."""

import json
import re
import shutil
import zipfile

import pypdfium2
import pytest
from selectolax.lexbor import LexborHTMLParser

from notes_support import CLUB, CLUB_NOTES, notes_of, with_notes
from revising_support import DOCKS, LOCK, TOLLS, line_of, problems
from rulebook import Rulebook
from rulebook.book.crossref import read_books
from rulebook.notes.files import MAX_BYTES, read_notes
from rulebook.support.errors import ContentError
from rulebook.views.markdown import MarkdownWriter
from support import ROOT, edit, files, run, write_files

KAYAKS = (
    "They pay half, unless 1.12 is on the die. They moor as barges do (1.11A)."
    ' <b onclick="alert(1)">Always</b>.'
)
DIGEST = re.compile(r"digest=\w+")
TOP = "kind: house\nsource: Club\n"


@pytest.fixture
def noted(project):
    return with_notes(project)


def page_of(project, name, site="html"):
    return LexborHTMLParser((project / "_build" / site / name).read_text())


def test_a_note_is_among_the_notes_of_each_rule_that_it_names(noted):
    assert problems(noted) == []
    expected = {
        "kind": "house",
        "question": "Do kayaks pay?",
        "text": KAYAKS,
        "source": "Tuesday club",
        "date": "2026-05-01",
        "file": CLUB,
    }
    assert notes_of(noted, "2.11A") == notes_of(noted, "3.11") == [expected]
    assert notes_of(noted, "1.11A") == []
    shown = run(noted, "show", "2.11").out
    assert shown.index("[House rule on 2.11A]") < shown.index("three coins") < shown.index("kayaks")
    assert "Source: Tuesday club, 2026-05-01" in shown
    assert "publisher" not in run(noted, "show", "1.12").out, "only a ruling box vouches for that"


def test_an_assistant_is_told_of_a_house_rule_before_the_rules_words(noted):
    model = Rulebook.open(noted).snapshot().model
    told = MarkdownWriter(model).rule(model.entries["core:2.11"])
    assert told.startswith("[House rule on 2.11A]") and "> Do kayaks pay?" in told


def test_search_finds_a_question_an_answer_and_a_note_on_no_rule(noted):
    for words, rules in [("kayaks", {"core:2.11", "sea:3.11"}), ("impulse", {"core:1.12"})]:
        results = run(noted, "search", words, "--json").json["results"]
        assert {result["id"].removesuffix("A") for result in results[: len(rules)]} == rules
    also = run(noted, "search", "doubloons saucer", "--json").json["also"]
    assert also[0]["url"] == "other-notes.html#note-1"


@pytest.mark.slow
def test_the_site_shows_notes_as_boxes_and_flags_and_follows_their_edits(noted):
    assert run(noted, "build", "--json").json["problems"] == []
    tolls = page_of(noted, "rules/core/02-tolls.html")
    box = tolls.css_first('[id="2.11A"] > .box.house')
    assert box.css_first(".note-question em").text() == "kayaks" and not box.css("b")
    assert [a.attributes["href"] for a in box.css("a")] == ["01-docks.html#1.11A"]
    flag = tolls.css_first("h3 + .note-flags a")
    assert (flag.text(), flag.attributes["href"]) == ("House rule on 2.11A", f"#{box.id}")
    docks = page_of(noted, "rules/core/01-docks.html")
    assert not docks.css(".note-flags"), "a ruling changes no rule"
    assert len(docks.css('.box.ruling a[href^="https://example.org/"]')) == 2
    assert "saucer" in page_of(noted, "other-notes.html").css_first("#note-1").text()
    edit(noted / CLUB, "pay half", "pay double")
    edit(noted / CLUB, "  - kind: commentary\n    text: Keep the doubloons in a saucer.\n", "")
    run(noted, "build")
    assert "pay double" in page_of(noted, "rules/sea/03-storms.html").text()
    assert not [
        name for name, data in files(noted / "_build/html").items() if b"other-notes" in data
    ]
    assert not (noted / "_build/html/other-notes.html").exists()


@pytest.mark.slow
def test_an_erratum_box_flags_its_rule_unless_it_is_minor(project):
    edit(project / DOCKS, "at dawn.\n", "at dawn.\n\n:::{erratum}\nThe print has dusk.\n:::\n")
    edit(project / DOCKS, "free.\n", "free.\n\n:::{erratum}\n:minor:\nThe print has fee.\n:::\n")
    run(project, "build")
    docks = page_of(project, "rules/core/01-docks.html")
    assert [(p.parent.id, p.text()) for p in docks.css(".note-flags")] == [("1.12", "Erratum")]
    assert "dusk" in docks.css_first('[id="1.12-erratum"]').text()


@pytest.mark.slow
def test_each_book_holds_the_notes_and_names_its_edition(noted):
    with (noted / "crossref/books.yaml").open("a") as books:
        books.write("editions: [{name: Harbour edition, date: May 2026}]\n")
    for form in ("pdf", "epub", "single"):
        assert run(noted, "build", "--format", form, "--json").json["problems"] == []
    folder = noted / "_build/book"
    pdf = pypdfium2.PdfDocument(folder / "rulebook.pdf")
    with zipfile.ZipFile(folder / "rulebook.epub") as epub:
        pages = "".join(epub.read(name).decode() for name in epub.namelist() if "xhtml" in name)
    printed = " ".join(sheet.get_textpage().get_text_range() for sheet in pdf)
    single = page_of(noted, "rulebook.html", "book").css_first("main").text()
    for text in (printed, pages, single):
        assert text.count("They pay half") == 2 and text.count("saucer") == 1
        for words in ("House rule on 2.11A", "Source: Tuesday club", "Harbour edition, May 2026"):
            assert words in text


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("sea:3.11", "sea:3.19", "broken-citation"),
        ("(1.11A)", "(1.19)", "broken-citation"),
        ("and 2.11.", "and (2,11).", "mistyped-citation"),
    ],
)
def test_the_check_covers_the_rules_and_the_citations_of_a_note(noted, old, new, code):
    edit(noted / CLUB, old, new)
    assert problems(noted) == [(code, CLUB, line_of(noted / CLUB, new))]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.yaml", "kind: house\nnotes:\n- text: Hi", "3: `source` is missing"),
        ("a.yaml", f"{TOP}notes:\n- rules: [core:1.11]", "4: `text` is missing"),
        ("a.yaml", f"{TOP}notes:\n- {{rules: [1.11], text: Hi}}", "4: 1.11 is not an id"),
        ("a.yaml", f"{TOP}notes:\n- rule: core:1.11\n  text: Hi", "4: .*Did you mean `rules`"),
        ("a.yml", f"{TOP}notes:\n- {{kind: rulng, text: Hi}}", "4: .*Did you mean `ruling`"),
        ("a.yaml", f"{TOP}date: 01/02/2026\nnotes: [{{text: Hi}}]", "3: .*is not a date"),
        ("a.yaml", f"{TOP}notes:\n- text: See FAQ #12 there", "4: YAML would drop"),
        ("a.yaml", "format: 2\nthreads: []", "1: format 2 is unknown"),
        ("a.json", '{"notes": [\n{"text": "Hi",}]}', "2: not valid JSON"),
        ("a.json", '{"notes": [],\n"notes": []}', "2: `notes` is given twice"),
        ("a.json", "[" * 100_000, "1: nested too deeply"),
        ("a.json", " " * (MAX_BYTES + 1), "1: too large"),
    ],
    ids=lambda value: value[:24],
)
def test_a_malformed_file_is_refused_at_its_line(project, name, text, fault):
    write_files(project, {f"notes/{name}": text})
    with pytest.raises(ContentError, match=f"notes/{name}:{fault}"):
        read_notes(project, f"notes/{name}", read_books(project))


@pytest.mark.parametrize("indent", [None, "\t"])
def test_json_is_read_as_programs_write_it_and_renumbered_in_place(project, indent):
    text = "Anchors ⚓ and smiles 🙂 stay, as does a/b (1.12)."
    note = {"rules": ["core:1.12"], "text": text, "date": None}
    saved = json.dumps({"kind": "House", "source": "Ann", "notes": [note]}, indent=indent)
    write_files(project, {"notes/ann.json": saved})
    assert [each["text"] for each in notes_of(project, "1.12")] == [text]
    assert run(project, "renumber", "1.12", "1.14").status == 0
    assert (project / "notes/ann.json").read_text() == saved.replace("1.12", "1.14")


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("|\n    One\n    two.\n\n    Three:\n    - four", "One two.\nThree:\n- four"),
        (">\n    One\n    two.\n\n    Three.", "One two.\nThree."),
        ('"One\\ntwo \\e\\0#3."  # said twice', "One\ntwo #3."),
        (
            "'[A](javascript:alert(1)) ![B](x.png) &lt;'",
            "[A](javascript:alert(1)) ![B](x.png) &lt;",
        ),
    ],
)
def test_a_notes_lines_are_those_that_were_meant_and_the_rest_stays_text(project, written, text):
    write_files(project, {CLUB: f"{TOP}notes:\n- text: {written}\n"})
    assert read_notes(project, CLUB, read_books(project)).notes[0].note.text == text


@pytest.mark.slow
def test_private_notes_follow_the_moves_that_someone_else_made(project, tmp_path):
    run(project, "lock")
    editors = shutil.copytree(project, tmp_path / "editors")
    notes = "[{rules: [core:1.12], text: See 1.11A and B.}, {rules: [core:1.11C], text: Rafts}]"
    write_files(project, {"local/notes/mine.yaml": f"{TOP}notes: {notes}\n"})
    assert len(notes_of(project, "1.12")) == 1
    edit(editors / DOCKS, "- C. Rafts moor free.\n", "")
    assert run(editors, "lock", "--accept", "all").status == 0
    for move in (("1.12", "1.15"), ("1.11", "1.12")):
        assert run(editors, "renumber", *move).status == 0
    shutil.copytree(editors, project, dirs_exist_ok=True, ignore=shutil.ignore_patterns("_build"))
    outcome = run(project, "show", "1.15", "--json")
    assert [note["text"] for note in outcome.json["notes"]] == ["See 1.12A and B."]
    assert "mine.yaml has followed its rules" in outcome.err and "1.12 -> 1.15" in outcome.err
    (warning,) = run(project, "check", "--json").json["warnings"]
    assert warning["file"] == "local/notes/mine.yaml" and "1.11C~removed" in warning["message"]
    assert notes_of(project, "1.12") == [] and len(notes_of(project, "1.15")) == 1


def test_other_files_among_the_notes_are_not_published(noted):
    write_files(noted, {"notes/todo.md": "# Secret plans\n", "notes/_draft.yaml": "Secret"})
    assert "Secret" not in json.dumps(run(noted, "export").json) and problems(noted) == []


@pytest.mark.slow
def test_private_notes_stay_out_of_all_that_is_published(project):
    write_files(project, {"local/notes/faq.yaml": CLUB_NOTES})
    assert len(notes_of(project, "3.11")) == 1
    assert run(project, "lock").status == run(project, "build").status == 0
    published = [*files(project / "_build/html").values(), run(project, "export").out.encode()]
    published.append((project / "crossref/ids.lock").read_bytes())
    assert not [data for data in published if b"pay half" in data or b"faq.yaml" in data]
    run(project, "build", "--private")
    assert page_of(project, "rules/sea/03-storms.html", "private").css(".box.house.private")


@pytest.mark.parametrize("name", [CLUB, f"local/{CLUB}"])
def test_renumber_rewrites_the_rules_and_citations_of_a_note_and_nothing_else(project, name):
    write_files(project, {name: CLUB_NOTES})
    run(project, "lock")
    assert run(project, "renumber", "1.12", "1.15").status == 0
    assert run(project, "renumber", "1.11", "1.12").status == 0
    moved = CLUB_NOTES.replace("core:1.12", "core:1.15").replace("1.11A", "1.12A")
    assert (project / name).read_text() == moved and problems(project) == []


def test_the_lock_sees_a_note_left_at_its_rules_old_number_and_no_change_in_a_noted_rule(project):
    run(project, "lock")
    before = (project / LOCK).read_text()
    run(with_notes(project), "lock")
    after = (project / LOCK).read_text()
    assert CLUB in after and DIGEST.findall(before) == DIGEST.findall(after) != []
    new = "### 1.12 Pilots\n\nEach harbour keeps one on watch.\n\n### 1.13 Leaving"
    edit(project / DOCKS, "### 1.12 Leaving", new)
    assert ("moved-rule", CLUB, line_of(project / CLUB, "core:1.12")) in problems(project)


def test_a_file_that_was_saved_before_a_renumbering_goes_to_the_rule_that_was_meant(project):
    run(project, "lock")
    run(project, "renumber", "1.12", "1.15")
    run(project, "renumber", "1.11", "1.12")
    saved = shutil.copytree(ROOT / "tests/data/format-3/notes", project / "notes") / "saved.json"
    assert [note["text"] for note in notes_of(project, "1.15")] == [
        "A ship may also leave at dusk."
    ]
    assert notes_of(project, "1.12") == []
    assert ("moved-rule", "notes/saved.json", line_of(saved, "core:1.12")) in problems(project)


def test_diff_compares_notes_apart_and_lists_them_for_review_when_their_rule_changes(noted):
    revised = shutil.copytree(noted, noted.parent / "revised")
    edit(revised / TOLLS, "three coins", "four coins")
    added = "notes:\n  - {rules: [core:1.11], text: Tugs moor first.}\n"
    edit(revised / CLUB, "notes:\n", added)
    edit(revised / CLUB, "in a saucer", "in a teacup")
    found = run(noted, "diff", noted, revised, "--json").json
    assert found["added"] == [f"note:{CLUB}:1"] and found["removed"] == found["moved"] == []
    assert found["changed"] == ["core:2.11A", f"note:{CLUB}:4"]
    assert found["reasons"][f"note:{CLUB}:2"] == {"core:2.11A": "changed"}
    assert found["places"][f"note:{CLUB}:2"][0]["line"] == line_of(revised / CLUB, "core:2.11A")
    assert f"note:{CLUB}:1" not in found["review"]


def test_a_note_that_only_followed_its_rule_is_no_change(noted):
    revised = shutil.copytree(noted, noted.parent / "revised")
    assert run(revised, "renumber", "2.11", "2.12").status == 0
    found = run(noted, "diff", noted, revised, "--json").json
    assert found["added"] == found["removed"] == found["changed"] == found["review"] == []
