"""Finding what looks like a citation and is not a sound one.

`1,19` is a slip in a book that has a chapter 1, and a plain number in any other. So a slip says
what must exist for it to count, and `checks.slips` decides once the whole book is read.
"""

import re

from rulebook.book.citations import Mention, Scanner
from rulebook.book.citations.quantities import is_in_address
from rulebook.book.documents import CountsIf, Slip
from rulebook.book.slips.endings import mistyped_ending
from rulebook.book.slips.names import NameChecker
from rulebook.book.slips.numbers import mistyped_numbers

_LIKELY = (CountsIf.ALWAYS, CountsIf.CHAPTER_EXISTS)


class SlipFinder:
    """Finds text that looks like a citation but is mistyped."""

    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self._names = NameChecker(scanner)

    def find(self, text: str, book: str) -> list[Slip]:
        """The likely slips in a run of text that belongs to `book`, in their order."""
        if not re.search(r"\d", text):
            return []
        # What is a citation only if the book has its like may still be a slip for another.
        lists = [x for x in self.scanner.lists(text, book) if x[0].guess.counts_if in _LIKELY]
        finders = mistyped_ending, self._names.slip
        found = [slip for listed in lists for finder in finders if (slip := finder(text, listed))]
        # A chapter's number alone may be the first half of a slip: "rule 1. 19".
        sound = [m for listed in lists for m in listed if m.is_listed or not _is_whole(m)]
        taken = {at for mention in sound for at in range(mention.start, mention.end)}
        taken.update(at for slip in found for at in range(slip.start, slip.end))
        for slip in mistyped_numbers(self.scanner, text, book):
            span = range(slip.start, slip.end)
            if taken.isdisjoint(span) and not is_in_address(text, slip.start):
                found.append(slip)
                taken.update(span)
        return sorted(found, key=lambda slip: slip.start)


def _is_whole(mention: Mention) -> bool:
    return mention.target.partition(":")[2].isdecimal()
