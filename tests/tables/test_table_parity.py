"""Python and Chromium give the same answers, traces and errors."""

import json
import random

from rulebook import InputError
from rulebook.support.project import PACKAGE
from rulebook.tables.odds import before_rolling, evaluate
from rulebook.tables.scripts import TWINS
from table_support import (
    CASES,
    COMBAT_PAGE,
    FEES_PAGE,
    GAMES,
    GUARDS_PAGE,
    SHARED_PAGE,
    formula_page,
    library,
    random_inputs,
)

IN_BROWSER = """json => {
  const [tables, trials] = JSON.parse(json);
  return JSON.stringify(trials.map(([name, given, rolled]) => {
    try {
      return RulebookTables[rolled ? "evaluate" : "beforeRolling"](tables, name, given);
    } catch (error) {
      if (error instanceof RulebookTables.InputError) return error.message;
      throw error;
    }
  }));
}"""


def in_python(tables, name, given, rolled):
    try:
        return json.loads(json.dumps((evaluate if rolled else before_rolling)(tables, name, given)))
    except InputError as error:
        return str(error)


def assert_agree(page, tables, trials):
    for script in TWINS:
        page.add_script_tag(path=PACKAGE / "static" / "tables" / f"{script}.js")
    answers = json.loads(page.evaluate(IN_BROWSER, json.dumps([tables, trials])))
    for trial, answer in zip(trials, answers, strict=True):
        assert answer == in_python(tables, *trial), trial
    assert sum(isinstance(answer, dict) for answer in answers) > len(trials) / 2


def random_trials(tables, each):
    chance = random.Random(1939)
    return [
        (name, random_inputs(table, chance), not table["die"] or chance.random() < 0.7)
        for name, table in tables.items()
        for _ in range(each)
    ]


def test_the_edition_s_cases_and_random_inputs(page, edition):
    tables = dict(edition.snapshot().catalogue)
    cases = [(case["table"], case["inputs"], True) for case in CASES]
    assert_agree(page, tables, cases + random_trials(tables, 40))


def test_every_kind_of_step(page):
    tables = library(SHARED_PAGE, FEES_PAGE, GUARDS_PAGE, COMBAT_PAGE, games=GAMES).tables
    assert_agree(page, tables, random_trials(tables, 150))


FORMS = [
    *(f"({{}} {sign} {{}})" for sign in ("+", "-", "*", "/", "//", "%")),
    *(f"round_{way}({{}})" for way in ("down", "up", "away", "toward_zero", "nearest")),
    *(f"{name}({{}}, many)" for name in ("min", "max", "sum", "mean")),
    *(f"({{}} if {{}} {test} {{}} else {{}})" for test in ("==", "!=", "<", "<=", ">", ">=")),
    *("abs({})", "sign({})", "-{}", "clamp({}, {}, {})", "count(many, {} in many or not many)"),
    "position(advance(tide, round_down({})))",
    "position(shift(tide, round_down({})))",
]


def random_formula(chance, depth):
    if not depth:
        return chance.choice(["a", "b", "3", "-7", "0.5", "1.125", "999999937"])
    form = chance.choice(FORMS)
    return form.format(*(random_formula(chance, depth - 1) for _ in range(form.count("{}"))))


def test_random_formulas(page):
    chance = random.Random(1940)
    pages = [
        formula_page(random_formula(chance, chance.randint(1, 3)), f"t{number}")
        .replace("let: answer", "let: exact")
        .replace("outputs:", "  - {let: answer, label: Whole, formula: round_up(exact)}\noutputs:")
        for number in range(200)
    ]
    compiled = library(*pages)
    assert compiled.faults == []
    assert_agree(page, compiled.tables, random_trials(compiled.tables, 5))
