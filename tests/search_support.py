"""The small project, with what search reads: a vocabulary, questions, guides and missing topics."""

from support import SMALL_PROJECT

SEARCH_PROJECT = {
    **SMALL_PROJECT,
    "crossref/vocabulary.yaml": """\
format: 1
subjects:
  Norland: [Norlander]
  Sudmark: [Sudish]
same:
  clipper: [tall ship, windjammer]
related:
  - [coin, money, hard cash]
""",
    "rules/glossary.md": """\
# Glossary

```{glossary}
HD
Harbour dues
  What a ship pays the quartermaster (2.11).
```
""",
    "crossref/absent.yaml": """\
format: 1
topics:
  Shipwrights:
    in: core:5
    questions:
      - What does a new hull cost?
      - How do I build a ship?
""",
    "guides/mooring.md": "# Mooring step by step\n\n## Knots\n\nA bowline never slips.\n",
    "guides/countries/norland.md": "# Norland\n\n```{rules-about}\n:kind: country\nNorland\n```\n",
    "rules/sea/04-pirates.md": """\
# 4 Pirates

## 4.1 Boarding

### 4.11 Odds

A 2-3 cutter boards at 1:1 with a -1 DM, in hex B45. The US does not board.

:::{questions}
Can buccaneers steal my cargo?
:::

:::{example}
A walrus watches.
:::

### 4.12 Ransom

Captives cost 3 or 2 coins, with 1 DM, and owe harbour dues.

### 4.13 Prizes

A prize owes HD. It sails round the Großer Belt, or through the 北方海域, to be sold.

:::{ruling}
:source: Answers 3
:date: 2024-03-31
A derelict is no prize.
:::

:::{erratum}
:minor:
The print has prise for prize, and a stray ampersand.
:::

## 4.2 Convoys

### 4.21 Norland's escorts

An escort has one gun.

### 4.22 Sudmark's escorts

An escort has two guns. Escorts escort convoys.
""",
}


def found(book, query, /, **options):
    return [result["id"] for result in book.search(query, **options)["results"]]


def notices(book, query, /, **options):
    return " ".join(book.search(query, **options)["notices"])
