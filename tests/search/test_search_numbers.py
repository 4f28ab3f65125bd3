"""Rule numbers in a query: held, absent, moved, or among other words."""

import pytest

from revising_support import DOCKS, NEW_RULE, locked_book
from rulebook import Rulebook
from search_support import SEARCH_PROJECT, found, notices
from support import edit, run, write_files


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return Rulebook.open(write_files(tmp_path_factory.mktemp("numbers"), SEARCH_PROJECT))


@pytest.mark.parametrize(
    "query", ["see 1.12", "1.12 toll", "r1.12", "toll r1.12", "what does HM 1.12 say of the toll"]
)
def test_a_number_leads_wherever_it_stands(book, query):
    assert found(book, query)[0] == "core:1.12"


@pytest.mark.parametrize("query", ["7.11A", "7.11", "rule 7", "HM 7.12"])
def test_an_absent_rule_gives_a_notice_and_its_citers(book, query):
    assert found(book, query)[0] == "core:1.11B"
    assert "not in this edition" in notices(book, query) and book.search(query)["absent"]


def test_a_wrong_number_gives_the_nearest(book):
    assert found(book, "2.11Z")[0] == "core:2.11"
    assert "no rule 2.11Z" in notices(book, "2.11Z")
    assert found(book, "99.99") == []


@pytest.mark.parametrize(("query", "chosen"), [("sea 2.11", None), ("2.11", "sea")])
def test_a_number_of_another_book_is_shown(book, query, chosen):
    assert found(book, query, book=chosen)[0] == "core:2.11"
    assert notices(book, query, book=chosen) == "SEA has no rule 2.11. HM 2.11 is shown."


def test_last_years_number_leads_to_its_rule(tmp_path):
    book = Rulebook.open(locked_book(tmp_path))
    assert run(tmp_path, "renumber", "core:1.13", "1.14").status == 0
    for query in ("HM 1.13", "pilots in HM 1.13"):
        assert found(book, query)[0] == "core:1.14"
        assert notices(book, query).startswith("HM 1.13 is now HM 1.14")
    edit(tmp_path / DOCKS, "### 1.14", NEW_RULE.replace("1.12", "1.13") + "### 1.14")
    assert run(tmp_path, "lock").status == 0
    assert found(book, "HM 1.13")[:2] == ["core:1.13", "core:1.14"]
    assert "HM 1.14" in notices(book, "HM 1.13")
