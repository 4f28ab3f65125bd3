import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.book import ids
from rulebook.book.model import Model

NAMES = {"hm": "core", "core": "core", "harbour masters": "core", "sea": "sea"}
rules = st.from_regex(r"[1-9][0-9]?\.[0-9]{1,4}", fullmatch=True)
letters = st.sampled_from(["", *"ABCDEFGHIJKLM"])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("63.51a", (None, "63.51a")),
        ("HM 63.51 A", ("core", "63.51a")),
        ("rule 63.51.", (None, "63.51")),
        ("§63,51", (None, "63.51")),
        ("63.51(b)", (None, "63.51b")),
        ("core:9.910", ("core", "9.910")),
        ("hm9.82", ("core", "9.82")),
        ("Harbour  Masters rule 7", ("core", "7")),
        ("chapter 63", (None, "63")),
        ("4.3.1.II", (None, "4.3.1ii")),
        ("G.1.9", (None, "g.1.9")),
        ("8.37~2", (None, "8.37~2")),
        ("[8.37]", (None, "8.37")),
        ("A4.2.1", (None, "a4.2.1")),
        ("Regulation 9f12)", (None, "9f12")),
        ("core:A3c1a", ("core", "a3c1a")),
        ("1c3+", (None, "1c3+")),
        ("Art. 22", (None, "22")),
        ("§ 5a", (None, "5a")),
        ("IV", (None, "iv")),
        ("see rule 20", (None, "20")),
        ("ch 82", (None, "82")),
        ("Rule 1-3-6-2.", (None, "1-3-6-2")),
        ("9.B.4.d", (None, "9.b.4d")),
        ("103.1.a.1", (None, "103.1.a.1")),
        ("HM EV.1.2", ("core", "ev.1.2")),
        ("II.C.1", (None, "ii.c.1")),
    ],
)
def test_typed_forms(typed, expected):
    assert ids.parse_typed(typed, NAMES) == expected


@pytest.mark.parametrize("typed", ["", "garrison", "1:1", "Tiger45", "hm", "63.51 garrison"])
def test_words_are_not_numbers(typed):
    assert ids.parse_typed(typed, NAMES) is None


@given(
    rules,
    letters,
    st.sampled_from(["", "rule ", "§", "§ ", "#", "Rules "]),
    st.sampled_from(["", "HM ", "core:", "hm"]),
    st.sampled_from(["", " "]),
    st.sampled_from(["", ".", " ", "?"]),
    st.sampled_from(".,"),
    st.sampled_from([str.lower, str.upper]),
)
def test_however_a_number_is_typed(rule, letter, word, book, gap, end, point, case):
    typed = case(
        f"{book}{word if book != 'hm' else ''}{rule.replace('.', point)}{gap}{letter}{end}"
    )
    assert ids.parse_typed(typed, NAMES) == ("core" if book else None, ids.fold(rule + letter))


@given(st.text())
def test_any_text_is_a_number_or_nothing(text):
    parsed = ids.parse_typed(text, NAMES)
    assert parsed is None or ids.parse_typed(parsed[1], NAMES) == (None, parsed[1])


@given(rules, letters)
def test_an_id_comes_apart(rule, letter):
    entry_id, model = f"core:{rule}{letter}", Model("", "", {})
    assert model.rule_of(entry_id) == f"core:{rule}"
    assert model.chapter_of(entry_id) == f"core:{rule.split('.')[0]}"
    assert (ids.book_of(entry_id), ids.number_of(entry_id)) == ("core", rule + letter)
