"""Draw a numbering, write a book in it, import it and move a rule: every citation stays right."""

import random

import pytest

from imports import entries, import_text, sentence
from rulebook.book.numbering import Level, Numbering
from support import run

CHAPTERS = ["1", "1", "A", "I", "GR|EV|T"]
COUNTERS = ["1", "1", "01", "A", "a"]


def drawn_numbering(chance):
    """Two levels with no separator between them differ in their counters."""
    separator = chance.choice("..-")
    levels = [Level("", chance.choice(CHAPTERS))]
    for _ in range(chance.randint(1, 3)):
        after_letter = not levels[-1].is_numeric
        style = chance.choice(COUNTERS[:3] if after_letter else COUNTERS)
        may_join = style == "a" or (after_letter and levels[-1].style != "I")
        levels.append(Level(chance.choice([separator, ""]) if may_join else separator, style))
    return Numbering(tuple(levels))


def places(chance, depth, above=()):
    for value in range(1, chance.randint(3, 4)):
        yield (*above, value)
        if len(above) + 1 < depth:
            yield from places(chance, depth, (*above, value))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_citations_follow_a_moved_rule(tmp_path, seed):
    chance = random.Random(seed)
    numbering = drawn_numbering(chance)
    numbers = [numbering.number(*each) for each in places(chance, len(numbering.levels))]
    rules = [number for number in numbers if number.parent]
    words = {number: f"{sentence(chance, 12)[:-1]} at quay {n}." for n, number in enumerate(rules)}
    moved = chance.choice([number for number in rules if len(number.parts) == 2])
    within = [number for number in rules if number == moved or number.is_under(moved)]
    cites = {number: (chance.choice(rules), chance.choice(within)) for number in rules}
    text = "".join(
        f"{number} {words[number]} See rule {cites[number][0]} ({cites[number][1]}).\n\n"
        if number.parent
        else f"{number}. HARBOURS\n\n"
        for number in numbers
    )
    project = tmp_path / "new"

    def cited_words():
        found = entries(project)
        opening = {key: entry["text"].partition(" See ")[0] for key, entry in found.items()}
        return {
            opening[key]: {opening.get(cite["to"]) for cite in entry["cites"]} - {opening[key]}
            for key, entry in found.items()
            if entry["parent"]
        }

    wanted = {words[n]: {words[target] for target in cites[n]} - {words[n]} for n in rules}
    assert import_text(project, text, "--numbering", str(numbering)).status == 0
    assert [key[4:] for key in entries(project)] == list(map(str, numbers)), str(numbering)
    assert cited_words() == wanted, str(numbering)

    new = numbering.number(moved.values[0], 7)
    outcome = run(project, "renumber", f"sea:{moved}", f"sea:{new}")
    assert outcome.status == 0, outcome.err
    found = entries(project)
    assert f"sea:{moved}" not in found
    assert found[f"sea:{new}"]["text"].startswith(words[moved])
    assert cited_words() == wanted, str(numbering)
    assert run(project, "check").status == 0
