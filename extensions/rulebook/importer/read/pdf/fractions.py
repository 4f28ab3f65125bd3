"""Make one word of a fraction that is built up within a line, with a bar between its terms."""

from dataclasses import replace

from rulebook.importer.layout.fragments import Rect, Word
from rulebook.importer.read.pdf.characters import SetWord
from rulebook.importer.read.text import LOWERED, RAISED

# Lengths are in ems.
_WIDEST_BAR = 6
_OVERHANG = 0.8


def with_fractions_joined(words: list[SetWord], bars: list[Rect]) -> list[SetWord]:
    """The terms are stored in turn, beside a word whose baseline lies between theirs."""
    joined = list(words)
    for index in range(len(words) - 2, 0, -1) if bars else ():
        before, upper, lower = (found.word for found in words[index - 1 : index + 2])
        is_stacked = (
            upper.y < before.y < lower.y and lower.left < upper.right and upper.left < lower.right
        )
        if is_stacked and any(_parts(bar, upper, lower, before) for bar in bars):
            word = replace(
                upper, text=_written(upper.text, lower.text), y=before.y, size=before.size
            )
            word.left, word.right = min(upper.left, lower.left), max(upper.right, lower.right)
            joined[index : index + 2] = [
                replace(words[index], word=word, middles=[word.left] * len(word.text))
            ]
    return joined


def _parts(bar: Rect, upper: Word, lower: Word, before: Word) -> bool:
    em, widest = before.size, max(word.right - word.left for word in (upper, lower))
    is_between = upper.y <= bar.bottom and bar.top < lower.y < upper.y + 2 * em
    fits = widest - 1 < bar.width < min(widest + _OVERHANG * em, _WIDEST_BAR * em)
    return is_between and fits and -1 < bar.left - before.right < em


def _written(upper: str, lower: str) -> str:
    if upper.isdecimal() and lower.isdecimal():
        return f"{upper.translate(RAISED)}⁄{lower.translate(LOWERED)}"
    upper, lower = (t if t.isdecimal() or t.isalpha() else f"({t})" for t in (upper, lower))
    return f"({upper}/{lower})"
