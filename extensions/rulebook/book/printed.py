"""Finding citations in imported text, whose author never marked a quantity as such.

Which of them name an entry is known only once the whole book is read: see `Resolver.settle`.
"""

import re
from collections.abc import Iterator, Mapping

from rulebook.book import ids
from rulebook.book.citations import Mention
from rulebook.book.documents import Guess
from rulebook.book.model import Book, book_names

_ITEM = (
    r"(?P<rule>[A-Z]?[0-9]{1,3}(?:(?:[a-z][0-9]{1,3})+|\.[0-9]{4}|(?:\.[0-9]{1,3})*)"
    r"|[A-Z](?:\.[0-9]{1,3})+)"
    r"(?:(?P<clause>\.[IVX]+)(?:\.?[a-z])?|(?P<letter>[A-Z]|[a-z]{1,2}))?(?![\w%]|\.\.?\d)"
)
_TARGET = re.compile(
    rf"(?<![\w$£€])(?<![\w.]\.)(?<!\s\.){_ITEM}|(?<=\b[Aa]ppendix )(?P<appendix>[A-Z])\b(?!\.\d)"
)
_JOIN = r"(?:(?P<range>\s?[-–]\s?|\s(?:to|through|thru)\s)|,?\s+(?:and|or|&)\s+|[,;]\s*|/)"
_NEXT = re.compile(rf"{_JOIN}\[?(?P<item>{_ITEM})")
_NEXT_LEVEL = re.compile(rf"{_JOIN}(?P<item>\.[0-9]{{1,2}})(?![\w%]|\.\d)")  # 4.4.3-.5
_NEXT_LETTER = re.compile(
    rf"{_JOIN}(?P<item>[A-Za-z])(?=[,;)\]]|\.(?!\w)|$|[-–][A-Za-z]\b|\s(?:and|or)\s|(?<=[B-HJ-Zb-z])\s)"
)
# What scanning makes of a number after "Case": "8,37", "8. 37", "8 .37", "l0.2", "837".
_SCANNED = re.compile(
    r"(?i:\b(?:case|section|see|exception:)s?\s+)"
    r"([0-9lIO]{1,2}(?:,| ?\. ?)[0-9lIO]{1,3}|(?<=Case )\d{3,4}(?!\.\d))\b"
)
# Rule 1-2-3 is imported as 1.2.3. With one hyphen it could be a range, so it is left alone.
_HYPHENATED = re.compile(r"(?i:\b(?:rule|section|see)s?\s+)(\d{1,3}(?:-\d{1,3}){2,})\b")
_AS_DIGITS = str.maketrans("lIO,-", "110..", " ")
_RULE_WORD = (
    r"(?:(?:rule|chapter|(?:sub)?section|(?:sub)?clause|case|paragraph|appendix|regulation|law"
    r"|article|artikel|regel|règle|kapitel|abschnitt|art[ií]c[uo]lo|artigo|regla|regola|regra)s?\s+"
    r"|(?:art|sec)\.\s?|§+\s?)"
)
# A place in an outline: "II.C.1", "Article II, Section 3" or "Section 3 of Article II".
_LABEL = r"(?:\d{1,3}|[IVX]{2,7}|[A-Z])\b"
_LEVEL = rf"(?i:{_RULE_WORD}|(?:part|title)\s){_LABEL}"
_IN_OUTLINE = re.compile(
    rf"(?<![\w.])(?:(?:{_LEVEL}\sof\s)*{_LEVEL}(?:,?\s{_LEVEL})*|{_LABEL})"
    r"(?:\.(?:\d{1,3}|[A-Za-z])\b)*+(?![-–]\d+-)"
)
_OF_ANOTHER_BOOK = re.compile(r",?\s(?:of|in)\s(?:the\s)?[A-Z]")
_DICE_OR_SIZE = re.compile(r"\d+(?:d(?:4|6|8|10|12|20|100)|(?:[xv]\d+)+)")
# "§ 26 BGB" and "section 9 of the Companies Act" cite no rule of this book.
_OTHER_LAW = re.compile(
    r"(?:§|Art\.)\s?\w+(?:\s?\(\w+\)|\sAbs\.\s?\d+)*\s(?![IVX]+\b)[A-Z]\w{0,6}[A-Z]\b"
    r"|\w+\s\w+(?:\s?\(\w+\))*\sof\sthe\s(?:[A-Z]\w+\s){0,5}(?:Act|Code|Statute|Convention)\b"
)
# Figures have numbers of their own. A table with a name, "Supply Table 8.3", has its rule's.
_FIGURE_BEFORE = re.compile(
    r"(?:(?i:\b(?:figures?|fig\.|diagram|illustration|equation|abbildung|abb\.))"
    r"|(?:^|\(|\b(?:[a-z]+|See)\s|[.,;:]\s)(?:Table|Tabelle))\s$"
)
_WITHIN_ARTICLE = re.compile(r"(?i)\d\w?,?\s(?:paragraph|(?:sub)?section|(?:sub)?clause)\s$")
_BRACKETED = re.compile(r"(?:[(\[{]|[(\[][^()\[\]]*;)\s*$")
_CLOSES = re.compile(r"\.?\s*[)\]};]")
_SUM_BEFORE = re.compile(
    r"(?i)(?:[=×÷+−*~<>≤≥±]\s?|(?<![\w.)])[-–]|\d\s[-–x]\s|\bx\s|\b(?:version|v\.?|edition|times"
    r"|plus|minus|equals?|about|approximately|roughly|exactly|than|least|most|costs?|worth"
    r"|(?:multipl|divid|increas|reduc|decreas)\w+\s(?:\w+\s){0,4}by|round(?:s|ed)?(?:\s\w+)?\sto"
    r"|(?:factor|average|ratio|rate|total|value|cost|odds|multiplier|strength|maximum|minimum)"
    r"\s(?:of|is))\s)$"
)
_UNIT_AFTER = re.compile(
    r"\s?(?:[%×÷=+*°″]|[\"”]\s?(?:x|by|wide|long|square)\b|:\s?1\b|-?to-1\b|\sto\s1\b(?!\.\d))"
    r"|[\s-](?:x|times|percent|per\scent|[mb]illion|thousand|inch|feet|foot|[kcm]m|kg|mph|hex|mile"
    r"|hour|point|turn|[ap]\.?m|(?:movement|victory|combat|action|resource|supply|strength)\s\w+s"
    r"|[A-Z]{1,3}[PF]s?|[A-Z]{2,4}s|gold|men|damage|rounds?\s(?:up|down|to))\b"
)
# As in "two and a half (2.5) metres". But "adjacent (2.5) hexes" cites a rule.
_SPELLED_BEFORE = re.compile(
    r"(?i)\b(?:a[ -](?:half|quarter)|point (?:one|two|three|four|five|six|seven|eight|nine)) \($"
)
_MEASURE_AFTER = re.compile(r"\)?\s(?:\w*met(?:re|er)|\w*gram|yard|second|minute)s\b")
_PLURAL_AFTER = re.compile(r"\s([a-z]{2,}[^su\W]s)\b")
_VERBS = re.compile(
    r"(?:appl|specif|modif|clarif|qualif)ies|(?:describ|requir|stat|defin|provid|overrid|supersed"
    r"|tak|giv|mak|do|replac|includ|chang|determin|continu|handl|us|impos|forc|outlin|discuss)es"
    r"|(?:govern|allow|cover|say|explain|permit|prohibit|forbid|prevent|list|show|limit|restrict"
    r"|set|let|mean|refer|remain|hold|detail|tell|grant|deal|control|count|end|occur|work|bar"
    r"|contain|affect|treat|alway|perhap|wherea|sometime|thi|toward|afterward)s"
)
_PLACE_BEFORE = re.compile(r"(?i)\b(?:in|per|under)\s$")
_UNSURE = Guess(bare=True, sure=False)
_LOOK_AROUND = 80
_LARGEST_COUNT = 30


class PrintedScanner:
    def __init__(self, books: Mapping[str, Book]) -> None:
        self._books = books
        names = book_names(books)
        # "Sea rules" is also cited as "Sea rule 4.1".
        self._keys = {
            re.sub(r"(?<=\w) rule(?:s|book)$", "", n): k for n, k in names.items()
        } | names
        self._keys = {name: key for name, key in self._keys.items() if not _is_rule_word(name)}
        any_name = "|".join(
            r"\s+".join(map(re.escape, name.split()))
            for name in sorted(self._keys, key=len, reverse=True) or ["\0"]
        )
        self._lead = re.compile(
            rf"(?:(?<!\w)(?P<book>{any_name})(?:['’]s)?(?:,?\s+(?={_RULE_WORD})|\s+))?"
            rf"(?:(?<!\w)(?P<word>{_RULE_WORD})|\b(?P<see>(?:see(?:\s+also)?|cf\.|exception):?\s+))?"
            r"\[?$",
            re.IGNORECASE,
        )
        self._trail = re.compile(
            rf"\s+(?:of|in)\s+(?:the\s+)?(?P<book>{any_name})(?!\w)", re.IGNORECASE
        )

    def scan(self, text: str, book: str) -> Iterator[Mention]:
        scanned = {
            match.start(1): Mention(*match.span(1), f"{book}:{number}", None, _UNSURE)
            for match in (*_SCANNED.finditer(text), *_HYPHENATED.finditer(text))
            if (number := _unscanned(match[1])) != match[1]
        }
        found = list(scanned.values())
        covered = {place for mention in found for place in range(mention.start, mention.end)}
        if outline := self._books[book].outline if book in self._books else "":
            for start, end, number in _in_outline(text, outline):
                if covered.isdisjoint(range(start, end)):
                    found += [Mention(start, end, f"{book}:{number}", None, _UNSURE)] * bool(number)
                    covered.update(range(start, end))
        position = 0
        while first := _TARGET.search(text, position):
            mentions = [] if first.start() in covered else self._citation_at(text, first, book)
            found += [mention for mention in mentions if mention.start not in covered]
            position = mentions[-1].end if mentions else first.end()
        return iter(sorted(found, key=lambda mention: mention.start))

    def _citation_at(self, text: str, first: re.Match[str], book: str) -> list[Mention]:
        if first["appendix"]:
            return [Mention(*first.span(), f"{book}:{first[0]}", None, _UNSURE)]
        window = max(0, first.start() - _LOOK_AROUND)
        before, rule = text[window : first.start()], first["rule"]
        is_whole = _is_whole(first)
        if _FIGURE_BEFORE.search(before[-30:]):
            return []
        if is_whole and not _may_be_chapter(before, first[0], text[first.end() : first.end() + 2]):
            return []
        lead = self._lead.search(text, window, first.start())
        assert lead  # every part of the pattern is optional
        items = _list_from(text, first)
        end = items[-1][1]
        cued = bool(lead["word"] or lead["see"])
        trail = self._trail.match(text, end)
        if is_whole:
            after = text[first.end() : first.end() + _LOOK_AROUND]
            is_other_law = lead["word"] and _OTHER_LAW.match(text, lead.start("word"))
            if _is_quantity("", first[0], after) or (is_other_law and not trail):
                return []
        elif not cued and _is_quantity(before, first[0], text[end : end + _LOOK_AROUND]):
            return []
        name = lead["book"] or (trail["book"] if trail else "")
        key = self._keys.get(" ".join(name.lower().split()))
        bracketed = _BRACKETED.search(before) and _CLOSES.match(text, end)
        if "." not in rule:
            is_named = bool(lead["word"] and (key or not is_whole))
            sure = is_named or before.lower().endswith("see rule ")
        else:
            long = len(first[0].partition(".")[2]) > 1 and rule[0] in "123456789"
            sure = cued or (rule[0].isdigit() and bool(bracketed or long))
        guess, prefix = Guess(bare=key is None, sure=sure), f"{key or book}:"
        return [
            Mention(start, stop, prefix + number, prefix + low if low else None, guess)
            for start, stop, number, low in items
        ]


def _in_outline(text: str, first_chapter: str) -> Iterator[tuple[int, int, str]]:
    """Each citation's span and number. A lone "Section 3" has none, since any article has one."""
    *chapter_word, first = first_chapter.casefold().split()
    for match in _IN_OUTLINE.finditer(text):
        *inner, outer = match[0].split(" of ")
        labels = re.findall(r"\b(?:\d+|[IVX]+|[A-Za-z])\b", " ".join([outer, *reversed(inner)]))
        is_worded = not re.match(_LABEL, outer)
        is_plain = all(map(str.isdecimal, labels))
        is_chapter = not chapter_word or outer[:3].casefold() == chapter_word[0][:3]
        if _FIGURE_BEFORE.search(text[max(0, match.start() - 30) : match.start()]):
            continue
        if is_worded and not is_chapter and not re.search(r"\w\.\w+$", outer):
            yield *match.span(), ""
        elif len(labels) > 1 and is_plain and not re.search(r"\d,?\s\D", match[0]):
            continue  # 2.3 is read as in any book
        elif len(labels) > 1 or (is_worded and not is_plain):
            # Within "II.C.1" a lower I is a letter, but in "Section IV" it is a numeral.
            figures = [
                str(ids.roman_value(label) or label)
                if len(label) > 1 or (first == "i" if not depth else f".{label}" not in outer)
                else label
                for depth, label in enumerate(labels)
            ]
            is_foreign = _OF_ANOTHER_BOOK.match(text, match.end())
            yield *match.span(), "" if is_foreign else ids.from_outline(figures)


def _unscanned(printed: str) -> str:
    number = printed.translate(_AS_DIGITS)
    return number if "." in number else f"{number[:-2]}.{number[-2:]}"


def _is_rule_word(name: str) -> bool:
    """A book whose key is "rules" is not named by every "rules 4.1"."""
    return bool(re.fullmatch(rf"{_RULE_WORD}|see\s|\w\s", f"{name} "))


def _is_whole(item: re.Match[str]) -> bool:
    """72, 2k or B4, which are as often a count, a size or a hex; but not 9f12 or A3b."""
    rule = item["rule"]
    return rule.isdecimal() or (rule[1:].isdecimal() and not item["letter"])


def _may_be_chapter(before: str, number: str, after: str) -> bool:
    """After "rule", or alone in brackets and too large to be a count: "(72)", not "two (2)"."""
    if re.search(rf"(?i)(?<![a-z]){_RULE_WORD}$", before[-14:]):
        return not _WITHIN_ARTICLE.search(before)
    bracketed = before.endswith("(") and after in (", ", ")", ").", ") ", "),", ");")
    if not number.isdecimal():
        return number[0].isalpha() and before.lower().endswith("see ")
    return bracketed and int(number) > _LARGEST_COUNT and not re.search(r"ty\S* \($", before)


def _number(item: re.Match[str]) -> str:
    return item["rule"] + (item["clause"] or item["letter"] or "")


def _list_from(text: str, first: re.Match[str]) -> list[tuple[int, int, str, str | None]]:
    """Follow `63.51A and B` or `8.1-8.3`: each item's span, its number, and its range's start."""
    items: list[tuple[int, int, str, str | None]] = [(*first.span(), _number(first), None)]
    rule, letter = first["rule"], first["letter"]
    while True:
        _, end, previous, _ = items[-1]
        if item := _NEXT.match(text, end):
            if not _may_join(rule, letter, item) or _UNIT_AFTER.match(text, item.end()):
                return items
            rule, letter, number = item["rule"], item["letter"], _number(item)
        elif rule.count(".") > 1 and (item := _NEXT_LEVEL.match(text, end)):
            number = rule = rule.rpartition(".")[0] + item["item"]
        elif letter and (item := _NEXT_LETTER.match(text, end)) and _follows(letter, item["item"]):
            letter = item["item"]
            number = rule + letter
        else:
            return items
        items.append((*item.span("item"), number, previous if item["range"] else None))


def _may_join(rule: str, letter: str | None, item: re.Match[str]) -> bool:
    """Whether a number goes on a list of citations. A whole one must rise from another."""
    if item[0][0] == ";" or not _is_whole(item):
        return item[0][0] != ";"
    if not item["rule"].isdecimal() or item["letter"]:
        return "." not in rule and (bool(letter) or not rule.isdecimal())
    return rule.isdecimal() and int(item["rule"]) > int(rule)


def _follows(letter: str, other: str) -> bool:
    return letter.isupper() == other.isupper() and other > letter


def _is_quantity(before: str, number: str, after: str) -> bool:
    if _DICE_OR_SIZE.fullmatch(number):
        return True
    if number.count(".") > 1 or number[0].isalpha():
        return bool(re.search(r"(?i)\b(?:version|v\.?)\s$", before))
    if re.search(r"(?:x|[kcmap]m|in|kg|st|nd|rd|th)$", number):
        return True
    if number[-1].isalpha():
        return False
    if _SUM_BEFORE.search(before) or _UNIT_AFTER.match(after):
        return True
    if _SPELLED_BEFORE.search(before) or _MEASURE_AFTER.match(after):
        return True
    plural = _PLURAL_AFTER.match(after)
    return bool(plural and not _VERBS.fullmatch(plural[1]) and not _PLACE_BEFORE.search(before))
