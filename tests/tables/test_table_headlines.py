"""The edition's calculators: each answers in a sentence, for the game, and refuses wild input."""

import random
import re
from contextlib import suppress

import pytest

from rulebook import InputError
from rulebook.tables.odds import evaluate
from support import ROOT, run
from table_support import random_inputs

# A placeholder or plural left in, a gap where a list was empty, or a count that disagrees.
UNFINISHED = re.compile(r"[{}$]|\(s\)|  | [.,:]|(?<![\d-])1 (BRP|RP|DP|turn|factor|squadron)s\b")
LIKE_CODE = re.compile(r"the (highest|lowest|greatest|least|number|place) of [(\d-]")


@pytest.fixture(scope="module")
def tables(edition):
    return dict(edition.snapshot().catalogue)


@pytest.mark.slow
def test_every_answer_has_a_whole_sentence_for_a_verdict_and_plain_working(tables):
    chance, answered = random.Random(1941), set()
    for name, table in tables.items():
        for _ in range(40):
            given = random_inputs(table, chance)
            with suppress(InputError):
                result = evaluate(tables, name, given)
                answered.add(name)
                assert re.fullmatch(r"[A-Z].*\.", result["verdict"]), (name, given)
                for text in (result["verdict"], *result["rulings"], *result["notices"]):
                    assert not UNFINISHED.search(text), (name, text)
                for line in result["trace"]:
                    assert not LIKE_CODE.search(line["text"]), (name, line["text"])
    assert answered == set(tables)


def test_every_number_has_a_range(tables):
    for name, table in tables.items():
        for kind in (table["kinds"][field["name"]] for field in table["inputs"]):
            if kind["type"] in ("integer", "integers"):
                assert "min" in kind and "max" in kind, (name, kind["label"])


FULL_GARRISON = "inf_2=10 inf_3=4 aaf=15"
FULL_SIBERIA = "armor=2 inf_3=2 inf_2=4 inf_1=4"
JAPAN_SHORT = "situation=reduced japan_armor=6 japan_infantry=18 japan_aaf=3"
LIGHT_ARMOR = "armor_2=0 armor_1=6"


def answer(edition, asked):
    name, *pairs = asked.split()
    return edition.eval(name, dict(pair.split("=") for pair in pairs))


@pytest.mark.parametrize(
    ("asked", "verdict"),
    [
        (f"russian-garrison game=gs {FULL_GARRISON} armor=4", "Not met: add two 3-5 armor units."),
        (f"russian-garrison game=classic {FULL_GARRISON} armor=6", "Met"),
        ("russian-garrison game=gs siberia_full=no", "No European garrison is required."),
        ("russian-garrison game=classic siberia_full=no", "Not met"),
        ("siberian-garrison counters=3", "Russia must build it up to 45."),
        ("siberian-garrison game=classic", "must start with 45 BRPs"),
        ("russo-japanese-war game=classic declarer=japan germany=war siberian=30", "cost of 35"),
        ("russo-japanese-war game=gs-soa declarer=japan germany=war siberian=30", "cost of 30"),
        ("russian-surprise game=classic rgt=50", "Axis player turn only"),
        ("russian-surprise game=gs rgt=50", "Not surprised."),
        ("manchurian-garrison armor=5 advantage=-9", "Russia may take units out"),
        ("manchurian-garrison armor=5 advantage=-10", "frees no unit"),
        ("manchurian-garrison armor=0 infantry=30 aaf=0", "add six armor factors and five AAF"),
        ("manchurian-garrison aaf=0 infantry=16", "Add 2 BRPs of units"),
        ("manchurian-garrison infantry=2 siberia_short=yes short_infantry=16", "Met, but so weak"),
        ("manchurian-garrison armor=4 unbuilt_armor=2", "add four infantry factors. For now"),
        ("manchurian-garrison armor=4 unbuilt_armor=2 infantry=22", "Met"),
        ("manchurian-garrison armor=3 siberia_short=yes short_armor=3", "Met"),
        ("manchurian-garrison armor=3 unbuilt_armor=3 siberia_short=yes short_armor=3", "Met"),
        (
            "manchurian-garrison setup=yes inf_3=0 inf_1=12",
            "Not met: add three 3-2 infantry units.",
        ),
        (f"manchurian-garrison setup=yes {LIGHT_ARMOR} game=classic", "add two 2-3 armor units."),
        (f"manchurian-garrison setup=yes {LIGHT_ARMOR} game=gs", "Met"),
        (f"siberian-garrison game=classic {FULL_SIBERIA} aaf=5", "Met"),
        (f"siberian-garrison counters=3 {FULL_SIBERIA} aaf=4", "Too many to start with"),
        (f"siberian-garrison situation=peace {FULL_SIBERIA} aaf=3 other_brps=6", "add two AAF."),
        (f"siberian-garrison situation=germany {FULL_SIBERIA} aaf=5", "send up to 15 BRPs"),
        ("siberian-garrison situation=germany aaf=10", "Not met: add one 3-3 armor unit."),
        ("siberian-garrison situation=germany armor=1 aaf=8 advantage=-2", "add two BRPs of"),
        (f"siberian-garrison {JAPAN_SHORT} {FULL_SIBERIA} aaf=3", "Met"),
        (f"siberian-garrison {JAPAN_SHORT} {FULL_SIBERIA} aaf=2", "Not met: add one AAF."),
        ("siberian-garrison situation=japan", "No minimum"),
        ("diplomacy-croatia status=allied-associated roll=6", "Result 7: Croatia surrenders,"),
        ("diplomacy-poland status=axis-ally roll=1 other=-9", "Poland switches sides,"),
        ("diplomacy-serbia status=allied-ally roll=6 other=9", "and becomes an Axis associated"),
        ("diplomacy-austria status=allied-ally roll=6 other=2", "incorporated into the Reich"),
        ("diplomacy-czechoslovakia status=allied-ally roll=6 other=20", "or as part of the Reich"),
        ("german-armor-pool units=14 steps=12", "and 2 more that the print does not"),
        ("air-conversion power=france units=4", "France has 7 AAF."),
        ("german-armor-pool units=8 reserve=2 steps=8", "four 3-6 armor units and two 4-6"),
        ("german-armor-pool units=8 reserve=2 steps=8 reading=units-held", "and six 4-6"),
        ("german-armor-pool units=20 reserve=2 steps=12", "6 more than"),
        ("research-benefit project=economic-preparation steps=4", "limit changes by -1 BRP a"),
        ("research-benefit project=west-wall steps=14", "12 hexsides"),
        ("research-carry-over project=asw steps=12", "Check the research record sheet"),
        ("research-carry-over project=strategic-bombers steps=18", "one unbuilt strategic bomber"),
        ("diplomatic-alignment country=spain flags=2", "On a roll of 6,"),
        ("diplomacy-poland roll=6 other=3", "Result 8: the Axis gain the Polish hexes and 20 BRPs"),
        ("diplomacy-serbia roll=1", "Serbia becomes an Allied associated minor country."),
        ("minor-defection side=axis result=2", "surrenders, unless a lesser result"),
        ("armor-pool power=russia units=9 steps=12", "may take any 4-5 as a 5-6"),
        ("commonwealth-forces country=canada year=1936 season=fall", "one 3-4 infantry unit"),
        ("potential-minor-ally game=classic power=western-allies country=poland", "AWAW 64.41"),
    ],
)
def test_verdict(edition, asked, verdict):
    assert verdict in answer(edition, asked)["verdict"]


@pytest.mark.parametrize(
    ("asked", "other", "warning"),
    [
        ("economic-interest level=43", "taken=30", "Enter the territory"),
        ("economic-interest level=30 taken=35", "taken=30", "Check the territory"),
        ("diplomacy-austria status=axis-ally roll=1 other=-7", "roll=2", "Austria surrender"),
        ("diplomacy-austria status=allied-ally roll=6 other=1", "roll=5", "Austria switch sides"),
        ("diplomacy-croatia status=allied-associated roll=6 other=1", "roll=5", "its occupier"),
        ("diplomacy-poland status=allied-ally roll=6 other=5", "status=none", "no Polish unit"),
        ("manchurian-garrison setup=yes armor_1=0", "game=classic", "must stand in"),
        (f"siberian-garrison {JAPAN_SHORT}", "situation=peace", "second Allied redeployment"),
        ("manchurian-garrison siberia_short=yes", "short_aaf=1", "Enter what Siberia lacks"),
        ("jet-research steps=7", "steps=9", "our reading"),
        ("german-armor-pool units=8 reserve=2 steps=6", "steps=12", "we read"),
        ("russo-japanese-war game=classic declarer=russia rgt=50", "manchurian=29", "our reading"),
        ("russo-japanese-war game=gs declarer=russia", "siberian=90", "The books disagree"),
        ("air-conversion power=britain units=3", "power=italy", "At Start NAS"),
        ("starting-rps-dps power=russia", "power=italy", "armor research"),
        ("starting-holdings power=italy", "power=france", "Greece or Yugoslavia"),
        ("minor-brps country=other result=7", "country=spain", "Ireland"),
        ("minor-forces-gst country=czechoslovakia", "country=austria", "Sudetenland"),
    ],
)
def test_what_could_overturn_a_verdict_stands_beside_it(edition, asked, other, warning):
    def beside(question):
        result = answer(edition, question)
        return " ".join(result["notices"] + result["rulings"])

    assert warning in beside(asked)
    assert warning not in beside(f"{asked} {other}")


def test_a_poland_that_surrenders_offers_no_volunteers(edition):
    def shown(status):
        result = answer(edition, f"diplomacy-poland status={status} roll=6 other=4")
        return [output["name"] for output in result["shown"]]

    assert "volunteers" in shown("allied-hexes")
    assert "volunteers" not in shown("allied-associated")


@pytest.mark.parametrize(("game", "offered"), [("classic", False), ("gs", True)])
def test_only_a_game_with_both_books_chooses_between_their_surprise_rules(edition, game, offered):
    assumptions = answer(edition, f"russian-surprise game={game} rgt=30")["assumptions"]
    assert any("Play by one of them" in each for each in assumptions) == offered


@pytest.mark.parametrize(
    "asked", ["russian-garrison", "russian-garrison rgt=50", "russian-surprise rgt=30"]
)
@pytest.mark.parametrize(("game", "book"), [("classic", "awaw"), ("gs", "gst")])
def test_the_working_cites_the_book_of_the_chosen_game(edition, asked, game, book):
    trace = answer(edition, f"{asked} game={game}")["trace"]
    assert {line["rule"].partition(":")[0] for line in trace} == {book}


@pytest.mark.parametrize(
    ("power", "most"), [("italy", 6), ("france", 6), ("britain", 8), ("russia", 14)]
)
def test_a_power_cannot_start_with_more_factories_than_it_has(edition, power, most):
    asked = f"starting-brps power={power} year=1939 season=fall"
    assert "starts with" in answer(edition, f"{asked} factories={most}")["verdict"]
    with pytest.raises(InputError, match="is 1 more than"):
        answer(edition, f"{asked} factories={most + 1}")


@pytest.mark.parametrize("country", ["serbia", "croatia"])
def test_a_roll_that_may_not_be_made_has_no_result(edition, country):
    result = answer(edition, f"diplomacy-{country} roller=russia rgt=49 roll=1")
    assert result["verdict"].startswith("Russia may not roll")
    assert (result["shown"], result["rulings"], result["marks"]) == ([], [], [])
    allowed = answer(edition, f"diplomacy-{country} roller=russia rgt=50 roll=1")
    assert allowed["verdict"].startswith("Result")


@pytest.mark.parametrize(
    "country", ["albania", "austria", "croatia", "czechoslovakia", "poland", "serbia"]
)
@pytest.mark.parametrize("side", ["axis", "allied"])
def test_a_surrender_or_a_switch_leads_the_verdict_and_the_odds(edition, country, side):
    words, seen = {"surrenders": "surrenders", "switches": "switches sides"}, set()
    for other in range(-18, 18, 2):
        result = answer(edition, f"diplomacy-{country} status={side}-ally roll=3 other={other}")
        asked = f"side={side.replace('allied', 'allies')} result={result['outputs']['total']}"
        fate = answer(edition, f"minor-defection {asked}")["outputs"]["outcome"]
        [chance] = [each["text"] for each in result["odds"] if 3 in each["rolls"]]
        for text in (result["verdict"], chance):
            assert [key for key in words if words[key] in text] == [fate] * (fate in words)
        seen.add(fate)
    assert seen == {"none", *words}


def test_an_answer_names_the_defaults_that_it_took_and_what_it_left_out(edition):
    result = answer(edition, "starting-rps-dps power=russia yss=no")
    assert {"name": "purges", "label": "Purge events", "text": "30"} in result["assumed"]
    assert "yss" not in [each["name"] for each in result["assumed"]]
    result = answer(edition, "starting-rps-dps power=italy purges=3")
    assert "purges" not in [each["name"] for each in result["assumed"]]
    assert result["notices"] == ["Left out, since it does not apply here: Purge events."]
    assert "assumed. " in run(ROOT, "eval", "starting-rps-dps", "power=russia").out


def test_a_short_garrison_is_told_where_to_stand(edition):
    ground = answer(edition, f"russian-garrison game=gs {FULL_GARRISON} armor=4")["rulings"]
    assert [text[:12] for text in ground if "must stand" in text] == ["Ground units"]


def test_danzig_s_squadrons_must_be_aaf(edition):
    for asked in ("german-air", "air-conversion power=germany"):
        assert "two AAF" in answer(edition, f"{asked} units=3 danzig=yes")["rulings"][0]


@pytest.mark.parametrize(
    "asked",
    [
        "rumanian-response result=999999999",
        "starting-brps power=italy year=1939 season=fall factories=16",
        "first-turn year=19399 season=fall",
        "tile-points tiles=7,5",
        "tile-points tiles=1O",
        "russian-garrison book=gst armour=6",
    ],
)
def test_wild_input_is_refused(edition, asked):
    with pytest.raises(InputError, match=r"takes"):
        answer(edition, asked)
