"""Tables in a project: the check, the pages, the doctests, the commands and the API."""

import json
import shutil
import subprocess
import sys

import pytest

from rulebook import Rulebook
from rulebook.support.yamlfiles import read_block
from rulebook.support.yamlnodes import DefinitionError, Place, text_at
from rulebook.tables.adjudications import adjudicate
from support import SMALL_PROJECT, command, edit, run, serving, write_files
from table_support import TABLE_FILES

pytestmark = pytest.mark.slow

FEES, SHARED = "rules/core/04-fees.md", "tables/shared.md"


@pytest.fixture
def project(project):
    return write_files(project, TABLE_FILES)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = write_files(tmp_path_factory.mktemp("tables"), SMALL_PROJECT | TABLE_FILES)
    assert run(project, "build").status == 0
    return project


def line_of(file, text):
    return TABLE_FILES[file].count("\n", 0, TABLE_FILES[file].index(text)) + 1


def test_a_sound_project_passes(built):
    assert run(built, "check", "--json").json["problems"] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "message"),
    [
        (FEES, "    fee: 7", "    fee: 8", "wrong-example", "fee: expected 8, actual 7"),
        (FEES, "masts: 3,", "masts: 5,", "wrong-example", "from 1 to 4"),
        (FEES, "{adjudication} berth-fee", "{adjudication} fee", "wrong-example", "no table"),
        (FEES, "base + surcharge", "base + tip", "bad-table", "`tip` is not an input"),
        (FEES, "draw: row", "show: [tip]", "bad-table", "`tip` is no output"),
        (FEES, "rule: 2.11B", "rule: 2.11Z", "broken-citation", "2.11Z"),
        (FEES, "| 1.11C |", "| 1.19 |", "broken-citation", "1.19"),
        (FEES, "drift (1.12)", "drift (1.13)", "broken-citation", "1.13"),
        (FEES, "(see 1.12)", "(see 1.14)", "broken-citation", "1.14"),
        (FEES, "at high water", "under 1.15", "broken-citation", "1.15"),
        (SHARED, "(HM 1.12)", "(HM 1.16)", "broken-citation", "1.16"),
        (SHARED, "rule: HM 1.11A", "rule: XY 1.11A", "broken-citation", "1.11A"),
    ],
)
def test_check_reports_file_and_line(project, file, old, new, code, message):
    edit(project / file, old, new)
    checked = run(project, "check", "--json")
    (problem,) = checked.json["problems"]
    assert (problem["file"], problem["line"], problem["code"]) == (file, line_of(file, old), code)
    assert message in problem["message"]
    assert checked.status == 1


def test_doctest_runs_the_adjudications(project):
    def doctest():
        command = [sys.executable, "-m", "sphinx", "-b", "doctest", project, project / "_build/doc"]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    passed = doctest()
    assert (passed.returncode, "1 test\n" in passed.stdout) == (0, True)
    edit(project / FEES, "= 2 * masts", "= 3 * masts")
    failed = doctest()
    assert failed.returncode == 1
    line = line_of(FEES, "    fee: 7")
    assert f"{FEES}:{line}: berth-fee: fee: expected 7, actual 10" in failed.stdout


def test_export_has_the_tables_and_counts_their_citations(built):
    exported = run(built, "export").json
    table = next(table for table in exported["tables"] if table["name"] == "berth-fee")
    assert table["rules"] == ["core:4.11A", "core:1.11C", "core:2.11B"]
    assert (table["url"], table["examples"]) == ("rules/core/04-fees.html#table-berth-fee", 1)
    assert "Raft | – | 2† | –" in table["text"]
    assert "A raft may drift" in table["text"]
    entry = next(entry for entry in exported["entries"] if entry["id"] == "core:4.11A")
    assert entry["text"] == "Fees follow the chart."
    cited = {cite["to"] for cite in entry["cites"]}
    assert cited == {"core:1.11C", "core:1.12", "core:2.11A", "core:2.11B"}


def test_show_prints_a_rule_s_chart(built):
    assert "Every five hands." in run(built, "show", "4.13").out


def test_an_incremental_build_equals_a_clean_one(project, tmp_path):
    def pages(root):
        assert run(root, "build").status == 0
        site = root / "_build" / "html"
        return {str(path.relative_to(site)): path.read_text() for path in site.rglob("*.html")}

    before = pages(project)
    for number, (file, old, new, page) in enumerate(
        [
            (SHARED, "The ship is lost", "The ship sinks", "rules/core/04-fees.html"),
            (FEES, "| barge, 3-5 | 3 ", "| barge, 3-5 | 4 ", "guides/barges.html"),
        ]
    ):
        edit(project / file, old, new)
        clean = shutil.copytree(project, tmp_path / str(number), ignore=lambda *_: ["_build"])
        after = pages(project)
        assert after == pages(clean)
        assert after[page] != before[page]
        before = after


def test_command_api_and_python_give_one_answer(built):
    rulebook = Rulebook.open(built)
    answer = run(built, "eval", "convoy", "loads=1,2", "escorts=+3", "--json").json
    assert answer["outputs"] == {"total": 15, "salute": True}
    assert answer == rulebook.eval("convoy", {"loads": [1, 2]}, escorts=3)
    with serving(command(built)) as get:
        assert answer == json.loads(get("/api/eval/convoy?loads=1,2&escorts=+3")[1])
        assert get("/api/eval/convoy?escorts=x")[0] == 400
        assert get("/api/eval/convoy?loads=1&loads=2")[0] == 400
        assert get("/api/eval/nothing")[0] == 404


def test_commands_print_for_a_player(built):
    printed = run(built, "eval", "landing-north", "--odds", "crew=5").out
    assert "HM 1.11A  +1: Every five hands." in printed
    assert "2/3  Moors (roll 3, 4, 5, 6)" in printed
    assert "Cooks count as hands." in printed
    assert "Berth fee (HM 4.11A)" in run(built, "tables").out
    assert "Masts: a whole number from 1 to 4." in run(built, "tables", "berth-fee").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("berth-fees", "Did you mean berth-fee?"),
        ("berth-fee", "ship (Ship) takes one of"),
        ("berth-fee raft", "key=value"),
        ("berth-fee ship=raft ship=barge", "given twice"),
        ("landing-north", "roll (Die roll) takes a whole number from 1 to 6"),
        ("convoy --odds", "no die"),
    ],
)
def test_bad_input_exits_2(built, arguments, message):
    outcome = run(built, "eval", *arguments.split())
    assert outcome.status == 2
    assert message in outcome.err


def test_eval_of_a_faulty_table_says_where_the_fault_is(project):
    edit(project / FEES, "base + surcharge", "base + tip")
    outcome = run(project, "eval", "berth-fee", "ship=raft")
    assert outcome.status == 2
    assert f"{FEES}:{line_of(FEES, 'base + surcharge')}:" in outcome.err


def test_every_table_of_the_edition_has_two_examples(edition):
    assert [t["name"] for t in edition.tables()["tables"] if t["examples"] < 2] == []


def test_the_print_s_own_italy_figure_fails(edition):
    """GST 5.45 takes 6.5 from 3 and gets -2.5, and so a loss of 9."""
    place = Place("print.md", 1)
    example = read_block("given: {support: 3, enemies: [6, 7]}\nexpect: {brps: -9}", place)
    with pytest.raises(DefinitionError, match=r"print\.md:2: .* expected -9, actual -12"):
        adjudicate(edition.snapshot().catalogue, text_at(place, "support-adjustment"), example)


@pytest.mark.slow
def test_tables_that_only_move_are_not_compiled_again_and_are_checked_as_strictly(tmp_path):
    project = write_files(tmp_path, SMALL_PROJECT | TABLE_FILES)
    fees = project / "rules/core/04-fees.md"

    def problems():
        return [(p["file"], p["line"]) for p in run(project, "check", "--json").json["problems"]]

    assert problems() == []
    [cache] = project.glob("_build/**/tables.pickle")
    kept = cache.read_bytes()
    edit(fees, "## 4.1 Charts\n", "## 4.1 Charts\n\nThese come first.\n")
    edit(project / "tables/shared.md", "# Shared\n", "# Shared\n\nFor all.\n")
    edit(project / "rules/core/01-docks.md", "### 1.12", "### 1.13")
    warm = problems()
    assert cache.read_bytes() == kept
    assert {"rules/core/04-fees.md", "tables/shared.md"} <= {file for file, _ in warm}
    for file, line in warm:
        assert "1.12" in (project / file).read_text(encoding="utf-8").splitlines()[line - 1]
    edit(fees, "base + surcharge", "base - surcharge")
    assert "wrong-example" in {p["code"] for p in run(project, "check", "--json").json["problems"]}
