"""A worksheet of another game: it runs, and each fault is reported at its line."""

import re

import pytest

from rulebook import InputError, Rulebook
from support import ROOT, run, write_files
from worksheet_support import figures

TOLL = """\
# Tolls

```{rule-table} toll
title: Toll
rule: HM 2.11
inputs:
  ships: {label: Ships, type: count}
steps:
  - {let: coins, label: Coins, rule: HM 2.11A, formula: 3 * ships}
outputs: [coins]
```

"""
# The manual's own example, so that it cannot go stale.
EXAMPLE = re.search(
    r"^```\{rule-worksheet\}.*?^```\n", (ROOT / "docs/tables.md").read_text("utf-8"), re.S | re.M
)[0]


def test_the_manual_s_example_runs(project):
    write_files(project, {"tables/dues.md": TOLL + EXAMPLE})
    filled = Rulebook.open(project).worksheet({"format": 1, "inputs": {"north_sea_ships": 4}})
    assert (figures(filled, "north-sea"), figures(filled, "baltic")) == (
        {"coins": 12},
        {"coins": 3},
    )
    assert filled["sheets"][0]["sections"][0]["parts"][0]["figures"][0]["rules"] == ["core:2.11A"]
    assert filled["manual"] == [{"rule": "core:1.11", "text": "Pay 12 coins, then moor."}]
    assert filled["warnings"] == []


def test_the_example_warns_and_waits(project):
    write_files(project, {"tables/dues.md": TOLL + EXAMPLE})
    book = Rulebook.open(project)
    filled = book.worksheet({"format": 2, "inputs": {"north_sea_ships": 0, "baltic_ships": 0}})
    assert [warning["text"] for warning in filled["warnings"]] == ["Neither fleet has a ship."]
    filled = book.worksheet({"format": 2, "inputs": {"baltic_ships": 2}})
    assert (figures(filled, "north-sea"), figures(filled, "baltic")) == ({}, {"coins": 6})
    assert (filled["manual"], filled["manual_waiting"]) == ([], ["north_sea_ships"])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("call: toll", "call: tolls", "there is no table `tolls`"),
        ("{ships: $fleet_ships}", "{ships: $fleet_boats}", "`north_sea_boats` is not an input"),
        ("{ships: $fleet_ships}", "{ships: $fleet_ships > 1}", "expected a whole number"),
        ("sheet: $fleet", "sheet: docks", "there is no sheet `docks`"),
        ("show: [coins]", "show: [coin]", "`coin` is no output"),
        ("section: Dues", "heading: Dues", "`heading` has no meaning here"),
        (", default: 1}", "}", "needs a default"),
        ("{$fleet_ships: {", "{ships: {", "`ships` is asked twice"),
        ("{baltic_coins} coins", "{baltic} coins", "`baltic` is not an input"),
        ("rule: 1.11", "rule: 1.19", "1.19"),
        ("rule: 1.11", "rule: 1.11, until: baltic_ships", "is no optional input"),
        ("sum: [north_sea_ships,", "sum: [north_ships,", "`north_ships` is not an input"),
        ("let: all_ships", "let: baltic_ships", "already in use"),
        ("when: all_ships == 0, ", "", "`when` is missing"),
        ("rule: 2.11A, when", "rule: 2.19, when", "2.19"),
    ],
)
def test_a_fault_is_reported_at_its_line(project, old, new, said):
    page = TOLL + EXAMPLE
    assert page.count(old) == 1
    line = page[: page.index(old)].count("\n") + 1
    write_files(project, {"tables/dues.md": page.replace(old, new)})
    [problem] = run(project, "check", "--json").json["problems"]
    assert (problem["file"], problem["line"]) == ("tables/dues.md", line)
    assert said in problem["message"]


def test_an_edition_has_at_most_one(project):
    with pytest.raises(InputError, match="no worksheet"):
        Rulebook.open(project).worksheet({"format": 1, "inputs": {}})
    write_files(project, {"tables/dues.md": TOLL + EXAMPLE + EXAMPLE.replace("} dues", "} more")})
    assert "an edition has one worksheet" in run(project, "check").out
    assert run(project, "build").status == 0
