"""Join a page's words into fragments, and mark those that are raised, lowered or struck out."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

import pypdfium2 as pdfium

from rulebook.importer.layout.fragments import Fragment, Rect, Word
from rulebook.importer.layout.page import Graphic, PageContent, TurnedText, upright
from rulebook.importer.read.pdf.characters import NARROW, Characters, SetWord
from rulebook.importer.read.pdf.graphics import Drawing, struck_by_annotations
from rulebook.importer.read.pdf.hidden import is_hidden
from rulebook.importer.read.text import Style

# Lengths are in ems.
_WIDEST_SPACE = 0.8  # anything wider may be the gutter between columns
_SCRIPT_SIZE = 0.87  # raised and lowered type is smaller than this
_RAISED, _LOWERED = 0.15, 0.08  # the least shifts of its baseline
_INITIAL_SIZE = 1.8  # a dropped initial is at least two lines high
_STRIKE_HEIGHTS = (0.12, 0.55)  # above the baseline; an underline is below it
_STRIKE_OVERHANG = 1.5  # a line that runs further past the text belongs to a table or a diagram


def read_page(source: pdfium.PdfPage, number: int) -> PageContent:
    """Everything on the page, turned so that most of its text is upright."""
    drawing = Drawing(source)
    characters = Characters(source, drawing)
    turns: Counter[int] = Counter()
    for found in characters.words:
        turns[found.setting.turn] += len(found.word.text)
    turn = max(turns, key=turns.__getitem__, default=source.get_rotation() // 90)
    graphics = [Graphic(g.kind, upright(g.box, turn), g.stored_bytes) for g in drawing.graphics]
    box = upright(Rect(*source.get_bbox()), turn)
    page = PageContent(number, box, turn, [], list(characters.slanted(turn)), graphics, [])
    strikes = _Strikes(graphics, [upright(box, turn) for box in struck_by_annotations(source)])
    shown: list[SetWord] = []
    for found in characters.words:
        if is_hidden(found, drawing, page, source):
            page.hidden.append(found.word.text)
        else:
            shown.append(found)
    runs = list(_runs(shown))
    strikes.fit([run for run in runs if run[0].setting.turn == turn])
    for order, run in enumerate(runs):
        setting = run[0].setting
        if setting.turn == turn:
            page.fragments.append(_fragment([w for x in run for w in strikes.split(x)], order))
            page.faint += page.fragments[-1:] * setting.is_faint
        else:
            fragment = _fragment([found.word for found in run], order)
            box = upright(upright(fragment.box, setting.turn), turn)
            page.turned.append(TurnedText(fragment.text, box, fragment.size))
    page.fragments = _without_shadows(page.fragments)
    page.graphics = [graphic for graphic in graphics if graphic.box not in strikes.used]
    return page


def _runs(words: list[SetWord]) -> Iterator[list[SetWord]]:
    """Words that are stored in turn and stand side by side."""
    run: list[SetWord] = []
    main: Word | None = None  # the latest word on the line's own baseline
    for found in words:
        word = found.word
        is_same_way = run and run[-1].setting.turn == found.setting.turn
        if main and is_same_way and _continues(main, word, word.left - run[-1].word.right):
            word.space = _space(run[-1].word, word)
            run.append(found)
            main = main if _is_script(word, main) else word
        else:
            if run:
                yield run
            run, main = [found], word
    if run:
        yield run


def _continues(last: Word, word: Word, gap: float) -> bool:
    em, larger = sorted((last.size, word.size))
    shift = abs(word.y - last.y)
    if _is_script(word, last) or _is_script(last, word):
        return -em < gap < 0.4 * larger
    if len(last.text) == 1 and last.text.isupper() and last.size > _INITIAL_SIZE * word.size:
        return 0 <= last.y - word.y < last.size and -em < gap < _WIDEST_SPACE * em
    # A counter's label beside the text has a size and a baseline of its own.
    is_other = min(larger - em, shift) > 0.03 * em
    return shift < 0.5 * em and -em < gap < (0.4 if is_other else _WIDEST_SPACE) * em


def _is_script(word: Word, main: Word | Fragment) -> bool:
    rise = (main.y - word.y) / main.size
    is_smaller = 0.45 * main.size < word.size < _SCRIPT_SIZE * main.size
    return is_smaller and (_RAISED < rise < 0.65 or _LOWERED < -rise < 0.35)


def _space(last: Word, word: Word) -> str:
    gap = (word.left - last.right) / max(word.size, min(last.size, 1.6 * word.size))
    if gap < 0.05 and last.text.endswith(("fi", "fl", "ﬁ", "ﬂ")):
        return ""  # some programs pad a ligature with a space of no width
    if gap < 0.1 and word.space == NARROW and abs(word.y - last.y) > 0.05 * word.size:
        return ""  # PDFium takes a change of baseline for a new line
    return " " if gap > 0.3 else word.space or NARROW * (gap > 0.15)


def _fragment(words: list[Word], order: int) -> Fragment:
    words[0].space = " "
    start = 0
    for end in range(1, len(words) + 1):
        if end == len(words) or words[end].space == " ":
            _close_up(words[start:end])
            start = end
    fragment = Fragment(words, order)
    for word in words:
        # Type of full size that is raised this far, as in 5¹, is no digit of the number before it.
        is_lifted = fragment.y - word.y > 0.25 * fragment.size >= word.size - 0.75 * fragment.size
        if (_is_script(word, fragment) or is_lifted) and re.search(r"[\w*∗†‡§+−-]", word.text):
            word.style |= Style.SUPERSCRIPT if word.y < fragment.y else Style.SUBSCRIPT
    for upper, lower in pairwise(words):
        is_stacked = upper.y < lower.y and lower.left < (upper.left + upper.right) / 2
        if is_stacked and upper.text.isdigit() and lower.text.isdigit():
            upper.text, lower.space = upper.text + "⁄", ""
            fragment = Fragment(words, order)
    return fragment


def _close_up(words: list[Word]) -> None:
    """Narrow gaps between single letters are letter-spacing, and those between words are spaces."""
    if len(words) == 1:
        return
    pieces = "".join(word.space + word.text for word in words).strip(" ").split(NARROW)
    small = sum(bool(re.fullmatch(r"[b-z.]", piece)) for piece in pieces)
    capitals = sum(len(piece) == 1 and piece.isupper() for piece in pieces)
    is_spaced_out = 3 * (small + capitals * (capitals + small > 2)) >= len(pieces)
    for word in words:
        if word.space == NARROW:
            word.space = "" if is_spaced_out and max(map(len, pieces)) <= 5 else " "


def _without_shadows(fragments: list[Fragment]) -> list[Fragment]:
    """An outlined or shadowed heading is drawn twice, in nearly the same place."""
    kept, latest = [], dict[str, Fragment]()
    for fragment in fragments:
        twin = latest.get(fragment.text)
        if not twin or math.dist((twin.left, twin.y), (fragment.left, fragment.y)) > twin.size / 4:
            kept.append(fragment)
        latest[fragment.text] = fragment
    return kept


class _Strikes:
    """The lines and annotations that strike text out."""

    def __init__(self, graphics: list[Graphic], annotations: list[Rect]) -> None:
        level = (g.box for g in graphics if g.kind == "line" and g.box.width > g.box.height)
        self._lines = sorted(level, key=_middle)
        self._annotations = annotations
        self.used: set[Rect] = set()

    def fit(self, runs: list[list[SetWord]]) -> None:
        """Keep the lines that pass through text, and start and end about where text does."""
        crossed: dict[Rect, list[Word]] = {}
        for word in (found.word for run in runs for found in run):
            for line in self._through(word):
                crossed.setdefault(line, []).append(word)
        for line, words in crossed.items():
            overhang = _STRIKE_OVERHANG * words[0].size
            left, right = min(w.left for w in words), max(w.right for w in words)
            is_within = left - overhang < line.left and line.right < right + overhang
            covered = sum(min(w.right, line.right) - max(w.left, line.left) for w in words)
            if is_within and covered > 0.4 * line.width:
                self.used.add(line)

    def split(self, found: SetWord) -> Iterator[Word]:
        """The word, in parts if only some of its characters are struck."""
        word = found.word
        if not self.used and not self._annotations:
            yield word
            return
        boxes = [line for line in self._through(word) if line in self.used]
        boxes += [box for box in self._annotations if box.top < word.y - word.size / 3 < box.bottom]
        marks = (any(box.left <= x <= box.right for box in boxes) for x in found.middles)
        start = 0
        for is_struck, group in groupby(marks):
            end = start + len(list(group))
            yield replace(
                word,
                text=word.text[start:end],
                style=word.style | Style.STRUCK * is_struck,
                space="" if start else word.space,
            )
            start = end

    def _through(self, word: Word) -> list[Rect]:
        lowest, highest = (word.y - height * word.size for height in _STRIKE_HEIGHTS)
        first = bisect_left(self._lines, highest, key=_middle)
        level = self._lines[first : bisect_right(self._lines, lowest, key=_middle)]
        return [line for line in level if line.left < word.right and word.left < line.right]


def _middle(box: Rect) -> float:
    return (box.top + box.bottom) / 2
