"""Wording that treats a number as a piece of text: one reads it, obeys it, or is told by it."""

import re

from rulebook.book.citations import quantities
from rulebook.book.citations.quantities import words

_PARTS = words("""
    rules? lists? tables? charts? examples? diagrams? sentences? paragraphs? clauses? sections?
    text wording exceptions? procedures? provisions? requirements? restrictions? conditions? terms
    purposes? meaning definitions? steps details topic subject
""")
# No amount is treated so.
_FIRM_BEFORE = re.compile(
    rf"""\b(?: unlike | despite | notwithstanding | contrary\sto | (?:accordance|line)\swith
    | (?-i:Cases?) | see\scases? | consults? | re-?reads? | obeys?
    | violat\w+ | overrid\w+ | supersed\w+ | waives?
    | carr(?:y|ies)\sout | compl(?:y|ies)\swith | exempt\sfrom | (?:refer|turn)s?\s(?:back\s)?to
    | (?:(?!result)[a-z]{{3,}}ed|shown|found|forbidden)\sin
    | (?:dealt\swith|more\son\s\w+)\s(?:in|at)
    | (?:forbidden|prohibited|permitted|granted|imposed|handled|defined|described|provided)\sby
    | {_PARTS}\s(?:(?:begin|start|end|continue|stop)s?\s)?(?:in|at|to|from|with|after|before|beside)
    | (?:purposes?|meaning|provisions|procedure|terms|sentence|text|wording|topic|subject)\sof
    )\s+$""",
    re.VERBOSE | re.IGNORECASE,
)
_FIRM_AFTER = re.compile(
    r"\s+(?:(?:also|only|still|then)\s)?"
    + words("""
    says states explains describes defines specifies lists governs forbids prohibits permits
    overrides supersedes discusses deals_with sets_out takes_precedence does_not_apply
    (?:above|below)(?=[.,;)])
    """)
    + r"\b"
)
# An amount may be treated so too.
_WEAK_BEFORE = re.compile(
    rf"""(?:\b(?: (?<!result\s)(?<!results\s)in | like | compares? | contrast | reads?
    | checks? | notes? | ignor\w+ | skips?
    | follow(?:s|ing)? | appl(?:y|ies|ying) | us(?:es?|ing) | repeats? | resolves? | breaks?
    | satisf(?:y|ies) | modif(?:y|ies) | replaces? | changes? | amends?
    | (?:{_PARTS}|rest)\s(?:of|in)
    | (?:go|goes|proceed|return|skip|continue|resume)s?\s(?:(?:back|on|ahead)\s)?(?:to|with|from|at)
    | (?:compar|contrast|confus|conflict|combin)\w*\s(?:\w+\s)?with | (?:set|laid\sdown)\sby
    )|{_PARTS}:)\s+$""",
    re.VERBOSE | re.IGNORECASE,
)
_WEAK_AFTER = re.compile(r"\s+(?:applies|allows|requires|covers|shows|provides|prevents|lets)\b")
_HALF = re.compile(r"\d+\.[05]")


def is_text(before: str, number: str, after: str) -> bool:
    """Whether a decimal is spoken of as only a rule can be."""
    if _FIRM_AFTER.match(after):
        return True
    is_amount = _HALF.fullmatch(number) and quantities.is_about_amounts(before, after)
    return bool(_FIRM_BEFORE.search(before)) and not (is_amount or _has_noun(after))


def may_be_text(before: str, number: str, after: str) -> bool:
    """Whether it is more likely spoken of as a rule than as an amount."""
    if is_text(before, number, after):
        return True
    if not (_WEAK_BEFORE.search(before) or _WEAK_AFTER.match(after)) or _has_noun(after):
        return False
    # Most amounts are halves, so one of those must also end its phrase.
    is_alone = not _HALF.fullmatch(number) or re.match(r"[.,;]|$", after)
    return bool(is_alone) and not quantities.is_about_amounts(before, after)


def _has_noun(after: str) -> bool:
    return quantities.counts_something(after) or bool(re.match(r"\s?[b-z]\b|[/:]\d", after))
