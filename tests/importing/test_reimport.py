"""A second import never guesses, and it keeps an editor's work."""

import json
import random
import shutil

import pytest

from imports import contents_of, entries, import_text
from rulebook.cli import importing
from rulebook.importer.merge.diff3 import merge_blocks
from support import ROOT, edit, run

FIRST = """\
1. SHIPS

1.1 Fleet. Each player starts with four ships in the home port.

1.2 Sailing. A ship sails up to three spaces a turn. It may not enter ice.

A. A damaged ship sails one space fewer.

B. A towed ship does not sail by itself.

1.3 Anchoring. A ship at anchor may not be rammed (see 1.2).

2. TOLLS

2.1 Paying. A ship that enters a harbour pays 15 coins.

2.2 Debts. A player who cannot pay the toll (2.1) loses the ship.

2.3 Waivers. A damaged ship pays nothing.
"""
PILOTS = "2.1 Pilots. A pilot must board any vessel longer than the quay.\n\n"
SHIFTED = (
    FIRST.replace("2.3 W", "2.4 W")
    .replace("2.2 D", "2.3 D")
    .replace("(2.1)", "(2.2)")
    .replace("2.1 P", f"{PILOTS}2.2 P")
)
NO_WAIVERS = FIRST.partition("2.3 W")[0]
GLOSSARY = (
    "\nGlossary\n\nBerth\nA space in a harbour. It holds two.\n\nToll\nThe fee for a harbour.\n"
)
SHIPS, TOLLS = "rules/sea/01-ships.md", "rules/sea/02-tolls.md"


def ruling(words):
    return f"\n\n:::{{ruling}}\n:source: The club\n:date: 2026\n\n{words}\n:::"


@pytest.fixture
def unlocked(monkeypatch):
    """Recording the lock takes a build, which most of these tests can do without."""
    monkeypatch.setattr(importing, "lock_for_import", lambda *_: {})


@pytest.fixture
def book(tmp_path, unlocked):
    assert import_text(tmp_path / "book", FIRST).status == 0
    return tmp_path / "book"


def append(book, page, words, addition):
    edit(book / page, words, words + addition)


def text_of(book, page):
    return (book / page).read_text(encoding="utf-8")


def under(book, number):
    """What stands under a heading, as far as the next."""
    pages = "".join(map(text_of, [book] * 9, sorted(book.glob("rules/sea/0*.md"))))
    return pages.partition(f"# {number} ")[2].partition("\n#")[0]


def again(book, text, *options):
    outcome = import_text(book, text, "--json", *options)
    assert outcome.status == 0, outcome.err
    return outcome.json


def refused(book, text, *options):
    before = contents_of(book)
    outcome = import_text(book, text, "--json", *options)
    assert (outcome.status, contents_of(book)) == (2, before)
    return outcome


@pytest.mark.parametrize(
    "text",
    [
        '1.2 Sailing. Change "three" to "four".\n\n2.2 Debts. Q: May I borrow? A: No.\n',
        "2.1 Does a towed ship pay as well? Yes, it does.\n\n2.2 May I borrow? No.\n",
        FIRST.replace("15", "20"),
        FIRST.replace("TOLLS", "DUES"),
        FIRST.replace("B. A towed ship does not sail by itself.", "") + "\n2.4 Tips. None.\n",
        SHIFTED,
        NO_WAIVERS,
    ],
)
def test_with_no_flag_nothing_changes_or_goes(book, text):
    said = refused(book, text).err
    assert all(flag in said for flag in ("--replace", "--amend", "--notes"))


def test_with_no_flag_an_import_adds_and_leaves_the_edits(book):
    edit(book / TOLLS, "harbour", "haven")
    before = contents_of(book)
    assert again(book, FIRST)["added"] == [] and contents_of(book) == before
    report = again(book, "2. TOLLS\n\n2.4 Tips. None is due.\n\n3. ICE\n\n3.1 Floes. They drift.\n")
    assert (report["added"], report["kept"]) == (["sea:2.4", "sea:3", "sea:3.1"], 3)
    assert "haven" in under(book, "2.1") and text_of(book, TOLLS).endswith("None is due.\n")


@pytest.mark.parametrize("flag", ["--replace", "--amend"])
def test_a_dry_run_reports_and_writes_nothing(book, tmp_path, flag):
    before = contents_of(book)
    report = again(book, SHIFTED, flag, "--dry-run")
    assert contents_of(book) == before and report == again(book, SHIFTED, flag)
    assert again(tmp_path / "new", FIRST, "--dry-run")["rules"] == 8
    assert not (tmp_path / "new").exists()


def test_amend_replaces_just_the_entries_that_it_holds(book):
    append(book, SHIPS, "enter ice.", ruling("Slush is ice."))
    report = again(book, "1.2 Sailing. A ship sails four spaces.\n\n2.2 Debts. None.\n", "--amend")
    assert (report["changed"], report["removed"]) == (["sea:1.2", "sea:2.2"], [])
    assert all(words in under(book, "1.2") for words in ("four spaces", "Slush", "- B. A towed"))
    assert "15 coins" in under(book, "2.1") and "# 2 TOLLS" in text_of(book, TOLLS)


def test_replace_covers_only_the_chapters_of_the_source(tmp_path, unlocked):
    book = tmp_path / "book"
    import_text(book, FIRST + GLOSSARY)
    report = again(book, FIRST.partition("1.3 A")[0], "--replace")
    assert (report["removed"], report["other_chapters"]) == (["sea:1.3"], ["sea:2"])
    assert "Berth" in text_of(book, "rules/sea/unnumbered-from-1.md")


def test_edits_follow_their_rules_through_edition_after_edition(book):
    table = "\n\n| Ship | Toll |\n| --- | --- |\n| Raft | 0 |"
    append(book, TOLLS, "15 coins.", ruling("Towed ships pay too.") + table)
    edit(book / TOLLS, "loses the ship", "loses that ship")
    edit(book / TOLLS, "## 2.3 Waivers", "(waivers)=\n## 2.3 Exemptions")
    append(book, SHIPS, "one space fewer.", ruling("Never fewer than one."))
    report = again(book, SHIFTED.replace("15", "20"), "--replace")
    assert report["moved"] == [[f"sea:2.{n}", f"sea:2.{n + 1}"] for n in (1, 2, 3)]
    assert (report["removed"], report["added"]) == ([], ["sea:2.1"])
    for text in (SHIFTED.replace("15", "25"), SHIFTED.replace("15", "25")):
        assert again(book, text, "--replace")["conflicts"] == []
    assert under(book, "2.2").endswith(f"25 coins.{ruling('Towed ships pay too.')}{table}\n")
    assert "the toll (2.2) loses that ship" in under(book, "2.3")
    assert "(waivers)=\n\n## 2.4 Exemptions" in text_of(book, TOLLS)
    assert f"fewer.{ruling('Never fewer than one.')}\n\n- B." in under(book, "1.2")


def test_a_rule_takes_its_edits_to_another_chapter_and_a_chapter_moves_whole(book):
    append(book, SHIPS, "(see 1.2).", ruling("Nor boarded."))
    append(book, TOLLS, "pays nothing.", "\n\n### 2.3.1 Wrecks\n\nNor does a wreck.")
    anchoring = "Anchoring. A ship at anchor may not be rammed (see 1.2).\n"
    text = FIRST.replace(f"1.3 {anchoring}", "\n2. ICE\n\n7.1 Floes. They drift with the wind.\n")
    text = text.replace("2. TOLLS", "3. TOLLS").replace("2.1", "3.1").replace("2.2", "3.2")
    text = text.replace("2.3", "3.3").replace("7.1", "2.1") + f"\n3.4 {anchoring}"
    assert again(book, text, "--replace")["removed"] == []
    assert "Nor boarded" in under(book, "3.4") and "a wreck" in under(book, "3.3.1")
    shorter = FIRST.replace(f"1.3 {anchoring}", "") + f"\n2.4 {anchoring}"
    assert again(book, shorter, "--replace")["removed"] == ["sea:2", "sea:2.1"]
    assert [path.name for path in sorted(book.glob("rules/sea/0*"))] == [SHIPS[10:], TOLLS[10:]]
    assert "Nor boarded" in under(book, "2.4") and "a wreck" in under(book, "2.3.1")


UNRELATED = "2.3 Piracy. Raiders seize whatever cargo they find at night."


@pytest.mark.parametrize(
    ("old", "new", "text", "number"),
    [
        ("15 coins", "15 MINE", FIRST.replace("15", "20"), "2.1"),
        ("Waivers", "MINE", FIRST.replace("Waivers", "Grace"), "2.3"),
        ("pays nothing.", "pays nothing." + ruling("MINE"), NO_WAIVERS, "2.3"),
        ("pays nothing.", "pays nothing." + ruling("MINE"), NO_WAIVERS + UNRELATED, "2.3"),
        ("pays nothing.", "pays nothing.\n\n## 2.4 Tips\n\nMINE", SHIFTED, "2.4"),
        ("pays nothing.", "pays nothing.\n\n- A. MINE", NO_WAIVERS, "2.3A"),
    ],
)
def test_a_conflict_stops_the_import_and_force_saves_the_text(
    book, tmp_path, old, new, text, number
):
    edit(book / TOLLS, old, new)
    edit(book / TOLLS, "loses the ship", "loses that ship")
    outcome = refused(book, text, "--replace")
    assert [each["id"] for each in outcome.json["conflicts"]] == [f"sea:{number}"]
    assert f"sea:{number}: you" in outcome.err
    report = again(book, text, "--force")
    assert "MINE" in text_of(book, report["saved"])
    import_text(tmp_path / "fresh", text)
    assert text_of(book, TOLLS) == text_of(tmp_path / "fresh", TOLLS).replace(
        "s the ship", "s that ship"
    )


def test_saved_text_is_never_overwritten(book):
    for old, mine, theirs in (("15", "16", "20"), ("20", "21", "25")):
        edit(book / TOLLS, old, mine)
        assert f"{mine} coins" in text_of(
            book, again(book, FIRST.replace("15", theirs), "--force")["saved"]
        )
    assert "16 coins" in text_of(book, "rules/sea/overwritten.txt")


def test_a_deleted_rule_stays_deleted_until_the_source_changes_it(book):
    edit(book / TOLLS, "\n\n## 2.3 Waivers\n\nA damaged ship pays nothing.", "")
    again(book, SHIFTED, "--replace")
    assert "Waivers" not in text_of(book, TOLLS)
    refused(book, SHIFTED.replace("nothing", "half"), "--replace")
    (book / TOLLS).unlink()
    again(book, SHIFTED)
    assert "pays nothing" in under(book, "2.4")


def test_a_number_that_the_editor_corrected_stays(book):
    edit(book / TOLLS, "2.3 Waivers", "2.5 Waivers")
    again(book, FIRST.replace("nothing", "nothing at all"), "--replace")
    assert "nothing at all" in under(book, "2.5") and not under(book, "2.3")
    refused(book, FIRST.replace("15 coins", "15 coins (but see 2.3)"), "--replace")
    refused(book, SHIFTED, "--replace")


def test_the_glossary_is_merged_too(tmp_path, unlocked):
    book, page = tmp_path / "book", "rules/sea/unnumbered-from-1.md"
    import_text(book, FIRST + GLOSSARY)
    edit(book / page, "The fee", "The charge")
    later = FIRST + GLOSSARY.replace("two", "five")
    refused(book, later)
    assert again(book, later, "--replace")["changed"] == ["unnumbered-from-1.md"]
    assert "five" in text_of(book, page) and "The charge" in text_of(book, page)
    refused(book, FIRST, "--replace")


@pytest.mark.parametrize("flags", [[], ["--amend"]])
def test_a_later_part_leaves_the_earlier_title_page(tmp_path, unlocked, flags):
    book = tmp_path / "book"
    import_text(book, f"Harbour Masters rules\n\n{FIRST}")
    text = "Harbour Masters extras\n\n1.4 Rafts. They drift.\n\n2.4 Tips. None is due.\n"
    assert again(book, text, *flags)["changed"] == []
    assert "Masters rules" in text_of(book, "rules/sea/unnumbered-from-1.md")


def test_a_new_title_leaves_the_comments_in_the_books_listing(book):
    listing = book / "crossref/books.yaml"
    edit(listing, 'title: "SEA"\n', 'title: "SEA"  # as on the box\n    # ask the club\n')
    before = listing.read_text()
    again(book, FIRST, "--title", "Open Sea")
    assert listing.read_text() == before.replace('title: "SEA"', 'title: "Open Sea"')


def test_rules_in_absent_chapters_are_listed_once(tmp_path, unlocked):
    book, text = (
        tmp_path / "book",
        "5.1 Tides. They follow the moon (see 2.1).\n5.2 Fog. It lifts.\n",
    )
    for flags in ([], [], ["--amend"], ["--replace"]):
        again(book, text, *flags)
        (listed,) = book.glob("rules/sea/outside*")
        assert "sea:2.1" in listed.read_text()
    again(book, text.replace(" (see 2.1)", ""), "--replace")
    assert not listed.exists()


def test_a_page_keeps_its_line_ends_and_an_unchanged_one_its_bytes(book):
    for page in (SHIPS, TOLLS):
        saved = text_of(book, page).replace("\n\n- B", "\n- B").replace("\n", "\r\n")
        (book / page).write_bytes(b"---\r\n# mine\r\nicon: x\r\n---\r\n" + saved.encode())
    before = contents_of(book)
    again(book, FIRST.replace("15", "20"), "--replace")
    assert contents_of(book)[SHIPS] == before[SHIPS]
    assert contents_of(book)[TOLLS] == before[TOLLS].replace(b"15", b"20").replace(
        b"-\r\n# 2", b"-\r\n\r\n# 2"
    )


def test_with_no_lock_a_rulings_citations_follow_or_are_reported(book):
    append(book, SHIPS, "home port.", ruling("They owe the toll (2.1), unless waived (2.3)."))
    report = again(book, SHIFTED.partition("2.4 W")[0], "--replace")
    assert "the toll (2.2), unless" in under(book, "1.1")
    (lost,) = [each["message"] for each in report["problems"] if each["code"] == "lost-rule"]
    assert lost.startswith("1.1 cites 2.3")


@pytest.mark.slow
def test_with_a_lock_a_rulings_old_citation_fails_the_check_until_it_is_mended(tmp_path):
    book = tmp_path / "book"
    import_text(book, FIRST)
    append(book, TOLLS, "pays nothing.", ruling("It may still run up debts (2.2)."))
    again(book, SHIFTED, "--replace")
    assert [each["code"] for each in run(book, "check", "--json").json["problems"]] == [
        "moved-rule"
    ]
    assert run(book, "renumber").status == run(book, "check").status == 0
    assert "debts (2.3)" in under(book, "2.4")
    assert again(book, SHIFTED, "--replace")["changed"] == []


@pytest.mark.parametrize("has_record", [True, False])
def test_an_earlier_releases_edited_chapter_is_a_conflict(tmp_path, unlocked, has_record):
    book = shutil.copytree(ROOT / "tests/data/format-1/imported", tmp_path / "book")
    (page, *_) = sorted(book.glob("rules/ice/0*.md"))
    if not has_record:
        (book / "rules/ice/import.json").unlink()
    page.write_text(page.read_text("utf-8") + "\nMINE\n", "utf-8")
    assert import_text(book, "1.9 Seals. They bask.\n", book="ice").status == 0
    text = "1. Floes\n\n1.1 Drift. It is slow.\n\n1.2 Melting. It is quick.\n"
    before = contents_of(book)
    assert (import_text(book, text, "--replace", book="ice").status, contents_of(book)) == (
        2,
        before,
    )
    forced = import_text(book, text, "--force", "--json", book="ice")
    assert "MINE" in text_of(book, forced.json["saved"])
    assert import_text(book, text.replace("slow", "calm"), "--replace", book="ice").status == 0


def test_the_frozen_record_still_tells_an_edit_from_the_source(tmp_path, unlocked):
    book = shutil.copytree(ROOT / "tests/data/format-3/imported", tmp_path / "book")
    assert "base" in json.loads(text_of(book, "rules/sea/import.json"))
    again(book, SHIFTED + GLOSSARY, "--replace")
    assert "haven" in under(book, "2.2") and "Towed ships pay too." in under(book, "2.2")


@pytest.mark.parametrize(
    ("base", "ours", "source", "merged"),
    [
        ("One. Two. Three.", "1. Two. Three.", "One. 2. Three.", "1. 2. Three."),
        ("One.|Two.|Three.", "One. Two.|Three.", "One.|2.|Three.", "One. 2.|Three."),
        ("One. Two.", "One.|Two.", "One. 2.", "One.|2."),
        ("One.", "One.|Mine.", "One.|Theirs.", "One.|Theirs.|Mine."),
        ("One.|Two.", "One.|Mine.|Two.", "1.|2.", "1.|2.|Mine."),
        ("One.", "1.", "1.", "1."),
        ("A\nb c", "A b c", "A\nb d", "A\nb d"),
        ("Pay it (2.1).", "Pay this (2.1).", "Pay it (2.2).", "Pay this (2.2)."),
        ("A ship's crew.", "A ship's hands.", "A ship’s crew.", "A ship’s hands."),
        ("Pay it (2.1).", "Pay it (2.2).", "Owe nothing.", "Owe nothing."),
        (
            "Pay it as in 7.1 now.",
            "Pay it as in 7.2 now.",
            "Owe it as in 7.2 now.",
            "Owe it as in 7.2 now.",
        ),
        ("You may not sail.", "You may sail.", "You may not row.", None),
        ("One.|Two.", "One.", "One.|2.", None),
    ],
)
def test_two_changes_merge_unless_they_meet_in_a_sentence(base, ours, source, merged):
    result = merge_blocks(*(each.split("|") for each in (base, ours, source)), {("2.1", "2.2")})
    assert result == ((merged or source).split("|"), merged is None)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_no_word_of_the_editors_is_lost_in_any_run_of_editions(tmp_path, unlocked, seed):
    chance, book = random.Random(seed), tmp_path / "book"

    def sentence():
        words = ("".join(chance.choices("bcdfgklmnprstv", k=3)) + "ane" for _ in range(7))
        return " ".join(words).capitalize() + "."

    chapters = [[[sentence(), sentence()] for _ in range(4)] for _ in range(3)]
    mine = {}  # each mark of the editor's, with the first sentence of its rule

    def printed():
        return "".join(
            f"{c}. PART {'ABC'[c - 1] * 3}\n\n"
            + "".join(f"{c}.{n} {' '.join(rule)}\n\n" for n, rule in enumerate(rules, 1))
            for c, rules in enumerate(chapters, 1)
        )

    import_text(book, printed())
    for _ in range(4):
        for first, last in chance.sample([rule for rules in chapters for rule in rules], 3):
            page = next(path for path in book.glob("rules/sea/0*") if first in path.read_text())
            mark = f"mark{len(mine)}x"
            if last in page.read_text():
                mine[mark] = first
                changed = [last[:-1] + f" {mark}.", last + ruling(mark), f"{last}\n\nSo {mark}."]
                edit(page, last, chance.choice(changed))
        for _ in range(3):
            rules, other = chance.choice(chapters), chance.choice(chapters)
            step, at = chance.randrange(4), chance.randrange(len(rules))
            if step == 0:
                rules.insert(at, [sentence(), sentence()])
            elif step == 1:
                rules[at][1] = rules[at][1][:-1] + " too."
            elif len(rules) > 2:
                rule = rules.pop(at)
                other += [rule] if step == 2 else []
        if import_text(book, printed(), "--replace").status:
            assert again(book, printed(), "--force")["conflicts"]
        saved = "".join(path.read_text() for path in book.glob("rules/sea/overwritten*"))
        numbers = {
            rule[0]: f"{c}.{n}"
            for c, rules in enumerate(chapters, 1)
            for n, rule in enumerate(rules, 1)
        }
        pages = "".join(path.read_text() for path in sorted(book.glob("rules/sea/0*")))
        found = {part.split()[0]: part for part in pages.split("\n## ")[1:]}
        assert all(first in found[number] for first, number in numbers.items())
        assert len(found) == len(numbers)
        for mark, first in mine.items():
            assert mark in found.get(numbers.get(first), "") or mark in saved
    assert len(entries(book)) == len(numbers) + 3
