"""Place each item of a sheet, and write the file of notes."""

import hashlib
import json
import re
from dataclasses import dataclass, replace

from rulebook.importer.read.text import Footnote, Insert, Style, StyledText
from rulebook.importer.sheets.heads import RuleFinder
from rulebook.importer.sheets.items import SheetItem
from rulebook.importer.write.inline import escape, inline
from rulebook.importer.write.pages import normalised
from rulebook.support.dates import is_date

_MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
_DAY = "(?:0?[1-9]|[12][0-9]|3[01])"
_DATE = re.compile(rf"(?:{_DAY} )?(?:{_MONTHS})(?: {_DAY},)? [12]\d{{3}}|\d{{4}}-\d\d-\d\d")
_ERRATA = re.compile(r"(?i)errat|corrections?\b|corrigend")
_ANSWERS = re.compile(r"(?i)faq|question|q ?& ?a|clarif|ruling")
_HOUSE_RULES = re.compile(r"(?i)house[ _-]?rule")
_CORRECTS = re.compile(
    r"(?i)(?:^|[.:] )(?:change|replace|delete|remove|add|insert|strike|amend|correct|errat)"
    r"|should (?:read|say|be)\b|now reads|misprint"
)
_RAISED = re.compile(r"\{su[bp]\}`([^`]*)`")
_DIGEST = re.compile(r"(?m)^\s*# imported as (\w+)$")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


@dataclass
class ImportedNote:
    """`why_unplaced` is empty if it has `rules`."""

    kind: str
    rules: list[str]
    question: str
    text: str
    why_unplaced: str

    @property
    def digest(self) -> str:
        """By this a later import knows it, though it has been edited or its rule renumbered."""
        words = normalised(f"{self.question}\n{self.text}\n{self.rules}")
        return hashlib.sha256(words.encode()).hexdigest()[:12]


def note_of(item: SheetItem, title: str, rules: RuleFinder) -> ImportedNote:
    """`title` is the sheet's. An item goes to the rules that head it, or else to those it cites."""
    head, why = item.head, ""
    placed = head.rules if head else rules.cited(item.plain)
    if not placed:
        why = f"the book has no {head.unknown[0]}" if head else "it names no rule"
    question, text = _markdown(list(map(_not_all_bold, item.question))), _markdown(item.text)
    if item.heading and (item.is_under_head or not placed):  # it may say what the item is about
        lead = f"**{escape(item.heading)}:** "
        question, text = (lead + question, text) if question else ("", lead + text)
    return ImportedNote(_kind(item, title), placed, question, text, why)


def _kind(item: SheetItem, title: str) -> str:
    if _HOUSE_RULES.search(f"{title} {item.heading}"):
        return "house"
    if item.question:
        return "ruling"
    for label in (item.heading, title):
        if bool(_ERRATA.search(label)) != bool(_ANSWERS.search(label)):
            return "erratum" if _ERRATA.search(label) or _CORRECTS.search(item.plain) else "ruling"
    return "erratum" if _CORRECTS.search(item.plain) else "ruling"


def _not_all_bold(question: StyledText) -> StyledText:
    """A question is shown in its own style, whatever the sheet's was."""
    is_bold = all(style & Style.BOLD for style in question.styles)
    return replace(question, styles=b"") if is_bold else question


def _markdown(paragraphs: list[StyledText]) -> str:
    def in_brackets(insert: Insert) -> str:
        words = insert.text.plain if isinstance(insert, Footnote) else insert.labels
        return f" \\[{escape(' '.join(words.split()))}\\]" if words else ""

    return "\n\n".join(_RAISED.sub(r"\1", inline(each, in_brackets)) for each in paragraphs)


def imported_before(text: str) -> list[str]:
    """The digests of the notes that an earlier import wrote into a file."""
    return _DIGEST.findall(text)


def notes_file(notes: list[ImportedNote], source: str) -> str:
    """The YAML. `source` names the sheet, and may end in its date."""
    lines = ["format: 1", f"kind: {notes[0].kind}"]
    date = _DATE.search(source)
    name = source[: date.start()].rstrip(" ,:(–—-") if date else source
    if date and name and is_date(date[0]) and not source[date.end() :].strip(" .)"):
        lines += [f"source: {_quoted(name)}", f"date: {date[0]}"]
    else:
        lines.append(f"source: {_quoted(source)}")
    lines.append("notes:")
    for note in notes:
        lines += [f"  # imported as {note.digest}", f"  - rules: [{', '.join(note.rules)}]"]
        if note.kind != notes[0].kind:
            lines.append(f"    kind: {note.kind}")
        if note.question:
            lines.append(f"    question: {_quoted(note.question)}")
        lines.append(f"    text: {_quoted(note.text)}")
    return "\n".join([*lines, ""])


def _quoted(text: str) -> str:
    return json.dumps(_UNPRINTABLE.sub(" ", text), ensure_ascii=False)
