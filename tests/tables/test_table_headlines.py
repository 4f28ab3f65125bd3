"""The edition's calculators: each answers in a sentence, for the game, and refuses wild input."""

import random
import re
from contextlib import suppress

import pytest

from rulebook import InputError
from rulebook.tables.odds import evaluate
from table_support import random_inputs

# A placeholder or plural left in, a gap where a list was empty, or a count that disagrees.
UNFINISHED = re.compile(r"[{}$]|\(s\)|  | [.,:]|(?<![\d-])1 (BRP|RP|DP|turn|factor|squadron)s\b")
LIKE_CODE = re.compile(r"the (highest|lowest|greatest|least|number|place) of [(\d-]")


@pytest.fixture(scope="module")
def tables(edition):
    return dict(edition.snapshot().catalogue)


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
        ("starting-brps power=italy year=1939 season=fall factories=7", "Check the factories"),
    ],
)
def test_verdict(edition, asked, verdict):
    assert verdict in answer(edition, asked)["verdict"]


@pytest.mark.parametrize("country", ["serbia", "croatia"])
def test_a_roll_that_may_not_be_made_has_no_result(edition, country):
    result = answer(edition, f"diplomacy-{country} roller=russia rgt=49 roll=1")
    assert result["verdict"].startswith("Russia may not roll")
    assert (result["shown"], result["rulings"], result["marks"]) == ([], [], [])
    allowed = answer(edition, f"diplomacy-{country} roller=russia rgt=50 roll=1")
    assert allowed["verdict"].startswith("Result")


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
