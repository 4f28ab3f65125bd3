"""Each way of numbering a book, and the lists that only look like one."""

import pytest

from imports import entries, import_text, outline, parsed
from support import run

STATUTE = """\
Erster Abschnitt: Allgemeines

§ 1 Name
(1) Der Verein heißt Hafenverein.
(2) Er sitzt in Kiel (siehe § 6).

§ 2 Zweck
Der Verein pflegt Boote nach § 1 BGB.

§ 2a Mittel
Mittel dienen dem Zweck.

Zweiter Abschnitt: Mitglieder

§ 3 Eintritt
Der Vorstand prüft:
1. das Alter,
2. das Boot.

§§ 4-5 (weggefallen)

§ 6 Austritt
Es gilt § 2a.
"""
ALTERNATING = """\
Article 9: Races

9a) A race has laps.
9a1) The first lap is slow (see Regulation A1).
9a2) The last lap is fast, as 9a1 is not.
9b) A race ends.

Article A: Sprints

A1) A sprint has one lap.
A1a) It is fast; see Regulation 9b.
"""
LETTERED_PARTS = """\
A. CREWS

1. COUNTERS
1.1 A crew has ten hands.
1.2 A pilot has one (see B1.1).
2. MAP
2.1 The map has hexes.

B. WATERS

1. OPEN SEA
1.1 Open sea costs one.
1.2 It gives no shelter (1.1).
"""


@pytest.mark.parametrize(
    ("text", "numbers", "citations"),
    [
        (STATUTE, "I 1 2 2a II 3 4 5 6", ["1 6", "6 2a"]),
        (ALTERNATING, "9 9a 9a1 9a2 9b A A1 A1a", ["9a1 A1", "9a2 9a1", "A1a 9b"]),
        (LETTERED_PARTS, "A A1 A1.1 A1.2 A2 A2.1 B B1 B1.1 B1.2", ["A1.2 B1.1", "B1.2 B1.1"]),
        ("Art. 1 Hulls\nOne each.\n\nArt. 2 Sails\nSee Art. 1.\n", "I 1 2", ["2 1"]),
        (
            "1-1 Sail.\n1-2 Row.\n1-2-1 Slowly.\n2-1 Stop, see rule 1-2-1.\n2-2 Go.\n",
            "1 1-1 1-2 1-2-1 2 2-1 2-2",
            ["2-1 1-2-1"],
        ),
    ],
    ids=["statute", "alternating", "lettered parts", "articles", "hyphens"],
)
def test_a_numbering_gives_entries_that_can_be_cited_and_shown(tmp_path, text, numbers, citations):
    project = tmp_path / "new"
    assert import_text(project, text, "--json").json["citations"] == len(citations)
    found = entries(project)
    assert " ".join(key[4:] for key in found) == numbers
    cited = [
        f"{key[4:]} {cite['to'][4:]}" for key, entry in found.items() for cite in entry["cites"]
    ]
    assert cited == citations
    last = numbers.split()[-1]
    assert run(project, "show", last, "--json").json["id"] == f"sea:{last}"
    assert run(project, "check").status == 0


def markdown(tmp_path, text):
    (tmp_path / "book.md").write_text(text)
    return tmp_path / "book.md"


def test_lists_within_lists_are_numbered_in_full(tmp_path):
    text = "## 1. Crews\n\n1. A crew has five.\n2. It has a pilot.\n   1. She steers.\n"
    book = outline(markdown(tmp_path, text + "\n## 2. Races\n\n1. A race lasts an hour.\n"))
    assert list(book) == ["1", "1.1", "1.2", "1.2.1", "2", "2.1"]


def test_whole_numbers_may_jump_to_a_new_hundred(tmp_path):
    rules = "".join(f"**{number}.** Ships sail.\n\n" for number in (101, 102, 201, 202))
    assert list(outline(markdown(tmp_path, rules))) == ["I", "101", "102", "201", "202"]


def test_a_list_item_does_not_take_the_number_of_a_heading(tmp_path):
    def chapter(n):
        return f"# {n} Part\n\n" + "".join(
            f"## {n}.{m} Topic\n\nIt holds.\n\n" for m in (1, 2, 3, 4)
        )

    steps = "5\\. Judges score:\n\n2.1. Novelty of the hull\n\n2.2. Speed of the crew\n\n"
    book = outline(markdown(tmp_path, chapter(1) + steps + chapter(2)))
    assert [book["2.1"], len(book)] == ["Topic|It holds.", 10]
    assert "Novelty of the hull" in book["1.4"]


@pytest.mark.parametrize(
    "rule",
    [
        "Every use of ‘The Long\nOar’ counts as one of the\nactions of that turn.",
        "A ship that enters the\nStrait must stop there.",
    ],
)
def test_half_a_sentence_is_no_title(rule):
    wide = "Ships sail on and on across the whole width of this page until it ends.\n"
    book = parsed("".join(f"1.{n} {wide}" for n in range(1, 9)) + f"1.9 {rule}\n")
    assert book.chapters[0].children[-1].title == ""


def test_ranges_in_a_table_are_no_hyphenated_numbers():
    rows = "".join(f"{n}-{n + 1} Storm\n" for n in range(1, 12, 2))
    assert list(outline(f"1.1 Roll.\n{rows}1.2 Sail.\n")) == ["1", "1.1", "1.2"]
