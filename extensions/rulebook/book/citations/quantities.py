"""Telling a quantity from a citation by the words around it.

One firm sign settles it, such as a unit or a currency. Weak signs count only in pairs, because a
citation that is taken for a quantity goes unchecked, which is worse than a false alarm.
"""

import re

LOOK_AROUND = 80  # characters
UNIT_LETTERS = "xmkMKghspd"  # 1.5x, 2.25m, 1.5K


def words(listed: str) -> str:
    """A pattern for any of these words or patterns, in which _ stands for a space."""
    return "(?:" + "|".join(listed.split()).replace("_", r"\s+") + ")"


_MEASURES = words("""
    times percent per_cent percentage_points? million billion thousand
    inch(?:es)? foot feet ft yards? yds? miles? (?:kilo|centi|milli)?met(?:er|re)s? [kcm]m
    (?:kilo)?grams? kilos? kg lbs? oz ounces? pounds? tons? tonnes? lit(?:er|re)s? ml gallons?
    mph kph km/h m/s knots? kts? degrees? [kmg]hz [kmgt]i?b dpi px pt hp sq square
    cal(?:ib(?:er|re))? seconds? secs? ms minutes? mins? hours? hrs? h(?<=\\sh)
    days weeks months years
    dollars? euros? cents? pence francs? marks r(?:ou|u)bles? yen usd eur gbp chf cad aud
    a\\.?m p\\.?m o'clock utc gmt cet cest bst [ecmp][sd]t
    hexes points factors turns gold damage version edition
    (?:movement|victory|combat|action|resource|supply|strength)_(?:point|factor)s?
    (?:\\w+_)?on_average apiece rounded rounds?_(?:up|down|to|off)
    or_(?:more|less|fewer|later|newer|higher|lower)
""")
_SIGNS = r"[+×÷*=≈]|\s[x/−]\s"
_FIRM_AFTER = re.compile(
    rf"""\s?(?:[%‰°″×€£$¥¢]|(?i:x)(?!\w)) | ["”]\s?(?:x|by|wide|long|high|tall|square|thick)\b
    | [\s-]?(?i:{_MEASURES})(?![\w']) | \s?(?:{_SIGNS})\s?\d+(?![\d.]*\.\d\d)
    | (?::|[\s-]to[\s-])1\b(?![.-]\d) | \s[A-Z]{{1,3}}[PF]s?\b(?!\s?\d) | \s(?:out\sof|in)\s10+\b
    | \s?[NS],?\s+\d+\.\d+\s?[EW]\b""",
    re.VERBOSE,
)
_LABELS = words(r"""
    versions? ver\. v\.? releases? editions? revisions? rev\. build patch update firmware
    figures? figs?\.? diagrams? illustrations? plates? pages? pp?\. isbn iso ieee doi:? tel\.? phone
    python vassal cyberboard windows macos ios android ubuntu java sphinx firefox chrome safari
    usd eur gbp chf cad aud latitude longitude
""")
_AMOUNTS = words("""
    average mean median ratio rate factor multiplier total sum price cost value odds scale speed
    weight length width height depth distance score rating probability chance maximum minimum fee
    spread deviation margin
""")
_FIRM_BEFORE = re.compile(
    rf"""(?: (?:[$€£¥₹₽×÷±≈≤≥]|\d\s?(?:{_SIGNS}))\s? | (?<![\w.)~])[-+−~] | \d\s?[NS],?\s
    | \b(?: {_LABELS} | {_AMOUNTS}\s+(?:of|is|was|are|=) | averag(?:es?|ing) | weighs | equals
        | {_AMOUNTS}\sper\s\w+\s(?:is|was)
        | (?:multipl|divid)\w+\s(?:\w+\s){{0,4}}by | round(?:s|ed)?(?:\s\w+)?\sto
        | approximately | roughly | exactly | nearly | almost | at\s(?:least|most) | rated
        | (?:priced|retails?)\sat | (?:sells?|sold)\s(?:for|at)
    )\s+ )$""",
    re.VERBOSE | re.IGNORECASE,
)
# Weak signs, but in print each is enough.
_SUM_BEFORE = re.compile(
    r"""(?: [=+*<>]\s? | \d\s[-–]\s | \b(?: x | times | plus | minus | about | than | costs? | worth
    | strength\s(?:of|is) | (?:increas|reduc|decreas)\w+\s(?:\w+\s){0,4}by )\s )$""",
    re.VERBOSE | re.IGNORECASE,
)
_WEAK_BEFORE = re.compile(
    rf"""\b(?: {_AMOUNTS}s?:? | worth | pa(?:ys?|id) | spen(?:ds?|t) | earns? | gains?
    | los(?:es?|t) | gets? | gives? | takes? | needs? | adds? | has | have | holds? | carr(?:y|ies)
    | moves? | rolls? | scored | yields? | receives? | measures? | is | are | was | be | for | about
    | around | than | only | just | up\sto | plus | minus | times | every | between | another
    | extra | below | above | over | expects?
    | (?:ris|ros|f[ae]ll|drop|gr[eo]w|increas|decreas|reduc|rais)\w*\s(?:\w+\s){{0,3}}(?:by|to|from)
    )\s+$""",
    re.VERBOSE | re.IGNORECASE,
)
# After these, a number names a place in the book: "under 1.25 ships pay", "the 1.25 limits".
_POINTS_AT = re.compile(r"(?i)\b(?:in|under|per|the|of)\s+$")
_COUNTED = re.compile(
    r"\s+(?:(?:[a-z]+\s)??(?P<plural>[A-Za-z]{2,}[^su\W]s)|men|each|per|an?\s(?:turn|year)"
    r"|multiplier|ratio|average)\b"
)
_NOT_COUNTED = re.compile(
    words("""
    (?:appl|specif|modif|clarif|qualif)ies (?:describ|requir|stat|defin|provid|overrid|supersed)es
    (?:tak|giv|mak|do|replac|includ|chang|determin|continu|handl|us|impos|outlin|discuss|rul)es
    (?:govern|allow|cover|say|explain|permit|prohibit|forbid|prevent|list|show|limit|restrict)s
    (?:set|let|mean|refer|remain|hold|detail|tell|grant|deal|control|count|end|occur|work|bar)s
    (?:contain|affect|treat|add|need|alway|perhap|wherea|sometime|thi|toward|afterward|onward)s
    (?:restriction|requirement|exception|condition|provision|modifier|effect|it|ha|wa)s penalties
    """)
)
_FUNCTION_WORD = re.compile(
    r"\s+(?:and|or|but|if|when|while|unless|for|to|of|on|in|at|as|by|with|from|the|all|no|so|that)\s"
)
_ROUND = re.compile(r"\d+[.,](?:\d*0|0\d+)|1?\d[.,](?:25|75|33+|6+7|99|95|125|375|625|875)")
_CLOCK = re.compile(r"(?:[01]?\d|2[0-4])\.[0-5]\d|[0-3]?\d\.(?:0\d|1[0-2])")  # or day and month
# What a sentence is about, if a number in it is a price, a time or a version.
_TOPIC = re.compile(
    r"(?i)\b(?:price|cost|fee|pa(?:y|id)|round|result|record|time|clock|open|clos|start|begin|end"
    r"|version|release|update|upgrade|change|install|download)(?:e?[sd]|ing|log)?\b"
)
_OF_AMOUNTS = re.compile(rf"(?i)\b{_AMOUNTS}s?\b|\b(?:as|with|to|by|of|and)\s\d+(?!\.?\d)|=")
# Things that have numbers of their own, or may be named after their rule.
_NUMBERED = re.compile(r"(?i)\b(?:table|chart|map|step|example|scenario|article|exercise)s?\s$")
_DATE = re.compile(r"[0-3]?\d\.[0-3]?\d\.(?:(?P<year>1\d{3}|20\d\d)|\d\d)")
_MONTH = re.compile(r"0\d\.(?:19|20)\d\d")
_TIME = re.compile(r"(?:[01]?\d|2[0-4])\.[0-5][05]")
_AT = re.compile(r"(?i)\b(?:at|until|till)\s+$")
_WHEN = re.compile(
    r"(?i)\b(?:at|on|from|until|till|since|before|after|(?<!ed\s)by|(?:dated?|revised|updated):?)"
    r"\s+$"
)
_WHERE = re.compile(
    r"(?i)\b(?:look|found|given|shown|listed|defined|described|out|table|rule|limit|list"
    r"|exempt|apart|differ|follow|section|erratum|note)s?\s\w+\s+$"
)
_ADDRESS = re.compile(
    r"(?i)://|\bwww\.|\w@\w|\w\.(?:com|org|net|pdf|png|jpe?g|svg|zip|gz|txt|md|html?|docx?|vmod)\b"
    r"|[a-z][-_]v?[\d.]+\.[a-z]{2,5}\b|[a-z]\.[a-z]{2,}/"
    r"|^\W*(?:10\.\d{4,}/|\d{3}(?:\.\d{1,4}){2,3}\W*$)"
)
# Wording that can only lead to a rule, though it does not say "rule".
_REFERS = re.compile(
    r"(?:\b(?i:(?:as|described|defined|explained|listed|given|stated|set\sout)\s+in|as\s+per"
    r"|(?:according|subject|refer)\s+to|exception:|paragraph|rule\sno\.|rules?\sin"
    r"|(?:covered|governed|allowed|required)\sby)|\bUnder|\bPer)\s+$"
)
# Figures have numbers of their own. A table with a name, "Supply Table 8.3", has its rule's.
_FIGURE_BEFORE = re.compile(
    r"(?:(?i:\b(?:figures?|fig\.|diagram|illustration|equation|abbildung|abb\.))"
    r"|(?:^|\(|\b(?:[a-z]+|See)\s|[.,;:]\s)(?:Table|Tabelle))\s$"
)
_LABELLED = re.compile(rf"(?i)\b{_LABELS}\s+$")
_MEASURE = re.compile(
    r"\d+(?:d(?:4|6|8|10|12|20|100)|(?:[xv]\d+)+)|[a-z]\d\d?"
    r"|[\d.]+(?:x|[kcmap]m|in|kg|st|nd|rd|th)"
)
_AMOUNT_IN_BRACKETS = re.compile(rf"(?i)\b{_AMOUNTS}s?\s+\($")
# As in "two and a half (2.5) metres". But "adjacent (2.5) hexes" cites a rule.
_SPELLED_BEFORE = re.compile(
    r"(?i)\b(?:a[ -](?:half|quarter)|point (?:one|two|three|four|five|six|seven|eight|nine)) \($"
)
_MEASURE_AFTER_BRACKET = re.compile(r"\)\s(?:\w*met(?:re|er)|\w*gram|yard|second|minute)s\b")


def refers(before: str) -> bool:
    """Whether the words before a number can only lead to a rule: "as described in"."""
    return bool(_REFERS.search(before))


def names_figure(before: str) -> bool:
    """Whether the words before a number make it a picture's or a table's."""
    return bool(_FIGURE_BEFORE.search(before[-30:]))


def is_labelled(before: str) -> bool:
    """Whether the words before a number make it a version, a page or the like."""
    return bool(_LABELLED.search(before[-30:]))


def is_measure(number: str) -> bool:
    """Whether the letters of a number make it dice, a size or a length: 2d6, 3x3, 5mm, 1st."""
    return bool(_MEASURE.fullmatch(number))


def is_in_address(text: str, at: int) -> bool:
    """Whether this character is part of a URL, a file's name, or a network or phone number."""
    before = re.split(r"[\s(]", text[max(0, at - 4 * LOOK_AROUND) : at])[-1]
    after = re.split(r"[\s)]", text[at : at + LOOK_AROUND], maxsplit=1)[0]
    return bool(_ADDRESS.search(before + after))


def has_unit(after: str) -> bool:
    """Whether the text after a number begins with a unit, or goes on with a sum."""
    return bool(_FIRM_AFTER.match(after))


def counts_something(after: str) -> bool:
    """Whether the text after a number begins with what it might count: `ships`, not `applies`."""
    counted = _COUNTED.match(after)
    if not counted or _FUNCTION_WORD.match(after):
        return has_unit(after)
    return not any(map(_NOT_COUNTED.fullmatch, counted[0].split()))


def is_quantity(before: str, number: str, after: str, is_text: bool = False) -> bool:
    """Whether a decimal that nothing introduces as a citation is an amount, a date or a version.

    If the wording treats it as a piece of text, only a firm sign says so.
    """
    if has_unit(after) or _FIRM_BEFORE.search(before):
        return True
    if is_text:
        return False
    if _is_date_or_time(before, number):
        return True
    is_inches = after.startswith('" ') and not before.count('"') % 2
    if is_inches or number.startswith(("0.", "0,")):
        return True
    counts = counts_something(after) and not _POINTS_AT.search(before)
    return counts + bool(_WEAK_BEFORE.search(before)) + bool(_ROUND.fullmatch(number)) >= 2


def is_printed_quantity(before: str, number: str, after: str) -> bool:
    """The same in print, where one sign is enough, since nobody can mend a false citation."""
    if number.count(".") > 1:
        date = _DATE.fullmatch(number)
        return bool((date and date["year"]) or re.search(r"(?i)\b(?:version|v\.?)\s$", before))
    if number[-1].isalpha():
        is_length = number[-1] == "m" and (_WEAK_BEFORE.search(before) or after.startswith(" of "))
        return is_measure(number) or bool(is_length)
    if has_unit(after) or _FIRM_BEFORE.search(before) or _SUM_BEFORE.search(before):
        return True
    if _SPELLED_BEFORE.search(before) or _MEASURE_AFTER_BRACKET.match(after):
        return True
    plural = re.match(r"\s[a-z]{2,}[^su\W]s\b", after)
    return bool(plural and counts_something(plural[0]) and not _POINTS_AT.search(before))


def is_certain(before: str, after: str) -> bool:
    """Whether a sign leaves no doubt of an amount. A unit that is a word may be another word."""
    return bool(_FIRM_BEFORE.search(before)) or (has_unit(after) and not after[1:2].isalpha())


def has_weak_sign(before: str, after: str) -> bool:
    """Whether the words on either side of a number would suit an amount."""
    return bool(_WEAK_BEFORE.search(before)) or counts_something(after)


def is_ambiguous(before: str, number: str, after: str) -> bool:
    """Whether a number that is taken for a citation reads as well as an amount: "factor (1.13)"."""
    is_small = re.fullmatch(r"\d\.\d\d?", number) or _ROUND.fullmatch(number)
    if not is_small or _POINTS_AT.search(before) or refers(before):
        return False
    if _NOT_COUNTED.fullmatch("".join(after.split()[:1])):
        return False
    return bool(_AMOUNT_IN_BRACKETS.search(before)) or has_weak_sign(before, after)


def is_about_amounts(before: str, after: str) -> bool:
    """Whether the sentence around a number names an amount, or works with another one."""
    return bool(_OF_AMOUNTS.search(_sentence(before, after)))


def _sentence(before: str, after: str) -> str:
    return f"{before.rpartition('. ')[2]} {after.partition('. ')[0]}"


def may_be_quantity(before: str, number: str, after: str) -> bool:
    """Whether there is a weak sign of a quantity, and nothing points to the number as a rule."""
    if _NUMBERED.search(before):
        return True
    next_word = "".join(after.split()[:1])
    is_in_brackets = before.rfind("(") > before.rfind(")")
    if is_in_brackets or _POINTS_AT.search(before) or _NOT_COUNTED.fullmatch(next_word):
        return False
    return bool(
        counts_something(after)
        or _WEAK_BEFORE.search(before)
        or (_CLOCK.fullmatch(number) and _WHEN.search(before))
        or _TOPIC.search(_sentence(before, after))
        or _ROUND.fullmatch(number)
    )


def _is_date_or_time(before: str, number: str) -> bool:
    date = _DATE.fullmatch(number)
    if (date and date["year"]) or _MONTH.fullmatch(number):
        return True
    is_date = date and (number[0] == "0" or _WHEN.search(before))
    # "After 1.30" may as well name a rule. No rule is numbered 9.00.
    is_time = _TIME.fullmatch(number) and (
        _AT.search(before) or (number.endswith(".00") and _WHEN.search(before))
    )
    return bool(is_date or is_time) and not _WHERE.search(before)
