"""Which numbers are citations in text that an author wrote.

A number that passes as a quantity goes unchecked, so any doubt counts for the citation.
"""

import re

from rulebook.book.citations import quantities, wording
from rulebook.book.citations.candidates import Candidate, around, is_bracketed
from rulebook.book.citations.forms import judge_other_form
from rulebook.book.citations.quantities import counts_something, has_unit, is_quantity
from rulebook.book.documents import CountsIf, Guess

_UNDER = re.compile(r"\b(?:under|per)\s+$")  # also "just under 2.5"
_LESS_THAN = re.compile(r"\b(?:is|are|was|be|just|well|or|to|of|stays?|kept|it)\s+under\s+$")
_MAY_BE_ENGLISH = re.compile(
    r"(?i)\b(?:rules|(?:this|that|each|every)\s+\w+"
    r"|(?:they|we|you|who|players|may|can|must|will|(?:need|want|ha[sv])e?s?\sto)\s+rule)\s+$"
)


def judge(found: Candidate) -> Guess | None:
    """On what terms the numbers are citations, or None if they are not."""
    first = found.first
    if first.number.isdecimal():
        return _whole_number(found)
    has_own_letter = found.is_own and first.letter and first.number[len(first.rule)] in ".-"
    if not first.is_decimal or has_own_letter or len(first.letter) > 1:
        counts_if = judge_other_form(found)
    elif not _is_rule(found):
        counts_if = judge_other_form(found) if first.letter.islower() else None
    elif found.lead.introduces:
        counts_if = CountsIf.ALWAYS
    elif found.is_own is False:
        counts_if = CountsIf.FORM_EXISTS
    else:
        counts_if = CountsIf.CHAPTER_EXISTS if _is_doubtful(found) else CountsIf.ALWAYS
        is_lone = len(found.items) == 1 and not first.letter
        if is_lone and _is_ambiguous(found.before, first.number, found.after):
            return Guess(counts_if, ambiguous=True)
    return Guess(counts_if) if counts_if else None


def _whole_number(found: Candidate) -> Guess | None:
    lead, after = found.lead, found.after_first
    if has_unit(after):
        return None
    if not lead.names_chapter:
        # "Article 22" cites a book whose rules are numbered straight through.
        is_serial = lead.other_word and found.is_own is False and not counts_something(after)
        return Guess(CountsIf.ENTRY_EXISTS) if is_serial else None
    # "Japan rules 3 islands", "in this section 4 ships", or "at sea 3 ships" if SEA is a book.
    is_english = _MAY_BE_ENGLISH.search(found.before) or (
        lead.name.islower() and found.before.split()[-1] == lead.name
    )
    return None if is_english and counts_something(after) else Guess()


def _is_rule(found: Candidate) -> bool:
    """Whether a decimal is a citation."""
    before, after, own_after = found.before, found.after, found.after_first
    rule, clause, is_lone = found.first.rule, found.first.letter, len(found.items) == 1
    is_short = len(rule.partition(".")[2]) == 1
    if rule.startswith("0.") and not is_short:
        return False
    if found.lead.introduces:
        return bool(found.lead.name.isupper() or clause) or not has_unit(own_after)
    bracketed = is_bracketed(before, after if is_lone else ")")
    if clause and clause not in quantities.UNIT_LETTERS and not (is_short and clause.islower()):
        is_bearing = clause in "NESW" and is_quantity(before, "", clause + own_after)
        return not rule.startswith("0.") and not is_bearing
    is_under = _UNDER.search(before) and not _reads_as_limit(before, rule, own_after)
    is_text = not clause and rule.count(".") == 1 and wording.may_be_text(before, rule, own_after)
    if is_short and not (bracketed or is_under or is_text or quantities.refers(before)):
        return False
    if clause:
        return bracketed or not is_quantity(before, rule, "x" if clause == "x" else " units")
    if bracketed and is_lone and not re.search(r"\.\d+\.\d{4}$", rule):
        return not rule.startswith("0.")
    if is_quantity(before, rule, own_after, is_text and not rule.startswith("0.")):
        return False
    # The unit of "1.25 to 1.75 inches" is the first number's too.
    runs_on = not is_lone and not own_after.startswith(",") and not found.items[-1].letter
    return not (runs_on and is_quantity(before, rule, after))


def _is_ambiguous(before: str, number: str, after: str) -> bool:
    """A number with one decimal is, if only a weak sign has made it a citation."""
    if re.fullmatch(r"\d+\.\d", number) and wording.may_be_text(before, number, after):
        is_marked = is_bracketed(before, after) or quantities.refers(before)
        return not (is_marked or wording.is_text(before, number, after))
    return quantities.is_ambiguous(before, number, after)


def _is_doubtful(found: Candidate) -> bool:
    """Whether each of the numbers may as well be a quantity."""
    for item in found.items:
        before, after = around(found.text, item.start, item.end)
        if re.fullmatch(r"\d+\.\d", item.number):
            is_text = wording.may_be_text(before, item.number, after)
            may_be_quantity = is_text or bool(_UNDER.search(before))
        else:
            may_be_quantity = quantities.may_be_quantity(before, item.number, after)
        if item.letter or quantities.refers(before) or not may_be_quantity:
            return False
    return True


def _reads_as_limit(before: str, number: str, after: str) -> bool:
    """Whether `under 2.5` means less than that."""
    is_half = re.fullmatch(r"\d\.[05]", number)
    return bool(is_half or counts_something(after) or _LESS_THAN.search(before))
