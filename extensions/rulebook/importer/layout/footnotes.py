"""Take footnotes off their page, and hang each on its mark in the text."""

import re
from dataclasses import dataclass, field

from rulebook.importer.layout.fragments import Fragment, Rect, Word, rows_of, running_text
from rulebook.importer.layout.page import PageContent
from rulebook.importer.read.lines import ends_sentence
from rulebook.importer.read.text import Footnote, Style, StyledText

_PLAIN_MARKS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹∗", "0123456789*")
_TYPED_MARK = re.compile(r"[⁰¹²³⁴-⁹]+|[*∗†‡]+")  # it needs no raising to be a mark
_OPENING = re.compile(rf"({_TYPED_MARK.pattern}|\d{{1,3}}(?=[.)]?$))[.)]?")
_RAISED_MARK = re.compile(r"\d{1,3}|[a-z]|[*∗†‡§¶]+")
_UNIT = re.compile(r"[\d.,]*(?:[cmk]?m|ft|yd|mi)")  # what follows it is a power, as in m²
# Lengths are in ems of the body type.
_SMALL = 0.95  # a note's type is smaller than this
_RULE_ABOVE = 2.5  # the most from a separating line to the first note's baseline
_TALLEST_ROW = 6
_LEADING = 1.6  # the most between the lines of one note, in its own ems

Marks = dict[str, list[tuple[Word, Fragment]]]


@dataclass
class PdfFootnote:
    mark: str
    fragments: list[Fragment]  # without the mark
    marks: list[Word] = field(default_factory=list)  # the words that end in its mark

    def footnote(self) -> Footnote:
        """Its text. If its mark was not found in the rules, the mark stays with it."""
        text = running_text([fragment] for fragment in self.fragments)
        return Footnote(text if self.marks else StyledText(f"{self.mark} ") + text)


def take_footnotes(pages: list[PageContent], em: float) -> list[list[Footnote]]:
    """For each page, the notes whose marks were not found."""
    found: list[list[PdfFootnote]] = []
    marks: Marks = {}
    for page in pages:
        # A note may be put off to the page after its mark.
        waiting, marks = marks, _marks(page)
        notes = _take_notes(page, marks, waiting, em)
        found.append(notes)
    _hang(pages, [note for notes in found for note in notes if note.marks])
    return [[note.footnote() for note in notes if not note.marks] for notes in found]


def _take_notes(page: PageContent, marks: Marks, waiting: Marks, em: float) -> list[PdfFootnote]:
    notes: list[PdfFootnote] = []
    taken: set[Fragment] = set()
    under_rule: list[Fragment] = []
    for first in sorted(page.fragments, key=lambda f: (round(f.left / (8 * em)), f.y)):
        if first in taken or first.size > 1.02 * em or not (opening := _opening(first)):
            continue
        mark, is_raised, rest = opening
        lines = _note_lines(first, page, em)
        text = [*([Fragment(rest)] if rest else []), *lines]
        if not text or not re.search(r"[^\W\d]{2}", " ".join(f.text for f in text)):
            continue
        its_marks = [w for w, f in marks.get(mark, []) if f is not first and f not in lines]
        is_small, at_foot = text[0].size < _SMALL * em, _is_at_foot(first, page, em)
        follows_rule = _has_rule_above(first, page, em) or any(
            abs(other.left - first.left) < em for other in under_rule
        )
        is_set_apart = (is_small and at_foot, is_raised and (is_small or at_foot or follows_rule))
        if (its_marks and any(is_set_apart)) or (is_small and at_foot and follows_rule):
            its_marks = its_marks or [word for word, _ in waiting.get(mark, [])]
            notes.append(PdfFootnote(mark, text, its_marks))
            marks.pop(mark, None)
            taken.update([first, *lines])
            if follows_rule and at_foot:
                under_rule.append(first)
    page.remove(list(taken))
    return notes


def _marks(page: PageContent) -> Marks:
    """The words that may be or end in a note's mark, by the mark."""
    marks: Marks = {}
    for fragment in page.fragments:
        for index, word in enumerate(fragment.words):
            before = fragment.words[index - 1].text if index else ""
            if word.style & Style.SUPERSCRIPT and before:
                names = word.text.strip("(),").split(",")
            elif typed := _typed_ending(word):
                names, before = [typed[0]], word.text[: typed.start()] or before
            else:
                continue
            for name in (name.translate(_PLAIN_MARKS) for name in names):
                if before and not (name in ("2", "3") and _UNIT.fullmatch(before)):
                    marks.setdefault(name, []).append((word, fragment))
    return marks


def _typed_ending(word: Word) -> re.Match[str] | None:
    if word.text.isalpha():
        return None
    return re.search(rf"(?:{_TYPED_MARK.pattern})(?=[.,;:)]*$)", word.text)


def _opening(fragment: Fragment) -> tuple[str, bool, list[Word]] | None:
    """The mark that the line begins with, whether it is raised, and the words after it."""
    first, *rest = fragment.words
    if first.style & Style.SUPERSCRIPT and _RAISED_MARK.fullmatch(first.text.rstrip(")")):
        return first.text.rstrip(")").translate(_PLAIN_MARKS), True, rest
    if not (match := _OPENING.match(first.text)):
        return None
    if remainder := first.text[match.end() :]:
        rest.insert(0, Word(remainder, first.left, first.right, first.y, first.size, first.style))
    return match[1].translate(_PLAIN_MARKS), match[1][0] in "⁰¹²³⁴⁵⁶⁷⁸⁹", rest


def _note_lines(first: Fragment, page: PageContent, em: float) -> list[Fragment]:
    """The rest of the note: what is beside its mark, and below it until the next note."""
    lines, last, right = list[Fragment](), first, first.right
    is_mark_alone = len(first.words) == 1 and len(first.text) <= 3
    below = (f for f in page.fragments if f is not first and f.y > first.y - 0.3 * em)
    for row in rows_of(f for f in below if f.left > first.left - 3 * em):
        for fragment in row:
            is_level = abs(fragment.y - last.y) < 0.6 * last.size
            reach = 3 if is_mark_alone and not lines else 1
            if fragment.left > (last.right + reach * em if is_level else right):
                break
            is_alike = abs(fragment.size - last.size) < 0.07 * em or (is_mark_alone and not lines)
            is_apart = fragment.y - last.y > _LEADING * last.size or not is_alike
            if is_apart or (not is_level and _opens_note(fragment, last)):
                return lines
            lines.append(fragment)
            last, right = fragment, max(right, fragment.right)
    return lines


def _opens_note(fragment: Fragment, above: Fragment) -> bool:
    """A wrapped line may begin with a number too, as in "within / 3 hexes"."""
    opening = _opening(fragment)
    if not opening:
        return fragment.text[0] in "§¶" and ends_sentence(above.text)
    mark, is_raised, rest = opening
    is_sentence = not rest or not rest[0].text[0].islower() or ends_sentence(above.text)
    return is_raised or not mark.isdigit() or is_sentence


def _is_at_foot(first: Fragment, page: PageContent, em: float) -> bool:
    """Whether larger text stands above it in its column, and none below."""
    column = [f for f in page.fragments if f.left < first.left + 4 * em and f.right > first.left]
    larger = [f.y for f in column if f.size >= _SMALL * em]
    return (
        bool(larger)
        and max(larger) < first.y
        and not any(f.is_numbered and f.y > first.y for f in column)
    )


def _has_rule_above(first: Fragment, page: PageContent, em: float) -> bool:
    """Whether a line stands just above it, which is not one of a table's several."""
    lines = [g.box for g in page.graphics if g.kind == "line" and g.box.width > 3 * em]
    return any(
        0 < first.y - line.bottom < _RULE_ABOVE * em
        and -em < first.left - line.left < 2.5 * em
        and not any(_is_ruled_alike(line, other, em) for other in lines)
        for line in lines
    )


def _is_ruled_alike(line: Rect, other: Rect, em: float) -> bool:
    is_as_long = abs(line.left - other.left) < 1 and abs(line.right - other.right) < 1
    return is_as_long and em < abs(other.top - line.top) < _TALLEST_ROW * em


def _hang(pages: list[PageContent], notes: list[PdfFootnote]) -> None:
    """Put each note in the place of its marks."""
    for note in notes:
        footnote = note.footnote()
        for word in note.marks:
            if word.style & Style.SUPERSCRIPT:
                others = [m for m in word.text.strip("(),").split(",") if m != note.mark]
                word.text, word.space = ",".join(others).replace("∗", ""), ""
            elif typed := _typed_ending(word):
                word.text = word.text[: typed.start()] + word.text[typed.end() :]
            word.inserts += (footnote,)
    for page in pages if notes else ():
        page.refresh()
