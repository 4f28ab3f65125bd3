"""Ids such as `awaw:63.51A`. They are strings throughout: 9.910 is not 9.91."""

import re
from collections.abc import Iterable, Mapping

_POINT_BEFORE_CLAUSE = re.compile(r"[.-](?=[a-z]+(?:~\d+)?$)")
# A number of any numbering, in lower case, as it is typed. The site's search uses this too.
TYPED_NUMBER = re.compile(
    r"(?:(?:see|rules?|chapters?|sections?|clauses?|cases?|regulations?|articles?|artikel"
    r"|(?:art|chap|ch|sec)\.?)(?![a-z])|[§#:\s\[(])*"
    r"(?P<number>(?:[a-z]?\d+(?:[a-z]\d+)*[a-z]?\++|[a-z]?\d+(?:[a-z]\d+)+|[ivx]{2,7}$"
    r"|(?:[a-z]?\d+|[a-z]{2,4}\d+|[a-z]$|(?:[ivxl]{2,8}|[a-z]{1,4})(?=[.,-](?:\d|[a-z]\b)))"
    r"(?:[.,-]\d+|[.-][a-z]{1,4}(?=[.-]\w))*)(?:~\d+)?)"
    r"(?:[\s.(-]*(?P<clause>(?:[ivxl]+|[a-z]{1,2})(?:~\d+)?))?[\s.,;:?)\]]*",
    re.ASCII,
)


def book_of(entry_id: str) -> str:
    """The book's key: `awaw` for `awaw:63.51A`."""
    return entry_id.partition(":")[0]


def number_of(entry_id: str) -> str:
    """The number: `63.51A` for `awaw:63.51A`."""
    return entry_id.partition(":")[2]


def as_typed(typed: str, folded: str) -> str | None:
    """The number at the end of some typed text with its own case and points, which an id keeps."""
    text = typed.strip()
    endings = (text[at:] for at in range(len(text)))
    return next((ending for ending in endings if fold(ending) == folded), None)


def fold(number: str) -> str:
    """A number normalised for comparison: without case, or a point before its clause."""
    return _POINT_BEFORE_CLAUSE.sub("", number.lower())


def parse_typed(text: str, book_names: Mapping[str, str]) -> tuple[str | None, str] | None:
    """Read a number as people type it, giving its book (if named) and its folded number.

    `book_names` maps each lower-case name of a book to its key.
    """
    text = " ".join(text.lower().split())
    text = re.sub(r"^(?:see )?(?:rules? |§ ?)?", "", text)
    for name in sorted(book_names, key=len, reverse=True):
        rest = text[len(name) :]
        runs_on = rest[:1].isalpha() or (len(name) == 1 and rest[:1].isdigit())  # as in B4.2
        if text.startswith(name) and not runs_on and (number := _typed_number(rest)):
            return book_names[name], number
    number = _typed_number(text)
    return (None, number) if number else None


def _typed_number(text: str) -> str | None:
    match = TYPED_NUMBER.fullmatch(text)
    return match["number"].replace(",", ".") + (match["clause"] or "") if match else None


def nearest(number: str, candidates: Iterable[str], limit: int = 3) -> list[str]:
    """The ids whose numbers are most like `number`, best first."""
    from difflib import SequenceMatcher

    def likeness(candidate: str) -> float:
        wanted, offered = fold(number), fold(number_of(candidate))
        shared_start = sum(offered.startswith(wanted[:end]) for end in range(len(wanted) + 1))
        return SequenceMatcher(None, wanted, offered).ratio() + shared_start / 100

    return sorted(candidates, key=likeness, reverse=True)[:limit]
