"""Citations of a place in an outline: "II.C.1", or "Section 3 of Article II"."""

import re
from collections.abc import Iterator, Sequence

from rulebook.book.citations.candidates import ANY_RULE_WORD, Mention
from rulebook.book.citations.quantities import names_figure
from rulebook.book.documents import CountsIf, Guess
from rulebook.book.model import Book
from rulebook.book.numbering import Level, Numbering

_LABEL = r"(?:\d{1,3}|[IVX]{2,7}|[A-Z])\b"
_LEVEL = rf"(?i:{ANY_RULE_WORD}|(?:part|title)\s){_LABEL}"
_IN_OUTLINE = re.compile(
    rf"(?<![\w.])(?:(?:{_LEVEL}\sof\s)*{_LEVEL}(?:,?\s{_LEVEL})*|{_LABEL})"
    r"(?:\. ?[a-z](?=\))|\([a-z]\)|\.(?:\d{1,3}|[A-Za-z])\b)*+(?![-–]\d+-)"
)
_ANY_LABEL = re.compile(r"\b(?:\d+|[IVX]+|[A-Za-z])\b")
_OF_ANOTHER_BOOK = re.compile(r",?\s(?:of|in)\s(?:the\s)?[A-Z]")


def outline_citations(text: str, book: Book, printed: bool) -> Iterator[Mention]:
    """Each such citation. A lone "Section 3" has no target, since any article has one."""
    *chapter_word, _ = book.outline.casefold().split()
    guess = Guess(CountsIf.ENTRY_EXISTS, printed, bare=True)
    for match in _IN_OUTLINE.finditer(text):
        outer = match[0].split(" of ")[-1]
        labels = [label for _, label, _ in _labels(match[0], book)]
        is_worded = not re.match(_LABEL, outer)
        is_plain = all(map(str.isdecimal, labels))
        is_chapter = not chapter_word or outer[:3].casefold() == chapter_word[0][:3]
        if names_figure(text[max(0, match.start() - 30) : match.start()]):
            continue
        if is_worded and not is_chapter and not re.search(r"\w\.\w+$", outer):
            if printed:
                yield Mention(*match.span(), "")
        elif len(labels) > 1 and is_plain and not re.search(r"\d,?\s\D", match[0]):
            continue  # 2.3 is read as in any book
        elif len(labels) > 1 or (is_worded and not is_plain):
            is_foreign = _OF_ANOTHER_BOOK.match(text, match.end())
            target = "" if is_foreign else f"{book.key}:{_number(match[0], book)}"
            yield Mention(*match.span(), target, None, guess)


def with_values(written: str, book: Book, values: Sequence[int]) -> str | None:
    """The same wording for another place, or None if that has another depth."""
    labels = _labels(written, book)
    if len(labels) != len(values):
        return None
    for (at, old, level), value in sorted(zip(labels, values, strict=True), reverse=True):
        written = written[:at] + (level.label(value) or "?") + written[at + len(old) :]
    return written


def from_outline(labels: Sequence[str]) -> str:
    """The id's number in a `nested` book: 2.3 for 2 and 3, but 2c1 for 2, C and 1."""
    rest = re.sub(r"\.?([a-z]+)\.?", r"\1", "".join(f".{label}" for label in labels[1:]).lower())
    return labels[0] + (rest if labels[0].isdecimal() else rest.removeprefix("."))


def _labels(written: str, book: Book) -> list[tuple[int, str, Level]]:
    """Each label with its position and its level, the outermost first."""
    parts = list(re.finditer(r"(?:(?! of ).)+(?: of )?", written, re.DOTALL))[::-1]
    found = [label for part in parts for label in _ANY_LABEL.finditer(written, *part.span())]
    labels = []
    for depth, label in enumerate(found):
        # Within "II.C.1" a lower I is a letter, but in "Section IV" it is a numeral.
        if depth:
            may_be_numeral = written[label.start() - 1 : label.start()] != "."
        else:
            may_be_numeral = book.outline.split()[-1].upper() == "I"
        is_numeral = may_be_numeral and label[0] in "IVX"
        level = Level("", "I") if is_numeral else Level.like("", label[0])
        labels.append((label.start(), label[0], level))
    return labels


def _number(written: str, book: Book) -> str:
    labels = _labels(written, book)
    values = [level.value(label) or 0 for _, label, level in labels]
    if book.numbering not in ("", "nested"):
        # A numeral that stands alone as a chapter's number is a figure in its id.
        number = Numbering.of(book.numbering).number(*values)
        return str(number) if number and len(values) > 1 else ".".join(map(str, values))
    return from_outline(
        [
            str(value) if level.style == "I" else label
            for (_, label, level), value in zip(labels, values, strict=True)
        ]
    )
