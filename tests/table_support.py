"""Made-up tables that use every part of the language, and ways to compile and feed them."""

import json
import re

from rulebook.book.model import Game
from rulebook.sphinxext.read.table_blocks import DEFINITIONS
from rulebook.support.yamlnodes import Place
from rulebook.tables.library import Definition, Library
from support import ROOT, SMALL_PROJECT

_CASE_LINES = (ROOT / "tests/data/table-cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in _CASE_LINES]

SHARED_PAGE = """\
# Shared

```{rule-choices} tide
[low, rising, high: High water]
```

```{rule-pattern} landing
blanks:
  port:
  bonus: 0
  extras: []
  results: {}
title: Landing at $port
inputs:
  roll: {label: Die roll, type: die, odds: outcome}
  crew: {label: Crew, type: count, help: Hands aboard.}
steps:
  - let: modifier
    label: Net modifier
    modifiers:
      - {add: $bonus, text: The pilots of $port.}
      - {add: +1, each: crew // 5, text: Every five hands., rule: HM 1.11A}
      - $extras
  - {let: total, label: Total, formula: roll + modifier}
  - lookup: total
    label: Landing
    ruling: true
    columns:
      outcome: {label: Outcome, choices: [wrecked, waits, moors]}
    rows:
      1 or less: {outcome: wrecked, text: The ship is lost off $port.}
      2-4: {outcome: waits, text: It waits for dawn (HM 1.12).}
      5 or more: {outcome: moors, text: It moors.}
      $results:
outputs: [modifier, outcome]
assumptions:
  - {when: crew > 0, text: Cooks count as hands.}
```
"""

FEES_PAGE = """\
# 4 Fees

## 4.1 Charts

### 4.11 Berth fees

- A. Fees follow the chart.

  ```{rule-table} berth-fee
  title: Berth fee
  about: What a ship pays to moor.
  rule: 4.11A
  inputs:
    ship: {label: Ship, choices: [raft, barge, clipper, 3-5]}
    masts: {label: Masts, range: 1 to 4, when: ship == "clipper"}
    tide: {label: Tide, choices: tide, default: low}
    damaged: {label: The ship is damaged, type: boolean}
  steps:
    - lookup: ship
      label: Fees by ship
      columns:
        base: {label: Base fee, group: Coins}
        crew:
          heading: Crew
          cell: "{least}:{most}"
          parts: {least: Least crew, most: Most crew}
        cargo: {label: Cargo, type: list, choices: [tea, coal]}
      rows: |
        | ship       | base        | crew      | cargo     | rule  |
        |------------|-------------|-----------|-----------|-------|
        | raft       | -           | 0:2 as 2† | -         | 1.11C |
        | barge, 3-5 | 3           | 1:4       | coal      |       |
        | otherwise  | = 2 * masts | 5:9       | coal, tea |       |
      footnotes:
        †: A raft may drift (1.12).
    - lookup: tide
      across: damaged
      label: Surcharge
      columns: {surcharge: Surcharge}
      rows: |
        | tide            | no | yes |
        | low             | 2  | 0   |
        | rising or later | 1  | 0   |
    - let: fee
      label: Fee
      cases:
        - {when: damaged, then: 0, rule: 2.11B, text: A damaged ship pays nothing.}
        - otherwise: base + surcharge
  outputs:
    - fee
    - most: {when: ship != "raft"}
    - cargo
  assumptions:
    - >-
      The toll of 2.11A is paid apart, and a fee
      of `1.25` would round down (see 1.12).
  ```

  ```{adjudication} berth-fee
  title: A clipper at high water
  given: {ship: clipper, masts: 3, tide: high}
  expect:
    fee: 7
  ```

### 4.12 Convoys

```{rule-table} convoy
title: Convoy <b>fees</b>
rule: 4.12
inputs:
  loads: {label: Loads, type: integers}
  escorts: {label: Escorts, type: count}
  flags: {label: Flags, type: list, choices: [red, blue]}
steps:
  - {refuse: "{escorts} escorts cannot guard nothing.", when: escorts > 0 and not loads}
  - {let: average, label: Average load, when: loads, formula: mean(loads)}
  - {call: berth-fee, given: {ship: barge}, take: {each: fee}}
  - lookup: escorts
    label: Escort dues
    accumulate: true
    columns: {dues: Dues, salute: {label: Salute, type: boolean}}
    rows:
      1 or more: {dues: 2}
      3 or more: {dues: 5, salute: yes}
  - let: total
    label: Total
    formula: round_up(each * average) + dues + count("red" in flags)
outputs: [total, salute]
notes:
  - {when: '"blue" in flags', text: The books disagree on blue flags (SEA 3.11).}
```

### 4.13 Landings

```{rule-table} landing-north
pattern: landing
rule: 4.13
with:
  port: Northport
  bonus: +2
  extras:
    - {add: -3, when: fog, text: Fog.}
    - {add: -sign(so_far), shown: ±1, text: Drift.}
  results:
    5 or more: {text: It moors at the north quay.}
inputs:
  fog: {label: Fog, type: boolean}
```

```{table-result} berth-fee
given: {ship: raft}
draw: row
```
"""

TABLE_FILES = {
    "tables/shared.md": SHARED_PAGE,
    "rules/core/04-fees.md": FEES_PAGE,
    "tables/index.md": "# Calculators\n\n```{listing} tables\n```\n",
    "guides/barges.md": "# Barges\n\n```{table-result} berth-fee\ngiven: {ship: barge}\n```\n",
}

GUARDS_PAGE = """\
# 5 Guards

## 5.1 The watch

### 5.11 Guarding the quay

```{rule-table} guard-post
title: One guard post
rule: 5.11
games: [voyage]
inputs:
  post: {label: Post, range: 1 to 500}
  storm: {label: A storm is blowing, type: boolean}
  morale: {label: Morale, range: -9 to 9, default: 0, remember: morale}
steps:
  - let: guards
    label: Guards at the post
    cases:
      - {when: post == 1 and game == "voyage", then: 3, text: The gate is doubly watched.}
      - {when: storm, then: 2, text: A storm takes two.}
      - {otherwise: 1, text: One will do.}
outputs: [guards]
```

```{rule-table} quay-guard
title: Guard of the quay
rule: 5.11
serves: [1.12]
inputs:
  posts: {label: Posts, range: 0 to 200, by_game: {voyage: 4}}
  present: {label: Guards present, type: count, range: 0 to 99}
  morale: {label: Morale, range: -9 to 9, default: 0, remember: morale}
  dogs: {label: Dogs, range: 0 to 9, default: 2, when: game != "basic"}
  storm: {label: A storm is blowing, type: boolean}
  gates: {label: Gates, type: list, choices: [north, south, east]}
  locked: {label: Locked gates, type: list, choices: [north, south, east]}
steps:
  - {refuse: Only a gate can be locked., when: locked - gates}
  - call: guard-post
    each: {post: posts}
    given: [storm]
    quiet: true
    sum:
      needed: {label: Guards needed, add: guards}
  - {let: short, label: Guards short, formula: "max(0, needed - present - morale)"}
  - {let: open, label: Open gates, formula: gates - locked}
outputs: [needed, short]
tallies:
  missing:
    guard(s): short
    2-3 dog(s): max(0, 2 - dogs)
    a lock: count(open) > 0
verdict:
  - {when: posts == 0, moot: true, rule: 1.11C, text: A quay without posts is not guarded.}
  - {when: missing, text: "Not met: add {missing}."}
  - "Met, with {present} guard(s)."
rulings:
  - {when: open, text: "Lock {open} (1.11A)."}
notices:
  - {when: game == "basic" and storm, text: The basic game has no storms.}
```

```{adjudication} quay-guard
given: {posts: 1}
expect: {short: 1}
```
"""

GAMES = [
    Game("basic", "Basic", ["core"], [], []),
    Game("voyage", "Long voyage", ["core", "sea"], [], []),
]
COMBAT_PAGE = """\
```{rule-table} boarding
title: Boarding
rule: 5.11
inputs:
  odds: {label: Odds, choices: [1:2, 1:1, 1.5:1, 3:1, 16, 16+]}
  by: {label: Column shifts, range: -99 to 99, default: 0}
  fought: {label: It is fought, type: boolean, default: true}
  drm: {label: Modifier, choices: [-1, 0, +1], default: 0}
steps:
  - {let: column, label: Column, formula: "shift(odds, by)"}
  - {let: held, label: Column held, when: fought, formula: odds}
  - {let: later, label: Later column, formula: "shift(held, by)"}
  - lookup: column
    label: Losses
    columns: {losses: Losses}
    rows:
      1:2 to 1.5:1: 0
      3:1, 16: 1
      16+: 2
outputs: [column, later, losses]
verdict:
  - {when: column == "16+", text: "A rout at {drm}."}
  - "Fought at {column}."
```
"""
GUARD_FILES = {
    "guides/watch.md": "# Watch\n\n```{table-calculator} quay-guard\n```\n",
    "rules/core/05-guards.md": GUARDS_PAGE,
    "crossref/books.yaml": SMALL_PROJECT["crossref/books.yaml"]
    + """\
games:
  basic: {title: Basic, books: [core]}
  voyage: {title: Long voyage, books: [core, sea]}
""",
}

_BLOCK = re.compile(r"^( *)```\{([a-z-]+)\} (\S+)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def blocks(page, file="page.md"):
    """Each directive of a page: its name, its argument, its body and its place."""
    for found in _BLOCK.finditer(page):
        yield found[2], found[3], found[4], Place(file, page.count("\n", 0, found.start()) + 1)


def library(*pages, book="core", games=()):
    definitions = (
        Definition(DEFINITIONS[directive], name, body, place, place.below(1), book)
        for page in pages
        for directive, name, body, place in blocks(page)
        if directive in DEFINITIONS
    )
    return Library(definitions, {"hm": "core"}, games)


def formula_page(formula, name="sum"):
    """A table of one formula over whole numbers `a` and `b`, a list `many` and a choice `tide`."""
    return f"""\
```{{rule-table}} {name}
title: Sum
rule: 1.11
inputs:
  a: {{label: A, default: 0}}
  b: {{label: B, default: 0}}
  many: {{label: Many, type: integers}}
  tide: {{label: Tide, choices: [low, rising, high], default: low}}
steps:
  - let: answer
    label: Answer
    formula: >-
      {formula}
outputs: [answer]
```
"""


def random_inputs(table, random):
    """Inputs that are mostly sound, and now and then missing, out of range or misspelt."""
    given = {}
    for field in table["inputs"]:
        kind = table["kinds"][field["name"]]
        if field["default"] is None or random.random() < 0.7:
            given[field["name"]] = _random_value(kind, random)
    if table["games"] and random.random() < 0.6:
        given["game"] = random.choice(list(table["games"]))
    if random.random() < 0.1:
        name = random.choice(table["inputs"])["name"]
        given[name] = random.choice([None, "", "nonsense", "1.5", "-99999", "+2", " TRUE "])
        given = {key: value for key, value in given.items() if value is not None}
    return given


def _random_value(kind, random):
    def number():
        reach = random.choice([3, 12, 60])
        low = max(kind.get("min", -reach), min(-reach // 3, kind.get("max", 0)))
        return random.randint(low, min(kind.get("max", low + reach), low + reach))

    match kind["type"]:
        case "boolean":
            return random.random() < 0.5
        case "choice":
            return random.choice(kind["choices"])
        case "list":
            return [choice for choice in kind["choices"] if random.random() < 0.4]
        case "integers":
            return [number() for _ in range(random.randint(0, 3))]
    return number()
