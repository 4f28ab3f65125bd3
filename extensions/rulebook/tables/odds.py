"""A table's answer together with the chance of each result of its die.

Twin of static/tables/odds.js.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import TypeVar

from rulebook.support.errors import InputError
from rulebook.tables.evaluation import Chance, Result, run_table
from rulebook.tables.schema import Die, Table, Tables, Verdict
from rulebook.tables.values import show

T = TypeVar("T")


def evaluate(tables: Tables, name: str, given: Mapping[str, object]) -> Result:
    """Run a table, adding the odds if it has a die. This is what `rulebook eval` answers."""
    table = tables[name]
    result = run_table(tables, table, given)
    if die := table["die"]:
        # If the table refuses some other roll, give this roll's answer without the odds.
        with suppress(InputError):
            result["odds"] = _chances(table, die, _every_roll(tables, table, die, given))
    return result


def before_rolling(tables: Tables, name: str, given: Mapping[str, object]) -> Result:
    """The odds, and the part of the answer that no roll of the die can change."""
    table = tables[name]
    die = table["die"]
    if not die:
        raise InputError(f"{name} rolls no die, so it has no odds.")
    rolls = _every_roll(tables, table, die, given)
    results = list(rolls.values())
    verdict = _common_verdict(results)
    if not verdict and die["verdict"]:
        unrolled = Verdict(text=die["verdict"], when=None, moot=False, rule=table["rule"])
        again = _every_roll(tables, {**table, "verdicts": [unrolled]}, die, given)
        verdict = _common_verdict(list(again.values()))
    return Result(
        verdict=verdict or "Roll the die for the result.",
        moot=all(result["moot"] for result in results),
        game=results[0]["game"],
        notices=_common([result["notices"] for result in results]),
        assumed=results[0]["assumed"],
        unused=results[0]["unused"],
        outputs=dict(_common([list(result["outputs"].items()) for result in results])),
        trace=_common([result["trace"] for result in results]),
        assumptions=list(dict.fromkeys(a for result in results for a in result["assumptions"])),
        notes=_common([result["notes"] for result in results]),
        shown=_common([result["shown"] for result in results]),
        rulings=_common([result["rulings"] for result in results]),
        marks=_common([result["marks"] for result in results]),
        odds=_chances(table, die, rolls),
    )


def _common_verdict(results: list[Result]) -> str:
    return "".join(_common([[result["verdict"]] for result in results]))


def _common(lists: list[list[T]]) -> list[T]:
    return [item for item in lists[0] if all(item in other for other in lists)]


def _every_roll(
    tables: Tables, table: Table, die: Die, given: Mapping[str, object]
) -> dict[int, Result]:
    kind = table["kinds"][die["input"]]
    faces = range(kind["min"], kind["max"] + 1)
    return {face: run_table(tables, table, {**given, die["input"]: face}) for face in faces}


def _chances(table: Table, die: Die, rolls: dict[int, Result]) -> list[Chance]:
    outputs = [output for output in table["outputs"] if output["name"] in die["outputs"]]
    chances: dict[str, Chance] = {}
    for face, result in rolls.items():
        values = {output["name"]: result["outputs"][output["name"]] for output in outputs}
        shown = [each["name"] for each in result["shown"]]
        parts = []
        for output in [each for each in outputs if each["name"] in shown] or outputs:
            kind = table["kinds"][output["source"]]
            text = show(values[output["name"]], kind)
            parts.append(text if kind["type"] == "choice" else f"{output['label']}: {text}")
        text = "; ".join(parts)
        chance = chances.setdefault(
            text, Chance(text=text, outputs=values, rolls=[], chance="", percent=0)
        )
        chance["rolls"].append(face)
        share = Fraction(len(chance["rolls"]), len(rolls))
        chance["chance"] = str(share)
        chance["percent"] = int(share * 100 + Fraction(1, 2))
    return list(chances.values())
