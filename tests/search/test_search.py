"""Search on a small made-up book: what a query may say, and what an answer holds."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import InputError, Rulebook
from rulebook.search.analysis import words
from support import SMALL_PROJECT, run, write_files

FILES = {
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
  What a ship pays (2.11).
```
""",
    "guides/mooring.md": "# Mooring step by step\n",
    "guides/countries/norland.md": "# Norland\n",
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

A prize owes HD.

## 4.2 Convoys

### 4.21 Norland's escorts

An escort has one gun.

### 4.22 Sudmark's escorts

An escort has two guns. Escorts escort convoys.
""",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("search"), FILES)


@pytest.fixture(scope="module")
def book(root):
    return Rulebook.open(root)


def found(book, query, /, **options):
    return [result["id"] for result in book.search(query, **options)["results"]]


def notices(book, query):
    return " ".join(book.search(query)["notices"])


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *(
            (word, "sea:4.11")
            for word in ("2-3", "2–3", "1:1", "-1 DM", "−1", "b45", "U.S.", "not")
        ),
        ("buccaneers", "sea:4.11"),  # only a question has it
        ("walrus", "sea:4.11"),  # only a note
        ("windjammers", "core:1.11B"),
        ("tall ships", "core:1.11B"),
        ("hard cash for captives", "sea:4.12"),
        ("damaged ships paying", "core:2.11B"),
        ("Norlander escort", "sea:4.21"),
        ("Sudish escort", "sea:4.22"),
        ("RÁFTS", "core:1.11C"),
        ("what does 1.12 say of the toll", "core:1.12"),
    ],
)
def test_the_first_result(book, query, first):
    assert found(book, query)[0] == first


def test_related_words_find_each_other(book):
    assert set(found(book, "money")) == set(found(book, "hard cash")) == {"core:2.11A", "sea:4.12"}


def test_abbreviations_work_both_ways(book):
    assert set(found(book, "HD")[:2]) == {"sea:4.12", "sea:4.13"}
    assert found(book, "harbour dues") == found(book, "HD")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("bagres", "barges"),
        ("lihgthuose", "lighthouse"),
        ("windjamer", "windjammer"),
        ("damagedship", "damaged ship"),
        ("capti", "captives"),
        ("lighth", "lighthouse"),
    ],
)
def test_a_slip_finds_what_was_meant(book, typed, meant):
    assert found(book, typed)[0] == found(book, meant)[0]
    assert f"“{meant}”" in notices(book, typed)


def test_a_phrase_is_exact(book):
    assert found(book, '"share a berth"') == ["core:1.11A"]
    assert found(book, "“owes the toll” ship") == ["sea:3.11"]
    assert found(book, '"with a"') == ["sea:4.11"]
    for nowhere in ('"berth a share"', '"share a betrh"', '"steal my cargo"', '"dawn tolls" ship'):
        assert found(book, nowhere) == []


def test_a_result_shows_its_best_clause(book):
    (result,) = book.search("barge")["results"]
    assert result["url"] == "rules/core/01-docks.html#1.11A"
    assert (result["label"], result["title"]) == ("HM 1.11A", "Mooring")
    assert result["above"] == ["Docks", "Berths"]
    assert [result["snippet"][a:b] for a, b in result["highlights"]] == ["Barges", "barges"]


def test_one_result_a_rule(book):
    assert len(found(book, "barges clippers rafts")) == 1


def test_a_heading_leads_to_its_rules(book):
    assert found(book, "1.1") == ["core:1.1", "core:1.11", "core:1.12"]
    assert set(found(book, "shelter")) == {"sea:3.11"}


def test_a_book_narrows(book):
    assert found(book, "toll", book="sea") == found(book, "toll", book="SEA") == ["sea:3.11"]
    assert found(book, "2.11", book="sea") == ["sea:3.11"]
    with pytest.raises(InputError, match="core, sea"):
        book.search("toll", book="air")


@pytest.mark.parametrize("query", ["7.11A", "7.11", "rule 7", "HM 7.12", "lighthouse upkeep"])
def test_an_absent_rule_gives_a_notice_and_its_citers(book, query):
    assert found(book, query)[0] == "core:1.11B"
    assert re.search("(not in|outside) this edition", notices(book, query))


def test_a_wrong_number_gives_the_nearest(book):
    assert found(book, "2.11Z")[0] == "core:2.11"
    assert "no rule 2.11Z" in notices(book, "2.11Z")
    assert found(book, "99.99") == []


def test_only_weak_results_bring_a_warning(book):
    assert "outside this edition" in notices(book, "ship kamikaze zeppelin")
    assert notices(book, "ship leaves at dawn") == ""


@pytest.mark.parametrize(
    ("query", "kind", "url"),
    [
        ("HD", "glossary", "rules/glossary.html#term-HD"),
        ("mooring steps", "guide", "guides/mooring.html"),
        ("how many guns has a Norlander escort", "country", "guides/countries/norland.html"),
        ("pirates", "chapter", "rules/sea/04-pirates.html#4"),
    ],
)
def test_also(book, query, kind, url):
    assert (kind, url) in [(offer["kind"], offer["url"]) for offer in book.search(query)["also"]]


PIECES = st.sampled_from([*"\"'()[]*?:~^\\-+. \n\0§🚢", "NOT", "OR", "toll", "2.11", "a", "\udcff"])


@given(st.text(max_size=60) | st.lists(PIECES, max_size=20).map("".join))
def test_no_query_breaks_it(book, query):
    answer = book.search(query, 3)
    assert len(answer["results"]) <= 3
    for result in answer["results"]:
        assert all(words(result["snippet"][start:end]) for start, end in result["highlights"])


def test_the_command(root):
    out = run(root, "search", "harbour", "deus").out
    for shown in ("Read “deus” as “dues”.", "SEA 4.12  Ransom", "Pirates > Boarding", "(glossary"):
        assert shown in out
    assert run(root, "search", "-1", "DM", "--json").json["results"][0]["id"] == "sea:4.11"
    assert (run(root, "search").status, run(root, "search").out) == (0, "Nothing found.\n")
    assert run(root, "search", "x" * 500).status == 0
    refused = run(root, "search", "x" * 501)
    assert refused.status == 2 and "500 characters" in refused.err


def test_a_malformed_vocabulary_is_refused_with_its_line(project):
    write_files(project, {"crossref/vocabulary.yaml": "same:\n  ship: boat\n"})
    outcome = run(project, "search", "ship")
    assert outcome.status == 2 and "crossref/vocabulary.yaml:2: expected a list" in outcome.err
