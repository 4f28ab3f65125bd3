"""Keep a note or a box out of the middle of the sentence that it interrupts."""

from dataclasses import replace

from rulebook.importer.layout.fragments import NUMBERED
from rulebook.importer.read.lines import ends_sentence
from rulebook.importer.read.source import Figure, Line
from rulebook.importer.read.text import Style

_OTHER_SIZE = 0.07  # the least difference between the sizes of two kinds of type
_LONGEST_ASIDE = 120  # lines


def with_sentences_whole(body: list[Line | Figure]) -> list[Line | Figure]:
    """An aside that falls within a sentence, as at a column's top, waits for its paragraph."""
    lines = [(index, item) for index, item in enumerate(body) if isinstance(item, Line)]
    ordered, at = list(body), 0
    while at < len(lines):
        resumed = _resumption(lines, at)
        if resumed is None:
            at += 1
            continue
        last = resumed
        while last + 1 < len(lines) and _is_same_paragraph(lines[last][1], lines[last + 1][1]):
            last += 1
        start, middle, end = lines[at + 1][0], lines[resumed][0], lines[last][0] + 1
        first, goes_on = replace(lines[at + 1][1], gap=True), replace(lines[resumed][1], gap=False)
        ordered[start:end] = [goes_on, *body[middle + 1 : end], first, *body[start + 1 : middle]]
        if last + 1 < len(lines):
            ordered[lines[last + 1][0]] = replace(lines[last + 1][1], gap=True)
        at = last + 1
    return ordered


def _resumption(lines: list[tuple[int, Line]], at: int) -> int | None:
    """Where the line's sentence goes on, if an aside follows it."""
    broken = lines[at][1]
    words = broken.text.split()
    if broken.quoted or len(words) < 3 or ends_sentence(broken.text):
        return None
    for index in range(at + 1, min(at + _LONGEST_ASIDE, len(lines))):
        above, line = lines[index - 1][1], lines[index][1]
        if NUMBERED.match(line.text) or (index == at + 1 and line.text[:1].islower()):
            return None
        if _is_set_alike(broken, line):
            # A name may begin the line, but only a box is a sure enough sign of that.
            goes_on = line.text[:1].islower() or (above.quoted and words[-1].islower())
            is_complete = above.quoted or ends_sentence(above.text)
            return index if index > at + 1 and goes_on and is_complete else None
    return None


def _is_same_paragraph(above: Line, line: Line) -> bool:
    if NUMBERED.match(line.text) or line.quoted or abs(line.size - above.size) > _OTHER_SIZE:
        return False
    return not ends_sentence(above.text) or not (line.gap or line.indent > above.indent)


def _is_set_alike(first: Line, second: Line) -> bool:
    def is_italic(line: Line) -> bool:
        styles = zip(line.text, line.content.styles, strict=False)
        return {bool(style & Style.ITALIC.value) for x, style in styles if x.isalpha()} == {True}

    is_same_size = abs(first.size - second.size) < _OTHER_SIZE
    return is_same_size and first.quoted == second.quoted and is_italic(second) <= is_italic(first)
