"""One type parses, prints, orders and steps through the numbers of any numbering."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.book.numbering import PRESETS, Numbering

# A numbering, one of its numbers, its counts, its parent and its successor.
NUMBERS = [
    ("decimal", "63.51", (63, 5, 1), "63.5", "63.52"),
    ("decimal", "9.99", (9, 9, 9), "9.9", "9.910"),
    ("decimal", "9.910", (9, 9, 10), "9.9", "9.911"),
    ("decimal", "63.51A", (63, 5, 1, 1), "63.51", "63.51B"),
    ("decimal", "7.0", (7,), None, "8.0"),
    ("dotted", "9.5.12", (9, 5, 12), "9.5", "9.5.13"),
    ("dotted", "4.3.1.IX", (4, 3, 1, 9), "4.3.1", "4.3.1.X"),
    ("dotted", "G.1.9", (7, 1, 9), "G.1", "G.1.10"),
    ("lettered", "100.1a", (100, 1, 1), "100.1", "100.1b"),
    ("alternating", "9f12", (9, 6, 12), "9f", "9f13"),
    ("hyphenated", "1-3-6-2", (1, 3, 6, 2), "1-3-6", "1-3-6-3"),
    ("9.B.4.d", "9.B.4.d", (9, 2, 4, 4), "9.B.4", "9.B.4.e"),
    ("1 .A .1 .a", "9.I", (9, 9), "9", "9.J"),
    ("1 .1 .a .1", "103.1.a.1", (103, 1, 1, 1), "103.1.a", "103.1.a.2"),
    ("1 .01 .1 1", "1.07.21", (1, 7, 2, 1), "1.07.2", "1.07.22"),
    ("1.07.21", "1.09", (1, 9), "1", "1.10"),
    ("A.5.11.e", "A.5.11.e", (1, 5, 11, 5), "A.5.11", "A.5.11.f"),
    ("A|T|EV .1", "EV.1.2", (3, 1, 2), "EV.1", "EV.1.3"),
    ("A|T|EV .1", "T", (2,), None, "EV"),
    ("A 1 01", "G109", (7, 1, 9), "G1", "G110"),
    ("G101", "G101", (7, 101), "G", "G102"),
    ("r|e 001 a", "e009", (2, 9), "e", "e010"),
    ("II.3", "IV.3", (4, 3), "IV", "IV.4"),
    ("II.3", "I", (1,), None, "II"),
]


@pytest.mark.parametrize(("written", "text", "values", "parent", "successor"), NUMBERS)
def test_a_number_knows_its_place(written, text, values, parent, successor):
    numbering = Numbering.of(written)
    number = numbering.parse(text)
    assert (str(number), number.values) == (text, values)
    assert (number.parent and str(number.parent), str(number.successor())) == (parent, successor)
    assert Numbering.of(str(numbering)) == numbering


@pytest.mark.parametrize(
    ("written", "ordered"),
    [
        ("decimal", "9.0 9.9 9.91 9.91A 9.911 9.99 9.910 10.1 10.11 10.2 A A.1 B"),
        ("dotted", "1.2 1.2.V 1.2.IX 1.2.1 1.2.1~2 1.9 1.10"),
        ("serial", "I II IV V IX X"),
        ("alternating", "1 1a 1a2 1a2+ 1a10 1b 2 A A1 A1a"),
        ("lettered", "100.1 100.1z 100.1aa 100.2 100.10"),
    ],
)
def test_numbers_sort_as_a_book_has_them(written, ordered):
    numbering = Numbering.of(written)
    assert sorted(sorted(ordered.split()), key=numbering.parse) == ordered.split()


def test_what_follows_a_known_parent_is_one_level():
    decimal = Numbering.of("decimal")
    assert decimal.parse("9.911", under=decimal.parse("9.9")).values == (9, 9, 11)
    assert decimal.parse("9.911", under=decimal.parse("9.91")).values == (9, 9, 1, 1)
    assert decimal.parse("101", under=decimal.parse("1")).values == (101,)


@pytest.mark.parametrize("written", ["", "dottted", ".1", "1 /1", "1 .1 " * 7, "1 .(a)"])
def test_a_mistyped_numbering_is_refused(written):
    with pytest.raises(ValueError, match="numbering"):
        Numbering.of(written)


@given(st.sampled_from([*PRESETS, *(row[0] for row in NUMBERS)]), st.text(max_size=12))
def test_any_text_is_printed_as_it_was_read(written, text):
    assert str(Numbering.of(written).parse(text)) == text


@given(
    st.sampled_from(sorted({row[0] for row in NUMBERS})),
    st.lists(st.integers(1, 9), min_size=1, max_size=4),
)
def test_a_printed_number_is_read_back(written, values):
    numbering = Numbering.of(written)
    if number := numbering.number(*values):
        assert numbering.parse(str(number)) == number
        assert numbering.fits(str(number)) and numbering.heading.match(f"{number} Tolls")
        assert (after := number.successor()) is None or (number < after and after.follows(number))
