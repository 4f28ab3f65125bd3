"""`import --notes`: each item of a sheet goes to its rule, or to none, and no rule changes."""

import shutil

import pytest
import yaml

from imports import contents_of, entries, import_text
from rulebook.cli import importing
from support import ROOT, edit, run

pytestmark = pytest.mark.slow

BOOK = """\
1. SHIPS
1.1 Fleet. Each player starts with four ships.
1.2 Sailing. A ship sails up to three spaces a turn.
A. A damaged ship sails one space fewer.
B. A towed ship does not sail by itself.
1.3 Anchoring. A ship at anchor may not be rammed.
2. TOLLS
2.1 Paying. A ship that enters a harbour pays 15 coins.
2.2 Debts. A player who cannot pay loses the ship.
2.3 Waivers. A damaged ship pays nothing.
"""
SHEET = """\
Harbour errata and FAQ, March 2024

1.2 Sailing. Change "three" to "four".

The compass on the map is <b>upside</b> down.

2.2 Debts. Q: May I borrow? A: No.
"""


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    project = tmp_path_factory.mktemp("notes") / "book"
    assert import_text(project, BOOK).status == run(project, "show", "1.1").status == 0
    return project


@pytest.fixture
def book(imported, tmp_path):
    return shutil.copytree(imported, tmp_path / "book", ignore=shutil.ignore_patterns("_build"))


def notes_of(project, text, suffix, monkeypatch):
    """Each note as `rules|question|text`. The project is left as it was, so it is built once."""
    written = {}
    monkeypatch.setattr(
        importing, "lock_for_import", lambda _, new, *rest: written.update(new) or {}
    )
    monkeypatch.setattr("rulebook.importer.sheets.run.replace_files", lambda *_: None)
    (source := project.parent / f"faq.{suffix}").write_text(text, encoding="utf-8")
    assert run(project, "import", source, "--book", "sea", "--notes").status == 0
    return [
        "|".join(
            [" ".join(each["rules"]).replace("sea:", ""), each.get("question", ""), each["text"]]
        )
        for each in yaml.load(written["notes/faq.yaml"], yaml.BaseLoader)["notes"]
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "2.1 Does a tug pay? Yes.\n2.2 May I borrow? No.",
            ["2.1|Does a tug pay?|Yes.", "2.2|May I borrow?|No."],
        ),
        ("2.1 Is it as in 1.2? Yes.", ["2.1|Is it as in 1.2?|Yes."]),
        (
            "Q: Is a tug (1.2B) charged?\nA: Yes, see 2.1.",
            ["1.2B 2.1|Is a tug (1.2B) charged?|Yes, see 2.1."],
        ),
        ("Q. (2.1) Twice?\nA. Once, as in 1.2.", ["2.1|Twice?|Once, as in 1.2."]),
        ("Rule 1.2a, 2.3: Count wrecks.", ["1.2A 2.3||Count wrecks."]),
        ("2.1-2.3 Coins are silver.", ["2.1 2.2 2.3||Coins are silver."]),
        ("Page 7, [1.2(B)] Add rafts (2.1).", ["1.2B||Add rafts (2.1)."]),
        ("2.1 should say 20.", ["2.1||2.1 should say 20."]),
        ("2.9 Tips are due (2.1).", ["||2.9 Tips are due (2.1)."]),
        ("1.2 hexes is the most that ice drifts.", ["||1.2 hexes is the most that ice drifts."]),
        (
            "1. Who starts? The oldest.\n2. Who pays (2.1)? All.",
            ["|Who starts?|The oldest.", "2.1|Who pays (2.1)?|All."],
        ),
        (
            "2.1 Twice? No.\n\nHow long is a game? An hour.",
            ["2.1|Twice?|No.", "|How long is a game?|An hour."],
        ),
        ("2.1 Twice? No.\n\nHowever, tugs do.", ["2.1|Twice?|No.\n\nHowever, tugs do."]),
        (
            "2.1 Replace it with:\n\n2.1 Pay 20.\n\n2.2 Add:\n• rafts;\n• tugs.",
            ["2.1||Replace it with:\n\n2.1 Pay 20.", "2.2||Add:\n\n• rafts;\n\n• tugs."],
        ),
        (
            "2.1 Paying\n\nQ: Twice?\nA: No.\n\nQ: In kind?\nA: Yes.\n\n"
            "General Questions\n\nQ: Solo?\nA: No.",
            ["2.1|Twice?|No.", "2.1|In kind?|Yes.", "|**General Questions:** Solo?|No."],
        ),
        (
            "Q: Must a ship that enters at night pay the toll of rule\n"
            "2.1 as by day, or does it wait till the morning comes?\nA: It pays.",
            [
                "2.1|Must a ship that enters at night pay the toll of rule 2.1 as by day,"
                " or does it wait till the morning comes?|It pays."
            ],
        ),
    ],
)
def test_an_item_goes_to_its_head_or_its_citations_and_never_by_a_guess(
    imported, monkeypatch, text, expected
):
    assert notes_of(imported, text, "txt", monkeypatch) == expected


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("md", "# FAQ\n\n## 2.1 Paying\n\nQ: Twice?\n\nA: *No.*\n\n## 2.2\n\nPay later."),
        ("md", "# FAQ\n\n### 2.1 Twice?\n\n*No.*\n\n- 2.2: Pay later."),
        ("md", "| Rule | Item |\n|---|---|\n| 2.1 | Twice? *No.* |\n| 2.2 | Pay later. |"),
        ("html", "<h1>FAQ</h1><dl><dt>2.1 Twice?<dd><i>No.</i><dt>2.2<dd>Pay later.</dl>"),
    ],
)
def test_every_layout_gives_the_same_notes(imported, monkeypatch, suffix, text):
    assert notes_of(imported, text, suffix, monkeypatch) == ["2.1|Twice?|*No.*", "2.2||Pay later."]


def test_notes_stand_beside_the_rules_and_one_with_no_number_is_found(book):
    rules = contents_of(book / "rules")
    report = import_text(book, SHEET, "--notes", "--json").json
    assert (report["notes"], [each["line"] for each in report["unplaced"]]) == (3, [5])
    assert contents_of(book / "rules") == rules and run(book, "check").status == 0
    (erratum,), (ruling,) = (entries(book)[f"sea:{n}"]["notes"] for n in ("1.2", "2.2"))
    assert (erratum["kind"], erratum["text"]) == ("erratum", 'Change "three" to "four".')
    assert (ruling["kind"], ruling["date"]) == ("ruling", "March 2024")
    assert "<b>upside</b>" in run(book, "search", "compass", "--json").out


def test_a_second_import_adds_only_what_is_new(book):
    import_text(book, SHEET, "--notes")
    edit(book / "notes/sea.yaml", "No.", "Never.")
    before = contents_of(book)
    assert import_text(book, SHEET, "--notes").status == 0
    assert import_text(book, "2.3 Wrecks too.", "--notes", "--dry-run").status == 0
    assert contents_of(book) == before
    assert import_text(book, SHEET + "\n2.3 Wrecks too.", "--notes", "--json").json["present"] == 3
    found = entries(book)
    assert [n["text"] for key in ("sea:2.2", "sea:2.3") for n in found[key]["notes"]] == [
        "Never.",
        "Wrecks too.",
    ]


def test_notes_on_a_private_book_stay_private_and_follow_its_rules(project):
    own = "7. LIGHTS\n7.1 Oil. The keeper buys whale oil.\n7.2 Wicks. Trim them at every dusk.\n"
    import_text(project, own, book="core")
    public = {name: data for name, data in contents_of(project).items() if name[:6] != "local/"}
    import_text(project, "7.1 Zorbwax will do (not 7.2).\n\n7.2 Quux.", "--notes", book="core")
    assert public.items() <= contents_of(project).items() and not (project / "notes").exists()
    assert "Zorbwax" not in run(project, "export").out
    later = "7. LIGHTS\n7.1 Towers. Each stands upon a rock.\n7.2 Oil. The keeper buys whale oil.\n"
    assert "was on 7.2, which is gone" in import_text(project, later, "--replace", book="core").out
    found = entries(project, "--private")
    assert [[n["text"][:7] for n in found[f"core:7.{at}"]["notes"]] for at in (1, 2)] == [
        [],
        ["Zorbwax"],
    ]


@pytest.mark.parametrize("options", [["--book", "lake"], ["--replace"]])
def test_bad_usage_writes_nothing(book, options):
    before = contents_of(book)
    assert (import_text(book, SHEET, "--notes", *options).status, contents_of(book)) == (2, before)


def test_the_frozen_marks_of_an_import_are_still_known(book):
    shutil.copytree(ROOT / "tests/data/format-3/imported-notes", book / "notes")
    assert import_text(book, SHEET, "--notes", "--json").json["present"] == 3


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("above", ["", "Harbour FAQ,,\n,,\n", "Rule,Question,Answer\n"])
@pytest.mark.parametrize("answer", ["Yes.", "Yes; as any boat with an engine does."])
def test_a_spreadsheet_has_an_item_in_each_row(imported, monkeypatch, delimiter, above, answer):
    text = f'{above}2.1,Does a tug pay?,"{answer}"\n2.2,May I borrow?,"{answer}"\n'
    assert notes_of(imported, text.replace(",", delimiter), "csv", monkeypatch) == [
        f"2.1|Does a tug pay?|{answer}",
        f"2.2|May I borrow?|{answer}",
    ]


def test_an_item_about_an_unlisted_book_goes_to_no_rule(imported, monkeypatch):
    text = "Rule 2.1 of Other Game is void.\n\nRule 2.2 of the Tolls chapter is void.\n"
    assert [x.split("|")[0] for x in notes_of(imported, text, "txt", monkeypatch)] == ["", "2.2"]


@pytest.mark.parametrize("suffix", ["csv", "md"])
def test_a_bare_figure_in_a_row_keeps_its_heading(imported, monkeypatch, suffix):
    rule = "-|-|-\n" * (suffix == "md")
    text = f"Page|Rule|Change\n{rule}3|1.1|Read five.\n4|2.2|Read keeps.\n"
    notes = notes_of(imported, text, suffix, monkeypatch)
    assert notes == ["1.1||Page 3. Read five.", "2.2||Page 4. Read keeps."]
