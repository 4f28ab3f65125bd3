"""Recording is not accepting: a finding stays until it is mended, or a person names it."""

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
from rulebook.revision.lock.pairing import pair_entries
from support import ROOT, edit, run, write_files

pytestmark = pytest.mark.slow

GLOSSARY, NEW_GUIDE = "rules/glossary.md", "guides/new.md"
PILOTS = "### 1.13 Pilots\n\nA pilot guides one vessel each turn. <!-- Once 1.12. -->\n\n"
PIRACY = "### 1.13 Piracy\n\nA raider may board one vessel each turn, and rob it.\n\n"


def lock(book, *arguments):
    outcome = run(book, "lock", *arguments, "--json")
    assert outcome.status == 0, outcome.err
    return outcome.json


def places(found):
    return sorted({(each["code"], each["file"], each["line"]) for each in found})


def codes(book):
    return {code for code, _, _ in problems(book)}


@pytest.mark.parametrize("insert", [insert_rule, insert_clause])
def test_an_insertion_can_be_mended_however_often_it_was_locked(book, insert):
    before = citations(book)
    insert(book)
    found, locked = sorted(set(problems(book))), lock(book)
    assert (places(locked["pending"]), locked["accepted"]) == (found, [])
    written = sources(book)
    lock(book)
    assert (sources(book), sorted(set(problems(book)))) == (written, found)
    run(book, "renumber")
    assert (problems(book), citations(book)) == ([], before)


def test_a_pending_citation_outlasts_rewording_a_new_file_name_and_a_fault(book):
    insert_rule(book)
    lock(book)
    edit(book / GLOSSARY, "One who steers", "Whoever holds the helm")
    (book / GUIDE).rename(book / NEW_GUIDE)
    edit(book / TOLLS, "title: Toll\n", "title: [Toll\n")
    lock(book)
    edit(book / TOLLS, "title: [Toll\n", "title: Toll\n")
    lock(book)
    run(book, "renumber")
    assert "(HM 1.14)" in (book / GLOSSARY).read_text() and problems(book) == []
    assert "C and 1.13." in (book / NEW_GUIDE).read_text()
    assert "| 1.14 |" in (book / TOLLS).read_text()


def test_a_sentence_that_now_speaks_of_the_new_rule_is_not_rewritten(book):
    insert_rule(book)
    lock(book)
    edit(book / GLOSSARY, "One who steers (HM 1.13)", "Needed for leaving (HM 1.13)")
    run(book, "renumber")
    assert problems(book) == [("moved-rule", GLOSSARY, 5)]
    assert "(HM 1.13)" in (book / GLOSSARY).read_text()


def test_accepting_settles_just_what_is_named(book):
    insert_rule(book)
    edit(book / TOLLS, "is 35 coins", "is 40 coins")
    before = set(problems(book))
    accepted = lock(book, "--accept", f"{GLOSSARY}:5", "--accept", f"./{CONCORDANCE}:9")["accepted"]
    assert places(accepted) == [("changed-figure", CONCORDANCE, 9), ("moved-rule", GLOSSARY, 5)]
    assert set(problems(book)) == before - set(places(accepted))
    accepted = lock(book, "--accept", "HM 2.11a")["accepted"]
    assert {each["subject"] for each in accepted} == {"core:2.11A"}
    run(book, "renumber")
    assert "(HM 1.13)" in (book / GLOSSARY).read_text() and problems(book) == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (f"--accept {GUIDE}:1", "no finding at"),
        ("--accept 2.12", "No finding is about"),
        (f"--accept {GLOSSARY}:5", "leads nowhere"),
        ("--same 9.99 1.14", "no entry 9.99"),
        ("--different 1.11 9.99", "no 9.99"),
        ("--same 1.13 1.14", "core:1.13 or sea:1.13"),
        ("--same 1.11 1.14 --same 1.21 1.14", "twice"),
    ],
)
def test_what_names_nothing_is_refused(book, arguments, said):
    edit(book / DOCKS, "### 1.13 ", "### 1.14 ")
    before, outcome = sources(book), run(book, "lock", *arguments.split())
    assert (outcome.status, sources(book)) == (2, before) and said in outcome.err


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (TOLLS, "### 2.12", "- C. **Credit.** A known captain pays later.\n\n### 2.12"),
        (DOCKS, "Fish rots", "Unlike grain (2.12), fish rots"),
        (GUIDE, "A voyage earns", "A long voyage (HM 2.11A) earns"),
        (TOLLS, "| 0      | 1.2  |", "| 0      | 1.21 |"),
        (CONCORDANCE, "[sea:3.11]", "[sea:3.11, sea:1.13]"),
    ],
)
def test_what_is_new_fails_until_it_is_recorded(book, file, old, new):
    edit(book / file, old, new)
    assert problems(book) == [("unlocked", file, line_of(book / file, new))]
    assert "`rulebook lock`" in run(book, "check").out
    assert (lock(book)["pending"], problems(book)) == ([], [])


def test_an_owner_s_copy_needs_no_lock_and_stays_out_of_it(book):
    before = (book / LOCK).read_bytes()
    write_files(book, {"local/rules/core/07-lights.md": "# 7 Lights\n\n## 7.1 Oil\n\nSee 1.11.\n"})
    found = run(book, "check", "--json").json
    assert all(each["code"] != "unlocked" for each in found["problems"] + found["warnings"])
    lock(book)
    assert (book / LOCK).read_bytes() == before


def test_an_older_version_of_a_file_does_not_pass_for_new_citations(book):
    glossary = (book / GLOSSARY).read_text()
    run(book, "renumber", "hm:1.13", "1.12")
    (book / GLOSSARY).write_text(glossary)
    assert places(lock(book)["pending"]) == [("moved-rule", GLOSSARY, 5)]


def test_a_reworded_citation_does_not_pass_for_its_missing_neighbour(book):
    """A merge may bring such a text, written before the two rules changed places."""
    write_files(book, {NEW_GUIDE: "# New\n\nUse a crane (HM 1.21).\n\nMind the fish (HM 1.22).\n"})
    run(book, "renumber", "1.22", "1.21")
    write_files(book, {NEW_GUIDE: "# New\n\nMind the herring (HM 1.22).\n"})
    assert problems(book) == [("moved-rule", NEW_GUIDE, 3)]


@pytest.mark.parametrize("between", [None, (), ("--accept", "all")])
def test_an_unrelated_rule_that_takes_a_number_does_not_take_its_citations(book, between):
    edit(book / DOCKS, PILOTS, "")
    if between is not None:
        lock(book, *between)
    edit(book / DOCKS, "## 1.2 ", f"{PIRACY}## 1.2 ")
    lock(book)
    assert codes(book) == {"lost-rule"} and ("lost-rule", GLOSSARY, 5) in problems(book)
    lock(book, "--accept", "core:1.13")
    assert problems(book) == []


@pytest.mark.parametrize("number", ["1.13", "1.14"])
@pytest.mark.parametrize("is_locked_between", [False, True])
def test_other_words_under_the_same_title_do_not_keep_its_citations(
    book, number, is_locked_between
):
    edit(book / DOCKS, PILOTS, "")
    if is_locked_between:
        lock(book)
    other = f"### {number} Pilots\n\nThe town pays their wages from its purse.\n\n"
    edit(book / DOCKS, "## 1.2 ", f"{other}## 1.2 ")
    run(book, "renumber")
    assert (GLOSSARY, 5) in [problem[1:] for problem in problems(book)]
    lock(book, "--same", "hm:1.13", number)
    run(book, "renumber")
    assert f"(HM {number})" in (book / GLOSSARY).read_text() and problems(book) == []


def test_a_rule_that_nothing_cites_may_be_written_anew(book):
    edit(book / "rules/sea/01-winds.md", "Oars end a drift (1.12), but not in port", "Crews tire")
    assert problems(book) == []


STORMS = "Storms. A storm wrecks any ship at sea on a roll of 6."


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        (STORMS, "Piracy. A pirate seizes the cargo of any ship at sea.", False),
        (
            "Storms. A ship caught in a storm loses a mast.",
            "Piracy. A ship caught loses cargo.",
            False,
        ),
        (". A storm wrecks any ship at sea.", ". Pirates may board a ship and rob it.", False),
        ("Storm damage. A storm takes a mast.", "Pirate damage. Raiders burn the sails.", False),
        (STORMS, "Storms. Throw one die for every vessel; a six sinks it.", True),
        (STORMS, "Bad weather. On a 6, a storm sinks each vessel that is at sea.", True),
        (STORMS, "Gales. A gale wrecks any ship at sea on a roll of 6.", True),
    ],
)
def test_a_number_alone_does_not_make_two_rules_one(old, new, is_same):
    def entries(rule):
        rules = ["Fleet. Each player has four ships.", rule, "Wrecks. A wrecked ship is removed."]
        below = [(f"c:1.{at}", "rule", "c:1", *r.split(". ")) for at, r in enumerate(rules, 1)]
        return [("c:1", "chapter", None, "Ships", ""), *below]

    assert ("c:1.2" in pair_entries(entries(old), entries(new))) == is_same


def test_a_heading_is_not_paired_with_a_rule_under_it():
    def entries(kind):
        texts = [
            f"Each {kind} card has a second type.",
            f"A {kind} subtype is one word, after a dash.",
        ]
        below = [(f"c:3.1.{at}", "rule", "c:3.1", "", text) for at, text in enumerate(texts, 1)]
        return [
            ("c:3", "chapter", None, "Cards", ""),
            ("c:3.1", "section", "c:3", kind, ""),
            *below,
        ]

    assert pair_entries(entries("clan"), entries("tribe")) == {e[0]: e[0] for e in entries("")}


def test_renumber_does_not_hand_a_removed_rule_s_citations_to_another(book):
    edit(book / DOCKS, PILOTS, "")
    edit(book / DOCKS, ":printed: 1.13", ":printed: 1.19")
    lock(book, "--accept", "all")
    assert run(book, "renumber", "1.22", "1.13").status == 0
    assert codes(book) == {"lost-rule"} and ("lost-rule", GLOSSARY, 5) in problems(book)


def test_a_number_that_may_be_an_amount_stays_pending_when_its_rule_moves(book):
    edit(book / DOCKS, "Fish rots", "Times the price factor (1.21), fish rots")
    lock(book)
    run(book, "renumber", "1.22", "1.21")
    line = line_of(book / DOCKS, "price factor (1.21)")
    assert places(lock(book)["pending"]) == problems(book) == [("moved-rule", DOCKS, line)]
    assert lock(book, "--accept", f"{DOCKS}:{line}")["pending"] == problems(book) == []


def test_a_rule_that_is_cut_locked_and_pasted_elsewhere_is_followed(book):
    edit(book / DOCKS, PILOTS, "")
    lock(book)
    edit(book / DOCKS, "and rule 2.\n", f"and rule 2.\n\n{PILOTS.replace('1.13', '1.23')}")
    run(book, "renumber")
    assert "(HM 1.23)" in (book / GLOSSARY).read_text() and problems(book) == []


@pytest.mark.parametrize("is_locked", [False, True])
def test_a_person_can_say_that_a_rule_is_the_same(book, is_locked):
    edit(book / DOCKS, PILOTS, PIRACY.replace("1.13", "1.14"))
    if is_locked:
        lock(book)
    lock(book, "--same", "hm:1.13", "1.14")
    run(book, "renumber")
    assert "(HM 1.14)" in (book / GLOSSARY).read_text() and problems(book) == []
    assert run(book, "show", "hm 1.13", "--json").json["id"] == "core:1.14"


@pytest.mark.parametrize("is_locked", [False, True])
def test_a_rule_that_was_wholly_reworded_keeps_its_clauses_too(book, is_locked):
    edit(book / TOLLS, "The harbour toll", "Dues")
    edit(book / TOLLS, "**Amount.** The toll is 35 coins for each vessel that enters", "Owe 35")
    if is_locked:
        lock(book, "--different", "2.11", "2.11")
    lock(book, "--same", "2.11", "2.11", "--same", "2.11A", "2.11A")
    assert problems(book) == []


@pytest.mark.parametrize("is_locked", [False, True])
@pytest.mark.parametrize("number", ["1.13", "1.14"])
def test_a_person_can_say_that_a_rule_is_another(book, number, is_locked):
    edit(book / DOCKS, "### 1.13 Pilots", f"### {number} Pilots' pay")
    if is_locked:
        lock(book)
    lock(book, "--different", "hm:1.13", number)
    run(book, "renumber")
    lock(book)
    found = problems(book)
    assert ("lost-rule" if number == "1.13" else "broken-citation", GLOSSARY, 5) in found
    assert "has been removed" in (shown := run(book, "show", "hm 1.13")).err + shown.out


@pytest.mark.parametrize(
    ("old", "new", "guide", "is_changed"),
    [
        ("half of it", "a third of it", "half", True),
        ("a third of it", "a quarter of it", "1/3", True),
        ("two-thirds", "75%", "two thirds", True),
        ("50% of it", "60% of it", "half", True),
        ("double", "triple", "doubled", True),
        ("2d6 less", "2d8 less", "2D6", True),
        ("d6 less", "2d6 less", "1d6", True),
        ("half of it", "50% of it", "half", False),
        ("half of it", "it halved", "half", False),
        ("as a third ship does", "as a third ship does, or half", "a third of it", False),
    ],
)
def test_fractions_and_dice_are_figures(book, old, new, guide, is_changed):
    edit(book / TOLLS, "pays nothing until", f"pays {old} until")
    edit(book / GUIDE, "A voyage", f"A wreck pays {guide} (HM 2.11B).\n\nA voyage")
    lock(book)
    edit(book / TOLLS, f"pays {old} until", f"pays {new} until")
    expected = [("changed-figure", GUIDE, 6)] if is_changed else []
    assert (problems(book), places(lock(book)["pending"])) == (expected, expected)


def test_a_pending_figure_follows_further_changes(book):
    edit(book / TOLLS, "is 35 coins", "is 40 coins")
    lock(book, "--accept", f"{GUIDE}:3")
    edit(book / TOLLS, "is 40 coins", "is 45 coins")
    assert ["has 45 where it had 35" in each["message"] for each in lock(book)["pending"]] == [
        True
    ] * 2
    edit(book / TOLLS, "is 45 coins", "is 35 coins")
    assert lock(book)["pending"] == []
    edit(book / TOLLS, "is 35 coins", "is 40 coins")
    assert ("changed-figure", GUIDE, 3) in problems(book)


@pytest.mark.parametrize(
    ("old", "new", "later", "is_found"),
    [
        ("45 coins", "40 coins", "hand over forty-five", True),
        ("3 coins", "4 coins", "hand over 3 coins", True),
        ("half", "a third of it", "hand over half", True),
        ("45 coins", "40 coins", "wait for 45 days", False),
        ("3 coins", "4 coins", "roll a 3", False),
    ],
)
def test_an_old_figure_is_found_long_after_its_change(book, old, new, later, is_found):
    edit(book / TOLLS, "pays nothing until", f"pays {old} until")
    write_files(book, {NEW_GUIDE: "# New\n\nWrecks pay less (HM 2.11B).\n"})
    lock(book)
    edit(book / TOLLS, f"pays {old} until", f"pays {new} until")
    assert lock(book)["pending"] == []
    edit(book / NEW_GUIDE, "pay less", later)
    expected = [("changed-figure", NEW_GUIDE, 3)] if is_found else []
    assert (problems(book), places(lock(book)["pending"])) == (expected, expected)


def test_a_figure_may_move_between_a_rule_s_text_and_its_chart(book):
    row = "        | 1 or more | 1      | 1.13 |\n"
    rows = "        | 1 | 1 | 1.13 |\n        | 2 or more | 35 | 1.13 |\n"
    edit(book / TOLLS, "is 35 coins", "is as shown")
    edit(book / TOLLS, row, rows)
    assert lock(book)["pending"] == []
    edit(book / TOLLS, "is as shown", "is 35 coins")
    edit(book / TOLLS, rows, row)
    assert problems(book) == []
    edit(book / TOLLS, "is 35 coins", "is 40 coins")  # and a row and its figure went at once
    assert ("changed-figure", GUIDE, 3) in problems(book)


@pytest.mark.parametrize("settled_by", ["lock", "ours", "no lock on the branch"])
def test_what_a_branch_cites_is_held_against_what_changed_meanwhile(book, settled_by):
    commit(book)
    git(book, "checkout", "-b", "theirs")
    text = "# New\n\nHire a crane (HM 1.21).\n\nHave 35 coins ready (HM 2.11A).\n"
    (book / NEW_GUIDE).write_text(text)
    if settled_by != "no lock on the branch":
        lock(book)
    commit(book)
    git(book, "checkout", "main")
    run(book, "renumber", "1.22", "1.21")
    edit(book / TOLLS, "is 35 coins", "is 40 coins")
    lock(book, "--accept", "all")
    commit(book)
    git(book, "merge", "theirs", check=False)
    if settled_by == "ours":
        git(book, "checkout", "--ours", LOCK)
        commit(book)
    assert problems(book)
    expected = [("changed-figure", NEW_GUIDE, 5), ("moved-rule", NEW_GUIDE, 3)]
    assert (places(lock(book)["pending"]), sorted(problems(book))) == (expected, expected)


TUGS = "### 1.23 Tugs\n\nA tug tows one barge upstream.\n"
FERRIES = "### 1.23 Ferries\n\nPassengers cross the strait twice daily.\n\n"
WITNESSES = {
    "a check": problems,
    "a commit": commit,
    "the index": lambda book: git(book, "add", "."),
}


def add_and_cite(book):
    edit(book / DOCKS, "and rule 2.\n", f"and rule 2.\n\n{TUGS}")
    write_files(book, {NEW_GUIDE: "# New\n\nAsk for a tow (HM 1.23) when the wind drops.\n"})


@pytest.mark.parametrize("witness", WITNESSES)
@pytest.mark.parametrize("then", ["moved", "replaced", "reworded", "committed", "mended"])
def test_a_rule_that_was_never_locked_is_known_from_what_saw_it(book, witness, then):
    commit(book)
    add_and_cite(book)
    WITNESSES[witness](book)
    edit(book / DOCKS, TUGS, FERRIES + ("" if then == "replaced" else TUGS.replace("23", "24")))
    if then == "reworded":
        edit(book / NEW_GUIDE, "Ask for a tow", "Get help")
    elif then == "committed" and witness != "the index":
        commit(book)
    elif then == "mended":
        edit(book / NEW_GUIDE, "(HM 1.23)", "(HM 1.24)")
        edit(book / NEW_GUIDE, "drops.\n", "drops.\n\nOr go on foot, and cross over (HM 1.23).\n")
    code = "lost-rule" if then == "replaced" else "moved-rule"
    expected = [] if then == "mended" else [(code, NEW_GUIDE, 3)]
    assert (places(lock(book)["pending"]), problems(book)) == (expected, expected)
    assert lock(book, "--accept", "all")["pending"] == problems(book) == []


def test_a_corrected_pairing_does_not_hide_what_was_seen(book):
    add_and_cite(book)
    problems(book)
    edit(book / DOCKS, TUGS, FERRIES + TUGS.replace("23", "24"))
    pending = lock(book, "--same", "1.21", "1.21")["pending"]
    assert places(pending) == [("moved-rule", NEW_GUIDE, 3)]


def test_a_citation_that_was_rebased_before_it_was_locked_is_asked_about(book):
    commit(book)
    git(book, "checkout", "-b", "theirs")
    write_files(book, {NEW_GUIDE: "# New\n\nHire a crane (HM 1.21).\n"})
    commit(book)
    git(book, "checkout", "main")
    run(book, "renumber", "1.22", "1.21")
    commit(book)
    git(book, "rebase", "main", "theirs")
    assert places(lock(book)["pending"]) == [("moved-rule", NEW_GUIDE, 3)]


def test_the_findings_in_an_earlier_release_s_lock_stay_pending(book):
    lines = (book / LOCK).read_text()
    guide = next(word for word in lines.split() if word.startswith(f"{GLOSSARY}@"))
    pending = "removed\tsea:1.14@1\tOars\nlost\tsea:1.14\tOars\n"
    pending += f"undecided\t{GLOSSARY}\tcore:1.13\tcore:1.22\n"
    (book / LOCK).write_text(lines.replace(f" {guide}", "") + pending)
    expected = [("lost-rule", "rules/sea/01-winds.md", 1), ("moved-rule", GLOSSARY, 5)]
    assert sorted(problems(book)) == places(lock(book)["pending"]) == expected


def test_locking_again_keeps_the_hashes_of_an_earlier_release(tmp_path):
    book = shutil.copytree(ROOT / "tests/data/format-2/imported", tmp_path / "book")
    before = (book / LOCK).read_bytes()
    assert (problems(book), lock(book)["pending"], (book / LOCK).read_bytes()) == ([], [], before)


def test_the_findings_in_a_stored_lock_are_still_known(tmp_path):
    """It was locked after a clause was inserted, a rule replaced and a figure changed."""
    book = shutil.copytree(ROOT / "tests/data/format-3/lock", tmp_path / "book")
    assert codes(book) == {"moved-rule", "lost-rule", "changed-figure"}
    assert ("changed-figure", GUIDE, 3) not in problems(book)  # it was accepted
    lock(book, "--same", "hm:1.13", "1.13")
    run(book, "renumber")
    assert "(1.11A and C-D)" in (book / DOCKS).read_text()
    assert [file for _, file, _ in problems(book)] == [CONCORDANCE, TOLLS]


def test_a_stored_lock_still_knows_a_former_figure(tmp_path):
    book = shutil.copytree(ROOT / "tests/data/format-3/former-figure", tmp_path / "book")
    assert problems(book) == []
    edit(book / GUIDE, "has paid", "has paid 35 coins")
    assert problems(book) == [("changed-figure", GUIDE, 3)]


def test_a_range_within_chapter_1_is_no_odds_in_a_book_with_hyphens(tmp_path):
    books = (
        "format: 1\nbooks:\n  core: {title: Harbour Masters, short: HM, numbering: hyphenated}\n"
    )
    text = "# 1 Docks\n\n## 1-1 Mooring\n\nTie up (HM 1-2 to 1-3).\n\n## 1-2 Fog\n\n## 1-3 Tides\n"
    files = {"index.md": "# Harbour\n", "crossref/books.yaml": books, DOCKS: text}
    assert citations(write_files(tmp_path, files))["Mooring"] == ["Fog", "Tides"]
