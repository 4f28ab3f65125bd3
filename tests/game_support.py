"""The small project, with three games and a mark of each kind."""

from support import SMALL_PROJECT

DOCKS = "rules/core/01-docks.md"
GAMES_PROJECT = SMALL_PROJECT | {
    "crossref/books.yaml": SMALL_PROJECT["crossref/books.yaml"]
    + """\
boxes: {classic: First edition}
games:
  basic: {title: Basic, books: [core], boxes: [classic]}
  voyage: {title: Long voyage, books: [core, sea]}
  pirates: {title: With pirates, books: [core, sea]}
""",
    "crossref/concordance.yaml": "format: 1\ncounterparts:\n  - rules: [sea:3.11, core:2.11B]\n",
    "guides/sailing.md": """\
# Sailing

- Raiders moor anywhere (HM 1.11A).
- Storms change nothing (HM 2.11, SEA 3.11).
""",
    DOCKS: """\
# 1 Docks

## 1.1 Berths

### 1.11 Mooring

- A. **Raiders.** A raider takes any berth.

  :::{games} pirates
  :otherwise: classic
  :::

- B. Rafts moor free.

:::{classic}
Each ship has its own berth.
:::

### 1.12 Leaving

- A ship may leave at dawn.
- A ship may leave by night.

  :::{games} basic
  :::

:::{games} pirates
:otherwise: 2.11

A captive pays a ransom.

```{rule-table} ransom
title: Ransom
rule: 1.12
about: What a captive pays.
inputs:
  crew: {label: Crew, range: 1 to 9}
steps:
  - lookup: crew
    label: Ransom by crew
    columns: {coins: Coins}
    rows: {1 to 4: {coins: 2}, 5 to 9: {coins: 5}}
outputs: [coins]
```

```{adjudication} ransom
title: A small crew
given: {crew: 3}
expect: {coins: 2}
```
:::

## 1.2 Convoys

:::{games} voyage pirates
:otherwise: 2.11
:::

### 1.21 Escorts

- A. A convoy needs one escort.
""",
}
