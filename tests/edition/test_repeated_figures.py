"""Figures that the edition gives in two places, which an edit to one must not set at odds."""

import re

import pytest

from support import ROOT

CONQUEST = ROOT / "rules" / "awaw" / "83-conquest-of-minor-countries.md"
COLONY_ROW = re.compile(r"^ *\| ([\w -]+) \| ([^|]+) \| (\d+) \|$", re.MULTILINE)


def as_choice(name):
    return name.lower().replace(" ", "-")


def test_the_colony_lists_agree_with_the_territory_chart(edition):
    rows = COLONY_ROW.findall(CONQUEST.read_text(encoding="utf-8"))
    assert rows
    for colony, capitals, brps in rows:
        cities = [as_choice(city) for city in capitals.split(" and ") if city[0].isalpha()]
        found = edition.eval("territory", {"name": as_choice(colony)})["outputs"]
        assert (colony, found) == (colony, {"brps": int(brps), "cities": cities})


@pytest.mark.parametrize(
    "country", ["albania", "austria", "croatia", "czechoslovakia", "poland", "serbia"]
)
def test_a_diplomatic_table_starts_from_the_basic_alignment(edition, country):
    basic = edition.eval("diplomatic-alignment", {"country": country})["outputs"]["basic"]
    assert edition.eval(f"diplomacy-{country}", {"roll": 1})["outputs"]["modifier"] == basic
