"""The name of a book beside a citation, misspelt or misplaced: `GTS 9.82`, `9.82 of GST`."""

import re
from difflib import SequenceMatcher

from rulebook.book import ids
from rulebook.book.citations import Mention, Scanner
from rulebook.book.citations.candidates import around
from rulebook.book.documents import CountsIf, Slip
from rulebook.book.model import book_names
from rulebook.book.slips.common import slip_at

_NAME_BEFORE = re.compile(
    r"(?P<name>(?:[A-Z]\.){2,}|[^\W\d][\w&]*)(?P<glue>['’]s\s|[-:,/]\s?|\s+)(?P<word>(?i:rules?\s+|§\s?))?$"
)
_NAME_AFTER = re.compile(
    r"\s(?:\((?=\w+\))|(?:of|in)\s(?:the\s)?|(?=\w+\)))(?P<name>[A-Z]\w+)\b(?!\s(?:rule\s)?\d)"
)
_LEADS_TO_NAME = re.compile(r"(?i)(?:\(|\b(?:see|also|under|per|cf\.|compare)\s+)$")
_CAPITAL_WORDS = frozenset(("SEE", "ALSO", "AND", "OR", "NOT", "NOTE", "BUT", "PER", "IN", "NB"))
_ALIKE = 0.85  # how like a book's title some words must be, to be a slip for it


class NameChecker:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self._names = book_names(scanner.books)
        self._shorts = {book.short.lower(): key for key, book in scanner.books.items()}

    def slip(self, text: str, listed: list[Mention]) -> Slip | None:
        """A book's name that is misspelt, or that stands where it does not count."""
        first, last = listed[0], listed[-1]
        if self.scanner.lead(text, first.start).book:
            return None
        before, after = around(text, first.start, last.end)
        cited, number = ids.book_of(first.target), ids.number_of(first.target)
        named = _NAME_AFTER.match(after)
        if named and (book := self._shorts.get(named["name"].lower(), cited)) != cited:
            end = last.end + named.end() + ("(" in named[0])
            return slip_at(text, (first.start, end), [f"{book}:{number}"], CountsIf.ALWAYS)
        if not (named := _NAME_BEFORE.search(before)):
            return None
        length, books = self._books_meant(before, named, cited)
        span = first.start - length, first.end
        meant = [f"{book}:{number}" for book in books]
        return slip_at(text, span, meant, CountsIf.ALWAYS) if books else None

    def _books_meant(self, before: str, named: re.Match[str], cited: str) -> tuple[int, list[str]]:
        """How far before the number the faulty name begins, and the books that it may mean."""
        name, length = named["name"], len(named[0])
        if book := self._shorts.get(name.lower()):
            # "In GST, 9.82 applies" may mean either book.
            is_joined = named["glue"][0] != "," or named["word"] or before[:-length].endswith("(")
            return length, [book] if book != cited and is_joined and not name.islower() else []
        if not named["glue"].isspace() or name.upper() in _CAPITAL_WORDS:
            return 0, []
        if close := [key for short, key in self._shorts.items() if _is_slip_for(name, short)]:
            return length, close
        words = before[: named.end("name")].split()
        for title, key in self._names.items():
            for count in range(2, min(len(words), title.count(" ") + 2) + 1):
                written = " ".join(words[-count:]).lstrip("(")
                if _is_slip_for_title(written, title):
                    return length - len(name) + len(written), [key]
        is_abbreviation = re.fullmatch(r"[A-Z]{2,6}", name) and _LEADS_TO_NAME.search(
            before[:-length]
        )
        return length, list(self.scanner.books) if is_abbreviation else []


def _is_slip_for(written: str, short: str) -> bool:
    """Whether a word is a book's short name with its letters swapped, or with one of them wrong."""
    letters = written.lower().replace(".", "")
    if len(letters) > 2 and sorted(letters) == sorted(short):
        return True
    if len(letters) < 2 or written.islower() or (written.istitle() and len(short) < 4):
        return False
    alike = sum(block.size for block in SequenceMatcher(None, letters, short).get_matching_blocks())
    return alike >= max(len(letters), len(short), 3) - 1


def _is_slip_for_title(written: str, title: str) -> bool:
    """Whether some words are a book's title misspelt, or cut short."""
    if written[:1].isupper() and title.startswith(f"{written.lower()} "):
        return True
    matcher = SequenceMatcher(None, written.lower(), title)
    return (
        matcher.real_quick_ratio() >= _ALIKE
        and matcher.quick_ratio() >= _ALIKE
        and matcher.ratio() >= _ALIKE
    )
