"""With a lock, the check catches a rule that moved, went or changed a figure, and nothing else."""

import shutil

import pytest

from revising_support import (
    CONCORDANCE,
    DOCKS,
    GUIDE,
    LOCK,
    TOLLS,
    citations,
    commit,
    git,
    insert_clause,
    insert_rule,
    line_of,
    problems,
    sources,
)
from support import ROOT, edit, run

pytestmark = pytest.mark.slow

TOLL = "The toll is 35 coins for each vessel that enters."


def test_the_lock_has_a_line_for_each_entry_and_is_written_alike_each_time(book):
    before = sources(book)
    entries = [entry["id"] for entry in run(book, "export").json["entries"]]
    assert run(book, "lock", "--json").json["entries"] == len(entries)
    assert [line.split("\t")[0] for line in (book / LOCK).read_text().splitlines()[2:]] == entries
    assert (sources(book), problems(book)) == (before, [])


def test_without_a_lock_the_check_passes_with_a_hint(book):
    assert "rulebook lock" not in run(book, "check").err
    (book / LOCK).unlink()
    insert_clause(book)
    outcome = run(book, "check")
    assert (outcome.status, "rulebook lock" in outcome.err) == (0, True)


@pytest.mark.parametrize("insert", [insert_rule, insert_clause])
def test_an_insertion_fails_a_warm_check_until_renumber_takes_it_up(book, insert):
    before = citations(book)
    insert(book)
    found = problems(book)
    assert {code for code, _, _ in found} == {"moved-rule"} and problems(book) == found
    assert {DOCKS, TOLLS, GUIDE, CONCORDANCE} <= {file for _, file, _ in found}
    assert all("`rulebook renumber`" in line for line in run(book, "check").out.splitlines())
    assert run(book, "renumber").status == 0
    assert problems(book) == []
    assert citations(book) == before


def test_a_citation_mended_by_hand_is_not_moved_again(book):
    before = citations(book)
    insert_rule(book)
    edit(book / CONCORDANCE, "[core:1.12,", "[core:1.13,")
    run(book, "renumber")
    assert citations(book) == before


def test_a_new_citation_of_a_number_that_changed_hands_is_listed_and_not_guessed(book):
    insert_rule(book)
    (book / "guides/new.md").write_text("# New\n\nRead HM 1.12 first.\n")
    undecided = run(book, "renumber", "--json").json["undecided"]
    assert [(each["file"], each["line"]) for each in undecided] == [("guides/new.md", 3)]
    assert "HM 1.12" in (book / "guides/new.md").read_text()
    assert problems(book) == [("moved-rule", "guides/new.md", 3)]
    assert "Accepted guides/new.md:3" in run(book, "lock", "--accept", "guides/new.md:3").out
    assert problems(book) == []


def test_a_lost_rule_fails_though_nothing_cites_it_and_renumber_does_not_excuse_it(book):
    edit(book / "rules/sea/01-winds.md", "### 1.13 Rowing\n\n", "")
    assert problems(book) == [("lost-rule", "rules/sea/01-winds.md", 5)]
    run(book, "renumber", "1.22", "1.23")
    assert [code for code, _, _ in problems(book)] == ["lost-rule"]
    assert "SEA 1.13 (Rowing) is gone" in run(book, "lock", "--accept", "sea:1.13").out
    assert problems(book) == []


def test_a_rule_swallowed_by_an_unclosed_box_fails_and_cannot_be_locked_away(book):
    edit(book / DOCKS, "wrong rule.\n:::\n", "wrong rule.\n")
    assert ("markup", DOCKS, line_of(book / DOCKS, ":::{erratum}")) in problems(book)
    before = sources(book)
    assert (run(book, "lock").status, run(book, "renumber").status) == (2, 2)
    assert sources(book) == before


@pytest.mark.parametrize(
    "sentence",
    [
        TOLL.replace("35", "40"),
        TOLL.replace("35", "forty"),
        "Each vessel hands over 40 coins as it comes in.",
        "Entering costs a vessel 40.",
    ],
)
def test_a_changed_figure_names_each_place_that_still_has_the_old_one(book, sentence):
    edit(book / TOLLS, TOLL, sentence)
    places = {CONCORDANCE: "Always 35", GUIDE: "Pay 35", TOLLS: "35 * ships"}
    assert problems(book) == [
        ("changed-figure", f, line_of(book / f, w)) for f, w in places.items()
    ]
    run(book, "renumber", "2.11", "2.13")
    for file, words in places.items():
        assert problems(book)[0][:2] == ("changed-figure", file)
        edit(book / file, words, words.replace("35", "40"))
    assert problems(book) == []


def test_a_changed_cell_of_a_chart_names_the_guide_that_repeats_it(book):
    edit(book / TOLLS, "| 1 or more | 1  ", "| 1 or more | 14 ")
    edit(book / GUIDE, "at the gate", "and hire 14 pilots")
    run(book, "lock")
    edit(book / TOLLS, "| 1 or more | 14 ", "| 1 or more | 16 ")
    assert problems(book) == [("changed-figure", GUIDE, 3)]


def test_the_lock_says_what_it_accepted(book):
    edit(book / TOLLS, "is 35 coins", "is 40 coins")
    said = run(book, "lock", "--accept", "all").out
    assert "HM 2.11A has 40 where it had 35." in said and f"Accepted {GUIDE}:3" in said
    assert problems(book) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (TOLL, "On arrival every captain hands over thirty-five gold pieces."),
        (TOLL, "Any ship that comes in pays once, and pays 35."),
        ("**Amount.**", "**Price.**"),
        ("2.12 Smuggling\n\nA smuggler forfeits the whole cargo", "2.12 Cheats\n\nAll is seized"),
        ("A damaged ship pays nothing until it is repaired.", "Ships under repair go free."),
        ("**Waiver.** A damaged ship pays nothing until it is repaired.", "Damaged ships go free."),
        ("is repaired.", "is repaired, which takes 3 turns."),
    ],
)
def test_rewording_never_fails(book, old, new):
    edit(book / TOLLS, old, new)
    assert problems(book) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The toll is 35 coins, or 50% of that.", "Pay 35 coins, or half as much."),
        ("It is 35 coins, and one pilot is free.", "Pay 35 coins; the fourth pilot comes free."),
        ("It is 35 coins for 3 turns.", "For three turns, it comes to 35 coins."),
    ],
)
def test_a_figure_in_other_words_is_no_change(book, old, new):
    edit(book / TOLLS, TOLL, old)
    edit(book / GUIDE, "Pay 35 coins", "Pay 35 coins, or 50%, for 3 turns and 1 pilot")
    run(book, "lock")
    edit(book / TOLLS, old, new)
    assert problems(book) == []


def merge(book, ours, theirs):
    """Make each change on a branch of its own. Returns whether git merged them unaided."""
    commit(book)
    for branch, change in (("theirs", theirs), ("ours", ours)):
        git(book, "checkout", "-b", branch, "main")
        change()
        assert run(book, "lock").status == 0
        commit(book)
    return git(book, "merge", "theirs", check=False).returncode == 0


def test_revisions_of_different_rules_merge_in_git(book):
    assert merge(
        book,
        lambda: run(book, "renumber", "1.22", "1.23"),
        lambda: edit(book / "rules/sea/01-winds.md", "the current", "the tide"),
    )
    assert problems(book) == []


def test_a_merge_in_conflict_keeps_both_histories_and_accepts_no_stale_citation(book):
    def cite_and_move():
        (book / "guides/new.md").write_text("# New\n\nHire a crane (HM 1.21).\n")
        run(book, "renumber", "sea:1.13", "1.14")

    assert not merge(book, lambda: run(book, "renumber", "1.22", "1.21"), cite_and_move)
    assert [problem[:2] for problem in problems(book)] == [("malformed-file", LOCK)]
    assert run(book, "lock").status == 0
    assert problems(book) == [("moved-rule", "guides/new.md", 3)]
    assert "is now SEA 1.14" in run(book, "show", "sea 1.13").out
    assert "is now HM 1.22" in run(book, "show", "1.21").out
    edit(book / "guides/new.md", "1.21", "1.22")
    assert problems(book) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format\t1", "format\t2"),
        ("format\t1\n", ""),
        ("kind=chapter", "chapter"),
        ("figures=35", "figures=many"),
        ("pages=rules/core/01", "pages=rules/../../01"),
    ],
)
def test_a_damaged_lock_is_reported_and_not_overwritten(book, old, new):
    edit(book / LOCK, old, new)
    before = sources(book)
    assert [problem[:2] for problem in problems(book)] == [("malformed-file", LOCK)]
    assert run(book, "lock").status != 0 and sources(book) == before


def test_spaces_at_the_ends_of_a_lock_s_lines_do_no_harm(book):
    edit(book / LOCK, "\n", "  \n")
    assert problems(book) == []


def test_a_stored_lock_still_knows_its_book(tmp_path):
    """The sample was locked and revised, and then a rule was inserted by hand."""
    book = shutil.copytree(ROOT / "tests/data/format-2/lock", tmp_path / "book")
    assert {code for code, _, _ in problems(book)} == {"moved-rule", "changed-figure"}
    assert run(book, "show", "1.22", "--json").json["id"] == "core:3.13"
    assert "has been removed" in run(book, "show", "sea 1.13").err
    assert run(book, "renumber", "--json").json["moved"] == [["core:1.13", "core:1.14"]]
    assert [file for _, file, _ in problems(book)] == [CONCORDANCE, GUIDE, "rules/core/03-tolls.md"]
    run(book, "build")
    assert "03-tolls.html" in (book / "_build/html/rules/core/02-tolls.html").read_text()
