import subprocess
import sys

import pytest

from rulebook import InputError, NotFound, Rulebook
from support import SMALL_PROJECT, edit, run, write_files

EXTRAS = """\
# 4 Extras

## 4.1 Odds and ends

### 4.11 Misprints

Moor as in 1.11A-C, and pay (2.11). Pilots are in 4.19.

| Ship | Toll |
|---|---|
| Barge | `1.25` |

:::{erratum}
:printed: 8.11
:read: 2.11
Tolls are there.
:::

:::{erratum}
:printed: 4.19
There is no such rule.
:::

:::{questions}
What does a barge pay?
:::
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = {
        "rules/core/04-extras.md": EXTRAS,
        "rules/sea/01-tides.md": "# 1 Tides\n\n## 1.2 Ebb\n\nAs in SEA 2.11.\n",
        "crossref/outside.yaml": SMALL_PROJECT["crossref/outside.yaml"] + "  sea:2.11: Charts\n",
        "crossref/concordance.yaml": "counterparts:\n  - rules: [core:1.12, sea:3.11]\n",
    }
    return write_files(tmp_path_factory.mktemp("lookup"), SMALL_PROJECT | files)


@pytest.fixture(scope="module")
def book(folder):
    return Rulebook.open(folder)


def test_a_clause(book):
    shown = book.show("hm 1.11 b")
    assert shown == shown | {
        "id": "core:1.11B",
        "kind": "clause",
        "parent": "core:1.11",
        "title": "Clippers",
        "text": "A clipper needs a lighthouse (7.11A).",
        "url": "rules/core/01-docks.html#1.11B",
        "cites": [{"to": "core:7.11A", "status": "outside"}],
        "cited_by": ["core:4.11"],
    }


def test_a_rules_text_has_its_tables_but_no_notes_or_questions(book):
    assert book.show("4.11")["text"].splitlines()[1:] == ["Ship | Toll", "Barge | 1.25"]


def test_ranges_and_misprints(book):
    assert book.show("4.11")["cites"] == [
        *({"to": f"core:1.11{letter}", "status": "ok"} for letter in "ABC"),
        {"to": "core:2.11", "status": "ok", "printed": "core:8.11"},
        {"to": "core:4.19", "status": "misprint"},
    ]


def test_a_citation_of_a_clause_counts_for_its_rule(book):
    assert book.refs("core:2.11B")["cited_by"] == ["core:1.11", "core:4.11", "sea:3.11"]
    assert book.refs("1.11")["cites"] == ["core:2.11", "core:7.11"]
    assert book.refs("4.11", depth=2)["cites"] == ["core:1.11", "core:2.11", "core:7.11"]
    assert book.refs("1.12")["related"] == ["sea:3.11"]


def test_a_path_follows_citations_either_way_and_nothing_else(book):
    assert book.path("1.11C", "3.11") == {"path": ["core:1.11", "core:2.11", "sea:3.11"]}
    with pytest.raises(NotFound, match="No chain"):
        book.path("1.12", "3.11")


def test_a_bare_number_says_when_another_book_cites_it(book):
    [notice] = book.show("2.11")["notices"]
    assert "SEA 2.11 (Charts) is not in this edition" in notice


@pytest.mark.parametrize(
    ("typed", "status", "says"),
    [
        ("1.13", 1, "Nearest: HM 1.1, HM 1.11, HM 1.12"),
        ("7.11a", 1, "not in this edition. It is cited by HM 1.11"),
        ("55.12", 1, "does not hold chapter 55"),
        ("1", 1, "core:1 (Docks) or sea:1 (Tides)"),
        ("mooring", 2, "use search"),
    ],
)
def test_a_number_with_no_answer(folder, typed, status, says):
    outcome = run(folder, "show", typed, "--json")
    assert outcome.status == status
    assert says in outcome.json["error"] and says in outcome.err


def test_piped_text_is_plain_and_wrapped(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    text = run(folder, "show", "4.11").out
    assert "\x1b" not in text and "Barge | 1.25" in text
    assert max(map(len, text.splitlines())) <= 40


def test_an_open_rulebook_never_answers_from_stale_sources(project):
    book, tolls = Rulebook.open(project), project / "rules/core/02-tolls.md"
    old = tolls.with_name(".old")
    old.write_text(tolls.read_text())
    edit(tolls, "three", "seven")
    assert "seven" in book.show("2.11A")["text"]
    old.replace(tolls)  # of the same size, and older than the model
    assert "three" in book.show("2.11A")["text"]


@pytest.mark.parametrize("command", ["show", "refs"])
def test_a_lookup_imports_nothing_heavy(folder, book, command):
    book.show("1.11")
    line = [sys.executable, "-X", "importtime", "-m", "rulebook", "-C", folder, command, "1.11"]
    log = subprocess.run(line, capture_output=True, text=True, check=True).stderr
    imported = {row.split("|")[-1].strip() for row in log.splitlines()}
    assert "click" in imported
    assert not imported & {"sphinx", "networkx", "whoosh", "yaml"}


@pytest.mark.parametrize(
    "line",
    ["show", "show 8.88", "refs 1.11 --depth 0", "check --nope", "eval x", "graph --format x"],
)
def test_every_failure_is_one_json_document_when_asked(project, line):
    outcome = run(project, *line.split(), "--json")
    assert outcome.status and outcome.json["error"] in outcome.err


def test_a_box_has_the_editions_heading_in_the_terminal_too(project):
    edit(project / "crossref/books.yaml", "books:", "boxes: {classic: First edition}\nbooks:")
    edit(project / "rules/core/01-docks.md", "dawn.", "dawn.\n\n:::{classic}\nAt noon.\n:::")
    assert "First edition\n  At noon." in run(project, "show", "1.12").out


def test_untitled_subrules_are_shown_and_indexed_by_their_words(project):
    subrules = "#### 1.121\n\nif the tide is high, or\n\n#### 1.122\n\n- A. if a tug is hired.\n"
    edit(project / "rules/core/01-docks.md", "at dawn.\n", f"at dawn:\n\n{subrules}")
    shown = run(project, "show", "1.12").out
    assert "1.121  if the tide is high, or" in shown and "1.122  if a tug is hired." in shown
    (project / "crossref/numbers.md").write_text("# Numbers\n\n```{listing} numbers\n```\n")
    run(project, "build")
    assert "if the tide is high" in (project / "_build/html/crossref/numbers.html").read_text()


@pytest.mark.parametrize("number", [1.11, 1, None])
def test_a_number_that_is_not_text_is_refused(project, number):
    with pytest.raises(InputError, match="as text"):
        Rulebook.open(project).show(number)
