"""Numbers in prose that may be citations, and those that turn out to be."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from rulebook.book.citations.quantities import LOOK_AROUND
from rulebook.book.documents import Guess

# The words that name a rule in any book, and those that do so in some books or languages.
RULE_WORD = r"(?:(?:(?:sub)?(?:rule|section)|chapter|clause)s?\s+|(?:ch|chap|sec|para)\.\s?|§+\s?)"
OTHER_RULE_WORD = (
    r"(?:(?:subclause|case|paragraph|appendix|regulation|law|article|artikel|regel|règle|kapitel"
    r"|abschnitt|art[ií]c[uo]lo|artigo|regla|regola|regra)s?\s+|art\.\s?)"
)
ANY_RULE_WORD = f"(?:{RULE_WORD}|{OTHER_RULE_WORD})"
# A lone letter that is a word or an initial: "(63.51B, A World at War)", "U-boats", "e.g.".
ENGLISH_LETTER = re.compile(
    r"[AI]\s+(?!(?:and|or|to|through)\b)[A-Z]|a\s+(?!and\b|or\b)\S|.['’]|.[-.][A-Za-z]{2}"
    r"|.\.\s?[A-Z]\.|.\.[a-z]\.|.-\d\d"
)
_LAST_LETTERS = re.compile(r"(?:(?<=\d)[.-]?|(?<=[A-Za-z])[.-])(?P<letters>[A-Za-z]+)$")
_DECIMAL = re.compile(r"\d+(?:\.\d+)+")
_CLOSES_CITATION = re.compile(r"(?:\.| \d\d?)?\s*[);\]}]")  # "(63.5 1)" is a slip, and no amount
_OPENS_CITATION = re.compile(r"(?:[(\[{]|\([^()]*;|\[[^\[\]]*;)\s*$")


class Mention(NamedTuple):
    """A number in prose that cites an entry."""

    start: int
    end: int
    target: str
    range_from: str | None = None
    guess: Guess = Guess()
    is_listed: bool = False  # it goes on from the number before: the B of "63.51A and B"


class Lead(NamedTuple):
    """What stands just before a number: `GST rule`, `see`, `Article`."""

    start: int
    name: str  # of a book, as written
    book: str | None
    names_chapter: bool  # so that even a whole number is a citation
    says_see: bool
    other_word: bool  # such as "case", which is as often plain English

    @property
    def introduces(self) -> bool:
        """Whether the wording makes a citation of what follows."""
        return bool(self.book or self.names_chapter or self.says_see)


class ListedNumber(NamedTuple):
    """One number of a list. What is written may be only its last level."""

    start: int
    end: int
    number: str
    ends_range: bool = False

    @property
    def rule(self) -> str:
        """The number without `letter`."""
        return split_letter(self.number)[0]

    @property
    def letter(self) -> str:
        """Its last level, if that is in letters."""
        return split_letter(self.number)[1]

    @property
    def is_decimal(self) -> bool:
        """Whether it looks like a decimal."""
        return is_decimal(self.number)


@dataclass
class Candidate:
    """A number or a list of them, with all that a policy needs to judge it."""

    text: str
    items: list[ListedNumber]
    lead: Lead
    is_own: bool | None  # it has the form that its book declares. None if the book declares none.
    is_named: bool  # the text says which book it is in

    def __post_init__(self) -> None:
        self.first = self.items[0]
        self.before, self.after_first = around(self.text, self.first.start, self.first.end)
        self.after = around(self.text, self.first.start, self.items[-1].end)[1]


def split_letter(number: str) -> tuple[str, str]:
    """A number without a last level in letters, and those letters: 63.51 and A, or 9.B.4 and d."""
    found = _LAST_LETTERS.search(number)
    return (number[: found.start()], found["letters"]) if found else (number, "")


def is_decimal(number: str) -> bool:
    """Whether a number has the form of a decimal, such as 63.51 or 63.51A."""
    return bool(_DECIMAL.fullmatch(split_letter(number)[0]))


def around(text: str, start: int, end: int) -> tuple[str, str]:
    """The text just before a span, and just after it."""
    return text[max(0, start - LOOK_AROUND) : start], text[end : end + LOOK_AROUND]


def is_bracketed(before: str, after: str) -> bool:
    """Whether what stands between these is alone in its brackets, as citations usually are."""
    return bool(_CLOSES_CITATION.match(after) and _OPENS_CITATION.search(before))
