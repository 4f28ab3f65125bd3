"""Which numbers are citations in imported text, whose author never marked a quantity as such.

Most of them count only if they name an entry, which is known once the whole book is read.
"""

import re
from collections.abc import Iterator, Mapping

from rulebook.book.citations import quantities
from rulebook.book.citations.candidates import ANY_RULE_WORD, Candidate, Mention, is_bracketed
from rulebook.book.citations.forms import judge_other_form
from rulebook.book.citations.unlisted import name_beside
from rulebook.book.documents import CountsIf, Guess
from rulebook.book.model import Book, book_names
from rulebook.book.numbering import Numbering

# What scanning makes of a number after "Case": "8,37", "8. 37", "8 .37", "l0.2", "837".
_SCANNED = re.compile(
    r"(?=[CcSsEe])(?i:\b(?:case|section|see|exception:)s?\s+)"
    r"([0-9lIO]{1,2}(?:,| ?\. ?)[0-9lIO]{1,3}|(?<=Case )\d{3,4}(?!\.\d))\b"
)
# Format 2 imported rule 1-2-3 as 1.2.3. With one hyphen it could be a range.
_HYPHENATED = re.compile(r"(?=[RrSs])(?i:\b(?:rule|section|see)s?\s+)(\d{1,3}(?:-\d{1,3}){2,})\b")
_AS_DIGITS = str.maketrans("lIO,-", "110..", " ")
# "§ 26 BGB", "section 9 of the Companies Act" and "Article 2.1 of the Building Code".
_OTHER_LAW = re.compile(
    r"(?:\s?\(\w+\))*\sof\sthe\s(?:[A-Z]\w+\s){0,5}(?:Act|Code|Statute|Convention|Treaty)\b"
)
_ABBREVIATED_LAW = re.compile(r"(?:\s?\(\w+\)|\sAbs\.\s?\d+)*\s(?![IVX]+\b)[A-Z]\w{0,6}[A-Z]\b")
_SIGN_BEFORE = re.compile(r"(?:§|Art\.)\s?$")
_WITHIN_ARTICLE = re.compile(r"(?i)\d\w?,?\s(?:paragraph|(?:sub)?section|(?:sub)?clause)\s$")
_ENDS_BRACKET = (", ", ")", ").", ") ", "),", ");")
_LARGEST_COUNT = 30


def judge(found: Candidate) -> Guess | None:
    """On what terms the numbers are citations, or None if they are not."""
    first = found.first
    # After a point, a number is a page in a list of contents, or the rest of another number.
    if found.before.endswith(".") and not found.lead.other_word and not found.lead.names_chapter:
        return None
    if quantities.names_figure(found.before) or _cites_other_law(found):
        return None
    if first.number.isdecimal():
        counts_if = _whole_number(found)
    else:
        counts_if = _decimal(found) if first.is_decimal else _other_form(found)
    if counts_if is None:
        return None
    is_ambiguous = (
        len(found.items) == 1
        and not (found.lead.introduces or found.lead.other_word)
        and quantities.is_ambiguous(found.before, first.number, found.after)
    )
    return Guess(counts_if, True, not found.is_named, is_ambiguous, name_beside(found))


def misread_numbers(text: str, book: Book) -> Iterator[Mention]:
    """Citations of decimals whose points and figures a scan has garbled."""
    if book.numbering and not Numbering.of(book.numbering).fits("1.1"):
        return
    guess = Guess(CountsIf.ENTRY_EXISTS, printed=True, bare=True)
    for match in (*_SCANNED.finditer(text), *_HYPHENATED.finditer(text)):
        number = match[1].translate(_AS_DIGITS)
        if "." not in number:
            number = f"{number[:-2]}.{number[-2:]}"
        if number != match[1]:
            yield Mention(*match.span(1), f"{book.key}:{number}", None, guess)


def book_names_in_print(books: Mapping[str, Book]) -> dict[str, str]:
    """As `book_names`. "Sea rules" is also cited as "Sea rule 4.1", but "rules" names no book."""
    names = book_names(books)
    shortened = {re.sub(r"(?<=\w) rule(?:s|book)$", "", name): key for name, key in names.items()}
    return {
        name: key
        for name, key in (shortened | names).items()
        if not re.fullmatch(rf"{ANY_RULE_WORD}|see\s|\w\s", f"{name} ")
    }


def _cites_other_law(found: Candidate) -> bool:
    if found.is_named or not (found.lead.names_chapter or found.lead.other_word):
        return False
    is_abbreviated = _SIGN_BEFORE.search(found.before) and not found.first.is_decimal
    after = found.after_first
    return bool(_OTHER_LAW.match(after) or (is_abbreviated and _ABBREVIATED_LAW.match(after)))


def _whole_number(found: Candidate) -> CountsIf | None:
    """After "rule", or alone in brackets and too large to be a count: "(72)", not "two (2)"."""
    before, after, lead = found.before, found.after_first, found.lead
    if lead.names_chapter or lead.other_word:
        may_cite = not _WITHIN_ARTICLE.search(before)
    else:
        is_bracketed_alone = before.endswith("(") and after[:2] in _ENDS_BRACKET
        is_large = int(found.first.number) > _LARGEST_COUNT
        may_cite = is_bracketed_alone and is_large and not re.search(r"ty\S* \($", before)
    if not may_cite or quantities.is_printed_quantity("", found.first.number, after):
        return None
    is_sure = found.is_named and (lead.names_chapter or lead.other_word)
    is_sure = is_sure or before.lower().endswith("see rule ")
    return CountsIf.ALWAYS if is_sure else CountsIf.ENTRY_EXISTS


def _other_form(found: Candidate) -> CountsIf | None:
    counts_if = judge_other_form(found)
    if counts_if in (None, CountsIf.ALWAYS) or found.first.number.isalpha():
        return counts_if
    if not (found.lead.names_chapter or found.lead.other_word):
        return CountsIf.FORM_EXISTS
    # The letter may name an item of a plain list, as in "§ 5a".
    is_whole = re.fullmatch(r"[A-Z]?\d+", found.first.rule) and not found.is_own
    return CountsIf.ENTRY_EXISTS if is_whole else CountsIf.ALWAYS


def _decimal(found: Candidate) -> CountsIf | None:
    number, lead = found.first.number, found.lead
    if lead.names_chapter or lead.other_word or lead.says_see:
        return CountsIf.ALWAYS
    # In "1.11, 2.25 inches" the unit is the last number's alone.
    after = found.after_first if found.after_first.startswith(",") else found.after
    if quantities.is_printed_quantity(found.before, number, after):
        return None
    is_long = len(number.partition(".")[2]) > 1 and not number.startswith("0")
    is_sure = found.is_own is not False and (is_long or is_bracketed(found.before, found.after))
    return CountsIf.ALWAYS if is_sure else CountsIf.ENTRY_EXISTS
