"""Join a page's words into fragments, and mark those that are raised, lowered or struck out."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median
from string import ascii_uppercase

import pypdfium2 as pdfium

from rulebook.importer.layout.fragments import Fragment, Rect, Word, usual_size
from rulebook.importer.layout.page import Graphic, PageContent, TurnedText, upright
from rulebook.importer.read.pdf.annotations import fields_on, struck_by_annotations
from rulebook.importer.read.pdf.characters import NARROW, Characters, SetWord
from rulebook.importer.read.pdf.fractions import with_fractions_joined
from rulebook.importer.read.pdf.glyphs import UnnamedGlyphs
from rulebook.importer.read.pdf.graphics import Drawing
from rulebook.importer.read.pdf.rendering import Rendering
from rulebook.importer.read.pdf.visibility import without_hidden
from rulebook.importer.read.text import Style

# Lengths are in ems.
_WIDEST_SPACE = 0.8  # anything wider may be the gutter between columns
_SCRIPT_SIZE = 0.87  # raised and lowered type is smaller than this
_RAISED, _LOWERED = 0.15, 0.08  # the least shifts of its baseline
_INITIAL_SIZE = 1.8  # a dropped initial is at least two lines high
_STRIKE_HEIGHTS = (0.12, 0.55)  # above the baseline; an underline is below it
_STRIKE_OVERHANG = 1.5  # a line that runs further past the text belongs to a table or a diagram
_WIDEST_TRACKING = 0.65  # between the letters of a heading that is spaced out
_FAINTEST = 8  # of 255: a line or an image with less contrast is not seen
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")  # Chinese and Japanese


def read_page(
    source: pdfium.PdfPage, number: int, unnamed: UnnamedGlyphs
) -> tuple[PageContent, Rendering]:
    """Everything that shows on the page, turned so that most of its text is upright."""
    drawing = Drawing(source)
    rendering = Rendering(source, drawing.texts)
    characters = Characters(source, drawing, rendering, unnamed)
    turns: Counter[int] = Counter()
    for found in characters.words:
        turns[found.setting.turn] += len(found.word.text)
    turn = max(turns, key=turns.__getitem__, default=source.get_rotation() // 90)

    def shows(graphic: Graphic) -> bool:
        return rendering.has_contrast(upright(graphic.box, turn).grown(1.5), _FAINTEST)

    box = upright(Rect(*source.get_bbox()), turn)
    graphics = [Graphic(g.kind, upright(g.box, turn), g.stored_bytes) for g in drawing.graphics]
    graphics = [g for g in graphics if g.kind != "image" or g.box.area > box.area / 2 or shows(g)]
    page = PageContent(number, box, turn, [], list(characters.slanted(turn)), graphics, [])
    page.is_paper = rendering.is_paper()
    lines = [graphic for graphic in graphics if graphic.kind == "line" and shows(graphic)]
    strikes = _Strikes(lines, [upright(box, turn) for box in struck_by_annotations(source)])
    shown = without_hidden(characters.words, page, rendering)
    shown = with_fractions_joined(shown, [line.box for line in lines])
    for _, level in groupby(shown, key=lambda x: (len(x.word.text) == 1, x.word.y, x.word.size)):
        _close_up_heading([found.word for found in level])
    runs = list(_runs(shown))
    strikes.fit([run for run in runs if run[0].setting.turn == turn])
    for order, run in enumerate(runs):
        setting = run[0].setting
        if setting.turn == turn:
            page.fragments.append(_fragment([w for x in run for w in strikes.split(x)], order))
            if setting.is_faint:
                page.faint.append(page.fragments[-1])
        else:
            fragment = _fragment([found.word for found in run], order)
            box = upright(upright(fragment.box, setting.turn), turn)
            page.turned.append(TurnedText(fragment.text, box, fragment.size))
    page.fragments = _with_initials_joined(_without_shadows(page.fragments))
    for value, field in fields_on(source):
        _fill_in(value, upright(field, turn), page)
    page.graphics = [graphic for graphic in graphics if graphic.box not in strikes.used]
    return page, rendering


def _fill_in(value: str, field: Rect, page: PageContent) -> None:
    """Put what a form's field shows in the line that it stands in."""
    level = [f for f in page.fragments if field.top < f.y - f.size / 3 < field.bottom]
    before = [f for f in level if f.left < field.left]
    line = min(before or level, key=lambda f: f.box.distance(field), default=None)
    size = line.size if line else usual_size(page.fragments)
    word = Word(value, field.left, field.right, line.y if line else field.top + size, size)
    near = [f for f in level if f.box.distance(field) < size]
    page.remove(near)
    words = sorted([word, *(w for f in near for w in f.words)], key=lambda w: w.left)
    page.fragments.append(Fragment(words, line.order if line else len(page.fragments)))


def _with_initials_joined(fragments: list[Fragment]) -> list[Fragment]:
    """A dropped initial belongs to the first of the lines beside it, wherever it is stored."""
    for initial in [f for f in fragments if len(f.text) == 1 and f.text.isupper()]:
        beside = [
            f
            for f in fragments
            if f.size * _INITIAL_SIZE < initial.size
            and initial.box.top < f.y < initial.y + f.size / 2
            and -f.size < f.left - initial.right < 1.5 * f.size
        ]
        if len(beside) > 1:
            line = min(beside, key=lambda f: f.y)
            first = line.words[0]
            first.space = ""
            if initial.text in "AIO":  # it may be a word, so the page's own spelling decides
                words = {w.text.casefold() for f in fragments for w in f.words if w is not first}
                if (initial.text + first.text).casefold() not in words:
                    first.space = " " if first.text.casefold() in words else ""
                    first.doubt = f"the initial {initial.text} may or may not be a word of its own"
            letter = replace(
                first, text=initial.text, left=initial.left, right=first.left, space=" "
            )
            fragments = [f for f in fragments if f is not initial]
            fragments[fragments.index(line)] = Fragment([letter, *line.words], line.order)
    return fragments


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
        return last.y - word.y < em / 2 and shift < em and -em < gap < _WIDEST_SPACE * em
    # A counter's label beside the text has a size and a baseline of its own.
    is_other = min(larger - em, shift) > 0.03 * em
    return shift < 0.5 * em and -em < gap < (0.4 if is_other else _WIDEST_SPACE) * em


def _is_script(word: Word, main: Word | Fragment) -> bool:
    rise = (main.y - word.y) / main.size
    is_smaller = 0.45 * main.size < word.size < _SCRIPT_SIZE * main.size
    return is_smaller and (_RAISED < rise < 0.65 or _LOWERED < -rise < 0.35)


def _space(last: Word, word: Word) -> str:
    gap = (word.left - last.right) / max(word.size, min(last.size, 1.6 * word.size))
    if _UNSPACED.match(last.text[-1]) and _UNSPACED.match(word.text):
        return ""  # OCR programs part these scripts' words by spaces that the print has not
    if gap < 0.05 and last.text.endswith(("fi", "fl", "ﬁ", "ﬂ")):
        return ""  # some programs pad a ligature with a space of no width
    if gap < 0.1 and word.space == NARROW and abs(word.y - last.y) > 0.05 * word.size:
        return ""  # PDFium takes a change of baseline for a new line
    return " " if gap > 0.3 else word.space or (NARROW if gap > 0.15 else "")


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
    return fragment


def _close_up_heading(words: list[Word]) -> None:
    """Where every character stands apart, only the wider gaps part words. A row of cells stays."""
    if len(words) < 4 or len(words[0].text) > 1:
        return
    letters = "".join(word.text for word in words if word.text.isalpha()).upper()
    is_typed = all(word.space == " " for word in words[1:])  # as in "N S E W"
    is_lettering = len(letters) >= max(7 if is_typed else 4, len(words) / 2)
    if not is_lettering or letters in ascii_uppercase or _UNSPACED.search(letters):
        return
    gaps = [(word.left - last.right) / word.size for last, word in pairwise(words)]
    if (usual := median(gaps)) < _WIDEST_TRACKING:
        for (last, word), gap in zip(pairwise(words), gaps, strict=True):
            if gap < 2 * usual + _WIDEST_SPACE:
                last.right, word.space = word.left, " " if gap > usual + 0.15 else ""


def _close_up(words: list[Word]) -> None:
    """Narrow gaps between single letters are letter-spacing, and those between words are spaces."""
    if len(words) == 1:
        return
    pieces = "".join(word.space + word.text for word in words).strip(" ").split(NARROW)
    small = sum(bool(re.fullmatch(r"[b-z.]", piece)) for piece in pieces)
    capitals = sum(len(piece) == 1 and piece.isupper() for piece in pieces)
    is_spaced_out = 3 * (small + (capitals if capitals + small > 2 else 0)) >= len(pieces)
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

    def __init__(self, lines: list[Graphic], annotations: list[Rect]) -> None:
        level = (g.box for g in lines if g.box.width > g.box.height)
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
                style=word.style | (Style.STRUCK if is_struck else 0),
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
