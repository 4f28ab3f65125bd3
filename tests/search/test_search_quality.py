"""Search on the real edition: its quality may not fall."""

import re
from statistics import mean

import pytest

from benchmarks.search_queries import HARD, TIDY, read_cases, score
from rulebook.search import Searcher
from rulebook.search.analysis import words
from support import needs_shared

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def model(edition):
    return edition.snapshot().model


@pytest.fixture(scope="module")
def searcher(edition):
    """By words alone."""
    return Searcher(edition.snapshot().searcher.index)


@pytest.fixture(scope="module")
def by_meaning(edition):
    return Searcher(edition.snapshot().searcher.index, by_meaning=True)


def scored(model, searcher, cases):
    def hits(case):
        wanted, results = set(map(model.rule_of, case.relevant)), searcher.search(case.query, 3)
        return [model.rule_of(result["id"]) in wanted for result in results["results"]]

    return score(hits(case) for case in cases if case.relevant)


def test_tidy_queries_by_words_alone(model, searcher):
    result = scored(model, searcher, read_cases(TIDY))
    assert result.first >= 0.83 and result.top_three >= 0.95


def test_tidy_queries(model, by_meaning):
    result = scored(model, by_meaning, read_cases(TIDY))
    assert result.first >= 0.92 and result.top_three >= 0.98


@needs_shared
def test_mid_game_queries(model, by_meaning):
    cases = read_cases(HARD)
    result = scored(model, by_meaning, cases)
    assert result.first >= 0.76 and result.top_three >= 0.88
    told = {True: [], False: []}
    for case in cases:
        told[bool(case.relevant)].append(bool(by_meaning.search(case.query, 1)["absent"]))
    assert mean(told[False]) >= 0.75 and mean(told[True]) <= 0.04


@pytest.mark.parametrize(
    ("query", "topic"),
    [
        ("attrition", "Attrition combat"),
        ("How does supply work?", "Supply and isolation"),
        ("Where do I build Commonwealth units?", None),
        ("How much does it cost to declare war on Portugal?", None),
        ("Japan", None),
        ("mobilization", None),
    ],
)
def test_the_notice_on_plain_questions(by_meaning, query, topic):
    assert by_meaning.search(query)["absent"] == (topic and {"topic": topic})


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("How many German units can I put in Finland?", "five Axis factors"),
        ("How much does Japan have to keep in Manchuria?", "45 BRPs"),
    ],
)
def test_the_first_snippet_has_the_figure(by_meaning, query, answer):
    assert answer in by_meaning.search(query)["results"][0]["snippet"]


def test_no_benchmark_query_is_in_the_index(model):
    own = [name for groups in model.vocabulary.values() for group in groups for name in group]
    own += [asked for topic in model.topics for asked in topic.questions]
    cases = [case for file in (TIDY, HARD) if file.is_file() for case in read_cases(file)]
    # A query that is just the name of a thing cannot be told from that name.
    queries = {" ".join(words(case.query)) for case in cases if case.kind != "term"}
    assert not queries & {" ".join(words(text)) for text in own}


def test_every_number_puts_its_entry_first(model, searcher):
    forms = [
        "{book} {number}",
        "{key}",
        "{book} rule {number}.",
        "{book} §{comma}",
        "{book}{lower}",
    ]
    for turn, (key, entry) in enumerate(model.entries.items()):
        number = entry.number
        typed = forms[turn % len(forms)].format(
            key=key,
            book=entry.book,
            number=number,
            comma=number.replace(".", ","),
            lower=number.lower(),
        )
        assert searcher.search(typed, 1)["results"][0]["id"] == key, typed


def test_a_number_that_two_books_use(searcher):
    answer = searcher.search("7.31")
    assert answer["results"][0]["id"] == "gst:7.31"
    assert "AWAW 7.31" in answer["notices"][0]


@pytest.mark.parametrize("query", ["rule 20", "awaw 20", "18.52", "22.1", "rule 9"])
def test_a_missing_chapter_is_named_in_the_likeliest_book(searcher, query):
    assert re.match(
        r"AWAW chapter \d+ is not in this edition", searcher.search(query)["notices"][0]
    )


def test_every_calculator_is_offered_by_its_title(model, searcher):
    for table in model.tables.values():
        assert table.url in [offer["url"] for offer in searcher.search(table.title, 1)["also"]]


def test_a_tables_text_finds_its_rule(model, searcher):
    for table in (table for table in model.tables.values() if table.owner):
        results = searcher.search(f'"{table.title}"', 100)["results"]
        assert model.rule_of(table.owner) in [model.rule_of(result["id"]) for result in results]
