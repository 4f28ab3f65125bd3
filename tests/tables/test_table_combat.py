"""Combat tables: columns that are odds or strengths, and shifts between them."""

import pytest

from rulebook.tables.evaluation import run
from table_support import COMBAT_PAGE, library


@pytest.fixture(scope="module")
def tables():
    compiled = library(COMBAT_PAGE)
    assert compiled.faults == []
    return compiled.tables


@pytest.mark.parametrize(
    ("odds", "by", "column", "losses"),
    [
        ("1:2", -1, "1:2", 0),
        ("1:1", -99, "1:2", 0),
        ("1:1", 2, "3:1", 1),
        ("16", 1, "16+", 2),
        ("16+", 99, "16+", 2),
        ("16 ", 0, "16+", 2),  # as an address that is typed by hand gives it
    ],
)
def test_a_shift_stops_at_the_first_and_the_last_column(tables, odds, by, column, losses):
    outputs = run(tables, "boarding", {"odds": odds, "by": by})["outputs"]
    assert outputs == {"column": column, "later": column, "losses": losses}


def test_a_skipped_step_s_none_is_not_shifted_into_a_column(tables):
    outputs = run(tables, "boarding", {"odds": "1:1", "by": -1, "fought": False})["outputs"]
    assert outputs["later"] == "none"


@pytest.mark.parametrize("number", ["1-3-6-2", "9.B.4.d", "G101", "r203", "II.3", "103.1.a.1"])
def test_a_table_may_implement_a_rule_of_any_numbering(number):
    for written in (number, f"HM {number}"):
        compiled = library(COMBAT_PAGE.replace("rule: 5.11", f"rule: {written}"))
        assert compiled.tables["boarding"]["rule"] == f"core:{number}"


def test_such_choices_are_shown_as_they_are_written(tables):
    result = run(tables, "boarding", {"odds": "16", "by": 1, "drm": "-1"})
    assert result["verdict"] == "A rout at -1."
    assert result["trace"][0]["text"] == "Column: 16, shifted by 1, is 16+."
