"""The report's verdict, and the page that sets each rule beside its source."""

import re
import shutil
from pathlib import Path

import pytest
from fpdf import FPDF

from imports import import_text
from support import ROOT, edit, run

pytestmark = pytest.mark.slow
BOOK = """\
1. PORTS
1.1 Each port has three berths for the ships of every <b>flag</b>.
1.2 A ship pays one coin when it docks.
1.4 A ship leaves with the tide.
"""


def proof_of(project, book="sea"):
    answer = run(project, "proof", "--book", book, "--json").json
    page = Path(answer["file"]).read_text()
    return answer["doubts"], dict(re.findall(r'(?s)<article id="(.*?)">(.*?)</article>', page))


def test_the_report_leads_with_a_verdict(tmp_path):
    assert import_text(tmp_path / "a", BOOK).out.startswith(
        "1 of 3 rules needs a look.\n  sea:1.2:"
    )
    sound = import_text(tmp_path / "b", BOOK.replace("1.4", "1.3"))
    assert sound.out.startswith("Nothing casts doubt on the 3 rules.")


def test_doubts_come_first_with_their_reason_and_the_line_to_correct(tmp_path):
    project = tmp_path / "new"
    reported = import_text(project, BOOK, "--json").json["doubts"]
    doubts, rules = proof_of(project)
    assert [doubt["id"] for doubt in doubts] == ["sea:1.2"]
    assert doubts == reported
    assert list(rules) == ["1.2", "1", "1.1", "1.4"]
    assert "skips from 1.2 to 1.4" in rules["1.2"]
    assert "sea.txt, line 3" in rules["1.2"]
    file, line = re.search(r"<code>(.*):(\d+)</code>", rules["1.2"]).groups()
    assert (project / file).read_text().split("\n")[int(line) - 1] == "## 1.2"
    assert rules["1.1"].count("&lt;b&gt;flag") == 2


def test_it_follows_edits_moves_and_amendments(tmp_path):
    project = tmp_path / "new"
    import_text(project, BOOK)
    import_text(project, "1.4 A ship leaves at dawn.\n", "--amend")
    edit(project / "rules/sea/01-ports.md", "three berths", "four berths")
    assert run(project, "renumber", "1.2", "1.7").status == 0
    _, rules = proof_of(project)
    assert "four berths" in rules["1.1"]
    assert "three berths" in rules["1.1"]
    assert rules["1.4"].count("at dawn") == rules["1.7"].count("one coin") == 2


def test_a_rule_from_a_pdf_is_outlined_on_its_page(tmp_path):
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("helvetica", size=11)
    pdf.multi_cell(0, 8, BOOK)
    pdf.output(tmp_path / "sea.pdf")
    run(tmp_path / "new", "import", tmp_path / "sea.pdf", "--book", "sea")
    _, rules = proof_of(tmp_path / "new")
    tops = [int(re.search(r'<path d="M\d+ (\d+)', rules[n])[1]) for n in ("1.1", "1.2", "1.4")]
    assert tops == sorted(set(tops))
    assert (tmp_path / "new/_build/proof/sea.html").read_text().count("data:image/") == 1


def test_a_private_import_has_a_proof_that_git_ignores(project):
    import_text(project, BOOK, book="core")
    assert "local/rules/core/" in proof_of(project, "core")[1]["1.2"]
    assert "/*" in (project / "_build/.gitignore").read_text()


@pytest.mark.parametrize(("book", "cause"), [("core", "Import the book"), ("x", "no book x")])
def test_a_book_with_no_source_is_refused(project, book, cause):
    outcome = run(project, "proof", "--book", book)
    assert (outcome.status, cause in outcome.err) == (2, True)


def test_the_frozen_record_opens(tmp_path):
    import_text(tmp_path / "new", BOOK.replace("1.4", "1.3"))
    shutil.copy(ROOT / "tests/data/format-3/proof.json", tmp_path / "new/rules/sea")
    assert [doubt["id"] for doubt in proof_of(tmp_path / "new")[0]] == ["sea:1.2"]


def test_a_number_that_may_be_another_books_is_unlinked_and_doubted(tmp_path):
    book = "1. PORTS\n1.1 A ship docks (see Basic Rules 1.2).\n1.2 It pays (see Port Rules 1.1).\n"
    report = import_text(tmp_path / "new", book, "--json").json
    reason = "1.2 is not linked, since “Basic Rules” may be another book"
    assert (report["doubts"], report["citations"]) == ([{"id": "sea:1.1", "reason": reason}], 1)
    cites = {x["id"]: x["cites"] for x in run(tmp_path / "new", "export").json["entries"]}
    assert [len(cites[key]) for key in ("sea:1.1", "sea:1.2")] == [0, 1]
