"""The transition worksheet's figures, its files and its command."""

import json
import random

import pytest

from rulebook import InputError
from support import ROOT, run
from worksheet_support import BAD_FILES, ENCODINGS, SAMPLE, figures, random_answers

SUPPORT = {"germany": 8, "italy": 3, "britain": 6, "france": 7}
FACTORIES = {"germany": 15, "italy": 6, "britain": 8, "france": 6, "russia": 9}


def fill_in(edition, **inputs):
    return edition.worksheet({"format": 1, "inputs": inputs})


def assert_figures(filled, sheet, label="", **expected):
    found = figures(filled, sheet, label)
    assert {name: found.get(name) for name in expected} == expected


def test_the_historical_outbreak(edition):
    """The print gives the date, belligerents, USAT and flags (GST 2.11, 7.31, 10.11), and the
    support levels are its example in 5.45. It gives no factories, so all are mobilized."""
    filled = fill_in(
        edition,
        last_year=1939,
        last_season="summer",
        germany_enemies=["britain", "france"],
        italy_enemies=[],
        aggressions=["ethiopia", "rhineland", "austria", "czechoslovakia", "albania", "danzig"],
        unfinished=["danzig"],
        eai=5,
        pact=True,
        concession_level=30,
        purges=30,
        finland_flags="axis-1",
        finland_roll="3",
        **{f"{power}_support": level for power, level in SUPPORT.items()},
        **{f"{power}_factories": number for power, number in FACTORIES.items()},
    )
    assert_figures(filled, "war", first_season="fall", first_year=1939, turns=18, usat=0, usjt=0)
    assert_figures(filled, "germany", base=150, level=(150 + 10) // 2 + 6, rps=8, dps=3)
    assert_figures(filled, "germany", plants=2, credits=0, cruisers=4, destroyers=6)
    assert_figures(filled, "italy", at_war=False, base=60, level=(60 + 5 + 5) // 2, rps=2, dps=2)
    assert_figures(filled, "britain", base=80 + 40, level=(120 + 10) // 2 - 6, rps=6, dps=3)
    assert_figures(filled, "britain", cruisers=34, transports_built=34, transports_unbuilt=5)
    assert_figures(filled, "france", base=60, level=(60 + 20) // 2 - 3, rps=3, dps=2)
    assert_figures(filled, "russia", base=20, level=(20 + 70 + 10) // 2, rps=6, dps=3, rgt=0)
    assert_figures(filled, "russia", inf_3=6, inf_2=14, inf_1=20, armor_3_5=8)  # GST 4.73C
    assert_figures(filled, "minors", "Finland", alignment=0)
    assert_figures(filled, "minors", "Hungary", alignment=5)
    assert figures(filled, "minors", "Austria") == figures(filled, "minors", "Poland") == {}


def test_the_frozen_file_of_a_winter_war_without_a_pact():
    outcome = run(ROOT, "worksheet", SAMPLE, "--json")
    filled = outcome.json
    assert json.loads(SAMPLE.read_bytes())["inputs"].items() <= filled["inputs"].items()
    assert_figures(filled, "war", first_year=1940, yss=True, usat=-50 + 40 + 9 + 5, rgt=-6)
    assert_figures(filled, "germany", base=125, level=125 + 25 + 5 + 30 + 6, rps=11, dps=5)
    assert_figures(filled, "germany", left=2, last_season="summer", plants=2, credits=1)
    assert_figures(filled, "germany", armor_2_6=2, armor_3_6=4, armor_4_6=4, inf_3=26, inf_1=3)
    assert_figures(filled, "germany", squadrons=72 + 3 + 4 + 6 - 3 + 6, subs_built=2)
    assert_figures(filled, "germany", "Jets", first_year=1944, modifier=1)
    assert_figures(filled, "germany", "Radar", modifier=5)
    assert_figures(filled, "italy", level=50 + 5 - 12, rps=2, dps=3)
    assert_figures(filled, "britain", level=110 + 10 + 40 + 3, rps=9, dps=4, transports_unbuilt=6)
    assert_figures(filled, "britain", armor_2_5=4, armor_4_5=1, squadrons=27 + 6 + 4 - 3 - 3)
    assert_figures(filled, "france", level=60 + 20 + 10 + 6, rps=4, inf_2=11, replacements=1)
    assert_figures(filled, "russia", level=90, rps=5 + 1, dps=2, interval=3, idle=1)
    assert_figures(filled, "minors", "Hungary", alignment=7, economic_interest=True)
    assert_figures(filled, "minors", "Turkey", alignment=0)
    manual = [step["rule"] for step in filled["manual"]]
    assert manual.index("gst:7.22") < manual.index("gst:7.31") < manual.index("gst:2.42")
    assert "gst:5.51" in manual and "gst:9.62" not in manual


def of(power, **answers):
    return {f"{power}_{name}": value for name, value in answers.items()}


def manual_rules(filled):
    return [step["rule"].removeprefix("gst:") for step in filled["manual"]]


def test_fall_1939_with_mobilizations_to_come(edition):
    filled = fill_in(
        edition,
        concession_level=31,
        full_turns=1,
        **of("germany", factories=13, tiles=4, interests=5, armor=12, infantry=13, air=13),
        **of("italy", factories=5),
        **of("britain", factories=6, tiles=2, infantry=1, air=6),
        **of("france", factories=5),
        **of("russia", factories=8, armor=7),
    )
    assert_figures(filled, "war", first_season="fall", first_year=1939, usat=0, rgt=1)
    assert_figures(filled, "germany", base=130, level=(130 + 5 + 5) // 2 + 12 + 6, left=2)
    assert_figures(filled, "germany", armor_2_6=2, armor_4_6=10, inf_3=28, inf_1=2, squadrons=78)
    assert_figures(filled, "italy", base=50, level=30, left=1)
    assert_figures(filled, "britain", base=100, level=55 + 6 - 6, squadrons=27 + 5 + 3 - 3)
    assert_figures(filled, "france", base=50, level=35 - 3)
    assert_figures(filled, "russia", level=45, ics=6, idle=1, inf_3=5, inf_2=12, inf_1=19)


def test_an_early_war_over_the_sudetenland(edition):
    filled = fill_in(
        edition,
        last_year=1937,
        last_season="fall",
        germany_enemies=["france"],
        aggressions=["ethiopia", "rhineland", "austria", "sudetenland"],
        unfinished=["sudetenland"],
        eai=2,
        pact=False,
        purges=14,
        **of("germany", factories=9, tiles=3, support=5, armor=8, infantry=9, air=9, armor_steps=4),
        **of("italy", factories=3, armor=2, infantry=2, air=2),
        **of("britain", factories=4, armor=2, infantry=1, air=4),
        **of("france", factories=3, support=2, armor=2, infantry=2, air=2),
        **of("russia", factories=6, armor=5, air=8, armor_steps=4),
    )
    assert_figures(filled, "war", first_season="winter", usat=-50 + 22 + 5 + 2, rgt=-16)
    assert_figures(filled, "germany", base=90, level=22 + 9 + 9, left=5, plants=1, credits=2)
    assert_figures(filled, "germany", armor_3_6=6, inf_3=20, loose=6, squadrons=60, missing_rps=4)
    assert_figures(filled, "italy", at_war=False, base=30, level=8)
    assert_figures(filled, "britain", at_war=False, base=80, level=22)
    assert_figures(filled, "france", base=30, level=12 - 9)
    assert_figures(filled, "russia", level=17, rps=4, free=3, years=4, dps=1, interval=4, idle=3)
    assert {"2.43", "5.51", "6.21A"} <= set(manual_rules(filled))


def test_a_german_pre_emptive_war_on_russia(edition):
    filled = fill_in(
        edition,
        last_year=1940,
        last_season="spring",
        pre_emptive="axis",
        germany_enemies=["russia"],
        aggressions=["ethiopia", "rhineland", "austria", "czechoslovakia", "albania", "poland"],
        unfinished=[],
        eai=4,
        pact=False,
        purges=32,
        full_turns=3,
        **of("germany", tiles=11, support=9, armor_steps=18),
        **of("russia", factories=11, support=2, armor=10, air=13, armor_steps=9),
    )
    assert_figures(filled, "war", first_season="summer", usat=-50 + 42 + 12 + 4 + (5 - 4), rgt=3)
    assert_figures(filled, "germany", base=155, level=135 + 30 + 15, plants=2, credits=2)
    assert_figures(filled, "italy", level=52)
    assert_figures(filled, "britain", level=(120 + 10 + 40) * 3 // 4)
    assert_figures(filled, "france", level=(60 + 20 + 10) * 3 // 4)
    assert_figures(filled, "russia", level=90 - 15, rps=6, free=5, years=2, interval=1)
    assert_figures(filled, "russia", armor_3_5=8, armor_4_5=2, inf_3=10, inf_2=14, inf_1=20)
    assert {"2.45A", "6.21", "9.91", "9.98"} <= set(manual_rules(filled))


@pytest.mark.parametrize(
    ("declarer", "enemy", "revised"),
    [
        ("axis", "russia", True),
        ("russia", "russia", True),
        ("allies", "france", True),
        ("axis", "france", False),
        ("none", "russia", False),
    ],
)
def test_only_some_openings_revise_the_american_rules(edition, declarer, enemy, revised):
    filled = fill_in(edition, pre_emptive=declarer, germany_enemies=[enemy])
    assert ("9.98" in manual_rules(filled)) == revised


@pytest.mark.parametrize("satellite", [True, False])
def test_warsaw_gives_its_dp_however_germany_holds_it(edition, satellite):
    held = {"aggressions": ["poland"], "unfinished": [], "satellite": satellite}
    filled = fill_in(edition, last_season="winter", germany_factories=13, **held)
    assert_figures(filled, "germany", dps=3 + 1 + 1)


def test_britain_keeps_its_first_naval_air_training_result(edition):
    filled = fill_in(edition, britain_naval_air_training_steps=0)
    assert figures(filled, "britain", "Naval air training")["benefit"].startswith("One result")


@pytest.mark.slow
def test_any_answers_give_sheets_whose_figures_cite_held_rules(edition):
    snapshot, chance = edition.snapshot(), random.Random(1939)
    for _ in range(40):
        answers = random_answers(snapshot.catalogue.worksheet()["table"], chance)
        filled = fill_in(edition, **answers | {"unfinished": []})
        parts = [p for sheet in filled["sheets"] for s in sheet["sections"] for p in s["parts"]]
        for figure in (figure for part in parts for figure in part["figures"]):
            assert figure["rules"] and set(figure["rules"]) <= snapshot.model.entries.keys()


def test_every_question_is_used(edition):
    worksheet = edition.snapshot().catalogue.worksheet()
    uses = json.dumps([worksheet["table"]["steps"], worksheet["manual"]])
    names = [field["name"] for field in worksheet["table"]["inputs"]]
    assert [name for name in names if f'["name", "{name}"]' not in uses] == []


@pytest.mark.parametrize(
    ("given", "places"),
    [
        ({"power": "italy", "albania": True}, "libya albania"),
        ({"power": "britain"}, "egypt palestine"),
        ({"power": "france"}, "lebanon-syria tunisia algeria morocco"),
        ({"power": "russia"}, "ukraine"),
        ({"power": "germany", "poland": "conquered"}, "central-poland eastern-poland"),
        ({"power": "germany", "baltic_states": True}, "baltic-states"),
    ],
)
def test_holdings_agree_with_the_territory_chart(edition, given, places):
    worth = sum(edition.eval("territory", name=name)["outputs"]["brps"] for name in places.split())
    assert edition.eval("starting-holdings", given)["outputs"]["brps"] == worth


@pytest.mark.parametrize(
    ("power", "output"), [("germany", "inf_3"), ("italy", "factors"), ("france", "inf_2")]
)
def test_infantry_pools_agree_with_the_conversion(edition, power, output):
    pool, plain = (
        edition.eval(table, power=power, units=3)["outputs"][output]
        for table in ("infantry-pool", "infantry-conversion")
    )
    assert pool == plain > 0


def test_the_text_cites_each_figure():
    text = run(ROOT, "worksheet", SAMPLE).out
    assert "BRP base: 125 (GST 5.11, GST 5.42A)" in text and "Still to do by hand" in text
    assert "Radar. Modifier on the first roll: +5 (GST 6.61A)" in text
    assert "Each military factory" in run(ROOT, "worksheet", SAMPLE, "--steps").out
    assert "Each military factory" not in text
    assert "-  Radar: The modifier is that of the last full result" in text


@pytest.mark.parametrize("name", ENCODINGS)
def test_a_file_loads_however_it_was_saved(edition, tmp_path, name):
    (file := tmp_path / "game.json").write_bytes(ENCODINGS[name])
    assert edition.worksheet(file) == fill_in(edition, italy_factories=4, last_season="fall")


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_by_name_of_field(tmp_path, name):
    content, said = BAD_FILES[name]
    (file := tmp_path / "game.json").write_bytes(content)
    outcome = run(ROOT, "worksheet", file)
    assert (outcome.status, outcome.out) == (2, "")
    assert said in outcome.err and f"{file}: " in outcome.err


@pytest.mark.parametrize("name", ["absent.json", "."])
def test_what_is_no_file_is_refused(edition, tmp_path, name):
    with pytest.raises(InputError, match=r"No such file|directory|denied"):
        edition.worksheet(tmp_path / name)


def test_search_and_the_index_offer_it(edition, site):
    offered = [offer["url"] for offer in edition.search("worksheet")["also"]]
    assert "tables/worksheet.html" in offered
    assert "tables/worksheet.html" in (site / "crossref/errata.html").read_text("utf-8")  # sidebar
    assert "worksheet.html#table-transition" in (site / "tables/index.html").read_text("utf-8")
