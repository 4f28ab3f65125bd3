"""Names beside a printed citation that may be those of books which the project does not list.

"Basic Rules 4.2" may cite another book, or a part of this one. Only the book's headings can tell.
"""

import re

from rulebook.book.citations.candidates import ANY_RULE_WORD, Candidate
from rulebook.book.model import Model

_BOOK = (
    r"(?:(?i:(?:rules?|play|hand|scenario)\s?book(?:let)?|manual)"
    r"|Guide(?:lines)?|Supplement|Expansion|Module|Policy|By-?laws)"
)
_RULES = rf"(?:{_BOOK}|(?i:rules|regulations|laws))"
_WORD = rf"(?!(?i:see\b|part\s|title\s|(?!\w+s\s){ANY_RULE_WORD}))[A-Z][\w’'&-]*"
_CAPITALS = rf"(?:\d\w*\s)?{_WORD}(?::?\s(?:(?:of|the|at|and|in|&)\s){{0,2}}{_WORD}){{0,6}}"
_OTHER = r"(?:base|basic|core|main|original|parent|series|standard)(?:\sgame(?:['’]s)?)?"
_NAME = rf"(?:{_CAPITALS}|{_OTHER})"
_OF = r"(?:\s?\(\w+\))*\s(?:of|in|from)\s(?:the\s)?[“\"]?"
# The long patterns are slow to compile, and only imported text needs them.
_BOOK_AFTER = rf"{_OF}(?P<name>(?:{_NAME}\s)?{_RULES}(?:\sof\s{_CAPITALS})?|{_OTHER}(?<=game))\b"
_NAME_AFTER = rf"{_OF}(?P<name>{_CAPITALS})"
_PART = r"(?:(?:[Rr]ule|[Ss]ection|[Cc]ase|[Aa]rticle|[Cc]hapter)s?\s|§\s?)"
_BEFORE = (
    rf"\b(?:(?P<book>(?:{_NAME}\s)?{_BOOK}|{_NAME}\s{_RULES})[,:]?\s(?:(?<=book\s)\()?{_PART}?"
    rf"|(?P<game>{_NAME})\s{_PART}"
    rf"|(?i:see)\s(?:also\s)?(?P<seen>{_CAPITALS})\s)\[?$"
)
_OPENS_SENTENCE = re.compile(r"(?:^|[.!?:;(\[•—–|]|\s-)[\s”\"’)]*$")
# Words that tell no book from another.
_COMMON = re.compile(
    rf"{ANY_RULE_WORD}|(?:rules?book|book|booklet|the|of|at|and|in|s|also|per|under|use|as"
    r"|this|these|optional|special|exception|note|example|table|chart|step|phase|segment)s?\s"
)
_STEM = 5  # letters, so that Retreats is Retreat
_REACH = 100  # characters


def name_beside(found: Candidate) -> str:
    """The name that the text gives for where the numbers are, if it is no listed book's."""
    if found.is_named:
        return ""
    text, end, lead = found.text, found.items[-1].end, found.lead
    after = re.compile(_BOOK_AFTER).match(text, end)
    if not after and (lead.introduces or lead.other_word):
        after = re.compile(_NAME_AFTER).match(text, end)
    name = after["name"] if after else _name_before(text, found.first.start)
    return name if _stems(name) else ""


def _name_before(text: str, start: int) -> str:
    match = re.compile(_BEFORE).search(text, max(0, start - _REACH), start)
    if not match:
        return ""
    name = match["book"] or match["game"] or match["seen"]
    is_title = match["seen"] or re.search(rf"(?:Rules|{_BOOK})$", name) or name.isupper()
    if not is_title and _OPENS_SENTENCE.search(text[max(0, match.start() - 9) : match.start()]):
        return name.partition(" ")[2]  # its capital is the sentence's: "Ignore rule 4.2"
    return name


def is_own_heading(name: str, target: str, model: Model) -> bool:
    """Whether the name's words are in the titles of the entry, those above it, and its book."""
    entry = model.entries[target]
    titles = [
        model.books[entry.book].title,
        entry.title,
        *(x.title for x in model.ancestors(target)),
    ]
    return _stems(name) <= _stems(" ".join(titles))


def _stems(name: str) -> set[str]:
    words = re.findall(r"[^\W\d]+", name.casefold())
    return {word.removesuffix("s")[:_STEM] for word in words if not _COMMON.fullmatch(f"{word} ")}
