"""Answers that are missing, that are the sample's, or that contradict one another."""

import json
import random

import pytest

from rulebook import InputError
from support import ROOT, run
from worksheet_support import UNFINISHED, all_figures, figures, random_answers, sample_answers


@pytest.fixture(scope="module")
def table(edition):
    return edition.snapshot().catalogue.worksheet()["table"]


def fill_in(edition, inputs):
    return edition.worksheet({"format": 2, "inputs": inputs})


def names(inputs):
    return [each["name"] for each in inputs]


def test_an_empty_game_has_only_the_figures_that_no_answer_changes(edition):
    filled = fill_in(edition, {})
    assert {place[:2] for place in all_figures(filled)} == {("russia", "Navy")}
    assert filled["inputs"] == {} and filled["warnings"] == []
    assert filled["missing"][0] == {
        "name": "last_season",
        "group": "How the war began",
        "label": "Season of the last turn",
    }
    assert "concession_level" not in names(filled["missing"])  # it depends on the Pact


def test_a_whole_game_waits_for_nothing(edition, table):
    filled = fill_in(edition, sample_answers(table))
    assert (filled["missing"], filled["sample"], filled["manual_waiting"]) == ([], [], [])
    assert not any(section["waiting"] for s in filled["sheets"] for section in s["sections"])
    assert filled["sheets"] == edition.worksheet({"format": 1, "inputs": {}})["sheets"]


@pytest.mark.slow
def test_whatever_is_given_stands_however_the_missing_answers_turn_out(edition, table):
    chance, withheld = random.Random(1938), 0
    for _ in range(25):
        game = sample_answers(table) | random_answers(table, chance) | {"unfinished": []}
        left_out = chance.sample(sorted(game), 8)
        early = fill_in(edition, {name: game[name] for name in game if name not in left_out})
        whole = fill_in(edition, game)
        assert all_figures(early).items() <= all_figures(whole).items()
        for key in ("manual", "warnings"):
            assert all(each in whole[key] for each in early[key])
        assert set(names(early["missing"])) <= set(left_out)
        # Nothing is left out in silence.
        waiting = {
            (sheet["name"], section["title"])
            for sheet in early["sheets"]
            for section in sheet["sections"]
            if section["waiting"]
        }
        absent = all_figures(whole).keys() - all_figures(early).keys()
        assert {place[:2] for place in absent} <= waiting
        assert early["manual"] == whole["manual"] or early["manual_waiting"]
        withheld += len(absent)
    assert withheld > 100


def test_format_1_takes_the_sample_s_answers_and_says_which(edition, tmp_path):
    saved = {"format": 1, "inputs": {"italy_factories": 4}}
    filled = edition.worksheet(saved)
    assert (figures(filled, "italy")["base"], figures(filled, "germany")["base"]) == (40, 150)
    assert "germany_factories" in names(filled["sample"])
    assert "italy_factories" not in names(filled["sample"])
    (file := tmp_path / "game.json").write_text(json.dumps(saved))
    checks = run(ROOT, "worksheet", file).out.partition("The war\n")[0]
    assert "Taken from the sample game" in checks and "Germany: germany_factories" in checks


def test_the_frozen_file_of_format_2():
    filled = run(ROOT, "worksheet", UNFINISHED, "--json").json
    assert names(filled["missing"]) == ["germany_factories"]
    assert "base" not in figures(filled, "germany") and figures(filled, "italy")["base"] == 40
    assert "italy_air" in names(filled["sample"])
    assert [warning["rule"] for warning in filled["warnings"]] == ["gst:7.22C", "gst:3.12B"]
    outcome = run(ROOT, "worksheet", UNFINISHED)
    assert outcome.status == 0 and outcome.out.startswith("Check these answers")
    assert "Still to enter\n  -  Germany: germany_factories" in outcome.out
    assert "Figures that wait for germany_factories are left out." in outcome.out
    assert "The Axis flags make trade pacts worth 5 BRPs" in outcome.out


@pytest.mark.parametrize(
    ("answers", "said", "field"),
    [
        ({"germany_enemies": []}, "Nobody is at war", "germany_enemies"),
        ({"pre_emptive": "axis", "germany_enemies": []}, "neither Germany nor", "pre_emptive"),
        ({"pre_emptive": "allies", "germany_enemies": ["russia"]}, "neither Brit", "pre_emptive"),
        ({"pre_emptive": "russia"}, "Russia declared", "germany_enemies"),
        ({"hungary_flags": "axis-3"}, "worth 5 BRPs", "italy_interests"),
        ({"spain_flags": "allies-4", "france_interests": 5}, "worth 10 BRPs", "france_interests"),
        ({"russia_interests": 5}, "worth 0 BRPs, but Russia has 5", "russia_interests"),
        ({"full_turns": 19}, "lasted only 18", "full_turns"),
        ({"aggressions": ["austria", "danzig"]}, "1 more than its annex", "germany_factories"),
        ({"germany_armor": 1}, "not yet active", "germany_reserve_armor"),
        (
            {"germany_armor": 13, "germany_reserve_armor": 1, "germany_air_options": 2},
            "2-6s",
            "germany_air_options",
        ),
        ({"britain_armor": 9}, "Britain has 9 armor units", "britain_armor"),
        ({"germany_armor": 20}, "leaves out 6", "germany_armor"),
        ({"germany_infantry": 16}, "to 306 BRPs", "germany_infantry"),
        ({"italy_infantry": 5}, "to 52 BRPs", "italy_infantry"),
        ({"britain_air": 18}, "made only 128", "britain_air"),
        ({"france_factories": 5}, "made only 60", "france_factories"),
        ({"russia_air": 12}, "to 186 BRPs", "russia_air"),
        ({"russia_armor": 9, "russia_air": 9}, "no civilian factory", "russia_armor"),
        ({"britain_factories": 7}, "second infantry unit", "britain_infantry"),
        ({"concession_level": 42, "concessions_taken": 45}, "only 40", "concession_level"),
        (
            {"aggressions": ["austria", "czechoslovakia", "yugoslavia"], "unfinished": []}
            | {"yugoslavia_split": True},
            "both as conquered",
            "yugoslavia_split",
        ),
        ({"britain_naval_air_training_steps": 0}, "six", "britain_naval_air_training_steps"),
    ],
)
def test_a_contradiction_is_warned_of(edition, table, answers, said, field):
    [warning] = fill_in(edition, sample_answers(table) | answers)["warnings"]
    assert said in warning["text"] and field in names(warning["inputs"])


@pytest.mark.parametrize(
    "answers",
    [
        {},
        {"pre_emptive": "allies"},
        {"pre_emptive": "russia", "germany_enemies": ["russia"]},
        {"pre_emptive": "axis", "germany_enemies": [], "italy_enemies": ["france"]},
        {"ireland_flags": "allies-3", "hungary_flags": "axis-2"},
        {"turkey_flags": "axis-4", "sweden_flags": "axis-3", "italy_interests": 15},
        {"poland_flags": "allies-3", "britain_interests": 10},
        {"concession_level": 43, "concessions_taken": 45},
        {"germany_shipyard": True, "germany_armor": 13},
        {"germany_reserve_armor": 0},  # all 14 active
        {"italy_shipyard": True, "italy_air": 3},
        {"britain_air": 17},
        {"britain_factories": 1, "britain_infantry": 1, "britain_armor": 0, "britain_air": 0},
        {"russia_factories": 14, "russia_armor": 13, "russia_air": 16},
        {"austria_flags": "axis-3"},  # annexed
        {
            "aggressions": ["austria", "czechoslovakia", "poland"],
            "unfinished": [],
            "satellite": True,
            "poland_flags": "axis-3",
        },
    ],
)
def test_a_sound_game_has_no_warning(edition, table, answers):
    assert fill_in(edition, sample_answers(table) | answers)["warnings"] == []


def test_france_and_russia_have_aaf_and_no_squadrons(edition, table):
    filled = fill_in(edition, sample_answers(table))
    for power, aaf in (("france", 7), ("russia", 21)):
        assert figures(filled, power)["aaf"] == aaf and "squadrons" not in figures(filled, power)


def test_the_german_armor_says_when_it_rests_on_a_reading_and_the_players_may_choose(
    edition, table
):
    game = sample_answers(table) | {"germany_armor": 8, "germany_armor_steps": 8}
    del game["germany_armor_order"]  # as in a file that was saved before it was asked
    filled = fill_in(edition, game)
    ours = figures(filled, "germany")
    assert filled["missing"] == []
    assert (ours["armor_4_6"], ours["order"], ours["other_4_6"]) == (2, "full-pool", 6)
    theirs = figures(fill_in(edition, game | {"germany_armor_order": "units-held"}), "germany")
    assert (theirs["armor_4_6"], theirs["other_4_6"]) == (6, 2)
    assert theirs["squadrons"] == ours["squadrons"] - 4
    assert "order" not in figures(fill_in(edition, game | {"germany_armor": 14}), "germany")


@pytest.mark.parametrize("order", ["full-pool", "units-held"])
def test_a_step_goes_once_the_players_have_answered_its_question(edition, table, order):
    def asks(format, **answers):
        inputs = game | answers
        steps = edition.worksheet({"format": format, "inputs": inputs})["manual"]
        return any("which German armor" in step["text"] for step in steps)

    game = sample_answers(table) | {"germany_armor": 8, "germany_armor_steps": 8}
    del game["germany_armor_order"]
    for format in (1, 2):  # in the first, the sample answers what is left out
        assert asks(format) and not asks(format, germany_armor_order=order)


def test_a_refusal_names_its_sheet_and_its_fields(edition, table):
    with pytest.raises(InputError, match=r'The war, Axis gains: .* Check .*"unfinished"'):
        fill_in(edition, sample_answers(table) | {"unfinished": ["greece"]})
