"""A faulty definition is refused, at the line that is at fault."""

import random

import pytest

from table_support import FEES_PAGE, SHARED_PAGE, formula_page, library

# What to replace in the sound page, with what, and what the message must say.
# The fault is expected on the line of the replacement, or on the line that holds a fourth item.
FAULTS = [
    ("title: Berth fee", "titel: Berth fee", "Did you mean `title`"),
    ("about: What a ship", "title: What a ship", "`title` is given twice"),
    ("{label: Masts,", "{label: Masts, yards,", "quotes around text that holds a comma"),
    ("range: 1 to 4", "range: 4 to 1", "runs backwards"),
    ("range: 1 to 4", "range: few", "not a range"),
    ("default: low", "default: ebb", "takes one of low, rising, high"),
    ("choices: tide,", "choices: tides,", "Did you mean `tide`"),
    ("type: boolean}\n  steps", "type: bool}\n  steps", "no type `bool`"),
    ('ship == "clipper"', 'ship == "cliper"', "Did you mean `clipper`"),
    ('ship == "clipper"', "ship == clipper", "in quotes"),
    ('ship == "clipper"', "damaged", "not an input or an earlier step"),
    ("base + surcharge", "base + surcharges", "Did you mean `surcharge`"),
    ("base + surcharge", "base + damaged", "expected a number, not true or false"),
    ("base + surcharge", "damaged", "expected a whole number, not true or false"),
    ("base + surcharge", "base / 2", "may be a fraction", "    - fee"),
    ("{when: damaged,", "{when: masts,", "expected true or false"),
    ("- otherwise: base + surcharge", "- {when: damaged, then: 1}", "must be `otherwise`"),
    ("let: fee", "let: base", "already in use"),
    ("let: fee", "let: if", "cannot be a name"),
    ("rule: 2.11B", "rule: the toll", "not one rule number"),
    ("pays nothing.}", '"pays {nothing}."}', "not valid YAML"),
    ("{escorts} escorts", "{escort} escorts", "Did you mean `escorts`"),
    ("| barge, 3-5 | 3 ", "| barge, raft | 3 ", "an overlap"),
    ("| barge, 3-5 | 3 ", "| brage, 3-5 | 3 ", "Did you mean `barge`"),
    ("| barge, 3-5 | 3 ", "| barge, 3-5 | three ", "takes a whole number"),
    ("| barge, 3-5 | 3 ", "| barge, 3-5 | 3 | 4 ", "6 cells, not 5"),
    ("| 1:4 ", "| 14 ", "not laid out as"),
    ("| coal      |", "| wine      |", "any of tea, coal"),
    ("| barge, 3-5 |", "| barge, clipper, 3-5 |", "can never apply", "| otherwise"),
    (
        "| rising or later |",
        "| rising |",
        "a gap: no row applies when tide is high",
        "lookup: tide",
    ),
    ("5 or more: {text", "4 or more: {outcome: moors, text", "an overlap"),
    ("call: berth-fee", "call: berth-fees", "Did you mean `berth-fee`"),
    ("call: berth-fee", "call: convoy", "a cycle: convoy → convoy"),
    ("given: {ship: barge}", "given: {tide: low}", "needs `ship`"),
    ("given: {ship: barge}", "given: {ship: escorts}", "expected a choice"),
    ("take: {each: fee}", "take: {each: base}", "no output `base`"),
    ("pattern: landing", "pattern: landings", "no pattern `landings`"),
    ("  port: Northport", "  harbour: Northport", "`harbour` has no meaning"),
    ("bonus: +2", "bonus: lots", "`lots` is not an input"),
    ("title: Berth fee", "title: !!python/object/apply:os.getcwd []", "tags are not allowed"),
    ("title: Berth fee", "title: &name Berth fee", "anchors"),
    ("title: Berth fee", "title: " + "[" * 500, "nested too deeply"),
    ("{rule-table} convoy", "{rule-table} berth-fee", "is also at page.md:9"),
]


def line_of(page, text):
    return page.count("\n", 0, page.index(text)) + 1


def test_the_sound_page_has_no_fault():
    assert library(SHARED_PAGE, FEES_PAGE).faults == []


@pytest.mark.parametrize("fault", FAULTS, ids=[fault[1][:30] for fault in FAULTS])
def test_fault_is_reported_once_at_its_line(fault):
    old, new, message, *at = fault
    page = FEES_PAGE.replace(old, new, 1)
    (found,) = library(SHARED_PAGE, page).faults
    assert message in found.message
    assert found.place.line == (line_of(page, at[0]) if at else line_of(FEES_PAGE, old))


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("__import__('os')", "not allowed|no function"),
        ("a.real", "not allowed"),
        ("many[0]", "not allowed"),
        ("[x for x in many]", "not allowed"),
        ("(lambda: 1)()", "not allowed"),
        ("9 ** 9", "not allowed"),
        ("1e400", "not a plain number"),
        ("max(a, key=b)", "not allowed"),
        ("round(a / 2)", "Say which way"),
        ("clamp(a, 1)", "takes 3"),
        ("a = 1", "not a formula"),
        ("-" * 40 + "a", "nested too deeply"),
        ("a + " * 400 + "a", "too long"),
        ("(" * 400 + "a" + ")" * 400, "not a formula"),
    ],
)
def test_a_formula_is_never_code(formula, message):
    (found,) = library(formula_page(formula)).faults
    assert any(part in found.message for part in message.split("|"))


def calling(name, *called):
    calls = "".join(
        f"  - {{call: {other}, take: {{taken{index}: answer}}}}\n"
        for index, other in enumerate(called)
    )
    return formula_page("1", name).replace("steps:\n", f"steps:\n{calls}")


def test_a_cycle_names_its_tables():
    (found,) = library(
        calling("one", "two"), calling("two", "three"), calling("three", "one")
    ).faults
    assert "one → two → three → one" in found.message


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("length", "fan", "message"), [(300, 1, "too deeply"), (8, 8, "too large")]
)
def test_calls_are_limited(order, length, fan, message):
    pages = [calling(f"t{n}", *[f"t{n + 1}"] * fan) for n in range(length)]
    compiled = library(*[*pages, calling(f"t{length}")][::order])
    assert "t0" not in compiled.tables
    assert message in compiled.faults[0].message


def test_a_definition_is_limited_in_size():
    (found,) = library(formula_page("a").replace("Sum", "x" * 100_000)).faults
    assert "too large" in found.message


def test_a_lookup_needs_rows_only_where_its_condition_holds():
    lookup = "  - {lookup: a, when: %s, label: L, columns: {c: C}, rows: {1 to 5: 1}}\n"

    def faults(when):
        return library(formula_page("c").replace("steps:\n", "steps:\n" + lookup % when)).faults

    assert faults("0 < a < 6") == []
    assert "when a is 6" in faults("0 < a < 9")[0].message
    assert "a gap" in faults("b > 0")[0].message


@pytest.mark.slow
def test_mangled_definitions_never_crash():
    chance = random.Random(5)
    scraps = [
        "",
        "[]",
        "{}",
        "x",
        "[x]",
        "{x: y}",
        "[[x]]",
        "$port",
        "=",
        "{",
        "-",
        "0",
        "yes",
        "|",
    ]
    refused = 0
    for _ in range(400):
        pages = [SHARED_PAGE.split("\n"), FEES_PAGE.split("\n")]
        lines = chance.choice(pages)
        index = chance.randrange(len(lines))
        words = lines[index].split(" ")
        cut = chance.choice([i for i, word in enumerate(words) if word] or [0])
        rest = words[cut + 1 :] if chance.random() < 0.5 else []
        lines[index] = " ".join([*words[:cut], chance.choice(scraps), *rest])
        refused += bool(library(*map("\n".join, pages)).faults)
    assert refused > 150
