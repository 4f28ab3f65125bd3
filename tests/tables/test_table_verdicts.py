"""Verdicts, tallies, games and repeated calls, on made-up tables."""

import json
import shutil

import pytest

from book_support import epub_pages
from rulebook import InputError, Rulebook
from rulebook.tables.odds import before_rolling, evaluate
from support import ROOT, SMALL_PROJECT, command, edit, run, serving, write_files
from table_support import GAMES, GUARD_FILES, GUARDS_PAGE, formula_page, library

TABLES = library(GUARDS_PAGE, games=GAMES).tables


def guard(**given):
    return evaluate(TABLES, "quay-guard", given)


@pytest.mark.parametrize(
    ("given", "verdict"),
    [
        ({"posts": 1, "present": 1}, "Met, with 1 guard."),
        ({"posts": 1, "present": 2}, "Met, with 2 guards."),
        ({"posts": 1}, "Not met: add one guard."),
        ({"posts": 11}, "Not met: add 11 guards."),
        ({"posts": 2, "dogs": 0}, "Not met: add two guards and two 2-3 dogs."),
        (
            {"posts": 1, "dogs": 1, "gates": "east"},
            "Not met: add one guard, one 2-3 dog and a lock.",
        ),
    ],
)
def test_the_first_verdict_that_holds_leads_the_answer(given, verdict):
    assert guard(**given)["verdict"] == verdict


def test_a_moot_verdict_shows_no_figure_and_cites_its_reason():
    result = guard(posts=0, gates="north")
    assert (result["moot"], result["shown"], result["rulings"]) == (True, [], [])
    assert [line["rule"] for line in result["trace"]] == ["core:1.11C"]
    assert result["outputs"] == {"needed": 0, "short": 0}


def test_one_list_less_another():
    assert guard(posts=1, gates="north,south,east", locked="south")["rulings"] == [
        "Lock North and East (1.11A)."
    ]
    with pytest.raises(InputError, match="Only a gate"):
        guard(posts=1, gates="north", locked="north,east")


def test_a_call_is_repeated_with_its_like_named_inputs():
    assert guard(posts=5)["outputs"]["needed"] == 5
    assert guard(posts=5, storm=True)["outputs"]["needed"] == 10
    with pytest.raises(InputError, match="more than 100 times"):
        guard(posts=101)


def test_the_game_sets_defaults_and_reaches_a_called_table():
    result = guard(game="voyage")
    assert result["game"] == {"key": "voyage", "title": "Long voyage"}
    assert result["outputs"]["needed"] == 3 + 1 + 1 + 1
    assert guard(game="voyage", posts=1)["outputs"]["needed"] == 3
    assert guard(game="basic", posts=1)["outputs"]["needed"] == 1
    assert guard(posts=1)["game"] is None
    with pytest.raises(InputError, match=r"posts .* is missing"):
        guard(game="basic")


def test_a_table_says_when_it_is_not_for_the_game():
    def notices(name, **given):
        return evaluate(TABLES, name, given)["notices"]

    assert notices("guard-post", post=1, game="basic") == [
        "This rule is not used in your game (Basic)."
    ]
    assert notices("guard-post", post=1, game="voyage") == []
    assert notices("quay-guard", posts=1, storm=True, game="basic") == [
        "The basic game has no storms."
    ]


def test_an_input_that_the_game_sets_aside_is_named():
    assert guard(posts=1, dogs=0, game="basic")["notices"] == [
        "Left out, since your game does not use it: Dogs."
    ]
    assert guard(posts=1, dogs=2, game="basic")["notices"] == []
    assert guard(posts=1, dogs=0, game="voyage")["notices"] == []


def test_a_table_may_have_its_own_input_named_game():
    page = formula_page("game + 1").replace("  a: {label: A,", "  game: {label: A,")
    result = evaluate(library(page, games=GAMES).tables, "sum", {"game": 4})
    assert (result["outputs"], result["game"]) == ({"answer": 5}, None)


@pytest.mark.parametrize(
    ("formula", "a", "working"),
    [
        ("max(0, 10 - a)", 10, "10 - 10 = 0"),
        ("max(0, 10 - a)", 12, "10 - 12 is under the minimum, so it becomes 0"),
        ("clamp(3 * a, -15, 15)", -4, "3 × (-4) = -12"),
        ("clamp(3 * a, -15, 15)", 6, "3 × 6 is over the maximum, so it becomes 15"),
        ("round_up(a / 2)", 5, "5 ÷ 2, rounded up, is 3"),
    ],
)
def test_the_working_names_a_limit_only_when_it_decides(formula, a, working):
    result = evaluate(library(formula_page(formula)).tables, "sum", {"a": a})
    assert result["trace"][0]["text"] == f"Answer: {working}."


def test_before_the_roll_the_verdict_is_the_die_s_unless_no_roll_matters():
    page = formula_page("a + b").replace(
        "b: {label: B, default: 0}", 'b: {label: B, type: die, odds: answer, verdict: "Add {a}."}'
    )
    verdicts = 'verdict: [{when: a > 9, moot: true, text: No roll.}, "It is {answer}."]\noutputs:'
    tables = library(page.replace("outputs:", verdicts)).tables
    assert before_rolling(tables, "sum", {"a": 2})["verdict"] == "Add 2."
    assert before_rolling(tables, "sum", {"a": 10})["verdict"] == "No roll."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("games: [voyage]", "games: [voyages]", "Did you mean `voyage`"),
        ("{voyage: 4}", "{pirates: 4}", "no game `pirates`"),
        ("{voyage: 4}", "{voyage: 400}", "from 0 to 200"),
        ('game == "basic"', 'game == "basics"', "Did you mean `basic`"),
        ("given: [storm]", "given: [storms]", "Did you mean `storm`"),
        ("given: [storm]", "given: [storm, storm]", "given twice"),
        ("each: {post: posts}", "each: {post: storm}", "expected a whole number"),
        ("add: guards}", "add: present}", "`present` is not"),
        ("guard(s): short", "guard(s): gates", "counts in whole numbers"),
        ("add {missing}.", "add {absent}.", "`absent` is not"),
        ("{when: missing, text", "{text", "every verdict but the last"),
        ('"Met, with {present} guard(s)."', "{when: storm, text: Met.}", "but the last"),
        ("formula: gates - locked", "formula: gates - posts", "expected a list"),
    ],
)
def test_a_faulty_definition_is_refused_at_its_line(old, new, message):
    (fault,) = library(GUARDS_PAGE.replace(old, new), games=GAMES).faults
    assert message in fault.message
    assert fault.place.line == GUARDS_PAGE.count("\n", 0, GUARDS_PAGE.index(old)) + 1


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = write_files(tmp_path_factory.mktemp("guards"), SMALL_PROJECT | GUARD_FILES)
    assert run(project, "build").status == 0
    return project


@pytest.mark.slow
def test_command_api_and_python_take_the_game_alike(built):
    answer = run(built, "eval", "quay-guard", "--game", "voyage", "--json").json
    assert answer["verdict"] == "Not met: add six guards."
    assert answer == Rulebook.open(built).eval("quay-guard", game="voyage")
    with serving(command(built)) as get:
        assert answer == json.loads(get("/api/eval/quay-guard?game=voyage")[1])
        assert get("/api/eval/quay-guard?game=chess")[0] == 400


def test_the_command_prints_the_verdict_first_and_names_the_game(built):
    printed = run(built, "eval", "quay-guard", "--game", "voyage").out.splitlines()
    assert printed[:2] == ["Not met: add six guards.", "Game: Long voyage"]
    refused = run(built, "eval", "quay-guard", "--game", "chess")
    assert refused.status == 2
    assert "basic, voyage" in refused.err


def test_a_calculator_is_listed_under_each_other_rule_that_it_serves(built):
    def lines(page):
        return (built / f"_build/html/rules/core/{page}.html").read_text().split("Calculator: <a")

    link = 'href="05-guards.html#table-quay-guard"'
    before, under_the_moot_rule, under_the_served_rule = lines("01-docks")
    assert 'id="1.11"' in before
    assert link in under_the_moot_rule and 'id="1.12"' in under_the_moot_rule
    assert link in under_the_served_rule
    assert len(lines("05-guards")) == 1


def test_a_book_has_no_trace_of_the_calculators(built):
    file = built / run(built, "build", "--format", "epub", "--json").json["file"]
    book = " ".join(epub_pages(file).values())
    assert "Guarding the quay" in book and "Worked example" in book
    for trace in ("Calculator", "the calculator", "How it is worked out", "A storm takes two"):
        assert trace not in book


def test_the_frozen_sample_of_the_language_opens(tmp_path):
    sample = shutil.copytree(ROOT / "tests/data/format-2/tables", tmp_path / "sample")
    assert run(sample, "check", "--json").json["problems"] == []
    result = Rulebook.open(sample).eval("quay-guard", game="voyage", storm=True, gates="east")
    assert result["outputs"] == {"needed": 9, "short": 9}
    assert result["verdict"] == "Not met: add nine guards and a lock."


def test_serving_a_rule_that_does_not_exist_fails_the_check(project):
    write_files(project, GUARD_FILES)
    edit(project / "rules/core/05-guards.md", "serves: [1.12]", "serves: [1.19]")
    (problem,) = run(project, "check", "--json").json["problems"]
    assert (problem["code"], "1.19" in problem["message"]) == ("broken-citation", True)
