"""What tables answer, and how they explain it."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import InputError
from rulebook.support.yamlfiles import read_block
from rulebook.support.yamlnodes import text_at
from rulebook.tables.adjudications import adjudicate, draw_result
from rulebook.tables.odds import before_rolling, evaluate
from support import ROOT
from table_support import FEES_PAGE, SHARED_PAGE, blocks, formula_page, library

TABLES = library(SHARED_PAGE, FEES_PAGE).tables


def answer(formula, **inputs):
    return evaluate(library(formula_page(formula)).tables, "sum", inputs)["outputs"]["answer"]


def steps(result):
    return [(line["rule"], line["text"]) for line in result["trace"]]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("0.1 + 0.2 == 0.3", True),
        ("round_down(1 / 49 * 49)", 1),
        ("[round_down(-3.5), round_up(-3.5), round_toward_zero(-3.5)]", [-4, -3, -3]),
        ("[round_away(-3.1), round_away(3.1), round_away(3)]", [-4, 4, 3]),
        ("[round_nearest(2.5), round_nearest(-2.5), round_nearest(2.4)]", [3, -3, 2]),
        ("[-7 // 2, -7 % 2, clamp(9, 1, 5), sign(-4), abs(-4)]", [-4, 1, 5, -1, 4]),
        ("count(true, false, 1 < 2 <= 2)", 2),
        ('[position(tide), count(tide >= "rising", tide < "high")]', [1, 1]),
        ("advance(tide, -1)", "high"),
        ("0 if a == 0 else 1 // a", 0),
    ],
)
def test_formula(formula, expected):
    assert answer(formula) == expected


ROUNDED = library(formula_page("[round_down(a / b), round_up(a / b), round_away(a / b)]")).tables


@given(st.integers(-(10**9), 10**9), st.integers(-1000, 1000).filter(bool))
def test_rounding_is_exact(a, b):
    down, up, away = evaluate(ROUNDED, "sum", {"a": a, "b": b})["outputs"]["answer"]
    assert down <= Fraction(a, b) <= up
    assert up - down == (a % b != 0)
    assert away == max(down, up, key=abs)


@given(
    st.lists(st.tuples(st.integers(-5, 5), st.integers(0, 3)), min_size=1, max_size=4, unique=True)
)
def test_the_check_passes_exactly_the_rows_that_cover_each_value_once(spans):
    rows = ", ".join(f"{low} to {low + more}: {low}" for low, more in spans)
    page = formula_page("c").replace("label: A,", "label: A, range: -2 to 2,")
    lookup = f"  - {{lookup: a, label: L, columns: {{c: C}}, rows: {{{rows}}}}}\n"
    compiled = library(page.replace("steps:\n", f"steps:\n{lookup}"))
    held = [[a for a in range(-2, 3) if low <= a <= low + more] for low, more in spans]
    sound = all(held) and sorted(a for row in held for a in row) == [-2, -1, 0, 1, 2]
    assert (not compiled.faults) == sound


@pytest.mark.parametrize(
    ("formula", "inputs", "message"),
    [
        ("1 // a", {}, "divides by zero"),
        ("max(many)", {}, "the list is empty"),
        ("a * a", {"a": 10**9}, "grows too large"),
    ],
)
def test_a_sum_without_an_answer_is_an_input_error(formula, inputs, message):
    with pytest.raises(InputError, match=message):
        answer(formula, **inputs)


def test_each_step_is_traced_to_its_clause():
    result = evaluate(TABLES, "berth-fee", {"ship": "Clipper", "masts": "+3", "tide": "high water"})
    assert result["outputs"] == {"fee": 7, "most": 9, "cargo": ["tea", "coal"]}
    assert steps(result) == [
        (
            "core:4.11A",
            "Fees by ship (Clipper). Base fee: 6; Least crew: 5; Most crew: 9; "
            "Cargo: Tea and Coal.",
        ),
        ("core:4.11A", "Surcharge (High water; The ship is damaged: no): 1."),
        ("core:4.11A", "Fee: 6 + 1 = 7."),
    ]


def test_a_row_brings_its_rule_and_footnote_and_hides_what_does_not_apply():
    result = evaluate(TABLES, "berth-fee", {"ship": "raft"})
    assert result["trace"][0]["rule"] == "core:1.11C"
    assert result["notes"] == ["A raft may drift (1.12)."]
    assert result["outputs"]["most"] == 2
    assert [shown["name"] for shown in result["shown"]] == ["fee", "cargo"]


def test_a_call_carries_up_its_steps_and_assumptions():
    result = evaluate(TABLES, "convoy", {"loads": "1, 1,2", "escorts": 3, "flags": "blue,red"})
    assert result["outputs"] == {"total": 7 + 7 + 1, "salute": True}
    assert ("core:4.12", "Average load: the average of 1, 1 and 2 is 1 1/3.") in steps(result)
    assert ("core:4.11A", "Fee: 3 + 2 = 5.") in steps(result)
    assert "a fee of 1.25 would round down" in result["assumptions"][0]
    assert result["notes"] == ["The books disagree on blue flags (SEA 3.11)."]


def test_a_pattern_takes_a_table_s_modifiers_and_rows():
    result = evaluate(TABLES, "landing-north", {"roll": 2, "crew": 11})
    assert steps(result)[:4] == [
        ("core:4.13", "+2: The pilots of Northport."),
        ("core:1.11A", "+2: Every five hands."),
        ("core:4.13", "-1: Drift."),
        ("core:4.13", "Net modifier: +3."),
    ]
    assert result["rulings"] == ["It moors at the north quay."]
    assert result["assumptions"] == ["Cooks count as hands."]


def test_odds_are_known_before_the_roll():
    result = before_rolling(TABLES, "landing-north", {"fog": "yes"})
    assert result["outputs"] == {"modifier": 0}
    assert [(odds["text"], odds["rolls"], odds["chance"]) for odds in result["odds"]] == [
        ("Wrecked", [1], "1/6"),
        ("Waits", [2, 3, 4], "1/2"),
        ("Moors", [5, 6], "1/3"),
    ]
    assert result["assumptions"] == result["rulings"] == []


@pytest.mark.parametrize(
    ("table", "inputs", "message"),
    [
        ("berth-fee", {}, r"ship \(Ship\) takes one of raft, barge, clipper, 3-5, and is missing"),
        ("berth-fee", {"ship": "clipper"}, "masts .* from 1 to 4, and is missing"),
        ("berth-fee", {"ship": "raft", "masts": 5}, "masts .* from 1 to 4, not '5'"),
        ("berth-fee", {"ship": "raft", "sails": 1}, "no input 'sails'. It takes ship, masts"),
        ("berth-fee", {"ship": "raft", "damaged": "maybe"}, "true or false"),
        *[
            ("convoy", {"escorts": bad}, "whole number")
            for bad in (1.5, True, "²", "1_0", "", None)
        ],
        ("convoy", {"loads": "1,x"}, "whole numbers, separated by commas"),
        ("convoy", {"escorts": 2}, "2 escorts cannot guard nothing"),
    ],
)
def test_bad_input_names_what_the_input_takes(table, inputs, message):
    with pytest.raises(InputError, match=message):
        evaluate(TABLES, table, inputs)


def test_the_examples_in_the_manual_run():
    manual = (ROOT / "docs" / "tables.md").read_text(encoding="utf-8")
    manual = manual.partition("## A worksheet")[0]  # test_worksheet_definition.py runs that
    shared = [
        (ROOT / "tables" / name).read_text("utf-8") for name in ("choices.md", "diplomacy.md")
    ]
    compiled = library(*shared, manual, book="gst")
    assert compiled.faults == []
    runners = {"adjudication": adjudicate, "table-result": draw_result}
    rulings = [
        runners[directive](compiled.tables, text_at(place, name), read_block(body, place))
        for directive, name, body, place in blocks(manual)
        if directive in runners
    ]
    assert {ruling.table["name"] for ruling in rulings} == set(compiled.tables)
