"""Search on the real edition: its quality may not fall."""

import pytest

from benchmarks.search_queries import halves, hold_out, score
from rulebook.search import Searcher, open_index


@pytest.fixture(scope="module")
def model(edition):
    return edition.snapshot().model


@pytest.fixture(scope="module")
def searcher(edition):
    return edition.snapshot().searcher


def ranking(model, searcher):
    return lambda query: [model.rule_of(r["id"]) for r in searcher.search(query, 3)["results"]]


@pytest.mark.parametrize("cases", halves(), ids=["tuning", "check"])
def test_players_queries(model, searcher, cases):
    result = score(ranking(model, searcher), cases)
    assert result.first >= 0.85 and result.top_three >= 0.95


def test_questions_that_the_index_has_not_seen(model, tmp_path):
    fewer, cases = hold_out(model, 1)
    result = score(ranking(model, Searcher(open_index(fewer, tmp_path / "index"))), cases)
    assert result.first >= 0.5 and result.top_three >= 0.74


def test_no_benchmark_query_is_in_the_vocabulary(model):
    names = {n.lower() for groups in model.vocabulary.values() for group in groups for n in group}
    # A query that is just the name of a thing cannot be told from that name.
    queries = {case.query.lower() for half in halves() for case in half if case.kind != "term"}
    assert not names & queries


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


def test_every_calculator_is_offered_by_its_title(model, searcher):
    for table in model.tables.values():
        assert table.url in [offer["url"] for offer in searcher.search(table.title, 1)["also"]]


def test_a_tables_text_finds_its_rule(model, searcher):
    for table in (table for table in model.tables.values() if table.owner):
        results = searcher.search(f'"{table.title}"', 100)["results"]
        assert model.rule_of(table.owner) in [model.rule_of(result["id"]) for result in results]
