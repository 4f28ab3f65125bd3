import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.book.citations import Scanner
from rulebook.book.model import Book

SCANNER = Scanner({"a": Book("a", "A Harbour Game", "HM"), "b": Book("b", "Open Sea", "SEA")})


def targets(text):
    return [mention.target for mention in SCANNER.scan(text, "a")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pay first (81.41A).", "a:81.41A"),
        ("As in 9.910, and 27.7266C.", "a:9.910 a:27.7266C"),
        ("63.51A and B", "a:63.51A a:63.51B"),
        ("85.46E, H", "a:85.46E a:85.46H"),
        ("85.46E, H, or I apply", "a:85.46E a:85.46H a:85.46I"),
        ("63.51A-C", "a:63.51A a:63.51C"),
        ("rules 64-67", "a:64 a:67"),
        ("chapters 64, 65 and 67", "a:64 a:65 a:67"),
        ("SEA 14.4–14.6", "b:14.4 b:14.6"),
        ("SEA\n9.82", "b:9.82"),
        ("Open Sea rule 7.31 and HM 7.31", "b:7.31 a:7.31"),
        ("(SEA 25.13, 25.14; 4.92)", "b:25.13 b:25.14 a:4.92"),
        ("SEA 36 says", "b:36"),
        ("see 63.5, or rule 1.5 (2.5)", "a:63.5 a:1.5 a:2.5"),
        ("(63.51B, A Harbour Game)", "a:63.51B"),
        ("63.51B and U.S. ships", "a:63.51B"),
        ("rule 64, 3 ships", "a:64"),
        ("63.51 and 3 ships", "a:63.51"),
    ],
)
def test_citations(text, expected):
    assert targets(text) == expected.split()


@pytest.mark.parametrize(
    "text",
    [
        "The average is 5.5, less 6.5.",
        "(1.5 rounded up)",
        "A 2-3 unit at 1:1 in B45",
        "Open Sea 2 turns later",
        "a share of 0.75, or 12.25%, or $3.50",
        "SEA 1939",
        "see 3 ships",
        "oversee 1.5 crews",
    ],
)
def test_quantities_are_not_citations(text):
    assert targets(text) == []


numbers = st.from_regex(r"[1-9][0-9]?\.[0-9]{2,3}[A-H]?", fullmatch=True)


@given(
    st.lists(numbers, min_size=1, max_size=5),
    st.sampled_from([", ", " and ", ", or ", "-", ",\n"]),
    st.sampled_from([("", "a"), ("SEA ", "b"), ("HM rule ", "a"), ("Open\nSea ", "b")]),
    st.sampled_from(["{}", "Ships pay ({}).", "Under {}, ships pay 1.5 coins.", "{}."]),
)
def test_every_listed_number_is_found_in_its_book(listed, joint, book, sentence):
    text = sentence.format(book[0] + joint.join(listed))
    found = list(SCANNER.scan(text, "a"))
    assert [mention.target for mention in found] == [f"{book[1]}:{number}" for number in listed]
    assert [text[mention.start : mention.end] for mention in found] == listed


@given(
    st.lists(st.sampled_from([*"0159.,-(); \nAB", "rule ", "SEA ", "and ", "63.51"])).map("".join)
)
def test_mentions_never_overlap_and_end_as_their_text_does(text):
    done = 0
    for mention in SCANNER.scan(text, "a"):
        assert done <= mention.start < mention.end
        assert mention.target.endswith(text[mention.start : mention.end])
        done = mention.end
