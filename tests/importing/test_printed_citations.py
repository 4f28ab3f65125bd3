"""Which numbers in imported text are citations."""

import pytest

from rulebook.book.citations import Scanner
from rulebook.book.documents import Reference
from rulebook.book.model import Book, Entry, Model
from rulebook.book.resolver import Resolver

BOOKS = {
    "sea": Book("sea", "Open Sea", "SEA", imported=True),
    "ice": Book("ice", "Pack Ice rules", "ICE", imported=True),
}
RULES = ["1.5", "2.0", "2.5", "8.37", "4.3.1", "601.2", "G", "G.1.9", "72", "10.2"]
RULES += ["4.3.2", "A4", "A4.2.1", "9f12", "A3b", "2k", "2m", "2d6", "5", "5a", "22"]
TITLES = {"sea:2.0": "The basic rules", "sea:2.5": "Retreat"}
CLAUSES = {"8.37A": "8.37", "8.37B": "8.37", "4.3.1.II": "4.3.1", "601.2i": "601.2"}


def cited(text):
    model = Model("", "", BOOKS)
    for key in [*(f"sea:{number}" for number in RULES), "ice:1.5", "ice:30.1"]:
        model.entries[key] = Entry(key, "rule", None, TITLES.get(key, ""), "", 0)
    model.entries["sea:2.5"].parent = "sea:2.0"
    for clause, rule in CLAUSES.items():
        model.entries[f"sea:{clause}"] = Entry(f"sea:{clause}", "clause", f"sea:{rule}", "", "", 0)
    mentions = Scanner(BOOKS, printed=True).scan(text, "sea")
    settled = (
        Resolver(model, []).disambiguate(Reference(m.target, 0, guess=m.guess)) for m in mentions
    )
    return " ".join(found.target.removeprefix("sea:") for found in settled if found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The limits of 1.5 hold, and 2.5 applies too.", "1.5 2.5"),
        ("As 1.5 says, those in 2.5 units obey.", "1.5 2.5"),
        ("(see Case 8.37) [See 1.5.] {2.5]", "8.37 1.5 2.5"),
        ("see Case 8,37 and Section l0.2", "8.37 10.2"),
        ("See rule 601.2i.", "601.2i"),
        ("See section 2.5 of the Basic Rules, or Basic Rules 2.5.", "2.5 2.5"),
        ("Fall back (see Retreats 2.5), by rule 1.5 of Open Sea.", "2.5 1.5"),
        ("Ignore rule 1.5. Use Optional Rule 2.5 and section 1.5 of the rules.", "1.5 2.5 1.5"),
        ("See rule 1.5 in Chapter 5, and the Wind rules (1.5) in Winter.", "1.5 5 1.5"),
        ("SEE RULE 1.5. REFERENCE: See rule 2.5. See Rules 1.5 and 2.5.", "1.5 2.5 1.5 2.5"),
        ("Moves (G.1.9, 4.3.1.II), 4.3.1.IIa or Appendix G.", "G.1.9 4.3.1.II 4.3.1.II G"),
        ("8.37A and B, 8.37a", "8.37A 8.37B 8.37A"),
        ("(8.37A, A ship) and 1.5b", "8.37A 1.5"),
        ("section 2, rule 72 and ports (72)", "2.0 72 72"),
        ("Pack Ice rule 1.5; 1.5 in the Pack Ice rules; 30.1; 1.5", "ice:1.5 ice:1.5 ice:30.1 1.5"),
        ("As A4.2.1 says (see A4), but hex A4 is dry.", "A4.2.1 A4"),
        ("Regulations 2k and 2m, 9f12 and A3b hold; so does Regulation 2d6.", "2k 2m 9f12 A3b 2d6"),
        ("§ 5, §5a and Art. 22; Article 22 paragraph 5", "5 5a 22 22"),
        ("Sail (4.3.1-.2) by the Wind Table 1.5.", "4.3.1 4.3.2 1.5"),
        ("See 9.9, (9.8), 9.71 and 8.37F, but not 9.6 here.", "9.9 9.8 9.71 8.37F"),
    ],
)
def test_citations(text, expected):
    assert cited(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "It moves 1.5 hexes, 2.5 leagues or 1.5 MP.",
        "Pay 1.5 times the toll, $2.5, 2.5% or 8.37 coins.",
        "Multiply the strength by 1.5, a factor of 2.5, or x1.5 or 1.5x.",
        "The mean is 8 - 2.5 = 1.5, which rounds to 2, not -2.5.",
        "Odds of 1.5:1, or 1.5 to 1, on a 2.5” x 1.5 inch card.",
        "Roll 2d6 for 2k gold on a 3x3 board at 5.00pm, in part 5.",
        "Under § 5 BGB, § 22 Abs. 1 EStG and section 22 of the Harbours Act.",
        "By section 2.5 of the Tournament Rules and ISO 1.5, sail at 2.5 m/s.",
        "Figure 1.5 and fig. 2.5b show what is in Table 1.5.",
        "It is two and a half (2.5) long, by twelve (12.5) metres.",
        "Version 1.5 of 4.3.1999 has two (2) dice and 72 cards.",
    ],
)
def test_quantities(text):
    assert cited(text) == ""


@pytest.mark.parametrize("number", ["1.5", "1.5 and 8.37A", "9.71"])
@pytest.mark.parametrize(
    "wording",
    [
        "Sail as usual (see Basic Rules {}).",
        "Basic Rules {} hold here.",
        "It replaces rule {} of Other Game.",
        "See {} in Lords of the Reef.",
        "As Other Game rule {} says.",
        "As in the Harbour Rulebook, section {}.",
        "It follows {} of the base game.",
        "It follows the series rules {}.",
        "It is defined by {} of the 2026 Racing Regulations.",
        "Look at {} in the playbook.",
        "Tow it (see OCS {}).",
    ],
)
def test_a_number_of_an_unlisted_book_is_no_citation(wording, number):
    assert cited(wording.format(number)) == ""
