"""Which numbers are citations, of those that look like no decimal: 1-3-6, 2b, A.9, G101, II."""

import re

from rulebook.book.citations import quantities
from rulebook.book.citations.candidates import Candidate, is_bracketed
from rulebook.book.documents import CountsIf

_HAS_POINT = re.compile(r"[A-Z]+\d*\.\w")  # an appendix needs no declaring
_MAY_BE_RANGE = re.compile(r"\d+-\d+")
_MAY_BE_HEX = re.compile(r"[A-Z]\d\d?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}")
_ROLL_BEFORE = re.compile(
    r"(?i)\b(?:roll|result|die|dice|turn|hex|square|space|row|column|card|step)(?:e?s)?"
    r"(?:\s(?:of|is))?(?:\san?)?\s\(?$"
)


def judge_other_form(found: Candidate) -> CountsIf | None:
    """On what terms such a number is a citation, or None if it is not one."""
    number, lead, before, after = found.first.number, found.lead, found.before, found.after_first
    is_cued = lead.introduces or lead.other_word
    if number.isalpha():  # "the rule I follow" cites nothing
        is_word = number in "AI" and re.match(r"\s+[a-z]", after) and "ppendix" not in before[-9:]
        return CountsIf.ENTRY_EXISTS if is_cued and not is_word else None
    if _DATE.fullmatch(number) or quantities.names_figure(before):
        return None
    is_familiar = found.is_own or _HAS_POINT.match(number)
    if _MAY_BE_RANGE.fullmatch(number) and quantities.has_unit(after):
        return None
    if is_cued:
        if lead.introduces and is_familiar:
            is_prose = _MAY_BE_RANGE.fullmatch(number) and not (lead.book or lead.names_chapter)
            return None if is_prose and quantities.counts_something(after) else CountsIf.ALWAYS
        return CountsIf.FORM_EXISTS
    if quantities.is_measure(number) or quantities.is_labelled(before):
        return None
    if _ROLL_BEFORE.search(before) and re.fullmatch(r"\d+-\d+|\w+", number):
        return None
    is_pointed_at = is_bracketed(before, found.after) or quantities.refers(before)
    if _MAY_BE_RANGE.fullmatch(number):
        return CountsIf.FORM_EXISTS if is_pointed_at else None
    if _MAY_BE_HEX.fullmatch(number) and not found.is_own:
        return None
    has_unit_letter = re.fullmatch(rf"[\d.]+[{quantities.UNIT_LETTERS}]", number)
    if has_unit_letter and not (is_pointed_at or len(found.items) > 1):
        # "2m of rope" is a length, and "2m applies" a rule.
        is_amount = after.startswith(" of ") or quantities.has_weak_sign(before, after)
        return None if is_amount else CountsIf.ENTRY_EXISTS
    return CountsIf.FORM_EXISTS
